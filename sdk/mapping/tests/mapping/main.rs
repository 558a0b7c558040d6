//! The mapping engine, run natively on kinds that the generator compiles.

mod compare;
mod convert;
mod derived;
mod dropped;
mod projects;
mod support;
mod update;

//! The engine and the built-in kinds, with a cluster in memory and the simulator in the same process.

mod bundle;
mod composite_trial;
mod export;
mod gcloud;
mod kinds;
mod pass;
mod stage;
mod values;

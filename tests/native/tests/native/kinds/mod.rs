//! What is particular to one kind.

mod compute;
mod databases;
mod dataflow;
mod directives;
mod firestore;
mod firewalls;
mod gke;
mod harbor;
mod in_place;
mod left_behind;
mod lifecycle;
mod networks;
mod node_pools;
mod short_forms;
mod site;

//! What a pass does for every kind.

mod answers;
mod confinement;
mod creates;
mod dropped;
mod losses;
mod manifests;
mod order;
mod outages;
mod renames;
mod restores;
mod stacks;
mod takeovers;
mod teardown;

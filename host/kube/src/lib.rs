//! What Davit keeps in a Kubernetes cluster, and how it reads one. The controller and the commands share it.

pub mod accounts;
pub mod admission;
pub mod api;
pub mod client;
pub mod config_connector;
pub mod crd;
pub mod dry_run;
mod explain;
pub mod inventory;
pub mod journal_key;
mod key;
mod kinds;
pub mod lease_holder;
pub mod listing;
pub mod mirror;
mod presence;
mod received;
mod selector;
pub mod settings;
pub mod status_copy;
pub mod tolerant;
mod words;

pub use crate::key::Key;
pub use crate::kinds::Apis;
pub use crate::received::Received;
pub use crate::selector::NamespaceSelector;
pub use crate::words::in_words;

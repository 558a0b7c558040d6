//! Everything that an end-to-end test needs, started together.

use crate::{Cloud, Cluster, Davit, DavitOptions};

/// Fields drop in this order, so Davit stops before what it talks to.
pub struct Stack {
    pub davit: Davit,
    pub cloud: Cloud,
    pub cluster: Cluster,
}

impl Stack {
    /// An empty cluster, an empty cloud and a Davit that serves these kinds.
    #[track_caller]
    pub fn start(kinds: &[&str]) -> Self {
        Self::start_with(&DavitOptions::new(kinds))
    }

    #[track_caller]
    pub fn start_with(options: &DavitOptions) -> Self {
        Self::start_on(Cluster::start(), options)
    }

    #[track_caller]
    pub fn start_on(cluster: Cluster, options: &DavitOptions) -> Self {
        Self::start_between(cluster, Cloud::start(), options)
    }

    #[track_caller]
    pub fn start_between(cluster: Cluster, cloud: Cloud, options: &DavitOptions) -> Self {
        Self { davit: Davit::start(&cluster, &cloud, options), cloud, cluster }
    }
}

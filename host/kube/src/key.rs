//! Names an object in a cluster.

use std::sync::Arc;

#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Key(Arc<Parts>);

#[derive(Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
struct Parts {
    kind: Arc<str>,
    /// The namespace and the name in one allocation. A space between them keeps their order.
    address: Box<str>,
    space: usize,
}

impl Key {
    /// `kind` is `Kind.group`, or `Secret`.
    pub fn new(kind: &Arc<str>, namespace: &str, name: &str) -> Self {
        let address = [namespace, name].join(" ").into();
        Self(Arc::new(Parts { kind: kind.clone(), address, space: namespace.len() }))
    }

    pub fn kind(&self) -> &Arc<str> {
        &self.0.kind
    }

    pub fn namespace(&self) -> &str {
        &self.0.address[..self.0.space]
    }

    pub fn name(&self) -> &str {
        &self.0.address[self.0.space + 1..]
    }
}

//! The parameters that a list, or the read that it stands for, needs beyond the resource's name.

use davit_contract::manifest::{Manifest, Method};
use davit_contract::message::Request;
use davit_contract::path;
use serde_json::Value;

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Clues(Vec<(String, String)>);

impl Clues {
    /// What a successful read shows, if it is the one that the kind's list stands for.
    pub fn in_read(manifest: &Manifest, request: &Request, resource: &Value) -> Option<Self> {
        let listing = manifest.listing.as_ref().filter(|listing| listing.stands_for == request.method)?;
        let found = listing.from_resource.iter();
        let found =
            found.filter_map(|(name, at)| Some((name.clone(), path::get_str(resource, at)?.to_owned())));
        Some(Self(request.params.iter().cloned().chain(found).collect()))
    }

    pub fn request(&self, method: &Method) -> Request {
        let params = self.0.iter().filter(|(name, _)| method.params.contains(name));
        Request { params: params.cloned().collect(), ..Request::default() }
    }

    pub fn has(&self, parameter: &str) -> bool {
        self.0.iter().any(|(name, _)| name == parameter)
    }
}

//! A kind's live document, as Discovery types it.

use davit_contract::mapping::Call;
use davit_contract::path;
use serde_json::Value;

use crate::discovery::{Discovery, Node};
use crate::source::Source;

pub struct Resource {
    pub root: Node,
    /// The results of further reads and the views, by their place in the live document.
    grafts: Vec<(String, Node)>,
}

impl Resource {
    /// `None` if neither `get` nor `resource` shows the type, or the kind has no mapping.
    pub fn of(source: &Source, discovery: &Discovery) -> anyhow::Result<Option<Self>> {
        if source.config.is_some() || source.reference_only {
            return Ok(None);
        }
        let (mapping, methods) = source.methods()?;
        let method =
            |call: &Call| discovery.methods(&methods[&call.call], &mapping.names).ok()?.first().copied();
        let returned =
            |call: &Call| method(call)?.follow("response")?.at(call.select.as_deref().unwrap_or_default());
        let root = match &source.resource {
            Some(name) => discovery.document(&source.api)?.schema(name),
            None => mapping.get.as_ref().and_then(returned).map(|node| node.follow("items").unwrap_or(node)),
        };
        let Some(root) = root else { return Ok(None) };
        let reads = mapping
            .reads
            .iter()
            .filter_map(|call| Some((call.into.clone().unwrap_or_default(), returned(call)?)));
        let views = source.views.iter().filter_map(|(view, at)| Some((view.clone(), root.at(at)?)));
        // A create's request can have members beside the resource, which its `body` takes from `$want`.
        let beside =
            mapping.create.iter().flat_map(|call| call.omit.iter().map(move |member| (call, member)));
        let beside = beside.filter_map(|(call, member)| {
            Some((member.clone(), method(call)?.follow("request")?.at(member)?))
        });
        Ok(Some(Self { root, grafts: reads.chain(views).chain(beside).collect() }))
    }

    /// The type at an API path.
    pub fn node(&self, at: &str) -> Option<Node> {
        let grafted = |(into, node): &(String, Node)| {
            path::within(at, into).then(|| node.at(&at[into.len()..])).flatten()
        };
        self.root.at(at).or_else(|| self.grafts.iter().find_map(grafted))
    }

    /// What the API says of the member at a path, or of the list that an item is in.
    pub fn property(&self, at: &str) -> &'static Value {
        let (parent, name) = path::split_last(at);
        let name = name.split('[').next().unwrap_or(name);
        self.node(parent).map_or(&Value::Null, |parent| &parent.value["properties"][name])
    }

    /// The description of the member at a path, on one line.
    pub fn description(&self, at: &str) -> String {
        let said = self.property(at)["description"].as_str().unwrap_or_default();
        said.split_whitespace().collect::<Vec<_>>().join(" ")
    }
}

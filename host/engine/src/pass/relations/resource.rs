//! A cloud resource, as far as its name tells.

use std::sync::Arc;

use davit_contract::manifest::Manifest;
use davit_contract::message::{ContainerKind, Identity};

use crate::Journal;
use crate::pass::canonical::{project_in, project_of};

#[derive(Clone)]
pub(in crate::pass) struct Resource {
    pub manifest: Arc<Manifest>,
    /// Canonical.
    pub name: String,
    /// `None` for a setting of something else, which can hold nothing.
    pub id: Option<String>,
    /// By id, where that is known. For a project, its own.
    pub project: Option<String>,
    /// The name of its project, folder or organization.
    pub container: Option<String>,
}

impl Resource {
    pub fn named(manifest: &Arc<Manifest>, name: &str) -> Option<Self> {
        let id = Identity::parse(&manifest.names, name, None)?.vars.remove("id");
        let project = project_in(name).map(str::to_owned);
        Some(Self { manifest: manifest.clone(), name: name.to_owned(), id, project, container: None })
    }

    /// For an IAM object's journal, `manifest` is its target's.
    pub fn of(manifest: &Arc<Manifest>, journal: &Journal) -> Option<Self> {
        let project = project_of(journal).map(str::to_owned);
        let container = journal.container.as_ref().filter(|_| journal.target.is_none());
        let container = container.map(|own| match (own.kind, &project) {
            (ContainerKind::Project, Some(id)) => format!("projects/{id}"),
            _ => own.name(),
        });
        let container = container.or(project.as_ref().map(|id| format!("projects/{id}")));
        let container = container.filter(|container| container != journal.resource());
        Some(Self { project, container, ..Self::named(manifest, journal.resource())? })
    }

    pub fn is(&self, other: &Self) -> bool {
        self.name == other.name
            && self.manifest.kind == other.manifest.kind
            && self.manifest.group == other.manifest.group
    }

    fn is_container(&self) -> bool {
        matches!(self.name.split('/').collect::<Vec<_>>()[..], ["projects" | "folders", _])
    }

    /// Services have names of the same form, so a name alone does not show what lies in what.
    pub fn could_hold(&self, inner: &Manifest) -> bool {
        self.id.is_some()
            && (self.is_container() || inner.group == self.manifest.group || refers_to(inner, &self.manifest))
    }

    /// Whether deleting it deletes one of its contents.
    pub fn takes_along(&self, inner: &Self) -> bool {
        self.manifest.takes_contents && (self.is_container() || !inner.manifest.blocks_parent)
    }

    pub fn holds(&self, inner: &Self) -> bool {
        let mut segments = inner.name.split('/');
        // `-` is Google's wildcard.
        let is_prefix = self
            .name
            .split('/')
            .all(|own| segments.next().is_some_and(|its| its == own || its == "-" && !self.is_container()));
        let is_inside = is_prefix && segments.next().is_some();
        self.could_hold(&inner.manifest) && (is_inside || inner.container.as_ref() == Some(&self.name))
    }
}

pub(super) fn refers_to(from: &Manifest, to: &Manifest) -> bool {
    from.references.iter().flat_map(|rule| &rule.targets).any(|target| to.answers_to(&target.kind))
}

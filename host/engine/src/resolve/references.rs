//! Turns each reference by name into the value that `external` would give.

use davit_contract::manifest::{Manifest, ReferenceTarget};
use davit_contract::message::{ContainerKind, Identity, Subject};
use davit_contract::{path, template};
use serde_json::Value;

use super::Resolver;
use super::cycle::Cycle;
use crate::ports::GuestError;
use crate::vault::Vault;
use crate::{Failure, Journal, Object, Reason, Retry};

/// How far references are followed to name an object that has no journal.
const DEEPEST: u8 = 6;
const PUBLIC_MEMBERS: [&str; 2] = ["allUsers", "allAuthenticatedUsers"];

pub(super) fn text<'a>(reference: &'a Value, key: &str) -> Option<&'a str> {
    reference[key].as_str().filter(|text| !text.is_empty())
}

/// Admission sees only where a value comes from, so its policy against public access would miss this.
pub(super) fn refuse_public(at: &str, value: &str) -> Result<(), Failure> {
    if PUBLIC_MEMBERS.iter().any(|public| value.trim().eq_ignore_ascii_case(public)) {
        let message = format!("{at} gives {value:?}, and a reference never grants public access; correct it");
        return Err(Failure::new(Reason::DependencyInvalid, Retry::Soon, message));
    }
    Ok(())
}

/// The references at a rule's path, each with its place.
pub(super) fn references_at(document: &mut Value, at: &str) -> Vec<(String, Value)> {
    let mut found = Vec::new();
    path::visit_mut(document, at, &mut |at, value| found.push((at.to_owned(), value.clone())));
    found
}

/// The one that a reference's `kind` chooses, or else the first.
pub(super) fn named_target<'a>(
    reference: &Value,
    targets: &'a [ReferenceTarget],
) -> Option<&'a ReferenceTarget> {
    let wanted = text(reference, "kind");
    targets.iter().find(|target| wanted.is_none_or(|kind| target.kind.split('.').next() == Some(kind)))
}

impl Resolver<'_> {
    /// Returns the fields, without `spec.`, that are left for later in order to break a cycle, each with its wait.
    pub(super) async fn references(
        self,
        object: &Object,
        manifest: &Manifest,
        document: &mut Value,
        problems: &mut Vec<Failure>,
    ) -> Vec<(String, Failure)> {
        let mut deferred = Vec::new();
        for rule in &manifest.references {
            // What is not resolved becomes null.
            let mut values = Vec::new();
            for (at, reference) in references_at(document, &rule.path) {
                let resolved = self.reference(object, &at, reference, &rule.targets).await;
                values.push(resolved.as_ref().ok().cloned());
                match resolved {
                    Err(wait) if wait.reason == Reason::DependencyNotReady => {
                        match Box::pin(self.cycle(object, manifest, &at)).await {
                            None => problems.push(wait),
                            Some(Cycle::Unbreakable(named)) => problems.push(named),
                            Some(Cycle::BrokenHere) => {
                                let message =
                                    format!("{wait}, and needs this object first, so {at} is set afterwards");
                                deferred.push((
                                    at.trim_start_matches("spec.").to_owned(),
                                    Failure { message, ..wait },
                                ));
                            }
                        }
                    }
                    resolved => problems.extend(resolved.err()),
                }
            }
            if !values.is_empty() {
                let mut values = values.into_iter();
                path::visit_mut(document, &rule.path, &mut |_, place| {
                    *place = values.next().flatten().into()
                });
            }
        }
        deferred
    }

    async fn reference(
        self,
        object: &Object,
        at: &str,
        mut reference: Value,
        targets: &[ReferenceTarget],
    ) -> Result<Value, Failure> {
        let value = match (text(&reference, "name"), text(&reference, "external")) {
            (Some(_), Some(_)) => {
                return Err(Failure::invalid(format!("{at} has both name and external; keep one")));
            }
            (None, Some(external)) => external.to_owned(),
            (None, None) if text(&reference, "namespace").is_some() => {
                return Err(Failure::invalid(format!("{at} has no name; add it")));
            }
            // An empty reference clears the field.
            (None, None) => String::new(),
            (Some(_), None) => {
                let wanted = text(&reference, "kind");
                let target = named_target(&reference, targets).ok_or_else(|| {
                    let what = wanted.map_or("an object".into(), |kind| format!("a {kind}"));
                    Failure::invalid(format!("{at} cannot refer to {what} by name; give external instead"))
                })?;
                let referent = self.usable_object(object, &target.kind, &reference).await?;
                self.value_of(&referent, &target.value).await?
            }
        };
        refuse_public(at, &value)?;
        ["name", "namespace"].iter().for_each(|key| path::remove(&mut reference, key));
        path::set(&mut reference, "external", value.into());
        Ok(reference)
    }

    pub(super) async fn usable_object(
        self,
        from: &Object,
        kind: &str,
        reference: &Value,
    ) -> Result<Object, Failure> {
        let namespace = text(reference, "namespace").unwrap_or(&from.metadata.namespace);
        let name = text(reference, "name").unwrap_or_default();
        let waiting = |reason, state: &str| {
            let role = if self.depth == 0 { "reference" } else { "transitive dependency" };
            let kind = kind.split('.').next().unwrap_or(kind);
            Failure::new(reason, Retry::Soon, format!("{role} {kind} {namespace}/{name} is {state}"))
        };
        match self.cluster.object(kind, namespace, name).await? {
            None => Err(waiting(Reason::DependencyNotFound, "not found")),
            Some(referent) if referent.is_usable() || self.only_names => Ok(referent),
            Some(referent) if !referent.is_deleting() => {
                Err(waiting(Reason::DependencyNotReady, "not ready"))
            }
            Some(referent) if from.is_deleting() && referent.is_ready() => Ok(referent),
            Some(_) => Err(waiting(Reason::DependencyNotReady, "being deleted")),
        }
    }

    /// The first of a template's alternatives for which the referent has every value.
    async fn value_of(self, referent: &Object, alternatives: &str) -> Result<String, Failure> {
        let field = |at: &str| match at.split_once('.')? {
            ("spec", rest) => path::get(&referent.spec, rest),
            ("status", rest) => path::get(&referent.status, rest),
            _ => None,
        };
        let mut identity = None;
        for alternative in alternatives.split('|').map(str::trim) {
            if identity.is_none() && template::variables(alternative).any(|variable| !variable.contains('.'))
            {
                identity = Some(self.identity_of(referent).await?);
            }
            let value = |variable: &str| match variable.contains('.') {
                true => path::scalar_text(field(variable)?).filter(|text| !text.is_empty()),
                false => identity.as_ref()?.variable(variable).filter(|text| !text.is_empty()),
            };
            let Ok(value) = template::render(alternative, value) else { continue };
            // The spec of an object that fails may say what its resource does not.
            let is_from_spec = template::variables(alternative).any(|variable| variable.starts_with("spec."));
            if is_from_spec && referent.has_reason(Reason::UpdateFailed) && !self.only_names {
                let message = format!("reference {} is not ready", referent.title());
                return Err(Failure::new(Reason::DependencyNotReady, Retry::Soon, message));
            }
            return Ok(value);
        }
        let (kind, meta) = (&referent.kind, &referent.metadata);
        let message = format!(
            "reference {kind} {}/{} has no value for {alternatives}; give external instead",
            meta.namespace, meta.name
        );
        Err(Failure::new(Reason::DependencyInvalid, Retry::Soon, message))
    }

    /// From the referent's journal; else from its plugin; else, for a kind that has none, its status.
    pub(super) async fn identity_of(self, referent: &Object) -> Result<Identity, Failure> {
        let Some(plugin) = self.engine.catalog.find(&referent.qualified_kind()) else {
            return self.identity_without_plugin(referent).await;
        };
        let manifest = plugin.manifest();
        let unnamed = |why: &str| {
            let meta = &referent.metadata;
            let message = format!(
                "reference {} {}/{} cannot be named: {why}",
                referent.kind, meta.namespace, meta.name
            );
            Failure::new(Reason::DependencyInvalid, Retry::Soon, message)
        };
        let (name, container) = match self.engine.journal(referent).filter(Journal::owns) {
            Some(journal)
                if !journal.superseded.is_empty() && journal.name.contains(template::UNASSIGNED) =>
            {
                let message = format!("reference {} is not ready", referent.title());
                return Err(Failure::new(Reason::DependencyNotReady, Retry::Soon, message));
            }
            Some(journal) => (journal.name, journal.container),
            None if self.depth >= DEEPEST => return Err(unnamed("its references go round in a circle")),
            None => {
                let deeper = Self { depth: self.depth + 1, ..self };
                let mut vault = Vault::new(&self.engine.key, &referent.metadata.uid);
                let resolved = Box::pin(deeper.resolve(referent, manifest, &mut vault)).await;
                let subject = Subject { desired: resolved.desired, ..Subject::default() };
                match async { plugin.instantiate().await?.identify(&subject).await }.await {
                    Ok(name) => (name, subject.desired.container),
                    Err(GuestError::Fault(fault)) => {
                        return Err(resolved.problem.unwrap_or_else(|| unnamed(&fault.message)));
                    }
                    Err(GuestError::Broken(how)) => return Err(unnamed(&format!("its plugin {how}"))),
                }
            }
        };
        Identity::parse(&manifest.names, &name, container.as_ref())
            .ok_or_else(|| unnamed("its name has an unknown form"))
    }

    async fn identity_without_plugin(self, referent: &Object) -> Result<Identity, Failure> {
        let mut named = ["externalRef", "selfLink", "name"]
            .into_iter()
            .filter_map(|field| referent.status[field].as_str());
        let mut identity = Identity::default();
        identity.name =
            named.find(|name| name.contains('/')).map(template::relative_name).unwrap_or_default().to_owned();
        let reference = &referent.spec["projectRef"];
        let project = match text(reference, "external").or(text(reference, "name")) {
            Some(project) => template::last_segment(project).to_owned(),
            None => self.ambient_container(referent, &[ContainerKind::Project]).await?.id,
        };
        let id = text(&referent.spec, "resourceID").unwrap_or(&referent.metadata.name);
        identity.vars.extend([("project".into(), project), ("id".into(), id.to_owned())]);
        Ok(identity)
    }
}

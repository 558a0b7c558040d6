//! Makes and removes a composite's children.
//!
//! Children have no owner references: with them, abandoning the parent or deleting its CRD would
//! make Kubernetes delete the children, and so their cloud resources.

use std::collections::BTreeMap;

use davit_contract::compose::{Child, SERVICE_ACCOUNT};
use davit_contract::message::{Desired, Origin};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::Pass;
use super::save::{Saving, save, take_ownership};
use super::successor::await_successor;
use crate::annotations::COMPOSED_BY;
use crate::object::settings::Mode;
use crate::pass::bind::Unbound;
use crate::pass::compose::wanted_children;
use crate::pass::progress::Progress;
use crate::{Failure, Journal, Object, Reason, Retry, memo};

/// How long after a composite its children may come back from the same backup.
const RESTORE_SECONDS: i64 = 300;

/// The journal's note of a child, written before the child is.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
struct Note {
    kind: String,
    name: String,
    stage: u8,
    /// Of what was last applied.
    digest: String,
    /// The annotations that were added to an object that is not this one's.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    lent: BTreeMap<String, String>,
}

impl Note {
    fn of(child: &Child) -> Self {
        Self { kind: child.kind.clone(), name: child.name.clone(), stage: child.stage, ..Self::default() }
    }

    fn is_about(&self, child: &Child) -> bool {
        self.kind == child.kind && self.name == child.name
    }
}

pub(in crate::pass) async fn compose(pass: &mut Pass<'_>, desired: Desired) -> Result<Progress, Failure> {
    let wanted = wanted_children(pass.env, &mut pass.record, desired, &mut pass.findings).await?;
    if pass.intent.settings.mode == Mode::Observe {
        return observe_children(pass, &wanted).await;
    }
    let record = &mut pass.record;
    // A restore without the key.
    if record.stored.is_none()
        && record.hint.as_ref().is_some_and(Journal::owns)
        && record.object.status.is_null()
    {
        record.journal.restored_at = Some(pass.env.now().as_second());
    }
    let mut notes = notes(&pass.record.journal);
    if pass.record.stored.is_none() || !pass.record.object.is_up_to_date() {
        notes = with_marked(pass, notes, &wanted).await?;
    }
    for child in &wanted {
        if !notes.iter().any(|note| note.is_about(child)) {
            notes.push(Note::of(child));
        }
    }
    pass.record.journal.state = json!(notes);
    take_ownership(pass, Origin::Created).await?;
    // First, so that a child that fails cannot hold up the withdrawal of a grant.
    let removal = remove_children(pass, &wanted).await;
    let mut problems: Vec<(u8, Failure)> = Vec::new();
    // A child that is made anew would take the backup's place, and not know that it created its resource.
    let now = pass.env.now().as_second();
    pass.record.journal.restored_at.take_if(|at| now - *at >= RESTORE_SECONDS);
    let is_restoring = pass.record.journal.restored_at.is_some();
    // A child can go with its namespace before this object is seen to be going too.
    let is_terminating = pass.env.cluster.is_terminating(pass.record.namespace()).await?;
    for child in &wanted {
        let may_create =
            !(is_restoring || is_terminating) && problems.iter().all(|(stage, _)| *stage >= child.stage);
        if let Err(problem) = keep_child(pass, child, may_create).await {
            problems.push((child.stage, problem));
        }
    }
    pass.record.journal.restored_at.take_if(|_| problems.is_empty());
    save(pass, Saving::AfterTheFact).await?;
    let problems = problems.into_iter().map(|(_, problem)| problem).chain(removal.err());
    problems.min_by_key(|problem| problem.retry == Retry::Busy).map_or(Ok(Progress::UpToDate), Err)
}

pub(super) async fn decompose(pass: &mut Pass<'_>) -> Result<Progress, Failure> {
    if pass.record.stored.is_none() {
        let (unbound, resolved) = Unbound::resolve(pass.env, &pass.record, &mut pass.findings).await;
        resolved?;
        let wanted = wanted_children(pass.env, &mut pass.record, unbound.desired, &mut pass.findings).await?;
        pass.record.journal.state =
            json!(with_marked(pass, wanted.iter().map(Note::of).collect(), &wanted).await?);
    }
    let (parent, mut children) = (&pass.record.object, Vec::new());
    for note in notes(&pass.record.journal) {
        let child = pass.env.cluster.child(parent, &note.kind, &note.name).await?;
        children.extend(child.filter(|child| owns(parent, child) && !child.is_deleting()));
    }
    await_successor(pass.env, parent, &children).await?;
    remove_children(pass, &[]).await.map(|()| Progress::Gone)
}

/// Adds the children that bear the object's mark, which a journal that is lost or old does not list.
async fn with_marked(pass: &Pass<'_>, mut notes: Vec<Note>, wanted: &[Child]) -> Result<Vec<Note>, Failure> {
    let parent = &pass.record.object;
    for kind in pass.env.manifest.children.iter().filter(|kind| *kind != SERVICE_ACCOUNT) {
        let stage = wanted
            .iter()
            .filter(|child| child.kind == *kind)
            .map(|child| child.stage)
            .max()
            .unwrap_or(u8::MAX);
        for held in pass.env.cluster.objects_mentioning(kind, &[&mark(parent)]).await? {
            let is_own = held.metadata.namespace == parent.metadata.namespace && owns(parent, &held);
            if is_own && !notes.iter().any(|note| note.kind == *kind && note.name == held.metadata.name) {
                notes.push(Note { kind: kind.clone(), name: held.metadata.name, stage, ..Note::default() });
            }
        }
    }
    Ok(notes)
}

fn notes(journal: &Journal) -> Vec<Note> {
    Vec::deserialize(&journal.state).unwrap_or_default()
}

/// Returns the note as it was.
fn edit_note(journal: &mut Journal, child: &Child, edit: impl FnOnce(&mut Note)) -> Note {
    let mut notes = notes(journal);
    let before = notes.iter().find(|note| note.is_about(child)).cloned().unwrap_or_default();
    if let Some(note) = notes.iter_mut().find(|note| note.is_about(child)) {
        edit(note);
    }
    journal.state = json!(notes);
    before
}

/// By name and not by UID, so that it survives a restore from backup.
fn mark(parent: &Object) -> String {
    format!("{}/{}", parent.qualified_kind(), parent.metadata.name)
}

fn owns(parent: &Object, child: &Object) -> bool {
    child.annotation(COMPOSED_BY) == Some(&mark(parent))
}

async fn observe_children(pass: &Pass<'_>, wanted: &[Child]) -> Result<Progress, Failure> {
    let mut differing = Vec::new();
    for child in wanted {
        let held = pass.env.cluster.child(&pass.record.object, &child.kind, &child.name).await?;
        let held = held.ok_or_else(|| {
            let message =
                format!("{} does not exist, and this object only observes", label(&child.kind, &child.name));
            Failure::new(Reason::DependencyNotFound, Retry::Later, message)
        })?;
        differing.extend((!fits(child, &held)).then(|| label(&child.kind, &child.name)));
    }
    Ok(Progress::Observed((!differing.is_empty()).then(|| differing.join(", "))))
}

/// Succeeds once the child is as wanted, and Ready.
async fn keep_child(pass: &mut Pass<'_>, child: &Child, may_create: bool) -> Result<(), Failure> {
    let what = label(&child.kind, &child.name);
    let digest = format!("{:x}", memo::digest(json!(child).to_string()));
    let is_applied =
        notes(&pass.record.journal).iter().any(|note| note.is_about(child) && note.digest == digest);
    let held = match pass.env.cluster.child(&pass.record.object, &child.kind, &child.name).await? {
        Some(held) if held.is_deleting() => return Err(waiting(&what, &held)),
        Some(held) if !owns(&pass.record.object, &held) => return lend(pass, child, &held).await,
        Some(held) if is_applied && fits(child, &held) => held,
        None if !may_create => return Err(waiting(&what, &Object::default())),
        _ => {
            let mut marked = child.clone();
            marked.annotations.insert(COMPOSED_BY.into(), mark(&pass.record.object));
            let applied = pass
                .writes
                .apply_child(&pass.record.object, &marked)
                .await
                .map_err(|error| Failure::from(error).during(&what))?;
            edit_note(&mut pass.record.journal, child, |note| note.digest = digest);
            applied
        }
    };
    let is_anothers = child.shared && held.has_reason(Reason::ManagementConflict);
    let is_ready = child.kind == SERVICE_ACCOUNT || held.is_up_to_date() || is_anothers;
    if is_ready { Ok(()) } else { Err(waiting(&what, &held)) }
}

/// Adds annotations to an account that something else made, and never replaces one of its own.
async fn lend(pass: &mut Pass<'_>, child: &Child, held: &Object) -> Result<(), Failure> {
    let what = label(&child.kind, &child.name);
    let blocked = |message| Failure::new(Reason::ManagementConflict, Retry::Soon, message);
    if !child.shared || child.kind != SERVICE_ACCOUNT {
        return Err(blocked(format!(
            "{what} exists and is not this object's; delete it, or rename this object"
        )));
    }
    let before = edit_note(&mut pass.record.journal, child, |_| {}).lent;
    let (mut lent, mut patch) = (BTreeMap::new(), withdrawal(&before, held));
    for (key, value) in &child.annotations {
        match held.annotation(key).filter(|_| !patch.contains_key(key)) {
            Some(theirs) if theirs == value => {}
            Some(theirs) => {
                return Err(blocked(format!(
                    "{what} has the annotation {key}: {theirs}; remove it, or choose another account"
                )));
            }
            None => drop(lent.insert(key.clone(), value.clone())),
        }
    }
    patch.extend(lent.iter().map(|(key, value)| (key.clone(), Some(value.clone()))));
    patch.retain(|key, value| held.annotation(key) != value.as_deref());
    if !patch.is_empty() {
        edit_note(&mut pass.record.journal, child, |note| note.lent.extend(lent.clone()));
        save(pass, Saving::BeforeACall).await?;
        pass.writes.annotate_child(&child.kind, held, json!(patch)).await?;
    }
    edit_note(&mut pass.record.journal, child, |note| note.lent = lent);
    Ok(())
}

/// Succeeds once every child that is not wanted has gone. Later stages go first.
async fn remove_children(pass: &mut Pass<'_>, wanted: &[Child]) -> Result<(), Failure> {
    let (mut kept, mut unwanted): (Vec<_>, Vec<_>) = notes(&pass.record.journal)
        .into_iter()
        .partition(|note| wanted.iter().any(|child| note.is_about(child)));
    unwanted.sort_by_key(|note| std::cmp::Reverse(note.stage));
    let mut pending: Option<(u8, Failure)> = None;
    for note in unwanted {
        if pending.as_ref().is_some_and(|(stage, _)| *stage > note.stage) {
            kept.push(note);
            continue;
        }
        match pass.env.cluster.child(&pass.record.object, &note.kind, &note.name).await? {
            Some(held) if owns(&pass.record.object, &held) => {
                if !held.is_deleting() {
                    pass.writes.delete_child(&note.kind, &held).await?;
                }
                pending.get_or_insert((note.stage, waiting(&label(&note.kind, &note.name), &held)));
                kept.push(note);
            }
            Some(held) if !withdrawal(&note.lent, &held).is_empty() => {
                pass.writes.annotate_child(&note.kind, &held, json!(withdrawal(&note.lent, &held))).await?;
            }
            _ => {}
        }
    }
    pass.record.journal.state = json!(kept);
    pending.map_or(Ok(()), |(_, problem)| Err(problem))
}

/// The patch that takes back those lent annotations that nobody has changed.
fn withdrawal(lent: &BTreeMap<String, String>, held: &Object) -> BTreeMap<String, Option<String>> {
    let unchanged = lent.iter().filter(|(key, value)| held.annotation(key) == Some(value));
    unchanged.map(|(key, _)| (key.clone(), None)).collect()
}

fn label(kind: &str, name: &str) -> String {
    format!("{} {name}", kind.split('.').next().unwrap_or(kind))
}

fn reason(child: &Object) -> &str {
    child.ready_condition().and_then(|ready| ready["reason"].as_str()).unwrap_or_default()
}

/// A child's own failure is shown on its parent.
fn waiting(what: &str, child: &Object) -> Failure {
    let is_progressing = child.is_ready() || ["", "Updating", "Deleting", "Deleted"].contains(&reason(child));
    match child.ready_condition().and_then(|ready| ready["message"].as_str()) {
        Some(message) if !is_progressing => Failure::new(
            Reason::DependencyNotReady,
            Retry::Soon,
            format!("child {what} is not ready: {message}"),
        ),
        _ => Failure::new(Reason::UpdateFailed, Retry::Busy, format!("waiting for {what}")),
    }
}

fn fits(wanted: &Child, held: &Object) -> bool {
    wanted.annotations.iter().all(|(key, value)| held.annotation(key) == Some(value))
        && within(&wanted.spec, &held.spec)
}

fn within(wanted: &Value, held: &Value) -> bool {
    match wanted {
        Value::Null => true,
        Value::Object(members) => members.iter().all(|(key, member)| within(member, &held[key])),
        _ => wanted == held,
    }
}

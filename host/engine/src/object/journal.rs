//! What the host must not forget about an object, kept in one of its annotations.
//!
//! The annotation is `v1:MAC:JSON`. Tenants can edit and copy annotations, so the MAC covers the UID
//! that it was sealed for. The JSON names that UID and its object, so that it opens after a restore too.

use std::collections::BTreeSet;
use std::sync::Arc;

use aws_lc_rs::{digest, hmac};
use base64::Engine;
use base64::prelude::BASE64_URL_SAFE_NO_PAD as BASE64;
use davit_contract::message::{Container, Effect, Origin, Request};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::annotations::{ABANDONED_CONTENTS, JOURNAL};
use crate::{FINALIZER, Object, Reason};

/// The member of a plugin's state that holds the request which ends an interruption.
pub(crate) const OWED: &str = "owed";
const VERSION: &str = "v1";
/// Kubernetes puts it on an object that is deleted with `--cascade=orphan`, and soon takes it off.
const ORPHAN_FINALIZER: &str = "orphan";

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase", default)]
pub struct Journal {
    /// The pinned cloud name, as the object spells it.
    pub name: String,
    /// The one name that the resource has among all objects, where that is another.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub canonical: Option<String>,
    /// The id of a project that the object gives by number, or that an IAM target's name does not show.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub project_id: Option<String>,
    /// For an IAM object, the kind that `name` is of.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub target: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub container: Option<Container>,
    /// `None` until the resource is this object's, and so until deleting it would be right.
    pub origin: Origin,
    /// The object's identity has not shown that it may write there, so its claim binds no other identity.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub unproven: bool,
    #[serde(skip_serializing_if = "Value::is_null")]
    pub state: Value,
    /// The object's earlier state is lost, and it has not been up to date since.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub unrecorded: bool,
    /// Digests of the differences that a takeover found, which are reported and not written.
    #[serde(skip_serializing_if = "BTreeSet::is_empty")]
    pub differences: BTreeSet<String>,
    /// The UID that the digests of secrets were made under, if it is not the object's.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub salt: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub creating: Option<Creation>,
    /// The names that the object had before it was renewed, until it has stopped giving them.
    #[serde(skip_serializing_if = "BTreeSet::is_empty")]
    pub superseded: BTreeSet<String>,
    /// The last create was answered with a refusal, which does not prove that it made nothing.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub refused: bool,
    /// A value that Google returns only once is not in its Secret yet.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub unstored: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub operation: Option<Operation>,
    /// The error of an operation that has failed since the object was last up to date.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub operation_error: Option<String>,
    /// An IAM object that owns its target's whole policy.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub exclusive: bool,
    /// The last value of `davit.dev/reconcile-now` that was acted on.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub requested: Option<String>,
    /// When a create or a policy edit was last sent, in Unix seconds. Reads may not show it yet.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub sent_at: Option<i64>,
    /// A resource that holds data has existed, so its absence would be a loss.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub existed: bool,
    /// When that loss was noticed, in Unix seconds.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub lost_at: Option<i64>,
    /// The generation that another controller left Ready. A journal with this holds nothing else, and
    /// counts as none: it only keeps what the status vouched for before a failure replaced it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub inherited: Option<i64>,
    /// The object that had the resource when this one asked for it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub yields_to: Option<String>,
    /// The UID of the object that handed the resource over.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub predecessor: Option<String>,
    /// When a composite came back from a backup, in Unix seconds, until all its children have too.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub restored_at: Option<i64>,
    /// Neither what lives in the resource nor the brake holds its deletion.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub may_delete: bool,
    /// The resource is sure to go, and must be emptied first, so what lives in it may be deleted.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub may_empty: bool,
}

impl Journal {
    /// The same for every object that means this resource.
    pub(crate) fn resource(&self) -> &str {
        self.canonical.as_deref().unwrap_or(&self.name)
    }

    /// Equal for objects that want the same resource, or the same kind of say in a policy.
    pub(crate) fn claim(&self) -> String {
        if self.exclusive { format!("{} whole", self.resource()) } else { self.resource().to_owned() }
    }

    pub(crate) fn owns(&self) -> bool {
        self.origin != Origin::None
    }

    /// All that could show its identity's right is a create that Google neither accepted nor refused.
    pub(crate) fn rests_on_lost_create(&self) -> bool {
        let has_sent_create =
            self.origin == Origin::Created && self.sent_at.is_some() && self.target.is_none();
        self.unproven && has_sent_create && !self.refused
    }

    /// What was absent before a lost create, and is there now, shows that Google accepted it.
    pub(crate) fn note_found(&mut self) {
        self.unproven &= !self.rests_on_lost_create();
        // Or the next look would take a refused create for a lost one.
        self.refused &= self.unproven;
        self.lost_at = None;
    }

    /// Whether a change has interrupted the resource.
    pub(crate) fn owes(&self) -> bool {
        !self.state[OWED].is_null()
    }
}

#[derive(Serialize)]
struct Envelope<'a> {
    #[serde(flatten)]
    journal: &'a Journal,
    #[serde(flatten)]
    stamp: Stamp,
}

/// Read apart from the journal, since serde would first copy all of a flattened one.
#[derive(Serialize, Deserialize)]
struct Stamp {
    /// The UID that the MAC covers. Release 0.1.0 wrote neither this nor the next.
    uid: Option<String>,
    /// A digest of that object's kind, namespace and name.
    of: Option<String>,
    /// The generation that another controller had reported on. With any other, it has had the object since.
    #[serde(skip_serializing_if = "Option::is_none")]
    theirs: Option<i64>,
}

/// How far a journal can be believed.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Seal {
    Whole,
    /// It is this object's, and would not survive a restore.
    Dated,
    /// It was sealed for this object under an earlier UID.
    Restored,
    /// It may be this object's under a key that is lost, or anybody's work. Or another controller has outdated it.
    Broken,
}

fn address_of(object: &Object) -> String {
    short_digest(&[&*object.qualified_kind(), &object.metadata.namespace, &object.metadata.name].join("/"))
}

pub(crate) fn short_digest(text: &str) -> String {
    BASE64.encode(&digest::digest(&digest::SHA256, text.as_bytes()).as_ref()[..12])
}

impl Object {
    /// What its journal lays claim to. The journal is not checked, so this serves only as an index.
    pub fn claim(&self) -> Option<String> {
        self.unchecked_journal().map(|journal| journal.claim())
    }

    /// Keeps what an earlier version of the object held and this one has lost, as by `kubectl replace`.
    pub fn remember(&mut self, former: &Self) {
        if former.metadata.uid != self.metadata.uid {
            return;
        }
        self.metadata.orphans |= former.orphans_its_children();
        // Removing the journal alone is how a user answers this reason.
        let is_answer = former.has_reason(Reason::CreateOutcomeUnknown) && self.has_finalizer(FINALIZER);
        for key in [JOURNAL, ABANDONED_CONTENTS] {
            let Some(value) = former.remembered(key).filter(|_| self.annotation(key).is_none()) else {
                continue;
            };
            if key != JOURNAL
                || (!is_answer && former.unchecked_journal().is_some_and(|journal| journal.owns()))
            {
                self.metadata.former_annotations.insert(key.into(), value.into());
            }
        }
    }

    pub(crate) fn orphans_its_children(&self) -> bool {
        self.metadata.orphans || self.has_finalizer(ORPHAN_FINALIZER)
    }

    /// One of Davit's own annotations, even if it has just been stripped.
    pub(crate) fn remembered(&self, key: &str) -> Option<&str> {
        self.annotation(key).or_else(|| self.metadata.former_annotations.get(key).map(String::as_str))
    }

    fn mac_and_json(&self) -> Option<(&str, &str)> {
        self.remembered(JOURNAL)?.strip_prefix(VERSION)?.strip_prefix(':')?.split_once(':')
    }

    fn unchecked_journal(&self) -> Option<Journal> {
        serde_json::from_str(self.mac_and_json()?.1).ok()
    }
}

/// A create whose id the server chooses has been, or is about to be, sent.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Creation {
    /// Set if the method can be replayed safely.
    pub request_id: Option<String>,
    /// Unix seconds.
    pub since: i64,
    /// A digest of the spec that was sent. With another, a search could miss what was made.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub spec: Option<String>,
    /// That spec itself, with placeholders for its secrets, once Google has refused it. The object is
    /// then likely to be edited, and the search must still be for what was sent.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub refused_spec: Option<Value>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub twin: Option<Twin>,
}

/// What the search for a lost create found before the create was sent.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Twin {
    Named(String),
    /// There were several, or the search failed.
    Unknown,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Operation {
    pub poll: Request,
    pub effect: Effect,
    /// The plugin's state once the operation has succeeded.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub state: Option<Value>,
    /// Unix seconds.
    pub since: i64,
    /// The digest of the plugin that began it.
    pub plugin: String,
}

/// The installation's secret key.
#[derive(Clone)]
pub struct JournalKey(Arc<hmac::Key>);

impl JournalKey {
    pub fn new(secret: &[u8]) -> Self {
        Self(Arc::new(hmac::Key::new(hmac::HMAC_SHA256, secret)))
    }

    /// A keyed hash. `purpose` keeps one use from standing in for another.
    pub(crate) fn tag(&self, purpose: &str, uid: &str, message: &[u8]) -> hmac::Tag {
        hmac::sign(&self.0, &[purpose.as_bytes(), uid.as_bytes(), message].join(&0))
    }

    pub fn seal(&self, object: &Object, journal: &Journal) -> String {
        let uid = &object.metadata.uid;
        let stamp = Stamp {
            uid: Some(uid.clone()),
            of: Some(address_of(object)),
            theirs: object.foreign_generation(),
        };
        let json = serde_json::to_string(&Envelope { journal, stamp }).unwrap_or_default();
        format!("{VERSION}:{}:{json}", BASE64.encode(self.tag(VERSION, uid, json.as_bytes())))
    }

    /// The object's journal as it stands, signed with this key. For a plan that lacks the installation's.
    pub fn vouch_for(&self, object: &Object) -> Option<String> {
        let (_, json) = object.mac_and_json()?;
        let uid = serde_json::from_str::<Stamp>(json).ok()?.uid;
        let tag = self.tag(VERSION, uid.as_ref().unwrap_or(&object.metadata.uid), json.as_bytes());
        Some(format!("{VERSION}:{}:{json}", BASE64.encode(tag)))
    }

    /// `None` if the object has no journal, or a copy of another's.
    pub(crate) fn open(&self, object: &Object) -> Option<(Journal, Seal)> {
        let (mac, json) = object.mac_and_json()?;
        let mut journal: Journal = serde_json::from_str(json).ok()?;
        let Stamp { uid, of, theirs } = serde_json::from_str(json).ok()?;
        let mac = BASE64.decode(mac).unwrap_or_default();
        let covers = |uid: &str| {
            let expected = self.tag(VERSION, uid, json.as_bytes());
            aws_lc_rs::constant_time::verify_slices_are_equal(expected.as_ref(), &mac).is_ok()
        };
        if covers(&object.metadata.uid) {
            let is_outdated = object.foreign_generation().is_some_and(|now| Some(now) != theirs);
            let seal = match of {
                None => Seal::Dated,
                Some(_) if is_outdated => Seal::Broken,
                Some(_) => Seal::Whole,
            };
            return Some((journal, seal));
        }
        if of.is_some_and(|of| of != address_of(object)) {
            return None;
        }
        let Some(earlier) = uid.filter(|uid| covers(uid)) else {
            return Some((journal, Seal::Broken));
        };
        journal.salt.get_or_insert(earlier);
        // It was another object whose deletion had begun.
        (journal.may_delete, journal.may_empty) = (false, false);
        journal.operation.take_if(|operation| operation.effect == Effect::Delete);
        Some((journal, Seal::Restored))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn object(name: &str, uid: &str, sealed: &str) -> Object {
        let mut object = Object::default();
        (object.metadata.name, object.metadata.uid) = (name.into(), uid.into());
        object.metadata.annotations.insert(JOURNAL.into(), sealed.into());
        object
    }

    #[test]
    fn a_journal_opens_only_unedited_on_its_own_object_under_its_own_key() {
        let key = JournalKey::new(b"one");
        let journal =
            Journal { name: "projects/a/topics/t".into(), origin: Origin::Created, ..Journal::default() };
        let sealed = key.seal(&object("t", "uid", ""), &journal);
        assert!(key.open(&object("t", "uid", &sealed)) == Some((journal.clone(), Seal::Whole)));
        assert!(key.open(&object("copy", "another", &sealed)).is_none());
        let seal =
            |key: &JournalKey, sealed: &str| key.open(&object("t", "uid", sealed)).map(|(_, seal)| seal);
        assert!(seal(&key, &sealed.replace("projects/a", "projects/b")) == Some(Seal::Broken));
        assert!(seal(&JournalKey::new(b"two"), &sealed) == Some(Seal::Broken));

        let restored = Journal { salt: Some("uid".into()), ..journal };
        assert!(key.open(&object("t", "new", &sealed)) == Some((restored, Seal::Restored)));
    }
}

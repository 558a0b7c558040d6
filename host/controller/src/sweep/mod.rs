//! Drift sweeps: objects that one read can serve are checked together, from that read.
//!
//! ```text
//! a settled pass -> enrol in the group's next Round -> at its time, a Check from the shared read
//!                                                       -> nothing to write: done
//!                                                       -> anything else: a pass with direct reads
//! ```

mod check;
mod round;

use std::sync::{Arc, Weak};
use std::time::Duration;

use davit_contract::manifest::Manifest;
use davit_engine::ports::{Cloud, ClusterReads, Plugin};
use davit_engine::{Engine, Memo, Next, Object, SharedRead};
use davit_kube::Key;
use foldhash::HashMap;
use parking_lot::Mutex;
use sha2::{Digest, Sha256};
use tokio::time::Instant;

use self::check::{Check, Upset};
use self::round::Round;
use crate::tenancy::Tenant;

/// How long a group is read one by one, once its shared read has failed or saved nothing.
const SITTING_OUT: Duration = Duration::from_secs(3600);

/// A digest that nobody can match on purpose, since a group's members see one another's read.
type GroupId = [u8; 32];

/// An object's part in its group: those of one kind, identity, interval and shared read.
pub(crate) struct Member {
    group: GroupId,
    read: Arc<SharedRead>,
    uid: String,
    pub interval: Duration,
}

impl Member {
    pub fn of(
        engine: &Engine,
        manifest: &Manifest,
        tenant: &Tenant,
        object: &Object,
        memo: &Memo,
        interval: Duration,
    ) -> Option<Self> {
        let read = engine.shared_read(manifest, object, memo)?;
        let call = serde_json::to_string(read.call()).ok()?;
        let reader = if tenant.reads_alone { object.metadata.namespace.as_str() } else { "" };
        let group = format!("{reader} {} {} {call}", object.qualified_kind(), interval.as_secs());
        Some(Self {
            group: Sha256::digest(group).into(),
            read: read.into(),
            uid: object.metadata.uid.clone(),
            interval,
        })
    }
}

enum Group {
    Next(Weak<Round>),
    SittingOutUntil(Instant),
}

#[derive(Default)]
struct State {
    groups: HashMap<GroupId, Group>,
    /// How many groups there may be before the dead ones are dropped.
    room: usize,
    /// A round, and what it has read, lives until its last ticket is taken.
    tickets: HashMap<Key, Ticket>,
}

pub(crate) struct Ticket(Arc<Round>);

/// What a check is made with.
pub(crate) struct Checker<'a> {
    pub engine: &'a Engine,
    pub plugin: &'a dyn Plugin,
    pub cluster: &'a dyn ClusterReads,
    pub tenant: &'a Tenant,
    pub cloud: Cloud,
}

pub(crate) enum Finding {
    /// The pass is over, and has written nothing.
    Unchanged(Next, Box<Member>),
    ReadDirectly,
    /// The shared read failed, and the group's direct reads must not all come at once.
    ReadDirectlyIn(Duration),
}

#[derive(Default)]
pub(crate) struct Sweeps(Mutex<State>);

impl Sweeps {
    /// The wait until the object's next drift check.
    pub fn next_check(&self, key: &Key, member: Option<Member>, interval: Duration) -> Duration {
        // A round leaves a quarter of the interval over, in which to spread direct reads.
        let together = interval.mul_f64(0.75 + fastrand::f64() / 2.0);
        let enrolled = member.and_then(|member| self.enrol(key, &member, together));
        enrolled.unwrap_or_else(|| interval.mul_f64(0.5 + fastrand::f64()))
    }

    /// Joins the group's next round, or opens one after `delay`. Returns the wait until it.
    pub fn enrol(&self, key: &Key, member: &Member, delay: Duration) -> Option<Duration> {
        let (mut state, now) = (self.0.lock(), Instant::now());
        let open = match state.groups.get(&member.group) {
            Some(Group::SittingOutUntil(until)) if *until > now => return None,
            Some(Group::Next(round)) => round.upgrade().filter(|round| round.due > now),
            _ => None,
        };
        let round = open.unwrap_or_else(|| state.open(member, now + delay));
        round.admit(member);
        let wait = round.due - now;
        state.tickets.insert(key.clone(), Ticket(round));
        Some(wait)
    }

    /// Every pass takes the object's ticket, and gets it back only if its round has come.
    pub fn take_ticket(&self, key: &Key) -> Option<Ticket> {
        self.0.lock().tickets.remove(key).filter(|ticket| ticket.0.due <= Instant::now())
    }

    pub fn put_back(&self, key: &Key, ticket: Ticket) {
        self.0.lock().tickets.insert(key.clone(), ticket);
    }

    /// Makes the object's pass from the shared read, with every write refused.
    pub async fn check(
        &self,
        Ticket(round): Ticket,
        Checker { engine, plugin, cluster, tenant, cloud }: Checker<'_>,
        object: &Object,
        memo: &mut Memo,
    ) -> Finding {
        if !round.pays() || !object.is_up_to_date() {
            return Finding::ReadDirectly;
        }
        let interval = round.interval;
        // The identity, or the plugin, may have changed since the object enrolled.
        let member = Member::of(engine, plugin.manifest(), tenant, object, memo, interval);
        let Some(member) = member.filter(|member| member.group == round.group) else {
            return Finding::ReadDirectly;
        };
        let check = Check::new(round.clone(), member.read.clone(), cloud);
        // What a pass that is thrown away has noted must go with it.
        let mut noted = memo.clone();
        let finding = match check.run(engine, plugin, cluster, object.clone(), &mut noted).await {
            Ok(next) => {
                *memo = noted;
                return Finding::Unchanged(next, member.into());
            }
            Err(Upset::WouldAct) if !round.count_miss() => return Finding::ReadDirectly,
            Err(Upset::WouldAct) => Finding::ReadDirectly,
            Err(Upset::Unread) => Finding::ReadDirectlyIn(interval.mul_f64(fastrand::f64() / 4.0)),
        };
        self.0.lock().groups.insert(member.group, Group::SittingOutUntil(Instant::now() + SITTING_OUT));
        finding
    }
}

impl State {
    fn open(&mut self, first: &Member, due: Instant) -> Arc<Round> {
        if self.groups.len() >= self.room {
            let now = Instant::now();
            self.groups.retain(|_, group| match group {
                Group::Next(round) => round.strong_count() > 0,
                Group::SittingOutUntil(until) => *until > now,
            });
            self.room = 2 * self.groups.len() + 1;
        }
        let round = Arc::new(Round::new(first, due));
        self.groups.insert(first.group, Group::Next(Arc::downgrade(&round)));
        round
    }
}

//! One sweep of one group, and the read that its members share.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Duration;

use davit_contract::message::Response;
use davit_contract::value::to_json;
use davit_engine::ports::{NoAnswer, Reply, Transport};
use davit_engine::{Listed, SharedRead};
use foldhash::{HashMap, HashSet};
use parking_lot::Mutex;
use serde_json::Value;
use tokio::time::Instant;

use super::{GroupId, Member};
use crate::store::hash;

/// A page can cost about this many single reads: Cloud Storage bills a list at the dearer of its rates.
const READS_PER_PAGE: usize = 10;
/// A round that is held up for longer reads again.
const LONGEST_KEPT: Duration = Duration::from_secs(60);

pub(super) struct Round {
    pub group: GroupId,
    pub due: Instant,
    pub interval: Duration,
    /// With fewer members, sharing saves nothing.
    fewest: usize,
    /// The hashes of the members' ids in the list, or else of their UIDs.
    members: Mutex<HashSet<u64>>,
    misses: AtomicUsize,
    read: tokio::sync::Mutex<Option<Box<(Instant, Documents)>>>,
}

/// Kept as JSON text, which is a fraction of the size of the parsed tree.
#[derive(Default)]
struct Documents {
    by_id: HashMap<Box<str>, Box<str>>,
    is_complete: bool,
}

pub(super) enum Share {
    Found(Reply),
    /// Only a direct read can show that the resource is gone.
    NotListed,
    /// The read failed, or was given up as too dear.
    Unread,
}

impl Round {
    pub fn new(first: &Member, due: Instant) -> Self {
        let (members, misses, read) = Default::default();
        let fewest = if matches!(*first.read, SharedRead::Same(_)) { 2 } else { READS_PER_PAGE };
        Self { group: first.group, due, interval: first.interval, fewest, members, misses, read }
    }

    pub fn admit(&self, member: &Member) {
        self.members.lock().insert(match &*member.read {
            SharedRead::Same(_) => hash(&member.uid),
            SharedRead::Listed(listed) => hash(listed.id()),
        });
    }

    pub fn pays(&self) -> bool {
        self.members.lock().len() >= self.fewest
    }

    /// Counts a member that had to be read again. Returns whether so many were that sharing saves nothing.
    pub fn count_miss(&self) -> bool {
        self.misses.fetch_add(1, Ordering::Relaxed) >= READS_PER_PAGE.max(self.members.lock().len() / 2)
    }

    /// The answer to the call that every member makes.
    pub async fn same(&self, read: impl Future<Output = Result<Reply, NoAnswer>>) -> Share {
        let fetch = async {
            let by_id = body(read.await).map(|body| ("".into(), to_json(&body).into()));
            Documents { by_id: by_id.into_iter().collect(), is_complete: false }
        };
        self.share("", fetch).await
    }

    pub async fn item(&self, listed: &Listed, transport: &dyn Transport) -> Share {
        self.share(listed.id(), self.list(listed, transport)).await
    }

    async fn share(&self, id: &str, fetch: impl Future<Output = Documents>) -> Share {
        let mut read = self.read.lock().await;
        let (_, documents) = &**match &mut *read {
            Some(kept) if kept.0.elapsed() < LONGEST_KEPT => kept,
            stale => {
                let documents = fetch.await;
                stale.insert((Instant::now(), documents).into())
            }
        };
        match documents.by_id.get(id).and_then(|json| serde_json::from_str(json).ok()) {
            Some(body) => Share::Found(Reply { response: Response { status: 200, body }, retry_after: None }),
            None if documents.is_complete => Share::NotListed,
            None => Share::Unread,
        }
    }

    async fn list(&self, listed: &Listed, transport: &dyn Transport) -> Documents {
        let (mut documents, mut next) = (Documents::default(), Some(listed.first_page.clone()));
        let wanted = self.members.lock().len();
        for _ in 0..wanted / READS_PER_PAGE {
            let Some(call) = &next else { break };
            let Some(page) = body(transport.send(call).await) else { break };
            let members = self.members.lock();
            let own = listed.items(&page).filter(|(id, _)| members.contains(&hash(id)));
            documents.by_id.extend(own.map(|(id, item)| (id.into(), to_json(&item).into())));
            next = listed.page_after(&page).filter(|_| documents.by_id.len() < wanted);
        }
        Documents { is_complete: next.is_none(), ..documents }
    }
}

fn body(answer: Result<Reply, NoAnswer>) -> Option<Value> {
    answer.ok().filter(|reply| reply.response.is_success()).map(|reply| reply.response.body)
}

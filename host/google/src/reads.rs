//! Callers who want the same read at the same time share one, and some take a recent answer.

use std::collections::HashMap;
use std::sync::{Arc, Weak};
use std::time::{Duration, Instant};

use davit_engine::ports::{Call, NoAnswer, RECALLED, Reply};
use parking_lot::Mutex;

/// Longer than a policy's writer waits between two batches.
const LONGEST_RECALLED: Duration = Duration::from_secs(10);

type Answer = Result<Reply, NoAnswer>;
type ByUrl = Arc<Mutex<HashMap<String, Weak<Latest>>>>;

/// It lasts for as long as anyone is reading its URL or may recall it.
struct Latest {
    /// With when its call began.
    answer: tokio::sync::Mutex<Option<(Instant, Answer)>>,
    url: String,
    all: ByUrl,
}

impl Drop for Latest {
    fn drop(&mut self) {
        let mut all = self.all.lock();
        // Another may have taken its place already.
        if all.get(&self.url).is_some_and(|latest| latest.strong_count() == 0) {
            all.remove(&self.url);
        }
    }
}

#[derive(Default)]
pub(crate) struct Reads(ByUrl);

impl Reads {
    /// Unless it may be recalled, a read that had already begun is not shared. So each caller sees its
    /// own earlier writes.
    pub async fn share(&self, call: &Call, may_recall: bool, read: impl Future<Output = Answer>) -> Answer {
        let (asked, shared) = (Instant::now(), self.of(call));
        let mut latest = shared.answer.lock().await;
        match &*latest {
            Some((began, answer)) if *began > asked => return answer.clone(),
            Some((began, Ok(reply)))
                if may_recall && reply.response.is_success() && began.elapsed() < LONGEST_RECALLED =>
            {
                let mut reply = reply.clone();
                reply.response.status = RECALLED;
                return Ok(reply);
            }
            _ => {}
        }
        let answer = latest.insert((Instant::now(), read.await)).1.clone();
        if may_recall {
            keep(shared.clone());
        }
        answer
    }

    /// Comes after each write, with the document that it has left, if that is known.
    pub async fn replace(&self, call: &Call, began: Instant, left: Option<Reply>) {
        let shared = self.of(call);
        *shared.answer.lock().await = left.map(|reply| (began, Ok(reply)));
        keep(shared);
    }

    fn of(&self, call: &Call) -> Arc<Latest> {
        let (mut all, url) = (self.0.lock(), format!("{}{}", call.host, call.path));
        all.get(&url).and_then(Weak::upgrade).unwrap_or_else(|| {
            let latest = Arc::new(Latest { answer: None.into(), url: url.clone(), all: self.0.clone() });
            all.insert(url, Arc::downgrade(&latest));
            latest
        })
    }
}

fn keep(latest: Arc<Latest>) {
    tokio::spawn(async move {
        tokio::time::sleep(LONGEST_RECALLED).await;
        drop(latest);
    });
}

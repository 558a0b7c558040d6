//! Whether work moves. Having none is no stall, and neither is waiting for Google, which a restart
//! would not hurry.

use std::time::Duration;

use davit_kube::Key;
use tokio::time::Instant;

use super::{Queue, Stage};

/// Many times the deadline of a Kubernetes request, and the time that the plugins take to compile.
const LONGEST_STILLNESS: Duration = Duration::from_secs(600);
/// Passes that wait this long for Google hold plugin instances, which others then wait for.
const SLOW_CLOUD: Duration = Duration::from_secs(10);

/// What a pass in progress is doing, and since when.
#[derive(Clone, Copy)]
pub(super) enum Activity {
    Working(Instant),
    AwaitingCloud(Instant),
}

#[derive(Debug, PartialEq, thiserror::Error)]
pub(crate) enum Stall {
    #[error("the pass of {} {}/{} has not moved for {LONGEST_STILLNESS:?}", .0.kind(), .0.namespace(), .0.name())]
    Pass(Key),
    #[error("work has been due for {LONGEST_STILLNESS:?}, and no worker has taken it")]
    Queue,
}

/// Ends the wait when it is dropped, so a call that is given up ends it too.
struct CloudWait<'a>(&'a Queue, &'a Key);

impl Drop for CloudWait<'_> {
    fn drop(&mut self) {
        self.0.note(self.1, Activity::Working(Instant::now()));
    }
}

impl Queue {
    fn note(&self, key: &Key, activity: Activity) {
        if let Some(held) = self.state.lock().activities.get_mut(key) {
            *held = activity;
        }
    }

    /// Runs a part of a pass that waits for Google.
    pub async fn awaiting_cloud<T>(&self, key: &Key, wait: impl Future<Output = T>) -> T {
        self.note(key, Activity::AwaitingCloud(Instant::now()));
        let _wait = CloudWait(self, key);
        wait.await
    }

    pub fn stall(&self, now: Instant) -> Option<Stall> {
        let state = self.state.lock();
        let is_old = |since: Instant| now.saturating_duration_since(since) > LONGEST_STILLNESS;
        let is_cloud_slow = state.activities.values().any(
            |it| matches!(it, Activity::AwaitingCloud(since) if now.saturating_duration_since(*since) > SLOW_CLOUD),
        );
        let still =
            state.activities.iter().find(|(_, it)| matches!(it, Activity::Working(since) if is_old(*since)));
        if let Some((key, _)) = still.filter(|_| !is_cloud_slow) {
            return Some(Stall::Pass(key.clone()));
        }
        // While passes run, the others may be waiting for room.
        let is_served = state.is_served && !state.closed && state.activities.is_empty();
        let is_overdue = || {
            let mut ready = state.tasks.values().filter(|task| matches!(task.stage, Stage::Ready(_)));
            state.timers.first().is_some_and(|(due, _)| is_old(*due))
                || ready.any(|task| task.due.is_some_and(is_old))
        };
        (is_served && is_overdue()).then_some(Stall::Queue)
    }
}

#[cfg(test)]
mod tests {
    use std::pin::pin;

    use futures::FutureExt;

    use super::*;
    use crate::queue::Lane;

    fn key(name: &str) -> Key {
        Key::new(&"Kind".into(), "team", name)
    }

    fn much_later() -> Instant {
        Instant::now() + 2 * LONGEST_STILLNESS
    }

    #[tokio::test]
    async fn a_queue_that_is_starting_or_idle_is_live_and_one_whose_work_is_not_taken_is_not() {
        let (queue, object) = (Queue::new(1), key("one"));
        queue.edited(&object);
        assert_eq!(queue.stall(much_later()), None);
        queue.take().await.unwrap();
        queue.finish(&object, None, Some((Lane::Drift, 10 * LONGEST_STILLNESS)));
        assert_eq!(queue.stall(much_later()), None);
        assert_eq!(queue.stall(much_later() + 10 * LONGEST_STILLNESS), Some(Stall::Queue));
        queue.edited(&object);
        assert_eq!((queue.stall(Instant::now()), queue.stall(much_later())), (None, Some(Stall::Queue)));
    }

    #[tokio::test]
    async fn a_pass_that_does_not_move_is_a_stall_unless_google_is_slow() {
        let (queue, object) = (Queue::new(1), key("one"));
        ["one", "behind"].iter().for_each(|name| queue.edited(&key(name)));
        queue.take().await.unwrap();
        {
            let mut call = pin!(queue.awaiting_cloud(&object, std::future::pending::<()>()));
            assert!(call.as_mut().now_or_never().is_none());
            assert_eq!(queue.stall(much_later()), None);
        }
        assert_eq!(queue.stall(Instant::now()), None);
        assert_eq!(queue.stall(much_later()), Some(Stall::Pass(object)));
    }
}

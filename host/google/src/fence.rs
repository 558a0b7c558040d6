//! Lets writes reach Google only while this process is sure that it leads.
//!
//! ```text
//! a renewal is sent ──── writes start ────┤ 2/3 ── started ones may end ──┤ the lease can pass on
//! ```

use std::time::{Duration, Instant, SystemTime};

use davit_engine::ports::NoAnswer;
use tokio::sync::watch;

/// One renewal of the lease, counted from before it was sent.
#[derive(Clone, Copy, Debug)]
pub struct Term {
    began: Instant,
    /// The monotonic clock stands still while the machine is suspended, and this one does not.
    began_by_calendar: SystemTime,
    length: Duration,
}

impl Term {
    pub fn from_now(length: Duration) -> Self {
        Self { began: Instant::now(), began_by_calendar: SystemTime::now(), length }
    }

    fn age(&self) -> Duration {
        self.began.elapsed().max(self.began_by_calendar.elapsed().unwrap_or_default())
    }

    fn admits_writes(&self) -> bool {
        self.age() < self.length * 2 / 3
    }
}

/// Open until it is first given a term, so that commands without a lease pass.
#[derive(Clone, Default)]
pub struct Fence(watch::Sender<Option<Term>>);

impl Fence {
    pub fn renew(&self, term: Term) {
        self.0.send_replace(Some(term));
    }

    pub fn close(&self) {
        self.renew(Term::from_now(Duration::ZERO));
    }

    pub fn is_open(&self) -> bool {
        self.0.borrow().is_none_or(|term| term.admits_writes())
    }

    /// Sends a write, which must not have been started.
    ///
    /// One that is stopped fails only once the lease is renewed after all, and is then planned
    /// afresh. So a deposed leader reports nothing of it over its successor's work.
    pub(crate) async fn guard<T>(
        &self,
        write: impl Future<Output = Result<T, NoAnswer>>,
    ) -> Result<T, NoAnswer> {
        let maybe_sent = self.is_open();
        if maybe_sent {
            tokio::select! {
                biased;
                () = self.lapse() => {}
                answer = write => return answer,
            }
        }
        let fate = if maybe_sent { "given up" } else { "held back" };
        let message = format!("a cloud write was {fate}, because the leader's Lease was not renewed in time");
        tracing::warn!("{message}");
        let _ = self.0.subscribe().wait_for(|term| term.is_none_or(|term| term.admits_writes())).await;
        Err(NoAnswer { message, maybe_sent, may_pass: true })
    }

    /// Resolves when another replica could take the lease.
    async fn lapse(&self) {
        loop {
            let term = *self.0.borrow();
            match term.map(|term| term.length.saturating_sub(term.age())) {
                None => std::future::pending().await,
                Some(Duration::ZERO) => return,
                Some(left) => tokio::time::sleep(left).await,
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const LEASE: Duration = Duration::from_secs(15);

    async fn forbidden() -> Result<(), NoAnswer> {
        panic!("the write was sent")
    }

    #[test]
    fn closes_a_third_before_the_lease_ends_by_either_clock() {
        let (fence, now, late) = (Fence::default(), Term::from_now(LEASE), Duration::from_secs(10));
        assert!(fence.is_open());
        for (term, is_open) in [
            (now, true),
            (Term { began: now.began - late, ..now }, false),
            (Term { began_by_calendar: now.began_by_calendar - late, ..now }, false),
            (
                Term { began: now.began - late, began_by_calendar: now.began_by_calendar + LEASE, ..now },
                false,
            ),
        ] {
            fence.renew(term);
            assert_eq!(fence.is_open(), is_open, "{term:?}");
        }
    }

    #[tokio::test]
    async fn a_held_write_is_never_sent_even_after_a_renewal() {
        let fence = Fence::default();
        fence.close();
        let (held, ()) = tokio::join!(fence.guard(forbidden()), async { fence.renew(Term::from_now(LEASE)) });
        assert!(!held.unwrap_err().maybe_sent);
        assert!(fence.guard(async { Ok(()) }).await.is_ok());
    }

    #[tokio::test]
    async fn a_write_in_flight_is_given_up_when_the_lease_ends() {
        let fence = Fence::default();
        let (in_flight, dropped) = tokio::sync::oneshot::channel::<()>();
        let write = async {
            let _in_flight = in_flight;
            std::future::pending::<Result<(), NoAnswer>>().await
        };
        fence.renew(Term::from_now(Duration::from_millis(900)));
        let renewal = async {
            dropped.await.unwrap_err();
            fence.renew(Term::from_now(LEASE));
        };
        assert!(tokio::join!(fence.guard(write), renewal).0.unwrap_err().maybe_sent);
    }
}

//! What a call to a guest spends. Time in which it waits for a core counts for nothing, so that a
//! throttled pod or a busy node never makes a plugin fail.

use std::cell::Cell;
use std::future::poll_fn;
use std::pin::pin;
use std::task::Poll;
use std::time::Duration;

use rustix::time::{ClockId, clock_gettime};
use tokio::time::{Instant, sleep};

/// How often a running guest gives way, and has its CPU time counted.
pub(crate) const EPOCH: Duration = Duration::from_millis(20);

thread_local! {
    /// The call that this thread has just polled could have gone on.
    static GAVE_WAY: Cell<bool> = const { Cell::new(false) };
}

#[derive(Debug, PartialEq)]
pub(crate) enum Spent {
    Cpu,
    Patience,
}

pub(crate) async fn give_way() {
    let mut turn = pin!(tokio::task::yield_now());
    poll_fn(|context| {
        let turn = turn.as_mut().poll(context);
        GAVE_WAY.set(turn.is_pending());
        turn
    })
    .await;
}

fn cpu_of_this_thread() -> Duration {
    clock_gettime(ClockId::ThreadCPUTime).try_into().unwrap_or_default()
}

/// Ends a call that has used `cpu`, or has waited in the host for `patience` in all.
pub(crate) async fn metered<T>(
    mut cpu: Duration,
    mut patience: Duration,
    call: impl Future<Output = T>,
) -> Result<T, Spent> {
    let (mut call, mut alarm, mut waiting_since) = (pin!(call), pin!(sleep(patience)), None::<Instant>);
    // Reading the clock is a system call, and nearly every call is over before it first gives way.
    let mut is_counted = false;
    poll_fn(|context| {
        patience =
            patience.saturating_sub(waiting_since.take().map(|since| since.elapsed()).unwrap_or_default());
        let before = is_counted.then(cpu_of_this_thread);
        if let Poll::Ready(answer) = call.as_mut().poll(context) {
            return Poll::Ready(Ok(answer));
        }
        let is_waiting = !GAVE_WAY.take();
        is_counted |= !is_waiting;
        cpu = before.map_or(cpu, |before| cpu.saturating_sub(cpu_of_this_thread() - before));
        if cpu.is_zero() {
            return Poll::Ready(Err(Spent::Cpu));
        }
        if is_waiting {
            alarm.as_mut().reset(*waiting_since.insert(Instant::now()) + patience);
            if patience.is_zero() || alarm.as_mut().poll(context).is_ready() {
                return Poll::Ready(Err(Spent::Patience));
            }
        }
        Poll::Pending
    })
    .await
}

#[cfg(test)]
mod tests {
    use super::*;

    const LIMIT: Duration = Duration::from_millis(50);

    #[tokio::test]
    async fn time_without_a_core_is_not_spent() {
        let throttled = async {
            for _ in 0..4 {
                std::thread::sleep(LIMIT);
                give_way().await;
            }
        };
        // Another task holds the thread whenever the call gives way.
        let neighbour = tokio::spawn(async {
            loop {
                std::thread::sleep(LIMIT);
                tokio::task::yield_now().await;
            }
        });
        assert_eq!(metered(LIMIT, LIMIT, throttled).await, Ok(()));
        neighbour.abort();
    }

    #[tokio::test]
    async fn a_call_that_never_ends_spends_its_cpu() {
        let spinning = async {
            loop {
                give_way().await;
            }
        };
        assert_eq!(metered(LIMIT, LIMIT, spinning).await, Err::<(), _>(Spent::Cpu));
    }

    #[tokio::test]
    async fn short_waits_add_up() {
        let dozing = async {
            loop {
                sleep(LIMIT / 5).await;
                give_way().await;
            }
        };
        assert_eq!(metered(Duration::MAX, LIMIT, dozing).await, Err::<(), _>(Spent::Patience));
    }
}

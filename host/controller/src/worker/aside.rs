//! The controller has one thread, since handing its many small steps between threads would cost CPU and
//! memory. A pass that may compute for long runs beside that thread, so that it holds up nothing there.

use std::future::poll_fn;
use std::sync::LazyLock;

use tokio::runtime::{Builder, Handle, Runtime};
use tokio::task::JoinSet;

/// Each keeps a stack and a share of the heap, and a pod sees all of its node's cores.
const MOST_THREADS: usize = 3;

static THREADS: LazyLock<Runtime> = LazyLock::new(|| {
    let threads = std::thread::available_parallelism().map_or(1, usize::from).min(MOST_THREADS);
    let runtime = Builder::new_multi_thread().worker_threads(threads).thread_name("aside").build();
    runtime.expect("a runtime without drivers needs only threads")
});

/// Its timers, connections and tasks still belong to the caller's runtime, since other passes share them.
pub(super) fn spawn(passes: &mut JoinSet<()>, pass: impl Future<Output = ()> + Send + 'static) {
    let (home, mut pass) = (Handle::current(), Box::pin(pass));
    let at_home = poll_fn(move |context| {
        let _entered = home.enter();
        pass.as_mut().poll(context)
    });
    passes.spawn_on(at_home, THREADS.handle());
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;

    #[tokio::test]
    async fn the_callers_thread_goes_on_while_a_pass_blocks_and_runs_what_the_pass_spawns() {
        let (mut passes, home) = (JoinSet::new(), std::thread::current().id());
        let (sender, receiver) = std::sync::mpsc::channel();
        spawn(&mut passes, async move {
            tokio::time::sleep(Duration::from_millis(1)).await;
            tokio::spawn(async move { sender.send(std::thread::current().id()) });
            assert_eq!(receiver.recv_timeout(Duration::from_secs(60)), Ok(home));
        });
        passes.join_next().await.unwrap().unwrap();
    }
}

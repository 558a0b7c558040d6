//! Keeps memory from following the machine's cores. A pod with no CPU limit sees all of its node's,
//! and Rayon and glibc size themselves by them.

use std::time::Duration;

use tokio::sync::Semaphore;

/// Two, so that a large plugin does not hold up every other.
static COMPILATIONS: Semaphore = Semaphore::const_new(2);
const THREADS_PER_COMPILATION: usize = 2;

/// Caps the allocator's arenas, each of which keeps what was freed in it. Call it before any thread starts.
pub fn limit_arenas() {
    // By default, a freed page is kept for some seconds.
    mimalloc::option_set(mimalloc::sys::mi_option_purge_delay, 100);
    // SAFETY: it only sets numbers in the allocator.
    #[cfg(target_env = "gnu")]
    unsafe {
        libc::mallopt(libc::M_ARENA_MAX, 2);
        // Left alone, these grow to 32 and 64 MiB, and an arena then keeps a freed plugin file or table.
        libc::mallopt(libc::M_MMAP_THRESHOLD, 512 << 10);
        libc::mallopt(libc::M_TRIM_THRESHOLD, 1 << 20);
    }
}

/// Returns what is free in the arenas to the system.
pub(crate) fn give_back() {
    mimalloc::collect(true);
    // SAFETY: it may be called from any thread, and releases only memory that is free.
    #[cfg(target_env = "gnu")]
    unsafe {
        libc::malloc_trim(0);
    }
}

/// For a process that stays. The allocator would keep what a start or a burst has freed.
pub async fn keep_giving_back() {
    loop {
        tokio::time::sleep(Duration::from_secs(15)).await;
        give_back();
    }
}

/// Runs a compilation on threads of its own, away from the async workers, and gives back what it freed.
pub(crate) async fn compile<T: Send + 'static>(
    work: impl FnOnce() -> anyhow::Result<T> + Send + 'static,
) -> anyhow::Result<T> {
    let turn = COMPILATIONS.acquire().await?;
    let compilation = move || {
        let _turn = turn;
        let threads = rayon::ThreadPoolBuilder::new().num_threads(THREADS_PER_COMPILATION);
        let compiled = threads.thread_name(|_| "compiler".into()).build()?.install(work);
        give_back();
        compiled
    };
    tokio::task::spawn_blocking(compilation).await?
}

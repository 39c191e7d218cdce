//! How time, cancellation and progress pass between the library and its caller.

use std::sync::LazyLock;
use std::time::{Duration, Instant};

/// Watches long work. Every method has a default, and may be called often, from any thread.
///
/// ```
/// use std::sync::atomic::{AtomicBool, Ordering};
///
/// struct StopButton(AtomicBool);
///
/// impl counterpick::Monitor for StopButton {
///     fn is_cancelled(&self) -> bool {
///         self.0.load(Ordering::Relaxed)
///     }
/// }
/// ```
pub trait Monitor: Send + Sync {
    /// Whether to stop now. A search then returns its best answer so far, unproved; work that has
    /// none yet returns [`ErrorKind::Stopped`](crate::ErrorKind::Stopped).
    fn is_cancelled(&self) -> bool {
        false
    }

    /// Told that `done` of `total` steps of a stage are finished.
    fn progress(&self, _stage: &str, _done: usize, _total: usize) {}

    /// The time since any fixed moment, which measures the time limit. Replace it on a platform
    /// without [`Instant`], such as WebAssembly in a browser, where time otherwise stands still.
    fn now(&self) -> Duration {
        if cfg!(all(target_family = "wasm", target_os = "unknown")) {
            return Duration::ZERO;
        }
        static START: LazyLock<Instant> = LazyLock::new(Instant::now);
        START.elapsed()
    }
}

/// The monitor of a request that was given none.
pub(crate) struct Unwatched;

impl Monitor for Unwatched {}

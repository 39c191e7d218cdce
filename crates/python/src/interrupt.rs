//! Long work beside the interpreter: without the GIL, and ended by Ctrl-C.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;
use std::{panic, thread};

use counterpick::Monitor;
use pyo3::prelude::*;

const SIGNAL_CHECKS: Duration = Duration::from_millis(50);

#[derive(Default)]
struct Switch(AtomicBool);

impl Monitor for Switch {
    fn is_cancelled(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }
}

/// Runs `work` on a thread of its own, since Python hears of signals only on the calling one.
pub(crate) fn run<T: Send>(
    py: Python,
    work: impl FnOnce(Arc<dyn Monitor>) -> T + Send,
) -> PyResult<T> {
    let switch = Arc::new(Switch::default());
    py.detach(|| {
        thread::scope(|scope| {
            // Nothing is sent: the channel closes when the work ends, however it ends.
            let (running, finished) = mpsc::channel::<()>();
            let monitor = switch.clone();
            let worker = thread::Builder::new().spawn_scoped(scope, move || {
                let _running = running;
                work(monitor)
            })?;
            while finished.recv_timeout(SIGNAL_CHECKS) == Err(RecvTimeoutError::Timeout) {
                if let Err(signal) = Python::attach(|py| py.check_signals()) {
                    switch.0.store(true, Ordering::Relaxed);
                    return Err(signal);
                }
            }
            Ok(worker
                .join()
                .unwrap_or_else(|cause| panic::resume_unwind(cause)))
        })
    })
}

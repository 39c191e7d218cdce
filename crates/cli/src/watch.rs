//! The terminal's side of long work: a progress bar, and Ctrl-C.

use std::io::{self, IsTerminal};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use counterpick::Monitor;
use indicatif::{ProgressBar, ProgressStyle};

/// What a shell reports for a process that Ctrl-C ended.
pub(crate) const INTERRUPTED: u8 = 130;

/// Quick work shows no bar.
const PATIENCE: Duration = Duration::from_millis(400);

static IS_INTERRUPTED: AtomicBool = AtomicBool::new(false);
static IS_WORKING: AtomicBool = AtomicBool::new(false);

pub(crate) fn was_interrupted() -> bool {
    IS_INTERRUPTED.load(Ordering::Relaxed)
}

pub(crate) struct Watch {
    bar: Option<ProgressBar>,
}

impl Watch {
    /// From now on a first Ctrl-C asks for the best answer so far, and a second ends the process.
    pub(crate) fn start() -> Arc<Self> {
        IS_WORKING.store(true, Ordering::Relaxed);
        // Where no handler can be set, Ctrl-C keeps its usual meaning.
        let _ = ctrlc::set_handler(|| {
            if IS_INTERRUPTED.swap(true, Ordering::Relaxed) || !IS_WORKING.load(Ordering::Relaxed) {
                std::process::exit(INTERRUPTED.into());
            }
        });
        let style = ProgressStyle::with_template("{msg} [{bar:30}] {pos}/{len}, {elapsed}");
        let style = style.ok().filter(|_| io::stderr().is_terminal());
        let bar =
            style.map(|style| ProgressBar::no_length().with_style(style.progress_chars("=> ")));
        Arc::new(Self { bar })
    }

    pub(crate) fn finish(&self) {
        IS_WORKING.store(false, Ordering::Relaxed);
        if let Some(bar) = self.visible_bar() {
            bar.finish_and_clear();
        }
    }

    fn visible_bar(&self) -> Option<&ProgressBar> {
        self.bar.as_ref().filter(|bar| bar.elapsed() > PATIENCE)
    }
}

impl Monitor for Watch {
    fn is_cancelled(&self) -> bool {
        was_interrupted()
    }

    fn progress(&self, stage: &str, done: usize, total: usize) {
        if let Some(bar) = self.visible_bar() {
            bar.set_message(stage.to_owned());
            bar.set_length(total as u64);
            bar.set_position(done as u64);
        }
    }
}

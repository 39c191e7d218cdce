//! One request being worked on: its deadline, its threads and what has been said so far.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Duration;

use crate::answer::{Answer, Matchups, Model};
use crate::monitor::Unwatched;
use crate::remarks::Remarks;
use crate::{Error, Generation, Monitor, Options, Request, Rules};

const DEFAULT_TIME_LIMIT: Duration = Duration::from_secs(30);
const LEAST_SEARCH_TIME: Duration = Duration::from_secs(1);

/// The state that a command fills in on its way to an answer.
pub(crate) struct Job<'a> {
    pub(crate) request: &'a Request,
    pub(crate) options: &'a Options,
    pub(crate) pace: Pace<'a>,
    pub(crate) remarks: Remarks,
    /// Set once the inputs are read.
    pub(crate) rules: Rules,
    pub(crate) generation: Option<Generation>,
    pub(crate) model: Option<Model>,
    /// The table to draw behind the answer, where it is small enough to look at.
    pub(crate) backdrop: Option<Matchups>,
}

impl<'a> Job<'a> {
    /// Runs `command` on the request's threads and wraps what it finds as an answer.
    pub(crate) fn run<T: Send>(
        request: &'a Request,
        command: impl FnOnce(&mut Job<'a>) -> Result<T, Error> + Send,
    ) -> Result<Answer<T>, Error> {
        crate::option_checks::check_ranges(&request.options)?;
        let mut job = Job {
            request,
            options: &request.options,
            pace: Pace::starting_now(request),
            remarks: Remarks::default(),
            rules: Rules::Table,
            generation: None,
            model: None,
            backdrop: None,
        };
        let findings = on_threads(request.options.threads, || command(&mut job))??;
        match job.remarks.warnings.first() {
            Some(warning) if request.options.strict => Err(Error::bad_input(&warning.text)
                .with_hint("this is a warning, which --strict makes an error")),
            _ => Ok(Answer::new(job, findings)),
        }
    }
}

/// The caller's monitor together with the request's deadline.
#[derive(Clone, Copy)]
pub(crate) struct Pace<'a> {
    monitor: &'a dyn Monitor,
    limit: Duration,
    deadline: Duration,
}

impl<'a> Pace<'a> {
    fn starting_now(request: &'a Request) -> Self {
        let limit = (request.options.time_limit).map_or(DEFAULT_TIME_LIMIT, |seconds| {
            Duration::try_from_secs_f64(seconds).unwrap_or(Duration::MAX)
        });
        let monitor = request.monitor();
        Self {
            monitor,
            limit,
            deadline: monitor.now().saturating_add(limit),
        }
    }

    /// Leaves the search a moment, where work that ignores the time limit has used it all up.
    pub(crate) fn allow_a_search(&mut self) {
        let moment = self.limit.min(LEAST_SEARCH_TIME);
        self.deadline = self.deadline.max(self.monitor.now() + moment);
    }

    /// For searches, which have a best answer so far: cancelled, or past the time limit.
    pub(crate) fn should_stop(&self) -> bool {
        self.is_cancelled() || self.monitor.now() >= self.deadline
    }

    /// For work that is useless unfinished, and so ignores the time limit.
    pub(crate) fn is_cancelled(&self) -> bool {
        self.monitor.is_cancelled()
    }

    /// For the short work that turns the best answer so far into a report.
    pub(crate) fn unstoppable(self) -> Self {
        Self {
            monitor: &Unwatched,
            ..self
        }
    }

    pub(crate) fn progress(&self, stage: &str, done: usize, total: usize) {
        self.monitor.progress(stage, done, total);
    }

    /// Calls `step` on each item on all threads, with progress; fails only when cancelled.
    pub(crate) fn for_each<T: Send>(
        &self,
        stage: &str,
        items: Vec<T>,
        step: impl Fn(T) + Sync,
    ) -> Result<(), Error> {
        self.map(stage, items, step).map(drop)
    }

    /// Like [`Pace::for_each`], keeping the results in order.
    pub(crate) fn map<T: Send, U: Send>(
        &self,
        stage: &str,
        items: Vec<T>,
        step: impl Fn(T) -> U + Sync,
    ) -> Result<Vec<U>, Error> {
        let (done, total) = (AtomicUsize::new(0), items.len());
        let watched_step = |item| {
            if self.is_cancelled() {
                return Err(Error::stopped());
            }
            let result = step(item);
            self.progress(stage, done.fetch_add(1, Ordering::Relaxed) + 1, total);
            Ok(result)
        };
        #[cfg(feature = "threads")]
        let items = {
            use rayon::prelude::*;
            // Steps differ a hundredfold in cost, so each must be free to move to an idle thread.
            items.into_par_iter().with_max_len(1 + total / 4096)
        };
        #[cfg(feature = "threads")]
        use rayon::iter::ParallelIterator;
        #[cfg(not(feature = "threads"))]
        let items = items.into_iter();
        items.map(watched_step).collect()
    }
}

#[cfg(feature = "threads")]
fn on_threads<T: Send>(count: Option<usize>, work: impl FnOnce() -> T + Send) -> Result<T, Error> {
    let Some(count) = count else {
        return Ok(work());
    };
    match rayon::ThreadPoolBuilder::new().num_threads(count).build() {
        Ok(pool) => Ok(pool.install(work)),
        Err(cause) => Err(Error::bad_input(format!(
            "--threads: cannot start {count} threads: {cause}"
        ))),
    }
}

#[cfg(not(feature = "threads"))]
fn on_threads<T>(_count: Option<usize>, work: impl FnOnce() -> T) -> Result<T, Error> {
    Ok(work())
}

//! One request being worked on: its deadline, its threads and what has been said so far.

mod pace;

use crate::answer::{Answer, Kind, Matchups, Model};
use crate::common::names::joined;
use crate::common::remarks::Remarks;
use crate::request::{OPTIONS, OptionRow};
use crate::{Command, Error, Generation, Options, Request, Rules};
pub(crate) use pace::Pace;

/// The state that a command fills in on its way to an answer.
pub(crate) struct Job<'a> {
    pub(crate) request: &'a Request,
    pub(crate) options: &'a Options,
    /// `None` for work that only serves the page.
    pub(crate) command: Option<Command>,
    pub(crate) pace: Pace<'a>,
    pub(crate) remarks: Remarks,
    /// Set once the inputs are read.
    pub(crate) rules: Rules,
    pub(crate) generation: Option<Generation>,
    pub(crate) model: Option<Model>,
    /// The table to draw behind the answer, where it is small enough to look at.
    pub(crate) backdrop: Option<Matchups>,
    /// Whether duels were given less work for lack of time.
    pub(crate) was_hurried: bool,
}

impl Job<'_> {
    /// As [`Job::run`], and warns of each option that `command` did not look at.
    pub(crate) fn answer<T: Kind + Send>(
        command: Command,
        request: &Request,
        work: impl FnOnce(&mut Job) -> Result<T, Error> + Send,
    ) -> Result<Answer<T>, Error> {
        Self::run(request, |job| {
            job.command = Some(command);
            let findings = work(job)?;
            job.warn_of_unused(command);
            job.note_constraints(command);
            Ok(findings)
        })
    }

    /// Does `work` on the request's threads, and wraps what it finds as an answer.
    pub(crate) fn run<T: Kind + Send>(
        request: &Request,
        work: impl FnOnce(&mut Job) -> Result<T, Error> + Send,
    ) -> Result<Answer<T>, Error> {
        let request = &request.with_encoding();
        let mut job = Job {
            request,
            options: &request.options,
            command: None,
            pace: Pace::starting_now(request),
            remarks: Remarks::default(),
            rules: Rules::Table,
            generation: None,
            model: None,
            backdrop: None,
            was_hurried: false,
        };
        let findings = (OPTIONS.iter())
            .try_for_each(|option| option.check_range(job.options))
            .and_then(|()| on_threads(request.options.threads, || work(&mut job))?)
            .and_then(|findings| job.refuse_warnings().map(|()| findings))
            .map_err(|error| error.reworded(|text| request.reword(text)))?;
        let Remarks { notes, warnings } = &mut job.remarks;
        let texts = warnings.iter_mut().map(|it| &mut it.text).chain(notes);
        texts.for_each(|text| request.reword(text));
        Ok(Answer {
            version: 1,
            kind: findings.kind(),
            rules: job.rules,
            generation: job.generation,
            model: job.model,
            findings,
            notes: job.remarks.notes,
            warnings: job.remarks.warnings,
            backdrop: job.backdrop,
        })
    }

    /// As [`Job::run`], for work whose result is no answer. Its remarks are dropped.
    pub(crate) fn aside<T: Send>(
        request: &Request,
        work: impl FnOnce(&mut Job) -> Result<T, Error> + Send,
    ) -> Result<T, Error> {
        struct Aside<T>(T);
        impl<T> Kind for Aside<T> {
            fn kind(&self) -> &'static str {
                ""
            }
        }
        Ok(Self::run(request, |job| work(job).map(Aside))?.findings.0)
    }

    /// Does `work` as if `request` had been asked, and keeps what it finds out on the way.
    pub(crate) fn with_request<T>(
        &mut self,
        request: &Request,
        work: impl FnOnce(&mut Job) -> T,
    ) -> T {
        let mut job = Job {
            request,
            options: &request.options,
            pace: self.pace,
            remarks: std::mem::take(&mut self.remarks),
            backdrop: None,
            ..*self
        };
        let result = work(&mut job);
        (self.remarks, self.rules) = (job.remarks, job.rules);
        (self.generation, self.model) = (job.generation, job.model);
        result
    }

    fn refuse_warnings(&self) -> Result<(), Error> {
        match self.remarks.warnings.first() {
            Some(warning) if self.options.strict => Err(Error::bad_input(&warning.text)
                .with_hint("this is a warning, which --strict makes an error")),
            _ => Ok(()),
        }
    }

    /// A report that is passed on must say what its author laid down.
    fn note_constraints(&mut self, command: Command) {
        let Options {
            lock, ban, pair, ..
        } = self.options;
        for (name, title, names) in [
            ("lock", "Locked", lock),
            ("ban", "Left out", ban),
            ("pair", "Fixed fights", pair),
        ] {
            let has_effect = |it: &OptionRow| it.has_effect(command, self.rules, self.request);
            if !names.is_empty()
                && command != Command::Matchups
                && OptionRow::find(name).is_some_and(has_effect)
            {
                self.remarks.note(format!("{title}: {}.", joined(names)));
            }
        }
    }

    fn warn_of_unused(&mut self, command: Command) {
        let (request, rules) = (self.request, self.rules);
        let is_mix = self.options.hidden && matches!(command, Command::Pick | Command::Lineup);
        let hidden = if is_mix { " --hidden" } else { "" };
        for option in OPTIONS.iter().filter(|it| it.is_given(request)) {
            let cause = if !option.has_effect(command, rules, request) {
                (option.obstacle(command, rules, request)).map_or_else(
                    || format!("here ({command}{hidden}, under the {rules} rules)"),
                    str::to_owned,
                )
            } else if let Some(needed) = option.unmet_needs(request) {
                let flags = needed.iter().map(|it| format!("--{}", it.flag()));
                format!("without {}", itertools::join(flags, " or "))
            } else {
                continue;
            };
            let text = format!("--{} has no effect {cause}.", option.flag());
            self.remarks.warn("unused_option", text);
        }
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

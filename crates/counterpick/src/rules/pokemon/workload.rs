//! Many duels within a time limit, and what is said of those that were sampled.

use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::time::Duration;

use counterpick_pokemon::duel::Effort;

use crate::common::figures::{counted, percent_range};
use crate::common::limits::with_commas;
use crate::common::names::listed;
use crate::job::Job;
use crate::{Error, answer};

const STAGE: &str = "duels";
/// About the most that a duel takes at full effort, and what a hasty one takes on average.
const LONGEST_DUEL: Duration = Duration::from_millis(300);
const HASTY_DUEL: Duration = Duration::from_millis(2);
/// So many hasty duels are still played once time is up, for an answer is worth another second or two.
const GRACE: usize = 2000;

/// Calls `duel` on each item on all threads. Where `--time-limit` was given, the duels are hurried
/// as far as it takes to finish within `share` of it.
pub(crate) fn play_all<T: Send, U: Send>(
    job: &mut Job,
    share: f64,
    items: Vec<T>,
    duel: impl Fn(T, Effort) -> Result<U, Error> + Sync,
) -> Result<Vec<U>, Error> {
    let (pace, is_limited) = (job.pace, job.options.time_limit.is_some());
    let (total, begun) = (items.len(), AtomicUsize::new(0));
    let (was_hurried, is_hopeless) = (AtomicBool::new(false), AtomicBool::new(false));
    let results = pace.map(STAGE, items, |item| {
        let left = total - begun.fetch_add(1, Ordering::Relaxed);
        let needed = LONGEST_DUEL + HASTY_DUEL * left.div_ceil(pace.threads()) as u32;
        if !is_limited || pace.time_left_of(share) > needed {
            return duel(item, Effort::FULL);
        }
        if is_hopeless.fetch_or(left > GRACE && pace.should_stop(), Ordering::Relaxed) {
            return Err(Error::stopped());
        }
        was_hurried.store(true, Ordering::Relaxed);
        duel(item, Effort::HASTY)
    })?;
    if is_hopeless.into_inner() {
        let hint = format!(
            "{} duels need a longer --time-limit; or name fewer Pokémon with --ours and --theirs",
            with_commas(total)
        );
        return Err(Error::stopped().with_hint(hint));
    }
    job.was_hurried |= was_hurried.into_inner();
    results.into_iter().collect()
}

/// As [`play_all`], for a single duel.
pub(crate) fn play_one<T: Send>(
    job: &mut Job,
    duel: impl Fn(Effort) -> Result<T, Error> + Sync,
) -> Result<T, Error> {
    let played = play_all(job, 1.0, vec![()], |(), effort| duel(effort))?;
    played.into_iter().next().ok_or_else(Error::stopped)
}

/// Takes each duel of the answer, after our fighter's name and the rival's.
pub(crate) fn warn_of_sampled<'a>(
    job: &mut Job,
    duels: impl Iterator<Item = (&'a str, &'a str, &'a answer::Duel)>,
) {
    let told = |(ours, theirs, duel): (&str, &str, &answer::Duel)| {
        Some(format!(
            "{ours} against {theirs} ({})",
            percent_range(duel.interval?)
        ))
    };
    let sampled: Vec<_> = duels.filter_map(told).collect();
    if sampled.is_empty() {
        return;
    }
    let text = format!(
        "{} too long to work out exactly{}, and sampled. With 95% intervals: {}.",
        counted(sampled.len() as i64, "duel was", "duels were"),
        if job.was_hurried {
            " within --time-limit"
        } else {
            ""
        },
        listed(sampled)
    );
    job.remarks.warn("sampled", text);
}

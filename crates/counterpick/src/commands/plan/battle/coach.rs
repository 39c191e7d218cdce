//! `plan --coach`: the battles measured as the coach would play them.

use counterpick_planner::Tally;
use counterpick_planner::coach::Coach;

use super::measure::{Measured, Trial};
use crate::Error;
use crate::answer::{Calibration, Coached, Paper};
use crate::commands::playbook::Stage;
use crate::job::Job;

/// The coach thinks on each turn, so it plays fewer battles than a playbook does.
const DEFAULT_BATTLES: u64 = 2000;
/// Each stated chance takes many battles more, so fewer battles check those.
const CHECKED_ONE_IN: u64 = 5;

/// The whole run's tally and each trainer's, with how the coach's stated chances came true. `paper` is the playbook's.
pub(super) fn measure(
    job: &mut Job,
    trial: &Trial,
    paper: &Tally,
) -> Result<(Measured, Coached), Error> {
    let playbooks = trial.playbooks().ok_or_else(|| {
        Error::bad_input("--coach starts from a playbook, and this is a fixed-line plan")
            .with_hint("run plan again to get one")
    })?;
    let (pace, battles) = (job.pace, job.options.battles.unwrap_or(DEFAULT_BATTLES));
    let problem = trial.problem(job.options.effort.unwrap_or(1.0));
    let coach = Coach::learn(
        &problem,
        &playbooks,
        &Stage::new(pace, "teaching the coach", 0.6),
    );
    let tallies = trial.with_coach(&coach).measure(job, battles)?;
    let checked = battles.div_ceil(CHECKED_ONE_IN) as usize;
    let tenths = coach.calibration(checked, trial.seed, &Stage::new(pace, "", 1.0));
    let calibration = tenths
        .iter()
        .filter(|it| it.count > 0)
        .map(|it| Calibration {
            said: it.said / it.count as f64,
            won: it.won / it.count as f64,
            count: it.count,
        });
    job.remarks.note(
        "To play so many battles, the coach chooses by a look of only a few turns ahead. \
         In advise and on the page it plays each choice out to the end.",
    );
    let coached = Coached {
        said: coach.said,
        calibration: calibration.collect(),
        paper: Paper {
            value: paper.share(paper.successes),
            interval: paper.interval(),
            wipe: paper.share(paper.wipes),
        },
        was_cut: coach.was_cut,
    };
    Ok((tallies, coached))
}

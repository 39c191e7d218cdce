//! `draft --process conquest` and `last-hero`: bans, then a series of games.

use counterpick_solve::draft::{Format, series};

use super::{outlook, steps};
use crate::answer::Draft;
use crate::job::Job;
use crate::rules::contest::Contest;
use crate::{Error, Process};

pub(super) fn solve(
    job: &mut Job,
    contest: &Contest,
    process: Process,
    format: Format,
) -> Result<Draft, Error> {
    if !contest.scoring.knows_chances() {
        return Err(crate::commands::needs_chances(
            job,
            &format!("--process {process}"),
        ));
    }
    let (ours, theirs) = (contest.ours.names.len(), contest.theirs.names.len());
    let bans = job.options.bans.unwrap_or(0);
    if bans >= ours.min(theirs) {
        return Err(Error::bad_input(format!(
            "--bans {bans} leaves a side no deck to play: we have {ours}, and the rival {theirs}"
        )));
    }
    if ours != theirs {
        let text = format!("The sides bring different numbers of decks: {ours} against {theirs}.");
        job.remarks.warn("uneven_sides", text);
    }
    let win = contest.tabulate(job.pace, theirs, |it| (it.win + it.draw / 2.0).min(1.0))?;
    let reveals = steps::read(job.options, contest)?;
    let solved = series(format, &win, bans, &reveals);
    let solved = solved.map_err(|error| steps::explain(error, job.options, contest))?;
    job.remarks.note(match format {
        Format::Conquest => {
            "Both sides choose a deck at once before each game; the first to win with every deck \
             takes the series. A coin settles a draw."
        }
        Format::LastHero => {
            "Both sides choose their first deck at once; then the loser's deck is out, the winner's \
             stays on, and the loser answers it with any deck. A coin settles a draw."
        }
    });
    let figure = |chance: f64| chance.clamp(0.0, 1.0);
    Ok(outlook::named(
        contest,
        process,
        &solved.outlook,
        solved.left,
        figure,
    ))
}

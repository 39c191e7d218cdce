//! The `rating` rules: Elo's expected score, split into wins and draws.

use crate::job::Job;
use crate::read::RosterField;
use crate::rules::rosters::{Allowed, Rosters};
use crate::rules::{Meeting, Scoring};
use crate::{Error, Number};

pub(super) struct Ratings {
    ours: Vec<f64>,
    theirs: Vec<f64>,
    draw_rate: f64,
}

pub(super) fn load(job: &mut Job, ours: &Rosters, theirs: &Rosters) -> Result<Ratings, Error> {
    let mut ratings = |side: &Rosters| {
        let column = side.numbers(RosterField::Rating, Allowed::Any, &mut job.remarks)?;
        Ok::<_, Error>(column.into_iter().map(Number::as_f64).collect())
    };
    let (ours, theirs) = (ratings(ours)?, ratings(theirs)?);
    let draw_rate = job.options.draw_rate.unwrap_or(0.0);
    let draws = match job.options.draw_rate {
        Some(rate) => format!("at most {} of games are drawn", Number::from(rate)),
        None => "no game is drawn (see --draw-rate)".into(),
    };
    job.remarks.note(format!(
        "A score is Elo's expected score. Games are taken as independent, and {draws}."
    ));
    Ok(Ratings {
        ours,
        theirs,
        draw_rate,
    })
}

impl Scoring for Ratings {
    fn meet(&self, ours: usize, theirs: usize) -> Option<Meeting> {
        let odds_against = 10f64.powf((self.theirs[theirs] - self.ours[ours]) / 400.0);
        // No gap in rating makes a result certain, though the division would round it so.
        let expected = (1.0 / (1.0 + odds_against)).clamp(f64::MIN_POSITIVE, 1f64.next_down());
        let draw = (self.draw_rate.min(2.0 * expected)).min(2.0 - 2.0 * expected);
        Some(Meeting {
            score: Number::Float(expected),
            win: expected - draw / 2.0,
            draw,
        })
    }
}

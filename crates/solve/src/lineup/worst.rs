//! The best lowest score: bisects for the highest level at which a line-up exists, then takes the
//! best sum there. Runners-up come from that level and then from each next one that adds any.

use super::layout::{Layout, Seating};
use super::ranking::Ranked;
use super::{additive, objectives};
use crate::assignment::{Effort, Grid};

/// How many scores are sampled for a median.
const SAMPLE: usize = 512;

pub(super) fn rank(layout: &Layout, effort: &Effort) -> Ranked {
    let top = layout.top();
    let mut ranked = Ranked::proved(Vec::new());
    let mut levels = Levels::new(layout, effort);
    while ranked.proved && ranked.seatings.len() < top {
        let wanted = ranked.seatings.len() + 1;
        let (witnesses, level) = levels.highest_with(wanted);
        if wanted == 1 {
            ranked.bound = if witnesses.proved {
                level
            } else {
                levels.bound()
            };
        }
        let exhausted = witnesses.seatings.len() < wanted;
        if witnesses.proved && !exhausted {
            let reaches = |place| layout.problem.score_at(place) >= level;
            ranked.extend(objectives::by_score_among(layout, reaches, effort), top);
        }
        ranked.extend(witnesses, top);
        if exhausted {
            break;
        }
        levels.too_high = level;
    }
    if !ranked.proved {
        objectives::sort_by_value(layout, &mut ranked);
    }
    ranked
}

struct Levels<'a> {
    layout: &'a Layout<'a>,
    effort: &'a Effort<'a>,
    /// Too few line-ups have all their scores at this level or above.
    too_high: f64,
}

impl<'a> Levels<'a> {
    fn new(layout: &'a Layout, effort: &'a Effort) -> Self {
        let best_of = |seat| {
            let places = (0..layout.candidates()).map(|candidate| layout.place(seat, candidate));
            places
                .map(|place| layout.problem.score_at(place))
                .fold(f64::MIN, f64::max)
        };
        Self {
            layout,
            effort,
            too_high: (0..layout.seats)
                .map(best_of)
                .fold(f64::MAX, f64::min)
                .next_up(),
        }
    }

    /// The highest score below [`Self::too_high`].
    fn bound(&self) -> f64 {
        let scores = self.layout.problem.score.cells().iter().copied();
        scores
            .filter(|&score| score < self.too_high)
            .fold(f64::MIN, f64::max)
    }

    /// `wanted` seatings, if so many exist, and the highest level that so many reach.
    fn highest_with(&mut self, wanted: usize) -> (Ranked, f64) {
        let (layout, effort, scores) = (self.layout, self.effort, self.layout.scores());
        let probe = |level: f64| {
            additive::any(
                layout,
                |seat, candidate| scores.of_seat(seat)[candidate] >= level,
                wanted,
                effort,
            )
        };
        let mut witnesses = probe(f64::MIN);
        let mut level = lowest_score(&scores, &witnesses.seatings);
        while witnesses.proved
            && witnesses.seatings.len() == wanted
            && let Some(middle) = median_between(scores.cells(), level, self.too_high)
        {
            let found = probe(middle);
            if found.seatings.len() == wanted {
                level = lowest_score(&scores, &found.seatings);
                witnesses = found;
            } else if found.proved {
                self.too_high = middle;
            }
            witnesses.proved = !effort.is_spent();
        }
        (witnesses, level)
    }
}

fn lowest_score(scores: &Grid, seatings: &[Seating]) -> f64 {
    let pairs = seatings
        .iter()
        .flat_map(|seating| seating.iter().enumerate());
    pairs
        .map(|(seat, &candidate)| scores.of_seat(seat)[candidate])
        .fold(f64::MAX, f64::min)
}

/// Roughly the median of the cells strictly between `low` and `high`, if there are any.
fn median_between(cells: &[f64], low: f64, high: f64) -> Option<f64> {
    let mut stride = cells.len() / SAMPLE + 1;
    loop {
        let spaced = cells.iter().copied().step_by(stride);
        let mut sample: Vec<f64> = spaced.filter(|&cell| low < cell && cell < high).collect();
        if sample.len() >= 16 || stride == 1 {
            let middle = sample.len().checked_sub(1)? / 2;
            return Some(*sample.select_nth_unstable_by(middle, f64::total_cmp).1);
        }
        stride = stride.div_ceil(8);
    }
}

//! Many battles of one playbook: summed up, or kept so that they can be read and replayed.

use super::player::{Matchup, Outcome, Player, Reading, Record, Step, has_slip, weight};
use crate::{
    engine::TEAM_SIZE,
    fight::{Fight, Luck},
    playbook::Playbook,
    value::Appraisal,
    workers::on_each,
};

/// Battles to a task for a thread.
const BATCH: usize = 32;
/// A step takes about a kilobyte, so a batch ends early once it holds this many.
const MOST_STEPS_IN_A_BATCH: usize = 40 * BATCH;

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Summary {
    /// Those with no slip.
    pub battles: usize,
    pub successes: usize,
    /// How many of them each member was in.
    pub fielded: [usize; TEAM_SIZE],
    weight: f64,
    total: f64,
    pub work: u64,
}

impl Summary {
    fn count(&mut self, luck: Luck, outcome: Outcome) {
        if !has_slip(luck) {
            self.battles += 1;
            self.successes += usize::from(outcome.success);
            for (place, count) in self.fielded.iter_mut().enumerate() {
                *count += usize::from(outcome.fielded >> place & 1);
            }
        }
        self.weight += weight(luck);
        self.total += weight(luck) * outcome.score;
    }

    pub(super) fn add(&mut self, other: &Self) {
        self.battles += other.battles;
        self.successes += other.successes;
        (self.fielded.iter_mut().zip(other.fielded)).for_each(|(sum, more)| *sum += more);
        self.weight += other.weight;
        self.total += other.total;
        self.work += other.work;
    }

    /// About the most by which two battles' scores differ.
    fn span(&self, fight: &Fight) -> f64 {
        match self.successes {
            0 => 0.1,
            _ => fight.price_of_a_faint().into(),
        }
    }

    /// What a rule must earn.
    pub(crate) fn price(&self, fight: &Fight) -> f64 {
        self.span(fight) * (0.0006 + 0.008 * self.chance() * (1.0 - self.chance()))
    }

    /// Of its score, roughly.
    pub(crate) fn variance(&self, fight: &Fight) -> f64 {
        let span = self.span(fight);
        span * span * self.chance() * (1.0 - self.chance()) / self.battles.max(1) as f64
    }

    pub(crate) fn chance(&self) -> f64 {
        self.successes as f64 / self.battles.max(1) as f64
    }

    pub(crate) fn score(&self) -> f64 {
        self.total / self.weight.max(1e-9)
    }

    pub(super) fn weight(&self) -> f64 {
        self.weight
    }

    pub(super) fn steps_a_battle(&self) -> f64 {
        (self.work as f64 / self.battles.max(1) as f64).max(1.0)
    }

    /// Of battles that are not kept. None has a slip, which would favour a playbook whose slips happen to be right.
    pub(crate) fn of(matchup: Matchup, playbook: &Playbook, series: u64, count: usize) -> Self {
        let batches = on_each(matchup.workers, (0..count).step_by(BATCH), |first| {
            let mut player = Player::new(matchup, playbook);
            let lucks = lucks(series, first, count).filter(|&it| !has_slip(it));
            let play = |luck| {
                player.begin(luck);
                (luck, player.finish(luck, |_, _, _, choice| choice))
            };
            (Vec::from_iter(lucks.map(play)), player.arena.work)
        });
        let mut summary = Self::default();
        for (outcomes, work) in batches {
            outcomes
                .into_iter()
                .for_each(|(luck, it)| summary.count(luck, it));
            summary.work += work;
        }
        summary
    }
}

fn lucks(series: u64, first: usize, count: usize) -> impl Iterator<Item = Luck> {
    (first..count.min(first + BATCH)).map(move |number| Luck::new(series, number))
}

pub(super) struct Pool {
    /// The battles that went badly, and those that went well. They are sampled apart, as the first are often few.
    pub strata: [Vec<Record>; 2],
    pub summary: Summary,
    /// About the most by which two battles' scores differ.
    pub span: f64,
    /// What a rule must earn.
    pub price: f64,
}

impl Pool {
    pub(super) fn play(
        matchup: Matchup,
        playbook: &Playbook,
        series: u64,
        count: usize,
        reading: Reading,
    ) -> Self {
        let batches = on_each(matchup.workers, (0..count).step_by(BATCH), |first| {
            let (mut player, mut appraisal) =
                (Player::new(matchup, playbook), Appraisal::default());
            let (mut records, mut kept) = (Vec::new(), 0);
            for luck in lucks(series, first, count) {
                if kept > MOST_STEPS_IN_A_BATCH || (first > 0 && matchup.workers.time_used() >= 1.0)
                {
                    break;
                }
                records.push(player.record(luck, &mut appraisal, reading));
                kept += records[records.len() - 1].steps.len();
            }
            (records, player.arena.work)
        });
        let (mut summary, mut records) = (Summary::default(), Vec::new());
        for (batch, work) in batches {
            summary.work += work;
            batch
                .iter()
                .for_each(|it| summary.count(it.luck, it.outcome));
            records.extend(batch);
        }
        let (bad, good) = records.into_iter().partition(|it| match summary.chance() {
            0.1.. => !it.outcome.success,
            _ => it.outcome.score <= summary.score(),
        });
        Self {
            strata: [bad, good],
            span: summary.span(matchup.fight),
            price: summary.price(matchup.fight),
            summary,
        }
    }

    /// With every choice but the value's best worth clearly less, so that a fit copies the value closely. A choice that
    /// only puts off a risk loses little by the value, and a playbook that always makes it gets nowhere.
    pub(super) fn sharpened(mut self) -> Self {
        for step in self
            .strata
            .iter_mut()
            .flatten()
            .flat_map(|it| &mut it.steps)
        {
            let best = std::mem::take(&mut step.best_worth);
            for worth in &mut step.worths {
                let loss = (best - *worth) / self.span as f32;
                *worth = -(0.5 * loss + 0.04 * best * loss / (loss + 0.01)) * self.span as f32;
            }
        }
        self
    }

    pub(super) fn records(&self) -> impl Iterator<Item = &Record> + Clone {
        self.strata.iter().flatten()
    }

    pub(super) fn steps_of(&self, page: usize) -> impl Iterator<Item = &Step> + Clone {
        let steps = self.records().flat_map(|it| &it.steps);
        steps.filter(move |it| usize::from(it.page) == page)
    }
}

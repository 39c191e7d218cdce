//! Which changes to a playbook really gain, found by replaying its battles with the same luck.
//!
//! Each heat doubles the battles and drops the weaker half, so a poor idea costs only a few battles.

use super::{
    brevity::length,
    player::{Matchup, Player, Record, Step, weight},
    pool::Pool,
};
use crate::{
    playbook::{Page, Playbook},
    workers::{Budget, on_each},
};

const FIRST_HEAT: usize = 8;
/// In standard errors. The best of many trials owes something to luck, of which a forecast takes some account.
const PROOF: f64 = 1.3;
const PROOF_WITH_A_FORECAST: f64 = 0.5;
const PROOF_ON_BALANCE: f64 = 0.3;

/// What a value expects of a change. A few hundred battles cannot show a gain of a third of a point, but the value has
/// learned from far more.
#[derive(Clone, Copy)]
pub(super) struct Forecast {
    pub gain: f64,
    /// The decisions that it changes in a battle.
    pub changes: f64,
}

impl Forecast {
    /// Its mean and its error. A change is mostly tried because the value favours it, so a gain is only half believed.
    fn belief(self, span: f64) -> (f64, f64) {
        let mean = self.gain.min(self.gain / 2.0);
        (
            mean,
            0.5 * self.gain.abs() + span * (0.02 * self.changes.min(2.0) + 0.0003),
        )
    }
}

/// A playbook with one page changed.
pub(super) struct Trial {
    pub playbook: Playbook,
    pub page: usize,
    /// What its extra length must earn. Below 0 if it is shorter.
    price: f64,
    forecast: Option<Forecast>,
    /// The standard errors by which it must gain.
    proof: f64,
    strata: [Sums; 2],
    /// The gain less the price, and its standard error.
    gain: f64,
    error: f64,
}

/// Of the changes in score, over the battles looked at. Most do not change.
#[derive(Clone, Copy, Default)]
struct Sums {
    seen: usize,
    replayed: usize,
    total: f64,
    squares: f64,
}

impl Trial {
    pub(super) fn new(base: &Playbook, page: usize, new: Page, price_of_a_rule: f64) -> Self {
        let mut playbook = base.clone();
        let price = price_of_a_rule * (length(&new) - length(&base.pages[page]));
        playbook.pages[page] = new;
        Self {
            playbook,
            page,
            price,
            forecast: None,
            proof: PROOF,
            strata: Default::default(),
            gain: 0.0,
            error: 0.0,
        }
    }

    /// It wins unless it loses more than `favour`, whatever its length.
    pub(super) fn favoured(base: &Playbook, page: usize, new: Page, favour: f64) -> Self {
        Self {
            price: -favour,
            ..Self::new(base, page, new, 0.0)
        }
    }

    pub(super) fn with_forecast(self, forecast: Forecast) -> Self {
        Self {
            forecast: Some(forecast),
            proof: PROOF_WITH_A_FORECAST,
            ..self
        }
    }

    /// It wins if it is only likelier to gain than not. That suits one of few trials, in many battles.
    pub(super) fn on_balance(self) -> Self {
        Self {
            proof: PROOF_ON_BALANCE,
            ..self
        }
    }

    /// The first decision that it would make otherwise.
    pub(super) fn parting<'r>(&self, record: &'r Record) -> Option<&'r Step> {
        let page = &self.playbook.pages[self.page];
        let mut steps = record
            .steps
            .iter()
            .filter(|it| usize::from(it.page) == self.page);
        steps.find(|step| page.decide(&step.snapshot.battle, step.menu).0 != step.choice)
    }

    fn run(&mut self, matchup: Matchup, pool: &Pool, quota: usize) -> u64 {
        let (mut player, mut strata, mut scanned) =
            (Player::new(matchup, &self.playbook), self.strata, 0);
        for (sums, records) in strata.iter_mut().zip(&pool.strata) {
            while let Some(record) = records.get(sums.seen).filter(|_| sums.replayed < quota) {
                (sums.seen, scanned) = (sums.seen + 1, scanned + 1);
                if let Some(step) = self.parting(record) {
                    let change = weight(record.luck)
                        * (player.play_from(step, record.luck).score - record.outcome.score);
                    sums.replayed += 1;
                    sums.total += change;
                    sums.squares += change * change;
                }
            }
        }
        let work = player.arena.work + scanned / 8;
        self.strata = strata;
        self.weigh(pool);
        work
    }

    fn weigh(&mut self, pool: &Pool) {
        let (mut gain, mut variance) = (0.0, 0.0);
        for (sums, records) in (self.strata.iter().zip(&pool.strata)).filter(|it| it.0.replayed > 0)
        {
            let (share, seen) = (
                records.len() as f64 / pool.summary.weight(),
                sums.seen as f64,
            );
            let mean = sums.total / seen;
            // A short run of equal results may hide a rare swing, so half of one is supposed.
            let squares = sums.squares - mean * sums.total + 0.5 * pool.span * pool.span;
            gain += share * mean;
            variance += share * share * squares / (seen * seen);
        }
        if let Some((mean, error)) = self.forecast.map(|it| it.belief(pool.span)) {
            let trust = match self.strata.iter().any(|it| it.replayed > 0) {
                true => variance / (variance + error * error),
                false => 1.0,
            };
            (gain, variance) = (gain + trust * (mean - gain), trust * error * error);
        }
        (self.gain, self.error) = (gain - self.price, variance.sqrt());
    }

    /// The gain, in standard errors.
    fn sureness(&self) -> f64 {
        self.gain / self.error.max(1e-9)
    }

    fn has_won(&self) -> bool {
        self.sureness() > self.proof
    }

    pub(super) fn has_a_forecast(&self) -> bool {
        self.forecast.is_some()
    }

    /// In score, whatever its length.
    pub(super) fn loss(&self) -> f64 {
        -(self.gain + self.price)
    }

    pub(super) fn is_shorter(&self) -> bool {
        self.price < 0.0
    }

    pub(super) fn does_more_than_shorten(&self) -> bool {
        self.gain + self.price > self.error
    }

    fn has_seen_all(&self, pool: &Pool) -> bool {
        (self.strata.iter().zip(&pool.strata)).all(|(sums, records)| sums.seen == records.len())
    }
}

/// The trials that won, the likeliest to gain much first. Halving stops at `least_field`.
pub(super) fn race(
    matchup: Matchup,
    pool: &Pool,
    mut running: Vec<Trial>,
    least_field: usize,
    budget: &mut Budget,
) -> Vec<Trial> {
    let (mut finished, mut quota) = (Vec::new(), FIRST_HEAT);
    running.iter_mut().for_each(|it| it.weigh(pool));
    running.retain(|it| it.forecast.is_none() || it.sureness() > -1.0);
    while !running.is_empty() && matchup.workers.time_used() < 1.0 {
        let work = on_each(matchup.workers, &mut running, |it| {
            it.run(matchup, pool, quota)
        });
        budget.spend(work.iter().sum());
        running.retain(|it| it.sureness() > -1.0);
        let is_settled =
            |it: &mut Trial| it.has_seen_all(pool) || (quota > 40 && it.sureness() > 3.0);
        finished.extend(running.extract_if(.., is_settled));
        running.sort_by(|a, b| b.sureness().total_cmp(&a.sureness()));
        running.truncate(running.len().div_ceil(2).max(least_field));
        running.retain(|it| quota < 120 || it.sureness() > 0.0);
        quota *= 2;
    }
    finished.retain(Trial::has_won);
    finished.sort_by(|a, b| (b.gain - b.error).total_cmp(&(a.gain - a.error)));
    finished
}

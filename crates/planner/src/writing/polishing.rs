//! Bettering a playbook, in rounds of changes that are each kept if they gain when they are played.

use itertools::Itertools;

use super::{
    Matchup, Writer, edits, field,
    race::{Forecast, Trial, race},
};
use crate::{
    playbook::{Page, Playbook},
    policy::Rng,
    value::{Guide, Value, study},
    workers::{Budget, on_each},
};

/// Polishing ends after so many rounds without a gain.
const PATIENCE: u32 = 6;
/// What the playbook's own value studies, in rounds' battles: at first, and before each later round.
const STUDIES: [f64; 2] = [7.0, 4.0];
/// It begins as a finished value, so it takes only small steps.
const STAGE_OF_A_STUDY: f32 = 0.6;

/// A page for this place, and what a value expects of it.
pub(super) type Change = (usize, Page, Forecast);

impl Writer {
    /// A round's battles take about `steps`.
    ///
    /// Most rounds ask what each choice is worth if this playbook goes on from it, which finds the changes that gain at
    /// once. The others ask `value`, which may find the first step of a better idea.
    pub(crate) fn polish(
        &mut self,
        matchup: Matchup,
        value: &Value,
        steps: f64,
        until: f64,
        budget: &mut Budget,
    ) {
        while budget.is_before(until) && self.idle_rounds < PATIENCE {
            let studies = STUDIES[usize::from(self.own_value.is_some())];
            let mut own = self.own_value.take().unwrap_or_else(|| value.clone());
            let asks_its_own = self.rounds % 3 != 2;
            if asks_its_own {
                study(
                    (matchup.fight, matchup.team),
                    &mut own,
                    Guide::Master(&self.playbook),
                    (STAGE_OF_A_STUDY, budget.after(studies * steps)),
                    budget,
                    &mut self.random,
                );
            }
            // Once the large gains are found, only more battles can show the small ones.
            let steps = steps * (1.0 + 0.4 * f64::from(self.idle_rounds));
            let asked = if asks_its_own { &own } else { value };
            let pool = self.play(matchup, Some((asked.reader(), false)), steps, budget);
            let (seed, pages) = (self.random.u64(..), self.playbook.pages.iter().enumerate());
            let ideas = on_each(matchup.workers, pages, |(at, page)| {
                let random = &mut Rng::with_seed(seed ^ at as u64);
                edits::ideas(matchup, &pool, at, page, random)
            });
            budget.spend(ideas.iter().map(|it| it.1).sum());
            let mut trials = self.trials(changes(ideas.into_iter().map(|it| it.0)), pool.price);
            // `value` supposes that the best play follows, so it sees no loss in dropping a rule that the page needs.
            trials.retain(|it| asks_its_own || !(it.has_a_forecast() && it.is_shorter()));
            let has_gained = self.adopt(race(matchup, &pool, trials, 4, budget));
            self.idle_rounds = if has_gained { 0 } else { self.idle_rounds + 1 };
            (self.own_value, self.rounds) = (Some(own), self.rounds + 1);
        }
    }

    /// The value cannot tell leads apart that are within a point or two, so each is played with the finished pages.
    pub(crate) fn settle_the_lead(&mut self, matchup: Matchup, steps: f64, budget: &mut Budget) {
        let led_by = |leads| Playbook {
            leads,
            ..self.playbook.clone()
        };
        let others = matchup.fight.leads(matchup.team).into_iter().map(led_by);
        let all = Vec::from_iter([self.playbook.clone()].into_iter().chain(others));
        if all.len() <= 2 || budget.is_out_of_time() {
            return;
        }
        let mut best_of =
            |all| field::ranked(matchup, all, steps, &mut self.random, budget).swap_remove(0);
        let mut best = best_of(all);
        // Among so many leads each gets few battles, and one that is ten points worse may win by luck.
        if best.0 != self.playbook {
            best = best_of(vec![self.playbook.clone(), best.0]);
        }
        (self.playbook, self.summary) = best;
    }

    /// Of these changes and the spare pages, each once.
    pub(super) fn trials(
        &mut self,
        changes: impl Iterator<Item = Change>,
        price: f64,
    ) -> Vec<Trial> {
        let mut trials: Vec<Trial> = Vec::new();
        let changes = changes.map(|(at, page, forecast)| (at, page, Some(forecast)));
        let spares = self.spares.drain(..).map(|(at, page)| (at, page, None));
        for (at, page, forecast) in changes.chain(spares) {
            let lacks = |it: &Playbook| it.pages[at] != page;
            if lacks(&self.playbook) && trials.iter().all(|it| lacks(&it.playbook)) {
                let trial = Trial::new(&self.playbook, at, page, price);
                trials.push(match forecast {
                    Some(it) => trial.with_forecast(it),
                    None => trial,
                });
            }
        }
        trials
    }

    /// Takes the first winner for each page. Says whether one gained.
    pub(super) fn adopt(&mut self, winners: Vec<Trial>) -> bool {
        let mut has_gained = false;
        for mut trial in winners.into_iter().unique_by(|it| it.page) {
            has_gained |= trial.does_more_than_shorten();
            let new = trial.playbook.pages.swap_remove(trial.page);
            let old = std::mem::replace(&mut self.playbook.pages[trial.page], new);
            // Changes that each gain may lose together, so the next round tries the old page again.
            self.spares.push((trial.page, old.clone()));
            self.retired.push((trial.page, old));
        }
        has_gained
    }
}

/// From the ideas for each page.
pub(super) fn changes(
    ideas: impl IntoIterator<Item = Vec<(Page, Forecast)>>,
) -> impl Iterator<Item = Change> {
    let pages = ideas.into_iter().enumerate();
    pages.flat_map(|(at, all)| all.into_iter().map(move |it| (at, it.0, it.1)))
}

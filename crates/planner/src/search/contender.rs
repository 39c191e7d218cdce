//! A team with a playbook in the making for each fight of the run.

use crate::{
    fight::{Fight, Members, Team},
    loadout::{Selection, sets_up},
    playbook::Playbook,
    policy::Rng,
    value::{Appraisal, Course, Guide, SQUADS, Value, learn, merit},
    workers::{Budget, Workers},
    writing::{Matchup, Summary, Writer},
};

/// In logits.
const FAVOUR: f32 = 0.7;

/// What one course of learning gave.
pub(super) struct Learned<'a> {
    fights: &'a [Fight<'a>],
    values: Vec<Value>,
    /// The best by those values.
    team: Members,
    /// The same, with those favoured who can set up. A sweep needs the fewest rules.
    plain_team: Members,
    workers: &'a dyn Workers,
}

#[derive(Clone)]
pub(super) struct Contender<'a> {
    learned: &'a Learned<'a>,
    pub team: Team,
    writers: Vec<Writer>,
}

impl<'a> Learned<'a> {
    /// From nothing, in this share of the budget.
    pub(super) fn new(
        fights: &'a [Fight<'a>],
        selection: &Selection,
        share: f64,
        budget: &mut Budget<'a>,
        random: &mut Rng,
    ) -> Self {
        let teams: Vec<_> = (0..SQUADS).map(|_| selection.any_team(random)).collect();
        let any = fights[0].team(teams[0].clone());
        let mut values: Vec<_> = fights
            .iter()
            .map(|it| Value::new(it, &any, random))
            .collect();
        let course = Course {
            fights,
            selection: Some(selection),
            until: budget.after_a_share(share),
            first_stage: 0.0,
            guide: Guide::None,
        };
        let teams = learn(&course, &mut values, &teams, budget, random);
        let readers: Vec<_> = values.iter().map(Value::reader).collect();
        let mut appraisals: Vec<_> = values.iter().map(|_| Appraisal::default()).collect();
        let mut merit = |members: &Members| merit(fights, &readers, &mut appraisals, members);
        let team = selection.best_near(&teams, &mut merit);
        let can_set_up = |&&it: &&usize| {
            let mut moves = selection.candidates[it].set.moves.iter();
            moves.any(|&id| sets_up(fights[0].dex, id))
        };
        let mut favouring = |members: &Members| {
            merit(members) + FAVOUR * members.iter().filter(can_set_up).take(2).count() as f32
        };
        Self {
            plain_team: selection.best_near(std::slice::from_ref(&team), &mut favouring),
            team,
            fights,
            values,
            workers: budget.workers,
        }
    }

    fn matchup<'b>(&'b self, fight: usize, team: &'b Team) -> Matchup<'b> {
        Matchup {
            fight: &self.fights[fight],
            team,
            workers: self.workers,
        }
    }

    /// It takes about this share of the budget.
    pub(super) fn copy(
        &'a self,
        fits: usize,
        share: f64,
        budget: &mut Budget,
        random: &mut Rng,
    ) -> Contender<'a> {
        let team = self.fights[0].team(self.team.clone());
        let steps = budget.steps(share) / self.fights.len() as f64;
        let write = |(at, value): (usize, &Value)| {
            let matchup = self.matchup(at, &team);
            Writer::copy(matchup, value.reader(), fits, steps, budget, random.fork())
        };
        Contender {
            writers: self.values.iter().enumerate().map(write).collect(),
            learned: self,
            team,
        }
    }

    /// With plain playbooks, if every fight has one. It takes about this share of the budget.
    pub(super) fn plain(
        &'a self,
        share: f64,
        budget: &mut Budget,
        random: &mut Rng,
    ) -> Option<Contender<'a>> {
        let team = self.fights[0].team(self.plain_team.clone());
        let steps = budget.steps(share) / self.fights.len() as f64;
        if self.fights.iter().any(Fight::has_doubles) {
            return None;
        }
        let write = |(at, value): (usize, &Value)| {
            let matchup = self.matchup(at, &team);
            Writer::plain(matchup, value.reader(), steps, budget, random.fork())
        };
        Some(Contender {
            writers: (self.values.iter().enumerate().map(write)).collect::<Option<_>>()?,
            learned: self,
            team,
        })
    }
}

impl Contender<'_> {
    /// If the team is the same, takes each playbook that is better than its own, and the pages of the others to try.
    pub(super) fn learn_from(&mut self, other: &Self) {
        if self.team.members != other.team.members {
            return;
        }
        let pairs = self.writers.iter_mut().zip(&other.writers);
        for ((own, other), fight) in pairs.zip(self.learned.fights) {
            let price = own.summary.price(fight);
            if self.learned.fights.len() > 1 && other.merit(price) > own.merit(price) {
                let worse = std::mem::replace(own, other.clone());
                own.borrow(&worse.playbook);
            } else {
                own.borrow(&other.playbook);
            }
        }
    }

    /// A rough one, from the last battles played.
    pub(super) fn chance(&self) -> f64 {
        self.writers.iter().map(|it| it.summary.chance()).product()
    }

    /// The chance of the value's own play.
    pub(super) fn ideal(&self) -> f64 {
        self.writers.iter().map(|it| it.ideal).product()
    }

    /// What a rule must earn in each fight.
    pub(super) fn prices(&self) -> Vec<f64> {
        let each = self.writers.iter().zip(self.learned.fights);
        each.map(|(it, fight)| it.summary.price(fight)).collect()
    }

    /// Its score, less its length at these prices.
    pub(super) fn merit(&self, prices: &[f64]) -> f64 {
        let each = self.writers.iter().zip(prices);
        each.map(|(it, &price)| it.merit(price)).sum()
    }

    /// Whether the last battles leave it open which of the two has more merit.
    pub(super) fn is_near(&self, other: &Self) -> bool {
        let each = self.writers.iter().zip(self.learned.fights);
        let variance: f64 = each.map(|(it, fight)| it.summary.variance(fight)).sum();
        let prices = self.prices();
        (self.merit(&prices) - other.merit(&prices)).abs() < 2.0 * (2.0 * variance).sqrt()
    }

    /// One for each encounter.
    pub(super) fn playbooks(&self) -> Vec<Playbook> {
        let each = self.writers.iter().zip(self.learned.fights);
        each.flat_map(|(writer, fight)| writer.playbook.split(fight))
            .collect()
    }

    /// Plays battles that take about this share of the budget. Every draft meets the same ones.
    pub(super) fn measure(&mut self, share: f64, budget: &mut Budget) {
        self.play(share, 64, budget);
    }

    fn play(&mut self, share: f64, least: usize, budget: &mut Budget) {
        let rivals: usize = self
            .learned
            .fights
            .iter()
            .map(|it| it.rivals().count())
            .sum();
        let count = match budget.is_out_of_time() {
            true => 64,
            false => ((budget.steps(share) / (4 * rivals) as f64) as usize).clamp(least, 4000),
        };
        for (at, writer) in self.writers.iter_mut().enumerate() {
            writer.summary = Summary::of(
                self.learned.matchup(at, &self.team),
                &writer.playbook,
                1,
                count,
            );
            budget.spend(writer.summary.work);
        }
    }

    /// The fights that go best come first, and what they leave of their time goes to the others.
    pub(super) fn polish(&mut self, until: f64, budget: &mut Budget) {
        // More work gives both larger rounds and more of them.
        let steps = 8.0 * (budget.steps(1.0) / self.writers.len() as f64).sqrt();
        let mut writers: Vec<_> = self.writers.iter_mut().enumerate().collect();
        writers.sort_by(|a, b| b.1.summary.chance().total_cmp(&a.1.summary.chance()));
        for (left, (at, writer)) in (1..=writers.len()).rev().zip(writers) {
            let end = budget.used() + (until - budget.used()) / left as f64;
            writer.polish(
                self.learned.matchup(at, &self.team),
                &self.learned.values[at],
                steps,
                end,
                budget,
            );
        }
    }

    /// Of a round's battles, in the last work on each playbook.
    fn finishing_steps(&self, budget: &Budget) -> f64 {
        11.0 * (budget.steps(1.0) / self.writers.len() as f64).sqrt()
    }

    pub(super) fn prune(&mut self, budget: &mut Budget) {
        let steps = self.finishing_steps(budget);
        for (at, writer) in self.writers.iter_mut().enumerate() {
            writer.settle_the_lead(self.learned.matchup(at, &self.team), 3.0 * steps, budget);
            writer.prune(
                self.learned.matchup(at, &self.team),
                &self.learned.values[at],
                steps,
                budget,
            );
        }
    }

    pub(super) fn finish(&mut self, budget: &mut Budget) {
        let steps = self.finishing_steps(budget);
        for (at, writer) in self.writers.iter_mut().enumerate() {
            writer.finish(self.learned.matchup(at, &self.team), steps, budget);
        }
    }

    /// Leaves out each member that hardly ever comes in, unless the rival then plays otherwise and we do worse.
    pub(super) fn dismiss_the_idle(&mut self, budget: &mut Budget) {
        /// It is idle if it comes in less than once in so many battles.
        const RARELY: usize = 400;
        self.play(0.012, 2 * RARELY, budget);
        let (mut smaller, candidates) = (self.clone(), self.learned.fights[0].candidates);
        let summaries = |draft: &Self| Vec::from_iter(draft.writers.iter().map(|it| it.summary));
        let before = summaries(self);
        for place in (0..self.team.members.len()).rev() {
            let is_idle = before
                .iter()
                .all(|it| RARELY * (it.fielded[place] + 1) <= it.battles);
            if is_idle && !candidates[self.team.members[place]].locked {
                let mut members = smaller.team.members.clone();
                members.remove(place);
                smaller.team = self.learned.fights[0].team(members);
                (smaller.writers.iter_mut())
                    .for_each(|it| it.playbook = it.playbook.without(place as u8));
            }
        }
        if smaller.team.members != self.team.members {
            smaller.play(0.012, 2 * RARELY, budget);
            let holds = |(old, new): (&Summary, Summary)| {
                new.successes + old.battles / RARELY >= old.successes
            };
            if before.iter().zip(summaries(&smaller)).all(holds) {
                *self = smaller;
            }
        }
    }
}

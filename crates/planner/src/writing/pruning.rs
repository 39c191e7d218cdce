//! The last work on a playbook: out goes what does not earn its place, and what would look like a mistake.

use itertools::Itertools;

use super::{
    Matchup, Writer,
    brevity::shorter,
    edits,
    fit::Fitter,
    guards::guarded,
    player::Reading,
    polishing::changes,
    pool::Pool,
    race::{Trial, race},
    thinning::{ALLOWANCE, affordable, surcharge, thinnings},
};
use crate::{
    playbook::{Page, Playbook},
    value::Value,
    workers::{Budget, on_each},
};

/// So many of a page's last forms are tried again.
const REVIEWED: usize = 4;
/// What a rule must earn in the end beside its usual price, even where success is nearly sure.
const LEAST_WORTH: f64 = 0.0004;
/// What a move that can do nothing must gain, for a rule to go on using it.
const FUTILITY: f64 = 0.01;

#[derive(Clone, Copy, PartialEq)]
enum Stage {
    Shortening,
    /// A round's few battles let some losses through, so more battles try the earlier pages again.
    Review,
    Thinning,
    /// A guard never earns its price, so it comes last. A round gives each page one.
    Guarding,
}

impl Stage {
    const ALL: [Self; 4] = [
        Self::Shortening,
        Self::Review,
        Self::Thinning,
        Self::Guarding,
    ];

    /// Its rounds, and the battles of each as a multiple of the usual.
    fn work(self) -> (usize, f64) {
        match self {
            Self::Shortening => (3, 1.0),
            Self::Review => (1, 3.0),
            Self::Thinning => (4, 3.0),
            Self::Guarding => (2, 1.0),
        }
    }
}

impl Writer {
    /// Drops the rules, conditions and switches that do not earn their place. A round's battles take about `steps`.
    pub(crate) fn prune(
        &mut self,
        matchup: Matchup,
        value: &Value,
        steps: f64,
        budget: &mut Budget,
    ) {
        let own = self.own_value.take();
        let value = own.as_ref().unwrap_or(value).reader();
        // A pool and its size. It serves until the playbook changes.
        let mut last: Option<(Pool, f64)> = None;
        let mut allowance = ALLOWANCE;
        for stage in Stage::ALL {
            let (rounds, size) = stage.work();
            for _ in 0..rounds {
                if !self.has_use_for(matchup, stage) {
                    break;
                }
                let reading = (stage == Stage::Shortening).then_some((value, false));
                last = (last.filter(|it| it.1 >= size)).or_else(|| {
                    Some((
                        self.without_the_idle(matchup, reading, size * steps, budget)?,
                        size,
                    ))
                });
                let Some((pool, _)) = &last else { return };
                let mut winners = self.winners(matchup, stage, pool, budget);
                if stage == Stage::Thinning {
                    winners = affordable(winners, pool, &mut allowance);
                }
                if winners.is_empty() {
                    break;
                }
                self.adopt(winners);
                last = None;
            }
        }
    }

    fn has_use_for(&self, matchup: Matchup, stage: Stage) -> bool {
        match stage {
            Stage::Shortening | Stage::Guarding => true,
            Stage::Review => !self.retired.is_empty(),
            Stage::Thinning => surcharge(matchup.fight, &self.playbook) > 0.0,
        }
    }

    fn winners(
        &mut self,
        matchup: Matchup,
        stage: Stage,
        pool: &Pool,
        budget: &mut Budget,
    ) -> Vec<Trial> {
        let price = pool.price + LEAST_WORTH * pool.span;
        // Where there are many trials, only one in so many runs to the end.
        let (trials, one_in) = match stage {
            Stage::Shortening => (self.shortenings(matchup, pool, price), 4),
            Stage::Review => (self.reinstatements(price), 4),
            Stage::Thinning => (thinnings(matchup, &self.playbook, pool), 1),
            Stage::Guarding => (self.guardings(matchup, pool), 1),
        };
        let field = (trials.len() / one_in).max(3);
        race(matchup, pool, trials, field, budget)
    }

    /// Of the last few pages that each place has had.
    fn reinstatements(&mut self, price: f64) -> Vec<Trial> {
        let newest = self.retired.drain(..).rev().unique();
        let by_place = newest.sorted_by_key(|it| it.0).chunk_by(|it| it.0);
        let each = by_place.into_iter().flat_map(|it| it.1.take(REVIEWED));
        self.spares = each.collect();
        self.trials(std::iter::empty(), price)
    }

    fn shortenings(&mut self, matchup: Matchup, pool: &Pool, price: f64) -> Vec<Trial> {
        let pages = self.playbook.pages.iter().enumerate();
        let shorter = on_each(matchup.workers, pages.clone(), |(at, page)| {
            Fitter::new(matchup, &[pool], at, price).forecasts(page, shorter(matchup.fight, page))
        });
        let stays = pages.filter_map(|(at, page)| {
            let page = edits::staying(pool, at, page)?;
            Some(Trial::favoured(&self.playbook, at, page, price))
        });
        let mut trials = Vec::from_iter(stays);
        trials.extend(self.trials(changes(shorter), price));
        trials
    }

    fn guardings(&self, matchup: Matchup, pool: &Pool) -> Vec<Trial> {
        let of_page = |(at, page)| {
            let trial = move |it| Trial::favoured(&self.playbook, at, it, FUTILITY * pool.span);
            guarded(matchup, pool, at, page).into_iter().map(trial)
        };
        let pages = self.playbook.pages.iter().enumerate();
        pages.flat_map(of_page).collect()
    }

    /// Plays a round's battles, and drops what changes no decision in them. Gives them, unless the time is up: in the
    /// few battles of a pool that was cut short, any rule may seem idle.
    pub(super) fn without_the_idle(
        &mut self,
        matchup: Matchup,
        reading: Reading,
        steps: f64,
        budget: &mut Budget,
    ) -> Option<Pool> {
        let pool = self.play(matchup, reading, steps, budget);
        if budget.is_out_of_time() {
            return None;
        }
        for at in 0..self.playbook.pages.len() {
            let is_idle = |base: &Playbook, page: &Page| {
                let trial = Trial::new(base, at, page.clone(), 0.0);
                pool.records().all(|record| trial.parting(record).is_none())
            };
            while let Some(same) = shorter(matchup.fight, &self.playbook.pages[at])
                .into_iter()
                .find(|it| is_idle(&self.playbook, it))
            {
                self.playbook.pages[at] = same;
            }
        }
        Some(pool)
    }
}

#[cfg(test)]
mod tests {
    use counterpick_games::paste::{Paste, Settings};

    use super::*;
    use crate::{
        Candidate, Encounter, Objective, Workers,
        dex::{Dex, Generation, Move},
        engine::{Opening, Rules},
        fight::Fight,
        playbook::{Act, Fact, Rule, Sign, Who, status_code},
        policy::{Opponent, Rng},
        value::{Guide, study},
    };

    struct OneThread;

    impl Workers for OneThread {
        fn each(&self, count: usize, task: &(dyn Fn(usize) + Sync)) {
            (0..count).for_each(task);
        }

        fn time_used(&self) -> f64 {
            0.0
        }
    }

    /// The page, finished, for the first of the two against the second.
    fn finished(pair: &str, page: Page) -> Page {
        let dex = &Dex::new(Generation::LATEST);
        let paste = Paste::new(pair);
        let read = paste.teams().next().unwrap().read(dex, Settings::default());
        let sets = Vec::from_iter(read.unwrap().members.into_iter().map(|it| it.pokemon));
        let encounters = &[Encounter {
            rivals: &sets[1..],
            opponents: &[Opponent::Random],
            companion: None,
            rules: Rules::SHOWDOWN,
            opening: Opening::default(),
            follows_at_once: false,
        }];
        let fight = &Fight {
            dex,
            candidates: &[Candidate {
                set: &sets[0],
                locked: true,
                spared: false,
                worth: 1.0,
            }],
            encounters,
            run: encounters,
            losses: 0,
            objective: Objective::Success,
            leads: [None; 2],
            midway: &[],
        };
        let (team, workers) = (&fight.team([0].into_iter().collect()), &OneThread);
        let playbook = Playbook {
            leads: [0; 2],
            pages: vec![page],
        };
        let mut writer = Writer::new(playbook, Rng::with_seed(0));
        let (budget, random) = (&mut Budget::new(workers, 2e4), &mut Rng::with_seed(0));
        let mut value = Value::new(fight, team, random);
        study(
            (fight, team),
            &mut value,
            Guide::None,
            (0.0, 1.0),
            budget,
            random,
        );
        let matchup = Matchup {
            fight,
            team,
            workers,
        };
        writer.prune(matchup, &value, 500.0, budget);
        writer.finish(matchup, 500.0, budget);
        writer.playbook.pages.remove(0)
    }

    /// Only the poison can beat Shuckle, and nothing is lost by using Toxic on every turn.
    #[test]
    fn a_status_move_stops_once_its_work_is_done() {
        let always = Fact::Hp(Who::Ours).above(1);
        let page = Page {
            rules: vec![Rule::of(0, [always], Act::Use(Move::TOXIC, Who::Theirs))],
            ..Page::default()
        };
        let page = finished(
            "Rattata\nLevel: 5\n- Toxic\n- Tackle\n\nShuckle\n- Splash\n",
            page,
        );
        let is_healthy = Fact::Status(Who::Theirs).is(status_code(None));
        assert_eq!(page.rules[0].conditions, [is_healthy]);
    }

    /// Any hit fells Magikarp, so no battle shows that Fake Out fails on a second turn.
    #[test]
    fn a_move_for_the_first_turn_keeps_its_rule() {
        let is_new = Fact::Shows(Who::Ours, Sign::JUST_IN).is(1);
        let mut page = Page {
            rules: vec![Rule::of(0, [is_new], Act::Use(Move::FAKE_OUT, Who::Theirs))],
            ..Page::default()
        };
        page.make_usual(0, Move::ZAP_CANNON, Who::Theirs);
        let pair = "Mew\nHP: 1\n- Fake Out\n- Zap Cannon\n\nMagikarp\nLevel: 2\n- Swift\n";
        assert_eq!(finished(pair, page.clone()), page);
    }
}

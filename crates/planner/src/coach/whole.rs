//! The coach as the player of whole battles.
//!
//! Advice for one position plays a thousand battles. To be measured in thousands of battles itself, the coach gets a
//! shorter look on each turn: a few turns ahead, for the few choices that are nearly tied.

use super::{
    LEARNED, USUAL_LEARNING,
    look::{Afterwards, Lookout, Playouts},
};
use crate::{
    engine::{Choice, Engine, Slot},
    fight::{Arena, Fight, Luck, Problem, Seat, Snapshot, Team},
    playbook::Playbook,
    policy::{Policy, Rng, Weights, surely},
    value::{Guide, Value, study},
    workers::{Budget, Workers, on_each},
};

/// The look at each choice: so many playouts, of so many choices. The value's guess counts for `TRUST` of them.
const PLAYOUTS: usize = 24;
const DEPTH: usize = 3;
const TRUST: f64 = 48.0;
/// Only so many choices are looked at, and only those within so much of the best.
const CONTENDERS: usize = 3;
const MARGIN: f32 = 0.03;
/// The whole battles from which the coach states its first chance.
const FIRST_LOOK: usize = 4000;
/// The battles from which it states any later chance: the first number if they all end as the value guessed, the second
/// if they are near that guess, and else the third, as a surprise is often mere luck. The guess counts for `GUESSED`.
const STATING: [usize; 3] = [12, 80, 280];
const NEAR_THE_GUESS: f64 = 0.06;
const GUESSED: f64 = 6.0;
const BATCH: usize = 50;

pub struct Coach<'a> {
    pub(super) team: Team,
    pub(super) parts: Vec<Part<'a>>,
    /// The chance that it states before the first turn.
    pub said: f64,
    pub was_cut: bool,
}

/// One fight of a run.
pub(super) struct Part<'a> {
    pub fight: Fight<'a>,
    value: Value,
    pub playbook: Playbook,
    /// Whether the playbook did better than the value's own play, so that the coach keeps to it.
    keeps_to_the_playbook: bool,
}

impl<'a> Coach<'a> {
    /// The problem's candidates are the team. It learns as it does for advice that follows these playbooks.
    pub fn learn(problem: &Problem<'a>, playbooks: &[Playbook], workers: &dyn Workers) -> Self {
        let ((team, fights), random) = (
            problem.played_by(playbooks),
            &mut Rng::with_seed(problem.seed),
        );
        let mut coach = Self {
            team,
            parts: Vec::new(),
            said: 1.0,
            was_cut: false,
        };
        for (fight, playbook) in fights {
            let size = fight.size(coach.team.members.len(), playbook.pages.len());
            let budget = &mut Budget::new(workers, USUAL_LEARNING * problem.effort * size);
            let mut value = Value::new(&fight, &coach.team, random);
            study(
                (&fight, &coach.team),
                &mut value,
                Guide::Example(&playbook),
                (0.0, LEARNED),
                budget,
                random,
            );
            coach.was_cut |= budget.was_cut;
            let mut part = Part {
                fight,
                value,
                playbook,
                keeps_to_the_playbook: false,
            };
            let [own, followed] = part.first_look(&coach.team, random.u64(..), workers);
            part.keeps_to_the_playbook = followed.successes > own.successes;
            coach.said *= own.chance().max(followed.chance());
            coach.parts.push(part);
        }
        coach
    }

    /// Our side's policy against the trainer at this place in the run.
    pub fn policy(&self, trainer: usize) -> impl Policy + use<'_, 'a> {
        let places = self
            .parts
            .iter()
            .flat_map(|part| (0..part.fight.encounters.len()).map(move |at| (part, at)));
        let (part, encounter) = places
            .take(trainer + 1)
            .last()
            .unwrap_or((&self.parts[0], 0));
        Player::new(part, &self.team, encounter)
    }
}

impl Part<'_> {
    /// Whole battles by the value, and by the playbook.
    fn first_look(&self, team: &Team, series: u64, workers: &dyn Workers) -> [Playouts; 2] {
        let batches = on_each(workers, (0..FIRST_LOOK).step_by(BATCH), |first| {
            let mut lookout = Lookout::new(Arena::new(self.fight, team), self.value.reader());
            let mut sums = [Playouts::default(); 2];
            for number in (first..first + BATCH).filter(|_| first == 0 || workers.time_used() < 1.0)
            {
                let luck = Luck::new(series, number);
                lookout.arena.begin(self.playbook.leads, luck);
                let start = lookout.arena.snapshot();
                for (way, sum) in [Afterwards::Value, Afterwards::Playbook(&self.playbook)]
                    .into_iter()
                    .zip(&mut sums)
                {
                    sum.add(&lookout.play(Some(&start), &[], way, usize::MAX, luck));
                }
            }
            sums
        });
        let mut all = [Playouts::default(); 2];
        batches.iter().for_each(|batch| {
            all.iter_mut()
                .zip(batch)
                .for_each(|(all, more)| all.add(more))
        });
        all
    }
}

pub(super) struct Player<'a> {
    part: &'a Part<'a>,
    encounter: usize,
    lookout: Lookout<'a>,
}

impl<'a> Player<'a> {
    pub(super) fn new(part: &'a Part<'a>, team: &'a Team, encounter: usize) -> Self {
        let lookout = Lookout::new(Arena::new(part.fight, team), part.value.reader());
        Self {
            part,
            encounter,
            lookout,
        }
    }

    pub(super) fn decide(&mut self, now: &Snapshot, series: u64) -> Choice {
        let Lookout {
            arena,
            appraisal,
            value,
            ..
        } = &mut self.lookout;
        arena.resume(now, Luck::default());
        if self.part.keeps_to_the_playbook {
            return self.part.playbook.choice_in(arena);
        }
        appraisal.read(*value, arena);
        appraisal.hurry(arena);
        let (best, mut places) = (appraisal.best, Vec::from_iter(0..appraisal.choices.len()));
        places.retain(|&at| {
            (appraisal.worth(at) - appraisal.worth(best)).abs() <= MARGIN * appraisal.worth(best)
        });
        places.sort_by(|&a, &b| {
            (b == best)
                .cmp(&(a == best))
                .then(appraisal.logits[b].total_cmp(&appraisal.logits[a]))
        });
        places.truncate(CONTENDERS);
        // A choice that only hurry has put behind must earn its place in the look.
        let guess = |&at: &usize| {
            (
                appraisal.choices[at],
                appraisal.worth(at).min(appraisal.worth(best)),
            )
        };
        let guesses = Vec::from_iter(places.iter().map(guess));
        if let [(only, _)] = guesses[..] {
            return only;
        }
        // Where success is all but sure, the look need only find the quicker way.
        let is_safe = appraisal.chance(best) > 0.98;
        let playouts = if is_safe { PLAYOUTS / 4 } else { PLAYOUTS };
        let look = |(choice, worth): (Choice, f32)| {
            let mut sum = Playouts::default();
            for number in 0..playouts {
                let luck = Luck::new(series, number);
                sum.add(
                    &self
                        .lookout
                        .play(Some(now), &[choice], Afterwards::Value, DEPTH, luck),
                );
            }
            (sum.merit(worth, TRUST), choice)
        };
        let best = guesses
            .into_iter()
            .map(look)
            .reduce(|a, b| if b.0 > a.0 { b } else { a });
        best.map_or(Choice::Stay, |it| it.1)
    }

    /// The chance that it states for a choice. As in advice it is that of battles played to the end, but of fewer.
    pub(super) fn chance_after(&mut self, now: &Snapshot, choice: Choice, series: u64) -> f64 {
        let Lookout {
            arena,
            appraisal,
            value,
            ..
        } = &mut self.lookout;
        arena.resume(now, Luck::default());
        appraisal.read(*value, arena);
        let guess = (appraisal.place_of(choice)).map_or(0.5, |it| f64::from(appraisal.chance(it)));
        let afterwards = match self.part.keeps_to_the_playbook {
            true => Afterwards::Playbook(&self.part.playbook),
            false => Afterwards::Value,
        };
        let mut sum = Playouts::default();
        let [few, usual, most] = STATING;
        for number in 0..most {
            let may_stop = number == usual || (number == few && sum.chance().fract() == 0.0);
            if may_stop && (sum.chance() - guess).abs() < NEAR_THE_GUESS {
                break;
            }
            let luck = Luck::new(series, number);
            sum.add(
                &self
                    .lookout
                    .play(Some(now), &[choice], afterwards, usize::MAX, luck),
            );
        }
        (GUESSED * guess + sum.successes) / (GUESSED + sum.count as f64)
    }
}

impl Policy for Player<'_> {
    fn weights(&self, engine: &Engine<'_>, who: Slot, ally: Choice) -> Weights {
        let mut player = Player::new(self.part, self.lookout.arena.team, self.encounter);
        surely(player.choose(engine, who, ally, &mut Rng::with_seed(0)))
    }

    fn choose(&mut self, engine: &Engine<'_>, who: Slot, ally: Choice, random: &mut Rng) -> Choice {
        let Part {
            fight, playbook, ..
        } = self.part;
        let now = Snapshot::of(fight, self.encounter, playbook.leads, engine.battle());
        self.decide(&now.seated(Seat { who, ally }), random.u64(..))
    }
}

//! Looking ahead from one position: each choice is played out many times, and the value's own guess is the prior.

use crate::{
    engine::{Choice, Side},
    fight::{Arena, Leads, Luck, Snapshot},
    playbook::Playbook,
    value::{Appraisal, Reader},
};

/// What a turn's delay costs a choice, so that of two that are nearly tied the quicker is taken.
const DELAY: f64 = 0.0012;

/// How the battles after one choice went.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Playouts {
    pub count: u64,
    /// A battle that was broken off counts for its chance.
    pub successes: f64,
    worth: f64,
    turns: f64,
    /// The share of the rivals' HP that was taken, and besides that each knockout.
    pub headway: f64,
}

impl Playouts {
    pub(super) fn add(&mut self, other: &Self) {
        self.count += other.count;
        self.successes += other.successes;
        self.worth += other.worth;
        self.turns += other.turns;
        self.headway += other.headway;
    }

    pub(super) fn chance(&self) -> f64 {
        self.successes / self.count.max(1) as f64
    }

    /// The standard error of its chance. A short run with no failure may hide one, so half of one is supposed.
    pub(super) fn error(&self) -> f64 {
        let count = self.count.max(1) as f64;
        ((self.chance() * (1.0 - self.chance()) + 0.5 / count) / count).sqrt()
    }

    /// Their mean.
    pub(super) fn worth(&self) -> f64 {
        self.worth / self.count.max(1) as f64
    }

    /// Of a success.
    pub(super) fn turns(&self) -> f64 {
        self.turns / self.worth.max(1e-9)
    }

    /// Their mean worth less their delay, drawn towards the value's `guess` as if that were `trust` more of them.
    pub(super) fn merit(&self, guess: f32, trust: f64) -> f64 {
        let count = self.count as f64;
        (trust * f64::from(guess) + self.worth) / (trust + count)
            - DELAY * self.turns / count.max(1.0)
    }
}

/// Who chooses after the first choices.
#[derive(Clone, Copy)]
pub(super) enum Afterwards<'a> {
    Value,
    Playbook(&'a Playbook),
}

pub(super) struct Lookout<'a> {
    pub arena: Arena<'a>,
    pub value: Reader<'a>,
    pub appraisal: Appraisal,
    /// Whether a battle goes on once success is out of reach. Else the value says what is left to save.
    pub plays_on: bool,
}

impl<'a> Lookout<'a> {
    pub(super) fn new(arena: Arena<'a>, value: Reader<'a>) -> Self {
        Self {
            arena,
            value,
            appraisal: Appraisal::default(),
            plays_on: false,
        }
    }

    /// Without a snapshot it starts where the fight does. After `depth` choices the value judges the rest.
    pub(super) fn play(
        &mut self,
        from: Option<&Snapshot>,
        first: &[Choice],
        afterwards: Afterwards,
        depth: usize,
        luck: Luck,
    ) -> Playouts {
        match from {
            Some(snapshot) => self.arena.resume(snapshot, luck),
            None => self.arena.begin(Leads::default(), luck),
        }
        let began = self.arena.turns();
        first.iter().for_each(|&choice| self.arena.advance(choice));
        self.arena.go_on();
        let mut made = 1;
        let (worth, chance) = loop {
            if let Some(ending) = self.arena.ending() {
                break (ending.worth, f32::from(u8::from(ending.success)));
            }
            let stops = made >= depth || (!self.plays_on && self.arena.is_rescue());
            let choice = match afterwards {
                Afterwards::Playbook(playbook) if !stops => playbook.choice_in(&self.arena),
                _ => {
                    self.appraisal.read(self.value, &mut self.arena);
                    if stops {
                        let best = self.appraisal.best;
                        break (self.appraisal.worth(best), self.appraisal.chance(best));
                    }
                    self.appraisal.hurry(&self.arena);
                    self.appraisal.best_choice()
                }
            };
            self.arena.advance(choice);
            made += 1;
        };
        let rivals = self.arena.battle().parties[Side::Theirs].members();
        let knockouts = rivals.iter().filter(|it| it.hp == 0).count();
        Playouts {
            count: 1,
            successes: chance.into(),
            worth: worth.into(),
            // A quick failure is no saving.
            turns: f64::from(worth * self.arena.fight.price_of_a_faint())
                * f64::from(self.arena.turns() - began),
            headway: f64::from(self.arena.headway()) + knockouts as f64,
        }
    }
}

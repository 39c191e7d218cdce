//! The values of a pairing draft's rounds.
//!
//! Between rounds a position is who is left on each side: eight a side have 784 positions of six
//! and 4,900 of four. For the chance of a target, the points already paired are part of the
//! position too, which makes up to 24 times as many, or 144 times where roles change the scores.

use std::f64::consts::SQRT_2;

use rustc_hash::FxHashMap;

use super::MOST_FIGHTERS;
use super::squad::Squad;
use crate::zero_sum::{Appraiser, two_by_two};
use crate::{Stop, TOLERANCE, Table};

/// A round that starts with no more than this many a side pairs them all.
pub(super) const LAST_ROUND: usize = 4;
const MOST_ATTACKER_PAIRS: usize = (MOST_FIGHTERS - 1) * (MOST_FIGHTERS - 2) / 2;
const CHANCE_SLOTS: usize = 1 << 12;

/// The part that our fighter has in a game.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Role {
    Defending,
    Attacking,
    /// The two attackers refused in the last round meet.
    Refused,
    /// So do the two who were never shown.
    LeftOver,
}

/// Our scores in each role: square tables of one size.
#[derive(Debug, Clone, Copy)]
pub struct Sheet<'a> {
    pub neutral: &'a Table,
    pub defending: &'a Table,
    pub attacking: &'a Table,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Goal {
    /// The expected total.
    Total,
    /// The chance that the total reaches `target`, when each game's score is normal around its
    /// cell with the deviation `spread`, which is at least 0.
    Match { target: f64, spread: f64 },
}

impl Sheet<'_> {
    pub fn score(&self, role: Role, ours: usize, theirs: usize) -> f64 {
        let table = match role {
            Role::Defending => self.defending,
            Role::Attacking => self.attacking,
            Role::Refused | Role::LeftOver => self.neutral,
        };
        table.row(ours)[theirs]
    }
}

/// The start of a round. In this and every pair here, ours comes first.
#[derive(Clone, Copy)]
pub(super) struct Round {
    pub(super) left: [Squad; 2],
    /// The sum of the cells already paired.
    pub(super) points: f64,
}

impl Round {
    fn is_last(self) -> bool {
        self.left[0].len() <= LAST_ROUND
    }

    pub(super) fn without(self, [ours, theirs]: [usize; 2]) -> [Squad; 2] {
        [self.left[0].without(ours), self.left[1].without(theirs)]
    }
}

/// Hands each game that a round settles to `game`, and returns who is left to pair.
#[inline(always)]
pub(super) fn settle(
    round: Round,
    defenders: [usize; 2],
    accepted: [usize; 2],
    refused: [usize; 2],
    mut game: impl FnMut(Role, usize, usize),
) -> [Squad; 2] {
    game(Role::Defending, defenders[0], accepted[1]);
    game(Role::Attacking, accepted[0], defenders[1]);
    let [ours, theirs] = round.without(defenders);
    let (ours, theirs) = (ours.without(accepted[0]), theirs.without(accepted[1]));
    if !round.is_last() {
        return [ours, theirs];
    }
    game(Role::Refused, refused[0], refused[1]);
    let (ours, theirs) = (ours.without(refused[0]), theirs.without(refused[1]));
    if let Some((ours, theirs)) = ours.fighters().zip(theirs.fighters()).next() {
        game(Role::LeftOver, ours, theirs);
    }
    [Squad::whole(0); 2]
}

pub(super) struct Solver<'a> {
    sheet: Sheet<'a>,
    goal: Goal,
    known: FxHashMap<([Squad; 2], u64), f64>,
    /// Recent totals with their chances, since few totals occur and each costs an `erfc`.
    chances: Vec<(f64, f64)>,
    /// Room for the payoffs of the steps being solved, which nest.
    payoffs: Vec<f64>,
    pub(super) appraiser: Appraiser,
    stop: Stop<'a>,
    /// Once set, values mean nothing.
    pub(super) stopped: bool,
}

impl<'a> Solver<'a> {
    pub(super) fn new(sheet: Sheet<'a>, goal: Goal, stop: Stop<'a>) -> Self {
        Self {
            sheet,
            goal,
            known: FxHashMap::default(),
            chances: vec![(f64::NAN, 0.0); CHANCE_SLOTS],
            payoffs: Vec::with_capacity(2 * MOST_ATTACKER_PAIRS.pow(2)),
            appraiser: Appraiser::default(),
            stop,
            stopped: false,
        }
    }

    /// What a finished draft is worth.
    pub(super) fn of_total(&mut self, total: f64) -> f64 {
        let Goal::Match { target, spread } = self.goal else {
            return total;
        };
        let slot = total.to_bits().wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 52;
        let (seen, chance) = &mut self.chances[slot as usize % CHANCE_SLOTS];
        if *seen != total {
            let deviation = spread * (self.sheet.neutral.rows() as f64).sqrt();
            *seen = total;
            *chance = match deviation > 0.0 {
                true => 0.5 * libm::erfc((target - total) / (deviation * SQRT_2)),
                false => f64::from(total >= target - TOLERANCE),
            };
        }
        *chance
    }

    fn before_round(&mut self, round: Round) -> f64 {
        // An expected total does not depend on the points so far, so one solve serves them all.
        let (points, carried) = match self.goal {
            Goal::Total => (0.0, round.points),
            Goal::Match { .. } => (round.points, 0.0),
        };
        let (round, key) = (Round { points, ..round }, (round.left, points.to_bits()));
        if let Some(value) = self.known.get(&key) {
            return carried + value;
        }
        self.stopped |= self.known.len() % 256 == 255 && (self.stop)();
        if self.stopped {
            return 0.0;
        }
        let start = self.payoffs.len();
        for ours in round.left[0].fighters() {
            for theirs in round.left[1].fighters() {
                let value = self.after_defenders(round, [ours, theirs]);
                self.payoffs.push(value);
            }
        }
        let value = self.take_game(start, round.left[1].len());
        self.known.insert(key, value);
        carried + value
    }

    pub(super) fn after_defenders(&mut self, round: Round, defenders: [usize; 2]) -> f64 {
        let [ours, theirs] = round.without(defenders);
        // Before the last round the refused go back, so only who is accepted matters.
        let mut by_accepted = [[0.0; MOST_FIGHTERS]; MOST_FIGHTERS];
        if !round.is_last() {
            for (our, their) in itertools::iproduct!(ours.fighters(), theirs.fighters()) {
                let accepted = [our, their];
                by_accepted[our][their] = self.after_refusals(round, defenders, accepted, accepted);
            }
        }
        let start = self.payoffs.len();
        let (our_pairs, count) = attacker_pairs(ours);
        let (their_pairs, _) = attacker_pairs(theirs);
        for &[a, b] in &our_pairs[..count] {
            for &[x, y] in &their_pairs[..count] {
                let [a, b, x, y] = [a, b, x, y].map(usize::from);
                let value = match round.is_last() {
                    true => self.after_attackers(round, defenders, [[a, b], [x, y]]),
                    false => two_by_two([
                        [by_accepted[a][x], by_accepted[b][x]],
                        [by_accepted[a][y], by_accepted[b][y]],
                    ]),
                };
                self.payoffs.push(value);
            }
        }
        self.take_game(start, count)
    }

    /// We choose which of their attackers to accept, and they which of ours.
    #[inline(always)]
    pub(super) fn after_attackers(
        &mut self,
        round: Round,
        defenders: [usize; 2],
        [[a, b], [x, y]]: [[usize; 2]; 2],
    ) -> f64 {
        two_by_two([
            [
                self.after_refusals(round, defenders, [a, x], [b, y]),
                self.after_refusals(round, defenders, [b, x], [a, y]),
            ],
            [
                self.after_refusals(round, defenders, [a, y], [b, x]),
                self.after_refusals(round, defenders, [b, y], [a, x]),
            ],
        ])
    }

    #[inline(always)]
    pub(super) fn after_refusals(
        &mut self,
        round: Round,
        defenders: [usize; 2],
        accepted: [usize; 2],
        refused: [usize; 2],
    ) -> f64 {
        // Summed apart from the earlier points, so that the order of rounds changes no rounding.
        let mut gained = 0.0;
        let left = settle(round, defenders, accepted, refused, |role, ours, theirs| {
            gained += self.sheet.score(role, ours, theirs);
        });
        let points = round.points + gained;
        match left[0].is_empty() {
            true => self.of_total(points),
            false => self.before_round(Round { left, points }),
        }
    }

    /// Values the game whose payoffs were pushed since `start`, and drops them.
    fn take_game(&mut self, start: usize, columns: usize) -> f64 {
        let value = self.appraiser.value(&self.payoffs[start..], columns);
        self.payoffs.truncate(start);
        value
    }
}

/// Every two of a squad, and how many such pairs there are.
fn attacker_pairs(squad: Squad) -> ([[u8; 2]; MOST_ATTACKER_PAIRS], usize) {
    let (mut pairs, mut count, mut later) = ([[0; 2]; MOST_ATTACKER_PAIRS], 0, squad);
    for first in squad.fighters() {
        later = later.without(first);
        for second in later.fighters() {
            pairs[count] = [first as u8, second as u8];
            count += 1;
        }
    }
    (pairs, count)
}

//! Many battles, counted.

use std::ops::{ControlFlow, Range};

use rustc_hash::FxHashMap;

use super::play::{Fortune, Players};
use crate::engine::{Cause, Engine, Event, Opening, Request, Side, Slot, TEAM_SIZE};

/// What counts as success: winning, with few enough faints.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Goal {
    pub losses: u8,
    /// A bit for each place in our team whose faint does not count.
    pub spared: u8,
}

/// The first faint of a battle, among those that count.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Risk {
    /// Places in the two teams.
    pub ours: u8,
    pub theirs: u8,
    pub cause: Cause,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Tally {
    pub battles: u64,
    pub successes: u64,
    /// The battles with each number of our faints, spared ones included.
    pub faints: [u64; TEAM_SIZE + 1],
    /// The battles in which our whole team fainted.
    pub wipes: u64,
    /// The battles that ran out of turns.
    pub unfinished: u64,
    pub turns: u64,
    pub risks: FxHashMap<Risk, u64>,
}

impl Tally {
    /// Plays the battles with these numbers, each to its end.
    pub fn of(
        engine: &mut Engine<'_>,
        opening: Opening,
        mut players: Players<'_>,
        goal: Goal,
        seed: u64,
        numbers: Range<u64>,
    ) -> Self {
        let mut tally = Self::default();
        for number in numbers {
            let (mut fallen, mut rival) = (0_u8, opening.leads[Side::Theirs]);
            players.play(
                engine,
                opening,
                Fortune::of_battle(seed, number),
                |engine, _| {
                    for &event in engine.events() {
                        match event {
                            Event::Sent {
                                side: Side::Theirs,
                                member,
                            } => rival = member,
                            Event::Fainted {
                                side: Side::Ours,
                                member,
                                cause,
                            } => {
                                if (fallen & !goal.spared == 0) && goal.spared >> member & 1 == 0 {
                                    *tally
                                        .risks
                                        .entry(Risk {
                                            ours: member,
                                            theirs: rival,
                                            cause,
                                        })
                                        .or_default() += 1;
                                }
                                fallen |= 1 << member;
                            }
                            _ => {}
                        }
                    }
                    ControlFlow::Continue(())
                },
            );
            tally.count(engine, goal, fallen);
        }
        tally
    }

    fn count(&mut self, engine: &Engine<'_>, goal: Goal, fallen: u8) {
        let battle = engine.battle();
        let won = battle.request
            == Request::Over {
                winner: Some(Side::Ours),
            };
        let over = matches!(battle.request, Request::Over { .. });
        self.battles += 1;
        self.successes +=
            u64::from(won && (fallen & !goal.spared).count_ones() <= goal.losses.into());
        self.faints[fallen.count_ones() as usize] += 1;
        self.wipes += u64::from(
            over && battle.hp(Slot::Ours) == 0 && battle.reserves(Side::Ours).next().is_none(),
        );
        self.unfinished += u64::from(!over);
        // The turn that ends a battle is never finished.
        self.turns += u64::from(battle.turn) + u64::from(over);
    }

    pub fn add(&mut self, other: &Self) {
        self.battles += other.battles;
        self.successes += other.successes;
        self.wipes += other.wipes;
        self.unfinished += other.unfinished;
        self.turns += other.turns;
        self.faints
            .iter_mut()
            .zip(other.faints)
            .for_each(|(sum, more)| *sum += more);
        other
            .risks
            .iter()
            .for_each(|(&risk, count)| *self.risks.entry(risk).or_default() += count);
    }

    pub fn share(&self, count: u64) -> f64 {
        count as f64 / self.battles.max(1) as f64
    }

    /// Wilson's 95% interval for the chance of success.
    pub fn interval(&self) -> [f64; 2] {
        const Z: f64 = 1.959_963_984_540_054;
        let (count, share) = (self.battles.max(1) as f64, self.share(self.successes));
        let centre = share + Z * Z / (2.0 * count);
        let margin = Z * (share * (1.0 - share) / count + Z * Z / (4.0 * count * count)).sqrt();
        let [low, high] = [centre - margin, centre + margin].map(|end| end / (1.0 + Z * Z / count));
        [low.clamp(0.0, share), high.clamp(share, 1.0)]
    }
}

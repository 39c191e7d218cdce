//! Carries the distribution of states from turn to turn, and counts how it ends.

use super::{
    Chances, Stop, Stopped,
    battle::Battle,
    frontier::Frontier,
    health::{Term, Vectors},
    play::Bounds,
    state::{Action, BySide, Side, State},
};
use crate::dex::Stat;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Ending {
    Win,
    Loss,
    BothFaint,
}

/// The chance of each way that the duel has ended so far.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Tally {
    pub win: f64,
    pub loss: f64,
    pub both_faint: f64,
    /// Mass that was too small to follow.
    pub dropped: f64,
    /// Whether any state at all has ended other than in a win.
    pub can_fail: bool,
    hp_left: BySide<f64>,
}

pub(super) struct Run<'a> {
    pub battle: Battle<'a>,
    pub live: Frontier,
    pub tally: Tally,
    /// If set, ended states are passed through it and kept in `ended`.
    pub keep: Option<fn(&mut State)>,
    /// By [`Ending`].
    pub ended: [Frontier; 3],
    spare: Frontier,
    stop: Stop<'a>,
}

impl<'a> Run<'a> {
    pub(super) fn new(battle: Battle<'a>, stop: Stop<'a>) -> Self {
        Self {
            battle,
            live: Frontier::default(),
            tally: Tally::default(),
            keep: None,
            ended: Default::default(),
            spare: Frontier::default(),
            stop,
        }
    }

    /// Forgets every state, and what has been counted.
    pub(super) fn reset(&mut self) {
        self.live.clear();
        self.ended.iter_mut().for_each(Frontier::clear);
        self.tally = Tally::default();
    }

    /// Takes every live state through a piece of logic.
    pub(super) fn step(&mut self, mut logic: impl FnMut(&mut Battle<'a>)) -> Result<(), Stopped> {
        let before = std::mem::replace(&mut self.live, std::mem::take(&mut self.spare));
        self.live.clear();
        for (count, (state, terms)) in before.iter().enumerate() {
            if count % 64 == 63 && (self.stop)() {
                return Err(Stopped);
            }
            self.battle.tree.plant(terms);
            loop {
                self.battle.state = *state;
                logic(&mut self.battle);
                self.collect_leaf();
                if !self.battle.tree.next_path() {
                    break;
                }
            }
        }
        self.spare = before;
        // Whoever still has a move to make was just attacked, so the other's HP is the steadier.
        let steady = |state: &State| {
            if state.fighters[Side::Ours].action == Action::Done {
                Side::Ours
            } else {
                Side::Theirs
            }
        };
        self.live.merge(&mut self.battle.tree.vectors, steady);
        Ok(())
    }

    fn collect_leaf(&mut self) {
        let battle = &mut self.battle;
        let ending = match Side::BOTH.map(|side| battle.fainted(side)) {
            [false, false] => return self.live.add(&battle.state, battle.tree.leaf()),
            [false, true] => Ending::Win,
            [true, false] => Ending::Loss,
            [true, true] => Ending::BothFaint,
        };
        for term in self.battle.tree.leaf() {
            self.tally.count(
                &self.battle.tree.vectors,
                &self.battle.state,
                &term,
                Some(ending),
            );
        }
        if let Some(keep) = self.keep {
            keep(&mut self.battle.state);
            self.ended[ending as usize].add(&self.battle.state, self.battle.tree.leaf());
        }
    }

    /// Plays a turn in three steps, merging equal states after each. `go_on` may end it early by saying false,
    /// and `tidy` clears from each state what no longer matters.
    pub(super) fn turn(
        &mut self,
        mut choose: impl FnMut(&mut Battle<'a>, Side) -> Action,
        mut go_on: impl FnMut(&Tally) -> bool,
        tidy: impl Fn(&mut State),
    ) -> Result<bool, Stopped> {
        if (self.stop)() {
            return Err(Stopped);
        }
        let act = |battle: &mut Battle<'a>, side| {
            battle.act(side);
            if battle.terms.more_follow
                && battle.fainted(Side::Theirs)
                && !battle.fainted(Side::Ours)
            {
                battle.end_turn();
            }
        };
        self.step(|battle| {
            let actions = BySide(Side::BOTH.map(|side| choose(battle, side)));
            let first = battle.begin_turn(actions);
            act(battle, first);
        })?;
        if !go_on(&self.tally) {
            return Ok(false);
        }
        self.step(|battle| {
            act(
                battle,
                if battle.has_moved(Side::Ours) {
                    Side::Theirs
                } else {
                    Side::Ours
                },
            )
        })?;
        if !go_on(&self.tally) {
            return Ok(false);
        }
        self.step(|battle| {
            battle.end_turn();
            tidy(&mut battle.state);
        })?;
        let vectors = &mut self.battle.tree.vectors;
        for frontier in &mut self.ended {
            frontier.merge(vectors, |_| Side::Theirs);
        }
        vectors.collect(
            self.ended
                .iter_mut()
                .chain([&mut self.live])
                .flat_map(Frontier::terms_mut),
        );
        Ok(go_on(&self.tally))
    }

    /// Stops following the least likely states, so long as no more than `budget` is dropped in all.
    pub(super) fn drop_negligible(&mut self, budget: f64) {
        let vectors = &self.battle.tree.vectors;
        let spare = budget - self.tally.dropped;
        if self.tally.undecided() <= spare {
            self.tally.dropped += self.live.mass(vectors);
            return self.live.clear();
        }
        // A light distribution is cheap to follow, and the budget is better kept for later.
        if self.live.term_count() < 8 {
            return;
        }
        // A quarter is kept for cutting the long tail off whole.
        let allowance = (spare - budget / 4.0) / 7.0;
        let terms = self.live.iter().flat_map(|(_, terms)| terms);
        let masses: Vec<f64> = terms.map(|term| vectors.mass(term)).collect();
        let mut small: Vec<f64> = masses
            .iter()
            .copied()
            .filter(|&mass| mass < allowance)
            .collect();
        small.sort_unstable_by(f64::total_cmp);
        let mut sum = 0.0;
        let too_big = small.into_iter().find(|&mass| {
            sum += mass;
            sum > allowance
        });
        let limit = too_big.unwrap_or(allowance);
        self.tally.dropped += masses.iter().filter(|&&mass| mass < limit).sum::<f64>();
        let mut masses = masses.into_iter();
        self.live
            .retain(|_, _| masses.next().is_some_and(|mass| mass >= limit));
    }

    /// The chances, with whatever is still live counted as a timeout.
    pub(super) fn finish(&mut self) -> (Chances, Bounds) {
        let mut tally = self.tally;
        for (state, terms) in self.live.iter() {
            terms
                .iter()
                .for_each(|term| tally.count(&self.battle.tree.vectors, state, term, None));
        }
        let chances = Chances {
            win: if tally.can_fail {
                tally.win.min(1.0 - f64::EPSILON)
            } else {
                1.0
            },
            both_faint: tally.both_faint.min(1.0),
            timeout: self.live.mass(&self.battle.tree.vectors).clamp(0.0, 1.0) + 0.0,
            hp_left: tally.hp_left[Side::Ours].min(1.0),
            their_hp_left: tally.hp_left[Side::Theirs].min(1.0),
        };
        (
            chances,
            Bounds {
                most: tally.win + tally.dropped,
                ..tally.bounds()
            },
        )
    }
}

impl Tally {
    /// The mass still live, up to rounding.
    fn undecided(&self) -> f64 {
        1.0 - self.win - self.loss - self.both_faint - self.dropped
    }

    pub(super) fn bounds(&self) -> Bounds {
        Bounds {
            least: self.win,
            most: 1.0 - self.loss - self.both_faint,
            can_fail: self.can_fail,
        }
    }

    fn count(&mut self, vectors: &Vectors, state: &State, term: &Term, ending: Option<Ending>) {
        self.can_fail |= ending != Some(Ending::Win);
        let standing = if ending == Some(Ending::Win) {
            Side::Ours
        } else {
            Side::Theirs
        };
        self.hp_left[standing] += vectors.mass_times_hp(term, standing)
            / f64::from(state.fighters[standing].stats[Stat::Hp]);
        match ending {
            Some(Ending::Win) => self.win += vectors.mass(term),
            Some(Ending::Loss) => self.loss += vectors.mass(term),
            Some(Ending::BothFaint) => self.both_faint += vectors.mass(term),
            None => {}
        }
    }
}

//! Carries the distribution of states from turn to turn, and counts how it ends.

use super::{
    countering::{self, Countering},
    frontier::Frontier,
    notes::{Node, Notes},
    result::{Bounds, Chances, Stop, Stopped},
};
use crate::{
    dex::Stat,
    engine::{
        Action, BySide, BySlot, Engine, Party, Slot, State,
        dice::{Product, Vectors},
    },
};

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
    hp_left: BySlot<f64>,
}

pub(super) struct Run<'a> {
    pub engine: Engine<'a>,
    pub live: Frontier,
    pub tally: Tally,
    /// If set, ended states are passed through it and kept in `ended`.
    pub keep: Option<fn(&mut Node)>,
    /// Whether to keep a story.
    pub narrating: bool,
    pub countering: BySlot<Countering>,
    parties: BySide<Party>,
    /// By [`Ending`].
    pub ended: [Frontier; 3],
    spare: Frontier,
    stop: Stop<'a>,
}

impl<'a> Run<'a> {
    pub(super) fn new(engine: Engine<'a>, stop: Stop<'a>) -> Self {
        Self {
            parties: engine.battle.parties,
            engine,
            narrating: false,
            countering: BySlot::default(),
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
    pub(super) fn step(
        &mut self,
        mut logic: impl FnMut(&mut Engine<'a>, &mut Notes),
    ) -> Result<(), Stopped> {
        let before = std::mem::replace(&mut self.live, std::mem::take(&mut self.spare));
        self.live.clear();
        for (count, (node, products)) in before.iter().enumerate() {
            if count % 64 == 63 && (self.stop)() {
                return Err(Stopped);
            }
            self.engine.dice.every_mut().plant(products);
            loop {
                let mut notes = self.take_up(node);
                logic(&mut self.engine, &mut notes);
                self.collect_leaf(notes);
                if !self.engine.dice.next_path() {
                    break;
                }
            }
        }
        self.spare = before;
        // Whoever still has a move to make was just attacked, so the other's HP is the steadier.
        let steady = |node: &Node| {
            if node.state.actives[Slot::Ours].has_moved() {
                Slot::Ours
            } else {
                Slot::Theirs
            }
        };
        self.live.merge(self.engine.vectors_mut(), steady);
        Ok(())
    }

    /// Puts a state into the engine, for one path.
    #[inline]
    pub(super) fn take_up(&mut self, node: &Node) -> Notes {
        let engine = &mut self.engine;
        engine.battle.state = node.state;
        if std::mem::take(&mut engine.parties_changed) {
            engine.battle.parties = self.parties;
        }
        engine.events.clear();
        engine.dice.every_mut().crit_spent = node.notes.crit_spent;
        if engine.generation == 1 {
            countering::set_history(engine, self.countering, &node.notes);
        }
        node.notes
    }

    fn collect_leaf(&mut self, mut notes: Notes) {
        let engine = &mut self.engine;
        notes.crit_spent = engine.dice.every().crit_spent;
        if self.narrating {
            engine
                .events
                .iter()
                .for_each(|&event| notes.story.hear(event));
        }
        let ending = match Slot::BOTH.map(|who| engine.fainted(who)) {
            [false, false] => {
                return self.live.add(
                    &Node {
                        notes,
                        state: engine.battle.state,
                    },
                    engine.dice.every().leaf(),
                );
            }
            [false, true] => Ending::Win,
            [true, false] => Ending::Loss,
            [true, true] => Ending::BothFaint,
        };
        for product in engine.dice.every().leaf() {
            self.tally.count(
                engine.vectors(),
                &engine.battle.state,
                &product,
                Some(ending),
            );
        }
        if let Some(keep) = self.keep {
            let mut node = Node {
                notes,
                state: engine.battle.state,
            };
            keep(&mut node);
            self.ended[ending as usize].add(&node, engine.dice.every().leaf());
        }
    }

    /// Plays a turn in three steps, merging equal states after each. `choose` gives both their actions, `go_on` may
    /// end the turn early by saying false, and `tidy` clears from each state what no longer matters.
    pub(super) fn turn(
        &mut self,
        mut choose: impl FnMut(&mut Engine<'a>, &mut Notes, Slot) -> Action,
        mut go_on: impl FnMut(&Tally) -> bool,
        tidy: impl Fn(&mut State),
    ) -> Result<bool, Stopped> {
        if (self.stop)() {
            return Err(Stopped);
        }
        let act = |engine: &mut Engine<'a>, who| {
            engine.act(who);
            if engine.fainted(Slot::Theirs) && !engine.is_decided() {
                engine.end_turn();
            }
        };
        let countering = self.countering;
        self.step(|engine, notes| {
            let first = begin_turn(engine, notes, &mut choose);
            if engine.generation == 1 {
                countering::set_history(engine, countering, notes);
            }
            act(engine, first);
        })?;
        if !go_on(&self.tally) {
            return Ok(false);
        }
        self.step(|engine, _| {
            act(
                engine,
                if engine.has_moved(Slot::Ours) {
                    Slot::Theirs
                } else {
                    Slot::Ours
                },
            )
        })?;
        if !go_on(&self.tally) {
            return Ok(false);
        }
        self.step(|engine, _| {
            engine.end_turn();
            tidy(&mut engine.battle.state);
        })?;
        let vectors = self.engine.vectors_mut();
        for frontier in &mut self.ended {
            frontier.merge(vectors, |_| Slot::Theirs);
        }
        vectors.collect(
            self.ended
                .iter_mut()
                .chain([&mut self.live])
                .flat_map(Frontier::products_mut),
        );
        Ok(go_on(&self.tally))
    }

    /// Stops following the least likely states, so long as no more than `budget` is dropped in all.
    pub(super) fn drop_negligible(&mut self, budget: f64) {
        let vectors = self.engine.vectors();
        let spare = budget - self.tally.dropped;
        if self.tally.undecided() <= spare {
            self.tally.dropped += self.live.mass(vectors);
            return self.live.clear();
        }
        // A light distribution is cheap to follow, and the budget is better kept for later.
        if self.live.product_count() < 8 {
            return;
        }
        // A quarter is kept for cutting the long tail off whole.
        let allowance = (spare - budget / 4.0) / 7.0;
        let products = self.live.iter().flat_map(|(_, products)| products);
        let masses: Vec<f64> = products.map(|product| vectors.mass(product)).collect();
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
        for (Node { state, .. }, products) in self.live.iter() {
            products
                .iter()
                .for_each(|product| tally.count(self.engine.vectors(), state, product, None));
        }
        let chances = Chances {
            win: if tally.can_fail {
                tally.win.min(1.0 - f64::EPSILON)
            } else {
                1.0
            },
            both_faint: tally.both_faint.min(1.0),
            timeout: self.live.mass(self.engine.vectors()).clamp(0.0, 1.0) + 0.0,
            hp_left: tally.hp_left[Slot::Ours].min(1.0),
            their_hp_left: tally.hp_left[Slot::Theirs].min(1.0),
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

/// Gives both their actions, and says who moves first. Whoever can Mega Evolve does so with a move.
pub(super) fn begin_turn<'a>(
    engine: &mut Engine<'a>,
    notes: &mut Notes,
    mut choose: impl FnMut(&mut Engine<'a>, &mut Notes, Slot) -> Action,
) -> Slot {
    let actions = BySlot::each(|who| choose(engine, notes, who));
    for who in Slot::BOTH {
        engine.set_action(who, actions[who]);
        if engine.generation >= 6 && actions[who] != Action::Done {
            engine.prepare_gimmick(who, engine.gimmick(who));
        }
    }
    engine.begin_moves()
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

    fn count(
        &mut self,
        vectors: &Vectors,
        state: &State,
        product: &Product,
        ending: Option<Ending>,
    ) {
        self.can_fail |= ending != Some(Ending::Win);
        let standing = if ending == Some(Ending::Win) {
            Slot::Ours
        } else {
            Slot::Theirs
        };
        self.hp_left[standing] += vectors.mass_times_hp(product, standing)
            / f64::from(state.actives[standing].stats[Stat::Hp]);
        match ending {
            Some(Ending::Win) => self.win += vectors.mass(product),
            Some(Ending::Loss) => self.loss += vectors.mass(product),
            Some(Ending::BothFaint) => self.both_faint += vectors.mass(product),
            None => {}
        }
    }
}

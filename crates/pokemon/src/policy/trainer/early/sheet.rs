//! The four moves' scores: a part that is certain, and independent swings that chance decides.

use rustc_hash::FxHashMap;

use super::{
    context::Context,
    rows::{Row, Rule, rule_for},
};
use crate::policy::trainer::{Decision, Reason};

const UNUSABLE: i16 = 80;
/// For a slot with no move: above anything that a move can score.
const EMPTY: i16 = 1000;

/// One way that a swing can go.
#[derive(Clone, Copy)]
struct Way {
    chance: f64,
    changes: [i16; 4],
    is_last_of_swing: bool,
}

pub(super) struct Sheet {
    certain: [i16; 4],
    ways: Vec<Way>,
    /// Where in `ways` the open swing starts.
    open: usize,
    reasons: Option<Vec<Reason>>,
}

impl Sheet {
    pub(super) fn new(context: &Context, start: i16, explains: bool) -> Self {
        let mut sheet = Self {
            certain: [EMPTY; 4],
            ways: Vec::new(),
            open: 0,
            reasons: explains.then(Vec::new),
        };
        for (slot, _) in context.each_move() {
            let is_usable = context.can_use(slot);
            sheet.certain[slot] = if is_usable { start } else { UNUSABLE };
            if !is_usable {
                sheet.note(
                    slot,
                    (start - UNUSABLE) as i8,
                    1.0,
                    "is disabled or out of PP",
                );
            }
        }
        sheet
    }

    /// Runs a layer over every move.
    pub(super) fn apply(&mut self, context: &Context, layer: &[Rule]) {
        for (slot, context) in context.each_move() {
            if let Some(rule) = rule_for(layer, context.id) {
                self.apply_rule(&context, slot, rule);
            }
        }
    }

    pub(super) fn apply_rule(&mut self, context: &Context, slot: usize, rule: &Rule) {
        if let Some(first) = rule.rows.iter().position(|row| (row.when)(context)) {
            self.walk(context, slot, &rule.rows[first..], 0, 1.0);
            self.close_swing();
        }
    }

    fn walk(&mut self, context: &Context, slot: usize, rows: &[Row], change: i16, chance: f64) {
        let Some(at) = rows.iter().position(|row| (row.when)(context)) else {
            let mut changes = [0; 4];
            changes[slot] = change;
            return self.way(chance, changes);
        };
        let row = &rows[at];
        let after = |goes_on: bool| if goes_on { &rows[at + 1..] } else { &[] };
        let drawn = chance * f64::from(row.chance) / 256.0;
        self.note(slot, -row.change, drawn, row.why);
        let changed = change + i16::from(row.change);
        self.walk(context, slot, after(row.goes_on_if_drawn), changed, drawn);
        if drawn < chance {
            self.walk(
                context,
                slot,
                after(row.goes_on_if_not),
                change,
                chance - drawn,
            );
        }
    }

    /// Adds a way to the open swing, in which the marked slots all change alike.
    pub(super) fn shift(&mut self, chance: f64, slots: [bool; 4], change: i8, why: &'static str) {
        for slot in (0..4).filter(|&slot| slots[slot]) {
            self.note(slot, -change, chance, why);
        }
        self.way(
            chance,
            slots.map(|is_in| i16::from(is_in) * i16::from(change)),
        );
    }

    fn way(&mut self, chance: f64, changes: [i16; 4]) {
        let mut open = self.ways[self.open..].iter_mut();
        match open.find(|way| way.changes == changes) {
            Some(way) => way.chance += chance,
            None if chance > 0.0 => self.ways.push(Way {
                chance,
                changes,
                is_last_of_swing: false,
            }),
            None => {}
        }
    }

    /// What chance the open swing's ways leave over changes nothing.
    pub(super) fn close_swing(&mut self) {
        if self.open == self.ways.len() {
            return;
        }
        let taken: f64 = self.ways[self.open..].iter().map(|way| way.chance).sum();
        if taken < 1.0 - 1e-12 {
            self.way(1.0 - taken, [0; 4]);
        }
        if let [only] = self.ways[self.open..] {
            self.certain = sum(self.certain, only.changes);
            self.ways.pop();
        } else if let Some(last) = self.ways.last_mut() {
            last.is_last_of_swing = true;
        }
        self.open = self.ways.len();
    }

    fn note(&mut self, slot: usize, favour: i8, chance: f64, why: &'static str) {
        if let Some(reasons) = &mut self.reasons
            && chance > 0.0
        {
            let reason = Reason {
                decision: Decision::Move(slot as u8),
                why,
                chance,
                favour,
            };
            reason.add_to(reasons);
        }
    }

    pub(super) fn into_reasons(self) -> Vec<Reason> {
        self.reasons.unwrap_or_default()
    }

    fn swings(&self) -> impl Iterator<Item = &[Way]> {
        self.ways.split_inclusive(|way| way.is_last_of_swing)
    }

    pub(super) fn outcomes(&self) -> Vec<([i16; 4], f64)> {
        let mut outcomes = vec![(self.certain, 1.0)];
        for swing in self.swings() {
            let mut merged = FxHashMap::default();
            for (scores, chance) in outcomes {
                for way in swing {
                    *merged.entry(sum(scores, way.changes)).or_default() += chance * way.chance;
                }
            }
            outcomes = merged.into_iter().collect();
        }
        outcomes
    }

    /// The chance that each slot is picked.
    pub(super) fn chances(&self, tie_weights: [u8; 4]) -> [f64; 4] {
        let mut chances = [0.0; 4];
        for (scores, chance) in self.outcomes() {
            for (total, share) in chances.iter_mut().zip(shares(scores, tie_weights)) {
                *total += chance * share;
            }
        }
        chances
    }

    /// `share` draws evenly from 0 to 1.
    pub(super) fn draw(&self, tie_weights: [u8; 4], share: &mut impl FnMut() -> f64) -> u8 {
        let scores = self.swings().fold(self.certain, |scores, swing| {
            let way = landing(swing.iter().map(|way| way.chance), share());
            sum(scores, swing[way].changes)
        });
        landing(shares(scores, tie_weights).into_iter(), share()) as u8
    }
}

fn sum(scores: [i16; 4], changes: [i16; 4]) -> [i16; 4] {
    std::array::from_fn(|slot| scores[slot] + changes[slot])
}

/// The chance of each slot, once the scores are known.
fn shares(scores: [i16; 4], tie_weights: [u8; 4]) -> [f64; 4] {
    let lowest = scores.into_iter().min();
    let weights: [f64; 4] = std::array::from_fn(|slot| match Some(scores[slot]) == lowest {
        true => f64::from(tie_weights[slot]),
        false => 0.0,
    });
    let total: f64 = weights.iter().sum();
    weights.map(|weight| weight / total)
}

/// The place of the chance in which `share` falls. Rounding never leads to one of 0.
fn landing(chances: impl Iterator<Item = f64>, mut share: f64) -> usize {
    let mut landed = 0;
    for (place, chance) in chances.enumerate().filter(|&(_, chance)| chance > 0.0) {
        landed = place;
        share -= chance;
        if share < 0.0 {
            break;
        }
    }
    landed
}

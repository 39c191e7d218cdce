//! The joint distribution of the two fighters' HP, kept apart from the rest of the state.
//!
//! While neither side's HP affects the other's, the joint distribution is a product of two vectors, and a hit
//! costs one short convolution. So it is stored as a sum of such products. Recoil, drain and low-HP effects
//! add terms; when there are more terms than HP values, they become the rows of a plain grid.

mod grid;
mod merge;
mod rolls;
mod vectors;

pub(super) use rolls::{RollTable, Rolls};
pub(super) use vectors::{Span, Vectors};

use super::state::{BySide, Side};

/// `weight` times the product of two HP vectors.
#[derive(Clone, Copy, Debug)]
pub(super) struct Term {
    pub weight: f64,
    pub hp: BySide<Span>,
}

impl Term {
    pub(super) fn certain(hp: BySide<u16>) -> Self {
        Self {
            weight: 1.0,
            hp: hp.map(Span::point),
        }
    }

    fn with(mut self, side: Side, span: Span, factor: f64) -> Self {
        self.hp[side] = span;
        self.weight *= factor;
        self
    }
}

impl Vectors {
    pub(super) fn mass(&self, term: &Term) -> f64 {
        term.weight * self.total(term.hp[Side::Ours]) * self.total(term.hp[Side::Theirs])
    }

    /// The term's mass, weighted by one side's HP.
    pub(super) fn mass_times_hp(&self, term: &Term, side: Side) -> f64 {
        let moment: f64 = self
            .entries(term.hp[side])
            .map(|(hp, mass)| f64::from(hp) * mass)
            .sum();
        term.weight * moment * self.total(term.hp[side.foe()])
    }

    /// The part of a term in which a side's HP is within `low..=high`.
    pub(super) fn restrict(&self, term: Term, side: Side, low: u16, high: u16) -> Option<Term> {
        let (span, factor) = self.slice(term.hp[side], i32::from(low), i32::from(high))?;
        Some(term.with(side, span, factor))
    }

    /// Adds `change` to a side's HP, which stays within `0..=max`.
    pub(super) fn shift(&self, term: Term, side: Side, change: i32, max: u16, out: &mut Vec<Term>) {
        let span = term.hp[side];
        let (floor, ceiling) = (-change, i32::from(max) - change);
        if let Some((inside, factor)) = self.slice(span, floor + 1, ceiling - 1) {
            out.push(term.with(side, inside.moved(change), factor));
        }
        for (hp, low, high) in [(0, i32::MIN, floor), (max, ceiling, i32::MAX)] {
            if let Some((beyond, factor)) = self.slice(span, low, high) {
                out.push(term.with(side, Span::point(hp), factor * self.total(beyond)));
            }
        }
    }

    /// Takes one of the rolls from a side's HP.
    pub(super) fn hit(
        &mut self,
        term: Term,
        side: Side,
        rolls: Rolls,
        table: &RollTable,
        out: &mut Vec<Term>,
    ) {
        let span = term.hp[side];
        let outcomes = table.get(rolls);
        let (least, most) = (outcomes[0].0, outcomes[outcomes.len() - 1].0);
        if least >= span.high() {
            out.push(term.with(side, Span::point(0), self.total(span)));
            return;
        }
        let (spread, scale) = self.convolve(span, rolls, outcomes);
        let change = i32::from(span.low()) - i32::from(most);
        self.shift(term.with(side, spread, scale), side, change, u16::MAX, out);
    }

    /// As [`hit`](Self::hit), while the attacker's HP changes by `feedback` of the damage really dealt.
    pub(super) fn hit_with_feedback(
        &self,
        term: Term,
        target: Side,
        outcomes: &[(u16, f64)],
        feedback: &impl Fn(u16) -> i32,
        attacker_max: u16,
        out: &mut Vec<Term>,
    ) {
        let span = term.hp[target];
        let mut push = |left: Span, factor: f64, change: i32| {
            self.shift(
                term.with(target, left, factor),
                target.foe(),
                change,
                attacker_max,
                out,
            );
        };
        for &(damage, chance) in outcomes {
            if let Some((standing, factor)) = self.slice(span, i32::from(damage) + 1, i32::MAX) {
                push(
                    standing.moved(-i32::from(damage)),
                    chance * factor,
                    feedback(damage),
                );
            }
        }
        // A KO deals only the HP that was left. Neighbouring values often give the same feedback.
        let mut run: Option<(i32, f64)> = None;
        let (mut enough, mut lethal_chance) = (outcomes.iter().rev().peekable(), 0.0);
        for (hp, mass) in self.entries(span).rev() {
            while let Some((_, chance)) = enough.next_if(|roll| roll.0 >= hp) {
                lethal_chance += chance;
            }
            if lethal_chance == 0.0 {
                continue;
            }
            let change = feedback(hp);
            if let Some((earlier, sum)) = run.take_if(|run| run.0 != change) {
                push(Span::point(0), sum, earlier);
            }
            run.get_or_insert((change, 0.0)).1 += mass * lethal_chance;
        }
        if let Some((change, sum)) = run {
            push(Span::point(0), sum, change);
        }
    }
}

/// The least and the most HP that each side has in any of the terms.
pub(super) fn bounds(terms: &[Term]) -> BySide<(u16, u16)> {
    let mut bounds = BySide([(u16::MAX, 0); 2]);
    for term in terms {
        for side in Side::BOTH {
            let (low, high) = bounds[side];
            bounds[side] = (low.min(term.hp[side].low()), high.max(term.hp[side].high()));
        }
    }
    bounds
}

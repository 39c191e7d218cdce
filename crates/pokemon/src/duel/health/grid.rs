//! The joint HP as a plain grid, for when recoil, drain or long histories have tied the two sides together.

use super::{
    Span, Term, Vectors, bounds,
    vectors::{add_product, add_scaled},
};
use crate::duel::state::{BySide, Side};

impl Vectors {
    /// Rewrites `terms[from..]` as one term for each HP of `side`.
    pub(in crate::duel) fn make_rows(&mut self, terms: &mut Vec<Term>, from: usize, side: Side) {
        if terms.len() == from {
            return;
        }
        let limits = bounds(&terms[from..]);
        let ((top, bottom), (left, right)) = (limits[side], limits[side.foe()]);
        let width = usize::from(right - left) + 1;
        let mut grid = std::mem::take(&mut self.scratch);
        grid.clear();
        grid.resize((usize::from(bottom - top) + 1) * width, 0.0);
        for term in terms.drain(from..) {
            let (down, across) = (term.hp[side], term.hp[side.foe()]);
            let corner = usize::from(down.low() - top) * width + usize::from(across.low() - left);
            add_product(
                &mut grid[corner..],
                width,
                self.get(down),
                self.get(across),
                term.weight,
            );
        }
        self.push_rows(&grid, side, BySide::with(side, top, left), width, terms);
        self.scratch = grid;
    }

    /// A term for each row of a grid whose first cell is at the HP of `corner`.
    fn push_rows(
        &mut self,
        grid: &[f64],
        side: Side,
        corner: BySide<u16>,
        width: usize,
        terms: &mut Vec<Term>,
    ) {
        for (hp, row) in (corner[side]..).zip(grid.chunks(width)) {
            if let Some((span, weight)) = self.append(corner[side.foe()], row) {
                terms.push(Term {
                    weight,
                    hp: BySide::with(side, Span::point(hp), span),
                });
            }
        }
    }

    /// As [`hit_with_feedback`](Self::hit_with_feedback), in place, for terms that are rows by the attacker's HP.
    pub(in crate::duel) fn hit_rows_with_feedback(
        &mut self,
        terms: &mut Vec<Term>,
        from: usize,
        target: Side,
        outcomes: &[(u16, f64)],
        feedback: &impl Fn(u16) -> i32,
        attacker_max: u16,
    ) {
        let (attacker, limits) = (target.foe(), bounds(&terms[from..]));
        let (least, most) = (outcomes[0].0, outcomes[outcomes.len() - 1].0);
        let (left, right) = (
            limits[target].0.saturating_sub(most),
            limits[target].1.saturating_sub(least),
        );
        // By damage dealt: the change to the attacker's HP, and the chance of a roll at least that high.
        let changes: Vec<i32> = (0..=most.min(limits[target].1)).map(feedback).collect();
        let mut reaches = vec![0.0; changes.len()];
        for &(damage, chance) in outcomes {
            reaches[usize::from(damage).min(changes.len() - 1)] += chance;
        }
        (1..reaches.len())
            .rev()
            .for_each(|dealt| reaches[dealt - 1] += reaches[dealt]);
        let possible = &changes[usize::from(least.min(limits[target].0))..];
        let after =
            |hp: u16, change: i32| (i32::from(hp) + change).clamp(0, attacker_max.into()) as u16;
        let top = after(
            limits[attacker].0,
            possible.iter().copied().min().unwrap_or(0),
        );
        let bottom = after(
            limits[attacker].1,
            possible.iter().copied().max().unwrap_or(0),
        );
        let width = usize::from(right - left) + 1;
        let mut grid = std::mem::take(&mut self.scratch);
        grid.clear();
        grid.resize((usize::from(bottom - top) + 1) * width, 0.0);
        for term in terms.drain(from..) {
            let (span, masses) = (term.hp[target], self.get(term.hp[target]));
            let row = |dealt: u16| {
                usize::from(after(term.hp[attacker].low(), changes[usize::from(dealt)]) - top)
                    * width
            };
            for &(damage, chance) in outcomes.iter().take_while(|roll| roll.0 < span.high()) {
                let standing = span.low().max(damage + 1);
                let cell = row(damage) + usize::from(standing - damage - left);
                add_scaled(
                    &mut grid[cell..],
                    &masses[usize::from(standing - span.low())..],
                    term.weight * chance,
                );
            }
            for (hp, mass) in (span.low()..=most).zip(masses) {
                grid[row(hp)] += term.weight * mass * reaches[usize::from(hp)];
            }
        }
        self.push_rows(
            &grid,
            attacker,
            BySide::with(attacker, top, left),
            width,
            terms,
        );
        self.scratch = grid;
    }
}

//! Visits every way in which a piece of battle logic can go.
//!
//! The logic is written as if it sampled: it asks for a coin flip, or whether some HP is low, and gets one
//! answer. It is run again for each other sequence of answers. Questions and the work behind them are kept on a
//! trail, so a repeated run only reads them back.

use super::{
    health::{RollTable, Rolls, Term, Vectors, bounds},
    state::{BySide, Side},
};

/// Some terms on the tree's stack, with the least and the most HP in them.
#[derive(Clone, Copy, Default)]
struct Joint {
    from: u32,
    to: u32,
    bounds: BySide<(u16, u16)>,
}

#[derive(Clone, Copy)]
struct Answer {
    value: u32,
    chance: f64,
    joint: Joint,
}

/// A question on the current path: the answer being followed, and the heights of the stacks once it was asked.
struct Fork {
    answer: usize,
    answers_end: usize,
    terms_end: usize,
}

#[derive(Default)]
pub(super) struct Tree {
    pub vectors: Vectors,
    pub rolls: RollTable,
    terms: Vec<Term>,
    answers: Vec<Answer>,
    trail: Vec<Fork>,
    depth: usize,
    root: Joint,
    joint: Joint,
    chance: f64,
}

impl Tree {
    /// Starts on the first path from these terms.
    pub(super) fn plant(&mut self, terms: &[Term]) {
        self.terms.clear();
        self.terms.extend_from_slice(terms);
        self.answers.clear();
        self.trail.clear();
        self.root = self.joint_since(0);
        (self.depth, self.joint, self.chance) = (0, self.root, 1.0);
    }

    /// Moves to the next path, if there is one.
    pub(super) fn next_path(&mut self) -> bool {
        while let Some(fork) = self.trail.last_mut() {
            fork.answer += 1;
            if fork.answer < fork.answers_end {
                self.answers.truncate(fork.answers_end);
                self.terms.truncate(fork.terms_end);
                (self.depth, self.joint, self.chance) = (0, self.root, 1.0);
                return true;
            }
            self.trail.pop();
        }
        false
    }

    /// The HP at this point of the path, weighted by the path's chance.
    pub(super) fn leaf(&self) -> impl Iterator<Item = Term> {
        let terms = &self.terms[self.joint.from as usize..self.joint.to as usize];
        terms.iter().map(|term| Term {
            weight: term.weight * self.chance,
            ..*term
        })
    }

    /// The least and the most HP that the side may have here.
    pub(super) fn hp_bounds(&self, side: Side) -> (u16, u16) {
        self.joint.bounds[side]
    }

    /// Asks a question, whose answers `offer` pushes the first time round.
    #[inline]
    fn ask(&mut self, offer: impl FnOnce(&mut Self)) -> u32 {
        if self.depth == self.trail.len() {
            let answer = self.answers.len();
            offer(self);
            self.trail.push(Fork {
                answer,
                answers_end: self.answers.len(),
                terms_end: self.terms.len(),
            });
        }
        let answer = &self.answers[self.trail[self.depth].answer];
        self.depth += 1;
        self.joint = answer.joint;
        self.chance *= answer.chance;
        answer.value
    }

    fn offer(&mut self, value: u32, chance: f64) {
        if chance > 0.0 {
            self.answers.push(Answer {
                value,
                chance,
                joint: self.joint,
            });
        }
    }

    /// Offers the terms that `change` makes of the present ones, unless it makes none.
    fn offer_changed(&mut self, value: u32, mut change: impl FnMut(&mut Self, Term)) {
        let from = self.terms.len();
        for index in self.joint.from..self.joint.to {
            change(self, self.terms[index as usize]);
        }
        if self.terms.len() > from {
            self.answers.push(Answer {
                value,
                chance: 1.0,
                joint: self.joint_since(from),
            });
        }
    }

    fn offer_within(&mut self, value: u32, side: Side, low: u16, high: u16) {
        self.offer_changed(value, |tree, term| {
            tree.terms
                .extend(tree.vectors.restrict(term, side, low, high))
        });
    }

    fn joint_since(&self, from: usize) -> Joint {
        Joint {
            from: from as u32,
            to: self.terms.len() as u32,
            bounds: bounds(&self.terms[from..]),
        }
    }

    /// What an earlier run worked out at this point of the path. If `None`, work it out and [`keep`](Self::keep) it.
    pub(super) fn recall(&mut self) -> Option<u32> {
        (self.depth < self.trail.len()).then(|| self.ask(|_| ()))
    }

    pub(super) fn keep(&mut self, value: u32) -> u32 {
        self.ask(|tree| tree.offer(value, 1.0))
    }

    pub(super) fn flip(&mut self, chance: f64) -> bool {
        if chance <= 0.0 || chance >= 1.0 {
            return chance >= 1.0;
        }
        let answer = self.ask(|tree| {
            tree.offer(1, chance);
            tree.offer(0, 1.0 - chance);
        });
        answer == 1
    }

    /// An index, with a chance in proportion to its weight.
    pub(super) fn pick(&mut self, weights: &[u32]) -> usize {
        self.ask(|tree| {
            let total = f64::from(weights.iter().sum::<u32>());
            (0..)
                .zip(weights)
                .for_each(|(index, &weight)| tree.offer(index, f64::from(weight) / total));
        }) as usize
    }

    /// One of the rolls.
    pub(super) fn roll(&mut self, rolls: Rolls) -> u16 {
        self.ask(|tree| {
            for index in 0..tree.rolls.get(rolls).len() {
                let (damage, chance) = tree.rolls.get(rolls)[index];
                tree.offer(u32::from(damage), chance);
            }
        }) as u16
    }

    #[inline]
    pub(super) fn hp_at_most(&mut self, side: Side, limit: u16) -> bool {
        let (low, high) = self.joint.bounds[side];
        if high <= limit || low > limit {
            return high <= limit;
        }
        self.split(side, limit)
    }

    fn split(&mut self, side: Side, limit: u16) -> bool {
        let answer = self.ask(|tree| {
            tree.offer_within(1, side, 0, limit);
            tree.offer_within(0, side, limit + 1, u16::MAX);
        });
        answer == 1
    }

    /// The exact HP. This costs a path for each value, so prefer [`hp_at_most`](Self::hp_at_most).
    pub(super) fn hp(&mut self, side: Side) -> u16 {
        let (low, high) = self.joint.bounds[side];
        if low == high {
            return low;
        }
        self.ask(|tree| (low..=high).for_each(|hp| tree.offer_within(u32::from(hp), side, hp, hp)))
            as u16
    }

    pub(super) fn shift_hp(&mut self, side: Side, change: i32, max: u16) {
        if change == 0 || (change > 0 && self.joint.bounds[side].0 == max) {
            return;
        }
        self.ask(|tree| {
            tree.offer_changed(0, |tree, term| {
                tree.vectors.shift(term, side, change, max, &mut tree.terms)
            })
        });
    }

    pub(super) fn hit(&mut self, side: Side, rolls: Rolls) {
        self.ask(|tree| {
            tree.offer_changed(0, |tree, term| {
                tree.vectors
                    .hit(term, side, rolls, &tree.rolls, &mut tree.terms)
            });
        });
    }

    /// A hit that changes the attacker's HP by `feedback` of the damage dealt: recoil or drain.
    pub(super) fn hit_with_feedback(
        &mut self,
        target: Side,
        rolls: Rolls,
        attacker_max: u16,
        feedback: impl Fn(u16) -> i32,
    ) {
        self.ask(|tree| {
            let (attacker, before) = (target.foe(), tree.terms.len());
            tree.terms
                .extend_from_within(tree.joint.from as usize..tree.joint.to as usize);
            // Each roll multiplies the terms, unless they are rows, which fall on one another.
            let (low, high) = tree.joint.bounds[attacker];
            let as_rows = (tree.terms.len() - before) * 8 > usize::from(high - low);
            if as_rows {
                tree.vectors.make_rows(&mut tree.terms, before, attacker);
            }
            if as_rows && tree.terms.len() - before > 4 {
                let outcomes = tree.rolls.get(rolls);
                tree.vectors.hit_rows_with_feedback(
                    &mut tree.terms,
                    before,
                    target,
                    outcomes,
                    &feedback,
                    attacker_max,
                );
                let joint = tree.joint_since(before);
                return tree.answers.push(Answer {
                    value: 0,
                    chance: 1.0,
                    joint,
                });
            }
            let after = tree.terms.len();
            for index in before..after {
                let (term, outcomes) = (tree.terms[index], tree.rolls.get(rolls));
                tree.vectors.hit_with_feedback(
                    term,
                    target,
                    outcomes,
                    &feedback,
                    attacker_max,
                    &mut tree.terms,
                );
            }
            tree.vectors.merge(&mut tree.terms, after, attacker);
            tree.answers.push(Answer {
                value: 0,
                chance: 1.0,
                joint: tree.joint_since(after),
            });
        });
    }
}

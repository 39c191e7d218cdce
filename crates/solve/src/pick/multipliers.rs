//! What a relaxation hands on: its multipliers to the nodes below, and its findings to the branching.

use super::kernels::{Block, LANES};
use super::limits::Candidate;

#[derive(Clone)]
pub(super) struct Multipliers {
    pub(super) levels: Vec<Block>,
    pub(super) money: f64,
    pub(super) seats: Vec<f64>,
}

impl Multipliers {
    pub(super) fn zero(width: usize, groups: usize) -> Self {
        Self {
            levels: vec![Block::ZERO; width],
            money: 0.0,
            seats: vec![0.0; groups],
        }
    }

    pub(super) fn len(&self) -> usize {
        self.levels.len() * LANES + self.seats.len()
    }

    pub(super) fn copy_from(&mut self, other: &Self) {
        self.levels.copy_from_slice(&other.levels);
        self.money = other.money;
        self.seats.copy_from_slice(&other.seats);
    }
}

/// What a relaxation that did not settle its node learned.
pub(super) struct Relaxed {
    /// In every wanted team; ascending.
    pub(super) forced: Vec<Candidate>,
    pub(super) favourite: Candidate,
    pub(super) gains: Vec<(f64, Candidate)>,
}

//! Vectors of probability mass by HP, in one arena.
//!
//! Moving or cutting a vector makes a new view of the same numbers. Proportional vectors, a grid's rows aside, are
//! stored once, so equal views mark the products that can be merged, and a convolution done for one pair of lines
//! serves the rest.

use multiversion::multiversion;
use rustc_hash::FxHashMap;

use super::{Budget, Product, Spread};

/// Vectors that differ by less than this share in every entry differ only by rounding.
const SAME: f64 = 1e-12;

/// A view of stored masses, the first of which is at `low` HP. Its first and last masses are above zero.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Span {
    start: u32,
    len: u16,
    low: u16,
}

impl Span {
    pub(crate) const fn point(hp: u16) -> Self {
        Self {
            start: 0,
            len: 1,
            low: hp,
        }
    }

    pub(crate) const fn low(self) -> u16 {
        self.low
    }

    pub(crate) const fn high(self) -> u16 {
        self.low + (self.len - 1)
    }

    pub(super) fn moved(self, change: i32) -> Self {
        Self {
            low: (i32::from(self.low) + change) as u16,
            ..self
        }
    }

    /// Equal for equal views, and quicker to sort by.
    pub(super) fn key(self) -> u64 {
        u64::from(self.start) << 32 | u64::from(self.len) << 16 | u64::from(self.low)
    }
}

pub(crate) struct Vectors {
    /// Starts with the 1 that every single-valued span points to.
    masses: Vec<f64>,
    spare: Vec<f64>,
    by_shape: FxHashMap<(u16, u32, u32), u32>,
    convolved: FxHashMap<(u32, u16, Spread), (Span, f64)>,
    pub(super) scratch: Vec<f64>,
    /// How often spans have been moved. A span from an earlier epoch means nothing.
    pub(crate) epoch: u32,
    pub(crate) budget: Budget,
}

impl Default for Vectors {
    fn default() -> Self {
        Self {
            masses: vec![1.0],
            spare: Vec::new(),
            by_shape: FxHashMap::default(),
            convolved: FxHashMap::default(),
            scratch: Vec::new(),
            epoch: 0,
            budget: Budget::UNLIMITED,
        }
    }
}

impl Vectors {
    pub(super) fn get(&self, span: Span) -> &[f64] {
        &self.masses[span.start as usize..][..usize::from(span.len)]
    }

    /// How many masses the arena holds.
    pub(super) fn stored(&self) -> usize {
        self.masses.len()
    }

    /// Each HP that has mass, ascending.
    pub(crate) fn entries(&self, span: Span) -> impl DoubleEndedIterator<Item = (u16, f64)> {
        let masses = self.get(span).iter().enumerate();
        masses
            .filter(|entry| *entry.1 > 0.0)
            .map(move |(offset, &mass)| (span.low + offset as u16, mass))
    }

    pub(crate) fn total(&self, span: Span) -> f64 {
        if span.len == 1 {
            1.0
        } else {
            sum(self.get(span))
        }
    }

    /// The part within `low..=high`, and the factor that its product's weight takes.
    #[inline]
    pub(super) fn slice(&self, span: Span, low: i32, high: i32) -> Option<(Span, f64)> {
        let (first, last) = (i32::from(span.low), i32::from(span.high()));
        if low <= first && last <= high {
            return Some((span, 1.0));
        }
        if low > last || high < first || low > high {
            return None;
        }
        let from = (low.max(first) - first) as usize;
        let part = &self.get(span)[from..=(high.min(last) - first) as usize];
        let (skipped, part) = trim(part)?;
        let offset = from + skipped;
        let low = span.low + offset as u16;
        Some(match part {
            [only] => (Span::point(low), *only),
            _ => (
                Span {
                    start: span.start + offset as u32,
                    len: part.len() as u16,
                    low,
                },
                1.0,
            ),
        })
    }

    /// Stores masses that start at `low` HP, scaled to sum to 1, and gives their sum. `None` if all are zero.
    pub(crate) fn store(&mut self, low: u16, masses: &[f64]) -> Option<(Span, f64)> {
        self.budget
            .spend(Budget::PRODUCT + Budget::STORED * masses.len());
        self.budget.hold::<f64>(self.masses.len());
        let (skipped, masses) = trim(masses)?;
        let (low, len, total) = (low + skipped as u16, masses.len() as u16, sum(masses));
        if len == 1 {
            return Some((Span::point(low), total));
        }
        let scale = total.recip();
        let rounded = |index: usize| ((masses[index] * scale) as f32).to_bits();
        let shape = (
            len,
            rounded(0) ^ rounded(masses.len() - 1).rotate_left(16),
            rounded(masses.len() / 2),
        );
        if let Some(&start) = self.by_shape.get(&shape) {
            let known = Span { start, len, low };
            if self
                .get(known)
                .iter()
                .zip(masses)
                .all(|(old, new)| (old - new * scale).abs() <= old * SAME)
            {
                return Some((known, total));
            }
        }
        let start = self.masses.len() as u32;
        self.masses.extend(masses.iter().map(|mass| mass * scale));
        self.by_shape.insert(shape, start);
        Some((Span { start, len, low }, total))
    }

    /// As [`store`](Self::store), for masses unlikely to be met again: they are copied as they are.
    pub(super) fn append(&mut self, low: u16, masses: &[f64]) -> Option<(Span, f64)> {
        let (skipped, masses) = trim(masses)?;
        let (low, len) = (low + skipped as u16, masses.len() as u16);
        if let [only] = masses {
            return Some((Span::point(low), *only));
        }
        let start = self.masses.len() as u32;
        self.masses.extend_from_slice(masses);
        Some((Span { start, len, low }, 1.0))
    }

    /// The span less each of the rolls, placed so that the lowest HP less the highest roll is at 0.
    pub(super) fn convolve(
        &mut self,
        span: Span,
        rolls: Spread,
        outcomes: &[(u16, f64)],
    ) -> (Span, f64) {
        let key = (span.start, span.len, rolls);
        if let Some(&known) = self.convolved.get(&key) {
            return known;
        }
        let most = outcomes[outcomes.len() - 1].0;
        let mut sums = std::mem::take(&mut self.scratch);
        sums.clear();
        sums.resize(
            usize::from(span.len) + usize::from(most - outcomes[0].0),
            0.0,
        );
        self.budget.spend(usize::from(span.len) * outcomes.len());
        add_shifted(&mut sums, self.get(span), outcomes);
        let result = self.store(0, &sums).unwrap_or((Span::point(0), 0.0));
        self.scratch = sums;
        self.convolved.insert(key, result);
        result
    }

    /// Once the arena is large, forgets every vector that the `live` products do not use.
    pub(crate) fn collect<'t>(&mut self, live: impl Iterator<Item = &'t mut Product>) {
        const LARGE: usize = 1 << 20;
        if self.masses.len() < LARGE {
            return;
        }
        // The two arenas take turns, since fresh memory costs more to touch than to fill.
        let old = std::mem::replace(&mut self.masses, std::mem::take(&mut self.spare));
        self.masses.clear();
        self.masses.push(1.0);
        self.by_shape.clear();
        self.convolved.clear();
        self.epoch += 1;
        for product in live {
            for span in product.hp.0.iter_mut().filter(|span| span.len > 1) {
                let masses = &old[span.start as usize..][..usize::from(span.len)];
                if let Some((moved, total)) = self.store(span.low, masses) {
                    *span = moved;
                    product.weight *= total;
                }
            }
        }
        self.spare = old;
    }
}

/// The masses without their outer zeros, and how many led.
fn trim(masses: &[f64]) -> Option<(usize, &[f64])> {
    let first = masses.iter().position(|&mass| mass > 0.0)?;
    let last = masses.iter().rposition(|&mass| mass > 0.0)?;
    Some((first, &masses[first..=last]))
}

/// Eight running sums, so that the compiler may use vector instructions.
#[inline]
fn sum(masses: &[f64]) -> f64 {
    let (chunks, rest) = masses.as_chunks::<8>();
    let mut lanes = [0.0; 8];
    for chunk in chunks {
        for lane in 0..8 {
            lanes[lane] += chunk[lane];
        }
    }
    lanes.iter().sum::<f64>() + rest.iter().sum::<f64>()
}

/// The sum of each mass times its place, in lanes as [`sum`] is.
#[inline]
pub(super) fn moment(masses: &[f64]) -> f64 {
    let (chunks, rest) = masses.as_chunks::<4>();
    let (mut lanes, mut places) = ([0.0; 4], [0.0, 1.0, 2.0, 3.0]);
    for chunk in chunks {
        for lane in 0..4 {
            lanes[lane] += chunk[lane] * places[lane];
            places[lane] += 4.0;
        }
    }
    let rest = rest.iter().zip(places).map(|(mass, place)| mass * place);
    lanes.into_iter().chain(rest).sum()
}

/// Adds the masses once for each roll, the highest roll at the start of `sums`.
#[multiversion(targets("x86_64+avx2"))]
fn add_shifted(sums: &mut [f64], masses: &[f64], outcomes: &[(u16, f64)]) {
    let most = outcomes[outcomes.len() - 1].0;
    for &(damage, chance) in outcomes {
        add_scaled(&mut sums[usize::from(most - damage)..], masses, chance);
    }
}

/// Adds `across`, times `weight` and each of `down`, to the rows of a grid that start `width` apart.
#[multiversion(targets("x86_64+avx2"))]
pub(super) fn add_product(
    grid: &mut [f64],
    width: usize,
    down: &[f64],
    across: &[f64],
    weight: f64,
) {
    for (row, &mass) in grid.chunks_mut(width).zip(down) {
        if mass > 0.0 {
            add_scaled(row, across, weight * mass);
        }
    }
}

/// For each of `tails`, adds the masses from a place on, times a factor, at a cell of the grid.
#[multiversion(targets("x86_64+avx2"))]
pub(super) fn add_tails(grid: &mut [f64], masses: &[f64], tails: &[(usize, usize, f64)]) {
    for &(cell, place, factor) in tails {
        add_scaled(&mut grid[cell..], &masses[place..], factor);
    }
}

#[inline(always)]
pub(super) fn add_scaled(sums: &mut [f64], masses: &[f64], factor: f64) {
    for (sum, mass) in sums.iter_mut().zip(masses) {
        *sum += mass * factor;
    }
}

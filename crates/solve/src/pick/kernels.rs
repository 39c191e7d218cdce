//! The grid of regrets and its vector loops, compiled for several instruction sets.
//!
//! The lane count is fixed, so sums round alike on every processor. Sums run over blocks, but
//! cell-wise loops over flat slices: over blocks the compiler turns those into slow gathers.

use bytemuck::{Pod, Zeroable};
use multiversion::multiversion;

pub(super) const LANES: usize = 8;

/// One cache line of a row. Rows are padded with zeros.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C, align(64))]
pub(super) struct Block([f64; LANES]);

impl Block {
    pub(super) const ZERO: Self = Self([0.0; LANES]);

    #[inline(always)]
    pub(super) fn cells(blocks: &[Self]) -> impl Iterator<Item = f64> {
        bytemuck::cast_slice(blocks).iter().copied()
    }

    #[inline(always)]
    pub(super) fn cells_mut(blocks: &mut [Self]) -> impl Iterator<Item = &mut f64> {
        bytemuck::cast_slice_mut(blocks).iter_mut()
    }

    #[inline(always)]
    pub(super) fn sum(blocks: &[Self]) -> f64 {
        let add = |sum: Self, block: &Self| sum.with(block, |a, b| a + b);
        blocks.iter().fold(Self::ZERO, add).across()
    }

    #[inline(always)]
    fn with(&self, other: &Self, operation: impl Fn(f64, f64) -> f64) -> Self {
        let mut result = *self;
        for (result, &other) in result.0.iter_mut().zip(&other.0) {
            *result = operation(*result, other);
        }
        result
    }

    #[inline(always)]
    fn across(self) -> f64 {
        // Seeing the pairs below, the compiler would sum the block two lanes at a time too.
        let [a, b, c, d, e, f, g, h] = std::hint::black_box(self).0;
        ((a + e) + (c + g)) + ((b + f) + (d + h))
    }
}

/// Unlike `f64::min` and `f64::max` these are single instructions, as they ignore NaN.
#[inline(always)]
fn lesser(a: f64, b: f64) -> f64 {
    if a < b { a } else { b }
}

#[inline(always)]
fn greater(a: f64, b: f64) -> f64 {
    if a > b { a } else { b }
}

pub(super) struct Grid {
    blocks: Vec<Block>,
    width: usize,
}

impl Grid {
    pub(super) fn new(rows: usize, columns: usize) -> Self {
        let width = columns.div_ceil(LANES);
        Self {
            blocks: vec![Block::ZERO; rows * width],
            width,
        }
    }

    /// Blocks in a row.
    pub(super) fn width(&self) -> usize {
        self.width
    }

    #[inline(always)]
    pub(super) fn row(&self, row: usize) -> &[Block] {
        &self.blocks[row * self.width..][..self.width]
    }

    pub(super) fn row_mut(&mut self, row: usize) -> &mut [Block] {
        &mut self.blocks[row * self.width..][..self.width]
    }

    /// Lowers each level to the least regret among `rows`.
    pub(super) fn lower(&self, rows: &[usize], levels: &mut [Block]) {
        lower(self, rows, levels);
    }

    /// Writes the levels as one more row would leave them.
    pub(super) fn lower_into(&self, row: usize, levels: &[Block], lowered: &mut [Block]) {
        lower_into(self.row(row), levels, lowered);
    }

    /// Sets each entry's gain: by how much, over all rivals, its row is below the levels. Returns
    /// the sum of the levels.
    pub(super) fn gains(&self, levels: &[Block], entries: &mut [(f64, usize)]) -> f64 {
        gains(self, levels, entries)
    }

    /// Bends `direction` towards the subgradient, which for each rival is one minus the number of
    /// `rows` below its level, and returns the squared length of the result.
    pub(super) fn steer(
        &self,
        rows: &[usize],
        (levels, caps): (&[Block], &[Block]),
        memory: f64,
        direction: &mut [Block],
    ) -> f64 {
        steer(self, rows, (levels, caps), memory, direction)
    }
}

#[multiversion(targets("x86_64+avx512f", "x86_64+avx2"))]
fn lower(grid: &Grid, rows: &[usize], levels: &mut [Block]) {
    for &row in rows {
        for (level, regret) in Block::cells_mut(levels).zip(Block::cells(grid.row(row))) {
            *level = lesser(*level, regret);
        }
    }
}

#[multiversion(targets("x86_64+avx512f", "x86_64+avx2"))]
fn lower_into(row: &[Block], levels: &[Block], lowered: &mut [Block]) {
    let cells = Block::cells(levels).zip(Block::cells(row));
    for (lowered, (level, regret)) in Block::cells_mut(lowered).zip(cells) {
        *lowered = lesser(level, regret);
    }
}

#[multiversion(targets("x86_64+avx512f", "x86_64+avx2"))]
fn gains(grid: &Grid, levels: &[Block], entries: &mut [(f64, usize)]) -> f64 {
    let whole = Block::sum(levels);
    let add_left = |sum: Block, level: &Block, regrets: &Block| {
        sum.with(&level.with(regrets, lesser), |a, b| a + b)
    };
    // Two rows at a time share the reading of the levels, and their sums overlap.
    let (pairs, odd) = entries.as_chunks_mut::<2>();
    for [first, second] in pairs {
        let mut left = (Block::ZERO, Block::ZERO);
        let rows = grid.row(first.1).iter().zip(grid.row(second.1));
        for (level, regrets) in levels.iter().zip(rows) {
            left = (
                add_left(left.0, level, regrets.0),
                add_left(left.1, level, regrets.1),
            );
        }
        (first.0, second.0) = (whole - left.0.across(), whole - left.1.across());
    }
    for (gain, row) in odd {
        let mut left = Block::ZERO;
        for (level, regrets) in levels.iter().zip(grid.row(*row)) {
            left = add_left(left, level, regrets);
        }
        *gain = whole - left.across();
    }
    whole
}

#[multiversion(targets("x86_64+avx512f", "x86_64+avx2"))]
fn steer(
    grid: &Grid,
    rows: &[usize],
    (levels, caps): (&[Block], &[Block]),
    memory: f64,
    direction: &mut [Block],
) -> f64 {
    let fresh = 1.0 - memory;
    for heading in Block::cells_mut(direction) {
        *heading = *heading * memory + fresh;
    }
    for &row in rows {
        let cells = Block::cells(levels).zip(Block::cells(grid.row(row)));
        for (heading, (level, regret)) in Block::cells_mut(direction).zip(cells) {
            *heading -= if regret < level { fresh } else { 0.0 };
        }
    }
    // A level at its cap cannot rise, and must not shorten the step of the others.
    let cells = Block::cells(levels).zip(Block::cells(caps));
    for (heading, (level, cap)) in Block::cells_mut(direction).zip(cells) {
        *heading = lesser(*heading, if level < cap { 1.0 } else { 0.0 });
    }
    let add_square = |sum: Block, heading: &Block| sum.with(heading, |sum, it| sum + it * it);
    direction.iter().fold(Block::ZERO, add_square).across()
}

/// Moves the levels `step` along `direction`, keeping them between zero and their caps.
#[multiversion(targets("x86_64+avx512f", "x86_64+avx2"))]
pub(super) fn advance(levels: &mut [Block], direction: &[Block], step: f64, caps: &[Block]) {
    let cells = Block::cells(direction).zip(Block::cells(caps));
    for (level, (heading, cap)) in Block::cells_mut(levels).zip(cells) {
        *level = lesser(greater(*level + step * heading, 0.0), cap);
    }
}

//! One row of the net's weights, and the arithmetic on it.
//!
//! Every sum is taken in a fixed order, lane by lane, so that the result does not depend on the processor's vector width.

use bytemuck::{must_cast, must_cast_mut};

const WIDTH: usize = 64;
const PARTS: usize = WIDTH * size_of::<f32>() / size_of::<Lanes>();
/// What a hidden unit passes on while it is off. With none, many go dead early, and the net keeps to its first ideas.
const LEAK: f32 = 0.3;

/// The compiler makes vectors of plain loops, as wide as the processor's.
#[cfg(not(target_family = "wasm"))]
type Lanes = f32;
/// WebAssembly is linked for size, and then the compiler makes no vectors.
#[cfg(target_family = "wasm")]
type Lanes = wide::f32x4;

#[inline(always)]
fn leaking(lanes: Lanes, gate: Lanes) -> Lanes {
    #[cfg(target_family = "wasm")]
    return gate.simd_gt(Lanes::ZERO).select(lanes, LEAK * lanes);
    #[cfg(not(target_family = "wasm"))]
    if gate > 0.0 { lanes } else { LEAK * lanes }
}

#[derive(Clone, Copy)]
#[repr(align(64))]
pub(super) struct Row([Lanes; PARTS]);

// Plain loops, as an iterator's closure may be compiled apart from the vector kernel that calls it.
#[allow(clippy::needless_range_loop)]
impl Row {
    pub(super) const ZERO: Self = Self(must_cast([0.0_f32; WIDTH]));

    pub(super) fn from_fn(weight: impl FnMut(usize) -> f32) -> Self {
        Self(must_cast(std::array::from_fn::<_, WIDTH, _>(weight)))
    }

    #[inline(always)]
    pub(super) fn set_first(&mut self, first: f32) {
        must_cast_mut::<_, [f32; WIDTH]>(&mut self.0)[0] = first;
    }

    #[inline(always)]
    pub(super) fn add(&mut self, scale: f32, other: &Self) {
        for at in 0..PARTS {
            self.0[at] += scale * other.0[at];
        }
    }

    #[inline(always)]
    pub(super) fn dot(&self, other: &Self) -> f32 {
        const HALF: usize = PARTS / 2;
        const EIGHTH: usize = PARTS / 8;
        let mut sums = [Lanes::default(); HALF];
        for at in 0..HALF {
            sums[at] = self.0[at] * other.0[at] + self.0[at + HALF] * other.0[at + HALF];
        }
        let mut last = [Lanes::default(); EIGHTH];
        for at in 0..EIGHTH {
            last[at] =
                (sums[at] + sums[at + 2 * EIGHTH]) + (sums[at + EIGHTH] + sums[at + 3 * EIGHTH]);
        }
        let last: [f32; 8] = must_cast(last);
        ((last[0] + last[4]) + (last[2] + last[6])) + ((last[1] + last[5]) + (last[3] + last[7]))
    }

    /// Damped wherever `gate` is not above 0, and `first` in the first place.
    #[inline(always)]
    pub(super) fn gated(mut self, gate: &Self, first: f32) -> Self {
        for at in 0..PARTS {
            self.0[at] = leaking(self.0[at], gate.0[at]);
        }
        self.set_first(first);
        self
    }
}

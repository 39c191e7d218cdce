//! The inner loops, written in fixed-width lanes for the compiler to vectorise.
//!
//! Each is compiled for AVX-512, for AVX2 and for the baseline, and chosen at run time. They only
//! add, subtract and compare, so every version returns the same bits.

use multiversion::multiversion;

/// Enough for four AVX-512 registers, which hides the latency of a running minimum.
pub(super) const LANES: usize = 32;

/// The extremes of the allowed weights, and whether all are allowed.
pub(super) struct Survey {
    pub(super) least: f64,
    pub(super) most: f64,
    pub(super) complete: bool,
}

macro_rules! kernels {
    ($($kernel:item)*) => {$(
        #[multiversion(targets("x86_64+avx512f+avx512vl+avx512dq+avx512bw", "x86_64+avx2"))]
        $kernel
    )*};
}

// Unlike `f64::min` and `max`, these are one instruction: no NaN gets here.
#[inline(always)]
fn lesser(a: f64, b: f64) -> f64 {
    if a < b { a } else { b }
}

#[inline(always)]
fn greater(a: f64, b: f64) -> f64 {
    if a > b { a } else { b }
}

#[inline(always)]
fn find_where(values: &[f64], found: &mut Vec<usize>, wanted: impl Fn(f64) -> bool) {
    let (chunks, rest) = values.as_chunks::<LANES>();
    for (chunk, values) in chunks.iter().enumerate() {
        let mut hits = 0_u32;
        for (lane, &value) in values.iter().enumerate() {
            hits |= u32::from(wanted(value)) << lane;
        }
        while hits != 0 {
            found.push(chunk * LANES + hits.trailing_zeros() as usize);
            hits &= hits - 1;
        }
    }
    found.extend((values.len() - rest.len()..values.len()).filter(|&index| wanted(values[index])));
}

kernels! {
    /// See [`super::Amount::relax`].
    pub(super) fn relax(
        distances: &mut [f64],
        sources: &mut [usize],
        prices: &[f64],
        weights: &[f64],
        base: f64,
        from: usize,
    ) -> f64 {
        let labels = distances.iter_mut().zip(sources);
        for ((distance, source), (price, weight)) in labels.zip(prices.iter().zip(weights)) {
            let offer = base + (price - weight);
            *source = if offer < *distance { from } else { *source };
            *distance = lesser(offer, *distance);
        }
        let (chunks, rest) = distances.as_chunks::<LANES>();
        let mut least = [f64::INFINITY; LANES];
        for chunk in chunks {
            for (least, &distance) in least.iter_mut().zip(chunk) {
                *least = lesser(distance, *least);
            }
        }
        least.iter().chain(rest).copied().fold(f64::INFINITY, lesser)
    }

    pub(super) fn best_gain(weights: &[f64], prices: &[f64]) -> f64 {
        let (weights, other_weights) = weights.as_chunks::<LANES>();
        let (prices, other_prices) = prices.as_chunks::<LANES>();
        let mut best = [f64::NEG_INFINITY; LANES];
        for (weights, prices) in weights.iter().zip(prices) {
            for lane in 0..LANES {
                best[lane] = greater(weights[lane] - prices[lane], best[lane]);
            }
        }
        let others = other_weights.iter().zip(other_prices).map(|(weight, price)| weight - price);
        others.chain(best).fold(f64::NEG_INFINITY, greater)
    }

    /// Writes each `weight - price` to `gains`, and returns the best of every lane.
    pub(super) fn gains_by_lane(weights: &[f64], prices: &[f64], gains: &mut [f64]) -> [f64; LANES] {
        for (gain, (weight, price)) in gains.iter_mut().zip(weights.iter().zip(prices)) {
            *gain = weight - price;
        }
        let (chunks, rest) = gains.as_chunks::<LANES>();
        let mut best = [f64::NEG_INFINITY; LANES];
        for chunk in chunks {
            for (best, &gain) in best.iter_mut().zip(chunk) {
                *best = greater(gain, *best);
            }
        }
        let mut with_rest = best;
        for (best, &gain) in with_rest.iter_mut().zip(rest) {
            *best = greater(gain, *best);
        }
        with_rest
    }

    pub(super) fn find_equal(values: &[f64], wanted: f64, found: &mut Vec<usize>) {
        find_where(values, found, |value| value == wanted);
    }

    pub(super) fn find_above(values: &[f64], cutoff: f64, found: &mut Vec<usize>) {
        find_where(values, found, |value| value > cutoff);
    }

    pub(super) fn survey(weights: &[f64]) -> Survey {
        let (mut least, mut most) = ([f64::INFINITY; LANES], [f64::NEG_INFINITY; LANES]);
        let mut complete = true;
        let mut take = |chunk: &[f64]| {
            for ((least, most), &weight) in least.iter_mut().zip(&mut most).zip(chunk) {
                let allowed = weight > f64::NEG_INFINITY;
                complete &= allowed;
                *least = lesser(if allowed { weight } else { f64::INFINITY }, *least);
                *most = greater(weight, *most);
            }
        };
        let (chunks, rest) = weights.as_chunks::<LANES>();
        for chunk in chunks {
            take(chunk);
        }
        take(rest);
        Survey {
            least: least.into_iter().fold(f64::INFINITY, lesser),
            most: most.into_iter().fold(f64::NEG_INFINITY, greater),
            complete,
        }
    }
}

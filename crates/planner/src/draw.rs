//! Draws and chances that are the same on every platform, whatever the width of `usize`.

use crate::policy::Rng;

pub(crate) fn below(count: usize, random: &mut Rng) -> usize {
    random.u32(..count.max(1) as u32) as usize
}

pub(crate) fn pick<'a, T>(items: &'a [T], random: &mut Rng) -> Option<&'a T> {
    items.get(below(items.len(), random))
}

pub(crate) fn shuffle<T>(items: &mut [T], random: &mut Rng) {
    (1..items.len()).for_each(|at| items.swap(at, below(at + 1, random)));
}

/// The place of the first of the largest.
pub(crate) fn highest(scores: &[f32]) -> usize {
    (0..scores.len()).fold(
        0,
        |best, at| if scores[at] > scores[best] { at } else { best },
    )
}

/// A place, drawn the more often the higher its score. `spread` is the gap that makes one e times as likely.
pub(crate) fn favouring(scores: &[f32], spread: f32, random: &mut Rng) -> usize {
    let best = highest(scores);
    let weight = |score: &f32| match (score - scores[best]) / spread {
        ..-8.0 => 0.0,
        0.0 => 1.0,
        gap => libm::expf(gap),
    };
    let mut left = random.f32() * scores.iter().map(weight).sum::<f32>();
    let drawn = scores.iter().position(|score| {
        left -= weight(score);
        left < 0.0
    });
    drawn.unwrap_or(best)
}

/// The chance of a logit.
#[inline]
pub(crate) fn sigmoid(logit: f32) -> f32 {
    1.0 / (1.0 + libm::exp2f(-logit * std::f32::consts::LOG2_E))
}

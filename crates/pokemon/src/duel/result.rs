//! What comes of playing a duel, or of giving up on it.

/// Says whether to give up.
pub type Stop<'a> = &'a (dyn Fn() -> bool + Sync);

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the duel was stopped before it was worked out")]
pub struct Stopped;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Chances {
    /// Exactly 1 only if no way of failing exists.
    pub win: f64,
    pub both_faint: f64,
    pub timeout: f64,
    /// The expected share of our HP left, counting 0 where we do not win.
    pub hp_left: f64,
    /// The expected share of their HP left.
    pub their_hp_left: f64,
}

/// What is proved about the chance of winning.
#[derive(Clone, Copy, Debug)]
pub(super) struct Bounds {
    pub least: f64,
    pub most: f64,
    pub can_fail: bool,
}

/// The chance to give when every playing succeeded: half a playing short of certainty.
pub(super) fn most_shown_by(samples: u32) -> f64 {
    1.0 - 0.5 / f64::from(samples)
}

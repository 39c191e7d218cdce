//! How practice battles are played.

use crate::playbook::Playbook;

/// What a playbook has to say in practice.
#[derive(Clone, Copy)]
pub(crate) enum Guide<'p> {
    None,
    /// Some battles follow it, so that the value is no worse than it.
    Example(&'p Playbook),
    /// It makes every choice but the experiments. The value is then that of a choice followed by the playbook.
    Master(&'p Playbook),
}

/// How practice goes at one stage of learning: boldly at first, and nearer to real play at the end.
#[derive(Clone, Copy)]
pub(super) struct Manner {
    /// From 0 to 1.
    pub stage: f32,
    /// The chance of an experiment at a choice, and that it is repeated.
    pub experiments: f32,
    pub repeats: f32,
    /// How far a choice's worth looks past the next position's own value.
    pub lambda: f32,
    /// The share of its worth that a position loses by a turn's delay.
    pub delay: f32,
    /// The reward for taking all the rivals' HP in a failure, which gives a slope while successes are rare.
    pub headway: f32,
    /// The share of new battles that begin at a made-up point of the fight.
    pub made_up: f32,
    /// The share of failed battles that are played on.
    pub rescues: f32,
}

impl Manner {
    /// For learning what a playbook's positions are worth: single experiments, from its own course.
    pub(super) fn bound() -> Self {
        Self {
            repeats: 0.0,
            made_up: 0.0,
            experiments: 0.1,
            lambda: 0.75,
            ..Self::at(1.0)
        }
    }

    pub(super) fn at(stage: f32) -> Self {
        let between = |first: f32, last: f32| first + (last - first) * stage;
        Self {
            stage,
            experiments: between(0.12, 0.04),
            repeats: between(0.25, 0.1),
            lambda: between(0.5, 0.6),
            delay: 0.0005 + 0.008 * (1.0 - stage) * (1.0 - stage) * (1.0 - stage),
            headway: between(0.2, -0.1).max(0.0),
            made_up: between(0.65, 0.12),
            rescues: between(-0.2, 0.2),
        }
    }
}

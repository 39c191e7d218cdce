//! A list of things that a trainer tries in turn, each with a chance, until one is done.

use crate::policy::trainer::{Decision, Reason};

/// Out of 256, as the games roll.
pub(super) const ALWAYS: u16 = 256;

pub(super) struct Step {
    pub(super) decision: Decision,
    /// That it comes to this step and takes it.
    pub(super) chance: f64,
    why: &'static str,
}

pub(super) struct Plan {
    steps: Vec<Step>,
    /// The chance that no step so far is taken.
    undecided: f64,
}

impl Plan {
    pub(super) fn new() -> Self {
        Self {
            steps: Vec::new(),
            undecided: 1.0,
        }
    }

    pub(super) fn try_at(&mut self, in_256: u16, decision: Decision, why: &'static str) {
        self.try_with(f64::from(in_256) / 256.0, decision, why);
    }

    pub(super) fn try_with(&mut self, chance: f64, decision: Decision, why: &'static str) {
        let chance = self.undecided * chance;
        if chance > 0.0 {
            self.undecided -= chance;
            self.steps.push(Step {
                decision,
                chance,
                why,
            });
        }
    }

    pub(super) fn otherwise(&mut self, decision: Decision, why: &'static str) {
        self.try_with(1.0, decision, why);
    }

    pub(super) fn steps(&self) -> &[Step] {
        &self.steps
    }

    /// `share` is drawn evenly from 0 to 1. With nobody to send there is no step, and nothing to do but Struggle.
    pub(super) fn draw(&self, mut share: f64) -> Decision {
        let drawn = self.steps.iter().find(|step| {
            share -= step.chance;
            share < 0.0
        });
        (drawn.or(self.steps.last())).map_or(Decision::Struggle, |step| step.decision)
    }

    pub(super) fn explain(&self, weight: f64, reasons: &mut Vec<Reason>) {
        for step in self.steps.iter().filter(|step| !step.why.is_empty()) {
            let reason = Reason {
                decision: step.decision,
                why: step.why,
                chance: weight * step.chance,
                favour: 0,
            };
            reason.add_to(reasons);
        }
    }
}

//! Playing one battle to its end, by sampling.

use std::ops::ControlFlow;

use crate::{
    engine::{BySlot, Choice, Engine, Opening, Request, Side, Slot},
    policy::{Policy, Rng},
};

/// A battle that is unfinished after this many turns is a failure.
pub const TURN_LIMIT: u16 = 200;

/// Who chooses for each side.
pub struct Players<'p> {
    pub ours: &'p mut dyn Policy,
    pub theirs: &'p mut dyn Policy,
}

/// The chance of one battle among many.
///
/// Each step draws afresh from the battle's own seed, so that two policies that are tried on the same battles meet
/// much the same luck, and no battle depends on which others were played.
pub struct Fortune(Rng);

impl Fortune {
    pub fn of_battle(seed: u64, number: u64) -> Self {
        let mixed = |bits| Rng::with_seed(bits).u64(..);
        Self(Rng::with_seed(mixed(mixed(seed) ^ mixed(!number))))
    }

    #[inline]
    fn next(&mut self) -> u64 {
        self.0.u64(..)
    }
}

impl Players<'_> {
    /// Plays a new battle. `watch` sees it after the leads' entry and after each step, with the choices that were made.
    pub fn play(
        &mut self,
        engine: &mut Engine<'_>,
        opening: Opening,
        mut fortune: Fortune,
        mut watch: impl FnMut(&Engine<'_>, BySlot<Choice>) -> ControlFlow<()>,
    ) {
        self.ours.begin();
        self.theirs.begin();
        engine.reseed(fortune.next());
        engine.begin(opening);
        if watch(engine, BySlot([Choice::Stay; 4])).is_continue() {
            self.play_on(engine, fortune, watch);
        }
    }

    /// Plays the engine's battle until it is over, the turns run out or `watch` stops it.
    pub fn play_on(
        &mut self,
        engine: &mut Engine<'_>,
        mut fortune: Fortune,
        mut watch: impl FnMut(&Engine<'_>, BySlot<Choice>) -> ControlFlow<()>,
    ) {
        let last_turn = engine.battle().turn.saturating_add(TURN_LIMIT);
        loop {
            let request = engine.battle().request;
            if matches!(request, Request::Over { .. })
                || (request == Request::Turn && engine.battle().turn >= last_turn)
            {
                return;
            }
            let mut choices = BySlot([Choice::Stay; 4]);
            for who in engine.battle().slots() {
                let seed = fortune.next();
                if engine.battle().asks(who) {
                    choices[who] = self.ask(engine, who, choices[who.ally()], seed);
                }
            }
            engine.reseed(fortune.next());
            engine.advance(choices);
            if watch(engine, choices).is_break() {
                return;
            }
        }
    }

    #[inline]
    fn ask(&mut self, engine: &Engine<'_>, who: Slot, ally: Choice, seed: u64) -> Choice {
        let policy: &mut dyn Policy = if who.side() == Side::Ours {
            self.ours
        } else {
            self.theirs
        };
        let choice = policy.choose(engine, who, ally, &mut Rng::with_seed(seed));
        policy.note(engine, who, choice);
        choice
    }
}

/// Wilson's 95% interval for a chance that so many battles measured.
pub fn wilson_interval(successes: u64, battles: u64) -> [f64; 2] {
    const Z: f64 = 1.959_963_984_540_054;
    let count = battles.max(1) as f64;
    let share = successes as f64 / count;
    let centre = share + Z * Z / (2.0 * count);
    let margin = Z * (share * (1.0 - share) / count + Z * Z / (4.0 * count * count)).sqrt();
    let [low, high] = [centre - margin, centre + margin].map(|end| end / (1.0 + Z * Z / count));
    [low.clamp(0.0, share), high.clamp(share, 1.0)]
}

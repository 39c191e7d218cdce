//! Playing one pair of lines to the end, or until its chance is known well enough.

use super::{
    Chances, Duel, Lines, Stopped, TURN_LIMIT,
    battle::Battle,
    effects::Role,
    frontier::Frontier,
    lines::nearest_choice,
    pp::{self, PpPlan, Slots, Uses},
    run::Tally,
    state::{Action, BySide, Side},
};

/// The most chance that one playing leaves unfollowed. The search may err by as much again.
pub(super) const NEGLIGIBLE: f64 = 4e-7;

/// A distribution with more terms than this is worth thinning for a rough answer.
const HEAVY: usize = 24;

/// What is proved about the chance of winning.
#[derive(Clone, Copy, Debug)]
pub(super) struct Bounds {
    pub least: f64,
    pub most: f64,
    pub can_fail: bool,
}

/// The range in which the chance of winning is worth knowing exactly.
#[derive(Clone, Copy)]
pub(super) struct Window {
    pub floor: f64,
    pub ceiling: f64,
    /// Whether any way of failing puts it below the floor.
    pub needs_certainty: bool,
}

impl Window {
    pub(super) const OPEN: Self = Self {
        floor: f64::NEG_INFINITY,
        ceiling: f64::INFINITY,
        needs_certainty: false,
    };

    pub(super) fn is_above(&self, bounds: Bounds) -> bool {
        (self.needs_certainty && bounds.can_fail) || bounds.most < self.floor
    }

    pub(super) fn is_below(&self, bounds: Bounds) -> bool {
        bounds.least > self.ceiling
    }
}

#[derive(Clone, Copy)]
pub(super) struct Played {
    pub chances: Chances,
    /// The chance of the states that were not followed.
    pub dropped: f64,
    /// The moves that were used, although playing them is not modelled.
    pub unplayable: Slots,
}

#[derive(Clone, Copy)]
pub(super) struct Playing {
    pub bounds: Bounds,
    /// `None` if it was cut off for falling outside the window.
    pub played: Option<Played>,
    /// Whether states were dropped for the sake of a rough answer.
    pub rough: bool,
}

/// How closely to follow a duel.
#[derive(Clone, Copy)]
pub(super) struct Care {
    /// The chance that may be dropped, once some way of failing is known. Until then certainty is at stake.
    pub budget: f64,
    /// The chance that may be dropped from a heavy distribution.
    pub rough_budget: f64,
    /// Whether our PP must be exact at the end.
    pub counts_our_pp: bool,
}

impl Care {
    pub(super) const USUAL: Self = Self {
        budget: NEGLIGIBLE,
        rough_budget: 0.0,
        counts_our_pp: false,
    };
    pub(super) const EXACT: Self = Self {
        budget: 0.0,
        ..Self::USUAL
    };
}

/// The states just after entry, for one way of counting PP.
pub(super) struct Entered {
    states: Frontier,
    counted: Slots,
    epoch: u32,
}

impl Duel<'_> {
    /// Plays the lines. `after_turn` sees the duel after each turn; if it is started afresh, from turn 1 again.
    pub(super) fn play_within(
        &mut self,
        lines: Lines,
        window: Window,
        care: Care,
        mut after_turn: impl FnMut(&mut Self, u8),
    ) -> Result<Playing, Stopped> {
        let mut pp = PpPlan::new(self, care.counts_our_pp);
        self.prepare_for(lines);
        loop {
            self.enter(pp.counted)?;

            if let Some(playing) = self.play_turns(lines, window, care, &mut pp, &mut after_turn)? {
                return Ok(playing);
            }
        }
    }

    pub(super) fn play_fully(
        &mut self,
        lines: Lines,
        care: Care,
        after_turn: impl FnMut(&mut Self, u8),
    ) -> Result<Played, Stopped> {
        let playing = self.play_within(lines, Window::OPEN, care, after_turn)?;
        Ok(playing
            .played
            .unwrap_or_else(|| unreachable!("an open window cuts nothing off")))
    }

    /// Starts afresh, with both fighters on the field.
    pub(super) fn enter(&mut self, counted: Slots) -> Result<(), Stopped> {
        let run = &mut self.run;
        run.reset();
        let epoch = run.battle.tree.vectors.epoch;
        self.entered.retain(|entered| entered.epoch == epoch);
        if let Some(entered) = self
            .entered
            .iter()
            .find(|entered| entered.counted == counted)
        {
            for (state, terms) in entered.states.iter() {
                run.live.add(state, terms.iter().copied());
            }
            return Ok(());
        }
        let vectors = &mut run.battle.tree.vectors;
        self.start
            .place(self.rival, self.rival_hp, vectors, &mut run.live, |state| {
                pp::forget_uncounted(state, counted)
            });
        run.step(Battle::enter)?;
        self.entered.push(Entered {
            states: run.live.clone(),
            counted,
            epoch,
        });
        Ok(())
    }

    /// `None` if the duel lasts so long that more PP must be counted, as `pp` then says.
    fn play_turns(
        &mut self,
        lines: Lines,
        window: Window,
        care: Care,
        pp: &mut PpPlan,
        after_turn: &mut impl FnMut(&mut Self, u8),
    ) -> Result<Option<Playing>, Stopped> {
        let by_side = BySide([lines.ours, lines.theirs]);
        let (mut uses, mut rough) = (Uses::default(), false);
        let go_on =
            |tally: &Tally| !window.is_above(tally.bounds()) && !window.is_below(tally.bounds());
        if let Some(slot) = lines.switch_hit {
            add_uses(&mut uses, self.take_switch_hit(slot)?);
        }
        for turn in 1..=TURN_LIMIT {
            if self.run.live.is_empty() {
                break;
            }
            if pp.count_exhausted(&uses) {
                pp.count_stand_ins(&uses);
                return Ok(None);
            }
            let mut used = Slots::default();
            let choose = |battle: &mut Battle<'_>, side| {
                note(by_side[side].choose(battle, side), &mut used[side])
            };
            if !self
                .run
                .turn(choose, go_on, |state| pp.forget_ample(state, turn))?
            {
                return Ok(Some(Playing {
                    bounds: self.run.tally.bounds(),
                    played: None,
                    rough,
                }));
            }
            add_uses(&mut uses, used);
            after_turn(self, turn);

            if care.rough_budget > 0.0 && (rough || self.run.live.term_count() > HEAVY) {
                rough = true;
                self.run.drop_negligible(care.rough_budget);
            } else if care.budget > 0.0 && self.run.tally.can_fail {
                self.run.drop_negligible(care.budget);
            }
        }
        let (mut chances, bounds) = self.run.finish();
        if !self.start.is_whole() {
            chances.win = chances.win.min(1.0 - f64::EPSILON);
        }
        let played = Played {
            chances,
            dropped: self.run.tally.dropped,
            unplayable: self.unplayable_among(&uses),
        };
        Ok(Some(Playing {
            bounds,
            played: Some(played),
            rough,
        }))
    }

    fn take_switch_hit(&mut self, slot: u8) -> Result<Slots, Stopped> {
        let mut used = Slots::default();
        let hit = |battle: &mut Battle<'_>, side| match side {
            Side::Ours => Action::Done,
            Side::Theirs => note(nearest_choice(battle, side, slot), &mut used[side]),
        };
        self.run.battle.switching_in = true;
        let finished = self.run.turn(hit, |_| true, |_| ());
        self.run.battle.switching_in = false;
        finished.map(|_| used)
    }

    fn unplayable_among(&self, uses: &Uses) -> Slots {
        let battle = &self.run.battle;
        BySide(Side::BOTH.map(|side| {
            let unplayable = (0..)
                .zip(battle.moves(side))
                .filter(|&(_, &id)| battle.move_effect(id).role == Role::UnusedAndUnplayable);
            unplayable.fold(0, |slots, (slot, _)| {
                slots | u8::from(uses[side][slot] > 0) << slot
            })
        }))
    }

    fn prepare_for(&mut self, lines: Lines) {
        let (battle, lines) = (&mut self.run.battle, BySide([lines.ours, lines.theirs]));
        battle.countering = BySide(Side::BOTH.map(|side| battle.countering_of(side, lines[side])));
    }
}

fn add_uses(uses: &mut Uses, used: Slots) {
    for side in Side::BOTH {
        for (slot, count) in uses[side].iter_mut().enumerate() {
            *count += used[side] >> slot & 1;
        }
    }
}

fn note(action: Action, used: &mut u8) -> Action {
    if let Action::Use(slot) = action {
        *used |= 1 << slot;
    }
    action
}

//! Playing one pair of lines to the end, or until its chance is known well enough.

use super::{
    Chances, Duel, Lines, Stopped, TURN_LIMIT,
    battle::{Battle, Luck},
    effects::{Role, Traits},
    frontier::Frontier,
    lines::nearest_choice,
    run::Tally,
    state::{Action, BySide, Fighter, PLENTY, SLOTS, Side},
};

/// The most chance that one playing may leave unfollowed. A chain of six duels stays within 1e-6.
pub(super) const NEGLIGIBLE: f64 = 1e-7;

/// PP that lasts this many turns is at first left uncounted: most duels are over by then, and counting it keeps
/// apart states that differ only in the turns that they lost.
const SHORT_DUEL: u8 = 12;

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

    fn verdict(&self, tally: &Tally) -> Option<Verdict> {
        if (self.needs_certainty && tally.can_fail) || tally.win + tally.undecided() < self.floor {
            return Some(Verdict::Below);
        }
        (tally.win > self.ceiling).then_some(Verdict::Above)
    }
}

#[derive(Clone, Copy)]
pub(super) enum Verdict {
    Below,
    Above,
    Known(Played),
}

#[derive(Clone, Copy)]
pub(super) struct Played {
    pub chances: Chances,
    /// Whether no state was dropped.
    pub whole: bool,
    /// For each side, a bit for each slot whose move was used although playing it is not modelled.
    pub unplayable: BySide<u8>,
}

/// How closely to follow a duel.
#[derive(Clone, Copy)]
pub(super) struct Care {
    /// The chance that may be dropped.
    pub budget: f64,
    /// Whether our PP must be exact at the end.
    pub counts_our_pp: bool,
}

impl Care {
    pub(super) const USUAL: Self = Self {
        budget: NEGLIGIBLE,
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
    counted: BySide<[bool; SLOTS]>,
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
    ) -> Result<Verdict, Stopped> {
        let mut horizon = SHORT_DUEL;
        loop {
            let (counted, safe_turns) = self.pp_to_count(horizon, care);
            self.enter(counted)?;
            if let Some(verdict) =
                self.play_turns(lines, window, care, safe_turns, &mut after_turn)?
            {
                return Ok(verdict);
            }
            horizon = TURN_LIMIT + 2;
        }
    }

    pub(super) fn play_fully(
        &mut self,
        lines: Lines,
        care: Care,
        after_turn: impl FnMut(&mut Self, u8),
    ) -> Result<Played, Stopped> {
        match self.play_within(lines, Window::OPEN, care, after_turn)? {
            Verdict::Known(played) => Ok(played),
            Verdict::Below | Verdict::Above => unreachable!("an open window cuts nothing off"),
        }
    }

    /// The slots whose PP may run out within `horizon` turns, and the turns that the others surely last.
    fn pp_to_count(&self, horizon: u8, care: Care) -> (BySide<[bool; SLOTS]>, u8) {
        let battle = &self.run.battle;
        let mut safe_turns = u8::MAX;
        let counted = Side::BOTH.map(|side| {
            let cost = 1 + u8::from(battle.may_come_to_be(side.foe(), Traits::WASTES_FOES_PP));
            std::array::from_fn(|slot| {
                let pp = if side == Side::Ours {
                    self.start.least_pp(slot)
                } else {
                    self.rival.pp[slot]
                };
                let counted =
                    pp.div_ceil(cost) < horizon || (care.counts_our_pp && side == Side::Ours);
                safe_turns = if counted {
                    safe_turns
                } else {
                    safe_turns.min(pp.div_ceil(cost))
                };
                counted
            })
        });
        (BySide(counted), safe_turns)
    }

    /// Starts afresh, with both fighters on the field.
    pub(super) fn enter(&mut self, counted: BySide<[bool; SLOTS]>) -> Result<(), Stopped> {
        let run = &mut self.run;
        run.reset();
        let epoch = run.battle.tree.vectors.epoch;
        if let Some(entered) = self
            .entered
            .iter()
            .find(|entered| entered.counted == counted && entered.epoch == epoch)
        {
            entered
                .states
                .iter()
                .for_each(|(state, terms)| run.live.add(state, terms.iter().copied()));
            return Ok(());
        }
        self.start.place(
            self.rival,
            self.rival_hp,
            &mut run.battle.tree.vectors,
            &mut run.live,
            |state| {
                for side in Side::BOTH {
                    let Fighter { pp, .. } = &mut state.fighters[side];
                    *pp = std::array::from_fn(|slot| {
                        if counted[side][slot] {
                            pp[slot]
                        } else {
                            PLENTY
                        }
                    });
                }
            },
        );
        run.step(Battle::enter)?;
        self.entered.retain(|entered| entered.epoch == epoch);
        self.entered.push(Entered {
            states: run.live.clone(),
            counted,
            epoch,
        });
        Ok(())
    }

    /// `None` if the duel outlasts `safe_turns`, so that more PP must be counted.
    fn play_turns(
        &mut self,
        lines: Lines,
        window: Window,
        care: Care,
        safe_turns: u8,
        after_turn: &mut impl FnMut(&mut Self, u8),
    ) -> Result<Option<Verdict>, Stopped> {
        let by_side = BySide([lines.ours, lines.theirs]);
        self.prepare_for(lines);
        let mut unplayable = BySide([0; 2]);
        let mut noting = |battle: &Battle<'_>, side: Side, action: Action| {
            if let Action::Use(slot) = action {
                let role = battle
                    .move_effect(battle.moves(side)[usize::from(slot)])
                    .role;
                unplayable[side] |= u8::from(role == Role::UnusedAndUnplayable) << slot;
            }
            action
        };
        let go_on = |tally: &Tally| window.verdict(tally).is_none();
        if let Some(slot) = lines.switch_hit {
            self.run.battle.switching_in = true;
            let hit = |battle: &mut Battle<'_>, side| match side {
                Side::Ours => Action::Done,
                Side::Theirs => noting(battle, side, nearest_choice(battle, side, slot)),
            };
            let finished = self.run.turn(hit, |_| true);
            self.run.battle.switching_in = false;
            finished?;
        }
        for turn in 1..=TURN_LIMIT {
            if self.run.live.is_empty() {
                break;
            }
            if turn + u8::from(lines.switch_hit.is_some()) > safe_turns {
                return Ok(None);
            }
            let choose = |battle: &mut Battle<'_>, side| {
                let action = by_side[side].choose(battle, side);
                noting(battle, side, action)
            };
            if !self.run.turn(choose, go_on)? {
                return Ok(window.verdict(&self.run.tally));
            }
            after_turn(self, turn);
            // Until some way of failing is known, every state is followed, so that certainty is exact.
            if care.budget > 0.0 && self.run.tally.can_fail && self.run.battle.luck == Luck::All {
                self.run.drop_negligible(care.budget);
            }
        }
        let mut chances = self.run.finish();
        if !self.start.is_whole() {
            chances.win = chances.win.min(1.0 - f64::EPSILON);
        }
        Ok(Some(Verdict::Known(Played {
            chances,
            whole: self.run.tally.dropped == 0.0,
            unplayable,
        })))
    }

    fn prepare_for(&mut self, lines: Lines) {
        let battle = &mut self.run.battle;
        let returns_damage = |side: Side, line: super::Line| {
            let mut moves = line
                .slots()
                .filter_map(|slot| battle.moves(side).get(usize::from(slot)));
            moves.any(|&id| battle.move_effect(id).returns_damage.is_some())
        };
        let remembers = battle.generation == 1
            && (returns_damage(Side::Ours, lines.ours)
                || returns_damage(Side::Theirs, lines.theirs));
        battle.remembers_damage = remembers;
    }
}

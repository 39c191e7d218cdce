//! A game's trainer as the rival's policy in a whole battle.

use std::cell::RefCell;

use super::{Basis, Decision, Flags, Habits, Profile, Trainer, View};
use crate::{
    dex::{Dex, Game},
    engine::{BySlot, Choice, Engine, Gimmick, Request, Slot},
    memo,
    policy::{Policy, Rng, Weights, attack_with, beside, first_listed, first_usable, surely},
};

/// How often it may decide anew.
const MOST_DRAWS: usize = 64;

thread_local! {
    /// Each slot's last view, with the serial of its engine. Bringing one up to date costs less than making one.
    static VIEWS: RefCell<BySlot<(u64, View)>> = const { RefCell::new(BySlot([(0, View::BLANK); 4])) };
}

/// It plays the rival's side or our companion's slot, in an engine with its game's [rules](crate::engine::Rules::game).
#[derive(Clone, Debug)]
pub struct GameTrainer {
    trainer: Trainer,
    game: Game,
    /// For the first slot and the second.
    profiles: [Profile; 2],
}

impl GameTrainer {
    pub fn new(dex: &Dex, game: Game, profile: Profile) -> Self {
        Self {
            trainer: Trainer::with_flags(dex, game, profile.flags),
            game,
            profiles: [profile; 2],
        }
    }

    /// With another trainer in the second slot.
    #[must_use]
    pub fn with_second(mut self, second: Profile) -> Self {
        self.profiles = Profile::of_pair(self.game, [self.profiles[0], second]);
        self
    }

    /// As the player's companion against these two.
    #[must_use]
    pub fn against(mut self, first: Profile, second: Profile) -> Self {
        self.profiles = [self.profiles[0].of_companion(self.game, [first, second]); 2];
        self
    }

    /// The same trainer by Radical Red's rules, which see everything: a second guess at rules that nobody has.
    #[must_use]
    pub fn informed(&self, dex: &Dex) -> Self {
        Self {
            trainer: Trainer::with_flags(dex, self.game, Flags::RADICAL_RED),
            ..*self
        }
    }

    pub fn basis(&self, dex: &Dex) -> Basis {
        Basis::of(dex, self.game).with_flags(self.profiles[0].flags)
    }

    pub(crate) fn draw(
        &self,
        engine: &Engine<'_>,
        who: Slot,
        ally: Choice,
        random: &mut Rng,
    ) -> Choice {
        if !is_asked(engine, who) {
            return first_listed(engine, who, ally);
        }
        let decision = VIEWS.with_borrow_mut(|views| {
            let (serial, view) = &mut views[who];
            if std::mem::replace(serial, engine.serial) != engine.serial {
                view.party = [None; 6];
            }
            self.update(view, engine, who, ally);
            if memo::is_checked_on(view.turn) {
                assert_eq!(*view, self.view(engine, who, ally));
            }
            let draws = std::iter::repeat_with(|| self.trainer.draw(view, &mut || random.u64(..)));
            draws.take(MOST_DRAWS).find(|it| is_playable(view, *it))
        });
        let flags = self.profile(who).flags;
        as_choice(
            engine,
            who,
            ally,
            flags,
            decision.unwrap_or(Decision::Struggle),
        )
    }

    fn profile(&self, who: Slot) -> Profile {
        self.profiles[usize::from(who.is_second())]
    }

    fn view(&self, engine: &Engine<'_>, who: Slot, ally: Choice) -> View {
        let mut view = View::BLANK;
        self.update(&mut view, engine, who, ally);
        view
    }

    #[inline]
    fn update(&self, view: &mut View, engine: &Engine<'_>, who: Slot, ally: Choice) {
        view.update(engine, who, ally, self.game, self.profile(who));
        match engine.battle().request {
            // It only picks a move now, and thinks of items and switches when it is asked again.
            Request::Turn if engine.rethinking_generation().is_some() => {
                (view.bag, view.uses_left) = ([None; 4], 0);
                view.profile.habits = Habits::empty();
            }
            Request::Rethink { picked, repicks } => {
                (view.leaving, view.selected_move) = (false, picked.filter(|_| !repicks));
            }
            _ => {}
        }
    }
}

#[inline]
fn is_asked(engine: &Engine<'_>, who: Slot) -> bool {
    match engine.battle().request {
        Request::Turn => !engine.is_held_to_move(who),
        Request::Replace(_) | Request::Pivot(_) => !engine.active(who).is_absent(),
        Request::Rethink { .. } => true,
        _ => false,
    }
}

/// The engine cannot call a Pokémon back and send it out again, so the trainer then decides anew.
fn is_playable(view: &View, decision: Decision) -> bool {
    decision != Decision::Switch(view.active)
}

/// The engine has the last word on what is legal: generation 1 picks a move even when it cannot use one.
#[inline]
fn as_choice(
    engine: &Engine<'_>,
    who: Slot,
    ally: Choice,
    flags: Flags,
    decision: Decision,
) -> Choice {
    let (battle, is_turn) = (engine.battle(), engine.battle().request == Request::Turn);
    let (wanted, aim) = match decision {
        Decision::Item { slot, emptied } => return Choice::Item { slot, emptied },
        Decision::Switch(place) if !is_turn || !engine.is_trapped(who) => {
            return Choice::Switch(battle.parties[who].places(who).start + place);
        }
        _ if matches!(battle.request, Request::Replace(_) | Request::Pivot(_)) => {
            return first_listed(engine, who, ally);
        }
        _ if keeps_its_pick(engine) => return Choice::Stay,
        _ if engine.forced_action(who).is_some() || engine.menu_is_skipped(who) => {
            return Choice::Fight;
        }
        // In a single battle with no gimmick, the slot says it all.
        Decision::Move(slot)
            if engine.generation <= 5
                && !battle.state.is_double
                && engine.can_choose(who, slot) =>
        {
            return Choice::plain_move(slot);
        }
        Decision::Move(slot) => (slot, None),
        Decision::Aimed(slot, aim) => (slot, Some(aim.slot(who))),
        Decision::Switch(_) | Decision::Struggle => (0, None),
    };
    match attack_with(engine, who, first_usable(engine, who, wanted)) {
        Choice::Move {
            slot,
            gimmick,
            target,
        } => {
            let can_aim_at = |aim: &Slot| {
                engine
                    .targets(who, engine.active(who).moves[usize::from(slot)])
                    .has(*aim)
            };
            let choice = Choice::Move {
                slot,
                gimmick: gimmick
                    .or_else(|| terastallizes(engine, who, flags).then_some(Gimmick::Tera)),
                target: aim.filter(can_aim_at).or(target),
            };
            beside(engine, who, choice, ally)
        }
        choice => choice,
    }
}

fn keeps_its_pick(engine: &Engine<'_>) -> bool {
    match engine.battle().request {
        Request::Rethink { repicks, .. } => !repicks || engine.usable_moves(Slot::Theirs) == 0,
        _ => false,
    }
}

/// The main games' bosses keep Terastallization for the last in their list that has a Tera type.
fn terastallizes(engine: &Engine<'_>, who: Slot, flags: Flags) -> bool {
    let later = engine.active(who).member + 1..engine.battle().parties[who].places(who).end;
    let is_last = || {
        later.into_iter().all(|it| {
            engine.teams()[who.side()][usize::from(it)]
                .tera_type
                .is_none()
        })
    };
    engine.gimmick(who) == Some(Gimmick::Tera) && (flags.contains(Flags::TERA_AT_ONCE) || is_last())
}

impl Policy for GameTrainer {
    fn weights(&self, engine: &Engine<'_>, who: Slot, ally: Choice) -> Weights {
        if !is_asked(engine, who) {
            return surely(first_listed(engine, who, ally));
        }
        let view = self.view(engine, who, ally);
        let mut weights = Weights::new();
        let mut decisions = self.trainer.predict(&view).decisions;
        decisions.retain(|it| is_playable(&view, it.0));
        let total: f64 = decisions.iter().map(|it| it.1).sum();
        if decisions.is_empty() {
            return surely(first_listed(engine, who, ally));
        }
        for (decision, chance) in decisions.into_iter().map(|it| (it.0, it.1 / total)) {
            let choice = as_choice(engine, who, ally, view.profile.flags, decision);
            match weights.iter_mut().find(|known| known.0 == choice) {
                Some(known) => known.1 += chance,
                None => weights.push((choice, chance)),
            }
        }
        weights
    }

    fn choose(&mut self, engine: &Engine<'_>, who: Slot, ally: Choice, random: &mut Rng) -> Choice {
        self.draw(engine, who, ally, random)
    }
}

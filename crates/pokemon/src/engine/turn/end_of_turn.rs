//! The end of a turn: weather, held items, status and timers, in each generation's order.

use crate::{conditions::Aura, dex::Mechanics, engine::state::Side};
use arrayvec::ArrayVec;

use super::Engine;
use crate::{
    dex::{Status, Terrain, Type, Weather},
    engine::{
        event::Cause,
        state::{
            Action, ENDLESS, Order, Phase, Pledged, Roles, SideCondition, Slot, Slots, Volatile::*,
            VolatileSet,
        },
        turn::rulebook::{Act, Effect, Step, Traits},
    },
};

/// Volatiles whose count is the turns left.
#[rustfmt::skip]
const TIMED: VolatileSet = VolatileSet::of(&[
    HealBlock, Embargo, ThroatChop, MagnetRise, Telekinesis, LockOn, LaserFocus, Yawn, PerishSong, SyrupBomb, CudChew,
    Charge, MicleBerry,
]);
#[rustfmt::skip]
const ONE_TURN: VolatileSet = VolatileSet::PROTECTIONS.and(VolatileSet::of(&[
    JustIn, Flinch, Hurt, Struck, StruckByPhysical, StruckBySpecial, StatsLowered, StatsRaised, Endure, BeakBlast,
    FailedNow, Raged, UsedItem, MagicCoat, Snatch, Electrify, Powder, Evolving, Terastallizing, HelpingHand,
]));
const STALLING: VolatileSet = VolatileSet::PROTECTIONS.and(VolatileSet::of(&[Endure]));
/// All that the end of a turn counts down or clears.
const PASSING: VolatileSet = TIMED
    .and(ONE_TURN)
    .and(VolatileSet::of(&[Roost, Stall, FailedLast, ChoiceLock]));

/// What generations 1 and 2 do after each Pokémon's own move instead.
const AFTER_OWN_MOVE: [Step; 4] = [Step::Poison, Step::Burn, Step::Seed, Step::Curse];

type Tasks = ArrayVec<(Step, Slot, Act), 96>;

impl Engine<'_> {
    pub(crate) fn end_turn(&mut self) {
        self.note_end_of_turn();
        for who in Slot::ALL {
            self.set_action(who, Action::Done);
        }
        let field = self.field_mut();
        if count_down(&mut field.weather_turns) {
            field.weather = None;
            self.announce_weather();
        }
        let poised = match self.generation {
            ..=6 => Slots::NONE,
            _ => self.slots().such_that(|who| self.is_poised_to_flee(who)),
        };
        // Until generation 5, items wait for the replacement of anyone who has fainted.
        if self.run_steps() && (self.generation >= 5 || !self.anyone_fainted()) {
            self.update();
        }
        self.field_mut().count_down();
        self.count_terrain_down();
        let has_timers = |who| self.has_any(who, PASSING) || !self.waiting(who).is_bare();
        let is_idle = poised.is_empty() && !self.anyone(has_timers);
        for who in if is_idle { Slots::NONE } else { self.slots() } {
            let freed = self.count(who, HealBlock) == 1 || self.count(who, Embargo) == 1;
            self.run_timers(who);
            if freed && !self.anyone_fainted() {
                self.update();
            }
            self.flee_if_halved(who, poised.has(who));
        }
        if self.is_double() {
            self.run_double_timers();
        }
        self.after_action();
        self.forget_last_damage();
    }

    #[inline(always)]
    fn count_terrain_down(&mut self) {
        let field = self.field_mut();
        if count_down(&mut field.terrain_turns) {
            field.terrain = None;
            self.update();
        }
    }

    /// What is left of the end of a turn in generation 1, once a faint has cut it short.
    pub(super) fn tidy_first_generation_turn(&mut self) {
        for who in Slot::BOTH {
            self.active_mut(who).volatiles.remove_all(ONE_TURN);
            self.active_mut(who).stored_damage = 0;
        }
        self.battle.phase = Phase::Finished;
    }

    fn forget_last_damage(&mut self) {
        // Counter reads an earlier turn's damage only if the foe fails to attack.
        let may_not_attack = |who| {
            self.party(who).members().len() > 1
                || self.status(who).is_some()
                || self.has_any(
                    who,
                    VolatileSet::of(&[MustRecharge, TwoTurnMove, Confusion, Bide]),
                )
        };
        if self.field().last_damage > 0
            && !(self.remembers_damage() && Slot::BOTH.into_iter().any(may_not_attack))
        {
            self.field_mut().last_damage = 0;
        }
    }

    /// False if the Pokémon surely has no [task](Self::list_tasks).
    #[inline(always)]
    fn may_have_tasks(&self, who: Slot) -> bool {
        let stage = |row: &Effect| {
            row.end_of_turn.is_some() || self.generation <= 3 && row.watches_hp.is_some()
        };
        let (ability, item) = self.own_rows(who);
        stage(ability)
            || stage(item)
            || !self.volatiles_with_rows(who).is_empty()
            || !matches!(
                self.status(who),
                None | Some(Status::Sleep | Status::Paralysis)
            )
            || self.side(who).has(SideCondition::Wish)
            || self.side(who).has(SideCondition::FutureMove)
    }

    /// False if the battle ended.
    #[inline(always)]
    fn run_steps(&mut self) -> bool {
        let is_quiet = !self.is_double()
            && self.field().weather.is_none()
            && self.field().terrain.is_none()
            && self.rules.auras.is_empty()
            && !self.may_have_tasks(Slot::Ours)
            && !self.may_have_tasks(Slot::Theirs);
        debug_assert!(
            !is_quiet || {
                let mut tasks = Tasks::new();
                self.list_all_tasks(&mut tasks);
                tasks.is_empty()
            }
        );
        is_quiet || self.run_tasks()
    }

    #[inline(never)]
    fn list_all_tasks(&self, tasks: &mut Tasks) {
        if self.weather().is_some() {
            tasks.push((Step::Weather, Slot::Ours, |engine, _| engine.blow_weather()));
        }
        for who in self.slots() {
            self.list_tasks(
                who,
                |step| {
                    step != Step::Weather
                        && (self.generation > 2 || !AFTER_OWN_MOVE.contains(&step))
                },
                tasks,
            );
        }
    }

    #[inline(never)]
    fn run_tasks(&mut self) -> bool {
        let mut tasks = Tasks::new();
        self.list_all_tasks(&mut tasks);
        if tasks.is_empty() {
            return true;
        }
        // Speed matters only if several have something to do, and one can faint of it.
        let own = || tasks.iter().filter(|task| task.0 != Step::Weather);
        let busy: Slots = own().map(|task| task.1).collect();
        let harmless = own().all(|task| {
            matches!(
                task.0,
                Step::Terrain | Step::Cure | Step::Roots | Step::Forme | Step::Limits
            )
        });
        let order: Order = if harmless {
            busy.collect()
        } else {
            self.by_speed(busy)
        };
        let place_of = |who| order.iter().position(|&it| it == who);
        tasks.sort_by_key(|&(step, who, _)| (self.round_of(step), place_of(who), step as u8));
        tasks.iter().all(|&(step, who, act)| {
            // A terrain on its last turn is gone before the orbs act.
            if step as u8 >= Step::Ability as u8 && self.field().terrain_turns == 1 {
                self.count_terrain_down();
            }
            if step == Step::Weather || !self.fainted(who) {
                self.take_step(step, who, act);
            }
            if !self.anyone_fainted() {
                return true;
            }
            let goes_on = !self.is_decided();
            if goes_on {
                self.note_faints();
            }
            goes_on
        })
    }

    fn take_step(&mut self, step: Step, who: Slot, act: Act) {
        self.cause = match (step, self.status(who)) {
            (Step::Weather, _) => Cause::Weather,
            (Step::Poison | Step::Burn, Some(status)) => Cause::Status(status),
            (Step::Seed, _) => Cause::Lingering("Leech Seed"),
            (Step::Curse, _) => Cause::Lingering("a curse or a nightmare"),
            (Step::Binding, _) => Cause::Lingering("a binding move"),
            (Step::Perish, _) => Cause::PERISH_SONG,
            _ => Cause::Lingering("an item or an ability"),
        };
        self.disengage();
        act(self, who);
    }

    /// Within a round, the faster Pokémon takes all its steps first.
    fn round_of(&self, step: Step) -> u8 {
        match (self.generation, step) {
            (..=2, Step::Future) => 0,
            (..=2, Step::Weather) => 1,
            (..=2, Step::Binding) => 2,
            (..=2, Step::Perish) => 3,
            (..=4, Step::Wish) => 0,
            (..=4, Step::Weather) => 1,
            (..=4, Step::Future) => 5,
            (..=4, Step::Perish) => 6,
            (..=4, Step::Rampage) => 7,
            (..=4, _) => 4,
            (_, Step::Terrain | Step::Cure) => Step::HeldItem as u8,
            (_, Step::Orb) => Step::Ability as u8,
            _ => step as u8,
        }
    }

    fn list_tasks(&self, who: Slot, wanted: impl Fn(Step) -> bool, tasks: &mut Tasks) {
        let mut list = |step: Step, act: Act| {
            if wanted(step) {
                tasks.push((step, who, act));
            }
        };
        self.hooks(who, |effect| effect.end_of_turn)
            .for_each(|(step, act)| list(step, act));
        if self.generation <= 3 {
            self.hooks(who, |effect| effect.watches_hp)
                .for_each(|act| list(Step::HeldItem, act));
        }
        match self.status(who) {
            Some(Status::Burn) => list(Step::Burn, |engine, who| engine.suffer_status(who)),
            Some(Status::Poison | Status::Toxic) => {
                list(Step::Poison, |engine, who| engine.suffer_status(who))
            }
            Some(Status::Freeze) if self.dex.has_rule(Mechanics::FROSTBITE) => {
                list(Step::Burn, |engine, who| engine.hurt_share(who, 16))
            }
            Some(Status::Freeze) if self.generation == 2 => list(Step::Yawn, |engine, who| {
                // The cartridge does not thaw it in the turn in which it froze.
                let is_fresh = engine.rules.game.is_some()
                    && std::mem::replace(&mut engine.active_mut(who).kept.status_turns, 1) == 0;
                if !is_fresh && engine.dice.flip(25.0 / 256.0) {
                    engine.cure(who);
                }
            }),
            _ => {}
        }
        if self.stands_on(who, Terrain::Grassy) {
            list(Step::Terrain, |engine, who| engine.heal_share(who, 16));
        }
        if self.is_under(Aura::MagmaStorm, Side::Ours, who)
            || (self.is_pledged(who, Pledged::SeaOfFire) && !self.is_type(who, Type::Fire))
        {
            list(Step::Terrain, |engine, who| engine.hurt_share(who, 8));
        }
        let side = self.waiting(who);
        if side[SideCondition::Wish] == 1 {
            list(Step::Wish, |engine, who| match engine.waiting(who).wish {
                0 => engine.heal_share(who, 2),
                amount => engine.heal(who, amount),
            });
        }
        if side[SideCondition::FutureMove] == 1 {
            list(Step::Future, |engine, who| engine.land_future_move(who));
        }
    }

    /// The weather strikes all before anyone checks who fainted.
    fn blow_weather(&mut self) {
        for who in self.slots() {
            if self.fainted(who) {
                continue;
            }
            if self.is_buffeted(who) {
                self.hurt_share(who, if self.generation == 2 { 8 } else { 16 });
            }
            let answers = self
                .hooks(who, |effect| effect.end_of_turn)
                .filter(|hook| hook.0 == Step::Weather);
            answers.for_each(|(_, act)| act(self, who));
        }
        if self.generation >= 7 {
            self.update();
        }
    }

    fn is_buffeted(&self, who: Slot) -> bool {
        let (proof_types, proof): (&[Type], _) = match self.weather() {
            Some(Weather::Sand) => (
                &[Type::Rock, Type::Ground, Type::Steel],
                Traits::NO_SAND_DAMAGE,
            ),
            Some(Weather::Hail) => (&[Type::Ice], Traits::NO_HAIL_DAMAGE),
            _ => return false,
        };
        let sheltered = self.has(who, Underground) || self.has(who, Underwater);
        !sheltered
            && !self.is(who, proof)
            && !proof_types.iter().any(|&kind| self.is_type(who, kind))
    }

    /// Generations 1 and 2 deal poison, burns and the like straight after the sufferer's move.
    pub(super) fn suffer_after_own_move(&mut self, who: Slot) {
        let mut tasks = Tasks::new();
        self.list_tasks(who, |step| AFTER_OWN_MOVE.contains(&step), &mut tasks);
        for step in AFTER_OWN_MOVE {
            for &(_, _, act) in tasks.iter().filter(|task| task.0 == step) {
                if !self.anyone_fainted() {
                    self.take_step(step, who, act);
                }
            }
        }
    }

    #[inline(always)]
    fn run_timers(&mut self, who: Slot) {
        let side = self.waiting_mut(who);
        if !side.is_bare() {
            side.count_down();
            side.wish *= u16::from(side.has(SideCondition::Wish));
            side.future_move = side
                .future_move
                .filter(|_| side.has(SideCondition::FutureMove));
        }
        if !self.has_any(who, PASSING) {
            return;
        }
        if self.has(who, ChoiceLock) && !self.holds_choice_item(who) {
            self.clear(who, ChoiceLock);
        }
        let volatiles = &mut self.active_mut(who).volatiles;
        for volatile in volatiles.among(TIMED) {
            let count = volatiles.count(volatile);
            volatiles.set_count(volatile, if count == ENDLESS { count } else { count - 1 });
        }
        volatiles.take(Roost);
        if volatiles.among(STALLING).is_empty() {
            volatiles.take(Stall);
        }
        volatiles.set_count(FailedLast, u8::from(volatiles.has(FailedNow)));
        volatiles.remove_all(ONE_TURN);
    }

    fn run_double_timers(&mut self) {
        let combos = &mut self.battle.state.combos;
        (combos.guards, combos.last_success) = Default::default();
        for turns in combos.pledged.0.as_flattened_mut() {
            count_down(turns);
        }
        for active in &mut self.battle.state.actives.0 {
            let teamwork = &mut active.teamwork;
            teamwork.swaps *= u8::from(teamwork.roles.contains(Roles::SWAPPED));
            teamwork.roles -= Roles::DRAWS_MOVES | Roles::SWAPPED | Roles::JOINS_ROUND;
            (teamwork.struck_by, teamwork.pledge) = (Slots::NONE, None);
            if !active.volatiles.has(Bide) {
                active.stored_damage = 0;
                active.sources.forget(Bide);
            }
        }
    }
}

/// Whether the timer has just run out.
fn count_down(turns: &mut u8) -> bool {
    let ends = *turns == 1;
    *turns = turns.saturating_sub(1);
    ends
}

//! The end of a turn: weather, held items, status and timers, in each generation's order.

use super::Battle;
use crate::{
    dex::{Status, Terrain, Type, Weather},
    duel::{
        effects::{Act, Step, Traits},
        marks::{Mark, Mark::*, MarkSet},
        state::{Action, Side},
    },
};

/// Marks whose count is the turns left.
const TIMED: MarkSet = MarkSet::of(&[
    Reflect,
    LightScreen,
    AuroraVeil,
    Safeguard,
    Mist,
    LuckyChant,
    Tailwind,
    TrickRoom,
    Gravity,
    Taunt,
    HealBlock,
    Silenced,
    MagnetRise,
    SlowStart,
    Drowsy,
    Perishing,
    Syrup,
    Wish,
    Disabled,
    Cud,
    Charged,
    FutureAttack,
]);
const ONE_TURN: MarkSet = MarkSet::of(&[
    Flinched,
    Hurt,
    Struck,
    StruckByPhysical,
    StruckBySpecial,
    StatsLowered,
    StatsRaised,
    Protected,
    Enduring,
    HotBeak,
    FailedNow,
]);
/// A count that stands for "until it is used".
const ENDLESS: u8 = u8::MAX;

/// What generations 1 and 2 do after each fighter's own move instead.
const AFTER_OWN_MOVE: [Step; 4] = [Step::Poison, Step::Burn, Step::Seed, Step::Haunting];

pub(super) type Task = (Step, Side, Act);

impl Battle<'_> {
    pub(in crate::duel) fn end_turn(&mut self) {
        for side in Side::BOTH {
            self.fighter_mut(side).action = Action::Done;
        }
        let field = &mut self.state.field;
        if count_down(&mut field.weather_turns) {
            field.weather = None;
        }
        if self.run_steps() {
            self.update();
        }
        let field = &mut self.state.field;
        if count_down(&mut field.terrain_turns) {
            field.terrain = None;
            self.update();
        }
        Side::BOTH
            .into_iter()
            .for_each(|side| self.run_timers(side));
        let repeats = Side::BOTH.iter().any(|&side| self.has(side, Binding));
        // Counter reads an earlier turn's damage only if the foe fails to move.
        let may_lose_turn = |side| {
            self.status(side).is_some()
                || [Recharging, Charging, Confused]
                    .iter()
                    .any(|&mark| self.has(side, mark))
        };
        if !(repeats || (self.remembers_damage() && Side::BOTH.into_iter().any(may_lose_turn))) {
            self.state.field.last_damage = 0;
        }
    }

    /// False if a faint cut the turn short.
    fn run_steps(&mut self) -> bool {
        if self.weather().is_some() && !self.blow_weather() {
            return false;
        }
        let mut tasks = std::mem::take(&mut self.tasks);
        tasks.clear();
        Side::BOTH
            .into_iter()
            .for_each(|side| self.list_tasks(side, &mut tasks));
        tasks.retain(|task| {
            task.0 != Step::Weather && (self.generation > 2 || !AFTER_OWN_MOVE.contains(&task.0))
        });
        // The order of the two sides matters only if both have something to do, and one can faint of it.
        let both = Side::BOTH
            .iter()
            .all(|&side| tasks.iter().any(|task| task.1 == side));
        let harmless = tasks.iter().all(|task| {
            matches!(
                task.0,
                Step::Terrain | Step::Cure | Step::Roots | Step::Forme
            )
        });
        let first = if both && !harmless {
            self.by_speed()[0]
        } else {
            Side::Ours
        };
        tasks.sort_by_key(|&(step, side, _)| (self.round_of(step), side != first, step as u8));
        let finished = tasks.iter().all(|&(_, side, act)| {
            if !self.fainted(side) {
                act(self, side);
            }
            !self.is_decided()
        });
        self.tasks = tasks;
        finished
    }

    /// Whether nothing more happens this turn.
    pub(in crate::duel) fn is_decided(&mut self) -> bool {
        self.fainted(Side::Ours) || (!self.terms.more_follow && self.fainted(Side::Theirs))
    }

    /// Within a round, the faster fighter takes all its steps first.
    fn round_of(&self, step: Step) -> u8 {
        match (self.generation, step) {
            (..=2, Step::Future) => 0,
            (..=2, Step::Binding) => 1,
            (..=2, Step::Perish) => 2,
            (..=4, Step::Wish) => 0,
            (..=4, Step::Future) => 4,
            (..=4, Step::Perish) => 5,
            (..=4, _) => 3,
            (_, Step::Terrain | Step::Cure) => Step::HeldItem as u8,
            (_, Step::Orb) => Step::Ability as u8,
            _ => step as u8,
        }
    }

    fn list_tasks(&self, side: Side, tasks: &mut Vec<Task>) {
        tasks.extend(
            self.hooks(side, |effect| effect.end_of_turn)
                .map(|(step, act)| (step, side, act)),
        );
        if self.generation <= 3 {
            tasks.extend(
                self.hooks(side, |effect| effect.watches_hp)
                    .map(|act| (Step::HeldItem, side, act)),
            );
        }
        match self.status(side) {
            Some(Status::Burn) => {
                tasks.push((Step::Burn, side, |battle, side| battle.suffer_status(side)))
            }
            Some(Status::Poison | Status::Toxic) => {
                tasks.push((Step::Poison, side, |battle, side| {
                    battle.suffer_status(side)
                }))
            }
            Some(Status::Freeze) if self.generation == 2 => {
                tasks.push((Step::Yawn, side, |battle, side| {
                    if battle.tree.flip(25.0 / 256.0) {
                        battle.cure(side);
                    }
                }))
            }
            _ => {}
        }
        if self.stands_on(side, Terrain::Grassy) {
            tasks.push((Step::Terrain, side, |battle, side| {
                battle.heal_share(side, 16)
            }));
        }
    }

    /// The weather strikes both before anyone checks who fainted. False if that ends the turn.
    fn blow_weather(&mut self) -> bool {
        for side in Side::BOTH {
            if self.fainted(side) {
                continue;
            }
            if self.is_buffeted(side) {
                self.hurt_share(side, if self.generation == 2 { 8 } else { 16 });
            }
            let answers = self
                .hooks(side, |effect| effect.end_of_turn)
                .filter(|hook| hook.0 == Step::Weather);
            answers.for_each(|(_, act)| act(self, side));
        }
        if self.generation >= 7 {
            self.update();
        }
        !self.is_decided()
    }

    fn is_buffeted(&self, side: Side) -> bool {
        let (proof_types, proof): (&[Type], _) = match self.weather() {
            Some(Weather::Sand) => (
                &[Type::Rock, Type::Ground, Type::Steel],
                Traits::NO_SAND_DAMAGE,
            ),
            Some(Weather::Hail) => (&[Type::Ice], Traits::NO_HAIL_DAMAGE),
            _ => return false,
        };
        let sheltered = self.has(side, Underground) || self.has(side, Underwater);
        !sheltered
            && !self.is(side, proof)
            && !proof_types.iter().any(|&kind| self.is_type(side, kind))
    }

    /// Generations 1 and 2 deal poison, burns and the like straight after the sufferer's move.
    pub(super) fn suffer_after_own_move(&mut self, side: Side) {
        let mut tasks = std::mem::take(&mut self.tasks);
        tasks.clear();
        self.list_tasks(side, &mut tasks);
        for step in AFTER_OWN_MOVE {
            for &(_, _, act) in tasks.iter().filter(|task| task.0 == step) {
                if !self.anyone_fainted() {
                    act(self, side);
                }
            }
        }
        self.tasks = tasks;
    }

    fn run_timers(&mut self, side: Side) {
        let types = self.dex.species(self.fighter(side).forme).types;
        let fighter = self.fighter_mut(side);
        let marks = &mut fighter.marks;
        for mark in marks.among(TIMED) {
            let count = marks.count(mark);
            marks.set_count(mark, if count == ENDLESS { count } else { count - 1 });
        }
        if !marks.has(Disabled) {
            marks.take(DisabledSlot);
        }
        if marks.take(Roosting) {
            fighter.types = types;
        }
        if !marks.has(Protected) && !marks.has(Enduring) {
            marks.take(Stalling);
        }
        marks.set_count(FailedLast, u8::from(marks.has(FailedNow)));
        marks.remove_all(ONE_TURN);
    }

    /// Sets a timed mark that does not run out.
    pub(in crate::duel) fn start_endless(&mut self, side: Side, mark: Mark) {
        self.set_count(side, mark, ENDLESS);
    }
}

/// Whether the timer has just run out.
fn count_down(turns: &mut u8) -> bool {
    let ends = *turns == 1;
    *turns = turns.saturating_sub(1);
    ends
}

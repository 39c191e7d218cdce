//! The damage of one hit, roll by roll.
//!
//! The state is taken as it is given: nothing here fires an entry ability, guesses who moves first or changes
//! anything between hits. Effects are rows (`effects`), and the formulas (`formula`) name none of them.
//!
//! ```
//! use counterpick_pokemon::{damage::*, dex::*, set::PokemonSet};
//!
//! let dex = Dex::new(Generation::LATEST);
//! let battler = |species| Battler::new(&dex, &PokemonSet::new(&dex, species).validate(&dex).unwrap());
//! let (garchomp, rotom) = (battler(Species::GARCHOMP), battler(Species::ROTOM));
//! let pair = Pair::new(&dex, &garchomp, &rotom, Field::default());
//! assert!(pair.hit(&Attack::new(Move::EARTHQUAKE)).blocked);
//! assert_eq!(pair.hit(&Attack::new(Move::DRAGON_CLAW)).rolls.len(), 16);
//! ```

pub(crate) mod badges;
mod effects;
mod formula;
mod hit;
mod outcome;
pub mod overrides;
mod rolls;
mod state;

pub use badges::Badges;
pub(crate) use effects::{RESIST_BERRIES, boosted_type};
pub use effects::{all as all_effects, is_removable, takes_a_second_hit};
pub(crate) use formula::{early_staged, staged};
pub use hit::{Effect, Source, Stage};
use hit::{Hit, RowSet, Table};
pub use outcome::Outcome;
pub use rolls::{HpSpan, Rolls};
pub use state::{Attack, Battler, Circumstances, Field, FieldConditions};

use crate::dex::{Ability, Dex, Item, Move, Weather};

/// A user and a target on a field, with their effects gathered. Making one allocates nothing.
pub struct Pair<'a> {
    dex: &'a Dex,
    user: &'a Battler,
    target: &'a Battler,
    field: Field,
    table: &'static Table,
    rows: RowSet,
}

impl<'a> Pair<'a> {
    #[inline]
    pub fn new(dex: &'a Dex, user: &'a Battler, target: &'a Battler, field: Field) -> Self {
        let table = effects::table(dex);
        let rows = table.gather(user, target, &field);
        Self {
            dex,
            user,
            target,
            field,
            table,
            rows,
        }
    }

    #[inline]
    pub fn hit(&self, attack: &Attack) -> Outcome {
        let mut outcome = Outcome::none(self.dex.generation());
        self.work_out(attack, &mut outcome);
        outcome
    }

    /// As [`hit`](Self::hit), with no copy made of the outcome.
    #[inline]
    pub(crate) fn visit_hit(&self, attack: &Attack, visit: impl FnOnce(&Outcome)) {
        let mut outcome = Outcome::none(self.dex.generation());
        self.work_out(attack, &mut outcome);
        visit(&outcome);
    }

    /// In place, as copying an outcome takes a good part of the time.
    fn work_out(&self, attack: &Attack, outcome: &mut Outcome) {
        let mut hit = Hit::new(self, attack);
        outcome.blocked = !formula::rolls(&mut hit, &mut outcome.rolls);
        (outcome.move_type, outcome.category, outcome.flags) =
            (hit.move_type, hit.category, hit.flags);
        outcome.effectiveness = if hit.immune() { 0 } else { hit.effectiveness() };
        outcome.crit = hit.crit;
        (outcome.spent_user_item, outcome.spent_target_item) =
            (hit.spent_user_item, hit.spent_target_item);
        (outcome.user_hp, outcome.target_hp) = (hit.hp_spans[0].get(), hit.hp_spans[1].get());
        (outcome.applied, outcome.hack) = (hit.applied, self.dex.known_hack());
    }

    /// The user's Speed with its stage, status, ability, item and side. Trick Room and priority are not counted.
    pub fn user_speed(&self) -> u32 {
        self.speed_and_rows().0
    }

    /// The rows that [`Self::user_speed`] applies.
    pub fn speed_effects(&self) -> impl Iterator<Item = &'static Effect> + use<> {
        self.table.effects_in(self.speed_and_rows().1)
    }

    fn speed_and_rows(&self) -> (u32, RowSet) {
        let mut hit = self.idle();
        (formula::speed(&mut hit), hit.applied)
    }

    /// The user and the target without the abilities and items that are switched off.
    pub(crate) fn at_work(&self) -> [Battler; 2] {
        let hit = self.idle();
        [hit.user, hit.target]
    }

    pub(crate) fn target_is_grounded(&self) -> bool {
        let hit = self.idle();
        effects::grounded(&hit, &hit.target)
    }

    pub(crate) fn weather_at_work(&self) -> Option<Weather> {
        self.idle().field.weather
    }

    /// The state between moves. Any status move without rows of its own would do.
    fn idle(&self) -> Hit<'_> {
        let mut hit = Hit::new(self, &Attack::new(Move::SPLASH));
        hit.suppress();
        hit
    }

    /// The same two, with the target as the user.
    pub fn reversed(&self) -> Self {
        Self::new(self.dex, self.target, self.user, self.field)
    }
}

/// Whether a row of this generation gives the ability an effect on damage or Speed.
pub fn has_ability_rows(dex: &Dex, id: Ability) -> bool {
    effects::table(dex).covers_ability(id)
}

/// As [`has_ability_rows`], for an item.
pub fn has_item_rows(dex: &Dex, id: Item) -> bool {
    effects::table(dex).covers_item(id)
}

/// As [`has_ability_rows`], for a move.
pub fn has_move_rows(dex: &Dex, id: Move) -> bool {
    effects::table(dex).covers_move(id)
}

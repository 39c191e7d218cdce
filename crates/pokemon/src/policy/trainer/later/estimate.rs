//! A trainer's estimate of a hit before types count. It is cruder than the real one: a move has its listed power and
//! hits once, and Life Orb, critical hits and accuracy are ignored.

use super::{
    context::{Context, Fighter},
    effect::Effect,
    listed::Listed,
};
use crate::{
    conditions::{SideCondition, Volatile as V},
    damage::{boosted_type, staged},
    dex::{
        Ability as A, Boost, Category, Gender, Item as I, Move, MoveFlags, Species as S, Stat,
        Status, Target, Type, Weather,
    },
};

/// One use of a move, with the power and the type that it is taken to have.
#[derive(Clone, Copy)]
pub(super) struct Blow<'a> {
    pub attacker: &'a Fighter<'a>,
    pub defender: &'a Fighter<'a>,
    pub listed: &'a Listed,
    pub power: u32,
    pub move_type: Type,
}

fn percent(value: u32, share: u32) -> u32 {
    value * share / 100
}

impl Blow<'_> {
    fn is_physical(&self) -> bool {
        self.listed.category == Category::Physical
    }

    /// The defender's ability, as far as the attacker has to reckon with it.
    pub(super) fn guard(&self) -> A {
        Context::guarding_ability(self.attacker.working_ability, self.defender.working_ability)
    }

    fn is_chilled_or_heated(&self) -> bool {
        matches!(self.move_type, Type::Fire | Type::Ice)
    }
}

impl Fighter<'_> {
    /// The type that its ability strengthens now that its HP is low.
    #[inline]
    pub(super) fn pinched_type(&self) -> Option<Type> {
        let strengthened = match self.working_ability {
            A::OVERGROW => Type::Grass,
            A::BLAZE => Type::Fire,
            A::TORRENT => Type::Water,
            A::SWARM => Type::Bug,
            _ => return None,
        };
        (self.hp <= self.max_hp() / 3).then_some(strengthened)
    }
}

impl Context<'_> {
    pub(super) fn base_damage(&self, blow: &Blow) -> u32 {
        let Blow {
            attacker,
            defender,
            listed,
            ..
        } = *blow;
        let (third, physical) = (self.game.is_third(), blow.is_physical());
        if listed.category == Category::Status || blow.move_type == Type::Typeless {
            return 2;
        }
        let level = u64::from(attacker.level) * 2 / 5 + 2;
        let force = u64::from(self.attack(blow)) * u64::from(self.power(blow)) * level;
        let mut damage = (force / (u64::from(self.defense(blow).max(1)) * 50)).min(1 << 20) as u32;

        let burnt = attacker.status == Some(Status::Burn) && attacker.working_ability != A::GUTS;
        let screen = if physical {
            SideCondition::Reflect
        } else {
            SideCondition::LightScreen
        };
        let screened = defender.side.has(screen) && (third || listed.effect != Effect::BrickBreak);
        damage = self.screened_and_spread(blow, damage >> u32::from(physical && burnt), screened);
        damage = match (self.working_weather, blow.move_type) {
            _ if third && physical => damage.max(1),
            (Some(Weather::Rain), Type::Water) | (Some(Weather::Sun), Type::Fire) => damage * 3 / 2,
            (Some(Weather::Rain), Type::Fire) | (Some(Weather::Sun), Type::Water) => damage / 2,
            (Some(Weather::Rain | Weather::Sand | Weather::Hail), _)
                if listed.id == Move::SOLAR_BEAM =>
            {
                damage / 2
            }
            _ => damage,
        };
        if blow.move_type == Type::Fire && attacker.has(V::FlashFire) {
            damage = damage * 3 / 2;
        }
        (damage + 2) << u32::from(third && self.is_charged(blow))
    }

    #[inline]
    fn screened_and_spread(&self, blow: &Blow, damage: u32, screened: bool) -> u32 {
        let (third, target) = (self.game.is_third(), blow.listed.target);
        let Some(beside) = self.beside(blow.defender) else {
            return damage >> u32::from(screened);
        };
        let two_defend = match third {
            // As it looks for a replacement, generation 3 counts its own side.
            true if self.user.hp == 0 => self.beside(&self.user).is_some_and(|it| !it.is_gone),
            _ => beside.hp > 0 && blow.defender.hp > 0,
        };
        let damage = match (screened, two_defend) {
            (false, _) => damage,
            (true, false) => damage / 2,
            (true, true) if third => damage / 3 * 2,
            (true, true) => damage * 2 / 3,
        };
        let others = || (self.everyone()).filter(|it| it.hp > 0 && it.aim != blow.defender.aim);
        match target {
            Target::AllAdjacentFoes if two_defend && third => damage / 2,
            Target::AllAdjacentFoes if two_defend => damage * 3 / 4,
            Target::AllAdjacent if !third && others().count() >= 2 => damage * 3 / 4,
            _ => damage,
        }
    }

    /// Whether one that stands on its side has the ability.
    fn side_has(&self, one: &Fighter, ability: A) -> bool {
        let has = |it: &Fighter| it.working_ability == ability && it.hp > 0;
        has(one) || self.beside(one).is_some_and(|it| has(&it))
    }

    /// Plus needs Minus, and Minus Plus: in generation 3 anywhere on the field, and then on its own side.
    fn has_opposite(&self, attacker: &Fighter, wanted: A) -> bool {
        match self.game.is_third() {
            true => self.everyone().any(|one| one.working_ability == wanted),
            false => self.side_has(attacker, wanted),
        }
    }

    fn is_charged(&self, blow: &Blow) -> bool {
        blow.move_type == Type::Electric && blow.attacker.has(V::Charge)
    }

    fn holds_booster(&self, blow: &Blow) -> bool {
        let item = blow.attacker.working_item;
        item != I::NONE && boosted_type(self.dex.item(item)) == Some(blow.move_type)
    }

    fn power(&self, blow: &Blow) -> u32 {
        let Blow {
            attacker,
            defender,
            move_type,
            ..
        } = *blow;
        let (ability, guard) = (attacker.working_ability, blow.guard());
        let mut power = blow.power;
        if !self.game.is_third() {
            power <<= u32::from(self.is_charged(blow));
            if ability == A::TECHNICIAN && power <= 60 {
                power = power * 3 / 2;
            }
            power = percent(power, self.item_power(blow));
            power >>= u32::from(guard == A::THICK_FAT && blow.is_chilled_or_heated());
        }
        let damped = match move_type {
            Type::Electric => self.anyone(|one| one.has(V::MudSport)),
            Type::Fire => self.anyone(|one| one.has(V::WaterSport)),
            _ => false,
        };
        power >>= u32::from(damped);
        if attacker.pinched_type() == Some(move_type) {
            power = power * 3 / 2;
        }
        power = match (guard, move_type) {
            (A::HEATPROOF, Type::Fire) => power / 2,
            (A::DRY_SKIN, Type::Fire) => percent(power, 125),
            _ => power,
        };
        match ability {
            A::RIVALRY if [attacker.gender, defender.gender].contains(&Gender::Genderless) => power,
            A::RIVALRY if attacker.gender == defender.gender => percent(power, 125),
            A::RIVALRY => percent(power, 75),
            A::IRON_FIST if blow.listed.flags.contains(MoveFlags::PUNCH) => percent(power, 120),
            _ => power,
        }
    }

    /// What the attacker's item makes of the power in generation 4, in percent.
    fn item_power(&self, blow: &Blow) -> u32 {
        let holder = || self.dex.species(blow.attacker.species).base_species;
        match (blow.attacker.working_item, blow.move_type) {
            (I::LIGHT_BALL, _) if holder() == S::PIKACHU => 200,
            (I::ADAMANT_ORB, Type::Dragon | Type::Steel) if holder() == S::DIALGA => 120,
            (I::LUSTROUS_ORB, Type::Dragon | Type::Water) if holder() == S::PALKIA => 120,
            (I::GRISEOUS_ORB, Type::Dragon | Type::Ghost) if holder() == S::GIRATINA => 120,
            (I::MUSCLE_BAND, _) if blow.is_physical() => 110,
            (I::WISE_GLASSES, _) if !blow.is_physical() => 110,
            _ if self.holds_booster(blow) => 120,
            _ => 100,
        }
    }

    fn attack(&self, blow: &Blow) -> u32 {
        let (attacker, third, physical) = (blow.attacker, self.game.is_third(), blow.is_physical());
        let (ability, sunny) = (
            attacker.working_ability,
            self.working_weather == Some(Weather::Sun),
        );
        let (raised, boost) = if physical {
            (Stat::Atk, Boost::Atk)
        } else {
            (Stat::Spa, Boost::Spa)
        };
        let stat = u32::from(attacker.stats[raised]);
        let stat = match ability {
            A::HUGE_POWER | A::PURE_POWER if physical => stat * 2,
            A::SLOW_START if physical && attacker.turns_out < 5 => stat / 2,
            _ => stat,
        };
        let stat = self.with_badges(attacker, raised, stat);
        let by_item = match (attacker.working_item, attacker.species, physical) {
            (I::CHOICE_BAND, _, true)
            | (I::CHOICE_SPECS, _, false)
            | (I::SOUL_DEW, S::LATIAS | S::LATIOS, false) => 150,
            (I::THICK_CLUB, S::CUBONE | S::MAROWAK, true)
            | (I::DEEP_SEA_TOOTH, S::CLAMPERL, false) => 200,
            (I::LIGHT_BALL, S::PIKACHU, false) if third => 200,
            (I::SEA_INCENSE, ..) if third && self.holds_booster(blow) => 105,
            _ if third && self.holds_booster(blow) => 110,
            _ => 100,
        };
        let fattened = third && blow.guard() == A::THICK_FAT && blow.is_chilled_or_heated();
        let stat = percent(stat, by_item) >> u32::from(fattened);
        let heartened = match (ability, physical) {
            (A::HUSTLE, true) => true,
            (A::GUTS, true) => attacker.status.is_some(),
            (A::SOLAR_POWER, false) => sunny,
            (A::PLUS, false) => self.has_opposite(attacker, A::MINUS),
            (A::MINUS, false) => self.has_opposite(attacker, A::PLUS),
            _ => false,
        };
        let stage = match blow.guard() {
            A::UNAWARE => 0,
            _ => self.felt_stage(attacker, ability, boost),
        };
        let stat = if heartened { stat * 3 / 2 } else { stat };
        let is_gifted = physical && sunny && self.side_has(attacker, A::FLOWER_GIFT);
        staged(if is_gifted { stat * 3 / 2 } else { stat }, stage)
    }

    fn defense(&self, blow: &Blow) -> u32 {
        let (defender, third, physical) = (blow.defender, self.game.is_third(), blow.is_physical());
        let (stat, boost) = if physical {
            (Stat::Def, Boost::Def)
        } else {
            (Stat::Spd, Boost::Spd)
        };
        let mut stat = self.with_badges(defender, stat, defender.stats[stat].into());
        stat = match (defender.working_item, defender.species, physical) {
            (I::SOUL_DEW, S::LATIAS | S::LATIOS, false) => stat * 3 / 2,
            (I::DEEP_SEA_SCALE, S::CLAMPERL, false) | (I::METAL_POWDER, S::DITTO, true) => stat * 2,
            _ => stat,
        };
        let toughened = match (self.working_weather, physical) {
            (_, true) => blow.guard() == A::MARVEL_SCALE && defender.status.is_some(),
            (Some(Weather::Sand), _) => !third && defender.types.has(Type::Rock),
            (Some(Weather::Sun), _) => {
                blow.attacker.working_ability != A::MOLD_BREAKER
                    && self.side_has(defender, A::FLOWER_GIFT)
            }
            _ => false,
        };
        if toughened {
            stat = stat * 3 / 2;
        }
        let stage = match blow.attacker.working_ability {
            A::UNAWARE => 0,
            _ => self.felt_stage(defender, blow.guard(), boost),
        };
        staged(
            stat >> u32::from(blow.listed.effect == Effect::Explosion),
            stage,
        )
    }
}

//! The battle as `damage` sees it.

use crate::{
    conditions::{Aura, SideConditionSet},
    damage::{self, Attack, Battler, Circumstances, FieldConditions},
    dex::{
        Ability, Boosts, Item, Move, MoveFlags, Species, Stat, Stats, Status, Target, Type, Types,
    },
    engine::{
        state::{Active, FieldCondition, Side, SideCondition, Slot, Volatile, VolatileSet},
        turn::{Engine, Origin, Use, rulebook::Traits},
    },
    memo::{Key, Writer, byte},
};

/// What damage or Speed depends on, and the engine has not already applied.
#[rustfmt::skip]
const FOR_DAMAGE: VolatileSet = {
    use Volatile::*;
    VolatileSet::of(&[
        FlashFire, Charge, SlowStart, Unburden, GemLit, ShellHolds, Foresight, MiracleEye, SmackDown, Ingrain, MagnetRise,
        Telekinesis, TarShot, Embargo, GlaiveRush, Minimize, DefenseCurl, Underground, Underwater, InSky, RaisedStat, Stockpile,
        HelpingHand, Illusion,
    ])
};
const SIDE_FOR_DAMAGE: SideConditionSet = {
    use SideCondition::*;
    SideConditionSet::of(&[Reflect, LightScreen, AuroraVeil, Tailwind, LuckyChant])
};
const FIELD_CONDITIONS: [(FieldCondition, FieldConditions); 5] = [
    (FieldCondition::Gravity, FieldConditions::GRAVITY),
    (FieldCondition::MagicRoom, FieldConditions::MAGIC_ROOM),
    (FieldCondition::WonderRoom, FieldConditions::WONDER_ROOM),
    (FieldCondition::MudSport, FieldConditions::MUD_SPORT),
    (FieldCondition::WaterSport, FieldConditions::WATER_SPORT),
];

/// All that a battle has to say about a [`Battler`]. The rest is given by its member.
pub(super) struct Stance {
    volatiles: VolatileSet,
    stats: Stats,
    stale_stats: Stats,
    side: SideConditionSet,
    forme: Species,
    ability: Ability,
    item: Item,
    stages: Boosts,
    member: u8,
    level: u8,
    pub faints: u8,
    times_hit: u8,
    stockpile: u8,
    raised_stat: u8,
    types: Types,
    tera: Option<Type>,
    status: Option<Status>,
}

impl Stance {
    pub(super) const KEY_BYTES: usize = 66;

    /// Its side's faints are left out, as few hits go by them. It gives the gist: what differs most often.
    #[inline(always)]
    pub(super) fn write_key(self, key: &mut Key<{ Self::KEY_BYTES }>) -> u64 {
        #[rustfmt::skip]
        let Self {
            volatiles, stats, stale_stats, side, forme, ability, item, stages, member, level, faints: _, times_hit,
            stockpile, raised_stat, types, tera, status,
        } = self;
        let stages @ [a, b, c, d, e, f, g] = stages.0.map(|stage| stage as u8);
        Writer(key)
            .bytes(volatiles.to_bytes())
            .bytes(side.to_bytes())
            .numbers(stats.0)
            .numbers(stale_stats.0)
            .numbers([forme.0, ability.0, item.0])
            .bytes(stages)
            .bytes([member, level, times_hit, stockpile, raised_stat])
            .bytes([
                types.0[0] as u8,
                types.0[1] as u8,
                byte!(tera),
                byte!(status),
            ]);
        let rest = u32::from_le_bytes([member, byte!(status), item.0 as u8, side.to_bytes()[0]]);
        u64::from_le_bytes([a, b, c, d, e, f, g, 0]) << 4 ^ u64::from(rest)
    }
}

/// Abilities that change everybody's damage.
const OF_BYSTANDERS: [(Ability, FieldConditions); 7] = [
    (Ability::AURA_BREAK, FieldConditions::AURA_BREAK),
    (Ability::FAIRY_AURA, FieldConditions::FAIRY_AURA),
    (Ability::DARK_AURA, FieldConditions::DARK_AURA),
    (Ability::BEADS_OF_RUIN, FieldConditions::BEADS_OF_RUIN),
    (Ability::SWORD_OF_RUIN, FieldConditions::SWORD_OF_RUIN),
    (Ability::TABLETS_OF_RUIN, FieldConditions::TABLETS_OF_RUIN),
    (Ability::VESSEL_OF_RUIN, FieldConditions::VESSEL_OF_RUIN),
];

impl Engine<'_> {
    /// The Pokémon in the slot, with no HP filled in.
    #[inline]
    pub fn battler(&self, who: Slot) -> Battler {
        self.battler_of(who, &self.stance(who, self.active(who)))
    }

    /// A member of the slot's team as it would stand there, with no HP filled in.
    pub fn benched_battler(&self, who: Slot, place: u8) -> Battler {
        let set = &self.teams[who.side()][usize::from(place)];
        let active = Active::new(self.dex, set, self.battle.member(who.side(), place), place);
        self.battler_of(who, &self.stance(who, &active))
    }

    #[inline(always)]
    pub(super) fn stance(&self, who: Slot, active: &Active) -> Stance {
        let mut faints = self.party(who).faints;
        let mut side = self.side(who).present().among(SIDE_FOR_DAMAGE);
        if self.is_double() {
            side = side.and(self.help_for(who, active.ability));
            // It counts only those that fell before it came in.
            if active.ability == Ability::SUPREME_OVERLORD {
                faints = faints.saturating_sub(active.teamwork.outlived);
            }
        }
        let volatiles = match active.volatiles.among(FOR_DAMAGE).is_empty() {
            true => VolatileSet::NONE,
            false => self.damage_volatiles(active),
        };
        let types = active.own_types();
        Stance {
            volatiles,
            stats: active.stats,
            stale_stats: active.stale_stats,
            side,
            forme: active.forme,
            ability: active.ability,
            item: active.kept.item,
            stages: active.stages,
            member: active.member,
            level: active.kept.level,
            faints,
            times_hit: active.kept.times_hit,
            stockpile: active.volatiles.count(Volatile::Stockpile),
            raised_stat: active.volatiles.count(Volatile::RaisedStat),
            types,
            tera: active.kept.tera,
            status: active.kept.status,
        }
    }

    #[inline]
    fn battler_of(&self, who: Slot, stance: &Stance) -> Battler {
        let base = &self.given.battlers[who.side()][usize::from(stance.member)];
        let mut battler = Battler {
            // Generation 2's Metal Powder and its kin go by what the holder really is.
            species: if self.generation == 2 {
                base.species
            } else {
                stance.forme
            },
            types: if base.tera.is_some() {
                base.types
            } else {
                stance.types
            },
            tera: base.tera.or(stance.tera),
            stats: stance.stats,
            stale_stats: stance.stale_stats,
            level: stance.level,
            hp: 0,
            boosts: stance.stages,
            status: stance.status,
            ability: stance.ability,
            item: stance.item,
            volatiles: base.volatiles.and(stance.volatiles),
            side: base.side.and(stance.side),
            fallen_allies: base.fallen_allies.saturating_add(stance.faints),
            times_hit: base.times_hit.saturating_add(stance.times_hit),
            stockpile: base.stockpile + stance.stockpile,
            ..*base
        };
        if self.hp_scale(who) > 1 {
            battler.stats[Stat::Hp] /= 2;
        }
        if !self.rules.auras.is_empty() && who.side() == Side::Theirs {
            for (aura, condition) in [
                (Aura::FireImmunity, SideCondition::FireImmunity),
                (Aura::Filter, SideCondition::Filter),
                (Aura::PiercingGrass, SideCondition::PiercingGrass),
            ] {
                battler.side.set(condition, self.rules.auras.has(aura));
            }
        }
        if stance.raised_stat > 0 {
            battler.boosted_stat = Some(Stat::ALL[usize::from(stance.raised_stat)]);
        }
        battler
    }

    /// What the abilities of others do for the Pokémon's hits, and for those that it takes.
    #[inline(never)]
    fn help_for(&self, who: Slot, own: Ability) -> SideConditionSet {
        let ally = self.active(who.ally());
        let from_ally = match ally.ability {
            Ability::FRIEND_GUARD => Some(SideCondition::FriendGuard),
            Ability::BATTERY => Some(SideCondition::Battery),
            Ability::POWER_SPOT => Some(SideCondition::PowerSpot),
            Ability::STEELY_SPIRIT => Some(SideCondition::SteelySpirit),
            Ability::FLOWER_GIFT
                if self.generation == 4 || self.family(who.ally()) == Species::CHERRIM =>
            {
                Some(SideCondition::FlowerGift)
            }
            _ => None,
        };
        // Until generation 5 it takes one of each, and in generation 3 a foe will do.
        let pairs_up = |other: Slot| {
            let ability = self.active(other).ability;
            matches!(ability, Ability::PLUS | Ability::MINUS)
                && (self.generation >= 5 || ability != own)
        };
        let is_paired = matches!(own, Ability::PLUS | Ability::MINUS)
            && if self.generation == 3 {
                self.others(who).any(pairs_up)
            } else {
                pairs_up(who.ally())
            };
        from_ally
            .into_iter()
            .chain(is_paired.then_some(SideCondition::PlusMinus))
            .collect()
    }

    pub(in crate::engine) fn damage_volatiles(&self, active: &Active) -> VolatileSet {
        let mut all = active.volatiles.among(FOR_DAMAGE);
        // The formula knows one way to be held down, and one to be lifted.
        if self.generation >= 4 && all.has(Volatile::Ingrain) {
            all.set(Volatile::SmackDown, true);
        }
        if all.has(Volatile::Telekinesis) {
            all.set(Volatile::MagnetRise, true);
        }
        all
    }

    /// The user and the target of one hit.
    #[inline]
    pub(in crate::engine) fn combatants(&self, used: &Use<'_>) -> (Battler, Battler) {
        let (mut user, mut target) = (self.battler(used.user), self.battler(used.target()));
        if let Some(place) = used.stand_in {
            let benched = self.benched_battler(used.user, place);
            user = match used.origin {
                Origin::Delayed => Battler {
                    ability: Ability::NONE,
                    item: Item::NONE,
                    ..benched
                },
                // On these cartridges nothing but the team-mate's species and level counts for Beat Up.
                _ if self.on_cartridge_of(3..=4) => {
                    target.side = target.side.without(&SideCondition::SCREENS);
                    Battler {
                        ability: Ability::NONE,
                        item: Item::NONE,
                        status: None,
                        ..benched
                    }
                }
                // Beat Up goes by the species of each team-mate, and in generation 2 by its level too.
                _ => Battler {
                    species: benched.species,
                    level: if self.generation == 2 {
                        benched.level
                    } else {
                        user.level
                    },
                    status: None,
                    ..user
                },
            };
        }
        // A move that gets past a protection may be the weaker for it.
        if self.has_any(used.target(), VolatileSet::PROTECTIONS)
            && used.has(MoveFlags::CONTACT)
            && self.is(used.user, Traits::PASSES_PROTECTION)
        {
            target.volatiles.set(Volatile::Protect, true);
        }
        (user, target)
    }

    /// A Dynamaxed Pokémon's HP is doubled here, but not for the formula.
    #[inline]
    pub(in crate::engine) fn hp_scale(&self, who: Slot) -> u16 {
        1 + u16::from(
            self.given.battlers[who.side()][0]
                .volatiles
                .has(Volatile::Dynamax),
        )
    }

    #[inline(always)]
    pub fn damage_field(&self) -> damage::Field {
        let (field, mut conditions) = (self.field(), self.given.conditions);
        if field.has_conditions() {
            conditions.extend(
                FIELD_CONDITIONS
                    .iter()
                    .filter(|pair| field.has(pair.0))
                    .map(|pair| pair.1),
            );
        }
        if self.anyone(|who| self.has(who, Volatile::MudSport)) {
            conditions |= FieldConditions::MUD_SPORT;
        }
        if self.anyone(|who| self.has(who, Volatile::WaterSport)) {
            conditions |= FieldConditions::WATER_SPORT;
        }
        let mut weather = field.weather;
        if self.is_double() {
            conditions |= FieldConditions::DOUBLES | self.of_bystanders();
            weather = self.weather();
        }
        damage::Field {
            weather,
            terrain: field.terrain,
            conditions,
        }
    }

    #[inline(never)]
    fn of_bystanders(&self) -> FieldConditions {
        let is_around = |ability| self.slots().any(|who| self.active(who).ability == ability);
        let present =
            (OF_BYSTANDERS.iter()).filter(|pair| self.generation >= 6 && is_around(pair.0));
        present.map(|pair| pair.1).collect()
    }

    pub(in crate::engine) fn attack(&self, used: &Use<'_>) -> Attack {
        let Some((given, _)) = self.given.attack else {
            return self.attack_in_battle(used);
        };
        Attack {
            hit: used.hit,
            power: used.power.or(given.power),
            repeats: (given.repeats).saturating_add(self.count(used.user, Volatile::Streak)),
            ..given
        }
    }

    #[inline(always)]
    pub(super) fn attack_in_battle(&self, used: &Use<'_>) -> Attack {
        use Circumstances as C;
        let (user, target) = (used.user, used.target());
        let mut attack = Attack {
            hit: used.hit,
            power: used.power,
            repeats: self.count(user, Volatile::Streak),
            ..Attack::new(used.pledged_as.unwrap_or(used.data.id))
        };
        if used.data.id == Move::RAGE && self.on_cartridge_of(2..=2) {
            attack.repeats = self.count(user, Volatile::Rage).saturating_sub(1);
        }
        let given = |circumstance, holds| match holds {
            true => circumstance,
            false => C::empty(),
        };
        attack.circumstances = given(
            C::MOVES_LAST,
            self.has_moved(target) && !used.counts_as_first,
        ) | given(C::USER_HURT, self.has(user, Volatile::Struck))
            | given(C::TARGET_HURT, self.has(target, Volatile::Hurt))
            | given(C::LAST_MOVE_FAILED, self.has(user, Volatile::FailedLast))
            | given(C::STATS_LOWERED, self.has(user, Volatile::StatsLowered))
            | given(C::TARGET_SWITCHED_IN, self.has(target, Volatile::JustIn))
            | given(C::TARGET_SWITCHING_OUT, used.origin == Origin::Intercepting)
            | given(C::PREEMPTS, used.origin == Origin::Preempting)
            | given(C::ELECTRIFIED, self.has(user, Volatile::Electrify))
            | given(C::IONISED, self.field().has(FieldCondition::IonDeluge));
        if self.is_double() {
            attack.circumstances = self.place_among_four(used, attack.circumstances);
        }
        if self.active(user).kept.tera == Some(Type::Stellar) {
            let spent = self.party(user).stellar_spent >> self.final_type(used) as u8 & 1 == 1;
            attack
                .circumstances
                .set(Circumstances::STELLAR_FIRST_USE, !spent);
        }
        attack
    }

    /// With the circumstances that depend on the other two of a double battle.
    #[inline(never)]
    fn place_among_four(&self, used: &Use<'_>, mut circumstances: Circumstances) -> Circumstances {
        let (user, target) = (used.user, used.target());
        // Generation 3's cartridges count one that has fainted until the move is over. Generation 4's count afresh.
        let counted = match self.on_cartridge_of(3..=3) {
            true => self.present(),
            false if used.data.self_destruct.is_some() => self.standing(self.slots() - user),
            false => self.standing(self.slots()),
        };
        let has_one_target = match self.on_cartridge_of(4..=4) {
            true if used.data.target == Target::AllAdjacent => !(counted - target).has_several(),
            true => !counted.has(target.ally()),
            false => !used.targets.has_several(),
        };
        circumstances.set(Circumstances::ONE_TARGET, has_one_target);
        circumstances.set(Circumstances::TARGET_ALONE, !counted.has(target.ally()));
        circumstances.set(Circumstances::AT_ALLY, used.is_at_ally());
        circumstances.set(
            Circumstances::UNNERVED,
            self.anyone_is(self.foes(target), Traits::STOPS_FOES_BERRIES),
        );
        circumstances.set(Circumstances::PLEDGED, used.pledged_as.is_some());
        circumstances.set(
            Circumstances::USER_HURT,
            self.active(user).teamwork.struck_by.has(target),
        );
        if self.ability(user) == Ability::ANALYTIC {
            let is_last = ((self.yet_to_move() & self.present()) - user).is_empty();
            circumstances.set(Circumstances::MOVES_LAST, is_last);
        }
        circumstances
    }

    /// The move's type once every effect has had its say.
    pub(in crate::engine) fn final_type(&self, used: &Use<'_>) -> Type {
        let (user, target) = self.combatants(used);
        let hp = |battler: Battler| Battler { hp: 1, ..battler };
        damage::Pair::new(self.dex, &hp(user), &hp(target), self.damage_field())
            .hit(&Attack::new(used.data.id))
            .move_type
    }
}

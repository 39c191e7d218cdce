//! What a trainer expects of one attack on the player's Pokémon: its type, its effectiveness and its top damage.

use super::{
    chart::Matchup,
    context::{Context, Fighter},
    effect::Effect,
    estimate::Blow,
    games::Games,
    listed::Listed,
    outlook::Effectiveness,
};
use crate::{
    conditions::Volatile as V,
    damage::HpSpan,
    dex::{Ability as A, FixedDamage, Item as I, Move, Stats, Type, Weather},
    policy::trainer::PartyMember,
    set::hidden_power_of,
};

/// What sets the type and the power of a move where they vary.
#[derive(Clone, Copy)]
pub(super) struct Wielder {
    pub item: I,
    pub ivs: Stats,
}

impl Wielder {
    pub(super) fn on_field(fighter: &Fighter) -> Self {
        Self {
            item: fighter.working_item,
            ivs: fighter.ivs,
        }
    }

    pub(super) fn on_bench(member: &PartyMember) -> Self {
        Self {
            item: member.item,
            ivs: member.ivs,
        }
    }
}

impl<'a> Context<'a> {
    /// The type that a move is taken to have. Generation 3 goes by the listed one.
    #[inline]
    pub(super) fn type_of(&self, listed: &Listed, wielder: Wielder, ability: A) -> Type {
        let varied = match listed.effect {
            _ if self.game.is_third() => None,
            _ if ability == A::NORMALIZE => Some(Type::Normal),
            Effect::HiddenPower if listed.id != Move::HIDDEN_POWER => {
                Some(self.dex.move_data(listed.id).move_type)
            }
            Effect::HiddenPower => Some(hidden_power_of(self.dex.generation(), wielder.ivs).0),
            Effect::NaturalGift if wielder.item == I::NONE => None,
            Effect::NaturalGift => Some(
                self.dex
                    .item(wielder.item)
                    .natural_gift
                    .map_or(Type::Typeless, |gift| gift.0),
            ),
            Effect::Judgment => self.dex.item(wielder.item).plate,
            _ if listed.id == Move::WEATHER_BALL => match self.working_weather {
                Some(Weather::Rain) => Some(Type::Water),
                Some(Weather::Sun) => Some(Type::Fire),
                Some(Weather::Sand) => Some(Type::Rock),
                Some(Weather::Hail | Weather::Snow) => Some(Type::Ice),
                _ => None,
            },
            _ => None,
        };
        varied.unwrap_or(listed.move_type)
    }

    /// The user's move on the foe, at its listed power.
    #[inline]
    pub(super) fn blow(&'a self, listed: &'a Listed) -> Blow<'a> {
        Blow {
            attacker: &self.user,
            defender: &self.foe,
            listed,
            power: listed.power.into(),
            move_type: self.type_of(
                listed,
                Wielder::on_field(&self.user),
                self.user.working_ability,
            ),
        }
    }

    /// The chart alone. `None` where the defender floats above the move.
    #[inline]
    pub(super) fn matchup(&self, blow: &Blow) -> Option<Matchup> {
        let (defender, third) = (blow.defender, self.game.is_third());
        if blow.listed.id == Move::STRUGGLE {
            return Some(Matchup::NEUTRAL);
        }
        let weighed_down = || defender.working_item == I::IRON_BALL;
        let rooted = || !third && defender.has(V::Ingrain);
        if blow.move_type == Type::Ground {
            let lifted = defender.has(V::MagnetRise) || defender.working_item == I::AIR_BALLOON;
            if (blow.guard() == A::LEVITATE || lifted && !rooted()) && !weighed_down() {
                return None;
            }
        }
        Some(Matchup::new(
            self.dex,
            blow.move_type,
            defender.types,
            |defence| match defence {
                Type::Ghost => {
                    defender.has(V::Foresight) || blow.attacker.working_ability == A::SCRAPPY
                }
                Type::Flying => weighed_down() || rooted() || self.view.gravity,
                Type::Dark => defender.has(V::MiracleEye),
                _ => false,
            },
        ))
    }

    /// Generation 4 sees that Wonder Guard stops a move, unless it takes two turns or is Fire Fang.
    pub(super) fn is_wonder_guarded(&self, guard: A, listed: &Listed, matchup: Matchup) -> bool {
        use Effect::*;
        let unnoticed = || {
            matches!(
                listed.effect,
                Bide | RazorWind | SkyAttack | SolarBeam | Fly
            ) || listed.id == Move::FIRE_FANG
        };
        guard == A::WONDER_GUARD
            && !matchup.is_super_effective(self.game)
            && (self.game.is_third() || !unnoticed())
    }

    /// `damage` after the attacker's own type and the defender's. Generation 3 overlooks Levitate and Wonder Guard.
    #[inline]
    pub(super) fn typed(&self, blow: &Blow, matchup: Option<Matchup>, damage: u32) -> u32 {
        let (attacker, game) = (blow.attacker, self.game);
        let damage = match attacker.working_ability {
            _ if !attacker.types.has(blow.move_type) || blow.listed.id == Move::STRUGGLE => damage,
            A::ADAPTABILITY => damage * 2,
            _ => damage * 3 / 2,
        };
        if game.is_third() {
            return matchup.map_or(damage, |matchup| matchup.scale(damage, game));
        }
        let Some(matchup) = matchup else { return 0 };
        let mut damage = matchup.scale(damage, game);
        if blow.listed.power == 0 || damage == 0 {
            return damage;
        }
        if self.is_wonder_guarded(blow.guard(), blow.listed, matchup) {
            return 0;
        }
        if matchup.is_super_effective(game) {
            if matches!(blow.guard(), A::FILTER | A::SOLID_ROCK) {
                damage = (damage * 3 / 4).max(1);
            }
            if attacker.working_item == I::EXPERT_BELT {
                damage = damage * 6 / 5;
            }
        }
        damage << u32::from(attacker.working_ability == A::TINTED_LENS && matchup.is_resisted(game))
    }

    #[inline]
    pub(super) fn effectiveness(&self, blow: &Blow, matchup: Option<Matchup>) -> Effectiveness {
        match self.typed(blow, matchup, 40) {
            0 => Effectiveness::Immune,
            10 | 15 => Effectiveness::Quarter,
            20 | 30 => Effectiveness::Half,
            80 | 120 => Effectiveness::Double,
            160 | 240 => Effectiveness::Fourfold,
            _ => Effectiveness::Ordinary,
        }
    }

    /// How many of `moves` would be super effective attacks, were the user to use them.
    pub(super) fn super_effective_among(&'a self, moves: [Option<Move>; 4]) -> usize {
        let attacks = self.each(moves).filter(|listed| listed.power > 0);
        let matchups = attacks.filter_map(|listed| self.matchup(&self.blow(listed)));
        matchups
            .filter(|matchup| matchup.is_super_effective(self.game))
            .count()
    }

    /// The user's, counted once for each foe that it would be so against.
    pub(super) fn super_effective_attacks(&self) -> usize {
        self.count_on_foes(|on| on.super_effective_among(on.user.moves))
    }

    /// In a single battle the foe counts even if it has fainted.
    #[inline]
    pub(super) fn count_on_foes(&self, count: impl Fn(&Context) -> usize) -> usize {
        if !self.is_double() {
            return count(self);
        }
        let foes = self.view.standing_foes();
        foes.map(|aim| count(&self.against(aim))).sum()
    }

    /// The top damage roll. Generation 4 works out most powers that vary; Psywave's figure is for a middling roll.
    #[inline]
    pub(super) fn top_damage(
        &self,
        blow: &Blow,
        matchup: Option<Matchup>,
        wielder: Wielder,
    ) -> u32 {
        let (listed, attacker) = (blow.listed, blow.attacker);
        if self.game == Games::STAND_IN {
            return self.modern_damage(blow, wielder, &mut [HpSpan::ANY; 2]);
        }
        if self.game.is_third() || listed.power > 1 && listed.id != Move::WEATHER_BALL {
            return self.typed(blow, matchup, self.base_damage(blow));
        }
        let fixed = match self.dex.move_data(listed.id).fixed_damage {
            Some(FixedDamage::Points(points)) => Some(points.into()),
            Some(FixedDamage::Level) => Some(attacker.level.into()),
            None => (listed.effect == Effect::Psywave).then_some(attacker.level.into()),
        };
        if let Some(damage) = fixed {
            let lands = |matchup: &Matchup| {
                !matchup.is_immune() && !self.is_wonder_guarded(blow.guard(), listed, *matchup)
            };
            return matchup.filter(lands).map_or(0, |_| damage);
        }
        let mut blow = Blow {
            power: self.varied_power(blow, wielder).max(1),
            ..*blow
        };
        if listed.id == Move::WEATHER_BALL || blow.move_type == Type::Typeless {
            blow.move_type = Type::Normal;
        }
        self.typed(&blow, self.matchup(&blow), self.base_damage(&blow))
    }

    fn varied_power(&self, blow: &Blow, wielder: Wielder) -> u32 {
        let friendship = u32::from(blow.attacker.friendship);
        match blow.listed.effect {
            Effect::HiddenPower => hidden_power_of(self.dex.generation(), wielder.ivs).1.into(),
            Effect::NaturalGift => self
                .dex
                .item(wielder.item)
                .natural_gift
                .map_or(0, |gift| gift.1.into()),
            Effect::Return if blow.listed.id == Move::RETURN => friendship * 2 / 5,
            Effect::Return => (255 - friendship) * 2 / 5,
            Effect::GyroBall => {
                let [attackers, defenders] =
                    [blow.attacker, blow.defender].map(|it| self.speed(it));
                (1 + 25 * defenders / attackers.max(1)).min(150)
            }
            Effect::LowKick => {
                let weight = self.dex.species(blow.defender.species).weight_hg;
                let steps = [100, 250, 500, 1000, 2000].into_iter();
                20 + 20 * steps.filter(|&step| weight > step).count() as u32
            }
            _ => blow.power,
        }
    }

    pub(super) fn best_damage_of(&self, attacker: &Fighter) -> u32 {
        self.best_damage(attacker, attacker.moves, Wielder::on_field(attacker))
    }

    /// The most that any of `moves` would do, were `attacker` to use it.
    fn best_damage(&self, attacker: &Fighter, moves: [Option<Move>; 4], wielder: Wielder) -> u32 {
        let compared = self.each(moves).filter(|listed| listed.compared);
        let damages = compared.map(|listed| {
            let blow = Blow {
                attacker,
                defender: &self.foe,
                listed,
                power: listed.power.into(),
                move_type: self.type_of(listed, wielder, attacker.working_ability),
            };
            self.top_damage(&blow, self.matchup(&blow), wielder)
        });
        damages.max().unwrap_or(0)
    }

    /// The bench's moves are tried with the stats of the one on the field. An ally of its team counts as bench.
    pub(super) fn bench_hits_harder(&'a self) -> bool {
        let own = self.best_damage_of(&self.user);
        let mut bench = self.view.team_mates();
        bench.any(|(_, member)| {
            self.best_damage(&self.user, member.moves, Wielder::on_bench(member)) > own
        })
    }

    /// The foe's last move is tried on the foe itself.
    pub(super) fn foe_hits_harder(&'a self) -> bool {
        let listed = self.listed(self.foe.last_move);
        let wielder = Wielder {
            item: self.foe.working_item,
            ivs: self.user.ivs,
        };
        let blow = Blow {
            attacker: &self.foe,
            move_type: self.type_of(listed, wielder, self.foe.working_ability),
            ..self.blow(listed)
        };
        let own = self.best_damage_of(&self.user);
        self.top_damage(&blow, self.matchup(&blow), wielder) > own
    }
}

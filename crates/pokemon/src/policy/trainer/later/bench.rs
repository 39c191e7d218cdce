//! How a trainer sizes up the members of its bench against the player's Pokémon.

use super::{chart::Matchup, context::Context, hits::Wielder, listed::Listed};
use crate::{
    dex::{Ability as A, Item, Move, Type, Types},
    policy::trainer::PartyMember,
};

/// What the chart and an ability say of a move. In generation 4 it can be void and super effective at once.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct Fit {
    pub void: bool,
    pub resisted: bool,
    pub super_effective: bool,
}

/// All that is asked of a defender here. Foresight, Ingrain and Magnet Rise are overlooked.
#[derive(Clone, Copy)]
struct Target {
    types: Types,
    ability: A,
    item: Item,
}

impl Context<'_> {
    #[inline(always)]
    fn fit(&self, listed: &Listed, wielder: Wielder, ability: A, target: Target) -> Fit {
        let (move_type, guard) = (
            self.type_of(listed, wielder, ability),
            Self::guarding_ability(ability, target.ability),
        );
        let grounded = self.view.gravity || target.item == Item::IRON_BALL;
        if listed.id == Move::STRUGGLE {
            return Fit::default();
        }
        if guard == A::LEVITATE && move_type == Type::Ground && !grounded {
            return Fit {
                void: true,
                ..Fit::default()
            };
        }
        let matchup = Matchup::new(self.dex, move_type, target.types, |defence| match defence {
            Type::Ghost => ability == A::SCRAPPY,
            Type::Flying => grounded,
            _ => false,
        });
        // Generation 4 rates status moves too.
        let rated = listed.power > 0 || !self.game.is_third();
        Fit {
            void: matchup.is_immune() || rated && self.is_wonder_guarded(guard, listed, matchup),
            resisted: rated && matchup.is_resisted(self.game),
            super_effective: rated && matchup.is_super_effective(self.game),
        }
    }

    /// Generation 3 goes by the types of the foe's species.
    #[inline]
    fn foe_as_target(&self) -> Target {
        Target {
            types: if self.game.is_third() {
                self.dex.species(self.foe.species).types
            } else {
                self.foe.types
            },
            ability: self.foe.working_ability,
            item: self.foe.working_item,
        }
    }

    /// Each of a member's moves on the foe.
    pub(super) fn fits(&self, member: &PartyMember) -> impl Iterator<Item = (&Listed, Fit)> {
        let target = self.foe_as_target();
        let (wielder, ability) = (Wielder::on_bench(member), member.ability);
        self.each(member.moves)
            .map(move |listed| (listed, self.fit(listed, wielder, ability, target)))
    }

    pub(super) fn super_effective_moves(&self, member: &PartyMember) -> usize {
        let (target, wielder, mut count) = (self.foe_as_target(), Wielder::on_bench(member), 0);
        for listed in self.each(member.moves) {
            count += usize::from(
                self.fit(listed, wielder, member.ability, target)
                    .super_effective,
            );
        }
        count
    }

    /// One of the foe's moves on a member.
    #[inline(always)]
    pub(super) fn fit_on(&self, member: &PartyMember, listed: &Listed) -> Fit {
        let target = Target {
            types: member.types,
            ability: member.ability,
            item: member.item,
        };
        self.fit(
            listed,
            Wielder::on_field(&self.foe),
            self.foe.working_ability,
            target,
        )
    }
}

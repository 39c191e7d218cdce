//! A move's type against a Pokémon's, as trainers work it out: one type after the other, with the quirks that follow.

use super::games::Games;
use crate::dex::{Dex, Type, Types};

/// The two multipliers in halves, in the order of the game's own chart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Matchup([u8; 2]);

impl Matchup {
    pub(super) const NEUTRAL: Self = Self([2, 2]);

    /// `exposed` says whether something has undone one of the target's types' immunities.
    #[inline(always)]
    pub(super) fn new(
        dex: &Dex,
        attack: Type,
        target: Types,
        exposed: impl Fn(Type) -> bool,
    ) -> Self {
        let halves = |defence| match dex.matchup(attack, defence) {
            0 if exposed(defence) => 2,
            halves => halves,
        };
        let (one, other) = (halves(target.0[0]), halves(target.0[1]));
        let order_matters = one != 2 && other != 2 && one != other;
        match order_matters && dex.in_chart_order(attack, target) != target.0 {
            true => Self([other, one]),
            false => Self([one, other]),
        }
    }

    pub(super) fn is_immune(self) -> bool {
        self.0.contains(&0)
    }

    /// In generation 4 a weakness that comes after an immunity still counts: Earthquake on Skarmory.
    pub(super) fn is_super_effective(self, game: Games) -> bool {
        self.after_immunity(game) > 4
    }

    pub(super) fn is_resisted(self, game: Games) -> bool {
        (1..4).contains(&self.after_immunity(game))
    }

    /// In quarters.
    fn after_immunity(self, game: Games) -> u8 {
        match self.0 {
            [0, second] if game == Games::PLATINUM && second != 2 => 2 * second,
            [first, second] => first * second,
        }
    }

    /// No multiplier but an immunity leaves 0, and in generation 3 the next one turns even that into 1.
    pub(super) fn scale(self, damage: u32, game: Games) -> u32 {
        self.0
            .into_iter()
            .fold(damage, |damage, halves| match halves {
                0 => 0,
                2 => damage,
                _ if damage == 0 && !game.is_third() => 0,
                _ => (damage * u32::from(halves) / 2).max(1),
            })
    }

    /// Rounding down at each step, with no least value.
    pub(super) fn rate(self, rating: u32) -> u32 {
        let halves = self.0.into_iter().map(u32::from);
        halves.fold(rating, |rating, halves| rating * halves / 2)
    }
}

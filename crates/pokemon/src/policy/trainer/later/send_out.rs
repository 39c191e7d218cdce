//! Whom a trainer sends next. The only chance in it is which of two foes it looks at.

use std::cmp::Reverse;

use arrayvec::ArrayVec;

use super::{
    chart::Matchup, context::Context, estimate::Blow, facts::both, games::Games, hits::Wielder,
    listed::Listed,
};
use crate::{
    dex::Move,
    policy::trainer::{Aim, PartyMember},
};

impl<'a> Context<'a> {
    /// Equally likely places in the team, each with why: one for each foe that it may look at. Empty with nobody on
    /// the bench.
    pub(super) fn next_members(&'a self) -> ArrayVec<(u8, &'static str), 2> {
        let third = self.game.is_third();
        let two = match self.is_double() {
            false => return self.next_member().into_iter().collect(),
            // Emerald looks at the player's side, even for the player's companion.
            true if third && self.is_companion() => [Aim::Ally, Aim::User],
            true => [Aim::FirstFoe, Aim::SecondFoe],
        };
        let is_there = |aim: &Aim| match self.view.at(*aim) {
            one if third => !one.is_gone,
            one => one.hp > 0,
        };
        let nobody_is = !two.iter().any(is_there);
        let seen = two.into_iter().filter(|aim| nobody_is || is_there(aim));
        seen.filter_map(|aim| self.against(aim).next_member())
            .collect()
    }

    fn next_member(&'a self) -> Option<(u8, &'static str)> {
        let bench = self.view.bench();
        let rated = bench.map(|(place, member)| (place, member, self.rating(member)));
        let mut rated = ArrayVec::<_, 6>::from_iter(rated);
        rated.sort_by_key(|&(_, _, rating)| Reverse(rating));
        let by_type =
            (rated.iter()).find(|&&(_, member, rating)| rating > 0 && self.can_hit_hard(member));
        if let Some(&(place, ..)) = by_type {
            return Some((place, "has a super effective move"));
        }
        match self.hardest_hitter(rated.last()?.2) {
            Some(place) => Some((place, "has the move that seems to do the most damage")),
            None => Some((self.view.bench().next()?.0, "is the first that stands")),
        }
    }

    /// Figures are kept in a byte, and wrap round.
    fn byte(&self, figure: u32) -> u32 {
        if self.game == Games::STAND_IN {
            figure
        } else {
            figure % 256
        }
    }

    /// Generation 3 prefers the member that the foe's types hit hardest, and generation 4 the other way round.
    fn rating(&self, member: &PartyMember) -> u32 {
        let chart = |attack, target| Matchup::new(self.dex, attack, target, |_| false);
        if self.game.is_third() {
            let foes = both(self.foe.types).into_iter();
            return foes.fold(10, |rating, attack| {
                chart(attack, member.types).rate(rating)
            });
        }
        let own = both(member.types).into_iter();
        self.byte(
            own.map(|attack| chart(attack, self.foe.types).rate(40))
                .sum(),
        )
    }

    fn can_hit_hard(&'a self, member: &PartyMember) -> bool {
        match self.game.is_third() {
            true => self.super_effective_among(member.moves) > 0,
            false => self.super_effective_moves(member) > 0,
        }
    }

    /// In generation 4 a move with no listed power repeats the last figure, which at first is the lowest rating.
    fn hardest_hitter(&'a self, lowest_rating: u32) -> Option<u8> {
        let (mut best, mut chosen) = (0, None);
        let mut figure = if self.game == Games::PLATINUM {
            lowest_rating
        } else {
            0
        };
        for (place, member) in self.view.bench() {
            for listed in self.each(member.moves) {
                if listed.power != 1 {
                    figure = self.borrowed_damage(member, listed);
                }
                if figure > best && (listed.power != 1 || !self.game.is_third()) {
                    (best, chosen) = (self.byte(figure), Some(place));
                }
            }
        }
        chosen
    }

    /// A member's move as if the one on the field used it. Generation 3 takes only its type, and scales the damage of
    /// the move that caused the faint.
    fn borrowed_damage(&'a self, member: &PartyMember, listed: &'a Listed) -> u32 {
        let (wielder, ability) = (Wielder::on_bench(member), self.user.working_ability);
        let blow = Blow {
            move_type: self.type_of(listed, wielder, ability),
            ..self.blow(listed)
        };
        let matchup = self.matchup(&blow);
        match self.game {
            Games::STAND_IN => self.top_damage(&blow, matchup, wielder),
            Games::PLATINUM => {
                let varies = matches!(listed.id, Move::WEATHER_BALL | Move::JUDGMENT);
                let plain = Blow {
                    move_type: if varies {
                        listed.move_type
                    } else {
                        blow.move_type
                    },
                    ..blow
                };
                self.byte(self.typed(&blow, matchup, self.byte(self.base_damage(&plain))))
            }
            _ => {
                let finishing = self.blow(self.listed(self.view.finishing_move));
                self.typed(&blow, matchup, self.base_damage(&finishing))
            }
        }
    }
}

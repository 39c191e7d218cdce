//! What holds for all of a trainer's moves at one moment, against one target.

use super::{Rulebook, games::Games, listed::Listed, outlook::Outlook};
use crate::{
    conditions::Volatile as V,
    damage::{Badges, badges},
    dex::{Ability as A, Dex, Item, Move, Stat, Weather},
    policy::trainer::{Aim, Battler, MoveSlots, View},
};

/// A Pokémon on the field, with the ability and the item that are at work.
#[derive(Clone, Copy)]
pub(super) struct Fighter<'a> {
    battler: &'a Battler,
    pub aim: Aim,
    pub working_ability: A,
    pub working_item: Item,
}

impl std::ops::Deref for Fighter<'_> {
    type Target = Battler;

    fn deref(&self) -> &Battler {
        self.battler
    }
}

impl<'a> Fighter<'a> {
    #[inline]
    fn new(view: &'a View, aim: Aim, game: Games) -> Self {
        let battler = view.at(aim);
        let working_ability = match battler.ability {
            ability if !view.gravity && !battler.has_any(&[V::GastroAcid, V::Ingrain]) => ability,
            A::MULTITYPE => A::MULTITYPE,
            _ if battler.has(V::GastroAcid) => A::NONE,
            A::LEVITATE if !game.is_third() && (view.gravity || battler.has(V::Ingrain)) => A::NONE,
            ability => ability,
        };
        let blocked = working_ability == A::KLUTZ || battler.has(V::Embargo);
        Self {
            battler,
            aim,
            working_ability,
            working_item: if blocked { Item::NONE } else { battler.item },
        }
    }
}

#[derive(Clone, Copy)]
pub(super) struct Context<'a> {
    pub book: &'a Rulebook,
    pub dex: &'a Dex,
    pub game: Games,
    pub view: &'a View,
    pub user: Fighter<'a>,
    /// The target, which in a double battle may be the user's ally.
    pub foe: Fighter<'a>,
    /// `None` under Cloud Nine or Air Lock, which only estimates of damage and Speed allow for.
    pub working_weather: Option<Weather>,
    /// What need not be worked out again. Only a single battle has it.
    pub known: Option<&'a Outlook>,
}

impl<'a> Context<'a> {
    /// Against the first foe.
    #[inline(always)]
    pub(super) fn new(book: &'a Rulebook, view: &'a View) -> Self {
        let fighter = |&aim: &Aim| Fighter::new(view, aim, book.game);
        let calms =
            |one: Fighter| matches!(one.working_ability, A::CLOUD_NINE | A::AIR_LOCK) && one.hp > 0;
        let working_weather =
            (view.weather).filter(|_| !view.aims().iter().map(fighter).any(calms));
        Self {
            book,
            dex: &book.dex,
            game: book.game,
            view,
            user: fighter(&Aim::User),
            foe: fighter(&Aim::FirstFoe),
            working_weather,
            known: None,
        }
    }

    #[inline]
    pub(super) fn against(&self, aim: Aim) -> Self {
        Self {
            foe: self.fighter(aim),
            ..*self
        }
    }

    #[inline]
    pub(super) fn fighter(&self, aim: Aim) -> Fighter<'a> {
        Fighter::new(self.view, aim, self.game)
    }

    /// With those that last stood in the empty slots.
    #[inline]
    pub(super) fn everyone(&self) -> impl Iterator<Item = Fighter<'a>> {
        self.view.aims().iter().map(|&aim| self.fighter(aim))
    }

    /// Whether one of [everyone](Self::everyone) passes a test.
    #[inline(always)]
    pub(super) fn anyone(&self, test: impl Fn(&Fighter) -> bool) -> bool {
        match self.is_double() {
            true => self.everyone().any(|one| test(&one)),
            false => test(&self.user) || test(&self.foe),
        }
    }

    /// The one that stands, or last stood, beside `one`. `None` in a single battle.
    #[inline]
    pub(super) fn beside(&self, one: &Fighter) -> Option<Fighter<'a>> {
        self.is_double().then(|| self.fighter(one.aim.beside()))
    }

    #[inline]
    pub(super) fn is_double(&self) -> bool {
        self.view.doubles.is_some()
    }

    pub(super) fn is_companion(&self) -> bool {
        self.view.doubles.as_ref().is_some_and(|it| it.is_companion)
    }

    pub(super) fn listed(&self, id: Option<Move>) -> &'a Listed {
        id.map_or(&Listed::NOTHING, |id| self.book.listed(id))
    }

    pub(super) fn each(&self, moves: MoveSlots) -> impl Iterator<Item = &'a Listed> + use<'a> {
        let book = self.book;
        moves.into_iter().flatten().map(move |id| book.listed(id))
    }

    /// One of its stats, with the boost of the badges if it is on the player's side.
    #[inline]
    pub(super) fn with_badges(&self, one: &Fighter, stat: Stat, value: u32) -> u32 {
        match self.view.badges != Badges::NONE && one.aim.is_foe() != self.is_companion() {
            true => badges::boosted(self.dex.generation(), self.view.badges, stat, value, 0),
            false => value,
        }
    }

    /// The foe's ability, unless Mold Breaker gets past it.
    pub(super) fn guarding_ability(attacker: A, defender: A) -> A {
        if attacker == A::MOLD_BREAKER {
            A::NONE
        } else {
            defender
        }
    }

    /// What it takes another's ability to be, on heads and on tails. An ability that traps is always known.
    pub(super) fn guesses_at(&self, one: &Battler) -> [A; 2] {
        if one.has(V::GastroAcid) {
            return [A::NONE; 2];
        }
        // FireRed keeps what it noted of an earlier Pokémon.
        if let Some(noted) = one.noted_ability
            && (one.ability_known || self.game == Games::FIRE_RED)
        {
            return [noted; 2];
        }
        if one.ability_known
            || matches!(one.ability, A::SHADOW_TAG | A::MAGNET_PULL | A::ARENA_TRAP)
        {
            return [one.ability; 2];
        }
        match self.dex.species(one.species).abilities {
            [first, second, _] if second != A::NONE && self.dex.has(second) => [first, second],
            [first, ..] => [first; 2],
        }
    }
}

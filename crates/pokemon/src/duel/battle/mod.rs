//! The playing of one turn, given each side's move.
//!
//! The code reads as if it played one battle with dice; [`Tree`] runs it once for each way the dice can fall.
//! It names no ability, item or move: those are rows in `effects`, which it calls at each stage.

mod accuracy;
mod action;
mod aim;
mod countering;
mod end_of_turn;
mod entry;
mod field;
mod forecast;
mod holdings;
mod hp;
mod impact;
mod order;
mod stages;
mod status;
mod strike;

pub(super) use action::Use;
pub(super) use stages::stages;

pub(super) use countering::{Countering, is_counterable};

use super::{
    Terms,
    effects::{Book, Effect, MoveEffect, Traits},
    marks::{Mark, MarkSet},
    state::{Action, BySide, Field, Fighter, Mishap, SLOTS, Side, State, Story},
    tree::Tree,
};
use crate::{
    damage::{self, Battler},
    dex::{Ability, AbilityFlags, Dex, Item, ItemFlags, Move, Stat, Type},
    set::Pokemon,
};

/// Which kinds of chance count. Damage rolls always do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Luck {
    All,
    /// Accuracy, critical hits and the number of hits, but no side effects.
    Aim,
    /// Every move hits, and none is critical.
    RollsOnly,
    /// Every move hits and nothing has a side effect, but any one of their hits may be critical.
    OneCrit,
}

/// What the damage of a lone attack depends on, besides the two fighters' own state.
#[derive(Clone, Copy)]
pub(super) struct Backdrop {
    pub battlers: BySide<Battler>,
    pub conditions: damage::FieldConditions,
    /// An attack to use as it is given, with this many hits if the move leaves a choice.
    pub attack: Option<(damage::Attack, Option<u8>)>,
}

pub(super) struct Battle<'a> {
    pub state: State,
    pub tree: Tree,
    pub dex: &'a Dex,
    pub sets: BySide<&'a Pokemon>,
    pub terms: Terms,
    pub luck: Luck,
    /// Whether to keep a [`Story`].
    pub narrating: bool,
    /// For how long each side's line may return damage, so that generation 1 must remember the last amount dealt.
    pub countering: BySide<Countering>,
    /// Whether this is the turn in which our fighter switches in.
    pub switching_in: bool,
    pub backdrop: Backdrop,
    /// 1 to 9; Champions is 9.
    pub generation: u8,
    book: &'static Book,
    watched: MarkSet,
    /// The side whose ability the move in progress ignores.
    ignored: Option<Side>,
    forecasts: forecast::Forecasts,
    /// Room for the work at the end of a turn, kept to spare an allocation.
    tasks: Vec<end_of_turn::Task>,
}

impl<'a> Battle<'a> {
    pub(super) fn new(dex: &'a Dex, sets: BySide<&'a Pokemon>, terms: Terms) -> Self {
        let book = Book::of(dex.generation());
        let moves = sets.0.iter().flat_map(|set| set.moves.iter().take(SLOTS));
        let mut battlers = sets.map(|set| Battler::new(dex, set));
        battlers[Side::Ours].fallen_allies = terms.our_fallen;
        battlers[Side::Theirs].fallen_allies = terms.their_fallen;
        Self {
            state: State {
                fighters: sets.map(|set| Fighter::new(dex, set)),
                field: Field::default(),
                story: Story::default(),
            },
            tree: Tree::default(),
            dex,
            sets,
            terms,
            luck: Luck::All,
            narrating: false,
            countering: BySide::default(),
            switching_in: false,
            backdrop: Backdrop {
                battlers,
                conditions: damage::FieldConditions::empty(),
                attack: None,
            },
            generation: dex.generation().number(),
            book,
            watched: moves.fold(MarkSet::default(), |all, &id| {
                all.and(book.move_effect(id).watches)
            }),
            ignored: None,
            forecasts: forecast::Forecasts::default(),
            tasks: Vec::new(),
        }
    }

    pub(super) fn fighter(&self, side: Side) -> &Fighter {
        &self.state.fighters[side]
    }

    pub(super) fn fighter_mut(&mut self, side: Side) -> &mut Fighter {
        &mut self.state.fighters[side]
    }

    pub(super) fn moves(&self, side: Side) -> &'a [Move] {
        let moves = &self.sets[side].moves;
        &moves[..moves.len().min(SLOTS)]
    }

    pub(super) fn move_effect(&self, id: Move) -> &'static MoveEffect {
        self.book.move_effect(id)
    }

    /// The move that the side has yet to use this turn.
    pub(super) fn pending_move(&self, side: Side) -> Option<Move> {
        match self.fighter(side).action {
            Action::Use(slot) => self.moves(side).get(usize::from(slot)).copied(),
            Action::Struggle => Some(Move::STRUGGLE),
            Action::Done | Action::Recharge => None,
        }
    }

    pub(super) fn has_moved(&self, side: Side) -> bool {
        self.fighter(side).action == Action::Done
    }

    pub(super) fn max_hp(&self, side: Side) -> u16 {
        self.fighter(side).stats[Stat::Hp]
    }

    pub(super) fn is_type(&self, side: Side, wanted: Type) -> bool {
        self.fighter(side).types.has(wanted)
    }

    /// Whether the side is switching in this turn, rather than moving.
    pub(super) fn takes_switch_hit(&self, side: Side) -> bool {
        self.switching_in && side == Side::Ours
    }

    /// Whether the user's team-mate fainted last turn.
    pub(super) fn avenges(&self, used: &Use<'_>) -> bool {
        used.is_first && self.backdrop.battlers[used.user].fallen_allies > 0
    }

    pub(super) fn is_champions(&self) -> bool {
        self.dex.generation().is_champions()
    }
}

/// Marks.
impl Battle<'_> {
    pub(super) fn has(&self, side: Side, mark: Mark) -> bool {
        self.fighter(side).marks.has(mark)
    }

    pub(super) fn count(&self, side: Side, mark: Mark) -> u8 {
        self.fighter(side).marks.count(mark)
    }

    pub(super) fn mark(&mut self, side: Side, mark: Mark) {
        self.fighter_mut(side).marks.set(mark);
    }

    pub(super) fn set_count(&mut self, side: Side, mark: Mark, count: u8) {
        self.fighter_mut(side).marks.set_count(mark, count);
    }

    /// Starts a timed mark, unless it is already running.
    pub(super) fn start(&mut self, side: Side, mark: Mark, turns: u8) {
        if !self.has(side, mark) {
            self.set_count(side, mark, turns);
        }
    }

    /// Removes a mark, and says whether it was there.
    pub(super) fn unmark(&mut self, side: Side, mark: Mark) -> bool {
        self.fighter_mut(side).marks.take(mark)
    }

    pub(super) fn clear(&mut self, side: Side, mark: Mark) {
        self.unmark(side, mark);
    }

    /// Records an event, if some move may ask about it. Otherwise it would only keep equal states apart.
    pub(super) fn note(&mut self, side: Side, mark: Mark) {
        if self.watched.has(mark) {
            self.mark(side, mark);
        }
    }
}

/// Rows.
impl Battle<'_> {
    /// The ability as it acts now.
    pub(super) fn ability(&self, side: Side) -> Ability {
        let ability = self.fighter(side).ability;
        let ignored = self.ignored == Some(side)
            && self
                .dex
                .ability(ability)
                .flags
                .contains(AbilityFlags::BREAKABLE);
        if ignored { Ability::NONE } else { ability }
    }

    /// The item as it acts now.
    pub(super) fn item(&self, side: Side) -> Item {
        let Fighter { ability, item, .. } = *self.fighter(side);
        let fumbled = self.book.ability(ability).traits.contains(Traits::NO_ITEM)
            && !self.dex.item(item).flags.contains(ItemFlags::IGNORE_KLUTZ);
        if fumbled { Item::NONE } else { item }
    }

    #[inline]
    fn effects(&self, side: Side) -> impl Iterator<Item = &'static Effect> + use<> {
        let book = self.book;
        let marks = self.fighter(side).marks.among(book.marks_with_rows());
        [book.ability(self.ability(side)), book.item(self.item(side))]
            .into_iter()
            .chain(marks.map(|mark| book.mark(mark)))
    }

    /// The side's hooks for a stage: its ability's, its item's, then its marks'.
    #[inline]
    fn hooks<H, F: Fn(&Effect) -> Option<H>>(
        &self,
        side: Side,
        stage: F,
    ) -> impl Iterator<Item = H> + use<H, F> {
        self.effects(side).filter_map(stage)
    }

    #[inline]
    fn fire(&mut self, side: Side, stage: impl Fn(&Effect) -> Option<super::effects::Act>) {
        self.hooks(side, stage).for_each(|hook| hook(self, side));
    }

    #[inline]
    fn react(
        &mut self,
        side: Side,
        used: &Use<'_>,
        stage: impl Fn(&Effect) -> Option<super::effects::React>,
    ) {
        self.hooks(side, stage)
            .for_each(|hook| hook(self, side, used));
    }

    #[inline]
    fn decides(
        &mut self,
        side: Side,
        used: &Use<'_>,
        stage: impl Fn(&Effect) -> Option<super::effects::Decide>,
    ) -> bool {
        self.hooks(side, stage).any(|hook| hook(self, side, used))
    }

    /// Whether the side has any of the traits.
    #[inline]
    pub(super) fn is(&self, side: Side, traits: Traits) -> bool {
        self.effects(side)
            .any(|effect| effect.traits.intersects(traits))
    }

    /// The set's ability, and its Mega's if it may evolve.
    pub(super) fn abilities_of_set(&self, side: Side) -> impl Iterator<Item = Ability> + use<> {
        let set = self.sets[side];
        let mega = self
            .dex
            .mega_of(set.species, set.item)
            .filter(|_| self.may_mega_evolve(side));
        [set.ability]
            .into_iter()
            .chain(mega.map(|forme| self.dex.species(forme).abilities[0]))
    }

    /// Whether the side may have the traits at some point, by its own ability or one that it takes over.
    pub(super) fn may_come_to_be(&self, side: Side, traits: Traits) -> bool {
        let has = |side: Side, traits| {
            self.abilities_of_set(side)
                .any(|id| self.book.ability(id).traits.intersects(traits))
        };
        let by_move = |side| {
            self.moves(side)
                .iter()
                .any(|&id| self.move_effect(id).passes_abilities.is_some())
        };
        let passes = Side::BOTH
            .into_iter()
            .any(|side| has(side, Traits::PASSES_ABILITIES) || by_move(side));
        has(side, traits) || (passes && has(side.foe(), traits))
    }

    pub(super) fn either_is(&self, traits: Traits) -> bool {
        Side::BOTH.into_iter().any(|side| self.is(side, traits))
    }

    /// Lets berries, herbs and the like answer to whatever has changed.
    pub(super) fn update(&mut self) {
        for side in Side::BOTH {
            let at_once = self.generation >= 4;
            for hook in self.hooks(side, |effect| {
                effect.update.or(effect.watches_hp.filter(|_| at_once))
            }) {
                if !self.fainted(side) {
                    hook(self, side);
                }
            }
        }
    }
}

/// Chance.
impl Battle<'_> {
    /// A side effect, or anything else that happens only by luck.
    pub(super) fn lucky(&mut self, chance: f64) -> bool {
        // Generation 2's "certain" effects fail 1 time in 256.
        if self.luck == Luck::All {
            self.tree.flip(chance)
        } else {
            chance > 0.99
        }
    }

    /// As [`lucky`](Self::lucky), for something that is bad for `victim`.
    pub(super) fn lucky_against(&mut self, victim: Side, chance: f64) -> bool {
        let happens = self.lucky(chance);
        if happens {
            self.mishap(victim, Mishap::SideEffect);
        }
        happens
    }

    /// Whether only a KO chance is wanted, of a target that does nothing.
    pub(super) fn target_is_passive(&self) -> bool {
        matches!(self.luck, Luck::Aim | Luck::RollsOnly)
    }

    /// One of `count` equally likely cases.
    pub(super) fn one_of(&mut self, count: usize) -> usize {
        self.tree.pick(&[1; 32][..count])
    }

    /// Records, for an explanation, something that befell `side`. Only our own bad luck is told.
    fn mishap(&mut self, side: Side, mishap: Mishap) {
        if self.narrating && side == Side::Ours {
            self.state.story.mishaps |= 1 << mishap as u8;
        }
    }
}

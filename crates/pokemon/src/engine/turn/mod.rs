//! The playing of a battle, given each side's choices.
//!
//! The code reads as if it played one battle with dice; exact [`Dice`] run it once for each way that they can fall.
//! What a particular ability, item or move does is a row in `effects`, which it calls at each stage.
//!
//! `flow` runs the phases in order: `choosing`, `switching`, `moving` and `end_of_turn`. The other folders serve them.

mod changes;
mod choosing;
mod end_of_turn;
mod flow;
mod hits;
mod hooks;
mod memory;
mod moving;
mod neighbours;
mod opening;
pub(super) mod rulebook;
mod switching;
mod ways;

use std::ops::RangeInclusive;

use arrayvec::ArrayVec;
pub(super) use changes::stages::stages;
pub use choosing::estimate::Estimate;
pub(crate) use hits::moment::Moment;
pub(crate) use memory::history::is_counterable;
pub use moving::obedience::obedience_level;
use opening::benched;
pub use opening::{Carried, Opening};
use rulebook::{History, InPlay, MoveEffect, Origin, Rulebook, Use};
pub(crate) use switching::hazards::{shard_damage, spikes_share};

use super::{
    dice::Dice,
    event::{Cause, Event, Mishap},
    rules::Rules,
    state::{
        Action, Active, Battle, BySide, BySlot, Field, Moves, Party, SIDE_SIZE, Side,
        SideConditions, Slot, Slots, TEAM_SIZE, Volatile, VolatileSet,
    },
};
use crate::{
    damage::{self, Battler},
    dex::{Dex, Item, Move, Stat, Type},
    hint::seldom,
    set::Pokemon,
};

/// What a caller lays down in advance, where a battle would have worked it out.
pub(crate) struct Given {
    /// Each member as the damage formula sees it, beyond what its state says.
    pub battlers: BySide<Vec<Battler>>,
    pub conditions: damage::FieldConditions,
    /// An attack to use as it is, with this many hits if the move leaves a choice.
    pub attack: Option<(damage::Attack, Option<u8>)>,
    /// Whether moves are taken as used: nothing keeps a Pokémon from its move, whatever its target is about to do.
    pub unhindered: bool,
}

/// Plays battles between two teams. It keeps caches, so use one for many battles.
pub struct Engine<'a> {
    pub(crate) battle: Battle,
    pub(crate) dice: Dice,
    pub(crate) dex: &'a Dex,
    teams: BySide<&'a [Pokemon]>,
    pub(crate) rules: Rules,
    pub(crate) given: Given,
    /// 1 to 9; Champions is 9.
    pub(crate) generation: u8,
    /// The same under a game's own rules, and else 0.
    cartridge: u8,
    /// It tells this engine from every other that a policy can be shown.
    pub(crate) serial: u64,
    rulebook: &'static Rulebook,
    in_play: InPlay,
    /// The last opening, and the battle that it gave before anyone entered.
    opened: Option<Box<(Opening, Battle)>>,
    /// The passing facts that are recorded, because something may read them.
    watched: VolatileSet,
    pub(crate) history: History,
    earns_experience: bool,
    /// Whose abilities the move in progress ignores.
    ignored: Slots,
    /// Whom each is [dealing with](Self::facing) at this moment.
    facing: BySlot<Slot>,
    /// The item that the move in progress has thrown.
    thrown: Item,
    /// So that a duel, which keeps no parties in its states, knows when to put them back.
    pub(crate) parties_changed: bool,
    /// What a faint would be put down to, if it came now.
    pub(crate) cause: Cause,
    pub(crate) events: ArrayVec<Event, 64>,
    forecasts: hits::forecast::Forecasts,
    remembered: hits::remembered::Remembered,
    speeds: choosing::speed::Speeds,
}

impl<'a> Engine<'a> {
    /// Its battle is yet to be [surveyed](Self::survey).
    pub(super) fn new(
        dex: &'a Dex,
        rulebook: &'static Rulebook,
        teams: BySide<&'a [Pokemon]>,
        rules: Rules,
        dice: Dice,
    ) -> Self {
        let teams = BySide::each(|side| {
            let most = (usize::from(rules.partner_from[side]) + TEAM_SIZE).min(SIDE_SIZE);
            &teams[side][..teams[side].len().min(most)]
        });
        let mut battlers =
            teams.map(|team| Vec::from_iter(team.iter().map(|set| Battler::new(dex, set))));
        let mut conditions = damage::FieldConditions::SIMULATOR;
        if let Some(game) = rules.game {
            conditions = damage::FieldConditions::of_cartridge(game);
            battlers[Side::Ours]
                .iter_mut()
                .for_each(|it| it.badges = rules.badges);
        }
        let mut engine = Self {
            battle: benched(dex, teams, &rules, &Opening::default()),
            dice,
            dex,
            teams,
            rules,
            given: Given {
                battlers,
                conditions,
                attack: None,
                unhindered: false,
            },
            generation: dex.generation().number(),
            cartridge: rules.game.map_or(0, |_| dex.generation().number()),
            serial: 0,
            rulebook,
            in_play: InPlay::NONE,
            opened: None,
            watched: VolatileSet::default(),
            history: History::empty(),
            earns_experience: false,
            ignored: Slots::NONE,
            facing: BySlot::each(Slot::foe),
            thrown: Item::NONE,
            parties_changed: false,
            cause: Cause::Hazards,
            events: ArrayVec::new(),
            forecasts: hits::forecast::Forecasts::default(),
            remembered: hits::remembered::Remembered::NONE,
            speeds: choosing::speed::Speeds::default(),
        };
        engine.recall_only_what_is_read();
        engine.history |= History::FOR_PLAYERS;
        engine.earns_experience =
            rules.game.is_some() && teams[Side::Ours].iter().any(|set| set.experience.is_some());
        engine
    }

    /// Sets up the caches that pay off over many battles.
    pub(super) fn for_many_battles(mut self) -> Self {
        self.opened = Some(Box::new((Opening::default(), self.battle)));
        self.remembered.make_room();
        self.speeds.make_room();
        self
    }

    pub fn dex(&self) -> &'a Dex {
        self.dex
    }

    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    pub fn teams(&self) -> BySide<&'a [Pokemon]> {
        self.teams
    }

    /// The battle as it stands. Under exact dice, the HP of the two on the field is [apart](Self::hp_chances).
    pub fn battle(&self) -> &Battle {
        &self.battle
    }

    /// What happened since the last request.
    pub fn events(&self) -> &[Event] {
        &self.events
    }

    /// The set of the Pokémon in a slot.
    pub fn set(&self, who: Slot) -> &'a Pokemon {
        &self.teams[who.side()][usize::from(self.active(who).member)]
    }
}

/// The state, by slot.
impl Engine<'_> {
    #[inline]
    pub fn active(&self, who: Slot) -> &Active {
        &self.battle.state.actives[who]
    }

    #[inline]
    pub(crate) fn active_mut(&mut self, who: Slot) -> &mut Active {
        &mut self.battle.state.actives[who]
    }

    pub(crate) fn field(&self) -> &Field {
        &self.battle.state.field
    }

    pub(crate) fn field_mut(&mut self) -> &mut Field {
        &mut self.battle.state.field
    }

    pub(crate) fn side(&self, who: Slot) -> &SideConditions {
        &self.battle.state.sides[who.side()]
    }

    pub(crate) fn side_mut(&mut self, who: Slot) -> &mut SideConditions {
        &mut self.battle.state.sides[who.side()]
    }

    pub(crate) fn waiting(&self, who: Slot) -> &SideConditions {
        self.battle.state.waiting(who)
    }

    pub(crate) fn waiting_mut(&mut self, who: Slot) -> &mut SideConditions {
        self.battle.state.waiting_mut(who)
    }

    pub(crate) fn party(&self, who: Slot) -> &Party {
        &self.battle.parties[who.side()]
    }

    pub(crate) fn party_mut(&mut self, who: Slot) -> &mut Party {
        self.parties_changed = true;
        &mut self.battle.parties[who.side()]
    }

    pub(crate) fn moves(&self, who: Slot) -> Moves {
        self.active(who).moves
    }

    pub(in crate::engine) fn move_effect(&self, id: Move) -> &'static MoveEffect {
        self.rulebook.move_effect(self.dex.works_as(id))
    }

    /// The move that the Pokémon has yet to use this turn.
    pub(in crate::engine) fn pending_move(&self, who: Slot) -> Option<Move> {
        match self.active(who).action {
            Action::Use { id, .. } => Some(id),
            _ => None,
        }
    }

    pub(crate) fn has_moved(&self, who: Slot) -> bool {
        self.active(who).has_moved()
    }

    pub(crate) fn set_action(&mut self, who: Slot, action: Action) {
        self.active_mut(who).action = action;
    }

    pub(crate) fn max_hp(&self, who: Slot) -> u16 {
        self.active(who).stats[Stat::Hp]
    }

    pub(crate) fn is_type(&self, who: Slot, wanted: Type) -> bool {
        self.active(who).current_types().has(wanted)
    }

    /// Whether a game's own rules hold, in one of these generations.
    #[inline]
    pub(crate) fn on_cartridge_of(&self, generations: RangeInclusive<u8>) -> bool {
        generations.contains(&self.cartridge)
    }

    pub(crate) fn is_champions(&self) -> bool {
        self.dex.generation().is_champions()
    }
}

/// Volatiles.
impl Engine<'_> {
    #[inline]
    pub(crate) fn has(&self, who: Slot, volatile: Volatile) -> bool {
        seldom(self.active(who).volatiles.has(volatile))
    }

    #[inline]
    pub(crate) fn has_any(&self, who: Slot, volatiles: VolatileSet) -> bool {
        seldom(!self.active(who).volatiles.among(volatiles).is_empty())
    }

    #[inline]
    pub(crate) fn count(&self, who: Slot, volatile: Volatile) -> u8 {
        self.active(who).volatiles.count(volatile)
    }

    #[inline]
    pub(crate) fn add(&mut self, who: Slot, volatile: Volatile) {
        self.active_mut(who).volatiles.set(volatile);
    }

    #[inline]
    pub(crate) fn set_count(&mut self, who: Slot, volatile: Volatile, count: u8) {
        self.active_mut(who).volatiles.set_count(volatile, count);
    }

    /// Starts a counted volatile, unless it is already running.
    pub(crate) fn start(&mut self, who: Slot, volatile: Volatile, count: u8) {
        if !self.has(who, volatile) {
            self.set_count(who, volatile, count);
        }
    }

    /// Says whether it was there.
    #[inline]
    pub(crate) fn remove(&mut self, who: Slot, volatile: Volatile) -> bool {
        self.active_mut(who).volatiles.take(volatile)
    }

    #[inline]
    pub(crate) fn clear(&mut self, who: Slot, volatile: Volatile) {
        self.remove(who, volatile);
    }
}

/// Telling.
impl Engine<'_> {
    #[inline(always)]
    fn report(&mut self, event: Event) {
        self.note_event(event);
        // Only a long run of hits with side effects fills the list, and the faints must still fit.
        let room = if matches!(event, Event::Fainted { .. }) {
            0
        } else {
            8
        };
        if self.events.remaining_capacity() > room {
            self.events.push(event);
        }
    }

    fn mishap(&mut self, victim: Slot, kind: Mishap) {
        self.report(Event::Mishap { victim, kind });
    }

    /// Something that happens only by luck, and is bad for `victim`.
    pub(crate) fn lucky_against(&mut self, victim: Slot, chance: f64) -> bool {
        let happens = self.dice.lucky(chance);
        if happens {
            self.mishap(victim, Mishap::SideEffect);
        }
        happens
    }
}

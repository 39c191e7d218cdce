//! The shape of a move's row: what it does beyond its data in the dex, and the use of the move that it acts on.

use super::{setters::stages, traits::History};
use crate::{
    dex::{Category, Gens, Move, MoveData, MoveFlags, MoveScripts, MoveTraits, Target, Type},
    engine::{
        state::{Slot, Slots, Volatile, VolatileSet},
        turn::Engine,
    },
    hint::seldom,
};

/// Equally likely amounts of damage: `count` whole numbers from `first`, each times `percent`, and at least 1.
#[derive(Clone, Copy)]
pub(in crate::engine) struct Amounts {
    pub first: u16,
    pub count: u16,
    pub percent: u16,
}

impl Amounts {
    pub(in crate::engine) const fn exactly(amount: u16) -> Self {
        Self {
            first: amount,
            count: 1,
            percent: 100,
        }
    }

    pub(in crate::engine) fn nth(self, place: u16) -> u16 {
        (u32::from(self.first + place) * u32::from(self.percent) / 100).clamp(1, 30_000) as u16
    }
}

pub(in crate::engine) type Does = fn(&mut Engine<'_>, &Use<'_>);
pub(in crate::engine) type Asks = fn(&mut Engine<'_>, &Use<'_>) -> bool;

stages! {
    MoveEffect {
        id: Move = Move::STRUGGLE,
        gens: Gens = Gens::ALL,
        recalls: History = History::empty(),
        // How the move that it calls counts as used.
        calls_as: Origin = Origin::Called,
        // Volatiles that are recorded only when some move reads them.
        watches: VolatileSet = VolatileSet::of(&[]);

        /// Whether the menu offers it.
        selectable: fn(&Engine<'_>, Slot) -> bool,
        /// Before anyone moves.
        turn_start: fn(&mut Engine<'_>, Slot),
        priority: fn(&Engine<'_>, Slot) -> i8,
        /// Whether the user goes through with it. From generation 5, giving up costs no PP.
        keeps_focus: Asks,
        /// Whether, for this user, it is not aimed at the foe after all.
        aims_at_itself: fn(&Engine<'_>, Slot) -> bool,
        /// Whether, for this user, it spreads over both foes after all.
        spreads: fn(&Engine<'_>, Slot) -> bool,
        /// Whether nothing can draw it away from its target.
        keeps_aim: (),
        /// Whether it strikes a foe that is about to leave the field.
        intercepts: fn(&Engine<'_>, Slot) -> bool,
        /// Whether it does nothing more this turn.
        waits: Asks,
        /// What must be so for it to work, as far as its user can tell when choosing.
        needs: fn(&Engine<'_>, &Use<'_>) -> bool,
        /// The move that is used in its place.
        calls: fn(&mut Engine<'_>, &Use<'_>) -> Option<Move>,
        /// The power to reckon with, where `prepare` draws or finds one.
        usual_power: fn(&Engine<'_>, &Use<'_>) -> u8,
        /// Replaces the dex's stage for a critical hit.
        crit_stage: u8,
        /// Whether only its last hit may have the side effect.
        one_side_effect: (),
        /// Replaces the dex's number of hits.
        hit_count: fn(&Engine<'_>, &Use<'_>) -> u8,
        before_each_hit: fn(&mut Engine<'_>, &mut Use<'_>),
        /// Whether `on_hit` and `after_hit` also follow a hit on a substitute.
        despite_substitute: (),
        /// In generation 2, whether a substitute stops it, where its data does not tell.
        early_substitute_stops: bool,
        /// In generation 2, it does not count as its user's last move.
        leaves_no_trace: (),
        throws_item: (),
        /// Whether it ends by striking the foe, although its data aims it at its user.
        strikes_foe: (),
        /// Whether it can be used at all. A failure here is no miss.
        works: Asks,
        /// Sets what varies from use to use, such as a random power.
        prepare: fn(&mut Engine<'_>, &mut Use<'_>),
        /// On the first of its two turns. It says whether the move strikes at once.
        charge: Asks,
        /// Where its user spends the first turn.
        hides: Volatile,
        /// The hiding places that it reaches.
        reaches: &'static [Volatile],
        /// Whether the target can be affected, beyond its types.
        affects: Asks,
        /// Replaces the dex's accuracy; `None` never misses.
        accuracy: fn(&Engine<'_>, &Use<'_>) -> Option<u8>,
        /// After the accuracy check, before damage.
        before_hit: Does,
        /// Replaces the damage formula with equally likely amounts.
        fixed_damage: fn(&Engine<'_>, &Use<'_>) -> Amounts,
        /// Whether it returns damage, which must then be known exactly.
        returns_damage: (),
        /// Whether it rids its user of its item, and so of a Choice lock.
        gives_item_away: (),
        passes_abilities: (),
        /// Whether it always leaves 1 HP.
        spares: (),
        /// Replaces all that the move does, if it reaches its user's ally.
        for_ally: Does,
        /// Replaces all that the dex says the move does.
        instead: Does,
        /// With each hit, besides what the dex says.
        on_hit: Does,
        /// When its secondary effect fires.
        side_effect: Does,
        /// After each hit, once the target has reacted.
        after_hit: Does,
        /// When it misses or fails.
        on_miss: Does,
        /// After every use, whatever came of it.
        finally: Does,
    }
}

pub(in crate::engine) const fn the(id: Move) -> MoveEffect {
    MoveEffect::EMPTY.id(id)
}

impl MoveEffect {
    pub(in crate::engine) const fn watching(self, volatiles: &[Volatile]) -> Self {
        self.watches(VolatileSet::of(volatiles))
    }
}

/// How a move comes to be used.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::engine) enum Origin {
    Chosen,
    /// Chosen, and used ahead of its turn on a foe that is leaving.
    Intercepting,
    /// By another move, such as Sleep Talk.
    Called,
    /// By Me First, ahead of the foe who chose it.
    Preempting,
    /// By an ability, after the foe's.
    Copied,
    Bounced,
    /// It was used some turns ago.
    Delayed,
}

/// One use of a move.
#[derive(Clone, Copy)]
pub(in crate::engine) struct Use<'a> {
    pub user: Slot,
    /// The one that it is dealing with now. For a move that has no target, a foe.
    pub aimed_at: Slot,
    /// All that it goes for.
    pub targets: Slots,
    /// Whether it has already struck another of them.
    pub has_struck: bool,
    /// Whether it gives each of them one of its hits.
    pub is_split: bool,
    /// The Pledge as which two of them strike together.
    pub pledged_as: Option<Move>,
    pub data: &'a MoveData,
    pub effect: &'static MoveEffect,
    /// The slot whose PP pays for it.
    pub slot: Option<u8>,
    pub origin: Origin,
    /// Whether this is the user's first action since it entered.
    pub is_first: bool,
    /// Replaces the dex's power.
    pub power: Option<u8>,
    /// Replaces the damage formula.
    pub damage: Option<u16>,
    /// The member of the user's team whose stats count in place of the user's.
    pub stand_in: Option<u8>,
    /// Whether it counts as moving before its target, although the target has no move to come.
    pub counts_as_first: bool,
    /// Counted from 0.
    pub hit: u8,
    // As they are once every effect has had its say.
    pub move_type: Type,
    pub category: Category,
    pub contact: bool,
    pub effectiveness: i8,
    pub blocked: bool,
    /// A protection stopped it.
    pub parried: bool,
    /// Its latest hit fell on a substitute.
    pub on_substitute: bool,
    /// Known only to effects that watch for it.
    pub crit: bool,
    /// Known only to effects that watch for it.
    pub target_was_above_half: bool,
    /// Whether the row's side effect replaces the dex's.
    pub side_effect_is_scripted: bool,
}

impl Use<'_> {
    pub(in crate::engine) fn target(&self) -> Slot {
        self.aimed_at
    }

    /// Whom a move that helps is for: its user, unless it has reached the ally.
    pub(in crate::engine) fn recipient(&self) -> Slot {
        if self.is_at_ally() {
            self.aimed_at
        } else {
            self.user
        }
    }

    pub(in crate::engine) fn is_at_ally(&self) -> bool {
        seldom(self.aimed_at == self.user.ally())
    }

    pub(in crate::engine) fn pair(&self) -> [Slot; 2] {
        [self.user, self.aimed_at]
    }

    pub(in crate::engine) fn has(&self, flags: MoveFlags) -> bool {
        self.data.flags.intersects(flags)
    }

    pub(in crate::engine) fn is_attack(&self) -> bool {
        self.category != Category::Status
    }

    pub(in crate::engine) fn is_one_hit_ko(&self) -> bool {
        self.data.traits.contains(MoveTraits::OHKO)
    }

    pub(in crate::engine) fn has_fixed_damage(&self) -> bool {
        self.data.fixed_damage.is_some() || self.data.scripts.contains(MoveScripts::DAMAGE_CALLBACK)
    }

    pub(in crate::engine) fn aims_at_foe(&self) -> bool {
        use Target::*;
        matches!(
            self.data.target,
            Normal | AdjacentFoe | AllAdjacent | AllAdjacentFoes | Any | RandomNormal | Scripted
        )
    }
}

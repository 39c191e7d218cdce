//! The yes-or-no facts about a Pokémon or its side that the game announces.

use crate::engine::{Battle, FieldCondition, SideCondition as S, Slot, Volatile as V};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Sign(u8);

#[derive(Clone, Copy)]
enum Source {
    JustIn,
    Substitute,
    Volatile(V),
    /// With at least so many layers or turns.
    Side(S, u8),
    Field(FieldCondition),
}

struct Row {
    /// As a stored playbook names it, so it never changes.
    key: &'static str,
    source: Source,
    /// After the Pokémon's name: when it does not hold, and when it does.
    phrases: [&'static str; 2],
}

const fn row(key: &'static str, source: Source, yes: &'static str, no: &'static str) -> Row {
    Row {
        key,
        source,
        phrases: [no, yes],
    }
}

#[rustfmt::skip]
static ROWS: &[Row] = {
    use Source::*;
    &[
        row("just_in", JustIn, "has just come in", "has had a turn"),
        row("protected", Volatile(V::Stall), "protected itself last turn", "did not protect itself last turn"),
        row("drowsy", Volatile(V::Yawn), "is drowsy", "is not drowsy"),
        row("loafing", Volatile(V::Truant), "will loaf this turn", "will not loaf this turn"),
        row("recharging", Volatile(V::MustRecharge), "must recharge", "need not recharge"),
        row("charging", Volatile(V::TwoTurnMove), "is halfway through a two-turn move", "has not begun a two-turn move"),
        row("rampaging", Volatile(V::LockedMove), "is on a rampage", "is not on a rampage"),
        row("biding", Volatile(V::Bide), "is storing energy", "is not storing energy"),
        row("confused", Volatile(V::Confusion), "is confused", "is not confused"),
        row("seeded", Volatile(V::LeechSeed), "is seeded", "is not seeded"),
        row("in_love", Volatile(V::Attract), "is in love", "is not in love"),
        row("cursed", Volatile(V::Curse), "is cursed", "is not cursed"),
        row("perishing", Volatile(V::PerishSong), "has a perish count", "has no perish count"),
        row("bound", Volatile(V::PartiallyTrapped), "is bound", "is not bound"),
        row("taunted", Volatile(V::Taunt), "is taunted", "is not taunted"),
        row("encored", Volatile(V::Encore), "is under Encore", "is not under Encore"),
        row("disabled", Volatile(V::Disable), "has a disabled move", "has no disabled move"),
        row("tormented", Volatile(V::Torment), "is tormented", "is not tormented"),
        row("salt_cured", Volatile(V::SaltCure), "is salt cured", "is not salt cured"),
        row("destiny_bond", Volatile(V::DestinyBond), "has used Destiny Bond", "has no Destiny Bond"),
        row("rooted", Volatile(V::Ingrain), "has planted its roots", "has not planted its roots"),
        row("aqua_ring", Volatile(V::AquaRing), "has an Aqua Ring", "has no Aqua Ring"),
        row("magnet_rise", Volatile(V::MagnetRise), "is afloat", "is not afloat"),
        row("pumped", Volatile(V::FocusEnergy), "is pumped", "is not pumped"),
        row("substitute", Substitute, "has a substitute", "has no substitute"),
        row("reflect", Side(S::Reflect, 1), "is behind Reflect", "is not behind Reflect"),
        row("light_screen", Side(S::LightScreen, 1), "is behind Light Screen", "is not behind Light Screen"),
        row("aurora_veil", Side(S::AuroraVeil, 1), "is behind Aurora Veil", "is not behind Aurora Veil"),
        row("safeguard", Side(S::Safeguard, 1), "has Safeguard", "has no Safeguard"),
        row("lucky_chant", Side(S::LuckyChant, 1), "has Lucky Chant", "has no Lucky Chant"),
        row("tailwind", Side(S::Tailwind, 1), "has Tailwind", "has no Tailwind"),
        row("wish", Side(S::Wish, 1), "has a Wish coming", "has no Wish coming"),
        row("stealth_rock", Side(S::StealthRock, 1), "has Stealth Rock on its side", "has no Stealth Rock on its side"),
        row("sticky_web", Side(S::StickyWeb, 1), "has Sticky Web on its side", "has no Sticky Web on its side"),
        row("spikes", Side(S::Spikes, 1), "has Spikes on its side", "has no Spikes on its side"),
        row("three_spikes", Side(S::Spikes, 3), "has three layers of Spikes on its side", "has under three layers of Spikes on its side"),
        row("toxic_spikes", Side(S::ToxicSpikes, 1), "has Toxic Spikes on its side", "has no Toxic Spikes on its side"),
        row("two_toxic_spikes", Side(S::ToxicSpikes, 2), "has two layers of Toxic Spikes on its side", "has under two layers of Toxic Spikes on its side"),
        row("trick_room", Field(FieldCondition::TrickRoom), "is in Trick Room", "is not in Trick Room"),
    ]
};

impl Sign {
    pub(crate) const JUST_IN: Self = Self(0);
    pub(crate) const DROWSY: Self = Self(2);

    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..ROWS.len() as u8).map(Self)
    }

    fn row(self) -> &'static Row {
        &ROWS[usize::from(self.0)]
    }

    pub fn key(self) -> &'static str {
        self.row().key
    }

    /// What is said after a Pokémon's name.
    pub fn phrase(self, holds: bool) -> &'static str {
        self.row().phrases[usize::from(holds)]
    }

    /// Whether it is about one Pokémon, and not its side or the field.
    pub(crate) fn is_personal(self) -> bool {
        !matches!(self.row().source, Source::Side(..) | Source::Field(_))
    }

    #[inline]
    pub(super) fn shows(self, battle: &Battle, who: Slot) -> bool {
        let active = battle.active(who);
        match self.row().source {
            Source::JustIn => active.turns_out == 0,
            Source::Substitute => active.substitute > 0,
            Source::Volatile(volatile) => active.volatiles.has(volatile),
            Source::Side(S::Wish, _) => battle.state.waiting(who)[S::Wish] > 0,
            Source::Side(condition, least) => battle.state.sides[who.side()][condition] >= least,
            Source::Field(condition) => battle.state.field.has(condition),
        }
    }
}

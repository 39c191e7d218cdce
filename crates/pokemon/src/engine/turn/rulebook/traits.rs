//! What a row says without a hook: standing properties, and the history that it reads.

bitflags::bitflags! {
    /// The engine asks about each where it matters.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub(crate) struct Traits: u128 {
        const NO_INDIRECT_DAMAGE = 1 << 0;
        const NO_RECOIL = 1 << 1;
        const NO_SAND_DAMAGE = 1 << 2;
        const NO_HAIL_DAMAGE = 1 << 3;
        const NO_FLINCH = 1 << 4;
        const NO_CONFUSION = 1 << 5;
        const NO_SIDE_EFFECTS_TAKEN = 1 << 6;
        const NO_POWDER = 1 << 7;
        const NO_INTIMIDATION = 1 << 8;
        const NO_TAUNT = 1 << 9;
        const NO_INFATUATION = 1 << 10;
        const NO_MOVE_LIMITS = 1 << 11;
        const NO_HEALING = 1 << 12;
        const NO_EXPLOSIONS = 1 << 13;
        const NO_CONTACT = 1 << 14;
        const NO_SUN_OR_RAIN = 1 << 15;
        const IGNORES_EVASION = 1 << 16;
        const IGNORES_STAGES = 1 << 17;
        const IGNORES_SCREENS = 1 << 18;
        const NOTHING_MISSES = 1 << 19;
        const DOUBLES_SIDE_EFFECTS = 1 << 20;
        const TRADES_SIDE_EFFECTS = 1 << 21;
        const MOST_HITS = 1 << 22;
        const MANY_HITS = 1 << 23;
        const HITS_TWICE = 1 << 24;
        const WASTES_FOES_PP = 1 << 25;
        const LOCKS_MOVE = 1 << 26;
        const KEEPS_ITEM = 1 << 27;
        const EATS_EARLY = 1 << 28;
        const DOUBLES_BERRIES = 1 << 29;
        const STOPS_FOES_BERRIES = 1 << 30;
        const REGROWS_ITEM = 1 << 31;
        const HEALED_BY_POISON = 1 << 32;
        const HALVES_BURN = 1 << 33;
        const WAKES_EARLY = 1 << 34;
        const POISONS_ANY_TYPE = 1 << 35;
        const BOUNCES_MOVES = 1 << 36;
        const FOULS_DRAIN = 1 << 37;
        const DRAINS_MORE = 1 << 38;
        const LONG_SCREENS = 1 << 39;
        const LONG_TERRAIN = 1 << 40;
        const LONG_BINDING = 1 << 41;
        const TIGHT_BINDING = 1 << 42;
        const WATCHES_CRITS = 1 << 43;
        const WATCHES_HALF_HP = 1 << 44;
        const COUNTS_STREAK = 1 << 45;
        const PRANKS = 1 << 46;
        const MOVES_IN_SUN = 1 << 47;
        const SHARES_DAMAGE_DEALT = 1 << 48;
        const PASSES_PROTECTION = 1 << 49;
        const HALVES_STATUS_ACCURACY = 1 << 50;
        const STATUS_IGNORES_ABILITIES = 1 << 51;
        const PASSES_ABILITIES = 1 << 52;
        const WATCHES_LAST_HP = 1 << 53;
        const NO_HAZARDS = 1 << 54;
        const TRAPPED = 1 << 55;
        const SLIPS_AWAY = 1 << 56;
        const ANCHORED = 1 << 57;
        const FLEES_AT_HALF = 1 << 58;
        const ANSWERS_ABSENT_FOE = 1 << 59;
        const CANNOT_BE_SWAPPED = 1 << 60;
        /// Its guards, its aim and its traits serve its ally too.
        const COVERS_ALLY = 1 << 100;
        const KEEPS_AIM = 1 << 101;
    }

    /// What a battle can remember of earlier moves and hits.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub(crate) struct History: u16 {
        const LAST_MOVE = 1;
        const LAST_MOVE_OF_ALL = 1 << 1;
        const LAST_HIT_BY = 1 << 2;
        /// In generation 1, from any earlier turn.
        const LAST_DAMAGE = 1 << 3;
        const USED_MOVES = 1 << 4;
        const SPENT_ITEM = 1 << 5;
        const BERRIES = 1 << 6;
        const TIMES_HIT = 1 << 7;
        const TURNS_OUT = 1 << 8;
        /// What whoever chooses in a whole battle may want to know.
        const FOR_PLAYERS = Self::LAST_MOVE.bits() | Self::LAST_HIT_BY.bits() | Self::USED_MOVES.bits()
            | Self::SPENT_ITEM.bits() | Self::TURNS_OUT.bits();
    }
}

impl Traits {
    /// All that a volatile's row may have. For any other, a turn need not look at the volatiles.
    pub(in crate::engine) const OF_VOLATILES: Self = Self::NO_HEALING
        .union(Self::TRAPPED)
        .union(Self::ANCHORED)
        .union(Self::BOUNCES_MOVES)
        .union(Self::ANSWERS_ABSENT_FOE);
}

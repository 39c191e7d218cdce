//! What sets one trainer apart from another: its flags, its habits and its bag.

use super::Class;
use crate::dex::{Game, Generation, NameError};

bitflags::bitflags! {
    /// The layers of move scoring that a trainer has. A game ignores those that it lacks.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
    pub struct Flags: u32 {
        const BASIC = 1 << 0;
        const EVALUATE_ATTACK = 1 << 1;
        const EXPERT = 1 << 2;
        const SETUP_FIRST_TURN = 1 << 3;
        const RISKY = 1 << 4;
        const PRIORITIZE_EXTREMES = 1 << 5;
        const BATON_PASS = 1 << 6;
        const CHECK_HP = 1 << 7;
        const WEATHER = 1 << 8;
        const HARASSMENT = 1 << 9;
        // Generations 1 and 2.
        const STATUS = 1 << 10;
        const SECOND_TURN = 1 << 11;
        const TYPES = 1 << 12;
        const SETUP = 1 << 13;
        const OFFENSIVE = 1 << 14;
        const SMART = 1 << 15;
        const OPPORTUNIST = 1 << 16;
        const AGGRESSIVE = 1 << 17;
        const CAUTIOUS = 1 << 18;
        /// No layer: the first that can Terastallize does, as in pokeemerald-expansion.
        const TERA_AT_ONCE = 1 << 19;
        /// Every trainer has it in a double battle, and none in a single one.
        const TAG_STRATEGY = 1 << 20;
        /// No layers: the whole of that hack's trainer, for another hack that has taken it over.
        const RUN_AND_BUN = 1 << 21;
        const RADICAL_RED = 1 << 22;
    }
}

impl Flags {
    /// Generation 3's names for layers that generation 4 kept.
    const THIRD_NAMES: [(&str, Self); 6] = [
        ("check_bad_move", Self::BASIC),
        ("try_to_faint", Self::EVALUATE_ATTACK),
        ("check_viability", Self::EXPERT),
        ("prefer_power_extremes", Self::PRIORITIZE_EXTREMES),
        ("hp_aware", Self::CHECK_HP),
        ("double_battle", Self::TAG_STRATEGY),
    ];

    /// One flag by its name in any game, such as `expert` or `check_viability`.
    pub fn named(name: &str) -> Option<Self> {
        let mut older = Self::THIRD_NAMES.iter();
        let older = older.find(|known| known.0.eq_ignore_ascii_case(name));
        older
            .map(|known| known.1)
            .or_else(|| Self::from_name(&name.to_ascii_uppercase()))
    }
}

bitflags::bitflags! {
    /// How readily a generation 2 class switches and uses items.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
    pub struct Habits: u8 {
        const SWITCH_OFTEN = 1 << 0;
        const SWITCH_RARELY = 1 << 1;
        const SWITCH_SOMETIMES = 1 << 2;
        const ALWAYS_USE = 1 << 3;
        const UNKNOWN_USE = 1 << 4;
        const CONTEXT_USE = 1 << 5;
    }
}

/// What stays the same about a trainer all through a battle.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Profile {
    pub flags: Flags,
    /// How many items it began with, which sets how it rations them.
    pub bag_size: u8,
    /// Generation 2.
    pub habits: Habits,
    /// Generation 2: the class's prize factor, which a bug can read as an item.
    pub base_reward: u8,
    /// Generation 1: the class's item uses for each Pokémon.
    pub uses: u8,
    /// Generation 1.
    pub class: Class,
}

impl Profile {
    pub(super) const BLANK: Self = Self {
        flags: Flags::empty(),
        bag_size: 0,
        habits: Habits::empty(),
        base_reward: 0,
        uses: 0,
        class: Class::Ordinary,
    };

    /// As most of a generation's bosses are, with no items.
    pub fn usual(generation: Generation) -> Self {
        let (flags, habits) = match generation.number() {
            1 => (Flags::STATUS | Flags::TYPES, Habits::empty()),
            2 => (
                Flags::BASIC
                    | Flags::SETUP
                    | Flags::SMART
                    | Flags::AGGRESSIVE
                    | Flags::CAUTIOUS
                    | Flags::STATUS
                    | Flags::RISKY,
                Habits::SWITCH_SOMETIMES | Habits::CONTEXT_USE,
            ),
            _ => (
                Flags::BASIC | Flags::EVALUATE_ATTACK | Flags::EXPERT,
                Habits::empty(),
            ),
        };
        Self {
            flags,
            habits,
            ..Self::default()
        }
    }

    /// Two trainers' as each plays beside the other. In generation 3 both have the flags of both, and the first's bag.
    pub fn of_pair(game: Game, [first, second]: [Self; 2]) -> [Self; 2] {
        let flags = first.flags | second.flags;
        match game.generation().number() {
            3 => [Self { flags, ..first }; 2],
            _ => [first, second],
        }
    }

    /// As it plays beside the player. In generation 3 it has the rivals' flags.
    #[must_use]
    pub fn of_companion(self, game: Game, rivals: [Self; 2]) -> Self {
        match game.generation().number() {
            3 => Self::of_pair(game, rivals)[0],
            _ => self,
        }
    }

    /// Takes one word of an `AI:` line: a flag, a generation 2 habit or a generation 1 class.
    pub fn add(&mut self, generation: Generation, word: &str) -> Result<(), String> {
        let words = match generation.number() {
            1 => "status second_turn types",
            2 => {
                "basic setup types offensive smart opportunist aggressive cautious status risky \
                switch_often switch_rarely switch_sometimes always_use unknown_use context_use"
            }
            _ => {
                "basic evaluate_attack expert setup_first_turn risky prioritize_extremes baton_pass \
                check_hp weather harassment check_bad_move try_to_faint check_viability \
                prefer_power_extremes hp_aware tera_at_once tag_strategy double_battle"
            }
        };
        let hacks = ["run_and_bun", "radical_red"].into_iter();
        let words = (words.split(' ')).chain(hacks.filter(|_| generation.number() >= 5));
        let classes = Class::names().filter(|_| generation.number() == 1);
        let listed = Vec::from_iter(words.clone()).join(", ");
        let word = NameError::among("AI flag", word, words.chain(classes))
            .map_err(|error| format!("{error} ({generation} has {listed})"))?;
        if let Some(flag) = Flags::named(word) {
            self.flags |= flag;
        } else if let Some(habit) = Habits::from_name(&word.to_ascii_uppercase()) {
            self.habits |= habit;
        } else if let Ok(class) = Class::named(word) {
            (self.class, self.uses) = (class, class.uses());
        }
        Ok(())
    }
}

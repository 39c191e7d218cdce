//! The main games, by the names that `--game` takes.

use std::{fmt, str::FromStr};

use super::{Generation, NameError, names};

macro_rules! games {
    ($($game:ident $generation:literal $name:literal $title:literal,)*) => {
        /// A main game, in order of release within its generation.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub enum Game { $($game,)* }

        impl Game {
            pub const ALL: &[Self] = &[$(Self::$game,)*];

            pub const fn generation(self) -> Generation {
                match self { $(Self::$game => const { Generation::new($generation).unwrap() },)* }
            }

            /// As flags and JSON spell it: `firered`.
            pub const fn name(self) -> &'static str {
                match self { $(Self::$game => $name,)* }
            }

            /// As a sentence spells it: `FireRed`.
            pub const fn title(self) -> &'static str {
                match self { $(Self::$game => $title,)* }
            }
        }
    };
}

games! {
    Red 1 "red" "Red",
    Blue 1 "blue" "Blue",
    Yellow 1 "yellow" "Yellow",
    Gold 2 "gold" "Gold",
    Silver 2 "silver" "Silver",
    Crystal 2 "crystal" "Crystal",
    Ruby 3 "ruby" "Ruby",
    Sapphire 3 "sapphire" "Sapphire",
    Emerald 3 "emerald" "Emerald",
    FireRed 3 "firered" "FireRed",
    LeafGreen 3 "leafgreen" "LeafGreen",
    Diamond 4 "diamond" "Diamond",
    Pearl 4 "pearl" "Pearl",
    Platinum 4 "platinum" "Platinum",
    HeartGold 4 "heartgold" "HeartGold",
    SoulSilver 4 "soulsilver" "SoulSilver",
    Black 5 "black" "Black",
    White 5 "white" "White",
    Black2 5 "black2" "Black 2",
    White2 5 "white2" "White 2",
    X 6 "x" "X",
    Y 6 "y" "Y",
    OmegaRuby 6 "omegaruby" "Omega Ruby",
    AlphaSapphire 6 "alphasapphire" "Alpha Sapphire",
    Sun 7 "sun" "Sun",
    Moon 7 "moon" "Moon",
    UltraSun 7 "ultrasun" "Ultra Sun",
    UltraMoon 7 "ultramoon" "Ultra Moon",
    Sword 8 "sword" "Sword",
    Shield 8 "shield" "Shield",
    BrilliantDiamond 8 "brilliantdiamond" "Brilliant Diamond",
    ShiningPearl 8 "shiningpearl" "Shining Pearl",
    Scarlet 9 "scarlet" "Scarlet",
    Violet 9 "violet" "Violet",
}

impl Game {
    /// The game that stands for a generation where none is named.
    pub fn typical_of(generation: Generation) -> Self {
        match generation.number() {
            2 => Self::Crystal,
            3 => Self::Emerald,
            4 => Self::Platinum,
            number => (Self::ALL.iter().copied())
                .find(|game| game.generation().number() == number)
                .unwrap_or(Self::Scarlet),
        }
    }

    /// The first of a pair of games that differ in nothing that a battle sees: Red for Blue.
    pub const fn first_of_pair(self) -> Self {
        match self {
            Self::Blue => Self::Red,
            Self::Silver => Self::Gold,
            Self::Sapphire => Self::Ruby,
            Self::LeafGreen => Self::FireRed,
            Self::Pearl => Self::Diamond,
            Self::SoulSilver => Self::HeartGold,
            Self::White => Self::Black,
            Self::White2 => Self::Black2,
            Self::Y => Self::X,
            Self::AlphaSapphire => Self::OmegaRuby,
            Self::Moon => Self::Sun,
            Self::UltraMoon => Self::UltraSun,
            Self::Shield => Self::Sword,
            Self::ShiningPearl => Self::BrilliantDiamond,
            Self::Violet => Self::Scarlet,
            other => other,
        }
    }
}

impl fmt::Display for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.title())
    }
}

impl FromStr for Game {
    type Err = NameError;

    /// Whatever the case and punctuation: `Fire Red`, `black-2`.
    fn from_str(text: &str) -> Result<Self, NameError> {
        let games = || Self::ALL.iter().copied();
        let unknown = || {
            let nearest = names::nearest(text, games().map(Self::name));
            NameError::unknown("game", text, nearest)
        };
        games()
            .find(|game| names::same_name(game.name(), text))
            .ok_or_else(unknown)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_game_is_found_by_its_name_or_title_and_a_slip_gets_the_nearest() {
        for &game in Game::ALL {
            assert_eq!(game.name().parse(), Ok(game));
            assert_eq!(game.title().parse(), Ok(game));
            assert_eq!(game.first_of_pair().generation(), game.generation());
        }
        assert_eq!(Game::HeartGold.generation().number(), 4);
        assert_eq!(
            "platnum".parse::<Game>().unwrap_err().to_string(),
            "unknown game \"platnum\"; did you mean platinum?"
        );
    }
}

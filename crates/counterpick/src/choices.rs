//! The options that take one of a few words, spelled the same in flags, JSON and Python.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::Error;

/// A word, or a number standing for one, as in `"scale": 100`.
#[derive(Deserialize)]
#[serde(untagged, expecting = "expected a word or a number")]
pub(crate) enum Word {
    Text(String),
    Number(serde_json::Number),
}

impl Word {
    pub(crate) fn into_text(self) -> String {
        match self {
            Self::Text(text) => text,
            Self::Number(number) => number.to_string(),
        }
    }
}

macro_rules! choices {
    ($(
        $(#[$doc:meta])*
        $name:ident, $what:literal { $($(#[$variant_doc:meta])* $variant:ident = $word:literal,)+ }
    )+) => {$(
        $(#[$doc])*
        #[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum $name {
            $($(#[$variant_doc])* $variant,)+
        }

        impl $name {
            /// Every word that parses.
            pub const WORDS: &[&str] = &[$($word),+];

            /// The word for it in flags and JSON.
            pub fn as_str(self) -> &'static str {
                match self {
                    $(Self::$variant => $word,)+
                }
            }
        }

        impl FromStr for $name {
            type Err = Error;

            fn from_str(word: &str) -> Result<Self, Error> {
                match word.to_ascii_lowercase().as_str() {
                    $($word => Ok(Self::$variant),)+
                    _ => Err(Error::bad_input(format!(
                        "unknown {} \"{word}\"; the choices are {}",
                        $what,
                        Self::WORDS.join(", ")
                    ))),
                }
            }
        }

        impl fmt::Display for $name {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.write_str(self.as_str())
            }
        }

        impl Serialize for $name {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.serialize_str(self.as_str())
            }
        }

        impl<'de> Deserialize<'de> for $name {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                let word = Word::deserialize(deserializer)?.into_text();
                word.parse().map_err(serde::de::Error::custom)
            }
        }
    )+};
}

choices! {
    /// The question that [`run`](crate::run) answers.
    Command, "command" {
        /// The team, the fights, backups and threats.
        Plan = "plan",
        /// A team, whoever ends up meeting whom.
        Pick = "pick",
        /// One fighter to one rival.
        Lineup = "lineup",
        /// Hits needed and the order of attack.
        Attack = "attack",
        /// The whole table.
        Matchups = "matchups",
        /// What was read, with defaults filled in.
        Roster = "roster",
    }

    /// What turns two rosters into matchups.
    Rules, "rules" {
        /// Our strength minus theirs, each raised by type bonuses.
        Strength = "strength",
        /// The hits they need minus the hits we need.
        Hits = "hits",
        /// The Elo expected score.
        Rating = "rating",
        /// The cells of a matchup table.
        Table = "table",
        /// The chance of winning a Pokémon duel.
        Pokemon = "pokemon",
    }

    /// What a pick or a line-up maximises.
    Objective, "objective" {
        /// Pick: the sum of every member's score against every rival.
        Total = "total",
        /// Pick: the sum, over rivals, of the team's best score against each.
        Cover = "cover",
        /// Pick: the team's best score against its hardest rival. Line-up: the lowest score.
        Worst = "worst",
        /// Line-up: expected wins minus losses, then wins.
        Margin = "margin",
        /// Line-up: the sum of scores.
        Score = "score",
        /// Line-up: the chance of more wins than losses, or of a target number of wins.
        Match = "match",
        /// Line-up: the chance of winning every fight.
        Sweep = "sweep",
    }

    /// How a table's cells give chances.
    Scale, "scale" {
        /// Win chances from 0 to 1.
        One = "1",
        /// Wins out of 10.
        Ten = "10",
        /// Win chances in percent.
        Hundred = "100",
        /// Above 0 wins, 0 draws, below 0 loses.
        Sign = "sign",
    }

    /// The mark before a number's decimals, which settles what `1,234` and `1.234` mean.
    Decimal, "decimal mark" {
        /// As in 1,234.5.
        Point = "point",
        /// As in 1.234,5.
        Comma = "comma",
    }

    /// Which Pokémon games' mechanics apply.
    Generation, "generation" {
        /// Red, Blue and Yellow.
        One = "1",
        /// Gold, Silver and Crystal.
        Two = "2",
        /// Ruby, Sapphire, Emerald, FireRed and LeafGreen.
        Three = "3",
        /// Diamond, Pearl, Platinum, HeartGold and SoulSilver.
        Four = "4",
        /// Black and White.
        Five = "5",
        /// X, Y, Omega Ruby and Alpha Sapphire.
        Six = "6",
        /// Sun and Moon.
        Seven = "7",
        /// Sword and Shield.
        Eight = "8",
        /// Scarlet and Violet.
        Nine = "9",
        /// Pokémon Champions.
        Champions = "champions",
    }

    /// What it costs a Pokémon to enter the battle.
    Switch, "switch style" {
        /// Nothing: the games' Shift style.
        Free = "free",
        /// The rival's worst move for us lands first: the games' Set style.
        Hit = "hit",
    }

    /// One of the three puzzles that the planner grew from.
    Puzzle, "puzzle" {
        /// The best three under type bonuses.
        Packyman = "packyman",
        /// Tian Ji's horse race.
        Codewar = "codewar",
        /// The fewest hits.
        Monsters = "monsters",
    }

    /// How an answer is written.
    Format, "format" {
        /// For a terminal, in 80 columns.
        Text = "text",
        /// One object, for programs.
        Json = "json",
        /// The answer's main table, for a spreadsheet.
        Csv = "csv",
        /// For a forum or a chat.
        Markdown = "markdown",
        /// One self-contained page.
        Html = "html",
        /// The heat map.
        Svg = "svg",
    }
}

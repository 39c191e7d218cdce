//! The commands and their arguments.

mod damage;
mod question;
mod values;

use std::path::PathBuf;

use clap::{Args, Parser, Subcommand};
use counterpick::{Format, Puzzle};

pub(crate) use damage::DamageArgs;
pub(crate) use question::Question;
pub(crate) use values::word;

/// Who to bring, who fights whom and how to finish them.
#[derive(Parser)]
#[command(
    name = "counterpick",
    version,
    max_term_width = 80,
    after_help = "\
Example:
  counterpick plan box.txt cynthia.txt --gen 4

Exit status: 0 an answer, 1 no answer meets the constraints, 2 bad input."
)]
pub(crate) struct Cli {
    #[command(subcommand)]
    pub(crate) action: Action,
}

#[derive(Subcommand)]
pub(crate) enum Action {
    /// The team, the fights, backups and threats
    #[command(
        after_help = "Example:\n  counterpick plan box.txt cynthia.txt --gen 4 --ban Gyarados"
    )]
    Plan(Question),
    /// A team, whoever ends up meeting whom
    #[command(
        after_help = "Example:\n  counterpick pick ours.csv theirs.csv --size 3 --objective cover"
    )]
    Pick(Question),
    /// One fighter to one rival
    #[command(after_help = "Examples:
  counterpick lineup ours.csv theirs.csv --objective match
  counterpick lineup --table winrates.csv --scale 100")]
    Lineup(Question),
    /// Hits needed and the order of attack
    #[command(after_help = "Example:\n  counterpick attack --power 75 monsters.csv")]
    Attack(Question),
    /// The whole table
    #[command(
        after_help = "Example:\n  counterpick matchups ours.csv theirs.csv --chart types.csv"
    )]
    Matchups(Question),
    /// What was read from one file, with defaults filled in
    #[command(after_help = "Example:\n  counterpick roster box.txt --gen 4")]
    Roster(Question),
    /// One Pokémon attack: its rolls and its chance of a KO
    #[command(after_help = "Examples:
  counterpick damage Garchomp Earthquake Mew --evs '252 Atk' --item 'Life Orb'
  counterpick damage Starmie Surf Lucario --ours box.txt --theirs boss.txt --ko
  counterpick damage --batch requests.jsonl")]
    Damage(Box<DamageArgs>),
    /// One of the three puzzles, in its own notation
    #[command(
        after_help = "Example:\n  echo '[2, 4, 3, 1] vs. [4, 5, 2, 1]' | counterpick puzzle codewar"
    )]
    Puzzle {
        /// Which puzzle
        #[arg(value_parser = word::<Puzzle>(Puzzle::WORDS))]
        name: Puzzle,
        /// The puzzle's input; - is standard input
        #[arg(default_value = "-")]
        file: PathBuf,
        /// Write to FILE, whole or not at all
        #[arg(short, long, value_name = "FILE")]
        output: Option<PathBuf>,
    },
    /// The page to plan on, and its JSON API; prints the address
    #[command(after_help = "Example:\n  counterpick serve --port 8080")]
    Serve(crate::serve::ServeArgs),
    /// Print a script that completes commands and flags in a shell
    #[command(after_help = "Example:\n  source <(counterpick completions bash)")]
    Completions {
        /// Which shell
        shell: clap_complete::Shell,
    },
    /// Print the man page
    #[command(after_help = "Example:\n  counterpick man | man -l -")]
    Man,
}

#[derive(Args)]
#[command(next_help_heading = "Output")]
pub(crate) struct OutputArgs {
    /// How to write the answer [default: text]
    #[arg(short, long, value_parser = word::<Format>(Format::WORDS))]
    format: Option<Format>,
    /// Write to FILE, whole or not at all, and never over an input
    #[arg(short, long, value_name = "FILE")]
    pub(crate) output: Option<PathBuf>,
}

impl OutputArgs {
    pub(crate) fn format(&self) -> Format {
        self.format.unwrap_or(Format::Text)
    }
}

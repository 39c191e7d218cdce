//! Duels: the exact chance that one Pokémon beats another, when each follows a [`Line`].
//!
//! ```
//! use counterpick_pokemon::{dex::*, duel::*, set::PokemonSet};
//!
//! let dex = Dex::new(Generation::LATEST);
//! let with = |species, moves| PokemonSet { moves, ..PokemonSet::new(&dex, species) }.validate(&dex).unwrap();
//! let ours = with(Species::WEAVILE, vec![Move::SCRATCH, Move::ICICLE_CRASH]);
//! let theirs = with(Species::GABITE, vec![Move::BRICK_BREAK]);
//! let start = Start::fresh(&dex, &ours, None, None);
//! let outcome = Duel::new(&dex, &ours, &theirs, &start, Terms::default(), &|| false).solve().unwrap();
//! assert_eq!(outcome.lines.ours.names(&dex, &ours), ["Icicle Crash"]);
//! ```
//!
//! | module | its job |
//! |---|---|
//! | `search`, `lines` | which moves to use |
//! | `play`, `run`, `frontier` | the distribution of states, from turn to turn |
//! | `battle`, `effects` | one turn, and the rows that it calls |
//! | `tree`, `health` | every way that a turn can go, with HP as a distribution |

mod battle;
pub mod coverage;
mod effects;
mod even;
mod explain;
mod frontier;
mod health;
mod ko;
mod lines;
mod marks;
mod moments;
mod outcome;
mod play;
mod pp;
mod run;
mod search;
mod start;
mod state;
mod tree;
mod weather;

use battle::{Battle, Luck};
pub use explain::{Explanation, HpLeft, Loss, MoveDamage};
pub use ko::{KoChances, ko_chances};
use lines::Repertoire;
pub use lines::{Line, Lines};
pub use outcome::Outcome;
use play::{Care, Entered};
use run::{Ending, Run};
pub use start::Start;
use state::{BySide, Fighter, SLOTS, Side, State};
pub use weather::endless_weather_of;

use crate::{dex::Dex, set::Pokemon};

/// A duel in which nobody has fainted after this many turns is a draw.
pub const TURN_LIMIT: u8 = 30;

/// Says whether to give up.
pub type Stop<'a> = &'a (dyn Fn() -> bool + Sync);

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the duel was stopped before it was worked out")]
pub struct Stopped;

/// The circumstances of a duel.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Terms {
    pub our_mega: bool,
    pub their_mega: bool,
    /// Whether the rival's move that is worst for us lands as our fighter enters. One that stayed in takes none.
    pub switch_hit: bool,
    /// Fainted team-mates.
    pub our_fallen: u8,
    pub their_fallen: u8,
    /// Whether more rivals follow, so that the turn of the KO is played to its end.
    pub more_follow: bool,
}

impl Default for Terms {
    fn default() -> Self {
        Self {
            our_mega: true,
            their_mega: true,
            switch_hit: false,
            our_fallen: 0,
            their_fallen: 0,
            more_follow: false,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Chances {
    /// Exactly 1 only if no way of failing exists.
    pub win: f64,
    pub both_faint: f64,
    pub timeout: f64,
    /// The expected share of our HP left, counting 0 where we do not win.
    pub hp_left: f64,
    /// The expected share of their HP left.
    pub their_hp_left: f64,
}

/// Every line of ours, by row, against every line of theirs.
#[derive(Clone, Debug)]
pub struct Matrix {
    pub ours: Vec<Line>,
    pub theirs: Vec<Line>,
    pub chances: Vec<Vec<Chances>>,
}

/// One fighter against one rival. It keeps caches, so use one for all the questions about a pair.
pub struct Duel<'a> {
    run: Run<'a>,
    start: &'a Start,
    rival: Fighter,
    rival_hp: u16,
    entered: Vec<Entered>,
}

impl<'a> Duel<'a> {
    /// `start` must have been made for `ours`.
    pub fn new(
        dex: &'a Dex,
        ours: &'a Pokemon,
        theirs: &'a Pokemon,
        start: &'a Start,
        terms: Terms,
        stop: Stop<'a>,
    ) -> Self {
        let run = Run::new(Battle::new(dex, BySide([ours, theirs]), terms), stop);
        Self {
            run,
            start,
            rival: Fighter::new(dex, theirs),
            rival_hp: theirs.hp(),
            entered: Vec::new(),
        }
    }

    /// Our line with the best worst case, against their most dangerous reply.
    pub fn solve(&mut self) -> Result<Outcome, Stopped> {
        Ok(self
            .solve_above(f64::NEG_INFINITY)?
            .unwrap_or_else(|| unreachable!("every fighter has a line")))
    }

    /// As [`solve`](Self::solve), but `None`, and sooner, if the chance of winning is at most `floor`.
    pub fn solve_above(&mut self, floor: f64) -> Result<Option<Outcome>, Stopped> {
        self.search(floor)?
            .map(|(lines, played)| self.outcome(lines, played))
            .transpose()
    }

    pub fn play(&mut self, lines: Lines) -> Result<Outcome, Stopped> {
        let played = self.play_fully(lines, Care::USUAL, |_, _| ())?;
        self.outcome(lines, played)
    }

    /// The states in which we win, with our fighter still on the field. `None` if we cannot win.
    pub fn survivors(&mut self, lines: Lines) -> Result<Option<Start>, Stopped> {
        let mut care = Care {
            counts_our_pp: true,
            ..Care::USUAL
        };
        loop {
            let played = self.keeping(Start::forget_rival, |duel| {
                duel.play_fully(lines, care, |_, _| ())
            })?;
            if played.chances.win > 0.0 || played.dropped == 0.0 {
                let (battle, won) = (&self.run.battle, &self.run.ended[Ending::Win as usize]);
                let whole = played.dropped == 0.0 && self.start.is_whole();
                return Ok(Start::of_survivors(
                    battle.dex,
                    battle.sets[Side::Ours],
                    won,
                    &battle.tree.vectors,
                    whole,
                ));
            }
            care.budget = 0.0;
        }
    }

    /// The lines that are searched: ours, then theirs.
    pub fn lines(&mut self) -> Result<[Vec<Line>; 2], Stopped> {
        let [ours, theirs] = self.repertoires()?;
        Ok([ours.our_lines(), theirs.their_lines()])
    }

    pub fn matrix(&mut self) -> Result<Matrix, Stopped> {
        let [ours, theirs] = self.lines()?;
        let mut chances = Vec::new();
        for &line in &ours {
            let row = theirs.iter().map(|&reply| {
                self.play_fully(
                    Lines {
                        ours: line,
                        theirs: reply,
                        switch_hit: None,
                    },
                    Care::USUAL,
                    |_, _| (),
                )
            });
            chances.push(
                row.map(|played| Ok(played?.chances))
                    .collect::<Result<_, _>>()?,
            );
        }
        Ok(Matrix {
            ours,
            theirs,
            chances,
        })
    }

    fn repertoires(&mut self) -> Result<[Repertoire; 2], Stopped> {
        let ranges = self.damage_ranges()?;
        let battle = &self.run.battle;
        let strength = BySide(Side::BOTH.map(|side| {
            std::array::from_fn::<_, SLOTS, _>(|slot| {
                let Some(range) = &ranges[side][slot] else {
                    return 0.0;
                };
                let accuracy = battle
                    .dex
                    .move_data(battle.moves(side)[slot])
                    .accuracy
                    .unwrap_or(100);
                f64::from((range.least + range.most).min(2 * u32::from(range.target_hp)))
                    * f64::from(accuracy)
            })
        }));
        Ok(Side::BOTH.map(|side| Repertoire::of(battle, side, &strength)))
    }

    /// Does something while ended states are kept, after passing through `keep`.
    fn keeping<T>(&mut self, keep: fn(&mut State), task: impl FnOnce(&mut Self) -> T) -> T {
        self.run.keep = Some(keep);
        let result = task(self);
        self.run.keep = None;
        result
    }

    fn with_luck<T>(&mut self, luck: Luck, task: impl FnOnce(&mut Self) -> T) -> T {
        self.run.battle.luck = luck;
        let result = task(self);
        self.run.battle.luck = Luck::All;
        result
    }
}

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
//! let outcome = Duel::new(&dex, &ours, &theirs, &start, Setup::default(), &|| false).solve().unwrap();
//! assert_eq!(outcome.lines.ours.names(&dex, &ours), ["Icicle Crash"]);
//! ```
//!
//! | module | its job |
//! |---|---|
//! | `search`, `repertoire`, `scope` | which moves to use |
//! | `play`, `run`, `frontier`, `notes` | the distribution of states, which the engine's exact dice carry from turn to turn |
//! | `start`, `pp`, `countering` | what a state must remember |
//! | `explain`, `ko`, `outcome` | what is told of it |

mod countering;
mod even;
mod explain;
mod frontier;
mod ko;
mod moments;
mod notes;
mod outcome;
mod play;
mod pp;
mod repertoire;
mod result;
mod run;
pub mod scope;
mod search;
mod start;
mod weather;

pub use explain::{Explanation, HpLeft, Loss, MoveDamage};
pub use ko::{KoChances, ko_chances};
use notes::Node;
pub use outcome::Outcome;
use play::{Entered, Precision};
pub use repertoire::Lines;
use repertoire::Repertoire;
pub use result::{Chances, Stop, Stopped};
use run::{Ending, Run};
pub use start::Start;
pub use weather::endless_weather_of;

pub use crate::policy::Line;
use crate::{
    dex::{Dex, Game},
    engine::{Active, BySide, BySlot, Engine, MOVE_SLOTS, Party, Rules, Side, Slot, dice::Luck},
    set::Pokemon,
};

/// A duel in which nobody has fainted after this many turns is a draw.
pub const TURN_LIMIT: u8 = 30;

/// The circumstances of a duel.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Setup {
    pub our_mega: bool,
    pub their_mega: bool,
    /// Whether the rival's move that is worst for us lands as our fighter enters. One that stayed in takes none.
    pub switch_hit: bool,
    /// Fainted team-mates.
    pub our_fallen: u8,
    pub their_fallen: u8,
    /// Whether more rivals follow, so that the turn of the KO is played to its end.
    pub more_follow: bool,
    /// The cartridge whose rules hold, and our badges in it.
    pub game: Option<Game>,
    pub badges: u8,
}

impl Default for Setup {
    fn default() -> Self {
        Self {
            our_mega: true,
            their_mega: true,
            switch_hit: false,
            our_fallen: 0,
            their_fallen: 0,
            more_follow: false,
            game: None,
            badges: 0,
        }
    }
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
    setup: Setup,
    start: &'a Start,
    rival: Active,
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
        setup: Setup,
        stop: Stop<'a>,
    ) -> Self {
        let rules = Rules {
            mega: BySide([setup.our_mega, setup.their_mega]),
            tera: BySide([false; 2]),
            more_follow: BySide([false, setup.more_follow]),
            game: setup.game,
            badges: setup.badges,
            ..Rules::SHOWDOWN
        };
        let sets = BySide([ours, theirs]);
        let mut engine = Engine::exact(dex, sets.map(std::slice::from_ref), rules);
        // A duel's damage is the calculator's, which its reports show beside it.
        engine.given.conditions -= crate::damage::FieldConditions::SIMULATOR;
        let members = sets.map(|set| scope::member(dex, set));
        engine.battle.parties = members.map(|member| Party::new([member], Default::default()));
        engine.battle.state.actives =
            BySlot::each(|who| Active::entering(dex, sets[who.side()], &members[who.side()], 0));
        engine.recall_only_what_is_read();
        engine.given.battlers[Side::Ours][0].fallen_allies = setup.our_fallen;
        engine.given.battlers[Side::Theirs][0].fallen_allies = setup.their_fallen;
        Self {
            rival: *engine.active(Slot::Theirs),
            run: Run::new(engine, stop),
            setup,
            start,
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
        let played = self.play_fully(lines, Precision::USUAL, |_, _| ())?;
        self.outcome(lines, played)
    }

    /// The states in which we win, with our fighter still on the field. `None` if we cannot win.
    pub fn survivors(&mut self, lines: Lines) -> Result<Option<Start>, Stopped> {
        let mut precision = Precision {
            counts_our_pp: true,
            ..Precision::USUAL
        };
        loop {
            let played = self.keeping(Start::forget_rival, |duel| {
                duel.play_fully(lines, precision, |_, _| ())
            })?;
            if played.chances.win > 0.0 || played.dropped == 0.0 {
                let (engine, won) = (&self.run.engine, &self.run.ended[Ending::Win as usize]);
                let whole = played.dropped == 0.0 && self.start.is_whole();
                return Ok(Start::of_survivors(won, engine.vectors(), whole));
            }
            precision.budget = 0.0;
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
                    Precision::USUAL,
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
        let engine = &self.run.engine;
        let strength = BySlot(Slot::BOTH.map(|who| {
            std::array::from_fn::<_, MOVE_SLOTS, _>(|slot| {
                let Some(range) = &ranges[who][slot] else {
                    return 0.0;
                };
                let accuracy = engine
                    .dex
                    .move_data(engine.moves(who)[slot])
                    .accuracy
                    .unwrap_or(100);
                f64::from((range.least + range.most).min(2 * u32::from(range.target_hp)))
                    * f64::from(accuracy)
            })
        }));
        Ok(Slot::BOTH.map(|who| Repertoire::of(engine, who, &strength)))
    }

    /// Does something while ended states are kept, after passing through `keep`.
    fn keeping<T>(&mut self, keep: fn(&mut Node), task: impl FnOnce(&mut Self) -> T) -> T {
        self.run.keep = Some(keep);
        let result = task(self);
        self.run.keep = None;
        result
    }

    fn with_luck<T>(&mut self, luck: Luck, task: impl FnOnce(&mut Self) -> T) -> T {
        self.run.engine.dice.every_mut().luck = luck;
        let result = task(self);
        self.run.engine.dice.every_mut().luck = Luck::ALL;
        result
    }
}

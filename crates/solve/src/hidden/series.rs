//! The last one standing. Each side secretly chooses a team and a lead. The leads fight; the winner
//! stays on, and the side that lost sends in whom it likes, until one side has nobody left.
//!
//! Play after the reveal is solved backwards, for all pairs of teams at once, since they share
//! their endings. A *slot* is one side's half of a position: who is left, and which of them fights.

use rustc_hash::FxHashMap;

use super::{Contest, Error, Measure, Solution, require_within};
use crate::pick::Problem;
use crate::pick::allowed::{Selection, binomial};
use crate::zero_sum::Game;
use crate::{Stop, Table};

/// Six of fourteen on both sides is just within this, and takes about a gigabyte.
const MOST_POSITIONS: usize = 1_200_000_000;
const MOST_SLOTS: usize = 1_000_000;

/// The best mix of teams and leads. `advance` holds our chance of winning each fight, draws having
/// been settled. The rival brings as many as `ours` asks of us, or all if it has fewer.
pub fn series(advance: &Table, ours: &Problem, stop: Stop) -> Result<Solution, Error> {
    let theirs = Problem::of_size(ours.size.min(advance.columns()));
    series_between(advance, [ours, &theirs], stop)
}

/// Refuses a series between rosters of these sizes if it is too large, before any fight is rated.
pub fn check_series(rosters: [usize; 2], problems: [&Problem; 2], stop: Stop) -> Result<(), Error> {
    let slots = |side: usize| {
        Selection::new(rosters[side], problems[side], stop).map(|it| count_slots(&it))
    };
    let (ours, theirs) = (slots(0)?, slots(1)?);
    require_within(ours * theirs, Measure::Positions, MOST_POSITIONS)?;
    require_within(ours.max(theirs), Measure::SidePositions, MOST_SLOTS)
}

/// As [`series`], where the rival has constraints of its own.
pub fn series_between(
    advance: &Table,
    [ours, theirs]: [&Problem; 2],
    stop: Stop,
) -> Result<Solution, Error> {
    let columns = advance.columns();
    if let Some(index) = advance
        .cells()
        .iter()
        .position(|it| !(0.0..=1.0).contains(it))
    {
        return Err(Error::NotAChance {
            row: index / columns,
            column: index % columns,
        });
    }
    check_series([advance.rows(), columns], [ours, theirs], stop)?;
    let ours = Selection::new(advance.rows(), ours, stop)?;
    let theirs = Selection::new(columns, theirs, stop)?;
    Ok(Series::new(advance, layers(ours.teams()), layers(theirs.teams()), stop)?.solve(stop))
}

fn count_slots(side: &Selection) -> f64 {
    let locked = side.locked.len() as f64;
    // Each subset of the locked may be left with any few of the rest; half of them are, on average.
    let with = |others| binomial(side.free.len(), others) * (others as f64 + locked / 2.0);
    locked.exp2() * (0..=side.places().min(64)).map(with).sum::<f64>()
}

/// All the sets of one size that can be left of a side's teams.
struct Layer {
    size: usize,
    /// The fighter of each slot. A set's slots are consecutive.
    fighters: Vec<usize>,
    /// For each slot, the set in the layer below that is left if its fighter falls.
    remnants: Vec<usize>,
}

impl Layer {
    fn slots(&self) -> usize {
        self.fighters.len()
    }

    fn sets(&self) -> usize {
        self.slots() / self.size
    }

    fn lead_first(&self, slot: usize) -> Vec<usize> {
        let mut team = self.fighters[slot - slot % self.size..][..self.size].to_vec();
        team[..=slot % self.size].rotate_right(1);
        team
    }
}

/// The layers from single fighters up to the whole teams.
fn layers(mut sets: Vec<Vec<usize>>) -> Vec<Layer> {
    let mut layers = Vec::new();
    while let Some(size @ 1..) = sets.first().map(Vec::len) {
        let (mut smaller, mut index_of) = (Vec::new(), FxHashMap::default());
        let mut remnants = Vec::with_capacity(sets.len() * size);
        for set in &sets {
            for fallen in 0..size {
                let remnant = [&set[..fallen], &set[fallen + 1..]].concat();
                remnants.push(*index_of.entry(remnant).or_insert_with_key(|remnant| {
                    smaller.push(remnant.clone());
                    smaller.len() - 1
                }));
            }
        }
        layers.push(Layer {
            size,
            fighters: sets.concat(),
            remnants,
        });
        sets = smaller;
    }
    layers.reverse();
    layers
}

/// Our chances between fights, row by row.
#[derive(Default)]
struct Chances {
    cells: Vec<f64>,
    width: usize,
}

impl Chances {
    fn filled(chance: f64, rows: usize, width: usize) -> Self {
        Self {
            cells: vec![chance; rows * width],
            width,
        }
    }

    fn row(&self, row: usize) -> &[f64] {
        &self.cells[row * self.width..][..self.width]
    }
}

/// All the fights between two layers.
struct Stage<'a> {
    advance: &'a Table,
    ours: &'a Layer,
    theirs: &'a Layer,
    /// By our slot and the set they have left, from which they send in their best.
    after_win: &'a Chances,
    /// By the set we have left, from which we send in our best, and their slot.
    after_loss: &'a Chances,
}

impl Stage<'_> {
    /// Our chance from `our_slot`, as a function of their slot.
    fn chances_from(&self, our_slot: usize) -> impl Fn(usize) -> f64 {
        let advance = self.advance.row(self.ours.fighters[our_slot]);
        let after_win = self.after_win.row(our_slot);
        let after_loss = self.after_loss.row(self.ours.remnants[our_slot]);
        move |their_slot| {
            let (won, lost) = (
                after_win[self.theirs.remnants[their_slot]],
                after_loss[their_slot],
            );
            lost + advance[self.theirs.fighters[their_slot]] * (won - lost)
        }
    }

    /// Our chances when they choose their fighter in this stage, and when we choose ours.
    fn best_play(&self, stop: Stop) -> Result<(Chances, Chances), Error> {
        let (ours, theirs) = (self.ours, self.theirs);
        let mut they_choose = Chances::filled(1.0, ours.slots(), theirs.sets());
        let mut we_choose = Chances::filled(0.0, ours.sets(), theirs.slots());
        let mut chances = vec![0.0; theirs.slots()];
        for (slot, least) in they_choose
            .cells
            .chunks_exact_mut(theirs.sets())
            .enumerate()
        {
            if slot % 64 == 63 && stop() {
                return Err(Error::Stopped);
            }
            let chance = self.chances_from(slot);
            let most = &mut we_choose.cells[slot / ours.size * theirs.slots()..];
            for (their_slot, (cell, most)) in chances.iter_mut().zip(most).enumerate() {
                *cell = chance(their_slot);
                *most = if *cell > *most { *cell } else { *most };
            }
            for (least, set) in least.iter_mut().zip(chances.chunks_exact(theirs.size)) {
                *least = set
                    .iter()
                    .fold(1.0, |least, &it| if it < least { it } else { least });
            }
        }
        Ok((they_choose, we_choose))
    }
}

/// The opening fight, whose slots are the two sides' choices.
struct Series<'a> {
    advance: &'a Table,
    ours: Layer,
    theirs: Layer,
    after_win: Chances,
    after_loss: Chances,
}

impl<'a> Series<'a> {
    fn new(
        advance: &'a Table,
        ours: Vec<Layer>,
        theirs: Vec<Layer>,
        stop: Stop,
    ) -> Result<Self, Error> {
        let wiped_out = |layer: &Layer| Chances::filled(0.0, 1, layer.slots());
        let mut after_losses: Vec<Chances> = theirs.iter().map(wiped_out).collect();
        let mut after_win = Chances::default();
        for our_layer in &ours {
            after_win = Chances::filled(1.0, our_layer.slots(), 1);
            let is_whole_team = our_layer.size == ours.len();
            let stages = theirs.len() - usize::from(is_whole_team);
            for (their_layer, after_loss) in theirs.iter().zip(&mut after_losses).take(stages) {
                let stage = Stage {
                    advance,
                    ours: our_layer,
                    theirs: their_layer,
                    after_win: &after_win,
                    after_loss,
                };
                (after_win, *after_loss) = stage.best_play(stop)?;
                if is_whole_team {
                    // No loss leaves a whole team, so the memory can go.
                    *after_loss = Chances::default();
                }
            }
        }
        let whole_teams =
            |mut layers: Vec<Layer>| layers.pop().ok_or(Error::Malformed("a side is empty"));
        Ok(Self {
            advance,
            ours: whole_teams(ours)?,
            theirs: whole_teams(theirs)?,
            after_win,
            after_loss: after_losses.pop().unwrap_or_default(),
        })
    }

    fn opening(&self) -> Stage<'_> {
        Stage {
            advance: self.advance,
            ours: &self.ours,
            theirs: &self.theirs,
            after_win: &self.after_win,
            after_loss: &self.after_loss,
        }
    }
}

impl Game for Series<'_> {
    fn rows(&self) -> usize {
        self.ours.slots()
    }

    fn columns(&self) -> usize {
        self.theirs.slots()
    }

    fn row(&self, row: usize) -> Vec<f64> {
        (0..self.columns())
            .map(self.opening().chances_from(row))
            .collect()
    }

    fn column(&self, column: usize) -> Vec<f64> {
        let opening = self.opening();
        (0..self.rows())
            .map(|row| opening.chances_from(row)(column))
            .collect()
    }
}

impl Contest for Series<'_> {
    fn our_choice(&self, row: usize) -> Vec<usize> {
        self.ours.lead_first(row)
    }

    fn their_choice(&self, column: usize) -> Vec<usize> {
        self.theirs.lead_first(column)
    }
}

//! Both captains hand in an order of boards.
//!
//! With no rule on the order, a side that shuffles its players makes the other's order irrelevant,
//! so shuffling is safe for both and only the choice of who plays is a game. Under a rule the game
//! is over the legal orders.

use super::boards::{Boards, Goal, Match};
use super::{Contest, Error, Measure, Solution, colours, require_within};
use crate::pick::Problem;
use crate::pick::allowed::Selection;
use crate::zero_sum::Game;
use crate::{Stop, TOLERANCE};

const MOST_CHOICES: usize = 50_000;
const MOST_ORDERED_BOARDS: usize = 32;
const MOST_SHUFFLED_MATCH_BOARDS: usize = 16;
/// The steps that one team may take to be valued against all of the other side's.
const MOST_STEPS_PER_TEAM: usize = 300_000_000;

/// Nobody plays on a later board than a team-mate rated more than `tolerance` below.
#[derive(Debug, Clone, Copy)]
pub struct OrderRule<'a> {
    pub our_ratings: &'a [f64],
    pub their_ratings: &'a [f64],
    pub tolerance: f64,
}

/// The best mix of orders. `ours` says how many boards there are and who of ours may play.
/// The boards take their fights from `kinds` in turn, as with White and Black.
pub fn lineup(
    kinds: &[Match],
    ours: &Problem,
    rule: Option<OrderRule>,
    stop: Stop,
) -> Result<Solution, Error> {
    let (size, theirs) = (ours.size, Problem::of_size(ours.size));
    let boards = Boards::new(kinds, size)?;
    let game = &kinds[0];
    let ours = Selection::new(game.win.rows(), ours, stop)?;
    let theirs = Selection::new(game.win.columns(), &theirs, stop)?;
    let teams = ours.count().max(theirs.count());
    let rule = rule.map(|it| it.checked(game)).transpose()?;
    let Some(rule) = rule.filter(OrderRule::binds) else {
        let kinds = boards.kinds;
        let (ways, shuffles) = colours::count(size, kinds);
        if kinds > 1 {
            require_within(shuffles, Measure::Orders, MOST_CHOICES)?;
            require_within(teams * ways, Measure::Orders, MOST_CHOICES)?;
        } else {
            require_within(teams, Measure::Teams, most_shuffled_teams(game.goal, size)?)?;
        }
        let [ours, theirs] = [ours, theirs].map(|it| colours::assignments(it.teams(), kinds));
        let solution = Sheets::<true> {
            boards,
            ours,
            theirs,
        }
        .solve(stop);
        return Ok(colours::spelled_out(solution, kinds));
    };
    require_within(size as f64, Measure::Boards, MOST_ORDERED_BOARDS)?;
    require_within(teams, Measure::Orders, MOST_CHOICES)?;
    let ours = legal_orders(ours.teams(), rule.our_ratings, rule.tolerance)?;
    let theirs = legal_orders(theirs.teams(), rule.their_ratings, rule.tolerance)?;
    Ok(Sheets::<false> {
        boards,
        ours,
        theirs,
    }
    .solve(stop))
}

fn most_shuffled_teams(goal: Goal, boards: usize) -> Result<usize, Error> {
    let mut steps = boards * boards;
    if let Goal::Match { .. } = goal {
        require_within(boards as f64, Measure::Boards, MOST_SHUFFLED_MATCH_BOARDS)?;
        steps <<= boards;
    }
    Ok((MOST_STEPS_PER_TEAM / steps).clamp(1, MOST_CHOICES))
}

impl OrderRule<'_> {
    fn checked(self, game: &Match) -> Result<Self, Error> {
        let shape = (self.our_ratings.len(), self.their_ratings.len());
        let mut ratings = self.our_ratings.iter().chain(self.their_ratings);
        let fits = shape == (game.win.rows(), game.win.columns());
        let is_valid = fits && ratings.all(|it| it.is_finite()) && self.tolerance >= 0.0;
        is_valid.then_some(self).ok_or(Error::Malformed(
            "an order rule needs a rating for every fighter, and a tolerance of at least 0",
        ))
    }

    fn binds(&self) -> bool {
        [self.our_ratings, self.their_ratings]
            .iter()
            .any(|ratings| {
                let highest = ratings.iter().copied().fold(f64::NEG_INFINITY, f64::max);
                ratings
                    .iter()
                    .any(|&rating| !may_precede(rating, highest, self.tolerance))
            })
    }
}

fn may_precede(rating: f64, later_rating: f64, tolerance: f64) -> bool {
    later_rating - rating <= tolerance + TOLERANCE
}

fn legal_orders(
    teams: Vec<Vec<usize>>,
    ratings: &[f64],
    tolerance: f64,
) -> Result<Vec<Vec<usize>>, Error> {
    let mut orders = Vec::new();
    for mut team in teams {
        team.sort_by(|&a, &b| ratings[b].total_cmp(&ratings[a]));
        let may_lead =
            |next: usize, best: usize| may_precede(ratings[next], ratings[best], tolerance);
        arrange(&mut team, 0, &may_lead, &mut orders)?;
    }
    Ok(orders)
}

/// Adds the legal orders that keep the first `placed` of `team`, whose rest is by falling rating.
fn arrange(
    team: &mut [usize],
    placed: usize,
    may_lead: &impl Fn(usize, usize) -> bool,
    orders: &mut Vec<Vec<usize>>,
) -> Result<(), Error> {
    if placed == team.len() {
        orders.push(team.to_vec());
        return require_within(orders.len() as f64, Measure::Orders, MOST_CHOICES);
    }
    for next in placed..team.len() {
        if !may_lead(team[next], team[placed]) {
            break;
        }
        team[placed..=next].rotate_right(1);
        arrange(team, placed + 1, may_lead, orders)?;
        team[placed..=next].rotate_left(1);
    }
    Ok(())
}

/// The team sheets that each side may hand in: orders, or teams that will be shuffled.
struct Sheets<const SHUFFLED: bool> {
    boards: Boards,
    ours: Vec<Vec<usize>>,
    theirs: Vec<Vec<usize>>,
}

impl<const SHUFFLED: bool> Game for Sheets<SHUFFLED> {
    fn rows(&self) -> usize {
        self.ours.len()
    }

    fn columns(&self) -> usize {
        self.theirs.len()
    }

    fn row(&self, row: usize) -> Vec<f64> {
        let ours = &self.ours[row];
        if SHUFFLED {
            self.theirs
                .iter()
                .map(|it| self.boards.shuffled(ours, it))
                .collect()
        } else {
            self.boards
                .in_order(&self.theirs, |board, it| (ours[board], it))
        }
    }

    fn column(&self, column: usize) -> Vec<f64> {
        let theirs = &self.theirs[column];
        if SHUFFLED {
            self.ours
                .iter()
                .map(|it| self.boards.shuffled(it, theirs))
                .collect()
        } else {
            self.boards
                .in_order(&self.ours, |board, it| (it, theirs[board]))
        }
    }
}

impl<const SHUFFLED: bool> Contest for Sheets<SHUFFLED> {
    const SHUFFLED: bool = SHUFFLED;

    fn our_choice(&self, row: usize) -> Vec<usize> {
        self.ours[row].clone()
    }

    fn their_choice(&self, column: usize) -> Vec<usize> {
        self.theirs[column].clone()
    }
}

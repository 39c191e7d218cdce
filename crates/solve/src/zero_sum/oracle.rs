//! Games too large to write out, by the double oracle: solve a small game, add the best replies to
//! its mixes, and repeat until neither side has a better one.
//!
//! The small game's mixes swing widely, so each side also keeps a steadier *safest* mix, and most
//! replies answer a blend of the two. Choices that go unplayed leave the small game for a while.

use rustc_hash::FxHashMap;

use super::{Assured, Equilibrium, Matrix, blend, least};
use crate::Stop;

/// For payoffs of about unit size, as chances and margins are.
const ACCURACY: f64 = 1e-9;
const FIRST_GRACE: usize = 2;
const SHARE_OF_LATEST: f64 = 0.2;
/// More are taken as the small game grows, since each solve of it starts afresh.
const FEWEST_REPLIES: usize = 4;
/// The solve ends, with its exploitability, before its lines take more payoffs than this.
const MOST_PAYOFFS_KEPT: usize = 1 << 27;

/// A game whose payoffs are computed on demand. Each side has at least one choice.
pub(crate) trait Game: Sync {
    fn rows(&self) -> usize;
    fn columns(&self) -> usize;
    /// Our payoffs from one row, against each column.
    fn row(&self, row: usize) -> Vec<f64>;
    /// Our payoffs against one column, from each row.
    fn column(&self, column: usize) -> Vec<f64>;
}

/// A mix, with its payoff against each of the other side's choices.
struct Tested {
    mix: Vec<f64>,
    payoffs: Vec<f64>,
}

impl Tested {
    fn payoffs_towards(&self, other: &Self, share: f64) -> impl Iterator<Item = f64> {
        towards(&self.payoffs, &other.payoffs, share)
    }
}

fn towards(from: &[f64], to: &[f64], share: f64) -> impl Iterator<Item = f64> {
    from.iter()
        .zip(to)
        .map(move |(from, to)| from * (1.0 - share) + to * share)
}

/// A choice in the small game.
struct Active {
    choice: usize,
    /// Rounds that it may still go unplayed.
    grace: usize,
}

/// One side's part in the solve. Its payoffs are its own, so it always wants them high.
struct Player {
    active: Vec<Active>,
    /// The payoffs of every choice tried so far, against all of the other side's.
    lines: FxHashMap<usize, Vec<f64>>,
    /// The times each choice has entered. Its grace doubles with each, so the solve cannot cycle.
    entries: Vec<u32>,
    safest: Option<Tested>,
}

impl Player {
    fn new(choices: usize) -> Self {
        Self {
            active: Vec::new(),
            lines: FxHashMap::default(),
            entries: vec![0; choices],
            safest: None,
        }
    }

    fn grace(&self, choice: usize) -> usize {
        FIRST_GRACE << self.entries[choice].min(20)
    }

    fn add(&mut self, mut choices: Vec<usize>, line: impl Fn(usize) -> Vec<f64> + Sync) {
        for &choice in &choices {
            self.active.push(Active {
                choice,
                grace: self.grace(choice),
            });
            self.entries[choice] += 1;
        }
        choices.retain(|choice| !self.lines.contains_key(choice));
        #[cfg(feature = "threads")]
        use rayon::prelude::*;
        #[cfg(feature = "threads")]
        self.lines
            .par_extend(choices.par_iter().map(|&it| (it, line(it))));
        #[cfg(not(feature = "threads"))]
        self.lines.extend(choices.iter().map(|&it| (it, line(it))));
    }

    fn active_lines(&self) -> impl Iterator<Item = &[f64]> {
        self.active
            .iter()
            .map(|it| self.lines[&it.choice].as_slice())
    }

    /// Tests the small game's mix, and moves the safest as far towards it as helps.
    fn test(&mut self, chances: &[f64], their_choices: usize) -> Tested {
        let mut mix = vec![0.0; self.entries.len()];
        for (active, &chance) in self.active.iter().zip(chances) {
            mix[active.choice] = chance;
        }
        let payoffs = blend(self.active_lines().zip(chances), their_choices);
        let latest = Tested { mix, payoffs };
        let safest = self.safest.as_ref().unwrap_or(&latest);
        let assured = |share| {
            safest
                .payoffs_towards(&latest, share)
                .fold(f64::INFINITY, f64::min)
        };
        let mut best = (assured(1.0) + ACCURACY / 4.0, 1.0);
        for share in [0.5, 0.25, 0.1, 0.0] {
            best = Some((assured(share), share))
                .filter(|it| it.0 > best.0)
                .unwrap_or(best);
        }
        self.safest = Some(Tested {
            mix: towards(&safest.mix, &latest.mix, best.1).collect(),
            payoffs: safest.payoffs_towards(&latest, best.1).collect(),
        });
        latest
    }

    fn assured(&self) -> f64 {
        self.safest
            .as_ref()
            .map_or(f64::NEG_INFINITY, |it| least(&it.payoffs))
    }

    /// The choices outside the small game that hold the rival's latest mix under `their_value`,
    /// hardest on its blend with their safest first.
    fn best_replies(&self, rival: &Self, latest: &Tested, their_value: f64) -> Vec<usize> {
        let is_reply = |&payoff: &f64| payoff < their_value - ACCURACY / 4.0;
        let mut is_wanted: Vec<bool> = latest.payoffs.iter().map(is_reply).collect();
        self.active
            .iter()
            .for_each(|it| is_wanted[it.choice] = false);
        let safest = rival.safest.as_ref().unwrap_or(latest);
        let blended = safest.payoffs_towards(latest, SHARE_OF_LATEST).zip(0..);
        let mut replies: Vec<(f64, usize)> = blended.filter(|it| is_wanted[it.1]).collect();
        let count = FEWEST_REPLIES.max(self.active.len() / 8);
        if replies.len() > count {
            replies.select_nth_unstable_by(count, |a, b| a.0.total_cmp(&b.0).then(a.1.cmp(&b.1)));
            replies.truncate(count);
        }
        replies.into_iter().map(|reply| reply.1).collect()
    }

    fn retire_unplayed(&mut self, chances: &[f64]) {
        for (index, &chance) in chances.iter().enumerate() {
            let Active { choice, grace } = self.active[index];
            self.active[index].grace = if chance > 0.0 {
                self.grace(choice)
            } else {
                grace - 1
            };
        }
        self.active.retain(|active| active.grace > 0);
    }

    fn into_assured(self, sign: f64) -> Assured {
        Assured {
            payoff: sign * self.assured(),
            mix: self.safest.map(|it| it.mix).unwrap_or_default(),
        }
    }
}

/// Solves the game. If stopped, it returns the safest mixes met so far.
pub(crate) fn solve_large(game: &impl Game, stop: Stop) -> Equilibrium {
    let (rows, columns) = (game.rows(), game.columns());
    let (mut ours, mut theirs) = (Player::new(rows), Player::new(columns));
    let (mut new_rows, mut new_columns) = (vec![0], vec![0]);
    loop {
        ours.add(new_rows, |row| game.row(row));
        theirs.add(new_columns, |column| {
            game.column(column).into_iter().map(|it| -it).collect()
        });
        let small = solve_small(&ours, &theirs, stop);
        let our_latest = ours.test(&small.ours, columns);
        let their_latest = theirs.test(&small.theirs, rows);
        new_rows = ours.best_replies(&theirs, &their_latest, -small.value);
        new_columns = theirs.best_replies(&ours, &our_latest, small.value);
        let kept = ours.lines.len() * columns + theirs.lines.len() * rows;
        let is_solved = -theirs.assured() - ours.assured() <= ACCURACY;
        let is_stuck = new_rows.is_empty() && new_columns.is_empty();
        if is_solved || is_stuck || kept > MOST_PAYOFFS_KEPT || stop() {
            return Equilibrium::between(ours.into_assured(1.0), theirs.into_assured(-1.0));
        }
        ours.retire_unplayed(&small.ours);
        theirs.retire_unplayed(&small.theirs);
    }
}

fn solve_small(ours: &Player, theirs: &Player, stop: Stop) -> Equilibrium {
    let lines = ours.active_lines();
    let cells = lines.flat_map(|line| theirs.active.iter().map(|it| line[it.choice]));
    let matrix = Matrix {
        cells: &cells.collect::<Vec<f64>>(),
        columns: theirs.active.len(),
    };
    matrix.solve(stop)
}

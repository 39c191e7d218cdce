//! Finding our line with the best worst case by sampling, in a duel too heavy to search exactly.
//!
//! Each pair of lines is a cell, whose playings come in batches. Batches go first to the cells that decide which line
//! leads, and then in turn to the leader's most doubtful reply and to the line that could most easily overtake it.

use super::{Duel, Lines, Stopped, play::Precision, result::Bounds};

/// The worth of our whole HP, beside a win. It only breaks ties.
const HP_WORTH: f64 = 1e-3;
/// The batches that settle close calls. Together they are as many playings as measure the result.
const CLOSER_LOOKS: u32 = 24;

struct Cell {
    lines: Lines,
    /// What the exact search had proved when it gave up.
    proved: Bounds,
    playings: u32,
    wins: f64,
    hp_left: f64,
}

impl Cell {
    /// Its worth, moved by so many standard errors. Until it is played, that is the most that it may be.
    fn worth(&self, errors: f64) -> f64 {
        let (count, Bounds { least, most, .. }) = (f64::from(self.playings), self.proved);
        if self.playings == 0 {
            return if errors < 0.0 { least } else { most + HP_WORTH };
        }
        let share = self.wins / count;
        let error = (((share * (1.0 - share)).max(0.0) + 1.0 / count) / count).sqrt();
        (share + errors * error).min(most).max(least) + HP_WORTH * self.hp_left / count
    }
}

/// The place of the row's worst cell, and its worth.
fn worst(row: &[Cell], errors: f64) -> (usize, f64) {
    let worths = row.iter().map(|cell| cell.worth(errors)).enumerate();
    worths.fold((0, f64::INFINITY), |worst, next| {
        if next.1 < worst.1 { next } else { worst }
    })
}

/// The row whose worst cell is best; the first of equals.
fn best(rows: &[Vec<Cell>], errors: f64, except: Option<usize>) -> Option<usize> {
    let places = (0..rows.len()).filter(|&place| Some(place) != except);
    let worths = places.map(|place| (place, worst(&rows[place], errors).1));
    let best = worths.reduce(|best, next| if next.1 > best.1 { next } else { best });
    best.map(|best| best.0)
}

impl Duel<'_> {
    /// Takes a row for each line of ours, with the same replies in each.
    pub(super) fn search_by_sampling(
        &mut self,
        pairs: Vec<Vec<(Lines, Bounds)>>,
    ) -> Result<Lines, Stopped> {
        let cell = |(lines, proved)| Cell {
            lines,
            proved,
            playings: 0,
            wins: 0.0,
            hp_left: 0.0,
        };
        let rows = pairs.into_iter().map(|row| row.into_iter().map(cell));
        let mut rows: Vec<Vec<Cell>> = rows.map(Iterator::collect).collect();
        let batch = self.setup.effort.samples / CLOSER_LOOKS;
        for look in 0..CLOSER_LOOKS {
            let leader = self.find_leader(&mut rows, batch.div_ceil(3))?;
            let challenger = best(&rows, 2.0, Some(leader)).filter(|_| look % 2 == 1);
            let (row, errors) = challenger.map_or((leader, -2.0), |row| (row, 0.0));
            let (column, _) = worst(&rows[row], errors);
            self.add_playings(&mut rows[row][column], batch)?;
        }
        let leader = self.find_leader(&mut rows, batch.div_ceil(3))?;
        Ok(rows[leader][worst(&rows[leader], 0.0).0].lines)
    }

    /// Plays until no reply that could be the worst for the best row is left untried.
    fn find_leader(&mut self, rows: &mut [Vec<Cell>], batch: u32) -> Result<usize, Stopped> {
        loop {
            let leader = best(rows, 0.0, None).unwrap_or(0);
            let (row, (_, worth)) = (&rows[leader], worst(&rows[leader], 0.0));
            let untried = (0..row.len())
                .filter(|&column| row[column].playings == 0 && row[column].proved.least < worth);
            // A reply that was bad for another line is likely bad for this one.
            let harm = |column: &usize| {
                let worths = rows.iter().map(|row| row[*column].worth(0.0));
                worths.sum::<f64>()
            };
            match untried.min_by(|a, b| harm(a).total_cmp(&harm(b))) {
                Some(column) => self.add_playings(&mut rows[leader][column], batch)?,
                None => return Ok(leader),
            }
        }
    }

    fn add_playings(&mut self, cell: &mut Cell, count: u32) -> Result<(), Stopped> {
        // Cells share their seeds, so that they meet much the same luck. Seed 0 is kept for measuring the result.
        let seed = 1 + u64::from(cell.playings);
        let (wins, hp_left) = self.sampling(count, seed, |duel| {
            let played = duel.play_fully(cell.lines, Precision::USUAL, |_, _| ())?;
            Ok((duel.run.tally.win, played.chances.hp_left))
        })?;
        cell.playings += count;
        cell.wins += wins * f64::from(count);
        cell.hp_left += hp_left * f64::from(count);
        Ok(())
    }
}

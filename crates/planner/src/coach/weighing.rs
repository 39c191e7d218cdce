//! The choices of one position, measured in whole battles that go on by the learned value, and put in order.

use super::{
    look::{Afterwards, Lookout, Playouts},
    orders::{Prospect, prospects},
    question::Question,
};
use crate::{
    fight::{Arena, Fight, Luck, RESCUE, Team},
    policy::Rng,
    value::Value,
    workers::{Workers, on_each},
};

/// The value's guess counts for as much as so many battles, when the choices are ranked.
const TRUST: f64 = 100.0;
/// What a move that can do nothing must gain, beyond what luck could give it.
const FUTILITY: f64 = 0.004;
/// The choices that get more battles than the rest.
const LEADERS: usize = 4;
/// The most that is given up for a choice that gets on with the fight, and by how much it must: in turns, and in
/// headway.
const NEAR_TIE: f64 = 0.005;
const CLEARLY_SOONER: f64 = 0.5;
const CLEARLY_FURTHER: f64 = 0.003;
/// The battles that every choice gets.
const FIRST_HEAT: u64 = 24;
/// A heat is cut into so many equal tasks for the threads, or more if they would be longer than so many battles.
const TASKS: u64 = 4;
const LONGEST_TASK: u64 = 48;

/// One choice.
pub(super) struct Row {
    pub prospect: Prospect,
    /// When the value goes on, and when the playbook does.
    pub playouts: [Playouts; 2],
}

impl Row {
    pub(super) fn best(&self) -> &Playouts {
        let [own, followed] = &self.playouts;
        if followed.successes > own.successes {
            followed
        } else {
            own
        }
    }

    fn merit(&self) -> f64 {
        let best = self.best();
        let doubt = FUTILITY + 2.0 * best.error();
        best.merit(self.prospect.worth, TRUST) - if self.prospect.is_futile { doubt } else { 0.0 }
    }
}

/// Of the rows that the battles cannot tell from the first, the place of the one that gets on with the fight: it
/// succeeds soonest or, if all `is_lost`, does the most damage.
fn briskest(rows: &[Row], is_lost: bool) -> usize {
    let first = &rows[0];
    let pace = |row: &Row| match (is_lost, row.best()) {
        (true, it) => it.headway / (CLEARLY_FURTHER * it.count.max(1) as f64),
        (false, it) => -it.turns() / CLEARLY_SOONER,
    };
    let is_tied = |row: &Row| {
        let (own, best) = (row.best(), first.best());
        // Far from any success, the value's guesses are not to be trusted.
        let is_near = match is_lost {
            true => own.worth() > best.worth() - NEAR_TIE * f64::from(RESCUE),
            false => row.merit() > first.merit() - NEAR_TIE.min(best.error()),
        };
        is_near && own.chance() > best.chance() - 2.0 * NEAR_TIE && !row.prospect.is_futile
    };
    let brisker = (rows.iter().enumerate().take(LEADERS))
        .filter(|(_, row)| is_tied(row) && pace(row) > pace(first) + 1.0);
    (brisker.max_by(|a, b| pace(a.1).total_cmp(&pace(b.1)))).map_or(0, |it| it.0)
}

pub(super) struct Adviser<'a> {
    pub question: &'a Question<'a>,
    pub fight: Fight<'a>,
    pub team: &'a Team,
    pub workers: &'a dyn Workers,
}

impl Adviser<'_> {
    /// Best first.
    pub(super) fn weigh(&self, value: &Value, steps: f64, random: &mut Rng) -> Vec<Row> {
        let arena = Arena::new(self.fight, self.team);
        let row = |prospect| Row {
            prospect,
            playouts: Default::default(),
        };
        let prospects = prospects(arena, value.reader(), self.question.follow);
        let mut rows = Vec::from_iter(prospects.into_iter().map(row));
        // A move that can do nothing must prove itself in battles, whatever the value guesses.
        let useful = rows.iter().filter(|it| !it.prospect.is_futile);
        let bar = useful.map(|it| it.prospect.worth).reduce(f32::max);
        for Row { prospect, .. } in rows.iter_mut().filter(|it| it.prospect.is_futile) {
            prospect.worth = prospect.worth.min(bar.unwrap_or(1.0));
        }
        let mut is_lost = rows.iter().all(|it| it.prospect.chance < 0.02);
        let series = random.u64(..);
        self.race(value, &mut rows, series, steps, is_lost);
        // A value that has learned little may not know that the battle is lost.
        if !is_lost && rows.iter().all(|it| it.best().successes == 0.0) {
            is_lost = true;
            (rows.iter_mut()).for_each(|it| it.playouts = Default::default());
            self.race(value, &mut rows, series, steps, is_lost);
        }
        let briskest = briskest(&rows, is_lost);
        rows[..=briskest].rotate_right(1);
        // Behind the best, the order is that of the figures, which is all that a player sees.
        rows[1..].sort_by(|a, b| b.best().chance().total_cmp(&a.best().chance()));
        rows
    }

    /// Puts the rows in order of merit. A third of the work goes to all of them, and the rest to the leaders.
    fn race(&self, value: &Value, rows: &mut [Row], series: u64, steps: f64, plays_on: bool) {
        let (mut played, mut work, mut each) = (0, 0.0, 0.0_f64);
        for (until, leaders) in [
            (0.0, rows.len()),
            (0.35, rows.len()),
            (0.7, LEADERS),
            (1.0, 2),
        ] {
            let leaders = leaders.min(rows.len());
            let count = match played {
                0 => FIRST_HEAT,
                _ => ((until * steps - work) / (each * leaders as f64)) as u64,
            };
            let numbers = played..(played + count).min(self.question.most_battles);
            let (rounds, spent) = self.play(value, &mut rows[..leaders], series, numbers, plays_on);
            if rounds > 0 {
                each = (spent / (rounds * leaders as u64) as f64).max(1.0);
            }
            (played, work) = (played + rounds, work + spent);
            rows[..leaders].sort_by(|a, b| b.merit().total_cmp(&a.merit()));
        }
    }

    /// Gives how many battles each row gained, and the work. Once the time is up, only the first few are played.
    fn play(
        &self,
        value: &Value,
        rows: &mut [Row],
        series: u64,
        numbers: std::ops::Range<u64>,
        plays_on: bool,
    ) -> (u64, f64) {
        let ways = [
            Some(Afterwards::Value),
            self.question.follow.map(Afterwards::Playbook),
        ];
        let choices = |row: &Row| Vec::from_iter(row.prospect.orders.iter().map(|it| it.1));
        let choices = Vec::from_iter(rows.iter().map(choices));
        let batch =
            (numbers.end.saturating_sub(numbers.start).div_ceil(TASKS)).clamp(1, LONGEST_TASK);
        let batches = on_each(
            self.workers,
            numbers.clone().step_by(batch as usize),
            |first| {
                let mut lookout = Lookout::new(Arena::new(self.fight, self.team), value.reader());
                lookout.plays_on = plays_on;
                let mut sums = vec![[Playouts::default(); 2]; rows.len()];
                let is_in_time = first < FIRST_HEAT || self.workers.time_used() < 1.0;
                for number in (first..numbers.end.min(first + batch)).filter(|_| is_in_time) {
                    let luck = Luck::new(series, number as usize);
                    for (choices, sums) in choices.iter().zip(&mut sums) {
                        for (way, sum) in ways.iter().flatten().zip(sums) {
                            sum.add(&lookout.play(None, choices, *way, usize::MAX, luck));
                        }
                    }
                }
                (sums, lookout.arena.work)
            },
        );
        for (sums, _) in &batches {
            for (row, sums) in rows.iter_mut().zip(sums) {
                row.playouts
                    .iter_mut()
                    .zip(sums)
                    .for_each(|(all, more)| all.add(more));
            }
        }
        let rounds = batches.iter().map(|it| it.0[0][0].count).sum();
        (rounds, batches.iter().map(|it| it.1 as f64).sum())
    }
}

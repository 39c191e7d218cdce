//! A duel in which each side mixes its lines in secret.
//!
//! Two feeble lines make a long duel, and neither side would play them. So the game starts small,
//! and gains each side's best reply to the other's mix until neither has a better one.

use counterpick_pokemon::duel::{Chances, EvenGame, Stopped};
use counterpick_solve::{NEVER_STOP, Table, zero_sum};

/// A reply that gains less than this is no better.
const GAIN: f64 = 1e-7;

/// The lines in play on one side, each with its share of the mix.
type Mix = Vec<(usize, f64)>;

/// A draw is worth half a win.
fn payoff(chances: &Chances) -> f64 {
    chances.win + (chances.both_faint + chances.timeout) / 2.0
}

/// The chances when both mix as well as they can.
pub(super) fn chances(game: &mut EvenGame) -> Result<Option<Chances>, Stopped> {
    let (mut rows, mut columns) = (vec![0], vec![0]);
    loop {
        let mut payoffs = Vec::new();
        for &row in &rows {
            for &column in &columns {
                payoffs.push(payoff(&game.chances(row, column)?));
            }
        }
        let small = Table::new(rows.len(), columns.len(), payoffs).ok();
        let Some(solved) = small.and_then(|it| zero_sum::solve(&it, NEVER_STOP).ok()) else {
            return Ok(None);
        };
        let mix = |lines: &[usize], shares: &[f64]| -> Mix {
            let all = lines.iter().copied().zip(shares.iter().copied());
            all.filter(|it| it.1 > 0.0).collect()
        };
        let (ours, theirs) = (mix(&rows, &solved.ours), mix(&columns, &solved.theirs));
        let [height, width] = game.size();
        let row = best_reply(height, &rows, solved.value, |row| {
            Ok(payoff(&mean(game, &vec![(row, 1.0)], &theirs)?))
        })?;
        let column = best_reply(width, &columns, 1.0 - solved.value, |column| {
            Ok(1.0 - payoff(&mean(game, &ours, &vec![(column, 1.0)])?))
        })?;
        if row.is_none() && column.is_none() {
            return mean(game, &ours, &theirs).map(Some);
        }
        rows.extend(row);
        columns.extend(column);
    }
}

/// Of the lines not yet in play, the one that gains most on `value`.
fn best_reply(
    count: usize,
    in_play: &[usize],
    mut value: f64,
    mut payoff: impl FnMut(usize) -> Result<f64, Stopped>,
) -> Result<Option<usize>, Stopped> {
    let mut best = None;
    for line in (0..count).filter(|line| !in_play.contains(line)) {
        if value + GAIN >= 1.0 {
            break;
        }
        let payoff = payoff(line)?;
        if payoff > value + GAIN {
            (best, value) = (Some(line), payoff);
        }
    }
    Ok(best)
}

fn mean(game: &mut EvenGame, ours: &Mix, theirs: &Mix) -> Result<Chances, Stopped> {
    let mut cells = Vec::new();
    for &(row, our_share) in ours {
        for &(column, their_share) in theirs {
            cells.push((game.chances(row, column)?, our_share * their_share));
        }
    }
    let mean = |figure: fn(&Chances) -> f64| {
        let parts = cells.iter().map(|(chances, share)| figure(chances) * share);
        parts.sum::<f64>().clamp(0.0, 1.0)
    };
    Ok(Chances {
        win: mean(|it| it.win),
        both_faint: mean(|it| it.both_faint),
        timeout: mean(|it| it.timeout),
        hp_left: mean(|it| it.hp_left),
        their_hp_left: mean(|it| it.their_hp_left),
    })
}

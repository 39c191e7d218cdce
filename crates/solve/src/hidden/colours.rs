//! Boards of several kinds in turn, such as White and Black, with no rule on the order.
//!
//! Shuffling among the boards of one kind is safe, as a whole shuffle is where all are alike. So
//! the game is only over who gets which kind: 70 ways for eight boards, in place of 40,320 orders.

use itertools::Itertools;

use super::{Choice, Solution};

/// The ways to give one team its kinds of board, and the orders that each way stands for.
pub(super) fn count(boards: usize, kinds: usize) -> (f64, f64) {
    let ways = (0..boards).map(|it| (it + 1) as f64 / (it / kinds + 1) as f64);
    let orders = (0..boards).map(|it| (it / kinds + 1) as f64);
    (ways.product::<f64>().round(), orders.product())
}

/// Each team's orders in which the players on the boards of each kind ascend.
pub(super) fn assignments(teams: Vec<Vec<usize>>, kinds: usize) -> Vec<Vec<usize>> {
    (0..kinds.saturating_sub(1)).fold(teams, |orders, kind| {
        orders.iter().flat_map(|it| fill(it, kind, kinds)).collect()
    })
}

/// Every way to fill the boards of `kind` from those who stand on it or on a later kind.
fn fill(order: &[usize], kind: usize, kinds: usize) -> Vec<Vec<usize>> {
    let open = (0..order.len()).filter(|it| it % kinds >= kind);
    let players = open.clone().map(|it| order[it]).collect_vec();
    let (own, later): (Vec<_>, Vec<_>) = open.partition(|it| it % kinds == kind);
    let seated = |chosen: Vec<usize>| {
        let rest = players.iter().filter(|it| !chosen.contains(it));
        placed(order, own.iter().chain(&later), chosen.iter().chain(rest))
    };
    let choices = players.iter().copied().combinations(own.len());
    choices.map(seated).collect()
}

fn placed<'a>(
    order: &[usize],
    boards: impl Iterator<Item = &'a usize>,
    players: impl Iterator<Item = &'a usize>,
) -> Vec<usize> {
    let mut order = order.to_vec();
    boards
        .zip(players)
        .for_each(|(&board, &player)| order[board] = player);
    order
}

/// Lists the orders that each choice stands for, unless they are simply all of them.
pub(super) fn spelled_out(solution: Solution, kinds: usize) -> Solution {
    if kinds <= 1 {
        return solution;
    }
    let shuffle = |mix: Vec<Choice>, kind: usize| {
        let mut shuffled = Vec::new();
        for Choice { chance, fighters } in mix {
            let boards = (kind..fighters.len()).step_by(kinds).collect_vec();
            let players = boards.iter().map(|&it| fighters[it]);
            let orders = players.permutations(boards.len()).collect_vec();
            shuffled.extend(orders.iter().map(|it| Choice {
                chance: chance / orders.len() as f64,
                fighters: placed(&fighters, boards.iter(), it.iter()),
            }));
        }
        shuffled
    };
    Solution {
        ours: (0..kinds).fold(solution.ours, shuffle),
        theirs: (0..kinds).fold(solution.theirs, shuffle),
        shuffled: false,
        ..solution
    }
}

//! The branch and bound's schedule, which is the same for any number of threads.
//!
//! Open nodes lie in lanes, each a depth-first stack. In a round every lane does a fixed amount of
//! work against the pool as the round found it; then their finds are merged, and empty lanes take
//! nodes from the others. Threads only decide how many lanes run at once.

use super::node::Node;
use super::pool::Pool;
use super::searcher::{Pass, Searcher, Work};

const WORK_PER_ROUND: Work = 1 << 21;
const MOST_LANES: usize = 64;
/// Lanes open gradually, as an early deep dive finds good teams sooner than many shallow ones.
const ROUNDS_PER_NEW_LANE: usize = 2;
/// A search whose open nodes list more candidates than this ends unproved, to spare the memory.
const MOST_OPEN_CANDIDATES: usize = 1 << 27;

/// Searches until no node is open, and returns `None`; or until stopped or past `allowance`, and
/// returns the least regret that an unexplored team could have.
pub(super) fn run(pass: Pass, pool: &mut Pool, allowance: Work) -> Option<f64> {
    let mut lanes = vec![vec![Node::root(pass.roster)]];
    let (mut work, mut rounds) = (0, 0);
    loop {
        let searchers = run_round(&mut lanes, || {
            Searcher::new(pass, pool.clone(), allowance - work)
        });
        let mut halted = false;
        for searcher in searchers {
            halted |= searcher.halted;
            work += searcher.work;
            for team in searcher.found {
                pool.insert(team);
            }
        }
        lanes.retain(|lane| !lane.is_empty());
        let open = || lanes.iter().flatten();
        let least = open().map(|node| node.bound).reduce(f64::min)?;
        let crowded = open().map(Node::footprint).sum::<usize>() > MOST_OPEN_CANDIDATES;
        if halted || crowded || work >= allowance || (pass.stop)() {
            return Some(least);
        }
        rounds += 1;
        // Ties are met in order of preference, which a single lane keeps.
        if !pass.seeks_ties() {
            share(&mut lanes, MOST_LANES.min(1 + rounds / ROUNDS_PER_NEW_LANE));
        }
    }
}

fn run_round<'a>(
    lanes: &mut [Vec<Node>],
    searcher: impl Fn() -> Searcher<'a> + Sync,
) -> Vec<Searcher<'a>> {
    let run_lane = |lane: &mut Vec<Node>| {
        let mut searcher = searcher();
        while searcher.work < WORK_PER_ROUND && !searcher.halted {
            let Some(node) = lane.pop() else { break };
            searcher.expand(node, lane);
        }
        searcher
    };
    #[cfg(feature = "threads")]
    if lanes.len() > 1 {
        use rayon::prelude::*;
        return lanes.par_iter_mut().with_max_len(1).map(run_lane).collect();
    }
    lanes.iter_mut().map(run_lane).collect()
}

/// Opens lanes up to `wanted`, each with the most promising node from the bottom of another.
fn share(lanes: &mut Vec<Vec<Node>>, wanted: usize) {
    while lanes.len() < wanted {
        let donors = lanes.iter_mut().filter(|lane| lane.len() > 1);
        let Some(donor) = donors.min_by(|a, b| a[0].bound.total_cmp(&b[0].bound)) else {
            return;
        };
        let node = donor.remove(0);
        lanes.push(vec![node]);
    }
}

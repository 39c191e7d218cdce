//! The best plan, then the next best, each found by banning a member of an earlier one.

use std::collections::{BTreeMap, BTreeSet};

use super::chains::Known;
use super::frontier::{first_fights, frontier};
use super::local::{Team, improve};
use super::proof::prove;
use super::score::Score;
use super::{Hooks, Plan, Problem, Ranking, cover};

/// Batches are a share of the frontier, and at least this, whatever the number of threads.
const LEAST_BATCH: usize = 16;
const BATCH_SHARE: usize = 4;
/// The plans that a search may still settle once it is stopped, before it keeps to what is known.
const LAST_PLANS: usize = 6;

struct Solved {
    plan: Plan,
    score: Score,
    bound: Score,
    proved: bool,
}

pub(super) fn rank(problem: &Problem, hooks: Hooks<'_>) -> Ranking {
    let mut known = Known::new(problem, hooks);
    let best = solve(&mut known, &BTreeSet::new());
    let (limit, chance) = match best.proved {
        true => (best.score, best.plan.chance),
        false => (best.bound, (-best.bound.risk()).exp().max(best.plan.chance)),
    };
    let mut ranking = Ranking {
        plans: vec![best.plan.clone()],
        optimal: best.proved,
        bound: if limit.unanswered == 0 { chance } else { 0.0 },
    };
    if ranking.optimal && problem.top > 1 {
        ranking.optimal = add_runners_up(&mut known, best, &mut ranking.plans);
    }
    ranking
}

/// Returns whether the search reached its end.
fn add_runners_up(known: &mut Known, best: Solved, plans: &mut Vec<Plan>) -> bool {
    let problem = known.problem;
    let mut tried = BTreeSet::new();
    let mut queue = BTreeMap::from([((best.score, BTreeSet::new()), best.plan)]);
    while let Some(((_, bans), plan)) = queue.pop_first() {
        let holds = |earlier: &&Plan| earlier.team.iter().all(|m| plan.team.contains(m));
        let repeated = plans.iter().find(holds).map(|earlier| earlier.team.clone());
        if repeated.is_none() && !plan.chains.is_empty() {
            plans.push(plan.clone());
            if plans.len() == problem.top {
                break;
            }
        }
        for member in repeated.unwrap_or(plan.team) {
            let mut bans = bans.clone();
            bans.insert(member);
            if !problem.candidates[member].locked && tried.insert(bans.clone()) {
                let solved = solve(known, &bans);
                if !solved.proved {
                    return false;
                }
                queue.insert((solved.score, bans), solved.plan);
            }
        }
    }
    true
}

fn solve(known: &mut Known, bans: &BTreeSet<usize>) -> Solved {
    let problem = known.problem;
    let locked = problem.locked();
    let fighters: Vec<_> = (0..problem.candidates.len())
        .filter(|f| !problem.candidates[*f].banned && !bans.contains(f))
        .filter(|f| {
            locked.contains(f) || (locked.len() < problem.size && problem.fits(*f, &locked))
        })
        .collect();
    known.ask(&first_fights(known, &fighters), 0);
    let mut team = improve(known, &fighters, locked);
    let (bound, proved) = loop {
        let open = frontier(known, &fighters, team.score);
        if (known.hooks.stop)() {
            break (open.bound, false);
        }
        if !open.chains.is_empty() {
            let share = (open.chains.len() / BATCH_SHARE).max(LEAST_BATCH);
            let (batch, waiting) = open.chains.split_at(share.min(open.chains.len()));
            known.ask(batch, waiting.len());
        } else if holds_up(known, &team) {
            let proved = prove(known, &fighters, &mut team);
            // The proof looks at chances alone; this breaks ties by wear.
            team = improve(known, &fighters, team.members);
            if !proved || holds_up(known, &team) {
                break (open.bound, proved);
            }
        }
        team = improve(known, &fighters, team.members);
    };
    for tried in 1.. {
        if holds_up(known, &team) {
            break;
        }
        if tried == LAST_PLANS {
            known.forget_unsettled();
        }
        team = improve(known, &fighters, team.members);
    }
    Solved {
        plan: cover::plan(known, &team.members),
        score: team.score,
        bound,
        proved,
    }
}

/// Settles the chains of the team's best plan, and says whether it is as good as it looked.
fn holds_up(known: &mut Known, team: &Team) -> bool {
    !known.settle(&cover::plan(known, &team.members).chains)
}

//! From a box and its trainers to a team and its playbooks.

mod contender;
mod contest;

use contender::Learned;
use contest::Contest;

use crate::{
    engine::TEAM_SIZE,
    fight::{Fight, Problem},
    loadout::{Selection, shortlist},
    playbook::Playbook,
    policy::Rng,
    workers::{Budget, Workers},
    writing::{Matchup, Reason, reasons},
};

/// Steps of the engine, for six against six. The parts below are shares of it.
const USUAL_WORK: f64 = 3e6;
/// More candidates than this are too many to learn in the time.
pub(crate) const MOST_CANDIDATES: usize = 14;

/// Each course of learning starts from nothing, since a value that was hurried holds on to its first ideas. The first
/// gives an early playbook, and may end the search. The last is only for a fight that is hard to learn or to write down.
const COURSES: [f64; 3] = [0.12, 0.48, 0.8];
/// A fight is hard to learn if the second course's value wins less than this, or so much more than the first's.
const HARD: f64 = 0.8;
const STILL_LEARNING: f64 = 0.25;
/// The share of a time limit by which the first course must end, and after which no other is begun.
const FIRST_LEARNED: f64 = 0.6;
const LAST_START: f64 = 0.3;

pub struct Found {
    /// Places among the candidates.
    pub team: Vec<usize>,
    /// One for each encounter.
    pub playbooks: Vec<Playbook>,
    /// Whether the time ran out before the work was done.
    pub was_cut: bool,
}

pub fn search(problem: &Problem, workers: &dyn Workers) -> Found {
    let whole = problem.whole();
    let size = whole.size(
        problem.size.min(problem.candidates.len()),
        whole.rivals().count(),
    );
    // The smallest fights have little depth.
    let work = USUAL_WORK * problem.effort * size.min(2.0 * size * size).max(0.06);
    let budget = &mut Budget::new(workers, work);
    // Under a tight limit, one whole course is better than two hurried ones.
    budget.milestone = (COURSES[0], FIRST_LEARNED);
    let listed = shortlist(&whole, MOST_CANDIDATES, problem.go_together, budget);
    let in_box = |members: &[usize]| Vec::from_iter(members.iter().map(|&it| listed[it]));
    let candidates = &Vec::from_iter(listed.iter().map(|&it| problem.candidates[it]));
    let leads = (problem.leads).map(|lead| listed.iter().position(|&it| Some(it) == lead));
    let fights = &Vec::from_iter(
        Fight {
            candidates,
            leads,
            ..whole
        }
        .stretches(),
    );
    let selection = &Selection {
        candidates,
        size: problem.size.min(TEAM_SIZE),
        go_together: &|members| (problem.go_together)(&in_box(members)),
    };
    let random = &mut Rng::with_seed(problem.seed);
    let first = Learned::new(fights, selection, COURSES[0], budget, random);
    let (second, third);
    let mut contest = Contest::new(&first, &in_box, budget, random);
    let is_open = !contest.is_decided(budget);
    if is_open && workers.time_used() > LAST_START {
        budget.was_cut = true;
        contest.polish(budget);
    } else if is_open {
        budget.milestone = Budget::EVENLY;
        second = Learned::new(fights, selection, COURSES[1], budget, random);
        let before = contest.ideal;
        contest.enter(&second, budget, random);
        let is_hard = contest.ideal < HARD
            || contest.ideal > before + STILL_LEARNING
            || contest.is_too_intricate();
        // In doubles a step costs over twice as much, and the wait would be too long.
        if is_hard && !whole.has_doubles() {
            if workers.time_used() < LAST_START {
                budget.extend(COURSES[2] + Contest::ENTERING);
                third = Learned::new(fights, selection, COURSES[2], budget, random);
                contest.enter(&third, budget, random);
            } else {
                budget.was_cut = true;
            }
        }
        if !contest.is_decided(budget) {
            contest.polish(budget);
        }
    }
    let mut best = contest.winner();
    best.prune(budget);
    best.dismiss_the_idle(budget);
    best.finish(budget);
    Found {
        team: in_box(&best.team.members),
        playbooks: best.playbooks(),
        was_cut: budget.was_cut,
    }
}

/// For each encounter and page: the reason for each rule, for each send rule, and for the list for sending. The
/// problem's candidates are the team.
pub fn explain(
    problem: &Problem,
    playbooks: &[Playbook],
    battles: usize,
    workers: &dyn Workers,
) -> Vec<Vec<Vec<Reason>>> {
    let ((team, fights), mut all) = (problem.played_by(playbooks), Vec::new());
    for (fight, playbook) in &fights {
        let matchup = Matchup {
            fight,
            team: &team,
            workers,
        };
        let mut pages = reasons(matchup, playbook, problem.seed, battles).into_iter();
        all.extend(
            fight
                .encounters
                .iter()
                .map(|it| pages.by_ref().take(it.rivals.len()).collect()),
        );
    }
    all
}

//! The passes that each objective makes: first for the values, then for the preferred ties.

use super::enumerate::is_enumerable;
use super::lanes;
use super::pool::Pool;
use super::regrets::Regrets;
use super::roster::Roster;
use super::scores::Scores;
use super::searcher::{Aim, Pass, Searcher, Work};
use crate::{NEVER_STOP, Stop};

const UNLIMITED: Work = Work::MAX;
/// Equal teams can be astronomically many, and choosing among them is outside the proof.
const TIE_WORK: Work = 1 << 24;
const POLISH_WORK: Work = 1 << 27;
/// What `worst` spends on a threshold that would only narrow the range.
const PROBE_WORK: Work = 1 << 24;

pub(super) struct PassResult {
    pub(super) pool: Pool,
    /// The highest grade that an unexplored team could have; none once the search is complete.
    pub(super) open_bound: Option<i128>,
}

pub(super) fn best_total(roster: &Roster, stop: Stop) -> PassResult {
    let regrets = Regrets::of_total(roster);
    let pass = Pass {
        roster,
        regrets: &regrets,
        grade: &|_, total| total,
        aim: Aim::Better,
        stop,
    };
    let mut outcome = prove(pass);
    if let (None, Some(cutoff)) = (outcome.open_bound, outcome.pool.cutoff()) {
        let value = cutoff.value;
        let open = lanes::run(
            Pass {
                aim: Aim::Equal,
                ..pass
            },
            &mut outcome.pool,
            UNLIMITED,
        );
        outcome.open_bound = open.map(|_| value);
    }
    outcome
}

/// Whether it is proved that no team is allowed. With no objective in the way, the prices of the
/// budget and the groups show that far sooner than a search for the best team would.
pub(super) fn is_infeasible(roster: &Roster, stop: Stop) -> bool {
    let pass = Pass {
        roster,
        regrets: &Regrets::indifferent(),
        grade: &|_, _| 0,
        aim: Aim::Better,
        stop,
    };
    let mut pool = Pool::new(1);
    lanes::run(pass, &mut pool, UNLIMITED).is_none() && pool.best().is_none()
}

pub(super) fn best_cover(roster: &Roster, scores: &Scores, stop: Stop) -> PassResult {
    if is_infeasible(roster, stop) {
        return no_team(roster);
    }
    let pass = Pass {
        roster,
        regrets: &Regrets::of_cover(roster, scores),
        grade: &|rows, _| scores.cover_grade(rows),
        aim: Aim::Better,
        stop,
    };
    // A second pass over so few teams would only repeat the first.
    if is_enumerable(roster.free.len(), roster.size - roster.locked.len()) {
        return prove(Pass {
            aim: Aim::Either,
            ..pass
        });
    }
    let mut outcome = prove(pass);
    prefer_among_ties(pass, &mut outcome);
    outcome
}

/// Asks of one threshold after another whether enough teams meet every rival at or above it.
pub(super) fn best_worst(roster: &Roster, scores: &Scores, stop: Stop) -> PassResult {
    if is_infeasible(roster, stop) {
        return no_team(roster);
    }
    let grade = |rows: &[usize], _| scores.worst_grade(rows);
    let at = |threshold, action: &mut dyn FnMut(Pass) -> bool| {
        action(Pass {
            roster,
            regrets: &Regrets::of_threshold(roster, scores, threshold),
            grade: &grade,
            aim: Aim::Better,
            stop,
        })
    };
    let mut outcome = no_team(roster);
    let mut bound = scores.worst_grade(&roster.rows);
    // Every team that grades above `unknown` is in the pool; probes gave up above `hopeful`.
    let (mut unknown, mut hopeful) = (bound, bound);
    let floor = roster
        .rows
        .iter()
        .map(|&row| scores.worst_grade(&[row]))
        .min();
    loop {
        let cutoff = outcome.pool.cutoff().map(|team| team.value + 1);
        let wanted = cutoff.or(floor).unwrap_or(bound);
        if wanted > unknown {
            break;
        }
        let is_probe = cutoff.is_some() && hopeful > wanted;
        let (threshold, allowance) = match is_probe {
            true => (hopeful - (hopeful - wanted) / 2, PROBE_WORK),
            false => (wanted, UNLIMITED),
        };
        let ended = at(threshold, &mut |pass| {
            lanes::run(pass, &mut outcome.pool, allowance).is_none()
        });
        if outcome.pool.cutoff().is_none_or(|it| it.value < threshold) {
            hopeful = scores.highest_grade_below(threshold);
            if ended {
                (unknown, bound) = (hopeful, bound.min(hopeful));
            }
        }
        let is_settled = outcome
            .pool
            .cutoff()
            .map_or(ended, |it| it.value >= unknown);
        if is_settled {
            break;
        }
        if (!ended && !is_probe) || stop() {
            outcome.open_bound = Some(bound);
            break;
        }
    }
    if let Some(value) = outcome.pool.cutoff().map(|team| team.value) {
        at(value, &mut |pass| {
            prefer_among_ties(pass, &mut outcome);
            true
        });
    }
    outcome
}

fn no_team(roster: &Roster) -> PassResult {
    PassResult {
        pool: Pool::new(roster.top),
        open_bound: None,
    }
}

fn prove(pass: Pass) -> PassResult {
    let mut pool = Pool::new(pass.roster.top);
    let open = lanes::run(pass, &mut pool, UNLIMITED);
    PassResult {
        pool,
        open_bound: open.map(|regret| pass.regrets.grade_at(regret)),
    }
}

/// Spends a fixed amount of work on the teams that equal the pool's last. It ignores the caller's
/// stop, so that a proved answer never depends on timing.
fn prefer_among_ties(pass: Pass, outcome: &mut PassResult) {
    let pass = Pass {
        aim: Aim::Equal,
        stop: NEVER_STOP,
        ..pass
    };
    let (pool, roster) = (&mut outcome.pool, pass.roster);
    let last_value = pool.cutoff().map(|team| team.value);
    let Some(tied) = pool.teams().find(|team| Some(team.value) == last_value) else {
        return;
    };
    let mut others = tied.members.clone();
    others.retain(|member| roster.locked.binary_search(member).is_err());
    let mut searcher = Searcher::new(pass, pool.clone(), POLISH_WORK);
    searcher.improve(&roster.locked, others, &roster.free);
    *pool = searcher.pool;
    if outcome.open_bound.is_none() {
        lanes::run(pass, pool, TIE_WORK);
    }
}

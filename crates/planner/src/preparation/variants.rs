//! The usual search, with a candidate for each variant of a member.

use counterpick_pokemon::loadout::Supplies;

use super::{Picks, Plan};
use crate::{
    fight::{Candidate, Problem},
    search::search,
    set::Pokemon,
    workers::Workers,
};

/// Beside a plain plan's. With that plan and the trials of single changes, all takes about three plain plans.
const EFFORT: f64 = 1.5;
/// The shares of the progress, and of any time limit, at which it begins and ends.
const SPAN: [f64; 2] = [0.1, 0.75];

/// The variants of one member exclude each other, and all share the stock. Also says whether it was cut short.
pub(super) fn search_among(
    problem: &Problem,
    supplies: &dyn Supplies,
    variants: &Picks,
    workers: &dyn Workers,
) -> Option<(Plan, bool)> {
    let sets = variants.iter().map(|&it| supplies.equip(&[it])?.pop());
    let sets: Vec<_> = sets.collect::<Option<_>>()?;
    let picked = |team: &[usize]| Vec::from_iter(team.iter().map(|&it| variants[it]));
    let go_together = |team: &[usize]| {
        let members = Vec::from_iter(team.iter().map(|&it| variants[it].0));
        let keeps_items = |all: Vec<Pokemon>| {
            all.iter()
                .zip(team)
                .all(|(set, &it)| set.item == sets[it].item)
        };
        (1..members.len()).all(|at| !members[..at].contains(&members[at]))
            && (problem.go_together)(&members)
            && supplies.equip(&picked(team)).is_some_and(keeps_items)
    };
    let candidate = |((member, _), set): (&(usize, _), _)| Candidate {
        set,
        ..problem.candidates[*member]
    };
    let among = Problem {
        candidates: &Vec::from_iter(variants.iter().zip(&sets).map(candidate)),
        go_together: &go_together,
        leads: (problem.leads).map(|lead| variants.iter().position(|it| Some(it.0) == lead)),
        effort: EFFORT * problem.effort,
        ..*problem
    };
    let part = Part { workers, variants };
    let found = search(&among, &part);
    let plan = Plan {
        picks: picked(&found.team),
        sets: found.team.iter().map(|&it| sets[it].clone()).collect(),
        playbooks: found.playbooks,
    };
    Some((plan, found.was_cut))
}

/// The caller's threads, for this search's part of the work and the time.
struct Part<'p> {
    workers: &'p dyn Workers,
    variants: &'p Picks,
}

impl Workers for Part<'_> {
    fn each(&self, count: usize, task: &(dyn Fn(usize) + Sync)) {
        self.workers.each(count, task);
    }

    fn time_used(&self) -> f64 {
        let [first, last] = SPAN;
        ((self.workers.time_used() - first) / (last - first)).max(0.0)
    }

    fn report(&self, done: f64, best: Option<(&[usize], f64)>) {
        let [first, last] = SPAN;
        let team = best.map(|(team, chance)| {
            (
                Vec::from_iter(team.iter().map(|&it| self.variants[it].0)),
                chance,
            )
        });
        (self.workers).report(
            first + done * (last - first),
            team.as_ref().map(|it| (&it.0[..], it.1)),
        );
    }
}

//! A good team, quickly: add and swap members while that helps.

use super::chains::Known;
use super::cover::Cover;
use super::score::Score;

/// A team and its score on the chains known.
#[derive(Debug, Clone)]
pub(super) struct Team {
    pub(super) members: Vec<usize>,
    pub(super) score: Score,
}

impl Team {
    pub(super) fn new(known: &Known, members: Vec<usize>) -> Self {
        let score = Cover::of(known, &members).score();
        Self { members, score }
    }
}

/// Improves on `members` with any of `fighters`, until no single change helps.
pub(super) fn improve(known: &Known, fighters: &[usize], members: Vec<usize>) -> Team {
    let mut team = Team::new(known, members);
    while let Some(better) = best_change(known, fighters, &team) {
        team = better;
    }
    team
}

fn best_change(known: &Known, fighters: &[usize], team: &Team) -> Option<Team> {
    let problem = known.problem;
    let added = (team.members.len() < problem.size).then(|| team.members.clone());
    let swapped = (team.members.iter())
        .filter(|&&member| !problem.candidates[member].locked)
        .map(|&out| team.members.iter().copied().filter(|&m| m != out).collect());
    let completed = |mut members: Vec<usize>| {
        let cover = Cover::of(known, &members);
        let (score, newcomer) = (fighters.iter())
            .filter(|&&fighter| problem.fits(fighter, &members))
            .map(|&fighter| (cover.score_with(known, fighter), fighter))
            .min()?;
        members.push(newcomer);
        (score < team.score).then_some(Team { members, score })
    };
    (added.and_then(completed)).or_else(|| swapped.filter_map(completed).min_by_key(|t| t.score))
}

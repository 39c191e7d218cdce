//! Who could step in for each fight, and who should fill the team's spare places.

use counterpick_solve::partition::{Chain, Plan, Problem};

use super::chains::Chains;
use super::openers::{Openers, rivals};
use crate::answer::Variant;

/// How much the first and the second backup of a fight count.
const BACKUP_WEIGHTS: [f64; 2] = [1.0, 0.25];
/// Even a fight that is always won may need a backup, as the game can stray from the model.
const LEAST_NEED: f64 = 0.05;

pub(super) struct Backups<'a> {
    chains: &'a Chains<'a>,
    openers: &'a Openers,
    plan: &'a Plan,
    team: Vec<usize>,
}

impl<'a> Backups<'a> {
    /// Fills the spare places one by one, each with whoever best backs up the riskiest fights.
    pub(super) fn new(
        chains: &'a Chains,
        openers: &'a Openers,
        problem: &Problem,
        plan: &'a Plan,
    ) -> Self {
        let team = plan.team.clone();
        let mut backups = Self {
            chains,
            openers,
            plan,
            team,
        };
        let group = |fighter: usize| problem.candidates[fighter].group;
        while backups.team.len() < problem.size {
            let best = (openers.fighters().iter().copied())
                .filter(|&fighter| backups.team.iter().all(|&it| group(it) != group(fighter)))
                .map(|fighter| {
                    (
                        backups.security(&[&backups.team[..], &[fighter]].concat()),
                        fighter,
                    )
                })
                .reduce(|best, next| if next.0 > best.0 { next } else { best });
            let Some((_, spare)) = best else { break };
            backups.team.push(spare);
        }
        backups
    }

    pub(super) fn team(&self) -> &[usize] {
        &self.team
    }

    /// The best two other members against a rival, with their chances when fresh.
    pub(super) fn against(&self, trainer: usize, rival: usize) -> Vec<(usize, f64)> {
        self.best_of(&self.team, trainer, rival)
    }

    fn security(&self, team: &[usize]) -> f64 {
        let against = |(trainer, rival)| {
            let planned =
                fight(self.plan, trainer, rival).and_then(|it| self.chains.link(it, &|| true).ok());
            let need = 1.0 - planned.map_or(0.0, |link| link.outcome.chances.win) + LEAST_NEED;
            let backups = self
                .best_of(team, trainer, rival)
                .into_iter()
                .zip(BACKUP_WEIGHTS);
            need * backups.map(|((_, win), weight)| win * weight).sum::<f64>()
        };
        rivals(self.chains).map(against).sum()
    }

    fn best_of(&self, team: &[usize], trainer: usize, rival: usize) -> Vec<(usize, f64)> {
        let planned = fight(self.plan, trainer, rival).map(|chain| chain.fighter);
        let is_mega = |chain: &Chain| self.chains.variant(*chain) == Variant::Mega;
        let mega =
            (self.plan.chains.iter()).find(|chain| chain.trainer == trainer && is_mega(chain));
        let chance = |fighter: usize| {
            (self.chains.first_fights(fighter, trainer, rival))
                .filter(|chain| mega.is_none_or(|mega| is_mega(chain) == (mega.fighter == fighter)))
                .fold(0.0, |best, chain| self.openers.win(chain).max(best))
        };
        let mut backups: Vec<_> = (team.iter().copied())
            .filter(|&fighter| Some(fighter) != planned)
            .map(|fighter| (fighter, chance(fighter)))
            .filter(|&(_, win)| win > 0.0)
            .collect();
        backups.sort_by(|a, b| b.1.total_cmp(&a.1));
        backups.truncate(BACKUP_WEIGHTS.len());
        backups
    }
}

/// The part of a plan's chain that ends with a rival, unless nobody takes it.
pub(super) fn fight(plan: &Plan, trainer: usize, rival: usize) -> Option<Chain> {
    let takes = |chain: &&Chain| chain.trainer == trainer && chain.rivals >> rival & 1 == 1;
    let &chain = plan.chains.iter().find(takes)?;
    let rivals = chain.rivals & ((2 << rival) - 1);
    Some(Chain { rivals, ..chain })
}

//! Who could step in for each fight, and who should fill the team's spare places.

use counterpick_solve::partition::{Chain, Plan, Problem};

use super::itinerary::Itinerary;
use super::openers::Openers;
use super::routes::Routes;
use crate::answer::Variant;

/// How much the first and the second backup of a fight count.
const BACKUP_WEIGHTS: [f64; 2] = [1.0, 0.25];
/// Even a fight that is always won may need a backup, as the game can stray from the model.
const LEAST_NEED: f64 = 0.05;

pub(super) struct Backups<'a> {
    itinerary: &'a Itinerary<'a>,
    openers: &'a Openers,
    plan: &'a Plan,
    team: Vec<usize>,
}

impl<'a> Backups<'a> {
    /// Fills the spare places one by one, each with whoever best backs up the riskiest fights.
    pub(super) fn new(
        itinerary: &'a Itinerary,
        (openers, routes): (&'a Openers, &Routes),
        problem: &Problem,
        plan: &'a Plan,
    ) -> Self {
        let mut backups = Self {
            itinerary,
            openers,
            plan,
            team: plan.team.clone(),
        };
        let need = |(trainer, rival)| {
            let route = backups
                .chain_against(trainer, rival)
                .map(|it| routes.of(it));
            let mut steps = route.iter().flat_map(|it| &it.steps);
            let step = steps.find(|step| step.chain.last() == rival);
            1.0 - step.map_or(0.0, |step| step.chance()) + LEAST_NEED
        };
        let needs: Vec<f64> = itinerary.rivals().map(need).collect();
        while backups.team.len() < problem.size {
            let rivals = itinerary
                .rivals()
                .map(|(trainer, rival)| (trainer, rival, backups.against(trainer, rival)));
            let rivals: Vec<_> = rivals.collect();
            let security = |fighter| {
                let against =
                    |((trainer, rival, held), need): (&(_, _, Vec<(usize, f64)>), &f64)| {
                        let held = |place: usize| held.get(place).map_or(0.0, |it| it.1);
                        let win = backups.chance(fighter, *trainer, *rival);
                        let best = [held(0).max(win), held(0).min(win).max(held(1))];
                        need * (best[0] * BACKUP_WEIGHTS[0] + best[1] * BACKUP_WEIGHTS[1])
                    };
                rivals.iter().zip(&needs).map(against).sum::<f64>()
            };
            let best = (openers.fighters().iter().copied())
                .filter(|&fighter| problem.fits(fighter, &backups.team))
                .map(|fighter| (security(fighter), fighter))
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
        let planned = self.chain_against(trainer, rival).map(|it| it.fighter);
        let mut backups: Vec<_> = (self.team.iter().copied())
            .filter(|&fighter| Some(fighter) != planned)
            .map(|fighter| (fighter, self.chance(fighter, trainer, rival)))
            .filter(|&(_, win)| win > 0.0)
            .collect();
        backups.sort_by(|a, b| b.1.total_cmp(&a.1));
        backups.truncate(BACKUP_WEIGHTS.len());
        backups
    }

    /// Fresh, in the best form that the plan leaves it.
    fn chance(&self, fighter: usize, trainer: usize, rival: usize) -> f64 {
        let is_mega = |chain: &Chain| self.itinerary.variant(*chain) == Variant::Mega;
        let mega =
            (self.plan.chains.iter()).find(|chain| chain.trainer == trainer && is_mega(chain));
        (self.itinerary.first_fights(fighter, trainer, rival))
            .filter(|chain| mega.is_none_or(|mega| is_mega(chain) == (mega.fighter == fighter)))
            .fold(0.0, |best, chain| self.openers.win(chain).max(best))
    }

    fn chain_against(&self, trainer: usize, rival: usize) -> Option<Chain> {
        let takes = |chain: &Chain| chain.trainer == trainer && chain.rivals >> rival & 1 == 1;
        self.plan.chains.iter().copied().find(takes)
    }
}

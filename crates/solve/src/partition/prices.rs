//! A Lagrangian bound on the teams that complete a partial one.
//!
//! Put a price on each rival, and on each battle's scarce form. Every fighter then takes, on its
//! own, the chain that earns it most; no plan's risk is below the sum of the prices less the
//! earnings of the best-paid team. Subgradient steps tune the prices.

use super::chains::{Known, Link};
use super::members;
use super::score::Score;

#[derive(Clone)]
pub(super) struct Prices {
    /// By trainer, then by rival.
    rivals: Vec<Vec<f64>>,
    scarce: Vec<f64>,
    /// What an unanswered rival costs: more than the risk of any plan.
    penalty: f64,
}

/// What one set of prices shows.
pub(super) struct Estimate {
    pub(super) bound: f64,
    /// The free fighters with their earnings, highest first.
    pub(super) earnings: Vec<(f64, usize)>,
    /// The members chosen already, then the best paid of each group, whatever the further limits.
    pub(super) team: Vec<usize>,
    /// What the last of them earns, or 0 if a place is left.
    pub(super) last_wage: f64,
}

impl Prices {
    pub(super) fn new(known: &Known, fighters: &[usize]) -> Self {
        let mut penalty = 1.0;
        let mut rivals = Vec::new();
        for (trainer, &count) in known.problem.trainers.iter().enumerate() {
            let (mut cheapest, mut dearest) = (vec![f64::INFINITY; count], vec![0.0; count]);
            for link in fighters.iter().flat_map(|&f| known.links(f, trainer)) {
                let (risk, last) = (link.score.risk(), link.chain.last());
                dearest[last] = risk.max(dearest[last]);
                members(link.rivals()).for_each(|r| cheapest[r] = risk.min(cheapest[r]));
            }
            penalty += dearest.iter().sum::<f64>();
            rivals.push(cheapest);
        }
        for price in rivals.iter_mut().flatten() {
            *price = price.min(penalty);
        }
        Self {
            scarce: vec![0.0; rivals.len()],
            rivals,
            penalty,
        }
    }

    /// A score on the scale of the bounds.
    pub(super) fn scalar(&self, score: Score) -> f64 {
        f64::from(score.unanswered) * self.penalty + score.risk()
    }

    fn best_link<'a>(&self, links: &'a [Link], trainer: usize) -> Option<(f64, &'a Link)> {
        let profit = |link: &Link| {
            let income: f64 = members(link.rivals())
                .map(|rival| self.rivals[trainer][rival])
                .sum();
            income - link.score.risk() - f64::from(link.scarce) * self.scarce[trainer]
        };
        (links.iter().map(|link| (profit(link), link)))
            .filter(|(profit, _)| *profit > 0.0)
            .max_by(|a, b| a.0.total_cmp(&b.0))
    }

    fn earning(&self, known: &Known, fighter: usize) -> f64 {
        (0..self.rivals.len())
            .filter_map(|trainer| self.best_link(known.links(fighter, trainer), trainer))
            .fold(0.0, |sum, (profit, _)| sum + profit)
    }

    pub(super) fn estimate(&self, known: &Known, chosen: &[usize], free: &[usize]) -> Estimate {
        let mut earnings: Vec<_> = free.iter().map(|&f| (self.earning(known, f), f)).collect();
        earnings.sort_by(|a, b| b.0.total_cmp(&a.0));
        let mut wages: f64 = chosen.iter().map(|&f| self.earning(known, f)).sum();
        let (mut team, mut last_wage) = (chosen.to_vec(), 0.0);
        for &(wage, fighter) in &earnings {
            // Taking the best paid in turn is sure to be best only while no two groups overlap.
            if known.problem.is_of_a_new_group(fighter, &team) {
                team.push(fighter);
                wages += wage;
                if team.len() == known.problem.size {
                    last_wage = wage;
                    break;
                }
            }
        }
        let income = self.rivals.iter().flatten().sum::<f64>() - self.scarce.iter().sum::<f64>();
        Estimate {
            bound: income - wages,
            earnings,
            team,
            last_wage,
        }
    }

    /// Raises the price of what `team` leaves and lowers that of what it takes twice, by as much
    /// as should lift the bound by `gap`. Returns whether any price moved.
    pub(super) fn step(&mut self, known: &Known, team: &[usize], gap: f64) -> bool {
        let mut slopes = Vec::new();
        for (trainer, prices) in self.rivals.iter().enumerate() {
            let (mut rivals, mut scarce) = (vec![1.0_f64; prices.len()], -1.0_f64);
            for &fighter in team {
                if let Some((_, link)) = self.best_link(known.links(fighter, trainer), trainer) {
                    members(link.rivals()).for_each(|rival| rivals[rival] -= 1.0);
                    scarce += f64::from(link.scarce);
                }
            }
            for (slope, &price) in rivals.iter_mut().zip(prices) {
                if price >= self.penalty {
                    *slope = slope.min(0.0);
                }
            }
            if self.scarce[trainer] <= 0.0 {
                scarce = scarce.max(0.0);
            }
            slopes.push((rivals, scarce));
        }
        let norm: f64 = (slopes.iter())
            .flat_map(|(rivals, scarce)| rivals.iter().chain([scarce]))
            .map(|slope| slope * slope)
            .sum();
        if norm == 0.0 {
            return false;
        }
        for (trainer, (rivals, scarce)) in slopes.into_iter().enumerate() {
            for (price, slope) in self.rivals[trainer].iter_mut().zip(rivals) {
                *price = (*price + slope * gap / norm).min(self.penalty);
            }
            self.scarce[trainer] = (self.scarce[trainer] + scarce * gap / norm).max(0.0);
        }
        true
    }
}

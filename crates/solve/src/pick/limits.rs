//! The budget and the group capacities, and how much of them a partial team leaves.

use super::Problem;
use super::units::{common_step, fine, to_float};
use crate::TOLERANCE;

/// A position in the roster of candidates.
pub(super) type Candidate = usize;

/// More than any team can cost, and still far from overflow in raw units.
const BOUNDLESS_BUDGET: f64 = 1e25;

/// The constraints that can bind; the others are left out.
pub(super) struct Limits {
    /// Each cost above the cheapest, in the costs' common step. Empty without a budget.
    costs: Vec<i128>,
    budget: i128,
    /// Empty without groups.
    groups: Vec<Vec<usize>>,
    pub(super) capacities: Vec<usize>,
}

impl Limits {
    pub(super) fn new(rows: usize, problem: &Problem) -> Self {
        let (costs, budget) = binding_budget(problem).unwrap_or_default();
        let (mut groups, mut capacities) = (Vec::new(), Vec::new());
        for group in &problem.groups {
            let mut members = group.rows.clone();
            members.sort_unstable();
            members.dedup();
            if group.capacity < members.len().min(problem.size) {
                groups.resize(rows, Vec::new());
                for row in members {
                    groups[row].push(capacities.len());
                }
                capacities.push(group.capacity);
            }
        }
        Self {
            costs,
            budget,
            groups,
            capacities,
        }
    }

    /// The same limits, indexed by position in `rows`.
    pub(super) fn restricted_to(self, rows: &[usize]) -> Self {
        let costs = rows.iter().filter_map(|&row| self.costs.get(row));
        let groups = rows.iter().filter_map(|&row| self.groups.get(row));
        Self {
            costs: costs.copied().collect(),
            groups: groups.cloned().collect(),
            ..self
        }
    }

    pub(super) fn has_budget(&self) -> bool {
        !self.costs.is_empty()
    }

    pub(super) fn bind(&self) -> bool {
        self.has_budget() || !self.capacities.is_empty()
    }

    pub(super) fn cost(&self, candidate: Candidate) -> i128 {
        self.costs.get(candidate).copied().unwrap_or(0)
    }

    pub(super) fn rough_cost(&self, candidate: Candidate) -> f64 {
        to_float(self.cost(candidate))
    }

    pub(super) fn groups_of(&self, candidate: Candidate) -> &[usize] {
        self.groups.get(candidate).map_or(&[], Vec::as_slice)
    }

    /// What `members` leave, if they are within the limits.
    pub(super) fn room_after(&self, members: &[Candidate]) -> Option<Room<'_>> {
        let mut room = Room {
            limits: self,
            money: self.budget,
            seats: self.capacities.clone(),
        };
        let all_fit = members.iter().all(|&member| room.try_take(member));
        (all_fit && room.money >= 0).then_some(room)
    }
}

fn binding_budget(problem: &Problem) -> Option<(Vec<i128>, i128)> {
    let budget = problem.budget.as_ref()?;
    let mut costs: Vec<i128> = budget.costs.iter().map(|&cost| fine(cost)).collect();
    let cheapest = *costs.iter().min()?;
    let step = common_step(costs.iter().map(|cost| cost - cheapest));
    for cost in &mut costs {
        *cost = (*cost - cheapest) / step;
    }
    let size = problem.size as i128;
    let limit = fine(budget.limit.clamp(-BOUNDLESS_BUDGET, BOUNDLESS_BUDGET)) + fine(TOLERANCE);
    let limit = (limit - cheapest * size).div_euclid(step);
    (limit < costs.iter().max()? * size).then_some((costs, limit))
}

/// What is left of the budget and of each group's capacity.
#[derive(Clone)]
pub(super) struct Room<'a> {
    limits: &'a Limits,
    pub(super) money: i128,
    pub(super) seats: Vec<usize>,
}

impl Room<'_> {
    fn has_seat(&self, candidate: Candidate) -> bool {
        let groups = self.limits.groups_of(candidate);
        groups.iter().all(|&group| self.seats[group] > 0)
    }

    pub(super) fn fits(&self, candidate: Candidate) -> bool {
        self.limits.cost(candidate) <= self.money && self.has_seat(candidate)
    }

    pub(super) fn try_take(&mut self, candidate: Candidate) -> bool {
        let fits = self.fits(candidate);
        if fits {
            self.money -= self.limits.cost(candidate);
            for &group in self.limits.groups_of(candidate) {
                self.seats[group] -= 1;
            }
        }
        fits
    }

    pub(super) fn give_back(&mut self, candidate: Candidate) {
        self.money += self.limits.cost(candidate);
        for &group in self.limits.groups_of(candidate) {
            self.seats[group] += 1;
        }
    }

    /// Drops the candidates that cannot fill one of `places`; false if too few remain.
    pub(super) fn narrow(&self, free: &mut Vec<Candidate>, places: usize) -> bool {
        if self.limits.bind() {
            free.retain(|&candidate| self.fits(candidate));
        }
        if self.limits.has_budget() && free.len() >= places {
            let mut by_cost = free.clone();
            by_cost.sort_unstable_by_key(|&candidate| self.limits.cost(candidate));
            let Some(cheapest) = self.first_seated(&by_cost, places) else {
                return false;
            };
            let spent = |members: &[Candidate]| -> i128 {
                members.iter().map(|&it| self.limits.cost(it)).sum()
            };
            if spent(&cheapest) > self.money {
                return false;
            }
            let spare = self.money - spent(&cheapest[..places - 1]);
            free.retain(|&candidate| self.limits.cost(candidate) <= spare);
        }
        free.len() >= places
    }

    /// The first `places` of `order` when only each candidate's first group counts. That relaxation
    /// is a matroid, so no allowed completion is ahead of this one by the measure that sorted them.
    pub(super) fn first_seated(
        &self,
        order: &[Candidate],
        places: usize,
    ) -> Option<Vec<Candidate>> {
        let mut seats = self.seats.clone();
        let seated = order.iter().copied().filter(|&candidate| {
            let Some(&group) = self.limits.groups_of(candidate).first() else {
                return true;
            };
            let left = seats[group].checked_sub(1);
            seats[group] = left.unwrap_or(0);
            left.is_some()
        });
        Some(seated.take(places).collect()).filter(|seated: &Vec<_>| seated.len() == places)
    }

    /// Fills `places` greedily from `order`, keeping back the money to finish with the cheapest.
    pub(super) fn fill(mut self, order: &[Candidate], places: usize) -> Option<Vec<Candidate>> {
        let limits = self.limits;
        let priced = |&candidate: &Candidate| (limits.cost(candidate), candidate);
        let mut by_cost = order.to_vec();
        by_cost.sort_by_key(|&candidate| limits.cost(candidate));
        let cheapest = self.first_seated(&by_cost, places)?;
        let mut reserve: std::collections::BTreeSet<_> = cheapest.iter().map(priced).collect();
        let mut reserved: i128 = reserve.iter().map(|(cost, _)| cost).sum();
        let mut taken = Vec::with_capacity(places);
        for candidate in order {
            let (cost, _) = priced(candidate);
            let Some(&released) = reserve.get(&priced(candidate)).or(reserve.last()) else {
                break;
            };
            if cost + reserved - released.0 <= self.money && self.try_take(*candidate) {
                reserve.remove(&released);
                reserved -= released.0;
                taken.push(*candidate);
            }
        }
        (taken.len() == places).then_some(taken)
    }
}

//! The Lagrangian bound of a node, raised by deflected subgradient steps.
//!
//! Each rival gets a *level*, and the budget and each group a *price*. A candidate's gain is how
//! far it lies below the levels, less its own regret and the price of what it uses. No team's regret
//! is under the sum of the levels, less the price of all the room and the highest gains.

use super::kernels::{self, Block};
use super::limits::{Candidate, Room};
use super::multipliers::{Multipliers, Relaxed};
use super::node::Node;
use super::regrets::rounding_margin;
use super::searcher::Searcher;

/// How long and how boldly to step.
struct Schedule {
    steps: usize,
    /// Steps without a better bound before the stride is halved.
    patience: usize,
    stride: f64,
    least_stride: f64,
}

impl Schedule {
    const ROOT: Self = Self {
        steps: 2000,
        patience: 20,
        stride: 1.0,
        least_stride: 0.002,
    };
    /// Other nodes start from good multipliers, and do better to branch than to converge.
    const INNER: Self = Self {
        steps: 40,
        patience: 5,
        least_stride: 0.1,
        ..Self::ROOT
    };
}

/// The share of the last direction that a step keeps, which damps the zigzag.
const MEMORY: f64 = 0.7;
/// Steps aim this share past the limit, or they would shrink to nothing just short of it.
const OVERSHOOT: f64 = 0.002;

/// The bound at one set of multipliers.
struct Evaluation {
    /// Already lowered by the margin for rounding.
    bound: f64,
    /// The highest gain outside the relaxed team.
    first_out: f64,
}

struct Ascent<'a> {
    room: &'a Room<'a>,
    places: usize,
    chosen_regret: f64,
    /// The chosen members' least regrets, past which no level gains by rising.
    caps: Vec<Block>,
    at: Multipliers,
    direction: Multipliers,
    /// The relaxed team comes first.
    gains: Vec<(f64, Candidate)>,
    team: Vec<Candidate>,
    /// Brings costs to the size of the other terms of the subgradient.
    cost_scale: f64,
}

impl Ascent<'_> {
    fn advance(&mut self, step: f64) {
        let Self { at, direction, .. } = self;
        kernels::advance(&mut at.levels, &direction.levels, step, &self.caps);
        at.money = (at.money + step * direction.money * self.cost_scale).max(0.0);
        for (price, heading) in at.seats.iter_mut().zip(&direction.seats) {
            *price = (*price + step * heading).max(0.0);
        }
    }
}

impl Searcher<'_> {
    /// Raises the node's bound and drops the candidates it rules out. `None` settles the node.
    pub(super) fn relax(&mut self, node: &mut Node, room: &Room, places: usize) -> Option<Relaxed> {
        let is_root = node.multipliers.is_none();
        let mut schedule = if is_root {
            Schedule::ROOT
        } else {
            Schedule::INNER
        };
        let mut ascent = self.start_ascent(node, room, places);
        let mut best = (f64::NEG_INFINITY, ascent.at.clone());
        let mut stalled = 0;
        for step in 0..schedule.steps {
            let evaluation = self.evaluate(&mut ascent, node)?;
            stalled += 1;
            if evaluation.bound > best.0 {
                (best.0, stalled) = (evaluation.bound, 0);
                best.1.copy_from(&ascent.at);
            } else if stalled >= schedule.patience {
                (schedule.stride, stalled) = (schedule.stride / 2.0, 0);
                if is_root {
                    self.round(&ascent, node);
                }
            }
            let memory = if step == 0 { 0.0 } else { MEMORY };
            let length = self.steer(&mut ascent, memory);
            if schedule.stride < schedule.least_stride || length < 1e-9 || self.halted {
                break;
            }
            let target = self.limit + (self.limit * OVERSHOOT).max(1.0);
            let stride = schedule.stride * (1.0 - memory / 2.0);
            ascent.advance(stride * (target - evaluation.bound) / length);
        }
        ascent.at = best.1;
        let evaluation = self.evaluate(&mut ascent, node)?;
        if is_root || !self.pass.regrets.has_rivals() {
            self.round(&ascent, node);
        }
        Some(self.conclude(ascent, &evaluation, node))
    }

    fn start_ascent<'a>(&self, node: &mut Node, room: &'a Room, places: usize) -> Ascent<'a> {
        let (limits, regrets) = (&self.pass.roster.limits, self.pass.regrets);
        let caps = regrets.least(&node.chosen);
        let direction = Multipliers::zero(caps.len(), room.seats.len());
        let mut at = node.multipliers.take().unwrap_or_else(|| Multipliers {
            levels: regrets.least(&node.team_with(&node.free)),
            ..direction.clone()
        });
        kernels::advance(&mut at.levels, &direction.levels, 0.0, &caps);
        let mut cost_scale = 0.0;
        if limits.has_budget() {
            let costs = node.free.iter().map(|&it| limits.cost(it) as f64);
            cost_scale = (costs.sum::<f64>() / node.free.len() as f64)
                .max(1.0)
                .recip();
        }
        Ascent {
            room,
            places,
            chosen_regret: regrets.own_sum(&node.chosen),
            caps,
            at,
            direction,
            gains: node.free.iter().map(|&it| (0.0, it)).collect(),
            team: Vec::with_capacity(places),
            cost_scale,
        }
    }

    /// Solves the relaxation, offers its team, and drops hopeless candidates.
    fn evaluate(&mut self, ascent: &mut Ascent, node: &mut Node) -> Option<Evaluation> {
        let (regrets, places) = (self.pass.regrets, ascent.places);
        self.spend_rows(ascent.gains.len() + 2 * places + 4);
        regrets.grid.gains(&ascent.at.levels, &mut ascent.gains);
        let room_price = self.charge(ascent);
        let first_out = select_highest(&mut ascent.gains, places);
        let inside = &ascent.gains[..places];
        ascent.team.clear();
        ascent.team.extend(inside.iter().map(|entry| entry.1));
        let (mut gained, mut size, mut last_in) = (0.0, 0.0, f64::INFINITY);
        for &(gain, _) in inside {
            (gained, size, last_in) = (gained + gain, size + gain.abs(), last_in.min(gain));
        }
        let levels = Block::sum(&ascent.at.levels);
        size += levels * (places + 2) as f64 + ascent.chosen_regret + room_price + self.limit.abs();
        let terms = regrets.grid.width() + self.pass.roster.size + ascent.at.seats.len();
        let bound =
            levels + ascent.chosen_regret - room_price - gained - rounding_margin(size, terms);
        node.bound = node.bound.max(bound);
        if node.bound <= self.limit {
            self.offer_relaxed_team(ascent, node);
        }
        if node.bound > self.limit {
            return None;
        }
        let least_gain = last_in - (self.limit - bound);
        ascent.gains.retain(|&(gain, _)| gain >= least_gain);
        Some(Evaluation { bound, first_out })
    }

    /// Takes from each gain what the candidate costs, and returns the price of all the room.
    fn charge(&mut self, ascent: &mut Ascent) -> f64 {
        let (limits, regrets) = (&self.pass.roster.limits, self.pass.regrets);
        if !limits.bind() && !regrets.is_total() {
            return 0.0;
        }
        self.spend(4 * ascent.gains.len() + ascent.at.seats.len());
        let Multipliers { money, seats, .. } = &ascent.at;
        for (gain, candidate) in &mut ascent.gains {
            let seated: f64 = limits
                .groups_of(*candidate)
                .iter()
                .map(|&it| seats[it])
                .sum();
            *gain -= regrets.own(*candidate) + money * limits.rough_cost(*candidate) + seated;
        }
        let left = seats.iter().zip(&ascent.room.seats);
        money * ascent.room.money as f64 + left.map(|(price, &n)| price * n as f64).sum::<f64>()
    }

    fn offer_relaxed_team(&mut self, ascent: &Ascent, node: &Node) {
        let regrets = self.pass.regrets;
        let mut least = ascent.caps.clone();
        regrets.grid.lower(&ascent.team, &mut least);
        let regret = Block::sum(&least) + ascent.chosen_regret + regrets.own_sum(&ascent.team);
        if regret <= self.limit {
            self.offer(&node.team_with(&ascent.team));
        }
    }

    /// Updates the direction, and returns its squared length.
    fn steer(&self, ascent: &mut Ascent, memory: f64) -> f64 {
        let (limits, grid) = (&self.pass.roster.limits, &self.pass.regrets.grid);
        let Ascent {
            at,
            direction,
            team,
            room,
            ..
        } = ascent;
        let mut length = grid.steer(
            team,
            (&at.levels, &ascent.caps),
            memory,
            &mut direction.levels,
        );
        if !limits.bind() {
            return length;
        }
        let fresh = 1.0 - memory;
        let spent: i128 = team.iter().map(|&member| limits.cost(member)).sum();
        let excess = (spent - room.money) as f64 * ascent.cost_scale;
        direction.money = direction.money * memory + fresh * excess;
        for (heading, &seats) in direction.seats.iter_mut().zip(&room.seats) {
            *heading = *heading * memory - fresh * seats as f64;
        }
        for &group in team.iter().flat_map(|&member| limits.groups_of(member)) {
            direction.seats[group] += fresh;
        }
        let seats = direction.seats.iter_mut().zip(&at.seats);
        for (heading, &price) in seats.chain([(&mut direction.money, &at.money)]) {
            if price == 0.0 {
                *heading = heading.max(0.0);
            }
            length += *heading * *heading;
        }
        length
    }

    /// Turns the gains into an allowed team, and improves it.
    fn round(&mut self, ascent: &Ascent, node: &Node) {
        let mut ranked = ascent.gains.clone();
        ranked.sort_unstable_by(higher_gain_first);
        self.spend(40 * ranked.len());
        let order: Vec<Candidate> = ranked.iter().map(|entry| entry.1).collect();
        if let Some(others) = ascent.room.clone().fill(&order, ascent.places) {
            self.improve(&node.chosen, others, &order);
        }
    }

    fn conclude(&self, ascent: Ascent, evaluation: &Evaluation, node: &mut Node) -> Relaxed {
        let inside = &ascent.gains[..ascent.places];
        let needed = evaluation.first_out + (self.limit - evaluation.bound);
        let forced = inside.iter().filter(|(gain, _)| *gain > needed);
        let mut forced: Vec<Candidate> = forced.map(|entry| entry.1).collect();
        forced.sort_unstable();
        let limits = &self.pass.roster.limits;
        // Where money is short, deciding the dearest member splits the node most evenly.
        let price = |it| {
            if ascent.at.money > 0.0 {
                limits.cost(it)
            } else {
                0
            }
        };
        let favourite = inside
            .iter()
            .min_by(|a, b| price(b.1).cmp(&price(a.1)).then(higher_gain_first(a, b)))
            .copied();
        node.free.clear();
        node.free.extend(ascent.gains.iter().map(|entry| entry.1));
        node.free.sort_unstable();
        node.multipliers = Some(ascent.at);
        Relaxed {
            forced,
            favourite: favourite.map_or(node.free[0], |entry| entry.1),
            gains: ascent.gains,
        }
    }
}

pub(super) fn higher_gain_first(a: &(f64, Candidate), b: &(f64, Candidate)) -> std::cmp::Ordering {
    b.0.total_cmp(&a.0).then(a.1.cmp(&b.1))
}

/// Moves the `count` highest gains to the front, and returns the highest of the rest.
fn select_highest(gains: &mut [(f64, Candidate)], count: usize) -> f64 {
    if gains.len() == count {
        return f64::NEG_INFINITY;
    }
    if count > 16 {
        return gains.select_nth_unstable_by(count, higher_gain_first).1.0;
    }
    // The front changes little from step to step, so few entries have to be inserted.
    for index in 1..gains.len() {
        let mut place = index.min(count);
        if index > count {
            if gains[index].0 <= gains[count].0 {
                continue;
            }
            gains.swap(index, count);
        }
        while place > 0 && gains[place].0 > gains[place - 1].0 {
            gains.swap(place, place - 1);
            place -= 1;
        }
    }
    gains[count].0
}

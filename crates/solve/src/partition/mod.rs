//! Choose a team and give every rival to one of its members, so that winning every fight is as
//! likely as it can be.
//!
//! A fighter meets its rivals in their listed order, and each fight wears it, so no table holds the
//! values: a callback gives the chance of a whole *chain*. A worn fighter may do better than a
//! fresh one, so all that is assumed is that a chain is no likelier than its prefix.
//!
//! The search alternates a quick local search with batches of the chains that could still beat its
//! result (`frontier`). When none is left, a branch and bound over teams (`proof`) settles the
//! matter on the chains known. Both are exponential at worst.
//!
//! A chain's true chance may be dear to work out, so the callback need only bound it. A chain is
//! *settled*, at its true chance, once it is part of a plan that looks best.

mod chains;
mod cover;
mod frontier;
mod local;
mod prices;
mod proof;
mod ranking;
mod score;
#[cfg(test)]
mod tests;

use crate::Stop;

/// The most rivals that one trainer may have: the search tabulates their subsets.
pub const MAX_RIVALS: usize = 12;

/// A fighter that may be chosen.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Candidate {
    /// A team holds at most one fighter of a group.
    pub group: usize,
    /// The places in [`Problem::limits`] of the further limits that it counts towards.
    pub limits: Vec<usize>,
    /// One entry for each form it may take in a battle. `true` marks a scarce form, which only one
    /// member may take against each trainer.
    pub variants: Vec<bool>,
    /// It takes a place in every team, whether or not it fights.
    pub locked: bool,
    pub banned: bool,
}

/// Who may be chosen, and against what.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Problem {
    pub candidates: Vec<Candidate>,
    /// For each limit, the most fighters of a team that may count towards it.
    pub limits: Vec<usize>,
    /// How many rivals each trainer has. Fighters are healed between trainers.
    pub trainers: Vec<usize>,
    /// The most fighters in a team.
    pub size: usize,
    /// How many teams to return.
    pub top: usize,
}

/// One fighter, in one form, against some of one trainer's rivals.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Chain {
    pub trainer: usize,
    pub fighter: usize,
    pub variant: usize,
    /// Bit `r` stands for the trainer's rival `r`.
    pub rivals: u16,
}

impl Chain {
    /// The rival met last.
    pub fn last(self) -> usize {
        self.rivals.checked_ilog2().unwrap_or(0) as usize
    }

    /// The chain without its last fight, unless that is the only one.
    pub fn prefix(self) -> Option<Self> {
        let rivals = self.rivals & !(1 << self.last());
        (rivals != 0).then_some(Self { rivals, ..self })
    }
}

/// What a chain is worth.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Worth {
    /// The chance of winning all its fights is at most this, and so is that of any longer chain.
    pub chance: f64,
    /// Between equal chances, plans with less total wear are preferred, though not proved least.
    pub wear: f64,
}

/// What the caller found out about a chain.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Reply {
    /// It will not be asked for again.
    Exact(Worth),
    /// Its chance is at most the floor, which is often far cheaper to show.
    NotAbove,
    Stopped,
}

/// A team and its fights.
#[derive(Debug, Clone, PartialEq)]
pub struct Plan {
    /// Those who fight and those who are locked, ascending.
    pub team: Vec<usize>,
    pub chains: Vec<Chain>,
    /// The chance of winning every fight in `chains`.
    pub chance: f64,
    /// How many rivals are in no chain, because the team has no chance at all against them.
    pub unanswered: usize,
}

/// The best plans, best first.
#[derive(Debug, Clone, PartialEq)]
pub struct Ranking {
    /// Never empty. Each later plan is the best that leaves out someone from every earlier one.
    pub plans: Vec<Plan>,
    /// Whether the search ran to its end.
    pub optimal: bool,
    /// No plan beats every rival with a higher chance.
    pub bound: f64,
}

/// Why no team can be chosen.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum PartitionError {
    #[error("trainer {} has {rivals} rivals; the most is {MAX_RIVALS}", .trainer + 1)]
    TooManyRivals { trainer: usize, rivals: usize },
    #[error("{locked} fighters are locked, but the team has {size} places")]
    TooManyLocked { locked: usize, size: usize },
    #[error("fighters {} and {} are both locked, and of one group", .0 + 1, .1 + 1)]
    LockedTogether(usize, usize),
    #[error("more fighters are locked than limit {} allows", .0 + 1)]
    LockedPastLimit(usize),
    #[error("fighter {} is both locked and banned", .0 + 1)]
    LockedAndBanned(usize),
    #[error("no fighter may be chosen")]
    Nobody,
}

/// How the search reaches its caller.
#[derive(Clone, Copy)]
pub struct Hooks<'a> {
    /// Given a chain and a floor, the chance that it must exceed to be of use. Asked only after the
    /// chain's prefix, and from several threads at once. Single fights are all asked for, whatever
    /// `stop` says.
    pub worth: &'a (dyn Fn(Chain, f64) -> Reply + Sync),
    /// The true chance of a chain that ends where it does. Asked at most once, after its worth,
    /// and whatever `stop` says.
    pub settle: &'a (dyn Fn(Chain) -> f64 + Sync),
    /// Told how many chains have been asked for, and how many are known to be needed in all.
    pub progress: &'a (dyn Fn(usize, usize) + Sync),
    pub stop: Stop<'a>,
}

/// Finds the plans that answer the most rivals and, among those, are likeliest to win every fight.
pub fn partition(problem: &Problem, hooks: Hooks<'_>) -> Result<Ranking, PartitionError> {
    problem.check()?;
    Ok(ranking::rank(problem, hooks))
}

impl Problem {
    /// Refuses a problem that has no answer, before any chain is paid for.
    pub fn check(&self) -> Result<(), PartitionError> {
        let crowded = self.trainers.iter().position(|&count| count > MAX_RIVALS);
        if let Some(trainer) = crowded {
            let rivals = self.trainers[trainer];
            return Err(PartitionError::TooManyRivals { trainer, rivals });
        }
        let locked = self.locked();
        if locked.len() > self.size {
            let (locked, size) = (locked.len(), self.size);
            return Err(PartitionError::TooManyLocked { locked, size });
        }
        for (place, &fighter) in locked.iter().enumerate() {
            if self.candidates[fighter].banned {
                return Err(PartitionError::LockedAndBanned(fighter));
            }
            if let Some(&twin) = locked[..place].iter().find(|&&l| self.clash(l, fighter)) {
                return Err(PartitionError::LockedTogether(twin, fighter));
            }
            if let Some(limit) = self.limit_in_the_way(fighter, &locked[..place]) {
                return Err(PartitionError::LockedPastLimit(limit));
            }
        }
        if self.size == 0 || self.candidates.iter().all(|fighter| fighter.banned) {
            return Err(PartitionError::Nobody);
        }
        Ok(())
    }

    fn locked(&self) -> Vec<usize> {
        (0..self.candidates.len())
            .filter(|&fighter| self.candidates[fighter].locked)
            .collect()
    }

    fn clash(&self, one: usize, other: usize) -> bool {
        self.candidates[one].group == self.candidates[other].group
    }

    /// Whether the team may take the fighter, its size aside.
    pub fn fits(&self, fighter: usize, team: &[usize]) -> bool {
        self.is_of_a_new_group(fighter, team) && self.limit_in_the_way(fighter, team).is_none()
    }

    fn is_of_a_new_group(&self, fighter: usize, team: &[usize]) -> bool {
        !team.iter().any(|&member| self.clash(member, fighter))
    }

    fn limit_in_the_way(&self, fighter: usize, team: &[usize]) -> Option<usize> {
        let is_reached = |limit: &usize| {
            let counts = |member: &&usize| self.candidates[**member].limits.contains(limit);
            team.iter().filter(counts).count() >= self.limits[*limit]
        };
        let mut limits = self.candidates[fighter].limits.iter().copied();
        limits.find(is_reached)
    }

    /// The set of all of a trainer's rivals.
    fn everyone(&self, trainer: usize) -> usize {
        (1 << self.trainers[trainer]) - 1
    }
}

/// Every subset of `set`, from `set` itself down to the empty one.
fn subsets(set: usize) -> impl Iterator<Item = usize> {
    std::iter::successors(Some(set), move |&part| Some(part.checked_sub(1)? & set))
}

fn members(set: usize) -> impl Iterator<Item = usize> {
    std::iter::successors(Some(set), |&rest| Some(rest & rest.wrapping_sub(1)))
        .take_while(|&rest| rest != 0)
        .map(|rest| rest.trailing_zeros() as usize)
}

//! The chains whose worth has been asked for.

use std::sync::atomic::{AtomicUsize, Ordering};

#[cfg(feature = "threads")]
use rayon::prelude::*;
use rustc_hash::FxHashMap;

use super::score::Score;
use super::{Chain, Hooks, Problem, Reply, Worth};

/// A chain that can be won.
#[derive(Debug, Clone, Copy)]
pub(super) struct Link {
    pub(super) chain: Chain,
    pub(super) scarce: bool,
    pub(super) score: Score,
}

impl Link {
    pub(super) fn rivals(&self) -> usize {
        self.chain.rivals.into()
    }
}

pub(super) struct Known<'a> {
    pub(super) problem: &'a Problem,
    pub(super) hooks: Hooks<'a>,
    chances: FxHashMap<Chain, f64>,
    settled: FxHashMap<Chain, f64>,
    ceilings: FxHashMap<Chain, Score>,
    asked: usize,
    /// By fighter, then by trainer.
    links: Vec<Vec<Vec<Link>>>,
    /// Likewise, as they were before any was settled.
    prefixes: Vec<Vec<Vec<Link>>>,
}

impl<'a> Known<'a> {
    pub(super) fn new(problem: &'a Problem, hooks: Hooks<'a>) -> Self {
        let links = vec![vec![Vec::new(); problem.trainers.len()]; problem.candidates.len()];
        Self {
            problem,
            hooks,
            chances: FxHashMap::default(),
            settled: FxHashMap::default(),
            ceilings: FxHashMap::default(),
            asked: 0,
            prefixes: links.clone(),
            links,
        }
    }

    pub(super) fn links(&self, fighter: usize, trainer: usize) -> &[Link] {
        &self.links[fighter][trainer]
    }

    /// The chains that a longer one may start with.
    pub(super) fn prefixes(&self, fighter: usize, trainer: usize) -> impl Iterator<Item = &Link> {
        self.prefixes[fighter][trainer].iter()
    }

    pub(super) fn chance(&self, chain: Chain) -> Option<f64> {
        self.chances.get(&chain).copied()
    }

    /// The chance of a chain that ends where it does.
    pub(super) fn final_chance(&self, chain: Chain) -> Option<f64> {
        self.settled.get(&chain).copied().or(self.chance(chain))
    }

    /// Asks for the true chances of a plan's chains, and says whether any is lower than was thought.
    pub(super) fn settle(&mut self, chains: &[Chain]) -> bool {
        let mut open = chains.to_vec();
        open.retain(|chain| !self.settled.contains_key(chain));
        #[cfg(feature = "threads")]
        let each = open.par_iter().with_max_len(1);
        #[cfg(not(feature = "threads"))]
        let each = open.iter();
        let settle = self.hooks.settle;
        let chances: Vec<f64> = each.map(|&chain| settle(chain)).collect();
        let mut has_fallen = false;
        for (chain, chance) in open.into_iter().zip(chances) {
            let hoped = self.chance(chain).unwrap_or(0.0);
            let chance = chance.max(0.0).min(hoped);
            self.settled.insert(chain, chance);
            has_fallen |= chance < hoped;
            self.links[chain.fighter][chain.trainer].retain_mut(|link| {
                if link.chain == chain && chance > 0.0 {
                    link.score = link.score.with_chance(chance);
                }
                link.chain != chain || chance > 0.0
            });
        }
        has_fallen
    }

    /// Leaves plans only the single fights and the chains that are settled.
    pub(super) fn forget_unsettled(&mut self) {
        for links in self.links.iter_mut().flatten() {
            links.retain(|it| it.chain.prefix().is_none() || self.settled.contains_key(&it.chain));
        }
    }

    /// The best that an unknown chain can score, as far as earlier replies show.
    pub(super) fn ceiling(&self, chain: Chain) -> Score {
        self.ceilings.get(&chain).copied().unwrap_or_default()
    }

    /// Asks for a batch of chains, each with its floor; `waiting` more are expected after it.
    pub(super) fn ask(&mut self, batch: &[(Chain, f64)], waiting: usize) {
        let hooks = self.hooks;
        let done = AtomicUsize::new(self.asked);
        self.asked += batch.len();
        let total = self.asked + waiting;
        let ask_one = |&(chain, floor): &(Chain, f64)| {
            if chain.prefix().is_some() && (hooks.stop)() {
                return Reply::Stopped;
            }
            let reply = (hooks.worth)(chain, floor);
            (hooks.progress)(done.fetch_add(1, Ordering::Relaxed) + 1, total);
            reply
        };
        // One chain may cost a thousand times another, so each is a job of its own.
        #[cfg(feature = "threads")]
        let chains = batch.par_iter().with_max_len(1);
        #[cfg(not(feature = "threads"))]
        let chains = batch.iter();
        let replies: Vec<_> = chains.map(ask_one).collect();
        for (&(chain, chance), reply) in batch.iter().zip(replies) {
            let at_floor = Worth { chance, wear: 0.0 };
            match reply {
                Reply::Exact(worth) => self.record(chain, worth),
                Reply::NotAbove if chance == 0.0 => self.record(chain, at_floor),
                Reply::NotAbove => drop(self.ceilings.insert(chain, Score::of(at_floor))),
                Reply::Stopped => {}
            }
        }
    }

    fn record(&mut self, chain: Chain, worth: Worth) {
        // The bounds rest on this ceiling, so it is enforced. NaN counts as 0.
        let ceiling = chain.prefix().and_then(|prefix| self.chance(prefix));
        let chance = worth.chance.max(0.0).min(ceiling.unwrap_or(1.0));
        self.chances.insert(chain, chance);
        if chance > 0.0 {
            let link = Link {
                chain,
                scarce: self.problem.candidates[chain.fighter].variants[chain.variant],
                score: Score::of(Worth { chance, ..worth }),
            };
            self.links[chain.fighter][chain.trainer].push(link);
            self.prefixes[chain.fighter][chain.trainer].push(link);
        }
    }
}

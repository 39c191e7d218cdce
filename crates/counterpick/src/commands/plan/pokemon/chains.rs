//! Our lines for a chain of duels, each of which starts from the states in which the last was won.
//!
//! Here each rival takes the line that is worst for its own duel. That bounds the chain's chance,
//! and `routes` finds the lines that are worst for all of it.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError};

use counterpick_pokemon::duel::{Condition, Outcome, Start, Stopped};
use counterpick_solve::partition::{Chain, Worth};
use rustc_hash::FxHashMap;

use super::itinerary::{Itinerary, Work};

/// Chances closer than this are equal, as a duel's are no more exact.
pub(super) const TIE: f64 = 1e-6;
/// A line of ours is tried for the sake of later duels only if it keeps this share of the best chance so far.
const LEAST_SHARE: f64 = 0.05;
/// Floors are rounded down to these, so that what is kept does not depend on which thread asked first.
const FLOORS: [f64; 5] = [0.0, 0.3, 0.6, 0.8, 0.95];
/// Past this, the states in which a duel was won are worked out again whenever they are needed.
const MOST_BYTES_KEPT: usize = 100 << 20;

/// A chain's last duel, after one choice of lines for the earlier ones.
pub(super) struct Link {
    pub(super) chain: Chain,
    pub(super) before: Option<Arc<Link>>,
    pub(super) outcome: Outcome,
    /// Of the whole chain.
    pub(super) chance: f64,
    /// The same, with each sampled duel at the top of its interval.
    ceiling: f64,
    wear: f64,
    /// Worked out only for the few chains that go on.
    survivors: OnceLock<Option<Arc<Start>>>,
}

/// One way to come to a chain's last duel.
struct Approach {
    before: Option<Arc<Link>>,
    /// Of coming so far.
    chance: f64,
    ceiling: f64,
    start: Start,
}

type Links = Vec<Arc<Link>>;

pub(super) struct Chains<'a> {
    pub(super) itinerary: &'a Itinerary<'a>,
    /// The most choices of our lines that are followed from one duel into the next.
    pub(super) breadth: usize,
    best: Mutex<FxHashMap<Chain, Arc<Link>>>,
    /// By the place of the floor.
    contenders: Mutex<FxHashMap<(Chain, usize), Links>>,
    bytes_kept: AtomicUsize,
}

impl Link {
    pub(super) fn worth(&self) -> Worth {
        Worth {
            chance: self.ceiling,
            wear: self.wear,
        }
    }
}

impl Approach {
    fn link(&self, chain: Chain, outcome: Outcome) -> Arc<Link> {
        let chances = outcome.chances;
        // Between equal chances, a figure with no caveat is worth more than any HP.
        let caveats = 4 * u8::from(!outcome.unmodelled.is_empty());
        let worn = self.before.as_ref().map_or(0.0, |it| it.wear);
        Arc::new(Link {
            chain,
            before: self.before.clone(),
            chance: self.chance * chances.win,
            ceiling: self.ceiling * outcome.interval().map_or(chances.win, |[_, high]| high),
            wear: worn + (1.0 - chances.hp_left) + f64::from(caveats),
            outcome,
            survivors: OnceLock::new(),
        })
    }
}

impl<'a> Chains<'a> {
    pub(super) fn new(itinerary: &'a Itinerary<'a>) -> Self {
        let sides = itinerary.sides;
        Self {
            itinerary,
            breadth: match sides.ours.len() * sides.rivals().count() {
                ..=60 => 12,
                61..=300 => 3,
                _ => 1,
            },
            best: Mutex::default(),
            contenders: Mutex::default(),
            bytes_kept: AtomicUsize::new(0),
        }
    }

    /// What [`Self::best_above`] has found.
    pub(super) fn known(&self, chain: Chain) -> Option<Arc<Link>> {
        locked(&self.best).get(&chain).cloned()
    }

    /// The chain with our best lines, or `None` as soon as its chance is shown not to exceed `floor`.
    /// Its prefix must be known.
    pub(super) fn best_above(
        &self,
        chain: Chain,
        floor: f64,
        work: Work,
    ) -> Result<Option<Arc<Link>>, Stopped> {
        if let Some(known) = self.known(chain) {
            return Ok(Some(known));
        }
        let above = |approach: &Approach, floor: f64| {
            let needed = floor / approach.ceiling;
            let found = match needed < 1.0 {
                true => (self.itinerary).with_duel(chain, &approach.start, work, |duel| {
                    duel.solve_above(needed)
                })?,
                false => None,
            };
            let link = found.map(|outcome| approach.link(chain, outcome));
            Ok(link.filter(|link| link.ceiling > floor))
        };
        let before = chain.prefix().and_then(|prefix| self.known(prefix));
        let mut best = match self.approach(chain, before.as_ref(), work)? {
            Some(plainest) => above(&plainest, floor)?,
            None => None,
        };
        let to_beat = |best: &Option<Arc<Link>>| best.as_ref().map_or(floor, |it| it.ceiling + TIE);
        if before.is_some_and(|it| it.ceiling > to_beat(&best)) && self.breadth > 1 {
            for approach in self.approaches(chain, to_beat(&best), work)? {
                if !is_same(
                    &approach.before,
                    &chain.prefix().and_then(|it| self.known(it)),
                ) {
                    best = above(&approach, to_beat(&best))?.or(best);
                }
            }
        }
        locked(&self.best).extend(best.clone().map(|link| (chain, link)));
        Ok(best)
    }

    /// The other choices of our lines for a chain whose chance is above `floor`, likeliest first.
    pub(super) fn alternatives(
        &self,
        best: &Link,
        floor: f64,
        work: Work,
    ) -> Result<Links, Stopped> {
        let (chain, mut links) = (best.chain, Vec::new());
        for approach in self.approaches(chain, floor, work)? {
            let known = is_same(&approach.before, &best.before).then_some(best.outcome.lines.ours);
            let needed = floor.max(best.chance * LEAST_SHARE) / approach.chance;
            let outcomes = (self.itinerary).with_duel(chain, &approach.start, work, |duel| {
                duel.alternatives(known, needed)
            })?;
            links.extend(outcomes.into_iter().map(|it| approach.link(chain, it)));
        }
        links.sort_by(|a, b| {
            b.chance
                .total_cmp(&a.chance)
                .then(a.wear.total_cmp(&b.wear))
        });
        Ok(links)
    }

    /// The states in which the link's duel is won.
    pub(super) fn survivors(&self, link: &Link, work: Work) -> Result<Option<Arc<Start>>, Stopped> {
        if let Some(known) = link.survivors.get() {
            return Ok(known.clone());
        }
        let Some(Approach { start, .. }) = self.approach(link.chain, link.before.as_ref(), work)?
        else {
            return Ok(None);
        };
        let found = (self.itinerary).with_duel(link.chain, &start, work, |duel| {
            duel.survivors(link.outcome.lines)
        })?;
        let (bytes, found) = (found.as_ref().map_or(0, Start::bytes), found.map(Arc::new));
        if self.bytes_kept.fetch_add(bytes, Ordering::Relaxed) > MOST_BYTES_KEPT {
            return Ok(found);
        }
        Ok(link.survivors.get_or_init(|| found).clone())
    }

    fn approach(
        &self,
        chain: Chain,
        before: Option<&Arc<Link>>,
        work: Work,
    ) -> Result<Option<Approach>, Stopped> {
        let worn = before
            .map(|it| self.survivors(it, work))
            .transpose()?
            .flatten();
        if worn.is_none() && chain.prefix().is_some() {
            return Ok(None);
        }
        let arrival = self.itinerary.arrive(chain, worn.as_deref(), work)?;
        Ok(arrival.map(|arrival| Approach {
            before: before.cloned(),
            chance: before.map_or(1.0, |it| it.chance) * arrival.chance,
            ceiling: before.map_or(1.0, |it| it.ceiling) * arrival.chance,
            start: arrival.survivors,
        }))
    }

    /// Those whose chance is above `floor`. None is plainly worse than an earlier one, as many are
    /// once a switch has wiped out the stat stages.
    fn approaches(&self, chain: Chain, floor: f64, work: Work) -> Result<Vec<Approach>, Stopped> {
        let Some(prefix) = chain.prefix() else {
            return Ok(Vec::from_iter(self.approach(chain, None, work)?));
        };
        let (mut approaches, mut seen) = (Vec::new(), Vec::new());
        for before in self.contenders(prefix, floor, work)? {
            if before.ceiling > floor
                && let Some(approach) = self.approach(chain, Some(&before), work)?
                && is_new(&mut seen, Condition::of(&approach.start, approach.chance))
            {
                approaches.push(approach);
            }
        }
        Ok(approaches)
    }

    /// The best link, and those others that leave the fighter better off in some way.
    fn contenders(&self, chain: Chain, floor: f64, work: Work) -> Result<Links, Stopped> {
        let rounded = FLOORS.iter().rposition(|&it| it <= floor).unwrap_or(0);
        if let Some(known) = locked(&self.contenders).get(&(chain, rounded)) {
            return Ok(known.clone());
        }
        let Some(best) = self.known(chain) else {
            return Ok(Vec::new());
        };
        let others = match self.breadth {
            1 => Vec::new(),
            _ => self.alternatives(&best, FLOORS[rounded], work)?,
        };
        let (mut links, mut seen) = (Vec::new(), Vec::new());
        for link in [best].into_iter().chain(others) {
            if links.len() < self.breadth
                && let Some(survivors) = self.survivors(&link, work)?
                && is_new(&mut seen, Condition::of(&survivors, link.chance))
            {
                links.push(link);
            }
        }
        locked(&self.contenders).insert((chain, rounded), links.clone());
        Ok(links)
    }
}

/// Adds a condition to those seen, unless one of them is as good.
fn is_new(seen: &mut Vec<Condition>, condition: Condition) -> bool {
    let is_new = !seen.iter().any(|it| it.is_as_good_as(&condition));
    seen.extend(is_new.then_some(condition));
    is_new
}

/// Whether both are the same duels with the same lines. Two threads may each have made one.
fn is_same(one: &Option<Arc<Link>>, other: &Option<Arc<Link>>) -> bool {
    match (one, other) {
        (Some(one), Some(other)) => {
            one.outcome.lines == other.outcome.lines && is_same(&one.before, &other.before)
        }
        _ => one.is_none() && other.is_none(),
    }
}

pub(super) fn locked<T>(shared: &Mutex<T>) -> MutexGuard<'_, T> {
    shared.lock().unwrap_or_else(PoisonError::into_inner)
}

//! A chain's true chance: our lines against the rivals' lines that are worst for the whole of it.
//!
//! A rival may do best to wear our fighter down, or to doom it, for a later rival's sake. So each
//! of its replies is followed into the next duel, unless another leaves us plainly worse off.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex};

use counterpick_pokemon::dex::Move;
use counterpick_pokemon::duel::{Condition, Effort, Escape, Lines, Outcome, Start, Stopped};
use counterpick_solve::NEVER_STOP;
use counterpick_solve::partition::Chain;
use itertools::Itertools;
use rustc_hash::FxHashMap;

use super::chains::{Chains, Link, TIE, locked};
use super::itinerary::Work;
use crate::job::Pace;

/// The most sequences of replies that are followed into a duel, and the most once time is up.
const BREADTH: usize = 10;
const HASTY_BREADTH: usize = 2;
/// The sequences that are played in full, where sampling may have put them in the wrong order.
const FINALISTS: usize = 3;

/// A chain, as it goes against the worst replies.
#[derive(Default)]
pub(super) struct Route {
    pub(super) chance: f64,
    /// Empty if the chance is 0.
    pub(super) steps: Vec<Step>,
    pub(super) is_sampled: bool,
    /// Whether the chance is 0 only because the fighter cannot get away at the end.
    pub(super) is_held: bool,
}

pub(super) struct Step {
    /// As far as this duel.
    pub(super) chain: Chain,
    pub(super) start: Start,
    pub(super) outcome: Outcome,
    /// The duel's chance against the replies that are worst for it alone.
    pub(super) least_win: f64,
    /// What strikes the fighter as it then leaves, and its chance of surviving that.
    pub(super) pursuit: Option<(Move, f64)>,
}

/// The rivals' replies so far, and where they leave us.
struct Scenario {
    lines: Vec<Lines>,
    chance: f64,
    start: Start,
    condition: Condition,
}

/// Lines for the whole chain, with its chance as far as that is known.
struct Ending {
    lines: Vec<Lines>,
    chance: f64,
    is_sampled: bool,
}

pub(super) struct Routes<'a> {
    chains: &'a Chains<'a>,
    pace: Pace<'a>,
    settled: Mutex<FxHashMap<Chain, Arc<Route>>>,
    was_hurried: AtomicBool,
}

impl Step {
    /// The chance of winning the duel and getting away.
    pub(super) fn chance(&self) -> f64 {
        self.outcome.chances.win * self.pursuit.map_or(1.0, |it| it.1)
    }
}

impl Scenario {
    fn new(lines: Vec<Lines>, chance: f64, arrival: Escape) -> Self {
        let chance = chance * arrival.chance;
        Self {
            lines,
            chance,
            condition: Condition::of(&arrival.survivors, chance),
            start: arrival.survivors,
        }
    }
}

impl<'a> Routes<'a> {
    pub(super) fn new(chains: &'a Chains<'a>, pace: Pace<'a>) -> Self {
        Self {
            chains,
            pace,
            settled: Mutex::default(),
            was_hurried: AtomicBool::new(false),
        }
    }

    /// This runs to its end even when time is up, since a plan must not be given at a hoped-for chance.
    pub(super) fn of(&self, chain: Chain) -> Arc<Route> {
        if let Some(known) = locked(&self.settled).get(&chain) {
            return known.clone();
        }
        let route = Arc::new(self.settle(chain).unwrap_or_default());
        self.was_hurried
            .fetch_or(self.pace.should_stop(), Ordering::Relaxed);
        locked(&self.settled).insert(chain, route.clone());
        route
    }

    /// The single fights that looked best, but after which the fighter cannot get away.
    pub(super) fn held(&self) -> Vec<Chain> {
        let settled = locked(&self.settled);
        let held = settled
            .iter()
            .filter(|(chain, route)| route.is_held && chain.prefix().is_none());
        held.map(|it| *it.0).sorted().collect()
    }

    pub(super) fn was_hurried(&self) -> bool {
        self.was_hurried.load(Ordering::Relaxed)
    }

    /// If sampling had a say in any chain that was settled, how much better those might be in all.
    pub(super) fn doubt(&self) -> Option<f64> {
        let settled = locked(&self.settled);
        let sampled = settled.iter().filter(|it| it.1.is_sampled);
        let hoped = |chain| self.chains.known(chain).map_or(0.0, |it| it.worth().chance);
        let mut gaps: Vec<_> =
            (sampled.map(|(&chain, route)| (hoped(chain) - route.chance).max(0.0))).collect();
        // The order of a sum must not depend on the threads.
        gaps.sort_by(f64::total_cmp);
        (!gaps.is_empty()).then(|| gaps.iter().sum())
    }

    fn work(&self) -> Work<'static> {
        Work {
            effort: match self.pace.should_stop() {
                true => Effort::HASTY,
                false => Effort::FULL,
            },
            stop: NEVER_STOP,
        }
    }

    fn settle(&self, chain: Chain) -> Result<Route, Stopped> {
        let Some(best) = self.chains.known(chain) else {
            return Ok(Route::default());
        };
        let mut route = self.worst_route(&best)?;
        if route.chance >= best.chance * (1.0 - TIE) || self.pace.should_stop() {
            return Ok(route);
        }
        let others = self.chains.alternatives(&best, route.chance, self.work())?;
        for other in others.iter().take(self.chains.breadth) {
            if other.chance > route.chance + TIE && !self.pace.should_stop() {
                let other = self.worst_route(other)?;
                if other.chance > route.chance * (1.0 + TIE) {
                    route = other;
                }
            }
        }
        Ok(route)
    }

    /// Our lines of the link and those before it, against the worst replies.
    fn worst_route(&self, last: &Link) -> Result<Route, Stopped> {
        let mut links =
            Vec::from_iter(std::iter::successors(Some(last), |it| it.before.as_deref()));
        links.reverse();
        let plainest: Vec<_> = links.iter().map(|it| it.outcome.lines).collect();
        let mut worst = self.walk(&links, &plainest)?;
        if worst.chance == 0.0 {
            return Ok(worst);
        }
        let mut least_wins: Vec<_> = links.iter().map(|it| it.outcome.chances.win).collect();
        let mut endings = self.explore(&links, &mut least_wins)?;
        endings.sort_by(|a, b| a.chance.total_cmp(&b.chance));
        for mut ending in endings.into_iter().take(FINALISTS) {
            ending.lines.extend(&plainest[ending.lines.len()..]);
            if ending.chance < worst.chance * (1.0 - TIE) {
                let route = self.walk(&links, &ending.lines)?;
                if route.chance < worst.chance * (1.0 - TIE) {
                    worst = route;
                }
            }
            if !ending.is_sampled {
                break;
            }
        }
        for (step, least) in worst.steps.iter_mut().zip(least_wins) {
            step.least_win = step.least_win.min(least);
        }
        Ok(worst)
    }

    /// Plays the chain with these lines.
    fn walk(&self, links: &[&Link], lines: &[Lines]) -> Result<Route, Stopped> {
        let itinerary = self.chains.itinerary;
        let (mut route, mut worn) = (Route::default(), None::<Arc<Start>>);
        let lost = |route: Route| Route {
            is_sampled: route.is_sampled,
            ..Route::default()
        };
        let mut is_as_linked = true;
        for (link, &lines) in links.iter().zip(lines) {
            let (chain, work) = (link.chain, self.work());
            let Some(arrival) = itinerary.arrive(chain, worn.as_deref(), work)? else {
                return Ok(lost(route));
            };
            route.note(&arrival);
            let start = arrival.survivors;
            is_as_linked &= lines == link.outcome.lines;
            let outcome = match is_as_linked {
                true => link.outcome.clone(),
                false => itinerary.with_duel(chain, &start, work, |duel| duel.play(lines))?,
            };
            route.is_sampled |= outcome.samples.is_some();
            let goes_on =
                route.steps.len() + 1 < links.len() || itinerary.if_it_stayed(chain).is_some();
            worn = match is_as_linked {
                _ if !goes_on => None,
                true => self.chains.survivors(link, work)?,
                false => (itinerary
                    .with_duel(chain, &start, work, |duel| duel.survivors(lines))?)
                .map(Arc::new),
            };
            if outcome.chances.win == 0.0 || (goes_on && worn.is_none()) {
                return Ok(lost(route));
            }
            route.steps.push(Step {
                chain,
                start,
                least_win: outcome.chances.win,
                outcome,
                pursuit: None,
            });
        }
        if let Some((last, worn)) = links.last().zip(worn) {
            let Some(escape) = itinerary.leave(last.chain, &worn, self.work())? else {
                return Ok(Route {
                    is_held: true,
                    ..lost(route)
                });
            };
            route.note(&escape);
        }
        route.chance = route.steps.iter().map(Step::chance).product();
        Ok(route)
    }

    /// Follows the rivals' replies from duel to duel. An ending may stop short, where we are lost.
    fn explore(&self, links: &[&Link], least_wins: &mut [f64]) -> Result<Vec<Ending>, Stopped> {
        let itinerary = self.chains.itinerary;
        let fresh = itinerary.arrive(links[0].chain, None, self.work())?;
        let mut scenarios = Vec::from_iter(fresh.map(|it| Scenario::new(Vec::new(), 1.0, it)));
        let mut endings = Vec::new();
        for (place, link) in links.iter().enumerate() {
            let (chain, line, next) = (link.chain, link.outcome.lines.ours, links.get(place + 1));
            let mut later = Vec::new();
            for (rank, scenario) in std::mem::take(&mut scenarios).into_iter().enumerate() {
                if rank >= HASTY_BREADTH && self.pace.should_stop() {
                    break;
                }
                let (start, work) = (&scenario.start, self.work());
                let with = |lines| [&scenario.lines[..], &[lines]].concat();
                if next.is_none() && !itinerary.ends_in_pursuit(chain) {
                    let outcome = match place {
                        0 => link.outcome.clone(),
                        _ => {
                            itinerary.with_duel(chain, start, work, |duel| duel.worst_case(line))?
                        }
                    };
                    least_wins[place] = least_wins[place].min(outcome.chances.win);
                    endings.push(Ending {
                        lines: with(outcome.lines),
                        chance: scenario.chance * outcome.chances.win,
                        is_sampled: outcome.samples.is_some(),
                    });
                    continue;
                }
                let (pairs, won) = itinerary.with_duel(chain, start, work, |duel| {
                    let pairs = duel.replies_to(line)?;
                    duel.won_with_each(&pairs).map(|won| (pairs, won))
                })?;
                for (lines, won) in pairs.into_iter().zip(won) {
                    if !won.is_sampled {
                        least_wins[place] = least_wins[place].min(won.chance);
                    }
                    let arrival = match (&won.survivors, next) {
                        (Some(worn), Some(next)) => {
                            itinerary.arrive(next.chain, Some(worn), work)?
                        }
                        (Some(worn), None) => itinerary.leave(chain, worn, work)?,
                        (None, _) => None,
                    };
                    let (lines, chance) = (with(lines), scenario.chance * won.chance);
                    match arrival {
                        Some(arrival) if next.is_some() => {
                            keep_if_worse(&mut later, Scenario::new(lines, chance, arrival))
                        }
                        _ => endings.push(Ending {
                            lines,
                            chance: chance * arrival.map_or(0.0, |it| it.chance),
                            is_sampled: won.is_sampled,
                        }),
                    }
                }
                if endings.iter().any(|it| it.chance == 0.0 && !it.is_sampled) {
                    return Ok(endings);
                }
            }
            scenarios = most_telling(later);
        }
        Ok(endings)
    }
}

impl Route {
    /// Records how the fighter got away from the last duel so far.
    fn note(&mut self, escape: &Escape) {
        if let Some((step, id)) = self.steps.last_mut().zip(escape.pursued_by) {
            step.pursuit = Some((id, escape.chance));
            self.is_sampled |= escape.survivors.samples().is_some();
        }
    }
}

/// Keeps only the scenarios that are worse for us in some way than each of the others, and the
/// gentlest, which may deny us a berry or Torrent.
fn keep_if_worse(kept: &mut Vec<Scenario>, new: Scenario) {
    if kept.iter().any(|it| it.condition == new.condition) {
        return;
    }
    kept.push(new);
    let health = |place: &usize| kept[*place].condition.health();
    let gentlest = (0..kept.len()).max_by(|a, b| health(a).total_cmp(&health(b)));
    let mut gentlest = gentlest.unwrap_or(0);
    for place in (0..kept.len()).rev() {
        let is_worse = |other: usize| {
            other != place && kept[place].condition.is_as_good_as(&kept[other].condition)
        };
        if place != gentlest && (0..kept.len()).any(is_worse) {
            kept.remove(place);
            gentlest -= usize::from(gentlest > place);
        }
    }
}

/// The one that leaves us least HP, then those that are the worst in most other respects.
fn most_telling(mut scenarios: Vec<Scenario>) -> Vec<Scenario> {
    scenarios.sort_by(|a, b| a.condition.health().total_cmp(&b.condition.health()));
    let lows = |place: usize| {
        let others = (scenarios.iter().enumerate()).filter(move |it| it.0 != place);
        match place {
            0 => usize::MAX,
            _ => (scenarios[place].condition).lows_beside(others.map(|it| &it.1.condition)),
        }
    };
    let lows: Vec<_> = (0..scenarios.len()).map(lows).collect();
    let mut ranked: Vec<_> = lows.into_iter().zip(scenarios).collect();
    ranked.sort_by_key(|it| std::cmp::Reverse(it.0));
    ranked.into_iter().take(BREADTH).map(|it| it.1).collect()
}

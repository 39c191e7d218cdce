//! Every fighter, fresh, against every rival: the start of the search, and the source of threats.

use counterpick_pokemon::duel::Chances;
use counterpick_solve::partition::{Chain, Problem};
use rustc_hash::FxHashMap;

use super::chains::Chains;
use super::itinerary::{Itinerary, Work};
use super::{fight_against, win};
use crate::Error;
use crate::answer::{Fight, Threat};
use crate::common::limits::BACKDROP_CELLS;
use crate::job::Job;
use crate::rules::contest::Contest;
use crate::rules::pokemon::{describe, table, workload};

/// The rest of a time limit is for the search.
const SHARE_OF_TIME: f64 = 0.5;

/// Banned fighters are left out.
pub(super) struct Openers {
    fighters: Vec<usize>,
    chances: FxHashMap<Chain, Chances>,
}

impl Openers {
    pub(super) fn play(job: &mut Job, chains: &Chains, problem: &Problem) -> Result<Self, Error> {
        let (pace, itinerary) = (job.pace, chains.itinerary);
        let fighters: Vec<_> = (0..problem.candidates.len())
            .filter(|&fighter| !problem.candidates[fighter].banned)
            .collect();
        let all = (fighters.iter())
            .flat_map(|&fighter| {
                itinerary
                    .rivals()
                    .map(move |(trainer, rival)| (fighter, trainer, rival))
            })
            .flat_map(|(fighter, trainer, rival)| itinerary.first_fights(fighter, trainer, rival));
        let played = workload::play_all(job, SHARE_OF_TIME, all.collect(), |chain, effort| {
            let stop = &|| pace.is_cancelled();
            let link = chains.best_above(chain, f64::NEG_INFINITY, Work { effort, stop });
            let link = link.ok().flatten().ok_or_else(Error::stopped)?;
            Ok((chain, link.outcome.chances))
        })?;
        let chances = played.into_iter().collect();
        Ok(Self { fighters, chances })
    }

    pub(super) fn fighters(&self) -> &[usize] {
        &self.fighters
    }

    pub(super) fn win(&self, chain: Chain) -> f64 {
        self.chances[&chain].win
    }

    fn best(&self, fights: impl Iterator<Item = Chain>) -> Option<Chain> {
        best_form(fights.map(|chain| (chain, self.chances[&chain])))
    }

    /// Rivals against whom nobody reaches `enough`, fresh or as the plan has them.
    pub(super) fn threats(
        &self,
        itinerary: &Itinerary,
        fights: &[Fight],
        enough: f64,
    ) -> Vec<Threat> {
        let threat = |(trainer, rival): (usize, usize)| {
            let fresh =
                (self.fighters.iter()).flat_map(|&it| itinerary.first_fights(it, trainer, rival));
            let best = self.best(fresh)?;
            let (ours, theirs) = itinerary.entrants(best);
            let trainer = &itinerary.sides.trainers[trainer].name;
            let (closest, best_win) = match fight_against(fights, trainer, &theirs.name) {
                Some(planned) if win(planned) > self.win(best) => (&planned.ours, win(planned)),
                _ => (&ours.name, self.win(best)),
            };
            (best_win < enough).then(|| Threat {
                name: theirs.name.clone(),
                trainer: trainer.clone(),
                best_win,
                closest: Some(closest.clone()),
            })
        };
        itinerary.rivals().filter_map(threat).collect()
    }

    /// The table behind the plan, with each fighter in its best form, unless it is too large to draw.
    pub(super) fn contest(&self, chains: &Chains) -> Option<Contest> {
        let (itinerary, sides) = (chains.itinerary, chains.itinerary.sides);
        if self.fighters.len() * itinerary.rivals().count() > BACKDROP_CELLS {
            return None;
        }
        let mut cells = Vec::new();
        for &fighter in &self.fighters {
            for (trainer, rival) in itinerary.rivals() {
                let chain = self.best(itinerary.first_fights(fighter, trainer, rival))?;
                let (ours, theirs) = itinerary.entrants(chain);
                let outcome = &chains.known(chain)?.outcome;
                let duel = describe::duel(sides, ours, theirs, outcome);
                cells.push(table::Cell {
                    chances: outcome.chances,
                    tie_break: outcome.chances.hp_left,
                    duel,
                });
            }
        }
        Some(table::assemble(sides, &self.fighters, cells))
    }
}

/// Among fights that are all lost, the closest leaves the rival the least HP.
pub(super) fn best_form(fights: impl IntoIterator<Item = (Chain, Chances)>) -> Option<Chain> {
    let merit = |it: Chances| (it.win, it.hp_left, -it.their_hp_left);
    let best = fights.into_iter().reduce(|best, next| {
        if merit(next.1) > merit(best.1) {
            next
        } else {
            best
        }
    });
    best.map(|(chain, _)| chain)
}

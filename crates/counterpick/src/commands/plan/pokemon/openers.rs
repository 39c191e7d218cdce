//! Every fighter, fresh, against every rival: the start of the search, and the source of threats.

use counterpick_pokemon::duel::Chances;
use counterpick_solve::partition::{Chain, Problem};
use rustc_hash::FxHashMap;

use super::chains::Chains;
use super::{fight_against, win};
use crate::Error;
use crate::answer::{Fight, Threat};
use crate::job::Pace;
use crate::rules::contest::Contest;
use crate::rules::pokemon::{describe, table};

/// Banned fighters are left out.
pub(super) struct Openers {
    fighters: Vec<usize>,
    chances: FxHashMap<Chain, Chances>,
}

impl Openers {
    pub(super) fn play(pace: Pace, chains: &Chains, problem: &Problem) -> Result<Self, Error> {
        let fighters: Vec<_> = (0..problem.candidates.len())
            .filter(|&fighter| !problem.candidates[fighter].banned)
            .collect();
        let all = (fighters.iter())
            .flat_map(|&fighter| {
                rivals(chains).map(move |(trainer, rival)| (fighter, trainer, rival))
            })
            .flat_map(|(fighter, trainer, rival)| chains.first_fights(fighter, trainer, rival));
        let played = pace.map(table::STAGE, all.collect(), |chain| {
            let link = chains.link(chain, &|| pace.is_cancelled()).ok()?;
            Some((chain, link.outcome.chances))
        })?;
        let chances = played
            .into_iter()
            .collect::<Option<_>>()
            .ok_or_else(Error::stopped)?;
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
    pub(super) fn threats(&self, chains: &Chains, fights: &[Fight], enough: f64) -> Vec<Threat> {
        let threat = |(trainer, rival): (usize, usize)| {
            let fresh =
                (self.fighters.iter()).flat_map(|&it| chains.first_fights(it, trainer, rival));
            let best = self.best(fresh)?;
            let (ours, theirs) = chains.entrants(best);
            let trainer = &chains.sides.trainers[trainer].name;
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
        rivals(chains).filter_map(threat).collect()
    }

    /// The table behind the plan, with each fighter in its best form.
    pub(super) fn contest(&self, chains: &Chains) -> Option<Contest> {
        let sides = chains.sides;
        let mut cells = Vec::new();
        for &fighter in &self.fighters {
            for (trainer, rival) in rivals(chains) {
                let chain = self.best(chains.first_fights(fighter, trainer, rival))?;
                let (ours, theirs) = chains.entrants(chain);
                let outcome = &chains.link(chain, &|| true).ok()?.outcome;
                let duel = describe::duel(&sides.dex, &ours.pokemon, &theirs.pokemon, outcome);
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

/// Each rival's trainer and place.
pub(super) fn rivals<'a>(chains: &'a Chains) -> impl Iterator<Item = (usize, usize)> + 'a {
    (chains.sides.trainers.iter().enumerate())
        .flat_map(|(trainer, party)| (0..party.rivals.len()).map(move |rival| (trainer, rival)))
}

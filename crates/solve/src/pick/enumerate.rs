//! The end of a cover search: plain enumeration, cut by the submodular bound.
//!
//! A candidate gains no more for joining a larger team, so a partial team cannot end below its
//! regret less the highest gains that candidates would each bring to it now.

use super::allowed::binomial;
use super::kernels::Block;
use super::limits::{Candidate, Room};
use super::node::Node;
use super::relax::higher_gain_first;
use super::searcher::Searcher;

/// Past these, the relaxation prunes enough to pay for itself.
/// Tests lower the first, so that cases small enough for brute force reach the relaxation too.
const MOST_TEAMS: f64 = if cfg!(test) { 100.0 } else { 200_000.0 };
const MOST_PLACES: usize = 16;

pub(super) fn is_enumerable(free: usize, places: usize) -> bool {
    places <= 1 || places <= MOST_PLACES && binomial(free.max(places), places) <= MOST_TEAMS
}

/// The state at one depth, kept between visits to spare allocations.
#[derive(Clone)]
struct Layer {
    levels: Vec<Block>,
    gains: Vec<(f64, Candidate)>,
}

impl Searcher<'_> {
    /// Enumerates the node if it holds few enough teams, and says whether it did.
    pub(super) fn finish_by_enumeration(
        &mut self,
        node: &Node,
        room: &Room,
        places: usize,
    ) -> bool {
        if !is_enumerable(node.free.len(), places) {
            return false;
        }
        let first = Layer {
            levels: self.pass.regrets.least(&node.chosen),
            gains: node.free.iter().map(|&it| (0.0, it)).collect(),
        };
        let mut team = node.chosen.clone();
        self.enumerate(&mut vec![first; places], &mut team, &mut room.clone());
        true
    }

    /// Fills one place for each layer, from the candidates in the first.
    fn enumerate(&mut self, layers: &mut [Layer], team: &mut Vec<Candidate>, room: &mut Room) {
        let (places, grid) = (layers.len(), &self.pass.regrets.grid);
        let Some((Layer { levels, gains }, deeper)) = layers.split_first_mut() else {
            return;
        };
        let roster = self.pass.roster;
        self.spend_rows(gains.len() + 4);
        let regret = grid.gains(levels, gains);
        let magnitude = regret * (places + 1) as f64;
        if places == 1 {
            let needed = regret - self.lenient_limit(magnitude);
            gains.retain(|&(gain, _)| gain >= needed);
        }
        gains.sort_unstable_by(higher_gain_first);
        for (index, window) in gains.windows(places).enumerate() {
            let gained: f64 = window.iter().map(|entry| entry.0).sum();
            let spare = self.lenient_limit(magnitude) - (regret - gained);
            let candidate = window[0].1;
            if spare < 0.0 || self.halted {
                return;
            }
            let richest = || {
                let later = gains[index + 1..]
                    .iter()
                    .map(|it| roster.totals[it.1])
                    .max();
                let rest = later.unwrap_or(0) * (places - 1) as i128;
                roster.total(team) + roster.totals[candidate] + rest
            };
            if self.loses_at(spare, richest) || !room.try_take(candidate) {
                continue;
            }
            team.push(candidate);
            if let Some(next) = deeper.first_mut() {
                let least_gain = window[places - 1].0 - spare;
                let useful = gains[index + 1..]
                    .iter()
                    .take_while(|it| it.0 >= least_gain);
                next.gains.clear();
                next.gains.extend(useful);
                grid.lower_into(candidate, levels, &mut next.levels);
                self.enumerate(deeper, team, room);
            } else {
                self.offer(team);
            }
            team.pop();
            room.give_back(candidate);
        }
    }
}

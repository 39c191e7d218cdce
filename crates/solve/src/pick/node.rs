//! A node of the branch and bound: the teams that hold `chosen` and take the rest from `free`.

use super::kernels::Block;
use super::limits::{Candidate, Room};
use super::multipliers::{Multipliers, Relaxed};
use super::roster::Roster;
use super::searcher::Searcher;

#[derive(Clone)]
pub(super) struct Node {
    pub(super) chosen: Vec<Candidate>,
    /// Ascending, so in order of preference.
    pub(super) free: Vec<Candidate>,
    /// The best multipliers of the nearest relaxed ancestor; none at the root.
    pub(super) multipliers: Option<Multipliers>,
    /// No wanted team here has a lower regret.
    pub(super) bound: f64,
}

impl Node {
    pub(super) fn root(roster: &Roster) -> Self {
        Self {
            chosen: roster.locked.clone(),
            free: roster.free.clone(),
            multipliers: None,
            bound: 0.0,
        }
    }

    /// Roughly the words of memory it holds.
    pub(super) fn footprint(&self) -> usize {
        let multipliers = self.multipliers.as_ref().map_or(0, Multipliers::len);
        self.chosen.len() + self.free.len() + multipliers
    }

    pub(super) fn team_with(&self, others: &[Candidate]) -> Vec<Candidate> {
        [&self.chosen, others].concat()
    }
}

impl Searcher<'_> {
    /// Settles the node, or pushes onto `open` the nodes that replace it.
    pub(super) fn expand(&mut self, mut node: Node, open: &mut Vec<Node>) {
        let roster = self.pass.roster;
        if node.bound > self.lenient_limit(0.0) {
            return;
        }
        self.spend(200 + 8 * node.footprint());
        let places = roster.size - node.chosen.len();
        if places == 0 {
            return self.offer(&node.chosen);
        }
        let Some(room) = roster.limits.room_after(&node.chosen) else {
            return;
        };
        if !room.narrow(&mut node.free, places) || !self.totals_allow(&node, &room, places) {
            return;
        }
        let is_root = node.multipliers.is_none();
        if is_root && !self.pass.seeks_ties() {
            self.seed(&node, &room, places);
        }
        if self.finish(&node, &room, places) {
            return open.extend(self.halted.then_some(node));
        }
        let Some(relaxed) = self.relax(&mut node, &room, places) else {
            return;
        };
        if self.halted {
            return open.push(node);
        }
        if !relaxed.forced.is_empty() {
            node.free
                .retain(|it| relaxed.forced.binary_search(it).is_err());
            node.chosen.extend(relaxed.forced);
            return open.push(node);
        }
        let candidate = self.branching_candidate(&node, &relaxed);
        node.free.retain(|&other| other != candidate);
        let mut with = node.clone();
        with.chosen.push(candidate);
        open.extend([node, with]);
    }

    /// Whether the node survives the exact bounds on a team's total and on its rows' order.
    fn totals_allow(&mut self, node: &Node, room: &Room, places: usize) -> bool {
        let roster = self.pass.roster;
        let Some(richest) = room.first_seated(&node.free, places) else {
            return false;
        };
        let is_total = self.pass.regrets.is_total();
        if !is_total && !self.pass.seeks_ties() {
            return true;
        }
        let richest = node.team_with(&richest);
        self.offer(&richest);
        let Some(cutoff) = self.pool.cutoff() else {
            return true;
        };
        let total = roster.total(&richest);
        if total != cutoff.total && !(is_total && self.pass.seeks_ties() && total > cutoff.total) {
            return total > cutoff.total;
        }
        if total == cutoff.total {
            return self.pass.seeks_ties() && roster.rows_of(&richest) < cutoff.rows;
        }
        // Higher totals are all known, so only a team of earlier rows can still enter the pool.
        let mut by_row = node.free.clone();
        by_row.sort_unstable_by_key(|&candidate| roster.rows[candidate]);
        let earliest = room.first_seated(&by_row, places);
        earliest.is_some_and(|earliest| roster.rows_of(&node.team_with(&earliest)) < cutoff.rows)
    }

    /// Finds first teams: greedily by total, or else by cost, then improved by swaps.
    fn seed(&mut self, node: &Node, room: &Room, places: usize) {
        let limits = &self.pass.roster.limits;
        let first = room.clone().fill(&node.free, places).or_else(|| {
            let mut modest = node.free.clone();
            modest.sort_by_key(|&it| (limits.cost(it), limits.groups_of(it).len()));
            room.clone().fill(&modest, places)
        });
        if let Some(first) = first {
            self.improve(&node.chosen, first, &node.free);
        }
    }

    /// Searches the node to its end without a relaxation, if that is likely to be quicker.
    fn finish(&mut self, node: &Node, room: &Room, places: usize) -> bool {
        let regrets = self.pass.regrets;
        if regrets.is_threshold() {
            self.finish_by_hitting(node, room, places)
        } else {
            regrets.has_rivals() && self.finish_by_enumeration(node, room, places)
        }
    }

    fn branching_candidate(&self, node: &Node, relaxed: &Relaxed) -> Candidate {
        let (roster, regrets) = (self.pass.roster, self.pass.regrets);
        if regrets.is_total() && self.pass.seeks_ties() {
            let earliest = node.free.iter().min_by_key(|&&it| roster.rows[it]);
            return earliest.copied().unwrap_or(relaxed.favourite);
        }
        if regrets.is_threshold() {
            return self.best_for_hardest_rival(node, relaxed);
        }
        relaxed.favourite
    }

    /// Someone must meet the rival with the fewest answers, so those answers are tried in turn.
    fn best_for_hardest_rival(&self, node: &Node, relaxed: &Relaxed) -> Candidate {
        let regrets = self.pass.regrets;
        let unmet = regrets.least(&node.chosen);
        let mut misses = vec![Block::ZERO; unmet.len()];
        for &candidate in &node.free {
            let row = Block::cells(regrets.grid.row(candidate));
            Block::cells_mut(&mut misses)
                .zip(row)
                .for_each(|(sum, miss)| *sum += miss);
        }
        let rivals = Block::cells(&misses).zip(Block::cells(&unmet)).enumerate();
        let hardest = rivals
            .filter(|(_, (_, unmet))| *unmet > 0.0)
            .max_by(|(_, a), (_, b)| a.0.total_cmp(&b.0));
        let Some((rival, _)) = hardest else {
            return node.free[0];
        };
        let meets = |it: Candidate| Block::cells(regrets.grid.row(it)).nth(rival) == Some(0.0);
        let answers = relaxed.gains.iter().filter(|&&(_, it)| meets(it));
        let best = answers.max_by(|a, b| a.0.total_cmp(&b.0));
        best.map_or(relaxed.favourite, |&(_, candidate)| candidate)
    }
}

//! The best fights for a given team, by dynamic programming over sets of rivals.

use super::chains::Known;
use super::score::Score;
use super::{Plan, subsets};

/// For each trainer and each set of its rivals, the best that some fighters can do against it:
/// first without the scarce form, then with it allowed.
#[derive(Clone)]
pub(super) struct Cover(Vec<Vec<[Score; 2]>>);

impl Cover {
    pub(super) fn of(known: &Known, team: &[usize]) -> Self {
        let nobody = |&rivals: &usize| {
            (0..1u32 << rivals)
                .map(|set| [Score::unanswered(set.count_ones()); 2])
                .collect()
        };
        let empty = Self(known.problem.trainers.iter().map(nobody).collect());
        (team.iter()).fold(empty, |cover, &fighter| cover.with(known, fighter))
    }

    fn with(&self, known: &Known, fighter: usize) -> Self {
        let mut next = self.clone();
        for (trainer, (before, after)) in self.0.iter().zip(&mut next.0).enumerate() {
            for link in known.links(fighter, trainer) {
                let spent = usize::from(link.scarce);
                for others in subsets(known.problem.everyone(trainer) & !link.rivals()) {
                    let best = &mut after[others | link.rivals()];
                    for allowed in spent..2 {
                        let score = before[others][allowed - spent] + link.score;
                        best[allowed] = best[allowed].min(score);
                    }
                }
            }
        }
        next
    }

    pub(super) fn score(&self) -> Score {
        self.0.iter().map(|sets| sets[sets.len() - 1][1]).sum()
    }

    /// The score with one more member, without the cost of tabulating it.
    pub(super) fn score_with(&self, known: &Known, fighter: usize) -> Score {
        let against = |(trainer, sets): (usize, &Vec<[Score; 2]>)| {
            let everyone = sets.len() - 1;
            (known.links(fighter, trainer).iter())
                .map(|link| sets[everyone ^ link.rivals()][usize::from(!link.scarce)] + link.score)
                .fold(sets[everyone][1], Score::min)
        };
        self.0.iter().enumerate().map(against).sum()
    }
}

/// The fights behind a team's score. Members who are not needed, nor locked, are left out.
pub(super) fn plan(known: &Known, team: &[usize]) -> Plan {
    let mut covers = vec![Cover::of(known, &[])];
    for (place, &fighter) in team.iter().enumerate() {
        covers.push(covers[place].with(known, fighter));
    }
    let mut chains = Vec::new();
    for trainer in 0..known.problem.trainers.len() {
        let (mut left, mut allowed) = (known.problem.everyone(trainer), 1);
        for (place, &fighter) in team.iter().enumerate().rev() {
            let before = &covers[place].0[trainer];
            let goal = covers[place + 1].0[trainer][left][allowed];
            let taken = known.links(fighter, trainer).iter().find(|link| {
                let spent = usize::from(link.scarce);
                link.rivals() & !left == 0
                    && spent <= allowed
                    && before[left ^ link.rivals()][allowed - spent] + link.score == goal
            });
            if let Some(link) = taken.filter(|_| before[left][allowed] != goal) {
                chains.push(link.chain);
                left ^= link.rivals();
                allowed -= usize::from(link.scarce);
            }
        }
    }
    chains.sort_unstable();
    let mut needed = known.problem.locked();
    needed.extend(chains.iter().map(|chain| chain.fighter));
    needed.sort_unstable();
    needed.dedup();
    Plan {
        team: needed,
        chance: chains
            .iter()
            .filter_map(|&c| known.final_chance(c))
            .product(),
        chains,
        unanswered: covers[team.len()].score().unanswered as usize,
    }
}

/// For each set of rivals, the best split into parts, given the best score of each part alone.
/// A fighter may then be counted twice, which makes the result a bound.
pub(super) fn best_splits(parts: &[Score]) -> Vec<Score> {
    let mut best = vec![Score::default(); parts.len()];
    for set in 1..parts.len() {
        let first = 1 << set.trailing_zeros();
        let rest = set ^ first;
        best[set] = subsets(rest)
            .map(|with_first| parts[first | with_first] + best[rest ^ with_first])
            .fold(best[rest] + Score::unanswered(1), Score::min);
    }
    best
}

/// The best known score of each set of a trainer's rivals, as one chain of any of `fighters`.
pub(super) fn best_parts(known: &Known, trainer: usize, fighters: &[usize]) -> Vec<Score> {
    let mut parts = vec![Score::WORST; known.problem.everyone(trainer) + 1];
    for link in fighters.iter().flat_map(|&f| known.links(f, trainer)) {
        parts[link.rivals()] = parts[link.rivals()].min(link.score);
    }
    parts
}

//! The chains not yet asked for that could still be part of a better plan.

use super::chains::Known;
use super::cover::{best_parts, best_splits};
use super::score::Score;
use super::{Chain, subsets};

pub(super) struct Frontier {
    /// No plan scores better, whatever the unknown chains are worth.
    pub(super) bound: Score,
    /// The most promising first.
    pub(super) chains: Vec<Chain>,
}

/// One trainer's unknown chains, each with a bound on the battle if it, or a longer one, is used.
struct Battle {
    bound: Score,
    open: Vec<(Score, Chain)>,
}

pub(super) fn frontier(known: &Known, fighters: &[usize], to_beat: Score) -> Frontier {
    let battles: Vec<_> = (0..known.problem.trainers.len())
        .map(|trainer| battle(known, trainer, fighters))
        .collect();
    let mut open = Vec::new();
    for (trainer, battle) in battles.iter().enumerate() {
        let others = battles.iter().enumerate().filter(|(t, _)| *t != trainer);
        let elsewhere: Score = others.map(|(_, other)| other.bound).sum();
        open.extend(
            (battle.open.iter())
                .map(|&(bound, chain)| (bound + elsewhere, chain))
                .filter(|(bound, _)| bound.beats(to_beat)),
        );
    }
    open.sort_unstable();
    Frontier {
        bound: battles.iter().map(|battle| battle.bound).sum(),
        chains: open.into_iter().map(|(_, chain)| chain).collect(),
    }
}

fn battle(known: &Known, trainer: usize, fighters: &[usize]) -> Battle {
    let everyone = known.problem.everyone(trainer);
    let mut open: Vec<_> = (fighters.iter())
        .flat_map(|&fighter| extensions(known, trainer, fighter))
        .collect();

    // An unknown chain, and every longer one, might be as good as its prefix.
    let mut hopes = vec![Score::WORST; everyone + 1];
    for &(score, chain) in &open {
        let hope = &mut hopes[usize::from(chain.rivals)];
        *hope = score.min(*hope);
    }
    let mut parts = best_parts(known, trainer, fighters);
    for set in 1..=everyone {
        hopes[set] = hopes[set].min(hopes[set ^ (1 << set.ilog2())]);
        parts[set] = parts[set].min(hopes[set]);
    }
    let splits = best_splits(&parts);

    let mut remainders = vec![None; everyone + 1];
    for (score, chain) in &mut open {
        let set = usize::from(chain.rivals);
        let remainder = remainders[set].get_or_insert_with(|| {
            let later = everyone & (usize::MAX << (chain.last() + 1));
            (subsets(later).map(|more| splits[everyone ^ set ^ more]))
                .fold(Score::WORST, Score::min)
        });
        *score = *score + *remainder;
    }
    Battle {
        bound: splits[everyone],
        open,
    }
}

/// A fighter's unknown chains whose prefix can be won, each with that prefix's score.
fn extensions<'a>(
    known: &'a Known,
    trainer: usize,
    fighter: usize,
) -> impl Iterator<Item = (Score, Chain)> + 'a {
    let variants = 0..known.problem.candidates[fighter].variants.len();
    let fresh = variants.map(move |variant| {
        let chain = Chain {
            trainer,
            fighter,
            variant,
            rivals: 0,
        };
        (Score::default(), chain, 0)
    });
    let worn = (known.links(fighter, trainer).iter())
        .map(|link| (link.score, link.chain, link.chain.last() + 1));
    fresh
        .chain(worn)
        .flat_map(move |(score, prefix, next)| {
            (next..known.problem.trainers[trainer]).map(move |rival| {
                let rivals = prefix.rivals | 1 << rival;
                (score, Chain { rivals, ..prefix })
            })
        })
        .filter(|&(_, chain)| known.chance(chain).is_none())
}

/// Every unknown chain of one fight.
pub(super) fn first_fights(known: &Known, fighters: &[usize]) -> Vec<Chain> {
    let trainers = known.problem.trainers.len();
    (fighters.iter())
        .flat_map(|&fighter| (0..trainers).flat_map(move |t| extensions(known, t, fighter)))
        .map(|(_, chain)| chain)
        .filter(|chain| chain.prefix().is_none())
        .collect()
}

//! The chains not yet asked for that could still be part of a better plan.

use super::chains::Known;
use super::cover::{best_parts, best_splits};
use super::score::Score;
use super::{Chain, subsets};

pub(super) struct Frontier {
    /// No plan scores better, whatever the unknown chains are worth.
    pub(super) bound: Score,
    /// The most promising first, each with the chance that it must exceed to matter.
    pub(super) chains: Vec<(Chain, f64)>,
}

struct Battle {
    bound: Score,
    /// Each unknown chain after two bounds: on its own score, and on the trainer's other fights
    /// if it, or a longer one, is used.
    open: Vec<(Score, Score, Chain)>,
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
                .map(|&(own, rest, chain)| (own + rest + elsewhere, chain, rest + elsewhere))
                .filter(|(bound, ..)| bound.beats(to_beat)),
        );
    }
    open.sort_unstable();
    Frontier {
        bound: battles.iter().map(|battle| battle.bound).sum(),
        chains: (open
            .into_iter()
            .map(|(_, chain, rest)| (chain, rest.floor_to_beat(to_beat))))
        .collect(),
    }
}

fn battle(known: &Known, trainer: usize, fighters: &[usize]) -> Battle {
    let everyone = known.problem.everyone(trainer);
    let open: Vec<_> = (fighters.iter())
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
    let with_remainder = |(score, chain): (Score, Chain)| {
        let set = usize::from(chain.rivals);
        let remainder = remainders[set].get_or_insert_with(|| {
            let later = everyone & (usize::MAX << (chain.last() + 1));
            (subsets(later).map(|more| splits[everyone ^ set ^ more]))
                .fold(Score::WORST, Score::min)
        });
        (score, *remainder, chain)
    };
    Battle {
        bound: splits[everyone],
        open: open.into_iter().map(with_remainder).collect(),
    }
}

/// A fighter's unknown chains whose prefix can be won, each with the best score that it may have.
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
    let worn = known
        .prefixes(fighter, trainer)
        .map(|link| (link.score, link.chain, link.chain.last() + 1));
    fresh
        .chain(worn)
        .flat_map(move |(score, prefix, next)| {
            (next..known.problem.trainers[trainer]).map(move |rival| {
                let rivals = prefix.rivals | 1 << rival;
                let chain = Chain { rivals, ..prefix };
                (score.max(known.ceiling(chain)), chain)
            })
        })
        .filter(|&(_, chain)| known.chance(chain).is_none())
}

/// Every unknown chain of one fight, with no floor.
pub(super) fn first_fights(known: &Known, fighters: &[usize]) -> Vec<(Chain, f64)> {
    let trainers = known.problem.trainers.len();
    (fighters.iter())
        .flat_map(|&fighter| (0..trainers).flat_map(move |t| extensions(known, t, fighter)))
        .filter(|(_, chain)| chain.prefix().is_none())
        .map(|(_, chain)| (chain, 0.0))
        .collect()
}

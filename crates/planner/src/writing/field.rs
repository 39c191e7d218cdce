//! Which of several whole playbooks is best. All play the same battles, and each heat drops the weaker half.

use itertools::Itertools;

use super::{brevity::whole_length, player::Matchup, pool::Summary};
use crate::{playbook::Playbook, policy::Rng, workers::Budget};

const LEAST_BATTLES: usize = 32;
/// The share of a draft's length that is taken to outlast its polishing.
const LASTING: f64 = 0.7;

/// Its score, less the price of its length.
pub(super) fn merit(playbook: &Playbook, summary: &Summary, price: f64) -> f64 {
    summary.score() - LASTING * price * whole_length(playbook)
}

/// Best first, each once. It takes about so many steps.
pub(super) fn ranked(
    matchup: Matchup,
    playbooks: Vec<Playbook>,
    steps: f64,
    random: &mut Rng,
    budget: &mut Budget,
) -> Vec<(Playbook, Summary)> {
    let unplayed = |it| (it, Summary::default());
    let mut all = Vec::from_iter(playbooks.into_iter().unique().map(unplayed));
    let heats = all.len().next_power_of_two().ilog2().max(1);
    let (mut field, mut each) = (all.len(), 5.0 * matchup.fight.rivals().count() as f64);
    for _ in 0..heats {
        let count = (steps / (each * f64::from(heats) * field as f64)) as usize;
        let count = if budget.is_out_of_time() { 0 } else { count };
        let series = random.u64(..);
        for (playbook, summary) in &mut all[..field] {
            let more = Summary::of(matchup, playbook, series, count.max(LEAST_BATTLES));
            budget.spend(more.work);
            summary.add(&more);
        }
        let summaries = all[..field].iter().map(|it| it.1);
        let best = summaries.fold(all[0].1, |a, b| if b.score() > a.score() { b } else { a });
        let merit = |it: &(Playbook, Summary)| merit(&it.0, &it.1, best.price(matchup.fight));
        all[..field].sort_by(|a, b| merit(b).total_cmp(&merit(a)));
        (field, each) = (field.div_ceil(2), best.steps_a_battle());
    }
    all
}

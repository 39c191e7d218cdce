//! A long playbook is hard to follow, so the more rules it has, the more each must earn.

use itertools::Itertools;

use super::{brevity::shorter, player::Matchup, pool::Pool, race::Trial};
use crate::{
    fight::Fight,
    playbook::{Page, Playbook},
};

/// The rules that a single battle may have at their usual price.
const FEW: f64 = 4.0;
/// What each rule beyond those adds to the price of all, and the most that they add.
const DEARER: f64 = 0.0004;
const DEAREST: f64 = 0.005;
/// The most that all the thinning of a playbook may cost. Many small losses would add up to several points.
pub(super) const ALLOWANCE: f64 = 0.006;

fn count(page: &Page) -> usize {
    page.rules.len() + page.send_rules.len()
}

/// What a rule must earn beside its usual price. It is 0 in a short playbook.
pub(super) fn surcharge(fight: &Fight, playbook: &Playbook) -> f64 {
    let singles = fight.encounters.len() * (1 + usize::from(fight.has_doubles()));
    let rules = playbook.pages.iter().map(count).sum::<usize>() as f64 / singles as f64;
    (DEARER * (rules - FEW)).clamp(0.0, DEAREST)
}

/// Each lacks one rule of a page, or all that name one member: a pivot's rules are of use only together.
pub(super) fn thinnings(matchup: Matchup, playbook: &Playbook, pool: &Pool) -> Vec<Trial> {
    let price = pool.price + pool.span * surcharge(matchup.fight, playbook);
    let mut trials = Vec::new();
    for (at, page) in playbook.pages.iter().enumerate() {
        let without = |member| {
            page.edited(&|page| {
                (page.rules).retain(|it| ![it.active, it.act.receiver()].contains(&Some(member)))
            })
        };
        let members = (0..matchup.team.members.len() as u8).map(without);
        let others = shorter(matchup.fight, page).into_iter().chain(members);
        for other in others.filter(|it| count(it) < count(page)).unique() {
            let saving = price * (count(page) - count(&other)) as f64;
            trials.push(Trial::favoured(playbook, at, other, saving).on_balance());
        }
    }
    trials
}

/// The first winner for each page that the allowance can still pay for. What they lose is taken from it.
pub(super) fn affordable(winners: Vec<Trial>, pool: &Pool, allowance: &mut f64) -> Vec<Trial> {
    let mut taken: Vec<Trial> = Vec::new();
    for trial in winners {
        let loss = trial.loss().max(0.0) / pool.span;
        if loss <= *allowance && taken.iter().all(|it| it.page != trial.page) {
            *allowance -= loss;
            taken.push(trial);
        }
    }
    taken
}

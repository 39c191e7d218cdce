//! Other ways to write one page. The race says which are good.

use itertools::Itertools;

use super::{
    brevity::shorter,
    fit::{Fitter, hp_marks},
    player::Matchup,
    pool::Pool,
    race::Forecast,
};
use crate::{
    draw::{below, highest, pick},
    engine::{Choice, Request, TEAM_SIZE},
    playbook::{Fact, Page, Who},
    policy::Rng,
};

/// The most new or revised rules that are tried for a page in one round.
const NEW_RULES: usize = 5;
/// The work of fitting a page anew, in steps.
const REFITTING: u64 = 3000;

/// What the worths of the pool's choices suggest, and some small changes at random. Gives the work too.
pub(super) fn ideas(
    matchup: Matchup,
    pool: &Pool,
    at: usize,
    page: &Page,
    random: &mut Rng,
) -> (Vec<(Page, Forecast)>, u64) {
    let mut fitter = Fitter::new(matchup, &[pool], at, pool.price);
    let mut pages = fitter.neighbours(page, NEW_RULES, random);
    let mut refitted = page.clone();
    for patience in 0..2 {
        fitter.fit(&mut refitted, patience, REFITTING, random);
        pages.push(refitted.clone());
    }
    let members = 0..matchup.team.members.len() as u8;
    pages.extend(members.filter_map(|it| fitter.other_habits(page, it).into_iter().next()));
    pages.extend(shorter(matchup.fight, page));
    for _ in 0..page.rules.len() + page.send_rules.len() {
        pages.extend(shifted(pool, at, page, random));
    }
    let others = pages.into_iter().filter(|it| it != page).unique();
    (fitter.forecasts(page, others.collect()), fitter.work())
}

/// The page with one threshold moved a little.
fn shifted(pool: &Pool, at: usize, page: &Page, random: &mut Rng) -> Option<Page> {
    let mut page = page.clone();
    let conditions = page
        .rules
        .iter_mut()
        .chain(&mut page.send_rules)
        .flat_map(|it| &mut it.conditions);
    let mut amounts: Vec<_> = conditions
        .filter(|it| matches!(it.fact, Fact::Hp(_) | Fact::IncomingHp | Fact::Stage(..)))
        .collect();
    let chosen = below(amounts.len(), random);
    let (condition, by) = (
        amounts.get_mut(chosen)?,
        *pick(&[-3_i16, -1, -1, 1, 1, 3], random)?,
    );
    condition.value = match condition.fact {
        Fact::Hp(who @ (Who::Theirs | Who::Other)) => {
            let marks = hp_marks(pool.steps_of(at).find(|it| it.is_turn())?, who);
            *marks.get(
                marks
                    .partition_point(|&it| it < condition.value)
                    .checked_add_signed(by.into())?,
            )?
        }
        Fact::Stage(..) => (condition.value + by.signum()).clamp(-6, 5),
        _ => (condition.value + by * (condition.value / 12 + 1)).max(1),
    };
    Some(page)
}

/// Where one member mostly takes Shift style's offer to leave: the page on which it stays.
pub(super) fn staying(pool: &Pool, at: usize, page: &Page) -> Option<Page> {
    let offers = pool
        .steps_of(at)
        .filter(|it| matches!(it.snapshot.battle.request, Request::Shift { .. }));
    let mut leavers = [0.0; TEAM_SIZE];
    for step in offers.filter(|it| it.choice != Choice::Stay) {
        leavers[usize::from(step.active())] += 1.0;
    }
    let member = highest(&leavers);
    (2.0 * f64::from(leavers[member]) > pool.summary.weight())
        .then(|| page.edited(&|it| it.send_as(0, member as u8)))
}

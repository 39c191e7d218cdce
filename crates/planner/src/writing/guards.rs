//! Conditions that keep a status move from being used once its work is done, such as Toxic on one that is poisoned.
//!
//! Where a wasted turn costs nothing, no such condition earns its place. A player would still take the rule for a
//! mistake.

use super::{
    plain::{Purpose, tactics},
    player::Matchup,
    pool::Pool,
};
use crate::{
    fight::{Arena, Luck},
    playbook::{Act, Page},
    writing::brevity::needs_a_condition,
};

/// The uses of a move that are rehearsed, at most.
const LOOKS: usize = 8;

/// The page at this place, once for each rule that lacks a guard, with that guard. It is for single battles.
pub(super) fn guarded(matchup: Matchup, pool: &Pool, at: usize, page: &Page) -> Vec<Page> {
    let mut arena = Arena::new(*matchup.fight, matchup.team);
    let with_its_guard = |place: usize| {
        let rule = &page.rules[place];
        let may_be_wasted =
            matches!(rule.act, Act::Use(..)) && needs_a_condition(matchup.fight.dex, rule.act);
        may_be_wasted.then_some(())?;
        let uses = pool.steps_of(at).filter(|it| {
            let battle = &it.snapshot.battle;
            it.is_turn() && !battle.state.is_double && page.decide(battle, it.menu).1 == Some(place)
        });
        // The first use in which the move does something shows what it is for.
        let tactic = uses.clone().take(LOOKS).find_map(|step| {
            arena.resume(&step.snapshot, Luck::default());
            let mut all = tactics(&mut arena).into_iter();
            all.rfind(|it| it.rule.act == rule.act && it.purpose != Purpose::Healing)
        })?;
        let mut guards = tactic.rule.conditions;
        guards.retain(|guard| {
            uses.clone()
                .any(|it| !guard.holds(&it.snapshot.battle, it.menu, rule.act))
        });
        (!guards.is_empty()).then(|| page.edited(&|it| it.rules[place].conditions.extend(&guards)))
    };
    (0..page.rules.len()).filter_map(with_its_guard).collect()
}

//! What a choice does at once.

use super::player::Step;
use crate::{
    dex::{Ability, Boost, Category, Move, MoveFlags, Status, Target, Weather},
    engine::{Choice, Side, Volatile},
    fight::Arena,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Effect {
    KnocksOut,
    /// It is shielded while its partner uses this move, which would hit it too.
    Shelters(Move),
    Raises(Boost),
    Lowers(Boost),
    Inflicts(Status),
    Heals,
    /// The one who stays or comes in faints, and the next one is sent without being hit.
    Sacrifices,
    Brings(Weather),
    /// The one who comes in meets this move, which was aimed at the one who left.
    Draws {
        id: Move,
        is_harmless: bool,
    },
}

/// `arena` is at the first decision after `step` has been played.
pub(super) fn effect(step: &Step, arena: &Arena) -> Option<Effect> {
    let (before, after, dex) = (&step.snapshot.battle, arena.battle(), arena.fight.dex);
    let (us, them) = match step.choice {
        Choice::Move {
            target: Some(it), ..
        } if it.side() == Side::Theirs => (step.menu.us, it),
        _ => (step.menu.us, step.menu.rival),
    };
    let move_of = |who| match arena.last_choices[who] {
        Choice::Move { slot, .. } => {
            Some(dex.move_data(before.active(who).moves[usize::from(slot)]))
        }
        _ => None,
    };
    let (rival, ours, theirs) = (before.active(them), move_of(us), move_of(them));
    let is_attack = ours.is_some_and(|it| it.category != Category::Status);
    let is_beaten = arena.first_page() != step.snapshot.first_page()
        || after.member(Side::Theirs, rival.member).hp == 0;
    if !step.is_turn() {
        return None;
    } else if let Choice::UseItem { item, .. } = step.choice
        && !item.is_for_its_user()
    {
        return Some(Effect::Heals);
    } else if let Some(partners) = move_of(us.ally()).filter(|it| it.target == Target::AllAdjacent)
        && after.active(us).volatiles.has(Volatile::Stall)
    {
        return Some(Effect::Shelters(partners.id));
    } else if is_beaten {
        // In doubles it may have been our partner's doing.
        return (is_attack || !before.state.is_double).then_some(Effect::KnocksOut);
    }
    let exposed = match step.choice {
        Choice::Switch(place) => place,
        _ => step.active(),
    };
    if after.member(Side::Ours, exposed).hp == 0 && !before.state.is_double {
        return Some(Effect::Sacrifices);
    }
    let is_same = |who| before.active(who).member == after.active(who).member;
    let shift = |who, sign: i8| {
        let change =
            |boost| sign * (after.active(who).stages[boost] - before.active(who).stages[boost]);
        Boost::ALL
            .into_iter()
            .find(|&boost| is_same(who) && change(boost) > 0)
    };
    // What the rival's own move does to it, as Overheat or Rest does, is not the rule's doing.
    let is_its_own = |boost| {
        theirs.is_some_and(|it| {
            it.on_user.boosts[boost] < 0 || it.user_boosts_after[boost] < 0 || it.id == Move::CURSE
        })
    };
    let status = after.member(Side::Theirs, rival.member).kept.status;
    let status = status
        .filter(|_| rival.kept.status.is_none() && theirs.is_none_or(|it| it.id != Move::REST));
    let weather = after.state.field.weather;
    let weather = weather.filter(|_| {
        weather != before.state.field.weather && theirs.is_none_or(|it| it.weather.is_none())
    });
    let own = match (step.choice, theirs) {
        (Choice::Switch(place), Some(theirs)) if !before.state.is_double => {
            let (id, is_in) = (theirs.id, after.active(us).member == place && is_same(them));
            let is_harmless = is_in
                && theirs.category != Category::Status
                && arena.engine().is_immune(them, us, id);
            Some(Effect::Draws { id, is_harmless })
        }
        _ => ours.and_then(|it| it.flags.contains(MoveFlags::HEAL).then_some(Effect::Heals)),
    };
    let all = [
        shift(us, 1).map(Effect::Raises),
        status.map(Effect::Inflicts),
        shift(them, -1)
            .filter(|&it| !is_its_own(it))
            .map(Effect::Lowers),
        weather.map(Effect::Brings),
        own,
    ];
    // Likewise, only what its own choice can do counts.
    let can_do = |effect: &Effect| match (effect, ours) {
        (Effect::Raises(boost), Some(ours)) if is_attack => {
            let chancy = ours.secondary_slots.iter().map(|it| it.on_user.boosts);
            chancy
                .chain([ours.on_user.boosts, ours.user_boosts_after])
                .any(|it| it[*boost] > 0)
        }
        (Effect::Inflicts(status), Some(ours)) => {
            let chancy = ours.secondary_slots.iter().map(|it| it.on_target);
            (chancy.chain([ours.on_target])).any(|it| it.status == Some(*status))
        }
        (Effect::Inflicts(_), None) => false,
        _ if !before.state.is_double => true,
        (Effect::Lowers(boost), Some(ours)) => is_attack || ours.on_target.boosts[*boost] < 0,
        (Effect::Brings(_), Some(ours)) => ours.weather.is_some(),
        (Effect::Lowers(_), None) => after.active(us).ability == Ability::INTIMIDATE,
        _ => true,
    };
    all.into_iter().flatten().find(can_do)
}

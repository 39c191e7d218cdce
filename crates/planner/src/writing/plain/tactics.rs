//! When a move that is not plain damage is worth using: until what it sets up is there.
//!
//! What that is, is seen by using the move on a rival that stands still. So it holds for any game, and for this rival.

use crate::{
    attacks::{FIRST_TURN_ONLY, is_a_spare_boost},
    dex::{Boost, Category, MoveFlags},
    engine::{Battle, Choice, Request, Side, Slot},
    fight::{Arena, Seat},
    playbook::{Act, Condition, Fact, Menu, Rule, Sign, Who, status_code},
};

/// A status move may miss, and an attack's side effect must be one to rely on.
const TRIES: u64 = 4;
/// How many times a stage is moved.
const USES: [i16; 4] = [1, 2, 3, 6];

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(in crate::writing) enum Purpose {
    /// It is for its user, and may last into the next fight.
    SetUp,
    Healing,
    /// Whoever comes in next gains by it too.
    Support,
}

#[derive(Clone, PartialEq, Eq, Hash)]
pub(in crate::writing) struct Tactic {
    pub rule: Rule,
    pub purpose: Purpose,
}

/// Those of the member that is in, where the arena is at the start of a turn.
pub(in crate::writing) fn tactics(arena: &mut Arena) -> Vec<Tactic> {
    let (start, dex) = (*arena.battle(), arena.fight.dex);
    let (active, menu) = (
        start.active(Slot::Ours),
        Menu::of(arena.engine(), Seat::ALONE, Slot::Theirs),
    );
    let (usable, mut all) = (arena.engine().usable_moves(Slot::Ours), Vec::new());
    for (slot, &id) in (0..).zip(&*active.moves) {
        let (data, act) = (dex.move_data(id), Act::Use(id, Who::Theirs));
        let mut add = |conditions: &[Condition], purpose| {
            let rule = Rule::of(active.member, conditions, act);
            all.push(Tactic { rule, purpose });
        };
        let is_status = data.category == Category::Status;
        if start.request != Request::Turn || usable >> slot & 1 == 0 {
            continue;
        } else if is_status && data.flags.contains(MoveFlags::HEAL) {
            let max_hp = i32::from(start.member(Side::Ours, active.member).max_hp);
            let hurt = Fact::Hp(Who::Ours).at_most((max_hp * 3 / 5) as i16);
            add(&[hurt], Purpose::Healing);
            continue;
        } else if FIRST_TURN_ONLY.contains(&id) {
            let is_new = Fact::Shows(Who::Ours, Sign::JUST_IN).is(1);
            add(&[is_new], Purpose::Support);
            continue;
        }
        let rehearse = |seed| arena.rehearse(Slot::Ours, Choice::plain_move(slot), seed);
        let goes_on = |end: &Battle| {
            let stays = |who| end.active(who).member == start.active(who).member;
            end.request == Request::Turn && Slot::BOTH.into_iter().all(stays)
        };
        let ends = Vec::from_iter((0..TRIES).map(rehearse).filter(goes_on));
        let gained = |fact: Fact| {
            let before = fact.read(&start, menu, act);
            let changes = ends.iter().map(|it| fact.read(it, menu, act) - before);
            let changes = Vec::from_iter(changes.filter(|&it| is_a_gain(fact, it, is_status)));
            let least = if is_status { 1 } else { TRIES as usize - 1 };
            (changes.len() >= least).then(|| (fact, before, changes[0]))
        };
        let is_healthy = Fact::Status(Who::Theirs).is(status_code(None));
        let is_spare = |fact: &Fact| matches!(*fact, Fact::Stage(Who::Ours, it) if is_a_spare_boost(dex, &active.moves, data, it));
        match facts().filter(|it| !is_spare(it)).find_map(gained) {
            Some((fact @ Fact::Stage(who, _), before, by)) => {
                let mut goals = USES.map(|it| (before + it * by).clamp(-6, 6)).to_vec();
                goals.dedup();
                for goal in goals {
                    match who {
                        Who::Ours => add(&[fact.at_most(goal - 1)], Purpose::SetUp),
                        _ => add(&[fact.above(goal)], Purpose::Support),
                    }
                }
            }
            Some((fact @ Fact::Weather, before, by)) => {
                add(&[fact.is_not(before + by)], Purpose::Support)
            }
            Some((fact @ Fact::Shows(_, Sign::DROWSY), ..)) => {
                add(&[fact.is(0), is_healthy], Purpose::Support)
            }
            Some((fact, before, _)) => add(&[fact.is(before)], Purpose::Support),
            None => {}
        }
    }
    all
}

/// Of several that a move changes, the first is its purpose.
fn facts() -> impl Iterator<Item = Fact> {
    let stages = |who| Boost::ALL.map(|boost| Fact::Stage(who, boost));
    let signs = |who| Sign::all().map(move |sign| Fact::Shows(who, sign));
    ([Fact::Status(Who::Theirs), Fact::Weather].into_iter())
        .chain([Who::Ours, Who::Theirs].into_iter().flat_map(stages))
        .chain([Who::Theirs, Who::Ours].into_iter().flat_map(signs))
}

fn is_a_gain(fact: Fact, change: i16, is_status: bool) -> bool {
    match fact {
        Fact::Stage(Who::Theirs, _) => change < 0,
        Fact::Weather => change != 0,
        // What an attack leaves on its user is its price, such as a turn to recharge.
        Fact::Shows(Who::Ours, _) => change > 0 && is_status,
        _ => change > 0,
    }
}

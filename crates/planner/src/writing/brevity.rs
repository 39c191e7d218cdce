//! How long a page is, which rules make sense on one, and the ways to shorten it.

use crate::{
    attacks::FIRST_TURN_ONLY,
    dex::{Category, Dex},
    fight::{Fight, has_two_slots},
    playbook::{Act, Condition, Fact, Page, Playbook, Rule, Test, Who},
};

/// A page may have more rules than this only if they earn twice as much.
const USUAL_RULES: usize = 6;
pub(super) const MOST_RULES: usize = 11;
pub(super) const MOST_CONDITIONS: usize = 3;

/// In what it must earn, where a plain rule is 1.
pub(super) fn length(page: &Page) -> f64 {
    length_of_a_list(page.rules.iter().chain(&page.send_rules))
}

pub(super) fn whole_length(playbook: &Playbook) -> f64 {
    playbook.pages.iter().map(length).sum()
}

pub(super) fn length_of_a_list<'r>(rules: impl Iterator<Item = &'r Rule>) -> f64 {
    let each = rules.enumerate();
    (each.map(|(at, it)| length_of_a_rule(it) + f64::from(at >= USUAL_RULES))).sum()
}

pub(super) fn length_of_a_rule(rule: &Rule) -> f64 {
    rule.active.map_or(1.0, |_| 1.05) + rule.conditions.iter().map(length_of).sum::<f64>()
}

/// What a condition adds to a playbook's length, where a rule is 1. Those that a player must remember add more.
pub(super) fn length_of(condition: &Condition) -> f64 {
    match condition.fact {
        // Such a one mostly stands in for some other fact, and makes no sense to a player.
        Fact::LastMove(_) | Fact::Status(_)
            if condition.test == Test::IsNot && condition.value >= 0 =>
        {
            0.9
        }
        Fact::Pokemon(_)
        | Fact::Hp(_)
        | Fact::IncomingHp
        | Fact::Status(_)
        | Fact::Stage(..)
        | Fact::Faints => 0.25,
        _ => 0.45,
    }
}

/// A rule for a status move needs a condition, or it would be obeyed for ever in a position that no trial met. So does
/// one for a move that works only on a first turn, or that fells its user. One for an item would waste it. Such a move
/// is never made a usual one.
pub(super) fn needs_a_condition(dex: &Dex, act: Act) -> bool {
    match act {
        Act::Use(id, _) => {
            let data = dex.move_data(id);
            data.category == Category::Status
                || data.self_destruct.is_some()
                || FIRST_TURN_ONLY.contains(&id)
        }
        Act::Item(..) => true,
        Act::Switch(_) => false,
    }
}

/// With two of ours out, a player would have to work out which of them such a rule moves.
pub(super) fn may_be_for_anybody(fight: &Fight, is_turn: bool) -> bool {
    !is_turn || !fight.encounters.iter().any(|it| has_two_slots(&it.rules))
}

/// "If it is healthy, attack; else switch" as "if it is hurt, switch", with that attack as its usual one.
fn turned_round(dex: &Dex, page: &Page, at: usize) -> Option<Page> {
    let rule = &page.rules[at];
    let (Some(member), Act::Use(id, aim), &[only]) = (rule.active, rule.act, &rule.conditions[..])
    else {
        return None;
    };
    let mut other = page.clone();
    other.rules.remove(at);
    other.make_usual(member, id, aim);
    let later = other.rules[at..].iter_mut();
    let mut own = later.filter(|it| it.active == rule.active).peekable();
    own.peek()
        .filter(|_| aim != Who::Partner && !needs_a_condition(dex, rule.act))?;
    own.for_each(|it| it.conditions.push(only.negated()));
    Some(other)
}

/// Each lacks one rule or one condition, or has one rule's move as its member's usual one.
pub(super) fn shorter(fight: &Fight, page: &Page) -> Vec<Page> {
    let mut all =
        Vec::from_iter((0..page.rules.len()).filter_map(|at| turned_round(fight.dex, page, at)));
    let mut add = |edit: &dyn Fn(&mut Page)| all.push(page.edited(edit));
    for is_turn in [true, false] {
        for (at, rule) in page.list(is_turn).iter().enumerate() {
            add(&|page| _ = page.list_mut(is_turn).remove(at));
            let least = usize::from(needs_a_condition(fight.dex, rule.act));
            for dropped in (0..rule.conditions.len()).filter(|_| rule.conditions.len() > least) {
                add(&|page| _ = page.list_mut(is_turn)[at].conditions.remove(dropped));
            }
            match (rule.active, rule.act) {
                (Some(member), Act::Use(id, aim)) if least == 0 && aim != Who::Partner => {
                    add(&|page| {
                        page.rules.remove(at);
                        page.make_usual(member, id, aim);
                    })
                }
                // A rule for anybody also rights things when the wrong one is in.
                (Some(_), Act::Switch(_))
                    if !rule.asks_for_our_hp() && may_be_for_anybody(fight, is_turn) =>
                {
                    add(&|page| page.list_mut(is_turn)[at].active = None)
                }
                _ => {}
            }
        }
    }
    all
}

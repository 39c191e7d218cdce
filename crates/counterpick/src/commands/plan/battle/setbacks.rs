//! What a turn of the course does to a Pokémon that its HP does not show.

use counterpick_planner::course::Exchange;
use counterpick_pokemon::dex::Status;
use counterpick_pokemon::engine::{Choice, Event, Mishap, Request, Slot, Volatile};

use crate::commands::playbook::words::afflicted;

const SLEEPS: &str = "sleeps";
const AFFLICTIONS: [(Volatile, &str); 5] = [
    (Volatile::Confusion, "confused"),
    (Volatile::LeechSeed, "seeded"),
    (Volatile::Attract, "in love"),
    (Volatile::Yawn, "drowsy"),
    (Volatile::Curse, "cursed"),
];

/// `name` is of the one that is in afterwards.
pub(super) fn setbacks(exchange: &Exchange, who: Slot, name: &str) -> Vec<String> {
    let Exchange { before, after, .. } = exchange;
    let mut all = Vec::from_iter(lost_turn(exchange, who).map(str::to_owned));
    if !before.slots().has(who) || after.active(who).is_absent() || after.hp(who) == 0 {
        return all;
    }
    let (old, new) = (before.active(who), after.active(who));
    let had = before.member(who.side(), new.member).kept.status;
    let mut status = new.kept.status.filter(|_| had.is_none());
    if status == Some(Status::Sleep) && all == [SLEEPS] {
        (all, status) = (vec!["falls asleep".into()], None);
    }
    let is_new = |it| new.volatiles.has(it) && !(old.member == new.member && old.volatiles.has(it));
    let others = AFFLICTIONS.iter().filter(|it| is_new(it.0)).map(|it| it.1);
    all.extend(
        (status.map(afflicted).into_iter().chain(others)).map(|it| format!("{name} is now {it}")),
    );
    all
}

fn lost_turn(exchange: &Exchange, who: Slot) -> Option<&'static str> {
    let Exchange {
        before,
        after,
        events,
        ..
    } = exchange;
    let told = events.iter().find_map(|event| match *event {
        Event::Missed { user, .. } if user == who => Some("misses"),
        Event::Mishap { victim, kind } if victim == who => match kind {
            Mishap::Flinch => Some("flinches"),
            Mishap::FullParalysis => Some("is fully paralysed"),
            Mishap::SelfHit => Some("hurts itself in confusion"),
            Mishap::Frozen => Some("is frozen"),
            Mishap::Crit | Mishap::SpeedTie | Mishap::SideEffect => None,
        },
        _ => None,
    });
    // A turn that stops halfway, or in which somebody faints, may not have come to its move.
    let is_idle = [before.request, after.request] == [Request::Turn; 2]
        && matches!(exchange.choices[who], Choice::Move { .. })
        && before.active(who).member == after.active(who).member
        && after.hp(who) > 0
        && !(events.iter()).any(|it| matches!(*it, Event::Used { user, .. } if user == who));
    told.or(is_idle.then(|| match after.active(who).kept.status {
        Some(Status::Sleep) => SLEEPS,
        _ => "cannot move",
    }))
}

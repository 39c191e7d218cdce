//! The likeliest course of a battle: at each step the rival's likeliest choice, and the commonest way that it turns out.

use crate::policy::TURN_LIMIT;
use crate::{
    engine::{Battle, BySlot, Choice, Engine, Event, Opening, Request, Side, Slot},
    policy::{Policy, Weights},
};

/// How often a step is played to find its commonest outcome.
const SAMPLES: u64 = 41;
/// Chances that differ by less are shown as the same.
const TIED: f64 = 0.005;

/// From one request to the next.
pub struct Exchange {
    pub before: Battle,
    pub after: Battle,
    pub choices: BySlot<Choice>,
    /// All that each slot might have chosen, likeliest first. Empty if it was not asked.
    pub odds: BySlot<Weights>,
    pub events: Vec<Event>,
}

pub fn likeliest(
    engine: &mut Engine<'_>,
    opening: Opening,
    ours: &mut dyn Policy,
    theirs: &dyn Policy,
) -> Vec<Exchange> {
    let mut exchanges = Vec::new();
    ours.begin();
    engine.reseed(0);
    engine.begin(opening);
    loop {
        let before = *engine.battle();
        if matches!(before.request, Request::Over { .. }) || before.turn >= TURN_LIMIT {
            return exchanges;
        }
        let is_the_same = |it: &&Exchange| {
            let shown = |battle: &Battle, who| (battle.active(who).member, battle.hp(who));
            (before.slots()).all(|who| shown(&it.before, who) == shown(&before, who))
        };
        let turns = exchanges
            .iter()
            .filter(|it: &&Exchange| it.before.request == before.request);
        let visits = turns.filter(is_the_same).count();
        let (mut odds, mut choices) = (BySlot::<Weights>::default(), BySlot([Choice::Stay; 4]));
        for who in before.slots().filter(|&it| before.asks(it)) {
            let policy = if who.side() == Side::Ours {
                &*ours
            } else {
                theirs
            };
            odds[who] = policy.weights(engine, who, choices[who.ally()]);
            odds[who].sort_by(|a, b| b.1.total_cmp(&a.1));
            if who.side() == Side::Theirs {
                take_turns(&mut odds[who], visits);
            }
            choices[who] = odds[who].first().map_or(Choice::Stay, |it| it.0);
            if who.side() == Side::Ours {
                ours.note(engine, who, choices[who]);
            }
        }
        let (after, events) = commonest(engine, &before, choices, exchanges.len() as u64);
        engine.resume(&after);
        exchanges.push(Exchange {
            before,
            after,
            choices,
            odds,
            events,
        });
    }
}

/// Equally likely choices take turns where a position comes again, or the course could circle for as long as the PP last.
fn take_turns(odds: &mut Weights, visits: usize) {
    let tied = odds.iter().filter(|it| odds[0].1 - it.1 < TIED).count();
    if tied > 1 {
        odds[..tied].rotate_left(visits % tied);
    }
}

/// Of the samples in which the same things happen, the one with the middle damage.
fn commonest(
    engine: &mut Engine<'_>,
    before: &Battle,
    choices: BySlot<Choice>,
    step: u64,
) -> (Battle, Vec<Event>) {
    let mut kinds: Vec<(Vec<Event>, Vec<Battle>)> = Vec::new();
    for sample in 0..SAMPLES {
        engine.resume(before);
        engine.reseed(step * SAMPLES + sample);
        engine.advance(choices);
        let known = (kinds.iter())
            .position(|it| it.0 == engine.events() && are_alike(&it.1[0], engine.battle()));
        let at = known.unwrap_or_else(|| {
            kinds.push((engine.events().to_vec(), Vec::new()));
            kinds.len() - 1
        });
        kinds[at].1.push(*engine.battle());
    }
    kinds.sort_by_key(|it| it.1.len());
    let (events, mut battles) = kinds.pop().unwrap_or_else(|| (Vec::new(), vec![*before]));
    let sign = |who: Slot| if who.side() == Side::Ours { 1 } else { -1 };
    battles.sort_by_key(|it| {
        it.slots()
            .map(|who| sign(who) * i32::from(it.hp(who)))
            .sum::<i32>()
    });
    (battles[battles.len() / 2], events)
}

/// Some luck makes no event of its own, such as being frozen, confused or woken.
fn are_alike(one: &Battle, other: &Battle) -> bool {
    let state = |battle: &Battle, who| {
        let active = battle.active(who);
        (active.kept.status, active.stages, active.volatiles.iter())
    };
    one.slots().all(|who| state(one, who) == state(other, who))
}

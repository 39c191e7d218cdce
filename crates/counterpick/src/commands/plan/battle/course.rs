//! The likeliest course of a battle, with names.

use counterpick_planner::course::{Exchange, likeliest};
use counterpick_pokemon::dex::Dex;
use counterpick_pokemon::engine::{
    Battle, BySide, Carried, Choice, Event, Request, Side, Slot, Slots,
};

use super::finishers::Finishers;
use super::measure::Trial;
use super::setbacks::setbacks;
use crate::answer::{CourseStep, Odds};
use crate::commands::playbook::{Roll, target};

/// `carried` is our team as the course before left it, if that was a win, and then as this one does. `rolls` have any
/// companion's Pokémon.
pub(super) fn steps(
    trial: &Trial,
    trainer: usize,
    rolls: BySide<&Roll>,
    carried: &mut Option<Carried>,
) -> Vec<CourseStep> {
    let encounter = &trial.encounters[trainer];
    let (mut engine, mut opening) = trial.engine(trainer);
    opening.carried = carried.filter(|_| encounter.follows_at_once);
    let mut ours = trial.accompanied(trainer, trial.conducts[trainer].policy());
    let exchanges = likeliest(&mut engine, opening, &mut *ours, &encounter.opponent(0));
    let (battle, winner) = (engine.battle(), Some(Side::Ours));
    let stands = (battle.parties[Side::Ours].places(Slot::Ours))
        .any(|it| battle.member(Side::Ours, it).hp > 0);
    *carried = (battle.request == Request::Over { winner } && stands).then(|| engine.carried());
    let mut steps: Vec<CourseStep> = Vec::new();
    // The slots in which nobody has been replaced since the turn began.
    let mut unchanged = Slots::NONE;
    let mut finishers = Finishers::default();
    for exchange in &exchanges {
        let before = &exchange.before;
        unchanged = match before.request {
            Request::Turn => before.slots(),
            _ => unchanged.such_that(|it| !before.asks(it)),
        };
        for us in before
            .slots()
            .on(Side::Ours)
            .filter(|&it| before.asks(it) || before.asks(it.foe()))
        {
            let step = step(trial.dex, exchange, us, rolls);
            match (before.request, steps.last_mut()) {
                // The first games' trainers are asked again in mid-turn, which a player sees as one turn.
                (Request::Rethink { .. }, Some(last)) => {
                    (last.our_hp, last.our_max_hp, last.their_hp) =
                        (step.our_hp, step.our_max_hp, step.their_hp);
                    last.in_after = step.in_after;
                    last.our_setbacks.extend(step.our_setbacks);
                    last.their_setbacks.extend(step.their_setbacks);
                    if exchange.choices[Slot::Theirs] != Choice::Stay {
                        last.their_choices = step.their_choices;
                        last.their_choices.retain(|it| it.choice != "stay");
                    }
                }
                (Request::Shift { .. }, Some(last)) => {
                    *last = CourseStep {
                        their_choices: std::mem::take(&mut last.their_choices),
                        falls: std::mem::take(&mut last.falls),
                        ..step
                    }
                }
                _ => steps.push(step),
            }
        }
        if before.state.is_double {
            catch_up(&mut steps, exchange, unchanged, rolls);
        }
        if let Some(last) = steps.last_mut() {
            last.falls.extend(finishers.of(exchange, rolls));
        }
    }
    steps
}

/// A turn may go on after somebody is sent in, so its steps take in what a later exchange does.
fn catch_up(steps: &mut [CourseStep], exchange: &Exchange, unchanged: Slots, rolls: BySide<&Roll>) {
    let Exchange { before, after, .. } = exchange;
    for us in Side::Ours.slots() {
        let is_its =
            |it: &&mut CourseStep| it.turn.is_some() && it.slot == Some(us.is_second().into());
        let step = steps.iter_mut().rfind(is_its);
        let Some(step) = step.filter(|it| it.turn == Some(before.turn + 1)) else {
            continue;
        };
        if unchanged.has(us) {
            step.our_hp = after.hp(us);
            step.in_after[0] = rolls[us].name_in(after, us);
        }
        if unchanged.has(us.foe()) {
            step.their_hp = health(after, us.foe());
            step.in_after[1] = rolls[us.foe()].name_in(after, us.foe());
        }
        let field = if before.request == Request::Turn {
            before
        } else {
            after
        };
        step.struck
            .extend(exchange.events.iter().filter_map(|event| match *event {
                Event::Landed { user, target } if user == us && target.side() == Side::Theirs => {
                    Some(rolls[target].name_in(field, target))
                }
                _ => None,
            }));
    }
}

/// For one of our slots, and the rival's with the same number.
fn step(dex: &Dex, exchange: &Exchange, us: Slot, rolls: BySide<&Roll>) -> CourseStep {
    let Exchange { before, after, .. } = exchange;
    let them = us.foe();
    let name = |who: Slot, choice| rolls[who].choice(dex, before, who, choice);
    let mut their_choices: Vec<Odds> = Vec::new();
    for &(choice, chance) in &exchange.odds[them] {
        let (choice, target) = (name(them, choice), target(rolls, before, choice));
        match (their_choices.iter_mut()).find(|it| it.choice == choice && it.target == target) {
            Some(known) => known.chance += chance,
            None => their_choices.push(Odds {
                choice,
                target,
                chance,
            }),
        }
    }
    // Adding up leaves a certainty a hair away from 1.
    if let [only] = &mut their_choices[..] {
        only.chance = 1.0;
    }
    let is_gone = |who| before.state.is_double && !before.asks(who) && before.hp(who) == 0;
    let [ours, theirs] = [us, them].map(|who| match is_gone(who) {
        true => String::new(),
        false => rolls[who].name_in(before, who),
    });
    let in_after = [us, them].map(|who| rolls[who].name_in(after, who));
    CourseStep {
        turn: (before.request == Request::Turn).then_some(before.turn + 1),
        slot: before.state.is_double.then_some(us.is_second().into()),
        ours,
        theirs,
        choice: before.asks(us).then(|| name(us, exchange.choices[us])),
        target: target(rolls, before, exchange.choices[us]),
        struck: Vec::new(),
        falls: Vec::new(),
        their_choices,
        our_setbacks: setbacks(exchange, us, &in_after[0]),
        their_setbacks: setbacks(exchange, them, &in_after[1]),
        in_after,
        our_hp: after.hp(us),
        our_max_hp: max_hp(after, us),
        their_hp: health(after, them),
    }
}

fn health(battle: &Battle, who: Slot) -> f64 {
    f64::from(battle.hp(who)) / f64::from(max_hp(battle, who).max(1))
}

fn max_hp(battle: &Battle, who: Slot) -> u16 {
    match battle.active(who) {
        active if active.is_absent() => 0,
        active => battle.member(who.side(), active.member).max_hp,
    }
}

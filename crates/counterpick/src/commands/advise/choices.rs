//! Our part of the advice: each choice that we have, weighed by the coach.

use std::collections::BTreeSet;

use counterpick_games::position::{Position, Rival, slot_name};
use counterpick_planner::Goal;
use counterpick_planner::coach::{self, Memory, Question, Weighed};
use counterpick_pokemon::dex::Dex;
use counterpick_pokemon::engine::{
    Battle, BySide, Choice, Engine, Request, Rules, Side, Slot, coverage,
};
use counterpick_pokemon::policy::{Opponent, Policy, Rng, trainer::Aim};
use itertools::Itertools;

use super::follow::{self, Fitted};
use crate::Error;
use crate::answer::{Advice, Model, Order, OurChoice};
use crate::commands::plan::battle::plausible;
use crate::commands::playbook::{DEFAULT_BATTLES, Roll, Stage, chance, target};
use crate::common::names::{self, listed};
use crate::job::Job;
use crate::rules::pokemon::fight::stored::Stored;
use crate::rules::pokemon::table::warn_of_unmodelled;

/// How many ways to fill in what a position leaves open, such as the turns left of a screen.
pub(super) const GUESSES: u64 = 60;

/// `rolls` are the position's teams. `unfinished` are guesses at a turn that is broken off, which a position cannot tell.
pub(super) fn weigh(
    job: &mut Job,
    position: &Position,
    rolls: &BySide<Roll>,
    unfinished: Option<Vec<Battle>>,
    memory: &mut Memory,
    advice: &mut Advice,
) -> Result<(), Error> {
    let (dex, ours) = (&position.dex, &rolls[Side::Ours]);
    let (game, companion) = (
        position.trainers_game(),
        position.companion_trainer().map(Opponent::Game),
    );
    let (opponents, theirs) = match position.rival {
        Rival::Game => (plausible(position.rival_trainer(), dex, game), "game"),
        Rival::Strongest => (vec![Opponent::Strongest], "strongest"),
        Rival::Random => (vec![Opponent::Random], "random"),
    };
    job.model = Some(Model {
        ours: "playbook",
        theirs,
    });
    let rules = Rules {
        takes_notes: position.rival == Rival::Game || companion.is_some(),
        ..position.rules()
    };
    let teams = BySide::each(|side| &rolls[side].sets[..]);
    let mut engine = Engine::sampling(dex, teams, rules, 0);
    let is_unfinished = unfinished.is_some();
    let guesses = (0..GUESSES).map(|seed| guess(position, &mut engine, &opponents[0], seed));
    let battles = unfinished.unwrap_or_else(|| guesses.collect());
    let now = &battles[0];
    if matches!(now.request, Request::Over { .. }) {
        return Err(Error::bad_input(
            "a side has no Pokémon listed that stands, so there is no choice to weigh",
        )
        .with_hint("list its bench in \"team\", or ask only for the rival's part with --predict"));
    }
    if (now.state.is_double || is_unfinished) && now.request != Request::Turn {
        advice.forget_the_next_turn();
    }
    let input = job.request.follow.as_ref();
    let follow = |it| follow::playbook(job, it, position, rolls);
    let (playbook, fitted) = input.map(follow).transpose()?.unzip();
    let question = Question {
        dex,
        teams,
        rules,
        opponents: &opponents,
        companion: companion.as_ref(),
        battles: &battles,
        goal: goal(job, position, ours, fitted, advice)?,
        follow: playbook.as_ref(),
        most_battles: job.options.battles.unwrap_or(DEFAULT_BATTLES),
        seed: job.options.seed.unwrap_or(0),
        effort: job.options.effort.unwrap_or(1.0),
    };
    let workers = Stage::new(job.pace, "learning the battle", 1.0);
    let coach::Advice {
        choices: weighed,
        was_cut,
    } = coach::advise(&question, memory, &workers);
    if was_cut {
        let cause = if job.pace.is_cancelled() {
            "interrupted"
        } else {
            "cut short by --time-limit"
        };
        let text = match weighed.is_empty() {
            true => format!(
                "The coach was {cause} before it had learned the battle, so it gives no chances."
            ),
            false => format!(
                "The coach was {cause}. With all its time it may find better play, and higher chances."
            ),
        };
        job.remarks.warn("not_proved", text);
    }
    advice.was_cut = was_cut;
    let named = |it: &Weighed, successes| our_choice(dex, now, rolls, it, successes);
    advice.outlook = weighed.first().map(|it| chance(it.successes, it.battles));
    advice.choices = (weighed.iter().filter(|it| !it.orders.is_empty()))
        .map(|it| named(it, it.successes))
        .collect();
    advice.followed =
        (weighed.iter().find(|it| it.is_followed)).and_then(|it| Some(named(it, it.followed?)));

    let unmodelled = teams
        .0
        .into_iter()
        .flatten()
        .flat_map(|set| coverage::missing_from(dex, set));
    advice.unmodelled = Vec::from_iter(unmodelled.collect::<BTreeSet<_>>());
    warn_of_unmodelled(job, [&advice.unmodelled[..]].into_iter());
    if opponents.len() > 1 {
        job.remarks.note("The chances are means over four plausible trainers. Such a mean is more often too high for the real one than too low.");
    }
    if is_unfinished {
        job.remarks.note("The chances count the rest of this turn. A move that has not been seen is drawn as its trainer would choose it.");
    }
    note_assumptions(
        job,
        position,
        ours,
        if is_unfinished { &[] } else { &battles },
    );
    Ok(())
}

fn our_choice(
    dex: &Dex,
    now: &Battle,
    rolls: &BySide<Roll>,
    weighed: &Weighed,
    successes: u64,
) -> OurChoice {
    let (ours, chance) = (&rolls[Side::Ours], chance(successes, weighed.battles));
    let order = |&(who, choice): &(Slot, Choice)| Order {
        ours: ours.name_in(now, who),
        is_sending: now.request != Request::Turn,
        slot: who.is_second().into(),
        choice: ours.choice(dex, now, who, choice),
        target: target(BySide::each(|side| &rolls[side]), now, choice),
        place: match choice {
            Choice::Switch(place) => Some(place.into()),
            _ => None,
        },
        target_slot: match choice {
            Choice::Move { target, .. } => target.map(|it| slot_name(Aim::of(it, who))),
            _ => None,
        },
        on: match choice {
            Choice::UseItem { on, .. } => Some(on.into()),
            _ => None,
        },
    };
    let mut each = Vec::from_iter(weighed.orders.iter().map(order));
    let (choice, place, on) = match each.pop_if(|_| !now.state.is_double) {
        Some(only) => (only.choice, only.place, only.on),
        None if each.is_empty() => ("stay".into(), None, None),
        None => (each.iter().map(Order::in_words).join("; "), None, None),
    };
    OurChoice {
        choice,
        each,
        place,
        on,
        value: chance.value,
        interval: chance.interval,
        battles: weighed.battles,
        turns: weighed.turns,
    }
}

/// Under Shift style the rival names its next before we choose, so that is drawn too.
fn guess(position: &Position, engine: &mut Engine, mut opponent: &Opponent, seed: u64) -> Battle {
    let mut random = Rng::with_seed(seed);
    engine.resume(&position.battle(&mut |most| random.u8(1..=most.max(1))));
    let battle = engine.battle();
    let has_bench = battle.reserves(Side::Ours).next().is_some();
    if battle.request == Request::Replace(Slot::Theirs.into()) && engine.rules().shift && has_bench
    {
        let next = opponent.choose(engine, Slot::Theirs, Choice::Stay, &mut random);
        engine.advance(BySide([Choice::Stay, next]));
    }
    *engine.battle()
}

/// What is lost is lost, so only the faints to come count.
fn goal(
    job: &mut Job,
    position: &Position,
    ours: &Roll,
    fitted: Option<Fitted>,
    advice: &mut Advice,
) -> Result<Goal, Error> {
    let stored = Stored::read(job)?;
    let find = |name: &str| names::find(&ours.names, name, "--spare");
    let places: Vec<_> = match &job.options.spare[..] {
        // A position may leave out one that has fainted.
        [] => (stored.spared.iter())
            .filter_map(|name| {
                let team = fitted.as_ref().filter(|it| !it.absent.contains(name))?;
                (names::find(&team.roll.names, name, "").or_else(|_| find(name))).ok()
            })
            .collect(),
        given => names::unlisted(&ours.names, given)
            .map(find)
            .collect::<Result<_, _>>()?,
    };
    advice.spared = places.iter().map(|&it| ours.names[it].clone()).collect();
    let fallen = (0..ours.names.len()).filter(|&it| position.ours.team[it].hp == 0);
    let lost = fallen.clone().filter(|it| !places.contains(it)).count() as u8;
    let spared = fallen.chain(places).fold(0, |all, place| all | 1 << place);
    // The flag counts from here, and a plan from the start of the battle.
    let losses = (job.options.losses).unwrap_or(stored.losses.unwrap_or(0).saturating_sub(lost));
    advice.losses = losses.into();
    Ok(Goal { losses, spared })
}

fn note_assumptions(job: &mut Job, position: &Position, ours: &Roll, battles: &[Battle]) {
    for (whose, party) in [("our", &position.ours), ("their", &position.theirs)] {
        if party.unlisted > 0 {
            let text = format!(
                "The chances leave out the {} on {whose} bench that \"team\" does not list.",
                party.unlisted
            );
            job.remarks.warn("unlisted_bench", text);
        }
    }
    let members = ours.names.iter().zip(&position.ours.team);
    let idle = listed(
        members
            .filter(|(_, it)| it.hp > 0 && it.pokemon.moves.is_empty())
            .map(|it| it.0),
    );
    if !idle.is_empty() {
        job.remarks.warn(
            "no_moves",
            format!("No \"moves\" are given for our {idle}, who can only Struggle."),
        );
    }
    if battles.iter().any(|it| it.request != battles[0].request) {
        job.remarks.note("The chances are over all whom the rival may send. Once it has named one, ask again with \"incoming\".");
    } else if battles.iter().any(|it| *it != battles[0]) {
        job.remarks.note("Where the turns that a condition has left are not given, each number is taken as equally likely.");
    }
    job.remarks.note(
        "Each chance is sampled, and is that of making the choice and then going on as the coach says.",
    );
}

//! Who chooses, and how many battles are counted.

use std::ops::ControlFlow;

use counterpick_pokemon::{
    battle::{Fortune, Goal, Players, Risk, Tally},
    dex::Move,
    engine::{Cause, Choice, Opening, Rules, Side, Slot},
    policy::{Anything, Fight, FixedPlan, Policy, Random, Strongest},
};

use super::Teams;

fn tally(teams: &Teams, ours: &mut dyn Policy, goal: Goal, numbers: std::ops::Range<u64>) -> Tally {
    let players = Players {
        ours,
        theirs: &mut Strongest,
    };
    Tally::of(
        &mut teams.engine(Rules::SHOWDOWN),
        Opening::default(),
        players,
        goal,
        7,
        numbers,
    )
}

#[test]
fn strongest_weighs_damage_by_accuracy_and_random_weighs_nothing() {
    // 95 power that always hits beats 120 at 70%, and Earthquake cannot touch a Flying type.
    let teams = Teams::new(
        "4",
        &["Mew; - Earthquake; - Thunder; - Thunderbolt; - Splash"],
        &["Lugia; - Splash"],
    );
    let engine = teams.played(&[]);
    assert_eq!(
        *Strongest.weights(&engine, Side::Ours),
        [(Choice::plain_move(2), 1.0)]
    );
    assert_eq!(
        *Random.weights(&engine, Side::Ours),
        [0, 1, 2, 3].map(|slot| (Choice::plain_move(slot), 0.25))
    );
}

#[test]
fn a_plan_switches_to_each_rivals_fighter_and_keeps_its_place_in_the_line() {
    let weak = "Pichu; Level: 1; - Splash";
    let teams = Teams::new(
        "4",
        &["Mew; - Swift; - Growl", "Mewtwo; - Splash; - Swift"],
        &[weak, weak],
    );
    let fight = |fighter, line: &[u8]| {
        Some(Fight {
            fighter,
            line: line.to_vec(),
        })
    };
    let mut plan = FixedPlan::new(vec![fight(0, &[1, 1, 0]), fight(1, &[0, 1])]);
    let mut chosen = Vec::new();
    let mut players = Players {
        ours: &mut plan,
        theirs: &mut Strongest,
    };
    players.play(
        &mut teams.engine(Rules::SHOWDOWN),
        Opening::default(),
        Fortune::of_battle(0, 0),
        |_, choices| {
            chosen.extend(Some(choices[Side::Ours]).filter(|&choice| choice != Choice::Stay));
            ControlFlow::Continue(())
        },
    );
    let [first, second] = [0, 1].map(Choice::plain_move);
    assert_eq!(
        chosen,
        [second, second, first, Choice::Switch(1), first, second]
    );
}

/// Ours faints unless Hydro Pump, with an accuracy of 80%, hits first.
fn gamble() -> Teams {
    Teams::new(
        "4",
        &["Staryu; Level: 60; - Hydro Pump", "Mewtwo; - Swift"],
        &["Slugma; Level: 60; - Explosion"],
    )
}

#[test]
fn a_tally_counts_faints_their_causes_and_those_spared() {
    let teams = gamble();
    let strict = tally(&teams, &mut Strongest, Goal::default(), 0..4000);
    let [low, high] = strict.interval();
    assert!(
        (strict.share(strict.successes) - 0.8).abs() < 0.025 && (high - low - 0.025).abs() < 0.002
    );
    assert_eq!(
        strict.faints[..2],
        [strict.successes, 4000 - strict.successes]
    );
    let cause = Cause::Move {
        user: Slot::Theirs,
        id: Move::EXPLOSION,
    };
    assert_eq!(
        strict.risks[&Risk {
            trainer: 0,
            ours: 0,
            theirs: 0,
            cause
        }],
        strict.faints[1]
    );
    for goal in [
        Goal {
            losses: 1,
            spared: 0,
        },
        Goal {
            losses: 0,
            spared: 1,
        },
    ] {
        assert_eq!(tally(&teams, &mut Strongest, goal, 0..100).successes, 100);
    }
    assert!(
        tally(
            &teams,
            &mut Strongest,
            Goal {
                losses: 0,
                spared: 2
            },
            0..100
        )
        .successes
            < 100
    );
}

#[test]
fn a_battle_does_not_depend_on_which_others_were_played() {
    let teams = gamble();
    let mut halves = tally(&teams, &mut Anything, Goal::default(), 150..300);
    halves.add(&tally(&teams, &mut Anything, Goal::default(), 0..150));
    assert_eq!(
        halves,
        tally(&teams, &mut Anything, Goal::default(), 0..300)
    );
}

#[test]
fn the_interval_is_wilsons() {
    // Newcombe (1998), "Two-sided confidence intervals for the single proportion", table II.
    for (successes, battles, expected) in [
        (81, 263, [0.2553, 0.3662]),
        (0, 20, [0.0, 0.1611]),
        (1, 29, [0.0061, 0.1718]),
    ] {
        let interval = Tally {
            successes,
            battles,
            ..Tally::default()
        }
        .interval();
        assert_eq!(interval.map(|end| (end * 1e4).round() / 1e4), expected);
    }
}

#[test]
fn a_battle_that_never_ends_is_a_failure() {
    let staller = "Slowbro @ Leppa Berry; - Recycle";
    let tally = tally(
        &Teams::new("4", &[staller], &[staller]),
        &mut Strongest,
        Goal::default(),
        0..1,
    );
    assert_eq!(
        (tally.unfinished, tally.successes, tally.turns),
        (1, 0, 200)
    );
}

#[test]
fn a_sampled_battle_allocates_nothing() {
    let team = [
        "Tyranitar @ Leftovers; Ability: Sand Stream; - Pursuit; - Stealth Rock; - Rock Blast; - Roar",
        "Scizor @ Life Orb; - U-turn; - Baton Pass; - Swords Dance; - Substitute",
        "Clefable @ Sitrus Berry; - Metronome; - Wish; - Protect; - Toxic",
    ];
    for generation in ["4", "9"] {
        let teams = Teams::new(generation, &team, &team);
        let mut engine = teams.engine(Rules::SHOWDOWN);
        let mut players = Players {
            ours: &mut Anything,
            theirs: &mut Strongest,
        };
        let mut play = |number| {
            players.play(
                &mut engine,
                Opening::default(),
                Fortune::of_battle(0, number),
                |_, _| ControlFlow::Continue(()),
            )
        };
        // The first battle builds the generation's tables.
        play(0);
        assert_eq!(
            allocation_counter::measure(|| (1..200).for_each(&mut play)).count_total,
            0
        );
    }
}

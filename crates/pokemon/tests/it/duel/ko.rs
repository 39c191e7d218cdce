//! KO chances that other calculators have got wrong, with the figures from their bug reports.

use counterpick_pokemon::{
    damage::{Attack, Battler, Field},
    duel::{KoChances, ko_chances},
};

use super::{Bout, assert_near};

/// The same chances must come from two battlers as from two sets.
fn ko(generation: &str, user: &str, target: &str) -> KoChances {
    let bout = Bout::new(generation, user, &format!("{target}; - Splash"));
    let [user, target] = [&bout.ours, &bout.theirs].map(|set| Battler::new(&bout.dex, set));
    let chances = ko_chances(
        &bout.dex,
        &user,
        &target,
        Field::default(),
        &Attack::new(bout.ours.moves[0]),
        None,
    )
    .unwrap();
    assert_eq!(chances, bout.duel().ko_chances(0).unwrap());
    chances
}

#[test]
fn all_but_one_roll_in_4096_is_not_certain() {
    let chances = ko(
        "9",
        "Garchomp; EVs: 56 Atk; - Dragon Claw",
        "Mew; EVs: 8 HP",
    )
    .by_rolls;
    assert_eq!(chances[1], 0.0);
    assert!((chances[2] - 4095.0 / 4096.0).abs() < 1e-12);
    assert_eq!(chances[3], 1.0);
}

#[test]
fn a_move_that_lowers_its_own_stat_is_weaker_the_second_time() {
    let chances = ko(
        "7",
        "Kingdra @ Choice Specs; EVs: 252 SpA; Modest Nature; - Draco Meteor",
        "Mantine; EVs: 248 HP / 208 SpD; Calm Nature",
    );
    assert_eq!(chances.by_rolls[1], 0.0);
}

#[test]
fn knock_off_loses_its_bonus_and_stops_leftovers() {
    let chances = ko(
        "9",
        "Weavile; EVs: 252 Atk; - Knock Off",
        "Snorlax @ Leftovers",
    );
    assert_eq!(chances.by_rolls[1..3], [0.0, 1.0]);
}

#[test]
fn psychic_noise_blocks_leftovers() {
    let chances = ko(
        "9",
        "Delphox; Level: 50; EVs: 252 SpA; Modest Nature; - Psychic Noise",
        "Milotic @ Leftovers; Level: 50; EVs: 252 HP",
    );
    assert_eq!(chances.by_rolls[2..4], [0.0, 1.0]);
}

#[test]
fn a_sash_or_sturdy_survives_any_single_hit() {
    for target in [
        "Pichu @ Focus Sash; Level: 5",
        "Geodude; Ability: Sturdy; Level: 5",
    ] {
        let chances = ko("9", "Kyogre; Ability: Pressure; - Surf", target);
        assert_eq!(
            [chances.by_rolls[0], chances.overall[0], chances.overall[1]],
            [0.0, 0.0, 1.0]
        );
    }
}

#[test]
fn accuracy_counts_only_in_the_overall_chance() {
    let chances = ko("9", "Alakazam; - Focus Blast", "Rattata; Level: 5");
    assert_eq!(chances.by_rolls[0], 1.0);
    assert_near(chances.overall[0], 0.7);
    assert_near(chances.overall[9], 1.0 - 0.3_f64.powi(10));
    assert!(chances.overall[9] < 1.0);
}

#[test]
fn generation_one_slash_is_critical_by_base_speed() {
    // Only a critical hit deals 80: 30 / 2 * 8 chances in 256, and any move misses 1 time in 256.
    let chances = ko("1", "Parasect; - Slash", "Mew; HP: 80");
    assert_eq!(chances.by_rolls[0], 0.0);
    assert_near(chances.overall[0], 120.0 / 256.0 * 255.0 / 256.0);
}

#[test]
fn the_number_of_hits_counts_in_the_overall_chance() {
    // Each hit deals 1, so four of the two to five are needed.
    let chances = ko(
        "9",
        "Pichu; Level: 1; Ability: Pressure; - Bullet Seed",
        "Ferrothorn; Ability: Shell Armor; HP: 4",
    );
    assert_near(chances.overall[0], 0.3);
    assert_eq!(chances.by_rolls[..2], [0.0, 1.0]);
}

#[test]
fn turns_spent_charging_or_recharging_are_not_uses() {
    for attack in ["Solar Beam", "Hyper Beam"] {
        // The Sash makes it two uses, whatever the rolls.
        let chances = ko(
            "9",
            &format!("Venusaur; - {attack}"),
            "Pichu @ Focus Sash; Level: 5",
        );
        assert_eq!(chances.by_rolls[..2], [0.0, 1.0], "{attack}");
    }
}

#[test]
fn the_child_still_hits_when_mummy_takes_parental_bond() {
    let seismic_toss = "Kangaskhan; Ability: Parental Bond; - Seismic Toss";
    let chances = ko(
        "7",
        seismic_toss,
        "Mew; Ability: Mummy; Stats: 301/9/9/9/9/9",
    )
    .by_rolls;
    // 100 and 100, and then 100 a use.
    assert_eq!(chances[..3], [0.0, 0.0, 1.0]);
}

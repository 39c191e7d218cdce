//! Attacks that other calculators got wrong, with the results given in their bug reports.

use super::{Calculator, Damage, damage, ranges, request};

fn with_ko(json: &str) -> (Damage, [f64; 10], [f64; 10]) {
    let damage = damage(
        &Calculator {
            ko: true,
            ..Calculator::default()
        },
        json,
    );
    let ko = damage.ko.unwrap();
    (damage, ko.by_rolls, ko.overall)
}

fn text(json: &str) -> String {
    let calculator = Calculator {
        ko: true,
        ..Calculator::default()
    };
    calculator.calculate(&request(json)).unwrap().to_string()
}

#[test]
fn a_near_certain_ko_is_not_called_certain() {
    let json = r#"{"attacker": {"name": "Garchomp", "evs": {"atk": 56}}, "move": {"name": "Dragon Claw"},
        "defender": {"name": "Mew", "evs": {"hp": 8}}}"#;
    let (damage, by_rolls, _) = with_ko(json);
    assert_eq!(ranges(&damage), [(114, 135)]);
    assert!((by_rolls[2] - 4095.0 / 4096.0).abs() < 1e-12);
    let text = text(json);
    let row = text.lines().find(|line| line.contains("3 uses")).unwrap();
    assert!(row.contains("99.98%") && !row.contains("100%"), "{row}");
}

#[test]
fn the_users_own_drop_weakens_the_second_use() {
    let (damage, by_rolls, _) = with_ko(
        r#"{"gen": 7, "attacker": {"name": "Kingdra", "item": "Choice Specs", "nature": "Modest", "evs": {"spa": 252}},
        "move": {"name": "Draco Meteor", "timesUsed": 2},
        "defender": {"name": "Mantine", "nature": "Calm", "evs": {"hp": 248, "spd": 208}}}"#,
    );
    assert_eq!(
        (ranges(&damage), by_rolls[1]),
        (vec![(165, 195), (84, 99)], 0.0)
    );
}

#[test]
fn knock_off_takes_its_bonus_and_the_leftovers_once() {
    let (damage, by_rolls, _) = with_ko(
        r#"{"attacker": {"name": "Weavile", "evs": {"atk": 252}}, "move": {"name": "Knock Off", "timesUsed": 2},
        "defender": {"name": "Snorlax", "item": "Leftovers"}}"#,
    );
    assert_eq!(ranges(&damage), [(213, 252), (144, 169)]);
    assert_eq!(by_rolls[1..3], [0.0, 1.0]);
}

#[test]
fn psychic_noise_blocks_leftovers() {
    let (damage, by_rolls, _) = with_ko(
        r#"{"attacker": {"name": "Delphox", "level": 50, "nature": "Modest", "evs": {"spa": 252}},
        "move": {"name": "Psychic Noise"},
        "defender": {"name": "Milotic", "level": 50, "item": "Leftovers", "evs": {"hp": 252}}}"#,
    );
    assert_eq!((ranges(&damage), by_rolls[3]), (vec![(54, 64)], 1.0));
}

#[test]
fn multiscale_halves_the_first_hit_only() {
    let (damage, ..) = with_ko(
        r#"{"attacker": {"name": "Cloyster", "evs": {"atk": 252}}, "move": {"name": "Rock Blast", "hits": 5},
        "defender": {"name": "Dragonite", "ability": "Multiscale"}}"#,
    );
    assert_eq!(
        ranges(&damage),
        [(23, 28), (46, 56), (46, 56), (46, 56), (46, 56)]
    );
}

#[test]
fn adaptability_follows_the_tera_type() {
    for (tera, range) in [
        ("", (382, 450)),
        ("Dragon", (430, 506)),
        ("Poison", (286, 337)),
    ] {
        let (damage, ..) = with_ko(&format!(
            r#"{{"attacker": {{"name": "Dragalge", "ability": "Adaptability", "item": "Choice Specs", "nature": "Modest",
            "evs": {{"spa": 252}}, "teraType": "{tera}"}}, "move": {{"name": "Draco Meteor"}}, "defender": {{"name": "Mew"}}}}"#
        ));
        assert_eq!(ranges(&damage), [range]);
    }
}

#[test]
fn sash_and_sturdy_take_one_hit() {
    for guard in [r#""item": "Focus Sash""#, r#""ability": "Sturdy""#] {
        let (damage, by_rolls, overall) = with_ko(&format!(
            r#"{{"attacker": {{"name": "Kyogre"}}, "move": {{"name": "Surf"}}, "defender": {{"name": "Vulpix", {guard}}}}}"#
        ));
        assert!(damage.least > damage.defender_max_hp);
        assert_eq!((by_rolls[0], overall[0], by_rolls[1]), (0.0, 0.0, 1.0));
    }
}

#[test]
fn accuracy_counts() {
    let (_, by_rolls, overall) = with_ko(
        r#"{"attacker": {"name": "Mewtwo"}, "move": {"name": "Focus Blast"}, "defender": {"name": "Rattata"}}"#,
    );
    assert_eq!(by_rolls[0], 1.0);
    assert!((overall[0] - 0.7).abs() < 1e-12);
}

#[test]
fn parasects_slash_is_critical_by_its_base_speed() {
    // Every critical roll KOs, and no other does.
    let json = |crit| {
        format!(
            r#"{{"gen": 1, "attacker": {{"name": "Parasect"}}, "move": {{"name": "Slash", "isCrit": {crit}}},
        "defender": {{"name": "Mew", "curHP": 80}}}}"#
        )
    };
    let (plain, _, overall) = with_ko(&json(false));
    assert!(plain.most < 80 && with_ko(&json(true)).0.least >= 80);
    assert!((overall[0] - 0.47).abs() < 0.005, "{}", overall[0]);
}

#[test]
fn a_hurt_or_dynamaxed_defender_is_said_to_be() {
    let against = |defender| {
        text(&format!(
            r#"{{"gen": 8, "attacker": {{"name": "Mew"}}, "move": {{"name": "Surf"}}, "defender": {{"name": "Mew", {defender}}}}}"#
        ))
    };
    assert!(against(r#""curHP": 100"#).contains("at 100 of 341 HP"));
    assert!(against(r#""isDynamaxed": true"#).contains("Dynamax Mew"));
}

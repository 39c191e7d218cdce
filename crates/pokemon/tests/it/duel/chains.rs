//! What one duel hands on to the next. Seismic Toss deals the user's level, so HP can be counted.

use counterpick_pokemon::{
    dex::Weather,
    duel::{Setup, Start},
};

use super::{Bout, assert_near, dex, lines, set};

const OURS: &str = "Stats: 300/200/200/200/200/50; - Seismic Toss";
/// It lands one hit before it falls.
const RIVAL: &str = "Mew; HP: 100; - Seismic Toss";

fn after_winning(bout: &mut Bout) -> Start {
    bout.terms.more_follow = true;
    let lines = bout.solve().lines;
    bout.duel().survivors(lines).unwrap().unwrap()
}

#[test]
fn hp_is_carried_and_regenerator_acts_only_on_leaving() {
    let mut bout = Bout::new("9", &format!("Mew; Ability: Regenerator; {OURS}"), RIVAL);
    bout.start = after_winning(&mut bout);
    assert_near(bout.solve().chances.hp_left, 1.0 / 3.0);
    let worn = after_winning(&mut bout);
    bout.start = worn.switched_out(&bout.dex, &bout.ours, None, None);
    assert_near(bout.solve().chances.hp_left, 1.0 / 3.0);
    bout.start = worn;
    assert_eq!(bout.solve().chances.win, 0.0);
    let lines = bout.solve().lines;
    assert!(bout.duel().survivors(lines).unwrap().is_none());
}

#[test]
fn a_switch_hit_costs_one_hit_but_not_for_a_fighter_that_stays_in() {
    let mut bout = Bout::new("9", &format!("Mew; {OURS}"), &format!("{RIVAL}; - Growl"));
    let stayed_in = after_winning(&mut bout);
    bout.terms = Setup {
        switch_hit: true,
        ..Setup::default()
    };
    let outcome = bout.solve();
    assert_eq!(outcome.lines.switch_hit, Some(0));
    assert_near(outcome.chances.hp_left, 1.0 / 3.0);
    bout.start = stayed_in;
    let outcome = bout.solve();
    assert_eq!(outcome.lines.switch_hit, None);
    assert_near(outcome.chances.hp_left, 1.0 / 3.0);
}

#[test]
fn the_turn_of_the_ko_ends_only_if_more_rivals_follow() {
    let mut bout = Bout::new("9", &format!("Mew; HP: 101; Status: Poison; {OURS}"), RIVAL);
    assert_eq!(bout.solve().chances.win, 1.0);
    bout.terms.more_follow = true;
    assert_eq!(bout.solve().chances.both_faint, 1.0);
}

#[test]
fn stages_and_a_choice_lock_last_only_while_it_stays_in() {
    let mut bout = Bout::new(
        "9",
        "Mew @ Choice Band; Ability: Moxie; - Tackle; - Bite",
        "Pichu; Level: 5; Ability: Pressure; - Splash",
    );
    let lines = lines(&[0], &[0]);
    bout.terms.more_follow = true;
    let fresh = bout.duel().explain(lines).unwrap().our_damage[0].most;
    bout.start = bout.duel().survivors(lines).unwrap().unwrap();
    assert!(bout.duel().explain(lines).unwrap().our_damage[0].most > fresh * 14 / 10);
    bout.theirs = set(&bout.dex, "Gastly; Level: 5; - Splash");
    assert_eq!(bout.solve().chances.win, 0.0);
    bout.start = bout.start.switched_out(&bout.dex, &bout.ours, None, None);
    assert_eq!(bout.solve().chances.win, 1.0);
}

#[test]
fn pp_is_carried() {
    // Against Pressure, eight PP last four duels; then it struggles, and the recoil shows.
    let mut bout = Bout::new(
        "9",
        "Mew; Ability: No Guard; - Mega Kick",
        "Pichu; Level: 5; Ability: Pressure; - Splash",
    );
    for _ in 0..4 {
        assert_near(bout.solve().chances.hp_left, 1.0);
        bout.start = after_winning(&mut bout).switched_out(&bout.dex, &bout.ours, None, None);
    }
    assert_near(bout.solve().chances.hp_left, 256.0 / 341.0);
}

#[test]
fn field_effects_that_outlast_a_duel_are_reported() {
    let rival = "Hippowdon; Ability: Sand Stream; HP: 100; - Seismic Toss";
    let old = after_winning(&mut Bout::new("4", &format!("Mew; {OURS}"), rival));
    assert_eq!(
        (old.endless_weather(), old.lasting_effects(&dex("4"))),
        (Some(Weather::Sand), vec![])
    );
    let new = after_winning(&mut Bout::new("9", &format!("Mew; {OURS}"), rival));
    assert_eq!(
        (new.endless_weather(), new.lasting_effects(&dex("9"))),
        (None, vec!["Sand"])
    );
    let primal = after_winning(&mut Bout::new(
        "7",
        &format!("Mew; {OURS}"),
        "Kyogre @ Blue Orb; HP: 100; - Seismic Toss",
    ));
    assert_eq!(
        (primal.endless_weather(), primal.lasting_effects(&dex("7"))),
        (None, vec![])
    );
}

#[test]
fn a_screen_leaves_with_its_user_only_in_generation_1() {
    for (generation, left) in [("1", vec![]), ("2", vec!["Reflect"])] {
        let rival = "Mew; HP: 100; - Reflect; - Seismic Toss";
        let mut bout = Bout::new(generation, &format!("Mew; {OURS}"), rival);
        bout.terms.more_follow = true;
        let survivors = bout.duel().survivors(lines(&[0], &[0, 1])).unwrap();
        assert_eq!(survivors.unwrap().lasting_effects(&bout.dex), left);
    }
}

#[test]
fn fallen_allies_strengthen_last_respects() {
    let mut bout = Bout::new("9", "Mew; - Splash", "Houndstone; - Last Respects");
    let most = |bout: &Bout| bout.duel().explain(lines(&[0], &[0])).unwrap().their_damage[0].most;
    let alone = most(&bout);
    bout.terms.their_fallen = 1;
    assert!(most(&bout) > alone * 19 / 10);
}

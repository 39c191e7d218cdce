use super::{Bout, assert_near, lines};

#[test]
fn a_duel_lost_only_to_two_misses_says_so() {
    // Stone Edge fells Charizard, which needs two hits and moves second.
    let bout = Bout::new(
        "9",
        "Aerodactyl; HP: 150; - Stone Edge",
        "Charizard; - Seismic Toss",
    );
    let explanation = bout.duel().explain(lines(&[0], &[0])).unwrap();
    let loss = explanation.main_loss.unwrap();
    assert_eq!(loss.text, "Stone Edge misses twice");
    assert_near(loss.chance, 0.04);
    assert_eq!(
        (
            explanation.we_move_first,
            explanation.hits_needed,
            explanation.turns
        ),
        (1.0, Some(1), Some(1))
    );
    let hp = explanation.hp_left.unwrap();
    assert_eq!((hp.likely, hp.least, hp.max), (150, 50, 301));
    assert_eq!(explanation.win_by_turn.len(), 2);
    assert_near(explanation.win_by_turn[1], 0.96);
    assert_eq!(
        (
            explanation.their_damage[0].least,
            explanation.their_damage[0].most
        ),
        (100, 100)
    );
    assert!(explanation.safe_through_crit);
}

#[test]
fn a_duel_lost_only_to_a_critical_hit_is_not_safe() {
    // Dragon Claw deals 114 to 135, so at least 171 if critical.
    let theirs = "Garchomp; EVs: 56 Atk; HP: 1; - Dragon Claw";
    let explain = |hp: u16| {
        Bout::new("9", &format!("Mew; HP: {hp}; - Swift"), theirs)
            .duel()
            .explain(lines(&[0], &[0]))
            .unwrap()
    };
    let risky = explain(150);
    let loss = risky.main_loss.unwrap();
    assert_eq!(
        (
            loss.text.as_str(),
            risky.safe_through_crit,
            risky.we_move_first
        ),
        ("a critical hit", false, 0.0)
    );
    assert_near(loss.chance, 1.0 / 24.0);
    let safe = explain(210);
    assert!(safe.safe_through_crit && safe.main_loss.is_none());
    assert_eq!(safe.win_by_turn, [1.0]);
}

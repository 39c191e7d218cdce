//! Names, per-generation data and stats, against published figures.

use counterpick_pokemon::{dex::*, set::*};

fn dex(number: u8) -> Dex {
    Dex::new(Generation::new(number).unwrap())
}

#[test]
fn names_are_read_as_players_type_them() {
    for (name, species) in [
        ("Sirfetch’d", Species::SIRFETCHD),
        ("sirfetch'd", Species::SIRFETCHD),
        ("Gastrodon-East", Species::GASTRODON),
        ("Type: Null", Species::TYPE_NULL),
        ("Flabébé", Species::FLABEBE),
        ("Nidoran♀", Species::NIDORAN_F),
        ("Mega Charizard X", Species::CHARIZARD_MEGA_X),
    ] {
        assert_eq!(dex(9).find(name), Ok(species));
    }
    assert_eq!(dex(1).find("No Ability"), Ok(Ability::NONE));
    assert_eq!(dex(3).find("Faint Attack"), Ok(Move::FEINT_ATTACK));
    assert!(dex(9).find::<Item>("!!").is_err());
}

#[test]
fn every_name_finds_its_own_entry() {
    fn check<E: Entry + std::fmt::Debug>(dex: &Dex) {
        for id in dex.all::<E>().filter(|&id| !dex.name(id).is_empty()) {
            assert_eq!(dex.find(dex.name(id)), Ok(id));
        }
    }
    let dex = dex(9);
    check::<Species>(&dex);
    check::<Move>(&dex);
    check::<Ability>(&dex);
    check::<Item>(&dex);
}

#[test]
fn a_wrong_name_is_explained() {
    assert_eq!(
        dex(9).find::<Item>("Choise Band").unwrap_err().to_string(),
        "unknown item \"Choise Band\"; did you mean Choice Band?"
    );
    assert_eq!(
        dex(3).find::<Species>("garchomp").unwrap_err().to_string(),
        "the species Garchomp is not in generation 3; it arrives in generation 4"
    );
    assert!(
        "Adamnt"
            .parse::<Nature>()
            .unwrap_err()
            .to_string()
            .contains("Adamant")
    );
}

#[test]
fn data_follows_the_generation() {
    assert_eq!(dex(1).all::<Species>().count(), 151);
    assert_eq!(dex(1).move_data(Move::BITE).move_type, Type::Normal);
    assert_eq!(dex(3).move_data(Move::BITE).category, Category::Special);
    assert_eq!(dex(5).move_data(Move::THUNDERBOLT).power, 95);
    assert_eq!(dex(6).move_data(Move::THUNDERBOLT).power, 90);
    assert_eq!(dex(1).matchup(Type::Ghost, Type::Psychic), 0);
    assert_eq!(dex(5).matchup(Type::Dark, Type::Steel), 1);
    assert_eq!(dex(6).matchup(Type::Dark, Type::Steel), 2);
    assert_eq!(dex(9).move_data(Move::FIRE_FANG).secondaries().len(), 2);
    assert!(dex(9).move_data(Move::TACKLE).scripts.is_empty());
    assert!(!dex(9).move_data(Move::TRI_ATTACK).scripts.is_empty());
}

#[test]
fn stats_match_published_figures() {
    let pidgeot = PokemonSet::new(&dex(1), Species::PIDGEOT).validate(&dex(1));
    assert_eq!(
        pidgeot.unwrap().stats(),
        Stats([369, 258, 248, 238, 238, 280])
    );

    // Bulbapedia's worked example.
    let garchomp = PokemonSet {
        level: 78,
        nature: Nature::Adamant,
        ivs: Stats([24, 12, 30, 16, 23, 5]),
        evs: Stats([74, 190, 91, 48, 84, 23]),
        ..PokemonSet::new(&dex(4), Species::GARCHOMP)
    };
    assert_eq!(
        garchomp.validate(&dex(4)).unwrap().stats(),
        Stats([289, 278, 193, 135, 171, 171])
    );
}

#[test]
fn the_usual_ivs_give_each_hidden_power() {
    for dex in [dex(2), dex(4)] {
        for &wanted in &Type::ALL[1..17] {
            let mut set = PokemonSet::new(&dex, Species::UNOWN);
            set.ivs = dex.hidden_power_ivs(wanted).unwrap();
            assert_eq!(set.hidden_power(&dex), (wanted, 70));
        }
    }
}

use fastrand::Rng;

use super::*;
use crate::dex::{
    Ability, Dex, Gender, Generation, Item, Move, Nature, Species, Stat, Stats, Status, Type,
};

const EXPORT: &str = "Ace (Garchomp) (F) @ Life Orb\nAbility: Rough Skin\nLevel: 50\n\
    Happiness: 9\nTera Type: Fire\nEVs: 4 HP / 252 Atk / 252 Spe\nJolly Nature\nIVs: 0 SpA\n\
    - Earthquake\n- Dragon Claw\n";
const PACKED: &str =
    "Ace|garchomp|lifeorb|H|earthquake,dragonclaw|Jolly|4,252,,,,252|F|,,,0,,||50|9,,,,,Fire";
const JSON: &str = r#"[{"name": "Ace", "species": "Garchomp", "item": "Life Orb", "gender": "F",
    "ability": "Rough Skin", "level": 50, "happiness": 9, "teraType": "Fire", "shiny": true,
    "evs": {"hp": 4, "atk": "252", "def": "", "spe": 252}, "ivs": ",,,0,,", "nature": "jolly",
    "moves": ["earthquake", "Dragon Claw"]}]"#;

fn try_read(generation: &str, settings: Settings, text: &str) -> Result<Team, PasteError> {
    let dex = Dex::new(generation.parse().unwrap());
    Paste::new(text)
        .teams()
        .next()
        .unwrap()
        .read(&dex, settings)
}

fn read(generation: &str, text: &str) -> Team {
    try_read(generation, Settings::default(), text).unwrap()
}

fn only(generation: &str, text: &str) -> TeamMember {
    let mut team = read(generation, text);
    assert_eq!(team.members.len(), 1, "{text}");
    team.members.remove(0)
}

fn refusal(text: &str) -> String {
    let error = try_read("9", Settings::default(), text).unwrap_err();
    error.to_string()
}

fn remarks(generation: &str, text: &str) -> Vec<(usize, &'static str)> {
    let remarks = read(generation, text).remarks;
    let given = remarks.iter().filter(|r| r.code != "default_ability");
    given.map(|remark| (remark.line, remark.code)).collect()
}

#[test]
fn a_first_line_is_read_whatever_the_nickname_holds() {
    let cases = [
        (
            "Guard (Type: Null) @ Eviolite",
            Some("Guard"),
            Species::TYPE_NULL,
            Item::EVIOLITE,
        ),
        (
            "Mega Charizard X",
            None,
            Species::CHARIZARD_MEGA_X,
            Item::NONE,
        ),
        ("Mew @ Timid Mint", None, Species::MEW, Item::NONE),
        ("Alcremie-Rainbow", None, Species::ALCREMIE, Item::NONE),
        ("Type: Null", None, Species::TYPE_NULL, Item::NONE),
        (
            "Ace (Garchomp) (M)",
            Some("Ace"),
            Species::GARCHOMP,
            Item::NONE,
        ),
        ("Sirfetch’d", None, Species::SIRFETCHD, Item::NONE),
        (
            "Sirfetch'd @ (No Item)",
            None,
            Species::SIRFETCHD,
            Item::NONE,
        ),
        ("Gastrodon-East @ ", None, Species::GASTRODON, Item::NONE),
        (
            "me @ home (Mew)",
            Some("me @ home"),
            Species::MEW,
            Item::NONE,
        ),
        (
            "@x :) (Mew)@Leftovers",
            Some("@x :)"),
            Species::MEW,
            Item::LEFTOVERS,
        ),
        ("-_- (Mew)", Some("-_-"), Species::MEW, Item::NONE),
        ("Level: 5 (Mew)", Some("Level: 5"), Species::MEW, Item::NONE),
        (
            "Mew @ <b>Leftovers</b>\u{200b}",
            None,
            Species::MEW,
            Item::LEFTOVERS,
        ),
    ];
    for (line, nickname, species, item) in cases {
        let member = only("9", &format!("{line}\n- Recycle \n"));
        assert_eq!(member.nickname.as_deref(), nickname);
        assert_eq!(
            (member.pokemon.species, member.pokemon.item),
            (species, item)
        );
        assert_eq!(member.pokemon.moves, [Move::RECYCLE]);
    }
    assert_eq!(
        only("9", "Ace (Garchomp) (M)").pokemon.gender,
        Some(Gender::Male)
    );
}

#[test]
fn sets_are_neither_merged_nor_split() {
    for gap in ["\n", "\n\n\n", "\r\n\r\n", "\r", "\n-----\n"] {
        let team = read("9", &format!("Mew\n- Psychic{gap}Ditto\n- Transform"));
        let moves: Vec<_> = team.members.iter().map(|m| &m.pokemon.moves[..]).collect();
        assert_eq!(moves, [[Move::PSYCHIC], [Move::TRANSFORM]]);
    }
    assert!(only("8", "Coalossal\nGigantamax: Yes\n- Protect").gigantamax);
    let rider = only("9", "Calyrex-Shadow\nAbility: As One (Spectrier)\n-Protect");
    assert_eq!(rider.pokemon.ability, Ability::AS_ONE_SPECTRIER);
    assert_eq!(remarks("9", "Mew\n\n- Psychic"), [(3, "blank_in_set")]);
    let headless = refusal("Mew\n- Psychic\n\nAbility: Cloud Nine\n- Roost");
    assert!(headless.starts_with("line 4, column 1: this line belongs to no"));
}

#[test]
fn the_three_forms_of_one_set_agree() {
    let set = only("9", EXPORT).pokemon;
    assert_eq!(set.stats(), Stats([184, 182, 115, 76, 105, 169]));
    assert_eq!((set.happiness, set.tera_type), (9, Some(Type::Fire)));
    for text in [EXPORT, PACKED, JSON] {
        assert!(looks_like_paste(text));
        assert_eq!(only("9", text), only("9", EXPORT));
    }
}

#[test]
fn spreads_are_read_in_any_order_and_by_old_names() {
    let cases = [
        ("76 HP / 172 SpD / 252 atk", [76, 252, 0, 0, 172, 0]),
        ("252 SAtk / 4 SDef / 200 Spd", [0, 0, 0, 252, 4, 200]),
        ("252 Atk / 100 Spd", [0, 252, 0, 0, 0, 100]),
        ("100 Spe (outruns 252 Spe Mew)", [0, 0, 0, 0, 0, 100]),
        ("100 Spd / 252 Spe", [0, 0, 0, 0, 100, 252]),
        ("252 Sp. Atk /4SpD/  Spe 100", [0, 0, 0, 252, 4, 100]),
    ];
    for (line, evs) in cases {
        assert_eq!(only("9", &format!("Mew\nEVs: {line}")).pokemon.evs.0, evs);
    }
}

#[test]
fn natures_are_read_in_every_spelling() {
    for line in [
        "Timid nature (+Spe/ - Atk)",
        "Nature: Timid (+Spe, -Atk)",
        "Timid / Bold Nature",
        "Timid",
    ] {
        assert_eq!(
            only("9", &format!("Mew\n{line}")).pokemon.nature,
            Nature::Timid
        );
    }
}

#[test]
fn generation_1_has_full_stat_experience_and_no_abilities() {
    let bird = only("1", "Pidgeot\nAbility: Illuminate").pokemon;
    assert_eq!(bird.stats(), Stats([369, 258, 248, 238, 238, 280]));
    assert_eq!(bird.ability, Ability::NONE);
    let raw = only("1", "Pidgeot\nEVs: 65535 HP / 101 Atk").pokemon;
    assert_eq!(raw.evs, Stats([255, 11, 0, 0, 0, 0]));
}

#[test]
fn a_story_game_has_its_own_defaults() {
    let attack = |defaults| {
        let settings = Settings {
            defaults,
            level: None,
        };
        let team = try_read("2", settings, "Miltank\nLevel: 20").unwrap();
        team.members[0].pokemon.stats()[Stat::Atk]
    };
    assert_eq!(attack(Defaults::Competitive), 55);
    assert_eq!(attack(Defaults::InGameHighest), 43);
    assert_eq!(attack(Defaults::InGameLowest), 2 * 80 * 20 / 100 + 5);
}

fn ours(generation: &str, text: &str) -> Team {
    let settings = Settings {
        defaults: Defaults::InGameLowest,
        level: None,
    };
    try_read(generation, settings, text).unwrap()
}

#[test]
fn an_iv_left_off_its_line_is_perfect_and_unknown_happiness_is_low() {
    let text = "Garchomp\nLevel: 60\nJolly Nature\nIVs: 12 HP / 20 Def / 7 SpA / 15 SpD\n- Return";
    let team = ours("4", text);
    let set = &team.members[0].pokemon;
    assert_eq!(
        (
            set.stats()[Stat::Atk],
            set.stats()[Stat::Spe],
            set.happiness
        ),
        (179, 160, 70)
    );
    assert_eq!(team.remarks[0].code, "default_happiness");
}

#[test]
fn the_newer_layout_and_lines_without_their_signs_are_read() {
    let usual = "Garchomp (F) @ Life Orb\nAbility: Rough Skin\nLevel: 50\n\
        EVs: 4 HP / 252 Atk / 252 Spe\nJolly Nature\n- Earthquake";
    let newer = "Garchomp (F)\n[Rough Skin] @ Life Orb\n- Earthquake\n\
        EVs: 4 HP / 252 Atk / - SpA / 252+ Spe (Jolly)\nLevel: 50";
    assert_eq!(
        ours("9", newer).members[0].pokemon.stats(),
        Stats([184, 182, 115, 90, 105, 169])
    );
    let typed = ["Level 50", "Lv. 50", "lv50"].map(|level| usual.replace("Level: 50", level));
    for text in typed
        .into_iter()
        .chain([newer.to_owned(), usual.replace("- ", "")])
    {
        assert_eq!(only("9", &text), only("9", usual), "{text}");
    }
    let german = "Glurak\nFähigkeit: Großbrand\n- Glut";
    assert!(looks_like_paste(german) && refusal(german).contains("must be in English"));
}

#[test]
fn dvs_are_not_halved_again() {
    for line in [
        "DVs: 9 Atk / 8 Def / 8 Spc",
        "IVs: 9 Atk / 8 Def / 8 Spc",
        "IVs: 18 Atk / 16 Def / 16 Spc",
    ] {
        let team = ours("2", &format!("Mew\nLevel: 5\n{line}\n- Cut"));
        assert_eq!(
            team.members[0].pokemon.ivs,
            Stats([20, 18, 16, 16, 16, 31]),
            "{line}"
        );
    }
    assert_eq!(
        ours("2", "Mew\nLevel: 5\nIVs: 8 Atk\n- Cut").remarks[0].code,
        "dvs"
    );
    assert!(refusal("Mew\nDVs: 9 Atk").contains("generation 1 or 2"));
}

#[test]
fn every_item_of_a_story_game_may_be_held() {
    for generation in ["2", "3", "4", "5"] {
        let dex = Dex::new(generation.parse().unwrap());
        let names = (1..700).filter_map(|number| dex.item_numbered(number));
        for name in names.filter(|name| !name.contains('(')) {
            assert_eq!(read(generation, &format!("Mew @ {name}")).members.len(), 1);
        }
    }
    assert_eq!(
        only("2", "Mew @ Sitrus Berry").pokemon.item,
        Item::GOLD_BERRY
    );
    assert_eq!(only("4", "Mew @ Leek").pokemon.item, Item::STICK);
}

#[test]
fn stats_hp_and_status_may_be_copied_from_the_screen() {
    let text = "Miltank\nLevel: 20\nStats: 74/43/53/27/39/51\nHP: 50%\nStatus: Burn";
    let cow = only("2", text).pokemon;
    assert_eq!(cow.stats(), Stats([74, 43, 53, 27, 39, 51]));
    assert_eq!((cow.hp(), cow.status), (37, Some(Status::Burn)));
    assert_eq!(only("9", "Mew\nHP: 120/341").pokemon.hp(), 120);
    let old = only("1", "Mew\nStats: 50/40/30/20/10").pokemon;
    assert_eq!(old.stats(), Stats([50, 40, 30, 10, 10, 20]));

    let settings = Settings {
        defaults: Defaults::InGameHighest,
        level: Some(30),
    };
    let trained = try_read("2", settings, text).unwrap().members.remove(0);
    assert_eq!(
        trained.pokemon.stats()[Stat::Atk],
        (2 * 80 + 30) * 30 / 100 + 5
    );
}

/// With 40 base HP and an IV of 9, it has 57 HP at level 25 and 64 at level 29.
#[test]
fn stats_that_a_raised_level_has_outdated_are_doubted() {
    let kadabra =
        |level| format!("Kadabra\nLevel: {level}\nIVs: 9 HP\nStats: 57/20/23/64/40/71\n- Flash");
    assert_eq!(remarks("3", &kadabra(25)), []);
    assert_eq!(remarks("3", &kadabra(29)), [(4, "stats_outdated")]);
}

#[test]
fn a_team_may_begin_with_its_trainers_flags_and_bag() {
    let lines = "AI: basic / expert\nItems: Full Restore, Full Restore\n";
    for start in [
        lines.to_owned(),
        format!("{lines}=== Cynthia ===\n"),
        format!("{lines}\n"),
    ] {
        let text = format!("{start}Spiritomb\nAbility: Pressure\n- Dark Pulse");
        assert!(looks_like_paste(&text));
        let team = read("4", &text);
        let (ai, items) = (team.ai.unwrap(), team.items.unwrap());
        assert_eq!((ai.line, ai.names.join("+")), (1, "basic+expert".into()));
        assert_eq!((items.line, items.names.len()), (2, 2));
        assert_eq!((team.members.len(), team.remarks.len()), (1, 0));
    }
    let titled = read("4", "Cynthia\nAI: none\nMew\n- Cut");
    assert_eq!((titled.ai.unwrap().names.len(), titled.items), (0, None));
    for text in ["Mew\nItems: Leftovers", "Items: Potion\nItems: Potion\nMew"] {
        assert!(refusal(text).contains("one Items: line"), "{text}");
    }
}

#[test]
fn pp_is_given_for_each_move() {
    let set = only("4", "Mew\nPP: 3 / 0\nPP Ups: 0/2\n- Cut\n- Surf").pokemon;
    assert_eq!(
        (set.pp, set.pp_ups),
        (Some([3, 0, 0, 0]), Some([0, 2, 0, 0]))
    );
    assert!(refusal("Mew\nPP: 3\n- Cut\n- Surf").contains("one number for each move"));
    assert!(refusal("Mew\nPP Ups: 4\n- Cut").starts_with("line 2, column 9: expected each"));
}

#[test]
fn stat_points_are_not_tiny_evs() {
    let points = "Garchomp\nEVs: 32 HP / 8 Atk / 26 Spe";
    let expected = Stats([108 + 75 + 32, 130 + 20 + 8, 115, 100, 105, 102 + 20 + 26]);
    assert!(
        Paste::new(points)
            .teams()
            .all(|team| team.has_stat_points())
    );
    assert_eq!(only("champions", points).pokemon.stats(), expected);
    assert_eq!(only("9", points).pokemon.stats(), expected);
    let evs = "Garchomp\nEVs: 252 HP / 60 Atk / 204 Spe";
    assert_eq!(only("champions", evs).pokemon.stats(), expected);
    let mixed = format!("{points}\n\n{evs}");
    assert_eq!(read("9", &mixed).members[0].pokemon.evs[Stat::Hp], 32);
}

#[test]
fn hidden_power_sets_its_type_and_its_ivs() {
    for lines in [
        "- Hidden Power [Ice]",
        "- Hidden Power Ice",
        "Hidden Power: Ice\n- Hidden Power",
    ] {
        for generation in ["2", "4"] {
            let set = only(generation, &format!("Zapdos\n{lines}")).pokemon;
            assert_eq!(set.moves, [Move::HIDDEN_POWER_ICE]);
            let dex = Dex::new(generation.parse().unwrap());
            assert_eq!(set.hidden_power(&dex), (Type::Ice, 70));
        }
    }
}

#[test]
fn whatever_is_skipped_or_chosen_is_said() {
    let text = "My team\nMew @ Leftovers / Life Orb\n.Version=25\n- Scald / Haze\n- Surf\n- Fly\n\
        - Dig\n- Cut\n\nEevee @ Exp. Share\n";
    let expected = [
        (1, "skipped_line"),
        (2, "first_choice"),
        (3, "skipped_line"),
        (4, "first_choice"),
        (8, "ignored"),
        (10, "ignored"),
        (10, "no_moves"),
    ];
    assert_eq!(remarks("9", text), expected);
    let mew = &read("9", text).members[0].pokemon;
    assert_eq!((mew.item, mew.moves[0]), (Item::LEFTOVERS, Move::SCALD));
    assert!(
        read("9", "Garchmp\n\nMew\n- Cut").remarks[0]
            .text
            .ends_with("Garchomp?")
    );
}

#[test]
fn a_fault_is_pointed_at() {
    let cases = [
        (
            "é (Mew) @ Choise Band",
            "line 1, column 11: unknown item \"Choise Band\"; did you mean Choice Band?",
        ),
        (
            "Mew\r\n- Earthquak",
            "line 2, column 3: unknown move \"Earthquak\"; did you mean Earthquake?",
        ),
        (
            "Garchmp\n- Cut",
            "line 1, column 1: unknown species \"Garchmp\"; did you mean Garchomp?",
        ),
        (
            "Mew\nAbilty: Guts",
            "line 2, column 1: unknown field \"Abilty\"; did you mean Ability?",
        ),
        (
            "Mew\nEVs: 4 HP / 252 Atck",
            "line 2, column 17: expected HP, Atk",
        ),
        (
            "Mew\nEVs: 4 HP / 25 Atk 2",
            "line 2, column 13: expected a number and a stat",
        ),
        (
            "Mew\nEVs: 4 HP / 8 HP",
            "line 2, column 15: this set gives its HP twice",
        ),
        (
            "Mew\nLevel: 5\nLevel: 6",
            "line 3, column 8: this set gives its Level twice",
        ),
        ("Mew\nLevel: 0", "line 2, column 8: level 0"),
        ("Mew\nHP: 999", "line 2, column 5: 999 HP"),
        (
            "Mew\nStats: 1/2/3",
            "line 2, column 8: expected six numbers",
        ),
        (
            "[{\"species\": \"Mew\",\n \"moves\": [\"Surff\"]}]",
            "line 2, column 13: unknown move",
        ),
        (
            "[{\"species\": \"Mew\",\n}]",
            "line 2, column 1: invalid JSON",
        ),
        (
            "Mew||||cut|||||||]Mew||",
            "line 1, column 19: a packed set has 12 fields",
        ),
        ("\n", "line 1, column 1: there is no Pokémon"),
    ];
    for (text, start) in cases {
        assert!(refusal(text).starts_with(start), "{}", refusal(text));
    }
}

#[test]
fn a_backup_keeps_its_teams_and_their_faults_apart() {
    let export = "Saved teams\n=== [gen4ou] Old/Sand ===\n\n- Cut\n\n=== [ou] Rain ===\nMew\n";
    let packed = "gen4ou]Old/Sand|Mew||||nomove|||||||\nou]Rain|Mew||||cut|||||||\n";
    for text in [export, packed] {
        let paste = Paste::new(text);
        let dex = Dex::new(Generation::LATEST);
        let teams: Vec<_> = (paste.teams())
            .map(|t| {
                (
                    t.name(),
                    t.generation(),
                    t.read(&dex, Settings::default()).is_ok(),
                )
            })
            .collect();
        assert_eq!(
            teams,
            [
                (Some("Old/Sand"), Generation::new(4), false),
                (Some("Rain"), None, true)
            ]
        );
    }
}

#[test]
fn spreadsheets_are_not_pastes() {
    let others = [
        "name,strength\nPikachu,55\n",
        "Pikachu,55\nEevee,55\n",
        "Pikachu\t55\n",
        "[{\"name\": \"Pikachu\", \"strength\": 5}]",
        "| a | b | c | d | e | f | g | h | i | j | k | l |",
        "a|1|2|3|4|5|6|7|8|9|10||12",
        "-1 0\n0 1\n",
        "",
    ];
    for text in others {
        assert!(!looks_like_paste(text), "{text}");
    }
    assert!(looks_like_paste("Pikachu\n") && looks_like_paste("Team 1\nPikchu\n- Surf\n"));
}

#[test]
fn a_damaged_paste_is_read_or_refused_at_a_real_line() {
    let mut rng = Rng::with_seed(3);
    let scraps = [
        "", "é", "\n", "(", ")", "@", "/", ":", "|", "]", "\"", "\\u00e9", "===", "99999",
        "\u{200b}",
    ];
    for _ in 0..300 {
        let mut text: Vec<_> = rng
            .choice([EXPORT, PACKED, JSON].iter())
            .unwrap()
            .chars()
            .collect();
        for _ in 0..3 {
            let start = rng.usize(0..text.len() - 3);
            let scrap = rng.choice(scraps.iter()).unwrap().chars();
            text.splice(start..start + rng.usize(0..3), scrap);
        }
        let text = String::from_iter(text);
        match try_read("9", Settings::default(), &text) {
            Ok(team) => assert!(!team.members.is_empty()),
            Err(error) => assert!(error.line <= text.split('\n').count(), "{text}"),
        }
    }
}

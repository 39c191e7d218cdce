//! Uses all of the released Rust API, so that it stops compiling if any of it changes. Lines are only ever added.

#![expect(dead_code, reason = "compiling is the test")]

use std::collections::BTreeMap;
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::io;
use std::iter::Sum;
use std::ops::{Add, Deref, Mul, Neg, Sub};
use std::str::FromStr;
use std::sync::Arc;
use std::time::Duration;

use counterpick::answer::*;
use counterpick::*;
use serde::Serialize;
use serde::de::DeserializeOwned;

macro_rules! implements {
    ($type:ty: $($bounds:tt)+) => {
        const _: () = {
            const fn check<T: $($bounds)+ + Send + Sync>() {}
            check::<$type>()
        };
    };
}

macro_rules! fields {
    ($type:ty [$($bounds:tt)+] { $($field:ident: $its:ty),* }) => {
        implements!($type: $($bounds)+);
        $(const _: fn($type) -> $its = |it| it.$field;)*
    };
}

macro_rules! variants {
    ($type:ident [$($bounds:tt)+] { $($variant:ident $(($inner:pat))?),+ }) => {
        implements!($type: $($bounds)+);
        $(const _: fn($type) -> bool = |it| matches!(it, $type::$variant $(($inner))?);)+
    };
}

macro_rules! words {
    ($type:ident $variants:tt) => {
        variants!($type [Debug + Copy + Eq + Hash + Display + FromStr<Err = Error> + Serialize + DeserializeOwned] $variants);
        const _: &[&str] = $type::WORDS;
        const _: fn($type) -> &'static str = $type::as_str;
    };
}

type Asks<T> = fn(&Request) -> Result<Answer<T>, Error>;

fn commands(request: &Request, input: &Input) -> Result<(), Error> {
    let _: (Asks<Plan>, Asks<Pick>, Asks<Lineup>) = (plan, pick, lineup);
    let _: (Asks<Attack>, Asks<Matchups>, Asks<Roster>) = (attack, matchups, roster);
    let _: (Asks<Hidden<TeamChoice>>, Asks<Hidden<OrderChoice>>) = (hidden_pick, hidden_lineup);
    let _: Answer = run(Command::Plan, request)?;
    let _: Answer<DuelDetail> = duel(request, "", "")?;
    let _: String = solve_puzzle(Puzzle::Codewar, input)?;
    let _: String = get_best_team(&[""], &[""], &[""])?;
    let _: &'static str = codewar_result(&[0i64], &[0i64])?;
    let _: u128 = fewest_hits(&[0u64], 0u64)?;
    Ok(())
}

fn requests() -> Result<[Request; 3], Error> {
    let input = Input::new("", "").with_part("");
    let _: &str = Input::new(String::new(), Vec::new()).name();
    let pair = Request::new(Input::open("")?, Input::from_reader("", io::empty())?);
    Ok([pair, Request::from_table(input), Request::default()])
}

fn answers<T: Findings>(answer: &Answer<T>) -> io::Result<Option<HeatMap>> {
    answer.write(Format::Text, io::sink())?;
    answer.write_coloured(io::sink())?;
    let _: [String; 3] = [
        answer.render(Format::Svg),
        answer.html_fragment(),
        answer.to_string(),
    ];
    Ok(answer.heat_map())
}

fn figures(
    grid: &Grid,
    hidden: &Hidden<TeamChoice>,
    number: Number,
) -> (Option<f64>, bool, Option<i128>) {
    let _: f64 = match number {
        Number::Integer(whole) => i128::abs(whole) as f64,
        Number::Float(real) => real + number.as_f64(),
    };
    (
        grid.get(0usize, 0usize),
        hidden.is_solved(),
        number.as_integer(),
    )
}

fn errors(error: &Error) -> (ErrorKind, &str, Option<&Place>, Option<&str>) {
    (error.kind(), error.message(), error.place(), error.hint())
}

struct Idle;

impl Monitor for Idle {}

fn monitors(monitor: &dyn Monitor) -> (bool, Duration) {
    monitor.progress("", 0usize, 0usize);
    (monitor.is_cancelled(), monitor.now())
}

implements!(Error: std::error::Error);
implements!(Input: Debug);
implements!(Request: Debug);
implements!(Options: DeserializeOwned);
implements!(Place: Display);
implements!(Warning: Display);
implements!(Grid: Serialize);
implements!(Missing: FromStr<Err = Error> + DeserializeOwned);
implements!(Answer<Plan>: Deref<Target = Plan>);
implements!(Mixed<TeamChoice>: Deref<Target = TeamChoice>);
implements!(Number: From<i64> + From<f64> + PartialEq + Add + Sub + Mul + Neg + Sum + Display + Serialize);
const _: fn(&Answer, &Answer<DuelDetail>) = |a, b| drop((answers(a), answers(b)));

#[rustfmt::skip]
mod types {
    use super::*;

    variants!(ErrorKind [Debug + Clone + Copy + PartialEq + Eq + Serialize] {
        BadInput, Infeasible, Stopped
    });
    fields!(Place [Debug + Clone + Default + PartialEq + Eq + Serialize] {
        file: String, line: Option<usize>, column: Option<usize>, length: usize
    });
    fields!(Error [Debug + Clone + PartialEq + Eq + Serialize] {});
    fields!(Options [Debug + Clone + Default + PartialEq + DeserializeOwned] {
        rules: Option<Rules>, objective: Option<Objective>, size: Option<usize>, lock: Vec<String>, ban: Vec<String>,
        budget: Option<f64>, limit: BTreeMap<String, usize>, pair: Vec<String>, order_tolerance: Option<f64>,
        target: Option<usize>, top: Option<usize>, threat: Option<f64>, hidden: bool, sample: bool, seed: Option<u64>,
        power: Option<f64>, bonus: Option<[u32; 4]>, draw_rate: Option<f64>, scale: Option<Scale>, minimize: bool,
        missing: Option<Missing>, column: BTreeMap<String, String>, decimal: Option<Decimal>, ours: Vec<String>,
        theirs: Vec<String>, generation: Option<Generation>, in_game: bool, level: Option<u8>, switch: Option<Switch>,
        weather: Option<String>, terrain: Option<String>, time_limit: Option<f64>, threads: Option<usize>,
        strict: bool
    });
    variants!(Missing [Debug + Clone + Copy + PartialEq] {
        Forbid, Value(_)
    });
    fields!(Request [Clone + Default] {
        ours: Option<Input>, theirs: Vec<Input>, table: Option<Input>, roster: Option<Input>, chart: Option<Input>,
        dex: Option<Input>, options: Options, monitor: Option<Arc<dyn Monitor>>
    });
    fields!(Warning [Debug + Clone + PartialEq + Eq + Serialize] {
        code: &'static str, text: String
    });
    fields!(Input [Clone] {});
    variants!(Number [Debug + Clone + Copy] {
        Integer(_), Float(_)
    });
    words!(Command { Plan, Pick, Lineup, Attack, Matchups, Roster });
    words!(Rules { Strength, Hits, Rating, Table, Pokemon });
    words!(Objective { Total, Cover, Worst, Margin, Score, Match, Sweep });
    words!(Scale { One, Ten, Hundred, Sign });
    words!(Decimal { Point, Comma });
    words!(Generation { One, Two, Three, Four, Five, Six, Seven, Eight, Nine, Champions });
    words!(Switch { Free, Hit });
    words!(Puzzle { Packyman, Codewar, Monsters });
    words!(Format { Text, Json, Csv, Markdown, Html, Svg });
    fields!(Attack [Debug + Clone + Serialize] {
        attackers: Vec<Attacker>
    });
    fields!(Attacker [Debug + Clone + Serialize] {
        name: String, hits: Number, damage_taken: Number, order: Vec<Strike>, out_of_reach: Vec<String>
    });
    fields!(Strike [Debug + Clone + Serialize] {
        target: String, hits: u64, pokemon: Option<Box<PokemonStrike>>
    });
    fields!(HeatMap [Debug + Clone + Serialize] {
        caption: String, theirs: Vec<String>, rows: Vec<HeatRow>
    });
    fields!(HeatRow [Debug + Clone + Serialize] {
        name: String, in_team: bool, cells: Vec<HeatCell>
    });
    fields!(HeatCell [Debug + Clone + Serialize] {
        label: String, shade: Option<u8>, chosen: bool, score: Option<Number>, win: Option<f64>, draw: Option<f64>
    });
    fields!(Hidden<TeamChoice> [Debug + Clone + Serialize] {
        objective: Option<Objective>, target: Option<usize>, value: f64, exploitability: f64, uniform: bool,
        mix: Vec<Mixed<TeamChoice>>, their_mix: Vec<Mixed<TeamChoice>>, best_single: Option<BestSingle<TeamChoice>>,
        sample: Option<Sample<TeamChoice>>
    });
    fields!(TeamChoice [Debug + Clone + PartialEq + Eq + Serialize] {
        team: Vec<String>, leads: Vec<String>
    });
    fields!(OrderChoice [Debug + Clone + PartialEq + Eq + Serialize] {
        order: Vec<String>, shuffled: bool
    });
    fields!(Mixed<TeamChoice> [Debug + Clone + Serialize] {
        chance: f64, choice: TeamChoice
    });
    fields!(BestSingle<TeamChoice> [Debug + Clone + Serialize] {
        choice: TeamChoice, worst_case: f64, counter: TeamChoice
    });
    fields!(Sample<TeamChoice> [Debug + Clone + Serialize] {
        choice: TeamChoice, seed: u64
    });
    fields!(Lineup [Debug + Clone + Serialize] {
        pairs: Vec<Pair>, unmatched: Vec<String>, bench: Vec<String>, objective: Objective, target: Option<usize>,
        value: Number, optimal: bool, bound: Number, wins: Option<Number>, draws: Option<Number>,
        losses: Option<Number>, cost: Option<Number>, alternatives: Vec<OtherLineup>
    });
    fields!(Pair [Debug + Clone + Serialize] {
        ours: String, theirs: String, score: Number, win: Option<f64>, draw: Option<f64>, duel: Option<Box<Duel>>
    });
    fields!(OtherLineup [Debug + Clone + Serialize] {
        pairs: Vec<Pair>, value: Number
    });
    fields!(Matchups [Debug + Clone + Serialize] {
        ours: Vec<String>, theirs: Vec<String>, score: Grid, win: Option<Grid>, draw: Option<Grid>, minimize: bool,
        duels: Option<Vec<Vec<Duel>>>
    });
    fields!(Grid [Debug + Clone + PartialEq] {});
    fields!(Answer<Outcome> [Debug + Clone + Serialize] {
        rules: Rules, generation: Option<Generation>, model: Option<Model>, findings: Outcome, notes: Vec<String>,
        warnings: Vec<Warning>
    });
    fields!(Model [Debug + Clone + Copy + PartialEq + Eq + Serialize] {
        ours: &'static str, theirs: &'static str
    });
    variants!(Outcome [Debug + Clone + Serialize] {
        Plan(_), Pick(_), Lineup(_), HiddenPick(_), HiddenLineup(_), Attack(_), Matchups(_), Roster(_)
    });
    fields!(Pick [Debug + Clone + Serialize] {
        team: Vec<String>, objective: Objective, value: Number, optimal: bool, bound: Number, cost: Option<Number>,
        best_against: Vec<BestAgainst>, shares: Vec<Number>, alternatives: Vec<OtherTeam>
    });
    fields!(BestAgainst [Debug + Clone + Serialize] {
        theirs: String, ours: String, score: Number, win: Option<f64>, duel: Option<Box<Duel>>
    });
    fields!(OtherTeam [Debug + Clone + Serialize] {
        team: Vec<String>, value: Number
    });
    fields!(Plan [Debug + Clone + Serialize] {
        team: Vec<String>, fights: Vec<Fight>, unmatched: Vec<String>, objective: Objective, target: Option<usize>,
        value: Number, optimal: bool, bound: Number, threats: Vec<Threat>, alternatives: Vec<OtherTeam>,
        pokemon: Option<PokemonPlan>
    });
    fields!(Fight [Debug + Clone + Serialize] {
        trainer: String, ours: String, theirs: String, score: Number, win: Option<f64>, backups: Vec<String>,
        pokemon: Option<Box<PokemonFight>>
    });
    fields!(Threat [Debug + Clone + Serialize] {
        name: String, trainer: String, best_win: f64, closest: Option<String>
    });
    fields!(PokemonSet [Debug + Clone + Serialize] {
        species: String, nickname: Option<String>, generation: Generation, level: u8, gender: Option<&'static str>,
        types: Vec<&'static str>, item: Option<String>, ability: Option<String>, nature: &'static str,
        moves: Vec<String>, stats: PokemonStats, evs: PokemonStats, ivs: PokemonStats, happiness: u8,
        tera_type: Option<&'static str>, gigantamax: bool, start_hp: u16, status: Option<&'static str>
    });
    fields!(PokemonStats [Debug + Clone + Copy + PartialEq + Eq + Serialize] {
        hp: u16, atk: u16, def: u16, spa: u16, spd: u16, spe: u16
    });
    fields!(Duel [Debug + Clone + Serialize] {
        our_line: Vec<String>, their_line: Vec<String>, both_faint: f64, timeout: f64, hp_share: f64,
        unmodelled: Vec<String>, unused_moves: Vec<String>, their_unused_moves: Vec<String>, certain: bool
    });
    fields!(DuelCourse [Debug + Clone + Serialize] {
        moves_first: f64, hits: Option<u8>, turns: Option<u8>, hp_left: Option<HpLeft>, safe_through_crit: bool,
        main_loss: Option<Loss>, win_by_turn: Vec<f64>, our_damage: Vec<MoveDamage>, their_damage: Vec<MoveDamage>
    });
    fields!(HpLeft [Debug + Clone + Copy + Serialize] {
        likely: u16, least: u16, max: u16
    });
    fields!(Loss [Debug + Clone + Serialize] {
        text: String, chance: f64
    });
    fields!(MoveDamage [Debug + Clone + Serialize] {
        name: String, least: u32, most: u32, target_hp: u16
    });
    fields!(DuelDetail [Debug + Clone + Serialize] {
        ours: String, theirs: String, our_set: PokemonSet, their_set: PokemonSet, win: f64, duel: Duel,
        course: DuelCourse
    });
    fields!(PokemonPlan [Debug + Clone + Serialize] {
        switch: Switch, trainers: Vec<Trainer>, spares: Vec<String>, weakest_link: Option<usize>, fights_won: f64
    });
    fields!(Trainer [Debug + Clone + Serialize] {
        name: String, rivals: Vec<String>, win: f64
    });
    fields!(PokemonFight [Debug + Clone + Serialize] {
        our_species: String, their_species: String, variant: Variant, entry: Entry, switch_hit: Option<String>,
        duel: Duel, course: DuelCourse, backup_wins: Vec<f64>
    });
    variants!(Variant [Debug + Clone + Copy + PartialEq + Eq + Serialize] {
        Base, Mega
    });
    variants!(Entry [Debug + Clone + Copy + PartialEq + Eq + Serialize] {
        Leads, Enters, Stays, Returns
    });
    fields!(PokemonStrike [Debug + Clone + Serialize] {
        attack: String, damage: Option<MoveDamage>, ko_by_rolls: Vec<f64>, ko: Vec<f64>, unmodelled: Vec<String>
    });
    fields!(Roster [Debug + Clone + Serialize] {
        teams: Vec<Team>
    });
    fields!(Team [Debug + Clone + Serialize] {
        name: String, fighters: Vec<Fighter>
    });
    fields!(Fighter [Debug + Clone + Default + Serialize] {
        name: String, strength: Option<Number>, type1: Option<String>, type2: Option<String>, hp: Option<Number>,
        damage: Option<Number>, speed: Option<Number>, rating: Option<Number>, cost: Option<Number>,
        weight: Option<Number>, groups: Vec<String>, pokemon: Option<Box<PokemonSet>>
    });
}

#[rustfmt::skip]
mod attacks {
    use counterpick::damage::{Request, *};

    use super::*;

    fn calculations(patch: Input) -> Result<io::Result<Tally>, Error> {
        let mut request = Request::new("", "", "");
        request.field.turn_on("")?;
        request.field.attacker_side.turn_on("")?;
        let calculator = Calculator::with_patch(patch, Some(Generation::One))?;
        let damage: Answer<Damage> = calculator.calculate(&request)?;
        Ok(answers(&damage).and(calculator.batch(io::empty(), io::sink())))
    }

    implements!(Dynamax: DeserializeOwned);
    fields!(Damage [Debug + Clone + Serialize] {
        quote: String, hits: Vec<Vec<u32>>, least: u32, most: u32, defender_hp: u32, defender_max_hp: u32,
        move_type: &'static str, category: &'static str, effectiveness: f64, effects: Vec<AppliedEffect>,
        ko: Option<KoChances>
    });
    fields!(AppliedEffect [Debug + Clone + PartialEq + Eq + Serialize] {
        holder: Holder, name: String
    });
    variants!(Holder [Debug + Clone + Copy + PartialEq + Eq + Serialize] {
        Attacker, AttackerSide, Move, Defender, DefenderSide, Field
    });
    fields!(Tally [Debug + Clone + Copy + Default + PartialEq + Eq] {
        lines: u64, errors: u64
    });
    fields!(Field [Debug + Clone + Default + DeserializeOwned] {
        game_type: Option<String>, weather: Option<String>, terrain: Option<String>, is_gravity: bool,
        is_magic_room: bool, is_wonder_room: bool, is_mud_sport: bool, is_water_sport: bool, is_aura_break: bool,
        is_fairy_aura: bool, is_dark_aura: bool, is_beads_of_ruin: bool, is_sword_of_ruin: bool,
        is_tablets_of_ruin: bool, is_vessel_of_ruin: bool, attacker_side: Side, defender_side: Side
    });
    fields!(Side [Debug + Clone + Default + DeserializeOwned] {
        is_reflect: bool, is_light_screen: bool, is_aurora_veil: bool, is_tailwind: bool, is_protected: bool,
        is_foresight: bool, is_charge: bool, is_power_trick: bool, is_tar_shot: bool, is_magnet_rise: bool,
        is_smacked_down: bool, is_miracle_eye: bool, is_gastro_acid: bool, is_embargo: bool, is_minimized: bool,
        is_defense_curl: bool, is_glaive_rush: bool, is_digging: bool, is_diving: bool, is_flying: bool,
        is_lucky_chant: bool, is_helping_hand: bool, is_flower_gift: bool, is_friend_guard: bool, is_battery: bool,
        is_power_spot: bool, is_steely_spirit: bool, is_switching: Option<String>, is_stealth_rock: bool, spikes: u8,
        steelsurge: bool, is_seeded: bool, is_salt_cured: bool, is_nightmared: bool, vinelash: bool, wildfire: bool,
        cannonade: bool, volcalith: bool
    });
    fields!(KoChances [Debug + Clone + Copy + PartialEq + Serialize] {
        by_rolls: [f64; 10], overall: [f64; 10]
    });
    fields!(Calculator [Debug + Clone + Default] {
        generation: Option<Generation>, ko: bool, effects: bool, in_game: bool, strict: bool
    });
    fields!(Request [Debug + Clone + Default + DeserializeOwned] {
        generation: Option<Generation>, attacker: Pokemon, defender: Pokemon, attack: Move, field: Field
    });
    fields!(Pokemon [Debug + Clone + Default + DeserializeOwned] {
        name: String, paste: Option<Input>, level: Option<u8>, ability: Option<String>, ability_on: bool,
        item: Option<String>, nature: Option<String>, gender: Option<String>, ivs: Spread, evs: Spread, stats: Spread,
        boosts: Spread, current_hp: Option<u16>, status: Option<String>, toxic_counter: u8, happiness: Option<u8>,
        tera_type: Option<String>, dynamax: Dynamax, dynamax_level: Option<u8>, allies_fainted: u8, times_hit: u8,
        stockpile: u8, boosted_stat: Option<String>, moves: Vec<String>
    });
    fields!(Spread [Debug + Clone + Copy + Default + PartialEq + Eq + DeserializeOwned] {
        hp: Option<i16>, atk: Option<i16>, def: Option<i16>, spa: Option<i16>, spd: Option<i16>, spe: Option<i16>,
        spc: Option<i16>
    });
    variants!(Dynamax [Debug + Clone + Copy + Default + PartialEq + Eq] {
        No, Yes, Gigantamax
    });
    fields!(Move [Debug + Clone + Default + DeserializeOwned] {
        name: String, is_crit: bool, use_z: bool, use_max: Dynamax, is_stellar_first_use: bool, hits: Option<u8>,
        times_used: Option<u8>, times_used_with_metronome: u8, moves_last: Option<bool>, attacker_was_hurt: bool,
        defender_was_hurt: bool, last_move_failed: bool, stats_were_lowered: bool, power: Option<u8>
    });
}

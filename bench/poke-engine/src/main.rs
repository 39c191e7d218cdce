//! Plays random whole battles in `poke-engine`: `poke-engine-peer ROUNDS [mean] < PAIRS` prints the turns played.
//!
//! It draws one of the branches that the crate gives for each pair of choices. These include critical hits and the
//! rolls that decide a knockout, unless `mean` asks for mean damage, which is faster.

use std::{env, io};

use poke_engine::{
    engine::{generate_instructions::generate_instructions_from_move_pair, state::MoveChoice},
    state::{Move, Pokemon, PokemonMoves, State},
};
use serde_json::Value;

const TURN_LIMIT: u64 = 200;

fn parsed<T: std::str::FromStr>(name: &Value) -> Option<T> {
    name.as_str()?.parse().ok()
}

fn pokemon(built: &Value) -> Option<Pokemon> {
    let stat = |name: &str| built["stats"][name].as_i64().map(|it| it as i16);
    let known = |slot: usize| match built["moves"][slot].as_str() {
        Some(id) => Move::deserialize(&format!("{id};false;{}", built["pp"][slot])),
        None => Move {
            pp: 0,
            ..Move::default()
        },
    };
    let types = (parsed(&built["types"][0])?, parsed(&built["types"][1])?);
    Some(Pokemon {
        id: parsed(&built["species"])?,
        level: built["level"].as_i64()? as i8,
        types,
        base_types: types,
        hp: stat("hp")?,
        maxhp: stat("hp")?,
        attack: stat("atk")?,
        defense: stat("def")?,
        special_attack: stat("spa")?,
        special_defense: stat("spd")?,
        speed: stat("spe")?,
        ability: parsed(&built["ability"])?,
        base_ability: parsed(&built["ability"])?,
        item: parsed(&built["item"])?,
        tera_type: parsed(&built["teraType"])?,
        weight_kg: built["weight"].as_f64()? as f32,
        moves: PokemonMoves {
            m0: known(0),
            m1: known(1),
            m2: known(2),
            m3: known(3),
        },
        ..Pokemon::default()
    })
}

fn opening(pair: &Value) -> State {
    let mut state = State::default();
    for (side, team) in [&mut state.side_one, &mut state.side_two]
        .into_iter()
        .zip(0..)
    {
        side.pokemon.pkmn = std::array::from_fn(|place| {
            pokemon(&pair["built"][team][place]).expect("a team of six")
        });
    }
    state.set_conditional_mechanics();
    state
}

/// A replacement is not a turn.
fn play(mut state: State, on_damage: bool, random: &mut fastrand::Rng) -> u64 {
    let (mut turns, mut steps) = (0, 0);
    // Now and then it asks for a replacement for ever.
    while state.battle_is_over() == 0.0 && turns < TURN_LIMIT && steps < 2 * turns + 20 {
        steps += 1;
        let sides = [&state.side_one, &state.side_two];
        let replacing = sides
            .iter()
            .any(|side| side.force_switch || side.get_active_immutable().hp == 0);
        turns += u64::from(!replacing);
        let (ours, theirs) = state.get_all_options();
        let [ours, theirs] =
            [ours, theirs].map(|choices| random.choice(choices).unwrap_or(MoveChoice::None));
        let branches = generate_instructions_from_move_pair(&mut state, &ours, &theirs, on_damage);
        let mut left = random.f32() * 100.0;
        let drawn = branches.iter().find(|branch| {
            left -= branch.percentage;
            left < 0.0
        });
        state.apply_instructions(
            &drawn
                .or(branches.last())
                .expect("a branch")
                .instruction_list,
        );
    }
    turns
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let rounds: u64 = env::args()
        .nth(1)
        .ok_or("give the number of rounds")?
        .parse()?;
    let on_damage = env::args().nth(2).is_none();
    let (mut random, mut turns) = (fastrand::Rng::with_seed(1), 0);
    for line in io::stdin().lines() {
        let state = opening(&serde_json::from_str(&line?)?);
        turns += (0..rounds)
            .map(|_| play(state.clone(), on_damage, &mut random))
            .sum::<u64>();
    }
    println!("{turns}");
    Ok(())
}

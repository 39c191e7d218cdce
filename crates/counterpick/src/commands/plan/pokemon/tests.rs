//! The plan against a brute force that chains duels by hand.

use counterpick_pokemon::dex::{Dex, Generation};
use counterpick_pokemon::duel::{Duel, Setup, Start};
use counterpick_pokemon::paste::{Paste, Settings};
use counterpick_pokemon::set::Pokemon;
use counterpick_solve::NEVER_STOP;
use rand::SeedableRng;
use rand::rngs::SmallRng;
use rand::seq::IndexedRandom;

use crate::{Input, Request, Switch};

const BOX: &str = include_str!("../../../../../../examples/pokemon/box.txt");
const BOSS: &str = include_str!("../../../../../../examples/pokemon/cynthia.txt");

fn sample(paste: &str, count: usize, rng: &mut SmallRng) -> String {
    let sets: Vec<_> = paste.trim().split("\n\n").collect();
    let chosen: Vec<_> = sets.choose_multiple(rng, count).copied().collect();
    chosen.join("\n\n")
}

fn sets(dex: &Dex, text: &str) -> Vec<Pokemon> {
    let paste = Paste::new(text);
    let team = paste.teams().next().unwrap().read(dex, Settings::default());
    team.unwrap()
        .members
        .into_iter()
        .map(|it| it.pokemon)
        .collect()
}

/// The chance that one fighter beats the rivals in the set `taken`.
fn chain(dex: &Dex, ours: &Pokemon, rivals: &[Pokemon], taken: usize, switch: Switch) -> f64 {
    let (mut chance, mut start, mut last) = (1.0, Start::fresh(dex, ours, None, None), None);
    for place in (0..rivals.len()).filter(|place| taken >> place & 1 == 1) {
        let stays = last.is_some_and(|last| last + 1 == place);
        if last.is_some() && !stays {
            start = start.switched_out(dex, ours, None, None);
        }
        let terms = Setup {
            switch_hit: switch == Switch::Hit && place > 0 && !stays,
            their_fallen: place as u8,
            more_follow: place + 1 < rivals.len(),
            ..Setup::default()
        };
        let mut duel = Duel::new(dex, ours, &rivals[place], &start, terms, NEVER_STOP);
        let outcome = duel.solve().unwrap();
        let Some(survivors) = duel.survivors(outcome.lines).unwrap() else {
            return 0.0;
        };
        let leaves = terms.more_follow && taken >> (place + 1) & 1 == 0;
        if switch == Switch::Hit && leaves && survivors.may_be_locked() {
            return 0.0;
        }
        (chance, start, last) = (chance * outcome.chances.win, survivors, Some(place));
    }
    chance
}

fn brute_force(ours: &str, theirs: &str, size: usize, switch: Switch) -> f64 {
    let dex = Dex::new(Generation::new(4).unwrap());
    let (ours, rivals) = (sets(&dex, ours), sets(&dex, theirs));
    let chances: Vec<Vec<_>> = (ours.iter())
        .map(|it| {
            (0..1 << rivals.len())
                .map(|set| chain(&dex, it, &rivals, set, switch))
                .collect()
        })
        .collect();
    let value = |code: usize| {
        let mut taken = vec![0; ours.len()];
        for rival in 0..rivals.len() {
            taken[code / ours.len().pow(rival as u32) % ours.len()] |= 1 << rival;
        }
        let fits = taken.iter().filter(|&&set| set != 0).count() <= size;
        fits.then(|| {
            taken
                .iter()
                .zip(&chances)
                .map(|(&set, row)| row[set])
                .product()
        })
    };
    (0..ours.len().pow(rivals.len() as u32))
        .filter_map(value)
        .fold(0.0, f64::max)
}

#[test]
fn on_small_boxes_the_plan_equals_brute_force_over_teams_and_fights() {
    let mut winnable = 0;
    for seed in 0..6 {
        let mut rng = SmallRng::seed_from_u64(seed);
        let (ours, theirs) = (sample(BOX, 4, &mut rng), sample(BOSS, 3, &mut rng));
        let (size, switch) = (
            1 + seed as usize % 3,
            [Switch::Free, Switch::Hit][seed as usize % 2],
        );
        let mut request = Request::new(Input::new("box", &*ours), Input::new("boss", &*theirs));
        request.options.generation = Some(crate::Generation::Four);
        (request.options.size, request.options.switch) = (Some(size), Some(switch));
        request.options.time_limit = Some(f64::INFINITY);
        let plan = crate::plan(&request).unwrap();
        let expected = brute_force(&ours, &theirs, size, switch);
        assert!(plan.optimal);
        assert!(
            (plan.value.as_f64() - expected).abs() <= 1e-6,
            "seed {seed}"
        );
        winnable += usize::from(expected > 0.0);
    }
    assert!(winnable >= 4, "the cases must not all be hopeless");
}

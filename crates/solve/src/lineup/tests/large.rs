//! Problems too large to enumerate in every case, which reach the auction and the later passes.

use rand::SeedableRng;
use rand::rngs::SmallRng;

use super::cases::{Case, elo_table, random_ratings};
use super::properties::check_ranking;
use crate::NEVER_STOP;
use crate::lineup::{Objective, solve};

#[test]
fn elo_matches_agree_with_brute_force() {
    let rng = &mut SmallRng::seed_from_u64(1);
    for _ in 0..3 {
        let wins = elo_table(&random_ratings(rng, 7), &random_ratings(rng, 7));
        let case = Case::of_chances(wins, Objective::Match { target: None });
        check_ranking(&case, &solve(&case.problem(), NEVER_STOP).unwrap());
    }
}

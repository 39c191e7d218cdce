//! Inputs that other tools got wrong, and other cases with a known answer.

use super::cases::{Case, table};
use crate::lineup::{
    Budget, Clash, Error, Fight, Objective, Order, Problem, Solution, Target, match_chance, solve,
};
use crate::{NEVER_STOP, Table};

const X: f64 = f64::INFINITY;

fn minimise<const COLUMNS: usize>(costs: &[[f64; COLUMNS]]) -> Result<Solution, Error> {
    let scores = table(costs.len(), COLUMNS, |row, column| -costs[row][column]);
    solve(&Problem::new(&scores, Objective::Score), NEVER_STOP)
}

#[test]
fn two_rows_with_one_column_between_them_are_named() {
    let clash = Clash::Rows {
        rows: vec![0, 1],
        columns: vec![1],
    };
    assert_eq!(
        minimise(&[[X, 1.0, X], [X, 3.0, X], [2.0, X, 3.0]]),
        Err(Error::Infeasible(clash))
    );
}

#[test]
fn the_right_row_sits_out() {
    let best = &minimise(&[[3.0, 4.0], [1.0, 1.0], [2.0, 5.0]])
        .unwrap()
        .lineups[0];
    assert_eq!((best.value, &best.pairs[..]), (-3.0, &[(2, 0), (1, 1)][..]));
}

#[test]
fn negative_fractions_are_minimised() {
    let solution =
        minimise(&[[-0.85, -0.08, 1.0], [0.52, 0.75, 0.05], [0.97, 0.30, -0.31]]).unwrap();
    assert!((solution.lineups[0].value - 0.5).abs() < 1e-12);
}

#[test]
fn integers_are_told_apart_where_their_sums_pass_two_to_the_53() {
    let scores = table(40, 40, |row, column| {
        999_999_999_999_000.0 + f64::from(row == 7 && column == 31)
    });
    let solution = solve(&Problem::new(&scores, Objective::Score), NEVER_STOP).unwrap();
    assert!(solution.optimal && solution.lineups[0].pairs.contains(&(7, 31)));
}

#[test]
fn the_likeliest_win_gives_up_a_board() {
    // The diagonal expects 1.8 wins and takes the match 64.8% of the time; 0.85 twice, 72.25%.
    let wins = [[0.6, 0.85, 0.0], [0.0, 0.6, 0.85], [0.0, 0.0, 0.6]];
    let best = |objective| {
        let case = Case::of_chances(table(3, 3, |row, column| wins[row][column]), objective);
        solve(&case.problem(), NEVER_STOP)
            .unwrap()
            .lineups
            .remove(0)
    };
    assert_eq!(best(Objective::Margin).pairs, [(0, 0), (1, 1), (2, 2)]);
    let likeliest = best(Objective::Match {
        target: Target::Majority,
    });
    assert_eq!(likeliest.pairs, [(2, 0), (0, 1), (1, 2)]);
    assert!((likeliest.value - 0.7225).abs() < 1e-12);
}

#[test]
fn a_chance_is_0_or_1_only_when_the_result_is_sure() {
    let fights = |win, draw| [Fight { win, draw }; 400];
    assert!(match_chance(fights(0.999, 0.0), Target::Majority) < 1.0);
    assert!(match_chance(fights(0.001, 0.0), Target::Wins(400)) > 0.0);
    let unbeaten = fights(0.7, 0.3).into_iter().chain([Fight {
        win: 1.0,
        draw: 0.0,
    }]);
    assert_eq!(match_chance(unbeaten, Target::Majority), 1.0);
    assert_eq!(match_chance(fights(0.0, 0.5), Target::Majority), 0.0);
}

#[test]
fn parts_that_do_not_fit_the_table_are_refused() {
    let scores = Table::new(1, 2, vec![0.5, 1.5]).unwrap();
    let other_shape = Table::new(2, 1, vec![0.5, 0.5]).unwrap();
    let base = Problem::new(&scores, Objective::Margin);
    let refusal = |problem| solve(&problem, NEVER_STOP).unwrap_err();
    assert_eq!(refusal(base), Error::NeedsChances);
    assert_eq!(
        refusal(Problem {
            win: Some(&scores),
            ..base
        }),
        Error::NotAChance { row: 0, column: 1 }
    );
    for problem in [
        Problem {
            win: Some(&other_shape),
            ..base
        },
        Problem {
            locked: &[1],
            ..base
        },
        Problem {
            fixed: &[(0, 2)],
            ..base
        },
        Problem {
            budget: Some(Budget {
                costs: &[f64::NAN],
                limit: 1.0,
            }),
            ..base
        },
        Problem {
            order: Some(Order {
                ratings: &[1.0],
                tolerance: -1.0,
            }),
            ..base
        },
    ] {
        assert!(matches!(refusal(problem), Error::Malformed(_)));
    }
}

//! Times the assignment solver for `bench/run assignment`.
//!
//! `assignment FILE ROWS RUNS` reads a table of little-endian doubles, row by row, and prints the
//! best time and each column's row as JSON.

mod common;

use std::error::Error;
use std::time::Instant;

use counterpick_solve::NEVER_STOP;
use counterpick_solve::lineup::{Objective, Problem, solve};

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [path, rows, runs] = &arguments[..] else {
        return Err("usage: assignment FILE ROWS RUNS".into());
    };
    let table = common::read_table(path, rows.parse()?)?;
    let (mut seconds, mut solution) = (f64::INFINITY, None);
    for _ in 0..runs.parse()? {
        let started = Instant::now();
        solution = Some(solve(&Problem::new(&table, Objective::Score), NEVER_STOP)?);
        seconds = seconds.min(started.elapsed().as_secs_f64());
    }
    let solution = solution.ok_or("RUNS must be at least 1")?;
    let rows: Vec<usize> = solution.lineups[0]
        .pairs
        .iter()
        .map(|pair| pair.0)
        .collect();
    let answer = serde_json::json!({"seconds": seconds, "optimal": solution.optimal, "rows": rows});
    println!("{answer}");
    Ok(())
}

//! Times picks and games for `bench/run picking` and `bench/run hidden`.
//!
//! `choose cover|worst|game|series FILE ROWS SIZE THREADS RUNS` reads a table of little-endian
//! doubles, row by row, and prints the answer and the best time as JSON.

mod common;

use std::error::Error;
use std::time::{Duration, Instant};

use counterpick_solve::pick::{self, Objective, Problem};
use counterpick_solve::{Stop, Table, hidden, zero_sum};
use serde_json::{Value, json};

const TIME_LIMIT: Duration = Duration::from_secs(30);
/// No further run is begun after this long.
const PATIENCE: Duration = Duration::from_secs(2);

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [task, path, rows, size, threads, runs] = &arguments[..] else {
        return Err("usage: choose cover|worst|game|series FILE ROWS SIZE THREADS RUNS".into());
    };
    let pool = rayon::ThreadPoolBuilder::new().num_threads(threads.parse()?);
    pool.use_current_thread().build_global()?;
    let table = common::read_table(path, rows.parse()?)?;
    let problem = Problem::of_size(size.parse()?);
    let (begun, mut seconds, mut answer) = (Instant::now(), f64::INFINITY, json!({}));
    for _ in (0..runs.parse()?).take_while(|_| begun.elapsed() < PATIENCE) {
        let started = Instant::now();
        answer = solve(task, &table, &problem, &|| started.elapsed() > TIME_LIMIT)?;
        seconds = seconds.min(started.elapsed().as_secs_f64());
    }
    answer["seconds"] = seconds.into();
    println!("{answer}");
    Ok(())
}

fn solve(
    task: &str,
    table: &Table,
    problem: &Problem,
    stop: Stop,
) -> Result<Value, Box<dyn Error>> {
    let best_team = |objective| -> Result<Value, Box<dyn Error>> {
        let picked = pick::from_table(table, objective, None, problem, stop)?;
        Ok(json!({"team": picked.teams[0].rows, "optimal": picked.optimal}))
    };
    match task {
        "cover" => best_team(Objective::Cover),
        "worst" => best_team(Objective::Worst),
        "game" => {
            let game = zero_sum::solve(table, stop)?;
            Ok(json!({"value": game.value, "ours": game.ours, "theirs": game.theirs}))
        }
        "series" => {
            let series = hidden::series(table, problem, stop)?;
            Ok(json!({"value": series.value, "exploitability": series.exploitability}))
        }
        _ => Err(format!("no task is called {task}").into()),
    }
}

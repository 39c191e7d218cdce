//! Times the pairing draft for `bench/run drafts`.
//!
//! `draft FILE SIZE [TARGET SPREAD]` reads the neutral, defending and attacking tables, one after
//! the other, as little-endian doubles. It follows the likeliest choices to the end, solving each
//! step afresh, and prints the first step's answer and every step's time as JSON.

mod common;

use std::error::Error;
use std::time::Instant;

use counterpick_solve::draft::{Goal, Reveal, Sheet, Step, pairing};
use counterpick_solve::{NEVER_STOP, Table};
use serde_json::json;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let goal = match &arguments[..] {
        [_, _] => Goal::Total,
        [_, _, target, spread] => Goal::Match {
            target: target.parse()?,
            spread: spread.parse()?,
        },
        _ => return Err("usage: draft FILE SIZE [TARGET SPREAD]".into()),
    };
    let size: usize = arguments[1].parse()?;
    let stacked = common::read_table(&arguments[0], 3)?;
    let table = |role| Table::new(size, size, stacked.row(role).to_vec());
    let sheet = Sheet {
        neutral: &table(0)?,
        defending: &table(1)?,
        attacking: &table(2)?,
    };
    let (mut reveals, mut steps) = (Vec::new(), Vec::new());
    loop {
        let started = Instant::now();
        let outlook = pairing(sheet, goal, &reveals, NEVER_STOP)?.outlook;
        let Some(step) = outlook.step else { break };
        steps.push(json!({
            "seconds": started.elapsed().as_secs_f64(),
            "value": outlook.value,
            "exploitability": outlook.exploitability,
        }));
        let mut named = [&outlook.ours, &outlook.theirs].map(|it| it[0].fighters.clone());
        if step == Step::Refusal {
            named.reverse();
        }
        let [ours, theirs] = named;
        reveals.push(Reveal {
            ours,
            theirs,
            winner: None,
        });
    }
    println!("{}", json!(steps));
    Ok(())
}

//! Answers the whole-battle judge in `conformance/battle`: a recording a line in, a verdict a line out.

#[path = "../tests/it/battle/replay.rs"]
mod replay;
#[path = "../tests/it/battle/sight.rs"]
mod sight;

use std::{error::Error, io};

fn main() -> Result<(), Box<dyn Error>> {
    let slack = std::env::args()
        .nth(1)
        .map_or(Ok(0), |slack| slack.parse())?;
    for line in io::stdin().lines() {
        let verdict = replay::replay(&serde_json::from_str(&line?)?, slack);
        println!("{}", serde_json::to_string(&verdict)?);
    }
    Ok(())
}

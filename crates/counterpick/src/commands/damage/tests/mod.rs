mod batch;
mod known_faults;
mod patch;
mod recorded;

use super::{Calculator, Damage, Request};

fn request(json: &str) -> Request {
    serde_json::from_str(json).unwrap()
}

fn damage(calculator: &Calculator, json: &str) -> Damage {
    calculator.calculate(&request(json)).unwrap().findings
}

/// The lowest and the highest roll of each hit.
fn ranges(damage: &Damage) -> Vec<(u32, u32)> {
    damage
        .hits
        .iter()
        .map(|rolls| (rolls[0], rolls[rolls.len() - 1]))
        .collect()
}

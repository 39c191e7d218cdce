//! The trainers of generations 1 and 2.
//!
//! Both give each move a score, change it by the rows of the layers that the class has, and pick among the
//! lowest. They differ in their rows, in how ties are drawn, and in all that is not a move.

mod first;
mod plan;
mod rows;
mod scene;
mod second;
mod sheet;

pub use first::class_bag;
use plan::Plan;
use scene::Scene;
use sheet::Sheet;

use super::{Decision, Prediction, Reason, View};
use crate::dex::{Dex, Game, Move};

pub fn predict(dex: &Dex, game: Game, view: &View) -> Prediction {
    let (scene, mut prediction) = (Scene::new(dex, game, view), Prediction::default());
    let mut add = |plan: Plan, weight: f64| {
        for step in plan.steps() {
            prediction.add(step.decision, weight * step.chance);
        }
    };
    if view.must_replace() {
        add(send_out(&scene), 1.0);
        return prediction;
    }
    let picks = picks(&scene);
    for &(pick, chance) in &picks {
        add(plan(&scene, pick), chance);
    }
    for (pick, chance) in picks {
        if let Decision::Move(slot) = pick {
            prediction.moves[usize::from(slot)] = chance;
        }
    }
    prediction
}

/// One decision, with the chances of [`predict`]. `random` gives 64 random bits.
pub fn draw(dex: &Dex, game: Game, view: &View, random: &mut impl FnMut() -> u64) -> Decision {
    let scene = Scene::new(dex, game, view);
    let mut share = || (random() >> 11) as f64 / (1_u64 << 53) as f64;
    if view.must_replace() {
        return send_out(&scene).draw(share());
    }
    let pick = scene.settled_pick().unwrap_or_else(|| {
        Decision::Move(sheet(&scene, false).draw(tie_weights(&scene), &mut share))
    });
    plan(&scene, pick).draw(share())
}

/// Each row that moves a score, and the cause of each item, switch and send-out.
pub fn reasons(dex: &Dex, game: Game, view: &View) -> Vec<Reason> {
    let (scene, mut reasons) = (Scene::new(dex, game, view), Vec::new());
    if view.must_replace() {
        send_out(&scene).explain(1.0, &mut reasons);
        return reasons;
    }
    if scene.settled_pick().is_none() {
        reasons = sheet(&scene, true).into_reasons();
    }
    for (pick, chance) in picks(&scene) {
        plan(&scene, pick).explain(chance, &mut reasons);
    }
    reasons
}

/// Every way that the four scores can come out, with its chance. The lowest wins.
pub fn scores(dex: &Dex, game: Game, view: &View) -> Vec<([i16; 4], f64)> {
    sheet(&Scene::new(dex, game, view), false).outcomes()
}

/// The rows of a game's scoring: the moves that each is about (none for all), its reason, and its favour.
pub fn scoring_rows(game: Game) -> Vec<(&'static [Move], &'static str, i8)> {
    let rules = match game.generation().number() {
        1 => first::rules(),
        _ => second::rules(game),
    };
    let rows = |rule: &'static rows::Rule| {
        (rule.rows.iter()).map(|row| (rule.moves, row.why, -row.change))
    };
    rules.into_iter().flat_map(rows).collect()
}

/// The attacks that it may pick, each with its chance.
fn picks(scene: &Scene) -> Vec<(Decision, f64)> {
    if let Some(pick) = scene.settled_pick() {
        return vec![(pick, 1.0)];
    }
    let chances = (0..).zip(sheet(scene, false).chances(tie_weights(scene)));
    (chances.filter(|&(_, chance)| chance > 0.0))
        .map(|(slot, chance)| (Decision::Move(slot), chance))
        .collect()
}

fn sheet(scene: &Scene, explains: bool) -> Sheet {
    match scene.is_first_generation() {
        true => first::score(scene, explains),
        false => second::score(scene, explains),
    }
}

fn tie_weights(scene: &Scene) -> [u8; 4] {
    match scene.is_first_generation() {
        true => first::TIE_WEIGHTS,
        false => [1; 4],
    }
}

/// What it does in the end, having picked this attack.
fn plan(scene: &Scene, pick: Decision) -> Plan {
    let mut plan = Plan::new();
    match scene.is_first_generation() {
        true => first::act(scene, &mut plan),
        false => second::act(scene, pick, &mut plan),
    }
    plan.otherwise(pick, "");
    plan
}

fn send_out(scene: &Scene) -> Plan {
    let mut plan = Plan::new();
    match scene.is_first_generation() {
        true => first::send_out(scene, &mut plan),
        false => second::send_out(scene, &mut plan),
    }
    plan
}

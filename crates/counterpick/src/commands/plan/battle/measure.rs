//! Playing a plan's battles on all threads.

use std::collections::BTreeMap;

use counterpick_pokemon::battle::{Goal, Players, Tally};
use counterpick_pokemon::dex::{Dex, Status};
use counterpick_pokemon::engine::{BySide, Cause, Engine, Opening, Rules, Slot};
use counterpick_pokemon::policy::{FixedPlan, Policy};
use counterpick_pokemon::set::Pokemon;

use super::follow::Cast;
use crate::Error;
use crate::answer::Risk;
use crate::job::Pace;

/// Battles to a step of the progress bar.
const BATCH: u64 = 200;

pub(super) struct Trial<'a> {
    pub(super) dex: &'a Dex,
    pub(super) teams: BySide<&'a [Pokemon]>,
    pub(super) rules: Rules,
    pub(super) opening: Opening,
    pub(super) plan: &'a FixedPlan,
    pub(super) goal: Goal,
    pub(super) seed: u64,
    pub(super) battles: u64,
}

impl Trial<'_> {
    /// A battle depends only on the seed and its own number, so the tally is the same on any number of threads.
    pub(super) fn against(
        &self,
        pace: Pace,
        rival: &(dyn Fn() -> Box<dyn Policy> + Sync),
    ) -> Result<Tally, Error> {
        let firsts = (0..self.battles).step_by(BATCH as usize).collect();
        let batches = pace.map("battles", firsts, |first: u64| {
            let mut engine = Engine::sampling(self.dex, self.teams, self.rules, self.seed);
            let players = Players {
                ours: &mut self.plan.clone(),
                theirs: &mut *rival(),
            };
            let numbers = first..self.battles.min(first + BATCH);
            Tally::of(
                &mut engine,
                self.opening,
                players,
                self.goal,
                self.seed,
                numbers,
            )
        })?;
        let mut tally = Tally::default();
        batches.iter().for_each(|batch| tally.add(batch));
        Ok(tally)
    }
}

pub(super) fn risks(dex: &Dex, cast: &Cast, tally: &Tally) -> Vec<Risk> {
    let mut counts = BTreeMap::new();
    for (risk, count) in &tally.risks {
        *counts
            .entry((risk.theirs, risk.ours, cause_name(dex, risk.cause)))
            .or_default() += count;
    }
    let risk = |((theirs, ours, cause), count): ((u8, u8, String), u64)| Risk {
        ours: cast.team[usize::from(ours)].name.clone(),
        theirs: cast.rivals[usize::from(theirs)].name.clone(),
        cause,
        chance: tally.share(count),
    };
    let mut risks: Vec<_> = counts.into_iter().map(risk).collect();
    risks.sort_by(|a, b| b.chance.total_cmp(&a.chance));
    risks
}

fn cause_name(dex: &Dex, cause: Cause) -> String {
    match cause {
        Cause::Move {
            user: Slot::Ours,
            id,
        } => return format!("its own {}", dex.name(id)),
        Cause::Move { id, .. } => dex.name(id),
        Cause::Confusion => "confusion",
        Cause::Hazards => "entry hazards",
        Cause::Weather => "the weather",
        Cause::Status(Status::Burn) => "its burn",
        Cause::Status(_) => "poison",
        Cause::Lingering(what) => what,
    }
    .to_owned()
}

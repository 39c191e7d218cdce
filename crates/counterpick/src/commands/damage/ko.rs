//! The chances of a KO, from the engine that plays the duels.

use counterpick_pokemon::{calculator::Question, dex::Dex, duel};
use serde::Serialize;

use super::{Dynamax, Request};
use crate::Error;
use crate::common::figures::percent;
use crate::common::remarks::Remarks;

/// The chance that the defender, doing nothing, has fainted within 1 to 10 uses of the move.
#[derive(Debug, Clone, Copy, PartialEq, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct KoChances {
    /// By damage rolls alone.
    #[serde(rename = "ko_by_rolls")]
    pub by_rolls: [f64; 10],
    /// With accuracy, critical hits and the number of hits counted.
    #[serde(rename = "ko")]
    pub overall: [f64; 10],
}

pub(super) fn chances(
    dex: &Dex,
    request: &Request,
    question: &Question,
    remarks: &mut Remarks,
) -> Result<KoChances, Error> {
    let (defender, side) = (&request.defender, &request.field.defender_side);
    let left_out = [
        (side.is_seeded, "Leech Seed"),
        (side.is_salt_cured, "Salt Cure"),
        (side.is_nightmared, "Nightmare"),
        (
            side.vinelash || side.wildfire || side.cannonade || side.volcalith,
            "a G-Max Move's lasting damage",
        ),
        (defender.toxic_counter > 1, "the turns of bad poison so far"),
        (
            defender.dynamax != Dynamax::No
                && defender.dynamax_level.is_some_and(|level| level < 10),
            "a Dynamax level below 10",
        ),
    ];
    for (_, what) in left_out.into_iter().filter(|&(given, _)| given) {
        remarks.warn("not_in_ko", format!("The KO chances leave out {what}."));
    }
    let start = question.entered(dex);
    let chances = duel::ko_chances(
        dex,
        &start.user,
        &start.target,
        start.field,
        &start.attack,
        question.hits,
    );
    let chances = chances.map_err(|cause| Error::bad_input(cause.to_string()))?;
    if let Some(count) = chances.samples {
        let margin = percent(duel::interval(0.5, count)[1] - 0.5);
        let text = format!(
            "The KO chances were too long to work out exactly, and were sampled to within {margin}."
        );
        remarks.warn("sampled", text);
    }
    Ok(KoChances {
        by_rolls: chances.by_rolls,
        overall: chances.overall,
    })
}

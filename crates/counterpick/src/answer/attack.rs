//! How to finish them.

use serde::Serialize;

use crate::Number;
use crate::answer::PokemonStrike;

/// For each fighter of ours alone against all the rivals: the hits needed and their order.
#[derive(Debug, Clone, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Attack {
    /// Our fighters, in the file's order.
    pub attackers: Vec<Attacker>,
}

/// One fighter's cheapest way through the rivals.
#[derive(Debug, Clone, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Attacker {
    /// The fighter.
    pub name: String,
    /// The fewest hits that fell every rival.
    pub hits: Number,
    /// The damage taken when, each round, every standing rival strikes and then we hit once.
    pub damage_taken: Number,
    /// The order of attack that costs least.
    pub order: Vec<Strike>,
    /// Rival Pokémon that no move is sure to KO within ten uses, which the figures leave out.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub out_of_reach: Vec<String>,
}

/// One rival in an order of attack.
#[derive(Debug, Clone, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Strike {
    /// The rival.
    pub target: String,
    /// The hits that fell it.
    pub hits: u64,
    /// Under the `pokemon` rules.
    #[serde(flatten)]
    pub pokemon: Option<Box<PokemonStrike>>,
}

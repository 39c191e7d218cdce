//! Version 1 of the playbook. Users keep and edit these: add to it, but never change what a key means.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

/// A playbook as it is stored: a team, and for each trainer a lead and a page for each rival.
#[derive(Debug, Clone, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields, expecting = "a playbook, as an object")]
#[non_exhaustive]
pub struct Book {
    /// The version of this format.
    pub version: u32,
    /// The Pokémon to bring.
    pub team: Vec<String>,
    /// The species of each member that is called something else.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub species: BTreeMap<String, String>,
    /// One for each trainer, in order.
    pub battles: Vec<BookBattle>,
}

/// A playbook's part for one trainer.
#[derive(Debug, Clone, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields, expecting = "a battle, as an object")]
#[non_exhaustive]
pub struct BookBattle {
    /// The trainer's name, which is only a label.
    #[serde(default)]
    pub trainer: String,
    /// The one that starts. It is empty where there are `leads`.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub lead: String,
    /// The two that start, where the player has two slots.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub leads: Vec<String>,
    /// One for each rival. Of two rivals that are out, the page of the one that is listed first is read.
    pub pages: Vec<BookPage>,
}

impl BookBattle {
    /// The one or two that start.
    pub(crate) fn starters(&self) -> &[String] {
        match &self.leads[..] {
            [] => std::slice::from_ref(&self.lead),
            leads => leads,
        }
    }
}

/// What to do against one rival.
#[derive(Debug, Clone, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields, expecting = "a page, as an object")]
#[non_exhaustive]
pub struct BookPage {
    /// The rival's name.
    pub rival: String,
    /// Its species, if it is called something else.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub species: Option<String>,
    /// For a turn. The first that fits and can be obeyed decides.
    #[serde(default)]
    pub rules: Vec<BookRule>,
    /// Each member's move where no rule decides. Failing that, its first attack that can be chosen, or else its first move.
    #[serde(default)]
    pub otherwise: BTreeMap<String, String>,
    /// In doubles, those that aim that move at the other rival, while there is one.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub at_other: Vec<String>,
    /// For sending somebody in: after a faint or U-turn, and at Shift style's offer. Naming the one that is in means to stay.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub send_rules: Vec<BookRule>,
    /// Where no such rule decides, the first of these that stands. Those left out follow in the team's order.
    #[serde(default)]
    pub send: Vec<String>,
    /// Says so if the first of them is often a sacrifice. It is not read back, and its wording may change.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub send_why: Option<String>,
    /// Those that Mega Evolve along with their move, if they can.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub mega: Vec<String>,
    /// Those that Terastallize along with their move, if they can.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub tera: Vec<String>,
}

/// One rule. It has one of `use`, `switch` and `item`.
#[derive(Debug, Clone, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields, expecting = "a rule, as an object")]
#[non_exhaustive]
pub struct BookRule {
    /// Which of ours must be in; else any.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub active: Option<String>,
    /// What must all hold.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub when: Vec<BookCondition>,
    /// The move to use.
    #[serde(rename = "use", default, skip_serializing_if = "Option::is_none")]
    pub use_move: Option<String>,
    /// In doubles, whom it is aimed at if not the page's rival: `other` or `partner`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub target: Option<String>,
    /// The member to switch to.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub switch: Option<String>,
    /// The item to use from the bag.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub item: Option<String>,
    /// The member to use it on, if not the one that is in.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub on: Option<String>,
    /// What the rule is for. It is not read back, and its wording may change.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub why: Option<String>,
    /// The points of its battle's chance that are lost without it, from 0 to 100. It is sampled, and not read back.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub worth: Option<f64>,
    /// How many more faint in a battle without it, on average. It is given where success is rare or already lost, or is not the objective, and is not read back.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub faints_saved: Option<f64>,
}

/// One thing that a rule asks. It has one of `at_most`, `above`, `is` and `is_not`.
#[derive(Debug, Clone, Default, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields, expecting = "a condition, as an object")]
#[non_exhaustive]
pub struct BookCondition {
    /// `ours`, `theirs`, `incoming` for the member that the rule switches to or uses its item on, or in doubles `partner` and `other`. `weather`, `items` and `faints` need none.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub of: Option<String>,
    /// `hp`, `hp_percent`, `status`, `state`, `last_move`, `pp`, `weather`, `items`, `faints`, `pokemon`, or a stat such as `atk` for its stage.
    pub fact: String,
    /// For `pp`, the move.
    #[serde(rename = "move", default, skip_serializing_if = "Option::is_none")]
    pub of_move: Option<String>,
    /// The number is this or less.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub at_most: Option<i16>,
    /// The number is more than this.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub above: Option<i16>,
    /// It is the status, state, move, weather or Pokémon of this name.
    #[serde(rename = "is", default, skip_serializing_if = "Option::is_none")]
    pub equals: Option<String>,
    /// It is not.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub is_not: Option<String>,
}

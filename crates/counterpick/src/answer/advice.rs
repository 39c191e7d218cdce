//! What happens next in one position of a Pokémon battle.

use serde::Serialize;

use super::Chance;

/// What to do in a position, and what the rival does next.
#[derive(Debug, Clone, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Advice {
    /// The position's own `id`, if it has one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub id: Option<String>,
    /// The game whose rules hold, such as `platinum`. Without one they are Showdown's.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub game: Option<&'static str>,
    /// Whether the rival's real rules are unknown, so that another game's stand in for them.
    pub stand_in: bool,
    /// The species of our Pokémon on the field.
    pub ours: String,
    /// The species of theirs.
    pub theirs: String,
    #[serde(skip)]
    pub(crate) our_active_fainted: bool,
    /// Whether theirs has fainted, so that `their_choices` are whom it sends next.
    pub their_active_fainted: bool,
    /// Each choice that we have, best first; of nearly tied ones, the quicker. Empty with `predict`, and when only the rival is asked.
    pub choices: Vec<OurChoice>,
    /// The sampled chance of success from here, which is that of the best choice. Absent with `predict`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub outlook: Option<Chance>,
    /// What the playbook of `follow` does here, and its chance of success in the same battles.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub followed: Option<OurChoice>,
    /// Whether a time limit or an interruption ended the work early. If it ended very early there are no `choices`.
    pub was_cut: bool,
    /// Success is a win with at most this many more faints.
    pub losses: usize,
    /// Those whose faints do not count.
    pub spared: Vec<String>,
    /// What the two teams bring and the engine does not play.
    pub unmodelled: Vec<String>,
    /// What the rival may do, likeliest first. The chances are exact, and add up to 1. Empty while ours has yet to be replaced.
    pub their_choices: Vec<TheirChoice>,
    /// The chance of each of its move slots, given that it attacks.
    pub their_moves: Vec<f64>,
    /// The moves that it will not pick, each with the reasons.
    pub passed_over: Vec<TheirChoice>,
    /// Whom it would send if its Pokémon fainted now.
    pub their_next: Vec<TheirChoice>,
    /// In a double battle, what each of their Pokémon does. The fields above are then those of the first.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub rivals: Vec<Intent>,
    /// In a multi battle, what our companion's Pokémon does.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub companion: Option<Intent>,
}

/// What one Pokémon that the game plays does next in a double battle.
#[derive(Debug, Clone, Default, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Intent {
    /// 0 for its side's first slot, and 1 for the second, which chooses after the first.
    pub slot: u8,
    /// Its species.
    pub species: String,
    #[serde(skip)]
    pub(crate) name: String,
    /// Whether it has fainted, so that `their_choices` are whom its trainer sends next.
    pub fainted: bool,
    /// What it may do, likeliest first. A move that takes a target is listed once for each.
    pub their_choices: Vec<TheirChoice>,
    /// The chance of each of its move slots, given that it attacks.
    pub their_moves: Vec<f64>,
    /// The same, by target.
    pub attacks: Vec<TheirAttack>,
    /// The moves that it will not pick, each with the reasons.
    pub passed_over: Vec<TheirChoice>,
    /// Whom its trainer would send if it fainted now.
    pub their_next: Vec<TheirChoice>,
}

/// One move at one target.
#[derive(Debug, Clone, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct TheirAttack {
    /// The move's slot, from 0.
    pub slot: u8,
    /// `foe0`, `foe1`, `ally` or `self`, as its user sees it. Absent for a move that takes no target.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub target_slot: Option<&'static str>,
    /// The chance of it, given that its user attacks.
    pub chance: f64,
}

/// One thing that we can do.
#[derive(Debug, Clone, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct OurChoice {
    /// A move's name, perhaps with ` + Mega` or ` + Tera`; `switch Luxray`; or `stay`. In doubles it is `each`, in words.
    pub choice: String,
    /// In doubles, the choice for each of ours that is asked.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub each: Vec<Order>,
    /// For a switch, the place in our team of the one that comes in, from 0.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub place: Option<usize>,
    /// For an item, the place in our team of the one that it is used on.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub on: Option<usize>,
    /// The share of the battles that were a success, when the coach was followed after it.
    pub value: f64,
    /// The 95% interval for that chance.
    pub interval: [f64; 2],
    /// How many battles were played.
    pub battles: u64,
    /// About how many turns a success takes from here.
    pub turns: f64,
}

/// What one of our two does.
#[derive(Debug, Clone, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Order {
    /// Who does it, or is replaced.
    pub ours: String,
    /// Whether somebody is sent in between two moves or turns.
    #[serde(skip)]
    pub(crate) is_sending: bool,
    /// 0 for our first slot, and 1 for the second.
    pub slot: u8,
    /// As a choice of a single battle is named.
    pub choice: String,
    /// Whom the move is aimed at, if it takes a target.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub target: Option<String>,
    /// That one's slot as the move's user sees it: `foe0`, `foe1`, `ally` or `self`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub target_slot: Option<&'static str>,
    /// For a switch, the place in our team of the one that comes in, from 0.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub place: Option<usize>,
    /// For an item, the place in our team of the one that it is used on.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub on: Option<usize>,
}

/// One thing that the rival can do.
#[derive(Debug, Clone, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct TheirChoice {
    /// A move's name, `item Full Restore`, or `switch 3` with a place in their team from 0.
    pub choice: String,
    /// The chance that it does so.
    pub chance: f64,
    /// For a switch, the species that comes in.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub species: Option<String>,
    /// Its name.
    #[serde(skip)]
    pub(crate) incoming: Option<String>,
    /// In a double battle, the species that the move is aimed at, if it takes a target.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub target: Option<String>,
    /// That one's slot as the move's user sees it: `foe0`, `foe1`, `ally` or `self`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub target_slot: Option<&'static str>,
    /// What speaks for it and against it, weightiest first.
    pub reasons: Vec<Reason>,
}

/// Something that the rival's trainer weighs.
#[derive(Debug, Clone, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Reason {
    /// A phrase about the rival, such as "sees a KO". Its wording may change.
    pub text: &'static str,
    /// What it adds to a move's standing; below 0 counts against the move. Items and switches have 0.
    pub points: i8,
    /// The chance that it counts this turn.
    pub chance: f64,
}

//! The file of `--follow`: the JSON answer of either kind of plan, or a playbook alone.

use serde::Deserialize;
use serde_json::Value;

use super::VERSION;
use crate::answer::Book;
use crate::common::error::json_fault;
use crate::common::remarks::Remarks;
use crate::{Error, Input, Place};

const LARGEST_PLAN: usize = 16 << 20;

pub(crate) enum Followed {
    Playbook(Book),
    Lines {
        team: Vec<String>,
        fights: Vec<WrittenFight>,
    },
}

#[derive(Deserialize)]
struct Lines {
    team: Vec<String>,
    fights: Vec<WrittenFight>,
}

#[derive(Deserialize)]
pub(crate) struct WrittenFight {
    /// Needed only in a run of trainers.
    pub(crate) trainer: Option<String>,
    pub(crate) ours: String,
    pub(crate) theirs: String,
    pub(crate) our_line: Vec<String>,
}

impl Followed {
    pub(crate) fn read(input: &Input, remarks: &mut Remarks) -> Result<Self, Error> {
        let in_file = |error: Error| error.at(Place::file(input.name()));
        if input.bytes().len() > LARGEST_PLAN {
            let cause = format!("a plan is at most {} MiB", LARGEST_PLAN >> 20);
            return Err(in_file(Error::bad_input(cause)));
        }
        Self::parse(&crate::read::text(input, remarks)?).map_err(in_file)
    }

    fn parse(text: &str) -> Result<Self, Error> {
        let whole: Value = serde_json::from_str(text).map_err(not_a_plan)?;
        check_version(&whole, "plan")?;
        if whole["battles"].is_array() {
            return book(&whole).map(Self::Playbook);
        }
        if whole["playbook"].is_null() {
            let Lines { team, fights } =
                serde_path_to_error::deserialize(&whole).map_err(not_a_plan)?;
            return Ok(Self::Lines { team, fights });
        }
        check_version(&whole["playbook"], "playbook")?;
        let book = book(&whole["playbook"])?;
        // An edit to a copy would otherwise be lost in silence.
        let inside = [
            ("team", &whole["playbook"]["team"]),
            ("lead", &whole["playbook"]["battles"][0]["lead"]),
        ];
        match inside.iter().find(|(key, own)| !whole[key].is_null() && whole[key] != **own) {
            Some((key, _)) => Err(Error::bad_input(format!("the answer's \"{key}\" differs from its playbook's"))
                .with_hint(format!("change both, or delete the answer's \"{key}\"; the playbook's is the one that is followed"))),
            None => Ok(Self::Playbook(book)),
        }
    }
}

fn not_a_plan(cause: impl std::fmt::Display) -> Error {
    Error::bad_input(format!("not a plan: {cause}"))
        .with_hint("--follow reads the answer of a Pokémon plan, saved with --format json")
}

/// Before all else, so that a later version's keys are not called mistakes.
fn check_version(object: &Value, what: &str) -> Result<(), Error> {
    match &object["version"] {
        version if version.is_null() || *version == VERSION => Ok(()),
        version => Err(Error::bad_input(format!(
            "this {what} has version {version}, and only {VERSION} is known"
        ))),
    }
}

fn book(playbook: &Value) -> Result<Book, Error> {
    use serde_path_to_error::Segment::{Map, Seq};
    serde_path_to_error::deserialize(playbook).map_err(|error| {
        let path: Vec<_> = error.path().iter().collect();
        let place = match path[..] {
            [
                _,
                Seq { index: battle },
                _,
                Seq { index: page },
                Map { key },
                Seq { index: rule },
                ..,
            ] if key.ends_with("rules") => {
                let rival = playbook["battles"][battle]["pages"][page]["rival"].as_str();
                super::read::rule_place(rival.unwrap_or("a rival"), key == "send_rules", *rule)
            }
            _ => format!("the playbook's {}", error.path()),
        };
        Error::bad_input(format!("{place}: {}", json_fault(error.inner())))
    })
}

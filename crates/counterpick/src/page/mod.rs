//! All that counterpick's own page asks, whether through `serve` or as WebAssembly. None of it is promised to others.

mod cast;
mod coach;
mod controls;
mod opening;
mod story;

use std::sync::Mutex;

use counterpick_planner::coach::Memory;
use serde::Deserialize;
use serde_json::value::RawValue;

use crate::job::Job;
use crate::report::page::shown;
use crate::{Command, Error, Request, Wording, commands};
pub use controls::controls;

/// The coach learns a battle once, and is then quick on every turn.
static MEMORY: Mutex<Memory> = Mutex::new(Memory::EMPTY);

/// One message from the page.
pub struct Inquiry {
    /// Its caller adds the monitor.
    pub request: Request,
    topic: Topic,
}

#[derive(Deserialize)]
struct Message<'a> {
    /// As the body of a request to the API.
    #[serde(borrow)]
    question: &'a RawValue,
    topic: Topic,
}

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
enum Topic {
    /// With its report, its heat map and its downloads.
    Answer(Command),
    /// The same of a short search for a plan, which the page shows until the full one ends.
    Look,
    /// The duel behind one cell of a command's heat map.
    Cell {
        command: Command,
        ours: String,
        theirs: String,
    },
    /// Whether the inputs are Pokémon.
    IsPokemon,
    /// Who is on each side.
    Cast,
    /// A game's fights, and their order.
    Story,
    /// The first moment of a plan's battle.
    Opening(opening::Entrance),
    /// The same of a later battle of a run, for our team as it is by then.
    Sequel(opening::Sequel),
    /// How a battle stands, and what may come next.
    Step(Box<coach::Step>),
}

impl Inquiry {
    /// Its messages, and those of its reply, name options by their labels.
    pub fn from_json(json: &[u8]) -> Result<Self, Error> {
        let Message { question, topic } = serde_json::from_slice(json)
            .map_err(|cause| Error::bad_input(format!("the page's message: {cause}")))?;
        let mut request = Request::from_json_worded(question.get().as_bytes(), Wording::Labels)?;
        request.memory = Some(&MEMORY);
        Ok(Self { request, topic })
    }

    /// One line of JSON.
    pub fn reply(self) -> Result<String, Error> {
        let Self { mut request, topic } = self;
        let value = match topic {
            Topic::Answer(command) => return Ok(shown(&commands::run(command, &request)?)),
            Topic::Look => {
                request.is_a_look = true;
                return Ok(shown(&commands::run(Command::Plan, &request)?));
            }
            Topic::Cell {
                command,
                ours,
                theirs,
            } => {
                if command == Command::Balance {
                    request.theirs = Vec::from_iter(request.ours.clone());
                }
                if request.options.damage.is_none() {
                    return Ok(shown(&commands::duel(&request, &ours, &theirs)?));
                }
                // Under a formula, `matchups` gives one pair in full.
                let options = &mut request.options;
                (options.ours, options.theirs) = (vec![ours], vec![theirs]);
                options.pair.clear();
                return Ok(shown(&commands::matchups(&request)?));
            }
            Topic::IsPokemon => crate::rules::pokemon::applies(&request)?.into(),
            Topic::Cast => Job::aside(&request, cast::of)?,
            Topic::Story => Job::aside(&request, story::of)?,
            Topic::Opening(entrance) => {
                Job::aside(&request, |job| opening::of_plan(job, &entrance))?
            }
            Topic::Sequel(sequel) => Job::aside(&request, |job| opening::of_sequel(job, &sequel))?,
            Topic::Step(step) => Job::aside(&request, |job| coach::step(job, &step))?,
        };
        Ok(format!("{value}\n"))
    }
}

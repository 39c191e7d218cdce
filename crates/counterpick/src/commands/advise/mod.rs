//! `advise`: one position of a Pokémon battle, and what comes next.

mod prediction;
mod remarks;
mod report;

use std::collections::hash_map::{Entry, HashMap};
use std::io::{self, Read, Write};

use counterpick_pokemon::battle::position::{Draft, Position, PositionError};
use counterpick_pokemon::dex::{self, Dex};

use super::batch::{self, Tally};
use crate::answer::Advice;
use crate::job::Job;
use crate::report::json;
use crate::rules::pokemon::dex_patch;
use crate::{Command, Error, Generation, Place, Request, Rules};

/// Six against six with every field takes about 10 KB.
const LONGEST_POSITION: usize = 1 << 20;

pub(super) fn run(job: &mut Job) -> Result<Advice, Error> {
    let (Some(input), []) = (&job.request.ours, &job.request.theirs[..]) else {
        return Err(Error::bad_input("advise reads one position")
            .with_hint("a position is a JSON file with \"game\", \"ours\" and \"theirs\""));
    };
    let in_file = |error: Error| match error.place() {
        Some(_) => error,
        None => error.at(Place::file(input.name())),
    };
    if input.bytes().len() > LONGEST_POSITION {
        let cause = format!("a position is at most {} MiB", LONGEST_POSITION >> 20);
        return Err(in_file(Error::bad_input(cause)).with_hint("--batch reads many"));
    }
    let text = crate::read::text(input, &mut job.remarks)?;
    Adviser::default().advise(job, &text).map_err(in_file)
}

pub(super) fn each_line(
    request: &Request,
    input: &mut dyn Read,
    output: &mut dyn Write,
) -> io::Result<Tally> {
    let mut adviser = Adviser::default();
    batch::answer_lines(input, output, |text, out| {
        let answer = Job::answer(Command::Advise, request, |job| adviser.advise(job, text))?;
        json::write(&answer, out).expect("writing to memory cannot fail");
        Ok(())
    })
}

/// Keeps what one position after another would otherwise work out anew.
#[derive(Default)]
struct Adviser {
    dexes: HashMap<dex::Generation, Dex>,
    trainers: prediction::Trainers,
}

impl Adviser {
    fn advise(&mut self, job: &mut Job, text: &str) -> Result<Advice, Error> {
        let position = self.read(job, text)?;
        remarks::on_assumptions(&position, &mut job.remarks);
        if !job.options.predict {
            let text = "Our own choices are not weighed yet; this is the answer of --predict.";
            job.remarks.warn("only_predicted", text);
        }
        Ok(prediction::predict(
            &position,
            &mut self.trainers,
            &mut job.remarks,
        ))
    }

    fn read(&mut self, job: &mut Job, text: &str) -> Result<Position, Error> {
        let refuse = |error: PositionError| Error::bad_input(error.to_string());
        let draft = Draft::parse(text, None).map_err(refuse)?;
        let generation = match draft.generation() {
            dex::Generation::CHAMPIONS => Generation::Champions,
            numbered => numbered.number().to_string().parse()?,
        };
        (job.rules, job.generation) = (Rules::Pokemon, Some(generation));
        let dex = match self.dexes.entry(draft.generation()) {
            Entry::Occupied(known) => known.into_mut(),
            Entry::Vacant(slot) => {
                let patch = job.request.dex.as_ref();
                slot.insert(dex_patch::dex(generation, patch, &mut job.remarks)?)
            }
        };
        draft.check(dex).map_err(refuse)
    }
}

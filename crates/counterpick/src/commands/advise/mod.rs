//! `advise`: one position of a Pokémon battle, what to do in it, and what comes next.

mod choices;
mod follow;
mod pasted;
mod prediction;
mod remarks;
mod report;

use std::collections::hash_map::{Entry, HashMap};
use std::io::{self, Read, Write};

use counterpick_games::Edition;
use counterpick_games::position::live::{Live, Moment};
use counterpick_games::position::{Position, PositionError, UncheckedPosition};
use counterpick_planner::coach::Memory;
use counterpick_pokemon::dex::{self, Dex};
use counterpick_pokemon::engine::{Battle, BySide};
use counterpick_pokemon::set::Pokemon;
use serde_json::Value;

use super::batch::{self, Tally};
use super::playbook::Roll;
use crate::answer::Advice;
use crate::common::names::number_repeats;
use crate::job::Job;
use crate::report::json;
use crate::rules::pokemon::dex_patch;
use crate::rules::pokemon::fight::{bag, stored::Stored};
use crate::{Command, Error, Generation, Place, Request, Rules};

const USAGE: &str = "give a position as JSON, or our paste and then the rival's";
/// Six against six with every field takes about 10 KB.
const LONGEST_POSITION: usize = 1 << 20;

pub(super) fn run(job: &mut Job) -> Result<Advice, Error> {
    let input = match (&job.request.ours, &job.request.theirs[..]) {
        (Some(input), []) => input,
        (Some(_), [_]) => {
            let (position, rolls) = pasted::position(job)?;
            return Adviser::default().answer(job, &position, &rolls, None);
        }
        _ => {
            return Err(
                Error::bad_input("advise reads one position, or two pastes").with_hint(USAGE)
            );
        }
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
    if crate::rules::pokemon::applies(job.request)? && !text.trim_start().starts_with('{') {
        return Err(in_file(Error::bad_input("this is one side's paste")).with_hint(USAGE));
    }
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
    dexes: HashMap<(dex::Generation, Option<Edition>), Dex>,
    trainers: prediction::Trainers,
    memory: Memory,
}

impl Adviser {
    fn advise(&mut self, job: &mut Job, text: &str) -> Result<Advice, Error> {
        let position = self.read(job, text)?;
        remarks::on_assumptions(&position, &mut job.remarks);
        let roll = |sets: Vec<Pokemon>| {
            let mut names = Vec::from_iter(
                sets.iter()
                    .map(|it| position.dex.name(it.species).to_owned()),
            );
            number_repeats(&mut names);
            Roll { names, sets }
        };
        let rest_of_the_turn = |moment: Moment| {
            let guess = |live: &mut Live<'_>| live.rest_of_the_turn(choices::GUESSES);
            moment
                .follow(&position.dex, BySide::default(), guess)
                .ok()?
        };
        let moment = (!job.options.predict).then(|| Moment::of_file(text));
        let unfinished = moment.flatten().and_then(rest_of_the_turn);
        self.answer(job, &position, &position.teams().map(roll), unfinished)
    }

    fn answer(
        &mut self,
        job: &mut Job,
        position: &Position,
        rolls: &BySide<Roll>,
        unfinished: Option<Vec<Battle>>,
    ) -> Result<Advice, Error> {
        let mut advice = prediction::predict(position, rolls, &mut self.trainers, &mut job.remarks);
        if !job.options.predict {
            job.pace.lift_the_default_limit(job.request);
            // A second question at the same moment learns for itself, and does not wait.
            let mut shared = job.request.memory.and_then(|it| it.try_lock().ok());
            let memory = shared.as_deref_mut().unwrap_or(&mut self.memory);
            choices::weigh(job, position, rolls, unfinished, memory, &mut advice)?;
        }
        Ok(advice)
    }

    fn read(&mut self, job: &mut Job, text: &str) -> Result<Position, Error> {
        let refuse = |error: PositionError| Error::bad_input(error.to_string());
        let game = job.options.game.as_deref().map(str::parse).transpose();
        let game = game.map_err(|cause| Error::bad_input(format!("--game: {cause}")))?;
        let is_followed = job.request.follow.is_some() && !job.options.predict;
        let plan = is_followed.then(|| Stored::read(job)).transpose()?;
        let planned_game = plan.as_ref().map(Stored::edition).transpose()?.flatten();
        let parse = |text: &str| UncheckedPosition::parse(text, game.or(planned_game));
        // It is read as it is first, so that a fault has its line.
        let mut unchecked = parse(text).map_err(refuse)?;
        let generation = match unchecked.generation() {
            dex::Generation::CHAMPIONS => Generation::Champions,
            numbered => numbered.number().to_string().parse()?,
        };
        (job.rules, job.generation) = (Rules::Pokemon, Some(generation));
        let edition = unchecked.edition();
        if let (Some(plan), Ok(mut written)) = (&plan, serde_json::from_str::<Value>(text))
            && written.is_object()
        {
            plan.complete(job, &mut written, unchecked.generation())?;
            unchecked = parse(&written.to_string()).map_err(refuse)?;
        }
        let dex = match self.dexes.entry((unchecked.generation(), edition)) {
            Entry::Occupied(known) => known.into_mut(),
            Entry::Vacant(slot) => {
                let patch = job.request.dex.as_ref();
                slot.insert(dex_patch::dex(
                    generation,
                    edition,
                    patch,
                    &mut job.remarks,
                )?)
            }
        };
        let mut position = unchecked.check(dex).map_err(refuse)?;
        position.player_bag =
            bag::given(job, dex, position.game, None)?.unwrap_or(position.player_bag);
        if game.is_some() && game != edition {
            let text = "--game has no effect, as the position names its own game or generation.";
            job.remarks.warn("unused_option", text);
        }
        if let Some(plan) = plan {
            plan.warn_of_clashes(job, &position);
        }
        Ok(position)
    }
}

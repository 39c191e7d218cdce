//! Which generation the pastes are read in, and its dex.

use counterpick_pokemon::dex::{self, Dex};

use super::pastes::Chosen;
use crate::Place;
use crate::job::Job;
use crate::{Error, Generation};

/// From the flag, else the headers, else the look of the EVs, else the latest.
pub(crate) fn settle(job: &mut Job, teams: &[Chosen]) -> Result<Generation, Error> {
    let mut headers = (teams.iter()).filter_map(|it| Some((it, public(it.team.generation()?))));
    if let Some(given) = job.options.generation {
        for (team, header) in headers.filter(|&(_, header)| header != given) {
            let text = format!(
                "{} was saved for generation {header}, but is read in {given}, as --gen says.",
                team.title()
            );
            job.remarks.warn("other_generation", text);
        }
        return Ok(given);
    }
    if let Some((first, generation)) = headers.next() {
        let Some((other, clash)) = headers.find(|&(_, header)| header != generation) else {
            return Ok(generation);
        };
        let message = format!(
            "this team is for generation {clash}, but {} is for {generation}",
            first.title()
        );
        let error = Error::bad_input(message).at(Place::file(other.input.name()));
        return Err(error.with_hint("choose one with --gen"));
    }
    if teams.iter().any(|it| it.team.has_stat_points()) {
        let note = "The EVs are stat points, so this is Pokémon Champions.";
        job.remarks.note(note);
        return Ok(Generation::Champions);
    }
    let text = "No generation was given, so it is 9. Say which with --gen.";
    job.remarks.warn("default_generation", text);
    Ok(Generation::Nine)
}

pub(crate) fn dex(job: &mut Job, generation: Generation) -> Result<Dex, Error> {
    crate::rules::pokemon::dex_patch::dex(generation, job.request.dex.as_ref(), &mut job.remarks)
}

pub(crate) fn public(generation: dex::Generation) -> Generation {
    use Generation::{Champions, Eight, Five, Four, Nine, One, Seven, Six, Three, Two};
    [
        One, Two, Three, Four, Five, Six, Seven, Eight, Nine, Champions,
    ][generation.index()]
}

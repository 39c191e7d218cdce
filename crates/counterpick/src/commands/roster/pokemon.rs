//! `roster`: the sets of a paste as they were read.

use counterpick_pokemon::paste::Paste;

use crate::answer::{Fighter, Roster, Team};
use crate::job::Job;
use crate::rules::pokemon::pastes::{Chosen, Owner, names_of};
use crate::rules::pokemon::{describe, generation};
use crate::{Error, Input, Rules};

/// Every team of the input, each in its own generation.
pub(super) fn roster(job: &mut Job, input: &Input) -> Result<Roster, Error> {
    job.rules = Rules::Pokemon;
    let text = crate::read::text(input, &mut job.remarks)?;
    let paste = Paste::new(&text);
    let (mut teams, mut generations) = (Vec::new(), Vec::new());
    for chosen in Chosen::all(input, &text, &paste)? {
        if job.pace.is_cancelled() {
            return Err(Error::stopped());
        }
        let generation = generation::settle(job, std::slice::from_ref(&chosen))?;
        let dex = generation::dex(job, generation)?;
        let members = chosen.read(job, &dex, Owner::Ours)?;
        let fighter = |(name, member)| Fighter {
            name,
            pokemon: Some(Box::new(describe::set(&dex, member))),
            ..Fighter::default()
        };
        let fighters = names_of(&dex, &members).into_iter().zip(&members);
        teams.push(Team {
            name: chosen.title().to_owned(),
            fighters: fighters.map(fighter).collect(),
        });
        generations.push(generation);
    }
    generations.dedup();
    job.generation = generations.pop().filter(|_| generations.is_empty());
    Ok(Roster { teams })
}

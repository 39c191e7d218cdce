//! The fights of the chosen plan, told in full.

use counterpick_pokemon::dex::Weather;
use counterpick_pokemon::duel::Stopped;
use counterpick_solve::NEVER_STOP;
use counterpick_solve::partition::{Chain, Plan};

use super::backups::{Backups, fight};
use super::chains::{Chains, entry};
use super::openers::rivals;
use crate::Error;
use crate::answer::{Entry, Fight, PokemonFight};
use crate::job::Pace;
use crate::rules::pokemon::describe;

/// This runs to its end even when cancelled, as the best plan so far is still an answer.
pub(super) fn narrate(
    pace: Pace,
    chains: &Chains,
    plan: &Plan,
    backups: &Backups,
) -> Result<Vec<Fight>, Error> {
    let planned: Vec<_> = rivals(chains)
        .filter_map(|(trainer, rival)| fight(plan, trainer, rival))
        .collect();
    let told = pace.unstoppable().map("fights", planned.clone(), |chain| {
        Ok((tell(chains, chain, backups)?, left_behind(chains, chain)?))
    })?;
    let told: Result<Vec<_>, Stopped> = told.into_iter().collect();

    let mut fights = Vec::new();
    let (mut on_field, mut not_carried) = (Vec::new(), Vec::new());
    for (place, (mut fight, left)) in told.map_err(|_| Error::stopped())?.into_iter().enumerate() {
        let chain = planned[place];
        if place == 0 || planned[place - 1].trainer != chain.trainer {
            not_carried.clear();
        } else if entry(chain) != Entry::Stays {
            not_carried.append(&mut on_field);
        }
        on_field = left;
        if let Some(PokemonFight { duel, .. }) = fight.pokemon.as_deref_mut() {
            for effect in not_carried
                .iter()
                .map(|name| format!("{name} (left from an earlier fight)"))
            {
                if !duel.unmodelled.contains(&effect) {
                    duel.unmodelled.push(effect);
                    duel.certain = false;
                }
            }
        }
        fights.push(fight);
    }
    Ok(fights)
}

/// What a fight may leave on the field. Only a fighter that stays in carries it to the next.
fn left_behind(chains: &Chains, chain: Chain) -> Result<Vec<&'static str>, Stopped> {
    let Some(survivors) = chains.survivors(chain, NEVER_STOP)? else {
        return Ok(Vec::new());
    };
    let mut effects = survivors.lasting_effects(&chains.sides.dex);
    let (found, expected) = (survivors.endless_weather(), chains.weather_after(chain));
    if found != expected {
        effects.push(found.map_or("a change of weather", Weather::name));
    }
    Ok(effects)
}

fn tell(chains: &Chains, chain: Chain, backups: &Backups) -> Result<Fight, Stopped> {
    let (sides, (ours, theirs)) = (chains.sides, chains.entrants(chain));
    let outcome = &chains.link(chain, NEVER_STOP)?.outcome;
    let explanation = chains.with_duel(chain, NEVER_STOP, |duel| duel.explain(outcome.lines))?;
    let column = rivals(chains).take_while(|&it| it != (chain.trainer, chain.last()));
    let (backups, backup_wins) = (backups.against(chain.trainer, chain.last()).into_iter())
        .map(|(fighter, win)| (sides.ours[fighter].name.clone(), win))
        .unzip();
    Ok(Fight {
        trainer: sides.trainers[chain.trainer].name.clone(),
        ours: ours.name.clone(),
        theirs: theirs.name.clone(),
        score: outcome.chances.win.into(),
        win: Some(outcome.chances.win),
        backups,
        pokemon: Some(Box::new(PokemonFight {
            our_species: sides.species_name(ours).to_owned(),
            their_species: sides.species_name(theirs).to_owned(),
            variant: chains.variant(chain),
            entry: entry(chain),
            switch_hit: describe::switch_hit(&sides.dex, &theirs.pokemon, outcome),
            duel: describe::duel(&sides.dex, &ours.pokemon, &theirs.pokemon, outcome),
            course: describe::course(explanation),
            backup_wins,
            column: sides.their_names().swap_remove(column.count()),
            sets: (
                [ours, theirs].map(|it| describe::set(&sides.dex, &it.member)),
                describe::megas(&sides.dex, [ours, theirs], chains.evolve(chain)),
            ),
        })),
    })
}

//! The fights of the chosen plan, told in full, with what each leaves out.

use std::collections::BTreeSet;

use counterpick_pokemon::dex::Weather;
use counterpick_pokemon::duel::{self, Effort, LooseEnds, Stopped};
use counterpick_pokemon::engine::Side;
use counterpick_solve::NEVER_STOP;
use counterpick_solve::partition::Plan;

use super::backups::Backups;
use super::chains::TIE;
use super::itinerary::{Itinerary, Work, entry};
use super::routes::{Routes, Step};
use crate::Error;
use crate::answer::{Entry, Fight, PokemonFight, Pursuit};
use crate::job::Pace;
use crate::rules::pokemon::describe;

/// A fight, and what no chain of duels carries on from it.
struct Told {
    fight: Fight,
    /// On the field after the lines that are played.
    left: Vec<&'static str>,
    loose_ends: LooseEnds,
}

/// Effects of the field that only a fighter that stays in carries on.
#[derive(Default)]
struct Leftovers {
    on_field: BTreeSet<&'static str>,
    not_carried: BTreeSet<&'static str>,
}

impl Leftovers {
    fn switch(&mut self) {
        self.not_carried.append(&mut self.on_field);
    }
}

/// This runs to its end even when cancelled, as the best plan so far is still an answer.
pub(super) fn narrate(
    pace: Pace,
    (itinerary, routes): (&Itinerary, &Routes),
    plan: &Plan,
    backups: &Backups,
) -> Result<Vec<Fight>, Error> {
    let routes: Vec<_> = plan.chains.iter().map(|&it| routes.of(it)).collect();
    let mut steps: Vec<&Step> = routes.iter().flat_map(|it| &it.steps).collect();
    steps.sort_by_key(|step| (step.chain.trainer, step.chain.last()));
    let told = pace.unstoppable().map("fights", steps.clone(), |step| {
        let work = Work {
            effort: match pace.should_stop() {
                true => Effort::BRISK,
                false => Effort::FULL,
            },
            stop: NEVER_STOP,
        };
        tell(itinerary, step, backups, work)
    })?;
    let told: Result<Vec<_>, Stopped> = told.into_iter().collect();

    let mut fights = Vec::new();
    let (mut played, mut possible) = (Leftovers::default(), Leftovers::default());
    for (place, mut told) in told.map_err(|_| Error::stopped())?.into_iter().enumerate() {
        let chain = steps[place].chain;
        if place == 0 || steps[place - 1].chain.trainer != chain.trainer {
            (played, possible) = Default::default();
        } else if entry(chain) != Entry::Stays {
            played.switch();
            possible.switch();
        }
        let rivals = itinerary.sides.trainers[chain.trainer].rivals.len();
        let reserves = [
            (Side::Ours, "ours", backups.team().len() > 1),
            (Side::Theirs, "theirs", chain.last() + 1 < rivals),
        ];
        let mut caveats = Vec::new();
        for (side, whose, _) in reserves.into_iter().filter(|it| it.2) {
            let causes = told.loose_ends.switches[side].iter();
            caveats.extend(causes.map(|it| format!("{it} (may switch {whose} out)")));
        }
        caveats.extend(
            (played.not_carried.iter()).map(|it| format!("{it} (left from an earlier fight)")),
        );
        let may_be_left = possible.not_carried.difference(&played.not_carried);
        caveats.extend(may_be_left.map(|it| format!("{it} (may be left from an earlier fight)")));
        if let Some(detail) = told.fight.pokemon.as_deref_mut() {
            caveats.into_iter().for_each(|it| detail.duel.leave_out(it));
        }
        played.on_field = told.left.into_iter().collect();
        possible.on_field.append(&mut told.loose_ends.left_behind);
        fights.push(told.fight);
    }
    Ok(fights)
}

fn tell(
    itinerary: &Itinerary,
    step: &Step,
    backups: &Backups,
    work: Work,
) -> Result<Told, Stopped> {
    let Step { chain, outcome, .. } = step;
    let (sides, (ours, theirs)) = (itinerary.sides, itinerary.entrants(*chain));
    let (explanation, survivors, loose_ends) =
        itinerary.with_duel(*chain, &step.start, work, |duel| {
            let lines = outcome.lines;
            Ok((
                duel.explain(lines)?,
                duel.survivors(lines)?,
                duel.loose_ends(lines.ours)?,
            ))
        })?;
    let mut left = Vec::new();
    if let Some(survivors) = survivors {
        left = survivors.lasting_effects(&sides.dex);
        let found = survivors.endless_weather();
        if found != itinerary.weather_after(*chain) {
            left.push(found.map_or("a change of weather", Weather::name));
        }
    }
    let column = (itinerary.rivals()).take_while(|&it| it != (chain.trainer, chain.last()));
    let (backups, backup_wins) = (backups.against(chain.trainer, chain.last()).into_iter())
        .map(|(fighter, win)| (sides.ours[fighter].name.clone(), win))
        .unzip();
    let (win, mut duel) = (step.chance(), describe::duel(sides, ours, theirs, outcome));
    duel.certain &= win == 1.0 && step.least_win == 1.0;
    duel.interval = outcome.samples.map(|count| duel::interval(win, count));
    let pursuit = step.pursuit.zip(itinerary.if_it_stayed(*chain));
    let is_lower = step.least_win < outcome.chances.win - TIE;
    let fight = Fight {
        trainer: sides.trainers[chain.trainer].name.clone(),
        ours: ours.name.clone(),
        theirs: theirs.name.clone(),
        score: win.into(),
        win: Some(win),
        backups,
        pokemon: Some(Box::new(PokemonFight {
            our_species: sides.species_name(ours).to_owned(),
            their_species: sides.species_name(theirs).to_owned(),
            variant: itinerary.variant(*chain),
            entry: entry(*chain),
            switch_hit: describe::switch_hit(&sides.dex, &theirs.pokemon, outcome),
            least_win: is_lower.then_some(step.least_win),
            pursuit: pursuit.map(|((id, survives), next)| Pursuit {
                theirs: itinerary.entrants(next).1.name.clone(),
                attack: sides.dex.name(id).to_owned(),
                survives,
            }),
            duel,
            course: describe::course(explanation),
            backup_wins,
            column: sides.their_names().swap_remove(column.count()),
            sets: (
                [ours, theirs].map(|it| describe::set(&sides.dex, &it.member)),
                describe::megas(&sides.dex, [ours, theirs], itinerary.evolve(*chain)),
            ),
        })),
    };
    Ok(Told {
        fight,
        left,
        loose_ends,
    })
}

//! Natures and EVs that a story game's paste leaves out: what each fight's chance is at their worst.

use counterpick_pokemon::dex::{Nature, Stat, Stats};
use counterpick_pokemon::set::PokemonSet;

use crate::Error;
use crate::answer::Fight;
use crate::job::Job;
use crate::rules::pokemon::sides::{Entrant, Sides};

/// A smaller fall in a fight's chance is not worth a warning.
const NOTICED: f64 = 0.01;

/// One way in which a set may really be.
struct Guess {
    /// The line of a paste that says so.
    line: String,
    set: PokemonSet,
}

pub(super) fn warn(job: &mut Job, sides: &Sides, fights: &[Fight]) -> Result<(), Error> {
    if !sides.in_game || sides.dex.generation().number() < 3 {
        return Ok(());
    }
    for fight in fights {
        // In a run of trainers a rival's name is followed by its trainer's.
        let is_rival = |it: &&Entrant| fight.theirs.split(" (").next() == Some(&it.name);
        let ours = sides.ours.iter().find(|it| it.name == fight.ours);
        let Some((ours, theirs)) = ours.zip(sides.rivals().find(is_rival)) else {
            continue;
        };
        let doubts = [
            ("unknown_nature", true, natures(ours, true)),
            ("unknown_nature", false, natures(theirs, false)),
            ("unknown_evs", false, trainings(sides, theirs)),
        ];
        for (code, is_ours, guesses) in doubts.into_iter().filter(|it| !it.2.is_empty()) {
            if job.pace.should_stop() {
                return Ok(());
            }
            let doubted = if is_ours { ours } else { theirs };
            let usual = chance(job, sides, ours, theirs)?;
            let mut worst = (usual - NOTICED, None);
            for Guess { line, set } in guesses {
                let Ok(pokemon) = set.validate(&sides.dex) else {
                    continue;
                };
                let (name, member) = (doubted.name.clone(), doubted.member.clone());
                let guessed = &Entrant {
                    name,
                    member,
                    pokemon,
                };
                let (ours, theirs) = if is_ours {
                    (guessed, theirs)
                } else {
                    (ours, guessed)
                };
                let chance = chance(job, sides, ours, theirs)?;
                if chance < worst.0 {
                    worst = (chance, Some(line));
                }
            }
            if let (chance, Some(line)) = worst {
                let text = format!(
                    "{} against {}, both fresh, falls from {:.1}% to {:.1}% if {} has \"{line}\". \
                     Give it its true line, or a \"Stats:\" line.",
                    ours.name,
                    theirs.name,
                    100.0 * usual,
                    100.0 * chance,
                    doubted.name
                );
                job.remarks.warn(code, text);
            }
        }
    }
    Ok(())
}

fn chance(job: &Job, sides: &Sides, ours: &Entrant, theirs: &Entrant) -> Result<f64, Error> {
    let stop = || job.pace.is_cancelled();
    sides.with_duel(ours, theirs, None, &stop, |duel| {
        Ok(duel.solve()?.chances.win)
    })
}

/// The attacking stat that it is likelier to use, and the other.
fn attacks(entrant: &Entrant) -> (Stat, Stat) {
    let stats = entrant.pokemon.stats();
    if stats[Stat::Atk] >= stats[Stat::Spa] {
        (Stat::Atk, Stat::Spa)
    } else {
        (Stat::Spa, Stat::Atk)
    }
}

/// For each stat, the nature that lowers it for us or raises it for them, and otherwise changes least.
fn natures(entrant: &Entrant, is_ours: bool) -> Vec<Guess> {
    let (used, spare) = attacks(entrant);
    let is_telling = |nature: &&Nature| {
        nature.effect().is_some_and(|(raised, lowered)| {
            let (against_us, other) = if is_ours {
                (lowered, raised)
            } else {
                (raised, lowered)
            };
            other == if against_us == spare { used } else { spare }
        })
    };
    let guess = |&nature: &Nature| Guess {
        line: format!("{nature} Nature"),
        set: PokemonSet {
            nature,
            ..entrant.pokemon.clone().into_set()
        },
    };
    let all = Nature::ALL.iter().filter(|_| !entrant.member.nature_given);
    all.filter(is_telling).map(guess).collect()
}

/// From generation 7 on, bosses have EVs.
fn trainings(sides: &Sides, rival: &Entrant) -> Vec<Guess> {
    let generation = sides.dex.generation();
    if generation.number() < 7 || generation.is_champions() || rival.member.training_given {
        return Vec::new();
    }
    let (used, _) = attacks(rival);
    let guess = |(first, second): (Stat, Stat)| {
        let mut evs = Stats::splat(0);
        (evs[first], evs[second]) = (252, 252);
        Guess {
            line: format!("EVs: 252 {} / 252 {}", first.name(), second.name()),
            set: PokemonSet {
                evs,
                ..rival.pokemon.clone().into_set()
            },
        }
    };
    [
        (used, Stat::Spe),
        (Stat::Hp, used),
        (Stat::Hp, Stat::Def),
        (Stat::Hp, Stat::Spd),
    ]
    .map(guess)
    .into()
}

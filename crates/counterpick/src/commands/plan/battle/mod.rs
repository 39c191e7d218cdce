//! `plan` for Pokémon: a playbook, or a plan that is given, measured in whole battles.

mod coach;
mod course;
mod course_report;
mod fights;
mod finishers;
mod foes;
mod follow;
mod layout;
mod measure;
mod preparation;
mod reach;
mod reasons;
mod report;
mod rival;
mod safer;
mod search;
mod selection;
mod setbacks;
mod setting;
mod spread;
mod stakes;
mod teams;
mod weather;

use counterpick_games::player_bag;
use counterpick_planner::{Leads, Tally, has_two_slots};
use counterpick_pokemon::engine::{BySide, Side};
use counterpick_pokemon::policy::TURN_LIMIT;
use counterpick_pokemon::policy::{self, FixedPlan};
use itertools::Itertools;

use crate::Error;
use crate::answer::{Fielded, LineFight, Model, Playbook, TrainerChance};
use crate::commands::playbook::{DEFAULT_BATTLES, Roll, Stage, book};
use crate::common::names::listed;
use crate::job::Job;
use crate::rules::pokemon::fight::{Entrant, Fight, checks, health};
use crate::rules::pokemon::table::warn_of_unmodelled;
use crate::rules::pokemon::{describe, unknowns};
use foes::Foe;
pub(crate) use follow::{battle_against, team_of};
use measure::Trial;
pub(crate) use rival::{Chooser, plausible};
use stakes::Stakes;

/// A team, and how it plays.
struct Cast {
    /// Places in the box.
    team: Vec<usize>,
    /// One for each trainer.
    conducts: Vec<Conduct>,
    fights: Vec<LineFight>,
    /// Whether the search for it ended early.
    was_cut: bool,
}

impl Cast {
    fn roll(&self, fight: &Fight) -> Roll {
        roll(self.team.iter().map(|&it| &fight.ours[it]))
    }
}

#[derive(Clone)]
enum Conduct {
    Playbook(counterpick_planner::playbook::Playbook),
    Lines { lead: u8, plan: FixedPlan },
}

impl Conduct {
    fn leads(&self) -> Leads {
        match self {
            Self::Playbook(playbook) => playbook.leads,
            Self::Lines { lead, .. } => [*lead; 2],
        }
    }

    fn policy(&self) -> Box<dyn policy::Policy + '_> {
        match self {
            Self::Playbook(playbook) => Box::new(playbook),
            Self::Lines { plan, .. } => Box::new(plan.clone()),
        }
    }

    fn playbook(&self) -> Option<&counterpick_planner::playbook::Playbook> {
        match self {
            Self::Playbook(playbook) => Some(playbook),
            Self::Lines { .. } => None,
        }
    }
}

pub(crate) fn run(job: &mut Job) -> Result<Playbook, Error> {
    if !crate::rules::pokemon::applies(job.request)? {
        return Err(Error::bad_input(
            "whole battles need a Pokémon paste on each side",
        ));
    }
    job.pace.lift_the_default_limit(job.request);
    let mut fight = Fight::load_for_battles(job)?;
    follow::find_the_spared(job, &mut fight)?;
    let stakes = &Stakes::of(job, &fight)?;
    let box_names = fight.our_names();
    let prepared = job
        .request
        .prepares()
        .then(|| preparation::make(job, &mut fight, stakes));
    let ((cast, prepared), fight) = (prepared.transpose()?.unzip(), &fight);
    checks::warn_if_under_way(job, fight);
    let foes = &foes::foes(job, fight)?;
    let days = foes::days(fight, foes);
    let mut cast = match (cast, &job.request.follow) {
        (Some(cast), _) => cast,
        (_, Some(input)) => follow::cast(job, input, fight, foes)?,
        _ => weather::plan_for_the_worst(job, fight, &days)?,
    };
    let battles = job.options.battles.unwrap_or(DEFAULT_BATTLES);
    let measure_on = |job: &mut Job, cast: &Cast, day: usize| {
        Trial::new(job, fight, stakes, cast, &cast.roll(fight), &days[day]).measure(job, battles)
    };
    let measured = (0..days.len()).map(|day| measure_on(job, &cast, day));
    let mut measured = measured.collect::<Result<Vec<_>, _>>()?;
    let worst = weather::worst(measured.iter().map(|it| &it.0));
    let safer = match safer::plan(job, fight, &days[worst], &measured[worst].0)? {
        Some((other, figures)) if safer::is_better(&figures.0, &measured[worst].0) => {
            (cast, measured[worst]) = (other, figures);
            for day in (0..days.len()).filter(|&it| it != worst) {
                measured[day] = measure_on(job, &cast, day)?;
            }
            None
        }
        other => other.map(|(other, figures)| safer::figures(fight, &other, &figures.0)),
    };
    let ours = &cast.roll(fight);
    let by_weather = weather::chances(foes, &days, measured.iter().map(|it| &it.0));
    let worst = weather::worst(measured.iter().map(|it| &it.0));
    let (mut tally, mut each) = measured.swap_remove(worst);
    let trial = Trial::new(job, fight, stakes, &cast, ours, &days[worst]);
    let mut playbook = trial.playbooks().map(|all| {
        let battles = foes
            .iter()
            .zip(&all)
            .map(|(foe, it)| (&*foe.party.name, &foe.roll, it));
        book(&fight.dex, ours, battles)
    });
    if let Some(book) = &mut playbook {
        reasons::add(
            book,
            &trial,
            ours,
            foes,
            (battles, &each),
            &Stage::new(job.pace, "", 1.0),
        );
    }
    let mut coached = None;
    if job.options.coach {
        let (tallies, figures) = coach::measure(job, &trial, &tally)?;
        ((tally, each), coached) = (tallies, Some(Box::new(figures)));
    }
    let stand_in = (foes[0].chooser.is_stand_in)
        .then(|| spread::checks(job, &trial, tally.battles))
        .transpose()?;

    job.model = Some(Model {
        ours: if playbook.is_some() {
            "playbook"
        } else {
            "line"
        },
        theirs: fight.rival.as_str(),
    });
    let team = || cast.team.iter().map(|&it| &fight.ours[it]);
    let companions = fight
        .trainers
        .iter()
        .flat_map(|it| &it.companion)
        .flat_map(|it| &it.team);
    let unmodelled = fight.unmodelled_in_battle(team().chain(fight.rivals()).chain(companions));
    warn_of_unmodelled(job, [&unmodelled[..]].into_iter());
    health::warn_of_fainted(job, team());
    note_assumptions(job, fight, foes, &cast, &tally);
    let mut carried = None;
    let trainer = |(at, (foe, tally)): (usize, (&Foe, &Tally))| {
        let rolls = BySide([&foe.our_side(ours), &foe.roll]);
        let (mut engine, opening) = trial.engine(at);
        engine.begin(opening);
        let leads = Side::Ours
            .slots()
            .map(|it| rolls[it].name_in(engine.battle(), it));
        let has_two = has_two_slots(engine.rules()) && !leads[1].is_empty();
        TrainerChance {
            name: foe.party.name.clone(),
            setting: setting::of(foe, &days[worst][at]),
            lead: ours.name(trial.leads(at)[0]),
            leads: if has_two { leads.into() } else { Vec::new() },
            rivals: Vec::from_iter(foe.party.rivals.iter().map(|it| teams::fielded(fight, it))),
            twins: foe.twins(),
            partner: foe.party.second.as_ref().map(|it| it.name.clone()),
            companion: foe.party.companion.as_ref().map(|it| it.name.clone()),
            value: tally.share(tally.successes),
            interval: tally.interval(),
            course: course::steps(&trial, at, rolls, &mut carried),
        }
    };
    let trainers: Vec<_> = foes.iter().zip(&each).enumerate().map(trainer).collect();
    unknowns::warn(job, fight, meetings(fight, foes, &trainers))?;
    let risks = measure::risks(&fight.dex, ours, foes, &tally);
    let fights = fights::of(foes, &cast, ours, &trainers, &risks);
    let member = |&place: &usize| Fielded {
        box_name: box_names[place].clone(),
        ..teams::fielded(fight, &fight.ours[place])
    };
    let (out_of_reach, remedies) = reach::remarks(job, fight, &cast, &tally).unzip();
    let mut safest_option = "--objective losses".to_owned();
    job.request.reword(&mut safest_option);
    Ok(Playbook {
        threats: fights::threats(&fights, job.options.threat),
        fights,
        prepared: prepared.map(Box::new),
        out_of_reach,
        hint: remedies.or_else(|| preparation::hint(job, fight, &tally)),
        assumed_trainer: setting::assumed_trainer(job, fight),
        game: fight.game.map(|it| fight.dex.game_name(it)),
        game_title: fight.game.map(|it| fight.dex.game_title(it)),
        in_game: fight.in_game,
        setting: trainers[0].setting.clone(),
        by_weather,
        heal_first: team()
            .filter(|it| it.needs_healing())
            .map(|it| it.name.clone())
            .collect(),
        disobedient: setting::disobedient(fight, team()),
        stand_in,
        team: ours.names.clone(),
        sets: team()
            .map(|it| (it.name.clone(), describe::set(&fight.dex, &it.member)))
            .collect(),
        members: cast.team.iter().map(member).collect(),
        lead: trainers[0].lead.clone(),
        leads: trainers[0].leads.clone(),
        playbook,
        trainers,
        level: (job.options.level.is_some() || job.options.level_cap).then(|| ours.sets[0].level),
        switch: fight.switch,
        bag: player_bag::entries(&fight.bag),
        losses: trial.goal.losses.into(),
        spared: (cast.team.iter().filter(|it| fight.spared.contains(it)))
            .map(|&it| fight.ours[it].name.clone())
            .collect(),
        value: tally.share(tally.successes),
        interval: tally.interval(),
        battles: tally.battles,
        seed: trial.seed,
        optimal: false,
        faints: tally.faints.map(|count| tally.share(count)),
        wipe: tally.share(tally.wipes),
        cost: stakes.cost(&cast, &tally),
        aims_at_losses: job.options.objective == Some(crate::Objective::Losses),
        safer,
        safest_option,
        was_cut: cast.was_cut || coached.as_ref().is_some_and(|it| it.was_cut),
        coached,
        unfinished: tally.share(tally.unfinished),
        turns: tally.share(tally.turns),
        risks,
        unmodelled,
    })
}

/// Who faces whom in the likeliest course of each battle.
fn meetings<'a>(
    fight: &'a Fight,
    foes: &[Foe<'a>],
    trainers: &[TrainerChance],
) -> Vec<(&'a Entrant, &'a Entrant)> {
    let named = |among: &'a [Entrant], name: &str| among.iter().find(|it| it.name == name);
    let of_battle = |(foe, trainer): (&Foe<'a>, &TrainerChance)| {
        let turns = trainer.course.iter().filter(|it| it.turn.is_some());
        let pairs = turns.map(|it| (&it.ours, &it.theirs)).unique();
        Vec::from_iter(
            pairs.filter_map(|it| named(&fight.ours, it.0).zip(named(&foe.party.rivals, it.1))),
        )
    };
    foes.iter().zip(trainers).flat_map(of_battle).collect()
}

fn roll<'a>(entrants: impl Iterator<Item = &'a Entrant>) -> Roll {
    entrants
        .map(|it| (it.name.clone(), it.pokemon.clone()))
        .collect()
}

fn note_assumptions(job: &mut Job, fight: &Fight, foes: &[Foe], cast: &Cast, tally: &Tally) {
    let has_lines = cast.conducts[0].playbook().is_none();
    if has_lines && tally.faints[0] < tally.battles {
        job.remarks.note(
            "The plan does not say what to do after a faint. If a rival's fighter has fainted, the first one left \
             in the team comes in and uses its strongest move.",
        );
    }
    let unmet = foes.iter().flat_map(|foe| {
        let is_met = |name: &str| {
            cast.fights
                .iter()
                .any(|it| it.trainer == foe.party.name && it.theirs == name)
        };
        foe.roll
            .names
            .iter()
            .filter(move |name| has_lines && !is_met(name))
    });
    let unmet = listed(unmet);
    if !unmet.is_empty() {
        let text = format!(
            "The plan has no fight against {unmet}. Whoever is in uses its strongest move."
        );
        job.remarks.warn("no_fight", text);
    }
    if tally.unfinished > 0 {
        let count = tally.unfinished;
        job.remarks.note(format!("{count} of the battles were unfinished after {TURN_LIMIT} turns, and count as failures."));
    }
    if foes[1..].iter().any(|it| !it.party.staging.follows_at_once) {
        job.remarks.note(
            "The team is healed between the trainers. A held item that was used up stays gone, and so does a member whose faint counts.",
        );
    }
    if foes
        .iter()
        .flat_map(|it| &it.roll.sets)
        .any(|it| it.tera_type.is_some())
    {
        job.remarks.note(match fight.rival {
            crate::Rival::Game => "The rival Terastallizes the last in its list that can; or, with the flag tera_at_once, the first that moves.",
            _ => "The rival never Terastallizes.",
        });
    }
    fight.note_caveats(job, &cast.team);
    let gains_levels = fight.dex.generation().number() <= 5
        && cast
            .team
            .iter()
            .any(|&it| fight.ours[it].pokemon.experience.is_some());
    let items = match listed(player_bag::entries(&fight.bag)) {
        items if items.is_empty() => "You use no items from the bag".to_owned(),
        items => format!("You may use {items} from the bag"),
    };
    job.remarks.note(match gains_levels {
        true => format!(
            "{items}. Levels gained in the battle are played, and any new move is declined."
        ),
        false => format!("{items}, and gain no levels in the battle."),
    });
}

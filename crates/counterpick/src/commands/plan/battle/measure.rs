//! Playing a plan's battles on all threads.

use std::collections::BTreeMap;
use std::ops::Range;

use counterpick_planner::coach::Coach;
use counterpick_planner::playbook::Playbook;
use counterpick_planner::{Bout, Goal, Tally};
use counterpick_planner::{Candidate, Encounter, Leads, Objective, Problem};
use counterpick_pokemon::dex::{Category, Dex, Item, Status};
use counterpick_pokemon::engine::{Cause, Engine, Opening, Slot};
use counterpick_pokemon::policy::{Opponent, Partners, Players, Policy};
use counterpick_pokemon::set::Pokemon;

use super::stakes::Stakes;
use super::{Cast, Conduct, Foe};
use crate::Error;
use crate::answer::Risk;
use crate::commands::playbook::Roll;
use crate::job::Job;
use crate::rules::pokemon::fight::Fight;

/// Battles to a task for a thread.
const BATCH: u64 = 50;
/// Battles between two looks at the clock. So many are played however late it is.
const WAVE: u64 = 1000;

/// The tally of the whole run, and of each trainer.
pub(super) type Measured = (Tally, Vec<Tally>);

#[derive(Clone)]
pub(super) struct Trial<'a> {
    pub(super) dex: &'a Dex,
    /// Our side of each encounter.
    sides: Vec<Vec<Pokemon>>,
    pub(super) encounters: &'a [Encounter<'a>],
    pub(super) conducts: &'a [Conduct],
    pub(super) goal: Goal,
    pub(super) seed: u64,
    /// It chooses for us in place of the conducts.
    coach: Option<&'a Coach<'a>>,
    /// The team once more, as the planner takes it.
    pub(super) members: Vec<Candidate<'a>>,
    pub(super) objective: Objective,
}

impl<'a> Trial<'a> {
    pub(super) fn new(
        job: &Job,
        fight: &'a Fight,
        stakes: &Stakes,
        cast: &'a Cast,
        ours: &'a Roll,
        encounters: &'a [Encounter<'a>],
    ) -> Self {
        let spared = (0..)
            .zip(&cast.team)
            .filter(|it| fight.spared.contains(it.1));
        let member = |(place, set): (&usize, _)| Candidate {
            set,
            locked: true,
            spared: fight.spared.contains(place),
            worth: stakes.worths[*place],
        };
        Self {
            dex: &fight.dex,
            sides: encounters.iter().map(|it| it.side(&ours.sets)).collect(),
            encounters,
            conducts: &cast.conducts,
            goal: Goal {
                losses: fight.losses,
                spared: spared.map(|(place, _)| 1 << place).sum(),
            },
            seed: job.options.seed.unwrap_or(0),
            coach: None,
            members: cast.team.iter().zip(&ours.sets).map(member).collect(),
            objective: stakes.objective,
        }
    }

    /// `None` for a fixed-line plan.
    pub(super) fn playbooks(&self) -> Option<Vec<Playbook>> {
        self.conducts
            .iter()
            .map(|it| it.playbook().cloned())
            .collect()
    }

    /// With the team settled.
    pub(super) fn problem(&self, effort: f64) -> Problem<'_> {
        Problem {
            dex: self.dex,
            candidates: &self.members,
            go_together: &|_| true,
            encounters: self.encounters,
            size: self.members.len(),
            leads: [None; 2],
            losses: self.goal.losses,
            objective: self.objective,
            seed: self.seed,
            effort,
        }
    }

    /// Nobody can reorder the party between two battles with no pause.
    pub(super) fn leads(&self, trainer: usize) -> Leads {
        let first = self.encounters[..=trainer]
            .iter()
            .rposition(|it| !it.follows_at_once);
        self.conducts[first.unwrap_or(0)].leads()
    }

    pub(super) fn with_coach(&self, coach: &'a Coach<'a>) -> Self {
        Self {
            coach: Some(coach),
            ..self.clone()
        }
    }

    pub(super) fn engine(&self, trainer: usize) -> (Engine<'_>, Opening) {
        let encounter: &Encounter = &self.encounters[trainer];
        (
            encounter.engine(self.dex, &self.sides[trainer], self.seed),
            encounter.led_by(self.leads(trainer)),
        )
    }

    /// The player's policy, with any companion's for the second slot.
    pub(super) fn accompanied<'p>(
        &'p self,
        trainer: usize,
        player: Box<dyn Policy + 'p>,
    ) -> Box<dyn Policy + 'p> {
        match self.encounters[trainer].companion {
            Some(companion) => Box::new(Partners(player, companion.player)),
            None => player,
        }
    }

    /// There is an opponent for each encounter.
    ///
    /// A battle depends only on the seed and its own number, so the tally is the same on any number of threads.
    pub(super) fn against(
        &self,
        job: &Job,
        battles: u64,
        opponents: &[Opponent],
    ) -> Result<Measured, Error> {
        let (mut whole, mut each) = (
            Tally::default(),
            vec![Tally::default(); self.encounters.len()],
        );
        let pace = job.pace;
        while whole.battles < battles {
            // A number of battles that was asked for is played whatever the time.
            let is_late = job.options.battles.is_none() && pace.should_stop();
            if whole.battles > 0 && (is_late || pace.is_cancelled()) {
                break;
            }
            pace.progress("battles", whole.battles as usize, battles as usize);
            let end = battles.min(
                whole.battles
                    + if self.coach.is_some() {
                        WAVE / 10
                    } else {
                        WAVE
                    },
            );
            let tasks = (whole.battles..end).step_by(BATCH as usize).collect();
            let play = |first: u64| self.play(first..end.min(first + BATCH), opponents);
            for (run, bouts) in pace.unstoppable().map("", tasks, play)? {
                whole.add(&run);
                each.iter_mut()
                    .zip(&bouts)
                    .for_each(|(sum, bout)| sum.add(bout));
            }
        }
        Ok((whole, each))
    }

    fn play(&self, numbers: Range<u64>, opponents: &[Opponent]) -> Measured {
        let ready = |(trainer, opponent): (usize, _)| {
            let player = self.coach.map_or_else(
                || self.conducts[trainer].policy(),
                |it| Box::new(it.policy(trainer)),
            );
            (
                self.engine(trainer),
                self.accompanied(trainer, player),
                opponent,
            )
        };
        let mut all: Vec<_> = opponents.iter().enumerate().map(ready).collect();
        let bouts = all.iter_mut().zip(self.encounters).map(
            |(((engine, opening), ours, theirs), encounter)| Bout {
                follows_at_once: encounter.follows_at_once,
                engine,
                opening: *opening,
                players: Players {
                    ours: &mut **ours,
                    theirs,
                },
            },
        );
        Tally::of_run(&mut Vec::from_iter(bouts), self.goal, self.seed, numbers)
    }
}

pub(super) fn risks(dex: &Dex, ours: &Roll, foes: &[Foe], tally: &Tally) -> Vec<Risk> {
    let mut counts = BTreeMap::new();
    for (risk, count) in &tally.risks {
        let key = (
            risk.trainer,
            risk.theirs,
            risk.ours,
            cause_name(dex, &ours.sets[usize::from(risk.ours)], risk.cause),
        );
        *counts.entry(key).or_default() += count;
    }
    let risk = |((trainer, rival, member, cause), count): ((usize, u8, u8, String), u64)| Risk {
        trainer: foes[trainer].party.name.clone(),
        ours: ours.name(member),
        theirs: foes[trainer].roll.name(rival),
        cause,
        chance: tally.share(count),
    };
    let mut risks: Vec<_> = counts.into_iter().map(risk).collect();
    risks.sort_by(|a, b| b.chance.total_cmp(&a.chance));
    risks
}

pub(super) fn cause_name(dex: &Dex, fainted: &Pokemon, cause: Cause) -> String {
    let is_an_ordinary_attack = |id| {
        let data = dex.move_data(id);
        data.category != Category::Status && data.self_destruct.is_none()
    };
    match cause {
        Cause::Move {
            user: Slot::Ours,
            id,
        } if fainted.item == Item::LIFE_ORB && is_an_ordinary_attack(id) => {
            return format!("its own {} with a Life Orb", dex.name(id));
        }
        Cause::Move {
            user: Slot::Ours,
            id,
        } => return format!("its own {}", dex.name(id)),
        Cause::Move {
            user: Slot::OursSecond,
            id,
        } => return format!("its partner's {}", dex.name(id)),
        Cause::Move { id, .. } => dex.name(id),
        Cause::Confusion => "confusion",
        Cause::Hazards => "entry hazards",
        Cause::Weather => "the weather",
        Cause::Status(Status::Burn) => "its burn",
        Cause::Status(_) => "poison",
        Cause::Lingering(what) => what,
    }
    .to_owned()
}

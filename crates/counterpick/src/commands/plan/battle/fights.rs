//! A plan in brief: who deals with each rival, and which rivals cost us most.

use super::{Cast, Conduct, Foe};
use crate::answer::{CourseStep, LineFight, Playbook, Risk, Threat, TrainerChance};
use crate::commands::plan::DEFAULT_THREAT;
use crate::commands::playbook::Roll;

pub(super) fn of(
    foes: &[Foe],
    cast: &Cast,
    ours: &Roll,
    trainers: &[TrainerChance],
    risks: &[Risk],
) -> Vec<LineFight> {
    let mut fights = cast.fights.clone();
    for ((foe, conduct), trainer) in foes.iter().zip(&cast.conducts).zip(trainers) {
        let finisher_of = |rival: &String| {
            let mut falls = trainer.course.iter().flat_map(|it| &it.falls);
            falls.rfind(|it| it.0 == *rival).map(|it| it.1.clone())
        };
        let Conduct::Playbook(playbook) = conduct else {
            for fight in fights.iter_mut().filter(|it| it.trainer == trainer.name) {
                fight.finisher = finisher_of(&fight.theirs);
            }
            continue;
        };
        for (rival, page) in foe.roll.names.iter().zip(&playbook.pages) {
            let against = |step: &&CourseStep| match step.slot {
                // One that is switched in takes that turn's move.
                None => step.turn.is_some() && [&step.theirs, &step.in_after[1]].contains(&rival),
                Some(_) => step.struck.contains(rival) && ours.names.contains(&step.ours),
            };
            let turns = || trainer.course.iter().filter(against);
            // A course that is lost early never meets the last rivals.
            let sent = || ours.name(page.send.first().copied().unwrap_or(playbook.leads[0]));
            let finisher = finisher_of(rival);
            let fighter = (finisher.clone().filter(|it| ours.names.contains(it)))
                .unwrap_or_else(|| turns().next_back().map_or_else(sent, |it| it.ours.clone()));
            let choices = turns()
                .filter(|it| it.ours == fighter)
                .filter_map(|it| it.choice.clone());
            let mut our_line: Vec<_> = choices
                .filter(|it| !it.starts_with("switch ") && !it.starts_with("item "))
                .collect();
            while matches!(&our_line[..], [.., before, last] if before == last) {
                our_line.pop();
            }
            fights.push(LineFight {
                trainer: trainer.name.clone(),
                ours: fighter,
                theirs: rival.clone(),
                finisher,
                our_line,
                win: 1.0,
            });
        }
    }
    for fight in &mut fights {
        let own = risks
            .iter()
            .filter(|it| it.trainer == fight.trainer && it.theirs == fight.theirs);
        fight.win = (1.0 - own.map(|it| it.chance).sum::<f64>()).max(0.0);
    }
    fights
}

impl Playbook {
    /// Who deals with a rival, if anybody does, and with which moves.
    pub(super) fn dealer<'a>(&self, fight: &'a LineFight) -> Option<(&'a str, &'a [String])> {
        // A fixed-line plan says whom to send, however that ends.
        let name = match self.playbook {
            Some(_) => fight.finisher.as_ref()?,
            None => &fight.ours,
        };
        Some((
            name,
            if *name == fight.ours {
                &fight.our_line
            } else {
                &[]
            },
        ))
    }
}

pub(super) fn threats(fights: &[LineFight], below: Option<f64>) -> Vec<Threat> {
    let threat = |fight: &LineFight| Threat {
        name: fight.theirs.clone(),
        trainer: fight.trainer.clone(),
        best_win: fight.win,
        closest: Some(fight.ours.clone()),
    };
    let is_threat = |it: &&LineFight| it.win < below.unwrap_or(DEFAULT_THREAT);
    fights.iter().filter(is_threat).map(threat).collect()
}

//! Each rule's reason, in words.

use counterpick_planner::playbook::{Act, Rule, Who};
use counterpick_planner::{Effect, Reason, Tally, Workers, explain};
use counterpick_pokemon::dex::{Boost, Dex};
use itertools::Itertools;

use super::Foe;
use super::measure::{Trial, cause_name};
use crate::answer::Book;
use crate::commands::playbook::{Roll, words};
use crate::common::{figures::counted, names};

/// The most battles that are played to find the reasons, where so many measure the plan.
const MOST_BATTLES: u64 = 2400;
/// A rule's worth counts only success, so its reason says if it prevents so many wipes.
const NOTABLE_WIPES: f64 = 0.02;
/// The same, for a rule that is there to save faints.
const NOTABLE_WIPES_IN_A_RESCUE: f64 = 0.005;

/// Writes the reason and the worth into each rule of the book, which is the trial's playbooks. `tallies` measured them.
pub(super) fn add(
    book: &mut Book,
    trial: &Trial,
    ours: &Roll,
    foes: &[Foe],
    (battles, tallies): (u64, &[Tally]),
    workers: &dyn Workers,
) {
    let Some(playbooks) = trial.playbooks() else {
        return;
    };
    let battles = battles.min(MOST_BATTLES) as usize;
    let reasons = explain(&trial.problem(1.0), &playbooks, battles, workers);
    for (at, battle) in book.battles.iter_mut().enumerate() {
        let pages = playbooks[at]
            .pages
            .iter()
            .enumerate()
            .sorted_by_key(|it| it.1.rank);
        for (page, (rival, rules)) in battle.pages.iter_mut().zip(pages) {
            let share = reasons[at][rival].last().map_or(0.0, |it| it.sacrifices);
            page.send_why = (page.send.first()).and_then(|first| sacrifice(first, share));
            let written = page.rules.iter_mut().chain(&mut page.send_rules);
            let rules = rules.rules.iter().chain(&rules.send_rules);
            for ((written, rule), reason) in written.zip(rules).zip(&reasons[at][rival]) {
                let speaker = Speaker {
                    dex: trial.dex,
                    ours,
                    foes: &foes[at..],
                    rival: &words::owned("their", &foes[at].roll.names[rival], &ours.names),
                };
                written.why = Some(speaker.why(rule, reason));
                // The reasons come from fewer battles than the chance does, which no rule can exceed.
                let worth = reason.worth.min(tallies[at].share(tallies[at].successes));
                written.worth = Some((1000.0 * worth).round() / 10.0 + 0.0);
                written.faints_saved =
                    (reason.faints).map(|it| (1000.0 * it).round() / 1000.0 + 0.0);
            }
        }
    }
}

/// `share` is how often the first to be sent in faints there.
fn sacrifice(first: &str, share: f64) -> Option<String> {
    match share {
        0.75.. => Some(format!(
            "{first} is sent first as a sacrifice: it mostly stays in until it faints"
        )),
        0.25.. => Some(format!(
            "To send {first} first risks it as a sacrifice: it faints there about {:.0} times in 10",
            10.0 * share
        )),
        _ => None,
    }
}

struct Speaker<'a> {
    dex: &'a Dex,
    ours: &'a Roll,
    /// From the rule's own trainer on.
    foes: &'a [Foe<'a>],
    rival: &'a str,
}

impl Speaker<'_> {
    fn our_name(&self, place: u8) -> String {
        words::owned("your", &self.ours.name(place), &self.foes[0].roll.names)
    }

    fn their_name(&self, trainer: usize, place: u8) -> String {
        words::owned(
            "their",
            &self.foes[trainer].roll.name(place),
            &self.ours.names,
        )
    }

    fn why(&self, rule: &Rule, reason: &Reason) -> String {
        if reason.is_never_obeyed {
            return "it made no difference in any battle that was tried".into();
        }
        let occasion = match (reason.is_for_a_slip, reason.is_for_a_rescue) {
            (true, _) => Some("in case the wrong one is in".to_owned()),
            (_, true) => Some("to save the rest, once one has fainted".to_owned()),
            _ => None,
        };
        let next = reason.next.map(|places| {
            let [wanted, other] = places.map(|it| self.their_name(0, it));
            format!("so that {wanted} comes next, not {other}")
        });
        let is_telling = |it: &Effect| next.is_none() || !matches!(it, Effect::Draws { .. });
        let effect = reason
            .effect
            .filter(is_telling)
            .map(|it| self.effect(rule.act, it));
        let risk = reason.risk.map(|it| {
            let (ours, theirs) = (
                self.our_name(it.ours),
                self.their_name(it.trainer, it.theirs),
            );
            format!(
                "without it, {ours} faints more often against {theirs}, to {}",
                cause_name(self.dex, &self.ours.sets[usize::from(it.ours)], it.cause)
            )
        });
        let stall = (reason.stall)
            .map(|it| format!("to play for time while {it} wears {} down", self.rival));
        let outlasts = (!reason.outlasts.is_empty()).then(|| {
            let attacks = names::listed(reason.outlasts.iter().map(|&it| self.dex.name(it)));
            format!("so that {} runs out of PP for {attacks}", self.rival)
        });
        let notable = reason
            .faints
            .map_or(NOTABLE_WIPES, |_| NOTABLE_WIPES_IN_A_RESCUE);
        let wipes = (reason.wipes >= notable).then(|| {
            let points = counted((100.0 * reason.wipes).round() as i64, "point", "points");
            format!("it lowers the chance of a wipe by {points}")
        });
        let why = [occasion, stall, outlasts, effect, next, wipes, risk]
            .into_iter()
            .flatten()
            .join("; ");
        match why.is_empty() {
            true if reason.turns_saved >= 0.5 => "it shortens the battle".into(),
            true => "no one cause stood out in the battles that were tried".into(),
            false => why,
        }
    }

    fn effect(&self, act: Act, effect: Effect) -> String {
        let stat = |boost: Boost| words::stat_name(boost);
        let rival = match act {
            Act::Use(_, Who::Other) => "the other rival",
            _ => self.rival,
        };
        let who = act.receiver().map_or("it".into(), |it| self.our_name(it));
        match effect {
            Effect::KnocksOut if self.foes[0].party.is_double() => {
                format!("to help knock {rival} out")
            }
            Effect::KnocksOut => format!("to knock {rival} out"),
            Effect::Shelters(id) => format!(
                "so that its partner's {} does not hit it",
                self.dex.name(id)
            ),
            Effect::Raises(boost) => format!("to raise its {}", stat(boost)),
            Effect::Lowers(boost) => format!("to lower {rival}'s {}", stat(boost)),
            Effect::Inflicts(status) => format!("so that {rival} is {}", words::afflicted(status)),
            Effect::Sacrifices => {
                format!("{who} mostly faints, and the next one comes in without being hit")
            }
            Effect::Marks(Who::Ours, sign) => format!("so that it {}", sign.phrase(true)),
            Effect::Marks(_, sign) => format!("so that {rival} {}", sign.phrase(true)),
            Effect::Flinches => format!("to make {rival} flinch"),
            Effect::Protects => "to be safe for the turn".into(),
            Effect::Prepares(id) => format!("so that {who} can use {}", self.dex.name(id)),
            Effect::Heals => "to heal".into(),
            Effect::Brings(weather) => format!("to bring {}", weather.name().to_lowercase()),
            Effect::Draws { id, is_harmless } => {
                let harm = if is_harmless {
                    ", which does it no harm"
                } else {
                    ""
                };
                format!("{who} mostly comes in on {}{harm}", self.dex.name(id))
            }
        }
    }
}

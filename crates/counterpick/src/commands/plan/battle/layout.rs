//! A playbook in parts, for the page to draw. The words and the rounding are the report's.

use counterpick_planner::SAFE;
use itertools::Itertools;
use serde_json::{Value, json};

use super::course_report::{Deeds, course_rows};
use super::safer::WORRYING_WIPE;
use crate::answer::{Chance, CourseStep, Fielded, Playbook, TrainerChance};
use crate::commands::playbook::words::{Instruction, Page, sampled};
use crate::common::figures::{counted, percent};
use crate::common::names::listed;
use crate::report::document::{Span, Tone};
use crate::report::page::{line, lines, span};

impl Playbook {
    pub(super) fn parts(&self) -> Value {
        let (value, interval) = (self.value, self.interval);
        let remarks = (self.out_of_reach.iter().map(|it| vec![Span::from(it)]))
            .chain(self.setting_remarks())
            .chain(self.safety().filter(|_| self.much_safer().is_none()))
            .chain(self.stand_in_line())
            .chain(self.reserves_line());
        let faints = (0..).zip(self.faints).filter(|it| it.1 > 0.0);
        let faints = faints.map(|(count, share): (i64, _)| {
            let label = match count {
                0 => "No faint".to_owned(),
                _ => counted(count, "faint", "faints"),
            };
            json!({ "count": count, "label": label, "share": share, "figure": self.share(share) })
        });
        let safer = self.much_safer().map(|it| self.safer_figures(it));
        let trainers = self.trainers.iter().enumerate();
        json!({
            "goal": self.goal(),
            "chance": span(&sampled(&Chance { value, interval })),
            "proviso": self.proviso().trim_start_matches([',', ' ']),
            "sample": line(&self.sample()),
            "facts": line(&self.facts()),
            "faints": Value::from_iter(faints),
            "length": line(&self.length()),
            "remarks": lines(&remarks.collect_vec()),
            "isSafe": value >= SAFE,
            "mayWipe": self.wipe > WORRYING_WIPE,
            "safer": safer.map(|[wipe, value]| json!({ "wipe": wipe, "value": value })),
            "preparation": self.prepared.as_ref().map(|it| it.parts(self)),
            "team": Value::from_iter(self.members.iter().map(pokemon)),
            "trainers": Value::from_iter(trainers.map(|(at, it)| self.trainer_parts(at, it))),
            "risksTitle": self.risks_title(),
            "risks": lines(&self.risk_lines().collect_vec()),
        })
    }

    /// What holds against every trainer.
    fn facts(&self) -> Vec<Span<'_>> {
        let level = self.level.map(|it| format!("Yours at level {it}"));
        let usual = [self.game_title.map(str::to_owned), self.style(), level];
        let bag = (!self.bag.is_empty()).then(|| format!("May use {}", listed(&self.bag)));
        (usual.into_iter().chain([bag]).flatten())
            .map(Span::from)
            .collect()
    }

    fn trainer_parts(&self, at: usize, trainer: &TrainerChance) -> Value {
        let rival = |rival: &Fielded| {
            let mut fights = self.fights.iter();
            let fight = fights.find(|it| it.trainer == trainer.name && it.theirs == rival.name);
            let risk = fight.map(|it| 1.0 - it.win).filter(|&it| it > 1e-9);
            let twin = trainer.twins.iter().find(|it| it.0 == rival.name);
            let dealer = fight.and_then(|it| self.dealer(it));
            json!({
                "pokemon": pokemon(rival),
                "twin": twin.map(|it| &it.1),
                "ours": dealer.map(|it| it.0),
                // Only a fixed-line plan is played by the order of its moves.
                "moves": dealer.map(|(_, moves)| match self.playbook {
                    Some(_) => moves.iter().unique().join(", "),
                    None => moves.join(", then "),
                }),
                "risk": risk.map(|it| span(&risk_span(it))),
            })
        };
        let (rows, left_out) = course_rows(&trainer.course);
        json!({
            "name": trainer.name,
            "partner": trainer.partner,
            "companion": trainer.companion,
            "facts": line(&trainer.facts()),
            "isDouble": trainer.is_double(),
            "leads": if trainer.leads.is_empty() { json!([trainer.lead]) } else { json!(trainer.leads) },
            "chance": span(&sampled(&trainer.chance())),
            "rivals": Value::from_iter(trainer.rivals.iter().map(rival)),
            "pages": Value::from_iter(self.pages(at).map(|(rival, it)| page(rival, &it))),
            "course": Value::from_iter(rows.into_iter().map(course_row)),
            "courseRest": left_out,
        })
    }
}

impl TrainerChance {
    /// What is unusual stands out.
    fn facts(&self) -> Vec<Span<'_>> {
        let staged = &self.setting.staged;
        let (first, rest) = staged.format.split_at(1);
        let format = format!("{}{rest} battle", first.to_uppercase());
        let tone = |is_unusual| {
            if is_unusual {
                Tone::Caution
            } else {
                Tone::Plain
            }
        };
        let unhealed = staged.no_heal.then(|| "No healing before".to_owned());
        let unusual = self.setting.field_in_words().chain(unhealed);
        [Span::new(format, tone(self.is_double()))]
            .into_iter()
            .chain(unusual.map(|it| Span::new(it, Tone::Caution)))
            .chain(self.setting.badges_in_words().map(Span::from))
            .collect()
    }
}

fn risk_span(share: f64) -> Span<'static> {
    let tone = match share {
        ..0.01 => Tone::Faint,
        ..0.1 => Tone::Caution,
        _ => Tone::Bad,
    };
    Span::new(percent(share), tone)
}

fn pokemon(it: &Fielded) -> Value {
    json!({
        "name": it.name,
        "boxName": it.box_name,
        "whereabouts": it.whereabouts(),
        "species": it.set.species,
        "level": it.set.level,
        "types": it.set.types,
        "item": it.set.item,
        "ability": it.set.ability,
        "moves": it.set.moves,
    })
}

fn page(rival: &str, page: &Page) -> Value {
    let instruction = |it: &Instruction| {
        json!({
            "number": it.number,
            "line": line(&it.line),
            "worth": it.reason.as_ref().map(|it| &it.worth),
            "why": it.reason.as_ref().map(|it| it.why),
        })
    };
    json!({
        "rival": rival,
        "before": Value::from_iter(page.before.iter().map(instruction)),
        "usualTitle": page.usual_title,
        "usual": page.usual,
        "after": Value::from_iter(page.after.iter().map(instruction)),
    })
}

fn course_row(steps: &[CourseStep]) -> Value {
    let (first, last) = (&steps[0], &steps[steps.len() - 1]);
    let Deeds {
        turns,
        ours,
        theirs,
        hp,
        newcomers,
    } = Deeds::of(steps);
    let our_share = f64::from(last.our_hp) / f64::from(last.our_max_hp.max(1));
    json!({
        "turns": turns,
        "isSecondSlot": first.slot == Some(1),
        "ours": { "name": first.ours, "deed": ours, "newcomer": newcomers[0], "hp": hp[0], "share": our_share },
        "theirs": { "name": first.theirs, "deed": theirs, "newcomer": newcomers[1], "hp": hp[1], "share": last.their_hp },
    })
}

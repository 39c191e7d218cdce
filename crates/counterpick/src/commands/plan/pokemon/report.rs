//! A Pokémon plan for its player: the team and its chance, the fights at a glance, then each fight.

use crate::Switch;
use crate::answer::{
    Entry, Fight, Plan, PokemonFight, PokemonPlan, Trainer, Variant, WholeBattles,
};
use crate::common::figures::{percent, percent_range};
use crate::common::limits::with_commas;
use crate::common::names::listed;
use crate::report::document::{Column, Document, Line, Span, Table, Tone, spans};
use crate::report::duel::{
    caveat_legend, caveat_mark, caveat_marks, caveats, course, entry_hit, line,
};

/// A rival, and its fight unless nobody takes it.
type Step<'a> = (&'a str, Option<(&'a Fight, &'a PokemonFight)>);

pub(crate) fn describe<'a>(plan: &'a Plan, extras: &'a PokemonPlan, document: &mut Document<'a>) {
    document.heading(spans![format!("Bring {}.", listed(&plan.team))]);
    document.paragraph(summary(plan, extras));
    let several = extras.trainers.len() > 1;
    for trainer in &extras.trainers {
        if several {
            document.heading(spans![&trainer.name, ": ", Span::chance(trainer.win)]);
        }
        document.table(at_a_glance(steps(plan, trainer)));
    }
    document.list("Threats", threats(plan, several));
    for trainer in &extras.trainers {
        let whose = if several {
            format!(": {}", trainer.name)
        } else {
            String::new()
        };
        let steps = steps(plan, trainer);
        if steps.iter().any(|(_, fight)| fight.is_some()) {
            document.heading(spans![format!("Fight by fight{whose}")]);
        }
        for (place, (_, fight)) in steps.into_iter().enumerate() {
            if let Some((fight, detail)) = fight {
                let mut title = card_title(place, fight, detail);
                let at = plan.fights.iter().position(|it| std::ptr::eq(it, fight));
                title[1].fight = at.map(|at| at as u32);
                let later = &plan.fights[at.map_or(0, |at| at + 1)..];
                let is_own = |it: &&Fight| it.trainer == fight.trainer && it.ours == fight.ours;
                let has_risk_to_come = later.iter().filter(is_own).any(|it| it.win < Some(1.0));
                document.card(title, card(fight, detail, has_risk_to_come));
            }
        }
    }
    let others = plan.alternatives.iter();
    document.list(
        "Next best teams",
        others.map(|it| spans![Span::chance(it.value.as_f64()), ": ", listed(&it.team)]),
    );
}

fn details(plan: &Plan) -> impl Iterator<Item = &PokemonFight> + Clone {
    plan.fights.iter().filter_map(|it| it.pokemon.as_deref())
}

fn steps<'a>(plan: &'a Plan, trainer: &'a Trainer) -> Vec<Step<'a>> {
    let step = |rival: &'a String| {
        let fight =
            (plan.fights.iter()).find(|it| it.trainer == trainer.name && it.theirs == *rival);
        (
            rival.as_str(),
            fight.and_then(|it| Some((it, it.pokemon.as_deref()?))),
        )
    };
    trainer.rivals.iter().map(step).collect()
}

fn summary<'a>(plan: &'a Plan, extras: &'a PokemonPlan) -> Vec<Line<'a>> {
    let style = match extras.switch {
        Switch::Hit => " in Set style (switching costs a hit).",
        _ => " in Shift style (switching is free).",
    };
    let mark = caveat_marks(details(plan).map(|it| &it.duel));
    let mut lines = Vec::new();
    if plan.unmatched.is_empty() {
        lines.push(spans![
            "Chance that nobody faints: ",
            Span::chance(extras.fights_won),
            mark,
            style
        ]);
    } else {
        lines.push(spans![
            "Chance that nobody faints: ",
            Span::chance(0.0),
            style
        ]);
        let rivals = listed(&plan.unmatched);
        let text = match plan.optimal {
            true => format!("This team has no answer to {rivals}."),
            false => format!("The search stopped before it found an answer to {rivals}."),
        };
        lines.push(spans![Span::new(text, Tone::Bad)]);
        if !plan.fights.is_empty() {
            lines.push(spans![
                "Chance of winning every other fight: ",
                Span::chance(extras.fights_won),
                or_full_stop(mark)
            ]);
        }
    }
    if let Some(interval) = extras.interval {
        let text = format!(
            "That is sampled; its 95% interval is {}.",
            percent_range(interval)
        );
        lines.push(spans![Span::new(text, Tone::Caution)]);
    }
    lines.extend(extras.whole_battles.iter().map(in_whole_battles));
    if let Some(weakest) = extras.weakest_link.and_then(|place| plan.fights.get(place)) {
        let whose = match extras.trainers.len() {
            1 => String::new(),
            _ => format!(" ({})", weakest.trainer),
        };
        let text = format!(
            "Weakest link: {} against {}{whose}, ",
            weakest.ours, weakest.theirs
        );
        let mark = weakest
            .pokemon
            .as_ref()
            .map_or("", |it| caveat_mark(&it.duel));
        lines.push(spans![
            text,
            Span::chance(weakest.win.unwrap_or(0.0)),
            or_full_stop(mark)
        ]);
    }
    if !extras.spares.is_empty() {
        lines.push(spans![format!("In reserve: {}.", listed(&extras.spares))]);
    }
    let bound = percent(plan.bound.as_f64());
    lines.push(spans![Span::faint(match plan.optimal {
        true => "No other team or order of fighters does better in this model.".to_owned(),
        false if bound == percent(plan.value.as_f64()) => "Not proved best.".to_owned(),
        false => format!("Not proved best; no plan beats {bound}."),
    })]);
    lines.extend(caveat_legend(details(plan).map(|it| &it.duel)));
    lines
}

/// A sampled share is never shown as 100% or 0%.
fn in_whole_battles(battles: &WholeBattles) -> Line<'static> {
    let mut share = Span::chance(battles.value);
    share.text = match battles.value {
        1.0.. => "no faint".into(),
        ..=0.0 => "never won without a faint".into(),
        _ => format!("{} ({})", share.text, percent_range(battles.interval)).into(),
    };
    let count = with_commas(battles.battles as usize);
    spans![
        format!("In {count} whole battles against its strongest moves: "),
        share,
        "."
    ]
}

/// A mark ends a sentence well enough.
fn or_full_stop(mark: &str) -> &str {
    if mark.is_empty() { "." } else { mark }
}

fn at_a_glance(steps: Vec<Step<'_>>) -> Table<'_> {
    let columns = vec![
        Column::text("Rival"),
        Column::text("Send"),
        Column::text("Use"),
        Column::figure("Hits"),
        Column::figure("Win"),
        Column::text(""),
    ];
    Table::new(columns, steps.len(), move |place| match steps[place] {
        (rival, None) => spans![
            rival,
            Span::new("nobody", Tone::Bad),
            "",
            "",
            Span::chance(0.0),
            ""
        ],
        (_, Some((fight, detail))) => spans![
            labelled(&fight.theirs, &detail.their_species),
            Span::strong(sent(fight, detail)),
            line(&detail.duel.our_line),
            detail
                .course
                .hits
                .map(|it| it.to_string())
                .unwrap_or_default(),
            Span::chance(fight.win.unwrap_or(0.0)),
            caveat_mark(&detail.duel),
        ],
    })
}

fn sent(fight: &Fight, detail: &PokemonFight) -> String {
    match (detail.entry, detail.variant) {
        (Entry::Stays, _) => format!("{} stays", fight.ours),
        (_, Variant::Mega) => format!("{} (Mega)", fight.ours),
        _ => fight.ours.clone(),
    }
}

/// A nickname with its species.
fn labelled(name: &str, species: &str) -> String {
    match name.starts_with(species) {
        true => name.to_owned(),
        false => format!("{name} ({species})"),
    }
}

fn card_title<'a>(place: usize, fight: &'a Fight, detail: &'a PokemonFight) -> Line<'a> {
    let how = match (detail.entry, detail.variant) {
        (Entry::Stays, _) => "stays in",
        (Entry::Returns, _) => "returns, worn,",
        (Entry::Leads, Variant::Mega) => "leads and Mega Evolves",
        (Entry::Leads, _) => "leads",
        (_, Variant::Mega) => "comes in and Mega Evolves",
        _ => "comes in",
    };
    spans![
        format!("{}. ", place + 1),
        Span::strong(labelled(&fight.ours, &detail.our_species)),
        format!(
            " {how} against {}: ",
            labelled(&fight.theirs, &detail.their_species)
        ),
        Span::chance(fight.win.unwrap_or(0.0)),
        caveat_mark(&detail.duel),
    ]
}

fn card<'a>(fight: &'a Fight, detail: &'a PokemonFight, has_risk_to_come: bool) -> Vec<Line<'a>> {
    let mut lines = Vec::from_iter(detail.switch_hit.as_deref().map(entry_hit));
    let win = fight.win.unwrap_or(0.0);
    lines.extend(course(win, &detail.duel, &detail.course));
    if has_risk_to_come && detail.course.main_loss.is_none() {
        let moves = line(&detail.duel.their_line);
        lines.push(spans![format!(
            "Their worst, for the fights to come: {moves}."
        )]);
    }
    lines.extend(detail.least_win.map(|least| {
        spans![format!(
            "Other moves of theirs hold this fight to {}, but cost less later.",
            percent(least)
        )]
    }));
    lines.extend(detail.pursuit.iter().map(|it| {
        let text = format!("As it leaves, survives {}'s {}: ", it.theirs, it.attack);
        spans![text, Span::chance(it.survives), "."]
    }));
    lines.extend(caveats(&detail.duel));
    let backups: Vec<_> = (fight.backups.iter().zip(&detail.backup_wins))
        .map(|(name, &win)| format!("{name} {}", percent(win)))
        .collect();
    lines.push(spans![Span::faint(match backups.is_empty() {
        true => "No backup in the team.".to_owned(),
        false => format!("Backups, if fresh: {}.", backups.join(", ")),
    })]);
    lines
}

fn threats(plan: &Plan, several: bool) -> impl Iterator<Item = Line<'_>> {
    plan.threats.iter().map(move |threat| {
        let whose = if several {
            format!(" ({})", threat.trainer)
        } else {
            String::new()
        };
        let closest = threat.closest.as_deref().unwrap_or("nobody");
        let opening = match threat.best_win > 0.0 {
            true => format!("{whose}: the best in the box is {closest}, at "),
            false => format!("{whose}: nobody in the box can win; {closest} comes closest, at "),
        };
        spans![
            Span::strong(&threat.name),
            opening,
            Span::chance(threat.best_win),
            "."
        ]
    })
}

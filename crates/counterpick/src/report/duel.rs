//! One duel in words: its chance with its caveats, its lines and its course.

use crate::answer::{Duel, DuelCourse, MoveDamage};
use crate::common::figures::{counted, percent};
use crate::common::names::listed;
use crate::report::document::{Column, Document, Line, Span, Table, Tone, spans};
pub(crate) use crate::report::heat_map::{caveat_mark, marked_chance};

/// The meaning of each mark that any of `duels` has.
pub(crate) fn caveat_legend<'a>(duels: impl Iterator<Item = &'a Duel>) -> Vec<Line<'static>> {
    let marks: Vec<_> = duels.map(caveat_mark).collect();
    let meanings = [
        ("?", "? Something in the duel is not modelled."),
        ("*", "* The rival has a move that the model does not play."),
    ];
    (meanings.into_iter())
        .filter(|(mark, _)| marks.contains(mark))
        .map(|(_, meaning)| spans![Span::new(meaning, Tone::Caution)])
        .collect()
}

/// The caveats by name.
pub(crate) fn caveats(duel: &Duel) -> Vec<Line<'static>> {
    let kinds = [
        ("? Not modelled:", &duel.unmodelled),
        ("* Not counted: their", &duel.their_unused_moves),
    ];
    (kinds.into_iter().filter(|(_, names)| !names.is_empty()))
        .map(|(title, names)| {
            spans![Span::new(
                format!("{title} {}.", listed(names)),
                Tone::Caution
            )]
        })
        .collect()
}

pub(crate) fn line(moves: &[String]) -> String {
    moves.join(", then ")
}

/// Who is faster, what is left, and what can go wrong.
pub(crate) fn course(duel: &Duel, course: &DuelCourse) -> Vec<Line<'static>> {
    let order = match course.moves_first {
        1.0.. => "Moves first".to_owned(),
        ..=0.0 => "Moves second".to_owned(),
        chance => format!("Moves first {} of the time", percent(chance)),
    };
    let left = course.hp_left.map(|hp| match hp.least {
        least if least == hp.max => " and ends at full HP".to_owned(),
        least if least == hp.likely => format!(" and ends on {}/{} HP", hp.likely, hp.max),
        _ => format!(" and likely ends on {}/{} HP", hp.likely, hp.max),
    });
    let crit = match course.safe_through_crit {
        true => Span::new("Safe through a crit.", Tone::Good),
        false => Span::new("Not safe through a crit.", Tone::Caution),
    };
    let mut first = spans![format!("{order}{}. ", left.unwrap_or_default())];
    first.extend(course.hp_left.map(|_| crit));
    let mut lines = vec![first];
    if let Some(loss) = &course.main_loss {
        lines.push(spans![format!("Their worst: {}.", line(&duel.their_line))]);
        lines.push(spans![format!(
            "Main risk: {} ({}).",
            loss.text,
            percent(loss.chance)
        )]);
    }
    lines
}

/// `114-135 (33-39%)`.
pub(crate) fn damage_range(damage: &MoveDamage) -> String {
    let share = |points: u32| u64::from(points) * 100 / u64::from(damage.target_hp.max(1));
    let (least, most) = (damage.least, damage.most);
    match least == most {
        true => format!("{least} ({}%)", share(least)),
        false => format!("{least}-{most} ({}-{}%)", share(least), share(most)),
    }
}

/// One duel in full.
pub(crate) fn describe<'a>(
    [ours, theirs]: [&'a str; 2],
    win: f64,
    duel: &'a Duel,
    story: &'a DuelCourse,
    document: &mut Document<'a>,
) {
    let title = format!("{ours} against {theirs}: ");
    document.heading(spans![title, marked_chance(win, Some(duel))]);
    let hits = (story.hits).map(|hits| format!(": {}", counted(i64::from(hits), "hit", "hits")));
    let advice = format!("Use {}{}.", line(&duel.our_line), hits.unwrap_or_default());
    let mut lines = vec![spans![advice]];
    lines.extend(course(duel, story));
    let draws = [
        ("Both faint", duel.both_faint),
        ("Neither faints in 30 turns", duel.timeout),
    ];
    let draws = draws.into_iter().filter(|&(_, chance)| chance > 0.0);
    lines.extend(draws.map(|(what, chance)| spans![format!("{what}: {}.", percent(chance))]));
    lines.extend(caveats(duel));
    let untried = (duel.unused_moves.iter()).filter(|it| !duel.their_unused_moves.contains(it));
    let untried = Some(listed(untried)).filter(|it| !it.is_empty());
    lines.extend(untried.map(|it| spans![Span::faint(format!("Our moves not tried: {it}."))]));
    document.paragraph(lines);
    for (name, moves) in [(ours, &story.our_damage), (theirs, &story.their_damage)] {
        let columns = vec![Column::text(name), Column::figure("Damage")];
        document.table(Table::of(columns, moves, |it| {
            let share = f64::from(it.most) / f64::from(it.target_hp.max(1));
            spans![&it.name, Span::from(damage_range(it)).with_bar(share)]
        }));
    }
    document.table(turns(story, ["Turn", "Won by then"]));
}

pub(crate) fn turns<'a>(story: &'a DuelCourse, titles: [&'a str; 2]) -> Table<'a> {
    let wins = &story.win_by_turn;
    Table::new(titles.map(Column::figure).into(), wins.len(), |turn| {
        spans![(turn + 1).to_string(), Span::chance(wins[turn])]
    })
}

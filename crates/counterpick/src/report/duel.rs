//! One duel in words: its chance with its caveats, its lines and its course.

use crate::answer::{Duel, DuelCourse, MoveDamage};
use crate::common::figures::percent;
use crate::common::names::listed;
use crate::report::span::{Line, Span, Tone, spans};

/// What stands beside a chance that leaves something out.
pub(crate) fn caveat_mark(duel: &Duel) -> &'static str {
    match (
        duel.unmodelled.is_empty(),
        duel.their_unused_moves.is_empty(),
    ) {
        (false, _) => "?",
        (true, false) => "*",
        (true, true) => "",
    }
}

/// A chance with its duel's mark, if it comes from a duel.
pub(crate) fn marked_chance(chance: f64, duel: Option<&Duel>) -> Span<'static> {
    let mut span = Span::chance(chance);
    span.text += duel.map_or("", caveat_mark);
    span
}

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

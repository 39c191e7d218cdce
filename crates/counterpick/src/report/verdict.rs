//! The words that every choice shares: what its value means, and whether it is proved.

use crate::answer::OtherTeam;
use crate::common::figures::counted;
use crate::common::names::joined;
use crate::report::document::{Column, Document, Line, Span, Table, Tone, spans};
use crate::request::OptionRow;
use crate::{Number, Objective};

/// A narrower gap is only rounding.
const NARROWEST_GAP: f64 = 1e-9;

/// An objective's value with its proof.
pub(crate) struct Verdict {
    pub(crate) objective: Objective,
    pub(crate) target: Option<usize>,
    pub(crate) points: Option<f64>,
    pub(crate) value: Number,
    pub(crate) optimal: bool,
    pub(crate) bound: Number,
}

impl Verdict {
    /// As in `Chance of winning the match: 61.2% (proved best)`.
    pub(crate) fn line(&self) -> Line<'static> {
        let meaning = meaning(self.objective, self.target, self.points);
        let proof = if self.optimal {
            Span::faint(" (proved best)")
        } else {
            let (bound, gap) = (self.bound, self.bound - self.value);
            let gap = if gap.as_f64() < 0.0 { -gap } else { gap };
            let is_narrow = gap.as_f64() < NARROWEST_GAP;
            let [bound, gap] = [bound, gap].map(|it| figure(self.objective, it).text);
            let text = match is_narrow {
                true => " (best found, not proved)".to_owned(),
                false => format!(" (best found, not proved: none beats {bound}, a gap of {gap})"),
            };
            Span::new(text, Tone::Caution)
        };
        spans![meaning, ": ", figure(self.objective, self.value), proof]
    }
}

pub(crate) fn meaning(objective: Objective, target: Option<usize>, points: Option<f64>) -> String {
    if let Some(points) = points {
        return format!("Chance of at least {}", counted(points, "point", "points"));
    }
    if let (Objective::Match, Some(wins)) = (objective, target) {
        return format!("Chance of at least {}", counted(wins as i64, "win", "wins"));
    }
    let mut labels = OptionRow::find("objective")
        .into_iter()
        .flat_map(|it| it.choices);
    let label = labels.find(|(word, _)| *word == objective.as_str());
    label.map_or(objective.as_str(), |it| it.1).to_owned()
}

/// A value in its objective's units.
pub(crate) fn figure(objective: Objective, value: Number) -> Span<'static> {
    match objective {
        Objective::Match | Objective::Sweep => Span::chance(value.as_f64()),
        // An even match comes out a rounding error away from zero.
        Objective::Margin if value.as_f64().abs() < 1e-12 => Span::number(Number::ZERO),
        _ => Span::number(value),
    }
}

pub(crate) fn chance_if_known(chance: Option<f64>) -> Span<'static> {
    chance.map_or_else(Span::empty, Span::chance)
}

pub(crate) fn describe_other_teams<'a>(
    teams: &'a [OtherTeam],
    objective: Objective,
    document: &mut Document<'a>,
) {
    if teams.is_empty() {
        return;
    }
    document.heading(spans!["Next best"]);
    let columns = vec![Column::figure("Value"), Column::text("Team")];
    document.table(Table::of(columns, teams, move |other| {
        spans![figure(objective, other.value), joined(&other.team)]
    }));
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::report::span::plain_text;

    #[test]
    fn an_unproved_answer_has_no_gap_of_nothing() {
        let said = |objective, value: f64, bound: f64| {
            let verdict = Verdict {
                objective,
                target: None,
                points: None,
                value: value.into(),
                optimal: false,
                bound: bound.into(),
            };
            plain_text(&verdict.line())
        };
        assert!(said(Objective::Cover, 7.0, 7.0).ends_with("7 (best found, not proved)"));
        assert!(said(Objective::Sweep, 0.5, 0.5).ends_with("(best found, not proved)"));
        assert!(said(Objective::Cover, 7.0, 7.5).ends_with("a gap of 0.5)"));
    }
}

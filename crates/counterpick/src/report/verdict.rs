//! The words that every choice shares: what its value means, and whether it is proved.

use crate::answer::OtherTeam;
use crate::common::figures::counted;
use crate::report::document::{Column, Document, Line, Span, Table, Tone, spans};
use crate::{Number, Objective};

/// An objective's value with its proof.
pub(crate) struct Verdict {
    pub(crate) objective: Objective,
    pub(crate) target: Option<usize>,
    pub(crate) value: Number,
    pub(crate) optimal: bool,
    pub(crate) bound: Number,
}

impl Verdict {
    /// As in `Chance of winning the match: 61.2% (proved best)`.
    pub(crate) fn line(&self) -> Line<'static> {
        let meaning = meaning(self.objective, self.target);
        let proof = if self.optimal {
            Span::faint(" (proved best)")
        } else {
            let (bound, gap) = (self.bound, self.bound - self.value);
            let gap = if gap.as_f64() < 0.0 { -gap } else { gap };
            let [bound, gap] = [bound, gap].map(|it| figure(self.objective, it).text);
            let text = format!(" (best found, not proved: none beats {bound}, a gap of {gap})");
            Span::new(text, Tone::Caution)
        };
        spans![meaning, ": ", figure(self.objective, self.value), proof]
    }
}

pub(crate) fn meaning(objective: Objective, target: Option<usize>) -> String {
    match (objective, target) {
        (Objective::Total, _) => "Total of all scores".into(),
        (Objective::Cover, _) => "Sum of the best score against each rival".into(),
        (Objective::Worst, _) => "Score in the hardest matchup".into(),
        (Objective::Margin, _) => "Expected wins minus losses".into(),
        (Objective::Score, _) => "Sum of scores".into(),
        (Objective::Match, None) => "Chance of winning the match".into(),
        (Objective::Match, Some(wins)) => {
            format!("Chance of at least {}", counted(wins as i64, "win", "wins"))
        }
        (Objective::Sweep, _) => "Chance of winning every fight".to_owned(),
    }
}

/// A value in its objective's units.
pub(crate) fn figure(objective: Objective, value: Number) -> Span<'static> {
    match objective {
        Objective::Match | Objective::Sweep => Span::chance(value.as_f64()),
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
        spans![figure(objective, other.value), other.team.join(", ")]
    }));
}

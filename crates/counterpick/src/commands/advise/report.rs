//! How advice reads.

use itertools::Itertools;

use crate::Rules;
use crate::answer::{Advice, Reason, TheirChoice};
use crate::common::figures::percent;
use crate::report::Report;
use crate::report::document::{Column, Document, Line, Span, Table, spans};

impl Report for Advice {
    fn describe<'a>(&'a self, _: Rules, document: &mut Document<'a>) {
        let (ours, theirs) = (&self.ours, &self.theirs);
        let mark = if self.stand_in { " (a stand-in)" } else { "" };
        document.heading(spans![match self.their_active_fainted {
            true => format!("After {theirs}, the rival sends against {ours}{mark}"),
            false => format!("What {theirs} does against {ours}{mark}"),
        }]);
        let verb = if self.their_active_fainted {
            ""
        } else {
            "Switch to "
        };
        let choices = self.their_choices.iter().chain(&self.passed_over);
        document.paragraph(choices.map(|it| line(it, verb)));
        if !self.their_next.is_empty() {
            document.heading(spans![format!("Who comes if {theirs} faints now{mark}")]);
            document.paragraph(self.their_next.iter().map(|it| line(it, "")));
        }
    }

    fn sheet(&self) -> Table<'_> {
        let columns = vec![
            Column::text("choice"),
            Column::figure("chance"),
            Column::text("species"),
            Column::text("reasons"),
        ];
        Table::of(columns, &self.their_choices, |it| {
            let species = it.species.as_deref().unwrap_or_default();
            spans![&it.choice, Span::chance(it.chance), species, why(it)]
        })
    }
}

/// `verb` stands before the species of a switch.
fn line<'a>(choice: &'a TheirChoice, verb: &str) -> Line<'a> {
    let name = match (&choice.species, choice.choice.strip_prefix("item ")) {
        (Some(species), _) => format!("{verb}{species}"),
        (_, Some(item)) => format!("Use {item}"),
        _ => choice.choice.clone(),
    };
    let colon = if choice.reasons.is_empty() { "" } else { ": " };
    let name = match choice.chance > 0.0 {
        true => Span::strong(name),
        false => name.into(),
    };
    spans![percent(choice.chance), " ", name, colon, why(choice)]
}

fn why(choice: &TheirChoice) -> String {
    let phrase = |reason: &Reason| match (reason.points, reason.chance > 1.0 - 1e-9) {
        (0, _) => reason.text.to_owned(),
        (points, true) => format!("{} ({points:+})", reason.text),
        (points, false) => {
            let often = percent(reason.chance);
            format!("{} ({points:+}, {often} of the time)", reason.text)
        }
    };
    choice.reasons.iter().map(phrase).join("; ")
}

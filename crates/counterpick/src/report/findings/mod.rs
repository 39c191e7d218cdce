//! How each kind of findings reads.

mod attack;
mod hidden;
mod lineup;
mod matchups;
mod pick;
mod plan;
pub(super) mod pokemon;
mod roster;
pub(crate) mod verdict;

use crate::Rules;
use crate::answer::Outcome;
use crate::report::Report;
use crate::report::document::{Document, Table};
use crate::report::heat_map::Marks;

impl Outcome {
    fn report(&self) -> &dyn Report {
        match self {
            Self::Plan(findings) => findings,
            Self::Pick(findings) => findings,
            Self::Lineup(findings) => findings,
            Self::HiddenPick(findings) => findings,
            Self::HiddenLineup(findings) => findings,
            Self::Attack(findings) => findings,
            Self::Matchups(findings) => findings,
            Self::Roster(findings) => findings,
        }
    }
}

impl Report for Outcome {
    fn describe<'a>(&'a self, rules: Rules, document: &mut Document<'a>) {
        self.report().describe(rules, document);
    }

    fn sheet(&self) -> Table<'_> {
        self.report().sheet()
    }

    fn marks(&self) -> Marks<'_> {
        self.report().marks()
    }
}

//! How a draft's next step reads.

use crate::answer::{Draft, DraftChoice, DraftStep};
use crate::common::figures::{number, percent};
use crate::common::names::{joined, listed};
use crate::report::Report;
use crate::report::document::{Column, Document, Line, Span, Table, spans};
use crate::report::heat_map::Marks;
use crate::{Number, Objective, Rules};

impl Report for Draft {
    fn describe<'a>(&'a self, _: Rules, document: &mut Document<'a>) {
        let (verb, title, plural) = match self.step {
            DraftStep::Defender => ("Defend with", "Defender", "defenders"),
            DraftStep::Attackers => ("Attack with", "Attackers", "pairs of attackers"),
            DraftStep::Refusal => ("Refuse", "Refuse", "refusals"),
            DraftStep::Ban => ("Ban", "Ban", "bans"),
            DraftStep::Deck => ("Play", "Deck", "decks"),
            DraftStep::Done => return self.describe_the_end(document),
        };
        if let Some(sample) = &self.sample {
            let choice = listed(&sample.choice.choice);
            document.heading(spans![format!(
                "This time: {} {choice}",
                verb.to_lowercase()
            )]);
            let seed = format!("Drawn from the mix below, with the seed {}.", sample.seed);
            document.paragraph([spans![Span::faint(seed)]]);
        }
        document.heading(match &self.mix[..] {
            [only] => spans![verb, " ", listed(&only.choice)],
            mix => spans![format!("Choose at random among {} {plural}", mix.len())],
        });
        let mut verdict = self.verdict();
        verdict.push(Span::faint(" (no rival can force a worse one)"));
        document.paragraph([verdict].into_iter().chain(self.position()));
        let mut columns = vec![Column::figure("Chance"), Column::text(title)];
        let their_columns = columns.clone();
        columns.extend(["Against their mix", "If foreseen"].map(Column::figure));
        document.table(Table::of(columns, &self.choices, |it| {
            let [value, if_foreseen] = [it.value, it.if_foreseen].map(|it| self.figure(it));
            spans![share(it), joined(&it.choice), value, if_foreseen]
        }));
        document.heading(spans![format!("The rival's likely {plural}")]);
        document.table(Table::of(their_columns, &self.their_mix, |it| {
            spans![share(it), joined(&it.choice)]
        }));
        if !self.pairs.is_empty() {
            let points: Number = self.pairs.iter().map(|it| it.score).sum();
            document.heading(spans!["Paired so far, for ", number(points)]);
            document.table(self.pair_table(["Ours", "Theirs", "Our part", "Score"]));
        }
    }

    /// A row for each name in each choice, so that no cell holds a list. At the end, the pairs.
    fn sheet(&self) -> Table<'_> {
        if !self.pairs.is_empty() && self.step == DraftStep::Done {
            return self.pair_table(["ours", "theirs", "role", "score"]);
        }
        let sample = self.sample.iter().map(|it| ("sample", (&it.choice, 1)));
        let ours = self.choices.iter().zip(1..).map(|it| ("choices", it));
        let theirs = self.their_mix.iter().zip(1..).map(|it| ("their_mix", it));
        let choices = sample.chain(ours).chain(theirs);
        let rows: Vec<(&str, i64, &DraftChoice, &String)> = choices
            .flat_map(|(part, (it, rank))| it.choice.iter().map(move |name| (part, rank, it, name)))
            .collect();
        let mut columns = vec![Column::text("part")];
        columns.extend(["choice", "chance"].map(Column::figure));
        columns.push(Column::text("name"));
        columns.extend(["value", "if_foreseen"].map(Column::figure));
        Table::new(columns, rows.len(), move |row| {
            let (part, rank, it, name) = rows[row];
            let [value, if_foreseen] = [it.value, it.if_foreseen].map(|it| self.figure(it));
            let (rank, chance) = (Span::number(rank.into()), Span::chance(it.chance));
            spans![part, rank, chance, name, value, if_foreseen]
        })
    }

    fn is_pictured_whole(&self) -> bool {
        true
    }

    fn marks(&self) -> Marks<'_> {
        Marks::of_pairs(self.pairs.iter().map(|it| (&it.ours, &it.theirs)))
    }
}

fn share(choice: &DraftChoice) -> Span<'static> {
    Span::from(percent(choice.chance)).with_bar(choice.chance)
}

impl Draft {
    fn figure(&self, value: f64) -> Span<'static> {
        match self.objective {
            // An even sheet comes out a rounding error away from zero.
            Some(Objective::Total) if value.abs() < 1e-12 => Span::number(Number::ZERO),
            Some(Objective::Total) => Span::number(value.into()),
            _ => Span::chance(value),
        }
    }

    fn verdict(&self) -> Line<'static> {
        let meaning = match (self.objective, self.target) {
            (None, _) => "Chance of winning the series".into(),
            (_, Some(target)) => format!("Chance of reaching {}", number(target)),
            (_, None) => "Expected total".into(),
        };
        spans![meaning, ": ", self.figure(self.value)]
    }

    fn position(&self) -> Option<Line<'static>> {
        let (ours, theirs) = (listed(&self.ours_left), listed(&self.theirs_left));
        let text = match (&self.defenders[..], self.step) {
            ([our, their], _) => format!("We defend with {our}, and the rival with {their}."),
            (_, DraftStep::Deck) => format!("We have {ours} left; the rival has {theirs}."),
            _ => return None,
        };
        Some(spans![text])
    }

    fn describe_the_end<'a>(&'a self, document: &mut Document<'a>) {
        if self.objective.is_none() {
            let winner = if self.value > 0.5 {
                "We have"
            } else {
                "The rival has"
            };
            return document.heading(spans![winner, " won the series"]);
        }
        document.heading(spans!["Everyone is paired"]);
        document.paragraph([self.verdict()]);
        document.table(self.pair_table(["Ours", "Theirs", "Our part", "Score"]));
    }

    fn pair_table(&self, [ours, theirs, role, score]: [&'static str; 4]) -> Table<'_> {
        let mut columns = [ours, theirs, role].map(Column::text).to_vec();
        columns.push(Column::figure(score));
        Table::of(columns, &self.pairs, |it| {
            spans![
                &it.ours,
                &it.theirs,
                it.role.replace('_', " "),
                Span::number(it.score)
            ]
        })
    }
}

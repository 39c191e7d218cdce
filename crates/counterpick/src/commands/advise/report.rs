//! How advice reads.

use itertools::Itertools;

use crate::Rules;
use crate::answer::{Advice, Chance, Order, OurChoice, Reason, TheirChoice};
use crate::commands::playbook::words::{aimed, goal, order, sampled};
use crate::common::figures::percent;
use crate::common::names::listed;
use crate::report::Report;
use crate::report::document::{Column, Document, Line, Span, Table, spans};

impl Report for Advice {
    fn describe<'a>(&'a self, _: Rules, document: &mut Document<'a>) {
        let mark = if self.stand_in { " (a stand-in)" } else { "" };
        self.describe_choices(document);
        if self.rivals.is_empty() {
            let against = match self.our_active_fainted {
                true => mark.to_owned(),
                false => format!(" against {}{mark}", self.ours),
            };
            let lists = [&self.their_choices, &self.passed_over, &self.their_next];
            describe_intent(
                document,
                (&self.theirs, self.their_active_fainted),
                "the rival",
                [&against, mark],
                lists,
            );
        }
        let companion = self
            .companion
            .iter()
            .map(|it| (it, "your companion", "your companion's "));
        for (it, trainer, whose) in self
            .rivals
            .iter()
            .map(|it| (it, "the rival", ""))
            .chain(companion)
        {
            let lists = [&it.their_choices, &it.passed_over, &it.their_next];
            let name = format!("{whose}{}", it.name);
            describe_intent(document, (&name, it.fainted), trainer, [mark; 2], lists);
        }
    }

    fn is_pictured_whole(&self) -> bool {
        true
    }

    fn sheet(&self) -> Table<'_> {
        let columns = vec![
            Column::text("choice"),
            Column::figure("chance"),
            Column::text("species"),
            Column::text("reasons"),
            Column::text("side"),
        ];
        let users = self.rivals.iter().map(|it| (it, "theirs"));
        let users = users.chain(self.companion.iter().map(|it| (it, "companion")));
        let mut theirs = Vec::from_iter(users.flat_map(|(user, side)| {
            let named = move |it| (format!("{}: {}", user.name, with_target(it)), it, side);
            user.their_choices.iter().map(named)
        }));
        if self.rivals.is_empty() {
            theirs.extend(
                self.their_choices
                    .iter()
                    .map(|it| (with_target(it), it, "theirs")),
            );
        }
        Table::new(columns, self.choices.len() + theirs.len(), move |row| {
            if let Some(it) = self.choices.get(row) {
                return spans![&it.choice, sampled(&it.chance()), "", "", "ours"];
            }
            let (ref choice, it, side) = theirs[row - self.choices.len()];
            let species = it.species.as_deref().unwrap_or_default();
            spans![
                choice.clone(),
                Span::chance(it.chance),
                species,
                why(it),
                side
            ]
        })
    }
}

impl Order {
    /// `Swampert: Surf`, `Gyarados: Bite on Xatu`.
    pub(super) fn in_words(&self) -> String {
        let doing = |verb| aimed(order(&self.choice, verb), self.target.as_ref());
        match (self.is_sending, &self.ours[..]) {
            (true, "") => doing("Send"),
            (true, ours) => format!("{} for {ours}", doing("Send")),
            (false, ours) => format!("{ours}: {}", doing("switch to")),
        }
    }
}

impl OurChoice {
    fn chance(&self) -> Chance {
        let Self {
            value, interval, ..
        } = *self;
        Chance { value, interval }
    }

    fn order(&self) -> String {
        order(&self.choice, "Switch to")
    }
}

impl Advice {
    fn describe_choices<'a>(&'a self, document: &mut Document<'a>) {
        let Some(outlook) = &self.outlook else {
            return;
        };
        document.heading(spans![match self.choices.first() {
            Some(best)
                if best.place.is_some() || best.choice == "stay" || !best.each.is_empty() =>
                format!("{}.", best.order()),
            Some(best) => format!("Use {}.", best.order()),
            None => "Wait for the rival's next Pokémon.".into(),
        }]);
        let (goal, against) = (
            goal(self.losses, &self.spared, "further "),
            if self.stand_in {
                " against a stand-in"
            } else {
                ""
            },
        );
        let mut lines = vec![spans![
            format!("Sampled chance of winning with {goal}{against}: "),
            sampled(outlook),
            if self.was_cut {
                ", from a search that was cut short."
            } else {
                "."
            }
        ]];
        if let [best, second, ..] = &self.choices[..]
            && second.value > best.value
        {
            let reason = if best.turns + 0.5 < second.turns {
                "ends the battle sooner"
            } else {
                "is rated higher by the coach"
            };
            lines.push(spans![format!(
                "It is nearly tied with {}, and {reason}.",
                second.order()
            )]);
        }
        if outlook.value == 0.0 {
            lines.push(spans![
                "No choice ever succeeded, so they are in the order of the fewest faints."
            ]);
        }
        lines.extend(
            self.followed
                .iter()
                .map(|it| match self.choices.is_empty() {
                    true => spans!["The playbook alone: ", sampled(&it.chance()), "."],
                    false => spans![
                        format!("The playbook says {}, and keeping to it gives ", it.order()),
                        sampled(&it.chance()),
                        "."
                    ],
                }),
        );
        if !self.unmodelled.is_empty() {
            lines.push(spans![format!(
                "Not modelled, so the true chance may differ: {}.",
                listed(&self.unmodelled)
            )]);
        }
        document.paragraph(lines);
        if self.choices.len() > 1 {
            let columns = vec![
                Column::text("Choice"),
                Column::figure("Success"),
                Column::figure("95% interval"),
            ];
            document.table(Table::of(columns, &self.choices, |it| {
                let [low, high] = it.interval.map(|end| percent(end.clamp(1e-9, 1.0 - 1e-9)));
                spans![
                    it.order(),
                    sampled(&it.chance()),
                    format!("{low} to {high}")
                ]
            }));
        }
    }
}

/// `ends` follow the two headings.
fn describe_intent<'a>(
    document: &mut Document<'a>,
    (name, has_fainted): (&str, bool),
    trainer: &str,
    ends: [&str; 2],
    [picked, passed_over, next]: [&'a Vec<TheirChoice>; 3],
) {
    if picked.is_empty() {
        return;
    }
    let (heading, verb) = match has_fainted {
        true => (format!("After {name}, {trainer} sends{}", ends[0]), ""),
        false => (format!("What {name} does{}", ends[0]), "Switch to "),
    };
    document.heading(spans![heading]);
    document.paragraph(picked.iter().chain(passed_over).map(|it| line(it, verb)));
    if !next.is_empty() {
        document.heading(spans![format!("Who comes if {name} faints now{}", ends[1])]);
        document.paragraph(next.iter().map(|it| line(it, "")));
    }
}

fn with_target(choice: &TheirChoice) -> String {
    let target = choice.target.as_ref().map(|name| match choice.target_slot {
        Some("self") => "itself".to_owned(),
        Some("ally") => format!("its ally {name}"),
        _ => name.clone(),
    });
    aimed(choice.choice.clone(), target.as_ref())
}

/// `verb` stands before the species of a switch.
fn line<'a>(choice: &'a TheirChoice, verb: &str) -> Line<'a> {
    let name = match (&choice.incoming, choice.choice.strip_prefix("item ")) {
        (Some(species), _) => format!("{verb}{species}"),
        (_, Some(item)) => format!("Use {item}"),
        _ => with_target(choice),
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

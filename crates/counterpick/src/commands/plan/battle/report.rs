//! How a playbook reads: its chance, the plan, then how it goes wrong.

use crate::answer::{Chance, Playbook, StandIn};
use crate::common::figures::{counted, percent};
use crate::common::names::listed;
use crate::report::Report;
use crate::report::document::{Column, Document, Line, Span, Table, spans};
use crate::report::duel::line;
use crate::{Rules, Switch};

const RISKS_SHOWN: usize = 5;

impl Report for Playbook {
    fn describe<'a>(&'a self, _: Rules, document: &mut Document<'a>) {
        document.heading(spans![format!(
            "Bring {}. Lead with {}.",
            listed(&self.team),
            self.lead
        )]);
        document.paragraph([
            self.verdict(),
            self.sample(),
            self.faint_counts(),
            self.length(),
        ]);
        if let Some(others) = &self.stand_in {
            document.paragraph([others.line()]);
        }
        let columns = vec![
            Column::text("Rival"),
            Column::text("Send"),
            Column::text("Use"),
        ];
        document.table(Table::of(columns, &self.fights, |it| {
            spans![&it.theirs, Span::strong(&it.ours), line(&it.our_line)]
        }));
        let (shown, rest) = self.risks.split_at(self.risks.len().min(RISKS_SHOWN));
        let risks = shown.iter().map(|it| {
            let (share, ours, theirs, cause) =
                (self.share(it.chance), &it.ours, &it.theirs, &it.cause);
            spans![
                format!("{share}: "),
                Span::strong(ours),
                format!(" against {theirs}, to {cause}.")
            ]
        });
        let others = self.share(rest.iter().map(|it| it.chance).sum());
        let others = (!rest.is_empty()).then(|| {
            spans![format!(
                "{others}: in {}.",
                counted(rest.len() as i64, "other way", "other ways")
            )]
        });
        let title = match self.stand_in {
            Some(_) => "Who faints first against the stand-in",
            None => "Who faints first",
        };
        document.list(title, risks.chain(others));
    }

    fn sheet(&self) -> Table<'_> {
        let columns = vec![
            Column::text("ours"),
            Column::text("theirs"),
            Column::text("move"),
            Column::figure("chance"),
        ];
        Table::of(columns, &self.risks, |it| {
            spans![&it.ours, &it.theirs, &it.cause, Span::chance(it.chance)]
        })
    }
}

impl Playbook {
    /// A sample cannot show that something is certain, so at either end the interval speaks.
    fn verdict(&self) -> Line<'_> {
        let faints = match self.losses {
            0 => "no faint".to_owned(),
            losses => format!("at most {}", counted(losses as i64, "faint", "faints")),
        };
        let besides = match self.spared.is_empty() {
            true => String::new(),
            false => format!(", not counting {}", listed(&self.spared)),
        };
        let (bound, chance) = match self.value {
            1.0 => ("above ", self.interval[0]),
            0.0 => ("below ", self.interval[1]),
            value => ("", value),
        };
        let style = if self.switch == Switch::Hit {
            "Set"
        } else {
            "Shift"
        };
        spans![
            format!("Chance of winning with {faints}{besides}: {bound}"),
            Span::chance(chance),
            format!(" in {style} style{}.", self.against())
        ]
    }

    fn against(&self) -> &'static str {
        self.stand_in
            .as_ref()
            .map_or("", |_| " against the stand-in")
    }

    fn sample(&self) -> Line<'_> {
        let battles = counted(self.battles as i64, "battle", "battles");
        let [low, high] = self.interval.map(percent);
        spans![match self.value {
            1.0 =>
                format!("Sampled: no failure in {battles}. The bound is that of a 95% interval."),
            0.0 =>
                format!("Sampled: no success in {battles}. The bound is that of a 95% interval."),
            _ => format!("Sampled from {battles}; the 95% interval is {low} to {high}."),
        }]
    }

    fn faint_counts(&self) -> Line<'_> {
        let counts = self
            .faints
            .iter()
            .enumerate()
            .filter(|(_, share)| **share > 0.0);
        let counts = counts.map(|(count, &share)| match count {
            0 => format!("none in {}", self.share(share)),
            _ => format!("{count} in {}", self.share(share)),
        });
        spans![format!("Faints{}: {}.", self.against(), listed(counts))]
    }

    fn length(&self) -> Line<'_> {
        let wipe = match self.wipe > 0.0 {
            true => format!("The whole team fainted in {}. ", self.share(self.wipe)),
            false => String::new(),
        };
        spans![format!(
            "{wipe}A battle took {:.0} turns on average.",
            self.turns
        )]
    }

    fn share(&self, share: f64) -> String {
        match share < 1.0 {
            true => percent(share),
            false => format!("all {}", counted(self.battles as i64, "battle", "battles")),
        }
    }
}

impl StandIn {
    fn line(&self) -> Line<'_> {
        let said = |chance: &Chance| match chance.value {
            1.0 => format!("above {}", percent(chance.interval[0])),
            0.0 => format!("below {}", percent(chance.interval[1])),
            value => percent(value),
        };
        let (strongest, random) = (said(&self.strongest), said(&self.random));
        spans![format!(
            "The same plan, also sampled: {strongest} if the rival uses its strongest move, and {random} if it picks at random."
        )]
    }
}

//! How a playbook reads: its chance, its pages, the likeliest course, then how it goes wrong.

use counterpick_games::staging::Format;
use itertools::Itertools;

use super::course_report::{Deeds, describe_course};
use crate::answer::{Chance, Coached, Paper, Playbook, Risk, SaferPlan, TrainerChance};
use crate::commands::playbook::words::{self, Meeting, Page, sampled};
use crate::common::figures::{counted, percent};
use crate::common::names::listed;
use crate::report::Report;
use crate::report::document::{Column, Document, Line, Span, Table, plain_text, spans};
use crate::report::duel::line;
use crate::{Rules, Switch};

const RISKS_SHOWN: usize = 5;

const HOW: &str = "Each turn, read the page of the rival that is out, and obey the first rule that fits and can be obeyed. \
    Failing all, attack with the move in brackets, or else with your first attack that can be chosen. \
    To send somebody in, take the first in that list who stands.";
const HOW_IN_DOUBLES: &str = "In a double battle, read the first page whose rival is out, and aim at that rival unless it says otherwise. \
    For each of yours, as the game asks, obey the first rule that fits and can be obeyed. \
    Failing all, attack with the move in brackets, or else with its first attack that can be chosen. \
    To send somebody in, take the first in the list of attacks who can come.";

impl Report for Playbook {
    fn describe<'a>(&'a self, _: Rules, document: &mut Document<'a>) {
        if let Some(prepared) = &self.prepared {
            prepared.describe(self, document);
        }
        let lead = if self.is_run() {
            String::new()
        } else {
            format!(" Lead with {}.", self.trainers[0].starters())
        };
        document.heading(spans![format!("Bring {}.{lead}", listed(&self.team))]);
        document.paragraph(self.summary());
        document.table(self.team_table());
        document.paragraph(self.reserves_line());
        if self.playbook.is_some() {
            let kinds = self
                .trainers
                .iter()
                .map(TrainerChance::is_double)
                .sorted()
                .dedup();
            let how = |is_double| spans![Span::faint(if is_double { HOW_IN_DOUBLES } else { HOW })];
            document.paragraph(kinds.map(how));
        }
        for (at, trainer) in self.trainers.iter().enumerate() {
            if self.is_run() {
                let title = format!("{}: lead with {}, for ", trainer.name, trainer.starters());
                document.heading(spans![title, sampled(&trainer.chance())]);
            }
            document.paragraph([trainer.team_line()]);
            for (rival, page) in self.pages(at) {
                let mut title = spans!["Against ", Span::strong(rival)];
                let twin = trainer.twins.iter().find(|it| it.0 == rival);
                title.extend(twin.map(|it| Span::from(format!(" ({})", it.1))));
                document.card(title, page.lines());
            }
            let fights: Vec<_> = self
                .fights
                .iter()
                .filter(|it| it.trainer == trainer.name)
                .collect();
            if self.playbook.is_none() {
                let columns = ["Rival", "Send", "Use"].map(Column::text).into();
                document.table(Table::new(columns, fights.len(), move |at| {
                    spans![
                        &fights[at].theirs,
                        Span::strong(&fights[at].ours),
                        line(&fights[at].our_line)
                    ]
                }));
            }
            let whose = self.is_run().then(|| format!(" against {}", trainer.name));
            document.heading(spans![format!(
                "The likeliest course{}",
                whose.unwrap_or_default()
            )]);
            describe_course(&trainer.course, document);
        }
        document.list(self.risks_title(), self.risk_lines());
    }

    fn paste(&self) -> Option<String> {
        self.prepared.as_ref().map(|it| it.paste.clone())
    }

    fn layout(&self) -> Option<serde_json::Value> {
        Some(self.parts())
    }

    fn is_pictured_whole(&self) -> bool {
        true
    }

    /// A spreadsheet has room for one table, so each row says which part it belongs to.
    fn sheet(&self) -> Table<'_> {
        let mut columns: Vec<_> = ["part", "trainer", "theirs", "ours", "text"]
            .map(Column::text)
            .into();
        columns.push(Column::figure("chance"));
        let mut rows = Vec::new();
        let mut add =
            |part: &str, [trainer, theirs, ours]: [&str; 3], text: String, chance: Option<f64>| {
                let mut row = [part, trainer, theirs, ours]
                    .map(|it| Span::from(it.to_owned()))
                    .to_vec();
                row.extend([text.into(), chance.map_or_else(Span::empty, Span::chance)]);
                rows.push(row);
            };
        let summary = self.summary()[..3]
            .iter()
            .map(|it| plain_text(it))
            .join(" ");
        add("value", [""; 3], summary, Some(self.value));
        if let Some(it) = &self.prepared {
            add(
                "unprepared",
                [""; 3],
                String::new(),
                Some(it.unprepared.value),
            );
            let share =
                |worth: f64| (!it.worth_in_faints).then_some((10.0 * worth).round() / 1000.0);
            for step in &it.preparation {
                add(
                    "step",
                    ["", "", &step.ours],
                    step.text.clone(),
                    step.worth.and_then(share),
                );
            }
            for wish in &it.wishes {
                add(
                    "wish",
                    ["", "", &wish.ours],
                    wish.name.clone(),
                    share(wish.worth),
                );
            }
        }
        for member in &self.members {
            let facts = [member.in_brief(), member.whereabouts()];
            let text = facts.iter().filter(|it| !it.is_empty()).join(", ");
            add("team", ["", "", &member.name], text, None);
        }
        for (at, trainer) in self.trainers.iter().enumerate() {
            let name = trainer.name.as_str();
            add(
                "lead",
                [name, "", &trainer.starters()],
                String::new(),
                Some(trainer.value),
            );
            for (rival, page) in self.pages(at) {
                page.lines()
                    .iter()
                    .for_each(|it| add("rule", [name, rival, ""], plain_text(it), None));
            }
            for fight in self.fights.iter().filter(|it| it.trainer == name) {
                let (ours, moves) = self.dealer(fight).unwrap_or_default();
                add(
                    "fight",
                    [name, &fight.theirs, ours],
                    moves.join(", then "),
                    None,
                );
            }
            for step in &trainer.course {
                let deeds = Deeds::of(std::slice::from_ref(step));
                let hp = deeds.both_hps();
                let text = [deeds.turns, deeds.ours, deeds.theirs, hp]
                    .iter()
                    .filter(|it| !it.is_empty())
                    .join("; ");
                add(
                    "course",
                    [name, &step.theirs, &step.ours],
                    text,
                    step.their_choices.first().map(|it| it.chance),
                );
            }
        }
        for risk in &self.risks {
            add(
                "risk",
                [&risk.trainer, &risk.theirs, &risk.ours],
                risk.cause.clone(),
                Some(risk.chance),
            );
        }
        (0..)
            .zip(self.faints)
            .for_each(|(count, it): (u8, _)| add("faints", [""; 3], count.to_string(), Some(it)));
        add("wipe", [""; 3], String::new(), Some(self.wipe));
        Table::new(columns, rows.len(), move |at| rows[at].clone())
    }
}

impl TrainerChance {
    pub(super) fn is_double(&self) -> bool {
        self.setting.staged.format != Format::Single.name()
    }

    fn starters(&self) -> String {
        match &self.leads[..] {
            [] => self.lead.clone(),
            leads => listed(leads),
        }
    }

    pub(super) fn chance(&self) -> Chance {
        let Self {
            value, interval, ..
        } = *self;
        Chance { value, interval }
    }
}

impl Playbook {
    fn is_run(&self) -> bool {
        self.trainers.len() > 1
    }

    pub(super) fn pages(&self, trainer: usize) -> impl Iterator<Item = (&str, Page<'_>)> {
        let pages = self
            .playbook
            .iter()
            .flat_map(move |it| &it.battles[trainer].pages);
        // The first rival is met by the lead, whatever the style.
        let meeting = move |at: usize| match self.switch {
            _ if !self.trainers[trainer].leads.is_empty() => Meeting::Double,
            _ if self.trainers[trainer].is_double() => Meeting::Single,
            Switch::Free if at > 0 => Meeting::Announced,
            _ => Meeting::Single,
        };
        (pages.enumerate()).map(move |(at, it)| (&*it.rival, Page::of(it, &self.team, meeting(at))))
    }

    pub(super) fn risks_title(&self) -> &'static str {
        match self.stand_in {
            Some(_) => "Who faints first against the stand-in",
            None => "Who faints first",
        }
    }

    pub(super) fn risk_lines(&self) -> impl Iterator<Item = Line<'_>> {
        let (shown, rest) = self.risks.split_at(self.risks.len().min(RISKS_SHOWN));
        let risks = shown.iter().map(|it| {
            spans![
                format!("{}: ", self.share(it.chance)),
                Span::strong(&it.ours),
                self.cause(it)
            ]
        });
        let others = self.share(rest.iter().map(|it| it.chance).sum());
        let ways = counted(rest.len() as i64, "other way", "other ways");
        let others = (!rest.is_empty()).then(|| spans![format!("{others}: in {ways}.")]);
        risks.chain(others)
    }

    fn cause(&self, risk: &Risk) -> String {
        let whose = if self.is_run() {
            format!(" ({})", risk.trainer)
        } else {
            String::new()
        };
        format!(" against {}{whose}, to {}.", risk.theirs, risk.cause)
    }

    fn summary(&self) -> Vec<Line<'_>> {
        let mut lines = vec![self.setting_line(), self.verdict(), self.sample()];
        let (early_hint, late_hint) = match self.out_of_reach {
            Some(_) => (self.hint.as_ref(), None),
            None => (None, self.hint.as_ref()),
        };
        lines.extend(
            self.out_of_reach
                .iter()
                .chain(early_hint)
                .map(|it| spans![it]),
        );
        lines.extend(self.setting_remarks());
        lines.extend([self.faint_counts(), self.length()]);
        lines.extend(self.safety().into_iter().chain(self.coaching()));
        lines.extend(late_hint.map(|it| spans![it]));
        lines.extend(self.stand_in_line());
        lines
    }

    pub(super) fn stand_in_line(&self) -> Option<Line<'_>> {
        let stand_in = self.stand_in.as_ref()?;
        let mut line = match &stand_in.easiest {
            Some(easiest) => spans![
                "Four plausible trainers stand in, and these figures are against the hardest of them. The same plan, also sampled: ",
                sampled(easiest),
                " against the easiest, "
            ],
            None => spans!["The same plan, also sampled: "],
        };
        line.extend(spans![
            sampled(&stand_in.strongest),
            " if the rival uses its strongest move, and ",
            sampled(&stand_in.random),
            " if it picks at random."
        ]);
        Some(line)
    }

    fn verdict(&self) -> Line<'_> {
        let style = self.style().map(|it| format!(" in {it}"));
        let (value, interval) = (self.value, self.interval);
        spans![
            format!("{}: ", self.goal()),
            sampled(&Chance { value, interval }),
            format!("{}{}.", style.unwrap_or_default(), self.proviso())
        ]
    }

    pub(super) fn goal(&self) -> String {
        let what = if self.is_run() { " every battle" } else { "" };
        let faints = words::goal(self.losses, &self.spared, "");
        format!("Chance of winning{what} with {faints}")
    }

    /// What must be said beside the chance, to follow it in one sentence.
    pub(super) fn proviso(&self) -> String {
        let coached = (self.coached.as_ref()).map_or("", |_| ", asking the coach on every turn");
        let cut = if self.was_cut {
            ", from a search that was cut short"
        } else {
            ""
        };
        format!("{}{coached}{cut}", self.against())
    }

    pub(super) fn much_safer(&self) -> Option<&SaferPlan> {
        self.safer.as_ref().filter(|it| it.wipe < 0.8 * self.wipe)
    }

    /// Its wipes and its successes.
    pub(super) fn safer_figures(&self, safer: &SaferPlan) -> [String; 2] {
        [safer.wipe, safer.value].map(|it| match it {
            0.0 => format!("none of {}", self.trials()),
            _ => self.share(it),
        })
    }

    pub(super) fn safety(&self) -> Option<Line<'_>> {
        if self.aims_at_losses {
            return Some(spans![format!(
                "This plan aims to lose the least. Its faints and wipes cost {:.2} on average.",
                self.cost
            )]);
        }
        let [wipe, value] = self.safer_figures(self.safer.as_ref()?);
        let option = &self.safest_option;
        Some(spans![match self.much_safer() {
            Some(_) => format!(
                "A safer plan wipes in {wipe}, and succeeds in {value}. For that, add {option}."
            ),
            None => format!(
                "No plan that is much safer was found: {option} wipes in {wipe}, and succeeds in {value}."
            ),
        }])
    }

    fn coaching(&self) -> Option<Line<'_>> {
        let Coached {
            said,
            calibration,
            paper,
            ..
        } = self.coached.as_deref()?;
        let gaps = calibration
            .iter()
            .filter(|it| it.count >= 200)
            .map(|it| (it.said - it.won).abs());
        let check = gaps.reduce(f64::max).map_or(String::new(), |gap| {
            format!(
                " Tenth by tenth, its stated chances came true to within {:.1} points.",
                100.0 * gap
            )
        });
        let Paper {
            value, interval, ..
        } = *paper;
        let spread = self.stand_in.as_ref().and_then(|it| it.easiest.as_ref());
        let mean = spread.map_or("", |_| ", as a mean over the trainers that stand in");
        Some(spans![
            "The playbook alone gives ",
            sampled(&Chance { value, interval }),
            format!(
                ". The coach states {} on the first turn{mean}.{check}",
                percent(said.clamp(1e-4, 1.0 - 1e-4))
            )
        ])
    }

    fn against(&self) -> &'static str {
        self.stand_in
            .as_ref()
            .map_or("", |_| " against the stand-in")
    }

    fn trials(&self) -> String {
        let [one, many] = if self.is_run() {
            ["run", "runs"]
        } else {
            ["battle", "battles"]
        };
        counted(self.battles as i64, one, many)
    }

    pub(super) fn sample(&self) -> Line<'_> {
        let (battles, [low, high]) = (self.trials(), self.interval.map(percent));
        let bound = "The bound is that of a 95% interval.";
        spans![match self.value {
            1.0 if self.faints[0] == 1.0 => format!("Sampled: no faint in {battles}. {bound}"),
            1.0 => format!("Sampled: no failure in {battles}. {bound}"),
            0.0 => format!("Sampled: no success in {battles}. {bound}"),
            _ => format!("Sampled from {battles}; the 95% interval is {low} to {high}."),
        }]
    }

    fn faint_counts(&self) -> Line<'_> {
        let counts = ["none", "one", "two", "three", "four", "five", "six"];
        let counts = (counts.iter().zip(self.faints))
            .filter(|(_, share)| *share > 0.0)
            .map(|(count, share)| format!("{count} ({})", self.share(share)));
        spans![format!("Faints{}: {}.", self.against(), listed(counts))]
    }

    pub(super) fn length(&self) -> Line<'_> {
        let wipe = match self.wipe > 0.0 {
            true => format!("The whole team fainted in {}. ", self.share(self.wipe)),
            false => String::new(),
        };
        let what = if self.is_run() { "run" } else { "battle" };
        spans![format!(
            "{wipe}A {what} took {} on average.",
            counted(self.turns.round() as i64, "turn", "turns")
        )]
    }

    pub(super) fn share(&self, share: f64) -> String {
        match share < 1.0 {
            true => percent(share),
            false => format!("all {}", self.trials()),
        }
    }
}

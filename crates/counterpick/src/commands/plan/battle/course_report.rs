//! How the likeliest course reads.

use itertools::Itertools;

use crate::answer::{CourseStep, Odds};
use crate::commands::playbook::words;
use crate::common::figures::counted;
use crate::report::document::{Column, Document, Span, Table, spans};

/// A long stall would bury the rest. The JSON has every turn.
const ROWS: usize = 36;
/// Two turns are not written out again if they come round so many more times.
const LEAST_ROUNDS: usize = 2;

/// One row, for steps that are alike or that repeat the two rows before.
pub(super) struct Deeds {
    pub(super) turns: String,
    pub(super) ours: String,
    pub(super) theirs: String,
    /// Afterwards, of ours and of theirs. That of an empty slot is empty.
    pub(super) hp: [String; 2],
    /// Whose each HP is, where that is not the one who began the row.
    pub(super) newcomers: [Option<String>; 2],
}

impl Deeds {
    pub(super) fn of(steps: &[CourseStep]) -> Self {
        let (first, last) = (&steps[0], &steps[steps.len() - 1]);
        let hp = [
            (&first.ours, format!("{}/{}", last.our_hp, last.our_max_hp)),
            (
                &first.theirs,
                format!("{}%", (100.0 * last.their_hp).ceil()),
            ),
        ];
        let newcomer = |side: usize| {
            let (before, after) = (hp[side].0, &last.in_after[side]);
            (!before.is_empty() && !after.is_empty() && before != after).then(|| after.clone())
        };
        let [ours, theirs] = match steps {
            [first, second, ..] if !are_alike(first, second) => {
                ["The last two turns, over and over".into(), String::new()]
            }
            _ => orders(first),
        };
        Self {
            newcomers: [0, 1].map(newcomer),
            turns: first.turn.into_iter().chain(last.turn).dedup().join("-"),
            ours,
            theirs,
            hp: hp.map(|(name, hp)| if name.is_empty() { String::new() } else { hp }),
        }
    }

    pub(super) fn both_hps(&self) -> String {
        let hps = self.newcomers.iter().zip(&self.hp);
        hps.filter(|it| !it.1.is_empty())
            .map(|(newcomer, hp)| newcomer.iter().chain([hp]).join(" "))
            .join(", ")
    }
}

/// What we do in a step, and what the rival may.
fn orders(step: &CourseStep) -> [String; 2] {
    let verb = if step.turn.is_some() {
        "Switch to"
    } else {
        "Send"
    };
    let order = |choice: &str, target: &Option<_>| {
        words::aimed(words::order(choice, verb), target.as_ref())
    };
    let odds = |it: &Odds| match it.chance {
        1.0 => order(&it.choice, &it.target),
        chance => format!(
            "{} {:.0}%",
            order(&it.choice, &it.target),
            (100.0 * chance).clamp(1.0, 99.0)
        ),
    };
    let with = |deed: String, setbacks: &[String]| match setbacks {
        [] => deed,
        _ => format!("{deed} ({})", setbacks.join("; "))
            .trim_start()
            .to_owned(),
    };
    let ours = (step.choice.as_ref()).map_or(String::new(), |it| order(it, &step.target));
    // The course goes on with the first of them.
    let mut theirs = step.their_choices.iter().take(2).map(odds);
    let likeliest = with(theirs.next().unwrap_or_default(), &step.their_setbacks);
    [
        with(ours, &step.our_setbacks),
        [likeliest].into_iter().chain(theirs).join(", "),
    ]
}

/// In all that a row shows but the turn and HP.
fn are_alike(a: &CourseStep, b: &CourseStep) -> bool {
    (&a.ours, &a.theirs, a.turn.is_some()) == (&b.ours, &b.theirs, b.turn.is_some())
        && orders(a) == orders(b)
}

/// How many steps from this place on make one row.
fn row_length(course: &[CourseStep], at: usize) -> usize {
    let repeating = |from: usize, period: usize| {
        let pairs = course[from..].iter().zip(&course[from - period..]);
        (pairs.take_while(|(a, b)| a.slot.is_none() && are_alike(a, b))).count()
    };
    let alike = 1 + repeating(at + 1, 1);
    match at {
        2.. if alike == 1 && repeating(at, 2) / 2 >= LEAST_ROUNDS => repeating(at, 2) / 2 * 2,
        _ => alike,
    }
}

/// The steps of each row, and a word on those that are left out.
pub(super) fn course_rows(course: &[CourseStep]) -> (Vec<&[CourseStep]>, Option<String>) {
    let (mut shown, mut at) = (Vec::new(), 0);
    while at < course.len() && shown.len() < ROWS {
        let length = row_length(course, at);
        shown.push(&course[at..at + length]);
        at += length;
    }
    let left_out = course[at..].iter().filter_map(|it| it.turn).dedup().count();
    let turns = counted(left_out as i64, "turn", "turns");
    (
        shown,
        (left_out > 0).then(|| format!("And {turns} more, which the JSON has.")),
    )
}

pub(super) fn describe_course<'a>(course: &'a [CourseStep], document: &mut Document<'a>) {
    let (rows, left_out) = course_rows(course);
    let columns = ["Turn", "Yours", "You", "Theirs", "The rival", "HP after"].map(Column::text);
    document.table(Table::new(columns.into(), rows.len(), move |at| {
        let (deeds, first) = (Deeds::of(rows[at]), &rows[at][0]);
        let hp = deeds.both_hps();
        spans![
            deeds.turns,
            &first.ours,
            deeds.ours,
            &first.theirs,
            deeds.theirs,
            hp
        ]
    }));
    document.paragraph(left_out.map(|it| spans![Span::faint(it)]));
}

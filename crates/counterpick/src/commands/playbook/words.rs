//! A stored playbook in sentences. They are made from the stored form, so they say just what is followed.

use counterpick_planner::playbook::Sign;
use counterpick_pokemon::dex::{Boost, Status};
use itertools::Itertools;

use super::conditions::{NONE, STAGES};
use crate::answer::{BookCondition, BookPage, BookRule, Chance};
use crate::common::figures::{counted, percent};
use crate::common::names::listed;
use crate::report::document::{Line, Span, spans};

/// A sample cannot show that something is certain, so at either end the interval speaks.
pub(crate) fn sampled(chance: &Chance) -> Span<'static> {
    let (bound, figure) = match chance.value {
        1.0 => ("above ", chance.interval[0]),
        0.0 => ("below ", chance.interval[1]),
        value => ("", value),
    };
    Span {
        text: format!("{bound}{}", percent(figure)).into(),
        figure: Some(chance.value.into()),
        ..Span::chance(figure)
    }
}

/// `no faint`, `at most 2 faints, not counting Zubat`. `more` stands before the noun.
pub(crate) fn goal(losses: usize, spared: &[String], more: &str) -> String {
    let faints = match losses {
        0 => format!("no {more}faint"),
        _ => format!(
            "at most {}",
            counted(
                losses as i64,
                &format!("{more}faint"),
                &format!("{more}faints")
            )
        ),
    };
    match spared {
        [] => faints,
        _ => format!("{faints}, not counting {}", listed(spared)),
    }
}

/// A choice's name as an order: `Switch to Luxray`.
pub(crate) fn order(choice: &str, verb: &str) -> String {
    match (choice.strip_prefix("switch "), choice.strip_prefix("item ")) {
        (Some(name), _) => format!("{verb} {name}"),
        (_, Some(item)) => item.into(),
        _ if choice == "stay" => "Stay in".into(),
        _ => choice.into(),
    }
}

/// `Bite on Xatu`.
pub(crate) fn aimed(order: String, target: Option<&String>) -> String {
    match target {
        Some(target) => format!("{order} on {target}"),
        None => order,
    }
}

/// `their Gengar`, if the other side has a Gengar too.
pub(crate) fn owned(whose: &str, name: &str, others: &[impl AsRef<str>]) -> String {
    match others.iter().any(|it| it.as_ref() == name) {
        true => format!("{whose} {name}"),
        false => name.into(),
    }
}

/// How a page's rival is met.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Meeting {
    Single,
    /// After Shift style's offer.
    Announced,
    Double,
}

/// One page in words, in the order in which its parts are needed.
pub(crate) struct Page<'a> {
    pub(crate) before: Vec<Instruction<'a>>,
    pub(crate) usual_title: &'static str,
    /// Each member, in the order of sending, with its move where no rule decides.
    pub(crate) usual: Vec<(&'a str, String)>,
    pub(crate) after: Vec<Instruction<'a>>,
}

pub(crate) struct Instruction<'a> {
    /// The rules for a turn are numbered.
    pub(crate) number: Option<usize>,
    pub(crate) line: Line<'a>,
    pub(crate) reason: Option<Reason<'a>>,
}

pub(crate) struct Reason<'a> {
    /// `Worth 2 points`, or `Saves 70 faints in 100 battles`.
    pub(crate) worth: String,
    pub(crate) why: &'a str,
}

impl<'a> Page<'a> {
    pub(crate) fn of(page: &'a BookPage, team: &[String], meeting: Meeting) -> Self {
        let is_shift = meeting == Meeting::Announced;
        let rival = owned("their", &page.rival, team);
        let ruled = |rule, number, occasion| Instruction {
            number,
            line: sentence(rule, (&page.rival, &rival), occasion),
            reason: Reason::of(rule),
        };
        let plain = |line| Instruction {
            number: None,
            line,
            reason: None,
        };
        let sending = (page.send_rules.iter()).map(|it| ruled(it, None, Occasion::Sending));
        let mut sending: Vec<_> = sending.collect();
        if let Some(first) = page.send.first().filter(|_| is_shift) {
            let start = if sending.is_empty() {
                "Meet it with "
            } else {
                "Otherwise meet it with "
            };
            sending.push(plain(spans![start, Span::strong(first), "."]));
        }
        let (mut before, mut after) = match is_shift {
            true => (sending, Vec::new()),
            false => (Vec::new(), sending),
        };
        after.extend((page.send_why.iter()).map(|it| plain(spans![format!("{it}.")])));
        let rules = page.rules.iter().zip(1..);
        before.extend(rules.map(|(it, number)| ruled(it, Some(number), Occasion::Turn(meeting))));
        for (names, verb) in [(&page.mega, "Mega Evolve"), (&page.tera, "Terastallize")] {
            let names = Some(names.join(" or ")).filter(|it| !it.is_empty());
            before.extend(names.map(|it| {
                plain(spans![
                    Span::strong(verb),
                    format!(" with the first move that {it} uses, if you still can.")
                ])
            }));
        }
        let usual = |name: &'a String| {
            let aim = if page.at_other.contains(name) {
                ", on the other"
            } else {
                ""
            };
            let attack = page.otherwise.get(name).map_or("its first attack", |it| it);
            (name.as_str(), format!("{attack}{aim}"))
        };
        Self {
            before,
            usual_title: if page.rules.is_empty() {
                "Attack"
            } else {
                "Otherwise attack"
            },
            usual: page.send.iter().map(usual).collect(),
            after,
        }
    }

    pub(crate) fn lines(self) -> Vec<Line<'a>> {
        let in_full = |it: Instruction<'a>| {
            let number = it.number.map(|it| Span::from(format!("{it}. ")));
            let reason = (it.reason).map(|it| Span::faint(format!(" ({}: {}.)", it.worth, it.why)));
            number.into_iter().chain(it.line).chain(reason).collect()
        };
        let mut usual = self.usual.iter().map(|(name, it)| format!("{name} ({it})"));
        let usual = spans![format!("{}: {}.", self.usual_title, usual.join(", "))];
        (self.before.into_iter().map(in_full))
            .chain([usual])
            .chain(self.after.into_iter().map(in_full))
            .collect()
    }
}

impl<'a> Reason<'a> {
    fn of(rule: &'a BookRule) -> Option<Self> {
        let points = |it: f64| counted(it.abs().round() as i64, "point", "points");
        let faints = |it: f64| {
            let count = counted(it.abs().round() as i64, "faint", "faints");
            format!("{count} in 100 battles")
        };
        let worth = match (
            rule.worth.unwrap_or(0.0),
            rule.faints_saved.map(|it| 100.0 * it),
        ) {
            (worth @ 0.95.., Some(saved @ 0.95..)) => {
                format!("Worth {}, and saves {}", points(worth), faints(saved))
            }
            (worth @ ..=-0.95, Some(saved @ 0.95..)) => {
                format!("It costs {}, but saves {}", points(worth), faints(saved))
            }
            (worth @ 0.95.., _) => format!("Worth {}", points(worth)),
            (worth @ ..=-0.95, _) => format!("It costs {}", points(worth)),
            (_, Some(saved @ 0.95..)) => format!("Saves {}", faints(saved)),
            (_, Some(saved @ ..=-0.95)) => format!("It costs {}", faints(saved)),
            (_, Some(_)) => "Saves under a faint in 100 battles".into(),
            (_, None) => "Worth under a point".into(),
        };
        Some(Self {
            worth,
            why: rule.why.as_deref()?,
        })
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Occasion {
    Turn(Meeting),
    Sending,
}

/// All that a rule asks, in one run of clauses. `ours` is the one that chooses, with what is known of it already.
fn clauses(rule: &BookRule, (name, rival): (&str, &str), ours: (&str, Option<&str>)) -> String {
    let about = |of: Option<&'static str>| {
        rule.when.iter().filter(move |it| match it.fact.as_str() {
            "weather" | "items" | "faints" => of.is_none(),
            _ => it.of.as_deref() == of,
        })
    };
    let incoming = (rule.switch.as_deref().or(rule.on.as_deref())).unwrap_or_default();
    let incoming = &*owned("your", incoming, &[name]);
    let subjects = [
        ("ours", ours),
        ("partner", ("its partner", None)),
        ("theirs", (rival, None)),
        ("other", ("the other rival", None)),
        ("incoming", (incoming, None)),
    ];
    let clause = |(of, (who, known)): (_, (&str, Option<&str>))| {
        // The one that chooses is never gone, so those that it must not be make one list.
        let excludes =
            |it: &&BookCondition| of == "ours" && it.fact == "pokemon" && it.is_not.is_some();
        let (excluded, conditions): (Vec<_>, Vec<_>) = about(Some(of)).partition(excludes);
        let names = excluded
            .iter()
            .filter_map(|it| it.is_not.as_ref())
            .join(" or ");
        let conditions = conditions
            .into_iter()
            .sorted_by_key(|it| it.fact != "pokemon");
        let said = (known
            .map(str::to_owned)
            .into_iter()
            .chain((!names.is_empty()).then(|| format!("is not {names}")))
            .chain(conditions.map(phrase)))
        .join(" and ");
        (!said.is_empty()).then(|| format!("{who} {said}"))
    };
    let clauses = subjects.into_iter().filter_map(clause);
    clauses.chain(about(None).map(phrase)).join(", and ")
}

/// `rival` is its name, and what the page calls it.
fn sentence<'a>(rule: &'a BookRule, rival: (&str, &str), occasion: Occasion) -> Line<'a> {
    let (verb, name) = match (rule.use_move.as_ref().or(rule.item.as_ref()), &rule.switch) {
        (Some(name), _) => ("use", name),
        (_, Some(name)) if occasion != Occasion::Sending => ("switch to", name),
        (_, Some(name)) if rule.active == rule.switch => ("stay with", name),
        (_, Some(name)) => ("send", name),
        _ => return Vec::new(),
    };
    let active = rule.active.as_ref().map(|it| owned("your", it, &[rival.0]));
    let active = active.as_deref();
    let (label, ours) = match occasion {
        Occasion::Turn(Meeting::Double) => (
            format!("{}: ", rule.active.as_deref().unwrap_or("Either of yours")),
            ("it", None),
        ),
        Occasion::Turn(_) => (
            String::new(),
            (active.unwrap_or("yours"), active.map(|_| "is in")),
        ),
        Occasion::Sending => (
            "When you may send one in: ".into(),
            (
                active.unwrap_or("yours"),
                active.map(|_| "is in or has just fainted"),
            ),
        ),
    };
    let clauses = clauses(rule, rival, ours);
    let opening = match (clauses.is_empty(), label.ends_with(": ")) {
        (false, false) => format!("If {clauses}, {verb} "),
        (false, true) => format!("{label}if {clauses}, {verb} "),
        (true, false) if rule.switch.is_some() => format!("Whoever else is in, {verb} "),
        (true, false) if rule.item.is_some() => format!("If it has any effect, {verb} "),
        (true, false) => format!("With anyone who knows it, {verb} "),
        (true, true) => format!("{label}{verb} "),
    };
    let aim = match (rule.target.as_deref(), &rule.on) {
        (Some("other"), _) => " on the other rival.".into(),
        (Some("partner"), _) => " on its partner.".into(),
        (_, Some(member)) => format!(" on {member}."),
        _ => ".".to_owned(),
    };
    spans![opening, Span::strong(name), aim]
}

/// What follows the name of the one that it is about.
fn phrase(condition: &BookCondition) -> String {
    let is_below = condition.at_most.is_some();
    let number = condition.at_most.or(condition.above).unwrap_or(0);
    let holds = condition.equals.is_some();
    let name = (condition.equals.as_ref().or(condition.is_not.as_ref())).map_or("", String::as_str);
    let either = |yes: String, no: String| if is_below || holds { yes } else { no };
    let is = if holds { "is" } else { "is not" };
    let of_move = condition.of_move.as_deref().unwrap_or_default();
    match (condition.fact.as_str(), name) {
        ("hp", _) => either(
            format!("has {number} HP or less"),
            format!("has more than {number} HP"),
        ),
        ("hp_percent", _) => either(
            format!("is at {number}% or less"),
            format!("is above {number}%"),
        ),
        ("pokemon", NONE) => either("is gone".into(), "stands".into()),
        ("pokemon", _) => either(format!("is {name}"), format!("is gone or not {name}")),
        ("status", NONE) => either("has no status".into(), "has a status".into()),
        ("status", _) => format!("{is} {}", name.parse().map_or(name, |it| afflicted(it))),
        ("state", _) => Sign::all()
            .find(|it| it.key() == name)
            .map_or(name, |it| it.phrase(holds))
            .into(),
        ("last_move", NONE) => either("has used no move".into(), "has used a move".into()),
        ("last_move", _) => either(
            format!("last used {name}"),
            format!("did not last use {name}"),
        ),
        ("pp", _) if number == 0 => either(
            format!("has no PP for {of_move}"),
            format!("still has PP for {of_move}"),
        ),
        ("pp", _) => either(
            format!("has {number} PP or less for {of_move}"),
            format!("has more than {number} PP for {of_move}"),
        ),
        ("weather", NONE) => either("the weather is clear".into(), "there is weather".into()),
        ("weather", _) => format!("the weather {is} {}", name.to_lowercase()),
        ("items", _) if number == 0 => either(
            "the trainer has no items left".into(),
            "the trainer has items left".into(),
        ),
        ("items", _) => {
            let bound = if is_below { "at most" } else { "more than" };
            format!(
                "the trainer has {bound} {} left",
                counted(i64::from(number), "item", "items")
            )
        }
        ("faints", _) if number == 0 => either(
            "none of yours has fainted".into(),
            "any of yours has fainted".into(),
        ),
        ("faints", _) => either(
            format!("no more than {number} of yours fainted"),
            format!("more than {number} of yours fainted"),
        ),
        (key, _) => {
            let stat = STAGES.iter().find(|it| it.0 == key).map_or(key, |it| it.1);
            match (is_below, number) {
                (true, 0) => format!("has not raised its {stat}"),
                (false, 0) => format!("has raised its {stat}"),
                (true, 1..) => format!("is below {:+} in {stat}", number + 1),
                (true, _) => format!("is at {number} or lower in {stat}"),
                (false, 1..) => format!("is at {:+} or more in {stat}", number + 1),
                (false, _) => format!("is above {number} in {stat}"),
            }
        }
    }
}

pub(crate) const fn stat_name(boost: Boost) -> &'static str {
    STAGES[boost as usize].1
}

pub(crate) const fn afflicted(status: Status) -> &'static str {
    match status {
        Status::Burn => "burned",
        Status::Paralysis => "paralysed",
        Status::Poison | Status::Toxic => "poisoned",
        Status::Sleep => "asleep",
        Status::Freeze => "frozen",
    }
}

//! Which rules a set of rosters is for, when nobody says.

use crate::Place;
use crate::common::names::listed;
use crate::read::{Roster, RosterField};
use crate::{Error, Input, Request, Rules};

/// The columns that each kind of roster must have.
const NEEDS: [(Rules, &[RosterField]); 3] = [
    (Rules::Strength, &[RosterField::Strength]),
    (Rules::Hits, &[RosterField::Hp, RosterField::Damage]),
    (Rules::Rating, &[RosterField::Rating]),
];

/// The rules whose columns every roster has, unless that is none of them or several.
pub(crate) fn rules_of(request: &Request, rosters: &[(&Input, &Roster)]) -> Result<Rules, Error> {
    if let Some(rules) = request.options.rules {
        return Ok(rules);
    } else if request.options.damage.is_some() {
        return Ok(Rules::Formula);
    }
    let shared: Vec<Rules> = (NEEDS.iter().map(|&(rules, _)| rules))
        .filter(|rules| rosters.iter().all(|(_, it)| fitting(it).contains(rules)))
        .collect();
    if let Some(rules) = implied_by_options(request) {
        // A lone fit wins over a stray option, which is then warned of.
        if shared.len() != 1 || !request.options.column.is_empty() {
            return Ok(rules);
        }
    }
    match shared[..] {
        [rules] => Ok(rules),
        [] => Err(no_shared_rules(rosters)),
        _ => {
            let names = listed(shared.iter().map(|rules| rules.as_str()));
            let cause = format!("the columns fit more than one kind of rules: {names}");
            Err(Error::bad_input(cause)
                .at(Place::file(rosters[0].0.name()))
                .with_hint(format!("choose one, as in --rules {}", shared[0])))
        }
    }
}

fn fitting(roster: &Roster) -> Vec<Rules> {
    let fits = |fields: &[RosterField]| fields.iter().all(|&field| roster.has(field));
    let fitting = NEEDS.iter().filter(|(_, fields)| fits(fields));
    fitting.map(|&(rules, _)| rules).collect()
}

fn implied_by_options(request: &Request) -> Option<Rules> {
    let is_named = |field: &RosterField| {
        let mut named = request.options.column.keys();
        named.any(|name| name.eq_ignore_ascii_case(field.as_str()))
    };
    let by_column = NEEDS.iter().find(|(_, fields)| fields.iter().any(is_named));
    (by_column.map(|&(rules, _)| rules))
        .or(request.chart.as_ref().map(|_| Rules::Strength))
        .or((request.options.draw_rate.or(request.options.rating_scale)).map(|_| Rules::Rating))
}

fn no_shared_rules(rosters: &[(&Input, &Roster)]) -> Error {
    if let Some((input, roster)) = rosters.iter().find(|(_, it)| fitting(it).is_empty()) {
        let cause = format!(
            "a roster needs the column strength, or rating, or both hp and damage; this has {}",
            listed(roster.headers())
        );
        return Error::bad_input(cause)
            .at(Place::file(input.name()))
            .with_hint(
                "name the column, as in --column strength=HEADER; a table of matchups is given \
                 with --table FILE, and your own game's rules with --damage FORMULA",
            );
    }
    let kinds = rosters.iter().map(|(input, roster)| {
        let rules = fitting(roster);
        format!("{} is for {}", input.name(), rules[0])
    });
    Error::bad_input(format!(
        "the rosters are for different rules: {}",
        listed(kinds)
    ))
}

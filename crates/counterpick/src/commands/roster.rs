//! `roster`: what was read.

use std::slice;

use crate::answer::{Fighter, Roster, Team};
use crate::job::Job;
use crate::read::Field;
use crate::rules::infer::rules_of;
use crate::rules::rosters::{Allowed, Side};
use crate::{Command, Error, Number, Rules, pokemon};

type Slot = fn(&mut Fighter) -> &mut Option<Number>;

pub(super) fn run(job: &mut Job) -> Result<Roster, Error> {
    let request = job.request;
    let (Some(input), None, []) = (&request.ours, &request.table, &request.theirs[..]) else {
        return Err(Error::bad_input("roster reads one roster or paste")
            .with_hint("to see how a table is read, use matchups --table FILE"));
    };
    if pokemon::applies(request)? {
        return pokemon::roster(job, input);
    }
    let side = Side::read(job, slice::from_ref(input), &request.options.ours)?;
    let roster = &side.files[0].1;
    job.rules = rules_of(request, &[(input, roster)])?;
    let needed: &[(Field, Slot)] = match job.rules {
        Rules::Strength => &[(Field::Strength, |it| &mut it.strength)],
        Rules::Hits => &[
            (Field::Hp, |it| &mut it.hp),
            (Field::Damage, |it| &mut it.damage),
        ],
        Rules::Rating => &[(Field::Rating, |it| &mut it.rating)],
        rules => {
            return Err(Error::bad_input(format!(
                "a roster is not read by the {rules} rules"
            )));
        }
    };
    let optional: [(Field, Slot); 3] = [
        (Field::Speed, |it| &mut it.speed),
        (Field::Cost, |it| &mut it.cost),
        (Field::Weight, |it| &mut it.weight),
    ];
    let is_used = |field| roster.has(field) && (field != Field::Speed || job.rules == Rules::Hits);
    let optional: Vec<_> = optional.into_iter().filter(|it| is_used(it.0)).collect();

    let named = |name| Fighter {
        name,
        ..Fighter::default()
    };
    let mut fighters: Vec<_> = side.squad().names.into_iter().map(named).collect();
    for &(field, slot) in needed.iter().chain(&optional) {
        let column = side.numbers(field, Allowed::Any, &mut job.remarks)?;
        for (fighter, value) in fighters.iter_mut().zip(column) {
            *slot(fighter) = Some(value);
        }
    }
    if job.rules == Rules::Strength && roster.has(Field::Type1) {
        for (fighter, [primary, secondary]) in fighters
            .iter_mut()
            .zip(crate::rules::strength::type_names(roster)?)
        {
            (fighter.type1, fighter.type2) = (Some(primary.into()), Some(secondary.into()));
        }
    }
    if roster.has(Field::Group) {
        for (fighter, groups) in fighters.iter_mut().zip(roster.groups()?) {
            fighter.groups = groups;
        }
    }
    crate::option_checks::warn_of_unused(job, Command::Roster);
    let name = input.title().to_owned();
    Ok(Roster {
        teams: vec![Team { name, fighters }],
    })
}

//! From roster files to a contest: pooling the rivals and checking each column's values.

use crate::Place;
use crate::common::limits;
use crate::common::names::folded;
use crate::common::remarks::Remarks;
use crate::job::Job;
use crate::read::{self, Roster, RosterField};
use crate::rules::contest::{Rivals, Squad, TunedColumn};
use crate::{Command, Error, Input, Number, Rules};

/// The values that a column may hold.
#[derive(Clone, Copy)]
pub(crate) enum Allowed {
    Any,
    NotNegative,
    Positive,
}

/// One side's rosters, read as one.
pub(crate) struct Rosters<'a> {
    pub(crate) files: Vec<(&'a Input, Roster)>,
}

impl<'a> Rosters<'a> {
    /// Reads `inputs`, keeping the fighters named in `only`, or all.
    pub(crate) fn read(job: &mut Job, inputs: &'a [Input], only: &[String]) -> Result<Self, Error> {
        let (mut files, mut count) = (Vec::new(), 0);
        for input in inputs {
            let roster = read::roster(input, job.options, &mut job.remarks)?;
            count += roster.len();
            if count > limits::FIGHTERS {
                let cause = format!(
                    "one side is past the limit of {} fighters",
                    limits::FIGHTERS
                );
                return Err(Error::bad_input(cause).at(Place::file(input.name())));
            }
            files.push((input, roster));
        }
        if !only.is_empty() {
            let flag = if only == job.options.ours {
                "--ours"
            } else {
                "--theirs"
            };
            read::keep_only(&mut files, only, flag)?;
        }
        Ok(Self { files })
    }

    pub(crate) fn rosters(&self) -> impl Iterator<Item = (&Input, &Roster)> {
        self.files.iter().map(|(input, roster)| (*input, roster))
    }

    pub(crate) fn len(&self) -> usize {
        self.files.iter().map(|(_, roster)| roster.len()).sum()
    }

    /// Names the columns that nothing has read.
    pub(crate) fn note_unused(&self, remarks: &mut Remarks) {
        self.files
            .iter()
            .for_each(|(_, roster)| roster.note_unused(remarks));
    }

    pub(crate) fn has(&self, field: RosterField) -> bool {
        self.files.iter().all(|(_, roster)| roster.has(field))
    }

    pub(crate) fn numbers(
        &self,
        field: RosterField,
        allowed: Allowed,
        remarks: &mut Remarks,
    ) -> Result<Vec<Number>, Error> {
        let mut pooled = Vec::new();
        for (_, roster) in &self.files {
            let column = checked(roster, field, allowed, remarks)?;
            if pooled.is_empty() {
                pooled = column;
            } else {
                pooled.extend(column);
            }
        }
        Ok(pooled)
    }

    pub(crate) fn squad(&self) -> Squad {
        let names = self.files.iter().flat_map(|(_, roster)| roster.names());
        Squad::named(names.collect())
    }

    pub(crate) fn rivals(&self) -> Rivals {
        let teams = self.rosters();
        Rivals::pooled(teams.map(|(input, roster)| (input.title().to_owned(), roster.names())))
    }

    /// The rivals' weights, 1 in a file that gives none; `None` if no file does.
    pub(super) fn weights(&self, remarks: &mut Remarks) -> Result<Option<Vec<Number>>, Error> {
        // A weight that a formula has used is the fighter's own, and says nothing of how often it comes.
        let gives_weights = |it: &Roster| {
            it.has(RosterField::Weight)
                && !it
                    .column(RosterField::Weight)
                    .is_ok_and(|column| it.is_used(column))
        };
        if !self.rosters().any(|(_, roster)| gives_weights(roster)) {
            return Ok(None);
        }
        let mut weights = Vec::new();
        for (_, roster) in &self.files {
            if roster.has(RosterField::Weight) {
                weights.extend(checked(
                    roster,
                    RosterField::Weight,
                    Allowed::NotNegative,
                    remarks,
                )?);
            } else {
                weights.resize(weights.len() + roster.len(), Number::from(1));
            }
        }
        Ok(Some(weights))
    }
}

fn checked(
    roster: &Roster,
    field: RosterField,
    allowed: Allowed,
    remarks: &mut Remarks,
) -> Result<Vec<Number>, Error> {
    let column = roster.numbers(field, remarks)?;
    let (is_wrong, demand): (fn(f64) -> bool, _) = match allowed {
        Allowed::Any => return Ok(column),
        Allowed::NotNegative => (|value| value < 0.0, "0 or more"),
        Allowed::Positive => (|value| value <= 0.0, "above 0"),
    };
    let Some(row) = column.iter().position(|value| is_wrong(value.as_f64())) else {
        return Ok(column);
    };
    let cause = format!("{} must be {demand}, not {}", field.as_str(), column[row]);
    Err(Error::bad_input(cause).at(roster.place(row, field)))
}

/// Fills in the costs, groups and ratings that the request has a use for.
pub(super) fn read_constraints(
    job: &mut Job,
    command: Command,
    roster: &Roster,
    squad: &mut Squad,
) -> Result<(), Error> {
    let mut floats = |field, allowed| {
        let column = checked(roster, field, allowed, &mut job.remarks)?;
        Ok::<_, Error>(Some(column.into_iter().map(Number::as_f64).collect()))
    };
    if job.options.budget.is_some() {
        squad.costs = floats(RosterField::Cost, Allowed::NotNegative)?;
    }
    if job.options.order_tolerance.is_some() {
        squad.ratings = floats(order_field(roster), Allowed::Any)?;
    }
    match command {
        _ if !roster.has(RosterField::Group) => {}
        Command::Pick => squad.groups = Some(roster.groups()?),
        Command::Lineup | Command::Plan => job.remarks.warn(
            "groups_ignored",
            "The group column limits `pick` only; these fights may field several of one group.",
        ),
        _ => {}
    }
    Ok(())
}

/// The column that `--tune` names, which the rules must have read by now.
pub(super) fn tuned_column(
    job: &mut Job,
    roster: &Roster,
    name: &str,
) -> Result<TunedColumn, Error> {
    let index = roster.stat_column(name, &mut job.remarks)?;
    let header = roster.header(index).to_owned();
    if !roster.is_used(index) {
        let rules = job.rules;
        return Err(Error::bad_input(format!(
            "--tune: the {rules} rules make no use of \"{header}\" here, so no value of it changes a duel"
        )));
    }
    let values = match job.rules {
        Rules::Formula => roster.stat(index, &mut job.remarks)?,
        _ => roster.plain_stat(index, &mut job.remarks)?.0,
    };
    Ok(TunedColumn {
        index,
        header,
        values,
    })
}

/// The column that a league's board order goes by.
pub(super) fn order_field(roster: &Roster) -> RosterField {
    match !roster.has(RosterField::Rating) && roster.has(RosterField::Strength) {
        true => RosterField::Strength,
        false => RosterField::Rating,
    }
}

/// The rivals' ratings from `--roster`, for an order rule that binds them too.
pub(crate) fn listed_ratings(job: &mut Job, rivals: &[String]) -> Result<Vec<f64>, Error> {
    let hint =
        "with --hidden the order rule binds both sides, so --roster must rate the rivals too";
    let Some(input) = &job.request.roster else {
        return Err(
            Error::bad_input("--order-tolerance needs each rival's rating").with_hint(hint),
        );
    };
    let roster = read::roster(input, job.options, &mut job.remarks)?;
    let ratings = roster.numbers(order_field(&roster), &mut job.remarks)?;
    let rows = rows_by_name(rivals, &Squad::named(roster.names()).names, input, "row");
    let rows = rows.map_err(|error| error.with_hint(hint))?;
    Ok(rows.into_iter().map(|row| ratings[row].as_f64()).collect())
}

/// Takes costs, groups and ratings from `--roster`, for fighters that a table or paste names.
pub(crate) fn attach_roster(
    job: &mut Job,
    command: Command,
    squad: &mut Squad,
) -> Result<(), Error> {
    let Some(input) = &job.request.roster else {
        let needs = [
            (job.options.budget, "--budget", "cost"),
            (job.options.order_tolerance, "--order-tolerance", "rating"),
        ];
        return match needs.iter().find(|(option, ..)| option.is_some()) {
            Some((_, flag, column)) => Err(Error::bad_input(format!(
                "{flag} needs each fighter's {column}"
            ))
            .with_hint(format!(
                "give --roster FILE with the columns name and {column}"
            ))),
            None => Ok(()),
        };
    };
    let roster = read::roster(input, job.options, &mut job.remarks)?;
    let mut listed = Squad::named(roster.names());
    read_constraints(job, command, &roster, &mut listed)?;
    roster.note_unused(&mut job.remarks);
    let rows = rows_by_name(&squad.names, &listed.names, input, "row")?;
    let floats = |column: Vec<f64>| rows.iter().map(|&row| column[row]).collect();
    squad.costs = listed.costs.map(floats);
    squad.ratings = listed.ratings.map(floats);
    if let Some(groups) = listed.groups {
        let own = squad
            .groups
            .get_or_insert_with(|| vec![Vec::new(); rows.len()]);
        for (own, &row) in own.iter_mut().zip(&rows) {
            own.extend_from_slice(&groups[row]);
        }
    }
    Ok(())
}

/// Where each of `wanted` stands in `listed`: as written, else regardless of case.
pub(crate) fn rows_by_name(
    wanted: &[String],
    listed: &[String],
    input: &Input,
    part: &str,
) -> Result<Vec<usize>, Error> {
    let exact: rustc_hash::FxHashMap<_, _> = listed.iter().zip(0..).collect();
    let loose: rustc_hash::FxHashMap<_, _> = listed.iter().map(|it| folded(it)).zip(0..).collect();
    let row_of = |name: &String| {
        let row = exact.get(name).or_else(|| loose.get(&folded(name)));
        row.copied().ok_or_else(|| {
            Error::bad_input(format!("has no {part} for \"{name}\""))
                .at(Place::file(input.name()))
                .suggesting(name, listed.iter().map(String::as_str))
        })
    };
    wanted.iter().map(row_of).collect()
}

//! `draft --process pairing`: defenders and attackers.

use counterpick_solve::Table;
use counterpick_solve::draft::{FEWEST_TO_PAIR, Goal, Role, Sheet, pairing};

use super::{outlook, steps};
use crate::answer::{Draft, DraftPair};
use crate::common::error::Place;
use crate::common::figures::number;
use crate::job::Job;
use crate::rules::contest::Contest;
use crate::rules::rosters::rows_by_name;
use crate::{Error, Input, Number, Objective, Options, Process, read};

pub(super) fn solve(job: &mut Job, contest: &Contest) -> Result<Draft, Error> {
    let (options, pace, size) = (job.options, job.pace, checked_size(contest)?);
    let oriented = |score: f64| contest.oriented(score.into()).as_f64();
    let goal = goal(options, oriented)?;
    let neutral = &contest.tabulate(pace, size, |it| oriented(it.score.as_f64()))?;
    let (defending, attacking) = (&job.request.defending, &job.request.attacking);
    let mut of_role = |input: &Option<Input>| match input {
        Some(input) => role_table(job, contest, input),
        None => Ok(neutral.clone()),
    };
    let sheet = Sheet {
        neutral,
        defending: &of_role(defending)?,
        attacking: &of_role(attacking)?,
    };
    let reveals = steps::read(options, contest)?;
    let solved = pairing(sheet, goal, &reveals, &|| pace.is_cancelled());
    let solved = solved.map_err(|error| steps::explain(error, options, contest))?;
    let left = [0, 1].map(|side| {
        let is_paired = |it: usize| solved.games.iter().any(|game| [game.1, game.2][side] == it);
        (0..size).filter(|&it| !is_paired(it)).collect()
    });
    let figure = |value: f64| match goal {
        Goal::Total => oriented(value),
        Goal::Match { spread: 0.0, .. } => value.clamp(0.0, 1.0),
        // A normal total is never sure, though its tail may be too thin to count.
        Goal::Match { .. } => value.clamp(f64::MIN_POSITIVE, 1f64.next_down()),
    };
    let mut draft = outlook::named(contest, Process::Pairing, &solved.outlook, left, figure);
    draft.objective = Some(Objective::Total);
    if let Goal::Match { target, spread } = goal {
        (draft.objective, draft.target) = (Some(Objective::Match), Some(oriented(target).into()));
        remark_on_match(job, contest, sheet, target, spread);
    }
    let (ours, theirs) = (&contest.ours.names, &contest.theirs.names);
    if let Some([our, their]) = solved.defenders {
        draft.defenders = vec![ours[our].clone(), theirs[their].clone()];
    }
    let pair = |&(role, our, their): &(Role, usize, usize)| DraftPair {
        ours: ours[our].clone(),
        theirs: theirs[their].clone(),
        role: match role {
            Role::Defending => "defending",
            Role::Attacking => "attacking",
            Role::Refused => "refused",
            Role::LeftOver => "left_over",
        },
        score: oriented(sheet.score(role, our, their)).into(),
    };
    draft.pairs = solved.games.iter().map(pair).collect();
    job.remarks
        .note("The rival is taken to have the same sheet, and to want the opposite.");
    Ok(draft)
}

fn checked_size(contest: &Contest) -> Result<usize, Error> {
    let (ours, theirs) = (contest.ours.names.len(), contest.theirs.names.len());
    if ours != theirs {
        let cause = format!("a pairing needs sides of one size, not {ours} against {theirs}");
        Err(Error::bad_input(cause).with_hint("name those who play with --ours and --theirs"))
    } else if ours < FEWEST_TO_PAIR {
        Err(Error::bad_input(format!(
            "a pairing needs at least {FEWEST_TO_PAIR} a side, a defender and two attackers, not {ours}"
        )))
    } else {
        Ok(ours)
    }
}

fn goal(options: &Options, oriented: impl Fn(f64) -> f64) -> Result<Goal, Error> {
    options.refuse_two_targets()?;
    let target = options.points.or(options.target.map(|it| it as f64));
    let wants_match = target.is_some() || options.spread.is_some();
    let usual = if wants_match {
        Objective::Match
    } else {
        Objective::Total
    };
    match (options.objective.unwrap_or(usual), target, options.spread) {
        (Objective::Total | Objective::Score, None, None) => Ok(Goal::Total),
        (Objective::Match, Some(target), Some(spread)) => Ok(Goal::Match {
            target: oriented(target),
            spread,
        }),
        (Objective::Match, None, _) => Err(Error::bad_input(
            "--objective match needs --target N, the total that wins the match",
        )),
        (Objective::Match, _, None) => Err(Error::bad_input(
            "--objective match needs --spread S, the standard deviation of one game's score",
        )
        .with_hint("with --spread 4, two games in three end within 4 points of their cell")),
        (other @ (Objective::Total | Objective::Score), ..) => Err(Error::bad_input(format!(
            "--target and --spread go with --objective match, not {other}"
        ))),
        (other, ..) => Err(Error::bad_input(format!(
            "a pairing takes --objective total or match, not {other}"
        ))),
    }
}

/// Our scores in one role, in the contest's order and sign.
fn role_table(job: &mut Job, contest: &Contest, input: &Input) -> Result<Table, Error> {
    let grid = read::table(input, job.options, &mut job.remarks)?;
    let refuse = |cause: &str| Error::bad_input(cause).at(Place::file(input.name()));
    if let Some(place) = grid.first_forbidden {
        return Err(refuse("a draft needs every pair, and this one is forbidden").at(place));
    } else if contest.scoring.units().is_some_and(|it| it != grid.units) {
        return Err(refuse("its cells are not written as those of --table are")
            .with_hint("write both alike, or put signs and numbers on one scale with --scale 20"));
    }
    let rows = rows_by_name(&contest.ours.names, &grid.ours, input, "row")?;
    let columns = rows_by_name(&contest.theirs.names, &grid.theirs, input, "column")?;
    let cell = |row: usize, column: usize| {
        let score = grid.cells[rows[row] * grid.theirs.len() + columns[column]];
        contest.oriented(score.into()).as_f64()
    };
    Table::from_fn(rows.len(), columns.len(), cell).map_err(|error| refuse(&error.to_string()))
}

fn remark_on_match(job: &mut Job, contest: &Contest, sheet: Sheet, target: f64, spread: f64) {
    let figure = |value: f64| number(contest.oriented(Number::from(value)));
    let bound = if contest.minimize {
        "at most"
    } else {
        "at least"
    };
    job.remarks.note(format!(
        "The match is won with a total of {bound} {}. Each game's score is taken as independent and \
         normal around its cell, with a standard deviation of {}.",
        figure(target),
        number(spread.into()),
    ));
    let cells = [sheet.neutral, sheet.defending, sheet.attacking]
        .map(Table::cells)
        .concat();
    let games = sheet.neutral.rows() as f64;
    let [low, high] =
        [f64::min, f64::max].map(|pick| games * cells.iter().copied().fold(cells[0], pick));
    let slack = 2.0 * spread * games.sqrt();
    if !(low - slack..=high + slack).contains(&target) {
        let (target, low, high) = (figure(target), figure(low), figure(high));
        let text = format!(
            "The target of {target} is far outside what this sheet's totals can be, {low} to {high}. \
             It counts points in the sheet's own units, not wins."
        );
        job.remarks.warn("target_unreachable", text);
    }
}

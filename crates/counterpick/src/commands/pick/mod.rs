//! `pick`: a team, whoever ends up meeting whom.

mod report;

use std::sync::atomic::{AtomicUsize, Ordering};

use counterpick_solve::pick::{
    self as solver, Budget, Constraint, PickError, Picked, Problem, Totals, Value,
};
use counterpick_solve::{Stop, Table};

use crate::answer::{BestAgainst, OtherTeam, Pick};
use crate::commands::{cannot_hold, warn_of_doubt, warn_unproved};
use crate::common::names::alphabetical;
use crate::job::{Job, Pace};
use crate::rules::Meeting;
use crate::rules::contest::{Contest, Selection};
use crate::rules::groups::Groups;
use crate::{Command, Error, Number, Objective, Rules, rules};

/// The solver's problem, whose rows are our fighters in alphabetical order so that ties go by name.
pub(super) struct TeamSearch<'a> {
    pub(super) contest: &'a Contest,
    /// For each of the problem's rows, the fighter's place in the roster.
    pub(super) fighters: Vec<usize>,
    pub(super) problem: Problem,
    group_names: Vec<&'a str>,
}

pub(super) fn run(job: &mut Job) -> Result<Pick, Error> {
    let contest = rules::load(job, Command::Pick)?;
    if let Some(error) = contest.scoring.forbidden_pair() {
        return Err(error);
    }
    contest.set_backdrop(job);
    let objective = objective(job)?;
    let search = TeamSearch::new(job, &contest)?;
    let (picked, totals) = search.solve(job, objective)?;
    let doubt = contest.scoring.doubt();
    if !picked.optimal {
        warn_unproved(job);
    } else if doubt.is_some() {
        warn_of_doubt(job);
    }
    let members = |team: &solver::Team| -> Vec<usize> {
        team.rows.iter().map(|&row| search.fighters[row]).collect()
    };
    let other = |team| OtherTeam {
        team: contest.ours.team(members(team)),
        value: match job.rules {
            Rules::Pokemon if objective != Objective::Total => {
                unshaded_value(&contest, objective, &members(team))
            }
            _ => contest.oriented(number(team.value)),
        },
    };
    let best = &picked.teams[0];
    let OtherTeam { team, value } = other(best);
    if objective == Objective::Total && !contest.minimize && value.compare(Number::ZERO).is_lt() {
        let text = "Even the best team's total is negative: the rivals outscore it.";
        job.remarks.warn("negative_total", text);
    }
    let bound = match picked.optimal {
        true => value,
        false => contest.oriented(number(picked.bound)),
    };
    let share = |&row: &usize| Some(contest.oriented(*totals.get(row)?));
    Ok(Pick {
        team,
        objective,
        value,
        optimal: picked.optimal && doubt.is_none(),
        bound: doubt.map_or(bound, |doubt| objective.raised(bound, doubt)),
        cost: contest.ours.cost_of(members(best).into_iter()),
        best_against: match objective {
            Objective::Total => Vec::new(),
            _ => best_against(&contest, &members(best)),
        },
        shares: best.rows.iter().filter_map(share).collect(),
        alternatives: picked.teams[1..].iter().map(other).collect(),
    })
}

fn objective(job: &Job) -> Result<Objective, Error> {
    match job.options.objective {
        None if job.rules == Rules::Pokemon => Ok(Objective::Cover),
        None => Ok(Objective::Total),
        Some(it @ (Objective::Total | Objective::Cover | Objective::Worst)) => Ok(it),
        Some(other) => Err(Error::bad_input(format!(
            "--objective {other} is for lineup; pick takes total, cover or worst"
        ))),
    }
}

fn number(value: Value) -> Number {
    match value {
        Value::Exact(value) => Number::Integer(value),
        Value::Real(value) => Number::Float(value),
    }
}

/// The best teams by the sum of their members' totals, exactly where those are all integers.
pub(crate) fn by_totals(
    totals: &[Number],
    problem: &Problem,
    stop: Stop,
) -> Result<Picked, PickError> {
    let exact: Option<Vec<_>> = totals.iter().map(|it| it.as_integer()).collect();
    if let Some(exact) = exact {
        return solver::from_totals(Totals::Exact(&exact), problem, stop);
    }
    let real: Vec<_> = totals.iter().map(|it| it.as_f64()).collect();
    solver::from_totals(Totals::Real(&real), problem, stop)
}

/// The solver saw the scores shaded by their tie-breaks.
fn unshaded_value(contest: &Contest, objective: Objective, members: &[usize]) -> Number {
    let scores = best_against(contest, members)
        .into_iter()
        .map(|it| it.score);
    match objective {
        Objective::Worst => scores.min_by(|a, b| a.compare(*b)).unwrap_or(Number::ZERO),
        _ => scores.sum(),
    }
}

fn best_against(contest: &Contest, members: &[usize]) -> Vec<BestAgainst> {
    let answer = |(rival, name): (usize, &String)| {
        let meetings = members.iter().map(|&it| (it, contest.meeting(it, rival)));
        let (member, meeting) = meetings.min_by(|&(one, a), &(other, b)| {
            let tie_break = |member| contest.scoring.tie_break(member, rival);
            (contest.oriented(b.score).compare(contest.oriented(a.score)))
                .then_with(|| tie_break(other).total_cmp(&tie_break(one)))
        })?;
        Some(BestAgainst {
            theirs: name.clone(),
            ours: contest.ours.names[member].clone(),
            score: meeting.score,
            win: contest.scoring.knows_chances().then_some(meeting.win),
            duel: contest.duel(member, rival),
        })
    };
    (contest.theirs.names.iter().enumerate())
        .filter_map(answer)
        .collect()
}

/// The size asked for, within the roster; else the default, within those who are not banned.
pub(crate) fn team_size(job: &mut Job, contest: &Contest, selection: &Selection) -> usize {
    let roster = contest.ours.names.len();
    let usual = if job.rules == Rules::Pokemon { 6 } else { 3 };
    let Some(size) = job.options.size else {
        return usual.min(roster - selection.banned.len());
    };
    if size > roster {
        let text = format!("--size is {size}, but our roster has only {roster}.");
        job.remarks.warn("size_reduced", text);
    }
    size.min(roster)
}

impl<'a> TeamSearch<'a> {
    pub(super) fn new(job: &mut Job, contest: &'a Contest) -> Result<Self, Error> {
        let (squad, options) = (&contest.ours, job.options);
        let mut fighters: Vec<usize> = (0..squad.names.len()).collect();
        fighters.sort_by(|&a, &b| alphabetical(&squad.names[a], &squad.names[b]));
        let selection = squad.selection(options)?;
        let rows = |chosen: &[usize]| {
            let is_chosen = |&row: &usize| chosen.binary_search(&fighters[row]).is_ok();
            (0..fighters.len()).filter(is_chosen).collect()
        };
        let budget = |(costs, limit): (&Vec<f64>, f64)| Budget {
            costs: fighters.iter().map(|&fighter| costs[fighter]).collect(),
            limit,
        };
        let rows_groups = squad
            .groups
            .iter()
            .flat_map(|all| fighters.iter().map(|&it| &all[it]));
        let groups = Groups::of(rows_groups, &options.limit)?;
        let size = team_size(job, contest, &selection);
        groups.note(size, &mut job.remarks);
        let problem = Problem {
            top: options.top.unwrap_or(1),
            locked: rows(&selection.locked),
            banned: rows(&selection.banned),
            budget: squad.costs.as_ref().zip(options.budget).map(budget),
            groups: groups.list,
            ..Problem::of_size(size)
        };
        Ok(Self {
            contest,
            fighters,
            problem,
            group_names: groups.names,
        })
    }

    /// The best teams and, under `total`, each row's total.
    fn solve(&self, job: &Job, objective: Objective) -> Result<(Picked, Vec<Number>), Error> {
        let (contest, pace) = (self.contest, job.pace);
        let stop = || pace.should_stop();
        let objective = match objective {
            Objective::Cover => solver::Objective::Cover,
            Objective::Worst => solver::Objective::Worst,
            _ => {
                let totals = contest.totals(pace)?;
                let totals: Vec<_> =
                    (self.fighters.iter().map(|&it| contest.oriented(totals[it]))).collect();
                let picked = by_totals(&totals, &self.problem, &stop);
                return Ok((picked.map_err(|error| self.explain(error))?, totals));
            }
        };
        let table = self.tabulate(pace, |it| contest.oriented(it.score).as_f64())?;
        let weights = contest.theirs.weights.as_ref();
        let weights: Option<Vec<_>> = weights.map(|all| all.iter().map(|it| it.as_f64()).collect());
        let picked =
            solver::from_table(&table, objective, weights.as_deref(), &self.problem, &stop);
        Ok((picked.map_err(|error| self.explain(error))?, Vec::new()))
    }

    /// A figure for each pair, in the problem's order of rows.
    pub(super) fn tabulate(
        &self,
        pace: Pace,
        figure: impl Fn(Meeting) -> f64 + Sync,
    ) -> Result<Table, Error> {
        let columns = self.contest.theirs.names.len();
        self.reordered(&self.contest.tabulate_untied(pace, columns, figure)?)
    }

    pub(super) fn reordered(&self, in_file_order: &Table) -> Result<Table, Error> {
        let columns = in_file_order.columns();
        let cells = self.fighters.iter().flat_map(|&it| in_file_order.row(it));
        let table = Table::new(self.fighters.len(), columns, cells.copied().collect());
        table.map_err(|error| Error::bad_input(error.to_string()))
    }

    /// Of a team that meets every constraint but the budget.
    fn least_cost(&self) -> Option<Number> {
        let costs = self.problem.budget.as_ref()?.costs.iter();
        let savings: Vec<_> = costs.map(|&cost| -Number::from(cost)).collect();
        let unlimited = Problem {
            budget: None,
            top: 1,
            ..self.problem.clone()
        };
        // An error's hint is not worth a long search.
        let steps = AtomicUsize::new(0);
        let stop = || steps.fetch_add(1, Ordering::Relaxed) > 10_000;
        let picked = by_totals(&savings, &unlimited, &stop).ok()?;
        let rows = picked.teams[0].rows.iter().map(|&row| self.fighters[row]);
        self.contest.ours.cost_of(rows).filter(|_| picked.optimal)
    }

    pub(super) fn explain(&self, error: PickError) -> Error {
        let name = |row: usize| &self.contest.ours.names[self.fighters[row]];
        let flag = |constraint| match constraint {
            Constraint::Lock(row) => format!("--lock {}", name(row)),
            Constraint::Ban(row) => format!("--ban {}", name(row)),
            Constraint::Budget => format!(
                "--budget {}",
                self.problem.budget.as_ref().map_or(0.0, |it| it.limit)
            ),
            Constraint::Group(index) => {
                format!(
                    "--limit {}={}",
                    self.group_names[index], self.problem.groups[index].capacity
                )
            }
        };
        match error {
            PickError::Infeasible(constraints) => {
                let mut flags = vec![format!("--size {}", self.problem.size)];
                let is_too_dear = constraints.contains(&Constraint::Budget);
                flags.extend(constraints.into_iter().map(flag));
                let error = Error::infeasible(format!("no team exists: {}", cannot_hold(flags)));
                match self.least_cost().filter(|_| is_too_dear) {
                    Some(cost) => error.with_hint(format!("the cheapest team costs {cost}")),
                    None => error,
                }
            }
            PickError::Stopped => Error::stopped(),
            other => Error::bad_input(other.to_string()),
        }
    }
}

//! Hands a line-up to the solver: by sorting where that is enough, else over a table.

use counterpick_solve::lineup::{self as solver, Budget, Order, Problem};

use super::{LineupSpec, Pairs, Ranking, clash};
use crate::commands::{warn_of_doubt, warn_unproved};

use crate::job::Job;
use crate::rules::contest::Contest;
use crate::{Error, Objective, Options};

pub(crate) fn rank(job: &mut Job, contest: &Contest, spec: &LineupSpec) -> Result<Ranking, Error> {
    if let Some(pairs) = by_sorting(job.options, contest, spec) {
        return Ok(Ranking {
            lineups: vec![pairs],
            open_bound: None,
        });
    }
    let (options, pace, squad) = (job.options, job.pace, &contest.ours);
    let fixed = options.pair.iter().map(|it| fixed_pair(it, contest, spec));
    let fixed = fixed.collect::<Result<Pairs, _>>()?;
    let objective = match spec.objective {
        Objective::Margin => solver::Objective::Margin,
        Objective::Worst => solver::Objective::Worst,
        Objective::Sweep => solver::Objective::Sweep,
        Objective::Match => solver::Objective::Match {
            target: spec.mark(),
        },
        _ => solver::Objective::Score,
    };
    let is_by_score = matches!(spec.objective, Objective::Score | Objective::Worst);
    // Only the tables that the objective reads are filled: `margin` never looks at a score.
    let draws_count = !is_by_score && spec.objective != Objective::Sweep && spec.target.is_none();
    let draws = draws_count.then(|| contest.tabulate(pace, spec.boards, |it| it.draw));
    let draws = (draws.transpose()?).filter(|draws| draws.cells().iter().any(|&draw| draw > 0.0));
    let wins = (!is_by_score).then(|| contest.tabulate_untied(pace, spec.boards, |it| it.win));
    let wins = wins.transpose()?;
    let scores = match &wins {
        Some(wins) if spec.objective == Objective::Margin => wins,
        _ => &contest.scores(pace, spec.boards)?,
    };
    let budget = squad.costs.as_deref().zip(options.budget);
    let order = squad.ratings.as_deref().zip(options.order_tolerance);
    let problem = Problem {
        win: wins.as_ref(),
        draw: draws.as_ref(),
        fixed: &fixed,
        locked: &spec.selection.locked,
        banned: &spec.selection.banned,
        budget: budget.map(|(costs, limit)| Budget { costs, limit }),
        order: order.map(|(ratings, tolerance)| Order { ratings, tolerance }),
        top: options.top.unwrap_or(1),
        ..Problem::new(scores, objective)
    };
    let solution =
        solver::solve(&problem, &|| pace.should_stop()).map_err(|error| match error {
            solver::Error::Infeasible(clash) => clash::explain(&clash, contest, spec, options),
            solver::Error::Stopped => Error::stopped(),
            malformed => Error::bad_input(malformed.to_string()),
        })?;
    let doubt = contest.scoring.doubt();
    if !solution.optimal {
        warn_unproved(job);
    } else if doubt.is_some() {
        warn_of_doubt(job);
    }
    let bound = solution.bound.into();
    let bound = if is_by_score {
        contest.oriented(bound)
    } else {
        bound
    };
    Ok(Ranking {
        lineups: solution.lineups.into_iter().map(|it| it.pairs).collect(),
        open_bound: (doubt.map(|doubt| spec.objective.raised(bound, doubt)))
            .or((!solution.optimal).then_some(bound)),
    })
}

/// Plain strengths need no table. Tian Ji's line-up has both the best margin and the most wins, and
/// fields our strongest against their weakest, so it is best by every objective but `worst`.
fn by_sorting(options: &Options, contest: &Contest, spec: &LineupSpec) -> Option<Pairs> {
    let is_constrained = !(options.pair.is_empty() && options.lock.is_empty())
        || options.budget.is_some()
        || options.order_tolerance.is_some()
        || options.top.is_some_and(|top| top > 1);
    if is_constrained {
        return None;
    }
    let [ours, mut theirs] = contest.scoring.ladder()?;
    theirs.truncate(spec.boards);
    let available = ours.into_iter().enumerate();
    let available = available.filter(|&(row, _)| !spec.selection.bans(row));
    let (rows, ours): (Vec<usize>, Vec<i64>) = available.unzip();
    let mut pairs = solver::by_strength(&ours, &theirs);
    if spec.objective == Objective::Worst {
        // The same fighters, like against like, make the widest gap as narrow as it can be.
        let (mut us, mut them): (Vec<_>, Vec<_>) = pairs.into_iter().unzip();
        us.sort_by_key(|&index| ours[index]);
        them.sort_by_key(|&index| theirs[index]);
        pairs = us.into_iter().zip(them).collect();
        pairs.sort_unstable_by_key(|pair| pair.1);
    }
    pairs.iter_mut().for_each(|pair| pair.0 = rows[pair.0]);
    Some(pairs)
}

fn fixed_pair(text: &str, contest: &Contest, spec: &LineupSpec) -> Result<(usize, usize), Error> {
    let (ours, theirs) = contest.pair(text)?;
    if theirs >= spec.boards {
        return Err(Error::infeasible(format!(
            "--pair {text} and --size {} clash: that rival is not in the match",
            spec.boards
        )));
    }
    Ok((ours, theirs))
}

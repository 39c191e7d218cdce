//! `lineup`: one fighter to one rival.

mod clash;
mod report;
mod search;

use counterpick_solve::lineup::{Fight, Target, match_chance};

use crate::answer::{Lineup, OtherLineup, Pair};
use crate::common::names::listed;
use crate::job::Job;
use crate::rules::Meeting;
use crate::rules::contest::{Contest, Selection};
use crate::{Command, Error, Number, Objective, Scale, rules};
pub(crate) use report::{Board, board, forfeit};
pub(crate) use search::rank;

/// Ours, then theirs, in the rivals' order.
pub(crate) type Pairs = Vec<(usize, usize)>;

/// What a line-up is asked to do.
pub(crate) struct LineupSpec {
    pub(crate) objective: Objective,
    pub(crate) target: Option<usize>,
    pub(crate) points: Option<f64>,
    /// How many rivals, from the first, are in the match.
    pub(crate) boards: usize,
    pub(crate) selection: Selection,
}

/// The best line-ups, by index.
pub(crate) struct Ranking {
    /// Best first; never empty.
    pub(crate) lineups: Vec<Pairs>,
    /// What no line-up beats, in the input's sign; `None` once the ranking is proved.
    pub(crate) open_bound: Option<Number>,
}

pub(super) fn run(job: &mut Job) -> Result<Lineup, Error> {
    let contest = rules::load(job, Command::Lineup)?;
    contest.set_backdrop(job);
    let spec = LineupSpec::of(job, &contest)?;
    let ranking = rank(job, &contest, &spec)?;
    let best = &ranking.lineups[0];
    // Read back from the answer, a million meetings lie in order in memory.
    let pairs = named(&contest, best);
    let meetings = || {
        pairs.iter().map(|pair| Meeting {
            score: pair.score,
            win: pair.win.unwrap_or(0.0),
            draw: pair.draw.unwrap_or(0.0),
        })
    };
    let value = spec.value_of(&contest, meetings());
    let results = (contest.scoring.knows_chances()).then(|| spec.expected_results(meetings()));
    let bench = absent(contest.ours.names.len(), best.iter().map(|pair| pair.0));
    let other = |pairs: &Pairs| OtherLineup {
        pairs: named(&contest, pairs),
        value: spec.value(&contest, pairs),
    };
    Ok(Lineup {
        pairs,
        unmatched: spec.unmatched(job, &contest, best),
        forfeits: spec.forfeits(best),
        bench: bench.map(|row| contest.ours.names[row].clone()).collect(),
        objective: spec.objective,
        target: spec.target,
        points: spec.points,
        value,
        optimal: ranking.open_bound.is_none(),
        bound: ranking.open_bound.unwrap_or(value),
        wins: results.map(|[wins, _, _]| wins),
        draws: results.map(|[_, draws, _]| draws),
        losses: results.map(|[_, _, losses]| losses),
        cost: contest.ours.cost_of(best.iter().map(|pair| pair.0)),
        alternatives: ranking.lineups[1..].iter().map(other).collect(),
    })
}

/// The indices below `count` that are not among `present`.
pub(crate) fn absent(
    count: usize,
    present: impl Iterator<Item = usize>,
) -> impl Iterator<Item = usize> {
    let mut is_present = vec![false; count];
    present.for_each(|index| is_present[index] = true);
    (0..count).filter(move |&index| !is_present[index])
}

fn named(contest: &Contest, pairs: &Pairs) -> Vec<Pair> {
    let knows_chances = contest.scoring.knows_chances();
    let mut named = Vec::with_capacity(pairs.len());
    // Each kind of look-up has a tight loop of its own, in which the cache misses overlap.
    for batch in pairs.chunks(256) {
        let ours = batch.iter().map(|pair| contest.ours.names[pair.0].as_str());
        let ours: Vec<&str> = ours.collect();
        let ours: Vec<String> = ours.into_iter().map(str::to_owned).collect();
        let meetings = batch.iter().map(|pair| contest.meeting(pair.0, pair.1));
        let meetings: Vec<Meeting> = meetings.collect();
        for ((ours, meeting), &(row, column)) in ours.into_iter().zip(meetings).zip(batch) {
            named.push(Pair {
                ours,
                theirs: contest.theirs.names[column].clone(),
                score: meeting.score,
                win: knows_chances.then_some(meeting.win),
                draw: knows_chances.then_some(meeting.draw),
                duel: contest.duel(row, column),
            });
        }
    }
    named
}

impl LineupSpec {
    pub(crate) fn of(job: &mut Job, contest: &Contest) -> Result<Self, Error> {
        let (options, rivals) = (job.options, contest.theirs.names.len());
        let objective = objective(job, contest)?;
        if let Some(size) = options.size.filter(|&size| size > rivals) {
            let text = format!("--size is {size}, but there are only {rivals} rivals to meet.");
            job.remarks.warn("size_reduced", text);
        }
        let boards = options.size.map_or(rivals, |size| size.min(rivals));
        let spec = Self {
            objective,
            target: options.target,
            points: options.points,
            boards,
            selection: contest.ours.selection(options)?,
        };
        spec.warn_if_out_of_reach(job, boards);
        Ok(spec)
    }

    /// What `match` must reach.
    pub(crate) fn mark(&self) -> Target {
        match (self.target, self.points) {
            (Some(wins), _) => Target::Wins(wins),
            (_, Some(points)) => Target::HalfPoints((2.0 * points).ceil() as usize),
            _ => Target::Majority,
        }
    }

    pub(crate) fn warn_if_out_of_reach(&self, job: &mut Job, boards: usize) {
        let asked = match (self.target, self.points) {
            (Some(wins), _) if wins > boards => format!("--target is {wins} wins"),
            (_, Some(points)) if points > boards as f64 => format!("--points is {points}"),
            _ => return,
        };
        let text = format!("{asked}, but there are only {boards} fights.");
        job.remarks.warn("target_unreachable", text);
    }

    fn counts_spare_rivals(&self) -> bool {
        matches!(self.objective, Objective::Match | Objective::Sweep)
    }

    fn fights(
        &self,
        meetings: impl ExactSizeIterator<Item = Meeting>,
    ) -> impl Iterator<Item = Fight> {
        let forfeits = if self.counts_spare_rivals() {
            self.boards - meetings.len()
        } else {
            0
        };
        let fights = meetings.map(|it| Fight {
            win: it.win,
            draw: it.draw,
        });
        fights.chain(std::iter::repeat_n(Fight::LOST, forfeits))
    }

    /// Wins, draws and losses.
    fn expected_results(&self, meetings: impl ExactSizeIterator<Item = Meeting>) -> [Number; 3] {
        let add = |[wins, draws, losses]: [f64; 3], fight: Fight| {
            [wins + fight.win, draws + fight.draw, losses + fight.loss()]
        };
        (self.fights(meetings).fold([0.0; 3], add)).map(Number::from)
    }

    /// The objective in the input's own units and sign, exact where the scores are integers.
    pub(crate) fn value(&self, contest: &Contest, pairs: &Pairs) -> Number {
        let meetings = pairs.iter().map(|pair| contest.meeting(pair.0, pair.1));
        self.value_of(contest, meetings)
    }

    fn value_of(
        &self,
        contest: &Contest,
        meetings: impl ExactSizeIterator<Item = Meeting> + Clone,
    ) -> Number {
        let scores = meetings.clone().map(|it| it.score);
        let fights = self.fights(meetings);
        match self.objective {
            Objective::Margin => fights.map(Fight::margin).sum::<f64>().into(),
            Objective::Match => match_chance(fights, self.mark()).into(),
            Objective::Sweep => match_chance(fights, Target::Wins(self.boards)).into(),
            Objective::Worst => {
                let lowest = scores
                    .map(|it| contest.oriented(it))
                    .min_by(|a, b| a.compare(*b));
                contest.oriented(lowest.unwrap_or(Number::ZERO))
            }
            _ => scores.sum(),
        }
    }

    pub(crate) fn forfeits(&self, pairs: &Pairs) -> Vec<usize> {
        absent(self.boards, pairs.iter().map(|pair| pair.1)).collect()
    }

    /// The rivals whom nobody meets, with a warning if there are any.
    pub(crate) fn unmatched(&self, job: &mut Job, contest: &Contest, pairs: &Pairs) -> Vec<String> {
        let spare = self.forfeits(pairs).into_iter();
        let names: Vec<_> = spare.map(|it| contest.theirs.names[it].clone()).collect();
        if !names.is_empty() {
            let effect = match self.counts_spare_rivals() {
                true => "Each counts as a loss.",
                false => "The figures leave those fights out.",
            };
            let text = format!("We are too few to meet {}. {effect}", listed(&names));
            job.remarks.warn("unmatched_rivals", text);
        }
        names
    }
}

fn objective(job: &Job, contest: &Contest) -> Result<Objective, Error> {
    let (options, knows_chances) = (job.options, contest.scoring.knows_chances());
    options.refuse_two_targets()?;
    if let Some(points) = options.points.filter(|&it| it < 0.0) {
        return Err(Error::bad_input(format!(
            "a line-up's target cannot be negative, as {points} is"
        )));
    }
    let target = (options.target.map(|_| "--target")).or(options.points.map(|_| "--points"));
    let objective = options.objective.unwrap_or(match target {
        Some(_) => Objective::Match,
        None if knows_chances && options.scale != Some(Scale::Twenty) => Objective::Margin,
        None => Objective::Score,
    });
    match objective {
        Objective::Total | Objective::Cover => Err(Error::bad_input(format!(
            "--objective {objective} is for pick; a line-up takes margin, score, worst, match or sweep"
        ))),
        Objective::Margin | Objective::Match | Objective::Sweep if !knows_chances => Err(
            super::needs_chances(job, &format!("--objective {objective}")),
        ),
        _ if target.is_some() && objective != Objective::Match => Err(Error::bad_input(format!(
            "{} goes with --objective match, not {objective}",
            target.unwrap_or_default()
        ))),
        _ => Ok(objective),
    }
}

//! Rounds of learning. In each, several teams practise while the net is taught what the last round showed.

use super::{
    Appraisal, Reader, Value,
    manner::{Guide, Manner},
    net::{Lessons, Pupil, syllabus, teach},
    practice::Practice,
};
use crate::{
    draw::highest,
    fight::{Arena, Fight, Members, Team},
    loadout::Selection,
    policy::Rng,
    workers::{Budget, on_each},
};

/// It is fixed, so that what is learned does not depend on the number of threads.
pub(crate) const SQUADS: usize = 7;
/// In singles, and in doubles, where a round must first weigh every pair of leads.
const MOST_STEPS_A_ROUND: [f64; 2] = [180.0, 450.0];
/// A lesson is taught in so many rounds, since teaching it costs far less than playing it.
const REPEATS: usize = 3;
const PACE: f32 = 0.5;
/// A short course has shorter rounds, as little is learned in only a few.
const LEAST_ROUNDS: f64 = 200.0;

/// What is to be learned, and when.
pub(crate) struct Course<'c> {
    /// One team must serve for all of them.
    pub fights: &'c [Fight<'c>],
    /// `None` if the team is settled.
    pub selection: Option<&'c Selection<'c>>,
    /// The share of the budget at which it ends.
    pub until: f64,
    /// 0 for a value that knows nothing. It ends at 1, with the finishing touch.
    pub first_stage: f32,
    pub guide: Guide<'c>,
}

/// One team in practice, which changes a member now and then.
struct Squad {
    members: Members,
    /// One for each fight.
    appraisals: Vec<Appraisal>,
    random: Rng,
}

enum Task<'t> {
    Teach(&'t mut Pupil, &'t [Lessons], u64),
    Practise(&'t mut Squad),
}

/// Has the value of one fight learn with a settled team, from `first_stage` and until that share of the budget is gone.
pub(crate) fn study(
    (fight, team): (&Fight, &Team),
    value: &mut Value,
    guide: Guide,
    (first_stage, until): (f32, f64),
    budget: &mut Budget,
    random: &mut Rng,
) {
    let course = Course {
        fights: &[*fight],
        selection: None,
        until,
        first_stage,
        guide,
    };
    learn(
        &course,
        std::slice::from_mut(value),
        std::slice::from_ref(&team.members),
        budget,
        random,
    );
}

/// Has each fight's value learn. `teams` are where the squads start from, and they are given back as they end.
pub(crate) fn learn(
    course: &Course,
    values: &mut [Value],
    teams: &[Members],
    budget: &mut Budget,
    random: &mut Rng,
) -> Vec<Members> {
    let squad = |members: &Members| Squad {
        members: members.clone(),
        appraisals: values.iter().map(|_| Appraisal::default()).collect(),
        random: random.fork(),
    };
    let mut squads: Vec<_> = teams.iter().cycle().take(SQUADS).map(squad).collect();
    let began = budget.used();
    let work = budget.steps_until(course.until) / (SQUADS * values.len()) as f64;
    let has_doubles = course.fights.iter().any(Fight::has_doubles);
    let most = MOST_STEPS_A_ROUND[usize::from(has_doubles)];
    let steps = (work / LEAST_ROUNDS).clamp(60.0, most) as u64;
    // A short course must take larger steps.
    let haste = (5e5 / work as f32).sqrt().sqrt().clamp(1.0, 2.0);
    let (mut lessons, mut taught) = (Vec::from_iter(values.iter().map(|_| Vec::new())), 0);
    for (round, fight) in (0..values.len()).cycle().enumerate() {
        let done = ((budget.used() - began) / (course.until - began)) as f32;
        if !(0.0..1.0).contains(&done) || budget.is_out_of_time() {
            break;
        }
        let stage = course.first_stage + done * (1.0 - course.first_stage);
        let (manner, pace) = match course.guide {
            Guide::Master(_) => (Manner::bound(), 1.02 - stage),
            _ => (Manner::at(stage), haste * (1.02 - stage)),
        };
        let (mut readers, mut pupils) = (Vec::new(), Vec::new());
        for Value { net, pupil, half } in values.iter_mut() {
            readers.push(Reader { net, half: *half });
            pupils.push(pupil);
        }
        let lesson = Task::Teach(pupils.swap_remove(taught), &lessons[taught], random.u64(..));
        let tasks = [lesson]
            .into_iter()
            .chain(squads.iter_mut().map(Task::Practise));
        let results = on_each(budget.workers, tasks, |task| match task {
            Task::Teach(pupil, lessons, seed) => {
                let order = syllabus(lessons, &mut Rng::with_seed(seed));
                teach(pupil, lessons, &order, PACE * pace);
                (Lessons::default(), 0)
            }
            Task::Practise(squad) => {
                // Weighing teams costs as much as a short round's battles.
                if let Some(selection) = course
                    .selection
                    .filter(|_| round % (2 * readers.len()) == 0)
                {
                    squad.wander(selection, course.fights, &readers, stage);
                }
                squad.practise(course, &readers, fight, manner, steps)
            }
        });
        let Value { net, pupil, .. } = &mut values[taught];
        pupil.publish(net);
        budget.spend(results.iter().map(|it| it.1).sum());
        let recent: &mut Vec<_> = &mut lessons[fight];
        recent.drain(..recent.len().saturating_sub((REPEATS - 1) * SQUADS));
        recent.extend(results.into_iter().skip(1).map(|it| it.0));
        taught = fight;
    }
    squads.into_iter().map(|it| it.members).collect()
}

/// The logit of what the values expect of a team in all the fights, each with its best leads.
pub(crate) fn merit(
    fights: &[Fight],
    values: &[Reader],
    appraisals: &mut [Appraisal],
    members: &Members,
) -> f32 {
    let team = fights[0].team(members.clone());
    let each = fights.iter().zip(values).zip(appraisals);
    let odds_against = each.map(|((fight, value), appraisal)| {
        let (_, logits) = appraisal.leads(*value, &mut Arena::new(*fight, &team));
        f64::from(libm::expf(-logits[highest(&logits)].clamp(-20.0, 20.0)))
    });
    let odds_against = odds_against.fold(0.0, |all, it| all + it + all * it);
    -libm::log(odds_against) as f32
}

impl Squad {
    fn wander(&mut self, selection: &Selection, fights: &[Fight], values: &[Reader], stage: f32) {
        let mut merit = |members: &Members| merit(fights, values, &mut self.appraisals, members);
        selection.wander(&mut self.members, &mut merit, stage, &mut self.random);
    }

    /// Gives the lessons and the work.
    fn practise(
        &mut self,
        course: &Course,
        values: &[Reader],
        at: usize,
        manner: Manner,
        steps: u64,
    ) -> (Lessons, u64) {
        let (fight, team) = (
            &course.fights[at],
            course.fights[at].team(self.members.clone()),
        );
        let mut practice = Practice {
            arena: Arena::new(*fight, &team),
            value: values[at],
            appraisal: &mut self.appraisals[at],
            random: &mut self.random,
            manner,
            guide: course.guide,
        };
        (practice.play(steps), practice.arena.work)
    }
}

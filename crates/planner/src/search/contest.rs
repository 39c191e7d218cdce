//! The drafts that the courses of learning give, and how the work is shared among them. Its parts are shares of the
//! search's usual work.

use super::contender::{Contender, Learned};
use crate::{policy::Rng, workers::Budget};

/// The fits that copy a value, and their work: after the first course, and after a later one.
const COPYING: [(usize, f64); 2] = [(3, 0.035), (5, 0.09)];
/// The search for plain playbooks, likewise.
const PLAIN: [f64; 2] = [0.045, 0.11];
/// Below this chance the value's own play is much better than any plain playbook, so that search is not repeated.
const NEARLY_SAFE: f64 = 0.96;
/// A value that is so far ahead of every draft is copied once more, from a blank page.
const HARD_TO_COPY: f64 = 0.025;
/// If the best draft fails half as often again as the value, and so much besides, the value's ways do not fit on paper.
const TOO_INTRICATE: f64 = 0.015;
const MEASURING: f64 = 0.007;
/// A run-off's work, as a multiple of that and of a battle's variance.
const RUN_OFF: f64 = 30.0;
/// A draft that succeeds so often leaves nothing that battles could show to be better.
const SURE: f64 = 0.999;
/// The least polishing; how much more there is for each point by which the best draft is behind the value; and the most.
const POLISHING: f64 = 0.16;
const FOR_A_POINT: f64 = 0.08;
const MOST_POLISHING: f64 = 0.8;
const FINALISTS: usize = 2;

pub(super) struct Contest<'a> {
    /// The best is first.
    drafts: Vec<Contender<'a>>,
    /// The best chance of any value's own play.
    pub ideal: f64,
    /// A team's places in the box, for showing progress.
    in_box: &'a dyn Fn(&[usize]) -> Vec<usize>,
}

impl<'a> Contest<'a> {
    /// About the work of [`Self::enter`].
    pub(super) const ENTERING: f64 = COPYING[1].1 + 3.0 * MEASURING;

    pub(super) fn new(
        first: &'a Learned<'a>,
        in_box: &'a dyn Fn(&[usize]) -> Vec<usize>,
        budget: &mut Budget,
        random: &mut Rng,
    ) -> Self {
        let mut contest = Self {
            drafts: Vec::new(),
            ideal: 0.0,
            in_box,
        };
        contest.enter(first, budget, random);
        contest
    }

    /// Adds the drafts of a course.
    pub(super) fn enter(
        &mut self,
        learned: &'a Learned<'a>,
        budget: &mut Budget,
        random: &mut Rng,
    ) {
        let course = usize::from(!self.drafts.is_empty());
        let (fits, share) = COPYING[course];
        let copy = learned.copy(fits, share, budget, random);
        self.ideal = self.ideal.max(copy.ideal());
        if course == 0 {
            self.show(&copy, budget);
        }
        if (course == 0 && !budget.was_cut) || copy.ideal() > NEARLY_SAFE {
            self.drafts
                .extend(learned.plain(PLAIN[course], budget, random));
        }
        let ideal = copy.ideal();
        self.drafts.push(copy);
        self.rank(budget);
        if course > 0 && ideal > self.drafts[0].chance() + HARD_TO_COPY {
            budget.extend(Self::ENTERING);
            self.drafts.push(learned.copy(fits, share, budget, random));
            self.rank(budget);
        }
    }

    pub(super) fn is_too_intricate(&self) -> bool {
        1.0 - self.drafts[0].chance() > 1.5 * (1.0 - self.ideal) + TOO_INTRICATE
    }

    /// Whether the best draft is as good as can be told.
    pub(super) fn is_decided(&mut self, budget: &mut Budget) -> bool {
        let best = &mut self.drafts[0];
        if best.chance() > SURE - 0.002 {
            best.measure(5.0 * MEASURING, budget);
        }
        best.chance() > SURE
    }

    pub(super) fn polish(&mut self, budget: &mut Budget) {
        self.run_off(budget);
        let (prices, points) = (
            self.drafts[0].prices(),
            self.ideal - self.drafts[0].chance(),
        );
        let share = (POLISHING + FOR_A_POINT * 100.0 * points.max(0.0)).min(MOST_POLISHING);
        budget.extend(share - POLISHING);
        let until = budget.after_a_share(share);
        // Polishing can make up for much, but only so much as the value promises.
        let bar = self.drafts[0].merit(&prices) - points.max(0.0);
        self.drafts.retain(|it| it.merit(&prices) >= bar);
        if self.drafts.len() > 1 && share > 2.0 * POLISHING {
            for draft in &mut self.drafts {
                draft.polish(budget.after_a_share(share / 4.0), budget);
            }
            self.rank(budget);
            self.run_off(budget);
        }
        let (best, others) = self.drafts.split_at_mut(1);
        others.iter().for_each(|it| best[0].learn_from(it));
        best[0].polish(until, budget);
    }

    pub(super) fn winner(mut self) -> Contender<'a> {
        self.drafts.swap_remove(0)
    }

    fn rank(&mut self, budget: &mut Budget) {
        self.rank_by(MEASURING, budget);
    }

    /// Where chance decides much, a ranking's few battles can put a draft first that is several points worse. So
    /// finalists that are close play more.
    fn run_off(&mut self, budget: &mut Budget) {
        if let [first, second] = &self.drafts[..]
            && first.is_near(second)
            && !budget.is_out_of_time()
        {
            let variance = first.chance() * (1.0 - first.chance());
            let share = MEASURING * RUN_OFF * variance;
            if share > 1.5 * MEASURING {
                budget.extend(2.0 * share);
                self.rank_by(share, budget);
            }
        }
    }

    fn rank_by(&mut self, share: f64, budget: &mut Budget) {
        (self.drafts.iter_mut()).for_each(|it| it.measure(share, budget));
        (self.drafts).sort_by(|a, b| b.chance().total_cmp(&a.chance()));
        let prices = self.drafts[0].prices();
        (self.drafts).sort_by(|a, b| b.merit(&prices).total_cmp(&a.merit(&prices)));
        self.drafts.truncate(FINALISTS);
        self.show(&self.drafts[0], budget);
    }

    fn show(&self, draft: &Contender, budget: &mut Budget) {
        budget.best = Some(((self.in_box)(&draft.team.members), draft.chance()));
    }
}

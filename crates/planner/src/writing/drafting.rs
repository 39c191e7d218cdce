//! First playbooks. Drafts are cheap and differ by several points, so there are several, and the best is kept.

use super::{Matchup, Writer, blank, field, fit::Fitter, plain};
use crate::{
    draw::highest,
    fight::Arena,
    playbook::Playbook,
    policy::Rng,
    value::{Appraisal, Reader},
    workers::{Budget, on_each},
};

/// What a rule must earn in a draft, beside its usual price.
const DRAFT_PRICE: f64 = 0.6;
/// The steps of battle that one fit reads are at most so many. The rest of its work takes four times as long.
const MOST_READ: f64 = 10e3;
/// The share of the work that goes to choosing among the drafts.
const CHOOSING: f64 = 0.2;
const MOST_PLAIN_DRAFTS: usize = 8;
/// So many of the drafts that lose have their pages tried later.
const RUNNERS_UP: usize = 2;

impl Writer {
    /// Fits the pages to the value's own battles, and then again to those of the playbook so far, in which its mistakes
    /// show. Each of the `fits` is a draft. All takes about so many steps.
    pub(crate) fn copy(
        matchup: Matchup,
        value: Reader,
        fits: usize,
        steps: f64,
        budget: &mut Budget,
        random: Rng,
    ) -> Self {
        let (leads, logits) =
            Appraisal::default().leads(value, &mut Arena::new(*matchup.fight, matchup.team));
        let leads = leads[highest(&logits)];
        let pages = blank::blank_pages(matchup, value, leads);
        let mut writer = Self::new(Playbook { leads, pages }, random);
        let read = ((1.0 - CHOOSING) * steps / (5 * fits) as f64).clamp(500.0, MOST_READ);
        if matchup.fight.has_doubles() {
            let pool = writer.play(matchup, Some((value, true)), read / 2.0, budget);
            blank::rank(&mut writer.playbook.pages, &pool);
        }
        let own = writer.play(matchup, Some((value, true)), 2.0 * read, budget);
        writer.ideal = writer.summary.chance();
        let price = DRAFT_PRICE * own.price;
        let (mut pools, mut drafts) = (vec![own.sharpened()], Vec::new());
        loop {
            let (seen, seed) = (Vec::from_iter(&pools), writer.random.u64(..));
            let pages = writer.playbook.pages.iter_mut().enumerate();
            let work = on_each(matchup.workers, pages, |(at, page)| {
                let mut fitter = Fitter::new(matchup, &seen, at, price);
                let random = &mut Rng::with_seed(seed ^ at as u64);
                fitter.fit(page, 2, (0.8 * read) as u64, random);
                fitter.work()
            });
            budget.spend(work.iter().sum());
            let is_settled = drafts.last() == Some(&writer.playbook);
            drafts.push(writer.playbook.clone());
            if is_settled || drafts.len() == fits || budget.is_out_of_time() {
                return writer.with_the_best(matchup, drafts, CHOOSING * steps, budget);
            }
            let pool = writer.play(matchup, Some((value, false)), read, budget);
            pools.push(pool.sharpened());
        }
    }

    /// From the lines that players use. `None` if the steps are too few for that search.
    pub(crate) fn plain(
        matchup: Matchup,
        value: Reader,
        steps: f64,
        budget: &mut Budget,
        mut random: Rng,
    ) -> Option<Self> {
        let searching = (1.0 - CHOOSING) * steps;
        let mut drafts = plain::playbooks(matchup, value, searching, random.u64(..), budget);
        drafts.truncate(MOST_PLAIN_DRAFTS);
        let writer = Self::new(drafts.first()?.clone(), random);
        Some(writer.with_the_best(matchup, drafts, CHOOSING * steps, budget))
    }

    fn with_the_best(
        mut self,
        matchup: Matchup,
        drafts: Vec<Playbook>,
        steps: f64,
        budget: &mut Budget,
    ) -> Self {
        let mut ranked = field::ranked(matchup, drafts, steps, &mut self.random, budget);
        (self.playbook, self.summary) = ranked.remove(0);
        (ranked.iter().take(RUNNERS_UP)).for_each(|it| self.borrow(&it.0));
        self
    }
}

//! Plain playbooks, built a page at a time from the lines that players use: a counter, a pivot, a set-up, a stall.
//!
//! The value plays as well by ways that no short page can say, and it seldom sees a long stall through. So these are
//! searched for directly, by a beam over the rivals in the order that they come. The value judges what a line leaves.
//!
//! | module | its job |
//! |---|---|
//! | `tactics`, `line` | the lines there are, and their rules |
//! | `sketch` | a playbook in part, and its battles so far |
//! | `next_page` | the best lines for one more rival |

mod line;
mod next_page;
mod sketch;
mod tactics;

use itertools::Itertools;
use next_page::NextPage;
use sketch::{Sketch, Tester};
pub(super) use tactics::{Purpose, tactics};

use super::{blank, player::Matchup};
use crate::{
    fight::Arena,
    playbook::Playbook,
    value::{Appraisal, Reader},
    workers::{Budget, on_each},
};

/// About the steps that it takes to add one page to one sketch, with all its battles.
const STEPS_A_PAGE: f64 = 14e3;
const BATTLES: f64 = 256.0;
const WIDEST_BEAM: f64 = 6.0;
/// What a rule must earn, as a share of a faint.
const PRICE: f64 = 0.0015;

/// The complete playbooks that a search of about so many steps finds. It is for single battles.
pub(super) fn playbooks(
    matchup: Matchup,
    value: Reader,
    steps: f64,
    series: u64,
    budget: &mut Budget,
) -> Vec<Playbook> {
    let (fight, leads) = (matchup.fight, matchup.fight.leads(matchup.team));
    let width = steps / (STEPS_A_PAGE * fight.rivals().count() as f64);
    if width < 0.1 {
        return Vec::new();
    }
    let tester = || Tester {
        arena: Arena::new(*fight, matchup.team),
        value,
        appraisal: Appraisal::default(),
    };
    let (pages, mut first) = (blank::blank_pages(matchup, value, leads[0]), tester());
    let mut tactics_against = |rival| {
        let of = |member| {
            blank::meet(&mut first.arena, rival, [member; 2]);
            tactics(&mut first.arena)
        };
        Vec::from_iter((0..matchup.team.members.len() as u8).map(of))
    };
    let tactics = Vec::from_iter(blank::rivals(fight).map(&mut tactics_against));
    let start = |&leads| {
        let pages = pages.clone();
        let battles = (BATTLES * width.min(1.0)) as usize;
        Sketch::new(&mut first, Playbook { leads, pages }, series, battles)
    };
    let (mut beam, mut complete) = (Vec::from_iter(leads.iter().map(start)), Vec::new());
    budget.spend(first.arena.work);
    let price = PRICE * f64::from(fight.price_of_a_faint());
    // While each lead has a sketch of its own, a line need not begin with anybody else.
    let mut has_own_lead = leads.len() > 1;
    let (mut work, mut each, mut pages_left) = (0, STEPS_A_PAGE, pages.len());
    loop {
        complete.extend(beam.extract_if(.., |it| it.waiting().is_empty()));
        if !has_own_lead {
            beam.sort_by(|a, b| b.merit(price).total_cmp(&a.merit(price)));
            // Rules that make no difference would fill the beam with one idea.
            beam = (beam.into_iter().unique_by(|it| it.merit(0.0).to_bits())).collect();
            let width = (steps - work as f64) / (each * pages_left.max(1) as f64);
            beam.truncate(width.round().clamp(1.0, WIDEST_BEAM) as usize);
        }
        if beam.is_empty() || budget.is_out_of_time() {
            break;
        }
        let longer = on_each(matchup.workers, &beam, |sketch| {
            let waiting = sketch.waiting();
            let mut turn = NextPage {
                tester: tester(),
                sketch,
                tactics: &tactics[waiting[0].page],
                lead: has_own_lead.then_some(sketch.playbook.leads[0]),
                waiting,
                price,
            };
            (turn.sketches(), turn.tester.arena.work)
        });
        let more = longer.iter().map(|it| it.1).sum();
        budget.spend(more);
        (work, pages_left) = (work + more, pages_left.saturating_sub(1));
        if !has_own_lead {
            each = more as f64 / longer.len() as f64;
        }
        (beam, has_own_lead) = (longer.into_iter().flat_map(|it| it.0).collect(), false);
    }
    complete.sort_by(|a, b| b.merit(price).total_cmp(&a.merit(price)));
    complete.into_iter().map(|it| it.playbook).collect()
}

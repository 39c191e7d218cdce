//! Writing a fight's play down as a playbook: a few rules that a person can follow.
//!
//! A draft either copies the value, or is built from the lines that players use. Since no short page copies the value
//! wholly, a draft is then bettered in real battles.
//!
//! | module | its job |
//! |---|---|
//! | `drafting`, `polishing`, `pruning` | the work on one playbook |
//! | `player`, `pool` | battles, kept so that they can be read and replayed |
//! | `blank`, `fit` | the rules that come nearest to the value's choices |
//! | `plain` | playbooks of counters, pivots, set-ups and stalls |
//! | `brevity` | the price of a page's length, and ways to shorten it |
//! | `thinning` | the higher price of a rule in a long playbook |
//! | `edits`, `race` | changes to try, and which of them gain when they are played |
//! | `guards` | conditions that stop a move once its work is done |
//! | `recovery` | what a page says to one that is in by mistake |
//! | `field` | which of several whole playbooks is best |
//! | `effect`, `reasons` | what each rule is for, and what it is worth |

mod blank;
mod brevity;
mod drafting;
mod edits;
mod effect;
mod field;
mod fit;
mod guards;
mod plain;
mod player;
mod polishing;
mod pool;
mod pruning;
mod race;
mod reasons;
mod recovery;
mod thinning;

pub use effect::Effect;
pub(crate) use player::Matchup;
use player::Reading;
use pool::Pool;
pub(crate) use pool::Summary;
pub use reasons::Reason;
pub(crate) use reasons::reasons;

use crate::{
    playbook::{Page, Playbook},
    policy::Rng,
    value::Value,
    workers::Budget,
};

/// The most steps that a pool should hold, at about a kilobyte each.
const MOST_STEPS: f64 = 90_000.0;

/// One playbook in the making.
#[derive(Clone)]
pub(crate) struct Writer {
    pub playbook: Playbook,
    /// Of the last battles played.
    pub summary: Summary,
    /// The chance of the value's own play.
    pub ideal: f64,
    /// What each choice is worth if the playbook is followed after it.
    own_value: Option<Value>,
    /// Other pages to try, each with its place: those of other drafts, and those that the last round replaced.
    spares: Vec<(usize, Page)>,
    /// Every page that was replaced, oldest first.
    retired: Vec<(usize, Page)>,
    rounds: u32,
    idle_rounds: u32,
    random: Rng,
}

impl Writer {
    fn new(playbook: Playbook, random: Rng) -> Self {
        Self {
            playbook,
            summary: Summary::default(),
            ideal: 0.0,
            own_value: None,
            spares: Vec::new(),
            retired: Vec::new(),
            rounds: 0,
            idle_rounds: 0,
            random,
        }
    }

    /// Has the next round try the pages of another playbook for the same team.
    pub(crate) fn borrow(&mut self, other: &Playbook) {
        self.spares.extend(other.pages.iter().cloned().enumerate());
    }

    /// The score of the last battles played, less its length at this price for a rule.
    pub(crate) fn merit(&self, price: f64) -> f64 {
        field::merit(&self.playbook, &self.summary, price)
    }

    fn play(
        &mut self,
        matchup: Matchup,
        reading: Reading,
        steps: f64,
        budget: &mut Budget,
    ) -> Pool {
        let each = match self.summary.battles {
            0 => 4.0 * matchup.fight.rivals().count() as f64,
            _ => self.summary.steps_a_battle(),
        };
        let count = (steps.min(MOST_STEPS) / each).max(32.0) as usize;
        let series = self.random.u64(..);
        let pool = Pool::play(matchup, &self.playbook, series, count, reading);
        self.summary = pool.summary;
        // Reading the value takes half as long again.
        budget.spend(3 * pool.summary.work / 2);
        pool
    }
}

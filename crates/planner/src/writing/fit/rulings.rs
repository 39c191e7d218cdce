//! What a page's choices are worth in the rows of its tables. The pages that are compared share nearly all of their
//! parts, so each part is read against the rows only once.

use std::cell::RefCell;

use arrayvec::ArrayVec;
use rustc_hash::FxHashMap;

use super::table::{Gain, Table};
use crate::{
    dex::Move,
    engine::{Choice, TEAM_SIZE},
    playbook::{Page, Rule},
    writing::player::Step,
};

/// One part of a page, with all that its choices depend on.
#[derive(PartialEq, Eq, Hash)]
enum Part {
    Rule {
        is_turn: bool,
        rule: Rule,
        gimmick: u8,
    },
    Usual {
        member: u8,
        usual: Option<Move>,
        is_at_other: bool,
        has_gimmick: bool,
    },
    Send(ArrayVec<u8, TEAM_SIZE>),
}

/// For each part met so far, the rows in which it makes a choice, with what that is worth.
#[derive(Default)]
pub(super) struct Rulings(RefCell<FxHashMap<Part, Vec<Gain>>>);

impl Rulings {
    /// For each row. Every call must bring the same table for turns, and the same for sending.
    pub(super) fn worths(&self, page: &Page, table: &Table) -> Vec<f32> {
        let is_turn = table.is_turn;
        let (mut known, mut worths) = (self.0.borrow_mut(), vec![0.0; table.rows.len()]);
        let mut apply = |part, choice_in: &dyn Fn(&Step) -> Option<Choice>| {
            let gains = known.entry(part).or_insert_with(|| {
                let gain = |(row, (step, share)): (u32, &(&Step, f32))| {
                    Some((row, share * step.worth(choice_in(step)?)))
                };
                (0..).zip(&table.rows).filter_map(gain).collect()
            });
            for &(row, worth) in gains.iter() {
                worths[row as usize] = worth;
            }
        };
        let by_habit = |step: &Step| page.without_a_rule(&step.snapshot.battle, step.menu);
        if is_turn {
            for (member, &usual) in (0..).zip(&page.usual) {
                let part = Part::Usual {
                    member,
                    usual,
                    is_at_other: page.at_other >> member & 1 == 1,
                    has_gimmick: page.gimmick >> member & 1 == 1,
                };
                apply(part, &|it| (it.active() == member).then(|| by_habit(it)));
            }
        } else {
            apply(Part::Send(page.send.clone()), &|it| Some(by_habit(it)));
        }
        // An earlier rule overrules a later one.
        for rule in page.list(is_turn).iter().rev() {
            let part = Part::Rule {
                is_turn,
                rule: rule.clone(),
                gimmick: page.gimmick,
            };
            apply(part, &|it| page.by_rule(rule, &it.snapshot.battle, it.menu));
        }
        worths
    }
}

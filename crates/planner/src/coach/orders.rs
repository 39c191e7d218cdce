//! The choices of one position that are worth measuring, with what the value expects of each.

use arrayvec::ArrayVec;

use super::futility::is_futile;
use crate::{
    engine::{Choice, Slot},
    fight::{Arena, Leads, Luck},
    playbook::Playbook,
    value::{Appraisal, Reader},
};

/// In doubles, so many of the best pairs are measured, and the best pair that has each single choice.
const BEST_PAIRS: usize = 8;

/// A choice for each of our slots that is asked. It is empty where only the rival is.
pub type Orders = ArrayVec<(Slot, Choice), 2>;

#[derive(Clone, Default)]
pub(super) struct Prospect {
    pub orders: Orders,
    pub is_followed: bool,
    /// Whether one of its moves can do nothing.
    pub is_futile: bool,
    pub worth: f32,
    pub chance: f32,
}

/// There is at least one. They are for where the arena's fight begins.
pub(super) fn prospects(
    mut arena: Arena,
    value: Reader,
    follow: Option<&Playbook>,
) -> Vec<Prospect> {
    arena.begin(Leads::default(), Luck::default());
    let (mut appraisal, mut all) = (Appraisal::default(), Vec::new());
    let none = Prospect {
        is_followed: follow.is_some(),
        ..Prospect::default()
    };
    if !arena.is_asked() {
        arena.go_on();
        if arena.ending().is_some() {
            return vec![none];
        }
        appraisal.read(value, &mut arena);
        let (worth, chance) = (
            appraisal.worth(appraisal.best),
            appraisal.chance(appraisal.best),
        );
        return vec![Prospect {
            worth,
            chance,
            ..none
        }];
    }
    let mut extended = |arena: &mut Arena, before: &Prospect| {
        appraisal.read(value, arena);
        let followed = follow.map(|it| it.choice_in(arena));
        let (legal, who) = (arena.legal(), arena.seat().who);
        let prospect = |choice| {
            let at = appraisal.place_of(choice);
            Some(Prospect {
                orders: (before.orders.iter().copied())
                    .chain([(who, choice)])
                    .collect(),
                is_followed: before.is_followed && followed == Some(choice),
                is_futile: before.is_futile || is_futile(arena, who, choice),
                worth: at.map_or(0.0, |it| appraisal.worth(it)),
                chance: at.map_or(0.0, |it| appraisal.chance(it)),
            })
            .filter(|it| at.is_some() || it.is_followed)
        };
        Vec::from_iter(legal.into_iter().filter_map(prospect))
    };
    let (firsts, start) = (extended(&mut arena, &none), arena.snapshot());
    if arena.seat().next(arena.engine(), Choice::Stay).is_none() {
        return firsts;
    }
    for first in &firsts {
        arena.resume(&start, Luck::default());
        arena.advance(first.orders[0].1);
        all.extend(extended(&mut arena, first));
    }
    all.sort_by(|a, b| b.worth.total_cmp(&a.worth));
    let mut kept: Vec<Prospect> = Vec::new();
    for pair in all {
        let is_new = |order| !kept.iter().any(|it| it.orders.contains(order));
        if kept.len() < BEST_PAIRS || pair.is_followed || pair.orders.iter().any(is_new) {
            kept.push(pair);
        }
    }
    kept
}

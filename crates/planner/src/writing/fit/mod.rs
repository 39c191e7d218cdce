//! Fitting a page to the value: the rules under which the page's choices fall least short of the best ones.
//!
//! Summed over a playbook's own battles, those shortfalls are just what it loses against the value's play.

mod column;
mod list;
mod rulings;
mod table;

pub(super) use column::hp_marks;
use list::List;
use rulings::Rulings;
use table::Table;

use super::{
    brevity::{length, needs_a_condition, shorter},
    player::Matchup,
    pool::Pool,
    race::Forecast,
};
use crate::{
    playbook::{Act, Page, Who},
    policy::Rng,
};

/// Looking at so many rows takes as long as a step of the engine.
const READS_A_STEP: usize = 200;
/// The habits are chosen anew after so many shakes.
const SHAKES: usize = 6;

/// One page's decisions in some battles.
pub(super) struct Fitter<'p> {
    matchup: Matchup<'p>,
    /// For turns, and for sending.
    tables: [Table<'p>; 2],
    rulings: Rulings,
    /// What a rule must earn.
    price: f64,
    /// The rows that have been looked at.
    reads: usize,
}

impl<'p> Fitter<'p> {
    pub(super) fn new(matchup: Matchup<'p>, pools: &[&'p Pool], page: usize, price: f64) -> Self {
        let tables = [true, false].map(|is_turn| Table::new(pools, page, is_turn));
        Self {
            matchup,
            reads: READS_A_STEP * tables.iter().map(|it| it.rows.len()).sum::<usize>() / 2,
            tables,
            rulings: Rulings::default(),
            price,
        }
    }

    /// So far, in steps of the engine that take as long.
    pub(super) fn work(&self) -> u64 {
        (self.reads / READS_A_STEP) as u64
    }

    /// What the worths say of changing `page` for each of the others.
    pub(super) fn forecasts(&self, page: &Page, others: Vec<Page>) -> Vec<(Page, Forecast)> {
        let before = self
            .tables
            .each_ref()
            .map(|it| self.rulings.worths(page, it));
        let with_forecast = |other: Page| {
            let (mut gain, mut changes) = (0.0, 0.0);
            for (table, before) in self.tables.iter().zip(&before) {
                let worths = self.rulings.worths(&other, table).into_iter().zip(before);
                for ((new, old), (_, share)) in
                    worths.zip(&table.rows).filter(|it| it.0.0 != *it.0.1)
                {
                    (gain, changes) = (gain + f64::from(new - old), changes + f64::from(*share));
                }
            }
            (other, Forecast { gain, changes })
        };
        others.into_iter().map(with_forecast).collect()
    }

    /// What its choices are worth, less the price of its length.
    fn merit(&self, page: &Page) -> f64 {
        let worths = self
            .tables
            .iter()
            .flat_map(|it| self.rulings.worths(page, it));
        worths.map(f64::from).sum::<f64>() - self.price * length(page)
    }

    /// Those that are better than `page`, best first.
    fn better(&self, page: &Page, others: Vec<Page>) -> Vec<Page> {
        let bar = self.merit(page) + 0.02 * self.price;
        let mut merits: Vec<_> = others
            .into_iter()
            .map(|it| (self.merit(&it), it))
            .filter(|it| it.0 > bar)
            .collect();
        merits.sort_by(|a, b| b.0.total_cmp(&a.0));
        merits.into_iter().map(|it| it.1).collect()
    }

    /// Betters the page until `patience` rounds of shakes in a row find nothing, or so many steps' work is done.
    /// With no patience it is only mended.
    pub(super) fn fit(&mut self, page: &mut Page, patience: usize, steps: u64, random: &mut Rng) {
        let (end, mut idle) = (self.work() + steps, 0);
        self.settle(page);
        loop {
            let before = self.merit(page);
            for kind in 0..self.tables.len() {
                *page = self.with_list(page, kind, |list| {
                    list.mend(random);
                    for _ in (0..SHAKES).filter(|_| patience > 0) {
                        list.shake(random);
                    }
                    list.page()
                });
            }
            self.settle(page);
            let fight = self.matchup.fight;
            while let [best, ..] = &self.better(page, shorter(fight, page))[..] {
                page.clone_from(best);
            }
            // For the habits and the shorter pages.
            self.reads += 20 * self.tables[0].rows.len();
            idle = if self.merit(page) > before + 0.2 * self.price {
                0
            } else {
                idle + 1
            };
            if idle >= patience.max(1)
                || self.work() >= end
                || self.matchup.workers.time_used() >= 1.0
            {
                return;
            }
        }
    }

    fn with_list<T>(&mut self, page: &Page, kind: usize, work: impl FnOnce(&mut List) -> T) -> T {
        let table = &self.tables[kind];
        let blank = page.edited(&|it| it.list_mut(table.is_turn).clear());
        let by_habit = self.rulings.worths(&blank, table);
        let mut list = List::new(self.matchup.fight, table, page, &by_habit, self.price);
        let result = work(&mut list);
        self.reads += list.reads;
        result
    }

    /// Chooses what is done where no rule decides.
    fn settle(&self, page: &mut Page) {
        for member in 0..self.matchup.team.members.len() as u8 {
            if let Some(other) = self.other_habits(page, member).into_iter().next() {
                *page = other;
            }
        }
    }

    /// Better pages that differ in one member's usual move, its gimmick, or its place in the order of sending.
    pub(super) fn other_habits(&self, page: &Page, member: u8) -> Vec<Page> {
        let mut others = Vec::new();
        let mut add = |edit: &dyn Fn(&mut Page)| others.push(page.edited(edit));
        let mut turns = self.tables[0]
            .rows
            .iter()
            .filter(|it| it.0.active() == member)
            .peekable();
        if let Some((step, _)) = turns.peek() {
            let battle = &step.snapshot.battle;
            for &id in battle.active(step.menu.us).moves.iter() {
                if needs_a_condition(self.matchup.fight.dex, Act::Use(id, Who::Theirs)) {
                    continue;
                }
                for &aim in &[Who::Theirs, Who::Other][..1 + usize::from(battle.state.is_double)] {
                    add(&|page| page.make_usual(member, id, aim));
                }
            }
        }
        if turns.any(|it| it.0.menu.gimmick.is_some()) {
            add(&|page| page.gimmick ^= 1 << member);
        }
        for rank in (0..page.send.len().min(3)).filter(|_| !self.tables[1].rows.is_empty()) {
            add(&|page| page.send_as(rank, member));
        }
        self.better(page, others)
    }

    /// At most `count` better pages that have one rule more or one revised, each in a different way. The best is first.
    pub(super) fn neighbours(&mut self, page: &Page, count: usize, random: &mut Rng) -> Vec<Page> {
        let each = |kind| self.with_list(page, kind, |list| list.neighbours(4 * count, random));
        let mut all = Vec::from_iter((0..2).flat_map(each));
        all.sort_by(|a, b| b.0.total_cmp(&a.0));
        let rules = |page: &Page| [page.rules.clone(), page.send_rules.clone()].concat();
        let (old, mut deeds) = (rules(page), Vec::new());
        let is_new = |other: &Page| {
            let deed = rules(other)
                .into_iter()
                .find(|it| !old.contains(it))
                .map(|it| (it.active, it.act));
            let is_new = deed.is_none() || !deeds.contains(&deed);
            deeds.push(deed);
            is_new
        };
        all.into_iter()
            .map(|it| it.1)
            .filter(is_new)
            .take(count)
            .collect()
    }
}

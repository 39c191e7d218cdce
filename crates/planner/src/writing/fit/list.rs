//! The search for one list of rules, by the worths in its table alone.
//!
//! A rule is grown from a decision that the list gets wrong, and each is revised in the light of the others. That soon
//! ends in a list that no one change betters, so some rules are then struck out and the list is mended again.

use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::table::{Gain, Question, Table};
use crate::{
    draw::{below, pick},
    fight::Fight,
    playbook::{Act, Page, Rule},
    policy::Rng,
    writing::brevity::{
        MOST_CONDITIONS, MOST_RULES, length_of_a_list, length_of_a_rule, may_be_for_anybody,
        needs_a_condition,
    },
};

/// Mending ends after so many new rules in a row were no use.
const PATIENCE: usize = 3;

/// A rule, with the rows in which it fits and what its choice is worth there.
#[derive(Clone)]
struct Entry {
    rule: Rule,
    rows: Rc<[Gain]>,
}

/// A rule in the making.
#[derive(Clone)]
struct Idea {
    rule: Rule,
    place: usize,
    /// Less the price of its conditions.
    gain: f32,
}

pub(super) struct List<'l> {
    fight: &'l Fight<'l>,
    table: &'l Table<'l>,
    /// Its habits and its other list stay as they are.
    page: Page,
    entries: Vec<Entry>,
    /// For each who and what: the rows in which that can be obeyed.
    offers: FxHashMap<(Option<u8>, Act), Rc<[Gain]>>,
    /// For each row: what the habits' choice is worth, and the list's, and the place of the rule that makes that.
    by_habit: &'l [f32],
    worths: Vec<f32>,
    deciders: Vec<u8>,
    price: f32,
    /// The rows that have been looked at.
    pub reads: usize,
}

impl<'l> List<'l> {
    pub(super) fn new(
        fight: &'l Fight<'l>,
        table: &'l Table<'l>,
        page: &Page,
        by_habit: &'l [f32],
        price: f64,
    ) -> Self {
        let mut list = Self {
            fight,
            table,
            page: page.clone(),
            entries: Vec::new(),
            offers: FxHashMap::default(),
            by_habit,
            worths: Vec::new(),
            deciders: Vec::new(),
            price: price as f32,
            reads: 0,
        };
        let rules = page.list(table.is_turn).iter();
        list.entries = rules.map(|it| list.entry(it.clone())).collect();
        list.lay_out();
        list
    }

    pub(super) fn page(&self) -> Page {
        let rules = || self.entries.iter().map(|it| it.rule.clone()).collect();
        (self.page).edited(&|page| *page.list_mut(self.table.is_turn) = rules())
    }

    /// What its choices fall short of the best ones.
    fn shortfall(&self) -> f32 {
        (self.table.best.iter().zip(&self.worths)).fold(0.0, |sum, (best, own)| sum + (best - own))
    }

    fn cost(&self) -> f32 {
        let rules = self.entries.iter().map(|it| &it.rule);
        let others = self.page.list(!self.table.is_turn);
        self.shortfall() + self.price * length_of_a_list(rules.chain(others)) as f32
    }

    /// Adds and revises rules until that no longer helps.
    pub(super) fn mend(&mut self, random: &mut Rng) {
        let mut misses = 0;
        while misses < PATIENCE {
            misses = if self.grow(random) { 0 } else { misses + 1 };
        }
        for entry in self.entries.clone().iter().rev() {
            self.revise(&entry.rule);
        }
    }

    /// Strikes out a few rules, or all of one member's, and mends the rest. If that loses, it is undone.
    pub(super) fn shake(&mut self, random: &mut Rng) {
        if self.shortfall() <= self.price {
            return;
        }
        let (before, cost) = (self.entries.clone(), self.cost());
        match pick(&before, random).filter(|_| random.u8(..4) == 0) {
            Some(one) => self.entries.retain(|it| it.rule.active != one.rule.active),
            None => {
                for _ in 0..before.len().min(random.u8(1..=3).into()) {
                    self.entries.remove(below(self.entries.len(), random));
                }
            }
        }
        self.lay_out();
        self.mend(random);
        // A list that is nearly as good may be one mending short of a better one.
        if (cost..cost + 0.15 * self.shortfall()).contains(&self.cost()) {
            self.mend(random);
        }
        if self.cost() > cost {
            self.entries = before;
            self.lay_out();
        }
    }

    /// Better pages that have one rule more, or one revised, each with its gain.
    pub(super) fn neighbours(&mut self, tries: usize, random: &mut Rng) -> Vec<(f32, Page)> {
        let (before, cost, mut all) = (self.entries.clone(), self.cost(), Vec::new());
        for at in 0..before.len() + tries {
            match before.get(at) {
                Some(entry) => self.revise(&entry.rule),
                None => _ = self.grow(random),
            }
            if self.cost() < cost - 0.2 * self.price {
                all.push((cost - self.cost(), self.page()));
            }
            self.entries.clone_from(&before);
            self.lay_out();
        }
        all
    }

    fn lay_out(&mut self) {
        self.by_habit.clone_into(&mut self.worths);
        self.deciders.clear();
        (self.deciders).resize(self.worths.len(), self.entries.len() as u8);
        // An earlier rule overrules a later one.
        for (place, entry) in self.entries.iter().enumerate().rev() {
            for &(row, worth) in entry.rows.iter() {
                (self.worths[row as usize], self.deciders[row as usize]) = (worth, place as u8);
            }
        }
        self.reads += self.worths.len() / 4;
    }

    fn offers(&mut self, rule: &Rule) -> Rc<[Gain]> {
        let offers = self.offers.entry((rule.active, rule.act));
        (offers.or_insert_with(|| {
            self.reads += self.table.rows.len();
            self.table.offers(&self.page, rule.active, rule.act).into()
        }))
        .clone()
    }

    fn entry(&mut self, rule: Rule) -> Entry {
        let mut rows = self.offers(&rule).to_vec();
        (rule.conditions.iter()).for_each(|it| self.table.keep(&mut rows, *it, rule.act));
        let rows = rows.into();
        Entry { rule, rows }
    }

    /// Adds a rule that mends one wrong decision and those like it. Says whether one earned its place.
    fn grow(&mut self, random: &mut Rng) -> bool {
        let (mut left, table) = (random.f32() * self.shortfall(), self.table);
        let is_drawn = |(best, own): (&f32, &f32)| {
            left -= best - own;
            left < 0.0
        };
        let Some(row) = table.best.iter().zip(&self.worths).position(is_drawn) else {
            return false;
        };
        let Some(act) = table.better_act(&self.page, row, self.worths[row], random) else {
            return false;
        };
        let is_personal = !self.may_be_for_anybody(act) || random.u8(..3) > 0;
        let rule = Rule {
            active: is_personal.then(|| table.rows[row].0.active()),
            conditions: Vec::new(),
            act,
        };
        let lowest = usize::from(self.deciders[row]);
        let place = if random.bool() {
            lowest
        } else {
            below(lowest + 1, random)
        };
        // The first condition may have to take in losses that only the second rules out.
        let caution = [1.0_f32, 0.5, 0.2][below(3, random)];
        let (mut idea, mut best) = (self.weighed(rule, place), None::<Idea>);
        for caution in [caution, caution.sqrt(), 1.0, 1.0] {
            if self.is_sound(&idea.rule) && best.as_ref().is_none_or(|it| idea.gain > it.gain) {
                best = Some(idea.clone());
            }
            match self.narrowed(&idea, Some(row), caution) {
                Some(narrower) => idea = narrower,
                None => break,
            }
        }
        let Some(idea) = best.filter(|it| it.gain > 0.5 * self.price) else {
            return false;
        };
        let (idea, cost, before) = (self.refined(idea), self.cost(), self.entries.clone());
        self.insert(idea);
        self.drop_the_weakest();
        let has_gained = self.cost() < cost - 0.02 * self.price;
        if !has_gained {
            self.entries = before;
            self.lay_out();
        }
        has_gained
    }

    fn insert(&mut self, idea: Idea) {
        let entry = self.entry(idea.rule);
        self.entries.insert(idea.place, entry);
        self.lay_out();
    }

    /// If the page is too long, or that rule does not earn its place.
    fn drop_the_weakest(&mut self) {
        let (mut below, mut weakest) = (self.by_habit.to_vec(), (f32::MAX, 0));
        for (place, entry) in self.entries.iter().enumerate().rev() {
            let mut gain = -self.price * length_of_a_rule(&entry.rule) as f32;
            for &(row, worth) in entry.rows.iter() {
                let otherwise = std::mem::replace(&mut below[row as usize], worth);
                if usize::from(self.deciders[row as usize]) == place {
                    gain += worth - otherwise;
                }
            }
            weakest = if gain < weakest.0 {
                (gain, place)
            } else {
                weakest
            };
        }
        let count = self.entries.len() + self.page.list(!self.table.is_turn).len();
        if count > MOST_RULES || weakest.0 < 0.0 {
            self.entries.remove(weakest.1);
            self.lay_out();
        }
    }

    /// Gives a rule the conditions and the place that now suit it best, or drops it.
    fn revise(&mut self, rule: &Rule) {
        let Some(place) = self.entries.iter().position(|it| it.rule == *rule) else {
            return;
        };
        self.entries.remove(place);
        self.lay_out();
        let (idea, without) = (self.weighed(rule.clone(), place), self.cost());
        let idea = self.refined(idea);
        let place = idea.place;
        self.insert(idea);
        if self.cost() >= without {
            self.entries.remove(place);
            self.lay_out();
        }
    }

    fn refined(&mut self, mut best: Idea) -> Idea {
        let consider = |list: &Self, best: &mut Idea, other: Option<Idea>| {
            let bar = best.gain + 0.01 * list.price;
            if let Some(other) = other.filter(|it| it.gain > bar && list.is_sound(&it.rule)) {
                *best = other;
            }
        };
        let moved = self.moved(best.rule.clone());
        consider(self, &mut best, Some(moved));
        for condition in best.rule.conditions.clone() {
            let mut rule = best.rule.clone();
            rule.conditions.retain(|it| *it != condition);
            let wider = self.weighed(rule, best.place);
            let exchanged = self.narrowed(&wider, None, 1.0);
            consider(self, &mut best, Some(wider));
            consider(self, &mut best, exchanged);
        }
        let narrower = self.narrowed(&best, None, 1.0);
        consider(self, &mut best, narrower);
        if best.rule.active.is_some()
            && self.may_be_for_anybody(best.rule.act)
            && !best.rule.asks_for_our_hp()
        {
            let general = self.moved(Rule {
                active: None,
                ..best.rule.clone()
            });
            consider(self, &mut best, Some(general));
        }
        best
    }

    fn may_be_for_anybody(&self, act: Act) -> bool {
        matches!(act, Act::Switch(_)) && may_be_for_anybody(self.fight, self.table.is_turn)
    }

    fn is_sound(&self, rule: &Rule) -> bool {
        !rule.conditions.is_empty() || !needs_a_condition(self.fight.dex, rule.act)
    }

    /// The rows in which it would change the worth if it stood at this place, each with that change.
    fn gains(&mut self, rule: &Rule, place: usize) -> Vec<Gain> {
        let offers = self.offers(rule);
        self.reads += offers.len() / 4;
        let mut gains = vec![(0, 0.0); offers.len()];
        let mut count = 0;
        for &(row, worth) in offers.iter() {
            let gain = worth - self.worths[row as usize];
            gains[count] = (row, gain);
            count +=
                usize::from((usize::from(self.deciders[row as usize]) >= place) & (gain != 0.0));
        }
        gains.truncate(count);
        (rule.conditions.iter()).for_each(|it| self.table.keep(&mut gains, *it, rule.act));
        gains
    }

    fn idea(&self, rule: Rule, place: usize, gain: f32) -> Idea {
        let gain = gain - self.price * (length_of_a_rule(&rule) - 1.0) as f32;
        Idea { rule, place, gain }
    }

    fn weighed(&mut self, rule: Rule, place: usize) -> Idea {
        let gain = self.gains(&rule, place).iter().map(|it| it.1).sum();
        self.idea(rule, place, gain)
    }

    /// At its best place: the lowest of those that are equally good.
    fn moved(&mut self, rule: Rule) -> Idea {
        let mut taken = vec![0.0; self.entries.len() + 1];
        for (row, gain) in self.gains(&rule, 0) {
            taken[usize::from(self.deciders[row as usize])] += gain;
        }
        let (mut gain, mut best) = (0.0, (f32::MIN, 0));
        for (place, more) in taken.into_iter().enumerate().rev() {
            gain += more;
            best = if gain > best.0 { (gain, place) } else { best };
        }
        self.idea(rule, best.1, best.0)
    }

    /// With the best condition more, of those that hold in the `example` row. Losses count for `caution` of themselves.
    fn narrowed(&mut self, idea: &Idea, example: Option<usize>, caution: f32) -> Option<Idea> {
        let (mut rule, place) = (idea.rule.clone(), idea.place);
        (rule.conditions.len() < MOST_CONDITIONS).then_some(())?;
        let mut gains = self.gains(&rule, place);
        (gains.iter().any(|it| it.1 < 0.0) || !self.is_sound(&rule)).then_some(())?;
        self.reads += gains.len() + Table::READS_A_QUESTION;
        let question = Question {
            rule: &rule,
            example,
            caution,
            price: self.price,
        };
        let condition = self.table.best_condition(&gains, &question)?;
        self.table.keep(&mut gains, condition, rule.act);
        rule.conditions.push(condition);
        Some(self.idea(rule, place, gains.iter().map(|it| it.1).sum()))
    }
}

//! The decisions of one page as columns of facts, and the conditions that best pick some of them out.

use super::column::{Column, facts};
use crate::{
    draw::favouring,
    playbook::{ABSENT, Act, Condition, Fact, Page, Rule, Who},
    policy::Rng,
    writing::{
        brevity::length_of,
        player::{Step, weight},
        pool::Pool,
    },
};

const MOST_ROWS: usize = 2000;
/// Every fact is read of so many rows before the next are fetched.
const ROWS_IN_CACHE: usize = 32;

/// The turns against one rival, or the times that somebody is sent against it.
pub(super) struct Table<'p> {
    /// Each with its share of a battle.
    pub rows: Vec<(&'p Step, f32)>,
    pub is_turn: bool,
    /// For each row, what its best choice is worth.
    pub best: Vec<f32>,
    actives: Vec<u8>,
    columns: Vec<Column>,
    /// Row after row, the bins of the values that are not their column's commonest, and where each row's begin. Most
    /// facts are nearly always the same, so this is all that need be added up.
    bins: Vec<u16>,
    starts: Vec<u32>,
}

/// What is wanted of one more condition for a rule.
pub(super) struct Question<'q> {
    pub rule: &'q Rule,
    /// A row in which it must hold.
    pub example: Option<usize>,
    /// Losses count for this share of themselves.
    pub caution: f32,
    pub price: f32,
}

/// The gains of some rows, and their number.
type Bin = [f32; 2];

/// A row, and what is gained if a rule fits it.
pub(super) type Gain = (u32, f32);

impl<'p> Table<'p> {
    /// Going through the bins takes about as long as so many rows.
    pub(super) const READS_A_QUESTION: usize = 200;

    pub(super) fn new(pools: &[&'p Pool], page: usize, is_turn: bool) -> Self {
        let mut rows = Vec::new();
        for pool in pools {
            let whole = pool.summary.weight() * pools.len() as f64;
            for record in pool.records() {
                let steps = record
                    .steps
                    .iter()
                    .filter(|it| usize::from(it.page) == page && it.is_turn() == is_turn);
                rows.extend(steps.map(|it| (it, (weight(record.luck) / whole) as f32)));
            }
        }
        let (count, share) = (rows.len(), (rows.len() as f32 / MOST_ROWS as f32).max(1.0));
        if count > MOST_ROWS {
            // An even stride would fall in step with the turns of a battle.
            let place = |at: usize| (at as u64 * 0x9e37_79b1 % count as u64) as usize;
            rows = (0..MOST_ROWS)
                .map(|at| (rows[place(at)].0, rows[place(at)].1 * share))
                .collect();
        }
        Self::of(rows, is_turn)
    }

    fn of(rows: Vec<(&'p Step, f32)>, is_turn: bool) -> Self {
        let facts = rows.first().map_or(Vec::new(), |it| facts(it.0));
        let mut reads = Vec::from_iter(facts.iter().map(|_| Vec::with_capacity(rows.len())));
        for few in rows.chunks(ROWS_IN_CACHE) {
            for (&(fact, incoming), read) in facts.iter().zip(&mut reads) {
                let act = Act::Switch(incoming.unwrap_or(0));
                read.extend(
                    (few.iter()).map(|it| fact.read(&it.0.snapshot.battle, it.0.menu, act)),
                );
            }
        }
        let columns = (facts.into_iter().zip(reads))
            .filter_map(|((fact, incoming), read)| Column::new(rows[0].0, fact, incoming, read));
        let (mut columns, mut count) = (Vec::from_iter(columns), 0);
        for column in &mut columns {
            (column.first_bin, count) = (count, count + column.values.len());
        }
        let (mut bins, mut starts) = (Vec::new(), vec![0]);
        for row in 0..rows.len() {
            let shared = columns.iter().filter(|it| it.incoming.is_none());
            let rare = shared.filter(|it| usize::from(it.codes[row]) != it.commonest);
            bins.extend(rare.map(|it| it.first_bin as u16 + it.codes[row]));
            starts.push(bins.len() as u32);
        }
        Self {
            is_turn,
            best: rows
                .iter()
                .map(|(step, share)| share * step.best_worth)
                .collect(),
            actives: rows.iter().map(|it| it.0.active()).collect(),
            columns,
            bins,
            starts,
            rows,
        }
    }

    /// The rows in which `active` is in and the act can be obeyed, each with what that is worth.
    pub(super) fn offers(&self, page: &Page, active: Option<u8>, act: Act) -> Vec<Gain> {
        let own = (0..)
            .zip(&self.actives)
            .filter(|it| active.is_none_or(|own| own == *it.1));
        let offer = |(row, _): (u32, _)| {
            let (step, share) = self.rows[row as usize];
            let choice = page.obey(act, &step.snapshot.battle, step.menu)?;
            Some((row, share * step.worth(choice)))
        };
        own.filter_map(offer).collect()
    }

    /// One that is worth more than `worth` in this row, and mostly the best.
    pub(super) fn better_act(
        &self,
        page: &Page,
        row: usize,
        worth: f32,
        random: &mut Rng,
    ) -> Option<Act> {
        let ((step, share), most) = (self.rows[row], self.best[row] - worth);
        let gain = |act| {
            let gain =
                share * step.worth(page.obey(act, &step.snapshot.battle, step.menu)?) - worth;
            (gain > 0.0).then_some((act, gain / most))
        };
        let (acts, gains): (Vec<_>, Vec<_>) = step
            .menu
            .acts(&step.snapshot.battle)
            .filter_map(gain)
            .unzip();
        (!acts.is_empty()).then(|| acts[favouring(&gains, 0.3, random)])
    }

    /// Keeps the rows in which the condition holds of a rule with this act.
    pub(super) fn keep(&self, rows: &mut Vec<Gain>, condition: Condition, act: Act) {
        let is_its = |it: &&Column| it.fact == condition.fact && it.is_for(act);
        let Some(column) = self.columns.iter().find(is_its) else {
            // It is the same in every row where it is there at all.
            return rows.retain(|&(row, _)| {
                let step = self.rows[row as usize].0;
                condition.holds(&step.snapshot.battle, step.menu, act)
            });
        };
        let holds = Vec::from_iter(column.values.iter().map(|&it| condition.accepts(it)));
        let mut count = 0;
        for at in 0..rows.len() {
            rows[count] = rows[at];
            count += usize::from(holds[usize::from(column.codes[rows[at].0 as usize])]);
        }
        rows.truncate(count);
    }

    /// The one that keeps most of the gains, less its price. A rule for anybody cannot ask for our HP, which is in
    /// points.
    pub(super) fn best_condition(&self, gains: &[Gain], question: &Question) -> Option<Condition> {
        let Rule { active, act, .. } = *question.rule;
        let count = self
            .columns
            .last()
            .map(|it| it.first_bin + it.values.len())?;
        let (mut bins, mut total) = (vec![Bin::default(); count], Bin::default());
        let incoming = (self.columns.iter()).find(|it| it.incoming.is_some() && it.is_for(act));
        for &(row, gain) in gains {
            let (row, gain) = (row as usize, gain.max(question.caution * gain));
            let add = |bin: &mut Bin| *bin = [bin[0] + gain, bin[1] + 1.0];
            for &bin in &self.bins[self.starts[row] as usize..self.starts[row + 1] as usize] {
                add(&mut bins[usize::from(bin)]);
            }
            incoming.inspect(|it| add(&mut bins[it.first_bin + usize::from(it.codes[row])]));
            add(&mut total);
        }
        let (mut best, mut seen) = (None, Vec::new());
        let may_ask =
            |it: &&Column| it.is_for(act) && (active.is_some() || it.fact != Fact::Hp(Who::Ours));
        for column in self.columns.iter().filter(may_ask) {
            let own = &mut bins[column.first_bin..][..column.values.len()];
            let rest = own
                .iter()
                .fold(total, |all, it| [all[0] - it[0], all[1] - it[1]]);
            own[column.commonest] = [0, 1].map(|at| own[column.commonest][at] + rest[at]);
            let filled =
                (column.values.iter().zip(own)).filter(|it| *it.0 != ABSENT && it.1[1] > 0.0);
            seen.clear();
            seen.extend(filled.map(|it| (*it.0, it.1[0])));
            let example =
                (question.example).map(|row| column.values[usize::from(column.codes[row])]);
            column.each_split(&seen, |condition, gain| {
                let is_better = |gain| best.is_none_or(|(_, most)| gain > most);
                if is_better(gain) && example.is_none_or(|it| condition.accepts(it)) {
                    let gain = gain - question.price * length_of(&condition) as f32;
                    best = if is_better(gain) {
                        Some((condition, gain))
                    } else {
                        best
                    };
                }
            });
        }
        best.map(|it| it.0)
    }
}

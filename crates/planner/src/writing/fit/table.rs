//! The decisions of one page as columns of facts, and the conditions that best pick some of them out.

use crate::{
    dex::Boost,
    draw::{favouring, highest},
    engine::Side,
    playbook::{ABSENT, Act, Condition, Fact, Page, Rule, Sign, Who, bar_marks},
    policy::Rng,
    writing::{
        brevity::length_of,
        pool::{Pool, Step, weight},
    },
};

const MOST_ROWS: usize = 2000;
/// Every fact is read of so many rows before the next are fetched.
const ROWS_IN_CACHE: usize = 32;
/// It may be asked even if it always held, as a rule that needs a condition could otherwise have none.
const FIRST_TURN: Fact = Fact::Shows(Who::Ours, Sign::JUST_IN);

struct Column {
    fact: Fact,
    /// For the HP of the one who comes in.
    incoming: Option<u8>,
    /// Each that occurs, in order.
    values: Vec<i16>,
    /// For each row, a place among the values.
    codes: Vec<u16>,
    /// Where its values' bins begin among the table's, and the place of its commonest value.
    first_bin: usize,
    commonest: usize,
}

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

/// All that a rule for such a step could ask. Of equally good ones, the earlier is taken.
fn facts(step: &Step) -> Vec<(Fact, Option<u8>)> {
    let battle = &step.snapshot.battle;
    let mut facts = vec![Fact::Faints];
    let own = battle.parties[Side::Ours].places(step.menu.us);
    let has_partner =
        battle.state.is_double && own == battle.parties[Side::Ours].places(step.menu.us.ally());
    facts.extend(has_partner.then_some(Fact::Pokemon(Who::Partner)));
    facts.extend(battle.state.is_double.then_some(Fact::Pokemon(Who::Other)));
    for &who in &[Who::Ours, Who::Theirs][..1 + usize::from(step.is_turn())] {
        facts.extend(Boost::ALL.map(|boost| Fact::Stage(who, boost)));
        facts.extend([Fact::Status(who), Fact::Hp(who)]);
        facts.extend(Sign::all().map(|sign| Fact::Shows(who, sign)));
    }
    if step.is_turn() {
        facts.extend([
            Fact::Weather,
            Fact::Items,
            Fact::LastMove(Who::Theirs),
            Fact::LastMove(Who::Ours),
        ]);
        let moves = battle.active(step.menu.rival).moves;
        facts.extend(moves.iter().map(|&id| Fact::Pp(Who::Theirs, id)));
    }
    if step.is_turn() && battle.state.is_double {
        facts.extend([Fact::Hp(Who::Other), Fact::Status(Who::Other)]);
        for &who in &[Who::Other, Who::Partner][..1 + usize::from(has_partner)] {
            let signs = Sign::all().filter(|it| it.is_personal());
            facts.extend(signs.map(|sign| Fact::Shows(who, sign)));
        }
    }
    let incoming = own.map(|it| (Fact::IncomingHp, Some(it)));
    facts
        .into_iter()
        .map(|it| (it, None))
        .chain(incoming)
        .collect()
}

/// The percentages at which a rule may test a rival's HP. The other rival may be anybody, so it has the bar's quarters.
pub(in crate::writing) fn hp_marks(step: &Step, who: Who) -> Vec<i16> {
    match who {
        Who::Theirs => bar_marks(&step.snapshot.battle, step.menu.rival),
        _ => vec![25, 50, 75],
    }
}

impl Column {
    /// `None` if the fact is the same in every row.
    fn new(any: &Step, fact: Fact, incoming: Option<u8>, mut read: Vec<i16>) -> Option<Self> {
        match fact {
            // A player can tell that a move has run out, but will not count up to some other figure.
            Fact::Pp(..) => read.iter_mut().for_each(|it| *it = (*it).min(1)),
            Fact::Hp(who @ (Who::Theirs | Who::Other)) => {
                let marks = hp_marks(any, who);
                for it in read.iter_mut().filter(|it| **it != ABSENT) {
                    *it = marks.iter().copied().find(|mark| mark >= it).unwrap_or(100)
                }
            }
            _ => {}
        }
        let mut present = read.iter().filter(|&&it| it != ABSENT);
        let first = present.next()?;
        (fact == FIRST_TURN || present.any(|it| it != first)).then_some(())?;
        let mut values = read.clone();
        values.sort_unstable();
        values.dedup();
        let code = |it| values.partition_point(|value| value < it) as u16;
        let (codes, mut counts) = (
            Vec::from_iter(read.iter().map(code)),
            vec![0.0; values.len()],
        );
        codes.iter().for_each(|&it| counts[usize::from(it)] += 1.0);
        Some(Self {
            fact,
            incoming,
            values,
            codes,
            first_bin: 0,
            commonest: highest(&counts),
        })
    }

    fn is_for(&self, act: Act) -> bool {
        self.incoming.is_none_or(|it| act.receiver() == Some(it))
    }

    /// Offers each condition that parts the values that were `seen`, with the sum of the gains that it keeps.
    #[inline]
    fn each_split(&self, seen: &[(i16, f32)], mut offer: impl FnMut(Condition, f32)) {
        let (fact, total) = (self.fact, seen.iter().map(|it| it.1).sum::<f32>());
        if seen.len() < 2 && (fact, seen.first().map(|it| it.0)) != (FIRST_TURN, Some(1)) {
            return;
        }
        if fact.is_amount() {
            let mut below = 0.0;
            for pair in seen.windows(2) {
                below += pair[0].1;
                let threshold = match fact {
                    Fact::Hp(Who::Ours) | Fact::IncomingHp => pair[0].0.midpoint(pair[1].0 - 1),
                    // So that it reads "until it is at -2", or "at +2", and not one stage short.
                    Fact::Stage(..) if pair[1].0 > 0 => pair[1].0 - 1,
                    _ => pair[0].0,
                };
                offer(fact.at_most(threshold), below);
                offer(fact.above(threshold), total - below);
            }
        } else {
            for &(value, sum) in seen
                .iter()
                .filter(|it| it.0 >= 0 || !matches!(fact, Fact::LastMove(_)))
            {
                offer(fact.is(value), sum);
                if !matches!(fact, Fact::Shows(..)) {
                    offer(fact.is_not(value), total - sum);
                }
            }
        }
    }
}

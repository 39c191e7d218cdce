//! Tables with the same fighters on both sides, where each cell has an opposite to check it by.

use rustc_hash::FxHashMap;

use super::RawTable;
use super::cell::UNKNOWN;
use crate::Number;
use crate::common::names::folded;
use crate::common::remarks::Remarks;
use crate::read::field::key;

/// Enough pairs to tell what opposite cells add up to.
const SAMPLE_PAIRS: usize = 10_000;
/// Lets through what is lost when cells are written to seven decimals.
const SLACK: f64 = 1e-6;

/// An even match on each scale that people use.
const USUAL_EVENS: [f64; 4] = [0.0, 0.5, 5.0, 50.0];

pub(super) struct Mirror {
    /// For each row, the column of the same fighter.
    pub(super) column_of: Vec<Option<usize>>,
    /// The score of an even match: half of what opposite cells add up to.
    pub(super) even: f64,
    /// Whether opposite cells are meant to add up; in a table of costs they need not.
    is_balanced: bool,
}

/// Two opposite cells: `row` against `other`, and `other` against `row`.
struct Pair {
    row: usize,
    other: usize,
    cell: f64,
    opposite: f64,
}

impl Mirror {
    pub(super) fn find(raw: &RawTable<'_>, even: Option<f64>) -> Option<Self> {
        let (height, width) = (raw.layout.rows.len(), raw.width());
        let in_order = || (height == width).then(|| (0..height).map(Some).collect());
        let (column_of, is_named) = match (&raw.layout.ours, &raw.layout.theirs) {
            (Some(ours), Some(theirs)) => {
                let is_alike =
                    |&(a, b): &(&String, &String)| abbreviates(a, b) || abbreviates(b, a);
                let are_short_forms =
                    || 2 * ours.iter().zip(theirs).filter(is_alike).count() > height;
                match by_name(ours, theirs) {
                    Some(column_of) => (column_of, true),
                    None => (in_order().filter(|_| are_short_forms())?, false),
                }
            }
            _ => (in_order()?, false),
        };
        let mut mirror = Self {
            column_of,
            even: 0.0,
            is_balanced: false,
        };
        let pairs = mirror.pairs(raw).take(SAMPLE_PAIRS);
        let mut sums: Vec<f64> = pairs.map(|pair| pair.cell + pair.opposite).collect();
        sums.sort_by(f64::total_cmp);
        // Rounded, or 0.1 + 0.7 would halve to 0.39999999999999997.
        let median = sums
            .get(sums.len() / 2)
            .map(|sum| (sum / 2.0 * 1e9).round() / 1e9);
        mirror.even = even.or(median).unwrap_or(0.0);
        let agreeing = sums.iter().filter(|&&sum| mirror.adds_up(sum)).count();
        let mostly_agrees = 2 * agreeing > sums.len();
        mirror.is_balanced = mostly_agrees || even.is_some();
        // Without the names' word for it, the cells themselves must make the case.
        let is_even =
            |row| !raw.cell(row, row).is_finite() || mirror.adds_up(2.0 * raw.cell(row, row));
        let has_even_diagonal = || 4 * (0..height).filter(|&row| is_even(row)).count() > 3 * height;
        let is_usual = even.is_some() || USUAL_EVENS.contains(&mirror.even);
        (is_named || (is_usual && mostly_agrees && has_even_diagonal())).then_some(mirror)
    }

    fn adds_up(&self, sum: f64) -> bool {
        (sum - 2.0 * self.even).abs() <= SLACK * self.even.abs().max(1.0)
    }

    fn shared(&self) -> Vec<(usize, usize)> {
        let columns = self.column_of.iter().enumerate();
        columns
            .filter_map(|(row, column)| Some((row, (*column)?)))
            .collect()
    }

    /// Each two opposite cells that are both known, once.
    fn pairs<'a>(&self, raw: &'a RawTable<'_>) -> impl Iterator<Item = Pair> + use<'a> {
        let shared = self.shared();
        let count = shared.len();
        let indices = (0..count).flat_map(move |a| (a + 1..count).map(move |b| (a, b)));
        let pairs = indices.map(move |(a, b)| Pair {
            row: shared[a].0,
            other: shared[b].0,
            cell: raw.cell(shared[a].0, shared[b].1),
            opposite: raw.cell(shared[b].0, shared[a].1),
        });
        pairs.filter(|pair| pair.cell.is_finite() && pair.opposite.is_finite())
    }

    /// Which of `cells`, a row with one too many, must go for the rest to match their opposites.
    pub(super) fn stray_cell(
        &self,
        raw: &RawTable<'_>,
        row: usize,
        cells: &[f64],
    ) -> Option<usize> {
        const FEWEST_WITNESSES: usize = 3;
        let own = self.column_of[row].filter(|_| self.is_balanced)?;
        let mut opposites = vec![UNKNOWN; raw.width()];
        for (other, column) in self.shared().into_iter().filter(|&(other, _)| other != row) {
            opposites[column] = raw.cell(other, own);
        }
        let fits = |column: usize, cell: f64| match column == own {
            true => !cell.is_finite() || self.adds_up(2.0 * cell),
            false => self.adds_up(cell + opposites[column]),
        };
        let stray = (0..opposites.len()).find(|&column| !fits(column, cells[column]))?;
        let rest_fits = (stray..opposites.len()).all(|column| fits(column, cells[column + 1]));
        (rest_fits && opposites.len() > FEWEST_WITNESSES).then_some(stray)
    }

    /// The rows whose gap is beside the diagonal, when most rows have theirs on it.
    pub(super) fn rows_off_the_diagonal(&self, raw: &RawTable<'_>) -> Vec<usize> {
        let shared = self.shared();
        let is_gap = |row, column| column < raw.width() && raw.cell(row, column).is_nan();
        let filled: Vec<_> = shared
            .iter()
            .filter(|&&(row, column)| !is_gap(row, column))
            .collect();
        if 4 * filled.len() > shared.len() {
            return Vec::new();
        }
        let is_beside = |&&(row, column): &&(usize, usize)| {
            is_gap(row, column + 1) || (column > 0 && is_gap(row, column - 1))
        };
        filled
            .into_iter()
            .filter(is_beside)
            .map(|&(row, _)| row)
            .collect()
    }

    /// Warns of the opposite cells that do not add up, where `is_used(row, column)` holds for one.
    pub(super) fn check(
        &self,
        raw: &RawTable<'_>,
        names: &[String],
        is_used: impl Fn(usize, usize) -> bool,
        remarks: &mut Remarks,
    ) {
        let meets =
            |row, other: usize| self.column_of[other].is_some_and(|column| is_used(row, column));
        let gap = |pair: &Pair| (pair.cell + pair.opposite - 2.0 * self.even).abs();
        let mut count = 0;
        let worst = (self.pairs(raw))
            .filter(|pair| self.is_balanced && !self.adds_up(pair.cell + pair.opposite))
            .filter(|pair| meets(pair.row, pair.other) || meets(pair.other, pair.row))
            .inspect(|_| count += 1)
            .reduce(|worst, pair| {
                if gap(&pair) > gap(&worst) + SLACK {
                    pair
                } else {
                    worst
                }
            });
        let Some(Pair {
            row,
            other,
            cell,
            opposite,
        }) = worst
        else {
            return;
        };
        let (file, sum) = (raw.sheet.name(), Number::from(2.0 * self.even));
        let (name, rival) = (&names[row], &names[other]);
        let pairs = match count {
            1 => format!("one pair of opposite cells does not add up to {sum}:"),
            _ => format!("{count} pairs of opposite cells do not add up to {sum}; the worst:"),
        };
        let text = format!(
            "{file} disagrees with itself: {pairs} {name} against {rival} is {cell}, and {rival} \
             against {name} is {opposite}. Each row was taken at its word"
        );
        remarks.warn("mirror_disagrees", text);
    }
}

/// Each row's column, if all of one side's names are on the other.
fn by_name(ours: &[String], theirs: &[String]) -> Option<Vec<Option<usize>>> {
    let mut columns: FxHashMap<String, usize> =
        theirs.iter().map(|name| folded(name)).zip(0..).collect();
    let column_of: Vec<Option<usize>> = ours
        .iter()
        .map(|name| columns.remove(&folded(name)))
        .collect();
    let shared = column_of.iter().flatten().count();
    (shared == ours.len().min(theirs.len())).then_some(column_of)
}

/// `RK` for `Rook`: the same first letter, and the others in order.
fn abbreviates(short: &str, long: &str) -> bool {
    let (short, long) = (key(short), key(long));
    let mut letters = long.chars();
    short.chars().next() == long.chars().next()
        && short.chars().all(|c| letters.any(|letter| letter == c))
}

//! Which type beats which: `winner,loser` rows, or a grid of multipliers.

use rustc_hash::{FxHashMap, FxHashSet};

use super::field::{is_one_of, type_name};
use super::margins::{self, Body};
use super::numeral::{self, not_a_number};
use super::sheet::SAMPLE_ROWS;
use super::sheet::{self, Origin, Row, Sheet};
use crate::common::limits::{self, TYPES};
use crate::common::names::folded;
use crate::common::remarks::Remarks;
use crate::{Decimal, Error, Input};

const WINNERS: &str = "winner winners attacker attacking attackingtype attacktype strong type from";
const LOSERS: &str =
    "loser losers defender defending defendingtype defensetype weak beats strongagainst to";
const MULTIPLIERS: &str = "multiplier effectiveness factor damage";

#[derive(Debug, Default, PartialEq)]
pub(crate) struct Chart {
    pub(crate) types: Vec<String>,
    /// Winner and loser, as indices into `types`, each pair once.
    pub(crate) beats: Vec<(usize, usize)>,
    /// Attacker, defender and multiplier, wherever one is written.
    pub(crate) multipliers: Vec<(u16, u16, f64)>,
    /// A grid lists every type that exists; rows of pairs need not.
    pub(crate) is_grid: bool,
}

pub(crate) fn chart(input: &Input, remarks: &mut Remarks) -> Result<Chart, Error> {
    let (sheet, rows) = sheet::read(input, remarks)?;
    sheet.refuse_any_unsaved(&rows)?;
    let mut reader = Reader {
        sheet: &sheet,
        chart: Chart::default(),
        indices: FxHashMap::default(),
        seen: FxHashSet::default(),
    };
    let sample = &rows[..rows.len().min(SAMPLE_ROWS)];
    let headed = (sample.iter().enumerate())
        .find_map(|(index, &row)| Some((index, Pairs::under(&sheet, row)?)));
    let mut body = |header: Option<usize>, first: usize, name_column| {
        margins::note_titles(&sheet, &rows[..header.unwrap_or(first)], remarks);
        let (header, mut rows) = (header.map(|index| rows[index]), rows[first..].to_vec());
        let body = Body {
            sheet: &sheet,
            header,
            name_column: Some(name_column),
        };
        body.trim(&mut rows, remarks);
        rows
    };
    if let Some((header, pairs)) = headed {
        reader.add_pairs(&body(Some(header), header + 1, pairs.winner), &pairs)?;
    } else if let Some((header, names)) = find_grid(&sheet, sample) {
        let body = body(Some(header), header + 1, names);
        reader.add_grid(rows[header], &body, names, remarks)?;
    } else {
        let is_pair = |&row: &Row| sheet.origin() == Origin::Json || sheet.filled(row) > 1;
        let first = sample.iter().position(is_pair).unwrap_or(0);
        let start = rows
            .iter()
            .skip(first)
            .map(|&row| sheet.start(row))
            .min()
            .unwrap_or(0);
        reader.add_bare_pairs(&body(None, first, start), start)?;
    }
    Ok(reader.chart)
}

/// The columns of a list of pairs.
struct Pairs {
    winner: usize,
    loser: usize,
    multiplier: Option<usize>,
}

impl Pairs {
    fn under(sheet: &Sheet, header: Row) -> Option<Self> {
        let find = |words| sheet.cells(header).position(|cell| is_one_of(cell, words));
        Some(Self {
            winner: find(WINNERS)?,
            loser: find(LOSERS)?,
            multiplier: find(MULTIPLIERS),
        })
    }
}

/// The index of a grid's header, and the column of its attacking types.
fn find_grid(sheet: &Sheet, sample: &[Row]) -> Option<(usize, usize)> {
    if sheet.labels().has_header && sheet.labels().has_names {
        return Some((0, 0));
    }
    let is_word = |cell: &str| !cell.is_empty() && multiplier(cell).is_none();
    let words = |row| sheet.cells(row).filter(|cell| is_word(cell)).count();
    let has_numbers = |row| words(row) < sheet.filled(row);
    let (header, _) = (sample.iter().enumerate().rev())
        .filter(|&(_, &row)| !has_numbers(row) && sheet.extent(row) > 1)
        .max_by_key(|&(_, &row)| words(row))?;
    let first = sample[header + 1..]
        .iter()
        .find(|&&row| has_numbers(row) && words(row) > 0)?;
    // "Type,1" in a list of pairs is a pair.
    let is_wide = sheet.extent(sample[header]) > 2 || sheet.start(sample[header]) > 0;
    is_wide.then_some((header, sheet.cells(*first).position(is_word)?))
}

/// `2`, `2x`, `×2`, `½` or `1/2`.
fn multiplier(cell: &str) -> Option<f64> {
    let number = |text: &str| {
        // No multiplier is in the thousands, so its one mark starts decimals.
        let decimal = if text.contains(',') {
            Decimal::Comma
        } else {
            Decimal::Point
        };
        let numeral = numeral::parse(text, decimal)?;
        Some(numeral.value.as_f64() / if numeral.is_percent { 100.0 } else { 1.0 })
    };
    match cell.trim_matches(['x', 'X', '×', ' ']) {
        "½" => Some(0.5),
        "¼" => Some(0.25),
        bare => match bare.split_once('/') {
            Some((above, below)) => Some(number(above)? / number(below)?),
            None => number(bare),
        },
    }
    .filter(|value| value.is_finite())
}

struct Reader<'a> {
    sheet: &'a Sheet,
    chart: Chart,
    indices: FxHashMap<String, usize>,
    seen: FxHashSet<(u16, u16)>,
}

impl Reader<'_> {
    fn type_at(&mut self, row: Row, column: usize) -> Result<usize, Error> {
        self.type_named(self.sheet.cell(row, column), row, column)
    }

    fn type_named(&mut self, name: &str, row: Row, column: usize) -> Result<usize, Error> {
        let fault = |error: Error| Err(error.at(self.sheet.place(row, column)));
        let name = type_name(name);
        if name.is_empty() {
            let hint = "a chart is \"winner,loser\" rows, or a grid of multipliers";
            return fault(Error::bad_input("a type is missing here").with_hint(hint));
        }
        let types = &mut self.chart.types;
        let index = *self.indices.entry(folded(name)).or_insert(types.len());
        if index >= TYPES {
            return fault(limits::too_many("types", TYPES));
        }
        if index == types.len() {
            types.push(name.to_owned());
        }
        Ok(index)
    }

    fn add(&mut self, winner: usize, loser: usize) {
        if self.seen.insert((winner as u16, loser as u16)) {
            self.chart.beats.push((winner, loser));
        }
    }

    fn add_multiplier(&mut self, attacker: usize, defender: usize, multiplier: f64) {
        (self.chart.multipliers).push((attacker as u16, defender as u16, multiplier));
        if multiplier > 1.0 {
            self.add(attacker, defender);
        }
    }

    /// An empty cell is the neutral 1, as printed charts leave it.
    fn multiplier_at(&self, row: Row, column: usize) -> Result<f64, Error> {
        let cell = self.sheet.cell(row, column);
        let fault = match multiplier(cell) {
            None if matches!(cell, "" | "-") => return Ok(1.0),
            None => not_a_number(cell, "the multiplier"),
            Some(value) if value < 0.0 => Error::bad_input("a multiplier cannot be negative")
                .with_hint("write 2 where the row beats the column, and 1 where it does not"),
            Some(value) => return Ok(value),
        };
        Err(fault.at(self.sheet.place(row, column)))
    }

    fn add_pairs(&mut self, rows: &[Row], pairs: &Pairs) -> Result<(), Error> {
        let sheet = self.sheet;
        for &row in rows {
            let winner = self.type_at(row, pairs.winner)?;
            let multiplier = pairs
                .multiplier
                .map(|column| self.multiplier_at(row, column));
            let multiplier = multiplier.transpose()?;
            for name in sheet.cell(row, pairs.loser).split([',', ';', '|', '\n']) {
                let loser = self.type_named(name.trim(), row, pairs.loser)?;
                match multiplier {
                    Some(multiplier) => self.add_multiplier(winner, loser, multiplier),
                    None => self.add(winner, loser),
                }
            }
        }
        Ok(())
    }

    fn add_bare_pairs(&mut self, rows: &[Row], start: usize) -> Result<(), Error> {
        let sheet = self.sheet;
        for &row in rows {
            let winner = self.type_at(row, start)?;
            // In JSON, a type may list all that it beats.
            let end = if sheet.labels().has_names {
                sheet.extent(row)
            } else {
                start + 2
            };
            if sheet.extent(row) > end {
                return Err(Error::bad_input(
                    "a row of a chart has two cells: the winner and the loser",
                )
                .at(sheet.place(row, end))
                .with_hint("a grid needs the types along its top and down its side"));
            }
            for column in start + 1..end {
                let loser = self.type_at(row, column)?;
                self.add(winner, loser);
            }
        }
        Ok(())
    }

    fn add_grid(
        &mut self,
        header: Row,
        rows: &[Row],
        names: usize,
        remarks: &mut Remarks,
    ) -> Result<(), Error> {
        let sheet = self.sheet;
        self.chart.is_grid = true;
        // Some programs write no corner above the names.
        let lacks_corner = names == 0
            && rows
                .iter()
                .all(|&row| sheet.extent(row) == header.width() + 1);
        let shift = usize::from(lacks_corner);
        let mut losers = Vec::new();
        for (column, title) in (shift..).zip(sheet.cells(header)) {
            let is_aside = margins::is_total(title) || margins::is_notes(title);
            if column != names && !title.is_empty() && !is_aside {
                losers.push((column, self.type_at(header, column - shift)?));
            }
        }
        let end = (sheet.extent(header) + shift).max(names + 1);
        let (defenders, mut listed) = (self.chart.types.len(), FxHashSet::default());
        for &row in rows {
            let winner = self.type_at(row, names)?;
            let fault =
                |message, column| Err(Error::bad_input(message).at(sheet.place(row, column)));
            if !listed.insert(winner) {
                return fault("this type already has a row", names);
            }
            if sheet.extent(row) > end {
                return fault("this row has more cells than the header", end);
            }
            for &(column, loser) in &losers {
                self.add_multiplier(winner, loser, self.multiplier_at(row, column)?);
            }
        }
        if rows.is_empty() {
            return Err(Error::bad_input("the grid has no rows").at(sheet.whole()));
        }
        let rowless = (0..defenders).find(|index| !listed.contains(index));
        if let (Some(columnless), Some(rowless)) = (self.chart.types.get(defenders), rowless) {
            let (file, rowless) = (sheet.name(), &self.chart.types[rowless]);
            let text = format!(
                "{file}: \"{columnless}\" has no column and \"{rowless}\" no row; they were read as two types"
            );
            remarks.warn("chart_types", text);
        }
        Ok(())
    }
}

//! Excel workbooks, a cell at a time, so that a sparse sheet costs only what it holds.

use std::borrow::Cow;
use std::io::Cursor;

use calamine::{DataRef, Reader, SheetType, SheetVisible, Style, Xlsx};
use rustc_hash::FxHashMap;

use super::merged::Merged;
use super::{Choice, Features, damaged, number_text};
use crate::Error;
use crate::read::numeral::{DATE, UNSAVED};
use crate::read::sheet::builder::Builder;

type Book<'a> = Xlsx<Cursor<&'a [u8]>>;

pub(super) fn visit_sheets(
    bytes: &[u8],
    features: Features,
    choice: &mut Choice<'_>,
) -> Result<(), Error> {
    let mut book = Book::new(Cursor::new(bytes)).map_err(damaged)?;
    for sheet in book.sheets_metadata().to_vec() {
        if sheet.typ == SheetType::WorkSheet
            && let Some(mut builder) =
                choice.offer(&sheet.name, sheet.visible == SheetVisible::Visible)
        {
            fill(&mut book, &sheet.name, features, &mut builder)?;
            choice.take(builder);
        }
    }
    Ok(())
}

fn fill(
    book: &mut Book<'_>,
    title: &str,
    features: Features,
    builder: &mut Builder,
) -> Result<(), Error> {
    let mut unsaved = unsaved_formulas(book, title, features)?
        .into_iter()
        .peekable();
    let (last_rows, mut merged) = (last_rows(book, title, features)?, Merged::default());
    let mut cells = book.worksheet_cells_reader(title).map_err(damaged)?;
    while let Some((cell, style)) = cells.next_cell_with_style_id().map_err(damaged)? {
        let is_percent = cells.styles().get(style).is_some_and(shows_percent);
        let text: Cow<'_, str> = match cell.get_value() {
            _ if unsaved.next_if_eq(&cell.get_position()).is_some() => UNSAVED.into(),
            DataRef::Empty => continue,
            DataRef::Int(value) => value.to_string().into(),
            DataRef::Float(value) => number_text(*value, is_percent).into(),
            DataRef::String(text) => text.into(),
            DataRef::SharedString(text) => (*text).into(),
            DataRef::Bool(true) => "TRUE".into(),
            DataRef::Bool(false) => "FALSE".into(),
            DataRef::DateTime(_) | DataRef::DateTimeIso(_) | DataRef::DurationIso(_) => DATE.into(),
            DataRef::Error(error) => error.to_string().into(),
        };
        let (row, column) = cell.get_position();
        let line = row as usize + 1;
        if line != builder.line {
            merged.end_row(builder)?;
            builder.line = line;
        }
        let last_row = last_rows.get(&(row, column)).unwrap_or(&row);
        merged.push(builder, column as usize, &text, *last_row as usize + 1)?;
    }
    merged.end_row(builder)
}

/// In the sheet's order. A script that writes a formula cannot work it out, and stores nothing or 0.
fn unsaved_formulas(
    book: &mut Book<'_>,
    title: &str,
    features: Features,
) -> Result<Vec<(u32, u32)>, Error> {
    let mut places = Vec::new();
    if features.has_formulas {
        let mut cells = book.worksheet_cells_reader(title).map_err(damaged)?;
        while let Some(cell) = cells.next_cell_with_formula_metadata().map_err(damaged)? {
            let is_stand_in = match cell.value {
                DataRef::Empty => true,
                DataRef::Float(0.0) | DataRef::Int(0) => features.awaits_calculation,
                DataRef::String(text) => text.is_empty() && features.awaits_calculation,
                _ => false,
            };
            places.extend((is_stand_in && cell.formula.is_some()).then_some(cell.pos));
        }
    }
    Ok(places)
}

/// By its first cell, the last row of each merged range.
fn last_rows(
    book: &mut Book<'_>,
    title: &str,
    features: Features,
) -> Result<FxHashMap<(u32, u32), u32>, Error> {
    if !features.has_merged_cells {
        return Ok(FxHashMap::default());
    }
    let ranges = book.merge_cells_by_sheet_name(title).map_err(damaged)?;
    Ok(ranges.into_iter().map(|it| (it.start, it.end.0)).collect())
}

/// A quoted or escaped percent sign is only a label: it does not multiply by a hundred.
fn shows_percent(style: &Style) -> bool {
    style.number_format.as_ref().is_some_and(|format| {
        let mut unquoted = format.format_code.split('"').step_by(2);
        unquoted.any(|part| part.contains('%') && !part.contains("\\%"))
    })
}

//! Excel workbooks, a cell at a time, so that a sparse sheet costs only what it holds.

use std::borrow::Cow;
use std::io::Cursor;

use calamine::{DataRef, Reader, SheetType, SheetVisible, Style, Xlsx};

use super::{Choice, damaged, number_text};
use crate::Error;
use crate::read::numeral::DATE;
use crate::read::sheet::builder::Builder;

type Book<'a> = Xlsx<Cursor<&'a [u8]>>;

pub(super) fn visit_sheets(bytes: &[u8], choice: &mut Choice<'_>) -> Result<(), Error> {
    let mut book = Book::new(Cursor::new(bytes)).map_err(damaged)?;
    for sheet in book.sheets_metadata().to_vec() {
        if sheet.typ == SheetType::WorkSheet
            && let Some(mut builder) =
                choice.offer(&sheet.name, sheet.visible == SheetVisible::Visible)
        {
            fill(&mut book, &sheet.name, &mut builder)?;
            choice.take(builder);
        }
    }
    Ok(())
}

fn fill(book: &mut Book<'_>, title: &str, builder: &mut Builder) -> Result<(), Error> {
    let mut cells = book.worksheet_cells_reader(title).map_err(damaged)?;
    while let Some((cell, style)) = cells.next_cell_with_style_id().map_err(damaged)? {
        let is_percent = cells.styles().get(style).is_some_and(shows_percent);
        let text: Cow<'_, str> = match cell.get_value() {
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
            builder.end_row()?;
            builder.line = line;
        }
        builder.push_at(column as usize, &text)?;
    }
    builder.end_row()
}

/// A quoted or escaped percent sign is only a label: it does not multiply by a hundred.
fn shows_percent(style: &Style) -> bool {
    style.number_format.as_ref().is_some_and(|format| {
        let mut unquoted = format.format_code.split('"').step_by(2);
        unquoted.any(|part| part.contains('%') && !part.contains("\\%"))
    })
}

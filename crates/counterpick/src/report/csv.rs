//! One table for a spreadsheet, with unrounded figures and no formulas.

use std::borrow::Cow;
use std::io::{self, Write};

use crate::common::guard::guarded;
use crate::common::printable::printable;
use crate::report::document::Table;

pub(super) fn write(table: &Table, out: &mut impl Write) -> io::Result<()> {
    let mut writer = csv::Writer::from_writer(out);
    let titles = table.columns.iter().map(|column| inert(&column.title));
    write_row(&mut writer, titles)?;
    for row in table.rows() {
        let cells = row.iter().map(|cell| match cell.figure {
            Some(figure) => figure.to_string().into(),
            None => inert(&cell.text),
        });
        write_row(&mut writer, cells)?;
    }
    writer.flush()
}

fn write_row<'a>(
    writer: &mut csv::Writer<impl Write>,
    cells: impl Iterator<Item = Cow<'a, str>>,
) -> io::Result<()> {
    let cells: Vec<_> = cells.collect();
    let outcome = writer.write_record(cells.iter().map(|cell| cell.as_bytes()));
    // The csv crate's own conversion would hide a closed pipe behind `Other`.
    outcome.map_err(|error| match error.kind() {
        csv::ErrorKind::Io(cause) => io::Error::new(cause.kind(), error),
        _ => error.into(),
    })
}

fn inert(text: &str) -> Cow<'_, str> {
    guarded(printable(text))
}

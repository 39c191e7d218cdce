//! What xlsx and ods share: the check of the archive, and the choice of a sheet.

mod merged;
mod ods;
mod xlsx;

use std::fmt::Display;
use std::io::{Cursor, Read};

use zip::ZipArchive;

use super::builder::Builder;
use super::{Origin, Row, Sheet, separator};
use crate::common::limits::{self, FILE_BYTES, SHARED_TEXT_TAGS, STYLE_TAGS, UNPACKED_BYTES};
use crate::common::names::{folded, listed};
use crate::common::remarks::Remarks;
use crate::read::numeral;
use crate::{Error, Input, Place};

type Archive<'a> = ZipArchive<Cursor<&'a [u8]>>;

pub(super) fn read(input: &Input, remarks: &mut Remarks) -> Result<(Sheet, Vec<Row>), Error> {
    if input.bytes().len() > FILE_BYTES {
        return Err(limits::oversized(input.name()));
    }
    let mut choice = Choice {
        input,
        titles: Vec::new(),
        chosen: None,
        holds_data: false,
        other_data: None,
    };
    let outcome = visit_sheets(&mut choice).and_then(|()| choice.finish(remarks));
    outcome.map_err(|error| match error.place() {
        Some(_) => error,
        None => error.at(Place::file(input.name())),
    })
}

fn visit_sheets(choice: &mut Choice<'_>) -> Result<(), Error> {
    let mut archive = ZipArchive::new(Cursor::new(choice.input.bytes())).map_err(damaged)?;
    let features = survey(&mut archive)?;
    let has = |part| archive.index_for_name(part).is_some();
    if has("content.xml") {
        ods::visit_sheets(&mut archive, choice)
    } else if has("[Content_Types].xml") && !has("xl/workbook.bin") && !has("word/document.xml") {
        xlsx::visit_sheets(choice.input.bytes(), features, choice)
    } else {
        Err(
            Error::bad_input("this archive is not an xlsx or ods workbook")
                .with_hint("save it as xlsx, ods or CSV"),
        )
    }
}

fn damaged(cause: impl Display) -> Error {
    Error::bad_input(format!("the workbook is damaged: {cause}"))
}

/// What an Excel workbook may have. Each costs another pass over a sheet, so it is looked for first.
#[derive(Clone, Copy, Default)]
struct Features {
    has_formulas: bool,
    has_merged_cells: bool,
    /// It asks to be worked out afresh on opening, as one does that a script wrote.
    awaits_calculation: bool,
}

impl Features {
    /// No mark is longer.
    const LONGEST_MARK: usize = 32;

    fn look_in(&mut self, xml: &[u8]) {
        let has = |marks: &[&str]| {
            (marks.iter()).any(|it| memchr::memmem::find(xml, it.as_bytes()).is_some())
        };
        self.has_formulas |= has(&["/f>", ":f>"]);
        self.has_merged_cells |= has(&["mergeCell"]);
        self.awaits_calculation |= has(&[r#"fullCalcOnLoad="1""#, r#"fullCalcOnLoad="true""#]);
    }
}

/// Unpacks every part into nothing, as the sizes that an archive states may be false.
fn survey(archive: &mut Archive<'_>) -> Result<Features, Error> {
    const KEPT: usize = Features::LONGEST_MARK;
    let oversized = || limits::too_large("the unpacked workbook", UNPACKED_BYTES);
    if archive
        .decompressed_size()
        .is_some_and(|size| size > UNPACKED_BYTES as u128)
    {
        return Err(oversized());
    }
    let (mut buffer, mut size) = (vec![0; 1 << 16], 0);
    let mut features = Features::default();
    for index in 0..archive.len() {
        let mut part = archive.by_index(index).map_err(damaged)?;
        let name = String::from_utf8_lossy(part.name_raw()).to_lowercase();
        let (what, most_tags) = match name {
            _ if name.contains("sharedstrings") => ("tags of shared texts", SHARED_TEXT_TAGS),
            _ if name.contains("styles") => ("tags of styles", STYLE_TAGS),
            _ => ("", usize::MAX),
        };
        let mut tags = 0;
        while let length @ 1.. = part.read(&mut buffer[KEPT..]).map_err(damaged)? {
            size += length;
            tags += memchr::memchr_iter(b'<', &buffer[KEPT..][..length]).count();
            features.look_in(&buffer[..KEPT + length]);
            // A mark may lie across two reads.
            buffer.copy_within(length..length + KEPT, 0);
            if size > UNPACKED_BYTES {
                return Err(oversized());
            }
            if tags > most_tags {
                return Err(limits::too_many(what, most_tags));
            }
        }
    }
    Ok(features)
}

/// Is offered the sheets in order, and keeps the one named, else the first that holds data.
struct Choice<'a> {
    input: &'a Input,
    titles: Vec<String>,
    chosen: Option<(Sheet, Vec<Row>)>,
    holds_data: bool,
    other_data: Option<String>,
}

impl Choice<'_> {
    /// Somewhere to put the sheet's cells, if they are wanted.
    fn offer(&mut self, title: &str, is_visible: bool) -> Option<Builder> {
        self.titles.push(title.to_owned());
        let is_wanted = match self.input.part() {
            Some(part) => self.chosen.is_none() && folded(part) == folded(title),
            None => is_visible && self.other_data.is_none(),
        };
        let name = || format!("{}#{title}", self.input.name());
        is_wanted.then(|| Builder::new(self.input, &name(), Origin::Workbook))
    }

    /// Takes the cells of the sheet last offered.
    fn take(&mut self, builder: Builder) {
        let (sheet, rows) = builder.finish();
        let holds_data = separator::holds_data(&sheet, &rows);
        if self.holds_data {
            self.other_data = self.titles.last().filter(|_| holds_data).cloned();
        } else if holds_data || self.chosen.as_ref().is_none_or(|(_, rows)| rows.is_empty()) {
            (self.chosen, self.holds_data) = (Some((sheet, rows)), holds_data);
        }
    }

    fn finish(self, remarks: &mut Remarks) -> Result<(Sheet, Vec<Row>), Error> {
        let Some((sheet, rows)) = self.chosen else {
            let wanted = self
                .input
                .part()
                .map_or("to read".into(), |part| format!("\"{part}\""));
            return Err(Error::bad_input(format!("there is no sheet {wanted}"))
                .with_hint(format!("its sheets are {}", listed(&self.titles))));
        };
        if rows.is_empty() {
            return Err(Error::bad_input("the sheet is empty").at(sheet.whole()));
        }
        let name = sheet.name();
        if let Some(other) = self.other_data {
            let file = self.input.name();
            let text = format!(
                "{name} was read, but {file}#{other} holds data too; name the sheet to be sure"
            );
            remarks.warn("several_sheets", text);
        } else if self.titles.len() > 1 && self.input.part().is_none() {
            remarks.note(format!("The sheet read is {name}."));
        }
        Ok((sheet, rows))
    }
}

/// A numeric cell as text that reads back as what the spreadsheet shows.
fn number_text(value: f64, is_percent: bool) -> String {
    if is_percent {
        // Moving the point in the text, as multiplying would turn 0.55 into 55.00000000000001.
        let percent: f64 = format!("{value}e2").parse().unwrap_or(value);
        return format!("{percent}%");
    }
    let text = value.to_string();
    // A typed 1.234 is never a thousand, and a fourth decimal says so.
    if numeral::is_doubtful(&text) {
        text + "0"
    } else {
        text
    }
}

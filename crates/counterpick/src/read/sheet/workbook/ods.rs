//! OpenDocument spreadsheets, streamed.
//!
//! `calamine` is not used here: it spreads every sheet over a dense grid on opening, which a few
//! far-flung cells make gigabytes, and it drops the mark that makes a cell a percentage.

use std::io::{BufRead, BufReader};

use quick_xml::Reader;
use quick_xml::escape::resolve_xml_entity;
use quick_xml::events::{BytesRef, BytesStart, Event};

use super::merged::Merged;
use super::{Archive, Choice, damaged, number_text};
use crate::Error;
use crate::common::limits::{self, CELL_BYTES};
use crate::read::numeral::{DATE, UNSAVED};
use crate::read::sheet::builder::Builder;

/// No spreadsheet program allows more.
const MOST_COLUMNS: usize = 16_384;

/// Equal cells side by side are written once, with a count.
struct Run {
    columns: std::ops::Range<usize>,
    text: String,
    /// The rows that each is merged over.
    height: usize,
}

pub(super) fn visit_sheets(
    archive: &mut Archive<'_>,
    choice: &mut Choice<'_>,
) -> Result<(), Error> {
    let content = archive.by_name("content.xml").map_err(damaged)?;
    let mut xml = Reader::from_reader(BufReader::new(content));
    xml.config_mut().expand_empty_elements = true;
    let (mut buffer, mut style, mut hidden_styles) = (Vec::new(), None, Vec::new());
    loop {
        buffer.clear();
        let tag = match xml.read_event_into(&mut buffer).map_err(damaged)? {
            Event::Start(tag) => tag,
            Event::Eof => return Ok(()),
            _ => continue,
        };
        match tag.local_name().as_ref() {
            "style" => style = attribute(&tag, "name")?,
            "table-properties" if attribute(&tag, "display")?.as_deref() == Some("false") => {
                hidden_styles.extend(style.take());
            }
            "table" => {
                let title = attribute(&tag, "name")?.unwrap_or_default();
                let style = attribute(&tag, "style-name")?;
                let is_hidden = style.is_some_and(|style| hidden_styles.contains(&style));
                if let Some(mut builder) = choice.offer(&title, !is_hidden) {
                    fill(&mut xml, &mut builder)?;
                    choice.take(builder);
                }
            }
            _ => {}
        }
    }
}

fn fill(xml: &mut Reader<impl BufRead>, builder: &mut Builder) -> Result<(), Error> {
    let (mut buffer, mut inner) = (Vec::new(), Vec::new());
    let (mut runs, mut merged) = (Vec::new(), Merged::default());
    let (mut column, mut row_repeats) = (0usize, 1);
    loop {
        buffer.clear();
        match xml.read_event_into(&mut buffer).map_err(damaged)? {
            Event::Start(tag) => match tag.local_name().as_ref() {
                "table-row" => (column, row_repeats) = (0, count(&tag, "number-rows-repeated")?),
                "table-cell" | "covered-table-cell" => {
                    let end = column.saturating_add(count(&tag, "number-columns-repeated")?.max(1));
                    let shown = shown_text(xml, &mut inner)?;
                    let text = match typed_text(&tag)?.or(shown) {
                        None if is_formula(&tag)? => UNSAVED.to_owned(),
                        text => text.unwrap_or_default(),
                    };
                    if !text.trim().is_empty() {
                        if end > MOST_COLUMNS {
                            return Err(
                                limits::too_many("columns", MOST_COLUMNS).at(builder.place())
                            );
                        }
                        runs.push(Run {
                            columns: column..end,
                            text,
                            height: count(&tag, "number-rows-spanned")?,
                        });
                    }
                    column = end;
                }
                _ => {}
            },
            Event::End(tag) if tag.local_name().as_ref() == "table-row" => {
                add_rows(&runs, row_repeats, &mut merged, builder)?;
                runs.clear();
            }
            Event::End(tag) if tag.local_name().as_ref() == "table" => return Ok(()),
            Event::Eof => return Err(damaged("a sheet is cut short")),
            _ => {}
        }
    }
}

fn add_rows(
    runs: &[Run],
    repeats: usize,
    merged: &mut Merged,
    builder: &mut Builder,
) -> Result<(), Error> {
    let next_line = builder.line.saturating_add(repeats);
    let bytes: usize = runs
        .iter()
        .map(|run| run.columns.len() * run.text.len())
        .sum();
    if let Some(last) = runs.last() {
        builder.check_room(
            bytes.saturating_mul(repeats),
            last.columns.end.saturating_mul(repeats),
        )?;
        while builder.line < next_line {
            for run in runs {
                let last_line = builder.line.saturating_add(run.height.saturating_sub(1));
                (run.columns.clone())
                    .try_for_each(|column| merged.push(builder, column, &run.text, last_line))?;
            }
            merged.end_row(builder)?;
            builder.line += 1;
        }
    }
    builder.line = next_line;
    Ok(())
}

/// One whose value is text may store an empty one, and is left out.
fn is_formula(cell: &BytesStart<'_>) -> Result<bool, Error> {
    Ok(attribute(cell, "formula")?.is_some() && attribute(cell, "string-value")?.is_none())
}

/// The value of a cell that is not text, which its display may have rounded.
fn typed_text(cell: &BytesStart<'_>) -> Result<Option<String>, Error> {
    Ok(match attribute(cell, "value-type")?.as_deref() {
        Some(kind @ ("float" | "currency" | "percentage")) => {
            let value = attribute(cell, "value")?.and_then(|value| value.parse().ok());
            value.map(|value| number_text(value, kind == "percentage"))
        }
        Some("date" | "time") => Some(DATE.to_owned()),
        Some("string") => attribute(cell, "string-value")?.filter(|text| !text.is_empty()),
        _ => None,
    })
}

/// Reads to the end of a cell, gathering its paragraphs but not its comments or drawings. `None` if it has none.
fn shown_text(
    xml: &mut Reader<impl BufRead>,
    buffer: &mut Vec<u8>,
) -> Result<Option<String>, Error> {
    let (mut text, mut depth, mut in_paragraph) = (String::new(), 0usize, false);
    let mut has_paragraph = false;
    while text.len() <= CELL_BYTES {
        buffer.clear();
        match xml.read_event_into(buffer).map_err(damaged)? {
            Event::Start(tag) => {
                let name = tag.local_name();
                in_paragraph |= depth == 0 && name.as_ref() == "p";
                has_paragraph |= in_paragraph;
                depth += 1;
                match name.as_ref() {
                    _ if !in_paragraph => {}
                    "p" | "line-break" if !text.is_empty() => text.push('\n'),
                    "tab" => text.push('\t'),
                    "s" => text.push_str(&" ".repeat(count(&tag, "c")?.min(CELL_BYTES))),
                    _ => {}
                }
            }
            Event::End(_) if depth == 0 => return Ok(has_paragraph.then_some(text)),
            Event::End(_) => {
                depth -= 1;
                in_paragraph &= depth > 0;
            }
            Event::Text(part) if in_paragraph => text.push_str(&part.xml10_content()),
            Event::GeneralRef(entity) if in_paragraph => push_entity(&entity, &mut text)?,
            Event::Eof => return Err(damaged("a cell is cut short")),
            _ => {}
        }
    }
    Err(limits::too_large("a cell", CELL_BYTES))
}

fn push_entity(entity: &BytesRef<'_>, text: &mut String) -> Result<(), Error> {
    match entity.resolve_char_ref().map_err(damaged)? {
        Some(c) => text.push(c),
        None => {
            text.push_str(resolve_xml_entity(entity).ok_or_else(|| damaged("an unknown entity"))?)
        }
    }
    Ok(())
}

fn attribute(tag: &BytesStart<'_>, name: &str) -> Result<Option<String>, Error> {
    for attribute in tag.attributes().with_checks(false) {
        let attribute = attribute.map_err(damaged)?;
        if attribute.key.local_name().as_ref() == name {
            let value = quick_xml::escape::unescape(&attribute.value).map_err(damaged)?;
            return Ok(Some(value.into_owned()));
        }
    }
    Ok(None)
}

/// A number of repeats, which is one unless given.
fn count(tag: &BytesStart<'_>, name: &str) -> Result<usize, Error> {
    attribute(tag, name)?.map_or(Ok(1), |count| count.parse().map_err(damaged))
}

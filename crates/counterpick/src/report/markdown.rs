//! Markdown, for a forum or a chat.

use std::io::{self, Write};

use crate::common::printable::printable;
use crate::report::document::{Block, Document, Line, Span, Table, Tone};

pub(super) fn write(document: &Document, out: &mut impl Write) -> io::Result<()> {
    for (index, block) in document.blocks.iter().enumerate() {
        if index > 0 {
            writeln!(out)?;
        }
        match block {
            Block::Heading(line) => {
                let level = if index == 0 { "##" } else { "###" };
                writeln!(out, "{level} {}", inline(line))?;
            }
            Block::Paragraph(lines) => {
                let lines: Vec<_> = lines.iter().map(opening).collect();
                // Two spaces end a line without ending the paragraph.
                writeln!(out, "{}", lines.join("  \n"))?;
            }
            Block::Card(first, details) => {
                writeln!(out, "- {}", opening(first))?;
                write_list(details, "  ", out)?;
            }
            Block::List(items) => write_list(items, "", out)?,
            Block::Table(table) => write_table(table, out)?,
            Block::HeatMap(map) => write_table(&map.table(), out)?,
        }
    }
    Ok(())
}

fn write_list(items: &[Line], indent: &str, out: &mut impl Write) -> io::Result<()> {
    (items.iter()).try_for_each(|item| writeln!(out, "{indent}- {}", opening(item)))
}

fn write_table(table: &Table, out: &mut impl Write) -> io::Result<()> {
    let mut write_row = |cells: Vec<String>| writeln!(out, "| {} |", cells.join(" | "));
    let columns = || table.columns.iter();
    write_row(columns().map(|column| escaped(&column.title)).collect())?;
    let rule = |is_figure| if is_figure { "--:" } else { "---" }.to_owned();
    write_row(columns().map(|column| rule(column.is_figure)).collect())?;
    (table.rows()).try_for_each(|row| write_row(row.iter().map(styled).collect()))
}

/// Text at the start of a block, where `- ` or `1. ` would begin a list.
fn opening(line: &Line) -> String {
    let mut text = inline(line).trim_start().to_owned();
    let after_digits = text.trim_start_matches(|c: char| c.is_ascii_digit());
    let at = text.len() - after_digits.len();
    let markers: &[&str] = if at == 0 {
        &["-", "+", "="]
    } else {
        &[". ", ") "]
    };
    if markers.iter().any(|mark| after_digits.starts_with(mark)) {
        text.insert(at, '\\');
    }
    text
}

fn inline(line: &Line) -> String {
    line.iter().map(styled).collect()
}

fn styled(span: &Span) -> String {
    let text = escaped(&span.text);
    match span.tone {
        Tone::Strong if text.trim() == text && !text.is_empty() => format!("**{text}**"),
        _ => text,
    }
}

fn escaped(text: &str) -> String {
    let mut escaped = String::with_capacity(text.len());
    for c in printable(text).chars() {
        match c {
            '<' => escaped.push_str("&lt;"),
            '>' => escaped.push_str("&gt;"),
            '&' => escaped.push_str("&amp;"),
            '\\' | '`' | '*' | '_' | '[' | ']' | '|' | '~' | '#' | '$' | '@' => {
                escaped.extend(['\\', c]);
            }
            _ => escaped.push(c),
        }
    }
    // Forums turn bare addresses into links.
    escaped.replace("://", "\\://").replace("www.", "www\\.")
}

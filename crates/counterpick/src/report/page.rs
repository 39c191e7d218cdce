//! A document as JSON, for the page to lay out. It is already worded and rounded, so the page does neither.

use serde_json::{Value, json};

use super::document::{Block, Document, Line, Span, Table};
use super::html::class_of;
use crate::answer::{HeatCell, HeatMap};
use crate::common::figures::{number, percent};

/// An answer may have a million rows, and the downloads hold them all.
const MOST_SHOWN: usize = 120;

pub(super) fn blocks(document: &Document) -> Value {
    let shown = document.blocks.iter().take(2 * MOST_SHOWN);
    let blocks = shown.filter_map(|block| {
        Some(match block {
            Block::Heading(title) => json!({ "kind": "heading", "lines": [line(title)] }),
            Block::Paragraph(all) => json!({ "kind": "paragraph", "lines": lines(all) }),
            Block::List(all) => json!({ "kind": "list", "lines": lines(all) }),
            Block::Card(title, all) => {
                json!({ "kind": "card", "title": line(title), "lines": lines(all) })
            }
            Block::Table(rows) => table(rows),
            Block::HeatMap(_) => return None,
        })
    });
    let rest = more(
        document.blocks.len().saturating_sub(2 * MOST_SHOWN),
        "parts",
    );
    let rest = rest.map(|it| json!({ "kind": "paragraph", "lines": [[{ "text": it }]] }));
    blocks.chain(rest).collect()
}

fn more(count: usize, things: &str) -> Option<String> {
    (count > 0).then(|| format!("{count} more {things} are in the downloads."))
}

fn line(spans: &[Span]) -> Value {
    let span = |it: &Span| json!({ "text": it.text, "tone": class_of(&it.tone), "isFigure": it.figure.is_some(), "share": it.share, "fight": it.fight });
    spans.iter().map(span).collect()
}

fn lines(all: &[Line]) -> Value {
    all.iter().take(MOST_SHOWN).map(|it| line(it)).collect()
}

fn table(table: &Table) -> Value {
    json!({
        "kind": "table",
        "titles": Value::from_iter(table.columns.iter().map(|it| &*it.title)),
        "lines": Value::from_iter(table.rows().take(MOST_SHOWN).map(|it| line(&it))),
        "rest": more(table.row_count().saturating_sub(MOST_SHOWN), "rows"),
    })
}

/// What the page says of each cell of the heat map when it is opened.
pub(super) fn cells(map: &HeatMap) -> Value {
    let cell = |it: &HeatCell| match (it.score.map(number), it.win, it.draw.unwrap_or(0.0)) {
        (None, ..) => "These two may not meet.".to_owned(),
        (Some(score), None, _) => format!("Score {score}. These scores give no chances."),
        (Some(score), Some(win), draw) => {
            // Subtraction leaves specks, which would read as a tiny chance.
            let loss = ((1.0 - win - draw) * 1e12).round() / 1e12;
            let [win, draw, loss] = [win, draw, loss].map(percent);
            format!("Score {score}. Win {win}, draw {draw}, loss {loss}.")
        }
    };
    let rows = map.rows.iter();
    (rows.map(|row| Value::from_iter(row.cells.iter().map(cell)))).collect()
}

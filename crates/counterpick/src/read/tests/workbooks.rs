use std::io::{Cursor, Write};

use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use super::{RosterField, assert_refused, codes, column, input, table};
use crate::{Input, Options};

fn archive(parts: &[(&str, String)]) -> Vec<u8> {
    let mut writer = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, contents) in parts {
        writer
            .start_file(*name, SimpleFileOptions::default())
            .unwrap();
        writer.write_all(contents.as_bytes()).unwrap();
    }
    writer.finish().unwrap().into_inner()
}

/// A workbook of (title, state, rows). Style 1 is a percentage and style 2 a date.
pub(super) fn xlsx(sheets: &[(&str, &str, &str)]) -> Vec<u8> {
    const KINDS: &str = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
    let link = |id: &str, kind: &str, target: &str| {
        format!(r#"<Relationship Id="{id}" Type="{KINDS}/{kind}" Target="{target}"/>"#)
    };
    let links = |links: String| format!("<Relationships>{links}</Relationships>");
    let paths: Vec<_> = (0..sheets.len())
        .map(|index| format!("xl/worksheets/{index}.xml"))
        .collect();
    let (mut list, mut targets, mut parts) =
        (String::new(), link("s", "styles", "styles.xml"), Vec::new());
    for (path, (title, state, rows)) in paths.iter().zip(sheets) {
        list += &format!(r#"<sheet name="{title}" state="{state}" r:id="{path}"/>"#);
        targets += &link(path, "worksheet", &path["xl/".len()..]);
        let (rows, merges) = rows.split_at(rows.find("<mergeCells").unwrap_or(rows.len()));
        parts.push((
            path.as_str(),
            format!("<worksheet><sheetData>{rows}</sheetData>{merges}</worksheet>"),
        ));
    }
    let styles = r#"<xf numFmtId="0"/><xf numFmtId="9"/><xf numFmtId="14"/>"#;
    parts.extend([
        ("[Content_Types].xml", "<Types/>".into()),
        (
            "_rels/.rels",
            links(link("w", "officeDocument", "xl/workbook.xml")),
        ),
        (
            "xl/workbook.xml",
            format!(r#"<workbook xmlns:r="{KINDS}"><sheets>{list}</sheets></workbook>"#),
        ),
        ("xl/_rels/workbook.xml.rels", links(targets)),
        (
            "xl/styles.xml",
            format!("<styleSheet><cellXfs>{styles}</cellXfs></styleSheet>"),
        ),
    ]);
    archive(&parts)
}

pub(super) fn ods(rows: &str) -> Vec<u8> {
    let sheet = format!(r#"<table:table table:name="Ours">{rows}</table:table>"#);
    archive(&[(
        "content.xml",
        format!("<office:spreadsheet>{sheet}</office:spreadsheet>"),
    )])
}

/// Rows of xlsx from CSV, where `%` after a number styles it as a percentage and `d` as a date.
fn rows(csv: &str) -> String {
    let cell = |text: &str| {
        let number = text.trim_end_matches(['%', 'd']);
        let style = ["", "%", "d"]
            .iter()
            .position(|mark| *mark == &text[number.len()..]);
        match (number.parse::<f64>(), style) {
            (Ok(_), Some(style)) => format!(r#"<c s="{style}"><v>{number}</v></c>"#),
            _ => format!(r#"<c t="inlineStr"><is><t>{text}</t></is></c>"#),
        }
    };
    let row = |line: &str| {
        format!(
            "<row>{}</row>",
            line.split(',').map(cell).collect::<String>()
        )
    };
    csv.lines().map(row).collect()
}

#[test]
fn a_sheet_is_chosen_by_its_name_or_its_data() {
    let book = input(xlsx(&[
        ("Old", "hidden", &rows("name,rating\nZed,1")),
        ("Notes", "visible", &rows("Read me\nRatings are from May")),
        ("Ours", "visible", &rows("name,rating\nAda,1.234")),
        (
            "Theirs",
            "visible",
            &rows("name,rating\nBo,1400\nCy,45000d"),
        ),
    ]));
    let read = |input: Input| column(&input, &Options::default(), RosterField::Rating);
    let (first, remarks) = read(book.clone()).unwrap();
    assert_eq!(
        (first.as_str(), codes(&remarks)),
        ("Ada=1.234", vec!["several_sheets"])
    );
    let (named, remarks) = read(book.clone().with_part("old")).unwrap();
    assert_eq!((named.as_str(), codes(&remarks)), ("Zed=1", vec![]));
    assert_refused(
        read(book.clone().with_part("Theirs")),
        &["file#Theirs, line 3", "date"],
    );
    assert_refused(
        read(book.with_part("Them")),
        &["no sheet \"Them\"", "Ours and Theirs"],
    );
}

#[test]
fn cells_formatted_as_percentages_are_percentages() {
    let book = input(xlsx(&[("Sheet", "visible", &rows(",P,Q\nA,0.55%,0.07%"))]));
    let (grid, remarks) = table(&book, &Options::default()).unwrap();
    assert_eq!(grid, "A x P,Q: 55 7");
    assert!(remarks.notes[0].contains("percent"));
}

#[test]
fn ods_repeats_comments_and_markup() {
    let book = ods(r#"
        <table:table-row table:number-rows-repeated="2"><table:table-cell/></table:table-row>
        <table:table-row><table:table-cell/>
          <table:table-cell table:number-columns-repeated="2"><text:p>Q</text:p></table:table-cell>
          <table:table-cell table:number-columns-repeated="16000"/></table:table-row>
        <table:table-row table:number-rows-repeated="2">
          <table:table-cell office:value-type="string">
            <office:annotation><text:p>ask her</text:p></office:annotation>
            <text:p>R<text:s/><text:span>&amp;</text:span> &#76;</text:p></table:table-cell>
          <table:table-cell office:value-type="percentage" office:value="0.555"
            table:number-columns-repeated="2"><text:p>56%</text:p></table:table-cell>
        </table:table-row>
        <table:table-row table:number-rows-repeated="1048000"><table:table-cell/></table:table-row>"#);
    let (grid, _) = table(&input(book), &Options::default()).unwrap();
    assert_eq!(grid, "R & L,R & L #2 x Q,Q #2: 55.5 55.5 55.5 55.5");
}

#[test]
fn other_archives_and_damaged_workbooks_are_refused() {
    let read = |bytes: &[u8]| table(&input(bytes), &Options::default());
    assert_refused(
        read(&archive(&[("a.csv", "1,2".into())])),
        &["not an xlsx or ods"],
    );
    let book = xlsx(&[("Sheet", "visible", &rows("1,2"))]);
    assert_refused(read(&book[..book.len() / 2]), &["damaged"]);
    assert_refused(read(&xlsx(&[("Sheet", "visible", "")])), &["empty"]);
}

#[test]
fn a_cell_merged_over_several_rows_is_in_each() {
    let text = |cell: &str, text: &str| {
        format!(r#"<c r="{cell}" t="inlineStr"><is><t>{text}</t></is></c>"#)
    };
    let row = |cells: &[(&str, &str)]| {
        let line = &cells[0].0[1..];
        let cells: String = cells.iter().map(|it| text(it.0, it.1)).collect();
        format!(r#"<row r="{line}">{cells}</row>"#)
    };
    // The header is two rows tall, and the ratings of Bo and Cy are Ada's.
    let sheet = [
        row(&[("A1", "rating"), ("B1", "name"), ("C1", "cost")]),
        row(&[("A3", "1500"), ("B3", "Ada"), ("C3", "1")]),
        row(&[("B4", "Bo"), ("C4", "2")]),
        row(&[("B5", "Cy")]),
        row(&[("A6", "1400"), ("B6", "Dee"), ("C6", "3")]),
    ];
    let merges = ["A1:A2", "B1:B2", "C1:C2", "A3:A5", "C4:C5"]
        .map(|it| format!(r#"<mergeCell ref="{it}"/>"#));
    let sheet = format!(
        "{}<mergeCells>{}</mergeCells>",
        sheet.concat(),
        merges.concat()
    );
    let cell = |text: &str| match text.split_once('*') {
        _ if text.is_empty() => "<table:covered-table-cell/>".to_owned(),
        Some((text, rows)) => format!(
            r#"<table:table-cell table:number-rows-spanned="{rows}"><text:p>{text}</text:p></table:table-cell>"#
        ),
        None => format!("<table:table-cell><text:p>{text}</text:p></table:table-cell>"),
    };
    let lines = [
        "rating*2,name*2,cost*2",
        ",,",
        "1500*3,Ada,1",
        ",Bo,2*2",
        ",Cy,",
        "1400,Dee,3",
    ];
    let lines = lines.map(|line| {
        format!(
            "<table:table-row>{}</table:table-row>",
            line.split(',').map(cell).collect::<String>()
        )
    });
    for book in [xlsx(&[("Sheet", "visible", &sheet)]), ods(&lines.concat())].map(input) {
        let read = |field| column(&book, &Options::default(), field).unwrap().0;
        assert_eq!(
            read(RosterField::Rating),
            "Ada=1500 Bo=1500 Cy=1500 Dee=1400"
        );
        assert_eq!(read(RosterField::Cost), "Ada=1 Bo=2 Cy=2 Dee=3");
    }
}

#[test]
fn a_formula_with_no_value_is_refused_only_where_it_is_used() {
    let book = |cells: &str| {
        let sheet = rows("name,rating,cost") + &format!("<row>{cells}</row>");
        input(xlsx(&[("Sheet", "visible", &sheet)]))
    };
    let read = |book: &Input, field| column(book, &Options::default(), field).map(|it| it.0);
    let (name, unsaved) = (
        r#"<c t="inlineStr"><is><t>Ada</t></is></c>"#,
        "<c><f>1+1</f><v/></c>",
    );
    let costless = book(&format!("{name}<c><f>1-1</f><v>0</v></c>{unsaved}"));
    assert_eq!(read(&costless, RosterField::Rating).unwrap(), "Ada=0");
    assert_refused(
        read(&costless, RosterField::Cost),
        &["cost of Ada", "save it"],
    );
    let nameless = book(&format!("{unsaved}<c><v>1</v></c>"));
    assert_refused(read(&nameless, RosterField::Rating), &["formula"]);
    let cells = r#"<table:table-cell office:value-type="float" office:value="1"/><table:table-cell table:formula="of:=1+1"/>"#;
    let grid = input(ods(
        &format!("<table:table-row>{cells}</table:table-row>").repeat(2)
    ));
    assert_refused(table(&grid, &Options::default()), &["formula"]);
}

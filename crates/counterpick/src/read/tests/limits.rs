use super::workbooks::{ods, xlsx};
use super::{assert_refused, input, table};
use crate::Options;
use crate::common::limits::{CELL_BYTES, FILE_BYTES, LINE_BYTES, NESTING, TYPES};
use crate::common::remarks::Remarks;
use crate::read::chart;

#[track_caller]
fn check(file: impl Into<Vec<u8>>, words: &[&str]) {
    assert_refused(table(&input(file), &Options::default()), words);
}

#[test]
fn an_endless_stream_is_cut_off() {
    assert_refused(
        crate::Input::from_reader("-", std::io::repeat(b'1')),
        &["too large", "256 MiB"],
    );
    check(vec![0; FILE_BYTES + 1], &["too large", "256 MiB"]);
}

#[test]
fn each_limit_of_a_text_is_named() {
    check("1,".repeat(LINE_BYTES / 2 + 1), &["line 1", "4 MiB"]);
    check(
        format!("1,2\n3,{}", "4".repeat(CELL_BYTES + 1)),
        &["line 2", "128 KiB"],
    );
    check(
        format!("1,2\n3,\"{}\"", "4".repeat(CELL_BYTES + 1)),
        &["line 2", "128 KiB"],
    );
    check("[".repeat(NESTING + 1), &["nesting", "32"]);
    let header: String = (0..6000).map(|number| format!(",r{number}")).collect();
    check(
        header + &"\nA,1".repeat(6000),
        &["cells in a table", "25,000,000"],
    );
    let pairs: String = (0..TYPES).map(|number| format!("a{number},b\n")).collect();
    assert_refused(
        chart(&input(pairs), &mut Remarks::default()),
        &["types", "4,096"],
    );
}

#[test]
fn a_small_workbook_cannot_ask_for_much_memory() {
    let repeated = r#"<table:table-row table:number-rows-repeated="1000000">
        <table:table-cell table:number-columns-repeated="1000"><text:p>1</text:p></table:table-cell>
        </table:table-row>"#;
    check(ods(repeated), &["too many cells", "50,000,000"]);

    let corners = r#"<row><c r="A1"><v>1</v></c></row><row><c r="XFD1048576"><v>1</v></c></row>"#;
    check(xlsx(&[("Sheet", "visible", corners)]), &["unknown"]);

    let mut bomb = ods("");
    let directory = memchr::memmem::find(&bomb, b"PK\x01\x02").unwrap();
    // The unpacked size that the archive states for its one part.
    bomb[directory + 24..][..4].copy_from_slice(&(1u32 << 30).to_le_bytes());
    check(bomb, &["unpacked", "256 MiB"]);
}

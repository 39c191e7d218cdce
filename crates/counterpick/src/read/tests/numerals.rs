use super::{RosterField, assert_refused, codes, column, input, options};
use crate::read::numeral::parse;
use crate::{Decimal, Number};

#[test]
fn numbers_that_can_be_read_only_one_way() {
    let cases = [
        ("12", 12.0),
        ("-12.5", -12.5),
        ("+3", 3.0),
        (".5", 0.5),
        ("12.", 12.0),
        ("12,5", 12.5),
        ("0,125", 0.125),
        ("0.125", 0.125),
        ("1234,567", 1234.567),
        ("1,234.5", 1234.5),
        ("1.234,5", 1234.5),
        ("1,234,567", 1234567.0),
        ("1.234.567", 1234567.0),
        ("12,34,567", 1234567.0),
        ("1 234,5", 1234.5),
        ("1\u{202f}234", 1234.0),
        ("1’234.5", 1234.5),
        ("−7", -7.0),
        ("–0,5", -0.5),
        ("１５００", 1500.0),
        ("1.154E+03", 1154.0),
        ("1,154e3", 1154.0),
        ("1.5e2", 150.0),
        ("55 %", 55.0),
        ("55,125%", 55.125),
        ("$12", 12.0),
        ("-$12", -12.0),
        ("12,50 €", 12.5),
    ];
    for (text, value) in cases {
        for decimal in [Decimal::Point, Decimal::Comma] {
            let read = parse(text, decimal).map(|numeral| numeral.value.as_f64());
            assert_eq!(read, Some(value), "{text}");
        }
    }
}

#[test]
fn near_misses_are_not_numbers() {
    let texts = "- . , e5 1e 1.2.3 1,2,3 1,23.4 12a NaN inf --1 +-1 1-2 10² 0x10 1_000 %";
    for text in texts.split(' ').chain(["", "1 2", "12 34"]) {
        assert_eq!(parse(text, Decimal::Point), None, "{text}");
    }
}

#[test]
fn large_integers_are_exact() {
    for text in [
        "999999999999999999",
        "999,999,999,999,999,999",
        "999999999999999999.0",
    ] {
        let value = parse(text, Decimal::Point).unwrap().value;
        assert_eq!(value.as_integer(), Some(999_999_999_999_999_999), "{text}");
    }
    assert_eq!(
        parse("12.0", Decimal::Point).unwrap().value,
        Number::from(12)
    );
}

#[test]
fn a_doubtful_mark_is_settled_by_its_column_or_by_the_flag() {
    let read = |text: &str, json| column(&input(text), &options(json), RosterField::Rating);
    let cases = [
        ("name;rating\nA;1.850\nB;980,5", "{}", "A=1850 B=980.5"),
        ("name;rating\nA;1,850\nB;980,5", "{}", "A=1.85 B=980.5"),
        ("name;rating\nA;1,850\nB;980.5", "{}", "A=1850 B=980.5"),
        (
            "name;rating\nA;1.850\nB;980",
            r#"{"decimal":"comma"}"#,
            "A=1850 B=980",
        ),
        ("name,rating\nA,1.850\nB,2", "{}", "A=1.85 B=2"),
        (
            r#"[{"name":"A","rating":1.850}]"#,
            r#"{"decimal":"comma"}"#,
            "A=1.85",
        ),
    ];
    for (text, json, expected) in cases {
        let (fighters, remarks) = read(text, json).unwrap();
        assert_eq!(
            (fighters.as_str(), codes(&remarks)),
            (expected, vec![]),
            "{text}"
        );
    }
    assert_refused(
        read("name;rating\nA;980\nB;1.850", "{}"),
        &["line 3", "--decimal"],
    );
    let (pasted, remarks) = read("name\trating\nA\t1,850\nB\t980", "{}").unwrap();
    assert_eq!(
        (pasted.as_str(), codes(&remarks)),
        ("A=1850 B=980", vec!["ambiguous_number"])
    );
}

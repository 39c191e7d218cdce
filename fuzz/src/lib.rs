//! What must hold of any input: a refusal or an answer, in which users' text stays text.

use counterpick::{Answer, Command, Error, Format, Input, Missing, Request, Rules, Scale};

/// Reads `file` as a table, a roster, a chart and a formula. Its length picks the options, so that the
/// seeds can be ordinary files.
pub fn read_every_way(file: &[u8]) {
    let input = Input::new("file", file);
    let variant = file.len();

    let mut table = Request::from_table(input.clone());
    table.options.missing = [None, Some(Missing::Forbid), Some(Missing::Value(1.0))][variant % 3];
    table.options.scale = [None, None, Some(Scale::Ten), Some(Scale::Sign)][variant % 4];
    check(counterpick::run(Command::Matchups, &table));
    check_round_trip(&table);

    let mut roster = Request::default();
    roster.ours = Some(input.clone());
    roster.options.rules = [None, None, Some(Rules::Rating)][variant % 3];
    check(counterpick::run(Command::Roster, &roster));

    let typed = Input::new("typed", "name,strength,type1\nAda,3,fire\n");
    let mut chart = Request::new(typed.clone(), typed);
    chart.chart = Some(input);
    check(counterpick::run(Command::Matchups, &chart));

    let units = "name,hp,attack,type\nAda,9,3,fire\nBo,7,0,ice\n";
    let mut formula = Request::default();
    formula.ours = Some(Input::new("units", units));
    formula.options.damage = Some(String::from_utf8_lossy(file).into());
    check(counterpick::run(Command::Balance, &formula));
}

/// Writes a refusal or an answer in every way.
pub fn check(outcome: Result<Answer, Error>) {
    let answer = match outcome {
        Ok(answer) => answer,
        Err(error) => return assert_printable(&error.to_string()),
    };
    assert_printable(&answer.render(Format::Text));
    serde_json::from_str::<serde_json::Value>(&answer.render(Format::Json)).expect("valid JSON");

    let markdown = answer.render(Format::Markdown);
    assert_printable(&markdown);
    assert!(!markdown.contains('<'), "markup in {markdown}");

    let csv = answer.render(Format::Csv);
    assert_printable(&csv);
    let mut reader = csv::ReaderBuilder::new();
    for record in reader
        .has_headers(false)
        .from_reader(csv.as_bytes())
        .records()
    {
        for cell in &record.expect("valid CSV") {
            let is_formula = cell.starts_with(['=', '+', '-', '@']) && cell.parse::<f64>().is_err();
            assert!(!is_formula, "a formula in {csv}");
        }
    }
}

pub fn assert_printable(text: &str) {
    let is_control = |c: char| c.is_control() && c != '\n';
    assert!(
        !text.contains(is_control),
        "a control character in {text:?}"
    );
}

/// A table's JSON answer must read back as the same scores.
fn check_round_trip(request: &Request) {
    let scores = |request: &Request| {
        let json = counterpick::matchups(request)?.render(Format::Json);
        let value: serde_json::Value = serde_json::from_str(&json).expect("valid JSON");
        Ok::<_, Error>((value["score"].clone(), json))
    };
    if let Ok((first, json)) = scores(request) {
        let again = scores(&Request::from_table(Input::new("answer", json)));
        assert_eq!(again.map(|(second, _)| second), Ok(first));
    }
}

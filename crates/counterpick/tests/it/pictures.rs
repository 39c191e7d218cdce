//! The HTML and SVG reports.

use counterpick::{Answer, Command, Format, Input, Process, Request};
use roxmltree::Document;

const MARKUP: &str = "<b x='1'>&amp;</b>";

fn answer(command: &str, request: &Request) -> Answer {
    counterpick::run(command.parse().unwrap(), request).unwrap()
}

fn table(text: &str) -> Request {
    Request::from_table(Input::new("table", text))
}

fn labels<'a>(picture: &'a Document) -> Vec<&'a str> {
    let labels = picture.descendants().filter(|it| it.has_tag_name("text"));
    labels.filter_map(|it| it.text()).collect()
}

#[test]
fn names_stay_text_in_every_answer() {
    let roster = format!("name,hp,damage\n{MARKUP},90,30\nOdd\u{ffff},40,20\nImp,9,9\n");
    let request = Request::new(Input::new("ours", &*roster), Input::new("theirs", &*roster));
    let commands = Command::ALL.iter().filter(|it| it.row().reads_rosters);
    for command in commands.map(|it| it.as_str()) {
        let mut request = request.clone();
        request.options.process = Some(Process::Pairing);
        if ["roster", "balance"].contains(&command) {
            request.theirs.clear();
        }
        let answer = answer(command, &request);
        let svg = answer.render(Format::Svg);
        let picture = Document::parse(&svg).unwrap();
        assert!(labels(&picture).contains(&MARKUP), "{command}");
        for html in [answer.render(Format::Html), answer.html_fragment()] {
            assert!(!html.contains("<b "), "{command}");
            assert!(
                html.contains("&#60;b x=&#39;1&#39;&#62;&#38;amp;"),
                "{command}"
            );
        }
    }
}

#[test]
fn the_chosen_fights_are_marked() {
    // The best line-up is 8 + 7, though the largest cell is 9.
    let answer = answer("lineup", &table(",X,Y\nA,9,8\nB,7,1\nC,x,2\n"));
    let html = answer.render(Format::Html);
    let marked: Vec<_> = html.split("<mark>").skip(1).map(|it| &it[..1]).collect();
    assert_eq!(marked, ["8", "7"]);

    let svg = answer.render(Format::Svg);
    let picture = Document::parse(&svg).unwrap();
    let tiles = picture.descendants().filter(|it| it.has_attribute("rx"));
    let outlined: Vec<_> = tiles.map(|it| it.has_attribute("stroke")).collect();
    assert_eq!(outlined, [false, true, true, false, false, false]);
}

#[test]
fn shades_run_from_worst_to_best_for_us() {
    let shades = |request: &Request| {
        let map = answer("matchups", request).heat_map().unwrap();
        Vec::from_iter(map.rows[0].cells.iter().map(|it| it.shade))
    };
    let chances = table(",W,X,Y,Z\nA,0%,50%,100%,x\n");
    assert_eq!(shades(&chances), [Some(0), Some(3), Some(6), None]);
    let mut costs = table(",X,Y,Z\nA,1,2,3\n");
    costs.options.minimize = true;
    assert_eq!(shades(&costs), [Some(6), Some(3), Some(0)]);
}

#[test]
fn a_huge_table_is_cut_in_a_picture_and_whole_in_a_page() {
    let row = vec!["7"; 150].join(",") + "\n";
    let answer = answer("matchups", &table(&row.repeat(300)));
    let svg = answer.render(Format::Svg);
    let words = labels(&Document::parse(&svg).unwrap()).join(" ");
    // The names are a column too.
    assert!(words.contains("less its last 200 rows and 131 columns"));
    let html = answer.render(Format::Html);
    assert_eq!(html.matches(">7</td>").count(), 300 * 150);
}

#[test]
fn warnings_go_with_the_figures() {
    let answer = answer("lineup", &table(",X,Y\nA,1,2\n"));
    let warning = &answer.warnings[0].text;
    let svg = answer.render(Format::Svg);
    let words = labels(&Document::parse(&svg).unwrap()).join(" ");
    assert!(words.contains(warning));
    assert!(answer.html_fragment().contains(warning));
    assert!(!answer.html_fragment().contains("<html"));
}

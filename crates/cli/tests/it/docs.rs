//! Runs every command in a `console` block of the manual, and compares what it prints.
//!
//! In the expected output, a line `...` stands for any number of lines.

#![cfg(unix)]

use std::fs;
use std::path::Path;
use std::process::Command;

use crate::support::{BINARY, Folder, repository};

#[derive(Default)]
struct Example<'a> {
    command: String,
    expected: Vec<&'a str>,
}

fn examples(page: &str) -> Vec<Example<'_>> {
    let mut examples: Vec<Example> = Vec::new();
    for block in page.split("```console\n").skip(1) {
        for line in block.lines().take_while(|line| *line != "```") {
            match (line.strip_prefix("$ "), examples.last_mut()) {
                (Some(command), _) => examples.push(Example {
                    command: command.into(),
                    ..Example::default()
                }),
                (None, Some(last)) if last.command.ends_with('\\') => {
                    last.command += &format!("\n{line}")
                }
                (None, Some(last)) => last.expected.push(line),
                (None, None) => panic!("a console block starts with {line:?}"),
            }
        }
    }
    examples
}

fn matches(expected: &[&str], actual: &[&str]) -> bool {
    match (expected, actual) {
        ([gap, rest @ ..], _) if gap.trim() == "..." => {
            (0..=actual.len()).any(|skipped| matches(rest, &actual[skipped..]))
        }
        ([line, expected @ ..], [printed, actual @ ..]) => {
            line.trim_end() == printed.trim_end() && matches(expected, actual)
        }
        _ => expected.is_empty() && actual.is_empty(),
    }
}

/// Describes each example of the page whose output differs.
fn failures(page: &Path, text: &str) -> Vec<String> {
    let folder = Folder::with(&[]);
    let examples_folder = folder.path().join("examples");
    std::os::unix::fs::symlink(repository().join("examples"), examples_folder).unwrap();
    let binaries = Path::new(BINARY).parent().unwrap().display();
    let search_path = format!("{binaries}:{}", std::env::var("PATH").unwrap());
    let failure = |Example { command, expected }| {
        let output = Command::new("sh")
            .args(["-c", &format!("exec 2>&1\n{command}")])
            .current_dir(folder.path())
            .env("PATH", &search_path)
            .env("NO_COLOR", "1")
            .output()
            .unwrap();
        let printed = String::from_utf8(output.stdout).unwrap();
        let has_passed = match expected.is_empty() {
            true => output.status.success(),
            false => matches(&expected, &printed.lines().collect::<Vec<_>>()),
        };
        (!has_passed).then(|| format!("{}: $ {command}\n{printed}", page.display()))
    };
    examples(text).into_iter().filter_map(failure).collect()
}

#[test]
fn the_manual_shows_what_its_commands_print() {
    let docs = fs::read_dir(repository().join("docs")).unwrap();
    let pages = docs.map(|entry| entry.unwrap().path());
    let pages = pages.filter(|page| page.extension().is_some_and(|it| it == "md"));
    let (mut count, mut failed) = (0, Vec::new());
    for page in pages.chain([repository().join("README.md")]) {
        let text = fs::read_to_string(&page).unwrap();
        count += examples(&text).len();
        failed.extend(failures(&page, &text));
    }
    assert!(count > 0);
    assert!(
        failed.is_empty(),
        "these print something else:\n\n{}",
        failed.join("\n")
    );
}

//! The `counterpick` command: arguments in, an answer out.

mod args;
mod damage;
mod failure;
mod files;
mod manual;
mod output;
mod serve;
mod watch;

use std::io::Write;
use std::process::ExitCode;

use clap::Parser;
use counterpick::Command;

use args::{Action, Cli, Question};
use failure::Failure;
use files::Files;
use output::Destination;
use watch::Watch;

fn main() -> ExitCode {
    match act(Cli::parse().action) {
        Ok(()) => ExitCode::SUCCESS,
        Err(failure) => failure.report(),
    }
}

fn act(action: Action) -> Result<(), Failure> {
    match action {
        Action::Plan(question) => answer(Command::Plan, question),
        Action::Pick(question) => answer(Command::Pick, question),
        Action::Lineup(question) => answer(Command::Lineup, question),
        Action::Attack(question) => answer(Command::Attack, question),
        Action::Matchups(question) => answer(Command::Matchups, question),
        Action::Roster(question) => answer(Command::Roster, question),
        Action::Damage(args) => damage::run(*args),
        Action::Puzzle { name, file, output } => {
            let mut files = Files::default();
            let input = files.open(&file)?;
            let destination = Destination::new(output, &files)?;
            let line = counterpick::solve_puzzle(name, &input)?;
            destination.write(|out| writeln!(out, "{line}"))
        }
        Action::Serve(args) => serve::run(args),
        Action::Completions { shell } => {
            Destination::Stdout.write(|out| manual::completions(shell, out))
        }
        Action::Man => Destination::Stdout.write(manual::man_page),
    }
}

fn answer(command: Command, question: Question) -> Result<(), Failure> {
    let mut files = Files::default();
    let format = question.output.format();
    let output = question.output.output.clone();
    let mut request = question.into_request(command, &mut files)?;
    let destination = Destination::new(output, &files)?;
    let watch = Watch::start();
    request.monitor = Some(watch.clone());
    let answer = counterpick::run(command, &request);
    watch.finish();
    drop(request);
    let answer = answer?;
    let outcome = destination.write_answer(&answer, format);
    // The process is about to end, and freeing a million names one by one takes a while.
    std::mem::forget(answer);
    outcome
}

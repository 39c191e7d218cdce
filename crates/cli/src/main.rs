//! The `counterpick` command: arguments in, an answer out.

mod args;
mod batch;
mod damage;
mod failure;
mod files;
mod interactive;
mod manual;
mod output;
mod serve;
mod watch;

use std::io::Write;
use std::process::ExitCode;

use clap::{ArgMatches, FromArgMatches};
use counterpick::Command;

use args::{Action, OutputArgs};
use failure::Failure;
use files::Files;
use output::{Destination, Out};
use watch::Watch;

fn main() -> ExitCode {
    let matches = args::program().get_matches();
    let outcome = match matches
        .subcommand()
        .map(|(name, given)| (name.parse(), given))
    {
        Some((Ok(command), given)) => answer(command, given),
        _ => act(parsed(&matches)),
    };
    match outcome {
        Ok(()) => ExitCode::SUCCESS,
        Err(failure) => failure.report(),
    }
}

fn parsed<T: FromArgMatches>(matches: &ArgMatches) -> T {
    T::from_arg_matches(matches).unwrap_or_else(|error| error.exit())
}

fn act(action: Action) -> Result<(), Failure> {
    match action {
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

fn answer(command: Command, given: &ArgMatches) -> Result<(), Failure> {
    let mut files = Files::default();
    let output: OutputArgs = parsed(given);
    let format = output.format();
    let mut request = args::question::request(command, given, &mut files)?;
    if let Some(path) = args::question::batch_file(given) {
        let input = files.stream(path)?;
        let advise = |out: &mut Out| counterpick::advise_batch(&request, input, out);
        return batch::write(output.output, &files, advise);
    }
    if command == Command::Draft && given.get_flag("interactive") {
        files.claim_stdin()?;
        return interactive::follow(request, format);
    }
    let destination = Destination::new(output.output, &files)?;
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

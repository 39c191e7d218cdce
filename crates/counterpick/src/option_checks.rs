//! Refuses options that are out of range, and warns of those that would have no effect.

use crate::job::Job;
use crate::{Command, Error, Options, Rules};

const MOST_ANSWERS: usize = 1000;
const MOST_THREADS: usize = 256;
const HIGHEST_BONUS: u32 = 10_000;

pub(crate) fn check_ranges(options: &Options) -> Result<(), Error> {
    let count = |value: Option<usize>| value.map(|value| value as f64);
    let highest_bonus = options.bonus.and_then(|bonus| bonus.into_iter().max());
    let ranges = [
        ("--size", count(options.size), 1.0, f64::INFINITY),
        ("--top", count(options.top), 1.0, MOST_ANSWERS as f64),
        (
            "--threads",
            count(options.threads),
            1.0,
            MOST_THREADS as f64,
        ),
        ("--level", options.level.map(f64::from), 1.0, 100.0),
        (
            "--bonus",
            highest_bonus.map(f64::from),
            0.0,
            HIGHEST_BONUS.into(),
        ),
        ("--threat", options.threat, 0.0, 1.0),
        ("--draw-rate", options.draw_rate, 0.0, 1.0),
        ("--budget", options.budget, 0.0, 1e15),
        ("--order-tolerance", options.order_tolerance, 0.0, 1e15),
        ("--time-limit", options.time_limit, 0.0, f64::INFINITY),
    ];
    for (flag, value, least, most) in ranges {
        if let Some(value) = value.filter(|value| !(least..=most).contains(value)) {
            let range = if most.is_finite() {
                format!("from {least} to {most}")
            } else {
                format!("at least {least}")
            };
            return Err(Error::bad_input(format!(
                "{flag} must be {range}, not {value}"
            )));
        }
    }
    Ok(())
}

/// Warns of each option that `command` under the job's rules does not look at.
pub(crate) fn warn_of_unused(job: &mut Job, command: Command) {
    use Command::{Attack, Lineup, Pick, Plan};
    let (options, request, rules) = (job.options, job.request, job.rules);
    let is_pokemon = rules == Rules::Pokemon;
    let chooses = matches!(command, Plan | Pick | Lineup);
    let lines_up = command == Lineup || (command == Plan && !is_pokemon);
    let is_mix = options.hidden && matches!(command, Pick | Lineup);
    let is_table = rules == Rules::Table;
    // Each row: the flag, whether it was given, whether it has an effect.
    #[rustfmt::skip]
    let uses = [
        ("--objective", options.objective.is_some(), chooses && !(is_mix && command == Pick)),
        ("--size", options.size.is_some(), chooses),
        ("--lock", !options.lock.is_empty(), chooses),
        ("--ban", !options.ban.is_empty(), chooses),
        ("--budget", options.budget.is_some(), chooses),
        ("--top", options.top.is_some(), chooses && !is_mix),
        ("--limit", !options.limit.is_empty(), command == Pick),
        ("--pair", !options.pair.is_empty(), lines_up),
        ("--order-tolerance", options.order_tolerance.is_some(), lines_up),
        ("--target", options.target.is_some(), lines_up),
        ("--threat", options.threat.is_some(), command == Plan),
        ("--hidden", options.hidden, is_mix),
        ("--sample", options.sample, is_mix),
        ("--seed", options.seed.is_some(), options.sample),
        ("--power", options.power.is_some(), command == Attack && !is_pokemon),
        ("--chart", request.chart.is_some(), rules == Rules::Strength),
        ("--bonus", options.bonus.is_some(), rules == Rules::Strength && request.chart.is_some()),
        ("--draw-rate", options.draw_rate.is_some(), rules == Rules::Rating),
        ("--scale", options.scale.is_some(), is_table),
        ("--missing", options.missing.is_some(), is_table),
        ("--roster", request.roster.is_some(), is_table || is_pokemon),
        ("--minimize", options.minimize, !is_pokemon && command != Attack),
        ("--column", !options.column.is_empty(), !is_pokemon || request.roster.is_some()),
        ("--gen", options.generation.is_some(), is_pokemon),
        ("--dex", request.dex.is_some(), is_pokemon),
        ("--in-game", options.in_game, is_pokemon),
        ("--level", options.level.is_some(), is_pokemon),
        ("--weather", options.weather.is_some(), is_pokemon),
        ("--terrain", options.terrain.is_some(), is_pokemon),
        ("--switch", options.switch.is_some(), is_pokemon),
    ];
    for (flag, _, _) in uses.iter().filter(|(_, given, used)| *given && !used) {
        let hidden = if is_mix { " --hidden" } else { "" };
        let text =
            format!("{flag} has no effect here ({command}{hidden}, under the {rules} rules).");
        job.remarks.warn("unused_option", text);
    }
}

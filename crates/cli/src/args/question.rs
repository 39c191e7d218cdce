//! The arguments that `plan`, `pick`, `lineup`, `attack`, `matchups` and `roster` share.

use std::path::PathBuf;

use clap::Args;
use counterpick::{
    Command, Decimal, Generation, Missing, Objective, Options, Request, Rules, Scale, Switch,
};

use super::OutputArgs;
use super::values::{bonuses, column, group_limit, word};
use crate::failure::Failure;
use crate::files::Files;

#[derive(Args)]
#[command(allow_negative_numbers = true)]
pub(crate) struct Question {
    /// Our roster or paste; - is standard input, and FILE#NAME picks a sheet or a team
    #[arg(value_name = "OURS")]
    our_file: Option<PathBuf>,
    /// The rival's; several are pooled
    #[arg(value_name = "THEIRS")]
    their_files: Vec<PathBuf>,
    #[command(flatten)]
    choosing: Choosing,
    #[command(flatten)]
    reading: Reading,
    #[command(flatten)]
    pokemon: Pokemon,
    #[command(flatten)]
    running: Running,
    #[command(flatten)]
    pub(crate) output: OutputArgs,
}

#[derive(Args)]
#[command(next_help_heading = "Choosing")]
struct Choosing {
    /// What to maximise. pick: total, cover or worst. lineup: margin, score, worst, match or sweep
    #[arg(long, value_parser = word::<Objective>(Objective::WORDS), hide_possible_values = true)]
    objective: Option<Objective>,
    /// How many to field [default in pick: 3, or 6 Pokémon]
    #[arg(long, value_name = "K")]
    size: Option<usize>,
    /// Field this fighter of ours (repeat for more)
    #[arg(long, value_name = "NAME")]
    lock: Vec<String>,
    /// Leave this fighter of ours out (repeat for more)
    #[arg(long, value_name = "NAME")]
    ban: Vec<String>,
    /// The most that the fielded fighters' cost column may add up to
    #[arg(long, value_name = "N")]
    budget: Option<f64>,
    /// pick: how many of a group may be fielded, where that is not one
    #[arg(long, value_name = "GROUP=N", value_parser = group_limit)]
    limit: Vec<(String, usize)>,
    /// lineup: a fight that must take place (repeat for more)
    #[arg(long, value_name = "OURS=THEIRS")]
    pair: Vec<String>,
    /// lineup: nobody plays below a team-mate rated more than R lower
    #[arg(long, value_name = "R")]
    order_tolerance: Option<f64>,
    /// lineup: maximise the chance of at least N wins
    #[arg(long, value_name = "N")]
    target: Option<usize>,
    /// Give the N best answers
    #[arg(long, value_name = "N")]
    top: Option<usize>,
    /// plan: name rivals against whom our best chance is below this [default: 0.9]
    #[arg(long, value_name = "CHANCE")]
    threat: Option<f64>,
    /// Both sides choose in secret: give the unexploitable mix
    #[arg(long)]
    hidden: bool,
    /// With --hidden, also draw one choice from the mix
    #[arg(long)]
    sample: bool,
    /// Make --sample repeatable
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// attack: the damage of one hit, in place of OURS
    #[arg(long, value_name = "N")]
    power: Option<f64>,
}

#[derive(Args)]
#[command(next_help_heading = "Rosters and tables")]
struct Reading {
    /// How matchups are scored [default: by the input]
    #[arg(long, value_parser = word::<Rules>(Rules::WORDS))]
    rules: Option<Rules>,
    /// A matchup table in place of both rosters: ours in rows, theirs in columns
    #[arg(long, value_name = "FILE")]
    table: Option<PathBuf>,
    /// Read cells as win chances out of 1, 10 or 100, or by their sign
    #[arg(long, value_parser = word::<Scale>(Scale::WORDS), hide_possible_values = true)]
    scale: Option<Scale>,
    /// Scores are costs: lower is better
    #[arg(long)]
    minimize: bool,
    /// What an empty cell of the table means
    #[arg(long, value_name = "VALUE|forbid", allow_hyphen_values = true)]
    missing: Option<Missing>,
    /// Our costs, groups and ratings, beside a table or a paste
    #[arg(long, value_name = "FILE")]
    roster: Option<PathBuf>,
    /// Which type beats which, for the strength rules
    #[arg(long, value_name = "FILE")]
    chart: Option<PathBuf>,
    /// The four type bonuses in percent [default: 50,25,20,10]
    #[arg(long, value_name = "A,B,C,D", value_parser = bonuses)]
    bonus: Option<[u32; 4]>,
    /// The chance that equally rated players draw [default: 0]
    #[arg(long, value_name = "R")]
    draw_rate: Option<f64>,
    /// Which header holds a field, as in strength=Attack (repeat for more)
    #[arg(long, value_name = "FIELD=HEADER", value_parser = column)]
    column: Vec<(String, String)>,
    /// The decimal mark, where a figure such as 1,234 could mean two things
    #[arg(long, value_name = "MARK", value_parser = word::<Decimal>(Decimal::WORDS))]
    decimal: Option<Decimal>,
    /// Use only these fighters of ours, separated by commas
    #[arg(long, value_name = "NAMES")]
    ours: Vec<String>,
    /// Use only these rivals, separated by commas
    #[arg(long, value_name = "NAMES")]
    theirs: Vec<String>,
}

#[derive(Args)]
#[command(next_help_heading = "Pokémon")]
struct Pokemon {
    /// 1 to 9, or champions [default: the paste's header, else 9]
    #[arg(long = "gen", value_name = "GEN", value_parser = word::<Generation>(Generation::WORDS), hide_possible_values = true)]
    generation: Option<Generation>,
    /// Fill a paste's gaps as in a story game: no EVs, our IVs lowest, theirs highest
    #[arg(long)]
    in_game: bool,
    /// Set the level of all our Pokémon
    #[arg(long, value_name = "N")]
    level: Option<u8>,
    /// Entering is free (Shift style) or takes a hit (Set style) [default: free]
    #[arg(long, value_name = "STYLE", value_parser = word::<Switch>(Switch::WORDS))]
    switch: Option<Switch>,
    /// The weather at the start, such as rain or sand
    #[arg(long)]
    weather: Option<String>,
    /// The terrain at the start, such as electric or grassy
    #[arg(long)]
    terrain: Option<String>,
    /// A TOML patch to species, moves and types, for ROM hacks
    #[arg(long, value_name = "FILE")]
    dex: Option<PathBuf>,
}

#[derive(Args)]
#[command(next_help_heading = "Running")]
struct Running {
    /// After this long, give the best answer found, unproved [default: 30]
    #[arg(long, value_name = "SECONDS")]
    time_limit: Option<f64>,
    /// How many threads to use [default: all cores]
    #[arg(long, value_name = "N")]
    threads: Option<usize>,
    /// Make any warning an error
    #[arg(long)]
    strict: bool,
}

impl Question {
    pub(crate) fn into_request(
        mut self,
        command: Command,
        files: &mut Files,
    ) -> Result<Request, Failure> {
        let power_stands_for_ours = command == Command::Attack && self.choosing.power.is_some();
        if power_stands_for_ours && self.their_files.is_empty() {
            self.their_files.extend(self.our_file.take());
        }
        let mut request = Request::default();
        request.ours = files.open_if_given(self.our_file.as_deref())?;
        for path in &self.their_files {
            request.theirs.push(files.open(path)?);
        }
        request.table = files.open_if_given(self.reading.table.as_deref())?;
        request.roster = files.open_if_given(self.reading.roster.as_deref())?;
        request.chart = files.open_if_given(self.reading.chart.as_deref())?;
        request.dex = files.open_if_given(self.pokemon.dex.as_deref())?;
        self.choosing.set(&mut request.options);
        self.reading.set(&mut request.options);
        self.pokemon.set(&mut request.options);
        request.options.time_limit = self.running.time_limit;
        request.options.threads = self.running.threads;
        request.options.strict = self.running.strict;
        Ok(request)
    }
}

impl Choosing {
    fn set(self, options: &mut Options) {
        options.objective = self.objective;
        options.size = self.size;
        options.lock = self.lock;
        options.ban = self.ban;
        options.budget = self.budget;
        options.limit = self.limit.into_iter().collect();
        options.pair = self.pair;
        options.order_tolerance = self.order_tolerance;
        options.target = self.target;
        options.top = self.top;
        options.threat = self.threat;
        options.hidden = self.hidden;
        options.sample = self.sample;
        options.seed = self.seed;
        options.power = self.power;
    }
}

impl Reading {
    fn set(self, options: &mut Options) {
        options.rules = self.rules;
        options.scale = self.scale;
        options.minimize = self.minimize;
        options.missing = self.missing;
        options.bonus = self.bonus;
        options.draw_rate = self.draw_rate;
        options.column = self.column.into_iter().collect();
        options.decimal = self.decimal;
        options.ours = self.ours;
        options.theirs = self.theirs;
    }
}

impl Pokemon {
    fn set(self, options: &mut Options) {
        options.generation = self.generation;
        options.in_game = self.in_game;
        options.level = self.level;
        options.switch = self.switch;
        options.weather = self.weather;
        options.terrain = self.terrain;
    }
}

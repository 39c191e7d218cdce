//! From inputs to teams: choosing a backup's team, and passing on the reader's faults and remarks.

use counterpick_pokemon::dex::Dex;
use counterpick_pokemon::paste::{
    Defaults, Member, Paste, PasteError, Remark, SavedTeam, Settings, looks_like_paste,
};
use rustc_hash::FxHashMap;

use crate::Place;
use crate::common::names::{self, folded};
use crate::common::remarks::Remarks;
use crate::job::Job;
use crate::{Error, Input, Request, Rules};

/// Remarks of one kind on one team that are spelt out; the rest are counted.
const REMARKS_SHOWN: usize = 5;

/// A roster may be hundreds of megabytes, so only its start is decoded to tell what it is.
const BYTES_JUDGED: usize = 16_384;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Owner {
    Ours,
    Theirs,
}

/// Whether the request is for the `pokemon` rules: it says so, or its inputs are pastes.
pub(crate) fn applies(request: &Request) -> Result<bool, Error> {
    if request.table.is_some() || request.options.rules.is_some() {
        return Ok(request.table.is_none() && request.options.rules == Some(Rules::Pokemon));
    }
    let is_paste = |input: &&Input| {
        let start = &input.bytes()[..input.bytes().len().min(BYTES_JUDGED)];
        // The cut may split a character, but only the first half of what is read is judged.
        match crate::read::text(&Input::new("", start), &mut Remarks::default()) {
            Ok(text) => looks_like_paste(&text),
            Err(_) => looks_like_paste(&String::from_utf8_lossy(start)),
        }
    };
    let (pastes, others): (Vec<_>, Vec<_>) = request
        .ours
        .iter()
        .chain(&request.theirs)
        .partition(is_paste);
    match (pastes.first(), others.first()) {
        (Some(paste), Some(other)) if request.options.generation.is_none() => {
            let message = format!("does not look like a Pokémon paste, as {} is", paste.name());
            let error = Error::bad_input(message).at(Place::file(other.name()));
            Err(error
                .with_hint("both sides need the same rules; if it is a paste, add --rules pokemon"))
        }
        (paste, _) => Ok(paste.is_some()),
    }
}

/// One team of an input, not yet read.
pub(crate) struct Chosen<'a> {
    pub(crate) input: &'a Input,
    text: &'a str,
    pub(crate) team: SavedTeam<'a>,
}

impl<'a> Chosen<'a> {
    /// The team that the input's `#TEAM` names, or else all of them.
    pub(crate) fn all(
        input: &'a Input,
        text: &'a str,
        paste: &'a Paste,
    ) -> Result<Vec<Self>, Error> {
        let mut teams: Vec<_> = paste
            .teams()
            .map(|team| Self { input, text, team })
            .collect();
        if let Some(wanted) = input.part() {
            let place = find_team(&teams, wanted).map_err(|e| e.at(Place::file(input.name())))?;
            teams = vec![teams.swap_remove(place)];
        }
        Ok(teams)
    }

    /// As [`Chosen::all`], where a side needs a single team.
    pub(crate) fn one(input: &'a Input, text: &'a str, paste: &'a Paste) -> Result<Self, Error> {
        let mut teams = Self::all(input, text, paste)?;
        if teams.len() == 1 {
            return Ok(teams.remove(0));
        }
        let message = format!("holds {} teams: {}", teams.len(), numbered(&teams));
        let hint = format!("pick one by name or number, as in \"{}#1\"", input.name());
        Err(Error::bad_input(message)
            .at(Place::file(input.name()))
            .with_hint(hint))
    }

    pub(crate) fn title(&self) -> &'a str {
        self.team.name().unwrap_or(self.input.title())
    }

    pub(crate) fn read(&self, job: &mut Job, dex: &Dex, side: Owner) -> Result<Vec<Member>, Error> {
        let settings = Settings {
            defaults: match (job.options.in_game, side) {
                (false, _) => Defaults::Competitive,
                (true, Owner::Ours) => Defaults::InGameLowest,
                (true, Owner::Theirs) => Defaults::InGameHighest,
            },
            level: job.options.level.filter(|_| side == Owner::Ours),
        };
        let team = self.team.read(dex, settings).map_err(|e| self.refusal(e))?;
        self.pass_on(job, &team.remarks);
        if job.options.in_game {
            job.remarks.note(
                "In-game: missing EVs are 0; missing IVs are the lowest for ours and the highest \
                 for theirs. Badge boosts are left out.",
            );
        } else if team.members.iter().any(|member| !member.training_given) {
            let assumed = match dex.generation().number() {
                ..=2 => "full stat experience",
                _ => "perfect IVs, unless they say otherwise",
            };
            let text = format!(
                "Sets with no EVs are given {assumed}. For a story game add --in-game, or copy \
                 each Pokémon's stats to a \"Stats:\" line."
            );
            job.remarks.warn("no_evs", text);
        }
        Ok(team.members)
    }

    fn refusal(&self, error: PasteError) -> Error {
        let line = self.text.lines().nth(error.line - 1).unwrap_or_default();
        let place = Place::line(self.input.name(), error.line);
        Error::bad_input(error.cause.to_string()).at(place.pointing(
            line,
            error.column,
            error.length,
        ))
    }

    fn pass_on(&self, job: &mut Job, remarks: &[Remark]) {
        let file = self.input.name();
        let mut totals = FxHashMap::<_, usize>::default();
        remarks
            .iter()
            .for_each(|it| *totals.entry(it.code).or_default() += 1);
        let mut seen = FxHashMap::<_, usize>::default();
        for Remark { code, line, text } in remarks {
            let count = seen.entry(code).or_default();
            *count += 1;
            let more = match totals[code].saturating_sub(REMARKS_SHOWN) {
                more @ 1.. if *count == REMARKS_SHOWN => format!(" ({more} more like this follow)"),
                _ => String::new(),
            };
            if *count <= REMARKS_SHOWN {
                let stop = if text.ends_with('?') { "" } else { "." };
                job.remarks
                    .warn(code, format!("{file}, line {line}: {text}{stop}{more}"));
            }
        }
    }
}

/// By its whole name, else its name without the folder, else its number.
fn find_team(teams: &[Chosen], wanted: &str) -> Result<usize, Error> {
    let key = folded(wanted);
    let names = || teams.iter().map(|it| it.team.name().unwrap_or_default());
    let whole = |name: &str| folded(name) == key;
    let last_part = |name: &str| name.split_once('/').is_some_and(|(_, name)| whole(name));
    for is_wanted in [&whole as &dyn Fn(&str) -> bool, &last_part] {
        let found: Vec<_> = names()
            .enumerate()
            .filter(|(_, name)| is_wanted(name))
            .collect();
        match found[..] {
            [] => {}
            [(place, _)] => return Ok(place),
            _ => {
                let numbers = names::listed(found.iter().map(|(place, _)| (place + 1).to_string()));
                let message = format!("teams {numbers} are all named \"{wanted}\"");
                return Err(Error::bad_input(message).with_hint("pick one by its number"));
            }
        }
    }
    match wanted.parse::<usize>() {
        Ok(number) if (1..=teams.len()).contains(&number) => Ok(number - 1),
        _ => {
            let message = format!("has no team \"{wanted}\"; it holds {}", numbered(teams));
            Err(Error::bad_input(message).suggesting(wanted, names()))
        }
    }
}

fn numbered(teams: &[Chosen]) -> String {
    let label = |(place, it): (usize, &Chosen)| match it.team.name() {
        Some(name) => format!("#{} \"{name}\"", place + 1),
        None => format!("#{}", place + 1),
    };
    names::listed(teams.iter().enumerate().map(label))
}

/// Each member's nickname or species, with repeats told apart.
pub(crate) fn names_of(dex: &Dex, members: &[Member]) -> Vec<String> {
    let name = |it: &Member| {
        (it.nickname.as_deref())
            .unwrap_or(dex.name(it.pokemon.species))
            .to_owned()
    };
    let mut names: Vec<_> = members.iter().map(name).collect();
    names::number_repeats(&mut names);
    names
}

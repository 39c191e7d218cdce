//! The rosters' types, looked up in the chart.

use rustc_hash::FxHashMap;

use super::{DEFAULT_BONUS, Types, Typing};
use crate::Error;
use crate::common::names::{folded, listed, nearest};
use crate::common::remarks::Remarks;
use crate::job::Job;
use crate::read::{self, Chart, Roster, RosterField};
use crate::rules::rosters::Rosters;

/// Stands for every type that the chart does not name, which neither earns nor gives a bonus.
const UNCHARTED: u32 = u32::MAX;

pub(super) fn load(
    job: &mut Job,
    ours: &Rosters,
    theirs: &Rosters,
) -> Result<Option<Typing>, Error> {
    let Some(input) = &job.request.chart else {
        if ours.has(RosterField::Type1) && theirs.has(RosterField::Type1) {
            let text = "The rosters have types, but without --chart FILE they earn no bonus.";
            job.remarks.warn("no_chart", text);
        }
        return Ok(None);
    };
    let chart = read::chart(input, &mut job.remarks)?;
    if chart.multipliers.iter().any(|it| it.2 != 1.0) {
        job.remarks.note("Of the chart, these rules use only which multipliers are above 1. A formula in --damage can use their sizes.");
    }
    let [ours, theirs] = charted_types(&chart, [ours, theirs], &mut job.remarks)?;
    let beats = chart.beats.iter().map(|&(a, b)| (a as u32, b as u32));
    Ok(Some(Typing {
        ours,
        theirs,
        beats: beats.collect(),
        bonus: job.options.bonus.unwrap_or(DEFAULT_BONUS),
    }))
}

/// The types of both sides' fighters, as indices into the chart's.
pub(crate) fn charted_types(
    chart: &Chart,
    [ours, theirs]: [&Rosters; 2],
    remarks: &mut Remarks,
) -> Result<[Vec<Types>; 2], Error> {
    let mut lookup = Lookup::new(chart, remarks);
    let types = [lookup.side(ours)?, lookup.side(theirs)?];
    let whose = match types
        .each_ref()
        .map(|side| side.iter().flatten().all(|&it| it == UNCHARTED))
    {
        [false, false] => return Ok(types),
        // An empty chart is meant to change nothing.
        _ if chart.types.is_empty() => return Ok(types),
        [true, true] => "any fighter",
        [true, false] => "any of ours",
        [false, true] => "any rival",
    };
    let text = format!(
        "The chart names no type of {whose}, so it changes nothing. Its types are {}.",
        listed(&chart.types)
    );
    remarks.warn("chart_unused", text);
    Ok(types)
}

/// Each fighter's two types; one with no second type has its first in both places.
pub(crate) fn type_names(roster: &Roster) -> Result<Vec<[&str; 2]>, Error> {
    let primaries = roster.texts(RosterField::Type1)?;
    let mut types: Vec<_> = primaries.into_iter().map(|name| [name; 2]).collect();
    if roster.has(RosterField::Type2) {
        for (types, secondary) in types.iter_mut().zip(roster.texts(RosterField::Type2)?) {
            if !secondary.is_empty() {
                types[1] = secondary;
            }
        }
    }
    Ok(types)
}

struct Lookup<'a> {
    chart: &'a Chart,
    indices: FxHashMap<String, u32>,
    /// How many more uncharted types to check for a slip, since each check reads the whole chart.
    checks_left: usize,
    remarks: &'a mut Remarks,
}

impl<'a> Lookup<'a> {
    fn new(chart: &'a Chart, remarks: &'a mut Remarks) -> Self {
        Self {
            chart,
            indices: chart.types.iter().map(|it| folded(it)).zip(0..).collect(),
            checks_left: 100,
            remarks,
        }
    }

    fn side(&mut self, side: &Rosters) -> Result<Vec<Types>, Error> {
        let mut types = Vec::new();
        for (_, roster) in side.rosters() {
            for (row, [primary, secondary]) in type_names(roster)?.into_iter().enumerate() {
                types.push([
                    self.index(primary, roster, row, RosterField::Type1)?,
                    self.index(secondary, roster, row, RosterField::Type2)?,
                ]);
            }
        }
        Ok(types)
    }

    fn index(
        &mut self,
        name: &str,
        roster: &Roster,
        row: usize,
        field: RosterField,
    ) -> Result<u32, Error> {
        let key = folded(name);
        if let Some(&index) = self.indices.get(&key) {
            return Ok(index);
        }
        // Finding a place reads the file again, so it waits until there is something to say.
        let place = || roster.place(row, field);
        let known = || self.chart.types.iter().map(String::as_str);
        if name.is_empty() {
            return Err(Error::bad_input("the primary type is empty").at(place()));
        }
        if self.chart.is_grid {
            let error = Error::bad_input(format!("the chart has no type \"{name}\""));
            return Err(error.at(place()).suggesting(name, known()));
        }
        // A list of winners and losers rightly omits a type that is neither, so only a likely slip
        // deserves a word.
        if self.checks_left > 0 {
            self.checks_left -= 1;
            let is_slip = |it: &&str| key.len() > 3 && strsim::osa_distance(&key, &folded(it)) == 1;
            if let Some(meant) = nearest(name, known()).filter(is_slip) {
                let place = place();
                let text = format!(
                    "{place}: the chart has no type \"{name}\", so it earns no bonus. \
                     Did you mean \"{meant}\"?"
                );
                self.remarks.warn("unknown_type", text);
            }
        }
        self.indices.insert(key, UNCHARTED);
        Ok(UNCHARTED)
    }
}

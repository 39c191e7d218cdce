//! Both sides' fighters under the formulas: any one's strike, and any two's duel.

use std::cmp::Ordering;

use counterpick_solve::race::{Chances, Initiative, Knockout, duel};
use itertools::Itertools;

use super::multipliers::Multipliers;
use super::stats::{Stats, whole_hp};
use super::strikes::{Blow, Formulas};
use crate::Error;
use crate::answer::{DamageChance, FormulaDuel, FormulaStrikes};
use crate::job::Job;
use crate::read::RosterField;
use crate::rules::rosters::Rosters;

/// A duel's chances of a KO are listed until they pass this, for at most this many strikes.
const NEARLY_SURE: f64 = 0.9999;
const MOST_STRIKES_LISTED: usize = 1000;

/// Fighters are numbered through ours and on through theirs.
pub(crate) struct Arena {
    formulas: Formulas,
    multipliers: Option<Multipliers>,
    pub(crate) names: Vec<String>,
    /// The number of the first rival.
    pub(crate) first_rival: usize,
    stats: Vec<Vec<f64>>,
    /// Each stat's column in our roster.
    columns: Vec<usize>,
    hp: usize,
    speed: Option<usize>,
}

/// A fighter's number, and the stats that it fights with.
#[derive(Clone, Copy)]
struct Entrant<'a>(usize, &'a [f64]);

impl Arena {
    pub(crate) fn load(job: &mut Job, ours: &Rosters, theirs: &Rosters) -> Result<Self, Error> {
        let rosters = || ours.rosters().chain(theirs.rosters()).map(|it| it.1);
        let mut stats = Stats::new(rosters().collect());
        let formulas = Formulas::compile(job, &mut stats)?;
        let multipliers = formulas
            .uses_chart
            .then(|| Multipliers::load(job, [ours, theirs]));
        let (multipliers, remarks) = (multipliers.transpose()?, &mut job.remarks);
        let hp = stats.hp(remarks)?;
        let mut speed = None;
        if rosters().all(|it| it.has(RosterField::Speed)) {
            speed = Some(stats.index(RosterField::Speed.as_str(), remarks)?);
        } else if rosters().any(|it| it.has(RosterField::Speed)) {
            remarks.warn(
                "speed_ignored",
                "Not every roster has speeds, so a coin says who is first.",
            );
        }
        let mut names = ours.squad().names;
        let first_rival = names.len();
        names.extend(theirs.rivals().names);
        Ok(Self {
            formulas,
            multipliers,
            names,
            first_rival,
            columns: stats.first_columns(),
            stats: stats.rows,
            hp,
            speed,
        })
    }

    pub(super) fn has_speeds(&self) -> bool {
        self.speed.is_some()
    }

    /// Whether the rivals are our own fighters over again.
    pub(super) fn is_mirror(&self) -> bool {
        let ((ours, theirs), count) = (self.stats.split_at(self.first_rival), self.first_rival);
        let types = self.multipliers.as_ref();
        ours == theirs
            && types.is_none_or(|it| (0..count).all(|our| it.are_alike(our, count + our)))
    }

    fn entrant(&self, fighter: usize) -> Entrant<'_> {
        Entrant(fighter, &self.stats[fighter])
    }

    /// The strike, and the way to a knockout if it can do harm.
    pub(crate) fn assault(
        &self,
        attacker: usize,
        target: usize,
    ) -> Result<(Blow, Option<Knockout>), Error> {
        self.assault_of(self.entrant(attacker), self.entrant(target))
    }

    fn assault_of(
        &self,
        attacker: Entrant,
        target: Entrant,
    ) -> Result<(Blow, Option<Knockout>), Error> {
        let chart = self
            .multipliers
            .as_ref()
            .map_or(1.0, |it| it.of(attacker.0, target.0));
        let blow = self.formulas.blow(attacker.1, target.1, chart);
        let blow =
            blow.map_err(|fault| fault.between(&self.names[attacker.0], &self.names[target.0]))?;
        let knockout = whole_hp(target.1[self.hp]).and_then(|hp| blow.strike.against(hp));
        Ok((blow, knockout))
    }

    fn initiative(&self, ours: Entrant, theirs: Entrant) -> Initiative {
        match self
            .speed
            .and_then(|it| ours.1[it].partial_cmp(&theirs.1[it]))
        {
            Some(Ordering::Greater) => Initiative::Ours,
            Some(Ordering::Less) => Initiative::Theirs,
            _ => Initiative::Coin,
        }
    }

    pub(super) fn duel(&self, ours: usize, theirs: usize) -> Result<Chances, Error> {
        self.duel_of(self.entrant(ours), self.entrant(theirs))
    }

    fn duel_of(&self, ours: Entrant, theirs: Entrant) -> Result<Chances, Error> {
        let ((_, we_need), (_, they_need)) = (
            self.assault_of(ours, theirs)?,
            self.assault_of(theirs, ours)?,
        );
        Ok(duel(
            we_need.as_ref(),
            they_need.as_ref(),
            self.initiative(ours, theirs),
        ))
    }

    /// The duel if ours had `value` in this column of its roster; none if the rules cannot take it.
    pub(super) fn tuned_duel(
        &self,
        ours: usize,
        theirs: usize,
        column: usize,
        value: f64,
    ) -> Option<Chances> {
        let stats = self.stats[ours].iter().zip(&self.columns);
        let stats: Vec<f64> = stats
            .map(|(&own, &it)| if it == column { value } else { own })
            .collect();
        whole_hp(stats[self.hp])?;
        self.duel_of(Entrant(ours, &stats), self.entrant(theirs))
            .ok()
    }

    /// One duel in full.
    pub(super) fn detail(&self, ours: usize, theirs: usize) -> Result<FormulaDuel, Error> {
        let Chances { win, loss } = self.duel(ours, theirs)?;
        Ok(FormulaDuel {
            ours: self.names[ours].clone(),
            theirs: self.names[theirs].clone(),
            win,
            loss,
            first: match self.initiative(self.entrant(ours), self.entrant(theirs)) {
                Initiative::Ours => "ours",
                Initiative::Theirs => "theirs",
                Initiative::Coin => "coin",
            },
            our_strikes: self.strikes(ours, theirs)?,
            their_strikes: self.strikes(theirs, ours)?,
        })
    }

    fn strikes(&self, attacker: usize, target: usize) -> Result<FormulaStrikes, Error> {
        let (blow, knockout) = self.assault(attacker, target)?;
        let outcomes = blow.strike.outcomes().iter();
        let by_each_strike = knockout.iter().flat_map(Knockout::by_each_strike);
        let listed = by_each_strike.take_while_inclusive(|&it| it < NEARLY_SURE);
        Ok(FormulaStrikes {
            target_hp: self.stats[target][self.hp].into(),
            accuracy: blow.accuracy,
            crit: blow.crit,
            chart: blow.chart,
            damage: outcomes
                .map(|&(damage, chance)| DamageChance { damage, chance })
                .collect(),
            fewest_hits: knockout.as_ref().map(|it| it.fewest() as u64),
            expected_hits: knockout.as_ref().map(Knockout::expected),
            most_hits: knockout
                .as_ref()
                .and_then(Knockout::most)
                .map(|it| it as u64),
            ko: listed.take(MOST_STRIKES_LISTED).collect(),
        })
    }
}

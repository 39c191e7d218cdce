//! A set's numbers: level, EVs, IVs, stats and HP, with the defaults for those left out.

use super::member::SetReader;
use super::source::{Fault, Word};
use super::spread::{Conversion, Spread};
use super::written::Field;
use super::{Cause, Defaults, WEAK_HAPPINESS};
use crate::dex::{Move, Stat, Stats};
use crate::set::{Pokemon, PokemonSet, SetError, StartHp};

impl SetReader<'_> {
    pub(super) fn train(&mut self, mut set: PokemonSet) -> Result<Pokemon, Fault> {
        if let Some(word) = self.written.get(Field::Level) {
            set.level = word.number("a level from 1 to 100")?;
        } else if let Defaults::Expansion { level, .. } = self.settings.defaults {
            set.level = level;
        } else if self.conversion == Conversion::PointsToEvs {
            set.level = 50;
        } else if self.settings.defaults != Defaults::Competitive && self.settings.level.is_none() {
            let species = &self.written.species;
            let text = format!(
                "{} has no level given, so it is {}",
                species.brief(),
                set.level
            );
            self.remark("default_level", species, text);
        }
        if let Some(word) = self.written.get(Field::Happiness) {
            set.happiness = word.number("a happiness from 0 to 255")?;
        } else if let Defaults::Expansion { .. } = self.settings.defaults {
            set.happiness = 0;
        } else if self.settings.defaults == Defaults::InGameLowest {
            self.assume_weak_happiness(&mut set);
        } else if set.moves.contains(&Move::FRUSTRATION) && !set.moves.contains(&Move::RETURN) {
            set.happiness = 0;
        }
        if let Some(word) = self.written.get(Field::Experience) {
            let total = word.number("a total of experience points")?;
            let growth = self.dex.growth(set.species).filter(|_| !self.dex.is_hack());
            set.experience = growth
                .filter(|it| it.level(total) == set.level)
                .map(|_| total);
            if set.experience.is_none() {
                let text =
                    format!("ignored the experience of {total}, which does not fit the level");
                self.remark("ignored", word, text);
            }
        }
        set.evs = self.evs(set.evs)?;
        self.set_ivs(&mut set)?;
        set.stats_override = self
            .written
            .get(Field::Stats)
            .map(|word| self.stats(word))
            .transpose()?;
        self.doubt_old_stats(&set)?;
        if let Some(level) = self.settings.level.filter(|&level| level != set.level) {
            set.experience = None;
            set = self.at_level(set, level)?;
        }
        if let Some(word) = self.written.get(Field::Hp) {
            set.start_hp = start_hp(word)?;
        }
        self.validate(set)
    }

    /// Happiness shows only in the power of two moves.
    fn assume_weak_happiness(&mut self, set: &mut PokemonSet) {
        if set.moves.contains(&Move::RETURN) {
            set.happiness = WEAK_HAPPINESS;
        } else if !set.moves.contains(&Move::FRUSTRATION) {
            return;
        }
        let (species, taken) = (&self.written.species, set.happiness);
        let text = format!(
            "{} has no happiness given, so it is {taken} and its move is weak; a line such as \"Happiness: 200\" settles it",
            species.brief()
        );
        self.remark("default_happiness", species, text);
    }

    fn spread(&mut self, field: Field) -> Result<Option<Spread>, Fault> {
        let Some(word) = self.written.get(field) else {
            return Ok(None);
        };
        let commented = word
            .text
            .strip_suffix(')')
            .and_then(|it| it.split_once('('));
        let Some((numbers, comment)) = commented.filter(|(_, it)| !it.contains(')')) else {
            return Spread::read(word).map(Some);
        };
        let text = format!("ignored the comment {:?}", word.part(comment).brief());
        self.remark("ignored", word, text);
        Spread::read(&word.part(numbers)).map(Some)
    }

    fn evs(&mut self, competitive: Stats) -> Result<Stats, Fault> {
        let Some(spread) = self.spread(Field::Evs)? else {
            let in_game = self.settings.defaults != Defaults::Competitive;
            return Ok(if in_game {
                Stats::splat(0)
            } else {
                competitive
            });
        };
        let given = spread.over(Stats::splat(0));
        if self.dex.generation().number() <= 2 && given.0.iter().any(|&amount| amount > 255) {
            let text = "read the EVs as the game's stat experience, from 0 to 65535".to_owned();
            self.remark("stat_experience", self.place(Field::Evs), text);
            let root = |amount: u16| f64::from(amount).sqrt().ceil().min(255.0) as u16;
            return Ok(Stats(given.0.map(root)));
        }
        // At level 50 the first 4 EVs add one to a stat, as does every 8 after them.
        let convert = |amount: u16| match self.conversion {
            Conversion::None => amount,
            Conversion::PointsToEvs => (amount * 8).saturating_sub(4),
            Conversion::EvsToPoints => amount.saturating_add(4) / 8,
        };
        Ok(Stats(given.0.map(convert)))
    }

    fn set_ivs(&mut self, set: &mut PokemonSet) -> Result<(), Fault> {
        let given = self.given_ivs()?;
        let defaults = match (self.settings.defaults, given) {
            (Defaults::Expansion { ivs, .. }, _) => ivs,
            // Exporters leave just the perfect ones off the line.
            (_, Some(_)) => set.ivs,
            (Defaults::InGameLowest, None) if !self.written.is_exported => Stats::splat(0),
            (_, None) => self.hidden_power_ivs(set).unwrap_or(set.ivs),
        };
        let given = given.unwrap_or_default();
        set.ivs = given.over(defaults);
        if self.dex.generation().number() <= 2 && set.ivs[Stat::Hp] <= 31 {
            let derived = set.derived_hp_iv();
            if given.get(Stat::Hp).is_some_and(|iv| iv / 2 != derived / 2) {
                let text = format!("the HP IV follows from the others, so it is {derived}");
                self.remark("ignored", self.place(Field::Ivs), text);
            }
            set.ivs[Stat::Hp] = derived;
        }
        Ok(())
    }

    /// On the scale of 0 to 31, whichever the paste uses.
    fn given_ivs(&mut self) -> Result<Option<Spread>, Fault> {
        let (ivs, dvs) = (self.spread(Field::Ivs)?, self.spread(Field::Dvs)?);
        let Some(dvs) = dvs.or(ivs.filter(|_| self.ivs_are_dvs)) else {
            return Ok(ivs);
        };
        let place = self.place(Field::Dvs);
        if ivs.is_some() && self.written.get(Field::Dvs).is_some() {
            return Err(place.fault(Cause::Repeated("IVs")));
        }
        if self.dex.generation().number() > 2
            || dvs.over(Stats::splat(0)).0.iter().any(|&dv| dv > 15)
        {
            return Err(place.expected("DVs from 0 to 15, in generation 1 or 2"));
        }
        Ok(Some(dvs.doubled()))
    }

    /// The IVs that a Hidden Power's type implies.
    fn hidden_power_ivs(&self, set: &PokemonSet) -> Option<Stats> {
        let mut moves = set.moves.iter().map(|&id| self.dex.move_data(id));
        let typed = moves.find(|data| data.is_hidden_power() && data.id != Move::HIDDEN_POWER)?;
        self.dex.hidden_power_ivs(typed.move_type)
    }

    fn stats(&mut self, word: &Word) -> Result<Stats, Fault> {
        let numbers: Vec<_> = word.text.split('/').map(|n| n.trim().parse()).collect();
        if let (1, &[Ok(hp), Ok(attack), Ok(defence), Ok(speed), Ok(special)]) =
            (self.dex.generation().number(), &numbers[..])
        {
            let text =
                format!("read five stats in the game's order: Speed {speed}, Special {special}");
            self.remark("stat_order", word, text);
            return Ok(Stats([hp, attack, defence, special, special, speed]));
        }
        let spread = Spread::read(word)?;
        if Stat::ALL.iter().any(|&stat| spread.get(stat).is_none()) {
            return Err(word.expected("all six stats, such as 74/43/53/27/39/51"));
        }
        Ok(spread.over(Stats::splat(0)))
    }

    /// A player who raises the level in an exported set may well leave its stats as they were.
    fn doubt_old_stats(&mut self, set: &PokemonSet) -> Result<(), Fault> {
        let are_given = |field| self.written.get(field).is_some();
        let has_all = are_given(Field::Level) && (are_given(Field::Ivs) || are_given(Field::Dvs));
        let Some(copied) = set.stats_override.filter(|_| has_all) else {
            return Ok(());
        };
        let untrained = PokemonSet {
            evs: Stats::splat(0),
            stats_override: None,
            ..set.clone()
        };
        let (given, least) = (
            copied[Stat::Hp],
            self.validate(untrained)?.stats()[Stat::Hp],
        );
        if given < least {
            let text = format!(
                "the \"Stats:\" line is used, but its {given} HP are fewer than the {least} that these IVs give at level {}; \
                 if the level has changed, correct or delete that line",
                set.level
            );
            self.remark("stats_outdated", self.place(Field::Stats), text);
        }
        Ok(())
    }

    /// Stats copied from the screen grow by as much as calculated ones would.
    fn at_level(&mut self, set: PokemonSet, level: u8) -> Result<PokemonSet, Fault> {
        let Some(copied) = set.stats_override else {
            return Ok(PokemonSet { level, ..set });
        };
        let calculated = |level| {
            let plain = PokemonSet {
                level,
                stats_override: None,
                ..set.clone()
            };
            self.validate(plain).map(|pokemon| pokemon.stats())
        };
        let (before, after) = (calculated(set.level)?, calculated(level)?);
        let grown = |stat| {
            copied[stat]
                .saturating_add(after[stat])
                .saturating_sub(before[stat])
                .max(1)
        };
        let text =
            format!("the stats at level {level} are estimated from those of the \"Stats:\" line");
        self.remark("stats_estimated", self.place(Field::Stats), text);
        Ok(PokemonSet {
            level,
            stats_override: Some(Stats(Stat::ALL.map(grown))),
            ..set
        })
    }

    fn validate(&self, set: PokemonSet) -> Result<Pokemon, Fault> {
        set.validate(self.dex).map_err(|error| {
            let field = match error {
                SetError::Level(_) => Field::Level,
                SetError::Iv { .. } => Field::Ivs,
                SetError::Ev { .. } => Field::Evs,
                SetError::Stat { .. } => Field::Stats,
                SetError::HpPoints { .. } | SetError::HpPercent(_) => Field::Hp,
            };
            self.place(field).fault(error)
        })
    }
}

impl<'a> SetReader<'a> {
    fn place(&self, field: Field) -> &'a Word {
        self.written.get(field).unwrap_or(&self.written.species)
    }
}

/// `63%`, `120`, or `120/190` as the game's screen has it.
fn start_hp(word: &Word) -> Result<StartHp, Fault> {
    let expected = "HP such as 63% or 120";
    let figure = word.text.split(['/', '%']).next().unwrap_or_default();
    if figure.trim().parse() == Ok(0.0) {
        return Err(word.fault(Cause::Fainted));
    }
    if let Some(percent) = word.text.strip_suffix('%') {
        return word.part(percent).number(expected).map(StartHp::Percent);
    }
    let points = word
        .text
        .split_once('/')
        .map_or(&*word.text, |(now, _)| now);
    word.part(points).number(expected).map(StartHp::Points)
}

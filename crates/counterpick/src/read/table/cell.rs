//! What a table's cells say, and the scale that they say it on.

use counterpick_solve::Table;

use crate::read::numeral::{narrow, not_a_number};
use crate::read::numerals::Numerals;
use crate::read::sheet::{Row, Sheet};
use crate::read::token::{Token, token};
use crate::{Error, Scale};

/// Stands for a cell with nothing in it until `--missing` has been applied.
pub(super) const UNKNOWN: f64 = f64::NAN;

/// The value of a certain win.
pub(super) fn top(scale: Scale) -> Option<f64> {
    match scale {
        Scale::One => Some(1.0),
        Scale::Ten => Some(10.0),
        Scale::Twenty => Some(20.0),
        Scale::Hundred => Some(100.0),
        Scale::Sign => None,
    }
}

/// On a scale of 20, the points that each plus or minus sign is worth.
const POINTS_PER_SIGN: f64 = 4.0;

/// What a table's cells count, for telling whether two tables go together.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Units {
    Signs,
    Numbers(Option<Scale>),
}

type Spot = (Row, usize);

/// The kinds of cell that a table has been seen to hold.
#[derive(Debug, Default)]
pub(super) struct Notation {
    /// Given, or set by the first percentage or record.
    pub(super) scale: Option<Scale>,
    is_given: bool,
    has_percent: bool,
    has_records: bool,
    /// Indices of the cells that hold a lone dash.
    dashes: Vec<u32>,
    first_signs: Option<Spot>,
    /// The first cell that is a number other than zero.
    first_number: Option<Spot>,
    /// The first plain number above 0 and up to 1, which could be a fraction.
    first_fraction: Option<Spot>,
}

impl Notation {
    pub(super) fn new(scale: Option<Scale>) -> Self {
        Self {
            scale,
            is_given: scale.is_some(),
            ..Self::default()
        }
    }

    /// The value of the cell at `spot`, which is the table's `index`th.
    #[inline]
    pub(super) fn read(
        &mut self,
        text: &str,
        spot: Spot,
        index: usize,
        numerals: &mut Numerals,
    ) -> Result<f64, Error> {
        let Some(numeral) = numerals.read(text, spot.0, spot.1) else {
            return self.read_token(text, spot, index, numerals);
        };
        let value = numeral.value.as_f64();
        if value.abs() > Table::MAX_MAGNITUDE {
            return Err(Error::bad_input(
                "this cell is too large: the limit is 1e15",
            ));
        }
        if value != 0.0 {
            self.first_number.get_or_insert(spot);
        }
        if numeral.is_percent {
            self.has_percent = true;
            return Ok(match top(*self.scale.get_or_insert(Scale::Hundred)) {
                Some(top) => value / (100.0 / top),
                None => value,
            });
        }
        if self.first_fraction.is_none() && value > 0.0 && value <= 1.0 {
            self.first_fraction = Some(spot);
        }
        Ok(value)
    }

    fn read_token(
        &mut self,
        text: &str,
        spot: Spot,
        index: usize,
        numerals: &mut Numerals,
    ) -> Result<f64, Error> {
        let narrowed = (!text.is_ascii()).then(|| narrow(text));
        match token(narrowed.as_deref().unwrap_or(text)) {
            None => Err(not_a_number(text, "this cell")),
            Some(Token::Unknown) => Ok(UNKNOWN),
            Some(Token::Forbidden) => Ok(Table::FORBIDDEN),
            Some(Token::Dash) => {
                self.dashes.push(index as u32);
                Ok(UNKNOWN)
            }
            Some(Token::Signs(steps)) => {
                self.first_signs.get_or_insert(spot);
                Ok(steps)
            }
            Some(Token::Record(wins, losses)) => {
                let mut count = |part| {
                    numerals
                        .read(part, spot.0, spot.1)
                        .map(|numeral| numeral.value.as_f64())
                };
                let counts = count(wins).zip(count(losses));
                let counts = counts.filter(|(wins, losses)| wins + losses <= Table::MAX_MAGNITUDE);
                let (wins, losses) = counts.ok_or_else(|| not_a_number(text, "this cell"))?;
                self.first_number.get_or_insert(spot);
                Ok(self.record(wins, losses))
            }
        }
    }

    fn record(&mut self, wins: f64, losses: f64) -> f64 {
        let games = wins + losses;
        if games == 0.0 {
            return UNKNOWN;
        }
        self.has_records = true;
        let natural = if games == 100.0 {
            Scale::Hundred
        } else {
            Scale::Ten
        };
        match top(*self.scale.get_or_insert(natural)) {
            Some(top) if games == top => wins,
            Some(top) => (wins * top / games).min(top),
            None => wins - losses,
        }
    }

    /// Gives the dashes their meaning, and refuses notations that do not go together.
    pub(super) fn finish(&mut self, sheet: &Sheet, cells: &mut [f64]) -> Result<(), Error> {
        let at = |(row, column): Spot| (sheet.cell(row, column), sheet.place(row, column));
        if let (Some(signs), Some(number)) = (self.first_signs, self.first_number) {
            let ((signs, place), number) = (at(signs), sheet.cell(number.0, number.1));
            let message = format!(
                "the table mixes signs such as \"{signs}\" with numbers such as \"{number}\""
            );
            return Err(Error::bad_input(message)
                .at(place)
                .with_hint("use one or the other; leave an unknown cell empty"));
        }
        if let Some(fraction) = self
            .first_fraction
            .filter(|_| self.has_percent && !self.is_given)
        {
            let (text, place) = at(fraction);
            return Err(Error::bad_input(format!(
                "among percentages, \"{text}\" could be a fraction or a percentage"
            ))
            .at(place)
            .with_hint("say how plain numbers are meant: --scale 1 or --scale 100"));
        }
        if self.is_signs() {
            self.dashes
                .iter()
                .for_each(|&index| cells[index as usize] = -1.0);
            if self.scale == Some(Scale::Twenty) {
                let known = cells.iter_mut().filter(|cell| cell.is_finite());
                known.for_each(|cell| *cell = (10.0 + POINTS_PER_SIGN * *cell).clamp(0.0, 20.0));
            }
        }
        Ok(())
    }

    fn is_signs(&self) -> bool {
        self.first_signs.is_some() || (self.first_number.is_none() && !self.dashes.is_empty())
    }

    pub(super) fn units(&self) -> Units {
        match self.is_signs() && self.scale != Some(Scale::Twenty) {
            true => Units::Signs,
            false => Units::Numbers(self.scale),
        }
    }

    /// The scale of plus and minus signs is even at 0.
    pub(super) fn even(&self) -> Option<f64> {
        let by_scale = self
            .scale
            .map(|scale| top(scale).map_or(0.0, |top| top / 2.0));
        by_scale.or(self.is_signs().then_some(0.0))
    }

    /// Completes "Cells were read as …".
    pub(super) fn describe(&self, minimize: bool) -> String {
        let form = match self {
            _ if self.units() == Units::Signs => " (-- - 0 + ++ as -2 to 2)",
            _ if self.is_signs() => " (-- - 0 + ++ as 2, 6, 10, 14 and 18)",
            _ if self.has_records => " (6-4 as six wins in ten)",
            _ => "",
        };
        let meaning = match (self.scale, minimize) {
            (Some(Scale::Sign), _) => "wins, draws and losses by their sign",
            (Some(Scale::One), _) => "chances from 0 to 1",
            (Some(Scale::Ten), _) => "wins out of 10",
            (Some(Scale::Twenty), _) => "points out of 20",
            (Some(Scale::Hundred), _) => "chances in percent",
            (None, true) => "costs",
            (None, false) => "scores, not chances",
        };
        let better = if minimize { "lower" } else { "higher" };
        format!("{meaning}{form}; {better} is better for the row")
    }
}

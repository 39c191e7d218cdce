//! Conquest: a deck that wins is retired, and the first side to retire all of its decks wins.
//! Both sides choose at once before every game. A position is the decks that have yet to win.

use super::squad::Squad;
use crate::Table;
use crate::zero_sum::Appraiser;

pub(super) struct Conquest<'a> {
    win: &'a Table,
    known: Vec<Option<f64>>,
    pub(super) appraiser: Appraiser,
}

impl<'a> Conquest<'a> {
    pub(super) fn new(win: &'a Table) -> Self {
        Self {
            win,
            known: vec![None; Squad::COUNT * Squad::COUNT],
            appraiser: Appraiser::default(),
        }
    }

    /// Our chance of the series once the two decks of the next game are known.
    pub(super) fn in_game(&mut self, [ours, theirs]: [Squad; 2], [our, their]: [usize; 2]) -> f64 {
        let won = self.before_game([ours.without(our), theirs]);
        let lost = self.before_game([ours, theirs.without(their)]);
        lost + self.win.row(our)[their] * (won - lost)
    }

    pub(super) fn before_game(&mut self, left @ [ours, theirs]: [Squad; 2]) -> f64 {
        if ours.is_empty() || theirs.is_empty() {
            return f64::from(ours.is_empty());
        }
        let key = ours.index() * Squad::COUNT + theirs.index();
        if let Some(value) = self.known[key] {
            return value;
        }
        let games = itertools::iproduct!(ours.fighters(), theirs.fighters());
        let payoffs: Vec<f64> = games.map(|it| self.in_game(left, it.into())).collect();
        let value = self.appraiser.value(&payoffs, theirs.len());
        *self.known[key].insert(value)
    }
}

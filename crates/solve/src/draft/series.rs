//! A series of games between two sets of decks, after bans, followed step by step.

use super::conquest::Conquest;
use super::last_hero::LastHero;
use super::squad::Squad;
use super::{Error, Foul, MOST_FIGHTERS, Outlook, Reveal, Step, Team};
use crate::Table;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Format {
    /// A side must win once with each deck.
    Conquest,
    /// A side must beat each of the other's decks.
    LastHero,
}

/// Where a series stands.
#[derive(Debug, Clone, PartialEq)]
pub struct Series {
    /// Its value is our chance of the series.
    pub outlook: Outlook,
    /// The decks that we and they may still play.
    pub left: [Vec<usize>; 2],
}

struct Position {
    format: Format,
    left: [Squad; 2],
    /// How many decks each side has yet to ban.
    bans: usize,
    /// The deck that must be played again.
    staying: Option<(Team, usize)>,
}

/// Solves the series from the position that `reveals` lead to. `win` is our chance in each game.
/// The largest takes a fraction of a second, so it cannot be stopped.
pub fn series(
    format: Format,
    win: &Table,
    bans: usize,
    reveals: &[Reveal],
) -> Result<Series, Error> {
    let sizes @ [_, columns] = [win.rows(), win.columns()];
    if sizes.iter().any(|it| !(1..=MOST_FIGHTERS).contains(it)) {
        return Err(Error::Sizes);
    } else if sizes.iter().any(|&size| bans >= size) {
        return Err(Error::TooManyBans);
    }
    if let Some(index) = win.cells().iter().position(|it| !(0.0..=1.0).contains(it)) {
        let (row, column) = (index / columns, index % columns);
        return Err(Error::Cell { row, column });
    }
    let mut position = Position {
        format,
        left: sizes.map(Squad::whole),
        bans,
        staying: None,
    };
    for (index, reveal) in reveals.iter().enumerate() {
        let step = position.step();
        (position.take(reveal)).map_err(|foul| Error::Foul { index, step, foul })?;
    }
    Ok(Series {
        outlook: position.solve(win),
        left: position.left.map(|it| it.fighters().collect()),
    })
}

impl Position {
    fn step(&self) -> Option<Step> {
        match self.bans {
            0 if self.left.iter().any(|it| it.is_empty()) => None,
            0 => Some(Step::Deck),
            _ => Some(Step::Ban),
        }
    }

    fn take(&mut self, reveal: &Reveal) -> Result<(), Foul> {
        let step = self.step().ok_or(Foul::Finished)?;
        reveal.check(step, self.bans.max(1), self.left)?;
        let [ours, theirs] = self.left;
        let Some(winner) = reveal.winner else {
            self.left = [
                ours.without_all(&reveal.ours),
                theirs.without_all(&reveal.theirs),
            ];
            self.bans = 0;
            return Ok(());
        };
        let decks = [reveal.ours[0], reveal.theirs[0]];
        if let Some((team, deck)) = self
            .staying
            .filter(|&(team, it)| decks[team as usize] != it)
        {
            return Err(Foul::MustStay(team, deck));
        }
        let leaving = match self.format {
            Format::Conquest => winner as usize,
            Format::LastHero => {
                self.staying = Some((winner, decks[winner as usize]));
                1 - winner as usize
            }
        };
        self.left[leaving] = self.left[leaving].without(decks[leaving]);
        Ok(())
    }

    fn solve(&self, win: &Table) -> Outlook {
        let left @ [ours, theirs] = self.left;
        let Some(step) = self.step() else {
            let we_won = ours.is_empty() == (self.format == Format::Conquest);
            return Outlook::finished(f64::from(we_won));
        };
        let mut choices = match step {
            Step::Ban => [theirs, ours].map(|it| it.choices(self.bans)),
            _ => left.map(|it| it.choices(1)),
        };
        if let Some((team, deck)) = self.staying {
            choices[team as usize] = vec![vec![deck]];
        }
        let (mut conquest, mut last_hero) = (Conquest::new(win), LastHero::new(win));
        let mut outlook = Outlook::of_step(step, choices, |our_choice, their_choice| {
            let unbanned = || {
                [
                    ours.without_all(their_choice),
                    theirs.without_all(our_choice),
                ]
            };
            let decks = [our_choice[0], their_choice[0]];
            match (self.format, step) {
                (Format::Conquest, Step::Ban) => conquest.before_game(unbanned()),
                (Format::Conquest, _) => conquest.in_game(left, decks),
                (Format::LastHero, Step::Ban) => last_hero.before_first_game(unbanned()),
                (Format::LastHero, _) => last_hero.in_game(left, decks),
            }
        });
        let most_games = (ours.len() + theirs.len() - 1) as f64;
        outlook.exploitability +=
            most_games * conquest.appraiser.worst_gap + last_hero.appraiser.worst_gap;
        outlook
    }
}

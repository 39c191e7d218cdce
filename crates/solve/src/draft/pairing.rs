//! The pairing draft of team wargames, followed step by step.
//!
//! Each side shows a defender, then two attackers against the other's defender; each defender
//! refuses one attacker and plays the other. The refused go back, except in the last round.

use super::rounds::{Goal, Role, Round, Sheet, Solver, settle};
use super::squad::Squad;
use super::{Error, FEWEST_TO_PAIR, Foul, MOST_FIGHTERS, Outlook, Reveal, Step};
use crate::{Stop, Table};

/// Where a pairing draft stands.
#[derive(Debug, Clone, PartialEq)]
pub struct Pairing {
    /// Its value counts the games already paired.
    pub outlook: Outlook,
    /// Our role, our fighter and theirs, in the order in which the games were settled.
    pub games: Vec<(Role, usize, usize)>,
    /// Ours and theirs, while a round is under way.
    pub defenders: Option<[usize; 2]>,
}

/// What has been shown in this round.
#[derive(Clone, Copy)]
enum Shown {
    Nothing,
    Defenders([usize; 2]),
    Attackers([usize; 2], [[usize; 2]; 2]),
}

struct Position {
    round: Round,
    shown: Shown,
    games: Vec<(Role, usize, usize)>,
}

/// Solves the draft from the position that `reveals` lead to.
pub fn pairing(sheet: Sheet, goal: Goal, reveals: &[Reveal], stop: Stop) -> Result<Pairing, Error> {
    let size = checked_size(sheet)?;
    let mut position = Position {
        round: Round {
            left: [Squad::whole(size); 2],
            points: 0.0,
        },
        shown: Shown::Nothing,
        games: Vec::new(),
    };
    for (index, reveal) in reveals.iter().enumerate() {
        let step = position.step();
        (position.take(sheet, reveal)).map_err(|foul| Error::Foul { index, step, foul })?;
    }
    let mut solver = Solver::new(sheet, goal, stop);
    let mut outlook = position.solve(&mut solver);
    if solver.stopped {
        return Err(Error::Stopped);
    }
    // A round has two steps that are not solved in closed form, and pairs two fighters a side.
    outlook.exploitability += position.round.left[0].len() as f64 * solver.appraiser.worst_gap;
    Ok(Pairing {
        outlook,
        games: position.games,
        defenders: match position.shown {
            Shown::Nothing => None,
            Shown::Defenders(defenders) | Shown::Attackers(defenders, _) => Some(defenders),
        },
    })
}

fn checked_size(sheet: Sheet) -> Result<usize, Error> {
    let size = sheet.neutral.rows();
    for table in [sheet.neutral, sheet.defending, sheet.attacking] {
        let is_square = (table.rows(), table.columns()) == (size, size);
        if !is_square || !(FEWEST_TO_PAIR..=MOST_FIGHTERS).contains(&size) {
            return Err(Error::Sizes);
        }
        if let Some(index) = table.cells().iter().position(|&it| it == Table::FORBIDDEN) {
            let (row, column) = (index / size, index % size);
            return Err(Error::Cell { row, column });
        }
    }
    Ok(size)
}

impl Position {
    fn step(&self) -> Option<Step> {
        match self.shown {
            Shown::Nothing if self.round.left[0].is_empty() => None,
            Shown::Nothing => Some(Step::Defender),
            Shown::Defenders(_) => Some(Step::Attackers),
            Shown::Attackers(..) => Some(Step::Refusal),
        }
    }

    fn take(&mut self, sheet: Sheet, reveal: &Reveal) -> Result<(), Foul> {
        let step = self.step().ok_or(Foul::Finished)?;
        let count = if step == Step::Attackers { 2 } else { 1 };
        reveal.check(step, count, self.round.left)?;
        let (ours, theirs) = (&reveal.ours, &reveal.theirs);
        self.shown = match self.shown {
            Shown::Nothing => Shown::Defenders([ours[0], theirs[0]]),
            Shown::Defenders(defenders) => {
                for ((team, named), defender) in reveal.sides().into_iter().zip(defenders) {
                    if named.contains(&defender) {
                        return Err(Foul::Defending(team, defender));
                    }
                }
                Shown::Attackers(defenders, [[ours[0], ours[1]], [theirs[0], theirs[1]]])
            }
            Shown::Attackers(defenders, attackers) => {
                for ((team, named), attackers) in reveal.sides().into_iter().zip(attackers) {
                    if !attackers.contains(&named[0]) {
                        return Err(Foul::NotAttacking(team, named[0]));
                    }
                }
                let (round, refused) = (self.round, [ours[0], theirs[0]]);
                let accepted = accepted(attackers, refused);
                self.round.left =
                    settle(round, defenders, accepted, refused, |role, our, their| {
                        self.round.points += sheet.score(role, our, their);
                        self.games.push((role, our, their));
                    });
                Shown::Nothing
            }
        };
        Ok(())
    }

    fn solve(&self, solver: &mut Solver) -> Outlook {
        let (round, Some(step)) = (self.round, self.step()) else {
            return Outlook::finished(solver.of_total(self.round.points));
        };
        match self.shown {
            Shown::Nothing => {
                let choices = round.left.map(|it| it.choices(1));
                Outlook::of_step(step, choices, |ours, theirs| {
                    solver.after_defenders(round, [ours[0], theirs[0]])
                })
            }
            Shown::Defenders(defenders) => {
                let choices = round.without(defenders).map(|it| it.choices(2));
                Outlook::of_step(step, choices, |ours, theirs| {
                    let attackers = [[ours[0], ours[1]], [theirs[0], theirs[1]]];
                    solver.after_attackers(round, defenders, attackers)
                })
            }
            Shown::Attackers(defenders, attackers @ [ours, theirs]) => {
                let choices = [theirs, ours].map(|[a, b]| vec![vec![a.min(b)], vec![a.max(b)]]);
                Outlook::of_step(step, choices, |we_refuse, they_refuse| {
                    let refused = [they_refuse[0], we_refuse[0]];
                    solver.after_refusals(round, defenders, accepted(attackers, refused), refused)
                })
            }
        }
    }
}

fn accepted(attackers: [[usize; 2]; 2], refused: [usize; 2]) -> [usize; 2] {
    [0, 1].map(|side| attackers[side][usize::from(attackers[side][0] == refused[side])])
}

//! Which move a trainer picks, and in a double battle at whom.

use arrayvec::ArrayVec;

use super::{context::Context, games::Games, row::Row, scoring::Scoring};
use crate::policy::trainer::{
    Aim, Decision, Reason,
    aiming::{Best, Pick, as_played, contest},
    decision::share,
};

/// It aims at its ally only for a score of at least this.
const LEAST_FOR_ALLY: i16 = 100;

impl<'a> Context<'a> {
    /// Ruby and FireRed draw a foe and then choose as in a single battle. So does the battle, for a move under Encore.
    fn draws_its_target(&self) -> bool {
        self.game == Games::FIRE_RED || self.user.encored.is_some() && self.game != Games::STAND_IN
    }

    /// Those that it scores its moves against.
    pub(super) fn targets(&self) -> ArrayVec<Aim, 3> {
        let mut targets = ArrayVec::from_iter(self.view.standing_foes());
        if targets.is_empty() {
            targets.push(Aim::FirstFoe);
        }
        if self.beside(&self.user).is_some_and(|ally| ally.hp > 0) && !self.draws_its_target() {
            targets.push(Aim::Ally);
        }
        targets
    }

    #[inline]
    pub(super) fn draw_attack(&'a self, random: &mut impl FnMut() -> u64) -> Decision {
        let hurried = self.hurried_at(share(random()));
        if !self.is_double() {
            let pick = Scoring::new(self).draw(hurried, random);
            return pick.map_or(Decision::Struggle, |pick| Decision::Move(pick.0));
        }
        let (mut best, is_drawn) = (Best::new(), self.draws_its_target());
        for aim in self.targets() {
            let Some((slot, score)) = Scoring::new(&self.against(aim)).draw(hurried, random) else {
                return Decision::Struggle;
            };
            if aim != Aim::Ally || score >= LEAST_FOR_ALLY {
                best.offer(if is_drawn { 0 } else { score }, (slot, aim), random);
            }
        }
        (best.winner).map_or(Decision::Struggle, |(slot, aim)| {
            as_played(self.dex, self.view, slot, aim)
        })
    }

    /// Each attack with its chance, given that it attacks. Empty if it must struggle.
    pub(super) fn attacks(&self) -> Vec<(Decision, f64)> {
        let mut attacks = Vec::new();
        for (hurried, chance) in self.hurries() {
            let picks_at = |aim| {
                let mut picks = Scoring::new(&self.against(aim)).picks(hurried);
                picks.retain(|pick| aim != Aim::Ally || pick.score >= LEAST_FOR_ALLY);
                if self.draws_its_target() {
                    picks = Vec::from_iter(picks.iter().map(|&it| Pick { score: 0, ..it }));
                }
                (aim, picks)
            };
            let winners = contest(&Vec::from_iter(self.targets().into_iter().map(picks_at)));
            attacks.extend(winners.into_iter().map(|(aim, pick)| {
                (
                    as_played(self.dex, self.view, pick.slot, aim),
                    chance * pick.chance,
                )
            }));
        }
        attacks
    }

    /// Each row that moves the score of a move that it may choose.
    pub(super) fn attack_reasons(&self) -> Vec<Reason> {
        let mut all = Vec::new();
        for aim in self.targets() {
            let (context, mut reasons) = (self.against(aim), Vec::new());
            let scoring = Scoring::new(&context);
            scoring.scores(&mut |slot, row: &Row, chance| {
                if row.change != 0 && scoring.is_usable(slot) {
                    let reason = Reason {
                        decision: as_played(self.dex, self.view, slot as u8, aim),
                        why: row.why,
                        chance,
                        favour: row.change,
                    };
                    reason.add_to(&mut reasons);
                }
            });
            Reason::add_targets(aim, reasons, &mut all);
        }
        all
    }
}

//! Entering the field, and Mega Evolution.

use super::Battle;
use crate::duel::{marks::Mark, state::Side};

impl Battle<'_> {
    /// Brings in whoever is not yet on the field, the faster one's effects first.
    pub(in crate::duel) fn enter(&mut self) {
        let entering = self
            .state
            .fighters
            .map(|fighter| fighter.marks.has(Mark::Benched));
        let order = self.by_speed();
        for side in order {
            if self.unmark(side, Mark::Benched) {
                self.cut_first_generation_stat(side);
            }
            // A fighter that stayed in may have an effect on the newcomer, as Neutralizing Gas does.
            self.fire(side, |effect| effect.early_entry);
        }
        for side in order.into_iter().filter(|&side| entering[side]) {
            self.fire(side, |effect| effect.entry);
        }
        self.update();
    }

    pub(super) fn may_mega_evolve(&self, side: Side) -> bool {
        if side == Side::Ours {
            self.terms.our_mega
        } else {
            self.terms.their_mega
        }
    }

    pub(super) fn mega_evolve(&mut self) {
        let mega = |battle: &Self, side: Side| {
            let fighter = battle.fighter(side);
            battle
                .dex
                .mega_of(fighter.forme, fighter.item)
                .filter(|_| battle.may_mega_evolve(side) && !battle.takes_switch_hit(side))
        };
        let order = match Side::BOTH.map(|side| mega(self, side).is_some()) {
            [false, false] => return,
            [true, true] => self.by_speed(),
            _ => Side::BOTH,
        };
        for side in order {
            if let Some(forme) = mega(self, side) {
                self.evolve(side, forme);
            }
        }
        self.update();
    }
}

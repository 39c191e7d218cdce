//! Which moves can be chosen, and who moves first.

use std::cmp::Ordering;

use super::Battle;
use crate::{
    damage::Pair,
    dex::{Move, MoveFlags, Stat, Status},
    duel::{
        marks::Mark,
        state::{Action, BySide, Mishap, Side},
    },
};

impl Battle<'_> {
    /// What the side must do this turn, if it has no choice.
    pub(in crate::duel) fn forced_action(&self, side: Side) -> Option<Action> {
        if self.has(side, Mark::Recharging) {
            Some(Action::Recharge)
        } else {
            self.fighter(side).forced.map(Action::Use)
        }
    }

    /// Whether the game skips the menu, as generation 1 does for a Pokémon that cannot move.
    pub(in crate::duel) fn menu_is_skipped(&self, side: Side) -> bool {
        self.generation == 1
            && (matches!(
                self.fighter(side).status,
                Some(Status::Sleep | Status::Freeze)
            ) || self.has(side, Mark::Bound))
    }

    pub(in crate::duel) fn can_choose(&self, side: Side, slot: u8) -> bool {
        let Some(&id) = self.moves(side).get(usize::from(slot)) else {
            return false;
        };
        let data = self.dex.move_data(id);
        let just_used = data.flags.contains(MoveFlags::CANT_USE_TWICE)
            && self.count(side, Mark::LastSlot) == slot + 1;
        self.fighter(side).pp[usize::from(slot)] > 0
            && !just_used
            && self
                .move_effect(id)
                .selectable
                .is_none_or(|selectable| selectable(self, side))
            && !self
                .hooks(side, |effect| effect.forbids)
                .any(|forbids| forbids(self, side, slot, data))
    }

    /// Starts a turn with these actions, and says who moves first.
    pub(in crate::duel) fn begin_turn(&mut self, actions: BySide<Action>) -> Side {
        for side in Side::BOTH {
            self.fighter_mut(side).action = actions[side];
        }
        // Until generation 7 the order is fixed before Mega Evolution.
        let early_order = (self.generation <= 6).then(|| self.first_mover());
        self.mega_evolve();
        for side in Side::BOTH {
            if let Some(hook) = self
                .pending_move(side)
                .and_then(|id| self.move_effect(id).turn_start)
            {
                hook(self, side);
            }
        }
        early_order.unwrap_or_else(|| self.first_mover())
    }

    fn first_mover(&mut self) -> Side {
        if let Some(idle) = Side::BOTH.into_iter().find(|&side| self.has_moved(side)) {
            return idle.foe();
        }
        let [ours, theirs] = Side::BOTH.map(|side| self.priority(side));
        match ours.cmp(&theirs) {
            Ordering::Greater => Side::Ours,
            Ordering::Less => Side::Theirs,
            Ordering::Equal => self.faster().unwrap_or_else(|| {
                let [winner, loser] = self.toss();
                self.mishap(loser, Mishap::SpeedTie);
                winner
            }),
        }
    }

    /// The bracket, then the place within it.
    fn priority(&mut self, side: Side) -> (i8, i8) {
        let Some(id) = self.pending_move(side) else {
            return (0, 0);
        };
        let data = self.dex.move_data(id);
        let mut bracket = self.own_priority(side, id);
        for (bonus, needs_full_hp) in self
            .hooks(side, |effect| effect.priority)
            .map(|hook| hook(data))
        {
            if bonus != 0 && (!needs_full_hp || self.at_full_hp(side)) {
                bracket = bracket.saturating_add(bonus);
            }
        }
        let mut places = self
            .hooks(side, |effect| effect.jumps_queue)
            .map(|hook| hook(self, side, data));
        (bracket, places.find(|&place| place != 0).unwrap_or(0))
    }

    fn own_priority(&self, side: Side, id: Move) -> i8 {
        let bonus = self
            .move_effect(id)
            .priority
            .map_or(0, |bonus| bonus(self, side));
        self.dex.move_data(id).priority.saturating_add(bonus)
    }

    /// Whether the move counts as a priority attack in a line.
    pub(in crate::duel) fn may_have_priority(&self, side: Side, id: Move) -> bool {
        let mut bonuses = self.hooks(side, |effect| effect.priority);
        self.own_priority(side, id) > 0 || bonuses.any(|hook| hook(self.dex.move_data(id)).0 > 0)
    }

    /// Both sides, the faster first.
    pub(super) fn by_speed(&mut self) -> [Side; 2] {
        self.faster()
            .map_or_else(|| self.toss(), |side| [side, side.foe()])
    }

    fn toss(&mut self) -> [Side; 2] {
        if self.tree.flip(0.5) {
            [Side::Ours, Side::Theirs]
        } else {
            [Side::Theirs, Side::Ours]
        }
    }

    /// `None` in a speed tie.
    pub(in crate::duel) fn faster(&mut self) -> Option<Side> {
        let answer = self.tree.recall().unwrap_or_else(|| {
            let [ours, theirs] = self.speeds();
            let order = if self.field_has(Mark::TrickRoom) {
                theirs.cmp(&ours)
            } else {
                ours.cmp(&theirs)
            };
            self.tree.keep((order as i32 + 1) as u32)
        });
        [Some(Side::Theirs), None, Some(Side::Ours)][answer as usize]
    }

    fn speeds(&self) -> [u32; 2] {
        if self.generation == 1 {
            return Side::BOTH.map(|side| {
                (self.staged_stat(side, Stat::Spe) >> (2 * self.count(side, Mark::SpeedCuts)))
                    .max(1)
            });
        }
        let [ours, theirs] = Side::BOTH.map(|side| self.battler(side));
        let pair = Pair::new(self.dex, &ours, &theirs, self.damage_field());
        [pair.user_speed(), pair.reversed().user_speed()]
    }
}

//! What may be chosen for each slot, and the action that a choice stands for.

use crate::{
    dex::{Move, MoveFlags, Status, Target, Type},
    engine::{
        choice::{Choice, Choices, Gimmick},
        state::{Action, FieldCondition, Phase, Request, Roles, Slot, Slots, Volatile},
        turn::{Engine, rulebook::Traits},
    },
};

impl Engine<'_> {
    /// The slot's choices for the present request: moves in order, then switches, then items. Never empty.
    pub fn legal(&self, who: Slot) -> Choices {
        let request = self.battle.request;
        let mut choices = Choices::new();
        let switches = self.battle.reserves_of(who).map(Choice::Switch);
        match request {
            _ if !self.battle.asks(who) => choices.push(Choice::Stay),
            Request::Turn => {
                self.list_moves(who, &mut choices);
                if !self.is_held_to_move(who) {
                    self.list_switches_and_items(who, &mut choices);
                }
            }
            Request::Rethink { repicks, .. } => {
                choices.push(Choice::Stay);
                if repicks && self.usable_moves(who) != 0 {
                    self.list_moves(who, &mut choices);
                }
                self.list_switches_and_items(who, &mut choices);
            }
            Request::Revive(_) => choices.extend(self.fallen(who).map(Choice::Switch)),
            Request::Shift { .. } => choices.extend([Choice::Stay].into_iter().chain(switches)),
            _ => choices.extend(switches),
        }
        choices
    }

    /// Those that are left once its ally has chosen.
    #[inline]
    pub fn legal_beside(&self, who: Slot, ally: Choice) -> Choices {
        let mut choices = self.legal(who);
        if ally != Choice::Stay {
            choices.retain(|choice| !self.clash(who, *choice, ally));
        }
        choices
    }

    /// Whether a slot's choice needs what its ally's has taken: a reserve, a gimmick or an item.
    pub fn clash(&self, who: Slot, own: Choice, ally: Choice) -> bool {
        let party = self.party(who);
        match (own, ally) {
            (Choice::Switch(own), Choice::Switch(allys)) => own == allys,
            (Choice::Move { gimmick: own, .. }, Choice::Move { gimmick: allys, .. }) => {
                own.is_some() && own == allys && party.partner_from == 0
            }
            (Choice::Item { slot, .. }, Choice::Item { emptied, .. }) => {
                emptied >> slot & 1 == 1 && party.partner_bag.is_none()
            }
            (Choice::UseItem { item, .. }, Choice::UseItem { item: allys, .. }) => {
                item == allys && self.battle.player_bag.count(item) < 2
            }
            _ => false,
        }
    }

    /// Whom the move can be aimed at. None in a single battle, or if the move leaves no choice.
    #[inline]
    pub fn targets(&self, who: Slot, id: Move) -> Slots {
        match self.is_double() && !self.encore_aims(who) {
            true => self.targets_among_four(who, id),
            false => Slots::NONE,
        }
    }

    fn targets_among_four(&self, who: Slot, id: Move) -> Slots {
        let is_for_itself = self
            .move_effect(id)
            .aims_at_itself
            .is_some_and(|own| own(self, who));
        self.standing(match self.dex.move_data(id).target {
            _ if is_for_itself => Slots::NONE,
            Target::Normal | Target::Any => self.others(who),
            Target::AdjacentFoe => self.foes(who),
            Target::AdjacentAllyOrSelf => Slots::ALL.on(who.side()),
            _ => Slots::NONE,
        })
    }

    /// The cartridges of generations 3 and 4 aim an encored move at random.
    pub(in crate::engine) fn encore_aims(&self, who: Slot) -> bool {
        self.has(who, Volatile::Encore) && self.on_cartridge_of(3..=4)
    }

    fn list_switches_and_items(&self, who: Slot, choices: &mut Choices) {
        if !self.is_trapped(who) {
            choices.extend(self.battle.reserves_of(who).map(Choice::Switch));
        }
        let items = (0..)
            .zip(self.party(who).bag_of(who))
            .filter(|item| item.1.is_some());
        choices.extend(items.map(|(slot, _)| Choice::Item {
            slot,
            emptied: 1 << slot,
        }));
        self.list_player_items(who, choices);
    }

    fn list_moves(&self, who: Slot, choices: &mut Choices) {
        let usable = self.usable_moves(who);
        if usable == 0 {
            return choices.push(Choice::Fight);
        }
        let gimmick = self.gimmick(who);
        for slot in (0..4).filter(|slot| usable >> slot & 1 == 1) {
            let mut list = |target| {
                choices.push(Choice::Move {
                    slot,
                    gimmick: None,
                    target,
                });
                choices.extend(gimmick.map(|_| Choice::Move {
                    slot,
                    gimmick,
                    target,
                }));
            };
            match self.targets(who, self.active(who).moves[usize::from(slot)]) {
                Slots::NONE => list(None),
                targets => targets.map(Some).for_each(list),
            }
        }
    }

    /// A bit for each slot whose move can be picked this turn. With none, the choice is [`Choice::Fight`].
    pub fn usable_moves(&self, who: Slot) -> u8 {
        if self.forced_action(who).is_some() || self.menu_is_skipped(who) {
            return 0;
        }
        let ready = (0..4).fold(0, |slots, slot| {
            slots | u8::from(self.is_ready(who, slot)) << slot
        });
        if !self.may_be_limited(who) {
            return ready;
        }
        (0..4)
            .filter(|&slot| ready >> slot & 1 == 1 && !self.is_forbidden(who, slot))
            .fold(0, |slots, slot| slots | 1 << slot)
    }

    /// False if none of its moves can be [forbidden](Self::is_forbidden).
    #[inline(always)]
    fn may_be_limited(&self, who: Slot) -> bool {
        self.may_hook(who, |effect| effect.forbids)
            || self.field().has(FieldCondition::Gravity)
            || self.anyone(|other| self.has(other, Volatile::Imprison))
    }

    /// What the Pokémon could do along with a move this turn.
    #[inline]
    pub fn gimmick(&self, who: Slot) -> Option<Gimmick> {
        match self.generation {
            ..=5 => None,
            _ if self.mega_forme(who).is_some() => Some(Gimmick::Mega),
            _ => self.tera_type(who).map(|_| Gimmick::Tera),
        }
    }

    /// Whether it is in the middle of a move, or must recharge, so that its trainer is not asked.
    pub fn is_held_to_move(&self, who: Slot) -> bool {
        // The first generations let a trainer break off Bide and Wrap by switching.
        let loose = self.generation <= 2
            && (self.has(who, Volatile::Bide) || self.has(who, Volatile::PartialTrappingLock));
        self.forced_action(who).is_some() && !loose
    }

    pub fn is_trapped(&self, who: Slot) -> bool {
        let held = self.is(who, Traits::TRAPPED)
            || self.field().has(FieldCondition::FairyLock)
            || self.others(who).any(|other| {
                self.may_hook(other, |effect| effect.traps)
                    && (self.hooks(other, |effect| effect.traps))
                        .any(|traps| traps(self, other, who))
            });
        (held && self.can_be_trapped(who) && !self.is(who, Traits::SLIPS_AWAY))
            || self.has_role(who, Roles::COMMANDS)
    }

    pub(crate) fn can_be_trapped(&self, who: Slot) -> bool {
        self.generation <= 5 || !self.is_type(who, Type::Ghost)
    }

    /// What the Pokémon must do this turn, if it has no choice of move.
    pub(crate) fn forced_action(&self, who: Slot) -> Option<Action> {
        if self.has(who, Volatile::MustRecharge) {
            return Some(Action::Recharge);
        }
        let id = self.active(who).forced?;
        Some(Action::Use {
            id,
            slot: self.moves(who).slot_of(id),
            target: self.active(who).teamwork.aim,
        })
    }

    /// Whether the game skips the menu, as generation 1 does for a Pokémon that cannot move.
    pub fn menu_is_skipped(&self, who: Slot) -> bool {
        self.generation == 1
            && (matches!(self.status(who), Some(Status::Sleep | Status::Freeze))
                || self.has(who, Volatile::PartiallyTrapped))
    }

    #[inline(always)]
    pub(crate) fn can_choose(&self, who: Slot, slot: u8) -> bool {
        self.is_ready(who, slot) && !(self.may_be_limited(who) && self.is_forbidden(who, slot))
    }

    /// Whether a Choice item, Taunt, Imprison or the like rules out the move in a slot that has one.
    #[inline(never)]
    fn is_forbidden(&self, who: Slot, slot: u8) -> bool {
        let data = self
            .dex
            .move_data(self.active(who).moves[usize::from(slot)]);
        self.is_barred(who, data)
            || self
                .hooks(who, |effect| effect.forbids)
                .any(|forbids| forbids(self, who, slot, data))
    }

    #[inline(always)]
    fn is_ready(&self, who: Slot, slot: u8) -> bool {
        let active = self.active(who);
        let Some(&id) = active.moves.get(usize::from(slot)) else {
            return false;
        };
        let is_plain = !self.dex.is_patched() && self.rulebook.is_always_on_menu(id);
        debug_assert!(!is_plain || self.is_on_menu(who, id));
        active.pp[usize::from(slot)] > 0 && (is_plain || self.is_on_menu(who, id))
    }

    #[inline(never)]
    fn is_on_menu(&self, who: Slot, id: Move) -> bool {
        let is_spent = self.active(who).last_move == Some(id)
            && (self.dex.move_data(id).flags).contains(MoveFlags::CANT_USE_TWICE);
        !is_spent
            && (self.move_effect(id).selectable).is_none_or(|selectable| selectable(self, who))
    }

    /// The move in a slot, or Struggle for `None`.
    pub(crate) fn action_for(&self, who: Slot, slot: Option<u8>) -> Action {
        self.aimed_action(who, slot, None)
    }

    #[inline(always)]
    fn aimed_action(&self, who: Slot, slot: Option<u8>, target: Option<Slot>) -> Action {
        let id = slot.map_or(Move::STRUGGLE, |slot| {
            self.active(who).moves[usize::from(slot)]
        });
        Action::Use { id, slot, target }
    }

    /// Whether its move is still to come, in a turn that has been broken off for a switch.
    pub fn is_yet_to_move(&self, who: Slot) -> bool {
        let is_broken_off = self.battle.phase != Phase::Finished
            && !matches!(self.battle.request, Request::Turn | Request::Over { .. });
        is_broken_off && self.battle.hp(who) > 0 && self.pending_move(who).is_some()
    }

    /// Gives one that [is yet to move](Self::is_yet_to_move) another move, for whoever learns its choice only now.
    pub fn change_move(&mut self, who: Slot, choice: Choice) {
        self.take_choice(who, choice);
    }

    #[inline(always)]
    pub(in crate::engine) fn take_choice(&mut self, who: Slot, choice: Choice) {
        let action = match choice {
            Choice::Move {
                slot,
                gimmick,
                target,
            } => {
                self.prepare_gimmick(who, gimmick);
                self.note_pick(who);
                if self.generation == 1 {
                    self.party_mut(who).was_wrapped = false;
                    self.party_mut(who).selected = Some((slot, self.moves(who)[usize::from(slot)]));
                }
                self.aimed_action(who, Some(slot), target)
            }
            Choice::Fight => match self.forced_action(who) {
                Some(forced) => forced,
                None if self.menu_is_skipped(who) => self.stale_action(who),
                None => self.action_for(who, None),
            },
            Choice::Switch(place) => Action::Switch(place),
            Choice::Item { slot, emptied } => Action::Item { slot, emptied },
            Choice::UseItem { item, on } => Action::UseItem { item, on },
            Choice::Stay => Action::Wait,
        };
        self.set_action(who, action);
    }

    pub(crate) fn prepare_gimmick(&mut self, who: Slot, gimmick: Option<Gimmick>) {
        match gimmick {
            Some(Gimmick::Mega) => self.add(who, Volatile::Evolving),
            Some(Gimmick::Tera) => self.add(who, Volatile::Terastallizing),
            None => {}
        }
    }

    /// With the menu skipped, generation 1 goes by the move that the trainer last picked, for whichever Pokémon.
    fn stale_action(&mut self, who: Slot) -> Action {
        if !matches!(self.status(who), Some(Status::Sleep | Status::Freeze)) {
            self.party_mut(who).selected = None;
            self.party_mut(who).was_wrapped = true;
        }
        match self.party(who).selected {
            Some((slot, id)) => Action::Use {
                id,
                slot: Some(slot),
                target: None,
            },
            None => Action::Wait,
        }
    }
}

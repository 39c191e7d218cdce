//! Lines: which ones each side may follow, and the move that a line chooses each turn.

use super::{
    battle::Battle,
    coverage::{self, Coverage},
    effects::{Role, Traits},
    state::{Action, BySide, SLOTS, Side},
};
use crate::{
    dex::{Category, Dex, Move, MoveTraits},
    set::Pokemon,
};

/// One move, or one move and then another, by their slots in the set. The last repeats.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Line {
    first: u8,
    rest: u8,
}

impl Line {
    pub const fn repeat(slot: u8) -> Self {
        Self::then(slot, slot)
    }

    pub const fn then(first: u8, rest: u8) -> Self {
        Self { first, rest }
    }

    pub fn slots(self) -> impl Iterator<Item = u8> {
        [self.first, self.rest]
            .into_iter()
            .take(1 + usize::from(self.first != self.rest))
    }

    /// A Pokémon with no move in the slot struggles.
    pub fn names(self, dex: &Dex, pokemon: &Pokemon) -> Vec<String> {
        let id = |slot: u8| {
            pokemon
                .moves
                .get(usize::from(slot))
                .copied()
                .unwrap_or(Move::STRUGGLE)
        };
        self.slots()
            .map(|slot| dex.name(id(slot)).to_owned())
            .collect()
    }

    /// The side's action this turn. Making a choice advances the line.
    pub(super) fn choose(self, battle: &mut Battle<'_>, side: Side) -> Action {
        if let Some(forced) = battle.forced_action(side) {
            return forced;
        }
        let wanted = if battle.fighter(side).has_chosen {
            self.rest
        } else {
            self.first
        };
        if !battle.menu_is_skipped(side) {
            battle.fighter_mut(side).has_chosen = true;
        }
        nearest_choice(battle, side, wanted)
    }
}

/// The wanted move, or else the first that can be chosen.
pub(super) fn nearest_choice(battle: &Battle<'_>, side: Side, wanted: u8) -> Action {
    let mut slots = [wanted].into_iter().chain(0..SLOTS as u8);
    slots
        .find(|&slot| battle.can_choose(side, slot))
        .map_or(Action::Struggle, Action::Use)
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Lines {
    pub ours: Line,
    pub theirs: Line,
    /// The slot of the move that the rival lands as our fighter switches in.
    pub switch_hit: Option<u8>,
}

/// The moves of one set, sorted by the place that they can take in a line.
pub(super) struct Repertoire {
    /// The strongest first.
    attacks: Vec<u8>,
    openers: Vec<u8>,
    pub unused: Vec<u8>,
    /// Openers after which a Choice item no longer binds.
    freeing: Vec<u8>,
    quick: Vec<u8>,
    /// Our moves that make us switch or faint, and whether each is an attack.
    leaving: Vec<(u8, bool)>,
    locked: bool,
}

impl Repertoire {
    /// `battle` holds a state just after entry; `strength` guesses each move's damage.
    pub(super) fn of(battle: &Battle<'_>, side: Side, strength: &BySide<[f64; SLOTS]>) -> Self {
        let (moves, dex) = (battle.moves(side), battle.dex);
        let mut all = Self {
            attacks: vec![],
            openers: vec![],
            unused: vec![],
            freeing: vec![],
            quick: vec![],
            leaving: vec![],
            locked: battle.is(side, Traits::LOCKS_MOVE),
        };
        let mut idle = None;
        for (slot, &id) in (0..).zip(moves) {
            let (data, effect) = (dex.move_data(id), battle.move_effect(id));
            let leaves =
                data.self_destruct.is_some() || data.traits.contains(MoveTraits::SELF_SWITCH);
            let status = data.category == Category::Status;
            match effect.role {
                Role::Unused | Role::UnusedAndUnplayable => all.unused.push(slot),
                _ if side == Side::Ours && leaves => {
                    all.unused.push(slot);
                    let is_played =
                        !status || !matches!(coverage::of_move(dex, id), Coverage::Missing);
                    all.leaving.extend(is_played.then_some((slot, !status)));
                }
                _ if status && matches!(coverage::of_move(dex, id), Coverage::Missing) => {}
                // One way of passing the turn is as good as another.
                Role::Idle => idle = idle.or(Some(slot)),
                Role::Usual if !status => all.attacks.push(slot),
                Role::Usual | Role::FirstTurn => all.openers.push(slot),
            }
            all.freeing.extend(effect.gives_item_away.map(|()| slot));
            all.quick
                .extend(battle.may_have_priority(side, id).then_some(slot));
        }
        all.openers.extend(idle);
        all.attacks.sort_by(|&a, &b| {
            strength[side][usize::from(b)].total_cmp(&strength[side][usize::from(a)])
        });
        all
    }

    /// With the moves that only the rival may usually use.
    pub(super) fn unrestricted(mut self) -> Self {
        for (slot, is_attack) in std::mem::take(&mut self.leaving) {
            let moves = if is_attack {
                &mut self.attacks
            } else {
                &mut self.openers
            };
            moves.push(slot);
        }
        self
    }

    /// An attack repeated; an opener, then an attack; an attack, then a priority attack. Likelier ones come first.
    pub(super) fn our_lines(&self) -> Vec<Line> {
        self.lines(|rest| self.quick.contains(&rest))
    }

    /// Any move, then any attack.
    pub(super) fn their_lines(&self) -> Vec<Line> {
        self.lines(|_| true)
    }

    fn lines(&self, may_follow_attack: impl Fn(u8) -> bool) -> Vec<Line> {
        let mut lines: Vec<Line> = self
            .attacks
            .iter()
            .map(|&slot| Line::repeat(slot))
            .collect();
        for &rest in &self.attacks {
            let openers = self
                .openers
                .iter()
                .filter(|first| !self.locked || self.freeing.contains(first));
            let attacks = self
                .attacks
                .iter()
                .filter(|&&first| first != rest && !self.locked && may_follow_attack(rest));
            lines.extend(openers.chain(attacks).map(|&first| Line::then(first, rest)));
        }
        if lines.is_empty() {
            // With no attack, all that it can do is repeat something else.
            lines.extend(self.openers.iter().map(|&slot| Line::repeat(slot)));
        }
        if lines.is_empty() {
            lines.push(Line::repeat(0));
        }
        lines
    }

    /// The moves that can land as our fighter switches in.
    pub(super) fn switch_hits(&self) -> Vec<u8> {
        let slots: Vec<u8> = self.attacks.iter().chain(&self.openers).copied().collect();
        if slots.is_empty() { vec![0] } else { slots }
    }
}

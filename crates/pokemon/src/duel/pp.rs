//! Which PP to count.
//!
//! Counting PP keeps apart states that differ only in the turns that they lost, and most duels end long before it
//! matters. So a move's PP is at first left uncounted. If a duel goes on for so long that it might have run out,
//! the duel is played again with that move counted.

use super::{
    Duel, TURN_LIMIT,
    effects::Traits,
    state::{BySide, PLENTY, SLOTS, Side, State},
};

/// PP that lasts no more turns than this is counted from the start.
const FEW_TURNS: u8 = 5;

/// For each side, a bit for each slot.
pub(super) type Slots = BySide<u8>;

/// For each slot, the turns in which some state has used it.
pub(super) type Uses = BySide<[u8; SLOTS]>;

pub(super) const ALL_SLOTS: Slots = BySide([(1 << SLOTS) - 1; 2]);

#[derive(Clone, Copy)]
pub(super) struct PpPlan {
    pub counted: Slots,
    /// The turns for which each move's PP surely lasts.
    lasts: BySide<[u8; SLOTS]>,
    /// The most PP that one use costs.
    cost: BySide<u8>,
    /// Whether ours must be exact at the end, for another duel.
    hands_ours_on: bool,
}

impl PpPlan {
    pub(super) fn new(duel: &Duel<'_>, hands_ours_on: bool) -> Self {
        let battle = &duel.run.battle;
        let cost =
            BySide(Side::BOTH.map(|side| {
                1 + u8::from(battle.may_come_to_be(side.foe(), Traits::WASTES_FOES_PP))
            }));
        let pp = BySide([
            std::array::from_fn(|slot| duel.start.least_pp(slot)),
            duel.rival.pp,
        ]);
        let lasts = BySide(Side::BOTH.map(|side| pp[side].map(|pp| pp.div_ceil(cost[side]))));
        let mut plan = Self {
            counted: BySide([
                if hands_ours_on {
                    ALL_SLOTS[Side::Ours]
                } else {
                    0
                },
                0,
            ]),
            lasts,
            cost,
            hands_ours_on,
        };
        plan.count_exhausted(&BySide([[FEW_TURNS; SLOTS]; 2]));
        plan
    }

    /// Which of a side's moves may be out of PP after so many uses.
    fn exhausted(&self, side: Side, uses: &Uses) -> [bool; SLOTS] {
        std::array::from_fn(|slot| self.lasts[side][slot] <= uses[side][slot])
    }

    /// Counts the moves that may be out of PP after so many uses, and says whether that adds any.
    pub(super) fn count_exhausted(&mut self, uses: &Uses) -> bool {
        let before = self.counted;
        for side in Side::BOTH {
            for (slot, exhausted) in self.exhausted(side, uses).into_iter().enumerate() {
                self.counted[side] |= u8::from(exhausted) << slot;
            }
        }
        self.counted != before
    }

    /// Once a move has run out, the first ones of the set take its place. Counting now those that could run out in
    /// their turn spares playing the duel again for each.
    pub(super) fn count_stand_ins(&mut self, uses: &Uses) {
        for side in Side::BOTH {
            let lasts = self.lasts[side].map(u16::from);
            let exhausted = self.exhausted(side, uses);
            let spent = (0..SLOTS).filter(|&slot| exhausted[slot]);
            let mut turns: u16 = spent.map(|slot| lasts[slot]).sum();
            if turns == 0 {
                continue;
            }
            for slot in (0..SLOTS).filter(|&slot| !exhausted[slot]) {
                turns += lasts[slot];
                self.counted[side] |= u8::from(turns < TURN_LIMIT.into()) << slot;
            }
        }
    }

    /// Stops counting PP that is sure to outlast the duel.
    pub(super) fn forget_ample(&self, state: &mut State, turns_played: u8) {
        for side in Side::BOTH
            .into_iter()
            .filter(|&side| side == Side::Theirs || !self.hands_ours_on)
        {
            let ample = (TURN_LIMIT - turns_played) * self.cost[side];
            state.fighters[side]
                .pp
                .iter_mut()
                .filter(|pp| **pp > ample)
                .for_each(|pp| *pp = PLENTY);
        }
    }
}

pub(super) fn forget_uncounted(state: &mut State, counted: Slots) {
    for side in Side::BOTH {
        let uncounted = (0..)
            .zip(&mut state.fighters[side].pp)
            .filter(|(slot, _)| counted[side] >> slot & 1 == 0);
        uncounted.for_each(|(_, pp)| *pp = PLENTY);
    }
}

//! What is remembered of earlier moves and hits.
//!
//! A fact that nothing reads would only keep equal states apart, so each row says what it reads.

use crate::{
    dex::{Move, MoveData, Type},
    engine::{
        state::{Slot, Volatile, VolatileSet},
        turn::{Engine, rulebook::History},
    },
    hint::seldom,
};

/// Whether generation 1's Counter returns the move.
pub(crate) fn is_counterable(data: &MoveData) -> bool {
    data.power > 0
        && data.id != Move::COUNTER
        && matches!(data.move_type, Type::Normal | Type::Fighting)
}

impl Engine<'_> {
    /// From now on, records no more than the rows of the teams' moves and abilities ask for.
    pub(crate) fn recall_only_what_is_read(&mut self) {
        (self.watched, self.history) = (VolatileSet::default(), History::empty());
        self.earns_experience = false;
        for member in self
            .battle
            .parties
            .0
            .iter()
            .flat_map(|party| party.members())
        {
            self.history |= self.rulebook.ability(member.kept.ability).recalls;
            for &id in member.moves.iter() {
                let effect = self.move_effect(id);
                self.watched = self.watched.and(effect.watches);
                self.history |= effect.recalls;
            }
        }
    }

    pub(in crate::engine) fn recalls(&self, facts: History) -> bool {
        self.history.intersects(facts)
    }

    pub(in crate::engine) fn watches(&self, volatile: Volatile) -> bool {
        self.watched.has(volatile)
    }

    /// Records an event, if some move may ask about it.
    pub(crate) fn note(&mut self, who: Slot, volatile: Volatile) {
        if seldom(self.watches(volatile)) {
            self.add(who, volatile);
        }
    }

    /// Generation 1's Counter and Bide read the last damage dealt, from any earlier turn.
    #[inline(always)]
    pub(in crate::engine) fn remembers_damage(&self) -> bool {
        self.generation == 1
            && (self.recalls(History::LAST_DAMAGE)
                || Slot::BOTH
                    .into_iter()
                    .any(|who| self.is_about_to_counter(who)))
    }

    pub(in crate::engine) fn is_about_to_counter(&self, who: Slot) -> bool {
        self.pending_move(who)
            .is_some_and(|id| self.returns_damage(id))
    }

    pub(crate) fn returns_damage(&self, id: Move) -> bool {
        self.move_effect(id).returns_damage.is_some()
    }

    /// Whether the Pokémon could be rid of its Choice lock by the move.
    pub(crate) fn gives_item_away(&self, id: Move) -> bool {
        self.move_effect(id).gives_item_away.is_some()
    }

    pub(crate) fn passes_abilities(&self, id: Move) -> bool {
        self.move_effect(id).passes_abilities.is_some()
    }
}

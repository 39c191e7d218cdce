//! What a duel within a battle may do that no chain of duels plays: make somebody leave, or leave something behind.

use std::collections::BTreeSet;

use super::{Duel, Effort, Line, Lines, Setup, Start, Stopped};
use crate::{
    dex::{Item, MoveTraits},
    engine::{BySide, Slot, Volatile},
};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct LooseEnds {
    /// For each side, the moves, items and abilities that may take its Pokémon off the field in mid-duel, if it has
    /// another to bring in.
    pub switches: BySide<BTreeSet<String>>,
    /// What the rival may leave on the field.
    pub left_behind: BTreeSet<&'static str>,
}

impl Duel<'_> {
    /// Plays our line against each of the rival's moves, those that no line uses too, with a reserve on each side.
    pub fn loose_ends(&mut self, ours: Line) -> Result<LooseEnds, Stopped> {
        let engine = &self.run.engine;
        let teams = BySide::each(|side| [(); 2].map(|()| engine.set(side.slot()).clone()));
        let setup = Setup {
            effort: Effort::HASTY,
            ..self.setup
        };
        let teams = BySide([&teams.0[0][..], &teams.0[1][..]]);
        let mut duel = Duel::of_teams(engine.dex, teams, self.start, setup, self.run.stop);
        let mut ends = LooseEnds::default();
        for slot in 0..self.rival.moves.len() as u8 {
            let lines = Lines {
                ours,
                theirs: Line::repeat(slot),
                switch_hit: self.takes_switch_hit().then_some(slot),
            };
            duel.run.leaving = Default::default();
            let survivors = duel.survivors(lines)?;
            let left = survivors.iter().flat_map(|it| duel.left_by_rival(it));
            ends.left_behind.extend(left);
            for who in Slot::BOTH {
                let causes = duel.run.leaving[who].flat_map(|how| duel.causes(who, how));
                ends.switches[who.side()].extend(causes.map(str::to_owned));
            }
        }
        Ok(ends)
    }

    fn left_by_rival(&self, survivors: &Start) -> Vec<&'static str> {
        let dex = self.run.engine.dex;
        let before = self.start.lasting_effects(dex);
        let mut left = survivors.lasting_effects(dex);
        left.retain(|effect| !before.contains(effect));
        left
    }

    /// The names of what can have made a Pokémon leave in that way.
    fn causes(&self, who: Slot, how: Volatile) -> Vec<&str> {
        let engine = &self.run.engine;
        let (dex, own, foe) = (engine.dex, engine.set(who), engine.set(who.foe()));
        let (user, marked) = match how {
            Volatile::Dragged => (foe, MoveTraits::FORCE_SWITCH),
            Volatile::Pivoting => (own, MoveTraits::SELF_SWITCH),
            _ if matches!(own.item, Item::EJECT_BUTTON | Item::EJECT_PACK) => {
                return vec![dex.name(own.item)];
            }
            _ => return vec![dex.name(own.ability)],
        };
        let moves = user.moves.iter().copied();
        let moves = moves.filter(|&id| dex.move_data(id).traits.contains(marked));
        let card = (how == Volatile::Dragged && foe.item == Item::RED_CARD).then_some(foe.item);
        let names = moves.map(|id| dex.name(id));
        names.chain(card.map(|id| dex.name(id))).collect()
    }
}

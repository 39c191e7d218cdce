//! A duel's result, with what it leaves out.

use super::{
    Chances, Duel, Lines, Stopped,
    battle::Battle,
    coverage::{self, Coverage},
    lines::Repertoire,
    play::{Care, Played, Window},
    state::{SLOTS, Side},
};
use crate::dex::ItemFlags;

#[derive(Clone, Debug, PartialEq)]
pub struct Outcome {
    pub lines: Lines,
    pub chances: Chances,
    /// Whatever could change the duel and is not modelled.
    pub unmodelled: Vec<String>,
    /// What no line can use well.
    pub our_unused_moves: Vec<String>,
    pub their_unused_moves: Vec<String>,
}

impl Outcome {
    pub fn is_certain(&self) -> bool {
        self.chances.win == 1.0 && self.unmodelled.is_empty() && self.their_unused_moves.is_empty()
    }
}

impl Duel<'_> {
    pub(super) fn outcome(&mut self, lines: Lines, mut played: Played) -> Result<Outcome, Stopped> {
        // A chance is given as 0 only if no dropped state could have won.
        if played.chances.win == 0.0 && played.dropped > 0.0 {
            let any_win = Window {
                ceiling: 0.0,
                ..Window::OPEN
            };
            played.chances.win = self
                .play_within(lines, any_win, Care::EXACT, |_, _| ())?
                .bounds
                .least;
        }
        let repertoires = self.repertoires()?;
        let [our_unused_moves, their_unused_moves] =
            Side::BOTH.map(|side| self.unused_moves(side, &repertoires[side as usize]));
        let mut unmodelled: Vec<String> = Side::BOTH
            .into_iter()
            .flat_map(|side| self.unmodelled(side, played.unplayable[side]))
            .collect();
        unmodelled.extend(self.start.unplayable_effects().map(str::to_owned));
        unmodelled.sort_unstable();
        unmodelled.dedup();
        Ok(Outcome {
            lines,
            chances: played.chances,
            unmodelled,
            our_unused_moves,
            their_unused_moves,
        })
    }

    fn unused_moves(&self, side: Side, repertoire: &Repertoire) -> Vec<String> {
        let Battle { dex, sets, .. } = &self.run.battle;
        let (set, generation) = (sets[side], dex.generation());
        let slots = repertoire
            .unused
            .iter()
            .map(|&slot| usize::from(slot))
            .chain(SLOTS..set.moves.len());
        let tera =
            set.tera_type.is_some() && generation.number() == 9 && !generation.is_champions();
        let z_move =
            generation.number() == 7 && dex.item(set.item).flags.contains(ItemFlags::Z_MOVE);
        let gimmicks = [("Tera", tera), ("Z-Move", z_move)]
            .into_iter()
            .filter(|gimmick| gimmick.1)
            .map(|gimmick| gimmick.0);
        slots
            .map(|slot| dex.name(set.moves[slot]))
            .chain(gimmicks)
            .map(str::to_owned)
            .collect()
    }

    fn unmodelled(&self, side: Side, unplayable: u8) -> Vec<String> {
        let battle = &self.run.battle;
        let (dex, item) = (battle.dex, battle.sets[side].item);
        let abilities = battle
            .abilities_of_set(side)
            .filter(|&id| coverage::of_ability(dex, id) == Coverage::Missing);
        let items = (coverage::of_item(dex, item) == Coverage::Missing).then_some(item);
        let moves = (0..).zip(battle.moves(side)).filter(|&(slot, &id)| {
            unplayable >> slot & 1 == 1 || coverage::of_move(dex, id) == Coverage::Missing
        });
        let names = abilities
            .map(|id| dex.name(id))
            .chain(items.map(|id| dex.name(id)))
            .chain(moves.map(|(_, &id)| dex.name(id)));
        names.map(str::to_owned).collect()
    }
}

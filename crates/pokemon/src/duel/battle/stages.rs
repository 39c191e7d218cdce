//! Raising and lowering stat stages.

use super::Battle;
use crate::{
    dex::{Boost, Boosts, Stat, Status},
    duel::{effects::Traits, marks::Mark, state::Side},
};

/// The same change to each of some stats.
pub(in crate::duel) fn stages(boosts: &[Boost], by: i8) -> Boosts {
    let mut change = Boosts::NONE;
    boosts.iter().for_each(|&boost| change[boost] = by);
    change
}

impl Battle<'_> {
    /// A change that the side brings on itself.
    pub(in crate::duel) fn boost(&mut self, side: Side, boost: Boost, by: i8) {
        self.change_stages(side, stages(&[boost], by), false);
    }

    /// A drop that the foe causes.
    pub(in crate::duel) fn lower(&mut self, side: Side, boost: Boost, by: i8) {
        self.change_stages(side, stages(&[boost], -by), true);
    }

    /// Takes on the foe's rises. The foe cannot copy them back.
    pub(in crate::duel) fn copy_stages(&mut self, side: Side, raised: Boosts) {
        raised
            .iter()
            .for_each(|(boost, by)| self.fighter_mut(side).stages.shift(boost, by));
    }

    pub(in crate::duel) fn intimidate(&mut self, side: Side) {
        if self.generation <= 7 || !self.is(side, Traits::NO_INTIMIDATION) {
            self.lower(side, Boost::Atk, 1);
        }
        self.fire(side, |effect| effect.intimidated);
    }

    /// Says whether any stage moved.
    pub(in crate::duel) fn change_stages(
        &mut self,
        side: Side,
        mut change: Boosts,
        by_foe: bool,
    ) -> bool {
        if change == Boosts::NONE || self.fainted(side) {
            return false;
        }
        for alter in self.hooks(side, |effect| effect.alters_stages) {
            change = alter(self, side, change, by_foe);
        }
        let mut moved = Boosts::NONE;
        for (boost, by) in change.iter() {
            let before = self.fighter(side).stages[boost];
            if by > 0 && self.is_at_early_cap(side, boost) {
                continue;
            }
            self.fighter_mut(side).stages.shift(boost, by);
            moved[boost] = self.fighter(side).stages[boost] - before;
            if moved[boost] > 0 {
                self.note(side, Mark::StatsRaised);
            } else if moved[boost] < 0 {
                self.note(side, Mark::StatsLowered);
                if by_foe {
                    self.fire(side, |effect| effect.stage_lowered);
                }
            }
        }
        if self.generation == 1 && moved != Boosts::NONE {
            self.rework_first_generation_stats(side, moved, by_foe);
        }
        let raised = Boosts(moved.0.map(|by| by.max(0)));
        if raised != Boosts::NONE {
            self.hooks(side.foe(), |effect| effect.foe_raised_stages)
                .for_each(|hook| hook(self, side.foe(), raised));
        }
        moved != Boosts::NONE
    }

    /// In generation 2 a stat that has reached 999 rises no further.
    fn is_at_early_cap(&self, side: Side, boost: Boost) -> bool {
        let stat = Stat::ALL
            .into_iter()
            .find(|stat| stat.boost() == Some(boost));
        self.generation == 2 && stat.is_some_and(|stat| self.staged_stat(side, stat) >= 999)
    }

    /// The cartridge works a changed stat out afresh, forgetting paralysis or a burn, and then applies those
    /// once more to whoever did not use the move.
    fn rework_first_generation_stats(&mut self, side: Side, moved: Boosts, by_foe: bool) {
        let other = if by_foe { side } else { side.foe() };
        for (boost, status, cuts) in [
            (Boost::Spe, Status::Paralysis, Mark::SpeedCuts),
            (Boost::Atk, Status::Burn, Mark::AttackCuts),
        ] {
            if moved[boost] != 0 {
                self.unmark(side, cuts);
            }
            if self.fighter(other).status == Some(status) {
                self.set_count(other, cuts, (self.count(other, cuts) + 1).min(8));
            }
        }
    }

    /// A stat with its stage and nothing else.
    pub(in crate::duel) fn staged_stat(&self, side: Side, stat: Stat) -> u32 {
        const EARLY_PERCENT: [u32; 13] =
            [25, 28, 33, 40, 50, 66, 100, 150, 200, 250, 300, 350, 400];
        let fighter = self.fighter(side);
        let (value, stage) = (u32::from(fighter.stats[stat]), fighter.stages.of(stat));
        let steps = u32::from(stage.unsigned_abs());
        match stage {
            _ if self.generation <= 2 => {
                (value * EARLY_PERCENT[(stage + 6) as usize] / 100).clamp(1, 999)
            }
            0.. => value * (2 + steps) / 2,
            _ => (value * 2 / (2 + steps)).max(1),
        }
    }

    /// The highest stat other than HP; the earlier one wins a tie.
    pub(in crate::duel) fn best_stat(&self, side: Side, with_stages: bool) -> Stat {
        let value = |stat: &Stat| {
            if with_stages {
                self.staged_stat(side, *stat)
            } else {
                self.fighter(side).stats[*stat].into()
            }
        };
        Stat::ALL[1..]
            .iter()
            .rev()
            .copied()
            .max_by_key(value)
            .unwrap_or(Stat::Atk)
    }
}

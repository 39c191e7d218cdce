//! One hit being worked out: the scratch state that rows read and change, and the running of a stage's rows.

mod row;
mod table;

use std::{cell::Cell, ops::RangeInclusive};

use row::Action;
pub(super) use row::Factor;
pub use row::{Effect, Source, Stage};
pub(super) use table::{RowSet, Table};

use super::{
    Pair,
    rolls::HpSpan,
    state::{Attack, Battler, Circumstances, Field, FieldConditions},
};
use crate::dex::{Category, Dex, Item, MoveData, MoveFlags, MoveTraits, Stat, Type};

/// A matchup so low that no other can make up for it.
pub(super) const IMMUNE: i8 = -32;

/// Whether a matchup holds an immunity, whatever has been added to it.
pub(super) fn is_immunity(steps: i8) -> bool {
    steps < IMMUNE / 2
}

/// A stat and its stage, as they enter the formula.
#[derive(Clone, Copy, Default)]
pub(super) struct StagedStat {
    pub(super) value: u16,
    pub(super) stage: i8,
}

pub(super) struct Hit<'a> {
    /// The state before anything was suppressed.
    pub(super) pair: &'a Pair<'a>,
    pub(super) dex: &'a Dex,
    pub(super) attack: Attack,
    pub(super) data: &'a MoveData,
    /// Suppressed abilities and items are `NONE` here. Rows read HP through the methods, which note the dependence.
    pub(super) user: Battler,
    pub(super) target: Battler,
    pub(super) field: Field,
    pub(super) move_type: Type,
    pub(super) category: Category,
    pub(super) flags: MoveFlags,
    pub(super) priority: i8,
    /// An ability has changed the move's type.
    pub(super) retyped: bool,
    /// Doublings against each of the target's types.
    pub(super) matchups: [i8; 2],
    pub(super) crit: bool,
    pub(super) power: u32,
    /// The user's and the target's, in tenths of a kilogram.
    pub(super) weights: [u32; 2],
    pub(super) offence: StagedStat,
    pub(super) defence: StagedStat,
    /// Which of the target's stats takes the hit.
    pub(super) defending_stat: Stat,
    /// The same-type bonus, in 4096ths.
    pub(super) stab: u16,
    pub(super) spent_user_item: bool,
    pub(super) spent_target_item: bool,
    pub(super) hp_spans: [Cell<HpSpan>; 2],
    pub(super) applied: RowSet,
    rows: RowSet,
}

impl<'a> Hit<'a> {
    #[inline(always)]
    pub(super) fn new(pair: &'a Pair<'a>, attack: &Attack) -> Self {
        let data = pair.dex.move_data(attack.id);
        let category = attack
            .upgraded_from
            .map_or(data.category, |base| pair.dex.move_data(base).category);
        // With no branch among the fields, the battlers are copied only once.
        let crit = attack.crit || data.traits.contains(MoveTraits::WILL_CRIT);
        let power = attack.power.unwrap_or(data.power).into();
        let rows = pair.table.with_move(pair.rows, data.works_as);
        Self {
            pair,
            dex: pair.dex,
            attack: *attack,
            data,
            user: *pair.user,
            target: *pair.target,
            field: pair.field,
            move_type: data.move_type,
            category,
            flags: data.flags,
            priority: data.priority,
            retyped: false,
            matchups: [0; 2],
            crit,
            power,
            weights: [0; 2],
            offence: StagedStat::default(),
            defence: StagedStat::default(),
            defending_stat: Stat::Def,
            stab: 4096,
            spent_user_item: false,
            spent_target_item: false,
            hp_spans: [const { Cell::new(HpSpan::ANY) }; 2],
            applied: RowSet::default(),
            rows,
        }
    }

    /// Runs the next row of `stage` that takes effect, from `*place` on.
    fn advance(&mut self, stage: Stage, place: &mut usize) -> Option<Yield> {
        let table = self.pair.table;
        let end = table.starts[stage as usize + 1];
        while let Some(found) = self.rows.next_from(*place).filter(|&found| found < end) {
            *place = found + 1;
            let result = match table.rows[found].action {
                Action::Scale(factor, when) => when(self).then_some(Yield::Factor(factor)),
                Action::ScaleBy(factor) => factor(self).map(Yield::Factor),
                Action::Run(change) => change(self).then_some(Yield::Done),
                Action::Value(value) => value(self).map(Yield::Value),
                Action::Stop(when) => when(self).then_some(Yield::Done),
            };
            if result.is_some() {
                self.applied.insert(found);
                return result;
            }
        }
        None
    }

    #[inline]
    fn each(&mut self, stage: Stage, mut then: impl FnMut(&mut Self, Yield)) {
        if self.rows.reaches(stage) {
            let mut place = self.pair.table.starts[stage as usize];
            while let Some(result) = self.advance(stage, &mut place) {
                then(self, result);
            }
        }
    }

    #[inline]
    fn first(&mut self, stage: Stage) -> Option<Yield> {
        let mut place = self.pair.table.starts[stage as usize];
        self.rows
            .reaches(stage)
            .then(|| self.advance(stage, &mut place))?
    }

    /// What one row switches off takes its own rows with it.
    #[inline]
    pub(super) fn suppress(&mut self) {
        self.each(Stage::Suppress, |hit, _| {
            let table = hit.pair.table;
            hit.rows = table.with_move(
                table.gather(&hit.user, &hit.target, &hit.field),
                hit.data.works_as,
            );
        });
    }

    #[inline]
    pub(super) fn run(&mut self, stage: Stage) {
        self.each(stage, |hit, result| {
            if let Yield::Value(power) = result {
                hit.power = power;
            }
        });
    }

    #[inline]
    pub(super) fn is_stopped(&mut self) -> bool {
        self.first(Stage::Block).is_some()
    }

    #[inline]
    pub(super) fn fixed_damage(&mut self) -> Option<u32> {
        match self.first(Stage::Fixed)? {
            Yield::Value(damage) => Some(damage),
            _ => None,
        }
    }

    #[inline]
    pub(super) fn factors(&mut self, stage: Stage, mut apply: impl FnMut(Factor)) {
        self.each(stage, |_, result| {
            if let Yield::Factor(factor) = result {
                apply(factor);
            }
        });
    }
}

enum Yield {
    Done,
    Factor(Factor),
    Value(u32),
}

/// What rows ask.
impl Hit<'_> {
    pub(super) fn generation(&self) -> u8 {
        self.dex.generation().number()
    }

    pub(super) fn is(&self, wanted: Type) -> bool {
        self.move_type == wanted
    }

    pub(super) fn has(&self, flag: MoveFlags) -> bool {
        self.flags.intersects(flag)
    }

    pub(super) fn given(&self, circumstance: Circumstances) -> bool {
        self.attack.circumstances.intersects(circumstance)
    }

    pub(super) fn on_cartridge(&self) -> bool {
        self.field.conditions.contains(FieldConditions::CARTRIDGE)
    }

    pub(super) fn in_simulator(&self) -> bool {
        self.field.conditions.contains(FieldConditions::SIMULATOR)
    }

    /// Whether it is on a cartridge of one of these generations.
    pub(super) fn on_cartridge_of(&self, generations: RangeInclusive<u8>) -> bool {
        self.on_cartridge() && generations.contains(&self.generation())
    }

    pub(super) fn physical(&self) -> bool {
        self.category == Category::Physical
    }

    pub(super) fn special(&self) -> bool {
        self.category == Category::Special
    }

    pub(super) fn effectiveness(&self) -> i8 {
        self.matchups[0] + self.matchups[1]
    }

    pub(super) fn immune(&self) -> bool {
        is_immunity(self.effectiveness())
    }

    /// The chart's doublings for one attacking type against each of the target's.
    pub(super) fn chart(&self, attack: Type) -> [i8; 2] {
        self.target
            .current_types()
            .0
            .map(|each| match self.dex.matchup(attack, each) {
                0 => IMMUNE,
                halves => halves.ilog2() as i8 - 1,
            })
    }

    /// Held, whether or not it works.
    pub(super) fn target_held(&self) -> Item {
        self.pair.target.item
    }

    pub(super) fn user_hp(&self) -> u32 {
        exactly(&self.hp_spans[0], self.user.hp)
    }

    pub(super) fn target_hp(&self) -> u32 {
        exactly(&self.hp_spans[1], self.target.hp)
    }

    pub(super) fn user_hp_at_most(&self, limit: u16) -> bool {
        at_most(&self.hp_spans[0], self.user.hp, limit)
    }

    pub(super) fn target_hp_at_most(&self, limit: u16) -> bool {
        at_most(&self.hp_spans[1], self.target.hp, limit)
    }

    pub(super) fn target_unhurt(&self) -> bool {
        !self.target_hp_at_most(self.target.max_hp().saturating_sub(1))
    }
}

fn exactly(span: &Cell<HpSpan>, hp: u16) -> u32 {
    span.set(HpSpan {
        least: hp,
        most: hp,
    });
    hp.into()
}

fn at_most(span: &Cell<HpSpan>, hp: u16, limit: u16) -> bool {
    let HpSpan { least, most } = span.get();
    span.set(if hp <= limit {
        HpSpan {
            least,
            most: most.min(limit),
        }
    } else {
        HpSpan {
            least: least.max(limit + 1),
            most,
        }
    });
    hp <= limit
}

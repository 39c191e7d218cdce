//! How well off our fighter is after a duel, in a few figures, so that two ways of getting there can be compared.

use super::Start;
use crate::{
    dex::{Ability, Item, Move, Species, Stat, Status, Types},
    engine::{BySide, Field, SideConditions, Volatiles},
};

const HP_BANDS: usize = 8;
/// More PP than this is as good as any.
const AMPLE_PP: u8 = 8;
const STATUSES: [Status; 6] = [
    Status::Burn,
    Status::Freeze,
    Status::Paralysis,
    Status::Poison,
    Status::Sleep,
    Status::Toxic,
];
/// The mean HP, the bands, seven stages, four PP, the statuses, the item and the volatiles.
const FIGURES: usize = 1 + HP_BANDS + 7 + 4 + STATUSES.len() + 2;
const SAME: f64 = 1e-9;

/// What is neither better nor worse, as the likeliest state has it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Circumstances {
    volatiles: Volatiles,
    forced: Option<Move>,
    item: Item,
    ability: Ability,
    forme: Species,
    types: Types,
    field: Field,
    sides: BySide<SideConditions>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Condition {
    circumstances: Option<Circumstances>,
    /// More of each is better. Each is a mean that counts 0 for the states that were lost on the way.
    figures: [f64; FIGURES],
}

impl Condition {
    /// `chance` is that of reaching the start at all.
    pub fn of(start: &Start, chance: f64) -> Self {
        let (mut figures, mut likeliest) = ([0.0; FIGURES], (0.0, None));
        for (setting, hp) in start.cases() {
            let (fighter, mut mass) = (&setting.fighter, 0.0);
            let max = usize::from(fighter.stats[Stat::Hp]);
            let mut bands = [0.0; HP_BANDS];
            for (hp, share) in hp.entries() {
                mass += share * chance;
                figures[0] += share * chance * f64::from(hp) / max as f64;
                bands[usize::from(hp) * HP_BANDS / (max + 1)] += share * chance;
            }
            let at_least = (0..HP_BANDS).map(|band| bands[band..].iter().sum::<f64>());
            let stages = fighter.stages.0.map(|stage| f64::from(stage + 6));
            let pp = fighter.pp.map(|pp| f64::from(pp.min(AMPLE_PP)));
            let spared = STATUSES.map(|status| f64::from(fighter.kept.status != Some(status)));
            let holds = f64::from(fighter.kept.item != Item::NONE);
            let unhampered = 1.0 / (1 + fighter.volatiles.iter().count()) as f64;
            let others = stages.into_iter().chain(pp).chain(spared);
            let others = others.chain([holds, unhampered]).map(|it| it * mass);
            for (figure, more) in figures[1..].iter_mut().zip(at_least.chain(others)) {
                *figure += more;
            }
            if mass > likeliest.0 {
                likeliest = (mass, Some(setting));
            }
        }
        let circumstances = likeliest.1.map(|setting| Circumstances {
            volatiles: setting.fighter.volatiles,
            forced: setting.fighter.forced,
            item: setting.fighter.kept.item,
            ability: setting.fighter.ability,
            forme: setting.fighter.forme,
            types: setting.fighter.types,
            field: setting.field,
            sides: setting.sides,
        });
        Self {
            circumstances,
            figures,
        }
    }

    /// By every figure. It is a rule of thumb, since less HP can help, as with Torrent.
    pub fn is_as_good_as(&self, other: &Self) -> bool {
        let mut pairs = self.figures.iter().zip(other.figures);
        self.circumstances == other.circumstances && pairs.all(|(own, other)| *own >= other - SAME)
    }

    /// The mean share of its HP.
    pub fn health(&self) -> f64 {
        self.figures[0]
    }

    /// In how many respects it is worse off than all the others, or unlike them all.
    pub fn lows_beside<'c>(&self, others: impl Iterator<Item = &'c Self> + Clone) -> usize {
        let is_low = |&place: &usize| {
            (others.clone()).all(|other| self.figures[place] < other.figures[place] - SAME)
        };
        let is_unlike = (others.clone()).all(|other| other.circumstances != self.circumstances);
        (0..FIGURES).filter(is_low).count() + usize::from(is_unlike)
    }
}

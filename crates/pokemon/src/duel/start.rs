//! Our fighter and the field before a duel, and what one duel hands on to the next.

use rustc_hash::FxHashMap;

use super::{
    frontier::Frontier,
    notes::{Node, Notes},
    scope,
};
use crate::{
    dex::{Dex, Stat, Terrain, Weather},
    engine::{
        Active, BySide, BySlot, Field, FieldCondition, PLENTY, Side, SideCondition, SideConditions,
        Slot, State, Volatile,
        dice::{Product, Span, Vectors},
        rulebook,
    },
    set::Pokemon,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Setting {
    pub fighter: Active,
    pub field: Field,
    pub sides: BySide<SideConditions>,
}

/// The chance of each HP, from `low` up.
#[derive(Clone, Debug, Default)]
pub(super) struct HpChances {
    low: u16,
    chances: Vec<f64>,
}

impl HpChances {
    pub(super) fn entries(&self) -> impl Iterator<Item = (u16, f64)> {
        let entries = (self.low..).zip(self.chances.iter().copied());
        entries.filter(|entry| entry.1 > 0.0)
    }

    fn add(&mut self, hp: u16, chance: f64) {
        if self.chances.is_empty() {
            self.low = hp;
        } else if hp < self.low {
            let gap = std::iter::repeat_n(0.0, usize::from(self.low - hp));
            self.chances.splice(..0, gap);
            self.low = hp;
        }
        let place = usize::from(hp - self.low);
        if place >= self.chances.len() {
            self.chances.resize(place + 1, 0.0);
        }
        self.chances[place] += chance;
    }
}

/// A distribution over our fighter's HP, PP, status, item and the rest, with the field. It knows no rival.
#[derive(Clone, Debug)]
pub struct Start {
    cases: Vec<(Setting, HpChances)>,
    /// False once a state of negligible chance has been dropped on the way here, so that no later win is certain.
    sure: bool,
    /// The playings behind it, once a duel on the way here was sampled.
    samples: Option<u32>,
}

impl Start {
    /// The Pokémon as its set describes it. The weather and terrain do not run out.
    pub fn fresh(
        dex: &Dex,
        ours: &Pokemon,
        weather: Option<Weather>,
        terrain: Option<Terrain>,
    ) -> Self {
        Self::certain(
            Active::entering(dex, ours, &scope::member(dex, ours), 0),
            ours.hp(),
            Field::new(weather, terrain),
        )
    }

    pub(super) fn certain(fighter: Active, hp: u16, field: Field) -> Self {
        let mut chances = HpChances::default();
        chances.add(hp, 1.0);
        Self {
            cases: vec![(
                Setting {
                    fighter,
                    field,
                    sides: BySide::default(),
                },
                chances,
            )],
            sure: true,
            samples: None,
        }
    }

    /// The fighter leaves, and comes back later to the given field.
    pub fn switched_out(
        &self,
        dex: &Dex,
        ours: &Pokemon,
        weather: Option<Weather>,
        terrain: Option<Terrain>,
    ) -> Self {
        let mut cases = Cases::default();
        for (setting, chances) in &self.cases {
            let mut fighter = setting.fighter;
            let max = fighter.stats[Stat::Hp];
            let mut regained = 0;
            if !fighter.volatiles.has(Volatile::Benched) {
                let leaving = rulebook(dex.generation()).leaving(fighter.ability);
                regained = leaving.map_or(0, |leaving| {
                    max.checked_div(leaving(&mut fighter)).unwrap_or(0)
                });
                fighter.rewind_status(dex);
            }
            let mut member = scope::member(dex, ours);
            fighter.write_to(&mut member, max);
            member.kept.status = member.kept.status_on_return(dex);
            let setting = Setting {
                fighter: Active::entering(dex, ours, &member, 0),
                field: Field::new(weather, terrain),
                sides: BySide::default(),
            };
            cases.add(
                setting,
                (chances.entries()).map(|(hp, chance)| ((hp + regained).min(max), chance)),
            );
        }
        Self {
            cases: cases.list,
            ..*self
        }
    }

    /// Weather that is up for good in every state, as Sand Stream's is before generation 6.
    pub fn endless_weather(&self) -> Option<Weather> {
        let mut fields = self.cases.iter().map(|case| case.0.field);
        let weather = fields.clone().next()?.weather;
        weather.filter(|_| fields.all(|field| field.weather == weather && field.weather_turns == 0))
    }

    /// The other field effects that are up in some state. They are carried only if the fighter stays in.
    pub fn lasting_effects(&self, dex: &Dex) -> Vec<&'static str> {
        let endless = self.endless_weather();
        let mut names = Vec::new();
        for Setting { field, sides, .. } in self.cases.iter().map(|case| &case.0) {
            names.extend(
                field
                    .weather
                    .filter(|&weather| Some(weather) != endless)
                    .map(Weather::name),
            );
            names.extend(
                field
                    .terrain
                    .filter(|_| field.terrain_turns > 0)
                    .map(terrain_name),
            );
            names.extend(
                FieldCondition::ALL
                    .into_iter()
                    .filter(|&condition| field.has(condition))
                    .map(FieldCondition::name),
            );
            let personal = SideCondition::personal(dex.generation().number());
            let is_up = |condition: &SideCondition| {
                !personal.contains(condition) && sides.0.iter().any(|side| side.has(*condition))
            };
            names.extend(
                SideCondition::ALL
                    .into_iter()
                    .filter(is_up)
                    .map(lasting_name),
            );
        }
        names.sort_unstable();
        names.dedup();
        names
    }

    pub(super) fn is_benched(&self) -> bool {
        self.cases
            .iter()
            .any(|case| case.0.fighter.volatiles.has(Volatile::Benched))
    }

    /// What an earlier rival left behind that this duel cannot play.
    pub(super) fn unplayable_effects(&self) -> impl Iterator<Item = &'static str> {
        let due = self
            .cases
            .iter()
            .any(|case| case.0.sides[Side::Ours].has(SideCondition::FutureMove));
        due.then_some(lasting_name(SideCondition::FutureMove))
            .into_iter()
    }

    /// The least PP that our fighter may have in each slot.
    pub(super) fn least_pp(&self, slot: usize) -> u8 {
        self.cases
            .iter()
            .map(|case| case.0.fighter.pp[slot])
            .min()
            .unwrap_or(PLENTY)
    }

    /// Puts the rival beside each case. `adjust` has the last word on each state.
    pub(super) fn place(
        &self,
        rival: Active,
        rival_hp: u16,
        vectors: &mut Vectors,
        into: &mut Frontier,
        adjust: impl Fn(&mut State),
    ) {
        for (setting, chances) in &self.cases {
            let mut state = State {
                actives: BySlot([setting.fighter, rival]),
                field: setting.field,
                sides: setting.sides,
            };
            // The one who sent it has gone.
            state.sides[Side::Ours].future_move = None;
            adjust(&mut state);
            let stored = vectors.store(chances.low, &chances.chances);
            into.add(
                &Node {
                    notes: Notes::default(),
                    state,
                },
                stored.map(|(span, weight)| Product {
                    weight,
                    hp: BySlot([span, Span::point(rival_hp)]),
                }),
            );
        }
        into.merge(vectors, |_| Slot::Theirs);
    }

    /// Clears what will not matter to the next duel from a state in which we won, so that more of them merge.
    pub(super) fn forget_rival(node: &mut Node) {
        node.notes = Notes::default();
        node.state.actives[Slot::Theirs] = Active::NOBODY;
        node.state.field.last_damage = 0;
    }

    /// From won states that have been through [`forget_rival`](Self::forget_rival). `None` if there are none.
    pub(super) fn followed_by(
        &self,
        won: &Frontier,
        vectors: &Vectors,
        is_whole: bool,
        samples: Option<u32>,
    ) -> Option<Self> {
        let total = won.mass(vectors);
        let mut cases = Cases::default();
        for (Node { state, .. }, products) in won.iter() {
            for product in products {
                let share = product.weight * vectors.total(product.hp[Slot::Theirs]) / total;
                let chances = vectors
                    .entries(product.hp[Slot::Ours])
                    .map(|(hp, mass)| (hp, mass * share));
                cases.add(
                    Setting {
                        fighter: state.actives[Slot::Ours],
                        field: state.field,
                        sides: state.sides,
                    },
                    chances,
                );
            }
        }
        (total > 0.0).then_some(Self {
            cases: cases.list,
            sure: self.sure && is_whole && samples.is_none(),
            samples,
        })
    }

    pub(super) fn cases(&self) -> &[(Setting, HpChances)] {
        &self.cases
    }

    /// The playings behind it, if it rests on a duel that was sampled.
    pub fn samples(&self) -> Option<u32> {
        self.samples
    }

    /// About the memory that it takes.
    pub fn bytes(&self) -> usize {
        let masses = self.cases.iter().map(|case| case.1.chances.capacity());
        size_of_val(&self.cases[..]) + size_of::<f64>() * masses.sum::<usize>()
    }

    pub(super) fn is_whole(&self) -> bool {
        self.sure
    }
}

#[derive(Default)]
struct Cases {
    list: Vec<(Setting, HpChances)>,
    places: FxHashMap<Setting, usize>,
}

impl Cases {
    fn add(&mut self, setting: Setting, chances: impl Iterator<Item = (u16, f64)>) {
        let place = *self.places.entry(setting).or_insert_with(|| {
            self.list.push((setting, HpChances::default()));
            self.list.len() - 1
        });
        chances.for_each(|(hp, chance)| self.list[place].1.add(hp, chance));
    }
}

fn lasting_name(condition: SideCondition) -> &'static str {
    match condition {
        SideCondition::FutureMove => "a delayed attack",
        _ if SideCondition::HAZARDS.contains(&condition) => "entry hazards",
        _ => condition.name(),
    }
}

fn terrain_name(terrain: Terrain) -> &'static str {
    match terrain {
        Terrain::Electric => "Electric Terrain",
        Terrain::Grassy => "Grassy Terrain",
        Terrain::Misty => "Misty Terrain",
        Terrain::Psychic => "Psychic Terrain",
    }
}

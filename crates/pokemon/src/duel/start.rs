//! Our fighter and the field before a duel, and what one duel hands on to the next.

use rustc_hash::FxHashMap;

use super::{
    effects::Book,
    frontier::Frontier,
    health::{Span, Term, Vectors},
    marks::{Mark, Mark::*, MarkSet, Marks},
    state::{Action, BySide, Field, Fighter, PLENTY, Side, State, Story},
};
use crate::{
    dex::{Boosts, Dex, SpeciesFlags, Stat, Status, Terrain, Weather},
    set::Pokemon,
};

/// Conditions of a side or of the field, which outlast the fighter that they were set on.
const LASTING: [(Mark, &str); 12] = [
    (Reflect, "Reflect"),
    (LightScreen, "Light Screen"),
    (AuroraVeil, "Aurora Veil"),
    (Safeguard, "Safeguard"),
    (Mist, "Mist"),
    (LuckyChant, "Lucky Chant"),
    (Tailwind, "Tailwind"),
    (TrickRoom, "Trick Room"),
    (Gravity, "Gravity"),
    (Wish, "Wish"),
    (FutureAttack, "a delayed attack"),
    (Hazard, "entry hazards"),
];

/// Those of them that, in the first generations, protect only their user and leave with it.
fn personal(dex: &Dex) -> MarkSet {
    match dex.generation().number() {
        1 => MarkSet::of(&[Reflect, LightScreen, Mist]),
        2 => MarkSet::of(&[Mist]),
        _ => MarkSet::default(),
    }
}

/// What ends when the rival that caused it leaves.
const TIED_TO_RIVAL: MarkSet = MarkSet::of(&[
    Bound,
    Binding,
    Infatuated,
    Octolocked,
    Syrup,
    GenderKnown,
    GenderOpposite,
]);
const SURVIVE_SWITCHING: MarkSet = MarkSet::of(&[Spent, TimesHit, KnockedOff, Rested, AteBerry]);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct Setting {
    fighter: Fighter,
    field: Field,
    their_side: Marks,
}

/// A distribution over our fighter's HP, PP, status, item and the rest, with the field. It knows no rival.
#[derive(Clone, Debug)]
pub struct Start {
    /// With each setting, the chance of each HP from 0 up.
    cases: Vec<(Setting, Vec<f64>)>,
    /// False once a state of negligible chance has been dropped on the way here, so that no later win is certain.
    sure: bool,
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
            Fighter::new(dex, ours),
            ours.hp(),
            Field {
                weather,
                terrain,
                ..Field::default()
            },
        )
    }

    pub(super) fn certain(fighter: Fighter, hp: u16, field: Field) -> Self {
        let mut chances = vec![0.0; usize::from(hp) + 1];
        chances[usize::from(hp)] = 1.0;
        Self {
            cases: vec![(
                Setting {
                    fighter,
                    field,
                    their_side: Marks::NONE,
                },
                chances,
            )],
            sure: true,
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
        let field = Field {
            weather,
            terrain,
            ..Field::default()
        };
        let mut cases = Cases::default();
        for (setting, chances) in &self.cases {
            let mut fighter = setting.fighter;
            let max = fighter.stats[Stat::Hp];
            let leaving = Book::of(dex.generation())
                .ability(fighter.ability)
                .leaving
                .filter(|_| !fighter.marks.has(Benched));
            let regained = leaving.map_or(0, |leaving| {
                max.checked_div(leaving(&mut fighter)).unwrap_or(0)
            });
            let setting = Setting {
                fighter: benched(dex, ours, fighter),
                field,
                their_side: Marks::NONE,
            };
            cases.add(
                setting,
                (0..)
                    .zip(chances)
                    .map(|(hp, &chance)| ((hp + regained).min(max), chance)),
            );
        }
        Self {
            cases: cases.list,
            sure: self.sure,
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
        for Setting {
            fighter,
            field,
            their_side,
        } in self.cases.iter().map(|case| &case.0)
        {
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
                LASTING
                    .iter()
                    .filter(|(mark, _)| !personal(dex).has(*mark))
                    .filter(|(mark, _)| fighter.marks.has(*mark) || their_side.has(*mark))
                    .map(|lasting| lasting.1),
            );
        }
        names.sort_unstable();
        names.dedup();
        names
    }

    /// Whether in some state the fighter has no choice next turn, and so cannot switch out.
    pub fn may_be_locked(&self) -> bool {
        let mut fighters = self.cases.iter().map(|case| &case.0.fighter);
        fighters.any(|fighter| fighter.forced.is_some() || fighter.marks.has(Recharging))
    }

    pub(super) fn is_benched(&self) -> bool {
        self.cases
            .iter()
            .any(|case| case.0.fighter.marks.has(Benched))
    }

    /// What an earlier duel left on the rival's side that this one cannot play.
    pub(super) fn unplayable_effects(&self) -> impl Iterator<Item = &'static str> {
        let unplayable = LASTING
            .iter()
            .filter(|lasting| matches!(lasting.0, Hazard | FutureAttack));
        unplayable
            .filter(|lasting| {
                self.cases
                    .iter()
                    .any(|case| case.0.their_side.has(lasting.0))
            })
            .map(|lasting| lasting.1)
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
        rival: Fighter,
        rival_hp: u16,
        vectors: &mut Vectors,
        into: &mut Frontier,
        adjust: impl Fn(&mut State),
    ) {
        for (setting, chances) in &self.cases {
            let mut state = State {
                fighters: BySide([setting.fighter, rival]),
                field: setting.field,
                story: Story::default(),
            };
            for (mark, _) in LASTING.iter().filter(|lasting| lasting.0 != FutureAttack) {
                state.fighters[Side::Theirs].marks.set_count(
                    *mark,
                    setting
                        .their_side
                        .count(*mark)
                        .max(setting.their_side.has(*mark).into()),
                );
            }
            adjust(&mut state);
            let stored = vectors.store(0, chances);
            into.add(
                &state,
                stored.map(|(span, weight)| Term {
                    weight,
                    hp: BySide([span, Span::point(rival_hp)]),
                }),
            );
        }
        into.merge(vectors, |_| Side::Theirs);
    }

    /// Clears what will not matter to the next duel from a state in which we won, so that more of them merge.
    pub(super) fn forget_rival(state: &mut State) {
        let [ours, theirs] = &mut state.fighters.0;
        ours.marks.remove_all(TIED_TO_RIVAL);
        (ours.has_chosen, ours.action) = (false, Action::Done);
        let mut lasting = Marks::NONE;
        for (mark, _) in LASTING.iter().filter(|lasting| theirs.marks.has(lasting.0)) {
            lasting.set_count(*mark, theirs.marks.count(*mark).max(1));
        }
        *theirs = Fighter {
            marks: lasting,
            ability: theirs.ability,
            ..Fighter::NOBODY
        };
        state.field.last_damage = 0;
    }

    /// From won states that have been through [`forget_rival`](Self::forget_rival). `None` if there are none.
    pub(super) fn of_survivors(
        dex: &Dex,
        ours: &Pokemon,
        won: &Frontier,
        vectors: &Vectors,
        sure: bool,
    ) -> Option<Self> {
        let total = won.mass(vectors);
        let mut cases = Cases::default();
        for (state, terms) in won.iter() {
            let ([mut fighter, mut rival], mut field) = (state.fighters.0, state.field);
            rival.marks.remove_all(personal(dex));
            if fighter.marks.take(Gassed) {
                fighter.ability = own_ability(dex, ours, &fighter);
            }
            let book = Book::of(dex.generation());
            if book.ability(rival.ability).holds_weather == field.weather
                && book.ability(fighter.ability).holds_weather != field.weather
            {
                field.weather = None;
            }
            for term in terms {
                let chances = vectors
                    .entries(term.hp[Side::Ours])
                    .map(|(hp, mass)| (hp, mass * term.weight / total));
                cases.add(
                    Setting {
                        fighter,
                        field,
                        their_side: rival.marks,
                    },
                    chances,
                );
            }
        }
        (total > 0.0).then_some(Self {
            cases: cases.list,
            sure,
        })
    }

    pub(super) fn is_whole(&self) -> bool {
        self.sure
    }
}

#[derive(Default)]
struct Cases {
    list: Vec<(Setting, Vec<f64>)>,
    places: FxHashMap<Setting, usize>,
}

impl Cases {
    fn add(&mut self, setting: Setting, chances: impl Iterator<Item = (u16, f64)>) {
        let place = *self.places.entry(setting).or_insert_with(|| {
            self.list.push((
                setting,
                vec![0.0; usize::from(setting.fighter.stats[Stat::Hp]) + 1],
            ));
            self.list.len() - 1
        });
        chances.for_each(|(hp, chance)| self.list[place].1[usize::from(hp)] += chance);
    }
}

fn own_ability(dex: &Dex, ours: &Pokemon, fighter: &Fighter) -> crate::dex::Ability {
    if has_evolved(dex, ours, fighter) {
        dex.species(fighter.forme).abilities[0]
    } else {
        ours.ability
    }
}

fn has_evolved(dex: &Dex, ours: &Pokemon, fighter: &Fighter) -> bool {
    fighter.forme != ours.species
        && (dex
            .species(fighter.forme)
            .flags
            .intersects(SpeciesFlags::IS_MEGA | SpeciesFlags::IS_PRIMAL)
            || (fighter.marks.has(Spent) && fighter.stats[Stat::Hp] != ours.stats()[Stat::Hp]))
}

/// The fighter as it waits to come back.
fn benched(dex: &Dex, ours: &Pokemon, old: Fighter) -> Fighter {
    let generation = dex.generation();
    let keeps_forme = has_evolved(dex, ours, &old) || old.marks.has(Spent);
    let forme = if keeps_forme { old.forme } else { ours.species };
    let mut fighter = Fighter {
        forme,
        types: dex.species(forme).types,
        stats: if forme == ours.species {
            ours.stats()
        } else {
            ours.stats_as(dex, forme)
        },
        ability: own_ability(dex, ours, &old),
        stages: Boosts::NONE,
        marks: Marks::NONE,
        forced: None,
        ..old
    };
    fighter.stats[Stat::Hp] = old.stats[Stat::Hp];
    for mark in old
        .marks
        .among(SURVIVE_SWITCHING)
        .filter(|&mark| mark != TimesHit || !generation.is_champions())
    {
        fighter.marks.set_count(mark, old.marks.count(mark).max(1));
    }
    fighter.marks.set(Benched);
    match (old.status, generation.number()) {
        (Some(Status::Toxic), ..=2) => {
            (fighter.status, fighter.status_turns) = (Some(Status::Poison), 0)
        }
        (Some(Status::Toxic), _) | (Some(Status::Sleep), 5) => fighter.status_turns = 0,
        _ => {}
    }
    fighter
}

fn terrain_name(terrain: Terrain) -> &'static str {
    match terrain {
        Terrain::Electric => "Electric Terrain",
        Terrain::Grassy => "Grassy Terrain",
        Terrain::Misty => "Misty Terrain",
        Terrain::Psychic => "Psychic Terrain",
    }
}

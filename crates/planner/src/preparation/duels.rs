//! Sets against one rival, each by the best of a few simple lines.

use rustc_hash::FxHashMap;

use super::ground::{Entry, Ground, Sample};
use crate::{
    attacks::reliability,
    dex::{Boost, Category, Item, Move, MoveData, MoveFlags, Species},
    engine::{Choice, Request, Side, Slot},
    fight::{Arena, Luck},
};

const LONGEST_DUEL: u16 = 14;
/// How many of a set's attacks are tried, and how many of its best lines with each item.
const ATTACKS: usize = 2;
const LINES: usize = 2;

/// One attack, perhaps after another move so many times. One that heals is used whenever half the HP is gone.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Line {
    opener: Option<(Move, u16)>,
    attack: Move,
}

pub(super) struct Duels<'a> {
    ground: Ground<'a>,
    punches: FxHashMap<(usize, Species, Move), f32>,
    samples: FxHashMap<(usize, Species, Item, Line), Sample>,
}

impl<'a> Duels<'a> {
    pub(super) fn new(ground: Ground<'a>) -> Self {
        Self {
            ground,
            punches: FxHashMap::default(),
            samples: FxHashMap::default(),
        }
    }

    pub(super) fn punches(&mut self, Entry { member, set, moves }: Entry) -> Vec<f32> {
        let key = |id: Move| (member, set.species, id);
        if moves.iter().any(|&it| !self.punches.contains_key(&key(it))) {
            self.ground.with(set, Item::NONE, &set.moves, |arena| {
                arena.begin([0; 2], Luck::default());
                let hp = f64::from(arena.battle().hp(Slot::Theirs).max(1));
                for &id in moves {
                    let estimate = arena.engine().estimate(Slot::Ours, id);
                    let share = (estimate.mean / hp).min(1.2) * estimate.accuracy;
                    self.punches.insert(
                        key(id),
                        share as f32 * reliability(arena.fight.dex.move_data(id)),
                    );
                }
            });
        }
        moves.iter().map(|&it| self.punches[&key(it)]).collect()
    }

    /// That of the best line.
    pub(super) fn merit(&mut self, entry: Entry, punches: &[f32]) -> f32 {
        let mut attacks = Vec::from_iter(entry.moves.iter().copied().zip(punches.iter().copied()));
        attacks.sort_by(|a, b| b.1.total_cmp(&a.1));
        let Some(&(hardest, most)) = attacks.first() else {
            return 0.0;
        };
        let others = attacks.iter().take(ATTACKS).filter(|it| it.1 >= 0.7 * most);
        let plain = others.map(|it| Line {
            opener: None,
            attack: it.0,
        });
        let dex = self.ground.run.dex;
        let openers = entry
            .set
            .moves
            .iter()
            .flat_map(|&id| openings(dex.move_data(id)).iter().map(move |&it| (id, it)));
        let opened = openers.filter(|it| it.0 != hardest).map(|it| Line {
            opener: Some(it),
            attack: hardest,
        });
        let mut lines = Vec::from_iter(
            plain
                .chain(opened)
                .map(|it| (it, self.play(entry, Item::NONE, it, None))),
        );
        lines.sort_by(|a, b| b.1[1].total_cmp(&a.1[1]));
        let near = lines
            .iter()
            .take(LINES)
            .filter(|it| it.1[1] > lines[0].1[1] - 0.2);
        near.map(|&(line, bare)| self.play(entry, entry.set.item, line, Some(bare))[1])
            .fold(0.0, f32::max)
    }

    fn play(&mut self, entry: Entry, item: Item, line: Line, bare: Option<Sample>) -> Sample {
        let ground = &self.ground;
        *self
            .samples
            .entry((entry.member, entry.set.species, item, line))
            .or_insert_with(|| {
                let moves =
                    Vec::from_iter([line.attack].into_iter().chain(line.opener.map(|it| it.0)));
                ground.with(entry.set, item, &moves, |arena| {
                    ground.sample(bare, |it| duel(arena, line, it))
                })
            })
    }
}

/// How many times over the move is tried before the attack.
fn openings(data: &MoveData) -> &'static [u16] {
    match data.category {
        Category::Status if data.on_target.boosts.iter().next().is_some() => &[1, 3],
        Category::Status => &[1],
        _ if data.id == Move::FAKE_OUT => &[1],
        _ => &[],
    }
}

fn duel(arena: &mut Arena, line: Line, number: usize) -> f32 {
    let baits = arena.team.sets.len() - 1;
    let lead = match number % 4 {
        1.. if baits > 0 => 1 + (number % baits) as u8,
        _ => 0,
    };
    arena.begin([lead; 2], Luck::new(0, number));
    arena.go_on();
    let health = |arena: &Arena, side| arena.battle().member(side, 0).health();
    let (times, dex) = (line.opener.map_or(0, |it| it.1), arena.fight.dex);
    let heals = line
        .opener
        .is_some_and(|it| dex.move_data(it.0).flags.contains(MoveFlags::HEAL));
    let mut opened = 0;
    while arena.ending().is_none()
        && health(arena, Side::Ours) > 0.0
        && arena.turns() < LONGEST_DUEL
    {
        let (battle, legal, is_low) = (
            arena.battle(),
            arena.legal(),
            health(arena, Side::Ours) < 0.5,
        );
        let is_in = battle.active(Slot::Ours).member == 0 && battle.request == Request::Turn;
        let opens = is_in
            && if heals {
                is_low
            } else {
                opened < times && !is_low
            };
        // The last of a move's choices is the one with its Mega Evolution.
        let wanted = legal.iter().rfind(|it| match **it {
            Choice::Move { slot, .. } => is_in && slot == u8::from(opens),
            other => other == Choice::Switch(0),
        });
        opened += u16::from(opens);
        arena.advance(*wanted.unwrap_or(&legal[0]));
    }
    let (battle, [ours, theirs]) = (arena.battle(), Side::BOTH.map(|it| health(arena, it)));
    if ours == 0.0 || theirs > 0.0 {
        return 0.3 * (1.0 - theirs) + 0.2 * ours;
    }
    // What it has set up serves against the next rival too.
    let raised = [Boost::Atk, Boost::Spa, Boost::Spe]
        .map(|it| battle.active(Slot::Ours).stages[it].clamp(0, 3));
    let bonus = 0.03 * f32::from(raised.iter().sum::<i8>().min(4));
    let ailment = battle
        .member(Side::Ours, 0)
        .kept
        .status
        .map_or(0.0, |_| 0.06);
    0.5 + (0.5 + bonus) * ours - ailment
}

//! One set alone against a trainer's whole team: it sets up on the lead, and then attacks for as long as it stands.

use std::ops::Range;

use arrayvec::ArrayVec;
use rustc_hash::FxHashMap;

use super::ground::{Entry, Ground, Sample};
use crate::{
    dex::{Category, Dex, Item, Move, MoveFlags, Species},
    draw::highest,
    engine::{Choice, Side, Slot},
    fight::{Arena, Luck},
    loadout::sets_up,
    policy::strongest_slot,
};

const LONGEST_SWEEP: u16 = 36;
/// How many times it may set up.
const TIMES: [u16; 2] = [2, 6];
/// It sets up only with more than this share of its HP, unless it is behind a substitute.
const CAUTION: f32 = 0.55;

#[derive(Clone, PartialEq, Eq, Hash)]
struct Routine {
    /// The move that sets up, perhaps one that helps with that, and the attacks.
    moves: ArrayVec<Move, 4>,
    has_help: bool,
    times: u16,
}

pub(super) struct Sweeps<'a> {
    ground: Ground<'a>,
    /// Its places among the rivals of the run.
    rivals: Range<usize>,
    samples: FxHashMap<(usize, Species, Item, Routine), Sample>,
}

impl<'a> Sweeps<'a> {
    pub(super) fn new(ground: Ground<'a>, rivals: Range<usize>) -> Self {
        Self {
            ground,
            rivals,
            samples: FxHashMap::default(),
        }
    }

    /// That of the best routine. `punches` are for each rival of the run.
    pub(super) fn merit(&mut self, entry: Entry, punches: &[Vec<f32>]) -> f32 {
        let (dex, mut routines) = (self.ground.run.dex, Vec::new());
        let helps = entry.moves.iter().copied().filter(|&it| is_a_help(dex, it));
        for &setup in entry.moves.iter().filter(|&&it| sets_up(dex, it)) {
            for help in [None].into_iter().chain(helps.clone().map(Some)) {
                let mut moves = ArrayVec::from_iter([setup].into_iter().chain(help));
                add_attacks(&mut moves, entry.moves, &punches[self.rivals.clone()]);
                let times = &TIMES[usize::from(help.is_some_and(|it| it != Move::FAKE_OUT))..];
                routines.extend(times.iter().map(|&times| Routine {
                    moves: moves.clone(),
                    has_help: help.is_some(),
                    times,
                }));
            }
        }
        let mut bare = Vec::from_iter(
            routines
                .into_iter()
                .map(|it| (self.play(entry, Item::NONE, &it, None), it)),
        );
        bare.sort_by(|a, b| b.0[1].total_cmp(&a.0[1]));
        let best = bare
            .iter()
            .take(2)
            .map(|it| self.play(entry, entry.set.item, &it.1, Some(it.0))[1]);
        best.fold(0.0, f32::max)
    }

    fn play(
        &mut self,
        entry: Entry,
        item: Item,
        routine: &Routine,
        bare: Option<Sample>,
    ) -> Sample {
        let (ground, key) = (
            &self.ground,
            (entry.member, entry.set.species, item, routine.clone()),
        );
        *self.samples.entry(key).or_insert_with(|| {
            ground.with(entry.set, item, &routine.moves, |arena| {
                ground.sample(bare, |it| sweep(arena, routine, it))
            })
        })
    }
}

fn is_a_help(dex: &Dex, id: Move) -> bool {
    let data = dex.move_data(id);
    let heals = data.category == Category::Status
        && data.flags.contains(MoveFlags::HEAL)
        && data.self_destruct.is_none();
    heals || [Move::SUBSTITUTE, Move::FAKE_OUT].contains(&id)
}

/// Fills the slots with the attacks that add most against the rivals, of those that add anything to speak of.
fn add_attacks(moves: &mut ArrayVec<Move, 4>, known: &[Move], punches: &[Vec<f32>]) {
    let mut best = vec![0.0_f32; punches.len()];
    while !moves.is_full() {
        // After setting up, half a rival's HP is as good as all of it.
        let added = |at: usize| {
            punches
                .iter()
                .zip(&best)
                .map(|(own, best)| (own[at].min(0.6) - best).max(0.0))
                .sum()
        };
        let added: Vec<f32> = (0..known.len())
            .map(|at| {
                if moves.contains(&known[at]) {
                    0.0
                } else {
                    added(at)
                }
            })
            .collect();
        let at = highest(&added);
        if added[at] < 0.04 {
            return;
        }
        moves.push(known[at]);
        best.iter_mut()
            .zip(punches)
            .for_each(|(best, own)| *best = best.max(own[at]));
    }
}

fn sweep(arena: &mut Arena, routine: &Routine, number: usize) -> f32 {
    arena.begin([0; 2], Luck::new(0, number));
    arena.go_on();
    let (help, mut times) = (routine.has_help.then(|| routine.moves[1]), 0);
    while arena.ending().is_none() && arena.turns() < LONGEST_SWEEP {
        let (battle, legal) = (arena.battle(), arena.legal());
        let (health, is_hidden) = (
            battle.member(Side::Ours, 0).health(),
            battle.active(Slot::Ours).substitute > 0,
        );
        let is_setting_up = times < routine.times && battle.member(Side::Theirs, 0).hp > 0;
        let wanted = match help {
            Some(Move::FAKE_OUT) if arena.turns() == 0 => Some(1),
            Some(Move::SUBSTITUTE) if is_setting_up && !is_hidden && health > 0.4 => Some(1),
            Some(id)
                if is_setting_up
                    && health <= CAUTION
                    && ![Move::FAKE_OUT, Move::SUBSTITUTE].contains(&id) =>
            {
                Some(1)
            }
            _ if is_setting_up && (is_hidden || health > CAUTION) => Some(0),
            _ => strongest_slot(arena.engine(), Slot::Ours),
        };
        times += u16::from(wanted == Some(0));
        let choice = legal
            .iter()
            .rfind(|it| matches!(it, Choice::Move { slot, .. } if Some(*slot) == wanted));
        arena.advance(*choice.unwrap_or(&legal[0]));
    }
    // A real plan would bring it out in time, so a sweep that ends early is worth something.
    let (headway, health) = (
        arena.headway(),
        arena.battle().member(Side::Ours, 0).health(),
    );
    headway
        * headway
        * if health > 0.0 {
            0.8 + 0.2 * health
        } else {
            0.5
        }
}

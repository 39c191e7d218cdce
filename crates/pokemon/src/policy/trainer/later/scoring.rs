//! Which move a trainer picks. Each starts at 100, each of the trainer's layers changes that by its rows, and the
//! highest wins. The same rows are either drawn once or followed every way.

use std::collections::BTreeMap;

use arrayvec::ArrayVec;

use super::{
    context::Context,
    facts::{Facts, Signs},
    games::Games,
    hand::Hand,
    phantom_weather,
    row::{CERTAIN, Row},
    rules::Layer,
    speed::Hurried,
};
use crate::policy::trainer::{Aim, Flags, aiming::Pick, decision::branch};

pub(super) struct Scoring<'a> {
    context: &'a Context<'a>,
    hand: Hand<'a>,
    /// Whether any score depends on phantom weather.
    sees_phantom_weather: bool,
}

/// Those of the first three layers, beyond which few trainers go.
const USUAL: Flags = Flags::BASIC
    .union(Flags::EVALUATE_ATTACK)
    .union(Flags::EXPERT);

/// A move that may not be chosen starts at 0, and no score goes below that.
fn changed(score: u8, row: &Row) -> u8 {
    score.saturating_add_signed(row.change)
}

/// Draws one layer's rows for one move. Says whether a row of no change ended them.
#[inline(always)]
fn draw_rows(
    layer: &Layer,
    (facts, signs): &mut (Facts, Signs),
    scores: &mut [u8; 4],
    tosses: bool,
    random: &mut impl FnMut() -> u64,
) -> bool {
    let score = &mut scores[facts.slot % 4];
    for row in layer.rows(facts.mv.effect) {
        let bits = if tosses { random() } else { 0 };
        if !signs.contains(row.needs) {
            debug_assert!(
                !(row.holds)(&Facts {
                    heads: bits & 1 == 0,
                    ..*facts
                }),
                "{}",
                row.why
            );
            continue;
        }
        facts.heads = bits & 1 == 0;
        if (row.holds)(facts) {
            let fired = row.chance == CERTAIN || ((random() >> 40) as u32) < row.chance;
            if fired {
                *score = changed(*score, row);
            }
            if row.is_last(fired) {
                return row.change == 0;
            }
        }
    }
    false
}

impl<'a> Scoring<'a> {
    #[inline(always)]
    pub(super) fn new(context: &'a Context<'a>) -> Self {
        let sees_phantom_weather = context.game.is_third()
            && context.foe.aim != Aim::Ally
            && context.view.weather.is_none()
            && context.view.profile.flags.contains(Flags::EXPERT)
            && (context.each(context.user.moves))
                .any(|listed| phantom_weather::misleads(listed.effect));
        Self {
            context,
            hand: Hand::new(context),
            sees_phantom_weather,
        }
    }

    /// Against the ally, `check_hp` runs the ally's layer a second time.
    fn layers(&self) -> impl Iterator<Item = &'static Layer> {
        let (layers, mut flags) = (self.context.book.layers, self.context.view.profile.flags);
        let at_ally = self.context.foe.aim == Aim::Ally;
        flags.set(Flags::TAG_STRATEGY, at_ally || self.context.is_double());
        let all = match at_ally {
            true => &layers.on_ally[..1 + usize::from(flags.contains(Flags::CHECK_HP))],
            false if USUAL.contains(flags) => &layers.on_foe[..3],
            false => &layers.on_foe[..],
        };
        all.iter().filter(move |it| flags.intersects(it.flag))
    }

    #[inline(always)]
    fn opening(&self, hurried: Hurried) -> ([u8; 4], Facts<'a>) {
        let mut facts = Facts::new(self.context, hurried);
        if self.sees_phantom_weather {
            facts.weather = phantom_weather::AT_FIRST;
        }
        (
            std::array::from_fn(|slot| 100 * u8::from(self.hand.moves[slot].usable)),
            facts,
        )
    }

    /// Each move's weight in the draw among the highest. FireRed enters the first of them twice, unless it is in slot 0.
    fn entries(&self, scores: [u8; 4]) -> [u8; 4] {
        let top = scores.into_iter().max().unwrap_or(0);
        let mut entries: [u8; 4] = std::array::from_fn(|slot| {
            u8::from(scores[slot] == top && self.hand.moves[slot].usable)
        });
        if self.context.game == Games::FIRE_RED
            && let Some(first @ 1..) = entries.iter().position(|&entry| entry > 0)
        {
            entries[first] = 2;
        }
        entries
    }

    /// The slot that it picks, and its score. `None` if it must struggle.
    #[inline]
    pub(super) fn draw(
        &self,
        hurried: Hurried,
        random: &mut impl FnMut() -> u64,
    ) -> Option<(u8, i16)> {
        let (mut scores, facts) = self.opening(hurried);
        let (verdicts, tosses) = (self.hand.draw_verdicts(random), facts.needs_coin());
        let (mut scored, signs) = (ArrayVec::<_, 4>::new(), facts.common_signs());
        for (slot, held) in self.hand.moves.iter().enumerate() {
            if held.usable || held.has_pp && self.sees_phantom_weather {
                let facts = self.hand.take_up(facts, slot, verdicts[slot]);
                scored.push((facts, signs | facts.own_signs()));
            }
        }
        let mut weather = facts.weather;
        for layer in self.layers() {
            if !self.sees_phantom_weather {
                for one in &mut scored {
                    draw_rows(layer, one, &mut scores, tosses, random);
                }
                continue;
            }
            for one in &mut scored {
                one.0.weather = weather;
                let skipped = draw_rows(layer, one, &mut scores, tosses, random);
                let facts = &mut one.0;
                facts.heads = random() & 1 == 0;
                weather = phantom_weather::after(layer.flag, facts, skipped);
            }
        }
        let entries = self.entries(scores);
        let mut ticket = ((random() >> 32) * u64::from(entries.iter().sum::<u8>())) >> 32;
        for (slot, entry) in (0..).zip(entries) {
            match ticket.checked_sub(entry.into()) {
                Some(rest) => ticket = rest,
                None => return Some((slot, scores[usize::from(slot)].into())),
            }
        }
        None
    }

    /// Every way that the four scores can come out. `witness` is told of each slot's rows, with the chance of firing.
    pub(super) fn scores(
        &self,
        witness: &mut dyn FnMut(usize, &'static Row, f64),
    ) -> BTreeMap<[u8; 4], f64> {
        let mut all = BTreeMap::new();
        for (hurried, chance) in self.context.hurries() {
            self.add_scores(hurried, chance, &mut all, witness);
        }
        all
    }

    fn add_scores(
        &self,
        hurried: Hurried,
        weight: f64,
        all: &mut BTreeMap<[u8; 4], f64>,
        witness: &mut dyn FnMut(usize, &'static Row, f64),
    ) {
        for (verdicts, chance) in self.hand.verdicts() {
            let (scores, facts) = self.opening(hurried);
            let mut states = BTreeMap::from([((scores, facts.weather), weight * chance)]);
            for layer in self.layers() {
                for slot in (0..4).filter(|&slot| self.hand.moves[slot].has_pp) {
                    let facts = self.hand.take_up(facts, slot, verdicts[slot]);
                    states = self.follow(layer, facts, states, witness);
                }
            }
            for ((scores, _), chance) in states {
                *all.entry(scores).or_default() += chance;
            }
        }
    }

    /// One layer's rows for one move, from every state.
    fn follow(
        &self,
        layer: &'static Layer,
        facts: Facts<'a>,
        mut open: States,
        witness: &mut dyn FnMut(usize, &'static Row, f64),
    ) -> States {
        let slot = facts.slot;
        let sides = |weather| {
            [true, false].map(|heads| Facts {
                weather,
                heads,
                ..facts
            })
        };
        let mut closed = BTreeMap::new();
        for row in layer.rows(facts.mv.effect) {
            let mut next = States::new();
            for ((scores, weather), chance) in open {
                let holds = sides(weather)
                    .iter()
                    .filter(|facts| (row.holds)(facts))
                    .count() as f64
                    / 2.0;
                let fires = holds * f64::from(row.chance) / f64::from(CERTAIN);
                let mut after = scores;
                after[slot] = changed(scores[slot], row);
                if fires > 0.0 {
                    witness(slot, row, chance * fires);
                }
                let ways = [
                    (after, fires, row.is_last(true)),
                    (scores, holds - fires, row.is_last(false)),
                    (scores, 1.0 - holds, false),
                ];
                for (scores, share, ends) in ways.into_iter().filter(|way| way.1 > 0.0) {
                    *match ends {
                        true => closed
                            .entry((scores, weather, row.change == 0))
                            .or_default(),
                        false => next.entry((scores, weather)).or_default(),
                    } += chance * share;
                }
            }
            open = next;
        }
        for ((scores, weather), chance) in open {
            *closed.entry((scores, weather, false)).or_default() += chance;
        }
        branch(closed, |(scores, weather, skipped)| {
            sides(weather).map(|facts| match self.sees_phantom_weather {
                true => (
                    (scores, phantom_weather::after(layer.flag, &facts, skipped)),
                    0.5,
                ),
                false => ((scores, weather), 0.5),
            })
        })
    }

    /// Each slot that it may pick, with each score that it may then have. Empty if it must struggle.
    pub(super) fn picks(&self, hurried: Hurried) -> Vec<Pick> {
        let mut all = BTreeMap::new();
        self.add_scores(hurried, 1.0, &mut all, &mut |_, _, _| {});
        let picks = branch(all, |scores| {
            let entries = self.entries(scores);
            let total = f64::from(entries.iter().sum::<u8>());
            let entered = (0..4).filter(move |&slot| entries[slot] > 0);
            entered.map(move |slot| ((slot as u8, scores[slot]), f64::from(entries[slot]) / total))
        });
        let as_pick = |((slot, score), chance): ((u8, u8), f64)| Pick {
            score: score.into(),
            slot,
            chance,
        };
        picks.into_iter().map(as_pick).collect()
    }

    pub(super) fn is_usable(&self, slot: usize) -> bool {
        self.hand.moves[slot].usable
    }
}

/// The scores so far and the weather as the trainer would read it, with their chance.
type States = BTreeMap<([u8; 4], Option<crate::dex::Weather>), f64>;

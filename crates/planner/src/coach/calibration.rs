//! How the chances that the coach states come true.

use super::whole::{Coach, Part, Player};
use crate::{
    draw::pick,
    engine::Choice,
    fight::{Arena, Luck, Snapshot},
    policy::Rng,
    workers::{Workers, on_each},
};

/// In half of the battles one choice is random, and so is one in so many before it.
const BLUNDERS: u8 = 12;
/// The decisions of one battle share its end, so they would say little about a chance that is far from sure. Below
/// `SURE`, each is also played on by itself: so many times in each tenth, but none more than `MOST_SEQUELS` times.
const SURE: f64 = 0.9;
const SEQUELS_A_TENTH: usize = 1500;
const MOST_SEQUELS: usize = 8;
const BATCH: usize = 10;

/// The decisions at which the stated chance was within one tenth.
#[derive(Clone, Copy, Debug, Default)]
pub struct Tenth {
    /// The sums of the stated chances, and of the shares that came true.
    pub said: f64,
    pub won: f64,
    pub count: u64,
}

struct Decision<'a> {
    said: f64,
    /// Of its own battle.
    is_success: bool,
    unsure: Option<Box<Crossroads<'a>>>,
}

/// A choice that was made, from which the battle can be played on again.
struct Crossroads<'a> {
    part: &'a Part<'a>,
    now: Snapshot,
    choice: Choice,
    /// The battle's number, on which its trainer may depend.
    number: usize,
    series: u64,
}

impl Decision<'_> {
    fn tenth(&self) -> usize {
        ((10.0 * self.said) as usize).min(9)
    }
}

impl Coach<'_> {
    /// Over every decision of so many battles. Now and then a random choice is made in place of its own, so that the
    /// chances of poor choices and of positions off its course are tried too.
    pub fn calibration(&self, battles: usize, seed: u64, workers: &dyn Workers) -> [Tenth; 10] {
        let batches = (self.parts.iter())
            .flat_map(|part| (0..battles).step_by(BATCH).map(move |first| (part, first)));
        let decisions = on_each(workers, batches, |(part, first)| {
            let (player, arena) = &mut self.seated(part);
            let numbers = (first..battles.min(first + BATCH))
                .filter(|&it| it == 0 || workers.time_used() < 1.0);
            Vec::from_iter(
                numbers.flat_map(|it| decisions(part, player, arena, Luck::new(!seed, it))),
            )
        });
        let (decisions, mut tenths) = (
            Vec::from_iter(decisions.into_iter().flatten()),
            [Tenth::default(); 10],
        );
        decisions
            .iter()
            .for_each(|it| tenths[it.tenth()].count += 1);
        let shares = on_each(workers, &decisions, |it| {
            let mut ends = vec![it.is_success];
            if let Some(crossroads) = it.unsure.as_ref().filter(|_| workers.time_used() < 1.0) {
                let sequels = SEQUELS_A_TENTH.div_ceil(tenths[it.tenth()].count as usize);
                ends.extend(self.sequels(crossroads).take(sequels.min(MOST_SEQUELS)));
            }
            ends.iter().filter(|&&it| it).count() as f64 / ends.len() as f64
        });
        for (it, share) in decisions.iter().zip(shares) {
            tenths[it.tenth()].said += it.said;
            tenths[it.tenth()].won += share;
        }
        tenths
    }

    fn seated<'a>(&'a self, part: &'a Part<'a>) -> (Player<'a>, Arena<'a>) {
        (
            Player::new(part, &self.team, 0),
            Arena::new(part.fight, &self.team),
        )
    }

    /// Whether the coach succeeds, in one battle after another.
    fn sequels<'a>(&'a self, from: &'a Crossroads<'a>) -> impl Iterator<Item = bool> {
        let ((mut player, mut arena), mut random) =
            (self.seated(from.part), Rng::with_seed(from.series));
        std::iter::repeat_with(move || {
            arena.resume(&from.now, Luck::new(random.u64(..), from.number));
            arena.advance(from.choice);
            while is_open(&arena) {
                arena.advance(player.decide(&arena.snapshot(), random.u64(..)));
            }
            is_success(&arena)
        })
    }
}

fn is_open(arena: &Arena) -> bool {
    arena.ending().is_none() && !arena.has_failed()
}

fn is_success(arena: &Arena) -> bool {
    arena.ending().is_some_and(|it| it.success)
}

/// Those of one battle, until that is lost or won. A chance holds only if the coach is obeyed afterwards, so none counts
/// before the last random choice.
fn decisions<'a>(
    part: &'a Part<'a>,
    player: &mut Player,
    arena: &mut Arena,
    luck: Luck,
) -> Vec<Decision<'a>> {
    let (random, mut all) = (&mut luck.aside(2), Vec::new());
    let last_blunder = random
        .bool()
        .then(|| random.u8(..4).pow(2) + random.u8(..5));
    arena.begin(part.playbook.leads, luck);
    arena.go_on();
    let mut numbers = (0..=u8::MAX).chain(std::iter::repeat(u8::MAX));
    while let Some(number) = numbers.next().filter(|_| is_open(arena)) {
        let (legal, now) = (arena.legal(), arena.snapshot());
        let is_early = last_blunder.is_some_and(|last| number < last);
        let blunders = last_blunder == Some(number) || (is_early && random.u8(..BLUNDERS) == 0);
        let forced = pick(&legal, random).copied().filter(|_| blunders);
        let choice = forced.unwrap_or_else(|| player.decide(&now, random.u64(..)));
        if legal.len() > 1 && !is_early {
            let said = player.chance_after(&now, choice, random.u64(..));
            let crossroads = || Crossroads {
                part,
                now,
                choice,
                number: luck.number(),
                series: random.u64(..),
            };
            all.push((said, (said < SURE).then(crossroads).map(Box::new)));
        }
        arena.advance(choice);
    }
    let is_success = is_success(arena);
    Vec::from_iter(all.into_iter().map(|(said, unsure)| Decision {
        said,
        is_success,
        unsure,
    }))
}

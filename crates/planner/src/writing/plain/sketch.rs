//! A playbook of which only some pages are written, and its battles, each played until it needs another page.

use crate::{
    draw::highest,
    fight::{Arena, Luck, RESCUE, Snapshot},
    playbook::{Page, Playbook},
    value::{Appraisal, Reader},
    writing::brevity::whole_length,
};

/// What a turn costs, so that a stall must earn its length.
const DELAY: f32 = 0.0002;
/// A page that needs more choices than this is taken to go in circles.
const LONGEST: usize = 80;

/// A battle that waits for a page.
#[derive(Clone)]
pub(super) struct Paused {
    pub snapshot: Snapshot,
    pub page: usize,
    luck: Luck,
    /// By the value, as if the rest were played at its best.
    worth: f32,
}

#[derive(Clone)]
pub(super) struct Sketch {
    pub playbook: Playbook,
    written: Vec<bool>,
    paused: Vec<Paused>,
    /// The sum of the worths of the battles that have ended, and the number of all.
    ended: f32,
    battles: usize,
}

/// Plays the battles of sketches.
pub(super) struct Tester<'a> {
    pub arena: Arena<'a>,
    pub value: Reader<'a>,
    pub appraisal: Appraisal,
}

impl Sketch {
    pub(super) fn new(
        tester: &mut Tester,
        playbook: Playbook,
        series: u64,
        battles: usize,
    ) -> Self {
        let mut sketch = Self {
            written: vec![false; playbook.pages.len()],
            playbook,
            paused: Vec::new(),
            ended: 0.0,
            battles,
        };
        for luck in (0..battles).map(|it| Luck::new(series, it)) {
            tester.arena.begin(sketch.playbook.leads, luck);
            tester.arena.go_on();
            let (worth, page) = tester.play_on(&sketch.playbook, &sketch.written);
            sketch.note(tester, worth, page, luck);
        }
        sketch
    }

    fn note(&mut self, tester: &Tester, worth: f32, page: Option<usize>, luck: Luck) {
        match page {
            Some(page) => self.paused.push(Paused {
                snapshot: tester.arena.snapshot(),
                page,
                luck,
                worth,
            }),
            None => self.ended += worth,
        }
    }

    /// Those that wait for the page that most do. There are none once it is complete.
    pub(super) fn waiting(&self) -> Vec<&Paused> {
        let mut counts = vec![0.0; self.written.len()];
        self.paused.iter().for_each(|it| counts[it.page] += 1.0);
        let page = highest(&counts);
        self.paused.iter().filter(|it| it.page == page).collect()
    }

    /// The mean worth of its battles, less the price of its length.
    pub(super) fn merit(&self, price: f64) -> f64 {
        let total = self.ended + self.paused.iter().map(|it| it.worth).sum::<f32>();
        f64::from(total) / self.battles as f64 - price * whole_length(&self.playbook)
    }

    /// With one more page, but with no battles. A `sweeper` is to stay in from then on, which completes it.
    pub(super) fn with(&self, at: usize, page: Page, sweeper: Option<u8>) -> Self {
        let mut next = Self {
            playbook: self.playbook.clone(),
            written: self.written.clone(),
            paused: Vec::new(),
            ..*self
        };
        (next.playbook.pages[at], next.written[at]) = (page, true);
        for (page, is_written) in next.playbook.pages.iter_mut().zip(&mut next.written) {
            if let Some(sweeper) = sweeper.filter(|_| !*is_written) {
                page.send_as(0, sweeper);
                *is_written = true;
            }
        }
        next
    }

    /// What one more of a shorter sketch's battles is worth under this one.
    pub(super) fn worth_of(&self, tester: &mut Tester, battle: &Paused) -> f32 {
        tester.arena.resume(&battle.snapshot, battle.luck);
        tester.play_on(&self.playbook, &self.written).0
    }

    /// Goes on with all the battles of the sketch that it was made from.
    pub(super) fn taking_over(mut self, tester: &mut Tester, shorter: &Self) -> Self {
        for battle in &shorter.paused {
            if self.written[battle.page] {
                tester.arena.resume(&battle.snapshot, battle.luck);
                let (worth, page) = tester.play_on(&self.playbook, &self.written);
                self.note(tester, worth, page, battle.luck);
            } else {
                self.paused.push(battle.clone());
            }
        }
        self
    }
}

impl Tester<'_> {
    /// Gives the battle's worth, and the page that it waits for unless it has ended.
    fn play_on(&mut self, playbook: &Playbook, written: &[bool]) -> (f32, Option<usize>) {
        let (arena, mut choices_left, mut last_page) = (&mut self.arena, LONGEST, 0);
        let (worth, page) = loop {
            if let Some(ending) = arena.ending() {
                break (ending.worth, None);
            } else if arena.is_rescue() {
                break (RESCUE * arena.headway(), None);
            }
            let (at, menu) = playbook.open(arena.first_page(), arena.engine(), arena.seat());
            if !written[at] {
                self.appraisal.read(self.value, arena);
                arena.work += 1;
                break (self.appraisal.worth(self.appraisal.best), Some(at));
            } else if at != last_page {
                (choices_left, last_page) = (LONGEST, at);
            } else if choices_left == 0 {
                break (0.0, None);
            }
            choices_left -= 1;
            arena.advance(playbook.pages[at].decide(arena.battle(), menu).0);
        };
        let delay = DELAY * arena.fight.price_of_a_faint() * f32::from(arena.turns());
        (worth * (1.0 - delay), page)
    }
}

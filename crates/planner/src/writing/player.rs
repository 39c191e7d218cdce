//! One battle by a playbook, kept decision by decision so that a change need only replay what it changes.

use crate::{
    draw::{below, pick},
    engine::{Choice, MOVE_SLOTS, Request, Side, Slot, TEAM_SIZE},
    fight::{Arena, Ending, Fight, Luck, Snapshot, Team},
    playbook::{Act, Menu, Playbook},
    value::{Appraisal, Reader},
    workers::Workers,
};

/// In one battle of so many the player slips, and brings in the wrong Pokémon. A playbook should recover from that,
/// but not grow long for it, so such a battle counts for less.
const SLIPS: usize = 8;
const WEIGHT_OF_A_SLIP: f64 = 0.15;

/// One team in one fight, and the threads to play it on.
#[derive(Clone, Copy)]
pub(crate) struct Matchup<'a> {
    pub fight: &'a Fight<'a>,
    pub team: &'a Team,
    pub workers: &'a dyn Workers,
}

/// One decision of ours, from which the battle can be played again.
#[derive(Clone)]
pub(super) struct Step {
    pub snapshot: Snapshot,
    pub page: u8,
    pub menu: Menu,
    pub choice: Choice,
    /// By the value, of each choice at its [place](Self::place_of).
    pub worths: Vec<f32>,
    pub best_worth: f32,
}

impl Step {
    pub(super) fn active(&self) -> u8 {
        self.snapshot.battle.active(self.menu.us).member
    }

    pub(super) fn is_turn(&self) -> bool {
        self.snapshot.battle.request == Request::Turn
    }

    /// The choices of an ordinary single battle come first.
    #[inline]
    fn place_of(&self, choice: Choice) -> usize {
        match choice {
            Choice::Move {
                slot,
                gimmick,
                target,
            } => {
                let aim = target.map_or(0, |it| it as usize);
                TEAM_SIZE
                    + (2 * aim + usize::from(gimmick.is_some())) * MOVE_SLOTS
                    + usize::from(slot)
            }
            Choice::Switch(place) => place.into(),
            Choice::UseItem { item, on } => {
                let slot = self.snapshot.battle.player_bag.slot_of(item).unwrap_or(0);
                2 * Slot::ALL.len() * MOVE_SLOTS + (1 + slot) * TEAM_SIZE + usize::from(on)
            }
            _ => self.active().into(),
        }
    }

    #[inline]
    pub(super) fn worth(&self, choice: Choice) -> f32 {
        self.worths[self.place_of(choice)]
    }
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Outcome {
    pub success: bool,
    pub score: f64,
    /// A bit for each member that was on the field.
    pub fielded: u16,
}

pub(super) struct Record {
    pub luck: Luck,
    pub outcome: Outcome,
    pub steps: Vec<Step>,
}

pub(super) fn has_slip(luck: Luck) -> bool {
    luck.number() % SLIPS == SLIPS - 1
}

pub(super) fn weight(luck: Luck) -> f64 {
    if has_slip(luck) {
        WEIGHT_OF_A_SLIP
    } else {
        1.0
    }
}

/// The value that gives each step its worths, and whether its own choices are played in place of the playbook's.
pub(super) type Reading<'v> = Option<(Reader<'v>, bool)>;

/// Plays by a playbook.
pub(super) struct Player<'a> {
    matchup: Matchup<'a>,
    playbook: &'a Playbook,
    pub arena: Arena<'a>,
}

impl<'a> Player<'a> {
    pub(super) fn new(matchup: Matchup<'a>, playbook: &'a Playbook) -> Self {
        let arena = Arena::new(*matchup.fight, matchup.team);
        Self {
            matchup,
            playbook,
            arena,
        }
    }

    pub(super) fn begin(&mut self, luck: Luck) {
        self.arena.begin(self.playbook.leads, luck);
        self.arena.go_on();
    }

    pub(super) fn play_from(&mut self, step: &Step, luck: Luck) -> Outcome {
        self.arena.resume(&step.snapshot, luck);
        self.finish(luck, |_, _, _, choice| choice)
    }

    /// `watch` sees each decision with its page and the playbook's choice, and has the last word.
    #[inline]
    pub(super) fn finish(
        &mut self,
        luck: Luck,
        mut watch: impl FnMut(&mut Arena<'a>, usize, Menu, Choice) -> Choice,
    ) -> Outcome {
        let mut slips = has_slip(luck).then(|| luck.aside(2));
        // Against which rival, and after how many of its turns.
        let pages = self.playbook.pages.len();
        let moment = (slips.as_mut()).map(|it| (below(pages, it), it.u8(..4).saturating_sub(1)));
        let mut fielded = 0;
        loop {
            let (arena, battle) = (&self.arena, self.arena.battle());
            for who in battle
                .slots()
                .on(Side::Ours)
                .filter(|&it| !battle.active(it).is_absent())
            {
                fielded |= 1 << battle.active(who).member;
            }
            if let Some(ending) = arena.ending() {
                return self.outcome(ending, fielded);
            }
            let (at, menu) = (self.playbook).open(arena.first_page(), arena.engine(), arena.seat());
            let page = &self.playbook.pages[at];
            let is_due = moment == Some((at, battle.active(menu.rival).turns_out))
                && battle.request == Request::Turn
                && menu.us == Slot::Ours;
            let slip = slips.as_mut().filter(|_| is_due).and_then(|random| {
                let switches: Vec<_> = menu
                    .acts(battle)
                    .filter(|it| matches!(it, Act::Switch(_)))
                    .collect();
                page.obey(*pick(&switches, random)?, battle, menu)
            });
            let choice = slip.unwrap_or_else(|| {
                let choice = page.decide(self.arena.battle(), menu).0;
                watch(&mut self.arena, at, menu, choice)
            });
            self.arena.advance(choice);
        }
    }

    /// Beside its worth, a little for headway and for speed, which gives a slope where success is rare or sure.
    fn outcome(&self, Ending { success, worth }: Ending, fielded: u16) -> Outcome {
        let slope = 0.05 * self.arena.headway() - 0.0002 * f32::from(self.arena.turns());
        let score = (worth + slope * self.matchup.fight.price_of_a_faint()).into();
        Outcome {
            success,
            score,
            fielded,
        }
    }

    pub(super) fn record(
        &mut self,
        luck: Luck,
        appraisal: &mut Appraisal,
        reading: Reading,
    ) -> Record {
        let (mut steps, by_value) = (Vec::new(), reading.is_some_and(|it| it.1));
        self.begin(luck);
        let outcome = self.finish(luck, |arena, page, menu, choice| {
            if !menu.is_open() {
                return choice;
            }
            reading.inspect(|it| appraisal.read(it.0, arena));
            let mut step = Step {
                snapshot: arena.snapshot(),
                page: page as u8,
                menu,
                choice: if by_value {
                    appraisal.best_choice()
                } else {
                    choice
                },
                worths: Vec::with_capacity(2 * appraisal.choices.len()),
                best_worth: 0.0,
            };
            for (at, &choice) in appraisal.choices.iter().enumerate() {
                let place = step.place_of(choice);
                step.worths.resize(step.worths.len().max(place + 1), 0.0);
                step.worths[place] = appraisal.worth(at);
                step.best_worth = step.best_worth.max(step.worths[place]);
            }
            steps.push(step);
            steps[steps.len() - 1].choice
        });
        Record {
            luck,
            outcome,
            steps,
        }
    }
}

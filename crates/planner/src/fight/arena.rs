//! One team in one fight, played choice by choice.

use super::{Encounter, Ending, Fight, Leads, Luck, Seat, Standing, Team};
use crate::{
    draw::pick,
    engine::{
        Battle, BySlot, Choice, Choices, Engine, Opening, Request, SIDE_SIZE, Side, Slot, TEAM_SIZE,
    },
    policy::{Policy, TURN_LIMIT},
    risk::Risk,
};

/// A fight under way, from which it can be played again.
#[derive(Clone, Copy)]
pub(crate) struct Snapshot {
    pub battle: Battle,
    progress: Progress,
}

#[derive(Clone, Copy)]
struct Progress {
    /// A place among the fight's encounters.
    encounter: u8,
    /// The page of that encounter's first rival.
    first_page: u8,
    leads: Leads,
    /// `None` while the player is not asked.
    seat: Option<Seat>,
    /// A bit for each member that has been brought back from a faint.
    revived: u8,
    /// The number of the turn at which this battle was taken up.
    began: u16,
    /// Turns of the battles before.
    earlier_turns: u16,
    /// How many steps each rival has spent facing each of ours, in the two first slots.
    meetings: [[u8; TEAM_SIZE]; SIDE_SIZE],
}

impl Progress {
    #[inline]
    fn standing<'b>(&self, battle: &'b Battle) -> Standing<'b> {
        let revived = self.revived;
        Standing { battle, revived }
    }

    fn at(fight: &Fight, encounter: usize, leads: Leads) -> Self {
        let before = fight.encounters[..encounter].iter();
        Self {
            encounter: encounter as u8,
            first_page: before.map(|it| it.rivals.len() as u8).sum(),
            leads,
            seat: None,
            revived: 0,
            began: 0,
            earlier_turns: 0,
            meetings: Default::default(),
        }
    }
}

impl Snapshot {
    /// Of a battle that was played elsewhere. `leads` start against any later trainer.
    pub(crate) fn of(fight: &Fight, encounter: usize, leads: Leads, battle: &Battle) -> Self {
        Self {
            battle: *battle,
            progress: Progress {
                began: battle.turn,
                ..Progress::at(fight, encounter, leads)
            },
        }
    }

    pub(crate) fn standing(&self) -> Standing<'_> {
        self.progress.standing(&self.battle)
    }

    /// With this slot about to choose.
    pub(crate) fn seated(mut self, seat: Seat) -> Self {
        self.progress.seat = Some(seat);
        self
    }

    pub(crate) fn first_page(&self) -> usize {
        self.progress.first_page.into()
    }

    pub(crate) fn encounter(&self) -> usize {
        self.progress.encounter.into()
    }
}

pub(crate) struct Arena<'a> {
    pub fight: Fight<'a>,
    pub team: &'a Team,
    engines: Vec<Engine<'a>>,
    progress: Progress,
    luck: Luck,
    /// Everybody's choices in the last step for which we were asked.
    pub last_choices: BySlot<Choice>,
    /// The first faint that counts since our last choice. Its trainer is a place among the fight's encounters.
    pub our_faint: Option<Risk>,
    /// The steps played so far, with one more for each second choice of a turn.
    pub work: u64,
}

impl<'a> Arena<'a> {
    pub(crate) fn new(fight: Fight<'a>, team: &'a Team) -> Self {
        let engines = (fight.encounters.iter()).map(|it| it.engine(fight.dex, team.side(it), 0));
        Self {
            fight,
            team,
            engines: engines.collect(),
            progress: Progress::at(&fight, 0, Leads::default()),
            luck: Luck::default(),
            last_choices: BySlot([Choice::Stay; 4]),
            our_faint: None,
            work: 0,
        }
    }

    #[inline]
    pub(crate) fn engine(&self) -> &Engine<'a> {
        &self.engines[self.encounter()]
    }

    #[inline]
    pub(crate) fn engine_mut(&mut self) -> &mut Engine<'a> {
        &mut self.engines[usize::from(self.progress.encounter)]
    }

    #[inline]
    pub(crate) fn battle(&self) -> &Battle {
        self.engine().battle()
    }

    /// The page of the present trainer's first rival.
    #[inline]
    pub(crate) fn first_page(&self) -> usize {
        self.progress.first_page.into()
    }

    #[inline]
    pub(crate) fn encounter(&self) -> usize {
        self.progress.encounter.into()
    }

    pub(crate) fn is_asked(&self) -> bool {
        self.progress.seat.is_some()
    }

    #[inline]
    pub(crate) fn seat(&self) -> Seat {
        self.progress.seat.unwrap_or(Seat::ALONE)
    }

    #[inline]
    pub(crate) fn legal(&self) -> Choices {
        self.seat().legal(self.engine())
    }

    /// Since the fight began or was taken up.
    pub(crate) fn turns(&self) -> u16 {
        self.progress.earlier_turns + self.battle().turn.saturating_sub(self.progress.began)
    }

    /// A battle under way has its own leads.
    pub(crate) fn begin(&mut self, leads: Leads, luck: Luck) {
        let Some(battle) = pick(self.fight.midway, &mut luck.aside(0)) else {
            return self.begin_at(0, self.fight.encounters[0].led_by(leads), luck);
        };
        self.resume(&Snapshot::of(&self.fight, 0, leads, battle), luck);
    }

    /// With any of the trainers, and anybody on the field.
    pub(crate) fn begin_at(&mut self, encounter: usize, opening: Opening, luck: Luck) {
        let leads = [opening.leads[Side::Ours], opening.second_leads[Side::Ours]];
        (self.progress, self.luck) = (Progress::at(&self.fight, encounter, leads), luck);
        self.open(opening);
    }

    fn open(&mut self, opening: Opening) {
        let seed = self.luck.aside(1).u64(..);
        self.engine_mut().reseed(seed);
        self.engine_mut().begin(opening);
        self.progress.seat = Seat::first(self.engine());
    }

    pub(crate) fn snapshot(&self) -> Snapshot {
        Snapshot {
            battle: *self.battle(),
            progress: self.progress,
        }
    }

    pub(crate) fn resume(&mut self, snapshot: &Snapshot, luck: Luck) {
        (self.progress, self.luck) = (snapshot.progress, luck);
        self.engine_mut().resume(&snapshot.battle);
        self.progress.seat = (self.progress.seat).or_else(|| Seat::first(self.engine()));
    }

    #[inline]
    fn standing(&self) -> Standing<'_> {
        self.progress.standing(self.battle())
    }

    /// `None` while the fight goes on.
    #[inline]
    pub(crate) fn ending(&self) -> Option<Ending> {
        let battle = self.battle();
        // A line of play that needs nearly all the turns allowed is no pleasure to follow.
        let is_late = battle.turn.saturating_sub(self.progress.began) >= TURN_LIMIT * 3 / 4;
        (is_late || matches!(battle.request, Request::Over { .. }))
            .then(|| self.fight.ending(self.team, self.standing()))
    }

    #[inline]
    pub(crate) fn has_failed(&self) -> bool {
        self.fight.has_failed(self.team, self.standing())
    }

    #[inline]
    pub(crate) fn is_rescue(&self) -> bool {
        self.fight.is_rescue(self.team, self.standing())
    }

    /// The share of the rivals' HP that has been taken.
    pub(crate) fn headway(&self) -> f32 {
        let team = self.battle().parties[Side::Theirs].members().iter();
        let taken = team.map(|it| 1.0 - it.health());
        (self.first_page() as f32 + taken.sum::<f32>()) / self.fight.rivals().count() as f32
    }

    /// Makes the seat's choice, and plays on until we have another or the fight is over.
    #[inline]
    pub(crate) fn advance(&mut self, choice: Choice) {
        self.our_faint = None;
        if let Choice::UseItem { on: place, .. } | Choice::Switch(place) = choice {
            self.progress.revived |=
                u8::from(self.battle().member(Side::Ours, place).hp == 0) << place;
        }
        let seat = self.seat();
        self.progress.seat = seat.next(self.engine(), choice);
        if self.is_asked() {
            self.work += 1;
            return;
        }
        let mut choices = BySlot([Choice::Stay; 4]);
        (choices[seat.who.ally()], choices[seat.who]) = (seat.ally, choice);
        self.step(&mut choices);
        self.last_choices = choices;
        self.go_on();
    }

    /// The battle as it would be after a turn in which only this choice is made.
    pub(crate) fn rehearse(&mut self, who: Slot, choice: Choice, seed: u64) -> Battle {
        self.work += 1;
        let (start, nothing) = (*self.battle(), BySlot([Choice::Stay; 4]));
        let (engine, mut choices) = (self.engine_mut(), nothing);
        choices[who] = choice;
        engine.reseed(seed);
        if let Request::Rethink { .. } = engine.advance(choices) {
            engine.advance(nothing);
        }
        let end = *engine.battle();
        engine.resume(&start);
        end
    }

    /// Plays the steps in which we are not asked.
    #[inline]
    pub(crate) fn go_on(&mut self) {
        while !self.is_asked() {
            let Request::Over { winner } = self.battle().request else {
                self.step(&mut BySlot([Choice::Stay; 4]));
                continue;
            };
            let next = self.encounter() + 1;
            if winner != Some(Side::Ours) || next == self.engines.len() {
                return;
            }
            self.meet(next);
        }
    }

    fn meet(&mut self, next: usize) {
        let mut opening = self.fight.encounters[next].led_by(self.progress.leads);
        opening.carried = Some(self.engine().carried());
        self.progress = Progress {
            earlier_turns: self.turns(),
            revived: self.progress.revived,
            ..Progress::at(&self.fight, next, self.progress.leads)
        };
        self.open(opening);
    }

    /// Adds the choices that are not the player's.
    #[inline]
    fn step(&mut self, choices: &mut BySlot<Choice>) {
        let encounter: &Encounter = &self.fight.encounters[self.encounter()];
        let before = BySlot::each(|who| self.battle().active(who).member);
        let [us, them] = Slot::BOTH.map(|who| usize::from(before[who]));
        let met = &mut self.progress.meetings[them][us];
        *met = met.wrapping_add(1);
        let key = [
            self.team.members[us] as u8,
            them as u8,
            *met,
            self.progress.encounter,
        ];
        let mut random = self.luck.at(u32::from_le_bytes(key).into());
        let (dice, engine) = (random.u64(..), self.engine());
        let mut opponent = encounter.opponent(self.luck.number());
        for who in Side::Theirs.slots() {
            if engine.battle().asks(who) {
                choices[who] = opponent.choose(engine, who, choices[who.ally()], &mut random);
            }
        }
        let who = Slot::OursSecond;
        if let Some(mut companion) = encounter.companion.filter(|_| engine.battle().asks(who)) {
            choices[who] = (companion.player).choose(engine, who, choices[Slot::Ours], &mut random);
        }
        self.work += 1;
        let engine = self.engine_mut();
        engine.reseed(dice);
        engine.advance(*choices);
        self.progress.seat = Seat::first(self.engine());
        let battle = self.battle();
        if self.our_faint.is_none() && battle.slots().on(Side::Ours).any(|it| battle.hp(it) == 0) {
            let counts = |place: u8| {
                let candidate = self.team.members.get(usize::from(place));
                candidate.is_some_and(|&it| !self.fight.candidates[it].spared)
            };
            let faint = Risk::each_in(self.encounter(), self.engine().events(), before)
                .find(|it| counts(it.ours));
            self.our_faint = faint;
        }
    }
}

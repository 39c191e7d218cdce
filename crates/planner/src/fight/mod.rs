//! What is to be won, by whom and at what stakes, and a fast way to play it.

mod arena;
mod luck;
mod problem;
mod seat;
mod stakes;

pub(crate) use arena::{Arena, Snapshot};
use arrayvec::ArrayVec;
pub(crate) use luck::Luck;
pub use problem::Problem;
pub use seat::{Leads, Seat, has_two_slots};
pub(crate) use stakes::{Ending, RESCUE, Standing};
pub use stakes::{Objective, WIPE_COST};

use crate::{
    dex::Dex,
    engine::{Battle, BySide, Engine, Format, Opening, PlayerBag, Rules, Side, TEAM_SIZE},
    policy::Opponent,
    set::Pokemon,
};

/// A double battle has more to learn than a single one of the same teams, but each of its steps costs over twice as much.
const WORK_FOR_DOUBLES: f64 = 1.2;

/// One that we could bring.
#[derive(Clone, Copy)]
pub struct Candidate<'a> {
    pub set: &'a Pokemon,
    pub locked: bool,
    /// Its faint does not make a battle a failure.
    pub spared: bool,
    /// What its faint costs.
    pub worth: f64,
}

/// One battle to win.
#[derive(Clone, Copy)]
pub struct Encounter<'a> {
    pub rivals: &'a [Pokemon],
    /// Equally plausible ways in which the rival may choose. Battles take them in turn.
    pub opponents: &'a [Opponent],
    pub companion: Option<Companion<'a>>,
    pub rules: Rules,
    /// Our leads are the playbook's, whatever this says.
    pub opening: Opening,
    /// We are not healed between the encounter before and this one.
    pub follows_at_once: bool,
}

/// The trainer who fights beside the player in a multi battle. Its faints do not count.
#[derive(Clone, Copy)]
pub struct Companion<'a> {
    pub team: &'a [Pokemon],
    pub player: &'a Opponent,
}

impl<'a> Encounter<'a> {
    /// Our side of it: the team, and then any companion's.
    pub fn side(&self, team: &[Pokemon]) -> Vec<Pokemon> {
        [team, self.companion.map_or(&[], |it| it.team)].concat()
    }

    /// For our [side](Self::side) of it.
    pub fn engine(&self, dex: &'a Dex, side: &'a [Pokemon], seed: u64) -> Engine<'a> {
        let mut rules = self.rules;
        if let Some(companion) = self.companion {
            rules.partner_from[Side::Ours] = (side.len() - companion.team.len()) as u8;
        }
        Engine::sampling(dex, BySide([side, self.rivals]), rules, seed)
    }

    pub fn led_by(&self, leads: Leads) -> Opening {
        let mut opening = self.opening;
        (opening.leads[Side::Ours], opening.second_leads[Side::Ours]) = leads.into();
        opening
    }

    /// The rival of the battle with this number.
    #[inline]
    pub fn opponent(&self, number: usize) -> &'a Opponent {
        match self.opponents {
            [only] => only,
            several => &several[number % several.len()],
        }
    }

    /// As a single battle, with no companion.
    pub(crate) fn as_single(&self) -> Self {
        let rules = Rules {
            format: Format::Single,
            partner_from: BySide::default(),
            ..self.rules
        };
        let first = match self.rules.partner_from[Side::Theirs] {
            0 => self.rivals.len(),
            second => second.into(),
        };
        Self {
            rivals: &self.rivals[..first],
            companion: None,
            rules,
            opening: Opening {
                player_bag: PlayerBag::default(),
                ..self.opening
            },
            ..*self
        }
    }

    /// A duel with one of its rivals, in which nobody has items.
    pub(crate) fn against(&self, rival: usize) -> Self {
        let mut duel = self.as_single();
        duel.rivals = &self.rivals[rival..=rival];
        (duel.opening.leads, duel.opening.bags) = Default::default();
        duel
    }

    pub(crate) fn is_double(&self) -> bool {
        self.rules.format != Format::Single
    }
}

/// One trainer, or several with no healing between them, which must be played as one.
#[derive(Clone, Copy)]
pub(crate) struct Fight<'a> {
    pub dex: &'a Dex,
    pub candidates: &'a [Candidate<'a>],
    pub encounters: &'a [Encounter<'a>],
    /// All that the same team must win, these among them.
    pub run: &'a [Encounter<'a>],
    /// The faints that a success may have.
    pub losses: u8,
    pub objective: Objective,
    /// The candidates that must lead.
    pub leads: [Option<usize>; 2],
    /// For a battle under way, equally likely guesses at what its position leaves open. Else empty.
    pub midway: &'a [Battle],
}

/// Places among a fight's candidates, in the order of the party.
pub(crate) type Members = ArrayVec<usize, TEAM_SIZE>;

#[derive(Clone, Debug)]
pub(crate) struct Team {
    pub members: Members,
    pub sets: Vec<Pokemon>,
    /// Our side of each of the run's multi battles.
    accompanied: Vec<Vec<Pokemon>>,
}

impl Team {
    fn side(&self, encounter: &Encounter) -> &[Pokemon] {
        let is_its = |side: &&Vec<Pokemon>| {
            (encounter.companion).is_some_and(|it| side[self.sets.len()..] == *it.team)
        };
        self.accompanied.iter().find(is_its).unwrap_or(&self.sets)
    }
}

impl<'a> Fight<'a> {
    pub(crate) fn team(&self, members: Members) -> Team {
        let sets = Vec::from_iter(members.iter().map(|&it| self.candidates[it].set.clone()));
        let multis = self.run.iter().filter(|it| it.companion.is_some());
        Team {
            accompanied: multis.map(|it| it.side(&sets)).collect(),
            sets,
            members,
        }
    }

    /// A run as the fights between which the team is healed.
    pub(crate) fn stretches(self) -> impl Iterator<Item = Self> {
        let stretches = self.encounters.chunk_by(|_, next| next.follows_at_once);
        stretches.map(move |encounters| Self { encounters, ..self })
    }

    /// Of all its trainers, in the order of a playbook's pages.
    pub(crate) fn rivals(&self) -> impl Iterator<Item = &'a Pokemon> + use<'a> {
        self.encounters.iter().flat_map(|it| it.rivals)
    }

    pub(crate) fn has_doubles(&self) -> bool {
        self.encounters.iter().any(Encounter::is_double)
    }

    pub(crate) fn has_a_bag(&self) -> bool {
        !self.encounters[0].opening.player_bag.is_empty()
    }

    /// How much there is to learn with so many a side, where a single battle of six against six is 1.
    pub(crate) fn size(&self, ours: usize, theirs: usize) -> f64 {
        let size = ((ours * theirs) as f64 / 36.0).min(9.0).sqrt();
        size * if self.has_doubles() {
            WORK_FOR_DOUBLES
        } else {
            1.0
        }
    }

    /// Each way in which the team may start.
    pub(crate) fn leads(&self, team: &Team) -> Vec<Leads> {
        let may_lead = |at: usize| {
            let places = (0..).zip(&team.members);
            let wanted = self.leads[at];
            places.filter_map(move |(place, &it)| {
                wanted.is_none_or(|lead| lead == it).then_some(place)
            })
        };
        let needs_two = |it: &Encounter| has_two_slots(&it.rules);
        if team.members.len() < 2 || !self.encounters.iter().any(needs_two) {
            return may_lead(0).map(|it| [it; 2]).collect();
        }
        // Which of the two stands first matters only if a single battle comes first.
        let is_ordered = self.leads[0].is_some() || !needs_two(&self.encounters[0]);
        let pairs = may_lead(0).flat_map(|first| may_lead(1).map(move |second| [first, second]));
        pairs
            .filter(|&[first, second]| first < second || (is_ordered && first > second))
            .collect()
    }
}

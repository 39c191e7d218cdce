//! What each position of one fight is worth, and each choice in it.
//!
//! The trainer is a known random policy, so a fight is a Markov decision process. Its values are learned afresh for
//! each fight by Q(λ), in practice battles.
//!
//! | module | its job |
//! |---|---|
//! | `blows`, `facing`, `features`, `choices`, `rows` | a position and its choices as numbers |
//! | `net`, `vector` | from those numbers to a worth |
//! | `manner`, `made_up`, `practice` | battles that try things out, and what they teach |
//! | `learn` | rounds of practice and teaching, on all threads |

mod blows;
mod choices;
mod facing;
mod features;
mod learn;
mod made_up;
mod manner;
mod net;
mod practice;
mod rows;
mod vector;

use blows::KnownBlows;
use facing::Facing;
use features::Layout;
pub(crate) use learn::{Course, SQUADS, learn, merit, study};
pub(crate) use manner::Guide;
use net::{Features, Net, Outputs, Pupil};
use practice::is_attack;

use crate::{
    draw::{highest, sigmoid},
    engine::{Choice, Choices, Request, Side},
    fight::{Arena, Fight, Leads, Luck, RESCUE, Team},
    playbook::is_for_a_partner,
    policy::Rng,
};

/// Once the rivals that are out have had so many turns, each further one counts against every choice but an attack.
/// Without that, an error of a hair in the net can keep two harmless choices taking turns for ever.
const PATIENCE: u8 = 8;
const IMPATIENCE: f32 = 0.01;

/// It has two halves with the same layout: one for the objective, and one for the rescue once that is out of reach.
#[derive(Clone)]
pub(crate) struct Value {
    /// What is read. It lags a round of practice behind the pupil, so that both can work at once.
    net: Net,
    pupil: Pupil,
    half: usize,
}

impl Value {
    /// It knows nothing yet. `team` is any.
    pub(crate) fn new(fight: &Fight, team: &Team, random: &mut Rng) -> Self {
        let mut arena = Arena::new(*fight, team);
        arena.begin(Leads::default(), Luck::default());
        let facing = Facing::new(&mut arena, &mut KnownBlows::default());
        let (features, outputs) = (&mut Features::default(), &mut Vec::new());
        let Layout { inputs, rows } = features::write(&arena, &facing, 0, &[], features, outputs);
        // A choice's rows start at 0, so that none is favoured. The two that all share give the inputs a gradient.
        let spread = |row: usize| match (row % rows).checked_sub(inputs) {
            None => 0.06,
            Some(0 | 1) => 0.2,
            Some(_) => 0.0,
        };
        let mut net = Net::new(2 * rows, spread, random);
        // Worths start low and rise. From above they would be slow to fall wherever play can go in circles.
        [inputs, inputs + 1]
            .into_iter()
            .for_each(|row| net.set_bias(row, -1.5));
        Self {
            pupil: Pupil::new(net.clone()),
            net,
            half: rows,
        }
    }

    pub(crate) fn reader(&self) -> Reader<'_> {
        Reader {
            net: &self.net,
            half: self.half,
        }
    }
}

/// A value as it stands.
#[derive(Clone, Copy)]
pub(crate) struct Reader<'v> {
    net: &'v Net,
    half: usize,
}

/// One position's choices and their worths. It keeps a cache, so use one for many positions of a fight.
#[derive(Default)]
pub(crate) struct Appraisal {
    pub choices: Choices,
    pub logits: Vec<f32>,
    /// The place of the best choice.
    pub best: usize,
    /// The most that this position can be worth.
    scale: f32,
    /// What turns a logit into that of the chance of success; `None` once there is no such chance.
    chance: Option<f32>,
    features: Features,
    outputs: Vec<Outputs>,
    known: KnownBlows,
}

impl Appraisal {
    /// We must be asked for a choice.
    #[inline]
    pub(crate) fn read(&mut self, value: Reader, arena: &mut Arena) {
        let facing = Facing::new(arena, &mut self.known);
        let (is_rescue, has_failed) = (arena.is_rescue(), arena.has_failed());
        let first = if is_rescue { value.half } else { 0 };
        self.choices = arena.legal();
        if arena.battle().state.is_double {
            self.choices.retain(|it| !harms_our_partner(arena, *it));
        }
        let Self {
            choices,
            features,
            outputs,
            ..
        } = self;
        features::write(arena, &facing, first, choices, features, outputs);
        self.logits.resize(choices.len(), 0.0);
        let shift = net::appraise(value.net, features, outputs, &mut self.logits);
        self.best = highest(&self.logits);
        self.scale = if is_rescue { RESCUE } else { 1.0 };
        self.chance = (!has_failed).then_some(shift);
    }

    /// Makes the best choice an attack, if the battle drags on and one is nearly as good.
    ///
    /// Practice and drafts must not hurry, or they would never see a stall through.
    #[inline]
    pub(crate) fn hurry(&mut self, arena: &Arena) {
        let battle = arena.battle();
        let rivals = battle.standing().on(Side::Theirs);
        let turns = rivals.map(|it| battle.active(it).turns_out).min();
        let waited = turns.unwrap_or(0).saturating_sub(PATIENCE);
        if waited > 0 && battle.request == Request::Turn {
            let fine = IMPATIENCE * f32::from(waited);
            let hurried = |(logit, &choice): (&f32, &Choice)| {
                logit - if is_attack(arena, choice) { 0.0 } else { fine }
            };
            self.best = highest(&Vec::from_iter(
                self.logits.iter().zip(&self.choices).map(hurried),
            ));
        }
    }

    #[inline]
    pub(crate) fn best_choice(&self) -> Choice {
        self.choices[self.best]
    }

    /// Of the choice at this place.
    #[inline]
    pub(crate) fn worth(&self, at: usize) -> f32 {
        self.scale * sigmoid(self.logits[at])
    }

    /// The net's own guess at the chance of success after the choice at this place.
    #[inline]
    pub(crate) fn chance(&self, at: usize) -> f32 {
        self.chance
            .map_or(0.0, |shift| sigmoid(self.logits[at] + shift))
    }

    /// How far the position is from being decided, from 0 to 1.
    fn doubt(&self) -> f32 {
        let worth = sigmoid(self.logits[self.best]);
        4.0 * worth * (1.0 - worth)
    }

    pub(crate) fn place_of(&self, choice: Choice) -> Option<usize> {
        self.choices.iter().position(|&it| it == choice)
    }

    /// Each way to start, and the logit of the fight's worth then.
    pub(crate) fn leads(&mut self, value: Reader, arena: &mut Arena) -> (Vec<Leads>, Vec<f32>) {
        let leads = arena.fight.leads(arena.team);
        let logit = |&leads: &Leads| {
            arena.begin(leads, Luck::default());
            self.read(value, arena);
            self.logits[self.best]
        };
        let logits = leads.iter().map(logit).collect();
        (leads, logits)
    }
}

/// Such a choice is seldom any good, and trying them all would slow the learning.
fn harms_our_partner(arena: &Arena, choice: Choice) -> bool {
    let who = arena.seat().who;
    let Choice::Move { slot, target, .. } = choice else {
        return false;
    };
    let id = arena.battle().active(who).moves[usize::from(slot)];
    target == Some(who.ally())
        && !is_for_a_partner(arena.fight.dex, id, arena.engine().targets(who, id))
}

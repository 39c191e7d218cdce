//! The rival's part of the advice: its decisions, under the names that a player reads.

use std::collections::HashMap;

use counterpick_games::Edition;
use counterpick_games::position::{Forecast, Party, PokemonState, Position, Rival, slot_name};
use counterpick_pokemon::engine::{BySide, Side, Slot};
use counterpick_pokemon::policy::trainer::{BagItem, Basis, Decision, Flags, Trainer};

use crate::answer::{Advice, Intent, Reason, TheirAttack, TheirChoice};
use crate::commands::playbook::Roll;
use crate::common::remarks::Remarks;

pub(super) type Trainers = HashMap<(Edition, Flags), Trainer>;

pub(super) fn predict(
    position: &Position,
    rolls: &BySide<Roll>,
    trainers: &mut Trainers,
    remarks: &mut Remarks,
) -> Advice {
    let (dex, game) = (&position.dex, position.trainers_game());
    let flags = position.trainer.profile.flags & (Flags::RUN_AND_BUN | Flags::RADICAL_RED);
    let trainer = (trainers.entry((Edition::of(dex, game), flags)))
        .or_insert_with(|| Trainer::with_flags(dex, game, flags));
    let basis = match position.rival {
        Rival::Game => Some(Basis::of(dex, game).with_flags(flags)),
        _ => None,
    };
    let (stand_in, is_double) = (
        basis.is_some_and(Basis::is_stand_in),
        position.rules().is_double(),
    );
    match basis.and_then(|it| it.note(dex, game, is_double)) {
        Some(text) if stand_in => remarks.warn("stand_in", text),
        Some(text) => remarks.note(text),
        None => {}
    }
    if position.rival == Rival::Game && position.game.is_none() {
        remarks.note(format!("No \"game\" is given, so the trainer is {game}'s."));
    }

    let (mut rivals, mut companion) = (Vec::new(), None);
    for who in position.played_slots() {
        let intent = Namer {
            position,
            rolls,
            who,
        }
        .intent(trainer);
        match who.side() {
            Side::Theirs => rivals.extend(intent),
            Side::Ours => companion = intent,
        }
    }
    let (first, theirs) = (
        rivals.first().cloned().unwrap_or_default(),
        position.theirs.on_field(),
    );
    let fallen = to_be_replaced(position);
    let mut advice = Advice {
        id: position.id.clone(),
        game: position.game.map(|it| dex.game_name(it)),
        stand_in,
        ours: dex.name(position.ours.on_field().pokemon.species).into(),
        theirs: dex.name(theirs.pokemon.species).into(),
        our_active_fainted: fallen.is_some(),
        their_active_fainted: theirs.hp == 0,
        choices: Vec::new(),
        outlook: None,
        followed: None,
        was_cut: false,
        losses: 0,
        spared: Vec::new(),
        unmodelled: Vec::new(),
        their_choices: first.their_choices,
        their_moves: first.their_moves,
        passed_over: first.passed_over,
        their_next: first.their_next,
        rivals: if is_double { rivals } else { Vec::new() },
        companion,
    };
    if let Some(place) = fallen {
        advice.forget_the_next_turn();
        remarks.note(format!(
            "What the rival does next depends on who replaces {}. To see it, ask again with that one in.",
            rolls[Side::Ours].names[place]
        ));
    }
    advice
}

/// The place of one of ours that has fainted, and is still in its slot.
fn to_be_replaced(position: &Position) -> Option<usize> {
    let is_asked = |who| !position.rules().is_double() || position.battle(&mut |it| it).asks(who);
    let mut slots = Side::Ours.slots().into_iter();
    let has_fainted = |who| position.ours.at(who).is_some_and(|it| it.hp == 0);
    (position.ours).place_of(slots.find(|&who| has_fainted(who) && is_asked(who))?)
}

impl Advice {
    /// What those who stand will do depends on who is sent in first.
    pub(super) fn forget_the_next_turn(&mut self) {
        let intents = self.rivals.iter_mut().chain(&mut self.companion);
        for it in intents.filter(|it| !it.fainted) {
            (it.their_choices, it.passed_over, it.their_next) = Default::default();
            (it.attacks, it.their_moves) = Default::default();
        }
        if !self.their_active_fainted {
            (self.their_choices, self.passed_over, self.their_next) = Default::default();
            self.their_moves.clear();
        }
    }
}

/// Words the decisions of one slot.
struct Namer<'a> {
    position: &'a Position,
    rolls: &'a BySide<Roll>,
    who: Slot,
}

impl Namer<'_> {
    fn party(&self, who: Slot) -> &Party {
        match who.side() {
            Side::Ours => &self.position.ours,
            Side::Theirs => &self.position.theirs,
        }
    }

    fn species(&self, member: &PokemonState) -> String {
        self.position.dex.name(member.pokemon.species).into()
    }

    /// As our choices name it, which tells two of a species apart.
    fn name(&self, who: Slot, member: &PokemonState) -> String {
        let place = (self.party(who).team.iter()).position(|it| std::ptr::eq(it, member));
        let name = place.and_then(|it| self.rolls[who].names.get(it));
        name.cloned().unwrap_or_else(|| self.species(member))
    }

    fn intent(&self, trainer: &Trainer) -> Option<Intent> {
        let (member, now) = (
            self.party(self.who).at(self.who)?,
            self.position.forecast(trainer, self.who),
        );
        let move_count = if member.hp == 0 {
            0
        } else {
            member.pokemon.moves.len()
        };
        let mut their_choices = self.choices(&now, now.prediction.decisions.iter().copied());
        if their_choices.is_empty() && member.hp > 0 {
            let recharges = member.volatiles.get("mustrecharge").is_some();
            their_choices.push(TheirChoice {
                choice: if recharges { "Recharge" } else { "Fight" }.into(),
                chance: 1.0,
                species: None,
                incoming: None,
                target: None,
                target_slot: None,
                reasons: Vec::new(),
            });
        }
        let unpicked = (0..move_count as u8).flat_map(|slot| ways_to_use(&now, slot));
        let mut passed_over = self.choices(&now, unpicked.map(|it| (it, 0.0)));
        passed_over.retain(|it| !their_choices.iter().any(|picked| picked.is_like(it)));
        let next = (self.position.forecast_after_faint(trainer, self.who)).unwrap_or_default();
        let attacks = now
            .prediction
            .attacks
            .iter()
            .filter_map(|&(decision, chance)| {
                Some(TheirAttack {
                    slot: decision.move_slot()?,
                    target_slot: self.named(decision, chance).target_slot,
                    chance,
                })
            });
        Some(Intent {
            slot: self.who.is_second().into(),
            species: self.species(member),
            name: self.name(self.who, member),
            fainted: member.hp == 0,
            their_choices,
            their_moves: now.prediction.moves()[..move_count].to_vec(),
            attacks: attacks.collect(),
            passed_over,
            their_next: self.choices(&next, next.prediction.decisions.iter().copied()),
        })
    }

    /// Decisions with one name, such as two Full Restores, are one choice.
    fn choices(
        &self,
        forecast: &Forecast,
        decisions: impl Iterator<Item = (Decision, f64)>,
    ) -> Vec<TheirChoice> {
        let mut choices: Vec<TheirChoice> = Vec::new();
        for (decision, chance) in decisions {
            let choice = self.named(decision, chance);
            match choices.iter_mut().find(|it| it.is_like(&choice)) {
                Some(known) => known.chance += chance,
                None => choices.push(TheirChoice {
                    reasons: reasons(forecast, decision),
                    ..choice
                }),
            }
        }
        // Adding up leaves a certainty a hair away from 1.
        if let [only] = &mut choices[..] {
            only.chance = only.chance.round();
        }
        choices.sort_by(|a, b| b.chance.total_cmp(&a.chance));
        choices
    }

    /// Without its reasons.
    fn named(&self, decision: Decision, chance: f64) -> TheirChoice {
        let (position, party) = (self.position, self.party(self.who));
        let dex = &position.dex;
        let (incoming, aim) = match decision {
            Decision::Switch(place) => (party.team.get(usize::from(place)), None),
            Decision::Aimed(_, aim) => (None, Some(aim)),
            _ => (None, None),
        };
        let target = aim.and_then(|it| self.party(it.slot(self.who)).at(it.slot(self.who)));
        let choice = match decision {
            Decision::Move(slot) | Decision::Aimed(slot, _) => {
                let member = party.at(self.who).unwrap_or(party.on_field());
                dex.name(member.pokemon.moves[usize::from(slot)]).into()
            }
            Decision::Struggle => "Struggle".into(),
            Decision::Switch(place) => format!("switch {place}"),
            Decision::Item { slot, .. } => match position.bag_of(self.who)[usize::from(slot)] {
                Some(BagItem::XDefense) if dex.generation().number() <= 3 => "item X Defend".into(),
                item => format!("item {}", item.map_or("", BagItem::name)),
            },
        };
        TheirChoice {
            choice,
            chance,
            species: incoming.map(|it| self.species(it)),
            incoming: incoming.map(|it| self.name(self.who, it)),
            target: (aim.zip(target)).map(|(aim, it)| self.name(aim.slot(self.who), it)),
            target_slot: aim.map(slot_name),
            reasons: Vec::new(),
        }
    }
}

impl TheirChoice {
    fn is_like(&self, other: &Self) -> bool {
        self.choice == other.choice && self.target_slot == other.target_slot
    }
}

/// A move at each foe for which it has a reason; or else with no target, unless it may be picked with one.
fn ways_to_use(forecast: &Forecast, slot: u8) -> Vec<Decision> {
    let weighed = forecast.reasons.iter().map(|it| it.decision);
    let picked = forecast.prediction.decisions.iter().map(|it| it.0);
    let is_aimed =
        |it: &Decision| matches!(*it, Decision::Aimed(own, aim) if own == slot && aim.is_foe());
    let mut ways = Vec::from_iter(weighed.filter(is_aimed));
    if ways.is_empty() && !picked.into_iter().any(|it| it.move_slot() == Some(slot)) {
        ways.push(Decision::Move(slot));
    }
    ways
}

fn reasons(forecast: &Forecast, decision: Decision) -> Vec<Reason> {
    let own = forecast.reasons.iter().filter(|it| it.decision == decision);
    let mut reasons: Vec<_> = own
        .map(|it| Reason {
            text: it.why,
            points: it.favour,
            chance: it.chance,
        })
        .collect();
    let weight = |it: &Reason| f64::from(it.points).abs() * it.chance;
    reasons.sort_by(|a, b| weight(b).total_cmp(&weight(a)));
    reasons
}

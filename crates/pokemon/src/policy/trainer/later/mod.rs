//! The trainers of generations 3 and 4, and the stand-in for later ones.
//!
//! Each turn a trainer thinks of a switch, then of an item, then of a move, all before it sees the player's choice.

mod bench;
mod chart;
mod context;
mod effect;
mod estimate;
mod facts;
mod games;
mod hand;
mod hits;
mod items;
mod listed;
mod misread_weather;
mod outlook;
mod pair;
mod phantom_weather;
mod remembered;
mod row;
mod rules;
mod scoring;
mod send_out;
mod speed;
mod stand_in;
mod switching;
mod targeting;

use std::{
    collections::{BTreeMap, BTreeSet},
    ops::ControlFlow,
    sync::atomic::{AtomicU64, Ordering},
};

use context::Context;
pub(super) use games::Games;
use listed::Listed;
use rules::Layers;
use scoring::Scoring;

use super::{Aim, Decision, Prediction, Reason, View, decision::share};
use crate::dex::{Dex, Entry, Move};

/// One game's rules, with all that can be worked out before a battle.
#[derive(Clone, Debug)]
pub(super) struct Rulebook {
    dex: Dex,
    game: Games,
    moves: Vec<Listed>,
    layers: &'static Layers,
    /// It tells this rulebook, and its copies, from every other.
    serial: u64,
}

impl Rulebook {
    pub(super) fn new(dex: &Dex, game: Games) -> Self {
        static MADE: AtomicU64 = AtomicU64::new(0);
        Self {
            dex: dex.clone(),
            game,
            moves: Listed::all(dex),
            layers: rules::layers(game),
            serial: MADE.fetch_add(1, Ordering::Relaxed),
        }
    }

    fn listed(&self, id: Move) -> &Listed {
        &self.moves[id.index()]
    }

    pub(super) fn draw(&self, view: &View, random: &mut impl FnMut() -> u64) -> Decision {
        let mut context = Context::new(self, view);
        if view.must_replace() {
            let next = match &context.next_members()[..] {
                [] => return Decision::Struggle,
                [only] => only.0,
                two => two[(random() & 1) as usize].0,
            };
            return Decision::Switch(next);
        }
        let outlook = (!context.is_double() && context.foe.hp > 0).then(|| context.outlook());
        context.known = outlook.as_ref();
        let mut switch = None;
        let _ = context.offer_switches(&mut |offer| {
            if offer.chance == 0.0 || share(random()) >= offer.chance {
                return ControlFlow::Continue(());
            }
            switch = offer.member;
            ControlFlow::Break(())
        });
        let other = switch
            .map(Decision::Switch)
            .or_else(|| context.item().map(|item| item.0));
        other.unwrap_or_else(|| context.draw_attack(random))
    }

    pub(super) fn predict(&self, view: &View) -> Prediction {
        let (context, mut prediction) = (Context::new(self, view), Prediction::default());
        let (others, attacks) = other_than_attacks(&context);
        for reason in others {
            prediction.add(reason.decision, reason.chance);
        }
        if !view.must_replace() {
            prediction.add_attacks(context.attacks(), attacks);
        }
        prediction
    }

    pub(super) fn reasons(&self, view: &View) -> Vec<Reason> {
        let context = Context::new(self, view);
        let mut reasons = other_than_attacks(&context).0;
        if !view.must_replace() {
            reasons.extend(context.attack_reasons());
        }
        reasons
    }

    pub(super) fn scores(&self, view: &View, aim: Aim) -> Vec<([i16; 4], f64)> {
        let scores = Scoring::new(&Context::new(self, view).against(aim)).scores(&mut |_, _, _| {});
        (scores
            .into_iter()
            .map(|(scores, chance)| (scores.map(i16::from), chance)))
        .collect()
    }

    /// A row's number is the same in every game.
    pub(super) fn rows(&self) -> BTreeMap<u16, String> {
        let mut rows = BTreeMap::new();
        for listed in self.moves.iter().filter(|listed| self.dex.has(listed.id)) {
            for row in (self.layers.on_foe.iter())
                .chain(&self.layers.on_ally)
                .flat_map(|layer| layer.rows(listed.effect))
            {
                let label = || format!("{:?} {:+}: {}", listed.id, row.change, row.why);
                rows.entry(row.number).or_insert_with(label);
            }
        }
        rows
    }

    pub(super) fn rows_firing(&self, view: &View) -> BTreeSet<u16> {
        let mut numbers = BTreeSet::new();
        let context = Context::new(self, view);
        for aim in context.targets() {
            Scoring::new(&context.against(aim)).scores(&mut |_, row, _| {
                numbers.insert(row.number);
            });
        }
        numbers
    }
}

/// Each switch, item or send-out with its chance, and the chance that is left for an attack.
fn other_than_attacks<'a>(context: &'a Context<'a>) -> (Vec<Reason>, f64) {
    let mut reasons = Vec::new();
    let mut add = |decision, why, chance| {
        if chance > 0.0 {
            Reason {
                decision,
                why,
                chance,
                favour: 0,
            }
            .add_to(&mut reasons);
        }
    };
    if context.view.must_replace() {
        let next = context.next_members();
        for &(place, why) in &next {
            add(Decision::Switch(place), why, 1.0 / next.len() as f64);
        }
        return (reasons, 0.0);
    }
    let (mut undecided, mut stays) = (1.0, 0.0);
    let _ = context.offer_switches(&mut |offer| {
        match offer.member {
            Some(place) => add(Decision::Switch(place), offer.why, undecided * offer.chance),
            None => stays += undecided * offer.chance,
        }
        undecided *= 1.0 - offer.chance;
        ControlFlow::Continue(())
    });
    match context.item() {
        Some((decision, why)) => {
            add(decision, why, undecided + stays);
            (reasons, 0.0)
        }
        None => (reasons, undecided + stays),
    }
}

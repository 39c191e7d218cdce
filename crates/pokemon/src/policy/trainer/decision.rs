//! What a trainer does next, and with what chance.

/// One thing that a trainer can do. Slots count from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Decision {
    Move(u8),
    /// It attacks with no move that it may choose.
    Struggle,
    /// To this place in its team, by choice or after a faint.
    Switch(u8),
    /// `emptied` has a bit for each slot of the bag that is lost, which in generation 4 can be several.
    Item {
        slot: u8,
        emptied: u8,
    },
}

/// The exact chances of a trainer's next decision.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Prediction {
    /// Each decision once, with a chance above 0. The chances add up to 1.
    pub decisions: Vec<(Decision, f64)>,
    /// The chance of each move slot, given that it attacks.
    pub moves: [f64; 4],
}

impl Prediction {
    pub fn add(&mut self, decision: Decision, chance: f64) {
        match self.decisions.iter_mut().find(|known| known.0 == decision) {
            Some(known) => known.1 += chance,
            None if chance > 0.0 => self.decisions.push((decision, chance)),
            None => {}
        }
    }

    pub fn chance(&self, decision: Decision) -> f64 {
        let found = self.decisions.iter().find(|known| known.0 == decision);
        found.map_or(0.0, |known| known.1)
    }
}

/// Something that speaks for or against a decision.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Reason {
    pub decision: Decision,
    /// A phrase for the player, about the rival: "sees a KO".
    pub why: &'static str,
    /// That it counts this turn.
    pub chance: f64,
    /// Points of a move's score, above 0 if they are in its favour. An item or a switch has 0.
    pub favour: i8,
}

impl Reason {
    /// The same reason reached in two ways is one, with both chances.
    pub(super) fn add_to(self, reasons: &mut Vec<Self>) {
        let key = |it: &Self| (it.decision, it.why, it.favour);
        match reasons.iter_mut().find(|known| key(known) == key(&self)) {
            Some(known) => known.chance = (known.chance + self.chance).min(1.0),
            None => reasons.push(self),
        }
    }
}

//! Chained duels: each starts from the states in which the fighter won the one before.

use std::sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError};

use counterpick_pokemon::dex::Weather;
use counterpick_pokemon::duel::{Duel, Outcome, Setup, Start, Stop, Stopped, endless_weather_of};
use counterpick_solve::NEVER_STOP;
use counterpick_solve::partition::{Chain, Worth};
use rustc_hash::FxHashMap;

use crate::Switch;
use crate::answer::{Entry, Variant};
use crate::rules::pokemon::sides::{Entrant, Party, Sides};

/// A chain's last duel.
pub(super) struct Link {
    pub(super) outcome: Outcome,
    /// Of the whole chain.
    pub(super) worth: Worth,
    /// Worked out only for the few chains that go on.
    survivors: OnceLock<Option<Start>>,
}

pub(super) struct Chains<'a> {
    pub(super) sides: &'a Sides,
    switch: Switch,
    /// By trainer, the weather as each rival arrives, and after the last.
    weather: Vec<Vec<Option<Weather>>>,
    links: Mutex<FxHashMap<Chain, Arc<Link>>>,
}

impl<'a> Chains<'a> {
    pub(super) fn new(sides: &'a Sides, switch: Switch) -> Self {
        let weather = |party: &Party| {
            let mut standing = vec![sides.weather];
            for (place, rival) in party.rivals.iter().enumerate() {
                standing.push(endless_weather_of(&sides.dex, &rival.pokemon).or(standing[place]));
            }
            standing
        };
        Self {
            sides,
            switch,
            weather: sides.trainers.iter().map(weather).collect(),
            links: Mutex::default(),
        }
    }

    /// The forms that a fighter may take, in the order of [`Chain::variant`].
    pub(super) fn variants(&self, fighter: usize) -> &'static [Variant] {
        match self.sides.can_mega_evolve(&self.sides.ours[fighter]) {
            true => &[Variant::Base, Variant::Mega],
            false => &[Variant::Base],
        }
    }

    pub(super) fn variant(&self, chain: Chain) -> Variant {
        self.variants(chain.fighter)[chain.variant]
    }

    /// A fresh fighter against one rival, in each of its forms.
    pub(super) fn first_fights(
        &self,
        fighter: usize,
        trainer: usize,
        rival: usize,
    ) -> impl Iterator<Item = Chain> + use<> {
        (0..self.variants(fighter).len()).map(move |variant| Chain {
            trainer,
            fighter,
            variant,
            rivals: 1 << rival,
        })
    }

    /// Our fighter, and the rival of the chain's last duel.
    pub(super) fn entrants(&self, chain: Chain) -> (&'a Entrant, &'a Entrant) {
        let rivals = &self.sides.trainers[chain.trainer].rivals;
        (&self.sides.ours[chain.fighter], &rivals[chain.last()])
    }

    /// The chain must be a single fight, or have a prefix that can be won.
    pub(super) fn link(&self, chain: Chain, stop: Stop) -> Result<Arc<Link>, Stopped> {
        if let Some(link) = self.links().get(&chain) {
            return Ok(link.clone());
        }
        let before = self.worth_before(chain, stop)?;
        let outcome = self.with_duel(chain, stop, |duel| duel.solve())?;
        Ok(self.keep(chain, before, outcome))
    }

    /// The chain's worth, or `None` as soon as its chance is shown not to exceed `floor`.
    pub(super) fn worth_above(
        &self,
        chain: Chain,
        floor: f64,
        stop: Stop,
    ) -> Result<Option<Worth>, Stopped> {
        let left_early = chain.prefix().filter(|_| entry(chain) == Entry::Returns);
        if !left_early.map_or(Ok(true), |prefix| self.may_leave(prefix, stop))? {
            return Ok(None);
        }
        let known = self.links().get(&chain).cloned();
        let link = match known {
            Some(link) => link,
            None => {
                let before = self.worth_before(chain, stop)?;
                let needed = floor / before.chance;
                let Some(outcome) = self.with_duel(chain, stop, |duel| duel.solve_above(needed))?
                else {
                    return Ok(None);
                };
                self.keep(chain, before, outcome)
            }
        };
        // A search that is out of time still needs its single fights.
        let stop = if chain.prefix().is_some() {
            stop
        } else {
            NEVER_STOP
        };
        let may_end = link.worth.chance == 0.0 || self.may_leave(chain, stop)?;
        Ok(Some(Worth {
            may_end,
            ..link.worth
        }))
    }

    /// In Set style a switch takes a turn, which a fighter in mid-Outrage does not have.
    fn may_leave(&self, chain: Chain, stop: Stop) -> Result<bool, Stopped> {
        if self.switch != Switch::Hit || !self.terms(chain).more_follow {
            return Ok(true);
        }
        Ok(self
            .survivors(chain, stop)?
            .is_none_or(|it| !it.may_be_locked()))
    }

    fn worth_before(&self, chain: Chain, stop: Stop) -> Result<Worth, Stopped> {
        match chain.prefix() {
            Some(prefix) => Ok(self.link(prefix, stop)?.worth),
            None => Ok(Worth {
                chance: 1.0,
                wear: 0.0,
                may_end: true,
            }),
        }
    }

    fn keep(&self, chain: Chain, before: Worth, outcome: Outcome) -> Arc<Link> {
        let chances = outcome.chances;
        // Between equal chances, a figure with no caveat is worth more than any HP.
        let caveats = 4 * u8::from(!outcome.unmodelled.is_empty());
        let link = Arc::new(Link {
            worth: Worth {
                chance: before.chance * chances.win,
                wear: before.wear + (1.0 - chances.hp_left) + f64::from(caveats),
                may_end: true,
            },
            outcome,
            survivors: OnceLock::new(),
        });
        self.links().insert(chain, link.clone());
        link
    }

    fn links(&self) -> MutexGuard<'_, FxHashMap<Chain, Arc<Link>>> {
        self.links.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// The states in which the chain's last duel is won.
    pub(super) fn survivors(&self, chain: Chain, stop: Stop) -> Result<Option<Start>, Stopped> {
        let link = self.link(chain, stop)?;
        if let Some(known) = link.survivors.get() {
            return Ok(known.clone());
        }
        let found = self.with_duel(chain, stop, |duel| duel.survivors(link.outcome.lines))?;
        Ok(link.survivors.get_or_init(|| found).clone())
    }

    /// Sets up the chain's last duel for `work`.
    pub(super) fn with_duel<T>(
        &self,
        chain: Chain,
        stop: Stop,
        work: impl FnOnce(&mut Duel) -> Result<T, Stopped>,
    ) -> Result<T, Stopped> {
        let (sides, (ours, theirs)) = (self.sides, self.entrants(chain));
        let weather = self.weather[chain.trainer][chain.last()];
        let carried = chain.prefix().map(|prefix| self.survivors(prefix, stop));
        let start = match (carried.transpose()?.flatten(), entry(chain)) {
            (Some(worn), Entry::Stays) => worn,
            (Some(worn), _) => worn.switched_out(&sides.dex, &ours.pokemon, weather, sides.terrain),
            (None, _) => Start::fresh(&sides.dex, &ours.pokemon, weather, sides.terrain),
        };
        let terms = self.terms(chain);
        work(&mut Duel::new(
            &sides.dex,
            &ours.pokemon,
            &theirs.pokemon,
            &start,
            terms,
            stop,
        ))
    }

    /// The weather that whoever switches in after the chain's last duel is taken to find.
    pub(super) fn weather_after(&self, chain: Chain) -> Option<Weather> {
        self.weather[chain.trainer][chain.last() + 1]
    }

    /// Whether ours and theirs may Mega Evolve in the chain's last duel.
    pub(super) fn evolve(&self, chain: Chain) -> [bool; 2] {
        let terms = self.terms(chain);
        [terms.our_mega, terms.their_mega]
    }

    fn terms(&self, chain: Chain) -> Setup {
        let rivals = &self.sides.trainers[chain.trainer].rivals;
        let fallen = &rivals[..chain.last()];
        let switches_in = matches!(entry(chain), Entry::Enters | Entry::Returns);
        Setup {
            our_mega: self.variant(chain) == Variant::Mega,
            their_mega: !fallen.iter().any(|it| self.sides.can_mega_evolve(it)),
            switch_hit: switches_in && self.switch == Switch::Hit,
            our_fallen: 0,
            their_fallen: fallen.len() as u8,
            more_follow: fallen.len() + 1 < rivals.len(),
            ..self.sides.setup()
        }
    }
}

/// How the fighter comes to the chain's last duel.
pub(super) fn entry(chain: Chain) -> Entry {
    match chain.prefix() {
        None if chain.last() == 0 => Entry::Leads,
        None => Entry::Enters,
        Some(prefix) if prefix.last() + 1 == chain.last() => Entry::Stays,
        Some(_) => Entry::Returns,
    }
}

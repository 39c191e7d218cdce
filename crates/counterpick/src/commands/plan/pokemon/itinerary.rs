//! How a fighter comes to each duel of its chain, and how it gets away afterwards.

use counterpick_pokemon::dex::{Move, Weather};
use counterpick_pokemon::duel::{
    Duel, Effort, Escape, Setup, Start, Stop, Stopped, endless_weather_of,
};
use counterpick_solve::partition::Chain;

use crate::Switch;
use crate::answer::{Entry, Variant};
use crate::rules::pokemon::sides::{Entrant, Party, Sides};

/// How hard to work at a duel, and when to give up on it.
#[derive(Clone, Copy)]
pub(super) struct Work<'a> {
    pub(super) effort: Effort,
    pub(super) stop: Stop<'a>,
}

pub(super) struct Itinerary<'a> {
    pub(super) sides: &'a Sides,
    pub(super) switch: Switch,
    /// By trainer, the weather as each rival arrives, and after the last.
    weather: Vec<Vec<Option<Weather>>>,
}

impl<'a> Itinerary<'a> {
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

    /// Each rival's trainer and place.
    pub(super) fn rivals(&self) -> impl Iterator<Item = (usize, usize)> + use<'a> {
        (self.sides.trainers.iter().enumerate())
            .flat_map(|(trainer, party)| (0..party.rivals.len()).map(move |rival| (trainer, rival)))
    }

    /// Our fighter, and the rival of the chain's last duel.
    pub(super) fn entrants(&self, chain: Chain) -> (&'a Entrant, &'a Entrant) {
        let rivals = &self.sides.trainers[chain.trainer].rivals;
        (&self.sides.ours[chain.fighter], &rivals[chain.last()])
    }

    /// The states before the chain's last duel, from those in which its prefix was won. `None` if
    /// the fighter cannot get away in between.
    pub(super) fn arrive(
        &self,
        chain: Chain,
        worn: Option<&Start>,
        work: Work,
    ) -> Result<Option<Escape>, Stopped> {
        let (sides, (ours, _)) = (self.sides, self.entrants(chain));
        let (dex, weather) = (&sides.dex, self.weather[chain.trainer][chain.last()]);
        let Some((prefix, worn)) = chain.prefix().zip(worn) else {
            let fresh = Start::fresh(dex, &ours.pokemon, weather, sides.terrain);
            return Ok(Some(Escape::unopposed(fresh)));
        };
        if entry(chain) == Entry::Stays {
            return Ok(Some(Escape::unopposed(worn.clone())));
        }
        Ok(self.leave(prefix, worn, work)?.map(|escape| Escape {
            survivors: (escape.survivors).switched_out(dex, &ours.pokemon, weather, sides.terrain),
            ..escape
        }))
    }

    /// Takes the fighter out after the chain's last duel. `None` if it cannot get away.
    pub(super) fn leave(
        &self,
        chain: Chain,
        worn: &Start,
        work: Work,
    ) -> Result<Option<Escape>, Stopped> {
        match self.if_it_stayed(chain) {
            Some(next) => self.with_duel(next, worn, work, |duel| duel.escape()),
            None => Ok(Some(Escape::unopposed(worn.clone()))),
        }
    }

    /// In Set style the next rival is in before our fighter may leave.
    pub(super) fn if_it_stayed(&self, chain: Chain) -> Option<Chain> {
        (self.switch == Switch::Hit && self.terms(chain).more_follow).then(|| Chain {
            rivals: chain.rivals | 2 << chain.last(),
            ..chain
        })
    }

    /// Whether the HP that the chain's last duel leaves can decide if the fighter gets away.
    pub(super) fn ends_in_pursuit(&self, chain: Chain) -> bool {
        let next = self.if_it_stayed(chain).map(|next| self.entrants(next).1);
        next.is_some_and(|rival| rival.pokemon.moves.contains(&Move::PURSUIT))
    }

    /// Sets up the chain's last duel for `task`.
    pub(super) fn with_duel<T>(
        &self,
        chain: Chain,
        start: &Start,
        Work { effort, stop }: Work,
        task: impl FnOnce(&mut Duel) -> Result<T, Stopped>,
    ) -> Result<T, Stopped> {
        let (dex, (ours, theirs)) = (&self.sides.dex, self.entrants(chain));
        let terms = Setup {
            effort,
            ..self.terms(chain)
        };
        task(&mut Duel::new(
            dex,
            &ours.pokemon,
            &theirs.pokemon,
            start,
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

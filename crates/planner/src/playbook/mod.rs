//! A playbook: who leads, and for each rival a page of rules that a person can follow from paper.

mod act;
mod condition;
mod menu;
mod moves;
mod page;
mod sign;

pub use act::{Act, Who};
pub(crate) use condition::{ABSENT, bar_marks};
pub use condition::{Condition, Fact, Test, status_code, weather_code};
pub(crate) use menu::{Menu, is_for_a_partner};
pub use page::{Page, Rule};
pub use sign::Sign;

use crate::policy::{Policy, Weights, surely};
use crate::{
    engine::{Choice, Engine, Request, Side, Slot},
    fight::{Arena, Encounter, Fight, Leads, Problem, Seat, Team},
};

/// It plays our side. Pokémon are named by their places in their teams.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Playbook {
    pub leads: Leads,
    /// One for each rival.
    pub pages: Vec<Page>,
}

impl Playbook {
    /// The place of the page to read, where the trainer's pages begin at `first`, and what the seat may do.
    ///
    /// It is that of the rival who is announced or out, or else of the one who was out last.
    #[inline]
    pub(crate) fn open(&self, first: usize, engine: &Engine<'_>, seat: Seat) -> (usize, Menu) {
        let battle = engine.battle();
        let page = |who| first + usize::from(battle.active(who).member);
        let (rival, page) = match battle.request {
            Request::Shift { incoming } => (Slot::Theirs, first + usize::from(incoming)),
            _ if !battle.state.is_double => (Slot::Theirs, page(Slot::Theirs)),
            _ => {
                let rivals =
                    (Side::Theirs.slots().into_iter()).filter(|&it| !battle.active(it).is_absent());
                let order =
                    |&who: &Slot| (battle.hp(who) == 0, self.pages[page(who)].rank, page(who));
                let rival = rivals.min_by_key(order).unwrap_or(Slot::Theirs);
                (rival, page(rival))
            }
        };
        (page, Menu::of(engine, seat, rival))
    }

    /// For the team without the member at this place, who must not lead.
    pub(crate) fn without(&self, gone: u8) -> Self {
        let mut playbook = self.clone();
        playbook.leads = self.leads.map(|it| it - u8::from(it > gone));
        playbook.pages.iter_mut().for_each(|it| it.leave_out(gone));
        playbook
    }

    /// One playbook for each of the fight's trainers.
    pub(crate) fn split(&self, fight: &Fight) -> Vec<Self> {
        let mut pages = self.pages.iter().cloned();
        let own = |encounter: &Encounter| Self {
            leads: self.leads,
            pages: pages.by_ref().take(encounter.rivals.len()).collect(),
        };
        fight.encounters.iter().map(own).collect()
    }

    /// In a fight of several trainers, whose pages follow each other.
    pub(crate) fn choice_in(&self, arena: &Arena) -> Choice {
        let (page, menu) = self.open(arena.first_page(), arena.engine(), arena.seat());
        self.pages[page].decide(arena.battle(), menu).0
    }

    pub fn choice(&self, engine: &Engine<'_>, seat: Seat) -> Choice {
        let (page, menu) = self.open(0, engine, seat);
        self.pages[page].decide(engine.battle(), menu).0
    }
}

impl<'a> Problem<'a> {
    /// Where the candidates are the team: each fight of the run with its playbook, given one for each encounter.
    pub(crate) fn played_by(&self, playbooks: &[Playbook]) -> (Team, Vec<(Fight<'a>, Playbook)>) {
        let mut playbooks = playbooks.iter();
        let with_playbook = |mut fight: Fight<'a>| {
            let own: Vec<_> = playbooks.by_ref().take(fight.encounters.len()).collect();
            let (leads, pages) = (
                own[0].leads,
                own.iter().flat_map(|it| it.pages.clone()).collect(),
            );
            fight.leads = leads.map(|it| Some(it.into()));
            (fight, Playbook { leads, pages })
        };
        let team = self.whole().team((0..self.candidates.len()).collect());
        (team, self.whole().stretches().map(with_playbook).collect())
    }
}

impl Policy for &Playbook {
    fn weights(&self, engine: &Engine<'_>, who: Slot, ally: Choice) -> Weights {
        surely(self.choice(engine, Seat { who, ally }))
    }
}

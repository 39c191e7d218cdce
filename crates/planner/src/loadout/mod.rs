//! Who comes: a short list from the box, and the team from that list by what the value says of each.

mod shortlist;

pub(crate) use shortlist::shortlist;

use crate::{
    dex::{Boost, Category, Dex, Move, Target},
    draw::{below, highest, shuffle, sigmoid},
    fight::{Candidate, Members},
    policy::Rng,
};

/// Whether the move raises its user's power to attack.
pub(crate) fn sets_up(dex: &Dex, id: Move) -> bool {
    let data = dex.move_data(id);
    let raises = [Boost::Atk, Boost::Spa]
        .iter()
        .any(|&it| data.on_target.boosts[it] > 0);
    (data.category == Category::Status && data.target == Target::User && raises)
        || id == Move::CURSE
}

/// The teams that may be brought.
pub(crate) struct Selection<'s> {
    pub candidates: &'s [Candidate<'s>],
    pub size: usize,
    pub go_together: &'s (dyn Fn(&[usize]) -> bool + Sync),
}

impl Selection<'_> {
    /// The locked ones, and as many others as fit.
    pub(crate) fn any_team(&self, random: &mut Rng) -> Members {
        let mut order: Vec<_> = (0..self.candidates.len()).collect();
        shuffle(&mut order, random);
        order.sort_by_key(|&it| !self.candidates[it].locked);
        let mut members = Members::new();
        for candidate in order {
            if members.len() < self.size {
                members.push(candidate);
                if !(self.go_together)(&members) {
                    members.pop();
                }
            }
        }
        members.sort_unstable();
        members
    }

    /// The team with another in one place, if that is allowed.
    fn with(&self, members: &Members, place: usize, candidate: usize) -> Option<Members> {
        let mut other = members.clone();
        let old = std::mem::replace(&mut other[place], candidate);
        other.sort_unstable();
        let is_allowed = !self.candidates[old].locked && !members.contains(&candidate);
        (is_allowed && (self.go_together)(&other)).then_some(other)
    }

    /// A few steps of a random walk over teams, which keeps ever more closely to the best as `stage` nears 1.
    pub(crate) fn wander(
        &self,
        members: &mut Members,
        merit: &mut dyn FnMut(&Members) -> f32,
        stage: f32,
        random: &mut Rng,
    ) {
        if members.len() == self.candidates.len() {
            return;
        }
        let spread = 0.5 * libm::powf(0.06, (stage / 0.8).min(1.0));
        let mut known = merit(members);
        for _ in 0..3 {
            let outsiders: Vec<_> = (0..self.candidates.len())
                .filter(|it| !members.contains(it))
                .collect();
            let newcomer = outsiders[below(outsiders.len(), random)];
            if let Some(other) = self.with(members, below(members.len(), random), newcomer) {
                let merit = merit(&other);
                if random.f32() < sigmoid((merit - known) / spread) {
                    (*members, known) = (other, merit);
                }
            }
        }
    }

    /// The best of these teams, with each exchange made that betters it.
    pub(crate) fn best_near(
        &self,
        teams: &[Members],
        merit: &mut dyn FnMut(&Members) -> f32,
    ) -> Members {
        let merits: Vec<_> = teams.iter().map(&mut *merit).collect();
        let (mut best, mut known) = (teams[highest(&merits)].clone(), merits[highest(&merits)]);
        loop {
            let exchanges = (0..best.len())
                .flat_map(|place| (0..self.candidates.len()).map(move |it| (place, it)));
            let others: Vec<_> = exchanges
                .filter_map(|(place, it)| self.with(&best, place, it))
                .collect();
            let merits: Vec<_> = others.iter().map(&mut *merit).collect();
            match merits.get(highest(&merits)) {
                Some(&merit) if merit > known => {
                    (best, known) = (others[highest(&merits)].clone(), merit)
                }
                _ => return best,
            }
        }
    }
}

//! Local search: swapping one member for one candidate while that helps.

use rustc_hash::FxHashSet;

use super::kernels::Block;
use super::limits::{Candidate, Room};
use super::regrets::Regrets;
use super::searcher::Searcher;

/// How a team meets one rival.
#[derive(Clone, Copy)]
struct Service {
    least: f64,
    second: f64,
    /// The place of the member with the least regret.
    place: usize,
}

/// A team, with what is needed to price all swaps for one candidate in a single pass.
struct Standing {
    services: Vec<Service>,
    regret: f64,
}

impl Standing {
    fn of(regrets: &Regrets, team: &[Candidate]) -> Self {
        let unmet = |highest| Service {
            least: highest,
            second: highest,
            place: 0,
        };
        let mut services: Vec<Service> = Block::cells(&regrets.highest).map(unmet).collect();
        for (place, &member) in team.iter().enumerate() {
            for (service, regret) in services
                .iter_mut()
                .zip(Block::cells(regrets.grid.row(member)))
            {
                if regret < service.least {
                    (service.second, service.least, service.place) = (service.least, regret, place);
                } else if regret < service.second {
                    service.second = regret;
                }
            }
        }
        Self {
            services,
            regret: regrets.of_team(team),
        }
    }

    /// Sets `after[place]` to the team's regret with `candidate` in that place.
    fn price(
        &self,
        regrets: &Regrets,
        team: &[Candidate],
        candidate: Candidate,
        after: &mut [f64],
    ) {
        let mut joined = self.regret + regrets.own(candidate);
        for (after, &member) in after.iter_mut().zip(team) {
            *after = -regrets.own(member);
        }
        for (service, regret) in self
            .services
            .iter()
            .zip(Block::cells(regrets.grid.row(candidate)))
        {
            let with = regret.min(service.least);
            joined -= service.least - with;
            after[service.place] += regret.min(service.second) - with;
        }
        after.iter_mut().for_each(|after| *after += joined);
    }
}

impl Searcher<'_> {
    /// Offers the team of `fixed` and `others`, and the teams met on the way to one that no swap of
    /// the others with `candidates` improves. Among ties, to improve is to take a preferred
    /// candidate without passing the limit.
    pub(super) fn improve(
        &mut self,
        fixed: &[Candidate],
        others: Vec<Candidate>,
        candidates: &[Candidate],
    ) {
        let regrets = self.pass.regrets;
        let mut team = [fixed, &others].concat();
        let Some(mut room) = self.pass.roster.limits.room_after(&team) else {
            return;
        };
        self.offer(&team);
        let mut members: FxHashSet<Candidate> = others.into_iter().collect();
        let mut standing = Standing::of(regrets, &team);
        let mut after = vec![0.0; team.len()];
        let mut untried = candidates.len();
        for &candidate in candidates.iter().cycle() {
            if untried == 0 || self.halted || self.limit < 0.0 {
                return;
            }
            untried -= 1;
            if members.contains(&candidate) {
                continue;
            }
            self.spend(standing.services.len() + 4 * team.len());
            standing.price(regrets, &team, candidate, &mut after);
            let bar = standing.regret;
            let Some(place) =
                self.best_place(&team, fixed.len(), candidate, (&after, bar), &mut room)
            else {
                continue;
            };
            let leaver = std::mem::replace(&mut team[place], candidate);
            // The price was a difference of sums, so a move is judged on a fresh one.
            let regret = regrets.of_team(&team);
            self.spend_rows(team.len());
            let is_wanted = regret <= self.lenient_limit(0.0);
            if is_wanted || regret < bar && regrets.is_threshold() {
                self.offer(&team);
            }
            if if self.pass.seeks_ties() {
                is_wanted
            } else {
                regret < bar
            } {
                room.give_back(leaver);
                room.try_take(candidate);
                members.remove(&leaver);
                members.insert(candidate);
                standing = Standing::of(regrets, &team);
                self.spend_rows(8 * team.len());
                untried = candidates.len();
            } else {
                team[place] = leaver;
            }
        }
    }

    /// The place, from `first` on, that `candidate` does best to take, if any is worth a look.
    fn best_place(
        &self,
        team: &[Candidate],
        first: usize,
        candidate: Candidate,
        (after, current): (&[f64], f64),
        room: &mut Room,
    ) -> Option<usize> {
        let limit = self.lenient_limit(0.0);
        let mut best: Option<usize> = None;
        for place in first..team.len() {
            let is_better = if self.pass.seeks_ties() {
                after[place] <= limit && team[place] > best.map_or(candidate, |it| team[it])
            } else {
                (after[place] < current || after[place] <= limit)
                    && best.is_none_or(|it| after[place] < after[it])
            };
            if is_better {
                room.give_back(team[place]);
                best = room.fits(candidate).then_some(place).or(best);
                room.try_take(team[place]);
            }
        }
        best
    }
}

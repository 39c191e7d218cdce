//! The search for one sketch's next page: lines race in the battles that wait for it.

use itertools::Itertools;

use super::{
    line::{Finish, Line, Opening},
    sketch::{Paused, Sketch, Tester},
    tactics::Tactic,
};
use crate::{
    engine::{Request, Slot},
    fight::Arena,
    playbook::{Act, Page, Who},
    writing::brevity::{length, needs_a_condition},
};

/// No more heats are begun after so many steps, which a few long stalls can take.
const MOST_STEPS_A_RACE: u64 = 12_000;
/// The battles that every line gets.
const FIRST_HEAT: usize = 3;
/// The battles of a first heat, over all its lines.
const FIRST_BATTLES: usize = 200;

pub(super) struct NextPage<'a> {
    pub tester: Tester<'a>,
    pub sketch: &'a Sketch,
    pub waiting: Vec<&'a Paused>,
    /// Each member's, against this rival.
    pub tactics: &'a [Vec<Tactic>],
    /// Who must begin the line.
    pub lead: Option<u8>,
    pub price: f64,
}

/// A line, with how its battles have gone.
struct Runner {
    line: Line,
    sketch: Sketch,
    price: f64,
    total: f64,
    played: usize,
}

impl Runner {
    fn merit(&self) -> f64 {
        self.total / self.played.max(1) as f64 - self.price
    }
}

impl NextPage<'_> {
    /// There are too many lines to try all. So the finishes come first, then the openings for the best finishes, and
    /// then every finish after the best openings.
    pub(super) fn sketches(&mut self) -> Vec<Sketch> {
        let lead = self.lead;
        let direct = |finish: &Finish| match lead {
            Some(lead) if lead != finish.member => line(&Opening::Opener(lead, None), finish),
            _ => line(&Opening::Direct, finish),
        };
        let attacks = self.race(self.attacks().iter().map(direct), false, 6);
        let mut finishes = Vec::from_iter(best_finishes(&attacks).cloned());
        for at in 0..finishes.len() {
            let tactics = &self.tactics[usize::from(finishes[at].member)];
            finishes.extend(finishes[at].with_each(tactics));
        }
        let plain = self.race(finishes.iter().map(direct), false, 3);
        let (openings, best) = (
            self.openings(),
            Vec::from_iter(best_finishes(&plain).take(2)),
        );
        // After a cycle one of its two is in, who can by then face the rival.
        let each = openings.chunks(1).flat_map(|it| match &it[0] {
            Opening::Cycle(pair, _) => {
                let own = finishes
                    .iter()
                    .filter(|it| it.tactics.is_empty() && pair.contains(&it.member));
                crossed(it, &Vec::from_iter(own))
            }
            _ => crossed(it, &best),
        });
        let opened = self.race(Vec::from_iter(each), false, 4);
        let openings = (opened.iter().map(|it| it.line.opening.clone()))
            .unique()
            .take(3);
        let combined = crossed(&Vec::from_iter(openings), &Vec::from_iter(&finishes));
        let leaders = [&plain, &opened]
            .into_iter()
            .flat_map(|it| it.iter().take(3));
        let lines = leaders.map(|it| it.line.clone()).chain(combined.clone());
        let best = self.race(lines, false, 1);
        // One that has set up may need no more pages, which the value cannot know.
        let set_ups = finishes.iter().map(direct).chain(combined);
        let sweeps = self.race(set_ups.filter(|it| it.finish.sets_up()), true, 1);
        let stays = self.sketch.with(self.page(), self.blank().clone(), None);
        let chosen = best.into_iter().take(2).chain(sweeps.into_iter().take(1));
        let mut sketches = Vec::from_iter(chosen.map(|it| it.sketch));
        if sketches.iter().all(|it| it.playbook != stays.playbook) {
            sketches.push(stays);
        }
        let played = |it: Sketch| it.taking_over(&mut self.tester, self.sketch);
        sketches.into_iter().map(played).collect()
    }

    fn page(&self) -> usize {
        self.waiting[0].page
    }

    fn blank(&self) -> &Page {
        &self.sketch.playbook.pages[self.page()]
    }

    /// Each member with each of its attacks, the hardest first.
    fn attacks(&self) -> Vec<Finish> {
        let Arena { fight, team, .. } = &self.tester.arena;
        let mut all = Vec::new();
        for ((member, set), &hardest) in (0..).zip(&team.sets).zip(&self.blank().usual) {
            let others = set.moves.iter().copied().filter(|&id| {
                Some(id) != hardest && !needs_a_condition(fight.dex, Act::Use(id, Who::Theirs))
            });
            let attacks = [hardest].into_iter().chain(others.map(Some));
            all.extend(attacks.map(|attack| Finish {
                member,
                attack,
                tactics: Vec::new(),
            }));
        }
        all
    }

    fn openings(&self) -> Vec<Opening> {
        let (fight, first) = (&self.tester.arena.fight, &self.waiting[0].snapshot);
        let rival = (self.page() - first.first_page()) as u8;
        let mut all = Opening::all(fight, self.tactics, &first.battle, rival);
        all.retain(|it| self.lead.is_none_or(|lead| it.begins_with(lead)));
        all
    }

    /// Best first. Each heat doubles the battles and drops the weaker half, until so many `finalists` are left.
    fn race(
        &mut self,
        lines: impl IntoIterator<Item = Line>,
        is_last: bool,
        finalists: usize,
    ) -> Vec<Runner> {
        let battles = self.waiting.iter().map(|it| &it.snapshot.battle);
        let found = (battles.filter(|it| it.request == Request::Turn))
            .fold(0, |all, it| all | 1 << it.active(Slot::Ours).member);
        let runner = |line: Line| {
            let page = line.written_on(self.blank(), found);
            let price = self.price * length(&page);
            let sweeper = is_last.then_some(line.finish.member);
            let sketch = self.sketch.with(self.page(), page, sweeper);
            Runner {
                line,
                sketch,
                price,
                total: 0.0,
                played: 0,
            }
        };
        let mut runners = Vec::from_iter(lines.into_iter().unique().map(runner));
        let began = self.tester.arena.work;
        // A small field starts with more battles. Every lead has its own races, which must then be short.
        let battles = FIRST_BATTLES / (1 + usize::from(self.lead.is_some()));
        let (mut field, mut quota) = (
            runners.len(),
            FIRST_HEAT.max(battles / runners.len().max(1)),
        );
        loop {
            for runner in &mut runners[..field] {
                for battle in self.waiting.iter().take(quota).skip(runner.played) {
                    runner.total += f64::from(runner.sketch.worth_of(&mut self.tester, battle));
                    runner.played += 1;
                }
            }
            runners[..field].sort_by(|a, b| b.merit().total_cmp(&a.merit()));
            (field, quota) = (field.div_ceil(2), 2 * quota);
            if field <= finalists || self.tester.arena.work - began > MOST_STEPS_A_RACE {
                return runners;
            }
        }
    }
}

fn line(opening: &Opening, finish: &Finish) -> Line {
    Line {
        opening: opening.clone(),
        finish: finish.clone(),
    }
}

/// Each opening with each finish by another member.
fn crossed(openings: &[Opening], finishes: &[&Finish]) -> Vec<Line> {
    let lines =
        (openings.iter()).flat_map(|it| finishes.iter().map(move |finish| line(it, finish)));
    let is_apart =
        |it: &Line| !matches!(it.opening, Opening::Opener(opener, _) if opener == it.finish.member);
    lines.filter(is_apart).collect()
}

/// Each member's, the best first.
fn best_finishes(runners: &[Runner]) -> impl Iterator<Item = &Finish> {
    (runners.iter().map(|it| &it.line.finish)).unique_by(|it| it.member)
}

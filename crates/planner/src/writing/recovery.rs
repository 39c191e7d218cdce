//! What a page of a single battle says to a member that has no part in it, should that one be in by mistake.
//!
//! Ordinary battles never show what such a member should do, so here each is put in on purpose. Only its decisions
//! change, which leaves the playbook's chance as it is.

use super::{
    Matchup, Writer,
    blank::{meet, rivals},
    brevity::MOST_CONDITIONS,
    player::{Player, Record, Step, has_slip},
    pool::Pool,
};
use crate::{
    attacks::hardest_attack,
    draw::highest,
    engine::{Choice, TEAM_SIZE},
    fight::Arena,
    playbook::{Act, Fact, Page, Playbook, Rule, Who},
    workers::{Budget, on_each},
};

/// The battles in which each member is put in against a rival.
const MISTAKES: usize = 20;
/// A member has a part if its usual move is used in this share of the battles.
const RARELY: f64 = 0.005;
/// A difference in score that so few battles can show.
const CLEAR: f64 = 0.06;
/// What a rule must save, on average over those who may be in by mistake: against a later rival, and against the
/// first, since to forget the party's order is the commonest mistake.
const LEAST_SAVING: [f64; 2] = [0.4, 0.15];

impl Writer {
    /// Drops the rules that have become idle, and then provides for mistakes. The playbook's battles take about `steps`.
    pub(crate) fn finish(&mut self, matchup: Matchup, steps: f64, budget: &mut Budget) {
        if budget.is_out_of_time() {
            return;
        }
        let pool = self.without_the_idle(matchup, None, steps, budget);
        let Some(pool) = pool.filter(|_| !matchup.fight.has_doubles()) else {
            return;
        };
        let mended = on_each(
            matchup.workers,
            rivals(matchup.fight).enumerate(),
            |(at, rival)| {
                let mut mistakes = Mistakes::new(matchup, &self.playbook, &pool, at);
                let page = mistakes.with_sound_attacks(rival);
                (mistakes.with_a_way_back(page), mistakes.work)
            },
        );
        budget.spend(mended.iter().map(|it| it.1).sum());
        self.playbook.pages = mended.into_iter().map(|it| it.0).collect();
    }
}

/// Battles in which the wrong member faces one rival.
struct Mistakes<'a> {
    matchup: Matchup<'a>,
    playbook: &'a Playbook,
    at: usize,
    /// The first turn against it, in some battles.
    starts: Vec<(&'a Record, &'a Step)>,
    /// For each member, the share of the battles in which it is in, before a failure.
    presence: [f32; TEAM_SIZE],
    /// Whether each member has a part before a failure, and after one.
    parts: [[bool; TEAM_SIZE]; 2],
    work: u64,
}

fn is_opening((record, step): (&Record, &Step)) -> bool {
    std::ptr::eq(step, &record.steps[0])
}

impl<'a> Mistakes<'a> {
    fn new(matchup: Matchup<'a>, playbook: &'a Playbook, pool: &'a Pool, at: usize) -> Self {
        let (page, battles) = (&playbook.pages[at], pool.summary.battles as f64);
        let (mut starts, mut presence) = (Vec::new(), [0.0; TEAM_SIZE]);
        let mut counts = [[0.0; TEAM_SIZE]; 2];
        for record in pool.records().filter(|it| !has_slip(it.luck)) {
            let mut seen = [[false; TEAM_SIZE]; 2];
            let turns = record.steps.iter();
            let turns = turns.filter(|it| usize::from(it.page) == at && it.is_turn());
            for (turn, step) in turns.enumerate() {
                let has_failed = (matchup.fight).has_failed(matchup.team, step.snapshot.standing());
                let member = usize::from(step.active());
                if turn == 0 && !has_failed {
                    starts.push((record, step));
                }
                if !has_failed && !matches!(step.choice, Choice::Switch(_)) {
                    presence[member] += 1.0;
                }
                seen[usize::from(has_failed)][member] |=
                    page.decide(&step.snapshot.battle, step.menu).1.is_none();
            }
            let each = counts.as_flattened_mut().iter_mut();
            (each.zip(seen.as_flattened())).for_each(|(count, &it)| *count += f64::from(it));
        }
        // The pool has its bad battles first.
        starts.sort_by_key(|it| it.0.luck.number());
        starts.truncate(MISTAKES);
        Self {
            matchup,
            playbook,
            at,
            starts,
            presence,
            parts: counts.map(|all| all.map(|it| it > RARELY * battles)),
            work: 0,
        }
    }

    fn members(&self) -> impl Iterator<Item = u8> + use<> {
        0..self.matchup.team.members.len() as u8
    }

    /// The mean score by this page, when the member leads or is switched in by mistake.
    fn score(&mut self, page: &Page, member: u8) -> f64 {
        let mut playbook = self.playbook.clone();
        playbook.pages[self.at].clone_from(page);
        let (mut player, mut total) = (Player::new(self.matchup, &playbook), 0.0);
        for &(record, step) in &self.starts {
            if is_opening((record, step)) {
                player.arena.begin([member; 2], record.luck);
                player.arena.go_on();
            } else {
                player.arena.resume(&step.snapshot, record.luck);
                let slip = page.obey(Act::Switch(member), &step.snapshot.battle, step.menu);
                slip.inspect(|&it| player.arena.advance(it));
            }
            total += player.finish(record.luck, |_, _, _, it| it).score;
        }
        self.work += player.arena.work;
        let span = f64::from(self.matchup.fight.price_of_a_faint());
        total / (span * self.starts.len().max(1) as f64)
    }

    /// The page on which each member with no part uses its hardest attack, unless its own is clearly better.
    fn with_sound_attacks(&mut self, rival: (usize, u8)) -> Page {
        let mut page = self.playbook.pages[self.at].clone();
        let mut arena = Arena::new(*self.matchup.fight, self.matchup.team);
        for member in self.members() {
            let place = usize::from(member);
            if self.parts.iter().any(|it| it[place]) {
                continue;
            }
            let target = meet(&mut arena, rival, [member; 2]);
            let hardest = hardest_attack(arena.engine(), target);
            let plain = page.edited(&|it| it.usual[place] = hardest);
            if plain != page && self.score(&plain, member) + CLEAR > self.score(&page, member) {
                page = plain;
            }
        }
        page
    }

    /// The page with a last rule that brings back the one who does most of its work, if that saves enough.
    fn with_a_way_back(&mut self, page: Page) -> Page {
        let handler = highest(&self.presence) as u8;
        let with = |rule: Rule| page.edited(&|it| it.rules.push(rule.clone()));
        let back = |member| Rule::of(member, [], Act::Switch(handler));
        let (mut stayers, mut leavers, mut strays) = (Vec::new(), Vec::new(), 0.0);
        for member in self.members().filter(|&it| it != handler) {
            if self.parts[0][usize::from(member)] {
                stayers.push(member);
                continue;
            }
            strays += 1.0;
            match self.score(&with(back(member)), member) - self.score(&page, member) {
                saving if saving < -CLEAR => stayers.push(member),
                saving => leavers.push((member, saving)),
            }
        }
        let mut rule = Rule {
            active: None,
            conditions: (stayers.iter())
                .map(|&it| Fact::Pokemon(Who::Ours).is_not(it.into()))
                .collect(),
            act: Act::Switch(handler),
        };
        leavers.sort_by(|a, b| b.1.total_cmp(&a.1));
        if leavers.len() == 1 || stayers.len() > MOST_CONDITIONS {
            leavers.truncate(1);
            rule = leavers.first().map_or(rule, |it| back(it.0));
        }
        // After a failure, another may be in for a reason.
        if leavers.iter().any(|it| self.parts[1][usize::from(it.0)]) {
            let allowed = self.matchup.fight.losses.into();
            rule.conditions.push(Fact::Faints.at_most(allowed));
        }
        let saving: f64 = leavers.iter().map(|it| it.1).sum();
        let is_first = self.starts.iter().any(|it| is_opening(*it));
        match saving > LEAST_SAVING[usize::from(is_first)] * strays {
            true => with(rule),
            false => page,
        }
    }
}

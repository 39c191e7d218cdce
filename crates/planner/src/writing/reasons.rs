//! What each rule is for, found by playing the same battles with it and without.

use super::{
    effect::{Effect, effect},
    player::{Matchup, Player, Record, Step, has_slip},
    pool::Pool,
    race::Trial,
};
use crate::{
    Risk,
    engine::Side,
    fight::Arena,
    playbook::{Page, Playbook},
    workers::on_each,
};

/// The most battles that are played again for one rule.
const REPLAYS: usize = 700;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Reason {
    /// The chance of success that is lost without the rule.
    pub worth: f64,
    /// How much the chance of a wipe grows without it.
    pub wipes: f64,
    /// What its choice mostly does.
    pub effect: Option<Effect>,
    /// The place of the rival that mostly comes next with the rule, and of the other that does without it.
    pub next: Option<[u8; 2]>,
    /// The faint that grows most without it. Its trainer counts from the rule's own.
    pub risk: Option<Risk>,
    /// It changed no choice in any battle.
    pub is_never_obeyed: bool,
    /// Whether it is mostly obeyed after a slip, or once success is out of reach.
    pub is_for_a_slip: bool,
    pub is_for_a_rescue: bool,
    /// The turns that a battle takes longer without it.
    pub turns_saved: f64,
}

/// For each page, a reason for each of its rules and then for each of its send rules.
pub(crate) fn reasons(
    matchup: Matchup,
    playbook: &Playbook,
    series: u64,
    battles: usize,
) -> Vec<Vec<Reason>> {
    let pool = Pool::play(matchup, playbook, series, battles, None);
    let of_page = |(at, page): (usize, &Page)| {
        let rules = [true, false]
            .into_iter()
            .flat_map(|is_turn| (0..page.list(is_turn).len()).map(move |rule| (is_turn, rule)));
        on_each(matchup.workers, rules, |(is_turn, rule)| {
            let without = page.edited(&|page| _ = page.list_mut(is_turn).remove(rule));
            reason(
                matchup,
                playbook,
                &Trial::new(playbook, at, without, 0.0),
                &pool,
            )
        })
    };
    playbook.pages.iter().enumerate().map(of_page).collect()
}

/// How often each thing was seen, in the order first seen.
struct Counts<T>(Vec<(T, f64)>);

impl<T: Copy + PartialEq> Counts<T> {
    fn add(&mut self, item: Option<T>, count: f64) {
        match (item, self.0.iter_mut().find(|it| Some(it.0) == item)) {
            (_, Some(known)) => known.1 += count,
            (Some(item), None) => self.0.push((item, count)),
            _ => {}
        }
    }

    fn commonest(&self, least: f64) -> Option<T> {
        let most = self.0.iter().reduce(|a, b| if b.1 > a.1 { b } else { a })?;
        (most.1 > least).then_some(most.0)
    }
}

/// What came of one decision.
#[derive(Default)]
struct Sequel {
    success: bool,
    is_wipe: bool,
    turns: u16,
    effect: Option<Effect>,
    next: Option<u8>,
    faint: Option<Risk>,
}

fn reason(matchup: Matchup, playbook: &Playbook, without: &Trial, pool: &Pool) -> Reason {
    let mut players = [playbook, &without.playbook].map(|it| Player::new(matchup, it));
    let mut partings: Vec<_> = pool
        .records()
        .filter_map(|it| Some((it, without.parting(it)?)))
        .collect();
    let slips = partings.iter().filter(|it| has_slip(it.0.luck)).count();
    let is_for_a_slip = 10 * slips > 8 * partings.len();
    partings.retain(|it| has_slip(it.0.luck) == is_for_a_slip);
    // The pool has its bad battles first.
    partings.sort_by_key(|it| it.0.luck.number());
    let share = if is_for_a_slip {
        0.0
    } else {
        partings.len() as f64 / pool.summary.battles as f64
    };
    partings.truncate(if matchup.workers.time_used() < 1.0 {
        REPLAYS
    } else {
        40
    });
    let (mut effects, mut risks, mut nexts) = (
        Counts(Vec::new()),
        Counts(Vec::new()),
        [(); 2].map(|()| Counts(Vec::new())),
    );
    let (mut lost, mut wipes, mut turns, mut rescues) = (0.0, 0.0, 0.0, 0);
    for &(record, step) in &partings {
        let [with, without] = players.each_mut().map(|it| sequel(it, record, step));
        lost += f64::from(i8::from(with.success) - i8::from(without.success));
        wipes += f64::from(i8::from(without.is_wipe) - i8::from(with.is_wipe));
        turns += f64::from(without.turns) - f64::from(with.turns);
        rescues += usize::from(
            matchup
                .fight
                .has_failed(matchup.team, step.snapshot.standing()),
        );
        effects.add(with.effect, 1.0);
        risks.add(without.faint, 1.0);
        risks.add(with.faint, -1.0);
        nexts[0].add(with.next, 1.0);
        nexts[1].add(without.next, 1.0);
    }
    let count = partings.len().max(1) as f64;
    let next = nexts[0]
        .commonest(0.5 * count)
        .zip(nexts[1].commonest(0.4 * count));
    Reason {
        worth: share * lost / count,
        wipes: share * wipes / count,
        effect: effects.commonest(0.45 * count),
        next: next.filter(|it| it.0 != it.1).map(Into::into),
        risk: risks.commonest((0.005 * count).max(2.0)),
        is_never_obeyed: partings.is_empty(),
        is_for_a_slip,
        is_for_a_rescue: 10 * rescues > 8 * partings.len(),
        turns_saved: turns / count,
    }
}

fn sequel(player: &mut Player, record: &Record, step: &Step) -> Sequel {
    let (mut sequel, mut is_played) = (Sequel::default(), false);
    let (first_page, began) = (step.snapshot.first_page(), step.snapshot.battle);
    let mut note = |arena: &Arena, page: Option<usize>| {
        if !is_played && *arena.battle() != began {
            (sequel.effect, is_played) = (effect(step, arena), true);
        }
        if is_played && sequel.faint.is_none() {
            sequel.faint = arena.our_faint.map(|it| Risk {
                trainer: it.trainer - step.snapshot.encounter(),
                ..it
            });
        }
        let rival = step.page - first_page as u8;
        let is_beaten =
            arena.first_page() == first_page && arena.battle().member(Side::Theirs, rival).hp == 0;
        // After a faint the order of the rivals is the least of what has changed.
        if is_beaten && sequel.faint.is_none() && !began.state.is_double {
            let next = page.filter(|&it| it != usize::from(step.page));
            sequel.next = sequel.next.or(next.map(|it| (it - first_page) as u8));
        }
    };
    player.arena.resume(&step.snapshot, record.luck);
    let outcome = player.finish(record.luck, |arena, page, _, choice| {
        note(arena, Some(page));
        choice
    });
    note(&player.arena, None);
    let (battle, team) = (player.arena.battle(), &player.arena.team.members);
    Sequel {
        success: outcome.success,
        is_wipe: (0..team.len() as u8).all(|it| battle.member(Side::Ours, it).hp == 0),
        turns: player.arena.turns(),
        ..sequel
    }
}

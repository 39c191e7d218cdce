//! What each rule is for, found by playing the same battles with it and without.

use super::{
    effect::{Blows, Effect, effects, spent_attacks, stall},
    player::{Matchup, Player, Record, Step, has_slip},
    pool::Pool,
    race::Trial,
};
use crate::{
    Objective, Risk,
    dex::Move,
    engine::{Choice, Side},
    fight::Arena,
    playbook::{Page, Playbook},
    workers::on_each,
};

/// The most battles that are played again for one rule.
const REPLAYS: usize = 700;
/// The battles that each other member leads.
const WRONGLY_LED: usize = 32;
/// Below this chance of success, a rule's worth in points says little.
const SLIM_CHANCE: f64 = 0.1;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Reason {
    /// The chance of success that is lost without the rule.
    pub worth: f64,
    /// How much the chance of a wipe grows without it.
    pub wipes: f64,
    /// How many more faint in a battle without it, if that is what it is there for: where success is rare or already
    /// lost, or is not the objective.
    pub faints: Option<f64>,
    /// What its choice mostly does, of the things that matter.
    pub effect: Option<Effect>,
    /// What wears the rival down, if the choice mostly waits for that.
    pub stall: Option<&'static str>,
    /// The attacks whose PP the rival mostly uses up before any of ours faints, and seldom would without the rule.
    pub outlasts: Vec<Move>,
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
    /// Of a list for sending: how often its first, once sent, stays in until it faints, in a battle that others survive.
    pub sacrifices: f64,
}

/// For each page, a reason for each of its rules and then for each of its send rules. The last is for the first in its
/// list for sending.
pub(crate) fn reasons(
    matchup: Matchup,
    playbook: &Playbook,
    series: u64,
    battles: usize,
) -> Vec<Vec<Reason>> {
    let pool = Pool::play(matchup, playbook, series, battles, None);
    let wrongly_led = wrongly_led(matchup, playbook, series);
    let of_page = |(at, page): (usize, &Page)| {
        let rules = [true, false]
            .into_iter()
            .flat_map(|is_turn| (0..page.list(is_turn).len()).map(move |rule| (is_turn, rule)));
        let mut all = on_each(matchup.workers, rules, |(is_turn, rule)| {
            let without = page.edited(&|page| _ = page.list_mut(is_turn).remove(rule));
            reason(
                matchup,
                playbook,
                &Trial::new(playbook, at, without, 0.0),
                &pool,
                &wrongly_led,
            )
        });
        all.push(Reason {
            sacrifices: sacrifices(matchup, playbook, at, &pool),
            ..Reason::default()
        });
        all
    };
    playbook.pages.iter().enumerate().map(of_page).collect()
}

/// Battles that the wrong member leads, which no slip in a pool brings about.
fn wrongly_led(matchup: Matchup, playbook: &Playbook, series: u64) -> Vec<Record> {
    let members = 0..matchup.team.members.len() as u8;
    let others = members.filter(|&it| it != playbook.leads[0] && !matchup.fight.has_doubles());
    let battles = |member| {
        let playbook = Playbook {
            leads: [member; 2],
            ..playbook.clone()
        };
        Pool::play(matchup, &playbook, series, WRONGLY_LED, None).strata
    };
    others.flat_map(battles).flatten().collect()
}

/// It is 0 where the first in the list is sent too seldom to tell.
fn sacrifices(matchup: Matchup, playbook: &Playbook, at: usize, pool: &Pool) -> f64 {
    const FEWEST: usize = 20;
    const MOST: usize = 200;
    let page = &playbook.pages[at];
    let Some(&first) = page.send.first() else {
        return 0.0;
    };
    let sends_it = |step: &&Step| {
        usize::from(step.page) == at
            && !step.is_turn()
            && page.decide(&step.snapshot.battle, step.menu) == (Choice::Switch(first), None)
    };
    let records = pool.records().filter(|it| !has_slip(it.luck));
    let mut sendings =
        Vec::from_iter(records.filter_map(|it| Some((it, it.steps.iter().find(sends_it)?))));
    sendings.sort_by_key(|it| it.0.luck.number());
    sendings.truncate(MOST);
    let mut player = Player::new(matchup, playbook);
    let is_given_up = |(record, step): &&(&Record, &Step)| {
        let (mut is_in, mut falls) = (true, false);
        player.arena.resume(&step.snapshot, record.luck);
        player.finish(record.luck, |arena, page, _, choice| {
            let battle = arena.battle();
            if *battle != step.snapshot.battle {
                falls |= is_in && battle.member(Side::Ours, first).hp == 0;
                is_in &= page == at && battle.active(step.menu.us).member == first;
            }
            choice
        });
        falls && faints(&player.arena) < matchup.team.members.len()
    };
    match sendings.len() {
        ..FEWEST => 0.0,
        count => sendings.iter().filter(is_given_up).count() as f64 / count as f64,
    }
}

fn faints(arena: &Arena) -> usize {
    let places = 0..arena.team.members.len() as u8;
    (places.filter(|&it| arena.battle().member(Side::Ours, it).hp == 0)).count()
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

    fn above(&self, least: f64) -> Vec<T> {
        let common = self.0.iter().filter(|it| it.1 > least);
        common.map(|it| it.0).collect()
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
    faints: usize,
    turns: u16,
    effects: Vec<Effect>,
    stall: Option<&'static str>,
    outlasts: Vec<Move>,
    next: Option<u8>,
    faint: Option<Risk>,
}

fn reason(
    matchup: Matchup,
    playbook: &Playbook,
    without: &Trial,
    pool: &Pool,
    wrongly_led: &[Record],
) -> Reason {
    let mut players = [playbook, &without.playbook].map(|it| Player::new(matchup, it));
    let parting = |it| Some((it, without.parting(it)?));
    let mut partings = Vec::from_iter(pool.records().filter_map(parting));
    let slips = partings.iter().filter(|it| has_slip(it.0.luck)).count();
    let mut is_for_a_slip = 10 * slips > 8 * partings.len();
    partings.retain(|it| has_slip(it.0.luck) == is_for_a_slip);
    if partings.is_empty() {
        partings.extend(wrongly_led.iter().filter_map(parting));
        is_for_a_slip = !partings.is_empty();
    }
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
    let (mut stalls, mut risks, mut nexts) = (
        Counts(Vec::new()),
        Counts(Vec::new()),
        [(); 2].map(|()| Counts(Vec::new())),
    );
    let (mut lost, mut wipes, mut faints, mut turns, mut rescues) = (0.0, 0.0, 0.0, 0.0, 0);
    let (mut deeds, mut blows) = (Vec::new(), [Blows::default(); 2]);
    let mut outlasted = Counts(Vec::new());
    for &(record, step) in &partings {
        let [with, without] =
            [0, 1].map(|it| sequel(&mut players[it], record, step, &mut blows[it]));
        faints += without.faints as f64 - with.faints as f64;
        lost += f64::from(i8::from(with.success) - i8::from(without.success));
        wipes += f64::from(i8::from(without.is_wipe) - i8::from(with.is_wipe));
        turns += f64::from(without.turns) - f64::from(with.turns);
        rescues += usize::from(
            matchup
                .fight
                .has_failed(matchup.team, step.snapshot.standing()),
        );
        deeds.push(with.effects);
        stalls.add(with.stall, 1.0);
        for (attacks, sign) in [(with.outlasts, 1.0), (without.outlasts, -1.0)] {
            (attacks.into_iter()).for_each(|it| outlasted.add(Some(it), sign));
        }
        risks.add(without.faint, 1.0);
        risks.add(with.faint, -1.0);
        nexts[0].add(with.next, 1.0);
        nexts[1].add(without.next, 1.0);
    }
    let count = partings.len().max(1) as f64;
    let next = nexts[0]
        .commonest(0.5 * count)
        .zip(nexts[1].commonest(0.4 * count));
    // A stat that is lowered well may deal little, so the battles without the rule count too.
    let matters = |effect: &Effect| match *effect {
        Effect::Lowers(boost) => blows.iter().any(|it| it.go_by(boost)),
        _ => true,
    };
    let mut effects = Counts(Vec::new());
    for deed in deeds {
        effects.add(deed.into_iter().find(matters), 1.0);
    }
    let is_for_a_rescue = 10 * rescues > 8 * partings.len();
    let is_for_faints = is_for_a_rescue
        || pool.summary.chance() < SLIM_CHANCE
        || matchup.fight.objective != Objective::Success;
    Reason {
        faints: is_for_faints.then_some(share * faints / count),
        stall: stalls.commonest(0.45 * count),
        outlasts: outlasted.above(0.45 * count),
        worth: share * lost / count,
        wipes: share * wipes / count,
        effect: effects.commonest(0.45 * count),
        next: next.filter(|it| it.0 != it.1).map(Into::into),
        risk: risks.commonest((0.005 * count).max(2.0)),
        is_never_obeyed: partings.is_empty(),
        is_for_a_slip,
        is_for_a_rescue,
        turns_saved: turns / count,
        sacrifices: 0.0,
    }
}

fn sequel(player: &mut Player, record: &Record, step: &Step, blows: &mut Blows) -> Sequel {
    let (mut sequel, mut is_played) = (Sequel::default(), false);
    let (first_page, began) = (step.snapshot.first_page(), step.snapshot.battle);
    let mut last = began;
    let mut note = |arena: &Arena, page: Option<usize>, next: Choice| {
        if *arena.battle() != last {
            blows.count(step, &last, arena);
            last = *arena.battle();
            if !std::mem::replace(&mut is_played, true) {
                (sequel.effects, sequel.stall) =
                    (effects(step, arena, next), stall(step, arena, next));
            }
        }
        if is_played && sequel.faint.is_none() {
            sequel.faint = arena.our_faint.map(|it| Risk {
                trainer: it.trainer - step.snapshot.encounter(),
                ..it
            });
        }
        if sequel.faint.is_none() {
            for attack in spent_attacks(step, arena) {
                if !sequel.outlasts.contains(&attack) {
                    sequel.outlasts.push(attack);
                }
            }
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
        note(arena, Some(page), choice);
        choice
    });
    note(&player.arena, None, Choice::Stay);
    let faints = faints(&player.arena);
    Sequel {
        success: outcome.success,
        is_wipe: faints == player.arena.team.members.len(),
        faints,
        turns: player.arena.turns(),
        ..sequel
    }
}

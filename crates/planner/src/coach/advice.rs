//! Advice for one position: each choice's chance, measured in whole battles that go on by the learned value.

use super::{
    LEARNED, USUAL_LEARNING,
    look::{Afterwards, Lookout, Playouts},
    orders::{Orders, Prospect, prospects},
};
use crate::{
    Goal,
    dex::{Dex, Move, Species},
    engine::{Battle, BySide, Format, Opening, Rules, Side, Slot},
    fight::{Arena, Candidate, Companion, Encounter, Fight, Luck, Objective, RESCUE, Team},
    playbook::Playbook,
    policy::{Opponent, Rng},
    set::Pokemon,
    value::{Guide, Value, study},
    workers::{Budget, Workers, on_each},
};

/// The steps that measure the choices: just after learning, when they add little to the wait, and with a kept value.
const FULL_LOOK: f64 = 300e3;
const QUICK_LOOK: f64 = 21e3;
/// The value's guess counts for as much as so many battles, when the choices are ranked.
const TRUST: f64 = 100.0;
/// What a move that can do nothing must gain, beyond what luck could give it.
const FUTILITY: f64 = 0.004;
/// The choices that get more battles than the rest.
const LEADERS: usize = 4;
/// The most that is given up for a choice that gets on with the fight, and by how much it must: in turns, and in the
/// share of the rivals' HP.
const NEAR_TIE: f64 = 0.005;
const CLEARLY_SOONER: f64 = 0.5;
const CLEARLY_FURTHER: f64 = 0.003;
/// With less learning than this the value's play is no measure of a position.
const LEAST_LEARNING: f64 = 0.03;
/// The battles that every choice gets.
const FIRST_HEAT: u64 = 24;
/// A heat is cut into so many equal tasks for the threads, or more if they would be longer than so many battles.
const TASKS: u64 = 4;
const LONGEST_TASK: u64 = 48;

pub struct Question<'a> {
    pub dex: &'a Dex,
    pub teams: BySide<&'a [Pokemon]>,
    pub rules: Rules,
    /// Equally plausible ways in which the rival may choose.
    pub opponents: &'a [Opponent],
    /// Who plays our second slot in a multi battle.
    pub companion: Option<&'a Opponent>,
    /// Equally likely guesses at what the position leaves open. Each leaves us the same choices.
    pub battles: &'a [Battle],
    /// Those that have fainted already count, unless they are spared.
    pub goal: Goal,
    pub follow: Option<&'a Playbook>,
    /// The most battles that measure one choice.
    pub most_battles: u64,
    pub seed: u64,
    pub effort: f64,
}

/// One choice, measured in battles that the value never learned from.
#[derive(Clone, Debug)]
pub struct Weighed {
    pub orders: Orders,
    /// Whether these are the playbook's.
    pub is_followed: bool,
    pub battles: u64,
    pub successes: u64,
    /// The successes of the playbook that was given, after this choice and in the same battles.
    pub followed: Option<u64>,
    /// The mean number of turns to a success.
    pub turns: f64,
}

pub struct Advice {
    /// Best first. It is empty if the time ran out before anything was learned.
    pub choices: Vec<Weighed>,
    pub was_cut: bool,
}

/// The value of the battle that was last asked about, so that it is learned only once.
#[derive(Default)]
pub struct Memory(Option<Kept>);

impl Memory {
    pub const EMPTY: Self = Self(None);
}

struct Kept {
    /// Each side's species and moves.
    line_up: BySide<Vec<(Species, Vec<Move>)>>,
    /// The format and whether we have a bag, on which the layout of the value depends.
    kind: (Format, bool),
    goal: Goal,
    /// The best choice's chance when it was last asked.
    chance: f64,
    value: Value,
}

pub fn advise(question: &Question, memory: &mut Memory, workers: &dyn Workers) -> Advice {
    let now = &question.battles[0];
    let own = now.parties[Side::Ours].places(Slot::Ours).len();
    let (ours, companions) = question.teams[Side::Ours].split_at(own);
    let ours = ours.iter().zip(now.parties[Side::Ours].members());
    let candidates = &Vec::from_iter(ours.enumerate().map(|(place, (set, member))| Candidate {
        set,
        locked: true,
        spared: question.goal.spared >> place & 1 == 1,
        worth: f64::from(member.hp.min(1)),
    }));
    let field = &now.state.field;
    let encounters = &[Encounter {
        rivals: question.teams[Side::Theirs],
        opponents: question.opponents,
        companion: (question.companion).map(|player| Companion {
            team: companions,
            player,
        }),
        rules: question.rules,
        opening: Opening {
            leads: BySide([0, now.active(Slot::Theirs).member]),
            second_leads: BySide([0, now.active(Slot::TheirsSecond).member]),
            weather: field.weather.filter(|_| field.weather_turns == 0),
            terrain: field.terrain.filter(|_| field.terrain_turns == 0),
            bags: BySide::each(|side| now.parties[side].bag),
            partner_bags: BySide::each(|side| now.parties[side].partner_bag.unwrap_or_default()),
            player_bag: now.player_bag,
            ..Opening::default()
        },
        follows_at_once: false,
    }];
    let fight = Fight {
        dex: question.dex,
        candidates,
        encounters,
        run: encounters,
        losses: question.goal.losses,
        objective: Objective::Success,
        leads: [None; 2],
        midway: question.battles,
    };
    let team = &fight.team((0..candidates.len()).collect());
    // With the same luck on every turn, a choice that noise favours could be made for ever.
    let random = &mut Rng::with_seed(question.seed ^ u64::from(now.turn) << 32);
    let adviser = Adviser {
        question,
        fight,
        team,
        workers,
    };
    let line_up = question.teams.map(|team| {
        let kind = |set: &Pokemon| {
            (
                question.dex.species(set.species).base_species,
                set.moves.clone(),
            )
        };
        team.iter().map(kind).collect::<Vec<_>>()
    });
    let kind = (question.rules.format, fight.has_a_bag());
    let kept = (memory.0.take()).filter(|kept| kept.kind == kind && kept.fits(&line_up));
    let mut rows = kept
        .as_ref()
        .filter(|it| it.goal == question.goal)
        .and_then(|kept| {
            let rows = adviser.weigh(&kept.value, QUICK_LOOK, random);
            (!is_a_surprise(&rows, kept.chance)).then_some(rows)
        });
    let (is_warm, mut was_cut) = (kept.is_some(), false);
    let mut value = kept.map_or_else(|| Value::new(&fight, team, random), |it| it.value);
    if rows.is_none() {
        let standing = |side: Side| {
            now.parties[side]
                .members()
                .iter()
                .filter(|it| it.hp > 0)
                .count()
        };
        let size = fight.size(standing(Side::Ours), standing(Side::Theirs));
        let (share, first_stage) = if is_warm { (0.4, 0.3) } else { (1.0, 0.0) };
        let budget = &mut Budget::new(workers, USUAL_LEARNING * question.effort * size * share);
        let guide = question.follow.map_or(Guide::None, Guide::Example);
        study(
            (&fight, team),
            &mut value,
            guide,
            (first_stage, LEARNED),
            budget,
            random,
        );
        was_cut = budget.was_cut;
        if was_cut
            && !is_warm
            && question.follow.is_none()
            && budget.spent < LEAST_LEARNING * USUAL_LEARNING * size
        {
            return Advice {
                choices: Vec::new(),
                was_cut,
            };
        }
        rows = Some(adviser.weigh(&value, FULL_LOOK * share, random));
    }
    let rows = rows.unwrap_or_default();
    memory.0 = (!was_cut).then(|| Kept {
        line_up,
        kind,
        goal: question.goal,
        chance: rows[0].best().chance(),
        value,
    });
    let weighed = |row: &Row| Weighed {
        orders: row.prospect.orders.clone(),
        is_followed: row.prospect.is_followed,
        battles: row.best().count,
        successes: row.best().successes as u64,
        followed: question.follow.map(|_| row.playouts[1].successes as u64),
        // The turn that ends a battle is never finished.
        turns: row.best().turns() + 1.0,
    };
    Advice {
        choices: rows.iter().map(weighed).collect(),
        was_cut: was_cut || workers.time_used() >= 1.0,
    }
}

impl Kept {
    /// A position need not give the moves of one that has fainted.
    fn fits(&self, line_up: &BySide<Vec<(Species, Vec<Move>)>>) -> bool {
        Side::BOTH.into_iter().all(|side| {
            let (old, new) = (&self.line_up[side], &line_up[side]);
            old.len() == new.len()
                && old
                    .iter()
                    .zip(new)
                    .all(|(old, new)| old == new || (old.0 == new.0 && new.1.is_empty()))
        })
    }
}

/// Whether the battle has gone where the kept value is not to be trusted: its guess is belied, or things have gone wrong.
fn is_a_surprise(rows: &[Row], earlier: f64) -> bool {
    let (own, best) = (&rows[0].playouts[0], rows[0].best());
    let is_belied =
        (own.chance() - f64::from(rows[0].prospect.chance)).abs() > 0.05 + 2.5 * own.error();
    is_belied || best.chance() < earlier - 0.1 - 2.0 * best.error()
}

/// One choice.
struct Row {
    prospect: Prospect,
    /// When the value goes on, and when the playbook does.
    playouts: [Playouts; 2],
}

impl Row {
    fn best(&self) -> &Playouts {
        let [own, followed] = &self.playouts;
        if followed.successes > own.successes {
            followed
        } else {
            own
        }
    }

    fn merit(&self) -> f64 {
        let best = self.best();
        let doubt = FUTILITY + 2.0 * best.error();
        best.merit(self.prospect.worth, TRUST) - if self.prospect.is_futile { doubt } else { 0.0 }
    }
}

/// Of the rows that the battles cannot tell from the first, the place of the one that gets on with the fight: it
/// succeeds soonest or, if all `is_lost`, does the most damage.
fn briskest(rows: &[Row], is_lost: bool) -> usize {
    let first = &rows[0];
    let tie = NEAR_TIE * if is_lost { f64::from(RESCUE) } else { 1.0 };
    let pace = |row: &Row| match (is_lost, row.best()) {
        (true, it) => it.headway / (CLEARLY_FURTHER * it.count.max(1) as f64),
        (false, it) => -it.turns() / CLEARLY_SOONER,
    };
    let is_tied = |row: &Row| {
        let (own, best) = (row.best(), first.best());
        row.merit() > first.merit() - tie.min(best.error())
            && own.chance() > best.chance() - 2.0 * NEAR_TIE
            && !row.prospect.is_futile
    };
    let brisker = (rows.iter().enumerate().take(LEADERS))
        .filter(|(_, row)| is_tied(row) && pace(row) > pace(first) + 1.0);
    (brisker.max_by(|a, b| pace(a.1).total_cmp(&pace(b.1)))).map_or(0, |it| it.0)
}

struct Adviser<'a> {
    question: &'a Question<'a>,
    fight: Fight<'a>,
    team: &'a Team,
    workers: &'a dyn Workers,
}

impl Adviser<'_> {
    /// Best first. A third of the work goes to all the choices, and the rest to the leaders.
    fn weigh(&self, value: &Value, steps: f64, random: &mut Rng) -> Vec<Row> {
        let arena = Arena::new(self.fight, self.team);
        let row = |prospect| Row {
            prospect,
            playouts: Default::default(),
        };
        let prospects = prospects(arena, value.reader(), self.question.follow);
        let mut rows = Vec::from_iter(prospects.into_iter().map(row));
        // A move that can do nothing must prove itself in battles, whatever the value guesses.
        let useful = rows.iter().filter(|it| !it.prospect.is_futile);
        let bar = useful.map(|it| it.prospect.worth).reduce(f32::max);
        for Row { prospect, .. } in rows.iter_mut().filter(|it| it.prospect.is_futile) {
            prospect.worth = prospect.worth.min(bar.unwrap_or(1.0));
        }
        let plays_on = rows.iter().all(|it| it.prospect.chance < 0.02);
        let (series, mut played) = (random.u64(..), 0);
        let (mut work, mut each) = (0.0, 0.0_f64);
        for (until, leaders) in [
            (0.0, rows.len()),
            (0.35, rows.len()),
            (0.7, LEADERS),
            (1.0, 2),
        ] {
            let leaders = leaders.min(rows.len());
            let count = match played {
                0 => FIRST_HEAT,
                _ => ((until * steps - work) / (each * leaders as f64)) as u64,
            };
            let numbers = played..(played + count).min(self.question.most_battles);
            let (rounds, spent) = self.play(value, &mut rows[..leaders], series, numbers, plays_on);
            if rounds > 0 {
                each = (spent / (rounds * leaders as u64) as f64).max(1.0);
            }
            (played, work) = (played + rounds, work + spent);
            rows[..leaders].sort_by(|a, b| b.merit().total_cmp(&a.merit()));
        }
        let briskest = briskest(&rows, plays_on);
        rows[..=briskest].rotate_right(1);
        // Behind the best, the order is that of the figures, which is all that a player sees.
        rows[1..].sort_by(|a, b| b.best().chance().total_cmp(&a.best().chance()));
        rows
    }

    /// Gives how many battles each row gained, and the work. Once the time is up, only the first few are played.
    fn play(
        &self,
        value: &Value,
        rows: &mut [Row],
        series: u64,
        numbers: std::ops::Range<u64>,
        plays_on: bool,
    ) -> (u64, f64) {
        let ways = [
            Some(Afterwards::Value),
            self.question.follow.map(Afterwards::Playbook),
        ];
        let choices = |row: &Row| Vec::from_iter(row.prospect.orders.iter().map(|it| it.1));
        let choices = Vec::from_iter(rows.iter().map(choices));
        let batch =
            (numbers.end.saturating_sub(numbers.start).div_ceil(TASKS)).clamp(1, LONGEST_TASK);
        let batches = on_each(
            self.workers,
            numbers.clone().step_by(batch as usize),
            |first| {
                let mut lookout = Lookout::new(Arena::new(self.fight, self.team), value.reader());
                lookout.plays_on = plays_on;
                let mut sums = vec![[Playouts::default(); 2]; rows.len()];
                let is_in_time = first < FIRST_HEAT || self.workers.time_used() < 1.0;
                for number in (first..numbers.end.min(first + batch)).filter(|_| is_in_time) {
                    let luck = Luck::new(series, number as usize);
                    for (choices, sums) in choices.iter().zip(&mut sums) {
                        for (way, sum) in ways.iter().flatten().zip(sums) {
                            sum.add(&lookout.play(None, choices, *way, usize::MAX, luck));
                        }
                    }
                }
                (sums, lookout.arena.work)
            },
        );
        for (sums, _) in &batches {
            for (row, sums) in rows.iter_mut().zip(sums) {
                row.playouts
                    .iter_mut()
                    .zip(sums)
                    .for_each(|(all, more)| all.add(more));
            }
        }
        let rounds = batches.iter().map(|it| it.0[0][0].count).sum();
        (rounds, batches.iter().map(|it| it.1 as f64).sum())
    }
}

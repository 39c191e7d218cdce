//! Advice for one position, from a value that is learned for it or kept from an earlier turn.

use super::{
    LEARNED, USUAL_LEARNING,
    orders::Orders,
    question::Question,
    weighing::{Adviser, Row},
};
use crate::{
    Goal,
    dex::{Move, Species},
    engine::{BySide, Format, Opening, Side, Slot},
    fight::{Candidate, Companion, Encounter, Fight, Objective},
    policy::Rng,
    set::Pokemon,
    value::{Guide, Value, study},
    workers::{Budget, Workers},
};

/// The steps that measure the choices: just after learning, when they add little to the wait, and with a kept value.
const FULL_LOOK: f64 = 300e3;
const QUICK_LOOK: f64 = 21e3;
/// With less learning than this the value's play is no measure of a position.
const LEAST_LEARNING: f64 = 0.03;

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

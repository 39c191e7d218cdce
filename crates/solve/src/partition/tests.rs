use std::collections::{BTreeSet, HashMap};
use std::sync::Mutex;

use rand::rngs::SmallRng;
use rand::{Rng, SeedableRng};

use super::*;
use crate::NEVER_STOP;

/// Made-up chains in which a later fight may be easier for a worn fighter than for a fresh one.
#[derive(Clone, Copy)]
struct World {
    seed: u64,
    hopeless: f64,
    certain: f64,
}

impl World {
    fn chance(self, chain: Chain) -> f64 {
        let place = (chain.trainer * 1000 + chain.fighter) * 2 + chain.variant;
        let key = (place as u64) << 16 | u64::from(chain.rivals);
        let mut rng = SmallRng::seed_from_u64(self.seed << 40 | key);
        let fight = match rng.random::<f64>() {
            roll if roll < self.hopeless => 0.0,
            roll if roll > 1.0 - self.certain => 1.0,
            _ => rng.random_range(0.01..1.0),
        };
        fight * chain.prefix().map_or(1.0, |prefix| self.chance(prefix))
    }

    /// Some chains may not end where they do, and some are less likely than they look.
    fn settled(self, chain: Chain) -> f64 {
        let kind = (self.seed as usize + chain.fighter + usize::from(chain.rivals)) % 7;
        self.chance(chain) * [1.0, 0.9, 1.0, 0.0, 1.0, 0.4, 1.0][kind]
    }

    /// Solves, holding the search to its promises about the callback, and counts the questions.
    fn solve(self, problem: &Problem, patience: usize) -> (Ranking, usize) {
        let asked = Mutex::new(HashMap::new());
        let worth = |chain: Chain, floor| {
            let mut asked = asked.lock().unwrap();
            assert!(chain.prefix().is_none_or(|prefix| asked[&prefix]));
            let (chance, wear) = (self.chance(chain), (chain.fighter % 3) as f64);
            let was_exact = asked.insert(chain, chance > floor || floor == 0.0);
            assert_ne!(was_exact, Some(true), "{chain:?} was asked for twice");
            match chance > floor {
                true => Reply::Exact(Worth { chance, wear }),
                false => Reply::NotAbove,
            }
        };
        let settled = Mutex::new(BTreeSet::new());
        let settle = |chain| {
            assert!(asked.lock().unwrap()[&chain] && settled.lock().unwrap().insert(chain));
            self.settled(chain)
        };
        let hooks = Hooks {
            worth: &worth,
            settle: &settle,
            progress: &|done, total| assert!(done <= total),
            stop: &|| asked.lock().unwrap().len() >= patience,
        };
        let ranking = partition(problem, hooks).unwrap();
        (ranking, asked.into_inner().unwrap().len())
    }

    /// Unanswered rivals and chance, over every way to hand out the rivals and the forms.
    fn brute_force(self, problem: &Problem, team: &[usize]) -> (usize, f64) {
        let mut total = (0, 1.0);
        for (trainer, &count) in problem.trainers.iter().enumerate() {
            let mut best = (count, 1.0);
            let choices = team.len() + 1;
            for (code, mega) in (0..choices.pow(count as u32))
                .flat_map(|code| (0..choices).map(move |mega| (code, mega)))
            {
                let taker = |rival: usize| code / choices.pow(rival as u32) % choices;
                let mut chance = 1.0;
                for (place, &fighter) in team.iter().enumerate() {
                    let forms = problem.candidates[fighter].variants.len();
                    let chain = Chain {
                        trainer,
                        fighter,
                        variant: usize::from(place == mega && forms > 1),
                        rivals: (0..count).map(|r| u16::from(taker(r) == place) << r).sum(),
                    };
                    if chain.rivals != 0 {
                        chance *= self.settled(chain);
                    }
                }
                let left = (0..count).filter(|&r| taker(r) == team.len()).count();
                if chance > 0.0 {
                    best = better(best, (left, chance));
                }
            }
            total = (total.0 + best.0, total.1 * best.1);
        }
        total
    }
}

fn better(a: (usize, f64), b: (usize, f64)) -> (usize, f64) {
    if (b.0, -b.1) < (a.0, -a.1) { b } else { a }
}

fn plain(fighters: usize, trainers: Vec<usize>, size: usize) -> Problem {
    let candidate = |group| Candidate {
        group,
        limits: Vec::new(),
        variants: vec![false],
        locked: false,
        banned: false,
    };
    Problem {
        candidates: (0..fighters).map(candidate).collect(),
        limits: vec![1, 1, 2],
        trainers,
        size,
        top: 1,
    }
}

fn random_case(seed: u64, fighters: usize, trainers: usize, size: usize) -> (Problem, World) {
    let mut rng = SmallRng::seed_from_u64(seed);
    let trainers = (0..trainers).map(|_| rng.random_range(1..=4)).collect();
    let mut problem = plain(fighters, trainers, size);
    for candidate in &mut problem.candidates[1..] {
        if rng.random_bool(0.3) {
            candidate.variants.push(true);
        }
        if rng.random_bool(0.2) {
            candidate.group = rng.random_range(0..fighters);
        }
        candidate.banned = rng.random_bool(0.1);
        candidate.limits = (0..3).filter(|_| rng.random_bool(0.25)).collect();
    }
    problem.candidates[0].locked = rng.random_bool(0.3);
    let world = World {
        seed,
        hopeless: [0.0, 0.3, 0.8][rng.random_range(0..3)],
        certain: [0.0, 0.2, 0.6][rng.random_range(0..3)],
    };
    (problem, world)
}

fn is_legal(problem: &Problem, team: &[usize]) -> bool {
    let groups: BTreeSet<_> = team.iter().map(|&f| problem.candidates[f].group).collect();
    let counted = |limit| {
        let counts = |f: &&usize| problem.candidates[**f].limits.contains(&limit);
        team.iter().filter(counts).count()
    };
    team.len() <= problem.size
        && (0..problem.limits.len()).all(|limit| counted(limit) <= problem.limits[limit])
        && groups.len() == team.len()
        && (problem.candidates.iter().enumerate()).all(|(f, candidate)| match team.contains(&f) {
            true => !candidate.banned,
            false => !candidate.locked,
        })
}

fn legal_teams(problem: &Problem) -> impl Iterator<Item = Vec<usize>> {
    (0..1usize << problem.candidates.len())
        .filter(|set| set.count_ones() as usize <= problem.size)
        .map(|set| members(set).collect::<Vec<_>>())
        .filter(|team| is_legal(problem, team))
}

fn assert_is_what_it_claims(problem: &Problem, world: World, plan: &Plan) {
    assert!(is_legal(problem, &plan.team));
    let mut answered = 0;
    for trainer in 0..problem.trainers.len() {
        let chains = || plan.chains.iter().filter(|chain| chain.trainer == trainer);
        let fights: u32 = chains().map(|chain| chain.rivals.count_ones()).sum();
        assert_eq!(
            chains().fold(0, |set, c| set | c.rivals).count_ones(),
            fights
        );
        let fighters: BTreeSet<_> = chains().map(|chain| chain.fighter).collect();
        assert_eq!(fighters.len(), chains().count());
        assert!(fighters.iter().all(|fighter| plan.team.contains(fighter)));
        assert!(chains().filter(|chain| chain.variant == 1).count() <= 1);
        answered += fights as usize;
    }
    assert_eq!(
        answered + plan.unanswered,
        problem.trainers.iter().sum::<usize>()
    );
    let chance: f64 = plan.chains.iter().map(|&c| world.settled(c)).product();
    assert!((chance / plan.chance - 1.0).abs() < 1e-12);
}

fn assert_equal(plan: &Plan, expected: (usize, f64), seed: u64) {
    assert_eq!(plan.unanswered, expected.0, "seed {seed}");
    assert!((plan.chance / expected.1 - 1.0).abs() < 1e-9, "seed {seed}");
}

#[test]
fn every_ranked_plan_equals_brute_force_over_teams_and_fights() {
    for seed in 0..200 {
        let n = seed as usize;
        let (mut problem, world) = random_case(seed, 2 + n % 5, 1 + n % 2, 1 + n % 3);
        problem.top = 3;
        let (ranking, _) = world.solve(&problem, usize::MAX);
        assert!(ranking.optimal);
        let mut rest: Vec<_> = legal_teams(&problem)
            .map(|team| (world.brute_force(&problem, &team), team))
            .collect();
        for plan in &ranking.plans {
            assert_is_what_it_claims(&problem, world, plan);
            assert_equal(plan, rest.iter().map(|t| t.0).reduce(better).unwrap(), seed);
            rest.retain(|(_, team)| !plan.team.iter().all(|member| team.contains(member)));
        }
        let rivals: usize = problem.trainers.iter().sum();
        assert!(ranking.plans.len() == 3 || rest.iter().all(|(value, _)| value.0 == rivals));
    }
}

/// Boxes this large defeat the local search now and then, so the proof has work to do.
#[test]
fn the_best_team_is_the_best_of_every_team_solved_alone() {
    for seed in 0..40 {
        let (problem, world) = random_case(seed, 11, 5, 3 + seed as usize % 2);
        let alone = |team: Vec<usize>| {
            let mut only = problem.clone();
            for (fighter, candidate) in only.candidates.iter_mut().enumerate() {
                candidate.locked = team.contains(&fighter);
            }
            only.size = team.len();
            let plan = world.solve(&only, usize::MAX).0.plans.remove(0);
            (plan.unanswered, plan.chance)
        };
        let full = legal_teams(&problem).filter(|team| team.len() == problem.size);
        let expected = full.map(alone).reduce(better).unwrap();
        assert_equal(
            &world.solve(&problem, usize::MAX).0.plans[0],
            expected,
            seed,
        );
    }
}

#[test]
fn a_large_box_needs_few_of_its_chains() {
    let world = World {
        seed: 1,
        hopeless: 0.5,
        certain: 0.1,
    };
    let (ranking, asked) = world.solve(&plain(60, vec![6; 3], 6), usize::MAX);
    assert!(ranking.optimal);
    assert!(asked < 60 * 3 * 63 / 4, "{asked} chains");
}

#[test]
fn a_stopped_search_gives_a_real_plan_and_a_true_bound() {
    for seed in 0..30 {
        let (problem, world) = random_case(seed, 8, 2, 3);
        let (full, asked) = world.solve(&problem, usize::MAX);
        let (stopped, _) = world.solve(&problem, asked * 2 / 3);
        assert!(!stopped.optimal);
        assert_is_what_it_claims(&problem, world, &stopped.plans[0]);
        assert!(stopped.bound >= full.bound * (1.0 - 1e-9));
    }
}

#[cfg(feature = "threads")]
#[test]
fn the_answer_is_the_same_on_any_number_of_threads() {
    let pool = |threads| rayon::ThreadPoolBuilder::new().num_threads(threads).build();
    let (one, four) = (pool(1).unwrap(), pool(4).unwrap());
    for seed in 0..10 {
        let (problem, world) = random_case(seed, 20, 3, 4);
        let solve = || world.solve(&problem, usize::MAX);
        assert_eq!(one.install(solve), four.install(solve));
    }
}

#[test]
fn between_certain_plans_the_one_with_less_wear_is_chosen() {
    let worth = |chain: Chain, _| {
        let wear = [0.5, 0.1, 0.3][chain.fighter];
        Reply::Exact(Worth { chance: 1.0, wear })
    };
    let hooks = Hooks {
        worth: &worth,
        settle: &|_| 1.0,
        progress: &|_, _| (),
        stop: NEVER_STOP,
    };
    let ranking = partition(&plain(3, vec![1], 2), hooks).unwrap();
    assert_eq!(ranking.plans[0].team, [1]);
}

#[test]
fn impossible_problems_are_refused() {
    let mut problem = plain(3, vec![13], 1);
    let (trainer, rivals) = (0, 13);
    let crowded = PartitionError::TooManyRivals { trainer, rivals };
    assert_eq!(problem.check(), Err(crowded));
    problem.trainers = vec![2];
    problem.candidates[0].locked = true;
    problem.candidates[2].locked = true;
    let overfull = PartitionError::TooManyLocked { locked: 2, size: 1 };
    assert_eq!(problem.check(), Err(overfull));
    problem.size = 2;
    (problem.candidates[0].limits, problem.candidates[2].limits) = (vec![1], vec![1, 2]);
    assert_eq!(problem.check(), Err(PartitionError::LockedPastLimit(1)));
    problem.candidates[2].group = 0;
    assert_eq!(problem.check(), Err(PartitionError::LockedTogether(0, 2)));
    problem.candidates[0].banned = true;
    assert_eq!(problem.check(), Err(PartitionError::LockedAndBanned(0)));
    assert_eq!(plain(0, vec![1], 1).check(), Err(PartitionError::Nobody));
}

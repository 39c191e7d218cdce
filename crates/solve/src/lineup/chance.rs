//! The result of a match of independent fights, by convolution in O(fights²).

/// The chances of one fight; what is left over is a loss.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Fight {
    pub win: f64,
    pub draw: f64,
}

impl Fight {
    /// What a spare rival counts as.
    pub const LOST: Self = Self {
        win: 0.0,
        draw: 0.0,
    };

    pub fn loss(self) -> f64 {
        let rest = 1.0 - self.win - self.draw;
        // 0.7 and 0.3 leave a rounding error, which must not make a sure result unsure.
        let noise = if self.draw > 0.0 { f64::EPSILON } else { 0.0 };
        if rest > noise { rest } else { 0.0 }
    }

    /// Expected wins minus losses.
    pub fn margin(self) -> f64 {
        self.win - self.loss()
    }
}

/// What wins a match.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Target {
    /// More wins than losses.
    Majority,
    Wins(usize),
    /// A win is worth two, and a draw one.
    HalfPoints(usize),
}

impl Target {
    /// The points for a win, where a draw earns 1 less, and the points needed from `fights` fights.
    pub(crate) fn race(self, fights: usize, has_draws: bool) -> (usize, usize) {
        let halves = match self {
            Self::Wins(wins) => return (1, wins.min(fights + 1)),
            Self::Majority => fights + 1,
            Self::HalfPoints(halves) => halves.min(2 * fights + 1),
        };
        if has_draws {
            (2, halves)
        } else {
            (1, halves.div_ceil(2))
        }
    }
}

/// The chance of each margin (wins minus losses) from `-n` to `n`, for `n` fights.
pub fn margin_distribution(fights: impl IntoIterator<Item = Fight>) -> Vec<f64> {
    distribution(fights.into_iter().map(|fight| steps(fight, true)), 2)
}

/// The chance of reaching `target`, which is 0 or 1 only if the result is sure.
pub fn match_chance(fights: impl IntoIterator<Item = Fight>, target: Target) -> f64 {
    let fights: Vec<Fight> = fights.into_iter().collect();
    let (stride, needed) = target.race(fights.len(), true);
    let all_steps = fights.iter().map(|&fight| steps(fight, stride == 2));
    chance_of_points(all_steps, stride, needed)
}

/// The chance of at least `needed` points, which is 0 or 1 only if that is sure.
pub(super) fn chance_of_points(
    all_steps: impl Iterator<Item = Steps> + Clone,
    stride: usize,
    needed: usize,
) -> f64 {
    let (fewest, most) = all_steps.clone().fold((0, 0), |(fewest, most), steps| {
        (fewest + fewest_points(steps), most + most_points(steps))
    });
    if fewest >= needed {
        1.0
    } else if most < needed {
        0.0
    } else {
        let chance: f64 = distribution(all_steps, stride)[needed..].iter().sum();
        chance.clamp(f64::MIN_POSITIVE, 1.0_f64.next_down())
    }
}

/// The chance of winning every fight, which is 0 or 1 only if that is sure.
pub(super) fn sweep_chance(fights: impl Iterator<Item = Fight> + Clone) -> f64 {
    if fights.clone().any(|fight| fight.win == 0.0) {
        return 0.0;
    }
    let product: f64 = fights.map(|fight| fight.win).product();
    product.max(f64::MIN_POSITIVE)
}

/// The chances of earning 0, 1 and 2 points in a fight.
pub(super) type Steps = [f64; 3];

/// A win is 2 points and a draw 1 where draws count; otherwise a win is the only point.
pub(super) fn steps(fight: Fight, draws_count: bool) -> Steps {
    if draws_count {
        [fight.loss(), fight.draw, fight.win]
    } else {
        [1.0 - fight.win, fight.win, 0.0]
    }
}

pub(super) fn fewest_points(steps: Steps) -> usize {
    steps.iter().position(|&step| step > 0.0).unwrap_or(0)
}

pub(super) fn most_points(steps: Steps) -> usize {
    steps.iter().rposition(|&step| step > 0.0).unwrap_or(0)
}

/// The chance of each total, where a fight earns at most `stride` points.
fn distribution(all_steps: impl Iterator<Item = Steps>, stride: usize) -> Vec<f64> {
    let (mut before, mut after) = (vec![1.0], Vec::new());
    for steps in all_steps {
        add_fight(&before, steps, stride, &mut after);
        std::mem::swap(&mut before, &mut after);
    }
    before
}

/// Writes to `after` the distribution `before` with one more fight.
pub(super) fn add_fight(before: &[f64], steps: Steps, stride: usize, after: &mut Vec<f64>) {
    after.clear();
    after.resize(before.len() + stride, 0.0);
    for (points, &step) in steps[..=stride].iter().enumerate() {
        for (total, &chance) in after[points..].iter_mut().zip(before) {
            *total += step * chance;
        }
    }
}

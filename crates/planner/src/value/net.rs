//! A small neural net over sparse features, and its training.
//!
//! Each feature has a row of weights. The rows of a position's features add up to one hidden layer, and each choice's
//! own rows turn that into the logit of its worth.

use std::ops::Range;

use arrayvec::ArrayVec;
use multiversion::multiversion;

use super::vector::Row;
use crate::{
    draw::{shuffle, sigmoid},
    policy::Rng,
};

/// The most rows that describe an ordinary position of a single battle.
const USUAL_INPUTS: f32 = 60.0;
/// A lesson whose worth is so far from what was expected is always taught.
const SURPRISE: f32 = 0.02;

/// The rows that describe a position, each with its weight.
pub(super) type Inputs = Vec<Input>;
type Input = (u32, f32);
/// The rows that describe a choice.
pub(super) type Outputs = ArrayVec<u32, 8>;

/// A position as the net reads it.
#[derive(Clone, Default)]
pub(super) struct Features {
    pub inputs: Inputs,
    /// Rows that every choice shares.
    pub shared: [u32; 2],
    /// The row that turns the logit of a worth into that of the chance of success.
    pub chance: u32,
}

/// What one choice turned out to be worth.
pub(super) struct Lesson {
    /// Among those of its [`Lessons`].
    inputs: Range<u32>,
    shared: [u32; 2],
    chance_row: u32,
    choice: Outputs,
    pub worth: f32,
    pub chance: f32,
    /// What the net expected of it when it was made.
    expected: f32,
}

#[derive(Default)]
pub(super) struct Lessons {
    inputs: Inputs,
    pub all: Vec<Lesson>,
}

impl Lessons {
    pub(super) fn with_capacity(count: usize) -> Self {
        Self {
            inputs: Vec::with_capacity(48 * count),
            all: Vec::with_capacity(count),
        }
    }

    /// Its worth is yet to be filled in.
    pub(super) fn add(&mut self, features: &Features, choice: &Outputs, expected: f32) {
        let first = self.inputs.len() as u32;
        self.inputs.extend_from_slice(&features.inputs);
        self.all.push(Lesson {
            inputs: first..self.inputs.len() as u32,
            shared: features.shared,
            chance_row: features.chance,
            choice: choice.clone(),
            worth: 0.0,
            chance: 0.0,
            expected,
        });
    }
}

#[derive(Clone)]
pub(super) struct Net(Vec<Row>);

impl Net {
    /// Each row starts at random, within its `spread` of 0.
    pub(super) fn new(rows: usize, spread: impl Fn(usize) -> f32, random: &mut Rng) -> Self {
        let mut row = |at| Row::from_fn(|_| spread(at) * (2.0 * random.f32() - 1.0));
        Self((0..rows).map(&mut row).collect())
    }

    /// Of an output row.
    pub(super) fn set_bias(&mut self, row: usize, logit: f32) {
        self.0[row].set_first(logit);
    }

    #[inline(always)]
    fn row(&self, at: u32) -> &Row {
        &self.0[at as usize]
    }

    #[inline(always)]
    fn hidden(&self, inputs: &[Input]) -> Row {
        let mut sum = Row::ZERO;
        for &(at, weight) in inputs {
            sum.add(weight, self.row(at));
        }
        // One unit is always on, which gives each output row a bias.
        sum.gated(&sum, 1.0)
    }

    #[inline(always)]
    fn sum(&self, mut sum: Row, rows: &[u32]) -> Row {
        for &at in rows {
            sum.add(1.0, self.row(at));
        }
        sum
    }
}

/// Writes each choice's logit, and gives what the chance of success adds to it.
#[multiversion(targets("x86_64+avx512f", "x86_64+avx2"))]
pub(super) fn appraise(
    net: &Net,
    features: &Features,
    choices: &[Outputs],
    logits: &mut [f32],
) -> f32 {
    let (hidden, shared) = (
        net.hidden(&features.inputs),
        net.sum(Row::ZERO, &features.shared),
    );
    for (at, logit) in logits.iter_mut().enumerate() {
        *logit = hidden.dot(&net.sum(shared, &choices[at]));
    }
    hidden.dot(net.row(features.chance))
}

/// A net in training. Each row has its own pace, which slows as it is taught, so that rare features learn quickly.
#[derive(Clone)]
pub(super) struct Pupil {
    net: Net,
    /// For each row, the fading sum of its squared gradients.
    taught: Vec<f32>,
    changed: Vec<bool>,
}

impl Pupil {
    pub(super) fn new(net: Net) -> Self {
        Self {
            taught: vec![0.0; net.0.len()],
            changed: vec![false; net.0.len()],
            net,
        }
    }

    /// Brings a copy of the net up to date.
    pub(super) fn publish(&mut self, copy: &mut Net) {
        for (at, changed) in self.changed.iter_mut().enumerate() {
            if std::mem::take(changed) {
                copy.0[at] = self.net.0[at];
            }
        }
    }

    /// Notes a lesson for the row, and gives the square of what its pace is now divided by. `size` is the squared
    /// length of the gradient.
    #[inline(always)]
    fn damping(&mut self, row: u32, error: f32, size: f32) -> f32 {
        let at = row as usize;
        let taught = self.taught[at] * (1.0 - 0.001) + error * error * size;
        (self.taught[at], self.changed[at]) = (taught, true);
        taught + 0.1
    }

    #[inline(always)]
    fn nudge(&mut self, row: u32, pace: f32, error: f32, gradient: &Row, size: f32) {
        let step = pace * error / self.damping(row, error, size).sqrt();
        self.net.0[row as usize].add(step, gradient);
    }

    /// As [`Self::nudge`] for each input. Their square roots are taken together, since a row would wait long for its own.
    #[inline(always)]
    #[allow(clippy::needless_range_loop)]
    fn nudge_all(&mut self, inputs: &[Input], pace: f32, error: f32, gradient: &Row, size: f32) {
        const BATCH: usize = 64;
        for inputs in inputs.chunks(BATCH) {
            let (mut steps, mut dampings) = ([0.0; BATCH], [1.0; BATCH]);
            for (at, &(row, weight)) in inputs.iter().enumerate() {
                steps[at] = pace * (error * weight);
                dampings[at] = self.damping(row, error * weight, size);
            }
            for at in 0..BATCH {
                steps[at] /= f32::sqrt(dampings[at]);
            }
            for (at, &(row, _)) in inputs.iter().enumerate() {
                self.net.0[row as usize].add(steps[at], gradient);
            }
        }
    }
}

/// The lessons to teach, shuffled: each as its batch, its place and its weight. Most say what the net expected, and
/// half of those, at twice the weight, teach as much as all.
pub(super) fn syllabus(batches: &[Lessons], random: &mut Rng) -> Vec<(u16, u16, f32)> {
    let mut order = Vec::new();
    for (batch, lessons) in (0..).zip(batches) {
        for (at, lesson) in (0..).zip(&lessons.all) {
            let share = ((lesson.worth - lesson.expected).abs() / SURPRISE).clamp(0.5, 1.0);
            if random.f32() < share {
                order.push((batch, at, 1.0 / share));
            }
        }
    }
    shuffle(&mut order, random);
    order
}

/// One step of gradient descent on the cross-entropy for each lesson of a [`syllabus`]. `pace` is at most about 1.
#[multiversion(targets("x86_64+avx512f", "x86_64+avx2"))]
pub(super) fn teach(pupil: &mut Pupil, batches: &[Lessons], order: &[(u16, u16, f32)], pace: f32) {
    let (inner, outer) = (0.08 * pace, 0.1 * pace);
    for &(batch, at, weight) in order {
        let (batch, net) = (&batches[usize::from(batch)], &pupil.net);
        let lesson = &batch.all[usize::from(at)];
        let inputs = &batch.inputs[lesson.inputs.start as usize..lesson.inputs.end as usize];
        let hidden = net.hidden(inputs);
        let output = net.sum(net.sum(Row::ZERO, &lesson.shared), &lesson.choice);
        let logit = hidden.dot(&output);
        let error = weight * (lesson.worth - sigmoid(logit));
        let miss =
            weight * (lesson.chance - sigmoid(logit + hidden.dot(net.row(lesson.chance_row))));
        let back = output.gated(&hidden, 0.0);
        let (hidden_size, back_size) = (hidden.dot(&hidden), back.dot(&back));
        // A position with many rows would otherwise move further than one with few.
        let inner = inner * (USUAL_INPUTS / inputs.len() as f32).min(1.0).sqrt();
        for rows in [&lesson.shared[..], &lesson.choice[..]] {
            for &row in rows {
                pupil.nudge(row, outer, error, &hidden, hidden_size);
            }
        }
        pupil.nudge(lesson.chance_row, outer, miss, &hidden, hidden_size);
        pupil.nudge_all(inputs, inner, error, &back, back_size);
    }
}

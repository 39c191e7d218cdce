//! Practice battles: mostly the best play that is known, with experiments, and what each choice in them was worth.

use super::{
    Appraisal, Reader, made_up,
    manner::{Guide, Manner},
    net::Lessons,
};
use crate::{
    dex::Category,
    draw::{below, favouring, pick, sigmoid},
    engine::{Choice, Slot},
    fight::{Arena, Leads, Luck, Snapshot},
    policy::Rng,
};

/// A practice battle is broken off after so many choices, since one that goes in circles teaches little.
const LONGEST: usize = 80;
const MOST_SNAPSHOTS: usize = 96;
/// In logits.
const NEAR_TIE: f32 = 0.1;

/// An experiment that goes on for so many turns more: one status move again and again, or two members in turn. That is
/// how long set-ups, stalls and cycles of Intimidate are found.
type Habit = (u8, Choice);

pub(super) fn is_attack(arena: &Arena, choice: Choice) -> bool {
    let Choice::Move { slot, .. } = choice else {
        return false;
    };
    let id = arena.battle().active(arena.seat().who).moves[usize::from(slot)];
    arena.fight.dex.move_data(id).category != Category::Status
}

/// What is known of a choice until the battle's end says more.
struct Step {
    /// Of the position, with the best choice.
    worth: f32,
    chance: f32,
    scale: f32,
    /// Whether the choice was as good as the best, so that what came of it tells on the choices before.
    is_on_course: bool,
}

pub(super) struct Practice<'p, 'a> {
    pub arena: Arena<'a>,
    pub value: Reader<'p>,
    pub appraisal: &'p mut Appraisal,
    pub random: &'p mut Rng,
    pub manner: Manner,
    pub guide: Guide<'p>,
}

impl Practice<'_, '_> {
    /// Plays battles until so many steps have been played.
    pub(super) fn play(&mut self, steps: u64) -> Lessons {
        let (mut lessons, mut snapshots) =
            (Lessons::with_capacity(steps as usize + LONGEST), Vec::new());
        let is_midway = !self.arena.fight.midway.is_empty();
        let leads = (!is_midway).then(|| self.appraisal.leads(self.value, &mut self.arena));
        while self.arena.work < steps {
            let luck = Luck::new(self.random.u64(..), self.random.u16(..).into());
            let mut is_bold = is_midway && self.random.bool();
            let mut habit = None;
            match (pick(&snapshots, self.random), &leads) {
                (Some(snapshot), _) if self.random.f32() < 0.5 => {
                    self.arena.resume(snapshot, luck);
                    is_bold = true;
                }
                _ if self.random.f32() < self.manner.made_up => {
                    made_up::begin(&mut self.arena, luck, self.random);
                    habit = self.set_up().filter(|_| self.random.f32() < 0.4);
                }
                (_, None) => self.arena.begin(Leads::default(), luck),
                (_, Some((leads, logits))) => {
                    let spread = 1.0 - 0.9 * self.manner.stage;
                    self.arena
                        .begin(leads[favouring(logits, spread, self.random)], luck);
                }
            }
            // Beginning is work too, and a fight may be over before any choice.
            self.arena.work += 1;
            self.arena.go_on();
            self.battle(is_bold, habit, &mut lessons, &mut snapshots);
        }
        lessons
    }

    /// One of our status moves or X items, some times over.
    fn set_up(&mut self) -> Option<Habit> {
        if !self.arena.is_asked() {
            return None;
        }
        let mut choices = self.arena.legal();
        choices.retain(|it| match *it {
            Choice::Move { gimmick: None, .. } => !is_attack(&self.arena, *it),
            Choice::UseItem { item, .. } => item.is_for_its_user(),
            _ => false,
        });
        Some((self.random.u8(1..7), *pick(&choices, self.random)?))
    }

    /// If it `is_bold`, its first choice is an experiment.
    fn battle(
        &mut self,
        mut is_bold: bool,
        habit: Option<Habit>,
        lessons: &mut Lessons,
        snapshots: &mut Vec<Snapshot>,
    ) {
        let (first, mut steps) = (lessons.all.len(), Vec::<Step>::new());
        let mut habits = [habit, None];
        let plays_on = self.random.f32() < self.manner.rescues || self.arena.is_rescue();
        let (guide, is_bound) = match self.guide {
            Guide::Example(playbook) if self.random.f32() > 0.6 + 0.4 * self.manner.stage => {
                (Some(playbook), false)
            }
            Guide::Master(playbook) => (Some(playbook), true),
            _ => (None, false),
        };
        let mut headway = 0.0;
        let (mut worth, mut chance) = loop {
            if headway == 0.0 && self.arena.is_rescue() {
                headway = self.arena.headway().max(f32::MIN_POSITIVE);
            }
            if let Some(ending) = self.arena.ending() {
                if ending.worth == 0.0 && headway == 0.0 {
                    break (self.manner.headway * self.arena.headway(), 0.0);
                }
                break (ending.worth, f32::from(u8::from(ending.success)));
            }
            self.appraisal.read(self.value, &mut self.arena);
            let guided = guide.and_then(|it| self.appraisal.place_of(it.choice_in(&self.arena)));
            let best = guided.filter(|_| is_bound).unwrap_or(self.appraisal.best);
            let (worth, chance) = (self.appraisal.worth(best), self.appraisal.chance(best));
            if steps.len() >= LONGEST {
                break (0.6 * worth, 0.6 * chance);
            } else if headway > 0.0 && !plays_on {
                break (worth, chance);
            }
            let habit = &mut habits[usize::from(self.arena.seat().who != Slot::Ours)];
            let at = self.choose(std::mem::take(&mut is_bold), habit, guided);
            // Practice goes back to where the fight is in doubt, as there is most to learn there.
            let is_open = self.appraisal.choices.len() > 1 && headway == 0.0;
            if is_open && self.random.f32() < 0.03 + 0.5 * self.appraisal.doubt() {
                match snapshots.len() {
                    ..MOST_SNAPSHOTS => snapshots.push(self.arena.snapshot()),
                    count => snapshots[below(count, self.random)] = self.arena.snapshot(),
                }
            }
            let appraisal = &*self.appraisal;
            steps.push(Step {
                worth,
                chance,
                scale: appraisal.scale,
                is_on_course: at == best
                    || (!is_bound && appraisal.logits[best] - appraisal.logits[at] <= NEAR_TIE),
            });
            let expected = sigmoid(appraisal.logits[at]);
            lessons.add(&appraisal.features, &appraisal.outputs[at], expected);
            self.arena.advance(appraisal.choices[at]);
        };

        let Manner { lambda, delay, .. } = self.manner;
        let kept = 1.0 - delay * self.arena.fight.price_of_a_faint();
        let mut reward = self.manner.headway * headway;
        for (lesson, step) in lessons.all[first..].iter_mut().zip(&steps).rev() {
            // It goes to the last choice before the failure.
            if step.scale == 1.0 {
                worth += std::mem::take(&mut reward);
            }
            (lesson.worth, lesson.chance) = (kept * worth / step.scale, chance);
            let [near, far] = if step.is_on_course {
                [lambda, 0.8]
            } else {
                [0.0; 2]
            };
            worth = step.worth + near * (kept * worth - step.worth);
            chance = step.chance + far * (chance - step.chance);
        }
    }

    /// The place of the choice to make.
    fn choose(&mut self, is_bold: bool, habit: &mut Option<Habit>, guided: Option<usize>) -> usize {
        let (appraisal, random) = (&*self.appraisal, &mut *self.random);
        if appraisal.choices.len() == 1 {
            return 0;
        }
        let going_on = habit.take().filter(|it| it.0 > 0);
        let (at, turns_left) =
            match going_on.and_then(|(left, it)| Some((appraisal.place_of(it)?, left - 1))) {
                Some(repeated) => repeated,
                None if is_bold || random.f32() < self.manner.experiments => {
                    let mut logits = appraisal.logits.clone();
                    logits[guided.unwrap_or(appraisal.best)] = f32::NEG_INFINITY;
                    let spread = if random.f32() < 0.3 { 100.0 } else { 0.4 };
                    let at = favouring(&logits, spread, random);
                    let repeats = match appraisal.choices[at] {
                        choice if is_attack(&self.arena, choice) => 0.0,
                        Choice::Move { .. } => 2.0 * self.manner.repeats,
                        _ => self.manner.repeats,
                    };
                    (
                        at,
                        if random.f32() < repeats {
                            random.u8(1..7)
                        } else {
                            0
                        },
                    )
                }
                None => {
                    let spread = 0.1 * (1.0 - self.manner.stage) + 0.001;
                    return guided.unwrap_or_else(|| favouring(&appraisal.logits, spread, random));
                }
            };
        let again = match appraisal.choices[at] {
            Choice::Switch(_) => {
                Choice::Switch(self.arena.battle().active(self.arena.seat().who).member)
            }
            choice => choice,
        };
        *habit = Some((turns_left, again));
        at
    }
}

//! The facts that a rule may ask, each as it stands in a table's rows, and the conditions that part them.

use crate::{
    dex::Boost,
    draw::highest,
    engine::Side,
    playbook::{ABSENT, Act, Condition, Fact, Sign, Who, bar_marks},
    writing::player::Step,
};

/// It may be asked even if it always held, as a rule that needs a condition could otherwise have none.
const FIRST_TURN: Fact = Fact::Shows(Who::Ours, Sign::JUST_IN);

pub(super) struct Column {
    pub fact: Fact,
    /// For the HP of the one who comes in.
    pub incoming: Option<u8>,
    /// Each that occurs, in order.
    pub values: Vec<i16>,
    /// For each row, a place among the values.
    pub codes: Vec<u16>,
    /// Where its values' bins begin among the table's, and the place of its commonest value.
    pub first_bin: usize,
    pub commonest: usize,
}

/// All that a rule for such a step could ask. Of equally good ones, the earlier is taken.
pub(super) fn facts(step: &Step) -> Vec<(Fact, Option<u8>)> {
    let battle = &step.snapshot.battle;
    let mut facts = vec![Fact::Faints];
    let own = battle.parties[Side::Ours].places(step.menu.us);
    let has_partner =
        battle.state.is_double && own == battle.parties[Side::Ours].places(step.menu.us.ally());
    facts.extend(has_partner.then_some(Fact::Pokemon(Who::Partner)));
    facts.extend(battle.state.is_double.then_some(Fact::Pokemon(Who::Other)));
    for &who in &[Who::Ours, Who::Theirs][..1 + usize::from(step.is_turn())] {
        facts.extend(Boost::ALL.map(|boost| Fact::Stage(who, boost)));
        facts.extend([Fact::Status(who), Fact::Hp(who)]);
        facts.extend(Sign::all().map(|sign| Fact::Shows(who, sign)));
    }
    if step.is_turn() {
        facts.extend([
            Fact::Weather,
            Fact::Items,
            Fact::LastMove(Who::Theirs),
            Fact::LastMove(Who::Ours),
        ]);
        let moves = battle.active(step.menu.rival).moves;
        facts.extend(moves.iter().map(|&id| Fact::Pp(Who::Theirs, id)));
    }
    if step.is_turn() && battle.state.is_double {
        facts.extend([Fact::Hp(Who::Other), Fact::Status(Who::Other)]);
        for &who in &[Who::Other, Who::Partner][..1 + usize::from(has_partner)] {
            let signs = Sign::all().filter(|it| it.is_personal());
            facts.extend(signs.map(|sign| Fact::Shows(who, sign)));
        }
    }
    let incoming = own.map(|it| (Fact::IncomingHp, Some(it)));
    facts
        .into_iter()
        .map(|it| (it, None))
        .chain(incoming)
        .collect()
}

/// The percentages at which a rule may test a rival's HP. The other rival may be anybody, so it has the bar's quarters.
pub(in crate::writing) fn hp_marks(step: &Step, who: Who) -> Vec<i16> {
    match who {
        Who::Theirs => bar_marks(&step.snapshot.battle, step.menu.rival),
        _ => vec![25, 50, 75],
    }
}

impl Column {
    /// `None` if the fact is the same in every row.
    pub(super) fn new(
        any: &Step,
        fact: Fact,
        incoming: Option<u8>,
        mut read: Vec<i16>,
    ) -> Option<Self> {
        match fact {
            // A player can tell that a move has run out, but will not count up to some other figure.
            Fact::Pp(..) => read.iter_mut().for_each(|it| *it = (*it).min(1)),
            Fact::Hp(who @ (Who::Theirs | Who::Other)) => {
                let marks = hp_marks(any, who);
                for it in read.iter_mut().filter(|it| **it != ABSENT) {
                    *it = marks.iter().copied().find(|mark| mark >= it).unwrap_or(100)
                }
            }
            _ => {}
        }
        let mut present = read.iter().filter(|&&it| it != ABSENT);
        let first = present.next()?;
        (fact == FIRST_TURN || present.any(|it| it != first)).then_some(())?;
        let mut values = read.clone();
        values.sort_unstable();
        values.dedup();
        let code = |it| values.partition_point(|value| value < it) as u16;
        let (codes, mut counts) = (
            Vec::from_iter(read.iter().map(code)),
            vec![0.0; values.len()],
        );
        codes.iter().for_each(|&it| counts[usize::from(it)] += 1.0);
        Some(Self {
            fact,
            incoming,
            values,
            codes,
            first_bin: 0,
            commonest: highest(&counts),
        })
    }

    pub(super) fn is_for(&self, act: Act) -> bool {
        self.incoming.is_none_or(|it| act.receiver() == Some(it))
    }

    /// Offers each condition that parts the values that were `seen`, with the sum of the gains that it keeps.
    #[inline]
    pub(super) fn each_split(&self, seen: &[(i16, f32)], mut offer: impl FnMut(Condition, f32)) {
        let (fact, total) = (self.fact, seen.iter().map(|it| it.1).sum::<f32>());
        if seen.len() < 2 && (fact, seen.first().map(|it| it.0)) != (FIRST_TURN, Some(1)) {
            return;
        }
        if fact.is_amount() {
            let mut below = 0.0;
            for pair in seen.windows(2) {
                below += pair[0].1;
                let threshold = match fact {
                    Fact::Hp(Who::Ours) | Fact::IncomingHp => pair[0].0.midpoint(pair[1].0 - 1),
                    // So that it reads "until it is at -2", or "at +2", and not one stage short.
                    Fact::Stage(..) if pair[1].0 > 0 => pair[1].0 - 1,
                    _ => pair[0].0,
                };
                offer(fact.at_most(threshold), below);
                offer(fact.above(threshold), total - below);
            }
        } else {
            for &(value, sum) in seen
                .iter()
                .filter(|it| it.0 >= 0 || !matches!(fact, Fact::LastMove(_)))
            {
                offer(fact.is(value), sum);
                if !matches!(fact, Fact::Shows(..)) {
                    offer(fact.is_not(value), total - sum);
                }
            }
        }
    }
}

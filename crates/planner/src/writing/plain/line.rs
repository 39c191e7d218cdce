//! One way to deal with a rival, as a player would put it: who opens and how, and who finishes.

use super::tactics::{Purpose, Tactic};
use crate::{
    dex::{Ability, Boost, Category, Move},
    engine::{Battle, Side},
    fight::Fight,
    playbook::{Act, Condition, Fact, Page, Rule, Sign, Who},
};

/// A move with more PP than this takes too long to use up.
const MOST_PP: u8 = 20;

#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) enum Opening {
    /// The one who finishes comes at once.
    Direct,
    /// This member comes first, and leaves once its rule no longer fits. With no rule it is bait: it draws a move that
    /// the next one can take.
    Opener(u8, Option<Rule>),
    /// Two come in by turns while this holds, to use up a move's PP or to repeat Intimidate.
    Cycle([u8; 2], Condition),
}

#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) struct Finish {
    pub member: u8,
    pub attack: Option<Move>,
    pub tactics: Vec<Tactic>,
}

#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) struct Line {
    pub opening: Opening,
    pub finish: Finish,
}

impl Opening {
    /// `tactics` has each member's. `battle` is one in which the rival is out or announced.
    pub(super) fn all(
        fight: &Fight,
        tactics: &[Vec<Tactic>],
        battle: &Battle,
        rival: u8,
    ) -> Vec<Self> {
        let (mut all, rival) = (Vec::new(), battle.member(Side::Theirs, rival));
        let attacks = (rival.moves.iter().zip(rival.pp)).filter(|&(&id, pp)| {
            fight.dex.move_data(id).category != Category::Status && (1..=MOST_PP).contains(&pp)
        });
        let stalls = Vec::from_iter(attacks.map(|it| Fact::Pp(Who::Theirs, *it.0).above(0)));
        for (member, own) in (0..).zip(tactics) {
            let support = own.iter().filter(|it| it.purpose == Purpose::Support);
            let rules = support.map(|it| Some(it.rule.clone())).chain([None]);
            all.extend(rules.map(|it| Self::Opener(member, it)));
            for other in (0..tactics.len() as u8).filter(|&it| it != member) {
                let cycle = |until| Self::Cycle([member, other], until);
                if battle.member(Side::Ours, member).kept.ability == Ability::INTIMIDATE {
                    let attack = Fact::Stage(Who::Theirs, Boost::Atk);
                    all.extend([-3, -6].map(|it| cycle(attack.above(it))));
                }
                if member < other {
                    all.extend(stalls.iter().copied().map(cycle));
                }
            }
        }
        all
    }

    /// Whether it may begin with this member in.
    pub(super) fn begins_with(&self, member: u8) -> bool {
        match self {
            Self::Direct => false,
            Self::Opener(opener, _) => *opener == member,
            Self::Cycle(pair, _) => pair.contains(&member),
        }
    }
}

impl Finish {
    /// With each of its member's tactics. One that can heal has the time for a slow one.
    pub(super) fn with_each(&self, tactics: &[Tactic]) -> Vec<Self> {
        let healing = tactics.iter().find(|it| it.purpose == Purpose::Healing);
        let with = |tactic: &Tactic| Self {
            tactics: (healing.filter(|&it| it != tactic).into_iter())
                .chain([tactic])
                .cloned()
                .collect(),
            ..self.clone()
        };
        tactics.iter().map(with).collect()
    }

    pub(super) fn sets_up(&self) -> bool {
        (self.tactics.iter()).any(|it| it.purpose == Purpose::SetUp)
    }
}

impl Line {
    /// `found` has a bit for each member that the rival may find in, with no free choice of whom to send.
    pub(super) fn written_on(&self, blank: &Page, found: u8) -> Page {
        let (mut page, last) = (blank.clone(), self.finish.member);
        let hands_over =
            |from: &u8| (*from != last).then(|| Rule::of(*from, [], Act::Switch(last)));
        let for_anybody = |condition, to| Rule {
            active: None,
            conditions: vec![condition],
            act: Act::Switch(to),
        };
        let first = match &self.opening {
            Opening::Direct => last,
            Opening::Opener(first, _) | Opening::Cycle([first, _], _) => *first,
        };
        if let Opening::Cycle(pair, until) = &self.opening {
            page.rules.extend(pair.map(|it| for_anybody(*until, it)));
            page.rules.extend(pair.iter().filter_map(hands_over));
        } else if found & !(1 << first) != 0 {
            let is_new = Fact::Shows(Who::Theirs, Sign::JUST_IN).is(1);
            page.rules.push(for_anybody(is_new, first));
        }
        if let Opening::Opener(opener, rule) = &self.opening {
            (page.rules).extend(rule.clone().into_iter().chain(hands_over(opener)));
        }
        (page.rules).extend(self.finish.tactics.iter().map(|it| it.rule.clone()));
        if let Some(id) = self.finish.attack {
            page.make_usual(last, id, Who::Theirs);
        }
        page.send_as(0, last);
        page.send_as(0, first);
        page
    }
}

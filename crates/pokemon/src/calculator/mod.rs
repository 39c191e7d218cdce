//! One attack, the way players ask a damage calculator for it.
//!
//! A question leaves things unsaid that a battle would have settled: what the abilities did on entry, who moves
//! first, how often a move hits and what changes between its hits. This layer fills them in by the conventions of
//! `@smogon/calc`. It asks [`crate::damage`] for each hit, and the engine's rows for what happens around the hits.

mod between_hits;
mod entry;
mod hazards;
mod upgrade;

pub use hazards::Hazards;
pub use upgrade::Upgrade;

use crate::{
    conditions::Volatile,
    damage::{Attack, Battler, Circumstances, Field, Outcome, Pair, takes_a_second_hit},
    dex::{Ability, Category, Dex, Item, Move, MoveScripts, MoveTraits},
    engine::{BySide, Moment, Slot, rulebook},
};

/// An attack and its setting, before any entry effect.
#[derive(Clone, Copy, Debug)]
pub struct Question {
    pub user: Battler,
    pub target: Battler,
    pub field: Field,
    pub attack: Attack,
    pub upgrade: Option<Upgrade>,
    pub hazards: Hazards,
    /// `None` goes by Speed, a tie counting as last.
    pub moves_last: Option<bool>,
    /// For a move that can hit several times; `None` takes the usual number.
    pub hits: Option<u8>,
    /// How many times running the move is used.
    pub uses: u8,
    /// For the user and the target: an ability that may or may not have been set off (Intimidate, Flash Fire) has.
    pub ability_on: [bool; 2],
    /// For the user and the target: an active Protosynthesis or Quark Drive raises the best stat.
    pub boost_best_stat: [bool; 2],
}

impl Question {
    pub fn new(user: Battler, target: Battler, id: Move) -> Self {
        Self {
            user,
            target,
            field: Field::default(),
            attack: Attack::new(id),
            upgrade: None,
            hazards: Hazards::default(),
            moves_last: None,
            hits: None,
            uses: 1,
            ability_on: [false; 2],
            boost_best_stat: [false; 2],
        }
    }

    /// The state at the moment of the first hit.
    #[inline]
    pub fn matchup(&self, dex: &Dex) -> Matchup {
        let mut matchup = self.unentered();
        self.enter(dex, &mut matchup);
        entry::before_the_move(dex, &mut matchup);
        matchup.hits = matchup.count_hits(dex, self.hits);
        matchup
    }

    /// The state once both have entered, before the move changes anything: where a battle would begin.
    #[inline]
    pub fn entered(&self, dex: &Dex) -> Matchup {
        let mut matchup = self.unentered();
        self.enter(dex, &mut matchup);
        matchup
    }

    #[inline(always)]
    fn unentered(&self) -> Matchup {
        Matchup {
            user: self.user,
            target: self.target,
            field: self.field,
            attack: self.attack,
            hits: 1,
            uses: self.uses,
            hazard_damage: 0,
            entry_abilities: [Ability::NONE; 2],
            entry_items: [Item::NONE; 2],
        }
    }

    #[inline]
    fn enter(&self, dex: &Dex, matchup: &mut Matchup) {
        if self.hazards != Hazards::default() {
            matchup.hazard_damage = self.hazards.damage(dex, matchup);
        }
        matchup.target.hp = matchup
            .target
            .hp
            .saturating_sub(matchup.hazard_damage)
            .max(1);
        entry::apply(dex, self, matchup);
        upgrade::settle_move(dex, self.upgrade, matchup);
        if self
            .moves_last
            .unwrap_or_else(|| self.order_matters() && !matchup.user_is_faster(dex))
        {
            matchup.attack.circumstances |= Circumstances::MOVES_LAST;
        }
    }

    /// Speed costs as much to work out as damage does, so it is left alone where nothing reads it.
    fn order_matters(&self) -> bool {
        self.user.ability == Ability::ANALYTIC
            || matches!(
                self.attack.id,
                Move::PAYBACK | Move::BOLT_BEAK | Move::FISHIOUS_REND
            )
    }
}

/// An attack about to land.
#[derive(Clone, Copy, Debug)]
pub struct Matchup {
    pub user: Battler,
    pub target: Battler,
    pub field: Field,
    pub attack: Attack,
    /// In each use.
    pub hits: u8,
    pub uses: u8,
    /// Already taken from the target, which is left at least 1 HP.
    pub hazard_damage: u16,
    /// The user's and the target's, if it changed the state on entry.
    pub entry_abilities: [Ability; 2],
    pub entry_items: [Item; 2],
}

impl Matchup {
    /// Visits each hit of each use. A hit that is blocked is the last.
    #[inline]
    pub fn each_hit(&self, dex: &Dex, mut visit: impl FnMut(&Outcome)) {
        if (self.hits, self.uses, self.attack.hit) == (1, 1, 0) {
            return self.pair(dex).visit_hit(&self.attack, visit);
        }
        let mut now = *self;
        for this_use in 1..=self.uses {
            // Parental Bond may have been lost since the last use.
            let hits = match this_use > 1 && dex.move_data(now.attack.id).hits == (1, 1) {
                true => now.count_hits(dex, None),
                false => self.hits,
            };
            for hit in 0..hits {
                now.attack.hit = hit;
                let outcome = now.pair(dex).hit(&now.attack);
                visit(&outcome);
                let last_hit = hit + 1 == hits;
                if (last_hit && this_use == self.uses) || *outcome.rolls == [0] {
                    return;
                }
                between_hits::after_hit(dex, &mut now, &outcome);
                if last_hit {
                    between_hits::after_use(dex, &mut now, &outcome);
                }
            }
        }
    }

    /// Whether the damage hangs on something that a question does not give, so that the `[0]` is no answer.
    pub fn damage_is_unknown(&self, dex: &Dex, first_hit: &Outcome) -> bool {
        let data = dex.move_data(self.attack.id);
        let computed = MoveScripts::DAMAGE_CALLBACK
            | MoveScripts::BASE_POWER_CALLBACK
            | MoveScripts::ON_MODIFY_MOVE;
        *first_hit.rolls == [0]
            && !first_hit.blocked
            && data.category != Category::Status
            && data.id != Move::ENDEAVOR
            && (data.power == 0 || data.scripts.intersects(computed))
    }

    #[inline]
    fn pair<'a>(&'a self, dex: &'a Dex) -> Pair<'a> {
        Pair::new(dex, &self.user, &self.target, self.field)
    }

    fn battlers(&self) -> BySide<&Battler> {
        BySide([&self.user, &self.target])
    }

    /// Has the engine play a moment, and says whether that changed a battler.
    fn play(&mut self, dex: &Dex, moment: Moment<'_>) -> bool {
        let rows = rulebook(dex);
        if !moment.has_rows(dex, rows, self.battlers(), &self.attack) {
            return false;
        }
        let working = self.pair(dex).at_work();
        let before = BySide(Role::BOTH.map(|role| {
            let Battler { ability, item, .. } = working[role as usize];
            Battler {
                ability,
                item,
                ..*self.battler(role)
            }
        }));
        let mut after = before;
        moment.play(dex, rows, &mut after, &mut self.field, &self.attack);
        for role in Role::BOTH {
            // An ability or item that is not at work was not shown to the engine, and stays.
            let (own, was, now) = (
                self.battler_mut(role),
                before[role.slot()],
                after[role.slot()],
            );
            let ability = if now.ability == was.ability {
                own.ability
            } else {
                now.ability
            };
            let item = if now.item == was.item {
                own.item
            } else {
                now.item
            };
            *own = Battler {
                ability,
                item,
                ..now
            };
        }
        after != before
    }

    fn user_is_faster(&self, dex: &Dex) -> bool {
        let pair = self.pair(dex);
        pair.user_speed() > pair.reversed().user_speed()
    }

    #[inline(always)]
    fn count_hits(&self, dex: &Dex, asked: Option<u8>) -> u8 {
        match dex.move_data(self.attack.id).hits {
            (1, 1) => 1 + u8::from(self.child_joins_in(dex)),
            (least, most)
                if least == most
                    && !dex
                        .move_data(self.attack.id)
                        .traits
                        .contains(MoveTraits::MULTI_ACCURACY) =>
            {
                most
            }
            (least, most) => asked.unwrap_or(match self.user.ability {
                _ if least == most => most,
                Ability::SKILL_LINK => most,
                _ => least + 1,
            }),
        }
    }

    #[inline]
    fn child_joins_in(&self, dex: &Dex) -> bool {
        self.user.ability == Ability::PARENTAL_BOND
            && self.working_ability(dex, Role::User) == Ability::PARENTAL_BOND
            && takes_a_second_hit(dex.move_data(self.attack.id), self.field.conditions)
    }

    fn battler(&self, role: Role) -> &Battler {
        match role {
            Role::User => &self.user,
            Role::Target => &self.target,
        }
    }

    fn battler_mut(&mut self, role: Role) -> &mut Battler {
        match role {
            Role::User => &mut self.user,
            Role::Target => &mut self.target,
        }
    }

    #[inline]
    fn working_ability(&self, dex: &Dex, role: Role) -> Ability {
        let own = self.battler(role);
        let gassed = self.battler(role.other()).ability == Ability::NEUTRALIZING_GAS;
        if gassed || own.volatiles.has(Volatile::GastroAcid) {
            return self.pair(dex).at_work()[role as usize].ability;
        }
        own.ability
    }

    fn working_item(&self, dex: &Dex, role: Role) -> Item {
        self.pair(dex).at_work()[role as usize].item
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Role {
    User,
    Target,
}

impl Role {
    const BOTH: [Self; 2] = [Self::User, Self::Target];

    fn slot(self) -> Slot {
        Slot::BOTH[self as usize]
    }

    fn other(self) -> Self {
        Self::BOTH[1 - self as usize]
    }
}

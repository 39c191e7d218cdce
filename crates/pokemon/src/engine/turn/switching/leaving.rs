//! Leaving the field: by choice, by force, in passing and by fainting.

use crate::{
    dex::{Ability, Boosts, Item, Stat},
    engine::{
        choice::Choice,
        event::Event,
        state::{
            Action, Active, BySlot, Roles, Side, SideCondition, Slot, Slots, Teamwork, Volatile::*,
            VolatileSet, Volatiles,
        },
        turn::{Engine, Origin, rulebook::Traits},
    },
    hint::seldom,
};

/// What ends when the foe that caused it leaves.
const TIED_TO_FOE: VolatileSet = VolatileSet::of(&[
    PartiallyTrapped,
    Attract,
    Octolock,
    SyrupBomb,
    LockOn,
    GenderKnown,
    GenderOpposite,
]);

#[rustfmt::skip]
const PASSED: VolatileSet = VolatileSet::of(&[
    Confusion, Berserk, FocusEnergy, LeechSeed, Curse, PerishSong, Ingrain, AquaRing, MagnetRise, Embargo, HealBlock,
    GastroAcid, PowerTrick, Telekinesis, Taunt, ThroatChop, Charge, LaserFocus, PartiallyTrapped, NoRetreat, TarShot,
    Octolock, MicleBerry, ToxicCounter,
]);
const PASSED_UNTIL_FOURTH: VolatileSet = VolatileSet::of(&[Trapped, LockOn, MudSport, WaterSport]);

impl Engine<'_> {
    /// Whether its trainer has somebody to bring in.
    pub(crate) fn can_switch(&self, who: Slot) -> bool {
        self.battle.reserves_of(who).next().is_some() && !self.has_role(who, Roles::COMMANDS)
    }

    /// The places of its team-mates that have fainted.
    pub(crate) fn fallen(&self, who: Slot) -> impl Iterator<Item = u8> {
        let side = who.side();
        self.party(who)
            .places(who)
            .filter(move |&place| match self.battle.slot_of(side, place) {
                Some(slot) => slot != who && self.has(slot, Fainted),
                None => self.battle.member(side, place).hp == 0,
            })
    }

    /// Its own move takes it out once this action is over, if anybody can come in.
    pub(crate) fn pivot(&mut self, who: Slot) -> bool {
        let able = self.can_switch(who) && !self.fainted(who);
        if able {
            self.add(who, Pivoting);
        }
        able
    }

    /// An item or an ability takes it out, and keeps the foe from pivoting.
    pub(crate) fn eject(&mut self, who: Slot) {
        self.clear(self.facing(who), Pivoting);
        self.add(who, Ejected);
    }

    pub(crate) fn can_be_ejected(&mut self, who: Slot) -> bool {
        self.can_switch(who)
            && !self.has(who, Dragged)
            && !self.has(who, Ejected)
            && !self.fainted(who)
    }

    /// Says whether a team-mate will be dragged in.
    pub(crate) fn drag_out(&mut self, who: Slot) -> bool {
        self.show_ability_if(who, Traits::ANCHORED);
        let able = self.can_switch(who)
            && !self.is(who, Traits::ANCHORED)
            && !self.either_fainted([who, self.facing(who)])
            && !self.stands_its_ground(who);
        if able {
            self.add(who, Dragged);
        }
        able
    }

    /// In generations 3 and 4, Roar may fail against a higher level.
    fn stands_its_ground(&mut self, who: Slot) -> bool {
        let [own, foes] = [who, self.facing(who)].map(|it| u32::from(self.level(it)));
        self.on_cartridge_of(3..=4)
            && own > foes
            && self
                .dice
                .flip(f64::from((own / 4 * 256).div_ceil(own + foes)) / 256.0)
    }

    pub(in crate::engine) fn drag_in(&mut self, who: Slot) {
        if let Some(place) = self.dice.any_of(self.battle.reserves_of(who)) {
            self.replace(who, place);
            // One that is dragged in is spared the poison damage of the first generations' switches.
            self.enter_without_toll();
        }
    }

    /// Makes the next of the switches that were chosen for this turn, or uses an item. False if none is left.
    #[inline(always)]
    pub(in crate::engine) fn make_next_switch(&mut self) -> bool {
        let is_busy = |who| {
            matches!(
                self.active(who).action,
                Action::Switch(_) | Action::Item { .. } | Action::UseItem { .. }
            )
        };
        self.anyone(is_busy) && self.switch_or_use_item()
    }

    #[inline(never)]
    fn switch_or_use_item(&mut self) -> bool {
        let due = |engine: &Self, who| match engine.active(who).action {
            Action::Switch(place) => Some((who, place)),
            _ => None,
        };
        let order = match self.is_double() {
            true => self.battle.queue.order,
            false => self.switching_order(self.slots().such_that(|who| due(self, who).is_some())),
        };
        let Some((who, place)) = order.into_iter().find_map(|who| due(self, who)) else {
            return self.slots().any(|who| self.use_bag(who));
        };
        self.pursue(who);
        self.set_action(who, Action::Done);
        // Until generation 5 the switch goes ahead even if Pursuit has knocked its Pokémon out.
        let caught = self.has(who, Fainted);
        // Its ally, ejected meanwhile, may have been replaced by the same one.
        let is_free = self.battle.slot_of(who.side(), place).is_none();
        if (!caught || self.generation <= 4) && is_free && !self.is_decided() {
            self.replace(who, place);
            if caught {
                self.enter_without_toll()
            } else {
                self.enter()
            }
        }
        true
    }

    /// Lets the foes' Pursuit strike a Pokémon that is about to leave.
    pub(crate) fn pursue(&mut self, who: Slot) {
        if self.has(who, PassesAll) || self.has(who, PassesSubstitute) {
            return;
        }
        let hunters = self
            .foes(who)
            .such_that(|hunter| match self.active(hunter).action {
                // Until generation 4 it catches only the one that it was aimed at.
                Action::Use { id, target, .. } => {
                    let intercepts = self.move_effect(id).intercepts;
                    intercepts.is_some_and(|able| able(self, hunter))
                        && (self.generation >= 4 || target.is_none_or(|it| it == who))
                }
                _ => false,
            });
        for hunter in self.by_speed(hunters) {
            if self.is_double() && self.fainted(who) {
                break;
            }
            if self.generation >= 5 {
                self.clear(who, DestinyBond);
            }
            let aim = Some(who).filter(|_| self.is_double());
            if let Action::Use { target, .. } = &mut self.active_mut(hunter).action {
                *target = aim;
            }
            self.use_gimmick(hunter);
            self.act_as(hunter, Origin::Intercepting);
        }
    }

    /// Sends in the members that were chosen in answer to a request, all before any of them acts.
    pub(in crate::engine) fn bring_in(&mut self, asked: Slots, choices: BySlot<Choice>) {
        let passing = self.slots().any(|who| self.has(who, PassesAll));
        for who in asked {
            if let Choice::Switch(place) = choices[who] {
                self.replace(who, place);
            }
        }
        if passing {
            self.enter()
        } else {
            self.enter_without_toll()
        }
    }

    /// Generation 4's Healing Wish brings the replacement in before the turn goes on.
    pub(in crate::engine) fn is_relieved_at_once(&self, who: Slot) -> bool {
        self.generation == 4
            && [SideCondition::HealingWish, SideCondition::LunarDance]
                .iter()
                .any(|&wish| self.waiting(who).has(wish))
    }

    pub(in crate::engine) fn wants_revival(&self, who: Slot) -> bool {
        self.has(who, Pivoting) && self.has(who, Reviving)
    }

    pub(in crate::engine) fn revive(&mut self, who: Slot, choice: Choice) {
        self.clear(who, Pivoting);
        self.clear(who, Reviving);
        if let Choice::Switch(place) = choice {
            let member = &mut self.party_mut(who).members_mut()[usize::from(place)];
            member.hp = (member.max_hp / 2).max(1);
            // One that still lies in its slot is back at once.
            if let Some(slot) = self.battle.slot_of(who.side(), place) {
                *self.active_mut(slot) = Active::ABSENT;
                self.replace(slot, place);
                self.enter_without_toll();
            }
        }
    }

    /// Puts a member in the slot. Its entry is still to be played.
    fn replace(&mut self, who: Slot, place: u8) {
        let old = self.active(who);
        let (had, ability, roles) = (old.volatiles.iter(), old.ability, old.teamwork.roles);
        let (substitute, last_move) = (old.substitute, old.last_move);
        let passer = Some(old).filter(|_| had.has(PassesAll)).copied();
        let mut hp = self.dice.hp(who);
        if hp > 0 {
            if let Some(leaving) = self.rulebook.ability(ability).leaving {
                let max = self.max_hp(who);
                hp = (hp + max.checked_div(leaving(self.active_mut(who))).unwrap_or(0)).min(max);
            }
            let dex = self.dex;
            self.active_mut(who).rewind_status(dex);
            self.let_go(who, passer.is_some());
        }
        let (active, members) = (
            &mut self.battle.state.actives[who],
            self.battle.parties[who].members_mut(),
        );
        let left = (!active.is_absent()).then_some(usize::from(active.member));
        if let Some(left) = left {
            active.write_to(&mut members[left], hp);
        }

        let (set, member) = (
            &self.teams[who.side()][usize::from(place)],
            members[usize::from(place)],
        );
        let new = active;
        *new = Active::entering(self.dex, set, &member, place);
        new.volatiles.set(JustIn);
        if let Some(passer) = &passer {
            pass_on(self.generation, passer, new);
        }
        if had.has_any(&[PassesAll, PassesSubstitute]) {
            new.substitute = substitute;
        }
        if self.generation == 4 && had.has(Pivoting) {
            new.last_move = last_move;
        }
        // Until generation 5 the used item is the slot's, and not the Pokémon's.
        if let Some(left) = left.filter(|_| self.generation <= 4) {
            new.kept.spent_item = std::mem::replace(&mut members[left].kept.spent_item, Item::NONE);
        }
        // In generation 3, Follow Me draws moves to the slot.
        if self.generation == 3 {
            new.teamwork.roles |= roles & Roles::FOLLOW_ME;
        }
        if self.generation == 1 {
            let selected = &mut self.party_mut(who).selected;
            *selected = selected.map(|(_, id)| (0, id));
        }
        self.dice.set_hp(who, member.hp);
        self.note_participant(who);
        self.report(Event::Sent {
            who,
            side: who.side(),
            member: place,
        });
    }

    /// Ends all that hung on the Pokémon's being on the field.
    fn let_go(&mut self, who: Slot, passes_all: bool) {
        self.lose_ability(who);
        for other in self.others(who) {
            self.untie(other, who, passes_all);
        }
        if !passes_all {
            let personal = SideCondition::personal(self.generation);
            self.side_mut(who).remove(personal);
        }
        self.settle_suppression();
    }

    /// Frees one that stays of all that tied it to one that leaves.
    fn untie(&mut self, stayer: Slot, leaver: Slot, passes_all: bool) {
        let mut ties = self.active(stayer).volatiles.among(TIED_TO_FOE);
        ties.set(Trapped, !(passes_all && self.generation <= 4));
        for volatile in ties {
            let is_kept = self.is_double() && matches!(volatile, GenderKnown | GenderOpposite);
            if self.source(stayer, volatile) == leaver && !is_kept {
                self.clear(stayer, volatile);
            }
        }
        if self.has(stayer, PartialTrappingLock) {
            self.break_off(stayer);
        }
        let was_last_attacker = self.source(stayer, JustHit) == leaver;
        let active = self.active_mut(stayer);
        active.teamwork.struck_by = active.teamwork.struck_by - leaver;
        if was_last_attacker {
            (active.last_hit_by, active.mirrored) = (None, None);
        }
    }

    /// Deals with whoever has just fainted, and says who has.
    #[inline(always)]
    pub(crate) fn note_faints(&mut self) -> Slots {
        match self.dice.sampled_hp() {
            Some(hp) if !self.anyone(|who| seldom(hp[who] == 0) && !self.has(who, Fainted)) => {
                Slots::NONE
            }
            _ => self.find_faints(),
        }
    }

    #[inline(never)]
    fn find_faints(&mut self) -> Slots {
        let fresh = self
            .slots()
            .such_that(|who| !self.has(who, Fainted) && self.fainted(who));
        if !fresh.is_empty() {
            self.take_out(fresh);
        }
        fresh
    }

    #[inline(never)]
    fn take_out(&mut self, fresh: Slots) {
        for who in fresh {
            self.report(Event::Fainted {
                who,
                side: who.side(),
                member: self.active(who).member,
                cause: self.cause,
            });
            let party = self.party_mut(who);
            (party.faints, party.recent_faint) = (party.faints.saturating_add(1), 2);
            if who.side() == Side::Theirs && self.earns_experience {
                self.award_experience(who);
            }
            let ability = self.own_ability(who);
            self.lay_to_rest(who);
            self.let_go(who, false);
            for other in self.others(who) {
                if !self.fainted(other) {
                    self.fire(other, |effect| effect.another_faints);
                }
            }
            if let Some(ally) = self.ally(who) {
                self.active_mut(ally).teamwork.outlived += 1;
                self.hooks(ally, |effect| effect.ally_faints)
                    .for_each(|hook| hook(self, ally, ability));
            }
        }
        // Until generation 4 a faint ends a single battle's moves, and in generation 1 the whole turn.
        if self.generation <= 3 && !self.is_double() {
            for who in Slot::BOTH {
                let switches = matches!(self.active(who).action, Action::Switch(_));
                if !(switches && (self.generation == 2 || fresh.has(who))) {
                    self.set_action(who, Action::Done);
                }
            }
        }
        if self.generation == 1 {
            self.tidy_first_generation_turn();
        }
    }

    fn lay_to_rest(&mut self, who: Slot) {
        let (set, champions) = (self.set(who), self.is_champions());
        let active = self.active_mut(who);
        let transformed = active.volatiles.has(Transformed);
        active.volatiles = Volatiles::NONE;
        active.volatiles.set(Fainted);
        active.volatiles.set_count(Transformed, transformed.into());
        (
            active.stages,
            active.substitute,
            active.stored_damage,
            active.forced,
        ) = (Boosts::NONE, 0, 0, None);
        (active.dormant_ability, active.last_move) = (Ability::NONE, None);
        active.teamwork = Teamwork {
            roles: active.teamwork.roles & Roles::FOLLOW_ME,
            ..Teamwork::NONE
        };
        let kept = &mut active.kept;
        kept.cure();
        if kept.tera.take().is_some() && !champions {
            (kept.forme, kept.ability) = (set.species, set.ability);
        }
    }

    /// Whether a side has lost, so that nothing more happens.
    pub(crate) fn is_decided(&mut self) -> bool {
        if !self.is_double() {
            return Slot::BOTH
                .into_iter()
                .any(|who| self.fainted(who) && !self.can_switch(who));
        }
        self.battle
            .ending(self.slots() - self.standing(self.slots()))
            .is_some()
    }
}

/// What Baton Pass hands over.
fn pass_on(generation: u8, old: &Active, new: &mut Active) {
    let passed = match generation {
        2 => PASSED
            .and(PASSED_UNTIL_FOURTH)
            .and(VolatileSet::of(&[Foresight])),
        3 | 4 => PASSED.and(PASSED_UNTIL_FOURTH),
        _ => PASSED,
    };
    (new.stages, new.sources) = (old.stages, old.sources);
    new.teamwork.roles = old.teamwork.roles & Roles::CHEERS;
    for volatile in old.volatiles.among(passed) {
        new.volatiles
            .set_count(volatile, old.volatiles.count(volatile));
    }
    if new.volatiles.has(PowerTrick) {
        new.stats.0.swap(Stat::Atk as usize, Stat::Def as usize);
    }
}

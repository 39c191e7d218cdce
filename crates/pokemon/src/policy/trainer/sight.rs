//! What the trainer may know of a battle in the engine.

use super::{
    Aim, Battler, Doubles, PartyMember, Profile, View, early,
    informed::{Hack, hack_of},
};
use crate::{
    damage::Badges,
    dex::{Ability, Boosts, Game, Gender, Item, Move, Stat, Status},
    engine::{
        Active, Choice, Engine, FieldCondition, Format, Gimmick, Member, Past, Request, Side,
        SideCondition, Slot, Volatile, VolatileSet, most_pp,
    },
    set::Pokemon,
};

impl Aim {
    /// The slot, if the user is in `who`.
    pub fn slot(self, who: Slot) -> Slot {
        match self {
            Self::User => who,
            Self::Ally => who.ally(),
            Self::FirstFoe => who.foes()[0],
            Self::SecondFoe => who.foes()[1],
        }
    }

    /// `other`, as the one in `who` sees it.
    pub fn of(other: Slot, who: Slot) -> Self {
        match other {
            _ if other == who => Self::User,
            _ if other == who.ally() => Self::Ally,
            _ if other.is_second() => Self::SecondFoe,
            _ => Self::FirstFoe,
        }
    }
}

impl View {
    /// For the trainer of `who`. `ally` is what the side's other slot has already chosen.
    pub fn of(engine: &Engine<'_>, who: Slot, ally: Choice, game: Game, profile: Profile) -> Self {
        let mut view = Self::BLANK;
        view.update(engine, who, ally, game, profile);
        view
    }

    /// Of nothing yet.
    pub(super) const BLANK: Self = Self {
        profile: Profile::BLANK,
        bag: [None; 4],
        uses_left: 0,
        turn: 0,
        weather: None,
        terrain: None,
        trick_room: false,
        gravity: false,
        badges: Badges::NONE,
        user: Battler::NOBODY,
        foe: Battler::NOBODY,
        foe_bench: 0,
        active: 0,
        party: [None; 6],
        leaving: false,
        last_hit_by: None,
        finishing_move: None,
        selected_move: None,
        doubles: None,
    };

    /// As [`of`](Self::of), in place. The view is blank, or an earlier one from the same slot of the same engine.
    pub(super) fn update(
        &mut self,
        engine: &Engine<'_>,
        who: Slot,
        ally: Choice,
        game: Game,
        profile: Profile,
    ) {
        let (battle, foe) = (engine.battle(), who.foes()[0]);
        let (notes, field, party) = (
            &battle.notes[who],
            &battle.state.field,
            &battle.parties[who],
        );
        let (generation, places) = (game.generation().number(), party.places(who));
        (self.profile, self.turn, self.badges) = (profile, battle.turn, engine.rules().badges);
        self.bag = match generation {
            1 => early::class_bag(game, profile.class),
            _ => party.bag_of(who),
        };
        self.uses_left = profile.uses.saturating_sub(notes.items_used);
        (self.weather, self.terrain) = (field.weather, field.terrain);
        self.trick_room = field.has(FieldCondition::TrickRoom);
        self.gravity = field.has(FieldCondition::Gravity);
        self.active = engine.active(who).member.saturating_sub(places.start);
        self.leaving = battle.request != Request::Turn;
        (self.last_hit_by, self.finishing_move) = (notes.last_hit, notes.finishing_move);
        (self.selected_move, self.doubles) = (None, None);
        self.user.update(engine, who);
        self.foe.update_as_noted(engine, foe);
        self.foe_bench = bench_behind(engine, foe);
        self.update_party(engine, who);
        if battle.state.is_double {
            self.add_doubles(engine, who, ally);
        }
        if generation >= 5 && !self.leaving {
            // The later trainers' own rules know nothing of the newer ways to bar a move or to trap.
            let usable = engine.usable_moves(who);
            self.user.pp = std::array::from_fn(|slot| self.user.pp[slot] * (usable >> slot & 1));
            self.user
                .volatiles
                .set(Volatile::Trapped, engine.is_trapped(who));
        }
        if generation >= 6 && hack_of(engine.dex()) == Some(Hack::RadicalRed) {
            self.mega_evolve(engine, who);
        }
    }

    #[inline(never)]
    fn update_party(&mut self, engine: &Engine<'_>, who: Slot) {
        let party = &engine.battle().parties[who];
        let places = party.places(who);
        let members = party
            .members()
            .get(..places.end.into())
            .unwrap_or(party.members());
        // Spent PP is slow to work out, and only Lunar Dance asks.
        let minds_pp = self.user.moves.contains(&Some(Move::LUNAR_DANCE));
        for (place, seen) in (usize::from(places.start)..).zip(&mut self.party) {
            match (members.get(place), &mut *seen) {
                // Its types and stats go by these three.
                (Some(member), Some(seen))
                    if !minds_pp
                        && (seen.species, seen.level) == (member.kept.forme, member.kept.level)
                        && seen.max_hp() == member.max_hp =>
                {
                    (seen.hp, seen.status) = (member.hp, member.kept.status);
                    (seen.ability, seen.item) = (member.kept.ability, member.kept.item);
                    (seen.moves, seen.has_spent_pp) = (member.moves.slots(), false);
                }
                (Some(member), _) => {
                    let set = engine.teams()[who.side()].get(place);
                    *seen = set.map(|set| party_member(engine, member, set, minds_pp));
                }
                (None, _) => *seen = None,
            }
        }
    }

    #[inline(never)]
    fn add_doubles(&mut self, engine: &Engine<'_>, who: Slot, chosen: Choice) {
        let (battle, ally) = (engine.battle(), who.ally());
        let (party, beside) = (&battle.parties[who], engine.active(ally));
        let shares_team = party.partner_from == 0;
        let mut doubles = Doubles {
            ally: as_noted(engine, ally),
            second_foe: as_noted(engine, who.foes()[1]),
            second_foe_bench: bench_behind(engine, who.foes()[1]),
            ally_place: (!beside.is_absent()).then(|| beside.member - party.places(ally).start),
            shares_team,
            partners_bench: if shares_team {
                0
            } else {
                battle.reserves_of(ally).count() as u8
            },
            named: None,
            ally_move: None,
            last_hit_from: battle.notes[who].last_hit_from.map(|it| Aim::of(it, who)),
            is_second: who.is_second(),
            is_companion: who.side() == Side::Ours,
        };
        match chosen {
            Choice::Switch(place) if shares_team => doubles.named = Some(place),
            Choice::Item { emptied, .. } if party.partner_bag.is_none() => {
                self.bag =
                    std::array::from_fn(|slot| self.bag[slot].filter(|_| emptied >> slot & 1 == 0));
            }
            // Only the hacks' trainers look at it.
            Choice::Move { slot, target, .. } if engine.dex().known_hack().is_some() => {
                let id = beside.moves.get(usize::from(slot));
                doubles.ally_move = id.map(|&id| (id, target.map(|it| Aim::of(it, who))));
            }
            _ => {}
        }
        if engine.rules().format == Format::Multi {
            self.bag = [None; 4];
        }
        if let Some(place) = doubles
            .ally_place
            .filter(|_| shares_team && doubles.ally.hp > 0)
            && let Some(Some(member)) = self.party.get_mut(usize::from(place))
        {
            (member.status, member.item) = (doubles.ally.status, doubles.ally.item);
        }
        self.doubles = Some(doubles);
        for &aim in self.aims() {
            let (one, slot) = (self.at_mut(aim), aim.slot(who));
            one.side = one.side.and(battle.state.second_slots[slot].present());
            if one.hp == 0 {
                *one = as_fainted(engine, slot, one);
            }
        }
    }

    /// Radical Red's trainer takes its Pokémon to have Mega Evolved already.
    fn mega_evolve(&mut self, engine: &Engine<'_>, who: Slot) {
        let (dex, user) = (engine.dex(), &mut self.user);
        let mut megas = dex.item(user.item).mega_evolves.iter();
        if let Some(&(_, mega)) = megas.find(|it| it.0 == user.species)
            && engine.gimmick(who) == Some(Gimmick::Mega)
        {
            let (data, max_hp) = (dex.species(mega), user.max_hp());
            (user.species, user.types, user.ability) = (mega, data.types, data.abilities[0]);
            user.stats = engine.set(who).stats_at(dex, mega, user.level);
            user.stats[Stat::Hp] = max_hp;
        }
    }
}

/// Generation 3 counts a whole side's reserves, and later ones those of the slot's trainer.
#[inline]
fn bench_behind(engine: &Engine<'_>, who: Slot) -> u8 {
    match engine.generation {
        ..=3 => engine.battle().reserves(who.side()).count() as u8,
        _ => engine.battle().reserves_of(who).count() as u8,
    }
}

fn as_noted(engine: &Engine<'_>, who: Slot) -> Battler {
    let mut battler = Battler::NOBODY;
    battler.update_as_noted(engine, who);
    battler
}

/// What is left in a slot of a double battle. Generation 3 wipes the ability and the item too, and the later
/// trainers do not look at another's slot at all.
fn as_fainted(engine: &Engine<'_>, who: Slot, one: &Battler) -> Battler {
    if engine.active(who).is_absent() {
        return *one;
    }
    let is_gone = engine.battle().reserves_of(who).next().is_none();
    let cleared = Battler {
        types: engine.dex().species(one.species).types,
        status: None,
        boosts: Boosts::NONE,
        volatiles: VolatileSet::NONE,
        ability_known: false,
        noted_ability: None,
        is_gone,
        ..*one
    };
    match engine.generation {
        ..=3 => Battler {
            ability: Ability::NONE,
            item: Item::NONE,
            ..cleared
        },
        5.. if is_gone => Battler {
            side: one.side,
            ..Battler::NOBODY
        },
        _ => cleared,
    }
}

#[cold]
fn party_member(
    engine: &Engine<'_>,
    member: &Member,
    set: &Pokemon,
    minds_pp: bool,
) -> PartyMember {
    let is_short =
        |slot| member.pp[slot] < most_pp(engine.dex(), set, slot, engine.rules().pp_ups());
    let mut stats = set.stats_at(engine.dex(), member.kept.forme, member.kept.level);
    stats[Stat::Hp] = member.max_hp;
    PartyMember {
        species: member.kept.forme,
        types: engine.dex().species(member.kept.forme).types,
        level: member.kept.level,
        ability: member.kept.ability,
        item: member.kept.item,
        ivs: set.ivs,
        moves: member.moves.slots(),
        hp: member.hp,
        stats,
        status: member.kept.status,
        has_spent_pp: minds_pp && (0..4).any(is_short),
    }
}

impl Battler {
    /// Makes it another's Pokémon, with what that has shown.
    #[inline]
    fn update_as_noted(&mut self, engine: &Engine<'_>, who: Slot) {
        let (notes, active) = (&engine.battle().notes[who], engine.active(who));
        if active.is_absent() {
            *self = Self::NOBODY;
            return;
        }
        self.update(engine, who);
        self.last_move = (notes.last_move).filter(|_| !self.has(Volatile::LastMoveVoid));
        (self.seen_moves, self.noted_ability) = (notes.seen_moves, notes.noted_ability);
        (self.ability_known, self.item_known) = (notes.ability_known, notes.item_known);
    }

    /// Makes it the Pokémon in the slot. What a trainer has noted of that stays as it is.
    #[inline(never)]
    fn update(&mut self, engine: &Engine<'_>, who: Slot) {
        let (active, set, battle) = (engine.active(who), engine.set(who), engine.battle());
        let (volatiles, kept) = (&active.volatiles, &active.kept);
        (self.ivs, self.friendship) = (set.ivs, set.happiness);
        self.gender = set.gender.unwrap_or(Gender::Male);
        (self.species, self.level) = (active.forme, kept.level);
        (self.item, self.used_item) = (kept.item, kept.spent_item);
        (self.stats, self.stale_stats) = (active.stats, active.stale_stats);
        (self.status, self.boosts) = (kept.status, active.stages);
        (self.pp, self.turns_out) = (active.pp, active.turns_out);
        (self.ability, self.volatiles) = (active.ability, volatiles.iter());
        (self.has_substitute, self.is_gone) = (active.substitute > 0, false);
        self.hp = battle.hp(who);
        self.types = active.current_types();
        self.moves = active.moves.slots();
        self.last_move = active.recorded_move();
        self.stall = match engine.generation {
            3 | 4 => battle.notes[who].protections,
            _ => volatiles.count(Volatile::Stall),
        };
        self.wakes = volatiles.has(Volatile::WillWake)
            || kept.status == Some(Status::Sleep)
                && kept.past.contains(Past::RESTED)
                && kept.status_turns >= 2;
        self.distinct_moves_used = volatiles.count(Volatile::UsedMoves).count_ones() as u8;
        self.place = match battle.parties[who].places(who).start {
            0 => active.member,
            first => active.member.saturating_sub(first) + 3,
        };
        let side = &battle.state.sides[who.side()];
        self.spikes = side[SideCondition::Spikes];
        self.toxic_spikes = side[SideCondition::ToxicSpikes];
        self.side = side.present();
        if volatiles.among(SELDOM).is_empty() {
            self.update_seldom(&Active::NOBODY);
        } else {
            self.update_seldom(active);
            if volatiles.has(Volatile::GastroAcid) {
                self.ability = active.dormant_ability;
            }
        }
    }

    /// What goes by the [`SELDOM`] volatiles.
    #[inline(always)]
    fn update_seldom(&mut self, active: &Active) {
        let volatiles = &active.volatiles;
        let move_in = |slot: Volatile| {
            let slot = volatiles.count(slot).checked_sub(1)?;
            active.moves.get(usize::from(slot)).copied()
        };
        let streak = |of: &[Move]| match active.last_move {
            Some(id) if of.contains(&id) => volatiles.count(Volatile::Streak),
            _ => 0,
        };
        self.toxic_turns = volatiles.count(Volatile::ToxicCounter).saturating_sub(1);
        self.disabled =
            move_in(Volatile::DisabledSlot).filter(|_| volatiles.has(Volatile::Disable));
        self.encored = move_in(Volatile::EncoredSlot).filter(|_| volatiles.has(Volatile::Encore));
        self.choice_lock = move_in(Volatile::ChoiceLock);
        self.stockpile = volatiles.count(Volatile::Stockpile);
        self.perish_song = volatiles.count(Volatile::PerishSong);
        self.fury_cutter = streak(&[Move::FURY_CUTTER]);
        self.rollout = streak(&[Move::ROLLOUT, Move::ICE_BALL]);
        self.rage = volatiles.count(Volatile::Rage).checked_sub(1);
    }
}

/// Most turns have none of these.
#[rustfmt::skip]
const SELDOM: VolatileSet = {
    use Volatile::*;
    VolatileSet::of(&[ToxicCounter, Disable, Encore, ChoiceLock, Stockpile, PerishSong, Streak, Rage, GastroAcid])
};

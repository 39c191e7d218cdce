//! How a battle begins, and what it leaves for one that follows with no healing.

use super::Engine;
use crate::{
    dex::{Dex, Status, Terrain, Weather},
    engine::{
        rules::Rules,
        state::{
            Active, Bag, Battle, BySide, ENDLESS, Field, FieldCondition, FieldConditionSet, Kept,
            Member, Party, Past, PlayerBag, Side, SideCondition, SideConditions, Slot, State,
            TEAM_SIZE,
        },
    },
    set::Pokemon,
};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Opening {
    /// Places in the teams. If that member has fainted, the first who stands leads.
    pub leads: BySide<u8>,
    /// The same for the second slots. One that is taken, or another trainer's, also gives way.
    pub second_leads: BySide<u8>,
    pub bags: BySide<Bag>,
    pub partner_bags: BySide<Bag>,
    pub player_bag: PlayerBag,
    /// These four do not run out.
    pub weather: Option<Weather>,
    pub terrain: Option<Terrain>,
    pub field: FieldConditionSet,
    pub sides: BySide<Option<SideCondition>>,
    /// Our team and bag as the battle before left them.
    pub carried: Option<Carried>,
}

impl Opening {
    pub(super) fn gives_same_parties(&self, other: &Self) -> bool {
        (&self.bags, &self.partner_bags, &self.carried)
            == (&other.bags, &other.partner_bags, &other.carried)
    }

    /// The field as it is before these two enter.
    pub(crate) fn state(&self, actives: BySide<Active>) -> State {
        let field = Field::new(self.weather, self.terrain);
        let mut state = State::single(actives, field, BySide::<SideConditions>::default());
        for condition in FieldCondition::ALL
            .into_iter()
            .filter(|&it| self.field.has(it))
        {
            state.field[condition] = ENDLESS;
        }
        for side in Side::BOTH {
            if let Some(condition) = self.sides[side] {
                let is_hazard = SideCondition::HAZARDS.contains(&condition);
                state.sides[side][condition] = if is_hazard { 1 } else { ENDLESS };
            }
        }
        state
    }
}

/// Our side between two battles.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Carried {
    party: Party,
    earned: [u32; TEAM_SIZE],
    player_bag: PlayerBag,
}

/// The battle before anyone has entered.
pub(super) fn benched(
    dex: &Dex,
    teams: BySide<&[Pokemon]>,
    rules: &Rules,
    opening: &Opening,
) -> Battle {
    led(
        dex,
        teams,
        rules,
        opening,
        &parties(dex, teams, rules, opening),
    )
}

fn parties(
    dex: &Dex,
    teams: BySide<&[Pokemon]>,
    rules: &Rules,
    opening: &Opening,
) -> BySide<Party> {
    BySide::each(|side| match &opening.carried {
        // The fight before may have had another companion, or none.
        Some(carried) if side == Side::Ours => {
            let own = carried
                .party
                .places(Slot::Ours)
                .map(|place| carried.party.members()[usize::from(place)]);
            let companions = teams[side]
                .iter()
                .skip(own.len())
                .map(|set| Member::new(dex, set, rules.pp_ups()));
            rules.party(
                side,
                own.chain(companions),
                [carried.party.bag, opening.partner_bags[side]],
            )
        }
        _ => {
            let members = teams[side]
                .iter()
                .map(|set| Member::new(dex, set, rules.pp_ups()));
            rules.party(
                side,
                members,
                [opening.bags[side], opening.partner_bags[side]],
            )
        }
    })
}

/// As [`benched`], with the parties that the opening gives.
pub(super) fn led(
    dex: &Dex,
    teams: BySide<&[Pokemon]>,
    rules: &Rules,
    opening: &Opening,
    parties: &BySide<Party>,
) -> Battle {
    let lead = |who: Slot, wanted: u8, taken: Option<u8>| {
        let (members, own) = (parties[who].members(), parties[who].places(who));
        let is_free = |place: &u8| {
            own.contains(place) && members[usize::from(*place)].hp > 0 && Some(*place) != taken
        };
        std::iter::once(wanted).chain(own.clone()).find(is_free)
    };
    let entering = |side: Side, place: u8| {
        let at = usize::from(place);
        Active::entering(dex, &teams[side][at], &parties[side].members()[at], place)
    };
    let firsts = BySide::each(|side| {
        lead(side.slot(), opening.leads[side], None).unwrap_or(opening.leads[side])
    });
    let mut state = opening.state(BySide::each(|side| entering(side, firsts[side])));
    state.is_double = rules.is_double();
    for side in Side::BOTH.into_iter().filter(|_| rules.is_double()) {
        let who = side.slot().ally();
        if let Some(place) = lead(who, opening.second_leads[side], Some(firsts[side])) {
            state.actives[who] = entering(side, place);
        }
    }
    let mut battle = Battle::between_turns(state, *parties, 0);
    battle.player_bag = opening.player_bag;
    if let Some(carried) = &opening.carried {
        (battle.experience.earned, battle.player_bag) = (carried.earned, carried.player_bag);
    }
    battle
}

impl Engine<'_> {
    /// What our team takes from this battle, once it is over, into the next.
    pub fn carried(&self) -> Carried {
        let ours = &self.battle.parties[Side::Ours];
        let members = ours.members().iter().zip(self.teams[Side::Ours]);
        let members = members.map(|(member, set)| Member {
            kept: self.kept_after_battle(&member.kept, set),
            ..*member
        });
        let bags = [ours.bag, ours.partner_bag.unwrap_or_default()];
        let mut party = self.rules.party(Side::Ours, members, bags);
        // From generation 4, Natural Cure also acts as the battle ends.
        for active in Side::Ours.slots().map(|who| self.active(who)) {
            if self.generation >= 4 && active.ability == crate::dex::Ability::NATURAL_CURE {
                party.members_mut()[usize::from(active.member)].kept.cure();
            }
        }
        Carried {
            party,
            earned: self.battle.experience.earned,
            player_bag: self.battle.player_bag,
        }
    }

    /// The same once it is healed. Levels and items stay as they are, and so do the `dead`, a bit for each place.
    pub fn carried_healed(&self, dead: u8) -> Carried {
        let mut carried = self.carried();
        for (place, (member, set)) in carried
            .party
            .members_mut()
            .iter_mut()
            .zip(self.teams[Side::Ours])
            .enumerate()
        {
            member.hp = if u16::from(dead) >> place & 1 == 1 {
                0
            } else {
                member.max_hp
            };
            member.pp = Member::new(self.dex, set, self.rules.pp_ups()).pp;
            member.kept.cure();
            member.kept.status = set.status;
        }
        carried
    }

    fn kept_after_battle(&self, kept: &Kept, set: &Pokemon) -> Kept {
        // An item that was knocked off comes back. From generation 5, so does any that was not used up.
        let is_returned = kept.past.contains(Past::KNOCKED_OFF)
            || (self.generation >= 5 && kept.spent_item != set.item);
        let is_asleep = kept.status == Some(Status::Sleep);
        Kept {
            item: if is_returned { set.item } else { kept.item },
            status: kept.status_on_return(self.dex),
            status_turns: if is_asleep { kept.status_turns } else { 0 },
            past: kept.past & Past::RESTED,
            level: kept.level,
            ..Member::new(self.dex, set, 0).kept
        }
    }
}

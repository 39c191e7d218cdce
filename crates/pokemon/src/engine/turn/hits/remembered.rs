//! The hits that sampling dice have already had worked out. Battles between the same two teams repeat most of them.

use arrayvec::ArrayVec;

use super::{
    battlers::Stance,
    forecast::{ENOUGH, Forecast},
};
use crate::{
    damage::{self, Attack, Circumstances, Outcome, overrides},
    engine::{
        dice::{Dice, Rolls},
        state::{Slot, Volatile, VolatileSet},
        turn::{Engine, Use},
    },
    memo::{self, Key, Memo, Writer, byte},
};

/// The user's stance, the target's, then the attack and the field.
const KEY_BYTES: usize = 2 * Stance::KEY_BYTES + 14;

/// An [`Outcome`], cut down to what a turn reads.
#[derive(Debug, PartialEq)]
pub(super) struct KnownHit {
    /// With no roll drawn yet.
    pub forecast: Forecast,
    pub rolls: ArrayVec<u16, 39>,
}

impl KnownHit {
    fn new(outcome: &Outcome) -> Self {
        Self {
            forecast: Forecast::certain(outcome, Rolls::Fixed(0)),
            rolls: (outcome.rolls.iter())
                .map(|&roll| roll.min(ENOUGH) as u16)
                .collect(),
        }
    }
}

pub(in crate::engine) struct Remembered {
    hits: Memo<KnownHit, KEY_BYTES>,
    /// The last hit that no key could describe.
    odd_one: Option<KnownHit>,
}

impl Remembered {
    pub(in crate::engine) const NONE: Self = Self {
        hits: Memo::new(),
        odd_one: None,
    };

    pub(in crate::engine) fn make_room(&mut self) {
        self.hits.make_room();
    }
}

impl Engine<'_> {
    /// For dice that know everyone's HP. It hands the dice back, for the roll.
    #[inline]
    pub(super) fn remembered_hit(&mut self, used: &Use<'_>, crit: bool) -> (&KnownHit, &mut Dice) {
        const UNKEYED: VolatileSet =
            VolatileSet::PROTECTIONS.and(VolatileSet::of(&[Volatile::Transformed]));
        if used.stand_in.is_some()
            || self.has_any(used.user, UNKEYED)
            || self.has_any(used.target(), UNKEYED)
            || self.given.attack.is_some()
        {
            let hit = self.work_out_hit(used, crit);
            return (self.remembered.odd_one.insert(hit), &mut self.dice);
        }
        let (mut key, hits) = ([0; KEY_BYTES], &self.remembered.hits);
        let ([user, target], rest) = key.as_chunks_mut() else {
            unreachable!("a key has two stances");
        };
        let place = memo::place([
            self.write_stance(used.user, user),
            self.write_stance(used.target(), target),
            self.write_attack(used, crit, Writer(rest)),
        ]);
        let holds = |&index: &usize| hits[index].forecast.holds_at(self.most_hp(used));
        let index = match hits.find(place, &key).filter(holds) {
            Some(index) => index,
            None => {
                let hit = self.work_out_hit(used, crit);
                self.remembered.hits.keep(place, &key, hit)
            }
        };
        if memo::is_checked_on(self.battle.turn) {
            assert_eq!(self.remembered.hits[index], self.work_out_hit(used, crit));
        }
        (&self.remembered.hits[index], &mut self.dice)
    }

    #[inline(never)]
    fn work_out_hit(&self, used: &Use<'_>, crit: bool) -> KnownHit {
        KnownHit::new(&self.outcome(&self.question(used), used.pair(), self.most_hp(used), crit))
    }

    /// Gives the gist of what it has written.
    #[inline(never)]
    fn write_stance(&self, who: Slot, key: &mut Key<{ Stance::KEY_BYTES }>) -> u64 {
        self.stance(who, self.active(who)).write_key(key)
    }

    /// Gives the gist of what it has written.
    #[inline(always)]
    fn write_attack(&self, used: &Use<'_>, is_lucky: bool, key: Writer) -> u64 {
        #[rustfmt::skip]
        let damage::Field { weather, terrain, conditions } = self.damage_field();
        #[rustfmt::skip]
        let Attack { id, hit, crit, power, repeats, mut circumstances, upgraded_from } = self.attack_in_battle(used);
        debug_assert!(upgraded_from.is_none());
        // These change all the time, and would keep equal hits apart.
        let mut faints = 0;
        if overrides::minds_the_course(self.active(used.user).ability, self.dex.works_as(id)) {
            faints = self.stance(used.user, self.active(used.user)).faints;
        } else {
            circumstances -= Circumstances::MOVES_LAST | Circumstances::TARGET_SWITCHED_IN;
        }
        let switches = u8::from(crit || is_lucky)
            | u8::from(used.on_substitute) << 1
            | (used.user as u8) << 2
            | (used.target() as u8) << 4;
        let small = u32::from_le_bytes([hit, repeats, switches, byte!(weather)]);
        let gist =
            u64::from(small) << 32 | u64::from(circumstances.bits()) << 16 | u64::from(id.number());
        key.bytes(gist.to_le_bytes())
            .numbers([conditions.bits(), power.map_or(u16::MAX, u16::from)])
            .bytes([byte!(terrain), faints]);
        gist ^ u64::from(faints) << 10
    }
}

//! The outlook on the one foe of a single battle seldom changes from turn to turn, so each thread remembers it.

use std::cell::RefCell;

use super::{context::Context, outlook::Outlook};
use crate::{
    conditions::{SideCondition, SideConditionSet, Volatile, VolatileSet},
    damage::HpSpan,
    dex::{Ability, Move},
    memo::{self, Key, Memo, Writer, byte},
    policy::trainer::{Battler, Flags},
};

const FIGHTER_BYTES: usize = 53;
/// The user, the foe, then the rest.
const KEY_BYTES: usize = 2 * FIGHTER_BYTES + 38;

/// Those that an estimate of damage or of Speed reads.
#[rustfmt::skip]
const VOLATILES: VolatileSet = {
    use Volatile::*;
    VolatileSet::of(&[
        FlashFire, Charge, Foresight, MiracleEye, MagnetRise, Unburden, Embargo, SlowStart, Ingrain, SmackDown,
        GastroAcid, MudSport, WaterSport,
    ])
};

const SIDE: SideConditionSet = SideConditionSet::of(&SideCondition::SCREENS)
    .and(SideConditionSet::of(&[SideCondition::Tailwind]));

thread_local! {
    static OUTLOOKS: RefCell<Memo<Outlook, KEY_BYTES>> = const { RefCell::new(Memo::new()) };
}

impl Context<'_> {
    /// Both must have HP.
    #[inline]
    pub(super) fn outlook(&self) -> Outlook {
        let mut key = [0; KEY_BYTES];
        self.write_key(&mut key);
        let rest = [
            byte!(self.view.weather),
            self.user.pinched_type().is_some().into(),
            self.book.serial as u8,
            0,
        ];
        let place = memo::place([
            gist(&self.user),
            gist(&self.foe),
            u32::from_le_bytes(rest).into(),
        ]);
        let holds =
            |it: &Outlook| it.hp[0].contains(self.user.hp) && it.hp[1].contains(self.foe.hp);
        let outlook = OUTLOOKS.with_borrow_mut(|known| {
            let index = known
                .find(place, &key)
                .filter(|&index| holds(&known[index]));
            let index = index.unwrap_or_else(|| known.keep(place, &key, self.work_out_outlook()));
            known[index]
        });
        if memo::is_checked_on(self.view.turn) {
            assert_eq!(outlook, self.work_out_outlook());
        }
        outlook
    }

    #[inline(never)]
    fn work_out_outlook(&self) -> Outlook {
        let mut hp = [HpSpan::ANY; 2];
        Outlook {
            expected: self.expectations(&mut hp),
            super_effective_attacks: self.own_super_effective() as u8,
            has_only_void_attacks: !self.game.is_third() && self.has_only_void_attacks(),
            by_speed: self.compare_speed(&self.user, &self.foe),
            hp,
        }
    }

    /// All that an outlook depends on, except the HP of the stand-in's estimates.
    #[inline(always)]
    fn write_key(&self, key: &mut Key<KEY_BYTES>) {
        let (view, user) = (self.view, &self.user);
        let ([users, foes], rest) = key.as_chunks_mut() else {
            unreachable!("a key has two fighters");
        };
        write_fighter(user, users);
        write_fighter(&self.foe, foes);
        let switches = u8::from(view.gravity)
            | u8::from(view.profile.flags.contains(Flags::EVALUATE_ATTACK)) << 1
            | u8::from(user.pinched_type().is_some()) << 2;
        Writer(rest)
            .bytes(self.book.serial.to_le_bytes())
            .numbers(user.moves.map(Move::to_key))
            .numbers([view.badges.0])
            .numbers(user.ivs.0)
            .bytes([byte!(view.weather), byte!(view.terrain), switches]);
    }
}

/// What of it differs most often.
#[inline(always)]
fn gist(one: &Battler) -> u64 {
    let [a, b, c, d, e, f, g] = one.boosts.0.map(|stage| stage as u8);
    let small = u32::from_le_bytes([
        e ^ f << 3 ^ g << 5,
        byte!(one.status),
        one.item.0 as u8,
        one.side.among(SIDE).to_bytes()[0],
    ]);
    (u64::from(u32::from_le_bytes([a, b, c, d])) << 32 | u64::from(small))
        ^ u64::from(one.species.0) << 4
        ^ u64::from(one.level) << 36
}

#[inline(never)]
fn write_fighter(one: &Battler, key: &mut Key<FIGHTER_BYTES>) {
    let is_slow = one.ability == Ability::SLOW_START && one.turns_out < 5;
    Writer(key)
        .bytes(one.volatiles.among(VOLATILES).to_bytes())
        .bytes(one.side.among(SIDE).to_bytes())
        .numbers(one.stats.0)
        .numbers([one.species.0, one.ability.0, one.item.0])
        .bytes(one.types.0.map(|it| it as u8))
        .bytes([
            one.level,
            one.friendship,
            one.gender as u8,
            byte!(one.status),
        ])
        .bytes([one.stockpile, is_slow.into()])
        .bytes(one.boosts.0.map(|stage| stage as u8));
}

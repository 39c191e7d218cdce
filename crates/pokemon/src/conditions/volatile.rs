//! Volatiles: the conditions that a Pokémon loses when it leaves the field. What each does is a row in `effects`.

use super::set::set_of;
use crate::hint::seldom;

macro_rules! volatiles {
    (counted: $($(#[$counted_doc:meta])* $counted:ident),+; plain: $($(#[$plain_doc:meta])* $plain:ident),+ $(,)?) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Volatile {
            $($(#[$counted_doc])* $counted,)+
            $($(#[$plain_doc])* $plain,)+
        }

        impl Volatile {
            pub const ALL: &[Self] = &[$(Self::$counted,)+ $(Self::$plain,)+];
            const COUNTED: usize = [$(Self::$counted),+].len();
        }
    };
}

volatiles! {
    counted:
    // Turns left.
    HealBlock, Embargo, ThroatChop, MagnetRise, Telekinesis, LockOn, LaserFocus, Yawn, PerishSong, SyrupBomb, CudChew,
    Charge, MicleBerry, SlowStart,
    // Turns so far, plus one. How long these last is decided turn by turn, so that the state holds no secret.
    Confusion, LockedMove, Uproar, Bide, PartiallyTrapped, PartialTrappingLock, Taunt, Encore, Disable,
    // A move's slot, plus one.
    ChoiceLock, DisabledSlot, EncoredSlot,
    /// A bit for each slot used since it came in.
    UsedMoves,
    /// Uses of one move in a row.
    Streak,
    /// Protections in a row.
    Stall,
    Stockpile,
    /// In generation 2, one more than the hits taken.
    Rage,
    /// The stat that Protosynthesis or Quark Drive raises.
    RaisedStat,

    /// In generations 1 and 2, the turns of bad poison plus one. It outlasts the status.
    ToxicCounter,
    /// In generation 3, the turns in a row that it has moved in its sleep.
    SleepMoves;

    plain:
    /// It has yet to enter.
    Benched,
    /// It came in during this turn.
    JustIn,
    /// It has had a turn since it entered.
    Settled,
    /// Its fainting has been dealt with.
    Fainted,
    // It is about to Mega Evolve or Terastallize.
    Evolving, Terastallizing,
    // It is about to leave: by its own move, by an item or ability, or dragged out. And what it passes on.
    Pivoting, Ejected, Dragged, PassesAll, PassesSubstitute,
    /// It stays, and a fallen team-mate is chosen instead.
    Reviving,
    // These last for one turn.
    Flinch, Hurt, Struck, StruckByPhysical, StruckBySpecial, StatsLowered, StatsRaised, FailedNow, Raged, UsedItem,
    Endure, Roost, BeakBlast, MagicCoat, Snatch, Electrify, Powder,
    Protect, KingsShield, SpikyShield, BanefulBunker, BurningBulwark, SilkTrap, Obstruct, WideGuard, QuickGuard,
    CraftyShield, MatBlock,
    // Its move is under way.
    TwoTurnMove, MustRecharge, InSky, Underground, Underwater, Vanished,
    FailedLast, LeechSeed, Curse, Nightmare, SaltCure, AquaRing, Ingrain, Attract, Octolock, Trapped, NoRetreat, Torment,
    Imprison, FocusEnergy, Minimize, DefenseCurl, Foresight, MiracleEye, SmackDown, TarShot, DestinyBond, Grudge,
    GlaiveRush, GastroAcid, PowerTrick, MudSport, WaterSport, Transformed,
    FlashFire, Unburden, Truant, Boosted, TypeChanged, Illusion,
    /// In generations 1 and 2, the item has made its moves sure to hit.
    XAccuracy,
    /// Its confusion, from a Berserk Gene, does not wear off. One that has turns counted lasts through its next check.
    Berserk,
    /// A stat of its has fallen, and its Eject Pack has yet to answer.
    Packing,
    /// The rival's gender is known to be, or not to be, the opposite.
    GenderKnown, GenderOpposite,
    /// Its gem or its Tera Shell still acts on the later hits of a move.
    GemLit, ShellHolds,
    /// The cartridge has no last move on record for it, as it could not move at its last try.
    LastMoveVoid,
    /// A move has reached it since it last had the turn.
    JustHit,
    /// Generation 2's trainer has read its sleep counter, so that its next try to wake is settled.
    WillWake, WillSleepOn,
    HelpingHand,
    /// Only the damage calculator knows it.
    Dynamax,
}

const _: () = assert!(Volatile::ALL.len() <= 128);

set_of!(VolatileSet(u128) of Volatile);

impl VolatileSet {
    #[rustfmt::skip]
    pub const PROTECTIONS: Self = {
        use Volatile::*;
        Self::of(&[
            Protect, KingsShield, SpikyShield, BanefulBunker, BurningBulwark, SilkTrap, Obstruct, WideGuard, QuickGuard,
            CraftyShield, MatBlock,
        ])
    };
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Volatiles {
    present: VolatileSet,
    counts: [u8; Volatile::COUNTED],
}

impl Volatiles {
    pub const NONE: Self = Self {
        present: VolatileSet(0),
        counts: [0; Volatile::COUNTED],
    };

    pub const FAINTED: Self = Self {
        present: VolatileSet::of(&[Volatile::Fainted]),
        ..Self::NONE
    };

    pub(crate) const BENCHED: Self = Self {
        present: VolatileSet::of(&[Volatile::Benched]),
        ..Self::NONE
    };

    pub fn has(&self, volatile: Volatile) -> bool {
        self.present.has(volatile)
    }

    /// 0 for a volatile that is absent, and 1 for one that has no count.
    pub fn count(&self, volatile: Volatile) -> u8 {
        let count = self.counts.get(volatile as usize).copied();
        count.unwrap_or_else(|| self.has(volatile).into())
    }

    #[inline(always)]
    pub fn set(&mut self, volatile: Volatile) {
        if self.count(volatile) != 1 {
            self.set_count(volatile, 1);
        }
    }

    /// A count of 0 removes the volatile.
    pub fn set_count(&mut self, volatile: Volatile, count: u8) {
        self.present.set(volatile, count > 0);
        if let Some(kept) = self.counts.get_mut(volatile as usize) {
            *kept = count;
        }
    }

    /// Removes the volatile, and says whether it was there.
    #[inline]
    pub fn take(&mut self, volatile: Volatile) -> bool {
        let had = self.has(volatile);
        // A needless write would stall the next read of the whole set.
        if seldom(had) {
            self.set_count(volatile, 0);
        }
        had
    }

    pub fn among(&self, volatiles: VolatileSet) -> VolatileSet {
        self.present.among(volatiles)
    }

    pub fn iter(&self) -> VolatileSet {
        self.present
    }

    #[inline]
    pub fn remove_all(&mut self, volatiles: VolatileSet) {
        const WITH_COUNTS: VolatileSet = VolatileSet((1 << Volatile::COUNTED) - 1);
        if self.among(volatiles).is_empty() {
            return;
        }
        for volatile in self.among(volatiles.among(WITH_COUNTS)) {
            self.set_count(volatile, 0);
        }
        self.present.0 &= !volatiles.0;
    }
}

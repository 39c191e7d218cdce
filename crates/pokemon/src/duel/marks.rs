//! The passing conditions of a fighter and of its side of the field. What each does is a row in `effects`.

macro_rules! marks {
    (counted: $($(#[$counted_doc:meta])* $counted:ident),+; plain: $($(#[$plain_doc:meta])* $plain:ident),+ $(,)?) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub(super) enum Mark {
            $($(#[$counted_doc])* $counted,)+
            $($(#[$plain_doc])* $plain,)+
        }

        impl Mark {
            pub(super) const ALL: &[Self] = &[$(Self::$counted,)+ $(Self::$plain,)+];
            const COUNTED: usize = [$(Self::$counted),+].len();
        }
    };
}

marks! {
    counted:
    // Turns left.
    Reflect, LightScreen, AuroraVeil, Safeguard, Mist, LuckyChant, Tailwind, TrickRoom, Gravity,
    Taunt, HealBlock, Silenced, MagnetRise, SlowStart, Drowsy, Perishing, Syrup, Wish, Disabled, Cud, Charged,
    FutureAttack,
    // Turns so far, plus one.
    Confused, Rampage, Uproar, Bound, Binding,
    // A move's slot, plus one.
    ChoiceLock, DisabledSlot, LastSlot,
    /// Uses of one move in a row.
    Streak,
    /// Protections in a row.
    Stalling,
    TimesHit,
    Stockpile,
    /// The stat that Protosynthesis or Quark Drive raises.
    RaisedStat,
    /// In generation 1, how often paralysis has cut its Speed, and a burn its Attack, since each was worked out.
    SpeedCuts, AttackCuts;

    plain:
    /// It has yet to enter.
    Benched,
    /// It has had a turn since it entered.
    Settled,
    // These last for one turn.
    Flinched, Hurt, Struck, StruckByPhysical, StruckBySpecial, StatsLowered, StatsRaised, Protected, Enduring,
    Roosting, HotBeak, FailedNow, MovedFirst,
    // Its move is under way.
    Charging, Recharging, InSky, Underground, Underwater, Vanished,
    FailedLast, Rested, Seeded, Cursed, Nightmare, Salted, AquaRing, Rooted, Infatuated,  Octolocked,
    Pumped, Minimized, Curled, Identified, Downed, DestinyBond, Exposed,  NoRetreat, Gassed,
    FlashFire, Unburdened, Loafing, Boosted, TypeChanged, KnockedOff, AteBerry,  Hazard,
    /// The rival's gender is known to be, or not to be, the opposite.
    GenderKnown, GenderOpposite,
    /// An ability that acts once a battle has acted.
    Spent,
    /// Its gem or its Tera Shell still acts on the later hits of a move.
    GemLit, ShellHolds,
    /// The one critical hit of a "what if" has landed.
    CritUsed,
}

/// A set of marks, a bit for each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct MarkSet(u128);

impl MarkSet {
    pub(super) const fn of(mut marks: &[Mark]) -> Self {
        let mut bits = 0;
        while let [first, rest @ ..] = marks {
            bits |= 1 << *first as u8;
            marks = rest;
        }
        Self(bits)
    }

    pub(super) const fn and(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    pub(super) fn has(self, mark: Mark) -> bool {
        self.0 >> mark as u8 & 1 == 1
    }
}

impl Iterator for MarkSet {
    type Item = Mark;

    fn next(&mut self) -> Option<Mark> {
        if self.0 == 0 {
            return None;
        }
        let mark = Mark::ALL[self.0.trailing_zeros() as usize];
        self.0 &= self.0 - 1;
        Some(mark)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Marks {
    present: MarkSet,
    counts: [u8; Mark::COUNTED],
}

impl Marks {
    pub(super) const NONE: Self = Self {
        present: MarkSet(0),
        counts: [0; Mark::COUNTED],
    };

    pub(super) fn has(&self, mark: Mark) -> bool {
        self.present.has(mark)
    }

    /// 0 for a mark that is absent or has no count.
    pub(super) fn count(&self, mark: Mark) -> u8 {
        self.counts.get(mark as usize).copied().unwrap_or(0)
    }

    pub(super) fn set(&mut self, mark: Mark) {
        self.set_count(mark, 1);
    }

    /// A count of 0 removes the mark.
    pub(super) fn set_count(&mut self, mark: Mark, count: u8) {
        self.present.0 = self.present.0 & !(1 << mark as u8) | u128::from(count > 0) << mark as u8;
        if let Some(kept) = self.counts.get_mut(mark as usize) {
            *kept = count;
        }
    }

    /// Removes the mark, and says whether it was there.
    pub(super) fn take(&mut self, mark: Mark) -> bool {
        let had = self.has(mark);
        self.set_count(mark, 0);
        had
    }

    pub(super) fn among(&self, marks: MarkSet) -> MarkSet {
        MarkSet(self.present.0 & marks.0)
    }

    pub(super) fn are_all_in(&self, marks: MarkSet) -> bool {
        self.present.0 & !marks.0 == 0
    }

    pub(super) fn remove_all(&mut self, marks: MarkSet) {
        self.among(marks).for_each(|mark| self.set_count(mark, 0));
    }
}

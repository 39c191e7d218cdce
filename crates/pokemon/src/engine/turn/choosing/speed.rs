//! A Pokémon's Speed as it stands.

use crate::{
    damage::{Pair, overrides},
    dex::Stat,
    engine::{
        state::{FieldCondition, Pledged, SideCondition, Slot, Volatile, VolatileSet},
        turn::Engine,
    },
    hint::seldom,
    memo::{self, byte},
};

/// All that a Speed depends on, in one engine. It is small enough to stay in registers.
type Pace = [u64; 2];

const PLACES: usize = 1 << 8;

/// The Speeds last worked out. One that falls on a taken place puts the older one out.
#[derive(Default)]
pub(in crate::engine) struct Speeds(Vec<(Pace, u32)>);

impl Speeds {
    /// No Pokémon has a pace of zeros, as none has a stat of 0.
    pub(in crate::engine) fn make_room(&mut self) {
        self.0.resize(PLACES, ([0; 2], 0));
    }
}

impl Engine<'_> {
    /// Of each side's first slot.
    pub fn speeds(&mut self) -> [u32; 2] {
        Slot::BOTH.map(|who| self.speed(who))
    }

    /// With everything but Trick Room and priority counted.
    pub fn speed(&mut self, who: Slot) -> u32 {
        if self.generation == 1 {
            return self.stat_in_effect(who, Stat::Spe);
        }
        let pace = self.pace(who);
        let place = memo::place([pace[0], pace[1], 0]) * PLACES / memo::PLACES;
        let speed = match self.speeds.0.get(place) {
            Some(&(known, speed)) if known == pace => speed,
            _ => {
                self.speeds.make_room();
                self.speeds.0[place] = (pace, self.work_out_speed(who));
                self.speeds.0[place].1
            }
        };
        if memo::is_checked_on(self.battle.turn) {
            assert_eq!(speed, self.work_out_speed(who));
        }
        match self.is_pledged(who, Pledged::Swamp) {
            true => ((speed + 1) / 4).max(1),
            false => speed,
        }
    }

    #[cold]
    fn work_out_speed(&self, who: Slot) -> u32 {
        let (own, foe) = (self.battler(who), self.battler(who.foe()));
        Pair::new(self.dex, &own, &foe, self.damage_field()).user_speed()
    }

    #[inline]
    fn pace(&self, who: Slot) -> Pace {
        use Volatile::*;
        const FOR_SPEED: VolatileSet = VolatileSet::of(&[Unburden, SlowStart, Embargo, RaisedStat]);
        let (active, field) = (self.active(who), self.field());
        let faces_gas = overrides::SUPPRESSORS.contains(&self.active(who.foe()).ability);
        let switches = [
            active.volatiles.has(Unburden),
            active.volatiles.has(SlowStart),
            active.volatiles.has(Embargo),
            faces_gas,
            self.side(who).has(SideCondition::Tailwind),
            field.has(FieldCondition::MagicRoom),
        ];
        let unusual = match seldom(switches[3..].contains(&true) || self.has_any(who, FOR_SPEED)) {
            true => (switches.iter())
                .fold(active.volatiles.count(RaisedStat).into(), |bits, &is_on| {
                    bits << 1 | u64::from(is_on)
                }),
            false => 0,
        };
        let numbers = [
            active.forme.0,
            active.ability.0,
            active.kept.item.0,
            active.stats[Stat::Spe],
        ];
        let bytes = [
            active.member << 1 | who.side() as u8,
            active.stages.of(Stat::Spe) as u8,
            byte!(active.kept.status),
            byte!(self.weather()) << 4 | byte!(field.terrain) & 15,
        ];
        [
            (numbers.iter()).fold(0, |all, &it| all << 16 | u64::from(it)),
            unusual << 48
                | u64::from(active.stale_stats[Stat::Spe]) << 32
                | u64::from(u32::from_le_bytes(bytes)),
        ]
    }
}

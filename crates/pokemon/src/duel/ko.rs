//! The chance that a move, used again and again, knocks out a target that does nothing.

use super::{
    Duel, Start, Stopped, TURN_LIMIT, Terms,
    battle::{Backdrop, Battle, Luck},
    explain::forget_all,
    marks::Mark,
    pp::Slots,
    run::Ending,
    state::{Action, BySide, Field, Fighter, Side},
};
use crate::{
    damage::{self, Attack, Battler, Volatiles},
    dex::{Dex, Stat},
    set::{MAX_STAT, Pokemon, PokemonSet, SetError},
};

const USES: usize = 10;

/// The chance of a KO within 1 to 10 uses. A chance is exactly 1 or 0 only when that is so.
///
/// Berries, Leftovers, a Focus Sash, the user's own drops and the like act; side effects that need luck do not.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct KoChances {
    /// By damage rolls alone.
    pub by_rolls: [f64; USES],
    /// With accuracy, critical hits and the number of hits too.
    pub overall: [f64; USES],
}

/// For two battlers taken as they stand: no entry ability fires. `hits` fixes the number of hits of a multi-hit
/// move; without it, `by_rolls` takes the usual number.
pub fn ko_chances(
    dex: &Dex,
    user: &Battler,
    target: &Battler,
    field: damage::Field,
    attack: &Attack,
    hits: Option<u8>,
) -> Result<KoChances, SetError> {
    let battlers = BySide([*user, *target]);
    let sets = [set_of(dex, user, attack)?, set_of(dex, target, attack)?];
    let [(ours, our_hp), (theirs, their_hp)] =
        Side::BOTH.map(|side| fighter_of(dex, &sets[side as usize], &battlers[side]));
    let start = Start::certain(
        ours,
        our_hp,
        Field {
            weather: field.weather,
            terrain: field.terrain,
            ..Field::default()
        },
    );
    let terms = Terms {
        our_mega: false,
        their_mega: false,
        ..Terms::default()
    };
    let mut duel = Duel::new(dex, &sets[0], &sets[1], &start, terms, &|| false);
    (duel.rival, duel.rival_hp) = (theirs, their_hp);
    let battlers = battlers.map(|battler| Battler {
        volatiles: battler.volatiles - Volatiles::CHARGE,
        ..battler
    });
    duel.run.battle.backdrop = Backdrop {
        battlers,
        conditions: field.conditions,
        attack: Some((*attack, hits)),
    };
    Ok(duel
        .ko_chances(0)
        .unwrap_or_else(|Stopped| unreachable!("nothing asks it to stop")))
}

fn set_of(dex: &Dex, battler: &Battler, attack: &Attack) -> Result<Pokemon, SetError> {
    let stats = crate::dex::Stats(battler.stats.0.map(|stat| stat.clamp(1, MAX_STAT)));
    let set = PokemonSet::new(dex, battler.species);
    let (level, item, ability, status) =
        (battler.level, battler.item, battler.ability, battler.status);
    PokemonSet {
        level,
        item,
        ability,
        status,
        moves: vec![attack.id],
        stats_override: Some(stats),
        ..set
    }
    .validate(dex)
}

/// The fighter, already on the field, and its HP.
fn fighter_of(dex: &Dex, set: &Pokemon, battler: &Battler) -> (Fighter, u16) {
    let mut fighter = Fighter {
        types: battler.current_types(),
        stages: battler.boosts,
        ..Fighter::new(dex, set)
    };
    fighter.marks.take(Mark::Benched);
    if battler.volatiles.contains(Volatiles::CHARGE) {
        fighter.marks.set_count(Mark::Charged, 1);
    }
    let scale = 1 + u16::from(battler.volatiles.contains(Volatiles::DYNAMAX));
    let hp = battler.hp.clamp(1, fighter.stats[Stat::Hp]) * scale;
    fighter.stats[Stat::Hp] *= scale;
    (fighter, hp)
}

impl Duel<'_> {
    /// For the move in one of our slots, once both fighters have entered. An empty slot never KOs.
    pub fn ko_chances(&mut self, our_slot: u8) -> Result<KoChances, Stopped> {
        let mut by_luck = |luck| {
            self.with_luck(luck, |duel| {
                duel.keeping(forget_all, |duel| duel.ko_by_uses(our_slot))
            })
        };
        Ok(KoChances {
            by_rolls: by_luck(Luck::RollsOnly)?,
            overall: by_luck(Luck::Aim)?,
        })
    }

    fn ko_by_uses(&mut self, slot: u8) -> Result<[f64; USES], Stopped> {
        if usize::from(slot) >= self.run.battle.moves(Side::Ours).len() {
            return Ok([0.0; USES]);
        }
        self.enter(Slots::default())?;
        let choose = |battle: &mut Battle<'_>, side| match battle.forced_action(side) {
            // Recharging is the one action that does nothing, yet counts as still to come.
            _ if side == Side::Theirs => Action::Recharge,
            Some(Action::Recharge) => Action::Recharge,
            _ => {
                battle.state.story.attacks_landed += u8::from(!battle.has(side, Mark::Charging));
                Action::Use(slot)
            }
        };
        let mut survives = false;
        for _ in 0..TURN_LIMIT {
            self.run.turn(choose, |_| true, |_| ())?;
            self.run.live.retain(|state, _| {
                let used_up = usize::from(state.story.attacks_landed) >= USES
                    && !state.fighters[Side::Ours].marks.has(Mark::Charging);
                survives |= used_up;
                !used_up
            });
        }
        let mut on_use = [0.0; USES];
        let vectors = &self.run.battle.tree.vectors;
        for (state, terms) in [Ending::Win, Ending::BothFaint]
            .into_iter()
            .flat_map(|ending| self.run.ended[ending as usize].iter())
        {
            on_use[usize::from(state.story.attacks_landed).clamp(1, USES) - 1] +=
                terms.iter().map(|term| vectors.mass(term)).sum::<f64>();
        }
        survives |= !self.run.ended[Ending::Loss as usize].is_empty() || !self.run.live.is_empty();
        Ok(std::array::from_fn(|uses| {
            let (by_now, later) = on_use.split_at(uses + 1);
            let sure = !survives && later.iter().all(|&chance| chance == 0.0);
            if sure {
                1.0
            } else {
                by_now.iter().sum::<f64>().min(1.0 - f64::EPSILON)
            }
        }))
    }
}

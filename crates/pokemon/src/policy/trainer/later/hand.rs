//! The user's four moves as they stand: which it may choose, and what it expects of each attack.

use std::collections::BTreeMap;

use super::{
    context::Context,
    effect::Effect,
    facts::{Facts, Verdict},
    games::Games,
    hits::Wielder,
    listed::Listed,
    outlook::Expected,
};
use crate::{
    conditions::Volatile as V,
    damage::HpSpan,
    dex::{Item, ItemFlags, Move, MoveFlags},
    policy::trainer::{Aim, Flags, decision::branch},
};

impl<'a> Context<'a> {
    fn estimates(&self) -> bool {
        // Generation 3's phantom weather can come of an estimate, whatever the flags.
        let flags = self.view.profile.flags;
        (self.game.is_third() || flags.contains(Flags::EVALUATE_ATTACK) || self.is_double())
            && self.foe.aim != Aim::Ally
    }

    /// The stand-in narrows `hp` to the user's and the target's HP for which they hold.
    pub(super) fn expectations(&'a self, hp: &mut [HpSpan; 2]) -> [Expected; 4] {
        let (third, estimates) = (self.game.is_third(), self.estimates());
        self.user.moves.map(|id| {
            let (listed, wielder) = (self.listed(id), Wielder::on_field(&self.user));
            let blow = self.blow(listed);
            let matchup = self.matchup(&blow);
            let top_damage = match estimates && (listed.compared || third && listed.power > 1) {
                true if self.game == Games::STAND_IN => self.modern_damage(&blow, wielder, hp),
                true => self.top_damage(&blow, matchup, wielder).max(third.into()),
                false => 0,
            };
            Expected {
                effectiveness: self.effectiveness(&blow, matchup),
                rolls: match listed.effect {
                    _ if top_damage == 0 => 1,
                    _ if third => 16,
                    Effect::Psywave if self.dex.generation().number() == 4 => 11,
                    _ => 1,
                },
                top_damage,
            }
        })
    }
}

#[derive(Clone, Copy)]
pub(super) struct Held<'a> {
    pub listed: &'a Listed,
    /// A move with PP is scored even if it may not be chosen.
    pub has_pp: bool,
    pub usable: bool,
}

pub(super) struct Hand<'a> {
    context: &'a Context<'a>,
    pub moves: [Held<'a>; 4],
    expected: [Expected; 4],
    /// The most that the ally would do to the target, where that counts.
    allys_best: u32,
}

impl<'a> Hand<'a> {
    #[inline(always)]
    pub(super) fn new(context: &'a Context<'a>) -> Self {
        let (user, is_limited) = (&context.user, is_limited(context));
        let held = |slot: usize| {
            let listed = context.listed(user.moves[slot]);
            let has_pp = user.moves[slot].is_some() && user.pp[slot] > 0;
            debug_assert!(is_limited || !is_barred(context, listed));
            Held {
                listed,
                has_pp,
                usable: has_pp && !(is_limited && is_barred(context, listed)),
            }
        };
        let ally =
            (context.beside(user)).filter(|_| context.estimates() && !context.game.is_third());
        Self {
            context,
            moves: [held(0), held(1), held(2), held(3)],
            expected: match context.known {
                Some(known) => known.expected,
                None => context.expectations(&mut [HpSpan::ANY; 2]),
            },
            allys_best: ally.map_or(0, |ally| context.best_damage_of(&ally)),
        }
    }

    #[inline]
    pub(super) fn take_up(&self, facts: Facts<'a>, slot: usize, verdict: Verdict) -> Facts<'a> {
        Facts {
            slot,
            mv: self.moves[slot].listed,
            effectiveness: self.expected[slot].effectiveness,
            verdict,
            ..facts
        }
    }

    /// Generation 4 rolls Psywave anew for every question that it asks.
    fn rolls_anew(&self) -> bool {
        !self.context.game.is_third() && self.expected.iter().any(|it| it.rolls > 1)
    }

    fn knocks_out(&self, damage: u32) -> bool {
        damage >= u32::from(self.context.foe.hp.max(1))
    }

    #[inline]
    pub(super) fn draw_verdicts(&self, random: &mut impl FnMut() -> u64) -> [Verdict; 4] {
        if !self.rolls_anew() {
            return self.verdicts_by(random());
        }
        let mut once = || self.verdicts_by(random());
        std::array::from_fn(|slot| Verdict {
            knocks_out: once()[slot].knocks_out,
            outdone: once()[slot].outdone,
            outdone_in_pair: once()[slot].outdone_in_pair,
        })
    }

    /// With 16 random bits for each move's roll.
    #[inline(always)]
    fn verdicts_by(&self, bits: u64) -> [Verdict; 4] {
        let (mut damages, mut best) = ([0; 4], 0);
        for (slot, expected) in self.expected.iter().enumerate() {
            let roll = (u32::from((bits >> (16 * slot)) as u16) * u32::from(expected.rolls)) >> 16;
            damages[slot] = expected.damage(roll);
            best = best.max(damages[slot] * u32::from(self.moves[slot].listed.compared));
        }
        let verdict = |slot: usize| {
            let (damage, compared) = (damages[slot], self.moves[slot].listed.compared);
            Verdict {
                knocks_out: self.knocks_out(damage),
                outdone: compared & (damage < best),
                outdone_in_pair: compared & (damage < best.max(self.allys_best)),
            }
        };
        [verdict(0), verdict(1), verdict(2), verdict(3)]
    }

    /// Every way that the verdicts can fall, with its chance.
    pub(super) fn verdicts(&self) -> BTreeMap<[Verdict; 4], f64> {
        let mut ways = BTreeMap::from([((0, [Verdict::default(); 4]), 1.0)]);
        for slot in 0..4 {
            let rolls = u32::from(self.expected[slot].rolls);
            ways = branch(ways, |(best, verdicts)| {
                (0..rolls).map(move |roll| {
                    let (damage, mut best, mut verdicts) =
                        (self.expected[slot].damage(roll), best, verdicts);
                    verdicts[slot].knocks_out = self.knocks_out(damage);
                    if self.moves[slot].listed.compared {
                        verdicts[slot].outdone = damage < best;
                        verdicts[slot].outdone_in_pair = damage < best.max(self.allys_best);
                        for earlier in (0..slot).filter(|_| damage > best) {
                            let compared = self.moves[earlier].listed.compared;
                            verdicts[earlier].outdone = compared;
                            verdicts[earlier].outdone_in_pair = compared;
                        }
                        best = best.max(damage);
                    }
                    ((best, verdicts), 1.0 / f64::from(rolls))
                })
            });
        }
        let joint = branch(ways, |(_, verdicts)| [(verdicts, 1.0)]);
        if !self.rolls_anew() {
            return joint;
        }
        let mut apart = BTreeMap::from([([Verdict::default(); 4], 1.0)]);
        for slot in 0..4 {
            let parts: [fn(&mut Verdict) -> &mut bool; 3] = [
                |it| &mut it.knocks_out,
                |it| &mut it.outdone,
                |it| &mut it.outdone_in_pair,
            ];
            for part in parts {
                apart = branch(apart, |verdicts| {
                    joint.iter().map(move |(&(mut drawn), &chance)| {
                        let mut verdicts = verdicts;
                        *part(&mut verdicts[slot]) = *part(&mut drawn[slot]);
                        (verdicts, chance)
                    })
                });
            }
        }
        apart
    }
}

/// Whether any move may be barred.
#[inline]
fn is_limited(context: &Context) -> bool {
    let user = &context.user;
    user.disabled
        .or(user.encored)
        .or(user.choice_lock)
        .is_some()
        || user.has_any(&[V::Torment, V::Taunt, V::HealBlock])
        || user.working_item == Item::ASSAULT_VEST
        || context.view.gravity
        || context.anyone(|one| one.has(V::Imprison))
}

fn is_barred(context: &Context, listed: &Listed) -> bool {
    let (user, id) = (&context.user, Some(listed.id));
    let held_to_another =
        |lock: Option<Move>| lock.is_some() && lock != id && user.moves.contains(&lock);
    user.disabled == id
        || held_to_another(user.encored)
        || held_to_another(user.choice_lock)
            && context
                .dex
                .item(user.working_item)
                .flags
                .contains(ItemFlags::IS_CHOICE)
        || user.has(V::Torment) && user.last_move == id
        || listed.power == 0 && (user.has(V::Taunt) || user.working_item == Item::ASSAULT_VEST)
        || user.has(V::HealBlock) && listed.flags.contains(MoveFlags::HEAL) && listed.power == 0
        || context.view.gravity && listed.flags.contains(MoveFlags::GRAVITY)
        || (context.view.foes().map(|aim| context.view.at(aim)))
            .any(|foe| foe.has(V::Imprison) && foe.moves.contains(&id))
}

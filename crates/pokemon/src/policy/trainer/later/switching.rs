//! When a trainer takes its Pokémon out.

use std::ops::ControlFlow;

use super::{
    bench::Fit,
    context::{Context, Fighter},
    facts::stages_gained,
    games::Games,
    listed::Listed,
};
use crate::{
    conditions::Volatile as V,
    dex::{Ability as A, Status, Type},
    policy::trainer::{Aim, PartyMember},
};

/// One thing that it may do, if it has done none of those before.
#[derive(Clone, Copy)]
pub(super) struct Offer {
    /// A place in the team, or `None` to stay.
    pub member: Option<u8>,
    pub chance: f64,
    pub why: &'static str,
}

/// Breaks once an offer is taken.
type Take<'t> = &'t mut dyn FnMut(Offer) -> ControlFlow<()>;

/// The chance that any of so many tries comes up.
fn any_of(tries: usize, chance: f64) -> f64 {
    1.0 - (1.0 - chance).powi(tries as i32)
}

impl<'a> Context<'a> {
    /// Makes the offers in order.
    #[inline]
    pub(super) fn offer_switches(&'a self, take: Take) -> ControlFlow<()> {
        let last_hit = Some(self.listed(self.view.last_hit_by)).filter(|listed| listed.power > 0);
        let cures_itself = self.user.status == Some(Status::Sleep)
            && self.user.working_ability == A::NATURAL_CURE
            && self.user.hp >= self.user.max_hp() / 2;
        let is_void = || !self.game.is_third() && self.has_only_void_attacks();
        let is_void = (self.known).map_or_else(is_void, |it| it.has_only_void_attacks);
        let (perishes, faces_wonder_guard) = (
            self.user.perish_song == 1,
            self.foe.ability == A::WONDER_GUARD,
        );
        let has_cause =
            perishes || faces_wonder_guard || is_void || last_hit.is_some() || cures_itself;
        if !has_cause || self.is_trapped() || self.view.bench().next().is_none() {
            return ControlFlow::Continue(());
        }
        if perishes {
            self.offer_next(take, 1.0, "Perish Song is about to end")?;
        }
        if faces_wonder_guard && !self.is_double() && self.own_super_effective() == 0 {
            self.offer_each(take, "can get past Wonder Guard", |member| {
                any_of(self.super_effective_moves(member), 2.0 / 3.0)
            })?;
        }
        if is_void {
            let attacks = |member: &PartyMember, wanted: fn(Fit) -> bool| -> usize {
                let on = |aim| {
                    let context = self.against(aim);
                    let fits = context.fits(member);
                    fits.filter(|&(listed, fit)| listed.power > 0 && wanted(fit))
                        .count()
                };
                self.players_two().into_iter().map(on).sum()
            };
            let why = "you are immune to every attack of the one that is in";
            self.offer_each(take, why, |member| {
                any_of(attacks(member, |fit| fit.super_effective), 2.0 / 3.0)
            })?;
            self.offer_each(take, why, |member| {
                any_of(attacks(member, |fit| fit == Fit::default()), 0.5)
            })?;
        }
        if let Some(hit) = last_hit {
            self.offer_absorbers(take, hit)?;
        }
        if cures_itself {
            let why = "Natural Cure will wake the one that is in";
            match last_hit {
                Some(hit) => self.offer_walls(take, hit, [1.0; 2])?,
                None => self.offer_next(
                    take,
                    if self.view.last_hit_by.is_some() {
                        0.5
                    } else {
                        0.75
                    },
                    why,
                )?,
            }
            self.offer_next(take, 0.5, why)?;
        }
        match last_hit {
            Some(hit) if stages_gained(&self.user) < 4 => {
                let chance = any_of(self.own_super_effective(), 0.9);
                take(Offer {
                    member: None,
                    chance,
                    why: "",
                })?;
                self.offer_walls(take, hit, [0.5, 1.0 / 3.0])
            }
            _ => ControlFlow::Continue(()),
        }
    }

    /// It takes Arena Trap to hold those off the ground too, and its ally's Magnet Pull to hold it; in generation 3
    /// even its own.
    #[inline]
    fn is_trapped(&self) -> bool {
        let holds = |one: &Fighter| match one.working_ability {
            A::SHADOW_TAG | A::ARENA_TRAP => one.aim.is_foe(),
            A::MAGNET_PULL => {
                self.user.types.has(Type::Steel) && (one.aim != Aim::User || self.game.is_third())
            }
            _ => false,
        };
        (self.user).has_any(&[V::PartiallyTrapped, V::Trapped, V::Ingrain]) || self.anyone(holds)
    }

    /// Platinum looks at the player's two slots, even for the player's companion. A lone foe counts as both.
    fn players_two(&self) -> [Aim; 2] {
        match self.is_companion() && self.game == Games::PLATINUM {
            true => [Aim::Ally, Aim::User],
            false if self.is_double() => [Aim::FirstFoe, Aim::SecondFoe],
            false => [Aim::FirstFoe; 2],
        }
    }

    #[inline]
    pub(super) fn own_super_effective(&'a self) -> usize {
        match self.known {
            Some(known) => known.super_effective_attacks.into(),
            None if self.game.is_third() => {
                self.count_on_foes(|on| on.super_effective_moves(&PartyMember::from(&*on.user)))
            }
            None => self.super_effective_attacks(),
        }
    }

    /// By the chart alone, and only if it has two attacks or more.
    pub(super) fn has_only_void_attacks(&'a self) -> bool {
        let mut attacks = 0;
        let void = self
            .each(self.user.moves)
            .filter(|listed| listed.power > 0)
            .all(|listed| {
                attacks += 1;
                self.players_two().into_iter().all(|aim| {
                    let on = self.against(aim);
                    let matchup = on.matchup(&on.blow(listed));
                    matchup.is_some_and(|it| it.is_immune()) && (on.foe.hp > 0 || !self.is_double())
                })
            });
        void && attacks >= 2
    }

    fn offer_next(&'a self, take: Take, chance: f64, why: &'static str) -> ControlFlow<()> {
        let (next, mut undecided) = (self.next_members(), 1.0);
        let each = chance / next.len() as f64;
        next.iter().try_for_each(|&(place, _)| {
            let chance = each / undecided;
            undecided -= each;
            take(Offer {
                member: Some(place),
                chance,
                why,
            })
        })
    }

    fn offer_each(
        &self,
        take: Take,
        why: &'static str,
        mut chance: impl FnMut(&PartyMember) -> f64,
    ) -> ControlFlow<()> {
        self.view.bench().try_for_each(|(place, member)| {
            take(Offer {
                member: Some(place),
                chance: chance(member),
                why,
            })
        })
    }

    /// With a super effective attack of its own it looks for one only a third of the time.
    fn offer_absorbers(&'a self, take: Take, hit: &Listed) -> ControlFlow<()> {
        let absorber = match hit.move_type {
            Type::Fire => A::FLASH_FIRE,
            Type::Water => A::WATER_ABSORB,
            Type::Electric => A::VOLT_ABSORB,
            _ => return ControlFlow::Continue(()),
        };
        if self.user.working_ability == absorber
            || self
                .view
                .bench()
                .all(|(_, member)| member.ability != absorber)
        {
            return ControlFlow::Continue(());
        }
        let mut looking = if self.own_super_effective() > 0 {
            1.0 / 3.0
        } else {
            1.0
        };
        self.offer_each(take, "absorbs your last attack", |member| {
            let chance = if member.ability == absorber {
                looking / 2.0
            } else {
                0.0
            };
            // Each refusal makes it likelier that it never looked.
            looking = (looking - chance) / (1.0 - chance);
            chance
        })
    }

    /// Those that are immune to the last hit, then those that resist it, with a chance for each move that is super
    /// effective on the one that hit.
    fn offer_walls(
        &self,
        take: Take,
        hit: &Listed,
        [if_immune, if_resisting]: [f64; 2],
    ) -> ControlFlow<()> {
        let hitter = match &self.view.doubles {
            None => *self,
            Some(doubles) => match doubles.last_hit_from {
                Some(aim) => self.against(aim),
                None => return ControlFlow::Continue(()),
            },
        };
        let immune = "is immune to your last attack, and has a super effective move";
        let resisting = "resists your last attack, and has a super effective move";
        let (mut is_immune, mut resists) = (0, 0);
        for (place, member) in (0..).zip(&self.view.party) {
            if let Some(member) = member
                .as_ref()
                .filter(|it| it.hp > 0 || place == self.view.active)
            {
                let fit = hitter.fit_on(member, hit);
                is_immune |= u8::from(fit.void) << place;
                resists |= u8::from(fit.resisted) << place;
            }
        }
        hitter.offer_takers(take, (if_immune, immune), is_immune)?;
        hitter.offer_takers(take, (if_resisting, resisting), resists)
    }

    /// Once generation 3 has found one member that takes the hit well, it mixes up its own place with the hitter's. So it
    /// skips the member at the hitter's place, and beside an ally it may pick the very Pokémon that is in.
    /// `takers` has a bit for each place in the team.
    fn offer_takers(
        &self,
        take: Take,
        (each, why): (f64, &'static str),
        takers: u8,
    ) -> ControlFlow<()> {
        let (view, mut is_mixed_up) = (self.view, false);
        let hitters_place = self.foe.place.checked_sub(self.user.place - view.active);
        let team = (0..).zip(view.party.iter().flatten());
        for (place, member) in team.filter(|(place, _)| takers >> place & 1 == 1) {
            let is_open = match place == view.active {
                true => is_mixed_up && self.beside(&self.user).is_some_and(|it| !it.is_gone),
                false => view.bench().any(|it| it.0 == place),
            };
            if is_open && !(is_mixed_up && hitters_place == Some(place)) {
                is_mixed_up = self.game.is_third();
                take(Offer {
                    member: Some(place),
                    chance: any_of(self.super_effective_moves(member), each),
                    why: if place == view.active {
                        "by a bug, is called back and sent out again"
                    } else {
                        why
                    },
                })?;
            }
        }
        ControlFlow::Continue(())
    }
}

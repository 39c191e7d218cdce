//! When a trainer uses its bag. There is no chance in it.

use super::{context::Context, games::Games};
use crate::{
    conditions::{SideCondition, Volatile},
    dex::Status,
    policy::trainer::{BagItem, Decision},
};

impl Context<'_> {
    /// The item, and why.
    #[inline(always)]
    pub(super) fn item(&self) -> Option<(Decision, &'static str)> {
        let view = self.view;
        if view.bag == [None; 4] || self.user.has(Volatile::Embargo) {
            return None;
        }
        // Later slots are held back until few of the team stand.
        let is_released = |slot: u8| {
            slot == 0
                || self.others_standing() + usize::from(slot) <= usize::from(view.profile.bag_size)
        };
        let mut held = (0..)
            .zip(view.bag)
            .filter_map(|(slot, item)| Some((slot, item?)));
        // A bag often has several of one item, and a later slot is released no sooner.
        let mut last = None;
        let (slot, why) = held.find_map(|(slot, item)| {
            let is_new = last.replace(item) != Some(item);
            Some((
                slot,
                is_new
                    .then(|| self.need(item))?
                    .filter(|_| is_released(slot))?,
            ))
        })?;
        let (mut used, mut emptied) = (slot, 1 << slot);
        if self.game == Games::PLATINUM {
            // Platinum goes on through the bag: it loses each later item that is released, and uses the last.
            for (later, _) in held.filter(|&(later, _)| is_released(later)) {
                (used, emptied) = (later, emptied | 1 << later);
            }
        }
        Some((
            Decision::Item {
                slot: used,
                emptied,
            },
            why,
        ))
    }

    /// Generation 3 counts the other trainer's team too.
    fn others_standing(&self) -> usize {
        let doubles = self.view.doubles.as_ref();
        let partners = doubles.filter(|it| !it.shares_team && self.game.is_third());
        let theirs = partners.map_or(0, |it| it.partners_bench + u8::from(it.ally.hp > 0));
        self.view.team_mates().count() + usize::from(theirs)
    }

    #[inline(always)]
    fn need(&self, item: BagItem) -> Option<&'static str> {
        let (user, third) = (&self.user, self.game.is_third());
        // A Max Potion is listed as healing 255.
        let heals = item.heals(self.dex.generation().number()).min(255);
        let (needed, why) = match item {
            _ if heals > 0 && user.hp < user.max_hp() / 4 => (true, "is under a quarter of its HP"),
            BagItem::FullRestore => return None,
            _ if heals > 0 => (
                user.max_hp().saturating_sub(user.hp) > heals,
                "has lost more HP than that heals",
            ),
            BagItem::FullHeal if third => (
                user.status.is_some() || user.has(Volatile::Confusion),
                "has a status, or is confused",
            ),
            BagItem::FullHeal => (user.status == Some(Status::Sleep), "is asleep"),
            BagItem::DireHit if !third => return None,
            BagItem::GuardSpec if user.side.has(SideCondition::Mist) => return None,
            _ => (user.turns_out == 0, "has just come in"),
        };
        needed.then_some(why)
    }
}

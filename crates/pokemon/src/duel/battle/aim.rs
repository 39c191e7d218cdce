//! A move on its way to the foe, and everything that can stop it.

use super::{Battle, Use};
use crate::{
    dex::{Category, MoveFlags, MoveTraits, Terrain, Type},
    duel::{effects::Traits, marks::Mark, state::Side},
};

impl Battle<'_> {
    /// Fills in the move's type and the like, as they are for its next hit.
    pub(super) fn appraise(&mut self, used: &mut Use<'_>) -> Option<super::forecast::Forecast> {
        if used.data.category == Category::Status {
            used.blocked = !used.data.traits.contains(MoveTraits::IGNORE_IMMUNITY)
                && self.is_immune_by_type(used);
            return None;
        }
        let forecast = self.forecast(used);
        (used.move_type, used.category) = (forecast.move_type, forecast.category);
        (used.effectiveness, used.blocked) = (forecast.effectiveness, forecast.blocked);
        used.contact =
            forecast.flags.contains(MoveFlags::CONTACT) && !self.is(used.user, Traits::NO_CONTACT);
        Some(forecast)
    }

    fn is_immune_by_type(&self, used: &Use<'_>) -> bool {
        self.fighter(used.target())
            .types
            .iter()
            .any(|defending| self.dex.matchup(used.move_type, defending) == 0)
    }

    /// Takes a move at the foe through everything that can stop it.
    pub(in crate::duel) fn aim(&mut self, used: &mut Use<'_>) -> bool {
        let target = used.target();
        let forecast = self.appraise(used);
        if self.is_out_of_reach(used) {
            return self.miss(used);
        }
        if self.is_protected(used) {
            return self.fall_short(used);
        }
        if used.has(MoveFlags::REFLECTABLE)
            && used.slot.is_some()
            && self.is(target, Traits::BOUNCES_MOVES)
        {
            self.aim(&mut self.new_use(target, used.data.id, None));
            return false;
        }
        // Until generation 5 an ability absorbs only a move that would have hit.
        let aims_first = self.generation <= 4;
        let type_stops_first = self.generation <= 6 && used.blocked && self.is_immune_by_type(used);
        if aims_first && !type_stops_first && !self.connects(used) {
            return self.miss(used);
        }
        if type_stops_first
            || self.decides(target, used, |effect| effect.shield)
            || used.blocked
            || !self.affects(used)
        {
            used.blocked = true;
            return self.fall_short(used);
        }
        if !aims_first && !self.connects(used) {
            return self.miss(used);
        }
        match forecast {
            Some(forecast) => self.strike(used, forecast),
            None => self.apply_status_move(used, target),
        }
    }

    fn is_protected(&mut self, used: &Use<'_>) -> bool {
        let passes = used.contact && self.is(used.user, Traits::PASSES_PROTECTION);
        self.has(used.target(), Mark::Protected) && used.has(MoveFlags::PROTECT) && !passes
    }

    fn affects(&mut self, used: &Use<'_>) -> bool {
        let target = used.target();
        let prank = !used.is_attack() && used.slot.is_some() && self.is(used.user, Traits::PRANKS);
        let quick_status = !used.is_attack() && (prank || used.data.priority > 0);
        let stopped = (used.has(MoveFlags::POWDER) && self.resists_powder(target))
            || (prank && self.generation >= 7 && self.is_type(target, Type::Dark))
            || (quick_status && self.stands_on(target, Terrain::Psychic));
        !stopped
            && used
                .effect
                .affects
                .is_none_or(|affects| affects(self, used))
    }

    pub(in crate::duel) fn resists_powder(&self, side: Side) -> bool {
        (self.generation >= 6 && self.is_type(side, Type::Grass))
            || self.is(side, Traits::NO_POWDER)
    }

    /// Future Sight or the like comes down.
    pub(in crate::duel) fn land_delayed_attack(&mut self, user: Side) {
        let id = self.moves(user).iter().find(|&&id| {
            self.dex
                .move_data(id)
                .flags
                .contains(MoveFlags::FUTURE_MOVE)
        });
        if let Some(&id) = id.filter(|_| !self.fainted(user.foe())) {
            self.aim(&mut self.new_use(user, id, None));
            self.update();
        }
    }

    fn miss(&mut self, used: &Use<'_>) -> bool {
        if !used.is_one_hit_ko() && self.hiding_place(used.target()).is_none() {
            self.fire(used.user, |effect| effect.after_missing);
        }
        if self.narrating && used.user == Side::Ours && !used.blocked {
            let story = &mut self.state.story;
            (story.misses, story.missed_slot) = ((story.misses + 1).min(3), used.slot.unwrap_or(0));
        }
        self.fall_short(used)
    }

    fn fall_short(&mut self, used: &Use<'_>) -> bool {
        if self.generation == 1 {
            self.state.field.last_damage = 0;
        }
        if let Some(on_miss) = used.effect.on_miss {
            on_miss(self, used);
        }
        false
    }
}

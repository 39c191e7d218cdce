//! The stand-in's estimate of damage: the top roll by the generation's real formula, which knows the newer moves,
//! abilities and items.

use super::{context::Context, estimate::Blow, hits::Wielder};
use crate::{
    damage::{Attack, HpSpan, Pair},
    set::hidden_power_of,
};

impl Context<'_> {
    /// It narrows `hp` to the attacker's and the defender's HP for which the figure holds.
    pub(super) fn modern_damage(&self, blow: &Blow, wielder: Wielder, hp: &mut [HpSpan; 2]) -> u32 {
        if blow.listed.power == 0 {
            return 0;
        }
        let mut attacker = blow.attacker.for_formula(self.dex);
        let defender = blow.defender.for_formula(self.dex);
        attacker.hidden_power = hidden_power_of(self.dex.generation(), wielder.ivs);
        let pair = Pair::new(self.dex, &attacker, &defender, self.view.for_formula());
        let outcome = pair.hit(&Attack::new(blow.listed.id));
        *hp = [
            hp[0].within(outcome.user_hp),
            hp[1].within(outcome.target_hp),
        ];
        outcome.rolls.last().copied().unwrap_or(0)
    }
}

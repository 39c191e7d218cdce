//! Who brings each rival down, as a course unfolds.

use counterpick_planner::course::Exchange;
use counterpick_pokemon::engine::{BySide, BySlot, Event, Side};

use crate::commands::playbook::Roll;

#[derive(Default)]
pub(super) struct Finishers {
    /// Each attack of our side's that has landed on a rival, as the places of the two in their teams.
    hits: Vec<(u8, u8)>,
}

impl Finishers {
    /// Each rival that faints in the next exchange, and its finisher: of those on the field, the last to have hit it.
    /// One that falls unhit, as to poison, is put down to whoever stands against it.
    pub(super) fn of(
        &mut self,
        exchange: &Exchange,
        rolls: BySide<&Roll>,
    ) -> Vec<(String, String)> {
        let Exchange { before, after, .. } = exchange;
        let mut field = BySlot([None; 4]);
        for who in before.slots().filter(|&it| before.hp(it) > 0) {
            field[who] = Some(before.active(who).member);
        }
        let mut falls = Vec::new();
        for event in &exchange.events {
            match *event {
                Event::Sent { who, member, .. } => field[who] = Some(member),
                Event::Landed { user, target }
                    if user.side() == Side::Ours && target.side() == Side::Theirs =>
                {
                    self.hits.extend(field[user].zip(field[target]));
                }
                Event::Fainted { who, member, .. } if who.side() == Side::Theirs => {
                    let ours = [who.foe(), who.foe().ally()];
                    let present = ours.map(|it| field[it]);
                    let hitter = (self.hits.iter())
                        .rfind(|it| it.1 == member && present.contains(&Some(it.0)));
                    // Hazards may fell it before ours has come in.
                    let coming = (after.slots().on(Side::Ours))
                        .filter(|&it| after.hp(it) > 0)
                        .map(|it| after.active(it).member);
                    let mut finishers = (hitter.map(|it| it.0).into_iter())
                        .chain(present.into_iter().flatten())
                        .chain(coming);
                    falls.extend(
                        finishers
                            .next()
                            .map(|it| (rolls[who].name(member), rolls[Side::Ours].name(it))),
                    );
                }
                _ => {}
            }
        }
        falls
    }
}

//! What the marks do that moves and abilities leave on a fighter or its side.

use super::{guarding_abilities::keep_all, prelude::*};

#[rustfmt::skip]
pub(super) static ROWS: &[Effect] = &[
    // Limits on its moves
    mark(Mark::ChoiceLock).forbids(|b, me, slot, _| b.is(me, T::LOCKS_MOVE) && b.count(me, Mark::ChoiceLock) != slot + 1),
    mark(Mark::Taunt).forbids(|_, _, _, data| data.category == Category::Status).stops_move(|_, _, used| !used.is_attack()),
    mark(Mark::Disabled).forbids(|b, me, slot, _| b.count(me, Mark::DisabledSlot) == slot + 1)
        .stops_move(|b, me, used| used.slot.map(|slot| slot + 1) == Some(b.count(me, Mark::DisabledSlot))),
    mark(Mark::Silenced).forbids(|_, _, _, data| data.flags.contains(MoveFlags::SOUND)).stops_move(|_, _, used| used.has(MoveFlags::SOUND)),
    mark(Mark::HealBlock).traits(T::NO_HEALING).forbids(|_, _, _, data| data.flags.contains(MoveFlags::HEAL))
        .stops_move(|_, _, used| used.has(MoveFlags::HEAL)),
    mark(Mark::Gravity).forbids(|_, _, _, data| data.flags.contains(MoveFlags::GRAVITY)).stops_move(|_, _, used| used.has(MoveFlags::GRAVITY)),

    // Guards
    mark(Mark::Safeguard).traits(T::GUARDED_FROM_FOE),
    mark(Mark::Mist).alters_stages(|b, me, change, by_foe| keep_all(b, me, change, by_foe && !b.is(me.foe(), T::IGNORES_SCREENS))),
    mark(Mark::MagnetRise).traits(T::FLOATS),
    mark(Mark::Downed).traits(T::GROUNDED),
    mark(Mark::Enduring).endures(|_, _| 1.0),

    // Answers to a hit
    mark(Mark::Pumped).crit_stages(|b, _| if b.generation == 2 { 1 } else { 2 }),
    mark(Mark::HotBeak).struck(|b, me, used| if used.contact && !b.has_moved(me) { b.afflict(me.foe(), Status::Burn) }),

    // The end of the turn
    mark(Mark::Seeded).at(Step::Seed, |b, me| {
        // Generation 1 shares its counter with Toxic.
        let turns = if b.generation == 1 && b.status(me) == Some(Status::Toxic) {
            b.fighter_mut(me).status_turns += 1;
            b.fighter(me).status_turns
        } else {
            1
        };
        b.sap(me, b.share(me, if b.generation == 1 { 16 } else { 8 }) * u16::from(turns));
    }),
    mark(Mark::Cursed).at(Step::Haunting, |b, me| b.hurt_share(me, 4)),
    mark(Mark::Nightmare).at(Step::Haunting, |b, me| b.hurt_share(me, 4)),
    mark(Mark::Salted).at(Step::Binding, |b, me| {
        let tender = b.is_type(me, Type::Water) || b.is_type(me, Type::Steel);
        b.hurt_share(me, if tender { 4 } else { 8 } << u8::from(b.is_champions()));
    }),
    mark(Mark::Bound).gens(Gens::only(1)).stops_move(|_, _, _| true).at(Step::Binding, |b, me| if !b.has(me.foe(), Mark::Binding) { b.clear(me, Mark::Bound) }),
    mark(Mark::Bound).gens(Gens::since(2)).at(Step::Binding, squeeze),
    mark(Mark::Syrup).at(Step::Binding, |b, me| b.lower(me, Spe, 1)),
    mark(Mark::Octolocked).at(Step::Binding, |b, me| { b.change_stages(me, stages(&[Def, Spd], -1), true); }),
    mark(Mark::AquaRing).at(Step::Roots, draw_up),
    mark(Mark::Rooted).at(Step::Roots, draw_up),
    mark(Mark::Wish).at(Step::Wish, |b, me| if b.count(me, Mark::Wish) == 1 { b.heal_share(me, 2) }),
    mark(Mark::Drowsy).at(Step::Yawn, |b, me| if b.count(me, Mark::Drowsy) == 1 { b.inflict(me, Status::Sleep, false); }),
    mark(Mark::Perishing).at(Step::Perish, |b, me| {
        if b.count(me, Mark::Perishing) == 1 {
            b.faint(me);
            // Both counts reach zero before anyone is named the winner.
            if b.count(me.foe(), Mark::Perishing) == 1 {
                b.faint(me.foe());
            }
        }
    }),
    mark(Mark::FutureAttack).at(Step::Future, |b, me| if b.count(me, Mark::FutureAttack) == 1 { b.land_delayed_attack(me) }),
];

fn draw_up(b: &mut Battle<'_>, me: Side) {
    let amount = u32::from(b.share(me, 16));
    b.heal(
        me,
        if b.is(me, T::DRAINS_MORE) {
            (amount * 5324 + 2047) / 4096
        } else {
            amount
        } as u16,
    );
}

/// Wrap and its kin. Their length is decided turn by turn.
fn squeeze(b: &mut Battle<'_>, me: Side) {
    let (turns, foe) = (b.count(me, Mark::Bound) - 1, me.foe());
    let (shortest, longest) = match (b.generation, b.is(foe, T::LONG_BINDING)) {
        (5.., true) => (7, 7),
        (_, true) => (5, 5),
        (5.., false) => (4, 5),
        (2, _) => (2, 4),
        _ => (2, 5),
    };
    if b.fainted(foe)
        || (turns >= shortest && b.tree.flip(1.0 / f64::from(longest.max(turns) + 1 - turns)))
    {
        return b.clear(me, Mark::Bound);
    }
    b.set_count(me, Mark::Bound, turns + 2);
    let divisor = match (b.generation, b.is(foe, T::TIGHT_BINDING)) {
        (6.., true) => 6,
        (6.., false) | (_, true) => 8,
        _ => 16,
    };
    b.hurt_share(me, divisor);
}

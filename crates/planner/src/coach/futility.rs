//! Moves that can do nothing here, such as Toxic on one that is poisoned, or Quick Attack on a Ghost.
//!
//! To pass a turn is at times the best play. But where it only ties, the noise of sampling must not make it the advice.

use crate::{
    dex::Category,
    engine::{Active, Battle, Choice, Side, Slot, Volatile},
    fight::Arena,
};

/// A status move may miss.
const TRIES: u64 = 8;
/// These only record that a move was tried.
const RECORDS: [Volatile; 7] = {
    use Volatile::*;
    [
        UsedMoves,
        Settled,
        Streak,
        LastMoveVoid,
        JustHit,
        FailedNow,
        FailedLast,
    ]
};

/// It leaves the arena's battle as it was.
pub(super) fn is_futile(arena: &mut Arena, who: Slot, choice: Choice) -> bool {
    let Choice::Move { slot, target, .. } = choice else {
        return false;
    };
    let start = *arena.battle();
    let id = start.active(who).moves[usize::from(slot)];
    let data = arena.fight.dex.move_data(id);
    if data.category != Category::Status {
        let mut aims =
            (start.standing().on(Side::Theirs)).filter(|&it| target.is_none_or(|at| at == it));
        return aims.all(|it| arena.engine().is_immune(who, it, id));
    }
    let does_nothing = |seed| {
        let [used, passed] = [choice, Choice::Stay].map(|it| arena.rehearse(who, it, seed));
        are_alike(&used, &passed)
    };
    // Protect and its like answer a move, which a rehearsal lacks.
    data.priority <= 0 && (0..TRIES).all(does_nothing)
}

fn are_alike(one: &Battle, other: &Battle) -> bool {
    let lasting = |it: &Active| {
        let mut volatiles = it.volatiles.iter();
        RECORDS.iter().for_each(|&it| volatiles.set(it, false));
        (
            it.member,
            it.kept.status,
            it.kept.item,
            it.ability,
            it.current_types(),
            it.stages,
            it.substitute,
            volatiles,
        )
    };
    let is_alike = |who| {
        (one.hp(who), lasting(one.active(who))) == (other.hp(who), lasting(other.active(who)))
    };
    one.request == other.request
        && one.slots().all(is_alike)
        && (one.state.field, one.state.sides) == (other.state.field, other.state.sides)
}

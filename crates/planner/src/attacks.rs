//! Which attack is best to use turn after turn.

use std::slice::from_ref;

use crate::{
    dex::{Boost, Category, Dex, Move, MoveData, MoveFlags},
    engine::{BySide, Engine, Opening, Rules, Slot},
    set::Pokemon,
};

pub(crate) const FIRST_TURN_ONLY: [Move; 2] = [Move::FAKE_OUT, Move::FIRST_IMPRESSION];

/// Whether it seldom deals what an estimate says.
fn is_fickle(id: Move) -> bool {
    FIRST_TURN_ONLY.contains(&id) || [Move::FOCUS_PUNCH, Move::SUCKER_PUNCH].contains(&id)
}

/// Whether to raise this stat is only a side of the move, as its user has no attack that goes by it: the Attack of a
/// Shell Smash, for one with only special attacks.
pub(crate) fn is_a_spare_boost(dex: &Dex, moves: &[Move], data: &MoveData, boost: Boost) -> bool {
    let (category, other) = match boost {
        Boost::Atk => (Category::Physical, Boost::Spa),
        Boost::Spa => (Category::Special, Boost::Atk),
        _ => return false,
    };
    data.on_target.boosts[other] > 0
        && moves
            .iter()
            .all(|&it| dex.move_data(it).category != category)
}

/// The share of its estimated damage that a move deals in a turn, when it is used over and over.
pub(crate) fn reliability(data: &MoveData) -> f32 {
    let is_slow = data
        .flags
        .intersects(MoveFlags::CHARGE | MoveFlags::RECHARGE | MoveFlags::FUTURE_MOVE);
    match () {
        () if data.self_destruct.is_some() => 0.0,
        () if is_fickle(data.id) => 0.3,
        () if is_slow => 0.55,
        () => 1.0,
    }
}

/// Of ours that is in. A fickle one comes after any other that does harm, and one that costs it its life comes last.
pub(crate) fn hardest_attack(engine: &Engine, target: Slot) -> Option<Move> {
    // Ditto has by now the moves that it will fight with.
    let moves = engine.active(Slot::Ours).moves.iter();
    let moves = moves.map(|&id| (id, engine.dex().move_data(id)));
    let attacks = moves.filter(|it| it.1.category != Category::Status);
    let blows = attacks.map(|(id, data)| {
        let damage = engine.estimate_on(Slot::Ours, target, id).expected();
        let in_a_turn = damage * f64::from(reliability(data));
        let is_steady = damage > 0.0 && !is_fickle(id);
        (id, (data.self_destruct.is_none(), is_steady, in_a_turn))
    });
    let hardest = blows.reduce(|a, b| if b.1 > a.1 { b } else { a });
    hardest.map(|it| it.0)
}

/// As the two first meet, alone and on a clear field.
pub fn hardest_attack_on(dex: &Dex, ours: &Pokemon, rival: &Pokemon) -> Option<Move> {
    let teams = BySide([from_ref(ours), from_ref(rival)]);
    let mut engine = Engine::sampling(dex, teams, Rules::SHOWDOWN, 0);
    engine.begin(Opening::default());
    hardest_attack(&engine, Slot::Theirs).filter(|it| ours.moves.contains(it))
}

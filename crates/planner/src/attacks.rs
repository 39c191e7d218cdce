//! Which attack is best to use turn after turn.

use std::slice::from_ref;

use crate::{
    dex::{Category, Dex, Move, MoveData, MoveFlags},
    engine::{BySide, Engine, Opening, Rules, Slot},
    set::Pokemon,
};

/// These seldom deal what an estimate says.
const FICKLE: [Move; 3] = [Move::FOCUS_PUNCH, Move::FAKE_OUT, Move::SUCKER_PUNCH];

/// The share of its estimated damage that a move deals in a turn, when it is used over and over.
pub(crate) fn reliability(data: &MoveData) -> f32 {
    let is_slow = data
        .flags
        .intersects(MoveFlags::CHARGE | MoveFlags::RECHARGE | MoveFlags::FUTURE_MOVE);
    match () {
        () if data.self_destruct.is_some() => 0.0,
        () if FICKLE.contains(&data.id) => 0.3,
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
        let is_steady = damage > 0.0 && !FICKLE.contains(&id);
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

//! What the player's badges add in generations 1 to 3. A count stands for the first so many, in the usual order.

use crate::dex::{Generation, Stat, Type};

/// How many badges it takes to raise this stat.
fn needed(generation: Generation, stat: Stat) -> Option<u8> {
    match (generation.number(), stat) {
        (1..=3, Stat::Atk) => Some(1),
        (1, Stat::Def) | (2 | 3, Stat::Spe) => Some(3),
        (1, Stat::Spe) | (3, Stat::Def) => Some(5),
        (2, Stat::Def) => Some(6),
        (1..=3, Stat::Spa | Stat::Spd) => Some(7),
        _ => None,
    }
}

/// A stat with its badge's boost. Generations 1 and 2 add it after stages, and generation 3 before.
///
/// `special_attack` is that stat before its own boost. By a bug, generation 2 raises Special Defense only
/// for some values of it.
pub(crate) fn boosted(
    generation: Generation,
    badges: u8,
    stat: Stat,
    value: u32,
    special_attack: u32,
) -> u32 {
    if needed(generation, stat).is_none_or(|needed| badges < needed) {
        return value;
    }
    match (generation.number(), stat) {
        (3, _) => value * 110 / 100,
        (2, Stat::Spd) if !matches!(special_attack, 206..=432 | 661..) => value,
        _ => (value + value / 8).min(999),
    }
}

/// Generation 2: whether one of the badges adds an eighth to attacks of this type. Kanto's follow Johto's.
pub(super) fn favour(badges: u8, attack: Type) -> bool {
    use Type::*;
    const GYMS: [Type; 16] = [
        Flying, Bug, Normal, Ghost, Fighting, Steel, Ice, Dragon, Rock, Water, Electric, Grass,
        Poison, Psychic, Fire, Ground,
    ];
    GYMS.iter().take(badges.into()).any(|&gym| gym == attack)
}

//! The order in which generations 1 to 4 meet a Pokémon's two types.
//!
//! Their chart is a list, which the game goes through once, rounding after each row that applies.

use super::{
    Dex,
    Type::{self, *},
    Types,
};

impl Dex {
    /// The target's types, in the order that the cartridge applies them to an attack of this type.
    /// One that is neutral to it may stand in either place.
    pub fn in_chart_order(&self, attack: Type, target: Types) -> [Type; 2] {
        let order = match self.generation.number() {
            1 => first_order(attack),
            _ => second_order(attack),
        };
        let [first, second] = target.0;
        match order.iter().find(|&&row| row == first || row == second) {
            Some(&row) if row == second => [second, first],
            _ => [first, second],
        }
    }
}

#[rustfmt::skip]
fn first_order(attack: Type) -> &'static [Type] {
    match attack {
        Normal => &[Rock, Ghost],
        Fighting => &[Normal, Poison, Flying, Psychic, Bug, Rock, Ice, Ghost],
        Flying => &[Electric, Fighting, Bug, Grass, Rock],
        Poison => &[Grass, Poison, Ground, Bug, Rock, Ghost],
        Ground => &[Flying, Fire, Electric, Grass, Bug, Rock, Poison],
        Rock => &[Fire, Fighting, Ground, Flying, Bug, Ice],
        Bug => &[Fire, Grass, Fighting, Flying, Psychic, Ghost, Poison],
        Ghost => &[Ghost, Normal, Psychic],
        Fire => &[Grass, Ice, Fire, Water, Bug, Rock, Dragon],
        Water => &[Fire, Rock, Water, Grass, Ground, Dragon],
        Grass => &[Water, Grass, Fire, Ground, Bug, Poison, Rock, Flying, Dragon],
        Electric => &[Water, Electric, Grass, Ground, Flying, Dragon],
        Psychic => &[Psychic, Fighting, Poison],
        Ice => &[Ice, Water, Grass, Ground, Flying, Dragon],
        _ => &[],
    }
}

#[rustfmt::skip]
fn second_order(attack: Type) -> &'static [Type] {
    match attack {
        Ice => &[Water, Grass, Ice, Ground, Flying, Dragon, Steel, Fire],
        Ghost => &[Normal, Psychic, Dark, Steel, Ghost],
        Normal | Fighting => &[Normal, Ice, Poison, Flying, Psychic, Bug, Rock, Dark, Steel, Ghost],
        _ => &[
            Normal, Fire, Water, Electric, Grass, Ice, Fighting, Poison, Ground, Flying, Psychic, Bug, Rock,
            Ghost, Dragon, Dark, Steel,
        ],
    }
}

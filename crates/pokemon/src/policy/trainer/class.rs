//! Generation 1's trainer classes. A class decides which items a trainer uses, and when it switches.

use crate::dex::NameError;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Class {
    /// Any of those that only attack.
    #[default]
    Ordinary,
    Brock,
    Misty,
    Surge,
    Erika,
    Koga,
    Sabrina,
    Blaine,
    Giovanni,
    Lorelei,
    Bruno,
    Agatha,
    Lance,
    /// The rival, from the S.S. Anne to the second meeting on Route 22.
    MiddleRival,
    Champion,
    Blackbelt,
    CooltrainerM,
    CooltrainerF,
    Juggler,
}

const NAMED: [(&str, Class); 21] = [
    ("brock", Class::Brock),
    ("misty", Class::Misty),
    ("lt_surge", Class::Surge),
    ("surge", Class::Surge),
    ("erika", Class::Erika),
    ("koga", Class::Koga),
    ("sabrina", Class::Sabrina),
    ("blaine", Class::Blaine),
    ("giovanni", Class::Giovanni),
    ("lorelei", Class::Lorelei),
    ("bruno", Class::Bruno),
    ("agatha", Class::Agatha),
    ("lance", Class::Lance),
    ("rival2", Class::MiddleRival),
    ("rival3", Class::Champion),
    ("champion", Class::Champion),
    ("blackbelt", Class::Blackbelt),
    ("cooltrainer_m", Class::CooltrainerM),
    ("cooltrainer_f", Class::CooltrainerF),
    ("juggler", Class::Juggler),
    ("unused_juggler", Class::Juggler),
];

/// Listed so that a slip in a boss's name is not read as one of these.
const ORDINARY: &str = "beauty biker bird_keeper bug_catcher burglar channeler chief cue_ball engineer fisher \
    gambler gentleman hiker jr_trainer_f jr_trainer_m lass pokemaniac prof_oak psychic psychic_tr rival1 rocker \
    rocket sailor scientist super_nerd swimmer tamer youngster";

impl Class {
    pub(super) fn names() -> impl Iterator<Item = &'static str> + Clone {
        (NAMED.iter().map(|named| named.0)).chain(ORDINARY.split(' '))
    }

    pub(super) fn named(name: &str) -> Result<Self, NameError> {
        let name = NameError::among("trainer class", name, Self::names())?;
        let named = NAMED.iter().find(|named| named.0 == name);
        Ok(named.map_or(Self::Ordinary, |named| named.1))
    }

    /// From `Lt. Surge`, `LANCE/1` or `red/brock`.
    pub fn of_trainer(name: &str) -> Result<Self, NameError> {
        let found = name.split('/').find_map(|part| Self::named(part).ok());
        found.map_or_else(|| Self::named(name), Ok)
    }

    /// How many items it may use on each Pokémon.
    pub const fn uses(self) -> u8 {
        match self {
            Self::Brock => 5,
            Self::Ordinary | Self::Juggler => 3,
            Self::Koga | Self::Blaine | Self::Lorelei | Self::Bruno | Self::Agatha => 2,
            Self::Blackbelt | Self::CooltrainerM => 2,
            _ => 1,
        }
    }
}

//! What every kind of id can do: give its name, and be found by it.

use std::{fmt, sync::LazyLock};

use rustc_hash::FxHashMap;

use super::{Ability, Dex, Gens, Item, Mechanics, Move, Species, generated, names::key};

/// A kind of dex entry: [`Species`], [`Move`], [`Ability`] or [`Item`].
pub trait Entry: Copy + Eq {
    /// The word for it in messages.
    const KIND: &'static str;

    fn from_index(index: u16) -> Self;

    fn index(self) -> usize;

    /// The games' own names, by id.
    fn names() -> &'static [&'static str];

    /// The id for a name or alias of the games, given in lower-case letters and digits.
    fn by_key(key: &str) -> Option<Self>;

    /// The generations that share the version of this entry that `dex` uses.
    fn version_gens(self, dex: &Dex) -> Gens;
}

type Keys = FxHashMap<String, u16>;

fn keys(names: &[&str], aliases: &[(&str, u16)]) -> Keys {
    let real = names.iter().zip(0..).filter(|(name, _)| !name.is_empty());
    let all = real
        .map(|(&name, id)| (name, id))
        .chain(aliases.iter().copied());
    all.map(|(name, id)| (key(name).collect(), id)).collect()
}

macro_rules! entry {
    ($kind:ident, $what:literal, $table:ident, $getter:ident, $nothing:expr) => {
        impl Entry for $kind {
            const KIND: &'static str = $what;

            fn from_index(index: u16) -> Self {
                Self::numbered(index)
            }

            fn index(self) -> usize {
                usize::from(self.number())
            }

            fn names() -> &'static [&'static str] {
                generated::$table::NAMES
            }

            fn by_key(key: &str) -> Option<Self> {
                static KEYS: LazyLock<Keys> =
                    LazyLock::new(|| keys(generated::$table::NAMES, generated::$table::ALIASES));
                let nothing: &[&str] = $nothing;
                KEYS.get(key)
                    .copied()
                    .or_else(|| nothing.contains(&key).then_some(0))
                    .map(Self::numbered)
            }

            fn version_gens(self, dex: &Dex) -> Gens {
                match dex.$getter(self).gens {
                    // A patch brings in a hack's move, but cannot change an ability.
                    Gens::NONE if $what == "ability" && dex.has_rule(Mechanics::OWN_ABILITIES) => {
                        Gens::ALL
                    }
                    gens => gens,
                }
            }
        }

        impl fmt::Debug for $kind {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                match Self::names().get(self.index()) {
                    Some(name) => write!(f, "{name:?}"),
                    None => write!(f, "patched {} {}", Self::KIND, self.number()),
                }
            }
        }
    };
}

entry!(Species, "species", species, species, &[]);
entry!(Move, "move", moves, move_data, &[]);
entry!(
    Ability,
    "ability",
    abilities,
    ability,
    &["none", "noability"]
);
entry!(Item, "item", items, item, &["none", "noitem", "nothing"]);

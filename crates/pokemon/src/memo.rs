//! A table of results that are costly to work out, each under a key that holds all that it depends on.

use std::ops::Index;

/// Facts, laid end to end as bytes. Those are quicker to hash and to compare than a struct of small fields.
pub(crate) type Key<const BYTES: usize> = [u8; BYTES];

/// What is left to write of a key.
pub(crate) struct Writer<'k>(pub &'k mut [u8]);

impl Writer<'_> {
    #[inline(always)]
    pub(crate) fn bytes<const N: usize>(self, bytes: [u8; N]) -> Self {
        let (written, rest) = self.0.split_at_mut(N);
        written.copy_from_slice(&bytes);
        Self(rest)
    }

    #[inline(always)]
    pub(crate) fn numbers<const N: usize>(self, numbers: [u16; N]) -> Self {
        (numbers.iter()).fold(self, |rest, number| rest.bytes(number.to_le_bytes()))
    }
}

pub(crate) const PLACES: usize = 1 << 12;

/// From the parts of a key that differ most often. The whole key takes too long to read back.
#[inline(always)]
pub(crate) fn place(parts: [u64; 3]) -> usize {
    let [a, b, c] = parts;
    let sum = a.wrapping_mul(0x9e37_79b9_7f4a_7c15)
        ^ b.wrapping_mul(0xc2b2_ae3d_27d4_eb4f)
        ^ c.wrapping_mul(0x1656_67b1_9e37_79f9);
    (sum >> (64 - PLACES.ilog2())) as usize
}

/// A result that falls on a taken place puts the older one out.
pub(crate) struct Memo<V, const BYTES: usize> {
    /// For each place, 0 or one more than an index into `entries`.
    places: Vec<u16>,
    entries: Vec<(Key<BYTES>, V)>,
}

impl<V, const BYTES: usize> Memo<V, BYTES> {
    pub(crate) const fn new() -> Self {
        Self {
            places: Vec::new(),
            entries: Vec::new(),
        }
    }

    /// Takes its memory now, and not in the middle of a battle.
    pub(crate) fn make_room(&mut self) {
        self.places.resize(PLACES, 0);
        self.entries.reserve_exact(PLACES - self.entries.len());
    }

    /// The index of the key's result, which lasts until another is kept.
    #[inline(always)]
    pub(crate) fn find(&self, place: usize, key: &Key<BYTES>) -> Option<usize> {
        let index = usize::from(*self.places.get(place)?).wrapping_sub(1);
        (self.entries.get(index)?.0 == *key).then_some(index)
    }

    /// Gives the result's index.
    pub(crate) fn keep(&mut self, place: usize, &key: &Key<BYTES>, result: V) -> usize {
        self.make_room();
        let place = &mut self.places[place];
        if *place == 0 {
            self.entries.push((key, result));
            *place = self.entries.len() as u16;
        } else {
            self.entries[usize::from(*place) - 1] = (key, result);
        }
        usize::from(*place) - 1
    }
}

impl<V, const BYTES: usize> Index<usize> for Memo<V, BYTES> {
    type Output = V;

    #[inline]
    fn index(&self, index: usize) -> &V {
        &self.entries[index].1
    }
}

/// Whether what is remembered is checked against a fresh result on this turn. To check all would slow the tests by half.
#[inline(always)]
pub(crate) fn is_checked_on(turn: u16) -> bool {
    cfg!(debug_assertions) && turn % 4 == 1
}

/// An `Option` of a plain enum, as a byte.
macro_rules! byte {
    ($option:expr) => {
        $option.map_or(u8::MAX, |it| it as u8)
    };
}
pub(crate) use byte;

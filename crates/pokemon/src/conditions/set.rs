//! Declares a set of an enum's variants, with a bit for each.

macro_rules! set_of {
    ($set:ident($bits:ty) of $member:ident) => {
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
        pub struct $set($bits);

        impl $set {
            pub const NONE: Self = Self(0);
            pub const ALL: Self = Self(<$bits>::MAX);

            pub const fn of(mut members: &[$member]) -> Self {
                let mut bits = 0;
                while let [first, rest @ ..] = members {
                    bits |= 1 << *first as u8;
                    members = rest;
                }
                Self(bits)
            }

            pub const fn and(self, other: Self) -> Self {
                Self(self.0 | other.0)
            }

            pub const fn among(self, other: Self) -> Self {
                Self(self.0 & other.0)
            }

            pub const fn to_bytes(self) -> [u8; size_of::<$bits>()] {
                self.0.to_le_bytes()
            }

            pub const fn is_empty(self) -> bool {
                self.0 == 0
            }

            #[inline]
            pub fn has(self, member: $member) -> bool {
                self.0 >> member as u8 & 1 == 1
            }

            #[inline]
            pub fn has_any(self, members: &[$member]) -> bool {
                self.0 & Self::of(members).0 != 0
            }

            #[inline]
            pub fn set(&mut self, member: $member, present: bool) {
                self.0 = self.0 & !(1 << member as u8) | <$bits>::from(present) << member as u8;
            }

            pub fn without(self, members: &[$member]) -> Self {
                Self(self.0 & !Self::of(members).0)
            }
        }

        impl Iterator for $set {
            type Item = $member;

            #[inline]
            fn next(&mut self) -> Option<$member> {
                if self.0 == 0 {
                    return None;
                }
                let member = $member::ALL[self.0.trailing_zeros() as usize];
                self.0 &= self.0 - 1;
                Some(member)
            }
        }

        impl FromIterator<$member> for $set {
            fn from_iter<I: IntoIterator<Item = $member>>(members: I) -> Self {
                Self(members.into_iter().fold(0, |bits, it| bits | 1 << it as u8))
            }
        }
    };
}
pub(super) use set_of;

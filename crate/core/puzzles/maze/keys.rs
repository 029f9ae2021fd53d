//! A set of keys.

use serde::{Serialize, Serializer};

/// One bit for each key, `a` lowest.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Keys(pub u32);

impl Keys {
    /// The keys among these characters, in any order. Other characters count for nothing.
    pub fn among(characters: &[u8]) -> Self {
        characters.iter().copied().filter(u8::is_ascii_lowercase).map(Self::on).fold(Self::default(), Self::with)
    }

    /// The keys that the doors among these characters ask for.
    pub fn of_doors(characters: &[u8]) -> Self {
        characters.iter().copied().filter(u8::is_ascii_uppercase).map(Self::on).fold(Self::default(), Self::with)
    }

    /// The same as `among`, unless a character is not `a`–`z`.
    pub fn parse(keys: &str) -> Option<Self> {
        keys.bytes().all(|key| key.is_ascii_lowercase()).then(|| Self::among(keys.as_bytes()))
    }

    /// The key at this place in the alphabet, from 0.
    pub const fn at(place: usize) -> Self {
        Self(1 << place)
    }

    /// The key that lies on a square, or that its door asks for.
    pub fn on(square: u8) -> Self {
        if square.is_ascii_alphabetic() { Self(1 << (square.to_ascii_lowercase() - b'a')) } else { Self::default() }
    }

    pub fn with(self, more: Self) -> Self {
        Self(self.0 | more.0)
    }

    pub fn without(self, fewer: Self) -> Self {
        Self(self.0 & !fewer.0)
    }

    pub fn shared_with(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }

    pub fn includes(self, other: Self) -> bool {
        other.0 & !self.0 == 0
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn count(self) -> usize {
        self.0.count_ones() as usize
    }

    /// The place of each in the alphabet, from 0.
    pub fn places(self) -> impl Iterator<Item = usize> {
        let rests = std::iter::successors(Some(self.0), |rest| Some(rest & rest.wrapping_sub(1)));
        rests.take_while(|&rest| rest != 0).map(|rest| rest.trailing_zeros() as usize)
    }

    /// In alphabetical order.
    pub fn letters(self) -> String {
        self.places().map(|place| char::from(b'a' + place as u8)).collect()
    }

    /// The keys held after entering an open square, unless it is a locked door.
    pub fn after_entering(self, square: u8) -> Option<Self> {
        let key = Self::on(square);
        (square.is_ascii_lowercase() || self.includes(key)).then(|| self.with(key))
    }
}

impl Serialize for Keys {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.letters())
    }
}

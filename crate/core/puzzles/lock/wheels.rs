//! A code, and how its wheels turn.

use crate::MoveNumber;
use serde::{Serialize, Serializer};

pub const MAX_WHEELS: usize = 6;
/// What one step of each wheel is worth. A lock with fewer wheels uses the last ones.
pub const PLACES: [u32; MAX_WHEELS] = [100_000, 10_000, 1_000, 100, 10, 1];

/// A code on the wheels.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct LockState {
    #[doc(hidden)]
    pub number: u32,
    #[doc(hidden)]
    pub wheels: usize,
}

impl LockState {
    /// A state to give to `Search::find_state`. Nothing unless the code is one to six digits.
    pub fn new(code: &str) -> Option<Self> {
        let is_code = code.len() <= MAX_WHEELS && code.bytes().all(|digit| digit.is_ascii_digit());
        Some(Self { number: code.parse().ok().filter(|_| is_code)?, wheels: code.len() })
    }

    #[doc(hidden)]
    pub fn of_number(number: u32, wheels: usize) -> Self {
        Self { number, wheels }
    }

    /// One digit for each wheel, such as `0202`.
    pub fn code(&self) -> String {
        let digit = |&place: &u32| char::from(b'0' + Wheel::of(self.number, place).digit as u8);
        PLACES[MAX_WHEELS - self.wheels..].iter().map(digit).collect()
    }

    /// Moves go from the left wheel to the right one, each up and then down.
    #[doc(hidden)]
    pub fn turned(self, by: MoveNumber) -> Self {
        let wheel = Wheel::of(self.number, PLACES[MAX_WHEELS - self.wheels + by / 2]);
        Self { number: if by.is_multiple_of(2) { wheel.up() } else { wheel.down() }, ..self }
    }

    /// The numbers of all codes that are one turn away.
    #[doc(hidden)]
    pub fn around(self) -> impl Iterator<Item = u32> {
        (0..2 * self.wheels).map(move |by| self.turned(by).number)
    }
}

impl Serialize for LockState {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        #[derive(Serialize)]
        struct State {
            code: String,
        }
        State { code: self.code() }.serialize(serializer)
    }
}

/// One wheel of a code.
#[derive(Clone, Copy)]
pub struct Wheel {
    code: u32,
    place: u32,
    digit: u32,
}

impl Wheel {
    pub fn of(code: u32, place: u32) -> Self {
        Self { code, place, digit: code / place % 10 }
    }

    /// The code with this wheel at its next digit.
    pub fn up(self) -> u32 {
        if self.digit == 9 { self.code - 9 * self.place } else { self.code + self.place }
    }

    pub fn down(self) -> u32 {
        if self.digit == 0 { self.code + 9 * self.place } else { self.code - self.place }
    }
}

//! The MD5 vault (Advent of Code 2016, day 17).
//!
//! A state is the path so far. The first four hex digits of MD5(passcode + path) stand for the doors up, down,
//! left and right, and `b`–`f` is open. Two paths to one room see different doors, so there is no visited set
//! and the states form a tree.
//!
//! A path is packed as its parent's log index, its last move and its room: `parent << 6 | move << 4 | room`.
//! Going down (move 1) from state 3 into row 2, column 1 is `3 << 6 | 1 << 4 | 9` = 217. Each path of the
//! frontier also carries its MD5 state, so that a state costs one block and not the whole path.

mod expander;
pub mod index;
mod lanes;
mod rooms;
mod rules;

pub use expander::{VaultArrays, VaultParts};
pub use rules::{PathEnd, Vault, VaultSpot, VaultState};

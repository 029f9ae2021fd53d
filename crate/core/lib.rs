//! The search loop and the built-in puzzles: the part of `bfs-frontier` that is compiled for speed. Only what that
//! crate exports again is public API.
//!
//! A generic function is compiled in the crate that uses it, so every hot loop must be instantiated here.

#![deny(unsafe_code)]

mod chunked;
pub mod error;
mod interner;
mod log;
pub mod look_alike;
mod marks;
mod memory;
pub mod puzzles;
mod random;
mod rules;
pub mod scan;
mod search;
mod sort;

pub use chunked::{CHUNK, Chunked, first_where};
pub use error::{Alternative, Assumption, Cause, Context, Error, ErrorCode, Note, Place};
pub use interner::Interner;
pub use log::{Layer, Log, MoveNumber, Packed};
pub use marks::Marks;
pub use memory::{Budget, Full, SPARE_BYTES, has_room};
pub use random::Random;
pub use rules::fast::{DepthIndex, Expander, FastRules, WrongLoop};
pub use rules::moves::{Move, Violation};
pub use rules::plain::{PlainRules, Shareable};
pub use rules::space::{LazyIndex, PuzzleSpace};
pub use rules::wrong::PlainLoop;
pub use search::Bfs;
pub use search::found::{Found, Writer};
pub use search::mistake::Mistake;
pub use search::options::{Options, Until};
pub use search::shortcut::{Effort, Shortcut, ShortcutEnd};
pub use search::space::{Batch, Space};
pub use search::status::{Goal, Status};
pub use sort::sorted_by_key;

//! Breadth-first search, one frontier layer at a time, for puzzles that differ only in what a state is: the
//! keys-and-doors [`Maze`], its kin [`ExitMaze`] and [`Robots`], the MD5 [`Vault`], the combination [`Lock`], and
//! [`Rules`] of your own.
//!
//! A [`Search`] is an iterator of layers. It keeps what it finds, so an earlier layer, or the route to any
//! state, costs no new search.
//!
//! ```
//! use bfs_frontier::{Maze, Search};
//!
//! let mut search = Search::new(Maze::new(&["@.a..", "###.#", "b.A.B"])?);
//! let sizes: Vec<usize> = search.by_ref().map(|layer| layer.size()).collect();
//! assert_eq!(sizes, [1, 1, 1, 2, 3, 1, 1, 1, 1]);
//! assert_eq!(search.outcome().steps, Some(8));
//!
//! let route = search.path_to(8, 0).unwrap();
//! assert_eq!(route[2].keys(), "a");
//! # Ok::<(), bfs_frontier::Error>(())
//! ```
//!
//! [`solve`] gives the answer alone, and sooner. [`read`] takes a puzzle in the forms that people paste. [`check`] finds
//! the smallest input on which a solver of your own fails.
//!
//! # A puzzle of your own
//!
//! Measure four litres with jugs of three and five:
//!
//! ```
//! use bfs_frontier::{Rules, Search};
//!
//! struct Jugs;
//!
//! impl Rules for Jugs {
//!     type State = (u8, u8);
//!     type Move = &'static str;
//!
//!     fn starts(&self) -> impl IntoIterator<Item = (u8, u8)> {
//!         [(0, 0)]
//!     }
//!
//!     fn moves(&self, &(small, large): &(u8, u8)) -> impl IntoIterator<Item = (&'static str, (u8, u8))> {
//!         let poured = large.min(3 - small);
//!         [("fill 5", (small, 5)), ("empty 3", (0, large)), ("pour", (small + poured, large - poured))]
//!     }
//!
//!     fn is_goal(&self, &(_, large): &(u8, u8)) -> bool {
//!         large == 4
//!     }
//! }
//!
//! let mut search = Search::new(Jugs);
//! assert_eq!(search.finish().moves.unwrap(), ["fill 5", "pour", "empty 3", "pour", "fill 5", "pour"]);
//! assert_eq!(search.find_state(&(2, 0)).unwrap().depth, 4);
//! ```
//!
//! Enums and options may gain members, and an input that is refused today may be accepted later.

#![warn(missing_docs)]
#![deny(unsafe_code)]
// Much of `study` and `check` serves only the bindings, so it is their build that reports dead code.
#![cfg_attr(not(all(target_arch = "wasm32", feature = "bindings")), allow(dead_code, unused_imports))]

// Each module imports only from `bfs_core` and from those above it.
mod rules;

mod read;

mod study;

mod check;

mod library;

#[cfg(all(target_arch = "wasm32", feature = "bindings"))]
#[doc(hidden)]
pub mod wasm;

pub use bfs_core::{Alternative, Error, ErrorCode, Layer, Mistake, Move, Note, Options, Place, Status, Until};
pub use check::checker::{Answer, Question};
pub use library::check::{CheckOptions, Checked, Failure, Report, check};
pub use library::puzzle::*;
pub use library::search::{Outcome, Position, Search};
pub use library::searchable::Searchable;
pub use library::solve::{Solution, solve};
pub use read::{Reading, decode};
pub use rules::Rules;
pub use study::neighbours::{Neighbour, Verdict};

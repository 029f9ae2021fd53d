//! Several robots that share their keys (Advent of Code 2019, day 18, part 2).
//!
//! Any robot may move at any time, but searching that way takes billions of states. A robot's steps change nothing for
//! the others until it picks up a key, so any route can be reordered into *turns*: one robot walks to a key while the
//! rest wait. The search tries only such routes.
//!
//! After a pick-up, and at the start, there is no walker, and every robot's moves are tried. That makes it another
//! state than the one in which a robot walks over the same cell, so reaching that first does not lose the change of
//! robot.

mod expander;
mod maze;
mod rules;
mod state;
mod status;

pub use expander::{RobotsArrays, RobotsParts};
pub use maze::Robots;
pub use rules::RobotsSpot;
pub use state::RobotsState;
pub use status::RobotStatus;

//! The ways in which programs write a state on a line. A puzzle lists them all, and does not choose: which one fits
//! shows only from how the states follow each other.

mod lock;
mod maze;
mod spelling;
mod vault;

pub use spelling::{KeyField, Layout, Observable, Spelling, Variant};

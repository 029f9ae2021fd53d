//! The ways in which programs spell a state. A line arrives cut into fields, with a space between two, by
//! www/engine/fields.ts. A puzzle lists all its spellings and does not choose: which one fits shows only from how the
//! states follow each other.

mod lock;
mod maze;
mod spelling;
mod vault;

pub use spelling::{KeyField, Layout, Observable, Spelling, Variant};

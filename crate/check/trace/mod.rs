//! Follows someone else's search, from the states that it printed or was `watched` to take.
//!
//! Lines are read in the `layout` that has the best `fit`. The states `shown` grow a `tree`, which is held against the
//! right search for a `diagnosis` and a `report`. A `replay` of the tree is what is drawn.

mod cell_fields;
mod code_fields;
pub mod diagnosis;
mod fault;
mod fit;
pub mod layout;
mod observed;
mod order;
pub mod puzzle;
mod reference;
pub mod replay;
pub mod report;
pub mod shown;
mod style;
mod tree;
pub mod watched;

#[cfg(test)]
mod tests;

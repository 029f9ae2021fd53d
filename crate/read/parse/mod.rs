//! Parses a text once into labelled values, whatever language or prose it is in.
//!
//! `blocks` finds rows of cells, `tokens` cuts up the rest, and `parser` makes values of both.

mod blocks;
mod calls;
mod label;
mod marks;
mod parsed;
mod parser;
mod quotes;
mod runs;
mod table;
mod tokens;
mod value;

pub use blocks::{Block, GROUND, is_one_block, numbers, split_lines};
pub use parsed::Parsed;
pub use parser::parse;
pub use value::{Kind, Label, Origin, Value};

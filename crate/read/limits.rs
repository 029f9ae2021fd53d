//! The limits that hold for every puzzle's text.

/// The longest text or file that is read, in bytes.
pub const MAX_TEXT: usize = 8 << 20;
/// More words or lines than any statement or source file has around a puzzle. Past this, reading would take seconds.
pub const MAX_CLUTTER: usize = 100_000;

//! Checks someone else's program. The `checker` gives it `inputs` that the puzzle's `judge` could set, and shrinks the
//! first that it fails. `trace` then follows the program's search on that input, and names its first fault.

pub mod checker;
mod inputs;
pub mod judge;
pub mod trace;

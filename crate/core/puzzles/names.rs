//! The puzzles' names, as JavaScript asks for them and as an error names the puzzle that an input belongs to.

pub const MAZE: &str = "maze";
pub const EXIT: &str = "exit";
pub const ROBOTS: &str = "robots";
pub const VAULT: &str = "vault";
pub const LOCK: &str = "lock";

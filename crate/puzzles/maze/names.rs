//! The names of the three kinds of maze. An error of one names the other that its input belongs to.

pub const MAZE: &str = "maze";
pub const EXIT: &str = "exit";
pub const ROBOTS: &str = "robots";

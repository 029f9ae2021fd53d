//! For each puzzle: its data as JavaScript has it, and the questions that only its own views ask.

mod lock;
mod maze;
mod vault;

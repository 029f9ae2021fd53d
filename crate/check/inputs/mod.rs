//! For each puzzle that has a judge: the inputs to try, and the ways to make one simpler.

mod lock;
mod maze;
mod vault;

//! The locks that LeetCode 752 could set: four wheels that start at `0000`, and 1 to 500 dead ends, none of them the
//! target.

mod case;
mod cases;
mod simpler;

use crate::check::judge::{Judge, JudgeInputs, Size};
use bfs_core::Random;
use bfs_core::puzzles::lock::{Lock, LockState};
use case::{HARMLESS_DEAD_END, LockCase, WHEELS, distance};

impl JudgeInputs for Lock {
    type Case = LockCase;

    fn to_case(&self, _: Judge) -> Option<LockCase> {
        let case =
            LockCase { dead_ends: self.dead_ends().map(|code| code.number).collect(), target: self.target().number };
        (self.start() == LockState::of_number(0, WHEELS) && case.is_allowed()).then_some(case)
    }

    fn from_case(case: &LockCase) -> Self {
        Self::of_numbers(WHEELS, 0, case.target, case.dead_ends.clone())
    }

    fn size(LockCase { dead_ends, target }: &LockCase) -> Size {
        [dead_ends.len(), distance(*target), *target as usize, usize::from(dead_ends != &[HARMLESS_DEAD_END])]
    }

    fn cases(_: Judge, random: &mut Random) -> Vec<LockCase> {
        cases::all(random)
    }

    fn simpler(case: &LockCase) -> Vec<LockCase> {
        simpler::all(case)
    }

    fn sample(_: Judge) -> Self {
        Self::from_case(&cases::walled_box())
    }
}

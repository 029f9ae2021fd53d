//! What a lock's search has found, code by code.

use super::rules::Lock;
use super::wheels::LockState;
use crate::rules::memory::Memory;
use crate::search::Bfs;
use crate::search::survey::{Shade, Survey, Surveyed, UNSEEN};
use serde::Serialize;
use std::ops::Range;

const DEAD: u32 = UNSEEN - 1;

/// Why a lock does not open.
#[derive(Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
pub enum Impasse {
    DeadStart,
    DeadTarget,
    StartWalledIn,
    TargetWalledIn,
}

pub struct LockSurvey {
    /// For each code its depth, `UNSEEN` or `DEAD`.
    depths: Vec<u32>,
}

impl Surveyed for Lock {
    type Survey = LockSurvey;
}

impl Survey<Lock> for LockSurvey {
    fn new(lock: &Lock) -> Self {
        let mut depths = vec![UNSEEN; lock.code_count()];
        for &code in &lock.dead {
            depths[code as usize] = DEAD;
        }
        Self { depths }
    }

    fn add_layer(&mut self, bfs: &Bfs<Lock>, depth: usize) {
        bfs.log.states_at(depth).for_each(|code| self.depths[code as usize] = depth as u32);
    }

    fn bytes(&self) -> usize {
        size_of_val(&self.depths[..])
    }

    fn find(&mut self, bfs: &Bfs<Lock>, state: &LockState) -> Option<usize> {
        let code = bfs.memory.pack(state, 0)?;
        bfs.log.states.position(bfs.log.range(self.depths[code as usize] as usize), code)
    }
}

impl LockSurvey {
    /// Nothing for a code that is not reached.
    pub fn depth(&self, code: u32) -> Option<usize> {
        Some(self.depths[code as usize]).filter(|&depth| depth < DEAD).map(|depth| depth as usize)
    }

    pub fn shade(&self, code: usize, in_view: Option<u32>) -> Shade {
        match self.depths[code] {
            DEAD => Shade::Blocked,
            depth => Shade::of(depth, in_view),
        }
    }
}

/// The codes of a range of states, as numbers.
pub fn codes(bfs: &Bfs<Lock>, states: Range<usize>) -> Vec<u32> {
    bfs.log.states.words(states).collect()
}

/// For a search that has run out without a route. What is walled in is the smaller side.
pub fn impasse(bfs: &Bfs<Lock>) -> Impasse {
    let (lock, visited) = (bfs.rules(), bfs.log.visited());
    if visited == 0 {
        Impasse::DeadStart
    } else if lock.is_dead(lock.target) {
        Impasse::DeadTarget
    } else if 2 * visited < lock.code_count() - lock.dead.len() {
        Impasse::StartWalledIn
    } else {
        Impasse::TargetWalledIn
    }
}

//! One search of a lock: the codes that it has seen, and the fast loop over them.

use super::rules::Lock;
use super::wheels::{LockState, Wheel};
use crate::{Batch, Expander, Found, Full, Log, MoveNumber, Packed, PlainRules, Writer};
use serde::Serialize;
use std::mem::replace;

/// A layer of a lock, as one array for each field of its states.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct LockArrays {
    /// The codes, as numbers: `0202` is 202.
    pub code: Vec<u32>,
}

/// A packed state taken apart, to show how the packing works.
#[derive(Serialize)]
#[cfg_attr(all(target_arch = "wasm32", feature = "bindings"), derive(tsify::Tsify))]
pub struct LockParts {
    pub packed: u32,
    pub code: String,
}

pub struct LockExpander {
    pub(super) lock: Lock,
    /// For each code, whether it is seen or dead.
    is_marked: Vec<bool>,
}

struct Turner<'a> {
    is_marked: &'a mut [bool],
    writer: Writer<'a>,
}

impl Turner<'_> {
    /// Offers the two neighbours by the wheel at this place, if the lock has one there.
    #[inline(always)]
    fn turn(&mut self, code: u32, place: u32, parent: u32) {
        if place as usize >= self.is_marked.len() {
            return;
        }
        let wheel = Wheel::of(code, place);
        for next in [wheel.up(), wheel.down()] {
            let was_marked = replace(&mut self.is_marked[next as usize], true);
            self.writer.offer(next, parent, !was_marked);
        }
    }
}

impl Expander<Lock> for LockExpander {
    fn new(lock: &Lock) -> Self {
        let mut is_marked = vec![false; lock.code_count()];
        for &code in lock.dead.iter() {
            is_marked[code as usize] = true;
        }
        is_marked[lock.start as usize] = lock.is_stuck();
        Self { lock: lock.clone(), is_marked }
    }

    #[inline(never)]
    fn expand(&mut self, batch: Batch, found: &mut Found, _: usize) -> Result<(), Full> {
        let target = self.lock.target;
        let writer = found.writer(batch.states.len() * self.lock.move_count());
        let mut turner = Turner { is_marked: &mut self.is_marked, writer };
        for (parent, code) in batch.iter().filter(|&(_, code)| code != target) {
            // Wheel by wheel, so that each division is by a constant. A loop here is a fifth slower.
            turner.turn(code, 100_000, parent);
            turner.turn(code, 10_000, parent);
            turner.turn(code, 1_000, parent);
            turner.turn(code, 100, parent);
            turner.turn(code, 10, parent);
            turner.turn(code, 1, parent);
        }
        Ok(())
    }

    fn visit(&mut self, state: &LockState, _: u32, _: usize) -> Result<Option<Packed>, Full> {
        let was_marked = replace(&mut self.is_marked[state.number as usize], true);
        Ok((!was_marked).then_some(state.number))
    }

    fn finish(&mut self) {
        self.is_marked = Vec::new();
    }

    fn bytes(&self) -> usize {
        self.lock.bytes() + self.is_marked.len()
    }

    fn count_goals(&self, codes: &[Packed]) -> usize {
        let is_unseen = self.is_marked.get(self.lock.target as usize) == Some(&false);
        if is_unseen { 0 } else { codes.iter().filter(|&&code| code == self.lock.target).count() }
    }

    fn move_between(&self, parent: Packed, child: Packed) -> Option<MoveNumber> {
        self.lock.at(parent).around().position(|code| code == child)
    }

    fn pack(&self, state: &LockState, _: u32) -> Option<Packed> {
        (state.wheels == self.lock.wheels).then_some(state.number)
    }

    fn unpack(&self, log: &Log, index: usize) -> LockState {
        self.lock.at(log.states[index])
    }

    fn unpack_layer(&self, log: &Log, depth: usize) -> LockArrays {
        LockArrays { code: log.states_at(depth).collect() }
    }
}

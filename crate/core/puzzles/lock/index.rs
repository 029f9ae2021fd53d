//! What a lock's search has found, code by code.

use super::expander::{LockArrays, LockExpander};
use super::rules::Lock;
use crate::puzzles::raster::{Palette, Rgba, Shade, Squares, UNSEEN};
use crate::{DepthIndex, FastRules, Log, Marks, Mistake, Packed, PlainLoop, WrongLoop};
use serde::Serialize;
use std::ops::Range;

const DEAD: u32 = UNSEEN - 1;

/// Why a lock does not open.
#[derive(Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(all(target_arch = "wasm32", feature = "bindings"), derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Impasse {
    DeadStart,
    DeadTarget,
    StartWalledIn,
    TargetWalledIn,
}

pub struct LockIndex {
    /// For each code its depth, `UNSEEN` or `DEAD`.
    depths: Vec<u32>,
    /// In a log with repeats: the layer that was last shown, and its codes. `depths` has only first visits.
    repeating_layer: Option<(u32, Marks)>,
}

impl FastRules for Lock {
    type Expander = LockExpander;
    type DepthIndex = LockIndex;
    type Columns = LockArrays;

    fn wrong_loop(&self, mistake: Mistake) -> Box<dyn WrongLoop<Self>> {
        Box::new(PlainLoop::new(self.clone(), mistake))
    }
}

impl DepthIndex<Lock> for LockIndex {
    fn new(LockExpander { lock, .. }: &LockExpander, _: &Log) -> Self {
        let mut depths = vec![UNSEEN; lock.code_count()];
        for &code in lock.dead.iter() {
            depths[code as usize] = DEAD;
        }
        Self { depths, repeating_layer: None }
    }

    fn add_layer(&mut self, _: &LockExpander, log: &Log, depth: usize) {
        for code in log.states_at(depth) {
            let first = &mut self.depths[code as usize];
            *first = (*first).min(depth as u32);
        }
    }

    fn bytes(&self) -> usize {
        size_of_val(&self.depths[..])
    }

    fn range_of(&mut self, _: &LockExpander, log: &Log, code: Packed) -> Range<usize> {
        log.range(self.depths[code as usize] as usize)
    }
}

impl LockIndex {
    /// Nothing for a code that is not reached.
    pub fn depth(&self, code: u32) -> Option<usize> {
        Some(self.depths[code as usize]).filter(|&depth| depth < DEAD).map(|depth| depth as usize)
    }

    pub fn depths(&self, codes: &Squares) -> Vec<u32> {
        codes.map(|code| self.depth(code as u32).map_or(UNSEEN, |depth| depth as u32))
    }

    pub fn image(&mut self, log: &Log, codes: &Squares, palette: &Palette, in_view: Option<u32>) -> Vec<Rgba> {
        codes.map(|code| palette.colour(self.shade(log, code, in_view)))
    }

    #[inline]
    pub fn shade(&mut self, log: &Log, code: usize, in_view: Option<u32>) -> Shade {
        match (self.depths[code], in_view) {
            (DEAD, _) => Shade::Blocked,
            (_, Some(depth)) if log.has_repeats && self.codes_at(log, depth).contains(code as u32) => Shade::Frontier,
            (depth, _) => Shade::of(depth, in_view),
        }
    }

    fn codes_at(&mut self, log: &Log, depth: u32) -> &Marks {
        self.repeating_layer.take_if(|(shown, _)| *shown != depth);
        let read = || {
            let mut codes = Marks::default();
            log.states_at(depth as usize).for_each(|code| _ = codes.insert(code));
            (depth, codes)
        };
        &self.repeating_layer.get_or_insert_with(read).1
    }
}

/// For a search that has run out without a route. What is walled in is the smaller side.
pub fn impasse(lock: &Lock, visited: usize) -> Impasse {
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

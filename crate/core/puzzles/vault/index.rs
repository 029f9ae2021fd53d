//! What a vault's search has found, room by room.

use super::expander::{VaultArrays, VaultExpander, VaultParts, pack, room_of};
use super::rooms::{ROOMS, SHAPE, VAULT_ROOM, behind, door_of};
use super::rules::{Vault, VaultState};
use crate::{Bfs, DepthIndex, FastRules, Log, Mistake, Packed, PlainLoop, WrongLoop};
use serde::Serialize;
use std::ops::Range;

/// A room, while a layer is in view.
#[derive(Debug, Serialize)]
#[cfg_attr(all(target_arch = "wasm32", feature = "bindings"), derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Room {
    pub row: usize,
    pub col: usize,
    /// The layer in which it is first entered, be that before the one in view or after.
    pub entered: Option<usize>,
    /// How many paths of the layer end in it.
    pub paths: usize,
    /// How many of those find no way on.
    pub dying: usize,
}

#[derive(Default)]
pub struct VaultIndex {
    /// The index of every path that reaches the vault, shortest first.
    pub arrivals: Vec<u32>,
    entered: [Option<usize>; ROOMS],
}

impl FastRules for Vault {
    type Expander = VaultExpander;
    type DepthIndex = VaultIndex;
    type Columns = VaultArrays;

    fn wrong_loop(&self, mistake: Mistake) -> Box<dyn WrongLoop<Self>> {
        Box::new(PlainLoop::new(self.clone(), mistake))
    }

    /// A packed path holds its parent's index, so the path is followed down from the start.
    fn pack_state(&self, _: &VaultExpander, log: &Log, state: &VaultState) -> Option<Packed> {
        let index = state.path().bytes().try_fold(log.range(0).next()?, |index, letter| {
            let door = door_of(letter)?;
            let room = behind(room_of(log.states[index]), door)?;
            log.states.position(log.children(index), pack(index as u32, door, room))
        })?;
        Some(log.states[index])
    }
}

impl DepthIndex<Vault> for VaultIndex {
    fn new(_: &VaultExpander, _: &Log) -> Self {
        Self::default()
    }

    fn add_layer(&mut self, _: &VaultExpander, log: &Log, depth: usize) {
        for (index, state) in log.range(depth).zip(log.states_at(depth)) {
            self.entered[room_of(state)].get_or_insert(depth);
            if room_of(state) == VAULT_ROOM {
                self.arrivals.push(index as u32);
            }
        }
    }

    fn bytes(&self) -> usize {
        self.arrivals.capacity() * size_of::<u32>()
    }

    fn range_of(&mut self, _: &VaultExpander, log: &Log, state: Packed) -> Range<usize> {
        if state == log.states[0] { log.range(0) } else { log.children(VaultParts::of(state).parent as usize) }
    }
}

impl VaultIndex {
    /// Row by row.
    pub fn rooms(&self, bfs: &Bfs, depth: usize) -> Vec<Room> {
        let empty = |room| Room {
            row: room / SHAPE.cols,
            col: room % SHAPE.cols,
            entered: self.entered[room],
            paths: 0,
            dying: 0,
        };
        let mut rooms: Vec<Room> = (0..ROOMS).map(empty).collect();
        for state in bfs.log.states_at(depth) {
            rooms[room_of(state)].paths += 1;
        }
        if bfs.expands_layer(depth) {
            // A layer stands in the order of its parents.
            let mut parents = bfs.log.range(depth + 1).filter_map(|child| bfs.log.parent(child)).peekable();
            for (index, state) in bfs.log.range(depth).zip(bfs.log.states_at(depth)) {
                let children = std::iter::from_fn(|| parents.next_if_eq(&index)).count();
                rooms[room_of(state)].dying += usize::from(children == 0 && room_of(state) != VAULT_ROOM);
            }
        }
        rooms
    }
}

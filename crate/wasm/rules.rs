//! Rules that are written in JavaScript, as a space. The states stay there, in a table that numbers them and calls the
//! rules. The visited set and the loop are here.

use super::remark::Remark;
use super::run::{Run, options};
use super::typed::{AnySearch, mistake_named};
use super::values::Js;
use bfs_core::{Batch, Bfs, Chunked, Found, Full, Log, Marks, Mistake, MoveNumber, Options, Packed, Space};
use std::cell::RefCell;
use std::ops::Range;
use std::rc::Rc;
use wasm_bindgen::prelude::*;

/// Ends the successors of one state.
const END: Packed = Packed::MAX;

#[wasm_bindgen(typescript_custom_section)]
const NUMBERED: &str = r"
/** States by number, in which an odd one is a goal. Nothing here throws: a search ends when it is given `undefined`. */
export interface NumberedStates {
    starts(): number[] | undefined;
    /** Where each move leads, with a −1 after each state's. A goal has no moves. */
    successors(states: Uint32Array): number[] | undefined;
    nameOf(state: number): string;
}";

#[wasm_bindgen]
extern "C" {
    #[derive(Clone)]
    #[wasm_bindgen(typescript_type = "NumberedStates")]
    pub type NumberedStates;

    #[wasm_bindgen(method)]
    fn starts(this: &NumberedStates) -> Option<Vec<Packed>>;
    #[wasm_bindgen(method)]
    fn successors(this: &NumberedStates, states: &[Packed]) -> Option<Vec<Packed>>;
    #[wasm_bindgen(method, js_name = nameOf)]
    fn name_of(this: &NumberedStates, state: Packed) -> String;
}

struct ScriptSpace {
    table: NumberedStates,
    visited: Marks,
    /// The moves of all states before each index, so that stepping through the queue need not call the rules.
    moves_before: Chunked,
}

impl Space for ScriptSpace {
    fn start(&mut self, found: &mut Found, _: usize) -> Result<(), Full> {
        for start in self.table.starts().ok_or(Full)? {
            found.push(self.visited.insert(start).then_some(start), 0);
        }
        self.moves_before.extend(&[0])
    }

    fn expand(&mut self, batch: Batch, found: &mut Found, _: usize) -> Result<(), Full> {
        let successors = self.table.successors(batch.states).ok_or(Full)?;
        for ((parent, _), successors) in batch.iter().zip(successors.split(|&next| next == END)) {
            for &next in successors {
                found.push(self.visited.insert(next).then_some(next), parent);
            }
            let moves = self.moves_before[self.moves_before.len() - 1];
            self.moves_before.extend(&[moves.wrapping_add(successors.len() as u32)])?;
        }
        Ok(())
    }

    fn bytes(&self) -> usize {
        self.visited.bytes() + self.moves_before.bytes()
    }

    fn count_goals(&self, states: &[Packed]) -> usize {
        states.iter().filter(|&state| state % 2 == 1).count()
    }

    fn successors(&self, log: &Log, index: usize, each: &mut dyn FnMut(MoveNumber, Packed)) {
        let successors = self.table.successors(&[log.states[index]]).unwrap_or_default();
        successors.into_iter().take_while(|&next| next != END).enumerate().for_each(|(by, next)| each(by, next));
    }

    fn count_moves(&self, _: &Log, indices: Range<usize>) -> usize {
        self.moves_before[indices.end].wrapping_sub(self.moves_before[indices.start]) as usize
    }

    /// The table knows the moves by name, so the crate is never asked for a route's.
    fn move_to(&self, _: &Log, _: usize) -> Option<MoveNumber> {
        None
    }

    fn name(&self, log: &Log, index: usize) -> String {
        self.table.name_of(log.states[index])
    }
}

fn search_of(table: &NumberedStates, options: Options) -> Bfs<ScriptSpace> {
    let space = ScriptSpace { table: table.clone(), visited: Marks::default(), moves_before: Chunked::default() };
    Bfs::new(space, options)
}

impl AnySearch for RefCell<Bfs<ScriptSpace>> {
    fn bfs(&self) -> &RefCell<Bfs> {
        self
    }

    fn unsearched(&self, options: Options) -> Box<Bfs> {
        Box::new(search_of(&self.borrow().space.table, options))
    }
}

/// Prepares the search of a caller's rules.
#[wasm_bindgen(js_name = openRules)]
pub fn open_rules(table: &NumberedStates, to_end: bool, max_states: usize, mistake: Option<String>) -> Js<Run> {
    let mistake = mistake_named(mistake.as_deref(), Mistake::OF_THE_LOOP).map_err(Remark::from)?;
    Ok(Run::of(Rc::new(RefCell::new(search_of(table, options(to_end, Some(max_states))).with_mistake(mistake)))))
}

//! The boundary to JavaScript. `www/engine/core.ts` is its one caller, and checks every argument first.
//! States cross it as log indices and plain numbers; the log itself is read in place.

mod inspect;
mod race;

use crate::error::{Assumption, Cause, Context, Error, Note};
use crate::program::Program;
use crate::{ErrorCode, Lock, Maze, Options, Search, Until, Vault};
use inspect::{AnySearch, Exported};
use js_sys::Array;
use wasm_bindgen::prelude::*;

pub use race::Race;

/// A search of any puzzle, and a stepping iterator over its layers.
#[wasm_bindgen]
pub struct Run {
    search: Box<dyn AnySearch>,
    notes: Vec<Note>,
}

type Open = fn(&[&str], bool, Options, Option<usize>) -> Result<Run, Error>;

/// In the order of `PUZZLES` in `www/engine/puzzles.ts`.
const PUZZLES: [Open; 3] = [open::<Maze>, open::<Vault>, open::<Lock>];

fn open<P: Exported>(parts: &[&str], exact: bool, options: Options, mistake: Option<usize>) -> Result<Run, Error> {
    let mut notes = Vec::new();
    let puzzle = if exact {
        P::from_parts(parts, &mut notes)?
    } else {
        let reading = crate::read(parts[0])?;
        notes = reading.notes;
        reading.puzzle
    };
    let program = match mistake {
        Some(number) => Program::wrong(puzzle, *P::MISTAKES.get(number).ok_or(Cause::ForeignMistake)?)?,
        None => Program::right(puzzle),
    };
    Ok(Run { search: Box::new(Search::of(program, options)), notes })
}

#[wasm_bindgen]
impl Run {
    /// Reads a puzzle from one text, or from the `exact` strings of its data.
    #[wasm_bindgen(constructor)]
    pub fn new(
        puzzle: usize,
        parts: Vec<String>,
        exact: bool,
        to_end: bool,
        max_states: usize,
        mistake: Option<u8>,
    ) -> Result<Run, JsValue> {
        let options = Options { until: if to_end { Until::End } else { Until::Goal }, max_states };
        let parts: Vec<&str> = parts.iter().map(String::as_str).collect();
        Ok(PUZZLES[puzzle](&parts, exact, options, mistake.map(usize::from))?)
    }

    /// The depth of the layer after the last one yielded, or −1 at the end.
    pub fn next_layer(&mut self) -> i32 {
        self.search.next().map_or(-1, |layer| layer.depth() as i32)
    }

    pub fn advance(&mut self, budget: usize) -> bool {
        self.search.advance(budget)
    }

    /// The status, the number of layers, then the depth and index of the first goal and of the deepest (or −1).
    pub fn progress(&self) -> Vec<i32> {
        self.search.progress().to_vec()
    }

    /// The log index at which a layer starts. One past the last layer is allowed.
    pub fn layer_start(&self, depth: usize) -> usize {
        self.search.log().start_of(depth)
    }

    pub fn layer_goals(&self, depth: usize) -> usize {
        self.search.log().layer(depth).map_or(0, |layer| layer.goals())
    }

    /// The address of a packed state. The states after it, to the end of its chunk, follow in memory.
    pub fn state_address(&self, index: usize) -> *const u32 {
        &self.search.log().states[index]
    }

    pub fn parent(&self, index: usize) -> u32 {
        self.search.log().parents[index]
    }

    pub fn first_child(&self, index: usize) -> usize {
        self.search.log().first_child(index)
    }

    pub fn is_goal(&self, index: usize) -> bool {
        self.search.is_goal(index)
    }

    pub fn moves_to(&self, index: usize) -> Vec<u8> {
        self.search.moves_to(index)
    }

    /// The names of the moves by number, with a space after each.
    pub fn move_names(&self) -> String {
        self.search.move_names()
    }

    /// Row, column and value of each state in a range of the log.
    pub fn spots(&self, from: usize, to: usize) -> Vec<u32> {
        let mut out = Vec::new();
        (from..to).for_each(|index| out.extend_from_slice(&self.search.spot(index)));
        out
    }

    /// For each move of each state in a range: its obstacle or 0, where it points, and that state packed.
    pub fn neighbours(&self, from: usize, to: usize) -> Vec<u32> {
        let mut out = Vec::new();
        (from..to).for_each(|index| self.search.neighbours(index, &mut out));
        out
    }

    /// Plays moves from the start: each spot reached, then the obstacle that stopped it, 0, or 4 for the goal.
    pub fn walk(&self, moves: &[u8]) -> Vec<u32> {
        self.search.walk(moves)
    }

    /// The puzzle as it was read, as lines.
    pub fn text(&self) -> String {
        self.search.text()
    }

    /// The numbers that a view needs to unpack states.
    pub fn layout(&self) -> Vec<u32> {
        self.search.layout()
    }

    pub fn notes(&self) -> Array {
        self.notes.iter().map(|note| remark("", Assumption::name(note.assumption), &note.context)).collect()
    }
}

#[wasm_bindgen]
pub fn decode(bytes: &[u8]) -> Result<String, JsValue> {
    Ok(crate::decode(bytes)?)
}

#[wasm_bindgen]
pub fn generate_maze(rows: usize, cols: usize, keys: usize, seed: u32) -> Result<String, JsValue> {
    Ok(Maze::generate(rows, cols, keys, seed)?.text())
}

fn remark(code: &str, name: &str, context: &Context) -> JsValue {
    let (line, column) = context.place.map_or((0, 0), |place| (place.line as u32, place.column as u32));
    let [first, second] = &context.quotes;
    let fields: [JsValue; 6] = [code.into(), name.into(), line.into(), column.into(), first.into(), second.into()];
    fields.iter().collect::<Array>().into()
}

impl From<Error> for JsValue {
    fn from(error: Error) -> Self {
        let code = match error.code() {
            ErrorCode::InvalidInput => "invalid-input",
            ErrorCode::AmbiguousInput => "ambiguous-input",
            ErrorCode::TooLarge => "too-large",
            ErrorCode::InvalidOption => "invalid-option",
        };
        remark(code, error.cause.name(), &error.context)
    }
}

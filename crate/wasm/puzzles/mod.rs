//! The table of puzzles by name. Each has a file here, with its data as JavaScript has it, and an object for the
//! questions that only its own views ask.

mod floors;
mod lock;
mod maze;
mod robots;
mod vault;

pub use lock::LockQuestions;

use super::data::{Fault, text_length};
use super::exported::FromData;
use super::heap::{ROOM_FOR_A_SEARCH, require_room};
use super::remark::Remark;
use super::run::{Run, options};
use super::typed::new_search;
use super::values::{Js, ts_list};
use crate::library::puzzle::{ExitMaze, Lock, Maze, Robots, Vault};
use crate::read::Reading;
use bfs_core::{ErrorCode, Mistake, Options, PlainRules};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// A maze's square takes 29 bytes, and some more while it is read.
const ROOM_A_CHARACTER: usize = 48;
/// Memory never shrinks, so no more than this is asked for on a guess.
const LARGEST_GUESS: usize = 64 << 20;

#[derive(Serialize, Tsify)]
pub struct PuzzleEntry {
    name: &'static str,
    mistakes: Vec<&'static str>,
    #[serde(skip)]
    open: fn(&JsValue, Options, Option<&str>) -> Result<Run, Remark>,
}

fn table() -> Vec<PuzzleEntry> {
    vec![entry::<Maze>(), entry::<ExitMaze>(), entry::<Robots>(), entry::<Vault>(), entry::<Lock>()]
}

fn entry<P: FromData>() -> PuzzleEntry {
    let mistakes = P::BuiltInRules::mistakes().into_iter().map(Mistake::name).collect();
    PuzzleEntry { name: P::PUZZLE_NAME, mistakes, open: open_as::<P> }
}

fn open_as<P: FromData>(input: &JsValue, options: Options, mistake: Option<&str>) -> Result<Run, Remark> {
    let Reading { puzzle, notes, taken } = match input.as_string() {
        Some(text) => P::from_text(&text)?,
        None => P::from_data(input).map_err(|fault| match fault {
            Fault::Shape => Remark::refusal(ErrorCode::InvalidInput, &format!("{}-shape", P::PUZZLE_NAME), &[]),
            Fault::Refused(error) => error.into(),
        })?,
    };
    Ok(Run { notes, taken, ..Run::of(new_search(puzzle.fast_rules(), options, mistake)?) })
}

/// Each puzzle's name, with those of its mistakes.
#[wasm_bindgen]
pub fn catalogue() -> Js<Vec<Ts<PuzzleEntry>>> {
    ts_list(table())
}

/// Reads a puzzle from text or from exact data, and prepares its search.
#[wasm_bindgen]
pub fn open(
    puzzle: &str,
    input: &JsValue,
    to_end: bool,
    max_states: Option<usize>,
    mistake: Option<String>,
) -> Js<Run> {
    let guess = text_length(input).saturating_mul(ROOM_A_CHARACTER).saturating_add(ROOM_FOR_A_SEARCH);
    require_room(guess.min(LARGEST_GUESS))?;
    let unknown = || Remark::refusal(ErrorCode::InvalidOption, "unknown-puzzle", &[puzzle]);
    let entry = table().into_iter().find(|entry| entry.name == puzzle).ok_or_else(unknown)?;
    Ok((entry.open)(input, options(to_end, max_states), mistake.as_deref())?)
}

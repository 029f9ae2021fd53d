//! The table of puzzles by name. Each has a file here, with its data as JavaScript has it and the questions that
//! only its own views ask. A new one also takes a place in `table!` and an arm in `with_study!`.

mod lock;
mod maze;
mod vault;

use super::data::Fault;
use super::exported::Exported;
use super::remark::Remark;
use super::values::{Answer, to_js};
use crate::error::{Cause, Error, ErrorCode, Note};
use crate::puzzles;
use crate::read::Reading;
use crate::rules::Rules;
use crate::rules::mistake::Fallible;
use crate::search::options::Options;
use crate::search::program::Program;
use crate::study::Study;
use serde::Serialize;
use std::sync::Arc;
use wasm_bindgen::prelude::*;

/// How to search, with the mistake by name.
pub struct Manner {
    pub options: Options,
    pub mistake: Option<String>,
}

#[derive(Serialize)]
struct Entry {
    name: &'static str,
    mistakes: Vec<&'static str>,
}

macro_rules! table {
    ($($variant:ident: $puzzle:ty,)*) => {
        /// A search of any puzzle.
        pub enum AnyStudy { $($variant(Study<$puzzle>),)* }

        $(impl From<Study<$puzzle>> for AnyStudy {
            fn from(study: Study<$puzzle>) -> Self { Self::$variant(study) }
        })*

        /// Reads a puzzle from text or from exact data, and prepares its search.
        pub fn open(puzzle: &str, input: &JsValue, manner: Manner) -> Result<(AnyStudy, Vec<Note>), JsValue> {
            $(if puzzle == <$puzzle>::PUZZLE_NAME {
                let Reading { puzzle, notes } = read::<$puzzle>(input)?;
                return Ok((study(Arc::new(puzzle), manner)?.into(), notes));
            })*
            Err(Remark::refusal(ErrorCode::InvalidOption, "unknown-puzzle".into(), &[puzzle]).into())
        }

        fn entries() -> Vec<Entry> {
            vec![$(entry::<$puzzle>(),)*]
        }
    };
}

table! {
    Maze: puzzles::maze::Maze,
    Exit: puzzles::maze::ExitMaze,
    Robots: puzzles::maze::Robots,
    Vault: puzzles::vault::Vault,
    Lock: puzzles::lock::Lock,
}

/// Evaluates an expression for the study inside an `AnyStudy`, whichever its puzzle.
macro_rules! with_study {
    ($any:expr, $study:ident => $body:expr) => {
        match $any {
            AnyStudy::Maze($study) => $body,
            AnyStudy::Exit($study) => $body,
            AnyStudy::Robots($study) => $body,
            AnyStudy::Vault($study) => $body,
            AnyStudy::Lock($study) => $body,
        }
    };
}
pub(super) use with_study;

/// Each puzzle's name, with those of its mistakes.
#[wasm_bindgen]
pub fn catalogue() -> Answer {
    to_js(&entries())
}

fn entry<P: Fallible>() -> Entry {
    Entry { name: P::PUZZLE_NAME, mistakes: P::MISTAKES.iter().map(|mistake| mistake.name()).collect() }
}

fn read<P: Exported>(input: &JsValue) -> Result<Reading<P>, JsValue> {
    if let Some(text) = input.as_string() {
        return Ok(P::from_text(&text)?);
    }
    P::from_data(input).map_err(|fault| match fault {
        Fault::Shape => Remark::refusal(ErrorCode::InvalidInput, format!("{}-shape", P::PUZZLE_NAME), &[]).into(),
        Fault::Refused(error) => error.into(),
    })
}

pub fn study<P: Exported>(puzzle: Arc<P>, Manner { options, mistake }: Manner) -> Result<Study<P>, Error> {
    let Some(name) = mistake else { return Ok(Study::new(Program::right(puzzle), options)) };
    let mistake = P::MISTAKES.iter().find(|mistake| mistake.name() == name).ok_or(Cause::ForeignMistake)?;
    Ok(Study::new(Program::wrong(puzzle, *mistake)?, options))
}

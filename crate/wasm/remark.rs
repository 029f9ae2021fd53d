//! Errors and notes cross as names and places. JavaScript puts them into the reader's language.

use super::values::serialized;
use bfs_core::{Alternative, Context, Error, ErrorCode, Note};
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::JsValue;

#[derive(Default, Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct Remark {
    /// The public name of the error or the note. Several sentences may share one.
    code: &'static str,
    name: String,
    line: Option<usize>,
    column: Option<usize>,
    /// The pieces of the input that its sentence quotes.
    quotes: Vec<String>,
    /// The puzzle that the input belongs to, if it is another one's.
    puzzle: Option<&'static str>,
    #[tsify(type = "unknown[]")]
    readings: Vec<Alternative>,
}

impl Remark {
    /// An error that only a caller in JavaScript can make, and for which the library has no cause.
    pub fn refusal(code: ErrorCode, name: &str, quotes: &[&str]) -> Self {
        let quotes = quotes.iter().map(ToString::to_string).collect();
        Self { code: code.name(), name: name.into(), quotes, ..Self::default() }
    }

    fn in_context(name: &str, context: &Context) -> Self {
        Self {
            name: name.into(),
            line: context.place.map(|place| place.line),
            column: context.place.map(|place| place.column),
            quotes: context.quotes.to_vec(),
            readings: context.readings.clone(),
            ..Self::default()
        }
    }
}

impl From<&Note> for Remark {
    fn from(note: &Note) -> Self {
        Self { code: note.code(), ..Self::in_context(note.assumption.name(), &note.context) }
    }
}

impl From<Remark> for JsValue {
    fn from(remark: Remark) -> Self {
        serialized(&remark)
    }
}

impl From<Error> for Remark {
    fn from(error: Error) -> Self {
        Self {
            code: error.code().name(),
            puzzle: error.puzzle(),
            ..Self::in_context(error.cause.name(), &error.context)
        }
    }
}

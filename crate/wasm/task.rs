//! A long question, worked on in slices.

use super::clock::work_for;
use super::values::Answer;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub struct Task {
    work: Box<dyn FnMut() -> Option<Answer>>,
}

impl Task {
    /// `work` does a little on each call, and gives the answer at the end.
    pub(super) fn new(work: impl FnMut() -> Option<Answer> + 'static) -> Self {
        Self { work: Box::new(work) }
    }
}

#[wasm_bindgen]
impl Task {
    /// Works for about this long. Gives the answer, or `undefined` while there is more to do.
    pub fn advance(&mut self, milliseconds: f64) -> Answer {
        work_for(milliseconds, &mut self.work).unwrap_or(Ok(JsValue::UNDEFINED))
    }
}

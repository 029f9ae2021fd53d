//! A long question, worked on in slices.

use super::clock::work_for;
use super::values::Js;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const TASK_OF: &str = "export type TaskOf<T> = Pick<Task, 'free'> & { advance(milliseconds: number): T | undefined };";

#[wasm_bindgen]
pub struct Task {
    work: Box<dyn FnMut() -> Option<Js>>,
}

impl Task {
    /// `work` does a little on each call, and gives the answer at the end.
    pub(super) fn new(work: impl FnMut() -> Option<Js> + 'static) -> Self {
        Self { work: Box::new(work) }
    }
}

#[wasm_bindgen]
impl Task {
    /// Works for about this long. Gives the answer, or `undefined` while there is more to do.
    #[wasm_bindgen(unchecked_return_type = "unknown")]
    pub fn advance(&mut self, milliseconds: f64) -> Js {
        work_for(milliseconds, &mut self.work).unwrap_or(Ok(JsValue::UNDEFINED))
    }
}

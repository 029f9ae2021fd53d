//! Wasm memory grows when the heap has no hole that fits, and never shrinks.

use wasm_bindgen::prelude::*;

/// Grows the heap if it has no hole of this size. Returns whether it has one now.
#[wasm_bindgen(js_name = makeRoom)]
pub fn make_room(bytes: usize) -> bool {
    crate::chunked::has_room(bytes)
}

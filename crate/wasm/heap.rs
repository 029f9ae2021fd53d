//! Wasm memory grows when the heap has no hole that fits, and never shrinks.

use wasm_bindgen::prelude::*;

/// Enough for a page of small figures.
const ROOM: usize = 2 << 20;

/// Grows the heap once. Otherwise memory creeps up for a while, as a reader's edits fragment a heap that is tight.
#[wasm_bindgen(js_name = makeRoom)]
pub fn make_room() {
    std::hint::black_box(Vec::<u8>::with_capacity(ROOM));
}

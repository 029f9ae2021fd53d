//! Wasm that runs out of memory traps, and leaks what it held. So a call that needs much first asks for room.

use super::remark::Remark;
use super::values::Js;
use bfs_core::{ErrorCode, has_room};
use wasm_bindgen::prelude::*;

/// A lock's visited set, and the small things of any search.
pub const ROOM_FOR_A_SEARCH: usize = 1_200_000;

pub fn require_room(bytes: usize) -> Js<()> {
    if has_room(bytes) { Ok(()) } else { Err(Remark::refusal(ErrorCode::TooLarge, "memory-full", &[]).into()) }
}

/// Grows the heap if it has no free block of this size. Returns whether it has one now.
#[wasm_bindgen(js_name = makeRoom)]
pub fn make_room(bytes: usize) -> bool {
    has_room(bytes)
}

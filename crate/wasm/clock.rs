//! The clock that bounds a slice of work.

use wasm_bindgen::prelude::*;
use web_sys::Performance;

#[wasm_bindgen]
extern "C" {
    /// The global, since Node and workers have no window to ask.
    #[wasm_bindgen(thread_local_v2, js_name = performance)]
    static PERFORMANCE: Performance;
}

/// In milliseconds.
pub fn now() -> f64 {
    PERFORMANCE.with(Performance::now)
}

/// Repeats some work, at least once, until it has a result or the time is up.
pub fn work_for<T>(milliseconds: f64, mut work: impl FnMut() -> Option<T>) -> Option<T> {
    let deadline = now() + milliseconds;
    loop {
        let result = work();
        if result.is_some() || now() >= deadline {
            return result;
        }
    }
}

//! Cuts long work into slices, so that the page can draw between them.

use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    /// Reached by name, not through `window`, so that Node and workers have it too.
    #[wasm_bindgen(thread_local_v2, js_name = performance)]
    static PERFORMANCE: web_sys::Performance;
}

/// Repeats `work` until it reports that it is done or the time is up. Returns whether it is done.
pub(super) fn work_for(milliseconds: f64, work: &mut dyn FnMut() -> bool) -> bool {
    let now = || PERFORMANCE.with(web_sys::Performance::now);
    let deadline = now() + milliseconds;
    while !work() {
        if now() >= deadline {
            return false;
        }
    }
    true
}

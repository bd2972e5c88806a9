//! The JavaScript boundary. Numbers arrive as `f64` and are checked here; windows leave as copies.

mod clock;
mod convert;
mod jobs;
mod json;
mod lab;
mod playback;
mod records;
mod windows;

pub use jobs::{Recording, Solving, brief, catalogue};
pub use lab::Hunting;
pub use playback::Run;

/// Much less code than the standard allocator.
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

/// No input should panic. If one does, a debug build says where; a release build only traps.
#[cfg(debug_assertions)]
#[wasm_bindgen::prelude::wasm_bindgen(start)]
fn report_panics() {
    std::panic::set_hook(Box::new(|info| web_sys::console::error_1(&info.to_string().into())));
}

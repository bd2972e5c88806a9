//! The JavaScript boundary. Numbers arrive as `f64` and are checked here; windows leave as copies.

mod clock;
mod convert;
mod jobs;
mod lab;
mod playback;
mod windows;

pub use jobs::{Recording, Solving, brief, catalogue};
pub use lab::Hunting;
pub use playback::Run;
use wasm_bindgen::prelude::*;

/// No input should panic. If one does, the console says where, not just "unreachable".
#[wasm_bindgen(start)]
fn report_panics() {
    std::panic::set_hook(Box::new(|info| {
        let (file, line) = info.location().map_or(("", 0), |at| (at.file(), at.line()));
        web_sys::console::error_3(&"hide-and-seek panicked at".into(), &file.into(), &line.into());
    }));
}

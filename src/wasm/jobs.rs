//! Starts searches, and runs them a slice of time at a go.

use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use super::clock::work_for;
use super::convert::{request, to_js};
use super::playback::Run;
use crate::lab::{MISTAKES, Mistake};
use crate::problem::{Definition, definitions};
use crate::search::Search;
use crate::timeline::Recorder;

/// Steps between looks at the clock: a few milliseconds' worth at the worst.
const BATCH: usize = 20_000;

#[derive(Serialize, Tsify)]
struct Catalogue {
    problems: Vec<Definition>,
    mistakes: Vec<Mistake>,
}

#[wasm_bindgen(unchecked_return_type = "Catalogue")]
pub fn catalogue() -> JsValue {
    to_js(&Catalogue { problems: definitions().copied().collect(), mistakes: MISTAKES.to_vec() })
}

/// Checks the options and describes the program, without running it.
#[wasm_bindgen(unchecked_return_type = "Brief")]
pub fn brief(
    #[wasm_bindgen(unchecked_param_type = "Request")] options: &JsValue,
) -> Result<JsValue, JsValue> {
    Ok(to_js(&request(options).program()?.brief()))
}

/// A search run for its answer alone.
#[wasm_bindgen]
pub struct Solving(pub(super) Search);

#[wasm_bindgen]
impl Solving {
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_param_type = "Request")] options: &JsValue,
    ) -> Result<Self, JsValue> {
        Ok(Self(request(options).program()?.search()))
    }

    pub fn work(&mut self, milliseconds: f64) -> bool {
        work_for(milliseconds, &mut || self.0.advance(BATCH))
    }

    #[wasm_bindgen(unchecked_return_type = "Answer")]
    pub fn answer(&mut self) -> Result<JsValue, JsValue> {
        Ok(to_js(&self.0.solve()?))
    }

    pub fn path(&self) -> Vec<f64> {
        self.0.path().into_iter().map(|position| position as f64).collect()
    }
}

/// A search being recorded for playback.
#[wasm_bindgen]
pub struct Recording(Recorder);

#[wasm_bindgen]
impl Recording {
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_param_type = "Request")] options: &JsValue,
    ) -> Result<Self, JsValue> {
        Ok(Self(Recorder::new(request(options).program()?.search())))
    }

    pub fn work(&mut self, milliseconds: f64) -> bool {
        work_for(milliseconds, &mut || self.0.advance())
    }

    pub fn reached(&self) -> usize {
        self.0.reached()
    }

    pub fn finish(self) -> Result<Run, JsValue> {
        Ok(Run(self.0.finish()?))
    }
}

//! Counterexamples, verdicts and causes.

use wasm_bindgen::prelude::*;

use super::clock::work_for;
use super::convert::{request, to_js};
use super::jobs::Solving;
use super::playback::Run;
use crate::lab::{Hunt, accepts, cause};

#[wasm_bindgen]
pub struct Hunting(Hunt);

#[wasm_bindgen]
impl Hunting {
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_param_type = "Request")] options: &JsValue,
        thorough: bool,
    ) -> Result<Self, JsValue> {
        let program = request(options).program()?;
        Ok(Self(Hunt::new(program.problem, program.rules, thorough)))
    }

    pub fn work(&mut self, milliseconds: f64) -> bool {
        work_for(milliseconds, &mut || self.0.advance())
    }

    #[wasm_bindgen(unchecked_return_type = "Findings")]
    pub fn findings(&self) -> JsValue {
        to_js(self.0.findings())
    }
}

#[wasm_bindgen]
impl Solving {
    /// Whether `output` is as good as this search's own.
    pub fn accepts(&mut self, output: &str) -> Result<bool, JsValue> {
        let right = self.0.solve()?;
        Ok(accepts(&self.0.problem, &right, output))
    }
}

#[wasm_bindgen]
impl Run {
    /// Why this run's answer is not that of `right`.
    #[wasm_bindgen(unchecked_return_type = "Cause | null")]
    pub fn cause(&self, right: &Run) -> JsValue {
        to_js(&cause(&self.0, &right.0))
    }
}

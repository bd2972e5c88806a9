//! A recorded search as a JavaScript iterator that can also seek.

use serde::Serialize;
use wasm_bindgen::prelude::*;

use super::convert::{self, to_js, whole};
use crate::search::Step;
use crate::timeline::{SearchEvent, Timeline};

#[derive(Serialize)]
struct IteratorResult {
    done: bool,
    value: Option<SearchEvent>,
}

#[wasm_bindgen]
pub struct Run(pub(super) Timeline);

#[wasm_bindgen]
impl Run {
    /// JavaScript's iterator protocol: takes one step and returns its event.
    #[allow(clippy::should_implement_trait, reason = "the name is JavaScript's")]
    #[wasm_bindgen(unchecked_return_type = "IteratorResult<SearchEvent, null>")]
    pub fn next(&mut self) -> JsValue {
        let step = self.0.step() + 1;
        let event = self.0.event(step);
        self.0.seek(step);
        to_js(&IteratorResult { done: event.is_none(), value: event })
    }

    #[wasm_bindgen(getter)]
    pub fn length(&self) -> u32 {
        self.0.length()
    }

    #[wasm_bindgen(getter)]
    pub fn at(&self) -> u32 {
        self.0.step()
    }

    pub fn seek(&mut self, step: f64) -> Result<(), JsValue> {
        self.0.seek(whole(step, "step")?.clamp(0, Step::MAX.into()) as Step);
        Ok(())
    }

    pub fn step(&mut self, unit: &str, count: f64) -> Result<(), JsValue> {
        self.0.step_by(convert::unit(unit)?, whole(count, "count")?);
        Ok(())
    }

    #[wasm_bindgen(js_name = unitsDone)]
    pub fn units_done(&self, unit: &str, step: u32) -> Result<usize, JsValue> {
        Ok(self.0.units_done(convert::unit(unit)?, step))
    }

    pub fn mark(&self, unit: &str, index: usize) -> Result<u32, JsValue> {
        Ok(self.0.mark(convert::unit(unit)?, index))
    }

    #[wasm_bindgen(js_name = stepAtTime)]
    pub fn step_at_time(&self, time: f64) -> u32 {
        self.0.step_at_time(time as u64)
    }

    #[wasm_bindgen(unchecked_return_type = "Snapshot")]
    pub fn snapshot(&self) -> JsValue {
        to_js(&self.0.snapshot())
    }

    #[wasm_bindgen(unchecked_return_type = "SearchEvent | null")]
    pub fn event(&self, step: u32) -> JsValue {
        to_js(&self.0.event(step))
    }

    #[wasm_bindgen(unchecked_return_type = "Totals")]
    pub fn totals(&self, step: u32) -> JsValue {
        to_js(&self.0.totals(step))
    }

    #[wasm_bindgen(unchecked_return_type = "Answer")]
    pub fn answer(&self) -> JsValue {
        to_js(self.0.answer())
    }

    /// A row of the finished picture, as its time and its positions.
    #[wasm_bindgen(unchecked_return_type = "[number, number[]] | null")]
    pub fn layer(&self, row: usize) -> JsValue {
        to_js(&self.0.layer(row))
    }
}

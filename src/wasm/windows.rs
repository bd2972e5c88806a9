//! The parts of a run that a picture or a panel shows. Each mirrors a method of `Timeline`.

use wasm_bindgen::prelude::*;

use super::convert::to_js;
use super::playback::Run;
use super::records::Record;
use crate::timeline::Area;

#[wasm_bindgen]
impl Run {
    #[wasm_bindgen(unchecked_return_type = "Focus")]
    pub fn focus(&self) -> JsValue {
        self.0.focus().to_js()
    }

    #[wasm_bindgen(unchecked_return_type = "Outline")]
    pub fn outline(&self) -> JsValue {
        to_js(&self.0.outline())
    }

    #[wasm_bindgen(unchecked_return_type = "RowView | null")]
    pub fn row(&self, row: usize) -> JsValue {
        self.0.row(row).to_js()
    }

    #[wasm_bindgen(js_name = rowTime)]
    pub fn row_time(&self, row: usize) -> f64 {
        self.0.row_time(row).map_or(f64::INFINITY, |time| time as f64)
    }

    #[wasm_bindgen(js_name = countInRows)]
    pub fn count_in_rows(&self, from: usize, until: usize) -> usize {
        self.0.count_in_rows(from, until)
    }

    #[wasm_bindgen(js_name = rowSlice, unchecked_return_type = "NodeView[]")]
    pub fn row_slice(&self, row: usize, from: usize, count: usize) -> JsValue {
        self.0.row_slice(row, from, count).to_js()
    }

    #[wasm_bindgen(js_name = rowPlan, unchecked_return_type = "NodeView[]")]
    pub fn row_plan(&self, row: usize, count: usize) -> JsValue {
        self.0.row_plan(row, count).to_js()
    }

    #[wasm_bindgen(unchecked_return_type = "NodeView | null")]
    pub fn node(&self, id: u32) -> JsValue {
        self.0.node(id).to_js()
    }

    #[wasm_bindgen(js_name = nodeAt)]
    pub fn node_at(&self, position: f64) -> Option<u32> {
        self.0.node_at(position as i64)
    }

    /// The node whose time is the answer, whatever the current step.
    pub fn found(&self) -> Option<u32> {
        self.0.search().found()
    }

    #[wasm_bindgen(unchecked_return_type = "Attempt[]")]
    pub fn attempts(&self, id: u32) -> JsValue {
        self.0.attempts(id).to_js()
    }

    #[wasm_bindgen(js_name = routeInRows, unchecked_return_type = "Hop[]")]
    pub fn route_in_rows(
        &self,
        end: u32,
        choice: f64,
        from: usize,
        until: usize,
        most: usize,
    ) -> JsValue {
        self.0.route_in_rows(end, choice as u64, (from, until), most).to_js()
    }

    #[wasm_bindgen(js_name = routeTally)]
    pub fn route_tally(&self, end: u32, choice: f64, from: usize, until: usize) -> Vec<u32> {
        self.0.route_tally(end, choice as u64, (from, until))
    }

    #[wasm_bindgen(js_name = routeLegs, unchecked_return_type = "Leg[]")]
    pub fn route_legs(&self, end: u32, choice: f64, most: usize) -> JsValue {
        to_js(&self.0.route_legs(end, choice as u64, most))
    }

    #[wasm_bindgen(unchecked_return_type = "QueueWindow")]
    pub fn queue(&self, front: usize, back: usize) -> JsValue {
        self.0.queue(front, back).to_js()
    }

    #[wasm_bindgen(unchecked_return_type = "Cell")]
    pub fn cell(&self, position: f64, step: u32) -> JsValue {
        self.0.cell(position as i64, step).to_js()
    }

    #[wasm_bindgen(js_name = targetPops)]
    pub fn target_pops(&self) -> usize {
        self.0.target_pops()
    }

    #[wasm_bindgen(js_name = nodesIn, unchecked_return_type = "NodeView[] | null")]
    pub fn nodes_in(&self, left: f64, right: f64, top: f64, bottom: f64, most: usize) -> JsValue {
        self.0.nodes_in(Area { left, right, top, bottom }, most).to_js()
    }

    pub fn density(
        &self,
        left: f64,
        right: f64,
        top: f64,
        bottom: f64,
        columns: u16,
        rows: u16,
    ) -> Vec<u32> {
        self.0.density(Area { left, right, top, bottom }, columns.into(), rows.into())
    }

    #[wasm_bindgen(unchecked_return_type = "[number, number]")]
    pub fn extent(&self) -> JsValue {
        to_js(&self.0.extent())
    }
}

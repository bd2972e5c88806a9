//! The values that a frame asks for over and over. They cross as the arguments of a call, which
//! takes a fraction of the time of writing, decoding and parsing JSON.

use js_sys::Array;
use wasm_bindgen::prelude::*;

use crate::timeline::{Attempt, Cell, Focus, Hop, NodeView, QueueEntry, QueueWindow, RowView};

#[wasm_bindgen(module = "/src/wasm/records.js")]
extern "C" {
    #[wasm_bindgen(js_name = nodeView)]
    fn node_view(
        id: i32,
        position: f64,
        time: f64,
        row: i32,
        rank: i32,
        parent: i32,
        r#move: i32,
        replaces: i32,
        state: i32,
        count: Option<&str>,
    ) -> JsValue;
    #[wasm_bindgen(js_name = rowView)]
    fn row_view(time: f64, size: i32, recorded: i32, total: i32, settled: i32) -> JsValue;
    fn attempt(step: i32, kind: i32, r#move: i32, to: i32) -> JsValue;
    fn hop(node: i32, from: i32, r#move: i32) -> JsValue;
    fn focus(current: i32, attempt: &JsValue, target: i32) -> JsValue;
    fn cell(position: f64, time: f64, count: Option<&str>, parent: Option<f64>) -> JsValue;
    #[wasm_bindgen(js_name = queueEntry)]
    fn queue_entry(node: i32, position: f64, time: f64, stale: bool) -> JsValue;
    #[wasm_bindgen(js_name = queueWindow)]
    fn queue_window(size: i32, front: &JsValue, back: &JsValue) -> JsValue;
}

const NOTHING: i32 = -1;

#[inline(always)]
fn or_nothing(index: Option<impl TryInto<i32>>) -> i32 {
    index.and_then(|index| index.try_into().ok()).unwrap_or(NOTHING)
}

pub(super) trait Record {
    fn to_js(&self) -> JsValue;
}

impl Record for NodeView {
    fn to_js(&self) -> JsValue {
        node_view(
            self.id as i32,
            self.position as f64,
            self.time as f64,
            self.row as i32,
            or_nothing(self.rank),
            or_nothing(self.parent),
            or_nothing(self.r#move),
            or_nothing(self.replaces),
            self.state as i32,
            self.count.as_deref(),
        )
    }
}

impl Record for RowView {
    fn to_js(&self) -> JsValue {
        let Self { time, size, recorded, total, settled } = *self;
        row_view(time as f64, size as i32, recorded as i32, total as i32, settled as i32)
    }
}

impl Record for Attempt {
    fn to_js(&self) -> JsValue {
        attempt(self.step as i32, self.kind as i32, self.r#move as i32, or_nothing(self.to))
    }
}

impl Record for Hop {
    fn to_js(&self) -> JsValue {
        hop(self.node as i32, or_nothing(self.from), or_nothing(self.r#move))
    }
}

impl Record for Focus {
    fn to_js(&self) -> JsValue {
        focus(or_nothing(self.current), &self.attempt.to_js(), or_nothing(self.target))
    }
}

impl Record for Cell {
    fn to_js(&self) -> JsValue {
        let time = self.time.map_or(NOTHING.into(), |time| time as f64);
        cell(self.position as f64, time, self.count.as_deref(), self.parent.map(|at| at as f64))
    }
}

impl Record for QueueEntry {
    fn to_js(&self) -> JsValue {
        queue_entry(self.node as i32, self.position as f64, self.time as f64, self.stale)
    }
}

impl Record for QueueWindow {
    fn to_js(&self) -> JsValue {
        queue_window(self.size as i32, &self.front.to_js(), &self.back.to_js())
    }
}

impl<T: Record> Record for Option<T> {
    fn to_js(&self) -> JsValue {
        self.as_ref().map_or(JsValue::NULL, T::to_js)
    }
}

impl<T: Record> Record for Vec<T> {
    fn to_js(&self) -> JsValue {
        let list = Array::new();
        for record in self {
            list.push(&record.to_js());
        }
        list.into()
    }
}

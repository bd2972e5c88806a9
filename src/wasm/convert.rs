//! Values on their way into and out of JavaScript.

use serde::Serialize;
use wasm_bindgen::prelude::*;

use super::json;
use crate::request::Request;
use crate::timeline::Unit;
use crate::{Error, Result, limits};

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"
export type Position = number;
export type Time = number;
export type Step = number;
export type NodeId = number;
export type Unit = "edge" | "node" | "layer";
export type Request = Partial<
  Record<"problem" | "input" | "algorithm" | "mistake" | "rules" | "stop" | "moves" | "range" | "fixed", string>
>;
"#;

pub(super) fn to_js<T: Serialize + ?Sized>(value: &T) -> JsValue {
    parsed(json::write(value))
}

#[inline(never)]
fn parsed(json: String) -> JsValue {
    js_sys::JSON::parse(&{ json }).unwrap_or_else(|error| error)
}

impl From<Box<Error>> for JsValue {
    fn from(error: Box<Error>) -> Self {
        let thrown = js_sys::Error::new(error.option);
        thrown.set_name("EngineFault");
        thrown.set_cause(&to_js(&error));
        thrown.into()
    }
}

/// Copies no more of a text than it takes to refuse it as too long: wasm memory never shrinks.
pub(super) fn text(value: &JsValue, most: usize) -> Option<String> {
    let text = value.dyn_ref::<js_sys::JsString>()?;
    JsValue::from(text.slice(0, 2 * most as u32 + 2)).as_string()
}

pub(super) fn request(options: &JsValue) -> Request {
    let read = |name: &str| text(&js_sys::Reflect::get(options, &name.into()).ok()?, limits::TEXT);
    Request {
        problem: read("problem"),
        input: read("input"),
        algorithm: read("algorithm"),
        mistake: read("mistake"),
        rules: read("rules"),
        stop: read("stop"),
        moves: read("moves"),
        range: read("range"),
        fixed: read("fixed").is_some(),
    }
}

pub(super) fn unit(name: &str) -> Result<Unit> {
    match name {
        "edge" => Ok(Unit::Edge),
        "node" => Ok(Unit::Node),
        "layer" => Ok(Unit::Layer),
        _ => Err(Error::bad_option("unit", name)),
    }
}

/// An infinity passes, and saturates: `seek(Infinity)` is the end.
pub(super) fn whole(number: f64, option: &'static str) -> Result<i64> {
    if number - number.trunc() == 0.0 || number.is_infinite() {
        return Ok(number as i64);
    }
    Err(Error::bad_option(
        option,
        &JsValue::from(js_sys::Number::from(number).to_locale_string("en"))
            .as_string()
            .unwrap_or_default(),
    ))
}

//! Values on their way to JavaScript.

use js_sys::{Object, Reflect};
use serde::Serialize;
use serde_wasm_bindgen::Serializer;
use wasm_bindgen::JsValue;

/// A value, or what to throw.
pub type Answer = Result<JsValue, JsValue>;

/// What is absent becomes `null`.
pub fn to_js(value: &impl Serialize) -> Answer {
    Ok(value.serialize(&Serializer::json_compatible())?)
}

/// An object of values that are JavaScript's already, such as typed arrays.
pub fn object(fields: &[(&str, JsValue)]) -> Answer {
    let object = Object::new();
    for (name, value) in fields {
        Reflect::set(&object, &JsValue::from_str(name), value)?;
    }
    Ok(object.into())
}

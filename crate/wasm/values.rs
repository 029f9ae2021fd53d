//! Values on their way to JavaScript.

use js_sys::{Array, JsString, Object, Reflect, Uint32Array};
use serde::Serialize;
use serde_wasm_bindgen::Serializer;
use std::fmt::{Display, Write};
use wasm_bindgen::JsValue;

/// A value, or what to throw.
pub type Answer = Result<JsValue, JsValue>;

/// What is absent becomes `null`.
pub fn to_js(value: &impl Serialize) -> Answer {
    Ok(value.serialize(&Serializer::json_compatible())?)
}

pub fn typed(numbers: &[u32]) -> JsValue {
    Uint32Array::from(numbers).into()
}

pub fn numbers(numbers: impl Iterator<Item = usize>) -> JsValue {
    typed(&numbers.map(|number| number as u32).collect::<Vec<_>>())
}

/// Words without spaces, as an array. They cross as one string, since each crossing costs Chromium microseconds.
pub fn words(words: impl Iterator<Item = impl Display>) -> JsValue {
    let mut text = String::new();
    for word in words {
        write!(text, "{word} ").expect("a string takes any text");
    }
    text.strip_suffix(' ').map_or_else(Array::new, |text| JsString::from(text).split(" ")).into()
}

/// An object of values that are JavaScript's already, such as typed arrays.
pub fn object(fields: &[(&str, JsValue)]) -> Answer {
    let object = Object::new();
    for (name, value) in fields {
        Reflect::set(&object, &JsValue::from_str(name), value)?;
    }
    Ok(object.into())
}

//! Values on their way to JavaScript.

use crate::rules::moves::Move;
use js_sys::{Array, JsString, Object, Reflect, Uint32Array};
use serde::Serialize;
use serde_wasm_bindgen::Serializer;
use std::borrow::Borrow;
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

/// Words without spaces, as an array. They cross as one string, since each crossing costs Chromium
/// microseconds.
pub fn words<Word: Borrow<str>>(words: impl Iterator<Item = Word>) -> JsValue {
    let words: Vec<Word> = words.collect();
    if words.is_empty() { Array::new().into() } else { JsString::from(words.join(" ")).split(" ").into() }
}

pub fn move_names(moves: &[Move]) -> JsValue {
    words(moves.iter().map(Move::to_string))
}

/// An object of values that are JavaScript's already, such as typed arrays.
pub fn object(fields: &[(&str, JsValue)]) -> Answer {
    let object = Object::new();
    for (name, value) in fields {
        Reflect::set(&object, &JsValue::from_str(name), value)?;
    }
    Ok(object.into())
}

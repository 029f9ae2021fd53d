//! Values on their way to JavaScript.

use js_sys::{Array, JsString, Object, Reflect, Uint32Array};
use serde::{Serialize, Serializer};
use tsify::{Ts, Tsify};
use wasm_bindgen::{JsValue, UnwrapThrowExt};

/// A value, or what to throw.
pub type Js<T = JsValue> = Result<T, JsValue>;

/// A value that is JavaScript's already, inside one that is still to be serialized.
pub struct Ready(pub JsValue);

impl Serialize for Ready {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serde_wasm_bindgen::preserve::serialize(&self.0, serializer)
    }
}

/// What is absent becomes `null`.
pub fn serialized(value: &impl Serialize) -> JsValue {
    // Only a map's key or a 64-bit number can fail, and none crosses.
    value.serialize(&serde_wasm_bindgen::Serializer::json_compatible()).unwrap_throw()
}

pub fn to_js(value: &impl Serialize) -> Js {
    Ok(serialized(value))
}

pub fn ready(value: &impl Serialize) -> Ready {
    Ready(serialized(value))
}

/// A value with its TypeScript type.
pub fn ts<T: Tsify + Serialize>(value: T) -> Js<Ts<T>> {
    to_js(&value).map(Ts::new_unchecked)
}

pub fn ts_list<T: Tsify + Serialize>(values: Vec<T>) -> Js<Vec<Ts<T>>> {
    Ok(values.iter().map(|value| Ts::new_unchecked(serialized(value))).collect())
}

pub fn ts_option<T: Tsify + Serialize>(value: Option<T>) -> Js<Option<Ts<T>>> {
    value.map(ts).transpose()
}

pub fn typed(numbers: &[u32]) -> JsValue {
    Uint32Array::from(numbers).into()
}

/// One field of many items, as a typed array.
pub fn numbers<T>(items: &[T], field: fn(&T) -> usize) -> JsValue {
    typed(&items.iter().map(|item| field(item) as u32).collect::<Vec<_>>())
}

/// Words without spaces, as an array. They cross as one string, since each crossing costs Chromium microseconds.
pub fn words(words: impl Iterator<Item = impl AsRef<str>>) -> JsValue {
    let mut text = String::new();
    for word in words {
        text.push_str(word.as_ref());
        text.push(' ');
    }
    split_words(&text)
}

/// Apart from `words`, so that it is compiled once.
fn split_words(text: &str) -> JsValue {
    text.strip_suffix(' ').map_or_else(Array::new, |text| JsString::from(text).split(" ")).into()
}

/// An object of values that are JavaScript's already, such as typed arrays.
pub fn object(fields: &[(&str, JsValue)]) -> JsValue {
    let object = Object::new();
    for (name, value) in fields {
        Reflect::set(&object, &JsValue::from_str(name), value).unwrap_throw();
    }
    object.into()
}

//! Takes a caller's plain data apart.

use crate::read::MAX_TEXT;
use bfs_core::{Cause, Error};
use js_sys::{Array, JsString, Object, Reflect};
use wasm_bindgen::{JsCast, JsValue};

/// Even an empty string takes memory, so it counts as this long.
const EMPTY_LENGTH: usize = 8;

pub enum Fault {
    /// The data is not laid out as this puzzle's.
    Shape,
    Refused(Error),
}

impl From<Error> for Fault {
    fn from(error: Error) -> Self {
        Self::Refused(error)
    }
}

pub fn field(data: &JsValue, name: &str) -> Result<JsValue, Fault> {
    Reflect::get(data, &name.into()).map_err(|_| Fault::Shape)
}

/// A misspelt field would silently change the puzzle, so none but the named are allowed.
pub fn check_fields(data: &JsValue, names: &[&str]) -> Result<(), Fault> {
    let is_known = |key: JsValue| key.as_string().is_some_and(|key| names.contains(&key.as_str()));
    let fits = data.is_object() && Object::keys(data.unchecked_ref::<Object>()).iter().all(is_known);
    if fits { Ok(()) } else { Err(Fault::Shape) }
}

pub fn text(data: &JsValue) -> Result<String, Fault> {
    check_length(length(data)?)?;
    data.as_string().ok_or(Fault::Shape)
}

/// Too much text is refused before any of it is copied.
pub fn texts(data: &JsValue) -> Result<Vec<String>, Fault> {
    let list: &Array = data.dyn_ref().ok_or(Fault::Shape)?;
    let mut total = 0usize;
    for item in list.iter() {
        total = total.saturating_add(length(&item)?);
        check_length(total)?;
    }
    list.iter().map(|item| item.as_string().ok_or(Fault::Shape)).collect()
}

/// A row or a column. Nothing for a number that cannot be one.
pub fn coordinate(data: &JsValue) -> Result<Option<usize>, Fault> {
    let number = data.as_f64().ok_or(Fault::Shape)?;
    Ok((number >= 0.0 && number.fract() == 0.0).then_some(number as usize))
}

/// About how many characters a text or a list of rows has.
pub fn text_length(data: &JsValue) -> usize {
    let (rows, first) = data.dyn_ref::<Array>().map_or((1, data.clone()), |rows| (rows.length() as usize, rows.get(0)));
    rows.saturating_mul(length(&first).unwrap_or(0))
}

pub fn borrowed(texts: &[String]) -> Vec<&str> {
    texts.iter().map(String::as_str).collect()
}

fn length(data: &JsValue) -> Result<usize, Fault> {
    match data.dyn_ref::<JsString>().ok_or(Fault::Shape)?.length() {
        0 => Ok(EMPTY_LENGTH),
        length => Ok(length as usize),
    }
}

fn check_length(length: usize) -> Result<(), Error> {
    if length > MAX_TEXT { Err(Cause::TextTooLarge.into()) } else { Ok(()) }
}

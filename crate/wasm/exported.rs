//! How a puzzle's own data crosses the boundary.

use super::data::Fault;
use super::values::Answer;
use crate::library::puzzle::Puzzle;
use crate::read::Reading;
use wasm_bindgen::JsValue;

pub trait Exported: Puzzle {
    /// The puzzle from its exact data.
    fn from_data(data: &JsValue) -> Result<Reading<Self>, Fault>;
    fn to_data(&self) -> Answer;
    /// Gives nothing for a state of the right shape that cannot exist.
    fn state_from_data(data: &JsValue) -> Result<Option<Self::State>, Fault>;
    /// Many states as one list for each field, which is several times as fast as one object for each.
    fn columns(states: &[Self::State]) -> Answer;
    fn spot_columns(spots: &[Self::Node]) -> Answer;
    fn typed_arrays(arrays: Self::Arrays) -> Answer;
}

//! How a puzzle's own data crosses the boundary.

use super::data::Fault;
use super::values::Js;
use crate::library::puzzle::Puzzle;
use crate::read::Reading;
use bfs_core::FastRules;
use wasm_bindgen::JsValue;

pub trait FromData: Puzzle<BuiltInRules: Exported> {
    /// The puzzle from its exact data.
    fn from_data(data: &JsValue) -> Result<Reading<Self>, Fault>;
}

pub trait Exported: FastRules {
    fn to_data(&self) -> Js;
    /// Gives nothing for a state of the right shape that cannot exist.
    fn state_from_data(data: &JsValue) -> Result<Option<Self::FullState>, Fault>;
    /// Many states as one list for each field, which is several times as fast as one object for each.
    fn state_lists(states: &[Self::FullState]) -> JsValue;
    fn spot_lists(spots: &[Self::Spot]) -> JsValue;
    fn typed_arrays(columns: Self::Columns) -> JsValue;
}

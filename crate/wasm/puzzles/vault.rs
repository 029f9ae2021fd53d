//! The vault's data, and its own questions.

use crate::read::Reading;
use crate::wasm::data::{Fault, check_fields, coordinate, field, text};
use crate::wasm::exported::{Exported, FromData};
use crate::wasm::run::Run;
use crate::wasm::typed::{Shared, ask};
use crate::wasm::values::{Js, numbers, object, ts, ts_list, typed, words};
use bfs_core::puzzles::vault::index::Room;
use bfs_core::puzzles::vault::{PathEnd, Vault, VaultArrays, VaultParts, VaultState};
use js_sys::Uint8Array;
use std::rc::Rc;
use tsify::Ts;
use wasm_bindgen::prelude::*;

impl FromData for Vault {
    fn from_data(data: &JsValue) -> Result<Reading<Self>, Fault> {
        check_fields(data, &["passcode"])?;
        Ok(Reading::exact(Self::new(&text(&field(data, "passcode")?)?)?, Vec::new()))
    }
}

impl Exported for Vault {
    fn to_data(&self) -> Js {
        Ok(object(&[("passcode", self.passcode().into())]))
    }

    /// The path decides the room, so the row and the column may be left out.
    fn state_from_data(data: &JsValue) -> Result<Option<VaultState>, Fault> {
        let Some(state) = VaultState::new(&text(&field(data, "path")?)?) else { return Ok(None) };
        for (name, actual) in [("row", state.row()), ("col", state.col())] {
            let given = field(data, name)?;
            if !given.is_undefined() && coordinate(&given)? != Some(actual) {
                return Ok(None);
            }
        }
        Ok(Some(state))
    }

    fn state_lists(states: &[VaultState]) -> JsValue {
        object(&[
            ("row", numbers(states, VaultState::row)),
            ("col", numbers(states, VaultState::col)),
            ("path", words(states.iter().map(VaultState::path))),
        ])
    }

    fn spot_lists(paths: &[PathEnd]) -> JsValue {
        let spots: Vec<_> = paths.iter().map(|path| path.spot()).collect();
        object(&[
            ("row", numbers(&spots, |spot| spot.row)),
            ("col", numbers(&spots, |spot| spot.col)),
            ("digest", words(spots.iter().map(|spot| spot.digest.as_str()))),
            ("lostZeros", numbers(&spots, |spot| spot.lost_zeros)),
        ])
    }

    fn typed_arrays(VaultArrays { row, col, path, .. }: VaultArrays) -> JsValue {
        object(&[("row", typed(&row)), ("col", typed(&col)), ("path", Uint8Array::from(&path[..]).into())])
    }
}

/// What the views ask of a vault's search.
#[wasm_bindgen]
pub struct VaultQuestions(Rc<Shared<Vault>>);

#[wasm_bindgen]
impl VaultQuestions {
    #[wasm_bindgen(constructor)]
    pub fn new(run: &Run) -> Self {
        Self(run.of_puzzle().expect("the run is of a vault"))
    }

    /// Row by row.
    pub fn rooms(&self, depth: usize) -> Js<Vec<Ts<Room>>> {
        ts_list(ask(&self.0, |index, bfs| index.rooms(bfs, depth)))
    }

    /// The index of every path that reaches the vault, shortest first.
    pub fn arrivals(&self) -> Vec<u32> {
        ask(&self.0, |index, _| index.arrivals.clone())
    }

    pub fn parts(&self, index: usize) -> Js<Ts<VaultParts>> {
        ts(VaultParts::of(self.0.borrow().log.states[index]))
    }
}

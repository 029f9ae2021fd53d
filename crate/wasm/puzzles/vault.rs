use crate::puzzles::vault::survey::VaultSurvey;
use crate::puzzles::vault::{Vault, VaultArrays, VaultState};
use crate::read::Reading;
use crate::search::Bfs;
use crate::wasm::data::{Fault, check_fields, coordinate, field, text};
use crate::wasm::exported::Exported;
use crate::wasm::puzzles::AnyStudy;
use crate::wasm::run::Run;
use crate::wasm::values::{Answer, numbers, object, to_js, typed, words};
use js_sys::Uint8Array;
use wasm_bindgen::prelude::*;

impl Exported for Vault {
    fn from_data(data: &JsValue) -> Result<Reading<Self>, Fault> {
        check_fields(data, &["passcode"])?;
        Ok(Reading { puzzle: Self::new(&text(&field(data, "passcode")?)?)?, notes: Vec::new() })
    }

    fn to_data(&self) -> Answer {
        object(&[("passcode", self.passcode().into())])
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

    fn columns(states: &[VaultState]) -> Answer {
        object(&[
            ("row", numbers(states.iter().map(VaultState::row))),
            ("col", numbers(states.iter().map(VaultState::col))),
            ("path", words(states.iter().map(VaultState::path))),
        ])
    }

    fn spot_columns(paths: &[Self::Node]) -> Answer {
        let spots: Vec<_> = paths.iter().map(|path| path.spot()).collect();
        object(&[
            ("row", numbers(spots.iter().map(|spot| spot.row))),
            ("col", numbers(spots.iter().map(|spot| spot.col))),
            ("digest", words(spots.iter().map(|spot| spot.digest.as_str()))),
            ("lostZeros", numbers(spots.iter().map(|spot| spot.lost_zeros))),
        ])
    }

    fn typed_arrays(VaultArrays { row, col, path }: VaultArrays) -> Answer {
        object(&[("row", typed(&row)), ("col", typed(&col)), ("path", Uint8Array::from(&path[..]).into())])
    }
}

impl Run {
    fn vault<T>(&self, ask: impl FnOnce(&mut VaultSurvey, &Bfs<Vault>) -> T) -> T {
        let AnyStudy::Vault(study) = &*self.study.borrow() else { unreachable!("only a vault is asked about rooms") };
        study.survey(ask)
    }
}

#[wasm_bindgen]
impl Run {
    #[wasm_bindgen(js_name = vaultRooms)]
    pub fn vault_rooms(&self, depth: usize) -> Answer {
        self.vault(|survey, bfs| to_js(&survey.rooms(bfs, depth)))
    }

    #[wasm_bindgen(js_name = vaultArrivals)]
    pub fn vault_arrivals(&self) -> Vec<u32> {
        self.vault(|survey, _| survey.arrivals.clone())
    }

    #[wasm_bindgen(js_name = vaultWidestLayer)]
    pub fn vault_widest_layer(&self) -> usize {
        self.vault(|survey, _| survey.widest)
    }
}

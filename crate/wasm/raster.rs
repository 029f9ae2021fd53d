//! Dense maps, painted here as one image.

use crate::search::survey::Shade;
use js_sys::Uint8ClampedArray;
use wasm_bindgen::prelude::*;
use web_sys::ImageData;

type Rgba = [u8; 4];

#[wasm_bindgen]
extern "C" {
    /// Which squares of a map to paint, one to a pixel, and in which colours. `www/engine/facts.ts` describes it.
    pub type Raster;

    #[wasm_bindgen(method, getter)]
    fn rows(this: &Raster) -> Vec<usize>;
    #[wasm_bindgen(method, getter)]
    fn cols(this: &Raster) -> Vec<usize>;
    #[wasm_bindgen(method, getter, js_name = lastLayer)]
    fn last_layer(this: &Raster) -> f64;
    #[wasm_bindgen(method, getter)]
    fn blocked(this: &Raster) -> Vec<u8>;
    #[wasm_bindgen(method, getter)]
    fn unseen(this: &Raster) -> Vec<u8>;
    #[wasm_bindgen(method, getter)]
    fn frontier(this: &Raster) -> Vec<u8>;
    #[wasm_bindgen(method, getter)]
    fn tints(this: &Raster) -> Vec<u8>;
}

struct Palette {
    blocked: Rgba,
    unseen: Rgba,
    frontier: Rgba,
    /// From the start to the last layer.
    tints: Vec<Rgba>,
    last_layer: f64,
}

impl Palette {
    fn colour(&self, shade: Shade) -> Rgba {
        match shade {
            Shade::Blocked => self.blocked,
            Shade::Unseen => self.unseen,
            Shade::Frontier => self.frontier,
            Shade::Seen { depth } => {
                let share = (f64::from(depth) / self.last_layer).min(1.0);
                self.tints[(share * (self.tints.len() - 1) as f64) as usize]
            }
        }
    }
}

impl Raster {
    /// A value for each of its squares, row by row.
    pub(super) fn map<T>(&self, mut value_of: impl FnMut(usize) -> T) -> Vec<T> {
        let (rows, cols) = (self.rows(), self.cols());
        let mut values = Vec::with_capacity(rows.len() * cols.len());
        for row in rows {
            values.extend(cols.iter().map(|col| value_of(row + col)));
        }
        values
    }

    pub(super) fn paint(&self, shade_of: impl Fn(usize) -> Shade) -> Result<ImageData, JsValue> {
        let rgba = |channels: Vec<u8>| channels.try_into().unwrap_or_default();
        let palette = Palette {
            blocked: rgba(self.blocked()),
            unseen: rgba(self.unseen()),
            frontier: rgba(self.frontier()),
            tints: self.tints().as_chunks().0.to_vec(),
            last_layer: self.last_layer().max(1.0),
        };
        let pixels = self.map(|square| palette.colour(shade_of(square)));
        // A copy, because an image over this side's memory would change with it.
        let bytes = Uint8ClampedArray::from(pixels.as_flattened());
        ImageData::new_with_js_u8_clamped_array(&bytes, self.cols().len() as u32)
    }
}

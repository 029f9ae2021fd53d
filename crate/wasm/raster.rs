//! Dense maps, painted on this side as one image.

use super::values::Js;
use bfs_core::puzzles::raster::{Palette, Rgba, Squares};
use js_sys::Uint8ClampedArray;
use wasm_bindgen::prelude::*;
use web_sys::ImageData;

#[wasm_bindgen(typescript_custom_section)]
const RASTER: &str = r"
export type Rgba = [red: number, green: number, blue: number, alpha: number];

/** Which squares of a map to paint, one to a pixel, and in which colours. */
export interface Raster {
  /** A pixel's square is the sum of the numbers of its row and its column. */
  rows: Uint32Array;
  cols: Uint32Array;
  /** The depth that gets the last tint. */
  lastLayer: number;
  blocked: Rgba;
  unseen: Rgba;
  frontier: Rgba;
  /** The colours of seen states, end to end, from the start to the last layer. */
  tints: number[];
}";

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "Raster")]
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

impl Raster {
    pub(super) fn squares(&self) -> Squares {
        Squares { rows: self.rows(), cols: self.cols() }
    }

    pub(super) fn image(&self, paint: impl FnOnce(&Squares, &Palette) -> Vec<Rgba>) -> Js<ImageData> {
        let rgba = |channels: Vec<u8>| channels.try_into().unwrap_or_default();
        let palette = Palette {
            blocked: rgba(self.blocked()),
            unseen: rgba(self.unseen()),
            frontier: rgba(self.frontier()),
            tints: self.tints().as_chunks().0.to_vec(),
            last_layer: self.last_layer().max(1.0),
        };
        let squares = self.squares();
        let pixels = paint(&squares, &palette);
        // A copy, because an image over this side's memory would change with it.
        let bytes = Uint8ClampedArray::from(pixels.as_flattened());
        ImageData::new_with_js_u8_clamped_array(&bytes, squares.cols.len() as u32)
    }
}

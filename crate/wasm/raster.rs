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
    fn cols(this: &Raster) -> usize;
    #[wasm_bindgen(method, getter, js_name = firstRow)]
    fn first_row(this: &Raster) -> usize;
    #[wasm_bindgen(method, getter, js_name = firstCol)]
    fn first_col(this: &Raster) -> usize;
    #[wasm_bindgen(method, getter)]
    fn stride(this: &Raster) -> usize;
    #[wasm_bindgen(method, getter)]
    fn width(this: &Raster) -> usize;
    #[wasm_bindgen(method, getter)]
    fn height(this: &Raster) -> usize;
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
    /// `shade_of` takes a square of the map, counted row by row.
    pub(super) fn paint(&self, layer_count: usize, shade_of: impl Fn(usize) -> Shade) -> Result<ImageData, JsValue> {
        let rgba = |channels: Vec<u8>| channels.try_into().unwrap_or_default();
        let palette = Palette {
            blocked: rgba(self.blocked()),
            unseen: rgba(self.unseen()),
            frontier: rgba(self.frontier()),
            tints: self.tints().as_chunks().0.to_vec(),
            last_layer: layer_count.saturating_sub(1).max(1) as f64,
        };
        let (cols, first_col, stride, width) = (self.cols(), self.first_col(), self.stride(), self.width());
        let mut pixels: Vec<Rgba> = Vec::with_capacity(width * self.height());
        for row in (self.first_row()..).step_by(stride).take(self.height()) {
            let first_square = row * cols + first_col;
            pixels.extend((0..width).map(|pixel| palette.colour(shade_of(first_square + pixel * stride))));
        }
        // A copy, because an image over this side's memory would change with it.
        ImageData::new_with_js_u8_clamped_array(&Uint8ClampedArray::from(pixels.as_flattened()), width as u32)
    }
}

//! Dense maps, with a pixel for each square: how each looks, and how it differs between two searches.

use serde::Serialize;

/// In a map of depths: deeper than any layer.
pub const UNSEEN: u32 = u32::MAX;

/// How a place on a map looks while one layer is in view.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(all(target_arch = "wasm32", feature = "bindings"), derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "lowercase")]
pub enum Shade {
    Blocked,
    Unseen,
    Frontier,
    Seen { depth: u32 },
}

impl Shade {
    /// For a place that is reached at `depth`. With no layer in view, nothing is seen.
    pub fn of(depth: u32, in_view: Option<u32>) -> Self {
        match in_view {
            Some(in_view) if depth == UNSEEN || depth > in_view => Self::Unseen,
            Some(in_view) if depth == in_view => Self::Frontier,
            Some(_) => Self::Seen { depth },
            None => Self::Unseen,
        }
    }
}

pub type Rgba = [u8; 4];

pub struct Palette {
    pub blocked: Rgba,
    pub unseen: Rgba,
    pub frontier: Rgba,
    /// From the start to the last layer.
    pub tints: Vec<Rgba>,
    pub last_layer: f64,
}

impl Palette {
    #[inline]
    pub fn colour(&self, shade: Shade) -> Rgba {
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

/// The squares of a map that an image shows. A pixel's square is the sum of the numbers of its row and its column.
pub struct Squares {
    pub rows: Vec<usize>,
    pub cols: Vec<usize>,
}

impl Squares {
    /// A value for each, row by row.
    pub fn map<T>(&self, mut value_of: impl FnMut(usize) -> T) -> Vec<T> {
        let mut values = Vec::with_capacity(self.rows.len() * self.cols.len());
        for row in &self.rows {
            values.extend(self.cols.iter().map(|col| value_of(row + col)));
        }
        values
    }
}

/// How a wrong search differs from the right one at one square.
enum Difference {
    Same,
    Missing,
    Extra,
}

/// Compares the depths at which two searches reach each square, while the layer at `depth` is in view. Past `horizon`
/// one of them has stopped early, so what the other finds there is no difference.
pub fn differences(right: &[u32], wrong: &[u32], horizon: u32, depth: u32) -> Vec<u8> {
    let only = |one: u32, other: u32| one <= horizon.min(depth) && other > depth;
    let difference = |(&right, &wrong)| match (only(right, wrong), only(wrong, right)) {
        (true, _) => Difference::Missing,
        (_, true) => Difference::Extra,
        _ => Difference::Same,
    };
    right.iter().zip(wrong).map(|depths| difference(depths) as u8).collect()
}

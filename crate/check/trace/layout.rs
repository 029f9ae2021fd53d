//! The ways in which programs write a state. A line arrives cut into fields, with a space between two, by
//! www/engine/fields.ts. Which layout fits shows only from how the states follow each other.

use serde::Serialize;

/// How a maze's keys are written.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(all(target_arch = "wasm32", feature = "bindings"), derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum KeyField {
    Letters,
    Capitals,
    /// The keys that are still to be found.
    LettersLeft,
    /// `a` is 1, `b` is 2, `c` is 4.
    Mask,
    MaskLeft,
    /// `a` is 2.
    ShiftedMask,
    /// The first key in reading order is 1.
    MaskInReadingOrder,
    /// A mask in binary digits.
    Binary,
    /// A 0 or a 1 for each key, from `a` on: in one word, or each as a number of its own.
    Digits,
    Flags,
}

/// How a lock's code is written: `0201`, `0 2 0 1` or 201.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CodeField {
    Word,
    Digits,
    Integer,
}

/// Where the parts of a state stand. Positions count from 0, and for a cell they count only the numbers of a line.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(all(target_arch = "wasm32", feature = "bindings"), derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(tag = "kind", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum Layout {
    /// Without a column, the row's position holds the cell's number in reading order.
    Cell { row: usize, col: Option<usize>, keys: Option<KeyField>, keys_at: usize, counts_from_one: bool },
    Code {
        #[serde(skip)]
        field: CodeField,
        #[serde(skip)]
        at: usize,
    },
    /// A path stands by itself in the first field, and as it follows the passcode in the second.
    Path {
        #[serde(skip)]
        at: usize,
    },
}

impl Layout {
    /// Whether it takes one small number for a state. Any counter then looks like a few states.
    pub fn is_numeric(self) -> bool {
        matches!(self, Self::Cell { col: None, .. } | Self::Code { field: CodeField::Integer, .. })
    }

    /// With the row for the column.
    pub fn swapped(self) -> Option<Self> {
        let Self::Cell { row, col: Some(col), keys, keys_at, counts_from_one: false } = self else { return None };
        Some(Self::Cell { row: col, col: Some(row), keys, keys_at, counts_from_one: false })
    }

    pub fn with_keys(self, keys: Option<KeyField>, keys_at: usize) -> Self {
        let Self::Cell { row, col, counts_from_one, .. } = self else { return self };
        Self::Cell { row, col, keys, keys_at, counts_from_one }
    }
}

//! What a label says about the codes after it.

use crate::read::words::{TRAILERS, Words};

#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    DeadEnds,
    Target,
    Start,
    /// The output or the explanation, whose codes are no part of the input.
    Trailer,
}

const DEAD_ENDS: Words = Words { whole: &["blocked"], stems: &["dead", "forbid", "тупик", "死"] };
const TARGET: Words = Words { whole: &["goal", "dest", "destination", "цель"], stems: &["target", "目标"] };
const START: Words =
    Words { whole: &["init", "initial", "source", "src", "старт"], stems: &["start", "начал", "初始"] };

impl Role {
    pub fn named_by(word: &str) -> Option<Self> {
        match word {
            // No label is this short, and a text may hold millions of such strings.
            _ if word.len() <= 2 => None,
            _ if DEAD_ENDS.contains(word) => Some(Self::DeadEnds),
            _ if TARGET.contains(word) => Some(Self::Target),
            _ if START.contains(word) => Some(Self::Start),
            _ if TRAILERS.contains(word) => Some(Self::Trailer),
            _ => None,
        }
    }
}

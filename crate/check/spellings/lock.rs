//! A code: `0201`, `[0, 2, 0, 1]` or 201, perhaps beside a count of steps.

use super::spelling::{Layout, Observable, Reader, Spelling, Variant};
use crate::check::observed::KeyMask;
use crate::check::observed::ObservedState;
use bfs_core::puzzles::lock::{Lock, LockState};
use bfs_core::{MoveNumber, PlainRules, Violation};

/// A code may come after so many other numbers.
const MOST_BEFORE: usize = 2;

fn digit_count(word: &str) -> usize {
    word.bytes().filter(u8::is_ascii_digit).count()
}

/// A wrong program makes `000-1`, `00010` or `000:`, and those must be told of. `0201:3` is a code and its steps.
fn as_code(word: &str, wheels: usize) -> Option<&str> {
    let is_code = |part: &&str| part.len() == wheels && digit_count(part) == wheels;
    let parts = || word.trim_end_matches([':', '.']).split([':', '-', '#', '_']);
    let whole = parts().find(is_code).filter(|_| parts().count() <= 2 && parts().all(|part| !part.is_empty()));
    whole.or((word.len() >= wheels && digit_count(word) + 1 >= wheels).then_some(word))
}

impl Observable for Lock {
    fn all_spellings(&self) -> Vec<Vec<Spelling<'_>>> {
        let wheels = self.target().code().len();
        let as_word = |at: usize| -> Reader {
            Box::new(move |line| as_code(line.split_ascii_whitespace().nth(at)?, wheels).map(ObservedState::at))
        };
        let as_digits = |at: usize| -> Reader {
            Box::new(move |line| {
                let digits: Vec<&str> = line.split_ascii_whitespace().skip(at).take(wheels).collect();
                (digits.len() == wheels).then(|| ObservedState::at(digits.concat()))
            })
        };
        let as_integer = |at: usize| -> Reader {
            Box::new(move |line| {
                Some(ObservedState::at(format!(
                    "{:0wheels$}",
                    line.split_ascii_whitespace().nth(at)?.parse::<i32>().ok()?
                )))
            })
        };
        let positions = || 0..=MOST_BEFORE;
        let group = |read, is_numeric| vec![Spelling { layout: Layout::Code, read, is_numeric }];
        let written = positions().map(as_word).chain(positions().map(as_digits)).map(|read| group(read, false));
        written.chain(positions().map(|at| group(as_integer(at), true))).collect()
    }

    fn state_at(&self, code: &str, _: KeyMask) -> Result<LockState, Violation> {
        self.parse_name(code).ok_or(Violation::NoCode)
    }

    /// Moves come in opposite pairs.
    fn undo(&self, state: &LockState, by: MoveNumber) -> Option<LockState> {
        self.ahead(state, by ^ 1)
    }

    fn only_goal(&self) -> Option<LockState> {
        Some(self.target())
    }

    fn as_variant(&self, variant: Variant) -> Option<Self> {
        (variant == Variant::Reversed).then(|| self.reversed())
    }
}

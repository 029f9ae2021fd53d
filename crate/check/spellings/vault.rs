//! A path: `DDR`, `["D", "D", "R"]`, or the text that is hashed. Its room follows from it, and is not read.

use super::spelling::{Layout, Observable, Spelling, words};
use crate::check::observed::KeyMask;
use crate::check::observed::ObservedState;
use bfs_core::log::MoveNumber;
use bfs_core::puzzles::vault::{Vault, VaultState};
use bfs_core::rules::moves::Violation;
use bfs_core::rules::plain::PlainRules;

fn is_path(word: &str) -> bool {
    word.bytes().all(|letter| b"UDLR".contains(&letter))
}

/// A line without a path is the start if it has nothing else but zeros.
fn path_in(line: &str) -> Option<ObservedState> {
    let parts = || words(line).flat_map(|word| word.split(':'));
    let path: String = parts().filter(|word| is_path(word)).collect();
    let has_other_number = parts().any(|word| word.parse::<i32>().is_ok_and(|number| number > 1));
    let is_start = parts().all(|word| word.parse::<i32>().is_ok() || word == "start") || line.ends_with([':', '=']);
    let has_empty_text = line.contains("''") || line.contains("\"\"");
    (!path.is_empty() || has_empty_text || (is_start && !has_other_number)).then(|| ObservedState::at(path))
}

impl Observable for Vault {
    fn all_spellings(&self) -> Vec<Vec<Spelling<'_>>> {
        let after_passcode = |line: &str| {
            let (_, rest) = line.split_once(self.passcode())?;
            Some(ObservedState::at(&rest[..rest.find(|letter| !"UDLR".contains(letter)).unwrap_or(rest.len())]))
        };
        vec![
            vec![Spelling { layout: Layout::Path, read: Box::new(path_in), is_numeric: false }],
            vec![Spelling { layout: Layout::Path, read: Box::new(after_passcode), is_numeric: false }],
        ]
    }

    fn state_at(&self, path: &str, _: KeyMask) -> Result<VaultState, Violation> {
        self.parse_name(path).ok_or(Violation::Outside)
    }

    fn undo(&self, state: &VaultState, by: MoveNumber) -> Option<VaultState> {
        self.parse_name(state.path().strip_suffix(&self.move_at(by).to_string())?)
    }
}

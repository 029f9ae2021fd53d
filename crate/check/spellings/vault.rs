//! A path: by itself in the first field, or as it follows the passcode in the second. Its room follows from it, and is not read.

use super::spelling::{Layout, Observable, Spelling};
use crate::check::observed::KeyMask;
use crate::check::observed::ObservedState;
use bfs_core::puzzles::vault::{Vault, VaultState};
use bfs_core::{MoveNumber, PlainRules, Violation};

impl Observable for Vault {
    fn all_spellings(&self) -> Vec<Vec<Spelling<'_>>> {
        let group = |at: usize| {
            let read = move |line: &str| line.split(' ').nth(at).filter(|&path| path != "?").map(ObservedState::at);
            vec![Spelling { layout: Layout::Path, read: Box::new(read), is_numeric: false }]
        };
        vec![group(0), group(1)]
    }

    fn state_at(&self, path: &str, _: KeyMask) -> Result<VaultState, Violation> {
        self.parse_name(path).ok_or(Violation::Outside)
    }

    /// A path through the outer wall has no room, and so no doors to judge.
    fn has_left(state: &VaultState) -> bool {
        VaultState::new(state.path()).is_none()
    }

    fn undo(&self, state: &VaultState, by: MoveNumber) -> Option<VaultState> {
        self.parse_name(state.path().strip_suffix(&self.move_at(by).to_string())?)
    }
}

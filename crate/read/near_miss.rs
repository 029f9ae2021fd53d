//! Names the usual near misses, so that an error can say what to change.

use super::token::{Kind, kind_at};
use super::{Source, is_one_of, lock, maze, vault};
use crate::error::{Cause, Error};
use crate::read::Scan;

/// For a text that lacks what its own puzzle needs: the puzzle that it belongs to, if that is plain.
pub fn other_puzzle(source: &Source) -> Option<Error> {
    let tokens = &source.tokens;
    let notes = &mut Vec::new();
    let name = if !source.is_short() {
        None
    } else if source.text.has_byte(b'@') {
        maze::find_maze(source, notes).ok().map(|_| "maze")
    } else if lock::find_codes(source, notes).is_ok_and(|codes| codes.build(source).is_ok()) {
        Some("lock")
    } else {
        let words = tokens.iter().filter(|token| matches!(token.kind, Kind::Word | Kind::Quoted)).count();
        let named = (0..tokens.len().min(999))
            .any(|at| is_one_of(tokens[at].text, "passcode|puzzle") && kind_at(tokens, at + 1) != Kind::LineEnd);
        let plain = |passcode: &str| passcode.len() > 4 && passcode.bytes().all(|byte| byte.is_ascii_alphanumeric());
        let fits =
            (named || words == 1) && vault::find_passcode(source, notes).is_ok_and(|(passcode, _)| plain(passcode));
        fits.then_some("vault")
    };
    name.map(|name| Cause::OtherPuzzle.about(name, ""))
}

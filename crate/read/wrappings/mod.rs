//! What a puzzle comes wrapped in. Each file takes one wrapping off a [`Draft`].

mod comments;
mod html;
mod outer_strings;

use super::draft::Draft;

pub use comments::{remove_comments, remove_margins};

/// Takes off HTML, and the quotes around each string that `is_case` picks.
pub fn unwrap(draft: &mut Draft, is_case: fn(&str) -> bool) {
    let open_strings = |draft: &mut Draft| draft.revise(|revision| outer_strings::open(revision, is_case));
    // A string may hold HTML, as in a judge's JSON, and HTML may hold a string.
    open_strings(draft);
    if draft.revise(html::decode) {
        open_strings(draft);
    }
}

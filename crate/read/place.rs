//! Lines and columns.

use super::text::is_line_end;
use bfs_core::error::Place;

/// The place of the character that would follow this text.
pub fn place_after(text: &str) -> Place {
    let mut place = Place::new(1, 1);
    let mut previous = None;
    for character in text.chars() {
        match character {
            '\n' if previous == Some('\r') => {}
            _ if is_line_end(character) => place = Place::new(place.line + 1, 1),
            _ => place.column += 1,
        }
        previous = Some(character);
    }
    place
}

/// Where a slice of this text begins, in bytes.
pub fn offset_in(text: &str, part: &str) -> usize {
    part.as_ptr().addr() - text.as_ptr().addr()
}

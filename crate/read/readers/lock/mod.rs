//! A lock is a list of codes and a single code. Known labels say which is which; in any other language, and in
//! a bare call, the shape does.

mod choose;
mod groups;
mod role;

use crate::error::{Cause, Error, Note};
use crate::puzzles::lock::Lock;
use crate::read::limits::MAX_CLUTTER;
use crate::read::source::Source;
use choose::{Codes, choose_codes};
use groups::Groups;
use role::Role;

/// Refuses a text that has too much besides its codes, and tokenizes any other.
pub fn prepare(text: &str) -> Result<Source<'_>, Error> {
    let mut source = Source::new(text)?;
    let belongs_to_list = |byte: u8| byte.is_ascii_digit() || b"\"', \t\r\n".contains(&byte);
    if source.count(|byte| !belongs_to_list(byte)) > 4 * MAX_CLUTTER {
        return Err(Cause::Cluttered.into());
    }
    source.tokenize()?;
    Ok(source)
}

pub fn read(source: &Source, notes: &mut Vec<Note>) -> Result<Lock, Error> {
    let Codes { start, target, dead_ends } = choose_codes(source, notes)?;
    Lock::build(start, target, &dead_ends).map_err(|(error, part)| error.at(source.place(part)))
}

pub fn recognises(source: &Source) -> bool {
    read(source, &mut Vec::new()).is_ok()
}

/// Whether the text names a target or dead ends and gives codes for them.
pub fn has_labels(source: &Source) -> bool {
    Groups::find(source).all.iter().any(|group| matches!(group.role, Some(Role::DeadEnds | Role::Target)))
}

//! A lock is a list of codes and a single code. Known labels say which is which; in any other language, and in
//! a bare call, the shape does.

mod choose;
mod groups;
mod left_over;
mod noise;
mod role;
mod shape;
mod table;
mod walk;

use crate::read::account::{Account, settle};
use crate::read::approach::Approach;
use crate::read::limits::MAX_CLUTTER;
use crate::read::quote::has_quoted_list;
use crate::read::source::Source;
use crate::read::text::{is_digit, is_word_part};
use crate::read::token::Kind;
use bfs_core::error::{Cause, Error, Note};
use bfs_core::puzzles::lock::Lock;
use choose::{Codes, choose_codes};
use groups::{Group, Groups};
use role::Role;
use shape::{TELLING_WIDTH, is_gap, is_telling};
use std::borrow::Cow;

pub const APPROACH: Approach =
    Approach { stays_as_typed: |_| false, is_remark: |_| true, is_case, prepare, has_puzzle };

/// Whether a string has a list of codes, or a code under the target's name.
fn is_case(content: &str) -> bool {
    // Most strings are one code, and there may be a million.
    if content.bytes().all(|byte| byte.is_ascii_digit()) {
        return false;
    }
    let codes = content.split(|next| !is_digit(next)).filter(|code| is_telling(code)).count();
    // Two shorter ones may be one code with a slip.
    let is_long_or_empty = |code: &str| code.chars().all(is_digit) && !(1..=TELLING_WIDTH).contains(&code.len());
    let is_list = (content.contains('[') && content.contains(']'))
        || (codes > 1 && content.split([',', ' ']).all(is_long_or_empty));
    has_quoted_list(content) || (codes > 0 && (is_list || names(content, Role::Target)))
}

fn names(text: &str, role: Role) -> bool {
    text.split(|next| !is_word_part(next)).any(|word| Role::named_by(word) == Some(role))
}

/// Refuses a text that has too much besides its codes, and tokenizes any other.
fn prepare(source: &mut Source) -> Result<(), Error> {
    let belongs_to_list = |byte: u8| byte.is_ascii_digit() || b"\"', \t\r\n".contains(&byte);
    if source.count(|byte| !belongs_to_list(byte)) > 4 * MAX_CLUTTER {
        return Err(Cause::Cluttered.into());
    }
    source.tokenize()
}

/// The groups that may be the input.
fn input_groups<'a>(source: &Source<'a>) -> Groups<'a> {
    let mut groups = table::find(source).unwrap_or_else(|| walk::find_groups(source));
    noise::keep_input(source, &mut groups);
    groups
}

/// Whether there is a labelled target, a list and a code that fits it, or a code and nothing else.
fn has_puzzle(source: &Source) -> bool {
    let groups = input_groups(source);
    let width = |group: &Group| groups.width(group);
    let is_code = |group: &&Group| !group.is_list && matches!(group.role, None | Some(Role::Target));
    let is_evident = |group: &Group| group.quoted || is_telling(groups.first_code(group));
    let is_dead_ends =
        |group: &&Group| group.is_list && (width(group).is_none() || is_evident(group) || group.role.is_some());
    let list = groups.all.iter().rfind(is_dead_ends);
    let is_target = |code: &Group| {
        let is_labelled = code.role.is_some() && (code.is_assigned || is_evident(code));
        is_labelled || list.is_some_and(|list| width(list).map_or(is_evident(code), |_| width(list) == width(code)))
    };
    let values = source.tokens.iter().filter(|token| matches!(token.kind, Kind::Word | Kind::Quoted));
    let is_alone = values.count() == 1;
    groups.all.iter().filter(is_code).any(|code| is_target(code) || (is_alone && is_evident(code)))
}

pub fn read(source: &Source, notes: &mut Vec<Note>) -> Result<Lock, Error> {
    let groups = input_groups(source);
    let codes = choose_codes(source, &groups, notes)?;
    let lock = build(source, &codes)?;

    let used = left_over::used_ranges(source, &codes);
    let span = used[0].start..used[used.len() - 1].end;
    // The note on a guessed target speaks for its rival.
    let left_over = left_over::find(source, &groups, &codes, &used).filter(|&code| Some(code) != codes.rival);
    settle(source, Account { span, left_over, telling_brackets: 1 }, notes)?;
    if !codes.has_list
        && let Some(comment) = source.comments.iter().find(|comment| has_dead_ends(comment))
    {
        source.leave_out_comment(notes, comment);
    }
    Ok(lock)
}

/// Builds the lock, and gives an error its place in the text.
fn build(source: &Source, codes: &Codes) -> Result<Lock, Error> {
    let Codes { start, target, dead_ends, .. } = codes;
    let (start_digits, target_digits) = (start.map(without_gaps), without_gaps(target));
    Lock::build(start_digits.as_deref(), &target_digits, dead_ends).map_err(|(error, part)| {
        // A code that had gaps is a copy, which has no place.
        let is_in_text = source.text.as_bytes().as_ptr_range().contains(&part.as_ptr());
        let original = if part == target_digits { target } else { start.unwrap_or(target) };
        error.at(source.place(if is_in_text { part } else { original }))
    })
}

/// Closes up a code such as `0 2 0 2`.
fn without_gaps(code: &str) -> Cow<'_, str> {
    let digits = || code.split(is_gap).filter(|digit| !digit.is_empty());
    let has_gaps = digits().count() > 1 && digits().all(|digit| digit.len() == 1);
    if has_gaps { Cow::Owned(digits().collect()) } else { Cow::Borrowed(code) }
}

/// Whether a comment may hold the dead ends of a lock that has none.
fn has_dead_ends(comment: &str) -> bool {
    comment.contains(is_digit) && (names(comment, Role::DeadEnds) || has_quoted_list(comment))
}

pub fn recognises(source: &Source) -> bool {
    read(source, &mut Vec::new()).is_ok()
}

/// Whether the text names a target or dead ends and gives codes for them.
pub fn has_labels(source: &Source) -> bool {
    walk::find_groups(source).all.iter().any(|group| matches!(group.role, Some(Role::DeadEnds | Role::Target)))
}

//! A lock is a list of codes and a single code. Known labels say which is which; in any other language, and in
//! a bare call, the shape does.

mod groups;

use super::near_miss::other_puzzle;
use super::token::{Kind, Token};
use super::{MAX_CLUTTER, Scan, Source, trim};
use crate::error::{Assumption, Cause, Error, Note};
use crate::puzzles::lock::Lock;
use groups::{Group, Role, groups};

pub struct Codes<'a> {
    start: Option<&'a str>,
    target: &'a str,
    dead_ends: Vec<&'a str>,
}

impl Codes<'_> {
    pub fn build(&self, source: &Source) -> Result<Lock, Error> {
        Lock::build(self.start, self.target, &self.dead_ends).map_err(|(error, part)| error.at(source.place(part)))
    }
}

pub fn lock(source: &mut Source, notes: &mut Vec<Note>) -> Result<Lock, Error> {
    if source.count(|byte| !byte.is_ascii_digit() && !b"\"', \t\r\n".contains(&byte)) > 4 * MAX_CLUTTER {
        return Err(Cause::Cluttered.into());
    }
    source.tokenize()?;
    let lock = find_codes(source, notes).and_then(|codes| codes.build(source));
    // A maze's size header would pass for a code.
    let suspect = source.is_short() && (lock.is_err() || source.text.has_byte(b'@'));
    if suspect && !has_labels(source) { other_puzzle(source).map_or(lock, Err) } else { lock }
}

/// Whether the text names a target or dead ends and gives codes for them.
pub fn has_labels(source: &Source) -> bool {
    groups(source).0.iter().any(|group| matches!(group.role, Some(Role::DeadEnds | Role::Target)))
}

pub fn find_codes<'a>(source: &Source<'a>, notes: &mut Vec<Note>) -> Result<Codes<'a>, Error> {
    let (mut groups, codes) = groups(source);
    let of = |group: &Group| &codes[group.codes.clone()];
    let spot = |group: &Group| source.tokens[group.token].text;
    // Among strings, a bare number without a label is a size, an index or the answer.
    let any_quoted = groups.iter().any(|group| group.quoted && group.role != Some(Role::Trailer));
    let width = groups
        .iter()
        .filter(|group| group.is_list || group.role == Some(Role::Target))
        .find_map(|group| of(group).first());
    let is_noise = |group: &Group| {
        let fits = |code: &&str| width.is_some_and(|first| first.len() == code.len());
        group.role.is_none()
            && !group.quoted
            && any_quoted
            && !group.is_list
            && of(group).first().is_some_and(|code| !fits(code))
    };
    groups.retain(|group| group.role != Some(Role::Trailer) && !is_noise(group));

    // A judge may print one input twice, but two different ones are two cases.
    let only = |wanted: &dyn Fn(&Group) -> bool| {
        let mut matches = groups.iter().filter(|group| wanted(group));
        let first = matches.next();
        match matches.find(|other| first.is_some_and(|first| of(first) != of(other))) {
            Some(other) => Err(source.fail(Cause::SeveralLocks, spot(other))),
            None => Ok(first),
        }
    };
    let bracketed = |group: &Group| {
        group.role.is_none() && group.is_list && (source.tokens[group.token].depth > 0 || group.codes.is_empty())
    };
    let list = match only(&|group| group.role == Some(Role::DeadEnds))? {
        // Beside a list in brackets, codes in a row are prose.
        None if groups.iter().any(bracketed) => only(&bracketed)?,
        None => only(&|group| group.role.is_none() && group.is_list)?,
        labelled => labelled,
    };
    let start = only(&|group| group.role == Some(Role::Start))?.map(|group| of(group)[0]);
    let singles: Vec<&Group> = groups.iter().filter(|group| group.role.is_none() && !group.is_list).collect();
    let dead_ends = list.map_or(&[][..], of);
    if let Some(list) = list.filter(|list| is_cut_short(&source.tokens, list.token)) {
        return Err(source.fail(Cause::Unclosed, spot(list)));
    }

    let labelled = only(&|group| group.role == Some(Role::Target))?;
    let fits = |group: &&&Group| dead_ends.first().is_none_or(|code| code.len() == of(group)[0].len());
    let after_list = |group: &&&Group| list.is_some_and(|list| group.token > list.token);
    let longest = singles.iter().rev().max_by_key(|group| of(group)[0].len());
    let guess =
        singles.iter().filter(fits).find(after_list).or(longest.filter(fits)).or(singles.iter().find(fits)).or(longest);
    let Some(target) = labelled.or(guess.copied()).map(|group| of(group)[0]) else {
        return Err(
            source.fail(Cause::NoTarget, &source.text[source.offset(trim(source.text)) + trim(source.text).len()..])
        );
    };
    let unused = groups.iter().filter(|group| group.role.is_none() && of(group) != dead_ends).flat_map(of);
    match unused.copied().find(|code| code.len() == target.len() && *code != target) {
        Some(other) if labelled.is_some() => source.assume(notes, Assumption::LeftOut, other),
        Some(other) if list.is_none() => return Err(source.undecided(Cause::WhichTarget, target, other)),
        Some(_) => source.assume(notes, Assumption::TargetGuessed, target),
        None if labelled.is_none() && list.is_none() && singles.len() > 1 => {
            source.assume(notes, Assumption::TargetGuessed, target)
        }
        None => {}
    }
    Ok(Codes { start, target, dead_ends: dead_ends.to_vec() })
}

fn is_cut_short(tokens: &[Token], first: usize) -> bool {
    let opener = tokens[..first].iter().rev().find(|token| token.kind != Kind::LineEnd);
    opener.is_some_and(|token| token.kind == Kind::Open)
        && tokens[first..].iter().all(|token| token.kind != Kind::Close)
}

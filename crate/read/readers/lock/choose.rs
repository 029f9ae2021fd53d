//! Decides which groups of codes are the dead ends, the start and the target.

use super::groups::{Group, Groups, SEPARATORS};
use super::role::Role;
use super::shape::{REACH, TELLING_WIDTH, is_gap};
use crate::read::source::Source;
use crate::read::text::{is_digit, is_line_end, last_line, trim};
use crate::read::token::{Kind, Token};
use bfs_core::error::{Assumption, Cause, Error, Note};
use std::cmp::Reverse;

pub struct Codes<'a> {
    pub start: Option<&'a str>,
    pub target: &'a str,
    pub dead_ends: Vec<&'a str>,
    /// Whether the dead ends were given, if only as an empty list.
    pub has_list: bool,
    /// The number of the target's digits.
    pub width: usize,
    /// A code that could as well be the target, if that was guessed.
    pub rival: Option<&'a str>,
}

pub fn choose_codes<'a>(source: &Source<'a>, groups: &Groups<'a>, notes: &mut Vec<Note>) -> Result<Codes<'a>, Error> {
    let list = dead_end_list(source, groups)?;
    let start = labelled_code(source, groups, Role::Start)?;
    if let Some(list) = list
        && is_cut_short(&source.tokens, list.token)
    {
        return Err(source.fail(Cause::Unclosed, source.tokens[list.token].text));
    }
    let dead_ends = list.map_or(&[][..], |list| groups.codes(list));

    let labelled_target = labelled_code(source, groups, Role::Target)?;
    let Some(target) = labelled_target.or_else(|| guess_target(groups, list)) else {
        let end_of_text = source.after(trim(source.text));
        return Err(source.fail(Cause::NoTarget, end_of_text));
    };

    let rival = labelled_target.is_none().then(|| unused_rival(groups, dead_ends, target)).flatten();
    if labelled_target.is_none() {
        if let (Some(rival), None) = (rival, list) {
            return Err(source.undecided(Cause::WhichTarget, target, rival));
        }
        let is_doubtful = list.map_or(singles(groups).count() > 1, |list| encloses(source, list, target));
        if let Some(rival) = rival {
            source.assume_quoting(notes, Assumption::TargetChosen, target, rival);
        } else if is_doubtful || is_under_header(source, groups) {
            source.assume(notes, Assumption::TargetGuessed, target);
        }
    } else if may_lack_digits(source, target) {
        source.assume(notes, Assumption::TargetGuessed, target);
    }
    let width = target.matches(is_digit).count();
    Ok(Codes { start, target, dead_ends: dead_ends.to_vec(), has_list: list.is_some(), width, rival })
}

fn dead_end_list<'g>(source: &Source, groups: &'g Groups) -> Result<Option<&'g Group>, Error> {
    if let Some(list) = only(source, groups, |group| group.role == Some(Role::DeadEnds))? {
        return Ok(Some(list));
    }
    let is_unlabelled_list = |group: &Group| group.role.is_none() && group.is_list;
    let in_brackets = |group: &Group| source.tokens[group.token].depth > 0 || groups.codes(group).is_empty();
    // Beside a list in brackets, codes in a row are prose.
    if let Some(list) = only(source, groups, |group| is_unlabelled_list(group) && in_brackets(group))? {
        return Ok(Some(list));
    }
    only(source, groups, is_unlabelled_list)
}

fn labelled_code<'a>(source: &Source, groups: &Groups<'a>, role: Role) -> Result<Option<&'a str>, Error> {
    let group = only(source, groups, |group| group.role == Some(role))?;
    Ok(group.map(|group| groups.first_code(group)))
}

/// The one group of a kind. A judge may print one input twice, but two different ones are two cases.
fn only<'g>(source: &Source, groups: &'g Groups, wanted: impl Fn(&Group) -> bool) -> Result<Option<&'g Group>, Error> {
    let mut found = groups.all.iter().filter(|group| wanted(group));
    let Some(first) = found.next() else { return Ok(None) };
    match found.find(|other| groups.codes(other) != groups.codes(first)) {
        Some(other) => Err(source.fail(Cause::SeveralLocks, source.tokens[other.token].text)),
        None => Ok(Some(first)),
    }
}

/// Best is a single code as wide as the dead ends that follows them, then any that is as wide, then the longest.
fn guess_target<'a>(groups: &Groups<'a>, list: Option<&Group>) -> Option<&'a str> {
    let width = |group: &Group| groups.first_code(group).len();
    let dead_end = list.and_then(|list| groups.codes(list).first());
    let fits = |group: &&Group| dead_end.is_none_or(|code| code.len() == width(group));

    let after_list = list.and_then(|list| singles(groups).filter(fits).find(|group| group.token > list.token));
    let longest = singles(groups).min_by_key(|group| Reverse(width(group)));
    let guess = after_list.or(longest.filter(fits)).or_else(|| singles(groups).find(fits)).or(longest);
    guess.map(|group| groups.first_code(group))
}

/// A code that is no part of the lock, yet could have been its target.
fn unused_rival<'a>(groups: &Groups<'a>, dead_ends: &[&str], target: &str) -> Option<&'a str> {
    let unlabelled = groups.all.iter().filter(|group| group.role.is_none()).map(|group| groups.codes(group));
    let mut unused = unlabelled.filter(|&codes| codes != dead_ends).flatten().copied();
    unused.find(|&code| code.len() == target.len() && code != target)
}

/// Whether the target stands in the list's brackets, so that it may be one more entry.
fn encloses(source: &Source, list: &Group, target: &str) -> bool {
    let (tokens, target) = (&source.tokens, source.tokens_within(&source.range(target)).start);
    let bracket = tokens[..=list.token].iter().rev().take(REACH).find(|token| token.is_list_bracket());
    let is_open = bracket.is_some_and(|bracket| bracket.kind == Kind::Open) && list.last_token < target;
    is_open && !tokens[list.last_token..target].iter().any(Token::is_list_bracket)
}

/// Whether the target is one digit or written digit by digit, and a number beside it may be more of it.
fn may_lack_digits(source: &Source, target: &str) -> bool {
    if !target.split(is_gap).all(|digit| digit.len() <= 1) {
        return false;
    }
    let inside = source.tokens_within(&source.range(target));
    let (before, after) = (&source.tokens[..inside.start], &source.tokens[inside.end..]);
    let is_value = |token: &&Token| match token.kind {
        Kind::Word | Kind::Quoted => true,
        Kind::LineEnd => token.depth == 0,
        _ => false,
    };
    let neighbours = [before.iter().rfind(is_value), after.iter().find(is_value)];
    // `5, 6` is as likely a code and its answer.
    let is_pair = target.contains(is_gap) && target.matches(is_digit).count() < TELLING_WIDTH;
    is_pair || neighbours.into_iter().flatten().any(|token| token.text.trim_start_matches('_').starts_with(is_digit))
}

/// Whether bare codes begin under a table's header that could not be read.
fn is_under_header(source: &Source, groups: &Groups) -> bool {
    let first = groups.all.first().map(|group| source.tokens[group.token]);
    first.filter(|code| code.kind == Kind::Word && code.depth == 0).is_some_and(|code| {
        let above = source.before(code.text).trim_end_matches(|next| !is_line_end(next)).trim_ascii_end();
        let line = last_line(above).trim_ascii();
        line.contains(SEPARATORS) && !line.contains(", ")
    })
}

/// A code with no label, in no list.
fn is_single(group: &Group) -> bool {
    group.role.is_none() && !group.is_list
}

fn singles<'g>(groups: &'g Groups) -> impl Iterator<Item = &'g Group> {
    groups.all.iter().filter(|group| is_single(group))
}

/// Whether a bracket opens just before this token, and none closes after it.
fn is_cut_short(tokens: &[Token], first: usize) -> bool {
    let before = tokens[..first].iter().rfind(|token| token.kind != Kind::LineEnd);
    let is_opened = before.is_some_and(|token| token.kind == Kind::Open);
    is_opened && tokens[first..].iter().all(|token| token.kind != Kind::Close)
}

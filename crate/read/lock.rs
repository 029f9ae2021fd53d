//! A lock is a list of codes and a single code. Known labels say which is which; in any other language, and in
//! a bare call, the shape does.

use super::near_miss::{as_digit, other_puzzle};
use super::token::{Kind, Token, kind_at};
use super::{MAX_CLUTTER, Source, TRAILERS, is_one_of, trim};
use crate::error::{Assumption, Cause, Error, Note};
use crate::lock::Lock;
use crate::read::Scan;
use std::ops::Range;

#[derive(Clone, Copy, PartialEq)]
enum Role {
    DeadEnds,
    Target,
    Start,
    /// The output or the explanation, whose codes are no part of the input.
    Trailer,
}

const ROLES: [(Role, &str); 4] = [
    (Role::DeadEnds, "dead*|forbid*|blocked|тупик*|死*"),
    (Role::Target, "target*|goal|dest|destination|цель|目标*"),
    (Role::Start, "start*|init|initial|source|src|старт|начал*|初始*"),
    (Role::Trailer, TRAILERS),
];

/// Codes that stand together.
struct Group {
    role: Option<Role>,
    codes: Range<usize>,
    is_list: bool,
    quoted: bool,
    /// Where it begins, as a token.
    token: usize,
}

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

/// Digits, or mostly digits with a slip among them.
fn looks_like_code(text: &str) -> bool {
    if text.bytes().all(|byte| byte.is_ascii_digit()) {
        return !text.is_empty();
    }
    let digits = text.count_of(|next| as_digit(next).is_some());
    let real = text.has(|next| next.is_ascii_digit() || matches!(next, '０'..='９'));
    real && (digits == text.characters() || (digits > 2 && digits + 1 == text.characters()))
}

/// The role that a word gives to the codes after it. In prose, "the target" gives none.
fn role_of(tokens: &[Token], index: usize, words_before: usize) -> Option<Role> {
    let mut ahead =
        tokens[index + 1..].iter().take(5).take_while(|token| !matches!(token.kind, Kind::LineEnd | Kind::Quoted));
    let is_name = words_before < 2 || ahead.any(|token| token.kind == Kind::Assign);
    let word = tokens[index].text;
    ROLES.iter().find(|(_, words)| is_name && word.len() > 2 && is_one_of(word, words)).map(|&(role, _)| role)
}

/// Every code in the text, and the groups that they form.
fn groups<'a>(source: &Source<'a>) -> (Vec<Group>, Vec<&'a str>) {
    let tokens = &source.tokens[..];
    let (mut groups, mut codes): (Vec<Group>, Vec<&str>) = (Vec::new(), Vec::new());
    let (mut role, mut in_trailer, mut parted, mut words, mut new_line) = (None, false, true, 0, false);
    for (index, token) in tokens.iter().enumerate() {
        let (before, after) = (kind_at(tokens, index.wrapping_sub(1)), kind_at(tokens, index + 1));
        let text = trim(token.text);
        let is_value = matches!(token.kind, Kind::Word | Kind::Quoted) && after != Kind::Assign;
        // The brackets of `String[] x` and `[5]string{` are part of a type.
        let in_type = |closer: usize| {
            matches!(kind_at(tokens, closer + 1), Kind::Assign | Kind::Open)
                || tokens.get(closer + 1).is_some_and(|next| {
                    next.kind == Kind::Word
                        && !looks_like_code(next.text)
                        && source.offset(next.text) <= source.offset(tokens[closer].text) + 2
                        && !source.text[source.offset(tokens[closer].text) + 1..].starts_with(',')
                        && role_of(tokens, closer + 1, 0) != Some(Role::Target)
                })
        };
        let last = groups.last_mut().filter(|last| !parted && tokens[last.token].depth == token.depth);
        let is_code = match token.kind {
            _ if !is_value => false,
            Kind::Word if token.depth > 0 && last.as_ref().is_some_and(|last| last.is_list && !last.quoted) => true,
            // Where a code is due, any string is one, so that its fault is reported.
            Kind::Quoted => {
                looks_like_code(text)
                    || role.is_some_and(|role| role != Role::Trailer)
                    || last.as_ref().is_some_and(|last| last.is_list)
            }
            _ => {
                looks_like_code(text)
                    && !(after == Kind::Close
                        && tokens[index + 1].is_list_bracket()
                        && in_type(index + 1)
                        && before != Kind::LineEnd
                        && last.is_none())
            }
        };
        if is_code {
            let goes_on = |last: &&mut Group| match last.role {
                Some(Role::Target | Role::Start) => false,
                Some(Role::DeadEnds) => true,
                // A count or an answer beside the target, as in `f(list, 5, "0202")`.
                _ if !last.is_list
                    && last.quoted != (token.kind == Kind::Quoted)
                    && codes[last.codes.start].len() != text.len() =>
                {
                    false
                }
                _ => token.depth > 0 && (last.is_list || before != Kind::LineEnd) || !new_line && words == 0,
            };
            let last = last.filter(goes_on);
            codes.push(text);
            if let Some(last) = last {
                (last.codes.end, last.is_list) = (codes.len(), true);
            } else {
                let mut openers = tokens[..index]
                    .iter()
                    .rev()
                    .take(5)
                    .take_while(|token| !matches!(token.kind, Kind::Assign | Kind::Close | Kind::Quoted));
                let is_list = openers.any(Token::is_list_bracket);
                let role = role.take().or(in_trailer.then_some(Role::Trailer));
                groups.push(Group {
                    role,
                    codes: codes.len() - 1..codes.len(),
                    is_list,
                    quoted: token.kind == Kind::Quoted,
                    token: index,
                });
            }
            (parted, words, new_line) = (false, 0, false);
            continue;
        }
        match token.kind {
            Kind::Word | Kind::Quoted => {
                // After the output, only `name =` begins another input; the rest is explanation.
                let named = role_of(tokens, index, if in_trailer { 2 } else { words })
                    .filter(|_| after != Kind::Close && !source.is_argument(token.text));
                if named.is_some() {
                    (role, in_trailer, parted) = (named, named == Some(Role::Trailer), true);
                }
                parted |= token.depth == 0;
                words += 1;
            }
            Kind::Close if token.is_list_bracket() => {
                if before == Kind::Open && !in_type(index) && !in_trailer {
                    let role = role.take().filter(|&role| role == Role::DeadEnds);
                    groups.push(Group { role, codes: 0..0, is_list: true, quoted: false, token: index });
                }
                parted = true;
            }
            Kind::Assign => parted = true,
            Kind::LineEnd => {
                // A label reaches the next line only if it ends its own.
                role = role.filter(|_| words <= 2 || matches!(before, Kind::Assign | Kind::Open));
                (words, new_line) = (0, true);
            }
            _ => {}
        }
    }
    (groups, codes)
}

//! Finds the codes in a text, and sorts them into groups under the labels that stand before them.

use crate::look_alike::as_digit;
use crate::read::token::{Kind, Token, kind_at};
use crate::read::{Scan, Source, TRAILERS, is_one_of, trim};
use std::ops::Range;

#[derive(Clone, Copy, PartialEq)]
pub enum Role {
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
pub struct Group {
    pub role: Option<Role>,
    pub codes: Range<usize>,
    pub is_list: bool,
    pub quoted: bool,
    /// Where it begins, as a token.
    pub token: usize,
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
pub fn groups<'a>(source: &Source<'a>) -> (Vec<Group>, Vec<&'a str>) {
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
                    .filter(|_| after != Kind::Close && !source.is_argument(token.text))
                    // Above the input, "Wrong Answer" is a heading.
                    .filter(|&role| role != Role::Trailer || !codes.is_empty());
                if in_trailer && words == 0 && is_one_of(token.text, "input|ввод|输入") {
                    (role, in_trailer) = (None, false);
                }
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

//! Finds the codes in a text, and sorts them into groups under the labels that stand before them.

use super::role::Role;
use crate::look_alike::as_digit;
use crate::read::source::Source;
use crate::read::text::trim;
use crate::read::token::{Kind, Token, kind_after, kind_before};
use crate::read::words::Words;
use std::ops::Range;

/// How many tokens may lie between a name and its `=`, or between a list's bracket and its first code.
const REACH: usize = 5;
const INPUT: Words = Words::whole(&["input", "ввод", "输入"]);

/// Codes that stand together. Only a list can be empty.
pub struct Group {
    pub role: Option<Role>,
    pub is_list: bool,
    pub quoted: bool,
    /// The index of the token at which it begins.
    pub token: usize,
    codes: Range<usize>,
}

#[derive(Default)]
pub struct Groups<'a> {
    pub all: Vec<Group>,
    /// One store for all, since a text may hold millions of groups.
    codes: Vec<&'a str>,
}

impl<'a> Groups<'a> {
    pub fn find(source: &Source<'a>) -> Self {
        let mut walk = Walk::new(source);
        for (index, token) in source.tokens.iter().enumerate() {
            match token.kind {
                Kind::Word | Kind::Quoted if walk.is_code(index) => walk.add_code(index),
                Kind::Word | Kind::Quoted => walk.pass_word(index),
                Kind::Close if token.is_list_bracket() => walk.close_list(index),
                Kind::Assign => walk.parted = true,
                Kind::LineEnd => walk.end_line(index),
                Kind::Open | Kind::Close => {}
            }
        }
        walk.groups
    }

    pub fn codes(&self, group: &Group) -> &[&'a str] {
        &self.codes[group.codes.clone()]
    }

    /// The group must not be an empty list.
    pub fn first_code(&self, group: &Group) -> &'a str {
        self.codes(group)[0]
    }

    /// Keeps the groups that pass a test of themselves and their codes.
    pub fn retain(&mut self, keep: impl Fn(&Group, &[&str]) -> bool) {
        self.all.retain(|group| keep(group, &self.codes[group.codes.clone()]));
    }
}

/// One pass over the tokens.
struct Walk<'s, 'a> {
    source: &'s Source<'a>,
    tokens: &'s [Token<'a>],
    groups: Groups<'a>,
    /// The role that the next group will take.
    label: Option<Role>,
    in_trailer: bool,
    /// Whether something has ended the last group.
    parted: bool,
    /// The number of words since the last code or line end.
    words: usize,
    /// Whether a line has ended since the last code.
    new_line: bool,
}

impl<'s, 'a> Walk<'s, 'a> {
    fn new(source: &'s Source<'a>) -> Self {
        Self {
            source,
            tokens: &source.tokens,
            groups: Groups::default(),
            label: None,
            in_trailer: false,
            parted: true,
            words: 0,
            new_line: false,
        }
    }

    /// The last group, if this token could still join it.
    fn open_group(&self, token: &Token) -> Option<&Group> {
        self.groups.all.last().filter(|group| !self.parted && self.tokens[group.token].depth == token.depth)
    }

    /// Where a code is due, any string or word counts as one, so that its fault is reported.
    fn is_code(&self, index: usize) -> bool {
        if kind_after(self.tokens, index) == Kind::Assign {
            return false;
        }
        let token = &self.tokens[index];
        let group = self.open_group(token);
        if token.kind == Kind::Quoted {
            let is_labelled = self.label.is_some_and(|role| role != Role::Trailer);
            let in_list = group.is_some_and(|group| group.is_list);
            return is_labelled || in_list || looks_like_code(trim(token.text));
        }
        match group {
            Some(group) if token.depth > 0 && group.is_list && !group.quoted => true,
            Some(_) => looks_like_code(token.text),
            None => looks_like_code(token.text) && !self.is_array_length(index),
        }
    }

    fn add_code(&mut self, index: usize) {
        let token = &self.tokens[index];
        let code = trim(token.text);
        let joins = self.open_group(token).is_some_and(|group| self.continues(group, index, code));
        let position = self.groups.codes.len();
        self.groups.codes.push(code);
        if joins && let Some(group) = self.groups.all.last_mut() {
            group.codes.end = position + 1;
            group.is_list = true;
        } else {
            self.groups.all.push(Group {
                role: self.label.take().or(self.in_trailer.then_some(Role::Trailer)),
                is_list: follows_list_bracket(self.tokens, index),
                quoted: token.kind == Kind::Quoted,
                token: index,
                codes: position..position + 1,
            });
        }
        self.parted = false;
        self.words = 0;
        self.new_line = false;
    }

    /// Whether the code at this token belongs to the open group.
    fn continues(&self, group: &Group, index: usize, code: &str) -> bool {
        match group.role {
            Some(Role::Target | Role::Start) => return false,
            Some(Role::DeadEnds) => return true,
            Some(Role::Trailer) | None => {}
        }
        let token = &self.tokens[index];
        // A count or an answer beside the target, as in `f(list, 5, "0202")`.
        let quoted_alike = group.quoted == (token.kind == Kind::Quoted);
        if !group.is_list && !quoted_alike && self.groups.first_code(group).len() != code.len() {
            return false;
        }
        let begins_line = kind_before(self.tokens, index) == Kind::LineEnd;
        let next_in_brackets = token.depth > 0 && (group.is_list || !begins_line);
        let next_in_row = !self.new_line && self.words == 0;
        next_in_brackets || next_in_row
    }

    /// Takes a word or a string that is no code, and may be a label.
    fn pass_word(&mut self, index: usize) {
        let token = &self.tokens[index];
        if let Some(role) = self.role_given_by(index) {
            self.label = Some(role);
            self.in_trailer = role == Role::Trailer;
            self.parted = true;
        } else if self.in_trailer && self.words == 0 && INPUT.contains(token.text) {
            self.label = None;
            self.in_trailer = false;
        }
        if token.depth == 0 {
            self.parted = true;
        }
        self.words += 1;
    }

    /// The role that a word gives to the codes after it.
    fn role_given_by(&self, index: usize) -> Option<Role> {
        let word = self.tokens[index].text;
        // In prose, "the target" gives none. After the output, all is prose but `name =`.
        let in_prose = self.in_trailer || self.words >= 2;
        if in_prose && !is_assigned(self.tokens, index) {
            return None;
        }
        if kind_after(self.tokens, index) == Kind::Close || self.source.is_argument(word) {
            return None;
        }
        // Above the input, "Wrong Answer" is a heading.
        Role::named_by(word).filter(|&role| role != Role::Trailer || !self.groups.codes.is_empty())
    }

    fn close_list(&mut self, index: usize) {
        let is_empty = kind_before(self.tokens, index) == Kind::Open;
        if is_empty && !self.in_trailer && !self.closes_type(index) {
            let role = self.label.take().filter(|&role| role == Role::DeadEnds);
            self.groups.all.push(Group { role, is_list: true, quoted: false, token: index, codes: 0..0 });
        }
        self.parted = true;
    }

    fn end_line(&mut self, index: usize) {
        // A label reaches the next line only if it ends its own.
        let label_ends_line = self.words <= 2 || matches!(kind_before(self.tokens, index), Kind::Assign | Kind::Open);
        if !label_ends_line {
            self.label = None;
        }
        self.words = 0;
        self.new_line = true;
    }

    /// Whether this number is part of a type, as in `[5]string{` or `[&str; 5] =`.
    fn is_array_length(&self, index: usize) -> bool {
        kind_after(self.tokens, index) == Kind::Close
            && kind_before(self.tokens, index) != Kind::LineEnd
            && self.tokens[index + 1].is_list_bracket()
            && self.closes_type(index + 1)
    }

    /// Whether this bracket is part of a type, as in `String[] x`, `x[] =` or `new String[]{`.
    fn closes_type(&self, closer: usize) -> bool {
        let Some(next) = self.tokens.get(closer + 1) else { return false };
        match next.kind {
            Kind::Assign | Kind::Open => true,
            Kind::Word => {
                let bracket = self.tokens[closer].text;
                let is_adjacent = self.source.offset(next.text) <= self.source.offset(bracket) + 2
                    && !self.source.after(bracket).starts_with(',');
                is_adjacent && !looks_like_code(next.text) && Role::named_by(next.text) != Some(Role::Target)
            }
            _ => false,
        }
    }
}

/// Digits, or mostly digits with a slip among them.
fn looks_like_code(text: &str) -> bool {
    if text.bytes().all(|byte| byte.is_ascii_digit()) {
        return !text.is_empty();
    }
    let has_true_digit = text.contains(|next| matches!(next, '0'..='9' | '０'..='９'));
    let digits = text.chars().filter_map(as_digit).count();
    let slips = text.chars().count() - digits;
    has_true_digit && (slips == 0 || (slips == 1 && digits > 2))
}

/// Whether `=` or `:` follows this name, perhaps after a type.
fn is_assigned(tokens: &[Token], name: usize) -> bool {
    let ahead = tokens[name + 1..].iter().take(REACH);
    ahead
        .take_while(|token| !matches!(token.kind, Kind::LineEnd | Kind::Quoted))
        .any(|token| token.kind == Kind::Assign)
}

/// Whether this token is the first entry of a list, perhaps inside a call such as `String::from(`.
fn follows_list_bracket(tokens: &[Token], index: usize) -> bool {
    let behind = tokens[..index].iter().rev().take(REACH);
    behind
        .take_while(|token| !matches!(token.kind, Kind::Assign | Kind::Close | Kind::Quoted))
        .any(Token::is_list_bracket)
}

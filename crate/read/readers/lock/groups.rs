//! The codes of a text, in groups.

use super::role::Role;
use super::shape::is_telling;
use crate::read::source::Source;
use crate::read::token::{Kind, Token};
use std::ops::Range;

/// What parts the cells of a table.
pub const SEPARATORS: [char; 4] = ['|', '\t', ';', ','];

/// Codes that stand together. Only a list can be empty.
pub struct Group {
    pub role: Option<Role>,
    pub is_list: bool,
    pub quoted: bool,
    /// The index of the token at which it begins.
    pub token: usize,
    pub last_token: usize,
    /// Whether `=` or `:` ties it to its label.
    pub is_assigned: bool,
    /// Indices into [`Groups::codes`].
    pub codes: Range<usize>,
}

impl Group {
    /// Whether it is strings, or plainly codes, right inside a list's brackets.
    pub fn is_evident_list(&self, codes: &[&str], tokens: &[Token]) -> bool {
        let is_evident = self.quoted || codes.first().is_some_and(|code| is_telling(code));
        let before = tokens[..self.token].iter().rfind(|token| token.kind != Kind::LineEnd);
        is_evident && self.is_list && before.is_some_and(|token| token.kind == Kind::Open && token.is_list_bracket())
    }
}

#[derive(Default)]
pub struct Groups<'a> {
    pub all: Vec<Group>,
    /// Whether the text is a program, which uses the names of the input for much else.
    pub in_program: bool,
    pub in_table: bool,
    /// The parts of the text that hold an expected output.
    pub outputs: Vec<Range<usize>>,
    /// One store for all, since a text may hold millions of groups.
    pub codes: Vec<&'a str>,
}

impl<'a> Groups<'a> {
    pub fn for_table() -> Self {
        Self { in_table: true, ..Self::default() }
    }

    /// Adds codes that a table's header gives a role.
    pub fn add_column(&mut self, source: &Source, role: Role, codes: impl IntoIterator<Item = &'a str>) {
        let first = self.codes.len();
        self.codes.extend(codes);
        let added = &self.codes[first..];
        if role == Role::Trailer {
            self.outputs.extend(added.iter().map(|code| source.range(code)));
        }
        let token = added.first().map_or(0, |code| source.tokens_within(&source.range(code)).start);
        self.all.push(Group {
            role: Some(role),
            is_list: role == Role::DeadEnds,
            quoted: false,
            token: token.min(source.tokens.len() - 1),
            last_token: token,
            is_assigned: true,
            codes: first..self.codes.len(),
        });
    }

    pub fn codes(&self, group: &Group) -> &[&'a str] {
        &self.codes[group.codes.clone()]
    }

    /// The length of the group's first code.
    pub fn width(&self, group: &Group) -> Option<usize> {
        self.codes(group).first().map(|code| code.len())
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

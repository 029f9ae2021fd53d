//! The words before a value, and what they say about it.

use super::tokens::{Sort, Token};
use super::value::{Gap, Label, Standing, Value};
use crate::read::words::{Role, role_of, weak_role_of};

/// A role's word counts among this many before a value or an `=`: "the target code is 0202".
const REACH: usize = 3;

/// The tokens since the last value.
#[derive(Default)]
pub struct Lead<'a> {
    /// The words and dots since the last `=` or `:`.
    pub words: Vec<Token<'a>>,
    pub first: Option<Token<'a>>,
    pub is_assigned: bool,
    /// Whether a line has ended since the last `=` or `:`.
    pub is_carried: bool,
    /// Whether it assigns to an element, or with `+=` and the like.
    pub is_change: bool,
    pub name: &'a str,
    pub role: Option<Role>,
}

impl<'a> Lead<'a> {
    pub fn push(&mut self, token: Token<'a>) {
        self.first.get_or_insert(token);
        self.words.push(token);
    }

    /// The role of the last of the words that has one.
    pub fn role_of_words(&self) -> Option<Role> {
        self.words.iter().rev().filter(|word| word.sort != Sort::Dot).take(REACH).find_map(|word| role_of(word.text))
    }

    /// Whether the words of a line are a heading, which labels the value on the next.
    pub fn is_heading(&self) -> bool {
        let last = self.words.iter().rfind(|word| word.sort == Sort::Word).map_or("", |word| word.text);
        let is_value = (self.is_assigned && !self.is_carried) || last.contains(|digit: char| digit.is_ascii_digit());
        self.words.len() <= REACH && !is_value && role_of(last).is_some()
    }

    /// Closes the words with `=` or `:`. Of two on a line, as in `Input: target =` or `target: str =`, the second
    /// names the value if it has a role or follows a heading, and is otherwise the end of a type.
    pub fn assign(&mut self) {
        let last = self.words.last().map_or("", |word| word.text.trim_matches(['"', '\'', '`']));
        let role = self.role_of_words().or_else(|| weak_role_of(last));
        if !self.is_assigned || self.is_carried || role.is_some() || self.role >= Some(Role::Input) {
            (self.name, self.role) = (last, role);
        }
        self.words.clear();
        (self.is_assigned, self.is_carried) = (true, false);
    }

    /// Takes the name of a function off the words, with the object or the type that it belongs to.
    pub fn take_callee(&mut self) -> Vec<Token<'a>> {
        let mut start = self.words.len().saturating_sub(1);
        while start > 0 && (self.words[start].sort == Sort::Dot || self.words[start - 1].sort == Sort::Dot) {
            start -= 1;
        }
        self.words.split_off(start)
    }

    /// Gives a value its label. `gap` is the one before the value itself.
    pub fn label(&self, value: &mut Value<'a>, gap: Gap) {
        value.gap = self.first.map_or(gap, |first| first.gap);
        value.role = self.role_of_words().or(self.role);
        value.label = match self.words[..] {
            _ if self.is_assigned => Label::Name,
            [] => Label::None,
            // The last item of a list in prose.
            [Token { text: "and" | "и", .. }] => Label::None,
            _ => Label::Words,
        };
        if self.is_assigned {
            value.name = self.name;
        }
    }
}

/// The part of a text that a heading governs.
#[derive(Clone, Copy, Default)]
pub struct Section(Option<Role>);

impl Section {
    /// Goes by a label that begins a line. A label of the output opens a section only as a heading.
    pub fn enter(&mut self, label: &str, role: Option<Role>, is_heading: bool) {
        let is_capitalized = !label.starts_with(|first: char| first.is_ascii_lowercase());
        self.0 = match (role, self.0) {
            (Some(Role::Input | Role::Title), Some(Role::Stdout)) if !is_capitalized => return,
            (Some(Role::Input | Role::Title), _) => None,
            (Some(Role::Stdout | Role::Explanation), _) => role,
            (Some(Role::Output), _) if is_heading => role,
            _ => return,
        };
    }

    /// An empty line ends any section but a program's prints.
    pub fn end_paragraph(&mut self) {
        self.0 = self.0.filter(|&role| role == Role::Stdout);
    }

    /// The standing of a value with this role in the section.
    pub fn standing(self, role: Option<Role>) -> Standing {
        match (self.0, role) {
            (Some(Role::Stdout), _) | (_, Some(Role::Stdout)) => Standing::Stdout,
            (Some(_), _) | (_, Some(Role::Explanation | Role::Output | Role::Other)) => Standing::Output,
            _ => Standing::Live,
        }
    }
}

//! The words before a value, and what they say about it.

use super::tokens::{Token, TokenKind};
use super::value::{Gap, Kind, Label, Origin, Value};
use crate::read::words::{Role, is_letter, is_word_part, role_of, weak_role_of};

/// A role's word counts among this many before a value or an `=`: "the target code is 0202".
const REACH: usize = 3;

/// The tokens since the last value.
#[derive(Default)]
pub struct PendingLabel<'a> {
    /// The words and dots since the last `=` or `:`.
    pub words: Vec<Token<'a>>,
    /// The first token since the last value.
    pub first: Option<Token<'a>>,
    pub is_assigned: bool,
    /// Whether a line has ended since the last `=` or `:`.
    pub is_carried: bool,
    /// Whether it assigns to an element, or with `+=` and the like.
    pub is_change: bool,
    pub name: &'a str,
    pub role: Option<Role>,
}

/// What a pair of brackets is to the words before it.
pub enum Bracket {
    List,
    Call,
    /// `new String[0]`.
    EmptyArray,
    /// `settings["key"]`.
    Lookup,
    /// `grid[0]`.
    Index,
    /// `String[]`, `[]string`, `: [&str; 5] =`, or the length in a console's `Array(2) […]`.
    Type,
}

impl<'a> PendingLabel<'a> {
    pub fn push(&mut self, token: Token<'a>) {
        self.first.get_or_insert(token);
        self.words.push(token);
    }

    /// The role of the last of the words that has one.
    pub fn role_of_words(&self) -> Option<Role> {
        let last = &self.words[self.words.len().saturating_sub(2 * REACH)..];
        last.iter().rev().filter(|word| word.kind != TokenKind::Dot).take(REACH).find_map(|word| role_of(word.text))
    }

    /// Whether the words of a line are a heading, which labels the value on the next.
    pub fn is_heading(&self) -> bool {
        let last = self.words.iter().rfind(|word| word.kind == TokenKind::Word).map_or("", |word| word.text);
        let is_value = (self.is_assigned && !self.is_carried) || last.contains(|digit: char| digit.is_ascii_digit());
        self.words.len() <= REACH && !is_value && role_of(last).is_some()
    }

    /// Closes the words with `=` or `:`. Of two on a line, as in `Input: target =` or `target: str =`, the second
    /// names the value if it has a role or follows a heading, and is otherwise the end of a type.
    pub fn assign(&mut self) {
        let last = self.words.last().map_or("", |word| word.text.trim_matches(['"', '\'', '`']));
        let role = self.role_of_words().or_else(|| weak_role_of(last));
        if !self.is_assigned || self.is_carried || role.is_some() || self.role >= Some(Role::Input) {
            (self.name, self.role) = (last, role.or(self.role.filter(|&role| role == Role::Input)));
        }
        self.words.clear();
        (self.is_assigned, self.is_carried) = (true, false);
    }

    /// `before` is the text up to the list, and `next` the token after it.
    pub fn classify(&self, before: &str, list: &Value, next: Option<&Token>) -> Bracket {
        let touches =
            |signs: &str| !self.words.is_empty() && before.ends_with(|last| is_word_part(last) || signs.contains(last));
        if !list.text.starts_with('[') {
            let is_count =
                list.text.starts_with('(') && matches!(&list.items[..], [count] if count.kind == Kind::Number);
            let is_before_list = |next: &Token| {
                matches!(next.kind, TokenKind::Open('[' | '{') | TokenKind::Assign) && !next.gap.ends_phrase()
            };
            if is_count && next.is_some_and(is_before_list) {
                return Bracket::Type;
            }
            return if list.text.starts_with('(') && touches(">]!") { Bracket::Call } else { Bracket::List };
        }
        let (is_short, has_string) = (list.items.len() < 2, list.has(&Value::is_quoted));
        if is_short && touches(">]") {
            return match (list.text, &self.words[..]) {
                ("[0]", [.., Token { text: "new", .. }, _]) => Bracket::EmptyArray,
                _ if has_string => Bracket::Lookup,
                _ if list.items.is_empty() => Bracket::Type,
                _ => Bracket::Index,
            };
        }
        let is_type = next.is_some_and(|next| match next.kind {
            TokenKind::Word => is_short && next.gap.is_empty(),
            TokenKind::Assign => self.is_assigned && list.text.contains(is_letter),
            _ => false,
        });
        if is_type && !has_string { Bracket::Type } else { Bracket::List }
    }

    /// After `=` an index is a part of the value. Before it, and with no type, `grid[0] =` changes an element.
    pub fn index(&mut self, index: Token<'a>) {
        if self.is_assigned {
            self.push(index);
        } else {
            self.is_change |= self.words.len() == 1 && !index.text.contains(is_letter);
        }
    }

    /// Takes the name of a function off the words, with the object or the type that it belongs to.
    pub fn take_callee(&mut self) -> Vec<Token<'a>> {
        let mut start = self.words.len().saturating_sub(1);
        while start > 0 && (self.words[start].kind == TokenKind::Dot || self.words[start - 1].kind == TokenKind::Dot) {
            start -= 1;
        }
        self.words.split_off(start)
    }

    /// Gives a value its label. `gap` is the one before the value itself.
    pub fn apply(&self, value: &mut Value<'a>, gap: Gap) {
        value.gap = self.first.map_or(gap, |first| first.gap);
        // The colon that ends a line of Python labels no statement on the next.
        let is_assigned = self.is_assigned && !(self.is_carried && !self.words.is_empty() && value.kind != Kind::List);
        value.role = self.role_of_words().or(self.role.filter(|_| is_assigned));
        value.label = match self.words[..] {
            _ if is_assigned => Label::Name,
            [] => Label::None,
            // The last item of a list in prose.
            [Token { text: "and" | "и", .. }] => Label::None,
            _ => Label::Words,
        };
        if is_assigned {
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

    /// The origin of a value with this role in the section.
    pub fn origin(self, role: Option<Role>) -> Origin {
        match (self.0, role) {
            (Some(Role::Stdout), _) | (_, Some(Role::Stdout)) => Origin::Stdout,
            (Some(_), _) | (_, Some(Role::Explanation | Role::Output | Role::Other)) => Origin::Output,
            _ => Origin::Live,
        }
    }
}

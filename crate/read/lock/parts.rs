//! The values that could be a part of a lock: codes, and lists of them.

use crate::read::parse::{Kind, Label, Origin, Parsed, Value};
use crate::read::words::{Role, is_listed, lower_case};
use bfs_core::look_alike::as_digit;
use hashbrown::HashMap;
use std::rc::Rc;

/// A number this long is more likely a code than a count.
const CODE_WIDTH: usize = 3;
/// A longer list is not followed through its variable, since each use would go through its codes again.
const MAX_PASSED_ON: usize = 1000;
/// What stands for an empty list.
const NOTHING: &str = "none null nil empty no nothing нет 无";

#[derive(Clone)]
pub struct Part<'a> {
    /// Where the codes are written. For a variable that is passed on, where it was assigned.
    pub value: &'a Value<'a>,
    pub codes: Rc<[&'a str]>,
    pub is_list: bool,
    /// What is computed or cut short in it.
    pub flaw: Option<&'a Value<'a>>,
    pub role: Option<Role>,
    pub label: Label,
    pub origin: Origin,
    /// Parts between the same brackets share this number, which is 0 outside all.
    pub scope: usize,
}

impl Part<'_> {
    pub fn width(&self) -> Option<usize> {
        self.codes.first().map(|code| code.chars().count())
    }

    pub fn is_quoted(&self) -> bool {
        self.value.is_quoted() || self.value.items.first().is_some_and(Value::is_quoted)
    }

    /// Whether it is written as no count or index is.
    pub fn looks_like_code(&self) -> bool {
        self.is_quoted() || self.width().is_some_and(|width| width >= CODE_WIDTH)
    }

    /// Whether it has one of the lock's own labels.
    pub fn is_named(&self) -> bool {
        matches!(self.role, Some(Role::DeadEnds | Role::Target | Role::Start))
    }

    pub fn is_zeros(&self) -> bool {
        self.codes.iter().all(|code| code.bytes().all(|digit| digit == b'0'))
    }

    /// Whether it is a program's own and holds no code, as `dead = set(deadends)` and `start = ["0000"]` are.
    pub fn is_programs_own(&self) -> bool {
        let has_code = || self.value.has(&|value| value.is_quoted() && is_code(value.content()));
        let is_frontier = !self.is_list
            && self.value.kind == Kind::List
            && self.codes.len() <= usize::from(self.role == Some(Role::Start))
            && self.is_zeros();
        is_frontier || (self.flaw.is_some() && self.codes.is_empty() && !has_code())
    }

    /// Where codes are in quotes, a bare number is a count, a size or a year unless something says otherwise.
    fn is_count(&self) -> bool {
        let is_even = self.codes.iter().all(|code| code.len() == self.codes[0].len());
        let is_said = match self.role {
            Some(Role::Start) => !self.is_zeros() && (self.label == Label::Name || self.looks_like_code()),
            Some(Role::DeadEnds | Role::Target) => self.label == Label::Name || self.looks_like_code(),
            _ => self.label == Label::None && self.scope == 0,
        };
        let has_leading_zero = self.codes.iter().any(|code| code.len() > 1 && code.starts_with('0'));
        let is_bare = !self.is_quoted() && !self.codes.is_empty() && !has_leading_zero;
        is_bare && !is_said && !(self.value.is_list() && is_even && self.looks_like_code())
    }
}

/// All parts, in the order of the text.
pub fn parts<'a>(parsed: &'a Parsed<'a>) -> Vec<Part<'a>> {
    let mut finder = Finder::default();
    finder.search(&parsed.values, None, None);
    let mut parts = finder.parts;
    parts.retain(|part| !matches!(part.role, Some(Role::Output | Role::Other | Role::Explanation | Role::Stdout)));
    if parts.iter().any(Part::is_quoted) {
        parts.retain(|part| !part.is_count());
    }
    parts
}

#[derive(Default)]
struct Finder<'a> {
    parts: Vec<Part<'a>>,
    /// The index of the part that was last assigned to each name.
    variables: HashMap<&'a str, usize>,
    scopes: usize,
}

impl<'a> Finder<'a> {
    /// `string` is the part whose content the values are, and `computed` the value whose operands they are.
    fn search(&mut self, values: &'a [Value<'a>], string: Option<&Part<'a>>, computed: Option<&'a Value<'a>>) {
        let scope = string.map_or(self.scopes, |string| string.scope);
        self.scopes += 1;
        for value in values {
            let Value { role, label, origin, .. } = *value;
            let mut part = Part { value, codes: Rc::new([]), is_list: false, flaw: None, role, label, origin, scope };
            if let Some(string) = string.filter(|_| values.len() == 1 && label == Label::None) {
                (part.role, part.label) = (string.role, string.label);
            }
            let variable = (value.kind == Kind::Word).then(|| self.variables.get(value.text)).flatten();
            if let Some(variable) = variable.map(|&at| self.parts[at].clone()) {
                let role = if part.is_named() { part.role } else { variable.role };
                part = Part { role, label: part.label, origin, scope, ..variable };
            } else if !fill(&mut part) {
                match value.kind {
                    Kind::String => self.search(&value.items, Some(&part), computed),
                    // A route, as in the statement's explanation.
                    Kind::Computed if value.text.contains("\" ->") || value.text.contains("\" →") => {}
                    Kind::Computed => self.search(&value.items, None, Some(value)),
                    _ => self.search(&value.items, None, None),
                }
                continue;
            }
            if label == Label::Name && part.codes.len() <= MAX_PASSED_ON {
                self.variables.insert(value.name, self.parts.len());
            }
            self.parts.push(Part { flaw: computed.or(part.flaw), ..part });
        }
    }
}

/// Finds the codes of a value, and says whether it is a part. Anything that is assigned to one of our labels is, so
/// that it is an error and not lost.
fn fill(part: &mut Part) -> bool {
    let value = part.value;
    let is_assigned = part.is_named() && part.label == Label::Name;
    let is_item = |item: &Value| item.is_scalar() && item.label == Label::None;
    let is_name = |item: &Value| {
        item.kind == Kind::Word
            && !is_code(item.text)
            && !(is_assigned && item.text.chars().all(|sign| as_digit(sign).is_some()))
    };
    let mut codes = Vec::new();
    match value.kind {
        Kind::Prose if value.text.is_empty() => return false,
        Kind::Word if part.role == Some(Role::DeadEnds) && is_listed(&lower_case(value.text), NOTHING) => {}
        Kind::String if !value.items.is_empty() => return false,
        _ if value.is_scalar() && (is_code(value.content()) || (is_assigned && !is_name(value))) => {
            codes.extend(value.content().split([' ', ',']).filter(|code| !code.is_empty()));
        }
        Kind::List | Kind::Run => {
            let has_codes = value.items.iter().any(|item| is_item(item) && is_code(item.content()));
            let is_empty_list =
                value.items.is_empty() && value.text != "()" && (part.label == Label::None || value.text != "{}");
            // Brackets also hold a whole case, or the statements of a program.
            let is_case = value.items.iter().any(|item| item.is_list() || item.label == Label::Name || is_name(item));
            if !is_assigned && (is_case || !(has_codes || is_empty_list)) {
                return false;
            }
            part.flaw = value.items.iter().find(|item| !is_item(item) || is_name(item));
            codes.extend(
                value
                    .items
                    .iter()
                    .filter(|item| is_item(item) && !is_name(item))
                    .map(|item| item.content().trim_ascii()),
            );
        }
        _ if is_assigned => part.flaw = Some(value),
        _ => return false,
    }
    part.is_list = part.role == Some(Role::DeadEnds) || (!part.is_named() && (value.is_list() || codes.len() > 1));
    part.codes = codes.into();
    true
}

/// Whether a text is mostly digits, or signs that look like them.
fn is_code(text: &str) -> bool {
    let signs = || text.chars().filter(|sign| !matches!(sign, ' ' | ','));
    let digits = || signs().filter(|&sign| !sign.is_ascii_alphabetic() && as_digit(sign).is_some());
    !text.starts_with('-') && 2 * digits().count() > signs().count()
}

//! Sorts parts into cases. Our labels say which part is which; without them, a list and a code side by side do.

use super::parts::Part;
use crate::read::parse::{Kind, Label, Parsed};
use crate::read::words::Role;

#[derive(Clone, Copy, Default)]
pub struct Case<'p> {
    pub dead_ends: Option<&'p Part<'p>>,
    pub target: Option<&'p Part<'p>>,
    pub start: Option<&'p Part<'p>>,
}

impl<'p> Case<'p> {
    pub fn parts(&self) -> impl Iterator<Item = (&'static str, &'p Part<'p>)> {
        let parts = [("deadends", self.dead_ends), ("target", self.target), ("start", self.start)];
        parts.into_iter().filter_map(|(name, part)| Some((name, part?)))
    }

    pub fn dead_codes(&self) -> &'p [&'p str] {
        self.dead_ends.map_or(&[], |list| &list.codes)
    }

    /// The parts of both, unless they differ in one.
    fn merged(self, other: Self) -> Option<Self> {
        let merge = |own: Option<&'p Part>, other: Option<&'p Part>| match own.zip(other) {
            Some((own, other)) if !std::ptr::eq(own.value, other.value) && own.codes != other.codes => None,
            _ => Some(own.or(other)),
        };
        let (target, start) = (merge(self.target, other.target)?, merge(self.start, other.start)?);
        Some(Self { dead_ends: merge(self.dead_ends, other.dead_ends)?, target, start })
    }
}

/// The cases, and the parts that are in none. A case ends where one of its parts comes again with other codes.
pub fn cases<'p>(parsed: &Parsed, parts: &[&'p Part<'p>]) -> (Vec<Case<'p>>, Vec<&'p Part<'p>>) {
    let has_target = parts.iter().any(|part| part.role == Some(Role::Target));
    let (mut cases, mut left_over): (Vec<Case>, _) = (Vec::new(), Vec::new());
    let mut rest = parts.iter().copied().peekable();
    while let Some(part) = rest.next() {
        let mut found = Case::default();
        let completes_case =
            part.is_named() && cases.last().is_some_and(|last| last.target.is_none() && last.dead_ends.is_some());
        if let Some(pair) =
            rest.peek().filter(|_| !completes_case || part.is_list).and_then(|next| pair(part, next, has_target))
        {
            found = pair;
            rest.next();
        } else if part.role == Some(Role::DeadEnds) {
            found.dead_ends = Some(part);
        } else if part.role == Some(Role::Start) {
            found.start = Some(part);
        } else if part.role == Some(Role::Target) || (parts.len() == 1 && is_target_alone(parsed, part)) {
            found.target = Some(part);
        } else {
            left_over.push(part);
            continue;
        }
        let merged = cases.last().and_then(|last| last.merged(found));
        cases.truncate(cases.len() - usize::from(merged.is_some()));
        cases.push(merged.unwrap_or(found));
    }
    // A solver's own `start = "0000"` or `dead = {"0000"}` is no case.
    let is_meant =
        |list: &Part| !list.is_zeros() || (!parsed.has_calls && !list.codes.is_empty()) || list.flaw.is_some();
    cases.retain(|case| case.target.is_some() || case.dead_ends.is_some_and(is_meant));
    (cases, left_over)
}

/// Whether no label keeps a part from being what its place says.
fn is_free(part: &Part) -> bool {
    matches!(part.role, Some(Role::Input | Role::Title | Role::Passcode))
        || (part.label == Label::None && !part.is_named())
}

/// Whether a code, or its digits on one line, is the whole input.
fn is_target_alone(parsed: &Parsed, part: &Part) -> bool {
    let is_digits = part.value.kind == Kind::Run && part.codes.len() > 2 && part.width() == Some(1);
    let is_code = !part.is_list || (is_digits && !part.value.text.contains('\n'));
    let is_input = matches!(part.role, Some(Role::Input | Role::Passcode));
    is_code && (is_input || (part.label == Label::None && parsed.is_alone(part.value)))
}

/// The case of a list and a code, in either order, if their places make them dead ends and a target.
fn pair<'p>(first: &'p Part<'p>, second: &'p Part<'p>, has_target: bool) -> Option<Case<'p>> {
    let (list, code) = if first.is_list { (first, second) } else { (second, first) };
    // A short number in brackets is more likely a count.
    if !list.is_list || code.is_list || list.scope != code.scope || !(code.looks_like_code() || code.scope == 0) {
        return None;
    }
    let has_same_width = list.width().is_none_or(|width| Some(width) == code.width());
    let is_pair = if first.is_list && code.label == Label::None {
        // One label may stand for both, in any language. Codes of different lengths pair so that the error names them.
        has_same_width || !has_target
    } else if list.is_named() || (list.role == Some(Role::Input) && !code.is_named()) {
        // The one code beside dead ends, or beside the input's list, is the target, whatever it is called.
        has_same_width && !code.is_named() && (is_free(code) || (!has_target && code.label == Label::Name))
    } else {
        has_same_width && is_free(list) && (code.role == Some(Role::Target) || is_free(code))
    };
    is_pair.then_some(Case { dead_ends: Some(list), target: Some(code), start: None })
}

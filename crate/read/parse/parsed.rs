//! A parsed text, and the checks that every value must pass before a puzzle is made of it.

use super::blocks::Block;
use super::value::{Kind, Origin, Value};
use crate::read::text::{Text, begins_in, end_of, lines_around, offset_in};
use bfs_core::error::{Cause, Error};

/// A value among more than these is not alone, whatever they are.
const FEW_VALUES: usize = 100;
/// A longer line is prose.
const MAX_NOTICE: usize = 40;

pub struct Parsed<'a> {
    pub text: &'a Text<'a>,
    /// Only a maze wants blocks of rows. To the other puzzles a column of codes is a list.
    pub wants_rows: bool,
    /// Those of the comments come last.
    pub values: Vec<Value<'a>>,
    pub blocks: Vec<Block<'a>>,
    /// The words outside strings, and the names of fields.
    pub words: Vec<(&'a str, Origin)>,
    /// Whether the text is a program, as far as a call outside its comments tells.
    pub has_calls: bool,
    pub faults: Vec<Fault<'a>>,
    pub changes: Vec<Change<'a>>,
    /// The tokens so far, weighted by the time that they take.
    pub work: usize,
}

/// A quote or a bracket that has no partner.
pub struct Fault<'a> {
    pub cause: Cause,
    pub sign: &'a str,
    pub origin: Origin,
}

/// A statement that computes a variable or changes it, such as `grid.append("..b")`.
pub struct Change<'a> {
    pub variable: &'a str,
    pub statement: &'a str,
    pub origin: Origin,
}

impl Parsed<'_> {
    /// Refuses a value beside which a quote or a bracket has no partner, or whose variable is changed later.
    pub fn check(&self, value: &Value) -> Result<(), Error> {
        self.check_pairs(value.text, value.origin)?;
        let is_later =
            |change: &&Change| change.origin <= value.origin && change.statement.as_ptr() > value.text.as_ptr();
        let change = self.changes.iter().filter(is_later).find(|change| change.variable == value.name);
        change.map_or(Ok(()), |change| Err(self.text.fail(Cause::Computed, change.statement)))
    }

    /// Refuses a part after which a console or a chat says that it has left something out, as in `(27 more lines)`.
    pub fn check_end(&self, part: &str) -> Result<(), Error> {
        let lines = lines_around(&self.text.clean, end_of(part), 1);
        let is_notice = |line: &&str| {
            let before_more = line.split_once(" more").map_or("", |(before, _)| before);
            let has_count = before_more.ends_with(|last: char| last.is_ascii_digit());
            line.len() < MAX_NOTICE && (has_count || line.contains("truncated") || line.contains("omitted"))
        };
        let notice = lines[offset_in(lines, end_of(part))..].split('\n').find(is_notice);
        notice.map_or(Ok(()), |line| Err(self.text.fail(Cause::CutShort, line.trim_ascii())))
    }

    /// Refuses what stands in a list or for a value, and is computed, cut short or of another kind.
    pub fn refuse(&self, flaw: &Value, other_kind: Cause) -> Error {
        // Dots within quotes are cells.
        let mut unquoted = flaw.text.split(['"', '\'']).step_by(2);
        let has_ellipsis = flaw.text == "etc" || unquoted.any(|part| part.contains("...") || part.contains('…'));
        let cause = match flaw.kind {
            _ if has_ellipsis => Cause::CutShort,
            Kind::Computed | Kind::Call => Cause::Computed,
            _ => other_kind,
        };
        self.text.fail(cause, flaw.text)
    }

    /// A lost quote or a list's bracket can cut a row or a code off on the line above or below, too.
    pub fn check_pairs(&self, part: &str, origin: Origin) -> Result<(), Error> {
        if self.faults.is_empty() {
            return Ok(());
        }
        let [own_lines, near_lines] = [0, 1].map(|more| lines_around(&self.text.clean, part, more));
        let near = self.faults.iter().filter(|&&Fault { sign, origin: its_origin, .. }| {
            // Half a program has parentheses and braces without partners on other lines.
            let is_programs = sign.starts_with(['(', ')']) || (sign.starts_with(['{', '}']) && !part.starts_with('{'));
            let lines = if is_programs && self.has_calls { own_lines } else { near_lines };
            // A `]` too many has closed a list early, however far off. Outside a program, a `{` has nested one.
            let is_of_list = (sign == "]" && part.starts_with('[')) || (sign == "{" && !self.has_calls);
            (is_of_list || begins_in(lines, sign)) && its_origin <= origin
        });
        // A lost quote hides brackets, so it is the cause of their faults.
        let fault = near.min_by_key(|fault| fault.cause != Cause::LoneQuote);
        fault.map_or(Ok(()), |fault| Err(self.text.fail(fault.cause, fault.sign)))
    }

    /// Whether a value is all that the text holds, besides brackets and calls around it, comments and an answer.
    pub fn is_alone(&self, value: &Value) -> bool {
        let is_answer = |other: &Value| other.kind == Kind::Number && other.text.len() < 3 && value.kind != other.kind;
        let mut values = &self.values;
        while values.len() <= FEW_VALUES {
            let mut peers = values.iter().filter(|other| other.origin <= value.origin && !is_answer(other));
            let (Some(only), None) = (peers.next(), peers.next()) else { return false };
            if std::ptr::eq(only, value) {
                return true;
            }
            values = &only.items;
        }
        false
    }
}

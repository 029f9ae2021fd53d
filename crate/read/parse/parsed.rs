//! A parsed text, and the checks that every value must pass before a puzzle is made of it.

use super::blocks::Block;
use super::value::{Kind, Standing, Value};
use crate::read::text::{Text, begins_in, lines_around};
use bfs_core::error::{Cause, Error};

pub struct Parsed<'a> {
    pub text: &'a Text<'a>,
    /// Only a maze wants blocks of rows. To the other puzzles a column of codes is a list.
    pub wants_rows: bool,
    /// Those of the comments come last.
    pub values: Vec<Value<'a>>,
    pub blocks: Vec<Block<'a>>,
    /// The words outside strings, and the names of fields.
    pub words: Vec<(&'a str, Standing)>,
    /// Whether the text is a program, as far as a call outside its comments tells.
    pub has_calls: bool,
    /// Quotes and brackets that have no partner.
    pub faults: Vec<(Cause, &'a str, Standing)>,
    /// Each variable that a statement such as `grid.append("..b")` changes, with that statement.
    pub changes: Vec<(&'a str, &'a str, Standing)>,
    pub tokens: usize,
}

impl Parsed<'_> {
    /// Refuses a value beside which a quote or a bracket has no partner, or whose variable is changed later.
    pub fn check(&self, value: &Value) -> Result<(), Error> {
        self.check_pairs(value.text, value.standing)?;
        for &(name, statement, standing) in &self.changes {
            if name == value.name
                && !name.is_empty()
                && standing <= value.standing
                && statement.as_ptr() > value.text.as_ptr()
            {
                return Err(self.text.fail(Cause::Computed, statement));
            }
        }
        Ok(())
    }

    /// A lost quote or a list's bracket can cut a row or a code off on the line above or below, too.
    pub fn check_pairs(&self, part: &str, standing: Standing) -> Result<(), Error> {
        if self.faults.is_empty() {
            return Ok(());
        }
        let [own_lines, near_lines] = [0, 1].map(|more| lines_around(&self.text.clean, part, more));
        let near = self.faults.iter().filter(|&&(_, sign, its_standing)| {
            let is_programs = sign.starts_with(['(', ')']) || (sign.starts_with(['{', '}']) && !part.starts_with('{'));
            let lines = if is_programs && self.has_calls { own_lines } else { near_lines };
            // A `]` too many has closed a list early, however far above.
            (begins_in(lines, sign) || (sign == "]" && part.starts_with('['))) && its_standing <= standing
        });
        // A lost quote hides brackets, so it is the cause of their faults.
        let fault = near.min_by_key(|&&(cause, ..)| cause != Cause::LoneQuote);
        fault.map_or(Ok(()), |&(cause, sign, _)| Err(self.text.fail(cause, sign)))
    }

    /// Whether a value is all that the text holds, besides brackets and calls around it, comments and an answer.
    pub fn is_alone(&self, value: &Value) -> bool {
        let is_answer = |other: &Value| other.kind == Kind::Number && other.text.len() < 3 && value.kind != other.kind;
        let mut values = &self.values;
        loop {
            let mut peers = values.iter().filter(|other| other.standing <= value.standing && !is_answer(other));
            let (Some(only), None) = (peers.next(), peers.next()) else { return false };
            if std::ptr::eq(only, value) {
                return true;
            }
            values = &only.items;
        }
    }
}

//! From tokens to labelled values. It knows no language: a value is a literal, and the words before it are its label.

use super::blocks::GROUND;
use super::calls::{changes_its_object, is_conversion, resolve};
use super::label::{Lead, Section};
use super::parsed::Parsed;
use super::quotes::is_template;
use super::runs::{join_runs, unlabel_tuples};
use super::tokens::{Sort, Token, tokenize};
use super::value::{Gap, Kind, Label, Standing, Value};
use crate::read::text::{Text, offset_in, span};
use crate::read::words::{Role, has_word, is_letter, is_word_part};
use bfs_core::error::{Cause, Error};
use std::mem::{replace, take};

const MAX_BRACKETS: usize = 64;
/// A case in a string in a string, as in a test of a JSON file.
const MAX_STRINGS: usize = 2;

pub fn parse<'a>(text: &'a Text<'a>, wants_rows: bool) -> Result<Parsed<'a>, Error> {
    let (values, blocks, words, faults, changes) = Default::default();
    let mut parsed = Parsed { text, wants_rows, values, blocks, words, has_calls: false, faults, changes, tokens: 0 };
    parsed.values = values_of(&mut parsed, &text.clean, Standing::Live, 0)?;
    Ok(parsed)
}

/// The values of the whole text, or of the content of a string that lies within this many.
fn values_of<'a>(
    parsed: &mut Parsed<'a>,
    text: &'a str,
    standing: Standing,
    strings: usize,
) -> Result<Vec<Value<'a>>, Cause> {
    let [live, comments] = tokenize(parsed, text, standing)?;
    let mut values = Vec::new();
    for (tokens, standing) in [(&live, standing), (&comments, standing.max(Standing::Comment))] {
        let mut parser = Parser { parsed, tokens, open: Vec::new(), section: Section::default(), standing, strings };
        values.extend(parser.sequence()?);
    }
    Ok(values)
}

struct Parser<'a, 'p> {
    parsed: &'p mut Parsed<'a>,
    /// Those that are left.
    tokens: &'p [Token<'a>],
    open: Vec<char>,
    section: Section,
    /// No value here has a better one.
    standing: Standing,
    strings: usize,
}

/// The values between two brackets, or of a whole text. A comma, a line end or a full stop ends a phrase.
#[derive(Default)]
struct Sequence<'a> {
    values: Vec<Value<'a>>,
    lead: Lead<'a>,
    /// Whether the last value is in the present phrase, with no word after it.
    is_after_value: bool,
    /// Whether the last value is computed, and the next is its operand.
    wants_operand: bool,
}

impl<'a> Parser<'a, '_> {
    fn next_if(&mut self, test: impl Fn(&Token) -> bool) -> Option<Token<'a>> {
        let (first, rest) = self.tokens.split_first().filter(|(first, _)| test(first))?;
        self.tokens = rest;
        Some(*first)
    }

    /// The sort of the next token, if that is in the same phrase.
    fn next_sort(&self) -> Option<Sort> {
        self.tokens.first().filter(|next| !next.gap.ends_phrase()).map(|next| next.sort)
    }

    fn span(&self, one: &str, other: &str) -> &'a str {
        span(&self.parsed.text.clean, one, other)
    }

    fn standing_of(&self, role: Option<Role>) -> Standing {
        self.standing.max(self.section.standing(role))
    }

    /// The values up to a bracket that closes an open one.
    fn sequence(&mut self) -> Result<Vec<Value<'a>>, Cause> {
        let mut sequence = Sequence::default();
        while let Some((&token, rest)) = self.tokens.split_first() {
            if matches!(token.sort, Sort::Close(bracket) if self.open.contains(&bracket)) {
                break;
            }
            // A line may begin with the `+` that joins it to the last.
            if token.gap.ends_phrase() && (token.text != "+" || token.gap.has_comma) {
                self.end_phrase(&mut sequence, token.gap);
            }
            self.tokens = rest;
            self.take(&mut sequence, token)?;
        }
        self.end_words(&mut sequence);
        unlabel_tuples(&mut sequence.values);
        Ok(join_runs(&self.parsed.text.clean, sequence.values, !self.open.is_empty()))
    }

    fn take(&mut self, sequence: &mut Sequence<'a>, token: Token<'a>) -> Result<(), Cause> {
        let next = self.next_sort();
        let is_literal_next = matches!(next, Some(Sort::Number | Sort::String(_) | Sort::Open(_)));
        let is_after_value = take(&mut sequence.is_after_value);
        let may_be_answered = is_after_value
            && sequence.values.last().is_some_and(|last| !matches!(last.kind, Kind::Number | Kind::Computed));
        let lead = &mut sequence.lead;
        match token.sort {
            Sort::Word | Sort::Dot => {
                self.parsed.words.push((token.text, self.standing_of(lead.role)));
                lead.push(token);
            }

            Sort::String(_) if next == Some(Sort::Assign) && self.is_key(token.text) => {
                self.parsed.words.push((token.text.trim_matches(['"', '\'']), self.standing_of(None)));
                lead.push(token);
            }
            // The number in `Example 1:`.
            Sort::Number if token.text.len() < 3 && lead.role_of_words() == Some(Role::Title) => lead.push(token),
            Sort::Number | Sort::String(_) | Sort::Rows(_) => self.literal(sequence, token)?,
            Sort::Open(_) => self.bracket(sequence, token)?,
            Sort::Close(_) => self.parsed.faults.push((Cause::Unopened, token.text, self.standing)),
            Sort::Assign | Sort::Change if !lead.words.is_empty() => {
                lead.is_change |= token.sort == Sort::Change;
                sequence.wants_operand = false;
                self.assign(lead);
            }
            // An answer follows: `["@.a"] -> 2`.
            Sort::Comparison | Sort::Assign if may_be_answered && next == Some(Sort::Number) => {}
            // As in `char *target`.
            Sort::Operator if !lead.words.is_empty() && !lead.is_assigned && next == Some(Sort::Word) => {}
            Sort::Operator => self.operator(sequence, token, is_after_value),
            Sort::Comparison if !lead.words.is_empty() && is_literal_next => self.operator(sequence, token, false),
            // Any sign between two literals is an operator in some language.
            _ if is_after_value && is_literal_next => self.operator(sequence, token, true),
            // A sign that could be a cell must not vanish from a list.
            _ if !self.open.is_empty() && !is_literal_next && token.text.starts_with(GROUND) => lead.push(token),
            _ => sequence.is_after_value = is_after_value,
        }
        Ok(())
    }

    fn is_key(&self, string: &str) -> bool {
        !string.contains(['#', '@']) && (has_word(string) || (!self.open.is_empty() && string.contains(is_letter)))
    }

    /// Closes a label. One that begins a line may open or end a section.
    fn assign(&mut self, lead: &mut Lead) {
        lead.assign();
        if let Some(first) = lead.first.filter(|first| first.gap.line_ends > 0 && self.open.is_empty()) {
            self.section.enter(first.text, lead.role, self.next_sort().is_none());
        }
    }

    fn end_phrase(&mut self, sequence: &mut Sequence<'a>, gap: Gap) {
        let (lead, is_line_end) = (&mut sequence.lead, !gap.has_comma && !gap.has_stop);
        if gap.line_ends > 1 {
            self.section.end_paragraph();
        }
        if is_line_end && lead.is_heading() {
            self.assign(lead);
        }
        lead.is_carried = is_line_end && lead.is_assigned && lead.words.is_empty();
        if !lead.is_carried {
            self.end_words(sequence);
        }
        // An operand may stand on the line after a `+`.
        sequence.wants_operand &= is_line_end && sequence.values.last().is_some_and(|last| last.text.ends_with('+'));
        sequence.is_after_value = false;
    }

    /// Makes a value of the words that label no other, and an empty one for a label with nothing after it.
    fn end_words(&mut self, sequence: &mut Sequence<'a>) {
        let Some(first) = sequence.lead.first else { return };
        let value = match take(&mut sequence.lead.words)[..] {
            [] => Value::new(Kind::Prose, &first.text[..0]),
            [word] => Value::new(Kind::Word, word.text),
            [first, .., last] => Value::new(Kind::Prose, self.span(first.text, last.text)),
        };
        self.add(sequence, value, first.gap);
    }

    /// Labels a value, and adds it to the sequence or as an operand to the value before it.
    fn add(&mut self, sequence: &mut Sequence<'a>, mut value: Value<'a>, gap: Gap) {
        let lead = take(&mut sequence.lead);
        lead.label(&mut value, gap);
        value.standing = value.standing.max(self.standing_of(value.role));
        if let Some(first) = lead.first.filter(|_| lead.is_change && lead.is_assigned) {
            self.parsed.changes.push((value.name, self.span(first.text, value.text), value.standing));
            value = value.inside(Kind::Computed);
        }
        // In brackets, the words before a list are its type.
        if value.kind == Kind::List && value.label == Label::Words && !self.open.is_empty() {
            (value.label, value.role) = (Label::None, value.role.filter(|&role| role == Role::DeadEnds));
        }
        sequence.is_after_value = true;
        match sequence.values.last_mut().filter(|_| take(&mut sequence.wants_operand)) {
            Some(computed) => {
                computed.text = self.span(computed.text, value.text);
                computed.items.push(value);
            }
            None => sequence.values.push(value),
        }
    }

    /// Makes the value before an operator computed. With none before it, the operator is a computed value itself.
    fn operator(&mut self, sequence: &mut Sequence<'a>, token: Token<'a>, is_after_value: bool) {
        // Strings that are joined line by line are a run.
        let is_line = |last: &Value| last.content().ends_with("\\n");
        if token.text == "+" && is_after_value && sequence.values.last().is_some_and(is_line) {
            return;
        }
        if !sequence.lead.words.is_empty() {
            self.end_words(sequence);
        } else if !is_after_value && !sequence.wants_operand {
            self.add(sequence, Value::new(Kind::Computed, token.text), token.gap);
        }
        let mut computed = sequence.values.pop().expect("there is a value by now").inside(Kind::Computed);
        computed.text = self.span(computed.text, token.text);
        sequence.values.push(computed);
        (sequence.wants_operand, sequence.is_after_value) = (true, false);
    }

    fn literal(&mut self, sequence: &mut Sequence<'a>, token: Token<'a>) -> Result<(), Cause> {
        let lead = &sequence.lead;
        let value = match token.sort {
            Sort::Rows(block) => Value::new(Kind::Rows(block), token.text),
            Sort::String(quotes) => {
                let is_docstring = quotes[1] == 3 && lead.first.is_none() && !self.open.contains(&'(');
                let least = if is_docstring { Standing::Comment } else { Standing::Live };
                let standing = self.standing_of(lead.role).max(least);
                self.string(Value { quotes, standing, ..Value::new(Kind::String, token.text) })?
            }
            _ => Value::new(Kind::Number, token.text),
        };
        // A type may stand between a name and its string or list. Words before a number are prose.
        let is_after_prose = value.kind == Kind::Number && lead.is_assigned && lead.role_of_words().is_none();
        if let Some(&last) = lead.words.last().filter(|_| is_after_prose) {
            self.end_words(sequence);
            sequence.lead.push(last);
        }
        self.add(sequence, value, token.gap);
        Ok(())
    }

    fn string(&mut self, mut string: Value<'a>) -> Result<Value<'a>, Cause> {
        let content = string.content();
        if content.len() > 2 && !content.bytes().all(|byte| byte.is_ascii_digit()) {
            if is_template(string.text, content) {
                return Ok(string.inside(Kind::Computed));
            }
            if self.strings < MAX_STRINGS && content.contains(['\n', '\\', '"', '\'', '[', '=', ':']) {
                string.items = values_of(self.parsed, content, string.standing, self.strings + 1)?;
            }
        }
        self.methods(string)
    }

    /// A list, a call or a subscript.
    fn bracket(&mut self, sequence: &mut Sequence<'a>, opening: Token<'a>) -> Result<(), Cause> {
        let (lead, clean) = (&mut sequence.lead, &self.parsed.text.clean);
        let before = &clean[..offset_in(clean, opening.text)];
        let touches_name = !lead.words.is_empty() && before.ends_with(|last| is_word_part(last) || ">]".contains(last));
        let is_square = opening.sort == Sort::Open('[');
        // The items of `expected = […]` are output too. The arguments of `expected = solve(…)` are not.
        let role = lead.role_of_words().or(lead.role).filter(|_| is_square);
        let (inner, mut gap) = (self.standing.max(Section::default().standing(role)), opening.gap);
        let outer = replace(&mut self.standing, inner);
        let mut value = self.list(opening)?;
        self.standing = outer;

        let is_subscript = is_square && touches_name && value.items.len() < 2;
        let is_typed = self.tokens.first().is_some_and(|next| next.sort == Sort::Word && next.gap.is_empty());
        let is_assigned_to = self.next_sort() == Some(Sort::Assign);
        if is_subscript && value.text == "[0]" && lead.words.iter().any(|word| word.text == "new") {
            value.items.clear();
        } else if is_square
            && !value.has(&Value::is_quoted)
            && (is_subscript
                || (is_typed && value.items.len() < 2)
                || (is_assigned_to && lead.is_assigned && value.text.contains(is_letter)))
        {
            // A part of a type or of a name. With no type before it, `grid[0] =` changes an element.
            lead.is_change |= is_subscript
                && lead.words.len() == 1
                && !lead.is_assigned
                && !value.text.contains(is_letter)
                && !value.items.is_empty();
            if is_subscript && lead.is_assigned && !value.items.is_empty() {
                lead.push(Token { sort: Sort::Dot, text: value.text, gap });
            }
            return Ok(());
        } else if is_subscript {
            (value.kind, value.text) = (Kind::Computed, self.span(lead.take_callee()[0].text, value.text));
        } else if opening.sort == Sort::Open('(') && (touches_name || (before.ends_with('!') && !lead.words.is_empty()))
        {
            gap = lead.words[lead.words.len() - 1].gap;
            value = self.call(lead, value);
        }
        if value.kind != Kind::Call {
            value = self.methods(value)?;
        }
        self.add(sequence, value, gap);
        Ok(())
    }

    fn call(&mut self, lead: &mut Lead<'a>, mut arguments: Value<'a>) -> Value<'a> {
        // A declaration in C++, such as `string target("0202")`.
        if let ([.., Token { text: "string", .. }, Token { sort: Sort::Word, .. }], 1) =
            (&lead.words[..], arguments.items.len())
        {
            lead.assign();
            return arguments.items.remove(0);
        }
        let callee = lead.take_callee();
        let call = Value { kind: Kind::Call, text: self.span(callee[0].text, arguments.text), ..arguments };
        if let [.., object, _, method] = callee[..]
            && changes_its_object(method.text)
        {
            self.parsed.changes.push((object.text, call.text, self.standing_of(None)));
        }
        let value = resolve(self.span(callee[0].text, callee[callee.len() - 1].text), call);
        self.parsed.has_calls |= self.standing_of(None) == Standing::Live;
        value
    }

    /// The items after an opening bracket.
    fn list(&mut self, opening: Token<'a>) -> Result<Value<'a>, Cause> {
        let Sort::Open(bracket) = opening.sort else { unreachable!("a list begins with a bracket") };
        if self.open.len() == MAX_BRACKETS {
            return Err(Cause::TooDeep);
        }
        self.open.push(bracket);
        let items = self.sequence()?;
        self.open.pop();
        let closing = self.next_if(|next| next.sort == Sort::Close(bracket)).map(|closing| closing.text);
        if closing.is_none() {
            self.parsed.faults.push((Cause::Unclosed, opening.text, self.standing));
        }
        let last = closing.or(items.last().map(|last| last.text)).unwrap_or(opening.text);
        Ok(Value { items, ..Value::new(Kind::List, self.span(opening.text, last)) })
    }

    /// Takes the methods and the subscripts after a literal. All but a conversion make it computed.
    fn methods(&mut self, mut value: Value<'a>) -> Result<Value<'a>, Cause> {
        loop {
            let mut method = None;
            if let [dot, name, rest @ ..] = self.tokens
                && dot.sort == Sort::Dot
                && name.sort == Sort::Word
                && !dot.gap.has_comma
            {
                (method, self.tokens) = (Some(name.text), rest);
            }
            let is_opening = |sort| sort == Sort::Open('[') || (method.is_some() && sort == Sort::Open('('));
            let opening = self.next_if(|next| next.gap.is_empty() && is_opening(next.sort));
            let arguments = opening.map(|opening| self.list(opening)).transpose()?;
            let Some(last) = arguments.as_ref().map(|list| list.text).or(method) else { return Ok(value) };
            if !method.is_some_and(|method| is_conversion(method, &value)) {
                value = value.inside(Kind::Computed);
                value.text = self.span(value.text, last);
                value.items.extend(arguments.map(|list| Value { kind: Kind::Call, ..list }));
            }
        }
    }
}

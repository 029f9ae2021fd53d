//! From tokens to labelled values. It knows no language: a value is a literal, and the words before it are its label.

use super::blocks::GROUND;
use super::calls::{changes_its_object, computes_variable, is_conversion, resolve};
use super::label::{Bracket, PendingLabel, Section};
use super::parsed::{Change, Fault, Parsed};
use super::quotes::is_template;
use super::runs::{join_runs, unlabel_tuples};
use super::tokens::{Token, TokenKind, tokenize};
use super::value::{Gap, Kind, Label, Origin, Value};
use crate::read::text::{Text, offset_in, span};
use crate::read::words::{Role, has_word, is_letter};
use bfs_core::error::{Cause, Error};
use std::mem::{replace, take};

const MAX_BRACKETS: usize = 64;
/// A case in a string in a string, as in a test of a JSON file.
const MAX_STRINGS: usize = 2;

pub fn parse<'a>(text: &'a Text<'a>, wants_rows: bool) -> Result<Parsed<'a>, Error> {
    let (values, blocks, words, faults, changes) = Default::default();
    let mut parsed = Parsed { text, wants_rows, values, blocks, words, has_calls: false, faults, changes, work: 0 };
    parsed.values = values_of(&mut parsed, &text.clean, Origin::Live, 0)?;
    Ok(parsed)
}

/// The values of the whole text, or of the content of a string that lies within this many.
fn values_of<'a>(
    parsed: &mut Parsed<'a>,
    text: &'a str,
    origin: Origin,
    strings: usize,
) -> Result<Vec<Value<'a>>, Cause> {
    let [live, comments] = tokenize(parsed, text, origin)?;
    let mut values = Vec::new();
    for (tokens, origin) in [(&live, origin), (&comments, origin.max(Origin::Comment))] {
        let mut parser = Parser { parsed, tokens, open: Vec::new(), section: Section::default(), origin, strings };
        values.extend(parser.sequence()?);
    }
    Ok(values)
}

struct Parser<'a, 'p> {
    parsed: &'p mut Parsed<'a>,
    /// The tokens that are not yet parsed.
    tokens: &'p [Token<'a>],
    /// The brackets around the present token.
    open: Vec<char>,
    section: Section,
    /// The best that a value in this text can have.
    origin: Origin,
    /// How many strings lie around the text.
    strings: usize,
}

/// The values between two brackets, or of a whole text. A comma, a line end or a full stop ends a phrase.
#[derive(Default)]
struct Sequence<'a> {
    values: Vec<Value<'a>>,
    label: PendingLabel<'a>,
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

    /// The kind of the next token, if that is in the same phrase.
    fn next_kind(&self) -> Option<TokenKind> {
        self.tokens.first().filter(|next| !next.gap.ends_phrase()).map(|next| next.kind)
    }

    fn is_last_word_next(&self) -> bool {
        let is_end = |token: &Token| token.gap.ends_phrase() || matches!(token.kind, TokenKind::Close(_));
        self.next_kind() == Some(TokenKind::Word) && self.tokens.get(1).is_none_or(is_end)
    }

    fn span(&self, one: &str, other: &str) -> &'a str {
        span(&self.parsed.text.clean, one, other)
    }

    fn fault(&mut self, cause: Cause, sign: &'a str) {
        self.parsed.faults.push(Fault { cause, sign, origin: self.origin });
    }

    fn origin_of(&self, role: Option<Role>) -> Origin {
        self.origin.max(self.section.origin(role))
    }

    /// The values up to a bracket that closes an open one.
    fn sequence(&mut self) -> Result<Vec<Value<'a>>, Cause> {
        let mut sequence = Sequence::default();
        while let Some((&token, rest)) = self.tokens.split_first() {
            if matches!(token.kind, TokenKind::Close(bracket) if self.open.contains(&bracket)) {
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
        for value in sequence.values.iter().filter(|value| computes_variable(value)) {
            let statement = self.span(value.name, value.text);
            self.parsed.changes.push(Change { variable: value.name, statement, origin: value.origin });
        }
        Ok(join_runs(&self.parsed.text.clean, sequence.values, !self.open.is_empty()))
    }

    fn take(&mut self, sequence: &mut Sequence<'a>, token: Token<'a>) -> Result<(), Cause> {
        let next = self.next_kind();
        let is_literal_next = matches!(next, Some(TokenKind::Number | TokenKind::String(_) | TokenKind::Open(_)));
        let is_after_value = take(&mut sequence.is_after_value);
        let may_be_answered = is_after_value
            && sequence.values.last().is_some_and(|last| !matches!(last.kind, Kind::Number | Kind::Computed));
        let label = &mut sequence.label;
        match token.kind {
            TokenKind::Word | TokenKind::Dot => {
                self.parsed.words.push((token.text, self.origin_of(label.role)));
                label.push(token);
            }
            // The name of a field.
            TokenKind::String(_) if next == Some(TokenKind::Assign) && self.is_key(token.text) => {
                self.parsed.words.push((token.text.trim_matches(['"', '\'']), self.origin_of(None)));
                label.push(token);
            }
            // The number in `Example 1:`.
            TokenKind::Number if token.text.len() < 3 && label.role_of_words() == Some(Role::Title) => {
                label.push(token)
            }
            TokenKind::Number | TokenKind::String(_) | TokenKind::Rows(_) => self.literal(sequence, token)?,
            TokenKind::Open(_) => self.bracket(sequence, token)?,
            TokenKind::Close(_) => self.fault(Cause::Unopened, token.text),
            TokenKind::Assign | TokenKind::Change if !label.words.is_empty() => {
                label.is_change |= token.kind == TokenKind::Change;
                sequence.wants_operand = false;
                self.assign(label);
            }
            // An answer follows: `["@.a"] -> 2`.
            TokenKind::Comparison | TokenKind::Assign if may_be_answered && next == Some(TokenKind::Number) => {}
            // As in `char *target`.
            TokenKind::Operator if !label.words.is_empty() && !label.is_assigned && next == Some(TokenKind::Word) => {}
            TokenKind::Operator => self.operator(sequence, token, is_after_value),
            TokenKind::Comparison if !label.words.is_empty() && is_literal_next => {
                self.operator(sequence, token, false)
            }
            // Any sign between two literals is an operator in some language, and so is one before a last name.
            _ if is_after_value && (is_literal_next || (token.kind == TokenKind::Sign && self.is_last_word_next())) => {
                self.operator(sequence, token, true)
            }
            // A sign that could be a cell must not vanish from a list.
            _ if !self.open.is_empty() && !is_literal_next && token.text.starts_with(GROUND) => label.push(token),
            _ => sequence.is_after_value = is_after_value,
        }
        Ok(())
    }

    fn is_key(&self, string: &str) -> bool {
        !string.contains(['#', '@']) && (has_word(string) || (!self.open.is_empty() && string.contains(is_letter)))
    }

    /// Closes a label. One that begins a line may open or end a section.
    fn assign(&mut self, label: &mut PendingLabel) {
        label.assign();
        if let Some(first) = label.first.filter(|first| first.gap.line_ends > 0 && self.open.is_empty()) {
            self.section.enter(first.text, label.role, self.next_kind().is_none());
        }
    }

    fn end_phrase(&mut self, sequence: &mut Sequence<'a>, gap: Gap) {
        let (label, is_line_end) = (&mut sequence.label, !gap.has_comma && !gap.has_stop);
        if gap.line_ends > 1 {
            self.section.end_paragraph();
        }
        if is_line_end && label.is_heading() {
            self.assign(label);
        }
        label.is_carried = is_line_end && label.is_assigned && label.words.is_empty();
        if !label.is_carried {
            self.end_words(sequence);
        }
        // An operand may stand on the line after a `+`.
        sequence.wants_operand &= is_line_end && sequence.values.last().is_some_and(|last| last.text.ends_with('+'));
        sequence.is_after_value = false;
    }

    /// Makes a value of the words that label no other, and an empty one for a label with nothing after it.
    fn end_words(&mut self, sequence: &mut Sequence<'a>) {
        let Some(first) = sequence.label.first else { return };
        let value = match take(&mut sequence.label.words)[..] {
            [] => Value::new(Kind::Prose, &first.text[..0]),
            [word] => Value::new(Kind::Word, word.text),
            [first, .., last] if last.text.ends_with(']') => {
                Value::new(Kind::Computed, self.span(first.text, last.text))
            }
            [first, .., last] => Value::new(Kind::Prose, self.span(first.text, last.text)),
        };
        self.add(sequence, value, first.gap);
    }

    /// Labels a value, and adds it to the sequence or as an operand to the value before it.
    fn add(&mut self, sequence: &mut Sequence<'a>, mut value: Value<'a>, gap: Gap) {
        let label = take(&mut sequence.label);
        label.apply(&mut value, gap);
        value.origin = value.origin.max(self.origin_of(value.role));
        if label.is_change && label.is_assigned {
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
        if !sequence.label.words.is_empty() {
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
        let label = &sequence.label;
        let value = match token.kind {
            TokenKind::Rows(block) => Value::new(Kind::Rows(block), token.text),
            TokenKind::String(quotes) => {
                let is_docstring = quotes[1] == 3 && label.first.is_none() && !self.open.contains(&'(');
                let least = if is_docstring { Origin::Comment } else { Origin::Live };
                let origin = self.origin_of(label.role).max(least);
                self.string(Value { quotes, origin, ..Value::new(Kind::String, token.text) })?
            }
            _ => Value::new(Kind::Number, token.text),
        };
        // A type may stand between a name and its string or list. Words before a number are prose.
        let is_after_prose = value.kind == Kind::Number && label.is_assigned && label.role_of_words().is_none();
        if let Some(&last) = label.words.last().filter(|_| is_after_prose) {
            self.end_words(sequence);
            sequence.label.push(last);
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
                string.items = values_of(self.parsed, content, string.origin, self.strings + 1)?;
            }
        }
        self.methods(string)
    }

    fn bracket(&mut self, sequence: &mut Sequence<'a>, opening: Token<'a>) -> Result<(), Cause> {
        let label = &mut sequence.label;
        // The items of `expected = […]` are output too. The arguments of `expected = solve(…)` are not.
        let role = label.role_of_words().or(label.role).filter(|_| opening.kind == TokenKind::Open('['));
        let inner = self.origin.max(Section::default().origin(role));
        let outer = replace(&mut self.origin, inner);
        let list = self.list(opening)?;
        self.origin = outer;

        let clean = &self.parsed.text.clean;
        let value = match label.classify(&clean[..offset_in(clean, opening.text)], &list, self.tokens.first()) {
            Bracket::List => self.methods(list)?,
            Bracket::EmptyArray => Value::new(Kind::List, list.text),
            Bracket::Call => self.call(label, list)?,
            Bracket::Lookup => {
                Value { kind: Kind::Computed, text: self.span(label.take_callee()[0].text, list.text), ..list }
            }
            Bracket::Index => {
                label.index(Token { kind: TokenKind::Dot, text: list.text, ..opening });
                return Ok(());
            }
            Bracket::Type => return Ok(()),
        };
        self.add(sequence, value, opening.gap);
        Ok(())
    }

    fn call(&mut self, label: &mut PendingLabel<'a>, mut arguments: Value<'a>) -> Result<Value<'a>, Cause> {
        // A declaration in C++, such as `string target("0202")`.
        if let ([.., Token { text: "string", .. }, Token { kind: TokenKind::Word, .. }], 1) =
            (&label.words[..], arguments.items.len())
        {
            label.assign();
            return Ok(arguments.items.remove(0));
        }
        let callee = label.take_callee();
        let call = Value { kind: Kind::Call, text: self.span(callee[0].text, arguments.text), ..arguments };
        if let [.., object, _, method] = callee[..]
            && changes_its_object(method.text)
        {
            self.parsed.changes.push(Change {
                variable: object.text,
                statement: call.text,
                origin: self.origin_of(None),
            });
        }
        let value = resolve(self.span(callee[0].text, callee[callee.len() - 1].text), call);
        self.parsed.has_calls |= self.origin_of(None) == Origin::Live && arguments.text.ends_with(')');
        if value.kind == Kind::Call { Ok(value) } else { self.methods(value) }
    }

    /// The items after an opening bracket.
    fn list(&mut self, opening: Token<'a>) -> Result<Value<'a>, Cause> {
        let TokenKind::Open(bracket) = opening.kind else { unreachable!("a list begins with a bracket") };
        if self.open.len() == MAX_BRACKETS {
            return Err(Cause::TooDeep);
        }
        self.open.push(bracket);
        let items = self.sequence()?;
        self.open.pop();
        let closing = self.next_if(|next| next.kind == TokenKind::Close(bracket)).map(|closing| closing.text);
        if closing.is_none() {
            self.fault(Cause::Unclosed, opening.text);
        }
        let last = closing.or(items.last().map(|last| last.text)).unwrap_or(opening.text);
        Ok(Value { items, ..Value::new(Kind::List, self.span(opening.text, last)) })
    }

    /// Takes the methods and the subscripts after a literal. All but a conversion make it computed.
    fn methods(&mut self, mut value: Value<'a>) -> Result<Value<'a>, Cause> {
        loop {
            let mut method = None;
            if let [dot, name, rest @ ..] = self.tokens
                && dot.kind == TokenKind::Dot
                && name.kind == TokenKind::Word
                && !dot.gap.has_comma
            {
                (method, self.tokens) = (Some(name.text), rest);
            }
            let is_opening = |kind| kind == TokenKind::Open('[') || (method.is_some() && kind == TokenKind::Open('('));
            let opening = self.next_if(|next| next.gap.is_empty() && is_opening(next.kind));
            let arguments = opening.map(|opening| self.list(opening)).transpose()?;
            let Some(last) = arguments.as_ref().map(|list| list.text).or(method) else { return Ok(value) };
            if !method.is_some_and(|method| is_conversion(method, &value, arguments.as_ref())) {
                value = value.inside(Kind::Computed);
                value.text = self.span(value.text, last);
                value.items.extend(arguments.map(|list| Value { kind: Kind::Call, ..list }));
            }
        }
    }
}

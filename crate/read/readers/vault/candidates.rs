//! Finds every part of a text that could be the passcode, and the evidence for each.

use super::shape::{NAMES, is_answer, is_route, is_typical, is_usual};
use crate::read::output::{Reach, output_label};
use crate::read::quote::is_quote;
use crate::read::source::Source;
use crate::read::text::{is_blank, is_digit, is_line_end, is_word_part, trim};
use crate::read::token::{Kind, Token, is_string_value, kind_after, kind_before};
use crate::read::words::Words;

/// What stands between a name and its value in a sentence.
const FILLERS: Words = Words::whole(&["is", "was", "were", "still"]);

/// What a program gives strings of its own to: a message, a file's or a module's name, a format.
const PLUMBING: Words = Words {
    whole: &["puts", "log", "open", "input", "require", "describe", "it", "digest", "encode", "decode"],
    stems: &["print", "read", "getenv"],
};

/// What a name has that has no value.
const NO_VALUE: [&str; 4] = ["null", "nil", "None", "undefined"];

// These two bounds keep a text of nothing but names linear to read.
/// How many tokens after a name are searched for its value.
const VALUE_REACH: usize = 12;
/// Where an unquoted value is cut, in bytes: past the longest passcode.
const MAX_VALUE: usize = 1100;

#[derive(Clone, Copy)]
pub struct Passcode<'a> {
    pub text: &'a str,
    pub quoted: bool,
}

impl<'a> Passcode<'a> {
    fn quoted(text: &'a str) -> Self {
        Self { text, quoted: true }
    }

    pub fn unquoted(text: &'a str) -> Self {
        Self { text, quoted: false }
    }
}

/// Why a part could be the passcode, from the clearest reason to the weakest.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Evidence {
    /// Advent of Code's own "Your puzzle input is …".
    SitePhrase,
    /// It follows one of [`NAMES`].
    KnownName,
    Quotes,
    /// An answer follows it on its line.
    Answer,
    /// It follows some other label, perhaps in another language.
    UnknownLabel,
    /// It fills a line, and has no blanks and no call.
    OwnLine,
    /// It may be a type, an expression or a program's own string, or stands in an expected output.
    Unlikely,
}

pub struct Candidate<'a> {
    pub passcode: Passcode<'a>,
    pub evidence: Evidence,
}

/// Candidates with the same evidence come in the order of the text.
pub fn candidates<'a>(source: &Source<'a>) -> Vec<Candidate<'a>> {
    let mut candidates = among_tokens(source);
    for line in content_lines(source) {
        let is_code = line.contains('(') || !line.contains(is_word_part);
        if !line.contains(is_blank) && !line.ends_with(':') && !is_code {
            candidates.push(Candidate { passcode: Passcode::unquoted(line), evidence: Evidence::OwnLine });
        }
    }
    candidates
}

/// The trimmed lines, less empty ones and code fences.
pub fn content_lines<'a>(source: &Source<'a>) -> impl Iterator<Item = &'a str> {
    source.text.split(is_line_end).map(trim).filter(|line| !line.is_empty() && !line.starts_with("```"))
}

fn among_tokens<'a>(source: &Source<'a>) -> Vec<Candidate<'a>> {
    let tokens = &source.tokens;
    let mut candidates = Vec::new();
    // From a label such as "Output" to the next known name, nothing is input.
    let mut output = None;
    for (index, token) in tokens.iter().enumerate() {
        if token.kind == Kind::LineEnd && kind_before(tokens, index) != Kind::Assign {
            output.take_if(|reach| *reach == Reach::Value);
        }
        if !matches!(token.kind, Kind::Word | Kind::Quoted) {
            continue;
        }
        if is_string_value(tokens, index) {
            if output.is_none() || is_typical(token.text) {
                let is_unlikely = output.is_some() || is_plumbing(source, token.text);
                let evidence = if is_unlikely { Evidence::Unlikely } else { Evidence::Quotes };
                candidates.push(Candidate { passcode: Passcode::quoted(token.text), evidence });
            }
            output.take_if(|reach| *reach == Reach::Value);
        } else if NAMES.contains(token.text) && !source.is_argument(token.text) {
            output = None;
            candidates.extend(after_known_name(source, index));
        } else if is_label_or_heading(tokens, index)
            && let Some(reach) = output_label(tokens, index)
        {
            output = Some(reach);
        } else if output.is_none() && has_answer(source, index) {
            let passcode = Passcode { text: token.text, quoted: token.kind == Kind::Quoted };
            candidates.push(Candidate { passcode, evidence: Evidence::Answer });
        } else if kind_after(tokens, index) == Kind::Assign && output.is_none() {
            candidates.extend(after_unknown_label(source, index));
        }
    }
    candidates
}

/// Whether this word or key is followed by its answer, as in `ihgpwlah 370` or "With kglvqrro, … would be DDUDRL…".
fn has_answer(source: &Source, index: usize) -> bool {
    let tokens = &source.tokens;
    let Token { text, kind, .. } = tokens[index];
    let line = tokens[index + 1..].iter().take(VALUE_REACH).take_while(|token| token.kind != Kind::LineEnd);
    let mut values = line.filter(|token| token.kind != Kind::Assign);
    let Some(next) = values.next().filter(|_| is_usual(text)) else { return false };
    if is_typical(text) {
        let is_variable = kind == Kind::Word && (next.kind == Kind::Open || tokens[index + 1].text == "=");
        !is_variable && (is_answer(next.text) || values.any(|token| token.kind == Kind::Word && is_route(token.text)))
    } else {
        is_route(next.text) && (kind == Kind::Quoted || kind_before(tokens, index) == Kind::LineEnd)
    }
}

/// Whether this string is the first argument of a call.
pub fn is_in_call(source: &Source, string: &str) -> bool {
    source.before(string).strip_suffix(is_quote).is_some_and(|before| before.ends_with('('))
}

/// Whether this string is given to one of [`PLUMBING`], and lacks a passcode's typical shape.
fn is_plumbing(source: &Source, string: &str) -> bool {
    let before = &source.tokens[..source.tokens_within(&source.range(string)).start];
    let mut call = before.iter().rev().take(VALUE_REACH).skip_while(|token| token.kind == Kind::Quoted);
    let is_given = call.next().is_some_and(|bracket| bracket.text == "(");
    is_given && call.next().is_some_and(|name| PLUMBING.contains(name.text)) && !is_typical(string)
}

fn is_label_or_heading(tokens: &[Token], index: usize) -> bool {
    match kind_after(tokens, index) {
        Kind::Assign => true,
        Kind::LineEnd => kind_before(tokens, index) == Kind::LineEnd,
        _ => false,
    }
}

fn after_known_name<'a>(source: &Source<'a>, name: usize) -> Option<Candidate<'a>> {
    const PUZZLE: Words = Words::whole(&["puzzle"]);

    let tokens = &source.tokens;
    let next = tokens.get(name + 1)?;
    let introduces_value =
        is_label_or_heading(tokens, name) || next.kind == Kind::Quoted || FILLERS.contains(next.text);
    if !introduces_value {
        return None;
    }
    let follows_puzzle = name > 0 && PUZZLE.contains(tokens[name - 1].text);
    let passcode = value_after(source, name)?;
    let is_code = if passcode.quoted {
        // As in `input = open("day17.txt")`.
        is_plumbing(source, passcode.text) || (is_in_call(source, passcode.text) && !is_usual(passcode.text))
    } else {
        // As in `self.passcode = passcode`.
        let is_variable = next.text == "=" && NAMES.contains(passcode.text);
        is_variable || passcode.text.contains(['(', ')', '[']) || (tokens[name].depth > 0 && !is_usual(passcode.text))
    };
    let evidence = if is_code {
        Evidence::Unlikely
    } else if follows_puzzle {
        Evidence::SitePhrase
    } else {
        Evidence::KnownName
    };
    Some(Candidate { passcode, evidence })
}

fn after_unknown_label<'a>(source: &Source<'a>, label: usize) -> Option<Candidate<'a>> {
    let passcode = value_after(source, label)?;
    let is_number = passcode.text.chars().all(is_digit);
    (!is_number && !is_plumbing(source, passcode.text))
        .then_some(Candidate { passcode, evidence: Evidence::UnknownLabel })
}

/// What follows a name: a string on the value's line, or else the next run of characters.
fn value_after<'a>(source: &Source<'a>, name: usize) -> Option<Passcode<'a>> {
    let ahead = &source.tokens[name + 1..];
    let ahead = &ahead[..ahead.len().min(VALUE_REACH)];
    let is_html_tag = |token: &Token| source.before(token.text).ends_with('<');
    let is_filler = |token: &Token| FILLERS.contains(token.text) || is_html_tag(token);
    let first =
        ahead.iter().position(|token| !matches!(token.kind, Kind::Assign | Kind::LineEnd) && !is_filler(token))?;

    // In code, a type or a call may come before the string. In a sentence, the value comes at once.
    let in_sentence = is_filler(&ahead[0]);
    let searched = if in_sentence { &ahead[first..=first] } else { &ahead[first..] };
    let mut line = searched.iter().take_while(|token| token.kind != Kind::LineEnd);
    if is_no_value(&ahead[first]) {
        return None;
    }
    // In `"day": 17, "input": …` the string is the next field's name.
    let is_name = |string: &Token| source.after(string.text).trim_start_matches(is_quote).starts_with(':');
    if let Some(string) = line.find(|token| token.kind == Kind::Quoted).filter(|string| !is_name(string)) {
        return Some(Passcode::quoted(string.text));
    }
    let run = leading_run(&source.text[source.offset(ahead[first].text)..]);
    Some(Passcode::unquoted(if ahead[first].depth > 0 { run.trim_end_matches(['}', ']']) } else { run }))
}

fn is_no_value(token: &Token) -> bool {
    token.kind == Kind::Word && NO_VALUE.contains(&token.text)
}

/// Whether the passcode's name is given `null` or its like.
pub fn has_empty_name(tokens: &[Token]) -> bool {
    tokens
        .windows(3)
        .any(|three| NAMES.contains(three[0].text) && three[1].kind == Kind::Assign && is_no_value(&three[2]))
}

/// The characters up to a blank or an HTML tag, less the end of a sentence.
fn leading_run(text: &str) -> &str {
    let stop = text.char_indices().find(|&(at, next)| is_blank(next) || next == '<' || at > MAX_VALUE);
    let end = stop.map_or(text.len(), |(at, _)| at);
    text[..end].trim_end_matches(['.', ',', ';', '*', '。'])
}

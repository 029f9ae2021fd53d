//! Finds every part of a text that could be the passcode, and the evidence for each.

use crate::read::source::Source;
use crate::read::text::{is_blank, is_digit, is_line_end, trim};
use crate::read::token::{Kind, Token, is_string_value, kind_after, kind_before};
use crate::read::words::{TRAILERS, Words};

/// What a passcode is called.
pub const NAMES: Words = Words {
    whole: &["password", "salt", "seed", "key", "ввод", "пароль"],
    stems: &["input", "passcode", "输入", "密码"],
};
/// What stands between a name and its value in a sentence.
const FILLERS: Words = Words::whole(&["is", "was", "were", "still"]);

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
    /// It follows some other label, perhaps in another language.
    UnknownLabel,
    /// It fills a line, and has no blanks.
    OwnLine,
}

pub struct Candidate<'a> {
    pub passcode: Passcode<'a>,
    pub evidence: Evidence,
}

/// Candidates with the same evidence come in the order of the text.
pub fn candidates<'a>(source: &Source<'a>) -> Vec<Candidate<'a>> {
    let mut candidates = among_tokens(source);
    for line in content_lines(source) {
        if !line.contains(is_blank) && !line.ends_with(':') {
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
    let mut in_trailer = false;
    for (index, token) in tokens.iter().enumerate() {
        if !matches!(token.kind, Kind::Word | Kind::Quoted) {
            continue;
        }
        if is_string_value(tokens, index) {
            if !in_trailer {
                candidates.push(Candidate { passcode: Passcode::quoted(token.text), evidence: Evidence::Quotes });
            }
        } else if NAMES.contains(token.text) && !source.is_argument(token.text) {
            in_trailer = false;
            candidates.extend(after_known_name(source, index));
        } else if is_label_or_heading(tokens, index) && TRAILERS.contains(token.text) {
            in_trailer = true;
        } else if kind_after(tokens, index) == Kind::Assign && !in_trailer {
            candidates.extend(after_unknown_label(source, index));
        }
    }
    candidates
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
    let evidence = if follows_puzzle { Evidence::SitePhrase } else { Evidence::KnownName };
    Some(Candidate { passcode: value_after(source, name)?, evidence })
}

fn after_unknown_label<'a>(source: &Source<'a>, label: usize) -> Option<Candidate<'a>> {
    let passcode = value_after(source, label)?;
    let is_number = passcode.text.chars().all(is_digit);
    (!is_number).then_some(Candidate { passcode, evidence: Evidence::UnknownLabel })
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
    Some(match line.find(|token| token.kind == Kind::Quoted) {
        Some(string) => Passcode::quoted(string.text),
        None => Passcode::unquoted(leading_run(&source.text[source.offset(ahead[first].text)..])),
    })
}

/// The characters up to a blank or an HTML tag, less the end of a sentence.
fn leading_run(text: &str) -> &str {
    let stop = text.char_indices().find(|&(at, next)| is_blank(next) || next == '<' || at > MAX_VALUE);
    let end = stop.map_or(text.len(), |(at, _)| at);
    text[..end].trim_end_matches(['.', ',', ';', '*', '。'])
}

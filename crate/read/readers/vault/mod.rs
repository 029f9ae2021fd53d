//! A passcode can be any text, so the work is to tell it from what surrounds it.

mod candidates;
mod choose;
mod shape;

use crate::error::{Assumption, Cause, Error, Note};
use crate::look_alike::original;
use crate::puzzles::vault::Vault;
use crate::read::account::{Account, settle};
use crate::read::approach::Approach;
use crate::read::limits::MAX_CLUTTER;
use crate::read::quote::{has_quotes, is_quote};
use crate::read::source::Source;
use crate::read::text::{count_foreign, is_letter, is_line_end, is_word_part, trim};
use crate::read::token::{Kind, kind_after};
use crate::read::words::Words;
use candidates::{Candidate, Evidence, Passcode, candidates, content_lines};
use choose::find_passcode;
use shape::{NAMES, is_answer, is_possible, is_typical, is_usual};

pub const APPROACH: Approach = Approach { stays_as_typed, is_remark: |_| true, is_case, prepare, has_puzzle };

/// The page writes any passcode in this form, whatever signs it has. An oversized text is refused at once.
fn stays_as_typed(text: &str) -> bool {
    (text.starts_with("{\"passcode\":\"") && text.ends_with("\"}")) || text.trim_ascii().len() > MAX_CLUTTER
}

/// Whether a string has a typical passcode in quotes, or any after its name.
fn is_case(content: &str) -> bool {
    let words = || content.split(|next| !is_word_part(next));
    let is_labelled =
        content.split_once([':', '=']).is_some_and(|(name, _)| NAMES.contains(trim(name).trim_matches(is_quote)));
    let is_typical_string = content.split(is_quote).skip(1).any(|string| is_typical(string.trim_end_matches('\\')));
    (has_quotes(content) && (is_labelled || is_typical_string)) || (is_labelled && words().any(is_typical))
}

fn has_puzzle(source: &Source) -> bool {
    /// In a longer text, a string of another shape is more likely the program's own.
    const FEW_LINES: usize = 8;

    let lines = content_lines(source).count();
    let is_one_line = lines == 1;
    let is_evident = |&Candidate { passcode, evidence }: &Candidate| match evidence {
        Evidence::SitePhrase | Evidence::KnownName => passcode.quoted || is_one_line || is_typical(passcode.text),
        Evidence::Quotes => is_typical(passcode.text) || (lines <= FEW_LINES && is_possible(passcode.text)),
        Evidence::OwnLine => is_typical(passcode.text) || (is_one_line && is_possible(passcode.text)),
        Evidence::Answer | Evidence::UnknownLabel => is_typical(passcode.text),
        Evidence::Unlikely => false,
    };
    candidates(source).iter().any(is_evident)
}

/// Refuses a text that is too large for a passcode and its surroundings, and tokenizes any other.
fn prepare(source: &mut Source) -> Result<(), Error> {
    let text = trim(source.text);
    if text.len() > MAX_CLUTTER {
        return Err(source.fail(Cause::PasscodeTooLong, text));
    }
    source.tokenize()
}

pub fn read(source: &Source, notes: &mut Vec<Note>) -> Result<Vault, Error> {
    let Passcode { text, quoted } = find_passcode(source, notes)?;
    if (!quoted && (looks_like_grid(source) || has_odd_characters(text))) || !source.is_as_typed(text) {
        source.assume(notes, Assumption::PasscodeGuessed, text);
    }
    let vault = if quoted { Vault::new(&unescape(text)) } else { Vault::new(text) };
    let vault = vault.map_err(|error| error.at(source.place(text)))?;
    let left_over = word_after(source, Passcode { text, quoted }).filter(|_| notes.is_empty());
    settle(source, Account { span: source.range(text), left_over, telling_brackets: 0 }, notes)?;
    Ok(vault)
}

/// A word right after the passcode that could be the rest of it, or another.
fn word_after<'a>(source: &Source<'a>, passcode: Passcode) -> Option<&'a str> {
    let index = source.tokens_within(&source.range(passcode.text)).end;
    let word = source.tokens.get(index).filter(|token| token.kind == Kind::Word)?.text;
    let ends_line = kind_after(&source.tokens, index) == Kind::LineEnd;
    let could_be_rest = !passcode.quoted && !is_typical(passcode.text) && !is_answer(word) && word.is_ascii();
    (ends_line && (could_be_rest || is_typical(word))).then_some(word)
}

/// Whether the text plainly gives a passcode. Nearly any text could be read as one, so this asks for more: a
/// usual passcode that is named or stands alone.
pub fn recognises(source: &Source) -> bool {
    const CUES: Words = Words::whole(&["passcode", "puzzle"]);
    const TOKENS_SEARCHED: usize = 999;

    let tokens = &source.tokens;
    let is_cue = |index: usize| CUES.contains(tokens[index].text) && kind_after(tokens, index) != Kind::LineEnd;
    let is_named = (0..tokens.len()).take(TOKENS_SEARCHED).any(is_cue);
    let is_alone = tokens.iter().filter(|token| matches!(token.kind, Kind::Word | Kind::Quoted)).count() == 1;
    // Digits alone are a lock's code, however many.
    let is_usual = |text: &str| is_usual(text) && (is_named || text.contains(is_letter));
    (is_named || is_alone) && find_passcode(source, &mut Vec::new()).is_ok_and(|passcode| is_usual(passcode.text))
}

/// Whether the text has an `@` in several lines or in a list, as no passcode's text is likely to.
pub fn looks_like_grid(source: &Source) -> bool {
    let text = trim(source.text);
    text.contains('@') && (text.contains(is_line_end) || text.contains('['))
}

/// Punctuation that may belong to the surroundings, or a letter that only looks Latin among Latin ones.
fn has_odd_characters(passcode: &str) -> bool {
    let mostly_latin = count_foreign(passcode) * 2 < passcode.chars().count();
    let has_look_alike = mostly_latin && passcode.contains(|character| original(character).is_some());
    let is_sign = |next| !is_word_part(next);
    has_look_alike
        || passcode.starts_with(is_sign)
        || passcode.ends_with(is_sign)
        || passcode.contains(['.', ',', ';', ':', '=', '*', '<', '['])
}

/// Resolves the escapes that all languages share, and drops an escaped line end after the passcode.
fn unescape(text: &str) -> String {
    let text = text.strip_suffix("\\n").filter(|rest| !rest.ends_with('\\')).unwrap_or(text);
    let mut characters = text.chars().peekable();
    let mut plain = String::new();
    while let Some(character) = characters.next() {
        let escaped = characters.next_if(|next| character == '\\' && matches!(next, '\\' | '"' | '\'' | '/'));
        plain.push(escaped.unwrap_or(character));
    }
    plain
}

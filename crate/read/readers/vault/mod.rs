//! A passcode can be any text, so the work is to tell it from what surrounds it.

mod candidates;
mod choose;
mod shape;

use crate::read::account::{Account, settle};
use crate::read::approach::Approach;
use crate::read::limits::MAX_CLUTTER;
use crate::read::quote::{has_quotes, is_quote};
use crate::read::source::Source;
use crate::read::text::{count_foreign, is_letter, is_line_end, is_word_part, trim};
use crate::read::token::{Kind, kind_after};
use crate::read::words::Words;
use bfs_core::error::{Assumption, Cause, Error, Note};
use bfs_core::look_alike::original;
use bfs_core::puzzles::vault::Vault;
use candidates::{Candidate, Evidence, Passcode, candidates, content_lines, is_in_call};
use choose::find_passcode;
use shape::{NAMES, is_answer, is_one_word, is_possible, is_typical, is_usual};

pub const APPROACH: Approach = Approach { stays_as_typed, is_remark: |_| true, is_case, prepare, has_puzzle };

/// The page writes any passcode in this form, whatever signs it has. An oversized text is refused at once.
fn stays_as_typed(text: &str) -> bool {
    let text = text.trim_ascii();
    (text.starts_with("{\"passcode\":\"") && text.ends_with("\"}")) || text.len() > MAX_CLUTTER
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
        Evidence::Quotes => {
            let is_passed = is_in_call(source, passcode.text) && is_one_word(passcode.text);
            is_typical(passcode.text) || (lines <= FEW_LINES && (is_passed || is_possible(passcode.text)))
        }
        Evidence::OwnLine => is_typical(passcode.text) || (is_one_line && is_one_word(passcode.text)),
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
    let passcode = find_passcode(source, notes)?;
    let Passcode { text, quoted } = passcode;
    if (!quoted && (looks_like_grid(source) || has_odd_characters(text))) || had_markup(source, passcode) {
        source.assume_quoting(notes, Assumption::PasscodeGuessed, text, "");
    }
    if let Some((look_alike, latin)) = find_look_alike(text) {
        source.assume_quoting(notes, Assumption::PasscodeLookAlike, look_alike, &latin.to_string());
    }
    let vault = if quoted { Vault::new(&unescape(text)) } else { Vault::new(text) };
    let vault = vault.map_err(|error| error.at(source.place(text)))?;
    let left_over = word_after(source, passcode).filter(|_| notes.is_empty());
    settle(source, Account { span: source.range(text), left_over, telling_brackets: 0 }, notes)?;
    Ok(vault)
}

/// Whether an entity or a tag was taken for HTML that may be part of the passcode.
fn had_markup(source: &Source, Passcode { text, quoted }: Passcode) -> bool {
    let typed = source.as_typed(text);
    // A bare passcode may stand between tags.
    if quoted { typed != text || source.as_typed(source.before(text)).ends_with('>') } else { !typed.starts_with(text) }
}

/// A word soon after the passcode that could be the rest of it, or another as in `… or kglvqrro`.
fn word_after<'a>(source: &Source<'a>, passcode: Passcode) -> Option<&'a str> {
    let tokens = &source.tokens;
    let is_plain_word = |&index: &usize| {
        tokens[index].kind == Kind::Word && !matches!(kind_after(tokens, index), Kind::Assign | Kind::Open)
    };
    let next = source.tokens_within(&source.range(passcode.text)).end;
    let mut words = (next..tokens.len()).take(2).take_while(is_plain_word).map(|index| tokens[index].text);
    let may_be_cut = !passcode.quoted && !is_typical(passcode.text);
    let rest = words.clone().next().filter(|word| may_be_cut && !is_answer(word) && word.is_ascii());
    words.find(|word| is_typical(word)).or(rest)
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

/// A character that only looks Latin among Latin ones, and the one that it passes for.
fn find_look_alike(passcode: &str) -> Option<(&str, char)> {
    let is_mostly_latin = count_foreign(passcode) * 2 < passcode.chars().count();
    let look_alike = passcode.matches(|next| original(next).is_some()).next().filter(|_| is_mostly_latin)?;
    Some((look_alike, look_alike.chars().find_map(original)?))
}

/// Punctuation that may belong to the surroundings.
fn has_odd_characters(passcode: &str) -> bool {
    let is_sign = |next| !is_word_part(next) || next == '_';
    passcode.starts_with(is_sign)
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

//! A passcode can be any text, so the work is to tell it from what surrounds it.

mod candidates;

use crate::error::{Assumption, Cause, Error, Note};
use crate::look_alike::original;
use crate::puzzles::vault::Vault;
use crate::read::limits::MAX_CLUTTER;
use crate::read::source::Source;
use crate::read::text::{count_foreign, is_blank, is_letter, is_line_end, trim};
use crate::read::token::{Kind, is_string_value, kind_after};
use crate::read::words::Words;
use candidates::{Candidate, Evidence, NAMES, Passcode, candidates, content_lines};

/// Refuses a text that is too large for a passcode and its surroundings, and tokenizes any other.
pub fn prepare(text: &str) -> Result<Source<'_>, Error> {
    let mut source = Source::new(text)?;
    let text = trim(source.text);
    if text.len() > MAX_CLUTTER {
        return Err(source.fail(Cause::PasscodeTooLong, text));
    }
    source.tokenize()?;
    Ok(source)
}

pub fn read(source: &Source, notes: &mut Vec<Note>) -> Result<Vault, Error> {
    let Passcode { text, quoted } = find_passcode(source, notes)?;
    if !quoted && (looks_like_grid(source) || has_odd_characters(text)) {
        source.assume(notes, Assumption::PasscodeGuessed, text);
    }
    let vault = if quoted { Vault::new(&unescape(text)) } else { Vault::new(text) };
    vault.map_err(|error| error.at(source.place(text)))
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
    let is_usual = |text: &str| text.len() > 4 && text.bytes().all(|byte| byte.is_ascii_alphanumeric());
    (is_named || is_alone) && find_passcode(source, &mut Vec::new()).is_ok_and(|passcode| is_usual(passcode.text))
}

/// Whether the text has an `@` in several lines or in a list, as no passcode's text is likely to.
pub fn looks_like_grid(source: &Source) -> bool {
    let text = trim(source.text);
    text.contains('@') && (text.contains(is_line_end) || text.contains('['))
}

/// The candidate with the clearest evidence wins.
fn find_passcode<'a>(source: &Source<'a>, notes: &mut Vec<Note>) -> Result<Passcode<'a>, Error> {
    if is_bare_passcode(source) {
        return Ok(Passcode::unquoted(trim(source.text)));
    }
    let candidates = candidates(source);
    let Some(best) = candidates.iter().min_by_key(|candidate| candidate.evidence) else {
        let guess = guess(source)?;
        source.assume(notes, Assumption::PasscodeGuessed, guess);
        return Ok(Passcode::unquoted(guess));
    };
    let mut passcode = best.passcode;
    let mut equals = candidates.iter().filter(|other| other.evidence == best.evidence);
    if let Some(other) = equals.find(|other| other.passcode.text != passcode.text) {
        return Err(source.undecided(Cause::SeveralPasscodes, passcode.text, other.passcode.text));
    }
    if passcode.text.contains(is_line_end) {
        passcode.text = trim(passcode.text);
    }
    if is_doubtful(source, best, &candidates) || passcode.text.contains(is_blank) || passcode.text.contains('\\') {
        source.assume(notes, Assumption::PasscodeGuessed, passcode.text);
    }
    Ok(passcode)
}

/// Whether the text is one run of characters, with no string and no label.
fn is_bare_passcode(source: &Source) -> bool {
    let text = trim(source.text);
    let has_string = (0..source.tokens.len()).any(|index| is_string_value(&source.tokens, index));
    let has_label = text.contains('：') || text.split_once([':', '=']).is_some_and(|(name, _)| NAMES.contains(name));
    !text.contains(is_blank) && !has_string && !has_label
}

/// Whether the evidence for the best candidate is weak, or something else in the text could well be meant.
fn is_doubtful(source: &Source, best: &Candidate, candidates: &[Candidate]) -> bool {
    let is_rival_string = |other: &Candidate| {
        let is_unnamed = matches!(other.evidence, Evidence::Quotes | Evidence::UnknownLabel);
        is_unnamed && other.passcode.quoted && other.passcode.text != best.passcode.text
    };
    let is_lone_word =
        |other: &Candidate| other.evidence == Evidence::OwnLine && other.passcode.text.chars().all(is_letter);
    match best.evidence {
        Evidence::SitePhrase => false,
        Evidence::KnownName => candidates.iter().any(is_rival_string),
        Evidence::Quotes => candidates.iter().any(|other| is_rival_string(other) || is_lone_word(other)),
        Evidence::UnknownLabel => true,
        Evidence::OwnLine => content_lines(source).count() > candidates.len(),
    }
}

/// For a text with no candidate. A sentence in another script has one Latin word; otherwise the only line is a
/// passcode with spaces.
fn guess<'a>(source: &Source<'a>) -> Result<&'a str, Error> {
    let mut latin_words = source.tokens.iter().filter(|token| token.kind == Kind::Word && token.text.is_ascii());
    if let (Some(word), None) = (latin_words.next(), latin_words.next()) {
        return Ok(word.text);
    }
    let mut lines = content_lines(source);
    match (lines.next(), lines.next()) {
        (Some(line), None) => Ok(line),
        (Some(first), Some(second)) => Err(source.undecided(Cause::SeveralPasscodes, first, second)),
        (None, _) => Err(Cause::NoPasscode.into()),
    }
}

/// Punctuation that may belong to the surroundings, or a letter that only looks Latin among Latin ones.
fn has_odd_characters(passcode: &str) -> bool {
    let mostly_latin = count_foreign(passcode) * 2 < passcode.chars().count();
    let has_look_alike = mostly_latin && passcode.chars().any(|character| original(character).is_some());
    has_look_alike || passcode.contains(['.', ',', ';', ':', '=', '*', '<', '['])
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

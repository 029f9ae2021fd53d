//! Decides which candidate is the passcode.

use super::candidates::{Candidate, Evidence, Passcode, candidates, content_lines, has_empty_name};
use super::shape::{NAMES, is_answer, is_possible, is_typical, is_usual};
use crate::read::source::Source;
use crate::read::text::{is_blank, is_letter, is_line_end, trim};
use crate::read::token::Kind;
use bfs_core::error::{Assumption, Cause, Error, Note};

/// The candidate with the clearest evidence wins.
pub fn find_passcode<'a>(source: &Source<'a>, notes: &mut Vec<Note>) -> Result<Passcode<'a>, Error> {
    if is_bare_passcode(source) {
        return Ok(Passcode::unquoted(trim(source.text)));
    }
    let mut candidates = candidates(source);
    drop_answers(&mut candidates);
    let mut equals: Vec<_> = candidates.iter().collect();
    // Beside a typical passcode, a program's other strings do not compete.
    if equals.iter().any(|candidate| is_typical(candidate.passcode.text)) {
        equals.retain(|candidate| candidate.evidence <= Evidence::KnownName || is_usual(candidate.passcode.text));
    }
    let evidence = equals.iter().map(|candidate| candidate.evidence).min();
    equals.retain(|candidate| Some(candidate.evidence) == evidence);
    if evidence.is_none_or(|evidence| evidence >= Evidence::OwnLine) && has_empty_name(&source.tokens) {
        return Err(Cause::NoPasscode.into());
    }
    if equals.is_empty() {
        let guess = guess(source)?;
        source.assume(notes, Assumption::PasscodeGuessed, guess);
        return Ok(Passcode::unquoted(guess));
    }
    let best = equals[0];
    let mut passcode = best.passcode;
    if let Some(other) = equals.iter().find(|other| other.passcode.text != passcode.text) {
        return Err(source.undecided(Cause::SeveralPasscodes, passcode.text, other.passcode.text));
    }
    if passcode.text.contains(is_line_end) {
        passcode.text = trim(passcode.text);
    }
    if let Some(rival) = rival(best, &candidates) {
        source.assume_quoting(notes, Assumption::PasscodeChosen, passcode.text, rival);
    } else if is_doubtful(source, best) || passcode.text.contains(is_blank) || passcode.text.contains('\\') {
        source.assume_quoting(notes, Assumption::PasscodeGuessed, passcode.text, "");
    }
    Ok(passcode)
}

/// A route or a number beside a passcode is its answer, unless it has the passcode's name.
fn drop_answers(candidates: &mut Vec<Candidate>) {
    let is_answer =
        |candidate: &Candidate| candidate.evidence > Evidence::KnownName && is_answer(candidate.passcode.text);
    let has_answer = |candidate: &Candidate| {
        candidate.evidence != Evidence::Unlikely && is_possible(candidate.passcode.text) && !is_answer(candidate)
    };
    if candidates.iter().any(has_answer) {
        candidates.retain(|candidate| !is_answer(candidate));
    }
}

/// Whether the text is one run of characters, with no string, no label and no answer.
fn is_bare_passcode(source: &Source) -> bool {
    let text = trim(source.text);
    let has_string = source.tokens.iter().any(|token| token.kind == Kind::Quoted);
    let has_label = text.contains('：') || text.split_once([':', '=']).is_some_and(|(name, _)| NAMES.contains(name));
    let has_answer = text.split_once([',', ';', ':']).is_some_and(|(code, rest)| is_typical(code) && is_answer(rest));
    !text.is_empty() && !text.contains(is_blank) && !has_string && !has_label && !has_answer
}

/// Another candidate that could well be meant.
fn rival<'a>(best: &Candidate, candidates: &[Candidate<'a>]) -> Option<&'a str> {
    let text = best.passcode.text;
    let mut others = candidates.iter().filter(|other| other.passcode.text != text);
    let is_rival = |&&Candidate { passcode, evidence }: &&Candidate| match evidence {
        // The statement quotes its own examples.
        _ if best.evidence == Evidence::SitePhrase && evidence != Evidence::OwnLine => false,
        Evidence::Unlikely => is_typical(passcode.text),
        // Beside a typical passcode, a message or a format is none.
        _ if passcode.quoted => !is_typical(text) || is_possible(passcode.text),
        Evidence::OwnLine if best.evidence == Evidence::Quotes && !is_typical(text) => {
            passcode.text.chars().all(is_letter)
        }
        _ => is_typical(passcode.text),
    };
    others.find(is_rival).map(|other| other.passcode.text)
}

/// Whether the evidence for the best candidate is weak.
fn is_doubtful(source: &Source, best: &Candidate) -> bool {
    let text = best.passcode.text;
    let is_among_words = source.tokens.iter().any(|token| token.kind == Kind::Word);
    match best.evidence {
        Evidence::SitePhrase => false,
        Evidence::KnownName | Evidence::Answer => is_among_words && text.ends_with(".txt"),
        Evidence::Quotes => is_among_words && text.contains(['.', '/', '{', '%']),
        Evidence::UnknownLabel | Evidence::Unlikely => true,
        Evidence::OwnLine => content_lines(source).any(|line| line != text && !is_answer(line)),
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

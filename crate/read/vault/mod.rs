//! A vault is one passcode.

mod candidates;

use super::choice::{Match, Outcome, Reading, Taken, only};
use super::parse::{Origin, Parsed, Value, parse};
use super::text::{MAX_CLUTTER, Text};
use super::words::is_word_part;
use bfs_core::error::{Alternative, Cause, Error};
use bfs_core::look_alike::original;
use bfs_core::puzzles::vault::Vault;
use candidates::{Candidate, Candidates, Certainty, is_plain};

const MAX_WORDS: usize = 4;
/// Where nothing is sure, no more candidates than this are offered.
const MAX_OFFERS: usize = 10;

/// Reads the text that the page writes for a passcode with signs in it. That is never taken for HTML or a comment.
pub fn exact_passcode(typed: &str) -> Option<String> {
    let content = typed.trim_ascii().strip_prefix("{\"passcode\":\"")?.strip_suffix("\"}")?;
    let has_more_fields = content.replace("\\\\", "").replace("\\\"", "").contains('"');
    unescape(content).filter(|_| !has_more_fields)
}

pub fn read(text: &Text) -> Outcome {
    let whole = text.clean.trim_ascii();
    if whole.len() > MAX_CLUTTER {
        let cause = if whole.contains([' ', '\n']) { Cause::Cluttered } else { Cause::PasscodeTooLong };
        return Err(text.fail(cause, whole));
    }
    let parsed = &parse(text, false)?;
    if is_plain(whole) {
        return build(text, whole, whole, false);
    }
    let Candidates { all, computed } = Candidates::of(parsed);
    // Signs around a lone word may be a part of it.
    let is_lone_word = whole.is_ascii()
        && !whole.contains([' ', '\n', '\t', ',', ':', '=', '(', '[', '*'])
        && !parsed.values.iter().any(Value::is_quoted);
    let origin = all.iter().filter(|it| it.certainty == Certainty::Sure && !is_lone_word).map(|it| it.origin).min();
    let peers = all.iter().filter(|it| Some(it.origin) == origin && it.certainty > Certainty::Unlikely);
    if let Some(found) = only(&mut peers.map(|it| build_candidate(parsed, it)), Cause::SeveralPasscodes) {
        return found;
    }
    // One line of a few words may be a passcode as a whole.
    let is_phrase = !whole.contains(['\n', '(', '"', '=']) && whole.split(' ').count() <= MAX_WORDS;
    let mut offers: Vec<&str> = all.iter().take(MAX_OFFERS).map(|candidate| candidate.text).collect();
    offers.extend((is_phrase && whole.contains(is_word_part)).then_some(whole));
    let offers: Vec<Alternative> =
        offers.iter().filter_map(|part| Some(build(text, part, part, false).ok()?.alternative)).collect();
    let error = match (parsed.check_pairs(whole, Origin::Live), computed, offers.first()) {
        (Err(fault), ..) if fault.cause == Cause::LoneQuote && !whole.contains('\n') => fault,
        (_, Some(value), _) => text.fail(Cause::Computed, value.text),
        (_, None, Some(offer)) => Error::from(Cause::UnnamedPasscode).at(offer.place),
        (_, None, None) => text.fail(Cause::NoPasscode, whole),
    };
    Err(error.offering(offers))
}

fn build_candidate(parsed: &Parsed, candidate: &Candidate) -> Outcome {
    let (text, part) = (parsed.text, candidate.text);
    // A quote or a bracket in the passcode itself needs no partner.
    if is_plain(part) {
        candidate.value.map_or_else(|| parsed.check_pairs(part, candidate.origin), |value| parsed.check(value))?;
    }
    let passcode = unescape(part).ok_or_else(|| text.fail(Cause::Computed, part))?;
    let found = build(text, part, &passcode, candidate.is_named)?;
    // Within quotes, HTML and blanks at the ends may or may not be meant.
    let typed = text.as_typed(part);
    let has_markup = typed != part && typed.contains(['&', '<']) && candidate.value.is_some_and(Value::is_quoted);
    let other = if has_markup { typed } else { part.trim_ascii() };
    if other == part || other.is_empty() {
        return Ok(found);
    }
    let readings = vec![Alternative { text: plain_text(other), ..found.alternative }, found.alternative];
    Err(text.fail(Cause::UnnamedPasscode, part).offering(readings))
}

/// Refuses a letter that only looks Latin among Latin ones, and offers both.
fn build(text: &Text, part: &str, passcode: &str, is_named: bool) -> Outcome {
    let puzzle = Box::new(Vault::new(passcode).map_err(|error| error.at(text.place(part)))?);
    let alternative = Alternative { text: plain_text(passcode), place: text.place(part) };
    let latin = |text: &str| text.chars().map(|sign| original(sign).unwrap_or(sign)).collect::<String>();
    let is_mixed = passcode.contains(|sign: char| sign.is_ascii() || sign >= '！') && latin(passcode).is_ascii();
    if let Some(sign) = part.matches(|sign| original(sign).is_some()).next().filter(|_| is_mixed) {
        let readings = vec![Alternative { text: plain_text(&latin(passcode)), ..alternative }, alternative];
        return Err(Cause::LookAlike.about(sign, &latin(sign)).at(text.place(sign)).offering(readings));
    }
    let taken = vec![Taken::new(text, "passcode", part)];
    Ok(Match { reading: Reading { puzzle, notes: Vec::new(), taken }, alternative, is_evident: is_named })
}

/// The passcode as a text that can mean nothing else.
fn plain_text(passcode: &str) -> String {
    if passcode.bytes().all(|byte| byte.is_ascii_alphanumeric()) {
        return passcode.into();
    }
    let escape = |sign: char| match sign {
        '"' | '\\' => format!("\\{sign}"),
        '\0'..' ' => format!("\\u{:04x}", sign as u32),
        _ => sign.into(),
    };
    format!("{{\"passcode\":\"{}\"}}", passcode.chars().map(escape).collect::<String>())
}

/// Resolves the escapes of JSON, which most languages share. Gives nothing for any other.
fn unescape(string: &str) -> Option<String> {
    let (mut signs, mut units) = (string.chars(), Vec::new());
    while let Some(sign) = signs.next() {
        match (sign == '\\').then(|| signs.next()) {
            None => units.extend_from_slice(sign.encode_utf16(&mut [0; 2])),
            Some(Some('u')) => units.push(u16::from_str_radix(&String::from_iter(signs.by_ref().take(4)), 16).ok()?),
            Some(escaped) => units.push(b"\"'\\/\n\r\t\x08\x0c"["\"'\\/nrtbf".find(escaped?)?].into()),
        }
    }
    String::from_utf16(&units).ok()
}

//! A passcode can be any text, so the work is to tell it from what surrounds it.

use super::near_miss::other_puzzle;
use super::text::is_letter;
use super::token::{Kind, kind_at};
use super::{MAX_CLUTTER, Source, TRAILERS, is_blank, is_line_end, is_one_of, lock, trim};
use crate::error::{Assumption, Cause, Error, Note};
use crate::look_alike::original;
use crate::puzzles::vault::Vault;
use crate::read::{Scan, is_digit, is_foreign};

const NAMES: &str = "input*|passcode*|password|salt|seed|key|ввод|пароль|输入*|密码*";
const FILLERS: &str = "is|was|were|still";

pub fn vault(source: &mut Source, notes: &mut Vec<Note>) -> Result<Vault, Error> {
    let text = trim(source.text);
    if text.len() > MAX_CLUTTER {
        return Err(source.fail(Cause::PasscodeTooLong, text));
    }
    source.tokenize()?;
    let is_grid = text.has_byte(b'@') && text.has(|next| is_line_end(next) || next == '[');
    if let Some(error) = (is_grid || lock::has_labels(source)).then(|| other_puzzle(source)).flatten()
        && error.context.quotes[0] != "vault"
    {
        return Err(error);
    }
    let (passcode, quoted) = find_passcode(source, notes)?;
    let mostly_latin = passcode.count_of(is_foreign) * 2 < passcode.characters();
    if !quoted
        && (is_grid
            || (mostly_latin && passcode.has(|next| original(next).is_some()))
            || passcode.has(|next| matches!(next, '.' | ',' | ';' | ':' | '=' | '*' | '<' | '[')))
    {
        source.assume(notes, Assumption::PasscodeGuessed, passcode);
    }
    let vault = if quoted { Vault::new(&unescape(passcode)) } else { Vault::new(passcode) };
    vault.map_err(|error| error.at(source.place(passcode)))
}

/// The passcode, and whether it stood in quotes. The clearest kind of evidence wins.
pub fn find_passcode<'a>(source: &Source<'a>, notes: &mut Vec<Note>) -> Result<(&'a str, bool), Error> {
    let (tokens, text) = (&source.tokens[..], trim(source.text));
    let is_string = |at: usize| kind_at(tokens, at) == Kind::Quoted && kind_at(tokens, at + 1) != Kind::Assign;
    if !text.has(is_blank) && !(0..tokens.len()).any(is_string) && !text.has(|next| next == '：') {
        match text.first_of(|next| matches!(next, ':' | '=')) {
            Some(end) if is_one_of(&text[..end], NAMES) => {}
            _ => return Ok((text, false)),
        }
    }
    let mut ranks: [Vec<(&str, bool)>; 5] = Default::default();
    let mut in_trailer = false;
    for (at, token) in tokens.iter().enumerate() {
        let labels = kind_at(tokens, at + 1) == Kind::Assign;
        let is_name = matches!(token.kind, Kind::Word | Kind::Quoted) && !is_string(at);
        let alone = kind_at(tokens, at.wrapping_sub(1)) == Kind::LineEnd && kind_at(tokens, at + 1) == Kind::LineEnd;
        if is_string(at) && !in_trailer {
            ranks[2].push((token.text, true));
        } else if is_name && is_one_of(token.text, NAMES) && !source.is_argument(token.text) {
            in_trailer = false;
            let introduced = labels
                || alone
                || tokens.get(at + 1).is_some_and(|next| is_one_of(next.text, FILLERS) || next.kind == Kind::Quoted);
            let from_the_site = at > 0 && is_one_of(tokens[at - 1].text, "puzzle");
            ranks[usize::from(!from_the_site)].extend(value_after(source, at).filter(|_| introduced));
        } else if is_name && (labels || alone) && is_one_of(token.text, TRAILERS) {
            in_trailer = true;
        } else if is_name && labels && !in_trailer {
            ranks[3].extend(value_after(source, at).filter(|value| !value.0.is_all(is_digit)));
        }
    }
    let lines = source.text.pieces(is_line_end).map(trim).filter(|line| !line.is_empty() && !line.starts_with("```"));
    ranks[4].extend(lines.clone().filter(|line| !line.has(is_blank) && !line.ends_with(':')).map(|line| (line, false)));

    let Some((rank, found)) = ranks.iter().enumerate().find(|(_, found)| !found.is_empty()) else {
        // A sentence in another script has one Latin word. Otherwise the line is a passcode with spaces.
        let words = || tokens.iter().filter(|token| token.kind == Kind::Word);
        let mut latin = words().filter(|word| word.text.is_ascii());
        let mut lines = lines;
        let guess = match (latin.next(), latin.next(), lines.next(), lines.next()) {
            (Some(word), None, ..) => word.text,
            (.., Some(first), Some(second)) => return Err(source.undecided(Cause::SeveralPasscodes, first, second)),
            (.., line, _) => line.ok_or(Cause::NoPasscode)?,
        };
        source.assume(notes, Assumption::PasscodeGuessed, guess);
        return Ok((guess, false));
    };
    if let Some(other) = found.iter().find(|other| other.0 != found[0].0) {
        return Err(source.undecided(Cause::SeveralPasscodes, found[0].0, other.0));
    }
    let (mut passcode, quoted) = found[0];
    let rival = ranks[2..].iter().flatten().any(|other| other.1 && other.0 != passcode)
        || (rank > 1 && rank < 4 && ranks[4].iter().any(|line| line.0.is_all(is_letter)));
    if passcode.has(is_line_end) {
        passcode = trim(passcode);
    }
    let has_neighbours = rank == 4 && lines.count() > found.len();
    if rank == 3 || has_neighbours || (rank > 0 && rival) || passcode.has(is_blank) || passcode.has_byte(b'\\') {
        source.assume(notes, Assumption::PasscodeGuessed, passcode);
    }
    Ok((passcode, quoted))
}

/// What follows a name: a string on the same line, or else the next run of characters, less the sentence's end.
fn value_after<'a>(source: &Source<'a>, name: usize) -> Option<(&'a str, bool)> {
    let ahead = || source.tokens[name + 1..].iter().take(12);
    let is_filler = |text| is_one_of(text, FILLERS) || source.text[..source.offset(text)].ends_with('<');
    let first = ahead().find(|token| !matches!(token.kind, Kind::Assign | Kind::LineEnd) && !is_filler(token.text))?;
    let from = source.offset(first.text);
    let mut line =
        ahead().skip_while(|token| source.offset(token.text) < from).take_while(|token| token.kind != Kind::LineEnd);
    let in_sentence = is_filler(source.tokens[name + 1].text);
    if let Some(string) = line
        .find(|token| token.kind == Kind::Quoted)
        .filter(|string| !in_sentence || source.offset(string.text) == from)
    {
        return Some((string.text, true));
    }
    // Bounded, so that a text of nothing but names is still read in linear time.
    let ends = |&(at, next): &(usize, char)| is_blank(next) || next == '<' || at > 1100;
    let length = source.text[from..].char_indices().find(ends).map_or(source.text.len() - from, |(at, _)| at);
    Some((
        source.text[from..from + length].without_trailing(|next| matches!(next, '.' | ',' | ';' | '*' | '。')),
        false,
    ))
}

fn unescape(text: &str) -> String {
    let mut characters = text.strip_suffix("\\n").filter(|rest| !rest.ends_with('\\')).unwrap_or(text).chars();
    let mut plain = String::new();
    while let Some(next) = characters.next() {
        plain.push(match characters.clone().next().filter(|_| next == '\\') {
            Some(escaped @ ('\\' | '"' | '\'' | '/')) => characters.next().map_or(escaped, |_| escaped),
            _ => next,
        });
    }
    plain
}

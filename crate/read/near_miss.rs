//! Names the usual near misses, so that an error can say what to change.

use super::token::{Kind, kind_at};
use super::{Source, is_one_of, lock, maze, vault};
use crate::error::{Cause, Error};
use crate::read::Scan;

/// Cyrillic and Greek letters and some signs, and under each the character that it passes for.
const LOOK_ALIKES: &str = "аеорсухіјѕАВЕКМНОРСТУХІοΑΒΕΖΗΙΚΜΝΟΡΤΥΧ·•█■♯";
const ORIGINALS: &[u8] = b"aeopcyxijsABEKMHOPCTYXIoABEZHIKMNOPTYX..###";

pub fn is_square(character: char) -> bool {
    character.is_ascii_alphabetic() || matches!(character, '#' | '.' | '@')
}

pub fn original(character: char) -> Option<char> {
    match character {
        // Full-width forms, as a Chinese or Japanese keyboard types them.
        '！'..='～' => char::from_u32(character as u32 - 0xfee0),
        _ => LOOK_ALIKES.chars().zip(ORIGINALS).find(|pair| pair.0 == character).map(|pair| char::from(*pair.1)),
    }
}

/// The digit that a character is, or passes for.
pub fn as_digit(character: char) -> Option<char> {
    match original(character).unwrap_or(character) {
        'O' | 'o' => Some('0'),
        'l' | 'I' => Some('1'),
        other => Some(other).filter(char::is_ascii_digit),
    }
}

fn about(cause: Cause, first: char, second: char) -> Error {
    cause.about(first.encode_utf8(&mut [0; 4]), second.encode_utf8(&mut [0; 4]))
}

pub fn stray_in_maze(stray: char, rows: &[&str]) -> Error {
    let has = |wanted| rows.iter().any(|row| row.bytes().any(|square| square == wanted));
    match original(stray).filter(|&square| is_square(square)) {
        Some(square) => about(Cause::LookAlike, stray, square),
        None if has(b'^') => about(Cause::Exit, '^', ' '),
        None if matches!(stray, '0' | '1') && (has(b'1') || !has(b'.')) && !has(b'#') => about(Cause::Exit, stray, ' '),
        None if stray == '0' => about(Cause::LookAlike, stray, 'O'),
        None => about(Cause::Stray, stray, ' '),
    }
}

pub fn stray_in_code(code: &str, stray: char) -> Error {
    match as_digit(stray) {
        Some(digit) => about(Cause::LookAlike, stray, digit),
        None => Cause::NotDigit.about(stray.encode_utf8(&mut [0; 4]), code),
    }
}

/// For a text that lacks what its own puzzle needs: the puzzle that it belongs to, if that is plain.
pub fn other_puzzle(source: &Source) -> Option<Error> {
    let tokens = &source.tokens;
    let notes = &mut Vec::new();
    let name = if !source.is_short() {
        None
    } else if source.text.has_byte(b'@') {
        maze::find_maze(source, notes).ok().map(|_| "maze")
    } else if lock::find_codes(source, notes).is_ok_and(|codes| codes.build(source).is_ok()) {
        Some("lock")
    } else {
        let words = tokens.iter().filter(|token| matches!(token.kind, Kind::Word | Kind::Quoted)).count();
        let named = (0..tokens.len().min(999))
            .any(|at| is_one_of(tokens[at].text, "passcode|puzzle") && kind_at(tokens, at + 1) != Kind::LineEnd);
        let plain = |passcode: &str| passcode.len() > 4 && passcode.bytes().all(|byte| byte.is_ascii_alphanumeric());
        let fits =
            (named || words == 1) && vault::find_passcode(source, notes).is_ok_and(|(passcode, _)| plain(passcode));
        fits.then_some("vault")
    };
    name.map(|name| Cause::OtherPuzzle.about(name, ""))
}

//! Characters that pass for others, so that an error can say what to type instead.

/// Cyrillic and Greek letters and some signs, and under each the character that it passes for.
const LOOK_ALIKES: &str = "аеорсухіјѕАВЕКМНОРСТУХІοΑΒΕΖΗΙΚΜΝΟΡΤΥΧ·•█■♯";
const ORIGINALS: &str = "aeopcyxijsABEKMHOPCTYXIoABEZHIKMNOPTYX..###";
/// How far the full-width forms, as a Chinese or Japanese keyboard types them, lie from ASCII.
const FULL_WIDTH_OFFSET: u32 = 0xfee0;

/// The ASCII character that this one passes for.
pub fn original(character: char) -> Option<char> {
    match character {
        '\0'..='\x7f' => None,
        '！'..='～' => char::from_u32(character as u32 - FULL_WIDTH_OFFSET),
        _ => LOOK_ALIKES.chars().position(|known| known == character).and_then(|at| ORIGINALS.chars().nth(at)),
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

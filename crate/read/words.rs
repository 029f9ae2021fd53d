//! Sets of words that the readers know, in any letter case.

use super::scan::Scan;

/// No label is longer than this many bytes.
const MAX_WORD: usize = 40;

/// All entries are in lower case.
pub struct Words {
    pub whole: &'static [&'static str],
    /// These may stand anywhere in a word, as `dead` does in `my_deadends`.
    pub stems: &'static [&'static str],
}

/// The labels of what a judge prints after the input.
pub const TRAILERS: Words = Words {
    whole: &["output", "answer", "result", "stdout", "вывод", "ответ"],
    stems: &["expect", "expla", "объясн", "поясн", "输出", "解释", "预期"],
};

impl Words {
    pub const fn whole(whole: &'static [&'static str]) -> Self {
        Self { whole, stems: &[] }
    }

    #[inline(never)]
    pub fn contains(&self, word: &str) -> bool {
        if word.len() > MAX_WORD {
            return false;
        }
        let word: String = word.chars().map(lower_case).collect();
        self.whole.contains(&word.as_str())
            || self.stems.iter().any(|stem| stem.len() <= word.len() && word.has_text(stem))
    }
}

/// The known words are Latin, Cyrillic or without case, so Unicode's tables need not travel in the script.
fn lower_case(letter: char) -> char {
    match letter {
        'А'..='Я' => char::from_u32(letter as u32 + ('а' as u32 - 'А' as u32)).unwrap_or(letter),
        _ => letter.to_ascii_lowercase(),
    }
}

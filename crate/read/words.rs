//! Sets of words that the readers know, in any letter case.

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

    pub fn contains(&self, word: &str) -> bool {
        if word.len() > MAX_WORD {
            return false;
        }
        let word = word.to_lowercase();
        self.whole.contains(&word.as_str())
            || self.stems.iter().any(|stem| stem.len() <= word.len() && word.contains(stem))
    }
}

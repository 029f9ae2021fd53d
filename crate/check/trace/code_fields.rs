//! A code: `0201`, `[0, 2, 0, 1]` or 201, perhaps beside a count of steps.

use super::layout::{CodeField, Layout};

/// A code may come after so many other numbers.
const MOST_BEFORE: usize = 2;

pub fn layouts() -> Vec<Layout> {
    let mut layouts = Vec::new();
    for field in [CodeField::Word, CodeField::Digits, CodeField::Integer] {
        layouts.extend((0..=MOST_BEFORE).map(|at| Layout::Code { field, at }));
    }
    layouts
}

/// The code that begins a line's fields.
pub fn read(fields: &[&str], field: CodeField, wheels: usize) -> Option<String> {
    Some(match field {
        CodeField::Word => as_code(fields.first()?, wheels)?.into(),
        CodeField::Digits => fields.get(..wheels)?.concat(),
        CodeField::Integer => format!("{:0wheels$}", fields.first()?.parse::<i32>().ok()?),
    })
}

fn digit_count(word: &str) -> usize {
    word.bytes().filter(u8::is_ascii_digit).count()
}

/// A wrong program makes `000-1`, `00010` or `000:`, and those must be told of. `0201:3` is a code and its steps.
fn as_code(word: &str, wheels: usize) -> Option<&str> {
    let is_code = |part: &&str| part.len() == wheels && digit_count(part) == wheels;
    let parts = || word.trim_end_matches([':', '.']).split([':', '-', '#', '_']);
    let whole = parts().find(is_code).filter(|_| parts().count() <= 2 && parts().all(|part| !part.is_empty()));
    whole.or((word.len() >= wheels && digit_count(word) + 1 >= wheels).then_some(word))
}

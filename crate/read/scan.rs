//! Searches in a text for a class of characters.
//!
//! `str` has the same, but the compiler writes each use out in full, and the readers have hundreds: together, a
//! large part of the script. These share one loop each. So do the functions that the readers mark `#[inline(never)]`.

/// A test of a character, or the characters themselves.
pub trait Class {
    fn includes(&self, character: char) -> bool;
}

impl<Test: Fn(char) -> bool> Class for Test {
    fn includes(&self, character: char) -> bool {
        self(character)
    }
}

impl<const COUNT: usize> Class for [char; COUNT] {
    fn includes(&self, character: char) -> bool {
        self.as_slice().contains(&character)
    }
}

impl Class for str {
    #[inline(never)]
    fn includes(&self, character: char) -> bool {
        self.chars().any(|known| known == character)
    }
}

pub trait Scan {
    fn text(&self) -> &str;

    fn has(&self, class: impl Class) -> bool {
        position(self.text(), &class, true).is_some()
    }

    fn has_only(&self, class: impl Class) -> bool {
        position(self.text(), &class, false).is_none()
    }

    fn has_text(&self, part: &str) -> bool {
        has_text(self.text(), part)
    }

    /// The text without the runs of this class at both ends.
    fn strip(&self, class: impl Class) -> &str {
        skip_back(skip(self.text(), &class), &class)
    }

    /// What lies before the first character of this class, and what lies after it.
    fn cut(&self, class: impl Class) -> Option<(&str, &str)> {
        let mut rest = Some(self.text());
        next_part(&mut rest, &class).zip(rest)
    }

    fn count_of(&self, class: impl Class) -> usize {
        count(self.text(), &class)
    }

    fn begins(&self, class: impl Class) -> bool {
        begins(self.text(), &class)
    }

    fn ends(&self, class: impl Class) -> bool {
        ends(self.text(), &class)
    }

    /// The text without the run of this class at its start.
    fn skip(&self, class: impl Class) -> &str {
        skip(self.text(), &class)
    }

    /// The text without the run of this class at its end.
    fn skip_back(&self, class: impl Class) -> &str {
        skip_back(self.text(), &class)
    }

    /// What lies between the characters of this class, as [`str::split`] gives it.
    fn parts<C: Class>(&self, class: C) -> Parts<'_, C> {
        Parts { rest: Some(self.text()), class }
    }
}

impl Scan for str {
    fn text(&self) -> &str {
        self
    }
}

pub struct Parts<'a, C> {
    rest: Option<&'a str>,
    class: C,
}

impl<'a, C: Class> Iterator for Parts<'a, C> {
    type Item = &'a str;

    fn next(&mut self) -> Option<&'a str> {
        next_part(&mut self.rest, &self.class)
    }
}

#[inline(never)]
fn next_part<'a>(rest: &mut Option<&'a str>, class: &dyn Class) -> Option<&'a str> {
    let text = (*rest)?;
    let (part, after) = text.split_at(position(text, class, true).unwrap_or(text.len()));
    *rest = after.strip_prefix(|_| true);
    Some(part)
}

/// Where the first character stands that is of the class, or the first that is not.
#[inline(never)]
fn position(text: &str, class: &dyn Class, is_included: bool) -> Option<usize> {
    text.find(|next| class.includes(next) == is_included)
}

#[inline(never)]
fn has_text(text: &str, part: &str) -> bool {
    text.contains(part)
}

#[inline(never)]
fn count(text: &str, class: &dyn Class) -> usize {
    text.chars().filter(|&next| class.includes(next)).count()
}

#[inline(never)]
fn begins(text: &str, class: &dyn Class) -> bool {
    text.starts_with(|first| class.includes(first))
}

#[inline(never)]
fn ends(text: &str, class: &dyn Class) -> bool {
    text.ends_with(|last| class.includes(last))
}

#[inline(never)]
fn skip<'a>(text: &'a str, class: &dyn Class) -> &'a str {
    &text[position(text, class, false).unwrap_or(text.len())..]
}

#[inline(never)]
fn skip_back<'a>(text: &'a str, class: &dyn Class) -> &'a str {
    text.trim_end_matches(|last| class.includes(last))
}

//! The values that could be a passcode. It can be any text, so it is known by its label, by standing alone, or by the
//! shape that Advent of Code hands out: eight small letters at random.

use crate::read::parse::{Kind, Label, Parsed, Standing, Value};
use crate::read::text::{end_of, offset_in};
use crate::read::words::{Role, has_word, is_listed, is_word_part, role_of, words_in};

/// Functions whose own strings are no passcode.
const OTHER_CALLS: &str = "print* log puts write* open read* load* require import include* format* get* digest create*";
/// Words of programs that are no passcode.
const COMMON: &str = "shortest solution examples position unittest function possible distance strftime strptime \
    none null nil undefined true false str string line data arg args value";
/// The shortest route from corner to corner has this many moves.
const FEWEST_MOVES: usize = 6;

pub struct Candidate<'a> {
    pub text: &'a str,
    pub value: Option<&'a Value<'a>>,
    pub standing: Standing,
    /// Whether it is taken if it has no rival. The others are only rivals, or are offered.
    pub is_sure: bool,
    /// Whether the text calls it the passcode.
    pub is_named: bool,
}

#[derive(Default)]
pub struct Candidates<'a> {
    /// In the order of the text.
    pub all: Vec<Candidate<'a>>,
    /// The first computed value that has our label, or a passcode among its operands.
    pub computed: Option<&'a Value<'a>>,
}

impl<'a> Candidates<'a> {
    pub fn of(parsed: &'a Parsed<'a>) -> Self {
        let mut candidates = Self::default();
        candidates.search(parsed, &parsed.values, None);
        candidates.search_prose(parsed);
        candidates.all =
            bfs_core::sorted_by_key(candidates.all, |candidate| offset_in(&parsed.text.clean, candidate.text));
        candidates
    }

    /// `holder` is the value whose items these are.
    fn search(&mut self, parsed: &Parsed, values: &'a [Value<'a>], holder: Option<&'a Value<'a>>) {
        let is_argument = values.len() == 1 && holder.is_some_and(|holder| holder.kind == Kind::Call);
        // In a program a bare word is a variable, and so it is in brackets.
        let takes_words = !parsed.has_calls && holder.is_none_or(|holder| holder.kind == Kind::String);
        let is_word_list = takes_words && values.iter().all(|it| it.is_scalar() || it.standing > Standing::Live);
        let others = values.iter().filter(|it| it.standing == Standing::Live && !is_answer(it.text)).count();
        for value in values {
            let text = value.content();
            let is_named = is_ours(value.role) && (value.label == Label::Name || value.is_quoted());
            let is_bare = value.label == Label::None && is_plain(text) && !is_answer(text);
            let (is_sure, is_rival) = match value.kind {
                Kind::String if !holds_case(value) => {
                    let is_sure = is_named
                        || is_random(text)
                        || (is_typical(text) && is_argument)
                        || (is_plain(text) && !is_answer(text) && parsed.is_alone(value));
                    (
                        is_sure
                            && !text.is_empty()
                            && !is_file(text)
                            && !(is_argument && is_other_call(holder) && !is_random(text)),
                        is_typical(text),
                    )
                }
                Kind::Word | Kind::Number | Kind::Prose if takes_words && is_plain(text) && !is_common(text) => (
                    (is_named && text != value.name) || (is_bare && others == 1 && value.standing == Standing::Live),
                    is_bare && (is_word_list || is_typical(text)),
                ),
                _ => (false, false),
            };
            if let Some(computed) = holder.filter(|holder| is_computed(holder)) {
                self.computed = self.computed.or(is_typical(text).then_some(computed));
            } else if is_sure || is_rival {
                let is_sure = is_sure && (value.standing <= Standing::Comment || is_typical(text));
                let is_named = is_named && value.role == Some(Role::Passcode);
                self.all.push(Candidate { text, value: Some(value), standing: value.standing, is_sure, is_named });
            }
            if is_named && matches!(value.kind, Kind::Call | Kind::Computed) {
                self.computed = self.computed.or(Some(value));
            }
            if value.kind != Kind::String || holds_case(value) {
                self.search(parsed, &value.items, Some(value));
            }
        }
    }

    /// The word after "Your puzzle input is", and any that is eight letters at random.
    fn search_prose(&mut self, parsed: &'a Parsed<'a>) {
        let (words, clean) = (&parsed.words, &parsed.text.clean);
        for (at, &(word, standing)) in words.iter().enumerate() {
            let mut before =
                words[..at].iter().rev().take(4).map(|&(word, _)| word).skip_while(|&word| word == "still");
            let is_named =
                matches!(before.next(), Some("is" | "was" | "were")) && is_ours(before.next().and_then(role_of));
            let after = clean[offset_in(clean, end_of(word))..].trim_start_matches('*');
            let goes_on = after.starts_with(['(', '[', '/'])
                || after.strip_prefix('.').is_some_and(|it| it.starts_with(is_word_part));
            let ends_sentence = after.is_empty() || after.starts_with(['.', '\n']);
            let is_told =
                is_named && ends_sentence && (before.next() == Some("puzzle") || (word.len() > 3 && !has_word(word)));
            let (text, is_sure) = (word.trim_matches('_'), is_told || is_random(word.trim_matches('_')));
            if !goes_on && (is_sure || (is_named && is_typical(text))) {
                self.all.push(Candidate { text, value: None, standing, is_sure, is_named: is_told });
            }
        }
    }
}

fn is_ours(role: Option<Role>) -> bool {
    matches!(role, Some(Role::Passcode | Role::Input))
}

/// The puzzle's own formula, the passcode followed by the path, does not count.
fn is_computed(value: &Value) -> bool {
    let is_formula = matches!(&value.items[..], [_, path] if role_of(path.text) == Some(Role::Other));
    value.kind == Kind::Computed && !(is_formula && value.text.contains('+'))
}

fn holds_case(string: &Value) -> bool {
    string.items.iter().any(|item| item.is_quoted() || is_ours(item.role))
        || string.content().trim_ascii().contains('\n')
}

fn is_other_call(call: Option<&Value>) -> bool {
    let callee = call.and_then(|call| call.text.split('(').next()).unwrap_or_default();
    words_in(callee).any(|word| is_listed(&word.to_ascii_lowercase(), OTHER_CALLS))
}

/// One word, perhaps with hyphens or the like inside it.
pub fn is_plain(text: &str) -> bool {
    let is_end = |sign: char| is_word_part(sign) && sign != '_';
    let is_inside = |sign: char| is_word_part(sign) || "-+@#$%&*!?^~".contains(sign);
    text.starts_with(is_end) && text.ends_with(is_end) && text.chars().all(is_inside)
}

fn is_file(text: &str) -> bool {
    text.contains('/') || text.rsplit_once('.').is_some_and(|(_, ending)| is_listed(ending, "txt in dat json"))
}

fn is_common(word: &str) -> bool {
    is_listed(&word.to_ascii_lowercase(), COMMON)
}

/// A route, the four moves, or the length of a route.
fn is_answer(text: &str) -> bool {
    let is_route = text.len() >= FEWEST_MOVES && text.bytes().all(|byte| b"UDLR".contains(&byte));
    is_route || text == "UDLR" || text.parse::<i16>().is_ok()
}

/// Eight small letters.
fn is_typical(text: &str) -> bool {
    text.len() == 8 && text.bytes().all(|byte| byte.is_ascii_lowercase()) && !is_common(text) && role_of(text).is_none()
}

/// Eight small letters that no word has: five consonants in a row, or another consonant after `j`, `q`, `v` or `z`.
fn is_random(text: &str) -> bool {
    let is_consonant = |letter: &u8| !b"aeiouy".contains(letter);
    let is_odd_pair = |pair: &[u8]| b"jqvz".contains(&pair[0]) && is_consonant(&pair[1]) && pair != b"zz";
    let letters = text.as_bytes();
    is_typical(text)
        && (letters.windows(5).any(|run| run.iter().all(is_consonant)) || letters.windows(2).any(is_odd_pair))
}

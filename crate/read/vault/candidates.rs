//! The values that could be a passcode. It can be any text, so it is known by its label, by standing alone, or by the
//! shape that Advent of Code hands out: eight small letters at random.

use crate::read::parse::{Kind, Label, Origin, Parsed, Value};
use crate::read::text::{end_of, offset_in};
use crate::read::words::{Role, has_word, is_call_to, is_letter, is_listed, is_word_part, role_of, weak_role_of};
use bfs_core::sorted_by_key;

/// Functions whose own strings are no passcode.
const OTHER_CALLS: &str = "print* log puts write* open read* load* require import include* format* get* digest create*";
/// Words of programs that are no passcode.
const COMMON: &str = "shortest solution examples position unittest function possible distance strftime strptime \
    none null nil undefined true false str string line data arg args value below here above bcdef abcdef \
    0123456789abcdef";
/// The shortest route from corner to corner has this many moves.
const FEWEST_MOVES: usize = 6;
/// So many signs are looked for on either side of a bare word, which is more than a passcode has.
const MAX_SIGNS: usize = 1025;
/// A bare word is compared with the names of so many values.
const MAX_VARIABLES: usize = 100;

#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub enum Certainty {
    /// It is only offered, where nothing is taken.
    Unlikely,
    /// It keeps any other from being taken.
    Possible,
    /// It is taken if there is no other.
    Sure,
}

pub struct Candidate<'a> {
    pub text: &'a str,
    pub value: Option<&'a Value<'a>>,
    pub origin: Origin,
    pub certainty: Certainty,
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
        candidates.all = sorted_by_key(candidates.all, |it| offset_in(&parsed.text.clean, it.text));
        candidates
    }

    /// `holder` is the value whose items these are.
    fn search(&mut self, parsed: &'a Parsed<'a>, values: &'a [Value<'a>], holder: Option<&'a Value<'a>>) {
        let call = holder.filter(|holder| holder.kind == Kind::Call && values.len() == 1);
        // In a program a bare word is a variable, and so it is in brackets.
        let takes_words = !parsed.has_calls && holder.is_none_or(|holder| holder.kind == Kind::String);
        let peers: Vec<&Value> = values.iter().filter(|it| it.origin == Origin::Live && !is_answer(it.text)).collect();
        let is_word_list = peers.iter().all(|peer| peer.is_scalar());
        for value in values {
            let (text, certainty) = match value.kind {
                Kind::String if !holds_case(value) => {
                    // A line end after a passcode is no part of it.
                    let text = value.content().strip_suffix("\\n").unwrap_or(value.content());
                    (text, certainty_of_string(parsed, value, text, call))
                }
                Kind::Word | Kind::Number | Kind::Prose if takes_words => {
                    let word = whole_word(&parsed.text.clean, value.text);
                    let is_variable = peers.iter().take(MAX_VARIABLES).any(|peer| peer.name == word);
                    (word, certainty_of_word(value, word, peers.len() == 1, is_word_list).filter(|_| !is_variable))
                }
                _ => ("", None),
            };
            if let Some(computed) = holder.filter(|holder| is_computed(holder)) {
                self.computed = self.computed.or(is_typical(text).then_some(computed));
            } else if let Some(certainty) = certainty {
                // Of what a program printed, only a passcode's shape tells.
                let certainty =
                    if value.origin <= Origin::Comment || is_typical(text) { certainty } else { Certainty::Unlikely };
                let is_named = value.role == Some(Role::Passcode);
                self.all.push(Candidate { text, value: Some(value), origin: value.origin, certainty, is_named });
            }
            if is_named(value) && matches!(value.kind, Kind::Call | Kind::Computed) {
                self.computed = self.computed.or(Some(value));
            }
            if value.kind != Kind::String || holds_case(value) {
                self.search(parsed, &value.items, Some(value));
            }
        }
    }

    /// Words in sentences. The one after "Your puzzle input is" outranks the statement's examples.
    fn search_prose(&mut self, parsed: &'a Parsed<'a>) {
        let (words, clean) = (&parsed.words, &parsed.text.clean);
        let is_prose = !parsed.has_calls && self.all.iter().all(|value| value.certainty < Certainty::Sure);
        let mut own_inputs = Vec::new();
        for (at, &(word, origin)) in words.iter().enumerate() {
            let mut before =
                words[..at].iter().rev().take(4).map(|&(word, _)| word).skip_while(|&word| word == "still");
            let is_named =
                matches!(before.next(), Some("is" | "was" | "were")) && is_ours(before.next().and_then(role_of));
            let (text, after) =
                (word.trim_matches('_'), clean[offset_in(clean, end_of(word))..].trim_start_matches('*'));
            let candidate = |certainty| Candidate { text, value: None, origin, certainty, is_named };
            // A part of a call, a path or a file's name.
            if whole_word(clean, word).trim_matches(['_', '*', '(', ')', '!', '?', '%']) != text || is_common(text) {
                continue;
            }
            if is_named && before.next() == Some("puzzle") && (after.is_empty() || after.starts_with(['.', '\n'])) {
                own_inputs.push(candidate(Certainty::Sure));
            } else if is_random(text) || (is_named && is_jumble(text)) {
                self.all.push(candidate(Certainty::Sure));
            } else if (is_named || is_prose) && (is_typical(text) || is_jumble(text)) {
                self.all.push(candidate(Certainty::Possible));
            }
        }
        if !own_inputs.is_empty() {
            self.all
                .retain(|candidate| candidate.is_named && candidate.value.is_some_and(|it| it.label == Label::Name));
            self.all.extend(own_inputs);
        }
    }
}

/// `call` is the call whose only argument the string is.
fn certainty_of_string(parsed: &Parsed, string: &Value, text: &str, call: Option<&Value>) -> Option<Certainty> {
    if is_random(text) {
        return Some(Certainty::Sure);
    }
    if text.is_empty() || is_file(text) || call.is_some_and(|call| is_call_to(call.text, OTHER_CALLS)) {
        return None;
    }
    // A program has many a `key`, `code` and `input` of its own.
    let has_own_name = string.role == Some(Role::Passcode) && weak_role_of(string.name).is_none();
    let is_one_word = is_plain(text) && !is_answer(text);
    let has_shape = is_typical(text) || is_jumble(text);
    let is_told = is_named(string) && (has_own_name || has_shape || parsed.is_alone(string));
    if is_told || (has_shape && call.is_some()) || (is_one_word && parsed.is_alone(string)) {
        Some(Certainty::Sure)
    } else if has_shape {
        Some(Certainty::Possible)
    } else {
        (is_one_word || is_named(string)).then_some(Certainty::Unlikely)
    }
}

/// `word` is the value with the signs that touch it. A word list has nothing but single values.
fn certainty_of_word(value: &Value, word: &str, is_only_value: bool, is_in_word_list: bool) -> Option<Certainty> {
    if value.text.is_empty() || word.contains([' ', '[', '(']) || is_common(word) || is_call_to(word, OTHER_CALLS) {
        None
    } else if is_named(value) {
        Some(if is_plain(word) { Certainty::Sure } else { Certainty::Possible })
    } else if value.label != Label::None || !is_plain(word) || is_answer(word) {
        None
    } else if is_only_value && value.origin == Origin::Live {
        Some(Certainty::Sure)
    } else {
        (is_in_word_list || is_typical(word)).then_some(Certainty::Possible)
    }
}

/// A bare value with the signs that touch it, except a label's, a separator, bold type and a full stop.
fn whole_word<'a>(text: &'a str, value: &'a str) -> &'a str {
    let is_inside = |byte: &u8| byte.is_ascii_graphic() && !b":=,;|`\"'".contains(byte);
    let (start, end) = (offset_in(text, value), offset_in(text, end_of(value)));
    let before = text.as_bytes()[..start].iter().rev().take(MAX_SIGNS).take_while(|byte| is_inside(byte)).count();
    let after = text.as_bytes()[end..].iter().take(MAX_SIGNS).take_while(|byte| is_inside(byte)).count();
    text[start - before..end + after].trim_end_matches('.').trim_start_matches("**").trim_end_matches("**")
}

fn is_named(value: &Value) -> bool {
    is_ours(value.role) && (value.label == Label::Name || value.is_quoted())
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

/// Five or more small letters and digits that are no word, as `hijkl` is.
fn is_jumble(text: &str) -> bool {
    let is_small = text.bytes().all(|byte| byte.is_ascii_lowercase() || byte.is_ascii_digit());
    text.len() > 4 && is_small && text.starts_with(is_letter) && !has_word(text) && !is_common(text)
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

//! Finds what could be a code among the text that gave the lock none.

use super::choose::Codes;
use super::groups::{Group, Groups};
use super::role::Role;
use super::shape::{TELLING_WIDTH, follows_arrow, is_all_zeros, looks_like_code};
use crate::read::quote::is_quote;
use crate::read::source::Source;
use crate::read::text::{is_blank, is_digit, is_letter, is_word_part};
use crate::read::token::Kind;
use std::ops::Range;

/// In bytes: the most that lies between two entries of a list.
const REACH: usize = 40;

/// Where the lock's codes stand, in the order of the text.
pub fn used_ranges(source: &Source, codes: &Codes) -> Vec<Range<usize>> {
    let mut used: Vec<_> = codes.dead_ends.iter().map(|code| source.range(code)).collect();
    for code in [Some(codes.target), codes.start].into_iter().flatten() {
        let index = used.partition_point(|other| other.start < source.offset(code));
        used.insert(index, source.range(code));
    }
    used
}

/// The first such word that is neither an expected output nor the lock said again.
pub fn find<'a>(source: &Source<'a>, groups: &Groups, codes: &Codes, used: &[Range<usize>]) -> Option<&'a str> {
    let starts = [0].into_iter().chain(used.iter().map(|code| code.end));
    let ends = used.iter().map(|code| code.start).chain([source.text.len()]);
    let has_more_than_punctuation = |gap: &Range<usize>| {
        let bytes = source.text.as_bytes().get(gap.clone()).unwrap_or_default();
        bytes.iter().any(|byte| matches!(byte, b'0'..=b'9' | b'.' | 0x80..))
    };
    let mut gaps = starts.zip(ends).map(|(start, end)| start..end).filter(has_more_than_punctuation);
    let repeats = repeats(source, groups, codes);
    let is_accounted_for = |word: &Word| {
        let offset = source.offset(word.text);
        // Where the lock has no dead ends, they may follow the output.
        let may_be_dead_end = !codes.has_list && word.text.len() == codes.width && codes.width >= TELLING_WIDTH;
        (covers(&groups.outputs, offset) && !may_be_dead_end)
            || covers(&repeats, offset)
            || word.is_mention(groups, codes)
    };
    let in_gaps = gaps.find_map(|gap| {
        if let Some(ellipsis) = ellipsis(source, codes, &gap) {
            return Some(ellipsis);
        }
        let texts = source.text[gap.clone()].split(|next| !is_word_part(next));
        let mut words = texts.filter(|text| text.contains(is_digit)).map(|text| Word { source, text, gap: &gap });
        words.find(|word| word.could_be_code(codes) && !is_accounted_for(word)).map(|word| word.text)
    });
    // A second lock may have another number of wheels, or follow the first one's output.
    let is_other_list = |group: &&Group| {
        group.is_evident_list(groups.codes(group), &source.tokens) && groups.codes(group) != codes.dead_ends
    };
    let other_list =
        groups.all.iter().filter(|group| matches!(group.role, None | Some(Role::Trailer))).find(is_other_list);
    in_gaps.or(other_list.map(|group| source.tokens[group.token].text))
}

/// Dots that follow a dead end in its list stand for more.
fn ellipsis<'a>(source: &Source<'a>, codes: &Codes, gap: &Range<usize>) -> Option<&'a str> {
    let rest = source.text[gap.clone()].trim_start_matches(|next| is_quote(next) || is_blank(next) || next == ',');
    let dots = ["...", "…"].into_iter().find(|&dots| rest.starts_with(dots))?;
    let follows_dead_end = gap.start > 0 && gap.start != source.range(codes.target).end;
    follows_dead_end.then(|| &rest[..dots.len()])
}

/// The groups that give the same codes the same role again, as where a judge prints its input twice.
fn repeats(source: &Source, groups: &Groups, codes: &Codes) -> Vec<Range<usize>> {
    // Groups with one role are alike, or the text would have been refused.
    let is_repeat = |group: &&Group| group.role.is_some() || (group.is_list && groups.codes(group) == codes.dead_ends);
    let range = |group: &Group| {
        source.offset(source.tokens[group.token].text)..source.range(source.tokens[group.last_token].text).end
    };
    // A table's columns lie across each other. Only the target is filled down.
    let is_in_order = |group: &&Group| !groups.in_table || group.role == Some(Role::Target);
    groups.all.iter().filter(is_in_order).filter(is_repeat).map(range).collect()
}

/// The ranges must be in order.
fn covers(ranges: &[Range<usize>], offset: usize) -> bool {
    ranges.get(ranges.partition_point(|range| range.end <= offset)).is_some_and(|range| range.contains(&offset))
}

/// A word with a digit in it, which the lock does not use.
struct Word<'s, 'a> {
    source: &'s Source<'a>,
    text: &'a str,
    /// From the lock's code before it to the one after it.
    gap: &'s Range<usize>,
}

impl Word<'_, '_> {
    fn could_be_code(&self, codes: &Codes) -> bool {
        let source = self.source;
        let is_quoted =
            |part: &str| source.before(part).ends_with(is_quote) || source.after(part).starts_with(is_quote);
        // Beside short codes in quotes, a bare number is a size or the answer.
        let is_number = codes.width < TELLING_WIDTH && is_quoted(codes.target) && !is_quoted(self.text);
        let length = self.text.len() - usize::from(self.text.contains('_'));
        let is_digits = !self.text.contains(is_letter) || looks_like_code(self.text);
        let fits = length == codes.width && is_digits && !is_number;
        let is_of_other_width =
            || self.text.len() >= TELLING_WIDTH && is_digits && is_quoted(self.text) && self.is_beside_code();
        fits || is_of_other_width()
            || self.is_part_of_code()
            || self.is_in_spoilt_string(codes.width, is_quoted(codes.target))
    }

    /// What lies between the word and the lock's codes on either side, if they are near.
    fn links(&self) -> impl Iterator<Item = &str> {
        let (text, gap, word) = (self.source.text, self.gap, self.source.range(self.text));
        let before = (gap.start > 0).then(|| &text[gap.start..word.start]);
        let after = (gap.end < text.len()).then(|| &text[word.end..gap.end]);
        before.into_iter().chain(after).filter(|link| link.len() < REACH)
    }

    /// Whether no word lies between the word and one of the lock's codes.
    fn is_beside_code(&self) -> bool {
        self.links().any(|link| {
            // A method, as in `"0201".into()`, belongs to its entry.
            let mut parts = link.split('.');
            parts.next().is_some_and(|first| !first.contains(is_letter))
                && parts.all(|part| !part.trim_start_matches(is_word_part).contains(is_letter))
        })
    }

    /// Whether a stray sign may have cut it off a code, as in `02%02`.
    fn is_part_of_code(&self) -> bool {
        let is_one_sign = |link: &str| link.chars().nth(1).is_none() && !link.contains(is_blank);
        let mut after = self.source.after(self.text).chars();
        let is_cut = matches!(after.next(), Some(':' | '=')) && after.next().is_some_and(is_digit);
        self.links().any(is_one_sign) || (is_cut && self.is_beside_code())
    }

    /// Whether it is in a string that would be a code but for blanks and one sign. Beside a bare target, any width will do.
    fn is_in_spoilt_string(&self, width: usize, is_target_quoted: bool) -> bool {
        let tokens = &self.source.tokens[self.source.tokens_within(&self.source.range(self.text))];
        tokens.iter().filter(|token| token.kind == Kind::Quoted && token.text.len() < REACH).any(|string| {
            let digits = string.text.matches(is_digit).count();
            let signs = string.text.matches(|next| !is_digit(next) && !is_blank(next)).count();
            !string.text.contains(is_letter) && signs <= 1 && (digits == width || !is_target_quoted)
        })
    }

    /// Whether the text only speaks of the target or of a route, or a program of the start.
    fn is_mention(&self, groups: &Groups, codes: &Codes) -> bool {
        let token = self.source.tokens_within(&self.source.range(self.text)).start;
        // Under a name or in a list, it may be meant as something else.
        let last = self.source.tokens[..token].last();
        let is_named = last.is_some_and(|last| last.kind == Kind::Assign || last.is_list_bracket());
        let is_target = self.text == codes.target && !is_named && (groups.in_program || !codes.dead_ends.is_empty());
        let is_start = groups.in_program && codes.has_list && is_all_zeros(self.text) && self.text.len() == codes.width;
        let is_step = follows_arrow(self.source, self.text)
            || self.source.after(self.text).trim_start_matches(|next| is_quote(next) || next == ' ').starts_with("->");
        (is_target || is_start || is_step) && !self.is_beside_code()
    }
}

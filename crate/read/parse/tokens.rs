//! Cuts a text into tokens, by rules that most languages share. Those of its comments are kept apart.

use super::blocks::{Block, find_blocks};
use super::marks::{comment, margin};
use super::parsed::{Fault, Parsed};
use super::quotes::{Quote, is_apostrophe, quote};
use super::table::table;
use super::value::{Gap, Origin};
use crate::read::text::{MAX_CLUTTER, end_of, offset_in};
use crate::read::words::is_word_part;
use bfs_core::error::Cause;
use bfs_core::look_alike::{as_digit, original};
use bfs_core::scan::{find_any, find_other, plain_item};
use std::mem::{replace, take};

/// A million cells or codes, each on its own, and what stands around them.
const MAX_TOKENS: usize = 1_000_000 + MAX_CLUTTER;
/// A word takes about this many times as long to read as a cell or a code.
const WORD_WEIGHT: usize = 10;
const BARE_LIST_BYTES: &[u8] = b"#.@^* ,\n0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
/// Each before any other that it begins with. A `;` gets here only at the start of a line, where it may be Lisp's.
const SIGNS: [(TokenKind, &str); 5] = [
    (TokenKind::Comparison, "=== !== == != <= >= -> → ⇒"),
    (TokenKind::Change, "+= -= *= |="),
    (TokenKind::Dot, "::"),
    (TokenKind::Assign, ":= <- => = : ： ＝"),
    (TokenKind::Operator, "... … ++ + * × % ;"),
];

#[derive(Clone, Copy, PartialEq)]
pub enum TokenKind {
    Word,
    Number,
    /// With the bytes of its opening and its closing quote.
    String([u8; 2]),
    Rows(u32),
    Open(char),
    /// With the bracket that it closes.
    Close(char),
    Assign,
    Change,
    /// A comparison or an arrow.
    Comparison,
    Operator,
    /// Between the parts of a name, or before a method.
    Dot,
    Sign,
}

#[derive(Clone, Copy)]
pub struct Token<'a> {
    pub kind: TokenKind,
    pub text: &'a str,
    pub gap: Gap,
}

/// The tokens of a text, and those of its comments.
pub fn tokenize<'a>(parsed: &mut Parsed<'a>, text: &'a str, origin: Origin) -> Result<[Vec<Token<'a>>; 2], Cause> {
    let wants_rows = parsed.wants_rows;
    let mut lexer = Lexer { parsed, tokens: Default::default(), gap: Gap::LINE_END, origin, is_in_comment: false };
    lexer.scan(text, wants_rows)?;
    Ok(lexer.tokens)
}

struct Lexer<'a, 'p> {
    parsed: &'p mut Parsed<'a>,
    tokens: [Vec<Token<'a>>; 2],
    /// What has been passed over since the last token.
    gap: Gap,
    origin: Origin,
    is_in_comment: bool,
}

impl<'a> Lexer<'a, '_> {
    fn scan(&mut self, text: &'a str, wants_rows: bool) -> Result<(), Cause> {
        let mut blocks = if wants_rows { find_blocks(text)? } else { Vec::new() }.into_iter().peekable();
        let has_prompts = find_any(text, b">").is_some() && text.contains(">>> ");
        let mut at = 0;
        while at < text.len() {
            let (before, rest) = text.split_at(at);
            let is_line_start = before.is_empty() || before.ends_with('\n');
            while blocks.next_if(|block| offset_in(text, block.text) < at).is_some() {}
            // A block is taken from the start of its line, so that its margin is no comment. A label comes first.
            let is_here = |block: &Block| {
                let ahead = &rest[..offset_in(rest, block.text)];
                ahead.is_empty() || (is_line_start && !ahead.contains(|next| next == '\n' || is_word_part(next)))
            };
            at += if let Some(block) = blocks.next_if(|block| is_here(block) && !self.is_remark_in_list(rest)) {
                offset_in(rest, self.push_block(block))
            } else if is_line_start
                && !self.parsed.wants_rows
                && let Some(length) = self.table(rest)?
            {
                length
            } else if is_line_start && let length @ 1.. = margin(rest, has_prompts) {
                length
            } else {
                self.next(before, rest)?
            };
            if self.parsed.work > MAX_TOKENS {
                return Err(Cause::Cluttered);
            }
        }
        Ok(())
    }

    /// Between the strings of a list, `# 012` is a comment and no row.
    fn is_remark_in_list(&self, rest: &str) -> bool {
        let last = self.tokens[0].last().map(|last| last.kind);
        let is_in_list =
            last == Some(TokenKind::Open('[')) || (matches!(last, Some(TokenKind::String(_))) && self.gap.has_comma);
        is_in_list && rest.trim_ascii_start().starts_with("# ")
    }

    fn push(&mut self, kind: TokenKind, text: &'a str) -> usize {
        self.tokens[usize::from(self.is_in_comment)].push(Token { kind, text, gap: take(&mut self.gap) });
        self.parsed.work += if matches!(kind, TokenKind::Number | TokenKind::String(_)) { 1 } else { WORD_WEIGHT };
        text.len()
    }

    /// Gives the block's end.
    fn push_block(&mut self, block: Block<'a>) -> &'a str {
        let (text, was_in_comment) = (block.text, self.is_in_comment);
        self.is_in_comment |= block.is_comment;
        self.push(TokenKind::Rows(self.parsed.blocks.len() as u32), text);
        self.parsed.blocks.push(block);
        self.is_in_comment = was_in_comment;
        end_of(text)
    }

    /// Spells a table out as `heading: cell, cell`, and gives its length.
    fn table(&mut self, rest: &'a str) -> Result<Option<usize>, Cause> {
        let Some(table) = table(rest) else { return Ok(None) };
        for (heading, cells) in table.columns {
            self.gap = Gap::LINE_END;
            self.push(TokenKind::Word, heading);
            self.push(TokenKind::Assign, end_of(heading));
            for cell in cells {
                self.scan(cell, false)?;
                self.gap.has_comma |= !cell.is_empty();
            }
        }
        Ok(Some(table.length))
    }

    /// Takes what begins the rest of a text, and gives its length.
    fn next(&mut self, before: &str, rest: &'a str) -> Result<usize, Cause> {
        // A fast path for the million codes or cells of a long list.
        if let Some((length, is_quoted)) = plain_item(rest) {
            self.push(if is_quoted { TokenKind::String([1; 2]) } else { TokenKind::Number }, &rest[..length]);
            self.gap.has_comma = true;
            return Ok(length + 1);
        }
        let first = rest.chars().next().expect("the rest is not empty");
        let previous = before.chars().next_back().unwrap_or('\n');
        if let Some(length) = self.skip_gap(first, rest).or_else(|| self.string(previous, rest)) {
            return Ok(length);
        }
        if let Some((kind, length)) = word(previous, first, rest) {
            return Ok(self.push(kind, &rest[..length]));
        }
        if !self.is_in_comment
            && let Some((content, length)) = comment(before, rest)
        {
            let gap = replace(&mut self.gap, Gap::LINE_END);
            self.is_in_comment = true;
            self.scan(content, self.parsed.wants_rows && content.contains('\n'))?;
            (self.gap, self.is_in_comment) = (Gap { has_blank: true, ..gap }, false);
            return Ok(length);
        }
        let (kind, length) = sign(first, rest);
        let opens_list = matches!(kind, TokenKind::Open('[' | '{')) && (self.gap.has_blank || !is_word_part(previous));
        self.push(kind, &rest[..length]);
        Ok(length + if opens_list && self.parsed.wants_rows { self.bare_list(&rest[length..]) } else { 0 })
    }

    /// Takes a blank, a comma, a line end or a full stop.
    fn skip_gap(&mut self, first: char, rest: &str) -> Option<usize> {
        let is_after_set = self.tokens[0].last().is_some_and(|last| last.kind == TokenKind::Close('{'));
        let (gap, mut length) = (&mut self.gap, first.len_utf8());
        let after = &rest[length..];
        match first {
            ' ' | '\t' | '\x0b' | '\x0c' => gap.has_blank = true,
            '\n' => gap.line_ends = gap.line_ends.saturating_add(1),
            ';' if gap.line_ends > 0 && !self.is_in_comment && after.starts_with([' ', ';']) => return None,
            ',' | ';' | '，' | '、' | '；' => gap.has_comma = true,
            '|' if !after.starts_with(['|', '=']) && !is_after_set => gap.has_comma = true,
            '.' | '?' | '!' if gap.is_empty() && after.bytes().take(1).all(|next| next <= b' ') => gap.has_stop = true,
            '。' => gap.has_stop = true,
            '\\' if after.starts_with('n') => (gap.line_ends, length) = (1, 2),
            // An escaped quote opens no string, unless it is a plain one.
            '\\' if after.starts_with(|next: char| next == '`' || !next.is_ascii()) => {
                length += after.chars().next()?.len_utf8()
            }
            // A line's continuation, an escaped blank, Ruby's list of words, and Markdown's bold type.
            '\\' if after.starts_with(['\n', 'r', 't']) => (gap.has_blank, length) = (true, 2),
            '%' if after.starts_with("w[") => (gap.has_blank, length) = (true, 2),
            '*' if after.starts_with('*') => (gap.has_blank, length) = (true, 2),
            // A code fence, with its language.
            '`' if after.starts_with("``") => {
                let after = rest.trim_start_matches('`');
                let line_end = after.trim_start_matches(|next| is_word_part(next) || next == '+');
                length = rest.len() - if line_end.starts_with('\n') { line_end.len() } else { after.len() };
            }
            _ => return None,
        }
        Some(length)
    }

    fn string(&mut self, previous: char, rest: &'a str) -> Option<usize> {
        if is_apostrophe(previous, rest) {
            return rest.chars().next().map(char::len_utf8);
        }
        match quote(rest)? {
            Quote::String(length, quotes) => Some(self.push(TokenKind::String(quotes), &rest[..length])),
            Quote::Lone(length) => {
                let origin = if self.is_in_comment { self.origin.max(Origin::Comment) } else { self.origin };
                self.parsed.faults.push(Fault { cause: Cause::LoneQuote, sign: &rest[..length], origin });
                self.parsed.work += WORD_WEIGHT;
                Some(length)
            }
        }
    }

    /// Takes the items of a list that has cells or rows without quotes, and gives their length.
    fn bare_list(&mut self, rest: &'a str) -> usize {
        let length = find_other(rest, BARE_LIST_BYTES).filter(|&end| rest[end..].starts_with([']', '}'])).unwrap_or(0);
        for item in rest[..length].split([' ', ',', '\n']).filter(|item| !item.is_empty()).take(MAX_TOKENS) {
            self.push(TokenKind::String([0; 2]), item);
            self.gap.has_comma = true;
        }
        length
    }
}

/// The kind and the length of the word or the number that begins a text.
fn word(previous: char, first: char, text: &str) -> Option<(TokenKind, usize)> {
    let is_digit = |sign: char| sign.is_ascii_digit();
    let after_first = &text[first.len_utf8()..];
    let is_negative = first == '-' && !is_word_part(previous) && after_first.starts_with(is_digit);
    if !is_word_part(first) && !is_negative {
        return None;
    }
    // Chinese and Japanese have no spaces between a word and a number.
    let is_wide = |sign: char| ('\u{2e80}'..'\u{fe00}').contains(&sign);
    let after = after_first.trim_start_matches(|next| is_word_part(next) && is_wide(next) == is_wide(first));
    let word = &text[..text.len() - after.len()];
    let is_mistyped = || word.len() > 3 && word.chars().all(|sign| as_digit(sign).is_some());
    let kind = match word {
        _ if word.trim_start_matches(['-', '_']).starts_with(is_digit) || is_mistyped() => TokenKind::Number,
        "etc" => TokenKind::Operator,
        _ => TokenKind::Word,
    };
    Some((kind, word.len()))
}

/// The kind and the length of the sign that begins a text.
fn sign(first: char, text: &str) -> (TokenKind, usize) {
    let after = &text[first.len_utf8()..];
    let kind = match original(first).unwrap_or(first) {
        bracket @ ('(' | '[' | '{') => TokenKind::Open(bracket),
        ')' => TokenKind::Close('('),
        ']' => TokenKind::Close('['),
        '}' => TokenKind::Close('{'),
        '.' if after.starts_with(|next: char| next.is_ascii_alphabetic() || next == '_') => TokenKind::Dot,
        // The end of a file in zsh, and a map in Elixir.
        '%' if after.is_empty() || after.starts_with(['\n', '{']) => TokenKind::Sign,
        _ => {
            for (kind, signs) in SIGNS {
                if let Some(sign) = signs.split(' ').find(|sign| text.starts_with(sign)) {
                    return (kind, sign.len());
                }
            }
            TokenKind::Sign
        }
    };
    (kind, first.len_utf8())
}

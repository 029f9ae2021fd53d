//! Accounts for the whole text once a puzzle has been chosen. Whatever could have changed the choice is said: a
//! part that was left over, and a quote or a bracket without a partner.

use super::quote::is_single_quote;
use super::source::Source;
use super::text::{is_blank, is_line_end};
use super::token::{Kind, Token};
use bfs_core::error::{Assumption, Cause, Error, Note};
use std::ops::Range;

/// What a reader made of a text.
pub struct Account<'a> {
    /// From the first byte that was used to the last.
    pub span: Range<usize>,
    /// The first part that was not used, and could be a row, a code or a passcode.
    pub left_over: Option<&'a str>,
    /// How many of the brackets on each side of the span decide what it means.
    pub telling_brackets: usize,
}

pub fn settle(source: &Source, account: Account, notes: &mut Vec<Note>) -> Result<(), Error> {
    let nearby = with_neighbouring_lines(source.text, &account.span);
    let is_nearby = |part: &str| nearby.contains(&source.offset(part));
    // Far from the puzzle, a single quote is an apostrophe.
    let mut quotes = source.unpaired_quotes.iter().copied();
    let quote = quotes.find(|quote| !quote.starts_with(is_single_quote) || is_nearby(quote));

    if let Some(part) = account.left_over {
        // Either may be harmless. Together they show that the puzzle was torn.
        if quote.is_some() && is_nearby(part) {
            return Err(source.fail(Cause::LostQuote, part));
        }
        source.assume(notes, Assumption::LeftOut, part);
    }
    if let Some(sign) = quote.or_else(|| telling_unpaired_bracket(source, &account)) {
        source.assume(notes, Assumption::Unpaired, sign);
    }
    Ok(())
}

/// The span's lines, and the nearest line on each side that is not empty.
fn with_neighbouring_lines(text: &str, span: &Range<usize>) -> Range<usize> {
    let in_line = |next| !is_line_end(next);
    let above = text[..span.start].trim_end_matches(in_line).trim_end_matches(is_blank).trim_end_matches(in_line);
    let below = text[span.end..].trim_start_matches(in_line).trim_start_matches(is_blank).trim_start_matches(in_line);
    above.len()..text.len() - below.len()
}

/// One within the span or right beside it. Further out it only shows that the text is an excerpt.
fn telling_unpaired_bracket<'a>(source: &Source<'a>, account: &Account) -> Option<&'a str> {
    let inside = source.tokens_within(&account.span);
    let (before, after) = (&source.tokens[..inside.start], &source.tokens[inside.end..]);
    let count = account.telling_brackets;
    let opener = brackets_beside(before.iter().rev(), count).map_or(account.span.start, |text| source.offset(text));
    let closer = brackets_beside(after.iter(), count).map_or(account.span.end, |text| source.offset(text) + 1);
    source.unpaired_brackets.iter().copied().find(|bracket| (opener..closer).contains(&source.offset(bracket)))
}

/// The furthest of the first `count` list brackets, as far as no word, string or call lies between.
fn brackets_beside<'a>(outwards: impl Iterator<Item = &'a Token<'a>>, count: usize) -> Option<&'a str> {
    let mut brackets = Vec::new();
    let mut is_on_other_line = false;
    for token in outwards {
        match token.kind {
            Kind::Assign | Kind::Compare => {}
            Kind::LineEnd => is_on_other_line = true,
            // On another line, a brace is more likely a function's than a flat list's.
            _ if count == 1 && is_on_other_line && matches!(token.text, "{" | "}") => break,
            _ if token.is_list_bracket() && brackets.len() < count => brackets.push(token.text),
            _ => break,
        }
    }
    brackets.pop()
}

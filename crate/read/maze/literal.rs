//! Finds a maze among the strings of a text: a list of rows, a matrix of characters, or one string with line ends.

use super::{Cell, cells, has_start, is_plainly_row, rows};
use crate::error::{Assumption, Cause, Error, Note};
use crate::puzzles::maze::MAX_SIDE;
use crate::read::token::{Kind, kind_at};
use crate::read::{Source, is_space};

/// A string that is a value, not the name of one.
struct Piece<'a> {
    text: &'a str,
    token: usize,
    begins_group: bool,
    /// A bracket closed between the last piece and this one, or outside any, a line ended.
    begins_list: bool,
}

/// Gives nothing if no string holds a maze.
pub fn grid(source: &Source, notes: &mut Vec<Note>) -> Result<Option<Vec<Vec<Cell>>>, Error> {
    let pieces = pieces(source);
    let groups = || pieces.chunk_by(|_, next| !next.begins_group);
    // Prose quotes '@' and its fellows one by one. Where such a quote is all there is, the maze is elsewhere.
    let holds_maze = |group: &&[Piece]| {
        let is_table = group.len() > 3 && group[group.len() - 1].token - group[0].token < group.len() * 3 / 2;
        let is_list = is_table || opens_list(source, group[0].token);
        group.iter().any(|piece| has_start(piece.text) && (is_list || piece.text.len() > 1 || is_nested(source, piece)))
    };
    let mut mazes = groups().filter(holds_maze);
    let Some(group) = mazes.next() else { return Ok(None) };
    let same = |other: &[Piece]| other.len() == group.len() && other.iter().zip(group).all(|(a, b)| a.text == b.text);
    if let Some(other) = mazes.find(|other| !same(other)) {
        return Err(source.fail(Cause::SeveralMazes, other[0].text));
    }
    let mut others = groups().filter(|group| !holds_maze(group)).flatten();
    if let Some(piece) = others.find(|piece| is_plainly_row(piece.text)) {
        source.assume(notes, Assumption::LeftOut, piece.text);
    }
    let is_list = opens_list(source, group[0].token);
    if is_list && !source.tokens[group[group.len() - 1].token..].iter().any(|token| token.is_list_bracket()) {
        return Err(source.fail(Cause::Unclosed, group[0].text));
    }

    // A flat list of single characters is one column, as on LeetCode.
    let before = source.tokens[..group[0].token].iter().rev().filter(|token| token.kind != Kind::LineEnd);
    let nested = before.take(2).filter(|token| token.kind == Kind::Open && token.is_list_bracket()).count() == 2;
    let in_rows = nested || group[1..].iter().any(|piece| piece.begins_list);
    if in_rows && group.iter().all(|piece| is_cell(piece.text)) {
        let mut cell = |piece: &Piece| {
            let square = piece.text.chars().next().unwrap_or(' ');
            if is_space(square) {
                source.assume(notes, Assumption::SpacesAsCells, piece.text);
            }
            (if is_space(square) { '.' } else { square }, source.offset(piece.text))
        };
        let rows = group.chunk_by(|_, next| !next.begins_list).take(MAX_SIDE + 1);
        return Ok(Some(rows.map(|row| row.iter().map(&mut cell).collect()).collect()));
    }
    let mut lines = Vec::new();
    for piece in group {
        lines.append(&mut rows::lines(piece.text));
    }
    let rows = if is_list && lines.len() <= group.len() { lines } else { rows::find(source, lines, notes)? };
    cells::grid(source, &rows, notes).map(Some)
}

fn is_cell(text: &str) -> bool {
    text.chars().nth(1).is_none()
}

fn is_nested(source: &Source, piece: &Piece) -> bool {
    source.tokens[piece.token].depth > 0
}

/// Whether this token is the first entry of a list, perhaps inside a call such as `String::from(`.
fn opens_list(source: &Source, token: usize) -> bool {
    let mut before = source.tokens[..token]
        .iter()
        .rev()
        .take(6)
        .take_while(|token| !matches!(token.kind, Kind::Assign | Kind::Close));
    before.any(|token| token.is_list_bracket())
}

/// The strings of the text. Neighbours at one depth form a group, unless a label or a list's end parts them.
fn pieces<'a>(source: &Source<'a>) -> Vec<Piece<'a>> {
    let mut pieces: Vec<Piece> = Vec::new();
    let (mut labelled, mut list_closed, mut shallowest, mut in_this_list) = (false, false, 0, 0);
    for (index, token) in source.tokens.iter().enumerate() {
        shallowest = token.depth.min(shallowest);
        labelled |= token.kind == Kind::Assign;
        list_closed |= token.kind == Kind::Close && token.is_list_bracket();
        if token.kind != Kind::Quoted || kind_at(&source.tokens, index + 1) == Kind::Assign {
            continue;
        }
        let begins_line = token.depth == 0 && kind_at(&source.tokens, index.wrapping_sub(1)) == Kind::LineEnd;
        let begins_list = shallowest < token.depth || begins_line;
        let joins = pieces.last().is_some_and(|last| {
            // Rows may be assigned one by one, as in `grid[1] = "###.#"`.
            let alike =
                last.text.len() == token.text.len() && (is_plainly_row(token.text) || is_plainly_row(last.text));
            let ends_rows =
                list_closed && begins_list && in_this_list > 1 && !(is_cell(token.text) && is_cell(last.text));
            let two_starts =
                (labelled || (list_closed && shallowest == 0)) && has_start(last.text) && has_start(token.text);
            source.tokens[last.token].depth == token.depth && (!labelled || alike) && !ends_rows && !two_starts
        });
        in_this_list = if joins && !(list_closed && begins_list) { in_this_list + 1 } else { 1 };
        pieces.push(Piece { text: token.text, token: index, begins_group: !joins, begins_list });
        (labelled, list_closed, shallowest) = (false, false, token.depth);
    }
    pieces
}

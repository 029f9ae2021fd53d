//! A maze is rows of cells with a start among them.
//!
//! `shapes` finds rows among the values, `cells` takes their cells, `signs` says what those mean in a maze with an
//! exit, and `surroundings` makes sure that nothing near them belongs to them.

mod cells;
mod shapes;
mod signs;
mod surroundings;

use super::choice::{Match, Outcome, Reading, Taken, only};
use super::parse::{Origin, Parsed, is_one_block, numbers};
use bfs_core::error::{Alternative, Assumption, Cause, Error, Note};
use bfs_core::puzzles::maze::{ExitMaze, Maze, Robots};
use cells::{Grid, Refusal};
use shapes::{Shape, is_row_of_cells, shapes};
use signs::{EXIT_LETTERS, Signs};
use surroundings::Surroundings;

/// One kind of maze.
pub struct Rules<P> {
    has_exit: bool,
    new: fn(&[&str]) -> Result<P, Error>,
    note: fn(&P) -> Option<Note>,
}

pub const MAZE: Rules<Maze> = Rules { has_exit: false, new: Maze::new, note: maybe_exit };
pub const ROBOTS: Rules<Robots> = Rules { has_exit: false, new: Robots::new, note: Robots::note };
pub const EXIT: Rules<ExitMaze> = Rules { has_exit: true, new: ExitMaze::new, note: |_| None };

fn maybe_exit(maze: &Maze) -> Option<Note> {
    let board = maze.board();
    let has_exit_letter = board.all_keys.is_empty() && EXIT_LETTERS.iter().any(|letter| board.grid.contains(letter));
    has_exit_letter.then(|| Note::plain(Assumption::MaybeExit))
}

pub fn read<P>(parsed: &Parsed, rules: &Rules<P>) -> Outcome<P> {
    let all = find_mazes(parsed, rules.has_exit);
    let mazes_of = |origin| all.mazes.iter().filter(move |shape| shape.origin() == origin);
    let outcomes = |origin| mazes_of(origin).map(|shape| build(&all, shape, rules));
    only(outcomes, Cause::SeveralMazes).unwrap_or_else(|| Err(explain_no_maze(&all, rules.has_exit)))
}

fn find_mazes<'a>(parsed: &'a Parsed<'a>, has_exit: bool) -> Surroundings<'a> {
    let has_start = if has_exit { signs::has_any_start } else { signs::has_at_sign };
    let is_maze = |shape: &Shape| {
        // Numbers on one line, such as `(2, 3)`.
        let is_numbers =
            is_row_of_cells(shape.value) && !shape.text.contains('\n') && Signs::of(&shape.grid).is_digits();
        has_start(&shape.grid)
            && !is_numbers
            && (!shape.is_doubtful() || shape.is_tiny_maze() || parsed.is_alone(shape.value))
    };
    let (mazes, left_over) = shapes(parsed, has_start).into_iter().partition(is_maze);
    Surroundings { parsed, mazes, left_over }
}

fn build<'a, P>(all: &Surroundings<'a>, shape: &Shape<'a>, rules: &Rules<P>) -> Outcome<P> {
    let text = all.parsed.text;
    let make = |grid: &mut Grid<'a>| -> Result<(P, Vec<Note>), Refusal<'a>> {
        let mut notes = grid.settle(text)?;
        let exact = if rules.has_exit { Some(signs::translate(text, grid, &mut notes)?) } else { None };
        let rows: Vec<&str> = exact.as_ref().unwrap_or(grid).rows.iter().map(|row| row.cells.as_str()).collect();
        let puzzle = (rules.new)(&rows).map_err(|error| (grid.locate(text, error), Vec::new()))?;
        Ok((puzzle, notes))
    };
    // Only a grid that is a maze is offered.
    let refuse = |(error, grids): Refusal<'a>| {
        let offer = |mut grid: Grid<'a>| make(&mut grid).is_ok().then(|| alternative(all, &grid, None));
        error.offering(grids.into_iter().filter_map(offer).collect())
    };
    check_whole(all.parsed, shape)?;
    let mut grid = shape.grid.clone();
    // A sign that is no cell is a plainer cause than anything beside the rows.
    let (puzzle, mut notes) = match (make(&mut grid), all.check(shape)) {
        (Err(refusal), _) if refusal.0.cause == Cause::Stray => return Err(refusal.0),
        (_, Err(refusal)) | (Err(refusal), _) => return Err(refuse(refusal)),
        (Ok(made), Ok(())) => made,
    };

    // HDU 1429 gives a time limit after the size.
    let has_limit = |header: &&str| rules.has_exit && numbers(header).is_some_and(|size| size.len() == 3);
    let header = shape.block.and_then(|block| block.header).filter(has_limit);
    let limit = header.and_then(|header| header.rsplit([' ', '\t', ',']).next());
    notes.extend(limit.map(|limit| text.note(Assumption::TimeLimit, limit, [limit, ""])));
    if shape.block.is_some_and(|block| block.has_hash_margin) {
        notes.push(text.note(Assumption::HashAsComment, shape.text, [""; 2]));
    }
    notes.extend(all.title(shape).map(|title| text.note(Assumption::LeftOut, title, [title, ""])));
    notes.extend((rules.note)(&puzzle));
    let reading = Reading { puzzle, notes, taken: vec![Taken::new(text, "rows", shape.text)] };
    let is_evident = !shape.is_doubtful() && (grid.has(b"#.@^*") || grid.is_spaced || shape.block.is_some());
    Ok(Match { reading, alternative: alternative(all, &grid, header), is_evident })
}

/// Refuses rows that are computed or cut short, or have a quote or a bracket without a partner.
fn check_whole(parsed: &Parsed, shape: &Shape) -> Result<(), Error> {
    parsed.check_pairs(shape.text, shape.value.origin)?;
    if shape.is_open() {
        parsed.check_end(shape.text)?;
    }
    shape.flaw.map_or_else(|| parsed.check(shape.value), |flaw| Err(parsed.refuse(flaw, Cause::NotRow)))
}

/// The rows as a text of their own, in the signs that were typed.
fn alternative(all: &Surroundings, grid: &Grid, header: Option<&str>) -> Alternative {
    // Spaces tell a matrix of digits from Baekjoon's rows.
    let is_spaced = grid.is_spaced && Signs::of(grid).is_digits();
    let spaced = |row: &str| row.chars().flat_map(|cell| [' ', cell]).skip(1).collect();
    let rows: Vec<String> =
        grid.rows.iter().map(|row| if is_spaced { spaced(&row.cells) } else { row.cells.clone() }).collect();
    let lines = rows.join("\n");
    let text = match header {
        Some(header) => format!("{header}\n{lines}"),
        None if is_one_block(&lines) => lines,
        // In a list, no row can be taken for a word.
        None => format!("grid = [\"{}\"]", rows.join("\", \"")),
    };
    Alternative { text, place: all.parsed.text.place(grid.rows[0].text.trim_ascii_start()) }
}

fn explain_no_maze(all: &Surroundings, has_exit: bool) -> Error {
    let (parsed, clean) = (all.parsed, all.parsed.text.clean.trim_ascii());
    let rows = all.left_over.iter().filter(|shape| shape.grid.has(b"#.") && !shape.is_doubtful());
    let Some(shape) = rows.max_by_key(|shape| shape.text.len()) else {
        let fault = clean.matches('@').next().and_then(|start| parsed.check_pairs(start, Origin::Live).err());
        return fault.unwrap_or_else(|| parsed.text.fail(Cause::NoMaze, clean));
    };
    // The start may be in the part that is damaged.
    let damaged = all.damaged_row(shape).filter(|row| row.contains('@'));
    check_whole(parsed, shape).err().unwrap_or_else(|| match damaged {
        Some(line) => parsed.text.fail(Cause::NotRow, line),
        None => parsed.text.fail(if has_exit { Cause::NoStartSign } else { Cause::NoStart }, shape.text),
    })
}

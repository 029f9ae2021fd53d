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
use bfs_core::puzzles::names;
use cells::{Grid, Refusal};
use shapes::{Shape, is_row_of_cells, shapes};
use signs::{EXIT_LETTERS, Signs};
use std::any::Any;
use surroundings::Surroundings;

/// `name` is that of one kind of maze.
pub fn read(parsed: &Parsed, name: &str) -> Outcome {
    let all = find_mazes(parsed, name == names::EXIT);
    let origin = all.mazes.iter().map(Shape::origin).min();
    let mazes = all.mazes.iter().filter(|shape| Some(shape.origin()) == origin);
    only(&mut mazes.map(|shape| build(&all, shape, name)), Cause::SeveralMazes)
        .unwrap_or_else(|| Err(explain_no_maze(&all, name == names::EXIT)))
}

/// The puzzle of exact rows, and its own note.
fn puzzle_of(name: &str, rows: &[&str]) -> Result<(Box<dyn Any>, Option<Note>), Error> {
    if name == names::EXIT {
        return Ok((Box::new(ExitMaze::new(rows)?), None));
    }
    if name == names::ROBOTS {
        let robots = Robots::new(rows)?;
        let note = robots.note();
        return Ok((Box::new(robots), note));
    }
    let maze = Maze::new(rows)?;
    let board = maze.board();
    let has_exit_letter = board.all_keys.is_empty() && EXIT_LETTERS.iter().any(|letter| board.grid.contains(letter));
    Ok((Box::new(maze), has_exit_letter.then(|| Note::plain(Assumption::MaybeExit))))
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

fn build<'a>(all: &Surroundings<'a>, shape: &Shape<'a>, name: &str) -> Outcome {
    let (text, has_exit) = (all.parsed.text, name == names::EXIT);
    let make = |grid: &mut Grid<'a>| -> Result<_, Refusal<'a>> {
        let mut notes = grid.settle(text)?;
        let exact = if has_exit { Some(signs::translate(text, grid, &mut notes)?) } else { None };
        let rows: Vec<&str> = exact.as_ref().unwrap_or(grid).rows.iter().map(|row| row.cells.as_str()).collect();
        let puzzle = puzzle_of(name, &rows).map_err(|error| (grid.locate(text, error), Vec::new()))?;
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
    let ((puzzle, own_note), mut notes) = match (make(&mut grid), all.check(shape)) {
        (Err(refusal), _) if refusal.0.cause == Cause::Stray => return Err(refusal.0),
        (_, Err(refusal)) | (Err(refusal), _) => return Err(refuse(refusal)),
        (Ok(made), Ok(())) => made,
    };

    // HDU 1429 gives a time limit after the size.
    let has_limit = |header: &&str| has_exit && numbers(header).is_some_and(|size| size.len() == 3);
    let header = shape.block.and_then(|block| block.header).filter(has_limit);
    let limit = header.and_then(|header| header.rsplit([' ', '\t', ',']).next());
    notes.extend(limit.map(|limit| text.note(Assumption::TimeLimit, limit, [limit, ""])));
    if shape.block.is_some_and(|block| block.has_hash_margin) {
        notes.push(text.note(Assumption::HashAsComment, shape.text, [""; 2]));
    }
    notes.extend(all.title(shape).map(|title| text.note(Assumption::LeftOut, title, [title, ""])));
    notes.extend(own_note);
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

//! Seeded mazes that can always be solved: carve a tree of corridors from each start, put the keys and the exit at
//! dead ends, and put each door where it hides neither its own key nor an earlier one.

use super::board::{Aim, Board, MAX_SIDE};
use super::squares::{EXIT, MAX_ROBOTS, OPEN, START, WALL};
use crate::puzzles::grid::Rectangle;
use crate::{Cause, Error, Random, sorted_by_key};

/// In a maze without keys, one in so many walls between two corridors is opened, so that there are routes to choose
/// from.
const WALLS_A_LOOP: usize = 6;

/// The maze that is wanted.
pub struct MazeSpec {
    pub rows: usize,
    pub cols: usize,
    pub keys: usize,
    pub starts: usize,
    pub aim: Aim,
    pub seed: u32,
}

/// Corridors without loops, a tree for each start.
struct Forest {
    shape: Rectangle,
    grid: Vec<u8>,
    /// Each square's step toward its start. A start has none.
    toward_start: Vec<Option<u32>>,
}

pub fn generate(MazeSpec { rows, cols, keys, starts, aim, seed }: MazeSpec) -> Result<Board, Error> {
    let sides = 1..=MAX_SIDE;
    if !sides.contains(&rows) || !sides.contains(&cols) || keys > 26 || !(1..=MAX_ROBOTS).contains(&starts) {
        return Err(Cause::CannotGenerate.into());
    }
    let mut random = Random::new(seed);
    let shape = Rectangle { rows, cols };
    let mut forest = Forest::carve(shape, &start_squares(shape, starts)?, &mut random);
    let exit = (aim == Aim::Exit).then(|| forest.place_exit()).transpose()?;
    let mut prizes = forest.place_keys(keys, &mut random)?;
    prizes.extend(exit);
    forest.place_doors(keys, &prizes, &mut random);
    if keys == 0 && aim == Aim::Exit {
        forest.open_loops(&mut random);
    }
    Ok(Board::from_grid(forest.grid, shape, aim))
}

/// Those of every second square that are nearest to the middle, and stand around it as Advent of Code's four do.
fn start_squares(shape: Rectangle, count: usize) -> Result<Vec<usize>, Error> {
    let (row, col) = (shape.rows / 4 * 2, shape.cols / 4 * 2);
    if count == 1 {
        return Ok(vec![row * shape.cols + col]);
    }
    let near = |middle: usize| (middle.saturating_sub(2 * MAX_ROBOTS)..middle + 2 * MAX_ROBOTS).step_by(2);
    let mut squares: Vec<usize> =
        near(row).flat_map(|row| near(col).filter_map(move |col| shape.square((row, col)))).collect();
    squares = sorted_by_key(squares, |square| {
        let (down, right) = ((square / shape.cols + 1).abs_diff(row), (square % shape.cols + 1).abs_diff(col));
        down * down + right * right
    });
    Ok(squares.get(..count).ok_or(Cause::CannotGenerate)?.to_vec())
}

impl Forest {
    /// Random depth-first walks over every second square, which take turns.
    fn carve(shape: Rectangle, starts: &[usize], random: &mut Random) -> Self {
        let size = shape.rows * shape.cols;
        let mut forest = Self { shape, grid: vec![WALL; size], toward_start: vec![None; size] };
        starts.iter().for_each(|&start| forest.grid[start] = START);
        let mut walks: Vec<Vec<usize>> = starts.iter().map(|&start| vec![start]).collect();
        while !walks.is_empty() {
            walks.iter_mut().for_each(|growing| forest.grow(growing, random));
            walks.retain(|growing| !growing.is_empty());
        }
        forest
    }

    /// Lengthens one of these corridors, or finds that it cannot grow.
    fn grow(&mut self, growing: &mut Vec<usize>, random: &mut Random) {
        // Now and then an older corridor grows instead, which makes side branches.
        let pick = if random.below(8) == 0 { random.below(growing.len()) } else { growing.len() - 1 };
        let (from, turn) = (growing[pick], random.below(4));
        let way = (0..4).map(|offset| (turn + offset) % 4).find_map(|direction| {
            let gap = self.shape.beside(from, direction)?;
            // On an even side the last gap leads to no further square, and becomes an alcove.
            let beyond = self.shape.beside(gap, direction).unwrap_or(gap);
            (self.grid[beyond] == WALL && (beyond != gap || random.below(3) == 0)).then_some((gap, beyond))
        });
        let Some((gap, beyond)) = way else {
            growing.swap_remove(pick);
            return;
        };
        (self.grid[gap], self.grid[beyond]) = (OPEN, OPEN);
        self.toward_start[beyond] = Some(gap as u32);
        self.toward_start[gap] = Some(from as u32);
        if beyond != gap {
            growing.push(beyond);
        }
    }

    /// The squares from this one back to its start, without that.
    fn way_back(&self, from: usize) -> impl Iterator<Item = usize> {
        let squares = std::iter::successors(Some(from), |&at| self.toward_start[at].map(|back| back as usize));
        squares.take_while(|&at| self.grid[at] != START)
    }

    /// The open squares that lead nowhere, and the others.
    fn dead_ends_and_passages(&self) -> (Vec<usize>, Vec<usize>) {
        let mut is_passage = vec![false; self.grid.len()];
        self.toward_start.iter().flatten().for_each(|&square| is_passage[square as usize] = true);
        (0..self.grid.len()).filter(|&at| self.grid[at] == OPEN).partition(|&at| !is_passage[at])
    }

    /// At the last dead end in reading order, which is far from the middle.
    fn place_exit(&mut self) -> Result<usize, Error> {
        let exit = self.dead_ends_and_passages().0.pop().ok_or(Cause::CannotGenerate)?;
        self.grid[exit] = EXIT;
        Ok(exit)
    }

    fn place_keys(&mut self, count: usize, random: &mut Random) -> Result<Vec<usize>, Error> {
        let (mut dead_ends, mut passages) = self.dead_ends_and_passages();
        let place = |key: u8| {
            let square =
                random.take(&mut dead_ends).or_else(|| random.take(&mut passages)).ok_or(Cause::CannotGenerate)?;
            self.grid[square] = key;
            Ok(square)
        };
        (b'a'..=b'z').take(count).map(place).collect()
    }

    /// `prizes` are the squares of the keys in order, and then perhaps of the exit.
    fn place_doors(&mut self, count: usize, prizes: &[usize], random: &mut Random) {
        let mut needed = vec![false; self.grid.len()];
        for key in 0..count {
            self.way_back(prizes[key]).for_each(|at| needed[at] = true);
            // Hiding one of the next few leaves a choice of order, but not millions of floors.
            let later = &prizes[key + 1..];
            let hidden = later.get(random.below(later.len().min(3)));
            let is_free = |&at: &usize| !needed[at] && self.grid[at] == OPEN;
            let mut choices: Vec<usize> =
                hidden.into_iter().flat_map(|&at| self.way_back(at)).filter(is_free).collect();
            if choices.is_empty() {
                choices.extend((0..self.grid.len()).filter(is_free));
            }
            if let Some(door) = random.take(&mut choices) {
                self.grid[door] = b'A' + key as u8;
            }
        }
    }

    fn open_loops(&mut self, random: &mut Random) {
        for square in 0..self.grid.len() {
            let is_open = |direction| self.shape.beside(square, direction).is_some_and(|at| self.grid[at] != WALL);
            let is_gap = (square / self.shape.cols + square % self.shape.cols) % 2 == 1;
            let [up, down, left, right] = [0, 1, 2, 3].map(is_open);
            let parts_two = (up && down) || (left && right);
            if self.grid[square] == WALL && is_gap && parts_two && random.below(WALLS_A_LOOP) == 0 {
                self.grid[square] = OPEN;
            }
        }
    }
}

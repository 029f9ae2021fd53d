//! Seeded mazes that can always be solved: carve a tree of corridors, put the keys at its dead ends, and put
//! each door where it hides neither its own key nor an earlier one.

use super::board::{MAX_SIDE, Maze};
use crate::error::{Cause, Error};
use crate::rules::moves::{DIRECTIONS, Rectangle};

struct Random(u64);

impl Random {
    fn below(&mut self, bound: usize) -> usize {
        self.0 = self.0.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        (((self.0 >> 32) * bound as u64) >> 32) as usize
    }

    fn take(&mut self, from: &mut Vec<usize>) -> Option<usize> {
        (!from.is_empty()).then(|| from.swap_remove(self.below(from.len())))
    }
}

impl Maze {
    /// A maze that has a route. The same arguments give the same maze on every machine.
    /// Fails if a side is not 1 to 1,000, or if there are more keys than 26 or than open cells.
    ///
    /// ```
    /// use bfs_frontier::{Maze, Search, Status};
    ///
    /// assert_eq!(Search::new(Maze::generate(15, 21, 4, 7)?).finish().status, Status::Found);
    /// # Ok::<(), bfs_frontier::Error>(())
    /// ```
    pub fn generate(rows: usize, cols: usize, keys: usize, seed: u32) -> Result<Self, Error> {
        if !(1..=MAX_SIDE).contains(&rows) || !(1..=MAX_SIDE).contains(&cols) || keys > 26 {
            return Err(Cause::CannotGenerate.into());
        }
        let mut random = Random(seed.into());
        let shape = Rectangle { rows, cols };
        let start = rows / 4 * 2 * cols + cols / 4 * 2;
        let (mut grid, toward_start) = carve(shape, start, &mut random);

        let mut is_passage = vec![false; grid.len()];
        toward_start.iter().for_each(|&square| is_passage[square] = true);
        let open = |passage| (0..grid.len()).filter(|&at| grid[at] == b'.' && is_passage[at] == passage).collect();
        let (mut dead_ends, mut passages) = (open(false), open(true));
        let mut key_squares = Vec::new();
        for key in 0..keys as u8 {
            let square =
                random.take(&mut dead_ends).or_else(|| random.take(&mut passages)).ok_or(Cause::CannotGenerate)?;
            grid[square] = b'a' + key;
            key_squares.push(square);
        }

        let mut needed = vec![false; grid.len()];
        let way_back =
            |from| std::iter::successors(Some(from), |&at| Some(toward_start[at])).take_while(|&at| at != start);
        for (key, &square) in key_squares.iter().enumerate() {
            way_back(square).for_each(|at| needed[at] = true);
            // Hiding one of the next few keys leaves a choice of order, but not millions of floors.
            let hidden = key_squares[key + 1..].get(random.below((keys - key - 1).min(3)));
            let free = |&at: &usize| !needed[at] && grid[at] == b'.';
            let mut choices: Vec<usize> = way_back(*hidden.unwrap_or(&start)).filter(free).collect();
            if choices.is_empty() {
                choices.extend((0..grid.len()).filter(free));
            }
            if let Some(door) = random.take(&mut choices) {
                grid[door] = b'A' + key as u8;
            }
        }
        Ok(Self::from_grid(grid, shape))
    }
}

/// A random depth-first walk over every second square. Returns the grid, and each square's step toward the start.
fn carve(shape: Rectangle, start: usize, random: &mut Random) -> (Vec<u8>, Vec<usize>) {
    let mut grid = vec![b'#'; shape.rows * shape.cols];
    let mut toward_start = vec![start; grid.len()];
    grid[start] = b'@';
    let mut growing = vec![start];
    while !growing.is_empty() {
        // Now and then an older corridor grows instead, which makes side branches.
        let pick = if random.below(8) == 0 { random.below(growing.len()) } else { growing.len() - 1 };
        let (from, turn) = (growing[pick], random.below(4));
        let way = (0..4).map(|offset| DIRECTIONS[(turn + offset) % 4]).find_map(|direction| {
            let gap = shape.beside(from, direction)?;
            // On an even side the last gap leads to no further square, and becomes an alcove.
            let beyond = shape.beside(gap, direction).unwrap_or(gap);
            (grid[beyond] == b'#' && (beyond != gap || random.below(3) == 0)).then_some((gap, beyond))
        });
        let Some((gap, beyond)) = way else {
            growing.swap_remove(pick);
            continue;
        };
        (grid[gap], grid[beyond]) = (b'.', b'.');
        toward_start[beyond] = gap;
        toward_start[gap] = from;
        if beyond != gap {
            growing.push(beyond);
        }
    }
    (grid, toward_start)
}

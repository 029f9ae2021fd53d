//! `solve` against this crate's own layers, both native. Maze files are given as arguments.
//! Prints two lines for each, for one walker and for four robots: a name, then the median milliseconds of the two.

#[cfg(not(target_arch = "wasm32"))]
mod turns;

#[cfg(target_arch = "wasm32")]
fn main() {}

#[cfg(not(target_arch = "wasm32"))]
fn main() {
    use bfs_frontier::{Maze, Options, Puzzle, Robots, Search, Status, solve};
    use turns::{compare, maze_files};

    const ROUNDS: usize = 5;

    fn compare_on<P: Puzzle>(name: &str, puzzle: impl Fn() -> P) {
        let solving = || {
            let solution = solve(puzzle(), Options::default());
            (solution.status, solution.steps)
        };
        let layers = || {
            let outcome = Search::new(puzzle()).finish();
            (outcome.status, outcome.steps)
        };
        compare(name, ROUNDS, [&solving, &layers], |(_, solved), (status, found)| {
            *status == Status::Limit || solved == found
        });
    }

    for (name, text) in maze_files() {
        let rows: Vec<&str> = text.lines().collect();
        compare_on(&format!("maze, {name}"), || Maze::new(&rows).unwrap());
        compare_on(&format!("robots, {name}"), || Robots::new(&rows).unwrap());
    }
}

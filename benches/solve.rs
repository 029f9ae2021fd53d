//! `solve` against this crate's own layers, both native. Maze files are given as arguments.
//! Prints two lines for each, for one walker and for four robots: a name, then the median milliseconds of the two.

#[cfg(target_arch = "wasm32")]
fn main() {}

#[cfg(not(target_arch = "wasm32"))]
fn main() {
    use bfs_frontier::{Maze, Options, Puzzle, Robots, Search, Status, solve};
    use std::time::Instant;

    const ROUNDS: usize = 5;

    /// The two take turns, so that a slow moment of the machine falls on both.
    fn compare<P: Puzzle>(name: &str, puzzle: impl Fn() -> P) {
        let mut times = [Vec::new(), Vec::new()];
        for _ in 0..ROUNDS {
            let began = Instant::now();
            let solution = solve(puzzle(), Options::default());
            times[0].push(began.elapsed());
            let began = Instant::now();
            let layers = Search::new(puzzle()).finish();
            times[1].push(began.elapsed());
            assert!(layers.status == Status::Limit || layers.steps == solution.steps, "the two disagree on {name}");
        }
        let [solving, layers] = times.map(|mut times| times.select_nth_unstable(ROUNDS / 2).1.as_secs_f64() * 1e3);
        println!("{name}\t{solving}\t{layers}");
    }

    for path in std::env::args().skip(1).filter(|argument| !argument.starts_with("--")) {
        let text = std::fs::read_to_string(&path).expect("a maze file");
        let rows: Vec<&str> = text.lines().collect();
        let name = std::path::Path::new(&path).file_name().unwrap_or_default().to_string_lossy();
        compare(&format!("maze, {name}"), || Maze::new(&rows).unwrap());
        compare(&format!("robots, {name}"), || Robots::new(&rows).unwrap());
    }
}

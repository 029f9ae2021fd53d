//! The search against `bfs` of the `pathfinding` crate, both native. Maze files may be given as arguments.
//! Prints one line for each: its name, then the median milliseconds of this crate and of the other.

#[cfg(target_arch = "wasm32")]
fn main() {}

#[cfg(not(target_arch = "wasm32"))]
fn main() {
    use bfs_frontier::{Lock, Maze, Search};
    use pathfinding::prelude::bfs;
    use std::time::Instant;

    /// The two take turns, so that a slow moment of the machine falls on both.
    fn compare(name: &str, rounds: usize, contenders: [&dyn Fn() -> Option<usize>; 2]) {
        let mut times = [Vec::new(), Vec::new()];
        for _ in 0..rounds {
            let steps = [0, 1].map(|side| {
                let began = Instant::now();
                let steps = contenders[side]();
                times[side].push(began.elapsed());
                steps
            });
            assert_eq!(steps[0], steps[1], "the two searches disagree on {name}");
        }
        let [ours, theirs] = times.map(|mut times| times.select_nth_unstable(rounds / 2).1.as_secs_f64() * 1e3);
        println!("{name}\t{ours}\t{theirs}");
    }

    for path in std::env::args().skip(1).filter(|argument| !argument.starts_with("--")) {
        let text = std::fs::read_to_string(&path).expect("a maze file");
        let rows: Vec<&str> = text.lines().collect();
        let theirs = || {
            let all_keys = text.bytes().filter(u8::is_ascii_lowercase).fold(0u32, |mask, key| mask | 1 << (key - b'a'));
            let start = rows.iter().zip(0u16..).find_map(|(text, row)| Some((row, text.find('@')? as u16, 0u32)))?;
            let rows = &rows;
            let successors = |&(row, col, keys): &(u16, u16, u32)| {
                let around = [(row.wrapping_sub(1), col), (row + 1, col), (row, col.wrapping_sub(1)), (row, col + 1)];
                around.into_iter().filter_map(move |(row, col)| {
                    match *rows.get(row as usize)?.as_bytes().get(col as usize)? {
                        b'#' => None,
                        door @ b'A'..=b'Z' if keys >> (door - b'A') & 1 == 0 => None,
                        key @ b'a'..=b'z' => Some((row, col, keys | 1 << (key - b'a'))),
                        _ => Some((row, col, keys)),
                    }
                })
            };
            bfs(&start, successors, |state| state.2 == all_keys).map(|route| route.len() - 1)
        };
        let name = std::path::Path::new(&path).file_name().unwrap_or_default().to_string_lossy();
        compare(&format!("maze, {name}"), 3, [&|| Search::new(Maze::new(&rows).unwrap()).finish().steps, &theirs]);
    }

    for (target, rounds) in [("5555", 101), ("555555", 5)] {
        let theirs = || {
            let places = &[100_000, 10_000, 1_000, 100, 10, 1u32][6 - target.len()..];
            let successors = |&code: &u32| {
                places.iter().flat_map(move |place| {
                    let digit = code / place % 10;
                    [1, 9].map(|turn| code - digit * place + (digit + turn) % 10 * place)
                })
            };
            let goal: u32 = target.parse().unwrap();
            bfs(&0, successors, |&code| code == goal).map(|route| route.len() - 1)
        };
        let ours = || Search::new(Lock::new(target, &[]).unwrap()).finish().steps;
        compare(&format!("lock, {} wheels", target.len()), rounds, [&ours, &theirs]);
    }
}

//! The search against `bfs` of the `pathfinding` crate, both native. Maze files may be given as arguments.
//! Prints one line for each: its name, then the median milliseconds of this crate and of the other.

#[cfg(not(target_arch = "wasm32"))]
mod turns;

#[cfg(not(target_arch = "wasm32"))]
mod tiles;

#[cfg(target_arch = "wasm32")]
fn main() {}

#[cfg(not(target_arch = "wasm32"))]
fn main() {
    use bfs_frontier::{Lock, Maze, Rules, Search};
    use pathfinding::prelude::bfs;
    use tiles::EightPuzzle;
    use turns::{compare, maze_files};

    for (name, text) in maze_files() {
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
        let ours = || Search::new(Maze::new(&rows).unwrap()).finish().steps;
        compare(&format!("maze, {name}"), 3, [&ours, &theirs], Option::eq);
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
        compare(&format!("lock, {} wheels", target.len()), rounds, [&ours, &theirs], Option::eq);
    }

    let theirs = || {
        let successors = |tiles: &[u8; 9]| tiles::slides(*tiles).map(|(_, next)| next);
        bfs(&tiles::HARDEST, successors, |tiles| EightPuzzle.is_goal(tiles)).map(|route| route.len() - 1)
    };
    let ours = || Search::new(EightPuzzle).finish().steps;
    compare("8-puzzle, as Rules", 21, [&ours, &theirs], Option::eq);
}

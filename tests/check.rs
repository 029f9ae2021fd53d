//! `check`, with solvers that are right, wrong and broken. They are written here, and share no code with the search.
#![cfg(not(target_arch = "wasm32"))]

use bfs_frontier::{Answer, CheckOptions, Checked, Lock, Maze, Question, Search, Vault, check};
use md5::{Digest, Md5};
use pathfinding::prelude::{bfs, bfs_reach};
use std::collections::HashSet;

const STEPS: [(char, isize, isize); 4] = [('U', -1, 0), ('D', 1, 0), ('L', 0, -1), ('R', 0, 1)];

/// `marks_keys` is whether the visited set tells a cell with other keys apart.
fn solve_maze(maze: &Maze, marks_keys: bool) -> Option<usize> {
    let rows: Vec<&[u8]> = maze.rows().map(str::as_bytes).collect();
    let all_keys =
        rows.concat().into_iter().filter(u8::is_ascii_lowercase).fold(0u32, |keys, key| keys | 1 << (key - b'a'));
    let start = rows
        .iter()
        .enumerate()
        .find_map(|(row, signs)| Some((row, signs.iter().position(|&sign| sign == b'@')?, 0)))?;
    let mut seen = HashSet::from([start]);
    let successors = |&(row, col, keys): &(usize, usize, u32)| {
        let step = |&(_, down, right): &(char, isize, isize)| {
            let (row, col) = (row.checked_add_signed(down)?, col.checked_add_signed(right)?);
            match *rows.get(row)?.get(col)? {
                b'#' => None,
                door @ b'A'..=b'Z' if keys >> (door - b'A') & 1 == 0 => None,
                key @ b'a'..=b'z' => Some((row, col, keys | 1 << (key - b'a'))),
                _ => Some((row, col, keys)),
            }
        };
        STEPS
            .iter()
            .filter_map(step)
            .filter(|&(row, col, _)| marks_keys || seen.insert((row, col, 0)))
            .collect::<Vec<_>>()
    };
    bfs(&start, successors, |state| state.2 == all_keys).map(|route| route.len() - 1)
}

fn solve_lock(lock: &Lock) -> Option<usize> {
    let dead_ends: HashSet<Vec<u8>> = lock.dead_ends().map(|code| code.code().into_bytes()).collect();
    let (start, target) = (lock.start().code().into_bytes(), lock.target().code().into_bytes());
    let successors = |code: &Vec<u8>| {
        let turned = |turn: usize| {
            let mut next = code.clone();
            next[turn / 2] = b'0' + (next[turn / 2] - b'0' + [1, 9][turn % 2]) % 10;
            next
        };
        (0..2 * code.len()).map(turned).filter(|next| !dead_ends.contains(next)).collect::<Vec<_>>()
    };
    bfs(&start, successors, |code| *code == target).filter(|_| !dead_ends.contains(&start)).map(|route| route.len() - 1)
}

/// Every path that reaches the vault, shortest first. The doors are tried in the opposite order to the search's.
fn vault_routes(vault: &Vault) -> impl Iterator<Item = String> {
    let successors = |(row, col, path): &(isize, isize, String)| {
        let digest = Md5::digest(format!("{}{path}", vault.passcode()));
        let digits = [digest[0] >> 4, digest[0] & 15, digest[1] >> 4, digest[1] & 15];
        let open = STEPS.iter().zip(digits).rev().filter(|&(_, digit)| digit > 10 && (*row, *col) != (3, 3));
        let next = open.map(|((letter, down, right), _)| (row + down, col + right, format!("{path}{letter}")));
        next.filter(|(row, col, _)| (0..4).contains(row) && (0..4).contains(col)).collect::<Vec<_>>()
    };
    bfs_reach((0, 0, String::new()), successors).filter(|&(row, col, _)| (row, col) == (3, 3)).map(|(_, _, path)| path)
}

#[test]
fn right_solvers_pass() {
    let maze = check(|maze: &Maze| solve_maze(maze, true), CheckOptions::default());
    let lock = check(solve_lock, CheckOptions::default().seed(9));
    assert!(maze.failure.is_none() && lock.failure.is_none());
    assert!(maze.tried > 300 && lock.tried > 200);

    assert!(check(|vault: &Vault| vault_routes(vault).next().unwrap(), CheckOptions::default()).failure.is_none());
    let longest = |vault: &Vault| vault_routes(vault).last().map(|path| path.len());
    assert!(check(longest, CheckOptions::default().question(Question::Longest)).failure.is_none());
    assert!(check(longest, CheckOptions::default()).failure.is_some());
}

#[test]
fn a_failure_is_shrunk() {
    let forgetful = |maze: &Maze| solve_maze(maze, false);
    let report = check(forgetful, CheckOptions::default().input(Maze::generate(29, 29, 4, 1).unwrap()));
    let failure = report.failure.unwrap();
    assert_eq!(failure.input.rows().map(str::len).sum::<usize>(), 5);
    assert_eq!(failure.got, Ok(Answer::Steps(-1)));
    assert_eq!(failure.expected, solve_maze(&failure.input, true).into());
}

#[test]
fn a_panic_is_a_failure_and_an_input_past_the_limits_is_skipped() {
    let options = CheckOptions::default().input(Lock::new("12", &["00"]).unwrap());
    let report = check(|_: &Lock| -> i32 { panic!("not yet") }, options);
    assert!(report.skipped_input);
    assert_eq!(report.failure.unwrap().got, Err("not yet".into()));
}

#[test]
fn a_checked_puzzle_is_a_puzzle() {
    fn start<P: Checked>(puzzle: P) -> Option<P::State> {
        Search::new(puzzle).layers_with_states().next()?.1.pop()
    }
    assert_eq!(start(Lock::new("12", &[]).unwrap()).map(|state| state.code()).as_deref(), Some("00"));
}

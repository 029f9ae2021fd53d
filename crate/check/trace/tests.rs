//! Small programs, right and wrong, whose states are followed as they would be in the page.

use super::diagnosis::Ending;
use super::fault::Fault;
use super::layout::{KeyField, Layout};
use super::observed::ObservedState;
use super::puzzle::TracedPuzzle;
use super::replay::replay;
use super::report::{TraceReport, follow};
use super::shown::{Shape, ShownStates};
use super::style::{Order, Variant};
use super::watched::{TraceError, TraceSelection};
use crate::check::checker::Question;
use crate::check::judge::{Judge, JudgeInputs};
use crate::study::routes::ShortestRoutes;
use bfs_core::puzzles::{lock::Lock, maze::Maze, vault::Vault};
use bfs_core::{Bfs, FastRules, Options, PuzzleSpace, Violation};
use std::collections::{HashSet, VecDeque};

const MAZE: [&str; 3] = ["@.a..", "###.#", "b.A.B"];

type Cell = (i32, i32, u32);
type Spell<'a> = &'a dyn Fn(&Cell) -> String;

#[derive(Clone, Copy, PartialEq)]
enum Bug {
    None,
    VisitedIgnoresKeys,
    PassesDoors,
    WrapsAround,
    UsesStack,
}

/// A learner's search of a maze. Gives the states as they leave the queue, and the answer.
fn search_maze(rows: &[&str], bug: Bug) -> (Vec<Cell>, Option<usize>) {
    let (height, width) = (rows.len() as i32, rows[0].len() as i32);
    let all_keys = rows.concat().bytes().filter(u8::is_ascii_lowercase).fold(0, |keys, key| keys | 1 << (key - b'a'));
    let start = rows.concat().find('@').unwrap() as i32;
    let mark = |(row, col, keys): Cell| (row, col, if bug == Bug::VisitedIgnoresKeys { 0 } else { keys });
    let mut queue = VecDeque::from([((start / width, start % width, 0), 0)]);
    let (mut seen, mut taken) = (HashSet::from([queue[0].0]), Vec::new());
    while let Some(((row, col, keys), steps)) = if bug == Bug::UsesStack { queue.pop_back() } else { queue.pop_front() }
    {
        taken.push((row, col, keys));
        if keys == all_keys {
            return (taken, Some(steps));
        }
        for (row, col) in [(row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1)] {
            let least = if bug == Bug::WrapsAround { -1 } else { 0 };
            if !(least..height).contains(&row) || !(0..width).contains(&col) {
                continue;
            }
            let keys = match rows[row.rem_euclid(height) as usize].as_bytes()[col as usize] {
                b'#' => continue,
                door @ b'A'..=b'Z' if keys >> (door - b'A') & 1 == 0 && bug != Bug::PassesDoors => continue,
                key @ b'a'..=b'z' => keys | 1 << (key - b'a'),
                _ => keys,
            };
            if seen.insert(mark((row, col, keys))) {
                queue.push_back(((row, col, keys), steps + 1));
            }
        }
    }
    (taken, None)
}

fn as_numbers(&(row, col, keys): &Cell) -> String {
    format!("{row} {col} {keys}")
}

fn printed(puzzle: &TracedPuzzle, lines: &[String]) -> ShownStates {
    ShownStates::printed(puzzle, &lines.iter().map(String::as_str).collect::<Vec<_>>()).expect("a layout fits")
}

fn split(states: &str) -> Vec<String> {
    states.split(' ').map(String::from).collect()
}

/// The report, and the names in each layer of the replay.
fn followed(shown: &ShownStates, ending: Ending) -> (TraceReport, Vec<Vec<String>>) {
    fn follow_on<R: FastRules>(rules: &R, shown: &ShownStates, ending: Ending) -> (TraceReport, Vec<Vec<String>>) {
        let mut right = Bfs::new(PuzzleSpace::new(rules), Options::default());
        right.as_dyn().advance(usize::MAX);
        let mut routes = ShortestRoutes::new(&right);
        while !routes.work(&right) {}
        let (report, tree) = follow(shown, &right, &routes, Question::Shortest, ending);
        let replay = replay(rules, &tree).unwrap();
        let layer = |depth| replay.log.range(depth).map(|index| replay.name(index)).collect();
        (report, (0..replay.log.layer_count()).map(layer).collect())
    }
    match shown.drawn() {
        TracedPuzzle::Maze(maze, _) => follow_on(maze, shown, ending),
        TracedPuzzle::Lock(lock) => follow_on(lock, shown, ending),
        TracedPuzzle::Vault(vault) => follow_on(vault, shown, ending),
    }
}

fn maze(rows: &[&str]) -> TracedPuzzle {
    TracedPuzzle::maze(Maze::new(rows).unwrap())
}

/// The first fault, with the name and the depth of its state.
fn fault_of(puzzle: &TracedPuzzle, lines: &[String], ending: Ending) -> (Fault, String, usize) {
    let finding = followed(&printed(puzzle, lines), ending).0.finding.expect("there is a fault");
    (finding.fault, finding.state.name(), finding.depth)
}

fn maze_fault(rows: &[&str], bug: Bug) -> (Fault, String, usize) {
    let (taken, answer) = search_maze(rows, bug);
    let ending = answer.map_or(Ending::Exhausted, |steps| Ending::Answered { steps });
    fault_of(&maze(rows), &taken.iter().map(as_numbers).collect::<Vec<_>>(), ending)
}

#[test]
fn a_right_search_is_replayed_layer_by_layer_however_it_spells_its_states() {
    let maze = maze(&MAZE);
    let letters = |keys: u32| ["", "a", "b", "ab"][keys as usize];
    let spellings: [(Spell, usize, KeyField); 4] = [
        (&as_numbers, 0, KeyField::Mask),
        (&|&(row, col, keys)| format!("{row} {col} {}", letters(keys)), 0, KeyField::Letters),
        (&|&(row, col, keys)| format!("{col} {row} {keys}"), 1, KeyField::Mask),
        (&|&(row, col, keys)| format!("{row} {col} {}", ["ab", "b", "a", ""][keys as usize]), 0, KeyField::LettersLeft),
    ];
    for (spell, row_position, field) in spellings {
        let lines: Vec<String> = search_maze(&MAZE, Bug::None).0.iter().map(spell).collect();
        let (report, layers) = followed(&printed(&maze, &lines), Ending::Right);
        assert!(
            matches!(report.layout, Layout::Cell { row, keys, .. } if row == row_position && keys == Some(field)),
            "{lines:?}"
        );
        assert_eq!(layers.iter().map(Vec::len).collect::<Vec<_>>(), [1, 1, 1, 2, 3, 1, 1, 1, 1]);
        assert_eq!(layers[8], ["2,0,ab"]);
        assert!(report.finding.is_none() && report.missing.is_empty() && report.impossible.is_empty());
    }
}

#[test]
fn each_bug_in_a_maze_is_named_at_its_first_state() {
    let from = ObservedState { place: "0,0".into(), keys: 1 };
    assert_eq!(
        maze_fault(&["a@AbB"], Bug::VisitedIgnoresKeys),
        (Fault::Misses { from, is_return: true }, "0,1,a".into(), 2)
    );
    let locked = Fault::GoesOn { violation: Violation::Locked };
    assert_eq!(maze_fault(&["@.A.a"], Bug::PassesDoors), (locked, "0,2".into(), 2));
    let outside = Fault::GoesOn { violation: Violation::Outside };
    assert_eq!(maze_fault(&["@##", "###", "..a"], Bug::WrapsAround), (outside, "-1,0".into(), 1));
}

#[test]
fn right_states_with_a_wrong_answer_are_a_miscount() {
    let lines: Vec<String> = search_maze(&MAZE, Bug::None).0.iter().map(as_numbers).collect();
    let fault = fault_of(&maze(&MAZE), &lines, Ending::Answered { steps: 9 });
    assert_eq!(fault, (Fault::Miscounts { is_whole: true, meets_goal: true }, "2,0,ab".into(), 8));
}

#[test]
fn a_lock_is_judged_by_its_dead_ends_and_its_wheels() {
    let lock = TracedPuzzle::Lock(Lock::new("03", &["01"]).unwrap());
    let answered = Ending::Answered { steps: 3 };
    let dead_end = Fault::GoesOn { violation: Violation::DeadEnd };
    assert_eq!(fault_of(&lock, &split("00 10 90 01 09 02 03"), answered), (dead_end, "01".into(), 1));
    let no_code = Fault::Takes { violation: Violation::NoCode };
    assert_eq!(fault_of(&lock, &split("00 10 90 0-1 20 11"), Ending::Broken).0, no_code);
    assert_eq!(
        fault_of(&lock, &split("00 10 00 10 00 10 00"), Ending::Stopped),
        (Fault::Repeats { times: 3 }, "00".into(), 0)
    );
}

#[test]
fn a_lock_that_is_searched_from_its_target_is_held_against_the_reversed_lock() {
    let lock = TracedPuzzle::Lock(Lock::new("55", &["99"]).unwrap());
    let (report, layers) = followed(&printed(&lock, &split("55 65 45 56 54 75 66 64")), Ending::Right);
    assert_eq!(report.variant, Some(Variant::Reversed));
    assert_eq!(layers, [split("55"), split("65 45 56 54"), split("75 66 64")]);
}

#[test]
fn a_vault_is_judged_by_its_doors_and_its_outer_wall() {
    // Its only paths are D, DU, DR and DUR. The start is the empty path.
    let vault = TracedPuzzle::Vault(Vault::new("hijkl").unwrap());
    let goes_on = |violation| Fault::GoesOn { violation };
    assert_eq!(fault_of(&vault, &split(" D R DU RD"), Ending::Broken), (goes_on(Violation::Shut), "R".into(), 1));
    assert_eq!(fault_of(&vault, &split(" U D UD"), Ending::Broken), (goes_on(Violation::Outside), "U".into(), 1));
}

#[test]
fn a_path_that_has_passed_the_outer_wall_stays_outside() {
    let vault = TracedPuzzle::Vault(Vault::new("ihgpwlah").unwrap());
    assert!(vault.is_goal_at("DDRRRD", 0) && !vault.is_goal_at("LDDRRRD", 0));
    for path in ["L", "LU", "LD", "LL", "LR", "LDDRRRDU"] {
        assert_eq!(vault.enter(path, 0), Err(Violation::Outside), "{path}");
    }
}

#[test]
fn states_that_follow_each_other_are_a_route_and_gain_their_keys() {
    let maze = maze(&MAZE);
    let route = printed(&maze, &["0 0", "0 1", "0 2", "0 3"].map(String::from));
    assert_eq!((route.shape(), route.as_route()), (Shape::Chain, split("0,0 0,1 0,2,a 0,3,a")));
    assert_eq!(printed(&maze, &["0 0", "0 1", "0 2", "0 3", "1 3", "0 4"].map(String::from)).shape(), Shape::Branching);
    assert!(ShownStates::printed(&maze, &["hello", "world"]).is_none());
}

#[test]
fn the_queue_is_found_among_all_that_was_watched() {
    let sample = Maze::sample(Judge::Usual);
    let rows: Vec<&str> = sample.rows().collect();
    let log = |rows: &[&str], bug, spell: Spell| -> String {
        let events =
            |(count, cell)| format!("loop steps\t3\t{count}\ntake queue\t7\t{}\nloop moves\t8\t0 1\n", spell(cell));
        search_maze(rows, bug).0.iter().enumerate().map(events).collect()
    };
    let choose = |bug, spell: Spell| TraceSelection::choose(&maze(&rows), &log(&rows, bug, spell));

    let selection = choose(Bug::PassesDoors, &as_numbers).unwrap();
    assert_eq!(selection.channels, ["take queue"]);
    let small = maze(&["@.A.a"]);
    let shown = selection.shown(&small, &log(&["@.A.a"], Bug::PassesDoors, &as_numbers));
    let finding = followed(&shown, Ending::Answered { steps: 4 }).0.finding.unwrap();
    assert_eq!((finding.state.name(), finding.line), ("0,2".into(), Some(7)));

    assert_eq!(choose(Bug::UsesStack, &as_numbers).unwrap().shown(&small, "").style.order, Order::Deep);
    assert_eq!(choose(Bug::None, &|_| "object".into()).err(), Some(TraceError::NoStates));
    assert_eq!(TraceSelection::choose(&maze(&rows), "").err(), Some(TraceError::NoSearch));
}

//! `solve`, the maze with an exit and the robots, against a naive search on small mazes full of loops.
#![cfg(not(target_arch = "wasm32"))]

mod generated;

use bfs_frontier::{
    ExitMaze, Lock, Maze, Mistake, Move, Options, Puzzle, Robots, RobotsState, Search, Status, Until, Vault, Verdict,
    solve,
};
use generated::{config, grid_of};
use proptest::prelude::*;
use proptest::strategy::ValueTree;
use proptest::test_runner::TestRunner;
use std::collections::{BTreeSet, HashSet};

const STEPS: [(char, i32, i32); 4] = [('U', -1, 0), ('D', 1, 0), ('L', 0, -1), ('R', 0, 1)];
/// Most random grids have no route, so it takes many. Few walls, so that there are many ways round a door. Keys repeat, and `Q` has none.
const LOOPY: &str = "................######aabcdeAABBCDEQ";
/// Many walls and doors, so that the order of the keys matters.
const NARROW: &str = "..............#######abcdefgABCDEFG";

/// Any walker may move at any time.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Naive {
    walkers: Vec<(i32, i32)>,
    keys: BTreeSet<char>,
}

impl Naive {
    fn start(rows: &[String]) -> Self {
        let starts =
            rows.iter().zip(0..).flat_map(|(text, row)| text.match_indices('@').map(move |(col, _)| (row, col as i32)));
        Self { walkers: starts.collect(), keys: BTreeSet::new() }
    }

    fn step(&self, rows: &[String], walker: usize, direction: char) -> Option<Self> {
        let &(_, down, right) = STEPS.iter().find(|step| step.0 == direction)?;
        let mut next = self.clone();
        next.walkers[walker] = (self.walkers[walker].0 + down, self.walkers[walker].1 + right);
        let square = next.square(rows, walker)?;
        next.keys.extend(Some(square).filter(char::is_ascii_lowercase));
        let is_locked = square.is_ascii_uppercase() && !self.keys.contains(&square.to_ascii_lowercase());
        (square != '#' && !is_locked).then_some(next)
    }

    fn square(&self, rows: &[String], walker: usize) -> Option<char> {
        let (row, col) = self.walkers[walker];
        rows.get(row as usize)?.chars().nth(col as usize)
    }

    fn has_all_keys(&self, rows: &[String]) -> bool {
        rows.concat().chars().filter(char::is_ascii_lowercase).all(|key| self.keys.contains(&key))
    }

    fn is_at_exit(&self, rows: &[String]) -> bool {
        self.square(rows, 0) == Some('^')
    }
}

type Goal = fn(&Naive, &[String]) -> bool;

/// The layers up to the first with a goal, and its depth.
fn naive_search(rows: &[String], is_goal: Goal) -> (Vec<Vec<Naive>>, Option<usize>) {
    let mut layers = vec![vec![Naive::start(rows)]];
    let mut seen = HashSet::from([Naive::start(rows)]);
    while let Some(layer) = layers.last().filter(|layer| !layer.is_empty()) {
        if layer.iter().any(|state| is_goal(state, rows)) {
            let depth = layers.len() - 1;
            return (layers, Some(depth));
        }
        let mut next = Vec::new();
        for state in layer {
            let moves = (0..state.walkers.len()).flat_map(|walker| STEPS.map(|(direction, ..)| (walker, direction)));
            next.extend(
                moves.filter_map(|(walker, by)| state.step(rows, walker, by)).filter(|to| seen.insert(to.clone())),
            );
        }
        layers.push(next);
    }
    layers.pop();
    (layers, None)
}

fn replay(rows: &[String], moves: &[Move]) -> Naive {
    moves.iter().fold(Naive::start(rows), |state, by| {
        let name: Vec<char> = by.to_string().chars().collect();
        let walker = name[0].to_digit(10).map_or(0, |robot| robot as usize - 1);
        state.step(rows, walker, name[name.len() - 1]).expect("a legal move")
    })
}

/// Holds the layers' answer and `solve`'s against the naive one, and plays both routes.
fn check_answers<P: Puzzle + Clone>(puzzle: &P, rows: &[String], is_goal: Goal) {
    let (_, steps) = naive_search(rows, is_goal);
    let status = if steps.is_some() { Status::Found } else { Status::Unreachable };
    let (layers, solution) = (Search::new(puzzle.clone()).finish(), solve(puzzle.clone(), Options::default()));
    for (given, moves) in
        [((layers.status, layers.steps), layers.moves), ((solution.status, solution.steps), solution.moves)]
    {
        assert_eq!(given, (status, steps));
        assert_eq!(moves.as_ref().map(Vec::len), steps);
        assert!(moves.is_none_or(|moves| is_goal(&replay(rows, &moves), rows)));
    }
}

fn borrowed(rows: &[String]) -> Vec<&str> {
    rows.iter().map(String::as_str).collect()
}

fn rows_with(signs: &'static str, most_side: usize) -> impl Strategy<Value = Vec<String>> {
    prop_oneof![grid_of(LOOPY, most_side, signs), grid_of(NARROW, most_side, signs)]
}

fn robots_rows() -> impl Strategy<Value = Vec<String>> {
    prop_oneof![rows_with("@", 7), rows_with("@@", 6), rows_with("@@@", 4)]
}

fn exact(robots: &Robots) -> Vec<String> {
    robots.rows().map(String::from).collect()
}

proptest! {
    #![proptest_config(config(6000))]

    #[test]
    fn a_maze_is_solved_exactly(rows in rows_with("@", 11)) {
        check_answers(&Maze::new(&borrowed(&rows)).unwrap(), &rows, Naive::has_all_keys);
    }

    #[test]
    fn a_maze_with_an_exit_has_the_naive_layers_and_answer(rows in prop_oneof![rows_with("^@", 11), rows_with("^^^@", 11)]) {
        let maze = ExitMaze::new(&borrowed(&rows)).unwrap();
        check_answers(&maze, &rows, Naive::is_at_exit);
        let as_naive = |state: bfs_frontier::MazeState| Naive {
            walkers: vec![(state.row() as i32, state.col() as i32)],
            keys: state.keys().chars().collect(),
        };
        let layers: Vec<Vec<Naive>> =
            Search::new(maze).layers_with_states().map(|(_, states)| states.into_iter().map(as_naive).collect()).collect();
        assert_eq!(layers, naive_search(&rows, Naive::is_at_exit).0);
    }

    #[test]
    fn robots_that_take_turns_need_as_many_steps_as_free_ones(rows in robots_rows()) {
        let robots = Robots::new(&borrowed(&rows)).unwrap();
        check_answers(&robots, &exact(&robots), Naive::has_all_keys);
    }
}

proptest! {
    #![proptest_config(config(150))]

    #[test]
    fn the_robots_layers_agree_with_every_question_about_them(rows in robots_rows()) {
        let mut search = Search::with_options(Robots::new(&borrowed(&rows)).unwrap(), Options::default().until(Until::End));
        search.finish();
        let mut seen = HashSet::new();
        for depth in 0..search.layer_count() {
            let states: Vec<RobotsState> = search.states(depth).collect();
            assert!(states.iter().all(|&state| seen.insert(state)));
            let arrays = search.arrays(depth);
            assert!(states.iter().flat_map(RobotsState::robots).map(|(row, _)| row as u32).eq(arrays.row));
            assert!(states.iter().map(|state| state.walker().unwrap_or(0) as u32).eq(arrays.walker));
            let mut children = Vec::new();
            for index in 0..states.len() {
                let new = search.neighbours(depth, index).unwrap().into_iter();
                children.extend(new.filter(|next| matches!(next.verdict, Verdict::New | Verdict::Goal)).filter_map(|next| next.state));
            }
            assert!(search.states(depth + 1).eq(children));
            let (index, last) = (states.len() - 1, states[states.len() - 1]);
            let copy = RobotsState::new(&last.robots().collect::<Vec<_>>(), last.walker(), &last.keys()).unwrap();
            assert_eq!(search.find_state(&copy).map(|at| (at.depth, at.index)), Some((depth, index)));
            assert_eq!(search.path_to(depth, index).unwrap().last(), Some(&last));
        }
    }

    #[test]
    fn a_small_limit_gives_the_answer_or_says_limit(rows in rows_with("@", 9), max_states in 1..40usize) {
        let solution = solve(Maze::new(&borrowed(&rows)).unwrap(), Options::default().max_states(max_states));
        let steps = if solution.status == Status::Limit { None } else { naive_search(&rows, Naive::has_all_keys).1 };
        assert_eq!(solution.steps, steps);
    }

    #[test]
    fn generated_mazes_have_a_route(rows in 5..20usize, cols in 5..20usize, keys in 0..6usize, robots in 1..5usize, seed: u32) {
        let exit = ExitMaze::generate(rows, cols, keys, seed).unwrap();
        assert_eq!(exit.rows().collect::<String>().matches('^').count(), 1);
        assert_eq!(Search::new(exit).finish().status, Status::Found);
        let maze = Robots::generate(rows, cols, keys, robots, seed).unwrap();
        assert_eq!(exact(&maze).concat().matches('@').count(), robots);
        assert_eq!(Search::new(maze).finish().status, Status::Found);
    }
}

/// Given fewer states than the layers need, `solve` cannot fall back on them. So the properties above are the key search's.
#[test]
fn nearly_every_answer_is_the_key_searchs_own() {
    let mut runner = TestRunner::new(config(1));
    let (mut asked, mut answered) = (0, 0);
    while asked < 300 {
        let rows = rows_with("@", 11).new_tree(&mut runner).unwrap().current();
        let maze = Maze::new(&borrowed(&rows)).unwrap();
        let layers = Search::new(maze.clone()).finish();
        if layers.status == Status::Found && layers.visited > 100 {
            asked += 1;
            let solution = solve(maze, Options::default().max_states(layers.visited - 1));
            answered += usize::from(solution.steps == layers.steps);
        }
    }
    assert!(answered >= 290, "{answered} of {asked}");
}

const SEVENTY_TWO: [&str; 9] = [
    "#############",
    "#g#f.D#..h#l#",
    "#F###e#E###.#",
    "#dCba...BcIJ#",
    "#####.@.#####",
    "#nK.L...G...#",
    "#M###N#H###.#",
    "#o#m..#i#jk.#",
    "#############",
];

#[test]
fn the_statements_robots_wait_for_each_other() {
    let robots = Robots::new(&SEVENTY_TWO).unwrap();
    assert_eq!(robots.rows().nth(3), Some("#dCba@#@BcIJ#"));
    assert_eq!(solve(robots.clone(), Options::default()).steps, Some(72));
    assert_eq!(Search::new(robots).finish().steps, Some(72));
}

#[test]
fn a_pick_up_frees_the_robots_where_one_has_walked_before() {
    let mut search = Search::with_options(Robots::new(&["a@.b#@.c"]).unwrap(), Options::default().until(Until::End));
    search.finish();
    let on_b =
        |walker| search.find_state(&RobotsState::new(&[(0, 3), (0, 5)], walker, "ab").unwrap()).map(|at| at.depth);
    assert_eq!((on_b(None), on_b(Some(1))), (Some(4), Some(6)));
}

#[test]
fn solve_has_an_answer_where_the_layers_meet_their_limit() {
    let few_states = Options::default().max_states(20_000);
    let maze = Maze::generate(81, 81, 26, 1).unwrap();
    assert_eq!(Search::with_options(maze.clone(), few_states).finish().status, Status::Limit);
    assert_eq!(solve(maze.clone(), few_states).steps, Search::new(maze.clone()).finish().steps);
    let solution = solve(maze, Options::default().max_states(20));
    assert_eq!((solution.status, solution.steps, solution.moves), (Status::Limit, None, None));
}

#[test]
fn a_maze_of_more_keys_than_the_graph_takes_is_solved_by_layers() {
    let rows = std::iter::once(format!("@{}", "a".repeat(59))).chain(vec!["a".repeat(60); 58]).chain(["b".repeat(60)]);
    let rows: Vec<String> = rows.collect();
    assert_eq!(solve(Maze::new(&borrowed(&rows)).unwrap(), Options::default()).steps, Some(59));
}

#[test]
fn the_vault_and_the_lock_are_solved_by_their_search() {
    let vault = solve(Vault::new("ihgpwlah").unwrap(), Options::default());
    assert_eq!(vault.moves.unwrap().iter().map(Move::to_string).collect::<String>(), "DDRRRD");
    assert_eq!(solve(Lock::new("8888", &["0000"]).unwrap(), Options::default()).status, Status::Unreachable);
}

#[test]
fn the_mazes_mistakes_apply_to_its_kin() {
    fn steps<P: Puzzle + Clone>(puzzle: P, mistake: Mistake) -> [Option<usize>; 2] {
        let wrong = Search::with_mistake(puzzle.clone(), Options::default(), mistake).unwrap();
        [Search::new(puzzle), wrong].map(|mut search| search.finish().steps)
    }
    assert_eq!(steps(ExitMaze::new(&["f@.F..^"]).unwrap(), Mistake::VisitedIgnoresKeys), [Some(7), None]);
    assert_eq!(steps(ExitMaze::new(&["a.@...^"]).unwrap(), Mistake::NearestKeyFirst), [Some(4), Some(8)]);
    assert_eq!(steps(Robots::new(&["a..@.A.b#@"]).unwrap(), Mistake::VisitedIgnoresKeys), [Some(10), None]);
    assert_eq!(steps(Robots::new(&["b....@.a....B.c#@"]).unwrap(), Mistake::NearestKeyFirst), [Some(19), Some(23)]);
}

#[test]
fn the_generator_still_gives_the_maze_that_the_site_has() {
    let example = include_str!("../www/page/examples/twenty-six-keys.txt");
    assert!(Maze::generate(81, 81, 26, 5).unwrap().rows().eq(example.lines()));
}

#[test]
fn corridors_without_doors_take_few_states() {
    let rows: Vec<String> = Maze::generate(81, 81, 26, 5)
        .unwrap()
        .rows()
        .map(|row| row.replace(|door: char| door.is_ascii_uppercase(), "."))
        .collect();
    let solution = solve(Maze::new(&borrowed(&rows)).unwrap(), Options::default().max_states(100_000));
    // In a tree, a route takes each corridor that leads to a key twice, but for the way to the farthest.
    let ways = ('a'..='z').map(|key| {
        let as_exit = |square: char| {
            if square == key {
                '^'
            } else if square.is_ascii_lowercase() {
                '.'
            } else {
                square
            }
        };
        let rows: Vec<String> = rows.iter().map(|row| row.chars().map(as_exit).collect()).collect();
        let mut search = Search::new(ExitMaze::new(&borrowed(&rows)).unwrap());
        let moves = search.finish().moves.unwrap();
        (1..=moves.len()).map(|steps| replay(&rows, &moves[..steps]).walkers[0]).collect::<Vec<_>>()
    });
    let ways: Vec<_> = ways.collect();
    let corridors: HashSet<_> = ways.iter().flatten().collect();
    assert_eq!(solution.steps, Some(2 * corridors.len() - ways.iter().map(Vec::len).max().unwrap()));
}

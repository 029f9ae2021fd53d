//! The mazes that each judge could set.

mod advent;
mod case;
mod exit;
mod leetcode;
mod simpler;

use crate::check::judge::{Judge, JudgeInputs, Size};
use bfs_core::Random;
use bfs_core::puzzles::maze::Maze;
use bfs_core::puzzles::maze::squares::WALL;
use case::MazeCase;

fn is_allowed(case: &MazeCase) -> bool {
    match case.judge {
        Judge::Usual => leetcode::is_allowed(case),
        Judge::Advent | Judge::Quadrants | Judge::Alphabet => advent::is_allowed(case),
        Judge::Exit { keys, exits } => exit::is_allowed(case, keys, exits),
    }
}

impl JudgeInputs for Maze {
    type Case = MazeCase;

    /// For Advent of Code, a maze gets the outer walls that it lacks. They change no answer.
    fn to_case(&self, judge: Judge) -> Option<MazeCase> {
        let case = MazeCase::of(judge, self.board());
        Some(if judge == Judge::Advent && !is_allowed(&case) { case.walled() } else { case }).filter(is_allowed)
    }

    fn from_case(case: &MazeCase) -> Self {
        case.to_maze()
    }

    fn size(case: &MazeCase) -> Size {
        [case.grid.len(), case.item_count(), case.squares_with(WALL).len(), 0]
    }

    fn part_two(case: &MazeCase) -> Option<usize> {
        matches!(case.judge, Judge::Quadrants | Judge::Alphabet).then(|| advent::robots_steps(case))?
    }

    fn cases(judge: Judge, random: &mut Random) -> Vec<MazeCase> {
        match judge {
            Judge::Usual => leetcode::cases(random),
            Judge::Advent | Judge::Quadrants | Judge::Alphabet => advent::cases(judge, random),
            Judge::Exit { keys, exits } => exit::cases(keys, exits, random),
        }
    }

    fn simpler(case: &MazeCase) -> Vec<MazeCase> {
        simpler::all(case).into_iter().filter(is_allowed).collect()
    }

    fn sample(judge: Judge) -> Self {
        let case = match judge {
            Judge::Usual => MazeCase::from_rows(judge, leetcode::SAMPLE),
            Judge::Advent => MazeCase::from_rows(judge, advent::SAMPLE),
            Judge::Quadrants => MazeCase::from_rows(judge, advent::QUADRANTS_SAMPLE),
            Judge::Alphabet => advent::alphabet_sample(),
            Judge::Exit { keys, exits } => exit::sample(keys, exits),
        };
        case.to_maze()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::check::checker::{Checker, Question};
    use crate::check::judge::Exits;
    use bfs_core::puzzles::maze::Keys;

    #[test]
    fn a_judge_could_set_its_own_sample_and_cases() {
        let exits = [
            ("abcdef", Exits::Several),
            ("bgry", Exits::One),
            ("", Exits::One),
            ("ab", Exits::Walled),
            ("", Exits::Corner),
        ];
        let exits = exits.map(|(keys, exits)| Judge::Exit { keys: Keys::among(keys.as_bytes()), exits });
        for judge in [Judge::Usual, Judge::Advent, Judge::Quadrants].into_iter().chain(exits) {
            assert!(is_allowed(&MazeCase::of(judge, Maze::sample(judge).board())), "{judge:?}");
            let cases = Maze::cases(judge, &mut Random::new(1));
            assert!(cases.len() > 80 && cases.iter().all(is_allowed), "{judge:?}");
        }
    }

    #[test]
    fn the_whole_alphabet_leaves_a_search_small() {
        let mut checker = Checker::<Maze>::new(Judge::Alphabet, Question::Shortest, 0);
        assert!(checker.planned() > 20);
        assert!(is_allowed(&advent::alphabet_sample()));
        while let Some(trial) = checker.next_trial() {
            assert_eq!(trial.puzzle.board().all_keys.count(), 26);
            assert_eq!(trial.puzzle.board().grid.len(), 81 * 81);
            assert!(trial.reachable < 100_000 && trial.part_two.is_some());
        }
    }

    #[test]
    fn advent_of_code_sets_no_loop_and_no_maze_without_a_route() {
        let is_set = |judge, rows| MazeCase::from_rows(judge, rows).to_maze().to_case(judge).is_some();
        assert!(is_set(Judge::Advent, "@.a ##A"));
        assert!(!is_set(Judge::Advent, "@.a ..A"));
        assert!(!is_set(Judge::Advent, "@Aa"));
        assert!(is_set(Judge::Advent, "b.A.@.a"));
        assert!(!is_set(Judge::Quadrants, "@.a ##A"));
        assert!(is_set(Judge::Advent, advent::QUADRANTS_SAMPLE));
    }
}

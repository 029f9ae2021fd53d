//! A puzzle as the trace sees it: observed states, judged by the puzzle's plain rules.

use super::layout::Layout;
use super::observed::{KeyMask, ObservedState};
use super::style::Variant;
use super::{cell_fields, code_fields};
use bfs_core::puzzles::lock::Lock;
use bfs_core::puzzles::maze::{Keys, Maze, MazeState};
use bfs_core::puzzles::vault::{Vault, VaultState};
use bfs_core::{PlainRules, Violation};

/// A vault's moves, in the order of their numbers.
const DOORS: &str = "UDLR";

#[derive(Clone)]
pub enum TracedPuzzle {
    /// With its keys in reading order.
    Maze(Maze, Vec<Keys>),
    Lock(Lock),
    Vault(Vault),
}

impl TracedPuzzle {
    pub fn maze(maze: Maze) -> Self {
        let keys = cell_fields::keys_in_reading_order(maze.board());
        Self::Maze(maze, keys)
    }

    pub fn variant(&self, variant: Option<Variant>) -> Self {
        match (self, variant) {
            (Self::Maze(maze, _), Some(Variant::WithoutKeys)) => Self::maze(Maze::on(maze.board().without_letters())),
            (Self::Lock(lock), Some(Variant::Reversed)) => Self::Lock(lock.reversed()),
            _ => self.clone(),
        }
    }

    /// The ways to write a place, the most usual first. They read no keys.
    pub fn layouts(&self) -> Vec<Layout> {
        match self {
            Self::Maze(..) => cell_fields::layouts(),
            Self::Lock(_) => code_fields::layouts(),
            Self::Vault(_) => vec![Layout::Path { at: 0 }, Layout::Path { at: 1 }],
        }
    }

    /// Nothing for a line that is no state.
    pub fn read(&self, layout: Layout, line: &str) -> Option<ObservedState> {
        let fields: Vec<&str> = line.split_ascii_whitespace().collect();
        let place = match (self, layout) {
            (Self::Maze(maze, keys), _) => return cell_fields::read(&fields, layout, maze.board(), keys),
            (Self::Lock(lock), Layout::Code { field, at }) => {
                code_fields::read(fields.get(at..)?, field, lock.target().wheels)?
            }
            // The path to the start is an empty field.
            (_, Layout::Path { at }) => line.split(' ').nth(at).filter(|path| path.bytes().all(is_door))?.into(),
            _ => return None,
        };
        Some(ObservedState::at(place))
    }

    pub fn states(&self, layout: Layout, lines: &[&str]) -> Vec<ObservedState> {
        lines.iter().filter_map(|line| self.read(layout, line)).collect()
    }

    pub fn keys_to_find(&self) -> KeyMask {
        if let Self::Maze(maze, _) = self { maze.board().all_keys.0 } else { 0 }
    }

    pub fn start_place(&self) -> String {
        match self {
            Self::Maze(maze, _) => maze.name(&maze.start_state()),
            Self::Lock(lock) => lock.start().code(),
            Self::Vault(_) => String::new(),
        }
    }

    /// Where there is one goal and moves can be undone, a search may set out from that goal too.
    pub fn target_place(&self) -> Option<String> {
        if let Self::Lock(lock) = self { Some(lock.target().code()) } else { None }
    }

    /// The places from which a search may set out: the start, and then the target.
    pub fn ends(&self) -> Vec<String> {
        let mut ends = vec![self.start_place()];
        ends.extend(self.target_place().filter(|target| *target != ends[0]));
        ends
    }

    pub fn is_an_end(&self, place: &str) -> bool {
        self.ends().iter().any(|end| end == place)
    }

    /// The places from which one move points to this one, whatever is in the way.
    pub fn places_before(&self, place: &str) -> Vec<String> {
        let before = match self {
            Self::Maze(maze, _) => {
                cell(place, 0).map(|cell| (0..maze.move_count()).map(|by| maze.name(&cell.moved(by))).collect())
            }
            Self::Lock(lock) => {
                lock.parse_name(place).map(|code| (0..lock.move_count()).map(|by| code.turned(by).code()).collect())
            }
            Self::Vault(_) => place.len().checked_sub(1).map(|steps| vec![place[..steps].into()]),
        };
        before.unwrap_or_default()
    }

    /// Whether one move points to this place from any of the others.
    pub fn follows(&self, place: &str, others: &[&str]) -> bool {
        self.places_before(place).iter().any(|before| others.contains(&before.as_str()))
    }

    /// The keys held after a move to this place with these. Earlier moves are not judged.
    pub fn enter(&self, place: &str, keys: KeyMask) -> Result<KeyMask, Violation> {
        // In a maze and in a lock, move 0 undoes move 1.
        match self {
            Self::Maze(maze, _) => Ok(maze.step(&cell(place, keys).ok_or(Violation::Outside)?.moved(1), 0)?.keys.0),
            Self::Lock(lock) => lock.step(&lock.parse_name(place).ok_or(Violation::NoCode)?.turned(1), 0).map(|_| keys),
            Self::Vault(vault) => {
                let Some(door) = place.chars().next_back().and_then(|last| DOORS.find(last)) else { return Ok(keys) };
                let from = vault.spot_of(&VaultState::new(&place[..place.len() - 1]).ok_or(Violation::Outside)?);
                if vault.is_goal(&from) { Err(Violation::PastGoal) } else { vault.step(&from, door).map(|_| keys) }
            }
        }
    }

    /// As `enter`, whether or not the move is legal.
    pub fn keys_on(&self, place: &str, keys: KeyMask) -> KeyMask {
        if self.keys_to_find() == 0 { keys } else { self.enter(place, keys).unwrap_or(keys) }
    }

    pub fn is_goal_at(&self, place: &str, keys: KeyMask) -> bool {
        match self {
            Self::Maze(maze, _) => cell(place, keys).is_some_and(|state| maze.is_goal(&state)),
            Self::Lock(lock) => place == lock.target().code(),
            Self::Vault(vault) => VaultState::new(place).is_some_and(|state| vault.is_goal(&vault.spot_of(&state))),
        }
    }
}

fn is_door(letter: u8) -> bool {
    DOORS.as_bytes().contains(&letter)
}

/// A negative number wraps, as in a move off the grid.
fn cell(place: &str, keys: KeyMask) -> Option<MazeState> {
    let number = |digits: &str| digits.parse::<i32>().ok().map(|number| number as usize);
    let (row, col) = place.split_once(',')?;
    Some(MazeState::at((number(row)?, number(col)?), Keys(keys)))
}

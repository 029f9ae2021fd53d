//! The maze reduced to its landmarks, and the shortest ways between them that pass no other.

use crate::puzzles::maze::board::{Aim, Board};
use crate::puzzles::maze::flood::{Flood, Flow};
use crate::puzzles::maze::keys::Keys;
use crate::puzzles::maze::squares::EXIT;

/// With more, the graph is no smaller than the maze.
const MOST_LANDMARKS: usize = 1000;
/// What a cell is that has no landmark.
const GROUND: u16 = u16::MAX;
const SHUT_FOR_GOOD: u16 = u16::MAX - 1;

/// An exit counts as one more key, after `z`.
pub const EXIT_KEY: Keys = Keys::at(26);

/// Where a walker begins, or a key, a door or an exit that matters.
#[derive(Clone, Copy)]
pub struct Landmark {
    pub cell: u32,
    /// At most one of these two has a key.
    pub gives: Keys,
    pub needs: Keys,
}

impl Landmark {
    pub fn letter(&self) -> Keys {
        self.gives.with(self.needs)
    }
}

#[derive(Clone, Copy)]
pub struct Edge {
    pub to: u16,
    pub steps: u32,
}

pub struct Graph {
    /// Those of the walkers come first. No edge leads to them.
    pub landmarks: Vec<Landmark>,
    pub walker_count: usize,
    /// Those from each landmark, as far as they are found.
    pub edges: Vec<Vec<Edge>>,
    landmark_on: Vec<u16>,
}

impl Graph {
    /// Walkers stand on these squares and hold these keys. Gives nothing if there are too many landmarks.
    pub fn new(board: &Board, walkers: &[usize], held: Keys) -> Option<Self> {
        let start =
            |&square| Some(Landmark { cell: board.number_of(square)?, gives: Keys::default(), needs: Keys::default() });
        let mut landmarks: Vec<Landmark> = walkers.iter().map(start).collect::<Option<_>>()?;
        let matter = match board.aim {
            Aim::AllKeys => board.all_keys,
            Aim::Exit => board.all_keys.shared_with(Keys::of_doors(&board.grid)).with(EXIT_KEY),
        };
        let mut landmark_on = vec![GROUND; board.cells.len()];
        for (cell, slot) in (0..).zip(&mut landmark_on) {
            let sign = board.sign_on(cell);
            let letter = if sign == EXIT { EXIT_KEY } else { Keys::on(sign).without(held) };
            let is_door = sign.is_ascii_uppercase();
            if !letter.shared_with(matter).is_empty() {
                *slot = Some(landmarks.len()).filter(|&count| count < MOST_LANDMARKS)? as u16;
                let (gives, needs) = if is_door { (Keys::default(), letter) } else { (letter, Keys::default()) };
                landmarks.push(Landmark { cell, gives, needs });
            } else if is_door && !letter.is_empty() {
                *slot = SHUT_FOR_GOOD;
            }
        }
        Some(Self { landmarks, walker_count: walkers.len(), edges: Vec::new(), landmark_on })
    }

    pub fn is_whole(&self) -> bool {
        self.edges.len() == self.landmarks.len()
    }

    /// Finds the edges of the next landmark. Returns the work that it took.
    pub fn extend(&mut self, board: &Board, flood: &mut Flood) -> usize {
        let from = self.landmarks[self.edges.len()];
        let mut edges = Vec::new();
        let meet = |cell: u32, steps| match self.landmark_on[cell as usize] {
            GROUND => Flow::Through,
            SHUT_FOR_GOOD => Flow::Around,
            to => {
                edges.push(Edge { to, steps });
                Flow::Around
            }
        };
        let work = if from.gives == EXIT_KEY { 0 } else { flood.run(board, from.cell, meet) };
        self.edges.push(edges);
        work
    }

    /// All keys that can be had, if these are never picked up. Every step can be walked back, so order does not matter.
    pub fn keys_in_reach(&self, shunned: Keys) -> Keys {
        let mut is_seen = vec![false; self.landmarks.len()];
        let mut met: Vec<usize> = (0..self.walker_count).collect();
        let mut held = Keys::default();
        while let Some(at) = met.iter().rposition(|&landmark| held.includes(self.landmarks[landmark].needs)) {
            let landmark = met.swap_remove(at);
            held = held.with(self.landmarks[landmark].gives.without(shunned));
            let around = self.edges[landmark].iter().map(|edge| usize::from(edge.to));
            met.extend(around.filter(|&to| !std::mem::replace(&mut is_seen[to], true)));
        }
        held
    }

    /// The cells of a shortest way between two landmarks, which meets only doors and keys that are held.
    pub fn way(&self, board: &Board, flood: &mut Flood, from: u16, to: u16, held: Keys) -> Vec<u32> {
        let meet = |cell: u32, _| match self.landmark_on[cell as usize] {
            GROUND => Flow::Through,
            SHUT_FOR_GOOD => Flow::Around,
            landmark if landmark == to => Flow::Stop,
            landmark if held.includes(self.landmarks[usize::from(landmark)].letter()) => Flow::Through,
            _ => Flow::Around,
        };
        flood.run(board, self.landmarks[usize::from(from)].cell, meet);
        flood.way()
    }
}

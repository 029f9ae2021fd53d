//! Breadth-first search over the cells of one floor, again and again without clearing anything.

use super::board::Board;

/// What a flood does at a cell.
pub enum Flow {
    /// It goes on through the cell.
    Through,
    /// It goes on, but not through the cell.
    Around,
    Stop,
}

#[derive(Clone, Copy)]
struct Entry {
    cell: u32,
    steps: u32,
    /// The place in the queue of the cell that it was reached from.
    parent: u32,
}

pub struct Flood {
    /// For each cell, the number of the last flood that came to it.
    stamps: Vec<u32>,
    stamp: u32,
    queue: Vec<Entry>,
}

impl Flood {
    pub fn new(board: &Board) -> Self {
        Self { stamps: vec![0; board.cells.len()], stamp: 0, queue: Vec::with_capacity(board.cells.len()) }
    }

    /// Asks `meet` about each other cell once, the nearest first, with the steps to it. Returns how many cells it took.
    pub fn run(&mut self, board: &Board, from: u32, mut meet: impl FnMut(u32, u32) -> Flow) -> usize {
        self.stamp += 1;
        self.stamps[from as usize] = self.stamp;
        self.queue.clear();
        self.queue.push(Entry { cell: from, steps: 0, parent: 0 });
        let mut front = 0;
        while let Some(&Entry { cell, steps, .. }) = self.queue.get(front) {
            for next in board.cells[cell as usize].links {
                if std::mem::replace(&mut self.stamps[next as usize], self.stamp) == self.stamp {
                    continue;
                }
                let entry = Entry { cell: next, steps: steps + 1, parent: front as u32 };
                match meet(next, entry.steps) {
                    Flow::Through => self.queue.push(entry),
                    Flow::Around => {}
                    Flow::Stop => {
                        self.queue.push(entry);
                        return self.queue.len();
                    }
                }
            }
            front += 1;
        }
        self.queue.len()
    }

    /// The cells from the beginning of the last flood to where it was stopped.
    pub fn way(&self) -> Vec<u32> {
        let before = |&at: &usize| (at > 0).then(|| self.queue[at].parent as usize);
        let mut way: Vec<u32> =
            std::iter::successors(Some(self.queue.len() - 1), before).map(|at| self.queue[at].cell).collect();
        way.reverse();
        way
    }
}

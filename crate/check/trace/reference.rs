//! The right search, as far as someone else's is held against it.

use super::observed::ObservedState;
use crate::check::checker::Question;
use crate::study::routes::ShortestRoutes;
use bfs_core::Bfs;

pub struct RightSearch<'a> {
    pub bfs: &'a Bfs,
    shortest: &'a ShortestRoutes,
    /// The indices along each longest route, if that is the question.
    longest: Option<Vec<Vec<usize>>>,
}

impl<'a> RightSearch<'a> {
    pub fn new(bfs: &'a Bfs, shortest: &'a ShortestRoutes, question: Question) -> Self {
        let longest = bfs.deepest_goal.filter(|_| question == Question::Longest).map(|goal| {
            bfs.log.range(goal.depth).filter(|&index| bfs.is_goal(index)).map(|end| bfs.log.lineage(end)).collect()
        });
        Self { bfs, shortest, longest }
    }

    pub fn state(&self, index: usize) -> ObservedState {
        ObservedState::from_name(self.bfs.name(index))
    }

    pub fn is_longest(&self) -> bool {
        self.longest.is_some()
    }

    /// The answer to the question, unless there is no route.
    pub fn steps(&self) -> Option<usize> {
        let goal = if self.is_longest() { self.bfs.deepest_goal } else { self.bfs.first_goal };
        goal.map(|goal| goal.depth)
    }

    /// The states at this depth of the routes that give that answer.
    pub fn on_routes(&self, depth: usize) -> Vec<ObservedState> {
        match &self.longest {
            Some(routes) => routes.iter().map(|route| self.state(route[depth])).collect(),
            None => self.shortest.at(depth).iter().map(|&index| self.state(index as usize)).collect(),
        }
    }
}

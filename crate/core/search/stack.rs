//! The search of a program that takes its newest state first. It finds a tree, but not layer by layer, so it keeps a
//! log of its own. When it ends, that tree becomes the search's log, with each state at its depth in the tree.

use super::Bfs;
use super::options::Until;
use super::space::{Batch, Space};
use super::status::{Goal, Status};
use crate::{Full, Log};
use std::ops::Range;

/// What a state takes here besides its place in the log, and while the tree is put in order.
const BYTES_A_STATE: usize = 40;

#[derive(Default)]
pub(super) struct Stack {
    /// In the order found. Only the starts make a layer.
    tree: Log,
    children: Vec<Range<u32>>,
    /// The states that are still to be taken, the next one last.
    waiting: Vec<u32>,
    first_goal: Option<u32>,
}

impl Bfs<dyn Space + '_> {
    /// Takes one state off the stack.
    pub(super) fn take_newest(&mut self, mut stack: Box<Stack>) -> Result<(), Full> {
        let is_full = self.push_successors(&mut stack).is_err();
        let has_answered = stack.first_goal.is_some() && self.options.until == Until::Goal;
        self.front += 1;
        if !(is_full || has_answered || stack.waiting.is_empty()) {
            self.stack = Some(stack);
            return Ok(());
        }
        self.is_replay = true;
        self.write_tree(&stack)?;
        if is_full {
            return Err(Full);
        }
        self.end(if stack.first_goal.is_some() { Status::Found } else { Status::Unreachable });
        Ok(())
    }

    fn push_successors(&mut self, stack: &mut Stack) -> Result<(), Full> {
        let first = stack.tree.states.len();
        let own_bytes = stack.tree.bytes() + BYTES_A_STATE * first;
        let allowance = self.budget.allowance().saturating_sub(own_bytes);
        let taken = stack.waiting.pop();
        self.found.clear();
        match taken {
            None => self.space.start(&mut self.found, allowance)?,
            Some(index) => {
                let batch = Batch { first_index: index, states: &[stack.tree.states[index as usize]] };
                self.space.expand(batch, &mut self.found, allowance)?;
            }
        }
        let (states, bytes) = (self.found.states(), self.space.bytes());
        if first + states.len() > self.options.max_states || bytes > allowance {
            return Err(Full);
        }
        self.budget.hold(own_bytes + bytes);
        stack.tree.append(states, self.found.parents())?;
        let found = first as u32..(first + states.len()) as u32;
        match taken {
            None => stack.tree.close_layer(0)?,
            Some(index) => stack.children[index as usize] = found.clone(),
        }
        stack.children.resize(found.end as usize, 0..0);
        stack.waiting.extend(found.clone());
        let goal = states.iter().position(|&state| self.space.count_goals(&[state]) > 0);
        stack.first_goal = stack.first_goal.or(goal.map(|place| found.start + place as u32));
        Ok(())
    }

    fn write_tree(&mut self, Stack { tree, children, first_goal, .. }: &Stack) -> Result<(), Full> {
        let mut order: Vec<u32> = (0..tree.start_of(1) as u32).collect();
        let mut parents = vec![0; order.len()];
        let mut layer_ends = Vec::new();
        while let layer_start = layer_ends.last().copied().unwrap_or(0)
            && layer_start < order.len()
        {
            layer_ends.push(order.len());
            for parent in layer_start..order.len() {
                order.extend(children[order[parent] as usize].clone());
                parents.resize(order.len(), parent as u32);
            }
        }

        let states = self.space.renumber(tree, &order, self.budget.allowance())?;
        for end in layer_ends {
            let layer = self.log.visited()..end;
            self.log.append(&states[layer.clone()], &parents[layer.clone()])?;
            self.log.close_layer(self.space.count_goals(&states[layer]))?;
        }
        let goal_at = |index| Goal { depth: self.log.depth_of(index), index };
        self.first_goal = order.iter().position(|&found| Some(found) == *first_goal).map(goal_at);
        self.deepest_goal = (0..order.len()).rfind(|&index| self.is_goal(index)).map(goal_at);
        Ok(())
    }
}

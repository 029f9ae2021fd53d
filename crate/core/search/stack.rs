//! The search of a program that takes its newest state first. It finds a tree, but not layer by layer, so it keeps a
//! log of its own. When it ends, that tree becomes the search's log, with each state at its depth in the tree.

use super::found::Found;
use super::options::{Options, Until};
use super::space::{Batch, Space};
use crate::{Budget, Full, Log};
use std::ops::Range;

/// What a state takes here besides its place in the log, and while the tree is put in order.
const BYTES_A_STATE: usize = 40;

#[derive(Default)]
pub struct Stack {
    /// In the order found. Only the starts make a layer.
    tree: Log,
    children: Vec<Range<u32>>,
    /// The states that are still to be taken, the next one last.
    waiting: Vec<u32>,
    first_goal: Option<u32>,
    found: Found,
}

impl Stack {
    /// Expands the newest state, or finds the starts. Returns whether there is more to do.
    pub fn take(&mut self, space: &mut dyn Space, options: Options, budget: &mut Budget) -> Result<bool, Full> {
        let first = self.tree.states.len();
        let own_bytes = self.tree.bytes() + BYTES_A_STATE * first;
        let allowance = budget.allowance().saturating_sub(own_bytes);
        let taken = self.waiting.pop();
        self.found.clear();
        match taken {
            None => space.start(&mut self.found, allowance)?,
            Some(index) => {
                let batch = Batch { first_index: index, states: &[self.tree.states[index as usize]] };
                space.expand(batch, &mut self.found, allowance)?;
            }
        }
        let (states, bytes) = (self.found.states(), space.bytes());
        if first + states.len() > options.max_states || bytes > allowance {
            return Err(Full);
        }
        budget.hold(own_bytes + bytes);
        self.tree.append(states, self.found.parents())?;
        let found = first as u32..(first + states.len()) as u32;
        match taken {
            None => self.tree.close_layer(0)?,
            Some(index) => self.children[index as usize] = found.clone(),
        }
        self.children.resize(found.end as usize, 0..0);
        self.waiting.extend(found.clone());
        let goal = states.iter().position(|&state| space.count_goals(&[state]) > 0);
        self.first_goal = self.first_goal.or(goal.map(|place| found.start + place as u32));
        Ok(!self.waiting.is_empty() && (self.first_goal.is_none() || options.until == Until::End))
    }

    /// Writes the tree into an empty log. Gives the index there of the goal that was found first.
    pub fn write(&self, log: &mut Log, space: &mut dyn Space, allowance: usize) -> Result<Option<usize>, Full> {
        let mut order: Vec<u32> = (0..self.tree.start_of(1) as u32).collect();
        let mut parents = vec![0; order.len()];
        let mut layer_ends = Vec::new();
        while let layer_start = layer_ends.last().copied().unwrap_or(0)
            && layer_start < order.len()
        {
            layer_ends.push(order.len());
            for parent in layer_start..order.len() {
                order.extend(self.children[order[parent] as usize].clone());
                parents.resize(order.len(), parent as u32);
            }
        }

        let states = space.renumber(&self.tree, &order, allowance)?;
        for end in layer_ends {
            let layer = log.visited()..end;
            log.append(&states[layer.clone()], &parents[layer.clone()])?;
            log.close_layer(space.count_goals(&states[layer]))?;
        }
        Ok(order.iter().position(|&found| Some(found) == self.first_goal))
    }
}

//! Expands states for a wrong program. It is a plain loop over the slow rules, so that the right search pays
//! nothing for mistakes.

use crate::chunked::Full;
use crate::rules::found::Found;
use crate::rules::memory::{Batch, Memory, Searchable};
use crate::rules::mistake::Mistake;
use crate::rules::moves::Move;
use hashbrown::HashSet;
use std::sync::Arc;

/// A move from one state of the layer that is being expanded.
#[derive(Clone, Copy, PartialEq)]
struct Edge {
    rank: usize,
    by: Move,
}

/// Where new states go.
pub struct Sink<'a, R: Searchable> {
    pub memory: &'a mut R::Memory,
    pub found: &'a mut Found,
    pub allowance: usize,
}

pub struct WrongLoop<R: Searchable> {
    rules: Arc<R>,
    mistake: Mistake,
    layer: Vec<R::Node>,
    /// How many states of `layer` have been expanded.
    expanded: usize,
    next_layer: Vec<R::Node>,
    coarse_marks: HashSet<R::CoarseMark>,
    /// The one move of this layer that outlives the dropping of the queue.
    survivor: Option<Edge>,
}

impl<R: Searchable> WrongLoop<R> {
    pub fn new(rules: Arc<R>, mistake: Mistake) -> Self {
        Self {
            rules,
            mistake,
            layer: Vec::new(),
            expanded: 0,
            next_layer: Vec::new(),
            coarse_marks: HashSet::new(),
            survivor: None,
        }
    }

    pub fn start(&mut self, origin: R::Node, sink: &mut Sink<R>) -> Result<(), Full> {
        self.enqueue(origin.clone(), 0, sink)?;
        if sink.found.states().is_empty() && self.rules.starts_anyway(self.mistake) {
            sink.found.push(sink.memory.pack(&origin, 0).ok_or(Full)?, 0);
            self.next_layer.push(origin);
        }
        Ok(())
    }

    pub fn begin_layer(&mut self) {
        self.layer = std::mem::take(&mut self.next_layer);
        self.expanded = 0;
        // The log only grows, so what would be dropped is found in advance and never enqueued.
        self.survivor = self.layer.iter().enumerate().find_map(|(rank, from)| {
            let by =
                *self.rules.tried_moves(from).iter().find(|&&by| self.rules.drops_queue(self.mistake, from, by))?;
            Some(Edge { rank, by })
        });
    }

    pub fn expand(&mut self, batch: Batch, sink: &mut Sink<R>) -> Result<(), Full> {
        let rules = Arc::clone(&self.rules);
        for (parent, _) in batch.iter() {
            let rank = self.expanded;
            self.expanded += 1;
            if rules.is_goal(&self.layer[rank]) {
                continue;
            }
            for &by in rules.tried_moves(&self.layer[rank]) {
                let is_dropped = self.survivor.is_some_and(|survivor| survivor != Edge { rank, by });
                if !is_dropped && let Ok(to) = rules.misstep(self.mistake, &self.layer[rank], by) {
                    self.enqueue(to, parent, sink)?;
                }
            }
        }
        Ok(())
    }

    fn enqueue(&mut self, node: R::Node, parent: u32, sink: &mut Sink<R>) -> Result<(), Full> {
        if let Some(mark) = self.rules.coarse_mark(self.mistake, &node) {
            self.coarse_marks.try_reserve(1).map_err(|_| Full)?;
            if !self.coarse_marks.insert(mark) {
                return Ok(());
            }
        }
        if let Some(state) = sink.memory.visit(&node, parent, sink.allowance)? {
            self.next_layer.try_reserve(1).map_err(|_| Full)?;
            self.next_layer.push(node);
            sink.found.push(state, parent);
        }
        Ok(())
    }

    /// Counts what grows thrice: when it doubles, the old and the new copy exist together.
    pub fn bytes(&self) -> usize {
        let nodes = self.layer.capacity() + 3 * self.next_layer.capacity();
        nodes * size_of::<R::Node>() + 3 * self.coarse_marks.allocation_size()
    }
}

//! Expands states for a program with a mistake. It is a simple loop over the plain rules, so that the right search
//! pays nothing for mistakes.

use super::fast::{Expander, FastRules, WrongLoop};
use crate::{Batch, Found, Full, Interner, Mistake, MoveNumber};

pub struct PlainLoop<R: FastRules> {
    rules: R,
    mistake: Mistake,
    layer: Vec<R::Spot>,
    /// How many states of `layer` have been expanded.
    expanded: usize,
    next_layer: Vec<R::Spot>,
    partial_marks: Interner<R::PartialMark>,
    /// If the program drops its queue in this layer: the one move that it keeps, and the place of its state in `layer`.
    kept_move: Option<(usize, MoveNumber)>,
}

impl<R: FastRules> PlainLoop<R> {
    pub fn new(rules: R, mistake: Mistake) -> Self {
        let (layer, next_layer) = (Vec::new(), Vec::new());
        Self { rules, mistake, layer, expanded: 0, next_layer, partial_marks: Interner::default(), kept_move: None }
    }

    fn enqueue(
        &mut self,
        spot: R::Spot,
        parent: u32,
        expander: &mut R::Expander,
        found: &mut Found,
        allowance: usize,
    ) -> Result<(), Full> {
        if let Some(mark) = self.rules.partial_mark(self.mistake, &spot)
            && self.partial_marks.add(mark, usize::MAX)?.is_none()
        {
            return Ok(());
        }
        if let Some(state) = expander.visit(&spot, parent, allowance)? {
            self.next_layer.try_reserve(1).map_err(|_| Full)?;
            self.next_layer.push(spot);
            found.push(Some(state), parent);
        }
        Ok(())
    }
}

impl<R: FastRules> WrongLoop<R> for PlainLoop<R> {
    fn start(&mut self, expander: &mut R::Expander, found: &mut Found, allowance: usize) -> Result<(), Full> {
        self.enqueue(self.rules.start_spot(), 0, expander, found, allowance)
    }

    fn begin_layer(&mut self) {
        self.layer = std::mem::take(&mut self.next_layer);
        self.expanded = 0;
        // The log only grows, so what would be dropped is found in advance and never enqueued.
        if self.mistake == Mistake::NearestKeyFirst {
            self.kept_move = self.layer.iter().enumerate().find_map(|(place, from)| {
                let gains =
                    |&by: &MoveNumber| self.rules.step(from, by).is_ok_and(|to| self.rules.begins_leg(from, &to));
                Some((place, self.rules.tried_moves(from).find(gains)?))
            });
        }
    }

    fn expand(
        &mut self,
        batch: Batch,
        expander: &mut R::Expander,
        found: &mut Found,
        allowance: usize,
    ) -> Result<(), Full> {
        for (parent, _) in batch.iter() {
            let place = self.expanded;
            self.expanded += 1;
            if self.rules.is_goal(&self.layer[place]) {
                continue;
            }
            for by in self.rules.tried_moves(&self.layer[place]) {
                let is_dropped = self.kept_move.is_some_and(|kept| kept != (place, by));
                if !is_dropped && let Ok(to) = self.rules.step(&self.layer[place], by) {
                    self.enqueue(to, parent, expander, found, allowance)?;
                }
            }
        }
        Ok(())
    }

    /// Counts what grows thrice: when it doubles, the old and the new copy exist together.
    fn bytes(&self) -> usize {
        let spots = self.layer.capacity() + 3 * self.next_layer.capacity();
        spots * size_of::<R::Spot>() + 3 * self.partial_marks.bytes()
    }
}

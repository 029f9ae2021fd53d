//! The new states of one batch, on their way to the log.

use crate::log::Packed;

#[derive(Default)]
pub struct Found {
    states: Vec<Packed>,
    parents: Vec<u32>,
    len: usize,
}

impl Found {
    /// Forgets the last batch, and makes room for this many offers. To offer more is a bug, and panics.
    pub fn reset(&mut self, offers: usize) {
        self.len = 0;
        if self.states.len() < offers {
            self.states.resize(offers, 0);
            self.parents.resize(offers, 0);
        }
    }

    pub fn intake(&mut self) -> Intake<'_> {
        let parents = &mut self.parents[..self.states.len()];
        Intake { states: &mut self.states, parents, next: self.len, len: &mut self.len }
    }

    pub fn push(&mut self, state: Packed, parent: u32) {
        self.intake().offer(state, parent, true);
    }

    pub fn states(&self) -> &[Packed] {
        &self.states[..self.len]
    }

    pub fn parents(&self) -> &[u32] {
        &self.parents[..self.len]
    }
}

/// Takes offers in a fast loop. It keeps its own count, which can stay in a register until it is dropped.
pub struct Intake<'a> {
    states: &'a mut [Packed],
    parents: &'a mut [u32],
    next: usize,
    len: &'a mut usize,
}

impl Intake<'_> {
    /// Keeps a state if it is new. That is too random for a branch, so the state is always written, and the
    /// end moves on by 0 or 1.
    pub fn offer(&mut self, state: Packed, parent: u32, is_new: bool) {
        self.states[self.next] = state;
        self.parents[self.next] = parent;
        self.next += usize::from(is_new);
    }
}

impl Drop for Intake<'_> {
    fn drop(&mut self) {
        *self.len = self.next;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_batch_with_many_moves_keeps_every_state() {
        let offers = 256 * 32;
        let mut found = Found::default();
        found.reset(offers as usize);
        (0..offers).for_each(|state| found.push(state, state / 32));
        assert!(found.states().iter().copied().eq(0..offers));
    }

    #[test]
    #[should_panic(expected = "out of bounds")]
    fn an_offer_too_many_does_not_overwrite_another() {
        let mut found = Found::default();
        found.reset(1);
        found.push(7, 0);
        found.push(8, 0);
    }
}

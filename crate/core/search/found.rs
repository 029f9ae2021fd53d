//! The new states of one batch, on their way to the log.

use crate::Packed;

#[derive(Default)]
pub struct Found {
    states: Vec<Packed>,
    parents: Vec<u32>,
    len: usize,
}

impl Found {
    pub fn clear(&mut self) {
        self.len = 0;
    }

    /// Makes room for this many offers. To make more is a bug, and panics.
    #[inline]
    pub fn writer(&mut self, offers: usize) -> Writer<'_> {
        let end = self.len + offers;
        if self.states.len() < end {
            self.grow(end);
        }
        Writer {
            states: &mut self.states[..end],
            parents: &mut self.parents[..end],
            next: self.len,
            len: &mut self.len,
        }
    }

    /// Keeps a state, if there is one.
    #[inline]
    pub fn push(&mut self, state: Option<Packed>, parent: u32) {
        if let Some(state) = state {
            self.writer(1).offer(state, parent, true);
        }
    }

    #[cold]
    fn grow(&mut self, length: usize) {
        self.states.resize(length, 0);
        self.parents.resize(length, 0);
    }

    pub fn states(&self) -> &[Packed] {
        &self.states[..self.len]
    }

    pub fn parents(&self) -> &[u32] {
        &self.parents[..self.len]
    }
}

/// Takes offers in a fast loop. It keeps its own count, which can stay in a register until it is dropped.
pub struct Writer<'a> {
    states: &'a mut [Packed],
    parents: &'a mut [u32],
    next: usize,
    len: &'a mut usize,
}

impl Writer<'_> {
    /// Keeps a state if it is new. That is too random for a branch, so the state is always written, and the
    /// end moves on by 0 or 1.
    #[inline]
    pub fn offer(&mut self, state: Packed, parent: u32, is_new: bool) {
        self.states[self.next] = state;
        self.parents[self.next] = parent;
        self.next += usize::from(is_new);
    }
}

impl Drop for Writer<'_> {
    #[inline]
    fn drop(&mut self) {
        *self.len = self.next;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_batch_with_many_moves_keeps_every_state() {
        let offers = 256 * 32_u32;
        let mut found = Found::default();
        (0..offers).for_each(|state| found.push(Some(state), state / 32));
        assert!(found.states().iter().copied().eq(0..offers));
    }

    #[test]
    #[should_panic(expected = "out of bounds")]
    fn an_offer_too_many_does_not_overwrite_another() {
        let mut found = Found::default();
        let mut writer = found.writer(1);
        writer.offer(7, 0, true);
        writer.offer(8, 0, true);
    }
}

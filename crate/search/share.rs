//! The limit on memory. A search has it to itself, unless it is one of the several that a figure runs.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

/// 512 MiB, less room for the allocator's own needs and for one batch past the last check.
const MAX_BYTES: usize = 500 << 20;

/// One holder's part of the limit.
#[derive(Default)]
pub struct Share {
    held: usize,
    held_by_all: Arc<AtomicUsize>,
}

impl Share {
    /// A further part of the same limit.
    pub fn another(&self) -> Self {
        Self { held: 0, held_by_all: Arc::clone(&self.held_by_all) }
    }

    /// The most bytes that this holder may have now.
    pub fn allowance(&self) -> usize {
        MAX_BYTES.saturating_sub(self.held_by_all.load(Relaxed) - self.held)
    }

    /// Says how many bytes this holder has.
    pub fn hold(&mut self, bytes: usize) {
        if bytes != self.held {
            self.held_by_all.fetch_add(bytes.wrapping_sub(self.held), Relaxed);
            self.held = bytes;
        }
    }
}

impl Drop for Share {
    fn drop(&mut self) {
        self.hold(0);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_one_holder_has_the_others_lack() {
        let mut first = Share::default();
        let mut second = first.another();
        first.hold(300);
        second.hold(50);
        second.hold(20);
        assert_eq!((first.allowance(), second.allowance()), (MAX_BYTES - 20, MAX_BYTES - 300));
        drop(first);
        assert_eq!(second.allowance(), MAX_BYTES);
    }
}

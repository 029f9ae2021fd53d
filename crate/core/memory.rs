//! The limits on memory. A search stays within its [`Budget`]. And since wasm traps when an allocation fails, whatever
//! needs much first asks whether the heap [has room](has_room).

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

/// 512 MiB, less room for the allocator's own needs and for one batch past the last check.
const MAX_BYTES: usize = 500 << 20;
/// Searches leave this much of the heap to the small allocations that have no way to fail.
pub const SPARE_BYTES: usize = 1 << 19;

/// There is no room for more states.
#[derive(Debug)]
pub struct Full;

/// Whether a block of this size could be allocated now. In wasm this grows the heap if need be.
pub fn has_room(bytes: usize) -> bool {
    let mut block = Vec::<u8>::new();
    let has_room = block.try_reserve_exact(bytes).is_ok();
    // The optimizer would drop an allocation that is never used.
    std::hint::black_box(block);
    has_room
}

/// One holder's part of a limit of 512 MiB. A search has a limit to itself, but the searches of one figure share one.
#[derive(Default)]
pub struct Budget {
    held: usize,
    held_by_all: Arc<AtomicUsize>,
}

impl Budget {
    /// A further part of the same limit.
    pub fn share(&self) -> Self {
        Self { held: 0, held_by_all: Arc::clone(&self.held_by_all) }
    }

    /// The most bytes that this holder may have now.
    pub fn allowance(&self) -> usize {
        MAX_BYTES.saturating_sub(self.held_by_all.load(Relaxed) - self.held)
    }

    /// Records how many bytes this holder has.
    pub fn hold(&mut self, bytes: usize) {
        if bytes != self.held {
            self.held_by_all.fetch_add(bytes.wrapping_sub(self.held), Relaxed);
            self.held = bytes;
        }
    }
}

impl Drop for Budget {
    fn drop(&mut self) {
        self.hold(0);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_one_holder_has_the_others_lack() {
        let mut first = Budget::default();
        let mut second = first.share();
        first.hold(300);
        second.hold(50);
        second.hold(20);
        assert_eq!((first.allowance(), second.allowance()), (MAX_BYTES - 20, MAX_BYTES - 300));
        drop(first);
        assert_eq!(second.allowance(), MAX_BYTES);
    }
}

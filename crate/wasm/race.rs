//! The lock searched twice, to show what a choice of state costs: codes as strings in a hash set, as most
//! tutorials have it, and codes as integers in a flat array. Both stop at the target, and both can pause.

use crate::Lock;
use crate::puzzle::Rules;
use std::alloc::{GlobalAlloc, Layout};
use std::collections::{HashSet, VecDeque};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use wasm_bindgen::prelude::*;

static ALLOCATIONS: AtomicUsize = AtomicUsize::new(0);
static BYTES: AtomicUsize = AtomicUsize::new(0);

static HEAP: std::alloc::System = std::alloc::System;

struct Counting;

#[global_allocator]
static ALLOCATOR: Counting = Counting;

// SAFETY: both calls go to the heap unchanged.
#[allow(unsafe_code)]
unsafe impl GlobalAlloc for Counting {
    #[inline(never)]
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        ALLOCATIONS.fetch_add(1, Relaxed);
        BYTES.fetch_add(layout.size(), Relaxed);
        unsafe { HEAP.alloc(layout) }
    }

    #[inline(never)]
    unsafe fn dealloc(&self, address: *mut u8, layout: Layout) {
        unsafe { HEAP.dealloc(address, layout) }
    }
}

enum Runner {
    Strings { seen: HashSet<Box<[u8]>>, queue: VecDeque<Box<[u8]>>, target: Box<[u8]> },
    Integers { lock: Lock, queue: Vec<u32>, front: usize },
}

#[wasm_bindgen]
pub struct Race {
    runner: Runner,
    #[wasm_bindgen(readonly)]
    pub allocations: usize,
    /// The bytes asked for in all.
    #[wasm_bindgen(readonly)]
    pub bytes: usize,
}

fn counted<T>(work: impl FnOnce() -> T) -> (T, usize, usize) {
    let before = (ALLOCATIONS.load(Relaxed), BYTES.load(Relaxed));
    let result = work();
    (result, ALLOCATIONS.load(Relaxed).wrapping_sub(before.0), BYTES.load(Relaxed).wrapping_sub(before.1))
}

#[wasm_bindgen]
impl Race {
    /// The codes are the start, the target, then the dead ends, of a lock that has been read already.
    #[wasm_bindgen(constructor)]
    pub fn new(codes: Vec<String>, as_strings: bool) -> Result<Race, JsValue> {
        let codes: Vec<&str> = codes.iter().map(String::as_str).collect();
        let (runner, allocations, bytes) = counted(|| {
            if as_strings {
                let (mut seen, mut queue) = (HashSet::new(), VecDeque::new());
                for code in &codes[2..] {
                    seen.insert(code.as_bytes().into());
                }
                if seen.insert(codes[0].as_bytes().into()) {
                    queue.push_back(codes[0].as_bytes().into());
                }
                return Ok(Runner::Strings { seen, queue, target: codes[1].as_bytes().into() });
            }
            let mut lock = Lock::with_start(codes[0], codes[1], &codes[2..])?;
            let mut queue = Vec::with_capacity(lock.bytes());
            queue.extend(lock.visit(&lock.origin(), 0, 0).ok().flatten());
            Ok::<_, crate::Error>(Runner::Integers { lock, queue, front: 0 })
        });
        Ok(Self { runner: runner?, allocations, bytes })
    }

    /// Takes up to `budget` codes off the queue. Returns whether there is more to do.
    pub fn advance(&mut self, budget: usize) -> bool {
        let (more, allocations, bytes) = counted(|| (0..budget).all(|_| self.runner.take().is_some()));
        self.allocations += allocations;
        self.bytes += bytes;
        more
    }
}

impl Runner {
    fn take(&mut self) -> Option<()> {
        match self {
            Self::Strings { seen, queue, target } => {
                let code = queue.pop_front().filter(|code| code != target)?;
                for turn in 0..2 * code.len() {
                    let mut next = code.clone();
                    next[turn / 2] = b'0' + (next[turn / 2] - b'0' + [1, 9][turn % 2]) % 10;
                    if !seen.contains(&next) {
                        seen.insert(next.clone());
                        queue.push_back(next);
                    }
                }
            }
            Self::Integers { lock, queue, front } => {
                let code = lock.at(*queue.get(*front).filter(|&&code| code != lock.target)?);
                *front += 1;
                for turn in 0..lock.move_count() {
                    queue.extend(lock.visit(&lock.ahead(&code, turn)?, 0, 0).ok()?);
                }
            }
        }
        Some(())
    }
}

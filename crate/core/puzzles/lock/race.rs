//! The lock searched twice, to show what a choice of state costs: codes as strings in a hash set, as most
//! tutorials have it, and codes as integers in a flat array. Both stop at the target, both can pause, and each
//! counts what it allocates.

use super::rules::Lock;
use super::wheels::{MAX_WHEELS, PLACES, Wheel};
// The standard library's own set, but with its allocation's size on show.
use hashbrown::HashSet;
use serde::Serialize;
use std::collections::VecDeque;
use std::hash::RandomState;
use std::mem::take;

/// Codes taken off the queue between two pauses.
const STRETCH: usize = 2000;
/// A browser's clock is coarse, so a short run is repeated until this much time has passed, or this often.
const ENOUGH_MILLISECONDS: f64 = 40.0;
const ENOUGH_RUNS: usize = 500;

/// What one run costs.
#[derive(Clone, Copy, Debug, Default, Serialize)]
#[cfg_attr(all(target_arch = "wasm32", feature = "bindings"), derive(tsify::Tsify))]
pub struct Lap {
    pub milliseconds: f64,
    pub allocations: usize,
    /// The bytes asked for in all.
    pub bytes: usize,
}

impl Lap {
    fn add(&mut self, bytes: usize) {
        self.allocations += 1;
        self.bytes += bytes;
    }

    fn copy(&mut self, code: &[u8]) -> Box<[u8]> {
        self.add(code.len());
        code.into()
    }
}

trait Runner {
    /// Deals with one code. Returns whether there is more to do.
    fn take(&mut self, lock: &Lock) -> bool;
    fn lap(&self) -> Lap;
}

struct Strings {
    seen: HashSet<Box<[u8]>, RandomState>,
    queue: VecDeque<Box<[u8]>>,
    target: Box<[u8]>,
    /// How many codes are entered of the dead ends and then the start. There can be too many to enter without a pause.
    entered: usize,
    lap: Lap,
}

impl Strings {
    fn new(lock: &Lock) -> Self {
        let mut lap = Lap::default();
        let target = lap.copy(lock.target().code().as_bytes());
        Self { seen: HashSet::default(), queue: VecDeque::new(), target, entered: 0, lap }
    }

    fn enter_next(&mut self, lock: &Lock) {
        if let Some(&dead) = lock.dead.get(self.entered) {
            self.mark(lock.at(dead).code().as_bytes());
        } else {
            let start = self.lap.copy(lock.start().code().as_bytes());
            self.enqueue_if_new(start);
        }
        self.entered += 1;
    }

    fn mark(&mut self, code: &[u8]) {
        let bytes_before = self.seen.allocation_size();
        self.seen.insert(self.lap.copy(code));
        if self.seen.allocation_size() != bytes_before {
            self.lap.add(self.seen.allocation_size());
        }
    }

    fn enqueue_if_new(&mut self, code: Box<[u8]>) {
        if self.seen.contains(&code) {
            return;
        }
        self.mark(&code);
        let capacity_before = self.queue.capacity();
        self.queue.push_back(code);
        if self.queue.capacity() != capacity_before {
            self.lap.add(self.queue.capacity() * size_of::<Box<[u8]>>());
        }
    }
}

impl Runner for Strings {
    fn take(&mut self, lock: &Lock) -> bool {
        if self.entered <= lock.dead.len() {
            self.enter_next(lock);
            return true;
        }
        let Some(code) = self.queue.pop_front().filter(|code| *code != self.target) else { return false };
        for wheel in 0..code.len() {
            for steps in [1, 9] {
                let mut next = self.lap.copy(&code);
                next[wheel] = b'0' + (next[wheel] - b'0' + steps) % 10;
                self.enqueue_if_new(next);
            }
        }
        true
    }

    fn lap(&self) -> Lap {
        self.lap
    }
}

struct Integers {
    seen: Vec<bool>,
    /// It has room for every code from the start, and so never grows.
    queue: VecDeque<u32>,
    places: &'static [u32],
    target: u32,
    lap: Lap,
}

impl Integers {
    fn new(lock: &Lock) -> Self {
        let mut seen = vec![false; lock.code_count()];
        let queue = VecDeque::with_capacity(lock.code_count());
        let mut lap = Lap::default();
        lap.add(seen.capacity() * size_of::<bool>());
        lap.add(queue.capacity() * size_of::<u32>());
        for &dead in lock.dead.iter() {
            seen[dead as usize] = true;
        }
        let mut runner = Self { seen, queue, places: &PLACES[MAX_WHEELS - lock.wheels..], target: lock.target, lap };
        runner.enqueue_if_new(lock.start);
        runner
    }

    fn enqueue_if_new(&mut self, code: u32) {
        if !self.seen[code as usize] {
            self.seen[code as usize] = true;
            self.queue.push_back(code);
        }
    }
}

impl Runner for Integers {
    fn take(&mut self, _: &Lock) -> bool {
        let Some(code) = self.queue.pop_front().filter(|&code| code != self.target) else { return false };
        for wheel in self.places.iter().map(|&place| Wheel::of(code, place)) {
            self.enqueue_if_new(wheel.up());
            self.enqueue_if_new(wheel.down());
        }
        true
    }

    fn lap(&self) -> Lap {
        self.lap
    }
}

#[derive(Debug, Serialize)]
#[cfg_attr(all(target_arch = "wasm32", feature = "bindings"), derive(tsify::Tsify))]
pub struct Laps {
    pub strings: Lap,
    pub integers: Lap,
}

/// Runs the strings again and again until their time can be trusted, and then the integers.
pub struct Race {
    lock: Lock,
    /// The time in milliseconds.
    now: fn() -> f64,
    strings: Option<Lap>,
    runner: Option<Box<dyn Runner>>,
    runs: usize,
    milliseconds: f64,
}

impl Race {
    pub fn new(lock: Lock, now: fn() -> f64) -> Self {
        Self { lock, now, strings: None, runner: None, runs: 0, milliseconds: 0.0 }
    }

    /// Runs a short stretch. Gives the laps once both are known.
    pub fn work(&mut self) -> Option<Laps> {
        let began = (self.now)();
        let runner = self.runner.get_or_insert_with(|| match self.strings {
            None => Box::new(Strings::new(&self.lock)),
            Some(_) => Box::new(Integers::new(&self.lock)),
        });
        let has_more = (0..STRETCH).all(|_| runner.take(&self.lock));
        self.milliseconds += (self.now)() - began;
        let mut lap = self.runner.take_if(|_| !has_more)?.lap();
        self.runs += 1;
        if self.milliseconds < ENOUGH_MILLISECONDS && self.runs < ENOUGH_RUNS {
            return None;
        }
        lap.milliseconds = take(&mut self.milliseconds) / take(&mut self.runs) as f64;
        self.strings.replace(lap).map(|strings| Laps { strings, integers: lap })
    }
}

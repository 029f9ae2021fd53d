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

/// Codes taken off the queue between two pauses.
const STRETCH: usize = 2000;
/// A browser's clock is coarse, so a short run is repeated until this much time has passed, or this often.
const ENOUGH_MILLISECONDS: f64 = 40.0;
const ENOUGH_RUNS: usize = 500;

#[derive(Clone, Copy, Debug, Default)]
struct Tally {
    allocations: usize,
    /// The bytes asked for in all.
    bytes: usize,
}

impl Tally {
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
    fn tally(&self) -> Tally;
}

struct Strings {
    seen: HashSet<Box<[u8]>, RandomState>,
    queue: VecDeque<Box<[u8]>>,
    target: Box<[u8]>,
    /// How many codes are entered of the dead ends and then the start. There can be too many to enter without a pause.
    entered: usize,
    tally: Tally,
}

impl Strings {
    fn new(lock: &Lock) -> Self {
        let mut tally = Tally::default();
        let target = tally.copy(lock.target().code().as_bytes());
        Self { seen: HashSet::default(), queue: VecDeque::new(), target, entered: 0, tally }
    }

    fn enter_next(&mut self, lock: &Lock) {
        if let Some(&dead) = lock.dead.get(self.entered) {
            self.mark(lock.at(dead).code().as_bytes());
        } else {
            let start = self.tally.copy(lock.start().code().as_bytes());
            self.enqueue_if_new(start);
        }
        self.entered += 1;
    }

    fn mark(&mut self, code: &[u8]) {
        let bytes_before = self.seen.allocation_size();
        self.seen.insert(self.tally.copy(code));
        if self.seen.allocation_size() != bytes_before {
            self.tally.add(self.seen.allocation_size());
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
            self.tally.add(self.queue.capacity() * size_of::<Box<[u8]>>());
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
                let mut next = self.tally.copy(&code);
                next[wheel] = b'0' + (next[wheel] - b'0' + steps) % 10;
                self.enqueue_if_new(next);
            }
        }
        true
    }

    fn tally(&self) -> Tally {
        self.tally
    }
}

struct Integers {
    seen: Vec<bool>,
    /// It has room for every code from the start, and so never grows.
    queue: VecDeque<u32>,
    places: &'static [u32],
    target: u32,
    tally: Tally,
}

impl Integers {
    fn new(lock: &Lock) -> Self {
        let mut seen = vec![false; lock.code_count()];
        let queue = VecDeque::with_capacity(lock.code_count());
        let mut tally = Tally::default();
        tally.add(seen.capacity() * size_of::<bool>());
        tally.add(queue.capacity() * size_of::<u32>());
        for &dead in lock.dead.iter() {
            seen[dead as usize] = true;
        }
        let mut runner = Self { seen, queue, places: &PLACES[MAX_WHEELS - lock.wheels..], target: lock.target, tally };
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

    fn tally(&self) -> Tally {
        self.tally
    }
}

/// What one run costs.
#[derive(Clone, Copy, Debug, Serialize)]
#[cfg_attr(all(target_arch = "wasm32", feature = "bindings"), derive(tsify::Tsify))]
pub struct Lap {
    pub milliseconds: f64,
    pub allocations: usize,
    pub bytes: usize,
}

#[derive(Debug, Serialize)]
#[cfg_attr(all(target_arch = "wasm32", feature = "bindings"), derive(tsify::Tsify))]
pub struct Laps {
    pub strings: Lap,
    pub integers: Lap,
}

/// Runs one way of searching again and again, until its time can be trusted.
struct Heat {
    start: fn(&Lock) -> Box<dyn Runner>,
    runner: Option<Box<dyn Runner>>,
    runs: usize,
    milliseconds: f64,
    lap: Option<Lap>,
}

impl Heat {
    fn new(start: fn(&Lock) -> Box<dyn Runner>) -> Self {
        Self { start, runner: None, runs: 0, milliseconds: 0.0, lap: None }
    }

    fn work(&mut self, lock: &Lock, now: fn() -> f64) -> Option<Lap> {
        if self.lap.is_some() {
            return self.lap;
        }
        let began = now();
        let runner = self.runner.get_or_insert_with(|| (self.start)(lock));
        let has_more = (0..STRETCH).all(|_| runner.take(lock));
        self.milliseconds += now() - began;
        if !has_more {
            let Tally { allocations, bytes } = runner.tally();
            self.runner = None;
            self.runs += 1;
            if self.milliseconds >= ENOUGH_MILLISECONDS || self.runs == ENOUGH_RUNS {
                self.lap = Some(Lap { milliseconds: self.milliseconds / self.runs as f64, allocations, bytes });
            }
        }
        self.lap
    }
}

pub struct Race {
    lock: Lock,
    /// The time in milliseconds.
    now: fn() -> f64,
    strings: Heat,
    integers: Heat,
}

impl Race {
    pub fn new(lock: Lock, now: fn() -> f64) -> Self {
        let strings = Heat::new(|lock| Box::new(Strings::new(lock)));
        let integers = Heat::new(|lock| Box::new(Integers::new(lock)));
        Self { lock, now, strings, integers }
    }

    /// Runs a short stretch. Gives the laps once both are known.
    pub fn work(&mut self) -> Option<Laps> {
        let strings = self.strings.work(&self.lock, self.now)?;
        let integers = self.integers.work(&self.lock, self.now)?;
        Some(Laps { strings, integers })
    }
}

//! The combination lock (LeetCode 752).
//!
//! A state is the code as an integer: `0202` is 202. Turning the second of four wheels adds or takes 100,
//! or 900 the other way where it passes between 9 and 0. The visited set is one byte for each code, with the
//! dead ends marked in advance, so that the fast loop cannot tell a dead end from a code it has seen.

use crate::chunked::Full;
use crate::error::{Cause, Error};
use crate::log::Log;
use crate::look_alike::as_digit;
use crate::puzzle::{Found, Move, Obstacle, Puzzle, Rules};

const MAX_WHEELS: usize = 6;
/// What one step of each wheel is worth. A lock with fewer wheels uses the last ones.
const PLACES: [u32; MAX_WHEELS] = [100_000, 10_000, 1_000, 100, 10, 1];
const SEEN: u8 = 1;
const DEAD: u8 = 2;

/// One to six wheels of ten digits, a target, and dead ends at which the wheels stick.
///
/// ```
/// use bfs_frontier::{Lock, Search};
///
/// let lock = Lock::with_start("98", "11", &["99"])?;
/// let moves = Search::new(lock).finish().moves.unwrap();
/// assert_eq!(moves.iter().map(|turn| turn.to_string()).collect::<Vec<_>>(), ["1+", "1+", "2+", "2+", "2+"]);
/// # Ok::<(), bfs_frontier::Error>(())
/// ```
#[derive(Debug)]
pub struct Lock {
    wheels: usize,
    start: u32,
    pub(crate) target: u32,
    marks: Vec<u8>,
}

/// A code on the wheels.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct LockState {
    number: u32,
    wheels: usize,
}

impl LockState {
    /// One digit for each wheel, such as `0202`.
    pub fn code(&self) -> String {
        PLACES[MAX_WHEELS - self.wheels..]
            .iter()
            .map(|place| char::from(b'0' + (self.number / place % 10) as u8))
            .collect()
    }

    pub(crate) fn number(&self) -> u32 {
        self.number
    }
}

impl Lock {
    /// A lock that starts at all zeros. The target's length gives the number of wheels.
    pub fn new(target: &str, dead_ends: &[&str]) -> Result<Self, Error> {
        Self::build(None, target, dead_ends).map_err(|(error, _)| error)
    }

    /// A lock with another start.
    pub fn with_start(start: &str, target: &str, dead_ends: &[&str]) -> Result<Self, Error> {
        Self::build(Some(start), target, dead_ends).map_err(|(error, _)| error)
    }

    /// An error comes with the part of a code that is at fault, so that the reader can find its place.
    pub(crate) fn build<'a>(
        start: Option<&'a str>,
        target: &'a str,
        dead_ends: &[&'a str],
    ) -> Result<Self, (Error, &'a str)> {
        let wheels = target.len();
        let number = |code: &'a str| {
            if let Some((at, stray)) = code.char_indices().find(|(_, digit)| !digit.is_ascii_digit()) {
                return Err((stray_in_code(code, stray), &code[at..]));
            }
            let cause = match code.len() {
                length if length != wheels => Cause::CodeLength,
                0 => Cause::NoTarget,
                1..=MAX_WHEELS => return Ok(code.bytes().fold(0, |sum, digit| sum * 10 + u32::from(digit - b'0'))),
                _ => Cause::TooManyWheels,
            };
            Err((cause.about(code, target), code))
        };
        let target = number(target)?;
        let start = start.map_or(Ok(0), number)?;
        let mut marks = vec![0; PLACES[MAX_WHEELS - wheels] as usize * 10];
        for code in dead_ends {
            marks[number(code)? as usize] = DEAD;
        }
        Ok(Self { wheels, start, target, marks })
    }

    pub(crate) fn at(&self, number: u32) -> LockState {
        LockState { number, wheels: self.wheels }
    }

    #[cfg(all(target_arch = "wasm32", feature = "bindings"))]
    pub(crate) fn dead_ends(&self) -> impl Iterator<Item = u32> {
        (0..).zip(&self.marks).filter(|&(_, mark)| mark & DEAD != 0).map(|(code, _)| code)
    }

    fn turn(&self, code: u32, number: u8) -> u32 {
        let place = PLACES[MAX_WHEELS - self.wheels + usize::from(number / 2)];
        turns(code, place, code / place % 10)[usize::from(number % 2)]
    }
}

fn stray_in_code(code: &str, stray: char) -> Error {
    match as_digit(stray) {
        Some(digit) => Cause::LookAlike.about(&stray.to_string(), &digit.to_string()),
        None => Cause::NotDigit.about(&stray.to_string(), code),
    }
}

/// The code with one wheel turned up, and turned down.
#[inline(always)]
fn turns(code: u32, place: u32, digit: u32) -> [u32; 2] {
    let up = if digit == 9 { code.wrapping_sub(9 * place) } else { code + place };
    let down = if digit == 0 { code + 9 * place } else { code.wrapping_sub(place) };
    [up, down]
}

impl Rules for Lock {
    type Node = LockState;

    #[inline(never)]
    fn expand(&mut self, states: &[u32], first: u32, found: &mut Found) -> Result<(), Full> {
        let (marks, wheels, mut slot) = (&mut self.marks[..], self.wheels, 0);
        for (parent, &code) in (first..).zip(states) {
            if code == self.target {
                continue;
            }
            // Spelled out wheel by wheel, so that each division is by a constant and becomes a multiplication.
            macro_rules! turn_wheels {
                ($($wheel:literal)*) => {$(
                    if wheels >= MAX_WHEELS - $wheel {
                        let [up, down] = turns(code, PLACES[$wheel], code / PLACES[$wheel] % 10);
                        slot = offer(marks, found, slot, up, parent);
                        slot = offer(marks, found, slot, down, parent);
                    }
                )*};
            }
            turn_wheels!(0 1 2 3 4 5);
        }
        found.len = slot;
        Ok(())
    }

    fn is_goal(&self, code: u32) -> bool {
        code == self.target
    }

    fn bytes(&self) -> usize {
        self.marks.len()
    }

    fn origin(&self) -> LockState {
        self.at(self.start)
    }

    fn move_count(&self) -> u8 {
        2 * self.wheels as u8
    }

    fn name_move(&self, number: u8) -> Move {
        if number.is_multiple_of(2) { Move::TurnUp(number / 2 + 1) } else { Move::TurnDown(number / 2 + 1) }
    }

    fn step(&self, from: &LockState, number: u8) -> Result<LockState, Obstacle> {
        let to = self.turn(from.number, number);
        if self.marks[to as usize] & DEAD == 0 { Ok(self.at(to)) } else { Err(Obstacle::DeadEnd) }
    }

    fn ahead(&self, from: &LockState, number: u8) -> Option<LockState> {
        Some(self.at(self.turn(from.number, number)))
    }

    fn arrived(&self, node: &LockState) -> bool {
        node.number == self.target
    }

    fn visit(&mut self, node: &LockState, _: u32, _: usize) -> Result<Option<u32>, Full> {
        let mark = &mut self.marks[node.number as usize];
        let unseen = *mark == 0;
        *mark |= SEEN;
        Ok(unseen.then_some(node.number))
    }

    fn pack(&self, node: &LockState, _: u32) -> Option<u32> {
        Some(node.number)
    }

    fn unpack(&self, log: &Log, index: usize) -> LockState {
        self.at(log.states[index])
    }

    fn move_between(&self, parent: u32, child: u32) -> u8 {
        (0..self.move_count()).find(|&number| self.turn(parent, number) == child).unwrap_or(0)
    }
}

/// Enqueues a code unless it is marked, without a branch. Returns the next free slot.
#[inline(always)]
fn offer(marks: &mut [u8], found: &mut Found, slot: usize, code: u32, parent: u32) -> usize {
    let mark = marks[code as usize];
    marks[code as usize] = mark | SEEN;
    found.write(slot, code, parent);
    slot + usize::from(mark == 0)
}

impl Puzzle for Lock {
    type State = LockState;

    fn state(&self, log: &Log, index: usize) -> LockState {
        self.unpack(log, index)
    }
}

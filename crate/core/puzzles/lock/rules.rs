//! How a lock is opened, rightly and wrongly.

use super::wheels::{LockState, MAX_WHEELS};
use crate::look_alike::as_digit;
use crate::{Cause, Error, Mistake, Move, MoveNumber, PlainRules, Violation, sorted_by_key};
use serde::Serialize;
use std::sync::Arc;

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
#[derive(Clone, Debug)]
pub struct Lock {
    pub(super) wheels: usize,
    pub(super) start: u32,
    pub(super) target: u32,
    dead_ends_as_given: Arc<[u32]>,
    /// In order, each once.
    pub(super) dead: Arc<[u32]>,
    mistake: Option<Mistake>,
}

#[derive(Serialize)]
#[cfg_attr(all(target_arch = "wasm32", feature = "bindings"), derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum LockFlaw {
    DeadEnd,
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
    #[doc(hidden)]
    pub fn build<'a>(start: Option<&'a str>, target: &'a str, dead_ends: &[&'a str]) -> Result<Self, (Error, &'a str)> {
        let number = |code| number_of(code, target);
        let target_number = number(target)?;
        let start = start.map_or(Ok(0), number)?;
        let dead_ends_as_given = dead_ends.iter().copied().map(number).collect::<Result<Vec<_>, _>>()?;
        Ok(Self::of_numbers(target.len(), start, target_number, dead_ends_as_given))
    }

    #[doc(hidden)]
    pub fn of_numbers(wheels: usize, start: u32, target: u32, dead_ends_as_given: Vec<u32>) -> Self {
        let mut dead = sorted_by_key(dead_ends_as_given.clone(), |&code| code as usize);
        dead.dedup();
        Self { wheels, start, target, dead_ends_as_given: dead_ends_as_given.into(), dead: dead.into(), mistake: None }
    }

    /// The code on the wheels at first.
    pub fn start(&self) -> LockState {
        self.at(self.start)
    }

    /// The code that opens it.
    pub fn target(&self) -> LockState {
        self.at(self.target)
    }

    /// The dead ends, in the order given.
    pub fn dead_ends(&self) -> impl ExactSizeIterator<Item = LockState> + '_ {
        self.dead_ends_as_given.iter().map(|&number| self.at(number))
    }

    /// With the start and the target changed over.
    #[doc(hidden)]
    pub fn reversed(&self) -> Self {
        Self { start: self.target, target: self.start, ..self.clone() }
    }

    /// The dead ends as numbers, in order, each once.
    #[doc(hidden)]
    pub fn dead_numbers(&self) -> &[u32] {
        &self.dead
    }

    pub(super) fn at(&self, number: u32) -> LockState {
        LockState { number, wheels: self.wheels }
    }

    pub(super) fn code_count(&self) -> usize {
        10usize.pow(self.wheels as u32)
    }

    pub(super) fn is_dead(&self, number: u32) -> bool {
        self.dead.binary_search(&number).is_ok()
    }

    pub(super) fn bytes(&self) -> usize {
        size_of_val(&self.dead_ends_as_given[..]) + size_of_val(&self.dead[..])
    }
}

fn number_of<'a>(code: &'a str, target: &str) -> Result<u32, (Error, &'a str)> {
    if let Some((at, stray)) = code.char_indices().find(|(_, digit)| !digit.is_ascii_digit()) {
        let error = match as_digit(stray) {
            Some(digit) => Cause::LookAlike.about(&stray.to_string(), &digit.to_string()),
            None => Cause::NotDigit.about(&stray.to_string(), code),
        };
        return Err((error, &code[at..]));
    }
    let cause = match LockState::new(code) {
        _ if code.len() != target.len() => Cause::CodeLength,
        Some(state) => return Ok(state.number),
        None if code.len() > MAX_WHEELS => Cause::TooManyWheels,
        None => Cause::NoTarget,
    };
    Err((cause.about(code, target), code))
}

impl PlainRules for Lock {
    const MISTAKES: &[Mistake] = &[Mistake::NoWraparound, Mistake::DeadStartIgnored];

    type FullState = LockState;
    type Spot = LockState;
    type PartialMark = ();
    type Flaw = LockFlaw;

    fn start_state(&self) -> LockState {
        self.start()
    }

    fn move_count(&self) -> usize {
        2 * self.wheels
    }

    fn move_at(&self, by: MoveNumber) -> Move {
        [Move::TurnUp, Move::TurnDown][by % 2](by as u8 / 2 + 1)
    }

    #[inline]
    fn step(&self, from: &LockState, by: MoveNumber) -> Result<LockState, Violation> {
        let to = from.turned(by);
        let has_wrapped = (to.number > from.number) != by.is_multiple_of(2);
        if self.is_dead(to.number) {
            Err(Violation::DeadEnd)
        } else if has_wrapped && self.mistake == Some(Mistake::NoWraparound) {
            Err(Violation::Outside)
        } else {
            Ok(to)
        }
    }

    fn ahead(&self, from: &LockState, by: MoveNumber) -> Option<LockState> {
        Some(from.turned(by))
    }

    fn is_goal(&self, state: &LockState) -> bool {
        state.number == self.target
    }

    fn flaw(&self, state: &LockState) -> Option<LockFlaw> {
        self.is_dead(state.number).then_some(LockFlaw::DeadEnd)
    }

    fn spot_of(&self, state: &LockState) -> LockState {
        *state
    }

    fn state_after(&self, _: LockState, to: &LockState) -> LockState {
        *to
    }

    fn name(&self, state: &LockState) -> String {
        state.code()
    }

    fn parse_name(&self, name: &str) -> Option<LockState> {
        LockState::new(name).filter(|state| state.wheels == self.wheels)
    }

    fn is_stuck(&self) -> bool {
        self.is_dead(self.start) && self.mistake != Some(Mistake::DeadStartIgnored)
    }

    fn with_mistake(&self, mistake: Mistake) -> Self {
        Self { mistake: Some(mistake), ..self.clone() }
    }
}

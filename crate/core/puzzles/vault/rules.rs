//! How one moves through the vault, rightly and wrongly.

use super::rooms::{LETTERS, SHAPE, VAULT_ROOM, behind, door_of, is_open};
use crate::puzzles::grid::DIRECTIONS;
use crate::{Cause, Error, Mistake, Move, MoveNumber, PlainRules, Violation};
use md5::{Digest, Md5};
use serde::{Serialize, Serializer};
use std::sync::Arc;

const MAX_PASSCODE: usize = 1024;

/// Four by four rooms whose doors depend on a passcode and on the path taken.
///
/// ```
/// use bfs_frontier::{Options, Search, Until, Vault};
///
/// let outcome = Search::with_options(Vault::new("ihgpwlah")?, Options::default().until(Until::End)).finish();
/// assert_eq!((outcome.steps, outcome.longest), (Some(6), Some(370)));
/// # Ok::<(), bfs_frontier::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Vault {
    passcode: Arc<str>,
    drops_zeros: bool,
}

impl Vault {
    /// A vault with this exact passcode, of 1 to 1,024 bytes.
    pub fn new(passcode: &str) -> Result<Self, Error> {
        match passcode.len() {
            0 => Err(Cause::NoPasscode.into()),
            1..=MAX_PASSCODE => Ok(Self { passcode: passcode.into(), drops_zeros: false }),
            _ => Err(Cause::PasscodeTooLong.into()),
        }
    }

    /// The passcode.
    pub fn passcode(&self) -> &str {
        &self.passcode
    }

    fn path_end(&self, room: usize, last_door: usize, hasher: Md5) -> PathEnd {
        let digits = (u128::from_be_bytes(hasher.clone().finalize().into()) >> 64) as u64;
        let lost_zeros = if self.drops_zeros { digits.leading_zeros() / 4 } else { 0 };
        PathEnd { room, last_door, hasher, digits: digits.unbounded_shl(4 * lost_zeros), lost_zeros: lost_zeros as u8 }
    }
}

/// A path, and the room in which it ends.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize)]
pub struct VaultState {
    row: usize,
    col: usize,
    path: String,
}

impl VaultState {
    /// A state to give to `Search::find_state`. Nothing if the path has letters other than `UDLR`, or passes
    /// through the outer wall.
    pub fn new(path: &str) -> Option<Self> {
        let room = path.bytes().try_fold(0, |room, letter| behind(room, door_of(letter)?))?;
        Some(Self::in_room(room, path.into()))
    }

    pub(super) fn in_room(room: usize, path: String) -> Self {
        Self { row: room / SHAPE.cols, col: room % SHAPE.cols, path }
    }

    /// The row, from 0.
    pub fn row(&self) -> usize {
        self.row
    }

    /// The column, from 0.
    pub fn col(&self) -> usize {
        self.col
    }

    /// The moves so far, such as `DDR`.
    pub fn path(&self) -> &str {
        &self.path
    }
}

/// A path without its letters, so that it is small however long it grows.
#[derive(Clone)]
pub struct PathEnd {
    pub(super) room: usize,
    /// The door by which it came. The start counts as having come by the first.
    pub(super) last_door: usize,
    hasher: Md5,
    /// The first sixteen hex digits of the digest.
    digits: u64,
    /// How many zeros a wrong program has dropped from their front.
    lost_zeros: u8,
}

/// What is drawn of a path.
#[derive(Serialize)]
#[cfg_attr(all(target_arch = "wasm32", feature = "bindings"), derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct VaultSpot {
    pub row: usize,
    pub col: usize,
    /// The first eight hex digits, as the program reads them.
    pub digest: String,
    pub lost_zeros: usize,
}

impl PathEnd {
    pub fn spot(&self) -> VaultSpot {
        let digest = format!("{:08x}", self.digits >> 32);
        VaultSpot {
            row: self.room / SHAPE.cols,
            col: self.room % SHAPE.cols,
            digest,
            lost_zeros: self.lost_zeros.into(),
        }
    }
}

impl Serialize for PathEnd {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.spot().serialize(serializer)
    }
}

/// Steps count from 1.
#[derive(Serialize)]
#[cfg_attr(all(target_arch = "wasm32", feature = "bindings"), derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum VaultFlaw {
    ShutDoor {
        step: usize,
    },
    OuterWall {
        step: usize,
    },
    /// The path goes on after it has arrived at this step.
    PastGoal {
        step: usize,
    },
}

impl PlainRules for Vault {
    const IS_TREE: bool = true;
    const MISTAKES: &[Mistake] = &[Mistake::VisitedRooms, Mistake::HashDropsZeros];

    type FullState = VaultState;
    type Spot = PathEnd;
    type PartialMark = usize;
    type Flaw = VaultFlaw;

    fn start_state(&self) -> VaultState {
        VaultState::in_room(0, String::new())
    }

    fn move_count(&self) -> usize {
        DIRECTIONS.len()
    }

    fn move_at(&self, door: MoveNumber) -> Move {
        DIRECTIONS[door]
    }

    fn step(&self, from: &PathEnd, door: MoveNumber) -> Result<PathEnd, Violation> {
        if behind(from.room, door).is_some() && !is_open((from.digits >> 48) as u16, door) {
            return Err(Violation::Shut);
        }
        self.ahead(from, door).ok_or(Violation::Outside)
    }

    fn ahead(&self, from: &PathEnd, door: MoveNumber) -> Option<PathEnd> {
        Some(self.path_end(behind(from.room, door)?, door, from.hasher.clone().chain_update([LETTERS[door]])))
    }

    fn is_goal(&self, end: &PathEnd) -> bool {
        end.room == VAULT_ROOM
    }

    fn flaw(&self, state: &VaultState) -> Option<VaultFlaw> {
        let mut end = self.start_spot();
        for (step, door) in (1..).zip(state.path.bytes().filter_map(door_of)) {
            match self.step(&end, door) {
                _ if self.is_goal(&end) => return Some(VaultFlaw::PastGoal { step: step - 1 }),
                Ok(next) => end = next,
                Err(Violation::Shut) => return Some(VaultFlaw::ShutDoor { step }),
                Err(_) => return Some(VaultFlaw::OuterWall { step }),
            }
        }
        None
    }

    fn spot_of(&self, state: &VaultState) -> PathEnd {
        let last_door = state.path.bytes().last().and_then(door_of).unwrap_or(0);
        let hasher = Md5::new_with_prefix(self.passcode()).chain_update(&state.path);
        self.path_end(state.row * SHAPE.cols + state.col, last_door, hasher)
    }

    fn state_after(&self, mut from: VaultState, to: &PathEnd) -> VaultState {
        from.path.push(LETTERS[to.last_door].into());
        VaultState::in_room(to.room, from.path)
    }

    fn name(&self, state: &VaultState) -> String {
        if state.path.is_empty() { "start".into() } else { state.path.clone() }
    }

    fn parse_name(&self, name: &str) -> Option<VaultState> {
        if name == "start" {
            return Some(self.start_state());
        }
        let path = name.split_whitespace().collect::<String>().to_ascii_uppercase();
        // A path into the outer wall is still a name, of a state that is never reached.
        let room = path.bytes().try_fold(0, |room, letter| Some(behind(room, door_of(letter)?).unwrap_or(room)))?;
        Some(VaultState::in_room(room, path))
    }

    fn with_mistake(&self, mistake: Mistake) -> Self {
        Self { drops_zeros: mistake == Mistake::HashDropsZeros, ..self.clone() }
    }

    fn partial_mark(&self, mistake: Mistake, end: &PathEnd) -> Option<usize> {
        (mistake == Mistake::VisitedRooms).then_some(end.room)
    }
}

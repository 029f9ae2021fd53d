//! The MD5 vault (Advent of Code 2016, day 17).
//!
//! A state is the path so far. The first four hex digits of MD5(passcode + path) stand for the doors up, down,
//! left and right, and `b`–`f` is open. Two paths to one room see different doors, so there is no visited set
//! and the states form a tree.
//!
//! A path is packed as its parent's log index, its last move and its room: `parent << 6 | move << 4 | room`.
//! Going down (move 1) from state 3 into row 2, column 1 is `3 << 6 | 1 << 4 | 9` = 217. Each path of the
//! frontier also carries its MD5 state, so that a state costs one block and not the whole path.

mod lanes;

use crate::chunked::Full;
use crate::error::{Cause, Error};
use crate::log::Log;
use crate::puzzle::{Found, Obstacle, Puzzle, Rules, beside};
use lanes::{Carry, Hasher, LANES};
use md5::{Digest, Md5};

const MAX_PASSCODE: usize = 1024;
const SIDE: usize = 4;
const VAULT_ROOM: u32 = 15;
const LETTERS: [u8; 4] = *b"UDLR";
/// What each move adds to the number of the room.
const STRIDES: [i32; 4] = [-4, 4, -1, 1];
/// For each room, the moves that stay inside the outer wall, a bit each.
const INNER_DOORS: [u8; 16] = [10, 14, 14, 6, 11, 15, 15, 7, 11, 15, 15, 7, 9, 13, 13, 5];

/// Four by four rooms whose doors depend on a passcode and on the path taken.
///
/// ```
/// use bfs_frontier::{Options, Search, Until, Vault};
///
/// let outcome = Search::with_options(Vault::new("ihgpwlah")?, Options::default().until(Until::End)).finish();
/// assert_eq!((outcome.steps, outcome.longest), (Some(6), Some(370)));
/// # Ok::<(), bfs_frontier::Error>(())
/// ```
#[derive(Debug)]
pub struct Vault {
    passcode: String,
    /// One for each state of the layer that is being expanded, and of the next.
    carries: Vec<Carry>,
    next_carries: Vec<Carry>,
    expanded: usize,
    /// The length of the hashed text in the layer that is being expanded.
    length: usize,
}

/// A path, and the room in which it ends.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct VaultState {
    room: usize,
    path: String,
}

impl VaultState {
    /// The row, from 0.
    pub fn row(&self) -> usize {
        self.room / SIDE
    }

    /// The column, from 0.
    pub fn col(&self) -> usize {
        self.room % SIDE
    }

    /// The moves so far, such as `DDR`.
    pub fn path(&self) -> &str {
        &self.path
    }
}

/// A path without its letters, so that it is small however long it grows.
#[derive(Clone)]
pub struct Path {
    /// The low six bits of the packed state.
    move_and_room: u32,
    hasher: Md5,
    /// The first sixteen hex digits of the digest.
    pub digits: u64,
}

impl Path {
    fn new(move_and_room: u32, hasher: Md5) -> Self {
        let digits = hasher.clone().finalize()[..8].iter().fold(0, |digits, &byte| digits << 8 | u64::from(byte));
        Self { move_and_room, hasher, digits }
    }

    pub fn room(&self) -> usize {
        self.move_and_room as usize % 16
    }
}

/// The open doors, a bit for each move, from the digest's first four hex digits.
#[inline(always)]
fn open_doors(digits: u16) -> u8 {
    u8::from(digits >> 12 > 0xa)
        | u8::from(digits >> 8 & 15 > 0xa) << 1
        | u8::from(digits >> 4 & 15 > 0xa) << 2
        | u8::from(digits & 15 > 0xa) << 3
}

#[inline(always)]
fn last_move(state: u32) -> usize {
    state as usize >> 4 & 3
}

/// The low six bits of the state after a move through an inner door.
#[inline(always)]
fn moved(room: u32, number: u32) -> u32 {
    number << 4 | room.wrapping_add_signed(STRIDES[number as usize % 4])
}

impl Vault {
    /// A vault with this exact passcode, of 1 to 1,024 bytes.
    pub fn new(passcode: &str) -> Result<Self, Error> {
        match passcode.len() {
            0 => Err(Cause::NoPasscode.into()),
            length @ ..=MAX_PASSCODE => Ok(Self {
                passcode: passcode.into(),
                carries: Vec::new(),
                next_carries: vec![Carry::of(passcode.as_bytes())],
                expanded: 0,
                length: length - 1,
            }),
            _ => Err(Cause::PasscodeTooLong.into()),
        }
    }

    /// The passcode.
    pub fn passcode(&self) -> &str {
        &self.passcode
    }
}

fn letters(log: &Log, index: usize) -> Vec<u8> {
    log.lineage(index)[1..].iter().map(|&index| LETTERS[last_move(log.states[index])]).collect()
}

impl Rules for Vault {
    type Node = Path;

    #[inline(never)]
    fn expand(&mut self, states: &[u32], first: u32, found: &mut Found) -> Result<(), Full> {
        self.next_carries.try_reserve(4 * states.len()).map_err(|_| Full)?;
        let carries = &self.carries[self.expanded..][..states.len()];
        self.expanded += states.len();
        let (mut hasher, mut words) = (Hasher::new(), [0; LANES]);
        let letters = LETTERS.map(|letter| Carry::byte_at(self.length, letter));
        let (children, mut slot) = (self.next_carries.len(), 0);
        for at in 0..states.len() {
            if at % LANES == 0 {
                words = hasher.first_words(&carries[at..], self.length);
            }
            let (room, parent) = (states[at] % 16, first + at as u32);
            let mut doors = open_doors((words[at % LANES] as u16).swap_bytes()) & INNER_DOORS[room as usize];
            doors *= u8::from(room != VAULT_ROOM);
            // Which doors are open is as random as MD5, so all four are written and the open ones kept.
            macro_rules! try_doors {
                ($($number:literal)*) => {$(
                    found.write(slot, parent << 6 | moved(room, $number), parent);
                    slot += usize::from(doors >> $number & 1);
                )*};
            }
            try_doors!(0 1 2 3);
        }
        found.len = slot;
        for at in 0..slot {
            let parent = &carries[(found.parents[at] - first) as usize];
            self.next_carries.push(parent.with(&letters[last_move(found.states[at])]));
        }
        if self.length % 64 == 63 {
            self.next_carries[children..].iter_mut().for_each(Carry::close_block);
        }
        Ok(())
    }

    fn begin_layer(&mut self) {
        std::mem::swap(&mut self.carries, &mut self.next_carries);
        self.next_carries.clear();
        self.expanded = 0;
        self.length += 1;
    }

    fn is_goal(&self, state: u32) -> bool {
        state % 16 == VAULT_ROOM
    }

    fn bytes(&self) -> usize {
        (self.carries.capacity() + self.next_carries.capacity()) * size_of::<Carry>()
    }

    fn origin(&self) -> Path {
        Path::new(0, Md5::new_with_prefix(&self.passcode))
    }

    fn step(&self, from: &Path, number: u8) -> Result<Path, Obstacle> {
        match (INNER_DOORS[from.room()] >> number & 1, open_doors((from.digits >> 48) as u16) >> number & 1) {
            (1, 0) => Err(Obstacle::Door),
            _ => self.ahead(from, number).ok_or(Obstacle::Wall),
        }
    }

    fn ahead(&self, from: &Path, number: u8) -> Option<Path> {
        beside(from.room() / SIDE, from.room() % SIDE, number, SIDE, SIDE)?;
        let hasher = from.hasher.clone().chain_update([LETTERS[usize::from(number)]]);
        Some(Path::new(moved(from.room() as u32, number.into()), hasher))
    }

    fn arrived(&self, path: &Path) -> bool {
        self.is_goal(path.move_and_room)
    }

    fn visit(&mut self, path: &Path, parent: u32, _: usize) -> Result<Option<u32>, Full> {
        Ok(self.pack(path, parent))
    }

    fn pack(&self, path: &Path, parent: u32) -> Option<u32> {
        Some(parent << 6 | path.move_and_room)
    }

    fn unpack(&self, log: &Log, index: usize) -> Path {
        Path::new(log.states[index] % 64, Md5::new_with_prefix(&self.passcode).chain_update(letters(log, index)))
    }

    fn move_between(&self, _: u32, child: u32) -> u8 {
        last_move(child) as u8
    }
}

impl Puzzle for Vault {
    type State = VaultState;

    fn state(&self, log: &Log, index: usize) -> VaultState {
        VaultState {
            room: log.states[index] as usize % 16,
            path: letters(log, index).into_iter().map(char::from).collect(),
        }
    }
}

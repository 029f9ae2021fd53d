//! One search of a vault: the hash of each path of the frontier, and the fast loop over them.

use super::lanes::{Carry, Hasher, LANES};
use super::rooms::{LETTERS, ROOMS, VAULT_ROOM, behind, is_open};
use super::rules::{PathEnd, Vault, VaultState};
use crate::{Batch, Expander, Found, Full, Log, MoveNumber, Packed};
use serde::Serialize;

/// A layer of a vault, as one array for each field of its states.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct VaultArrays {
    /// The rows, from 0.
    pub row: Vec<u32>,
    /// The columns, from 0.
    pub col: Vec<u32>,
    /// The paths in ASCII, end to end. Each is as long as the layer is deep.
    pub path: Vec<u8>,
}

/// A packed state taken apart.
#[derive(Serialize)]
#[cfg_attr(all(target_arch = "wasm32", feature = "bindings"), derive(tsify::Tsify))]
pub struct VaultParts {
    packed: u32,
    pub(super) parent: u32,
    door: usize,
    room: usize,
}

impl VaultParts {
    pub fn of(packed: Packed) -> Self {
        Self { packed, parent: packed >> 6, door: last_door(packed), room: room_of(packed) }
    }
}

pub fn pack(parent: u32, door: usize, room: usize) -> Packed {
    parent << 6 | (door << 4 | room) as u32
}

pub fn room_of(state: Packed) -> usize {
    state as usize % ROOMS
}

fn last_door(state: Packed) -> usize {
    state as usize >> 4 & 3
}

/// `carries` holds the hash of each path of the batch, and `length` is that of the hashed texts.
fn offer_children(batch: Batch, carries: &[Carry], length: usize, found: &mut Found) {
    let mut hasher = Hasher::new(length);
    let mut writer = found.writer(LETTERS.len() * batch.states.len());
    let mut paths = batch.iter();
    for carries in carries.chunks(LANES) {
        for (digits, (parent, state)) in hasher.first_digits(carries).into_iter().zip(&mut paths) {
            let room = room_of(state);
            for door in 0..LETTERS.len() {
                let next = behind(room, door);
                // `&` and not `&&`: which doors are open is as random as MD5, and would defeat any branch.
                let passes = is_open(digits, door) & next.is_some() & (room != VAULT_ROOM);
                writer.offer(pack(parent, door, next.unwrap_or(room)), parent, passes);
            }
        }
    }
}

pub struct VaultExpander {
    /// One for each state of the layer that is being expanded, and of the next.
    carries: Vec<Carry>,
    next_carries: Vec<Carry>,
    /// How many of `carries` have been expanded.
    expanded: usize,
    /// The length of the hashed text in the layer that is being built.
    next_length: usize,
}

impl Expander<Vault> for VaultExpander {
    fn new(vault: &Vault) -> Self {
        let passcode = vault.passcode().as_bytes();
        Self { carries: Vec::new(), next_carries: vec![Carry::of(passcode)], expanded: 0, next_length: passcode.len() }
    }

    #[inline(never)]
    fn expand(&mut self, batch: Batch, found: &mut Found, _: usize) -> Result<(), Full> {
        let length = self.next_length - 1;
        let carries = &self.carries[self.expanded..][..batch.states.len()];
        self.expanded += carries.len();

        offer_children(batch, carries, length, found);

        let letters = LETTERS.map(|letter| Carry::byte_at(length, letter));
        let carry_of_child = |(&state, &parent): (&Packed, &u32)| {
            carries[(parent - batch.first_index) as usize].with(&letters[last_door(state)])
        };
        let first_child = self.next_carries.len();
        self.next_carries.try_reserve(found.states().len()).map_err(|_| Full)?;
        self.next_carries.extend(found.states().iter().zip(found.parents()).map(carry_of_child));
        if Carry::fills_block(self.next_length) {
            self.next_carries[first_child..].iter_mut().for_each(Carry::close_block);
        }
        Ok(())
    }

    fn visit(&mut self, path: &PathEnd, parent: u32, _: usize) -> Result<Option<Packed>, Full> {
        Ok(self.pack(path, parent))
    }

    fn begin_layer(&mut self) {
        std::mem::swap(&mut self.carries, &mut self.next_carries);
        self.next_carries.clear();
        self.expanded = 0;
        self.next_length += 1;
    }

    fn finish(&mut self) {
        self.carries = Vec::new();
        self.next_carries = Vec::new();
    }

    fn bytes(&self) -> usize {
        (self.carries.capacity() + self.next_carries.capacity()) * size_of::<Carry>()
    }

    fn count_goals(&self, states: &[Packed]) -> usize {
        states.iter().filter(|&&state| room_of(state) == VAULT_ROOM).count()
    }

    fn move_between(&self, _: Packed, child: Packed) -> Option<MoveNumber> {
        Some(last_door(child))
    }

    fn pack(&self, path: &PathEnd, parent: u32) -> Option<Packed> {
        Some(pack(parent, path.last_door, path.room))
    }

    fn unpack(&self, log: &Log, index: usize) -> VaultState {
        let letter = |&index: &usize| char::from(LETTERS[last_door(log.states[index])]);
        VaultState::in_room(room_of(log.states[index]), log.lineage(index)[1..].iter().map(letter).collect())
    }

    fn unpack_layer(&self, log: &Log, depth: usize) -> VaultArrays {
        let mut arrays = VaultArrays::default();
        for state in log.range(depth).map(|index| self.unpack(log, index)) {
            arrays.row.push(state.row() as u32);
            arrays.col.push(state.col() as u32);
            arrays.path.extend(state.path().bytes());
        }
        arrays
    }
}

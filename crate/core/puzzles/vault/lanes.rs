//! MD5 (RFC 1321) of several paths at once, one in each SIMD lane.
//! All paths of a layer have one length, so they share their padding.

use md5::block_api::compress;
use std::array;
use wide::bytemuck::{cast, cast_slice_mut};
use wide::u32x8;

const _: () = assert!(cfg!(target_endian = "little"), "a block's bytes are read as MD5's little-endian words");

pub const LANES: usize = 8;
const BLOCK_BYTES: usize = 64;
/// Where in the last block the text's length goes.
const LENGTH_WORD: usize = 14;

/// The hash of a text so far.
#[derive(Clone, Copy, Debug, Default)]
pub struct Carry {
    /// MD5's state after the text's whole blocks.
    state: [u32; 4],
    /// The rest of the text, then zeros.
    block: [u32; 16],
}

impl Carry {
    pub fn of(text: &[u8]) -> Self {
        let mut carry = Self { state: [0x6745_2301, 0xefcd_ab89, 0x98ba_dcfe, 0x1032_5476], ..Self::default() };
        let (blocks, rest) = text.as_chunks::<BLOCK_BYTES>();
        compress(&mut carry.state, blocks);
        cast_slice_mut(&mut carry.block)[..rest.len()].copy_from_slice(rest);
        carry
    }

    /// What appending a byte to a text of this length adds to its carry.
    pub fn byte_at(length: usize, byte: u8) -> Self {
        let mut addition = Self::default();
        cast_slice_mut(&mut addition.block)[length % BLOCK_BYTES] = byte;
        addition
    }

    pub fn with(&self, addition: &Self) -> Self {
        let [own, added]: [[u32x8; 2]; 2] = [cast(self.block), cast(addition.block)];
        Self { state: self.state, block: cast([own[0] | added[0], own[1] | added[1]]) }
    }

    /// Whether the carry of a text that has just reached this length needs [`Self::close_block`].
    pub fn fills_block(length: usize) -> bool {
        length.is_multiple_of(BLOCK_BYTES)
    }

    /// Takes a full block into the state.
    pub fn close_block(&mut self) {
        compress(&mut self.state, &[cast(std::mem::take(&mut self.block))]);
    }
}

/// Hashes texts of one length.
pub struct Hasher {
    length: usize,
    /// The open blocks, one in each lane. Past the text's end they are the same for every call.
    block: [u32x8; 16],
}

impl Hasher {
    pub fn new(length: usize) -> Self {
        Self { length, block: Default::default() }
    }

    /// The first four hex digits of each digest, for one to `LANES` texts.
    pub fn first_digits(&mut self, carries: &[Carry]) -> [u16; LANES] {
        let lanes: [&Carry; LANES] = array::from_fn(|lane| &carries[lane.min(carries.len() - 1)]);
        let mut state = array::from_fn(|word| u32x8::from_array(array::from_fn(|lane| lanes[lane].state[word])));
        let last_word = self.length % BLOCK_BYTES / 4;
        for word in 0..=last_word {
            self.block[word] = u32x8::from_array(array::from_fn(|lane| lanes[lane].block[word]));
        }
        self.block[last_word] |= u32x8::splat(0x80 << (self.length % 4 * 8));

        let bits = u32x8::splat(self.length as u32 * 8);
        if last_word < LENGTH_WORD {
            self.block[LENGTH_WORD] = bits;
            state = mix(state, &self.block);
        } else {
            // The length does not fit, and gets a block of its own.
            let mut length_block = <[u32x8; 16]>::default();
            length_block[LENGTH_WORD] = bits;
            state = mix(mix(state, &self.block), &length_block);
        }
        state[0].to_array().map(|word| (word as u16).swap_bytes())
    }
}

/// Takes a block into the state, in MD5's four rounds.
fn mix(state: [u32x8; 4], block: &[u32x8; 16]) -> [u32x8; 4] {
    let mut mixed = state;
    mixed = round(mixed, 0, [7, 12, 17, 22], |step| block[step % 16], |x, y, z| z ^ (x & (y ^ z)));
    mixed = round(mixed, 1, [5, 9, 14, 20], |step| block[(5 * step + 1) % 16], |x, y, z| y ^ (z & (x ^ y)));
    mixed = round(mixed, 2, [4, 11, 16, 23], |step| block[(3 * step + 5) % 16], |x, y, z| x ^ y ^ z);
    mixed = round(mixed, 3, [6, 10, 15, 21], |step| block[7 * step % 16], |x, y, z| y ^ (x | !z));
    array::from_fn(|word| state[word] + mixed[word])
}

/// Sixteen steps. Inlined, its rotations and its order of words are constants.
#[inline(always)]
fn round(
    [mut a, mut b, mut c, mut d]: [u32x8; 4],
    number: usize,
    rotations: [u32; 4],
    word_for: impl Fn(usize) -> u32x8,
    blend: impl Fn(u32x8, u32x8, u32x8) -> u32x8,
) -> [u32x8; 4] {
    let input = |step: usize| word_for(step) + u32x8::splat(SINES[16 * number + step]);
    for quarter in 0..4 {
        let step = 4 * quarter;
        a = b + rotate(a + input(step) + blend(b, c, d), rotations[0]);
        d = a + rotate(d + input(step + 1) + blend(a, b, c), rotations[1]);
        c = d + rotate(c + input(step + 2) + blend(d, a, b), rotations[2]);
        b = c + rotate(b + input(step + 3) + blend(c, d, a), rotations[3]);
    }
    [a, b, c, d]
}

fn rotate(words: u32x8, bits: u32) -> u32x8 {
    (words << bits) | (words >> (32 - bits))
}

/// ⌊2³² × |sin(i + 1)|⌋.
#[rustfmt::skip]
const SINES: [u32; 64] = [
    0xd76aa478, 0xe8c7b756, 0x242070db, 0xc1bdceee, 0xf57c0faf, 0x4787c62a, 0xa8304613, 0xfd469501,
    0x698098d8, 0x8b44f7af, 0xffff5bb1, 0x895cd7be, 0x6b901122, 0xfd987193, 0xa679438e, 0x49b40821,
    0xf61e2562, 0xc040b340, 0x265e5a51, 0xe9b6c7aa, 0xd62f105d, 0x02441453, 0xd8a1e681, 0xe7d3fbc8,
    0x21e1cde6, 0xc33707d6, 0xf4d50d87, 0x455a14ed, 0xa9e3e905, 0xfcefa3f8, 0x676f02d9, 0x8d2a4c8a,
    0xfffa3942, 0x8771f681, 0x6d9d6122, 0xfde5380c, 0xa4beea44, 0x4bdecfa9, 0xf6bb4b60, 0xbebfbc70,
    0x289b7ec6, 0xeaa127fa, 0xd4ef3085, 0x04881d05, 0xd9d4d039, 0xe6db99e5, 0x1fa27cf8, 0xc4ac5665,
    0xf4292244, 0x432aff97, 0xab9423a7, 0xfc93a039, 0x655b59c3, 0x8f0ccc92, 0xffeff47d, 0x85845dd1,
    0x6fa87e4f, 0xfe2ce6e0, 0xa3014314, 0x4e0811a1, 0xf7537e82, 0xbd3af235, 0x2ad7d2bb, 0xeb86d391,
];

#[cfg(test)]
mod tests {
    use super::*;
    use md5::{Digest, Md5};

    #[test]
    fn every_lane_agrees_with_md5_at_every_length_across_three_block_boundaries() {
        for length in 0..=200 {
            let texts: Vec<Vec<u8>> =
                (0..LANES).map(|lane| (0..length).map(|at| (at * 31 + lane * 101 + length) as u8).collect()).collect();
            let carries: Vec<Carry> = texts.iter().map(|text| Carry::of(text)).collect();
            let mut hasher = Hasher::new(length);
            for used in 1..=LANES {
                for (text, digits) in texts[..used].iter().zip(hasher.first_digits(&carries[..used])) {
                    assert_eq!(digits.to_be_bytes(), Md5::digest(text)[..2], "length {length}");
                }
            }
        }
    }
}

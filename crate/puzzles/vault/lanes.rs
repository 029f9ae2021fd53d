//! MD5 (RFC 1321) of several paths at once, one in each SIMD lane, as far as the doors need it.
//! All paths of a layer have one length, so they share their padding.

use md5::block_api::compress;
use wide::bytemuck::{Zeroable, cast, cast_mut, cast_ref, cast_slice_mut};
use wide::{u32x4, u32x8};

const _: () = assert!(cfg!(target_endian = "little"), "a carry's bytes are read as MD5's little-endian words");

pub const LANES: usize = 8;

/// The hash of a text so far: MD5's state after its whole blocks, then the 64 bytes of the open block.
/// It is held as vectors because wasm copies those inline, and plain bytes by a slow call.
#[derive(Clone, Copy, Debug)]
pub struct Carry([u32x4; 5]);

impl Carry {
    pub fn of(text: &[u8]) -> Self {
        let mut carry = Self::zeroed();
        carry.0[0] = u32x4::from_array([0x6745_2301, 0xefcd_ab89, 0x98ba_dcfe, 0x1032_5476]);
        for (length, &byte) in text.iter().enumerate() {
            carry = carry.with(&Self::byte_at(length, byte));
            if length % 64 == 63 {
                carry.close_block();
            }
        }
        carry
    }

    fn zeroed() -> Self {
        Self(Zeroable::zeroed())
    }

    /// What appending a byte to a text of this length adds to its carry.
    pub fn byte_at(length: usize, byte: u8) -> Self {
        let mut addition = Self::zeroed();
        cast_slice_mut(&mut addition.0[1..])[length % 64] = byte;
        addition
    }

    #[inline(always)]
    pub fn with(&self, Self(addition): &Self) -> Self {
        let own = &self.0;
        Self([
            own[0] | addition[0],
            own[1] | addition[1],
            own[2] | addition[2],
            own[3] | addition[3],
            own[4] | addition[4],
        ])
    }

    /// Takes a full block into the state.
    pub fn close_block(&mut self) {
        let [state, block @ ..] = &mut self.0;
        compress(cast_mut(state), &[cast(std::mem::take(block))]);
    }
}

/// Room for the transposed states and blocks, kept between calls so that it is not cleared for each.
pub struct Hasher([u32x8; 20]);

impl Hasher {
    pub fn new() -> Self {
        Self(Zeroable::zeroed())
    }

    /// The first four bytes of each digest, little-endian, for one to `LANES` texts.
    /// All calls on one hasher must be for one length.
    pub fn first_words(&mut self, carries: &[Carry], length: usize) -> [u32; LANES] {
        let last = carries.len() - 1;
        macro_rules! lanes {
            ($($lane:literal)*) => {{
                let lanes: [&[u32; 20]; LANES] = [$(cast_ref(&carries[last.min($lane)].0)),*];
                for word in 0..5 + length % 64 / 4 {
                    self.0[word] = u32x8::from_array([$(lanes[$lane][word]),*]);
                }
            }};
        }
        lanes!(0 1 2 3 4 5 6 7);
        let [a, b, c, d, block @ ..] = &mut self.0;
        block[length % 64 / 4] |= splat(0x80 << (length % 4 * 8));
        let bits = splat(length as u32 * 8);
        if length % 64 < 56 {
            block[14] = bits;
            return (*a + mix([a, b, c, d], block, false)[0]).to_array();
        }
        // The length does not fit, and gets a block of its own.
        let [mixed_a, mixed_b, mixed_c, mixed_d] = mix([a, b, c, d], block, true);
        let mut block: [u32x8; 16] = Zeroable::zeroed();
        block[14] = bits;
        let a = *a + mixed_a;
        (a + mix([&a, &(*b + mixed_b), &(*c + mixed_c), &(*d + mixed_d)], &block, false)[0]).to_array()
    }
}

/// MD5's 64 steps. The first word is final after 61, so the last three run only if the `whole` state is wanted.
#[inline(never)]
fn mix([&(mut a), &(mut b), &(mut c), &(mut d)]: [&u32x8; 4], block: &[u32x8; 16], whole: bool) -> [u32x8; 4] {
    macro_rules! round {
        ($round:literal, $stride:literal, $offset:literal, [$s0:literal $s1:literal $s2:literal $s3:literal]) => {
            for quad in 4 * $round..4 * $round + 4 {
                let step = 4 * quad;
                let word = step * $stride + $offset;
                a = b + rotate::<$s0>(a + input(block, word, step) + blend::<$round>(b, c, d));
                if step == 60 && !whole {
                    break;
                }
                d = a + rotate::<$s1>(d + input(block, word + $stride, step + 1) + blend::<$round>(a, b, c));
                c = d + rotate::<$s2>(c + input(block, word + 2 * $stride, step + 2) + blend::<$round>(d, a, b));
                b = c + rotate::<$s3>(b + input(block, word + 3 * $stride, step + 3) + blend::<$round>(c, d, a));
            }
        };
    }
    round!(0, 1, 0, [7 12 17 22]);
    round!(1, 5, 1, [5 9 14 20]);
    round!(2, 3, 5, [4 11 16 23]);
    round!(3, 7, 0, [6 10 15 21]);
    [a, b, c, d]
}

#[inline(always)]
fn input(block: &[u32x8; 16], word: usize, step: usize) -> u32x8 {
    block[word % 16] + SINE_LANES[step % 64]
}

#[inline(always)]
fn blend<const ROUND: usize>(x: u32x8, y: u32x8, z: u32x8) -> u32x8 {
    match ROUND {
        0 => z ^ (x & (y ^ z)),
        1 => y ^ (z & (x ^ y)),
        2 => x ^ (y ^ z),
        _ => y ^ (x | (z ^ const { splat(u32::MAX) })),
    }
}

/// `u32x8::splat` becomes a call and a loop in a build for size.
#[inline(always)]
const fn splat(word: u32) -> u32x8 {
    u32x8::from_array([word, word, word, word, word, word, word, word])
}

#[inline(always)]
fn rotate<const BITS: u32>(words: u32x8) -> u32x8 {
    (words << BITS) | (words >> (32 - BITS))
}

static SINE_LANES: [u32x8; 64] = {
    let (mut lanes, mut step) = ([splat(0); 64], 0);
    while step < 64 {
        lanes[step] = splat(SINES[step]);
        step += 1;
    }
    lanes
};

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
            let mut hasher = Hasher::new();
            for used in 1..=LANES {
                for (text, word) in texts[..used].iter().zip(hasher.first_words(&carries[..used], length)) {
                    assert_eq!(word.to_le_bytes(), Md5::digest(text)[..4], "length {length}");
                }
            }
        }
    }
}

//! MD5 (RFC 1321) of several paths at once, one in each SIMD lane, as far as the doors need it.
//! All paths of a layer have one length, so they share their padding.

use md5::block_api::compress;
use wide::u32x8;

pub const LANES: usize = 8;

/// The hash of a text so far: the state after its whole blocks, and the bytes since.
#[derive(Clone, Copy, Debug)]
pub struct Carry {
    state: [u32; 4],
    tail: [[u8; 4]; 16],
}

impl Carry {
    pub fn of(text: &[u8]) -> Self {
        let mut carry = Self { state: [0x6745_2301, 0xefcd_ab89, 0x98ba_dcfe, 0x1032_5476], tail: [[0; 4]; 16] };
        text.iter().enumerate().for_each(|(length, &byte)| carry.push(length, byte));
        carry
    }

    /// Appends a byte to a text that had this length.
    #[inline(always)]
    pub fn push(&mut self, length: usize, byte: u8) {
        let tail = self.tail.as_flattened_mut();
        tail[length % 64] = byte;
        if length % 64 == 63 {
            compress(&mut self.state, tail.as_chunks().0);
            tail.fill(0);
        }
    }
}

/// The first four bytes of each digest, little-endian, for one to `LANES` texts of this length.
pub fn first_words(carries: &[Carry], length: usize) -> [u32; LANES] {
    let (mut state, mut block) = ([[0; LANES]; 4], [[0; LANES]; 16]);
    let last_word = length % 64 / 4;
    for (lane, carry) in carries.iter().take(LANES).enumerate() {
        let [a, b, c, d] = carry.state;
        (state[0][lane], state[1][lane], state[2][lane], state[3][lane]) = (a, b, c, d);
        for (word, bytes) in block[..=last_word].iter_mut().zip(&carry.tail) {
            word[lane] = u32::from_le_bytes(*bytes);
        }
    }
    let (mut state, mut block): ([u32x8; 4], [u32x8; 16]) = (wide::bytemuck::cast(state), wide::bytemuck::cast(block));
    block[last_word] |= u32x8::splat(0x80 << (length % 4 * 8));
    if length % 64 >= 56 {
        let mixed = mix(state, &block, true);
        state.iter_mut().zip(mixed).for_each(|(word, mixed)| *word += mixed);
        block = [u32x8::splat(0); 16];
    }
    block[14] = u32x8::splat(length as u32 * 8);
    (state[0] + mix(state, &block, false)[0]).to_array()
}

/// MD5's 64 steps. The first word is final after 61, so the last three run only if the `whole` state is wanted.
#[inline(never)]
fn mix([mut a, mut b, mut c, mut d]: [u32x8; 4], block: &[u32x8; 16], whole: bool) -> [u32x8; 4] {
    macro_rules! round {
        ($round:literal, $stride:literal, $offset:literal, [$s0:literal $s1:literal $s2:literal $s3:literal], $blend:expr) => {
            for step in (16 * $round..16 * $round + 16).step_by(4) {
                let input = |step: usize| block[(step * $stride + $offset) % 16] + u32x8::splat(SINES[step % 64]);
                a = b + rotate::<$s0>(a + input(step) + $blend(b, c, d));
                if step == 60 && !whole {
                    break;
                }
                d = a + rotate::<$s1>(d + input(step + 1) + $blend(a, b, c));
                c = d + rotate::<$s2>(c + input(step + 2) + $blend(d, a, b));
                b = c + rotate::<$s3>(b + input(step + 3) + $blend(c, d, a));
            }
        };
    }
    round!(0, 1, 0, [7 12 17 22], |x: u32x8, y: u32x8, z: u32x8| z ^ (x & (y ^ z)));
    round!(1, 5, 1, [5 9 14 20], |x: u32x8, y: u32x8, z: u32x8| y ^ (z & (x ^ y)));
    round!(2, 3, 5, [4 11 16 23], |x: u32x8, y: u32x8, z: u32x8| x ^ (y ^ z));
    round!(3, 7, 0, [6 10 15 21], |x: u32x8, y: u32x8, z: u32x8| y ^ (x | !z));
    [a, b, c, d]
}

#[inline(always)]
fn rotate<const BITS: u32>(words: u32x8) -> u32x8 {
    (words << BITS) | (words >> (32 - BITS))
}

/// ⌊2³² × |sin(i + 1)|⌋.
#[rustfmt::skip]
static SINES: [u32; 64] = [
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
            for used in 1..=LANES {
                for (text, word) in texts[..used].iter().zip(first_words(&carries[..used], length)) {
                    assert_eq!(word.to_le_bytes(), Md5::digest(text)[..4], "length {length}");
                }
            }
        }
    }
}

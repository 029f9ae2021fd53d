//! A growing array of `u32` in chunks of one size. Unlike a doubling `Vec`, a large one never copies, never
//! holds twice what it needs, and leaves holes that the next search fits exactly. Only the first chunk begins by
//! doubling, so that a small search stays small.

use crate::{Full, SPARE_BYTES, has_room};
use std::ops::{Index, IndexMut, Range};

/// Words in a chunk: 2²⁰ bits, so that one floor of the largest maze fits in one.
pub const CHUNK: usize = 1 << 15;
/// The first chunk doubles between these sizes. Beyond, copying would cost more than the memory saved.
const FIRST_CAPACITY: usize = 16;
const LAST_DOUBLING: usize = CHUNK / 16;

#[derive(Debug, Default)]
pub struct Chunked {
    chunks: Vec<Vec<u32>>,
    len: usize,
}

impl Chunked {
    pub fn len(&self) -> usize {
        self.len
    }

    pub fn is_empty(&self) -> bool {
        self.len == 0
    }

    pub fn bytes(&self) -> usize {
        // Only a lone first chunk can be smaller than the rest.
        self.chunks.len() * self.chunks.first().map_or(0, Vec::capacity) * size_of::<u32>()
    }

    pub fn extend(&mut self, mut words: &[u32]) -> Result<(), Full> {
        while !words.is_empty() {
            let room = CHUNK - self.len % CHUNK;
            let (now, later) = words.split_at(words.len().min(room));
            self.last_chunk_with_room(now.len())?.extend_from_slice(now);
            self.len += now.len();
            words = later;
        }
        Ok(())
    }

    /// Appends a word as a `Vec` does, for an owner that has no way to give up.
    pub fn push(&mut self, word: u32) {
        if self.len == self.chunks.len() * CHUNK {
            self.chunks.push(Vec::with_capacity(if self.len == 0 { 0 } else { CHUNK }));
        }
        self.chunks[self.len / CHUNK].push(word);
        self.len += 1;
    }

    /// Appends a block of zeros. All blocks of one array have one size, a power of two up to `CHUNK`.
    pub fn push_block(&mut self, words: usize) -> Result<(), Full> {
        let chunk = self.last_chunk_with_room(words)?;
        chunk.resize(chunk.len() + words, 0);
        self.len += words;
        Ok(())
    }

    /// A block that was appended by [`Self::push_block`], by its number.
    pub fn block_mut(&mut self, number: usize, words: usize) -> &mut [u32] {
        let start = number * words;
        &mut self.chunks[start / CHUNK][start % CHUNK..][..words]
    }

    /// As much of the range, from its start, as lies in one chunk.
    pub fn piece(&self, range: Range<usize>) -> &[u32] {
        let rest = &self.chunks[range.start / CHUNK][range.start % CHUNK..];
        &rest[..rest.len().min(range.len())]
    }

    /// The whole range, as slices.
    pub fn pieces(&self, mut range: Range<usize>) -> impl Iterator<Item = &[u32]> {
        std::iter::from_fn(move || {
            let piece = (!range.is_empty()).then(|| self.piece(range.clone()))?;
            range.start += piece.len();
            Some(piece)
        })
    }

    pub fn words(&self, range: Range<usize>) -> impl Iterator<Item = u32> {
        self.pieces(range).flatten().copied()
    }

    /// The first index in a range that holds this word.
    pub fn position(&self, range: Range<usize>, wanted: u32) -> Option<usize> {
        let offset = self.words(range.clone()).position(|word| word == wanted)?;
        Some(range.start + offset)
    }

    fn last_chunk_with_room(&mut self, words: usize) -> Result<&mut Vec<u32>, Full> {
        if self.len == self.chunks.len() * CHUNK {
            self.chunks.try_reserve(1).map_err(|_| Full)?;
            self.chunks.push(Vec::new());
        }
        let last = self.chunks.len() - 1;
        let chunk = &mut self.chunks[last];
        if chunk.len() + words > chunk.capacity() {
            let doubled = (self.len + words).next_power_of_two().max(FIRST_CAPACITY);
            let capacity = if doubled <= LAST_DOUBLING { doubled } else { CHUNK };
            if capacity == CHUNK && !has_room(SPARE_BYTES) {
                return Err(Full);
            }
            chunk.try_reserve_exact(capacity - chunk.len()).map_err(|_| Full)?;
        }
        Ok(&mut self.chunks[last])
    }
}

/// A binary search for where a condition begins to hold. Gives the range's end if it never does.
pub fn first_where(Range { mut start, mut end }: Range<usize>, holds: impl Fn(usize) -> bool) -> usize {
    while start < end {
        let middle = start.midpoint(end);
        if holds(middle) {
            end = middle;
        } else {
            start = middle + 1;
        }
    }
    start
}

impl Index<usize> for Chunked {
    type Output = u32;

    fn index(&self, index: usize) -> &u32 {
        &self.chunks[index / CHUNK][index % CHUNK]
    }
}

impl IndexMut<usize> for Chunked {
    fn index_mut(&mut self, index: usize) -> &mut u32 {
        &mut self.chunks[index / CHUNK][index % CHUNK]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_small_array_is_small_and_a_large_one_wastes_less_than_a_chunk() {
        let mut array = Chunked::default();
        array.extend(&[0, 1, 2]).unwrap();
        assert_eq!(array.bytes(), 64);
        let all: Vec<u32> = (0..3 * CHUNK as u32 + 5).collect();
        for batch in all[3..].chunks(1000) {
            array.extend(batch).unwrap();
        }
        assert_eq!(array.bytes(), 4 * CHUNK * 4);
        assert!(array.words(0..array.len()).eq(all));
        assert_eq!(array.position(7..array.len(), CHUNK as u32 + 1), Some(CHUNK + 1));
    }
}

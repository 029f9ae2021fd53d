//! A growing array of `u32` in chunks of one size. Unlike a doubling `Vec`, a large one never copies, never
//! holds twice what it needs, and leaves holes that the next search fits exactly. Only the first chunk begins by
//! doubling, so that a small search stays small.

use std::ops::{Index, IndexMut, Range};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

/// Words in a chunk: 2²⁰ bits, so that one floor of the largest maze fits in one.
pub const CHUNK: usize = 1 << 15;
/// The first chunk doubles between these sizes. Beyond, copying would cost more than the memory saved.
const FIRST_CAPACITY: usize = 16;
const LAST_DOUBLING: usize = CHUNK / 16;

/// All searches together leave a quarter of the address space to the small allocations that cannot fail politely.
const MAX_LIVE_BYTES: usize = usize::MAX / 4 * 3;
static LIVE_BYTES: AtomicUsize = AtomicUsize::new(0);
/// Where memory ends sooner than that, they leave this much.
const SPARE_BYTES: usize = 1 << 19;

/// Whether a block of this size could be had now.
pub fn has_room(bytes: usize) -> bool {
    let mut block = Vec::<u8>::new();
    let has_room = block.try_reserve_exact(bytes).is_ok();
    // The optimizer would drop an allocation that is never used.
    std::hint::black_box(block);
    has_room
}

/// There is no room for more states.
#[derive(Debug)]
pub struct Full;

#[derive(Debug, Default)]
pub struct Chunked {
    chunks: Vec<Vec<u32>>,
    len: usize,
    bytes: usize,
}

impl Chunked {
    pub fn len(&self) -> usize {
        self.len
    }

    pub fn bytes(&self) -> usize {
        self.bytes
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
            self.count_bytes(self.chunks[self.len / CHUNK].capacity());
        }
        let chunk = &mut self.chunks[self.len / CHUNK];
        let capacity = chunk.capacity();
        chunk.push(word);
        let added_words = chunk.capacity() - capacity;
        if added_words > 0 {
            self.count_bytes(added_words);
        }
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
            let added_words = capacity - chunk.capacity();
            let is_past_limit = LIVE_BYTES.load(Relaxed) + added_words * size_of::<u32>() > MAX_LIVE_BYTES;
            if is_past_limit || (capacity == CHUNK && !has_room(SPARE_BYTES)) {
                return Err(Full);
            }
            chunk.try_reserve_exact(capacity - chunk.len()).map_err(|_| Full)?;
            self.count_bytes(added_words);
        }
        Ok(&mut self.chunks[last])
    }

    fn count_bytes(&mut self, added_words: usize) {
        self.bytes += added_words * size_of::<u32>();
        LIVE_BYTES.fetch_add(added_words * size_of::<u32>(), Relaxed);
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

impl Drop for Chunked {
    fn drop(&mut self) {
        LIVE_BYTES.fetch_sub(self.bytes, Relaxed);
    }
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

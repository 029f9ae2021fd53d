//! A growing array of `u32` in chunks of one size. Unlike a doubling `Vec`, it never copies, never holds
//! twice what it needs, and leaves holes that the next search fits exactly.

use std::ops::{Index, IndexMut, Range};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

/// Words in a chunk: 2²⁰ bits, so that one floor of the largest maze fits in one.
pub const CHUNK: usize = 1 << 15;

/// All searches together leave a quarter of the address space to the small allocations that cannot fail politely.
const MAX_LIVE_CHUNKS: usize = usize::MAX / 4 * 3 / (CHUNK * 4);
static LIVE_CHUNKS: AtomicUsize = AtomicUsize::new(0);

/// There is no room for more states.
#[derive(Debug)]
pub struct Full;

#[derive(Debug, Default)]
pub struct Chunked {
    chunks: Vec<Vec<u32>>,
    len: usize,
}

impl Chunked {
    pub fn len(&self) -> usize {
        self.len
    }

    pub fn bytes(&self) -> usize {
        self.chunks.len() * CHUNK * 4
    }

    pub fn extend(&mut self, mut words: &[u32]) -> Result<(), Full> {
        while !words.is_empty() {
            let (now, later) = words.split_at(words.len().min(CHUNK - self.len % CHUNK));
            self.open_chunk()?.extend_from_slice(now);
            self.len += now.len();
            words = later;
        }
        Ok(())
    }

    /// Appends a block of zeros. All blocks of one array have one size, a power of two up to `CHUNK`.
    pub fn push_block(&mut self, words: usize) -> Result<(), Full> {
        let chunk = self.open_chunk()?;
        chunk.resize(chunk.len() + words, 0);
        self.len += words;
        Ok(())
    }

    /// As much of the range, from its start, as lies in one chunk.
    pub fn piece(&self, range: Range<usize>) -> &[u32] {
        let rest = &self.chunks[range.start / CHUNK][range.start % CHUNK..];
        &rest[..rest.len().min(range.len())]
    }

    /// The whole chunk that holds this index.
    #[inline(always)]
    pub fn chunk_mut(&mut self, index: usize) -> &mut [u32] {
        self.chunks.as_mut_slice()[index / CHUNK].as_mut_slice()
    }

    /// The first index in a sorted range whose word is at least `value`, or the range's end.
    pub fn lower_bound(&self, Range { mut start, mut end }: Range<usize>, value: u32) -> usize {
        while start < end {
            let middle = start.midpoint(end);
            if self[middle] < value { start = middle + 1 } else { end = middle }
        }
        start
    }

    fn open_chunk(&mut self) -> Result<&mut Vec<u32>, Full> {
        if self.len == self.chunks.len() * CHUNK {
            let mut chunk = Vec::new();
            if LIVE_CHUNKS.load(Relaxed) >= MAX_LIVE_CHUNKS {
                return Err(Full);
            }
            chunk.try_reserve_exact(CHUNK).and(self.chunks.try_reserve(1)).map_err(|_| Full)?;
            self.chunks.push(chunk);
            LIVE_CHUNKS.fetch_add(1, Relaxed);
        }
        self.chunks.last_mut().ok_or(Full)
    }
}

impl Drop for Chunked {
    fn drop(&mut self) {
        LIVE_CHUNKS.fetch_sub(self.chunks.len(), Relaxed);
    }
}

impl Index<usize> for Chunked {
    type Output = u32;

    #[inline(always)]
    fn index(&self, index: usize) -> &u32 {
        // Through slices, here and in the fast loops: a build for size makes a call of indexing a `Vec`.
        &self.chunks.as_slice()[index / CHUNK].as_slice()[index % CHUNK]
    }
}

impl IndexMut<usize> for Chunked {
    fn index_mut(&mut self, index: usize) -> &mut u32 {
        &mut self.chunks[index / CHUNK][index % CHUNK]
    }
}

//! Skips through a long text for the reader, which is itself compiled for size.

/// The offset of the first of these bytes.
pub fn find_any(text: &str, bytes: &[u8]) -> Option<usize> {
    let mut is_wanted = [false; 256];
    bytes.iter().for_each(|&byte| is_wanted[usize::from(byte)] = true);
    text.bytes().position(|byte| is_wanted[usize::from(byte)])
}

/// Adds to the count of each byte in a text.
pub fn count_bytes(text: &str, counts: &mut [usize; 256]) {
    text.bytes().for_each(|byte| counts[usize::from(byte)] += 1);
}

//! Choosing among candidates.

/// Keeps only the better candidates, if there are any.
pub fn prefer<T>(candidates: &mut Vec<T>, is_better: impl Fn(&T) -> bool) {
    if candidates.iter().any(&is_better) {
        candidates.retain(is_better);
    }
}

//! A puzzle as the trace sees it: observed states, judged by the puzzle's plain rules. The trait has no types of its
//! own, so that the trace is compiled once.

use crate::check::observed::{KeyMask, ObservedState};
use crate::check::spellings::{Observable, Spelling, Variant};
use bfs_core::Violation;

pub trait TracedPuzzle {
    fn spellings(&self) -> Vec<Vec<Spelling<'_>>>;
    fn variant(&self, variant: Variant) -> Option<Box<dyn TracedPuzzle>>;
    fn keys_to_find(&self) -> KeyMask;
    fn start_place(&self) -> String;
    fn target_place(&self) -> Option<String>;
    /// The places from which one move points to this one, whatever is in the way.
    fn places_before(&self, place: &str) -> Vec<String>;
    /// The keys held after a move to this place with these. Earlier moves are not judged.
    fn enter(&self, place: &str, keys: KeyMask) -> Result<KeyMask, Violation>;
    fn is_goal_at(&self, place: &str, keys: KeyMask) -> bool;

    /// As `enter`, whether or not the move is legal.
    fn keys_on(&self, place: &str, keys: KeyMask) -> KeyMask {
        if self.keys_to_find() == 0 { keys } else { self.enter(place, keys).unwrap_or(keys) }
    }
}

impl<R: Observable> TracedPuzzle for R {
    fn spellings(&self) -> Vec<Vec<Spelling<'_>>> {
        self.all_spellings()
    }

    fn variant(&self, variant: Variant) -> Option<Box<dyn TracedPuzzle>> {
        Some(Box::new(self.as_variant(variant)?))
    }

    fn keys_to_find(&self) -> KeyMask {
        self.all_keys()
    }

    fn start_place(&self) -> String {
        place_of(self, &self.start_state())
    }

    fn target_place(&self) -> Option<String> {
        self.only_goal().map(|goal| place_of(self, &goal))
    }

    fn places_before(&self, place: &str) -> Vec<String> {
        let Ok(state) = self.state_at(place, 0) else { return Vec::new() };
        (0..self.move_count()).filter_map(|by| self.undo(&state, by)).map(|before| place_of(self, &before)).collect()
    }

    fn enter(&self, place: &str, keys: KeyMask) -> Result<KeyMask, Violation> {
        let state = self.state_at(place, keys)?;
        let Some((before, by)) = (0..self.move_count()).find_map(|by| Some((self.undo(&state, by)?, by))) else {
            return Ok(keys);
        };
        match self.spot_of(&before) {
            _ if R::has_left(&before) => Err(Violation::Outside),
            from if R::IS_TREE && self.is_goal(&from) => Err(Violation::PastGoal),
            from => Ok(keys | R::keys_at(&self.step(&from, by)?)),
        }
    }

    fn is_goal_at(&self, place: &str, keys: KeyMask) -> bool {
        self.state_at(place, keys).is_ok_and(|state| !R::has_left(&state) && self.is_goal(&self.spot_of(&state)))
    }
}

fn place_of<R: Observable>(rules: &R, state: &R::FullState) -> String {
    ObservedState::from_name(rules.name(state)).place
}

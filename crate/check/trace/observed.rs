//! A state that someone else's program has shown. It need not be legal, or even on the board.

use bfs_core::puzzles::maze::Keys;
use hashbrown::HashSet;
use serde::{Serialize, Serializer};

/// One bit for each key, `a` lowest.
pub type KeyMask = u32;

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize)]
#[cfg_attr(all(target_arch = "wasm32", feature = "bindings"), derive(tsify::Tsify))]
pub struct ObservedState {
    /// A cell as `1,3`, a code, or a path.
    pub place: String,
    #[serde(serialize_with = "as_letters")]
    #[cfg_attr(all(target_arch = "wasm32", feature = "bindings"), tsify(type = "string"))]
    pub keys: KeyMask,
}

fn as_letters<S: Serializer>(keys: &KeyMask, serializer: S) -> Result<S::Ok, S::Error> {
    Keys(*keys).serialize(serializer)
}

impl ObservedState {
    pub fn at(place: String) -> Self {
        Self { place, keys: 0 }
    }

    /// As the puzzle's rules name a state.
    pub fn name(&self) -> String {
        match (self.place.as_str(), self.keys) {
            ("", _) => "start".into(),
            (place, 0) => place.into(),
            (place, keys) => format!("{place},{}", Keys(keys).letters()),
        }
    }

    pub fn from_name(mut name: String) -> Self {
        let keys = name.rsplit_once(',').and_then(|(_, letters)| Keys::parse(letters));
        match keys {
            Some(keys) => name.truncate(name.len() - keys.count() - 1),
            None if name == "start" => name.clear(),
            None => {}
        }
        Self { place: name, keys: keys.unwrap_or_default().0 }
    }
}

/// Each place once, in the order in which they come.
pub fn distinct_places(states: &[ObservedState]) -> Vec<&str> {
    let mut seen = HashSet::new();
    states.iter().map(|state| state.place.as_str()).filter(|&place| seen.insert(place)).collect()
}

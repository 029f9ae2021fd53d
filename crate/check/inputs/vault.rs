//! The vaults that Advent of Code could set: any passcode that has a route.
//!
//! A passcode cannot be shrunk, since the least change gives other doors. So a simpler input is another passcode, with
//! a smaller tree of paths.

use crate::check::judge::{Judge, JudgeInputs, LARGEST_SEARCH, Size, whole_search};
use bfs_core::puzzles::vault::Vault;
use bfs_core::{Random, sorted_by_key};
use std::sync::OnceLock;

const PASSCODE_LENGTH: usize = 8;

/// For each batch: how many passcodes, and the fewest and the most paths in their trees.
const BATCHES: [(usize, usize, usize); 3] = [(100, 0, 60), (40, 61, 400), (6, 401, 4_000)];
/// Routes of 6, 8 and 10 steps through doors far from the limits of `b` to `f`. Even a wrong program may find these.
const EASIEST: [&str; 3] = ["lrfkyvin", "zekqqzuu", "wsnsiksw"];
/// A shortest route of 56 steps, and a tree of 60,868 paths. That is 632 layers deep, which a browser can still recurse.
const HARDEST: [&str; 2] = ["coukyrqk", "rrvvdtoo"];
/// The same for those that stand in for a passcode that fails.
const SIMPLEST: (usize, usize, usize) = (300, 0, 40);

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct VaultCase {
    passcode: String,
    paths: usize,
}

fn vault(passcode: &str) -> Vault {
    Vault::new(passcode).unwrap_or_else(|_| unreachable!("every passcode here is of an allowed length"))
}

/// Nothing if it has no route, or more paths than `most`.
fn measure(passcode: &str, most: usize) -> Option<VaultCase> {
    let bfs = whole_search(&vault(passcode), most);
    (bfs.ran_out() && bfs.first_goal.is_some())
        .then(|| VaultCase { passcode: passcode.into(), paths: bfs.log.visited() })
}

/// The smallest first.
fn batch(random: &mut Random, (count, fewest, most): (usize, usize, usize)) -> Vec<VaultCase> {
    let mut cases = Vec::new();
    while cases.len() < count {
        let passcode: String = (0..PASSCODE_LENGTH).map(|_| char::from(b'a' + random.below(26) as u8)).collect();
        cases.extend(measure(&passcode, most).filter(|case| case.paths >= fewest));
    }
    sorted_by_key(cases, |case| case.paths)
}

impl JudgeInputs for Vault {
    type Case = VaultCase;

    fn to_case(&self, _: Judge) -> Option<VaultCase> {
        measure(self.passcode(), LARGEST_SEARCH)
    }

    fn from_case(case: &VaultCase) -> Self {
        vault(&case.passcode)
    }

    fn size(case: &VaultCase) -> Size {
        [case.paths, 0, 0, 0]
    }

    fn cases(_: Judge, random: &mut Random) -> Vec<VaultCase> {
        let fixed = |passcodes: &[&str]| passcodes.iter().filter_map(|it| measure(it, LARGEST_SEARCH)).collect();
        let [small, medium, large] = BATCHES.map(|wanted| batch(random, wanted));
        [fixed(&EASIEST), small, medium, large, fixed(&HARDEST)].concat()
    }

    fn simpler(_: &VaultCase) -> Vec<VaultCase> {
        static SMALL_TREES: OnceLock<Vec<VaultCase>> = OnceLock::new();
        SMALL_TREES.get_or_init(|| batch(&mut Random::new(u32::MAX), SIMPLEST)).clone()
    }

    /// A tree of 244 paths, of which a search for the shortest route takes 73.
    fn sample(_: Judge) -> Self {
        vault("sampleki")
    }
}

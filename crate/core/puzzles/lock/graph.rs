//! The codes on and next to a lock's shortest routes, in columns by depth.
//!
//! There can be a million codes on those routes, too many to find while a picture is painted. So a few are picked for
//! each column, from the last one backwards, and always some that lead to those picked for the next.

use super::index::LockIndex;
use super::rules::Lock;
use super::wheels::PLACES;
use crate::{Log, PlainRules, sorted_by_key};
use hashbrown::HashSet;
use serde::Serialize;
use std::ops::Range;

#[derive(Clone, Copy, Debug, Serialize)]
#[cfg_attr(all(target_arch = "wasm32", feature = "bindings"), derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum GraphRole {
    Route,
    /// It is on a way that heads straight for the target, and that a dead end stops.
    Direct,
    /// A dead end that is a turn nearer to the target than a code before it.
    InTheWay,
    /// Any other dead end.
    Dead,
    /// Any other code of its layer.
    Beside,
}

#[derive(Debug, Serialize)]
#[cfg_attr(all(target_arch = "wasm32", feature = "bindings"), derive(tsify::Tsify))]
pub struct GraphNode {
    pub code: u32,
    pub role: GraphRole,
    /// The codes of the routes and of the direct way, in the column before, that are one turn from it.
    pub from: Vec<u32>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(all(target_arch = "wasm32", feature = "bindings"), derive(tsify::Tsify))]
pub struct GraphColumn {
    pub depth: usize,
    /// In the order of their roles.
    pub nodes: Vec<GraphNode>,
}

#[derive(Debug, Default, Serialize)]
#[cfg_attr(all(target_arch = "wasm32", feature = "bindings"), derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Graph {
    pub columns: Vec<GraphColumn>,
    /// Whether a column had no room for some code of the routes.
    pub is_partial: bool,
}

/// The turns between two codes if there were no dead ends.
fn turns_between(one: u32, other: u32) -> u32 {
    let apart = |place: &u32| (one / place % 10).abs_diff(other / place % 10);
    PLACES.iter().map(apart).map(|digits| digits.min(10 - digits)).sum()
}

/// Where the routes of a search without a goal lead: to the first code found of those nearest to the target.
pub fn end_index(lock: &Lock, log: &Log) -> Option<usize> {
    let codes = log.states.words(0..log.visited());
    codes.enumerate().min_by_key(|&(_, code)| turns_between(code, lock.target)).map(|(index, _)| index)
}

struct Explorer<'a> {
    lock: &'a Lock,
    index: &'a LockIndex,
}

impl Explorer<'_> {
    /// Every code one turn away, dead or not.
    fn around(&self, code: u32) -> impl Iterator<Item = u32> {
        self.lock.at(code).around()
    }

    fn leads(&self, from: u32, to: u32) -> bool {
        (0..self.lock.move_count()).any(|by| self.lock.step(&self.lock.at(from), by) == Ok(self.lock.at(to)))
    }

    /// The codes at `depth` that lead to these: the search's own, then one for each, then the rest.
    fn leading_to(&self, codes: &[u32], depth: usize, own: u32) -> Vec<u32> {
        let before = |code: u32| {
            self.around(code).filter(move |&from| self.index.depth(from) == Some(depth) && self.leads(from, code))
        };
        let mut leading = vec![own];
        for &code in codes {
            if !before(code).any(|from| leading.contains(&from)) {
                leading.extend(before(code).next());
            }
        }
        for from in codes.iter().flat_map(|&code| before(code)) {
            if !leading.contains(&from) {
                leading.push(from);
            }
        }
        leading
    }

    /// From the start, turn after turn towards the target, for as long as any such turn is open.
    fn direct_way(&self, start: u32) -> Vec<u32> {
        let to_go = |code: u32| turns_between(code, self.lock.target);
        let nearer = |&from: &u32| self.around(from).find(|&to| to_go(to) < to_go(from) && self.leads(from, to));
        std::iter::successors(Some(start), nearer).collect()
    }

    /// `shown` has the dead ends of earlier columns, so that each stands once.
    fn column(&self, depth: usize, before: Sources, now: Sources, shown: &mut HashSet<u32>) -> GraphColumn {
        let lock = self.lock;
        let to_go = |code: u32| turns_between(code, lock.target);
        let sources = |code: u32| before.codes().filter(move |&from| turns_between(from, code) == 1);
        let is_nearer = |code: u32| sources(code).any(|from| to_go(code) < to_go(from));
        let role_of = |code: u32, shown: &mut HashSet<u32>| match code {
            _ if now.routes.contains(&code) => Some(GraphRole::Route),
            _ if now.direct == Some(code) => Some(GraphRole::Direct),
            _ if !lock.is_dead(code) => (self.index.depth(code) == Some(depth)).then_some(GraphRole::Beside),
            _ => shown.insert(code).then(|| if is_nearer(code) { GraphRole::InTheWay } else { GraphRole::Dead }),
        };

        let beside_routes = before.routes.iter().flat_map(|&from| self.around(from));
        let ahead = before.direct.into_iter().flat_map(|from| self.around(from));
        let in_the_way = ahead.filter(|&code| lock.is_dead(code) && is_nearer(code));
        let mut met = HashSet::new();
        let codes = now.codes().chain(in_the_way).chain(beside_routes).filter(|&code| met.insert(code));
        let node = |code: u32| Some(GraphNode { code, role: role_of(code, shown)?, from: sources(code).collect() });
        let nodes = sorted_by_key(codes.filter_map(node).collect(), |node| node.role as usize);
        GraphColumn { depth, nodes }
    }
}

/// The codes from which a column leads on.
#[derive(Clone, Copy, Default)]
struct Sources<'a> {
    routes: &'a [u32],
    direct: Option<u32>,
}

impl Sources<'_> {
    fn codes(self) -> impl Iterator<Item = u32> {
        self.routes.iter().copied().chain(self.direct.filter(|code| !self.routes.contains(code)))
    }
}

/// The columns at these depths, of the routes to the state at `end`, each with at most `most` codes of the routes.
pub fn graph(lock: &Lock, log: &Log, index: &LockIndex, end: usize, depths: Range<usize>, most: usize) -> Graph {
    let explorer = Explorer { lock, index };
    let own: Vec<u32> = log.lineage(end).into_iter().map(|index| log.states[index]).collect();
    let first = depths.start.saturating_sub(1);
    let mut kept: Vec<Vec<u32>> = Vec::new();
    let mut is_partial = false;
    for depth in (first..own.len()).rev() {
        let mut codes = explorer.leading_to(kept.last().map_or(&[], Vec::as_slice), depth, own[depth]);
        is_partial |= codes.len() > most;
        codes.truncate(most.max(1));
        kept.push(codes);
    }
    kept.reverse();

    let arrives = log.states[end] == lock.target;
    let is_straight = arrives && own.len() - 1 == turns_between(own[0], lock.target) as usize;
    let direct = if is_straight { Vec::new() } else { explorer.direct_way(own[0]) };
    let sources_at = |depth: usize| Sources {
        routes: kept.get(depth - first).map_or(&[], Vec::as_slice),
        direct: direct.get(depth).copied(),
    };
    // Routes that stop short of the target have one more column, of what stops them.
    let column_count = own.len() + usize::from(!arrives);
    // A wrong program may start on a dead end.
    let mut shown = HashSet::from([own[0]]);
    let column = |depth: usize| {
        let before = depth.checked_sub(1).map(sources_at).unwrap_or_default();
        explorer.column(depth, before, sources_at(depth), &mut shown)
    };
    Graph { columns: (depths.start..depths.end.min(column_count)).map(column).collect(), is_partial }
}

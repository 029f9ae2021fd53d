//! The codes on and next to a lock's shortest routes, in columns by depth.
//!
//! There can be a million codes on those routes, too many to find while a picture is painted. So a few are picked for
//! each column, from the last one backwards, and always some that lead to those picked for the next.

use super::index::LockIndex;
use super::rules::Lock;
use super::wheels::PLACES;
use crate::{Log, PlainRules, sorted_by_key};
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
        let (mut leading, mut all) = (vec![own], Vec::new());
        for &code in codes {
            let is_before = |&from: &u32| self.index.depth(from) == Some(depth) && self.leads(from, code);
            let before: Vec<u32> = self.around(code).filter(is_before).collect();
            if !before.iter().any(|from| leading.contains(from)) {
                leading.extend(before.first());
            }
            all.extend_from_slice(&before);
        }
        for from in all {
            if !leading.contains(&from) {
                leading.push(from);
            }
        }
        leading
    }

    fn is_nearer(&self, from: u32, to: u32) -> bool {
        turns_between(to, self.lock.target) < turns_between(from, self.lock.target)
    }

    /// From the start, turn after turn towards the target, for as long as any such turn is open.
    fn direct_way(&self, start: u32) -> Vec<u32> {
        let nearer = |&from: &u32| self.around(from).find(|&to| self.is_nearer(from, to) && self.leads(from, to));
        std::iter::successors(Some(start), nearer).collect()
    }

    /// `shown` has the dead ends of earlier columns, so that each stands once.
    fn column(&self, depth: usize, before: Sources, now: Sources, shown: &mut Vec<u32>) -> GraphColumn {
        let sources = before.codes();
        let sources_of = |code: u32| sources.iter().copied().filter(move |&from| turns_between(from, code) == 1);
        let is_in_the_way =
            |&code: &u32| self.lock.is_dead(code) && sources_of(code).any(|from| self.is_nearer(from, code));
        let mut codes = now.codes();
        if let Some(from) = before.direct {
            codes.extend(self.around(from).filter(is_in_the_way));
        }
        for &from in before.routes {
            codes.extend(self.around(from));
        }

        let mut nodes: Vec<GraphNode> = Vec::new();
        for code in codes {
            let role = match self.lock.is_dead(code) {
                _ if nodes.iter().any(|node| node.code == code) => continue,
                _ if now.routes.contains(&code) => GraphRole::Route,
                _ if now.direct == Some(code) => GraphRole::Direct,
                false if self.index.depth(code) == Some(depth) => GraphRole::Beside,
                true if !shown.contains(&code) => {
                    shown.push(code);
                    if is_in_the_way(&code) { GraphRole::InTheWay } else { GraphRole::Dead }
                }
                _ => continue,
            };
            nodes.push(GraphNode { code, role, from: sources_of(code).collect() });
        }
        GraphColumn { depth, nodes: sorted_by_key(nodes, |node| node.role as usize) }
    }
}

/// The codes from which a column leads on.
#[derive(Clone, Copy, Default)]
struct Sources<'a> {
    routes: &'a [u32],
    direct: Option<u32>,
}

impl Sources<'_> {
    fn codes(self) -> Vec<u32> {
        [self.routes, self.direct.filter(|code| !self.routes.contains(code)).as_slice()].concat()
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
    let mut shown = vec![own[0]];
    let column = |depth: usize| {
        let before = depth.checked_sub(1).map(sources_at).unwrap_or_default();
        explorer.column(depth, before, sources_at(depth), &mut shown)
    };
    Graph { columns: (depths.start..depths.end.min(column_count)).map(column).collect(), is_partial }
}

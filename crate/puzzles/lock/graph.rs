//! The codes on and next to a lock's shortest routes, in columns by depth.
//!
//! The routes are found from their end backwards: a code is on one if a turn leads from it to one in the next layer.
//! There can be a million such codes, so a column keeps only a few, and always those that lead to the ones it kept.

use super::rules::Lock;
use super::survey::LockSurvey;
use super::wheels::{LockState, PLACES};
use crate::rules::Rules;
use crate::search::Bfs;
use serde::Serialize;
use std::collections::HashSet;
use std::ops::Range;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "camelCase")]
pub enum Role {
    Route,
    /// A dead end that is a turn nearer to the target than the code before it.
    InTheWay,
    /// It is as near, and open, but no shortest route goes on from it.
    Astray,
    /// Any other dead end.
    Dead,
}

#[derive(Debug, Serialize)]
pub struct Node {
    pub code: u32,
    pub role: Role,
    /// The codes of the routes, in the column before, that are one turn from it.
    pub from: Vec<u32>,
}

#[derive(Debug, Serialize)]
pub struct Column {
    pub depth: usize,
    /// In the order of their roles.
    pub nodes: Vec<Node>,
    /// How many more codes of this layer are one turn from the nodes of the routes in the column before.
    pub others: usize,
}

#[derive(Debug, Default, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Graph {
    pub columns: Vec<Column>,
    /// Whether a column had no room for some code of the routes.
    pub is_partial: bool,
}

/// The turns between two codes if there were no dead ends.
fn turns_between(one: u32, other: u32) -> u32 {
    let apart = |place: &u32| (one / place % 10).abs_diff(other / place % 10);
    PLACES.iter().map(apart).map(|digits| digits.min(10 - digits)).sum()
}

/// Where the routes lead: to the target, or else to the first code found of those nearest to it.
pub fn end_index(bfs: &Bfs<Lock>) -> Option<usize> {
    let codes = bfs.log.states.words(0..bfs.log.visited());
    let nearest = || codes.enumerate().min_by_key(|&(_, code)| turns_between(code, bfs.rules().target));
    bfs.first_goal.map(|goal| goal.index).or_else(|| nearest().map(|(index, _)| index))
}

struct Explorer<'a> {
    bfs: &'a Bfs<Lock>,
    survey: &'a LockSurvey,
}

impl Explorer<'_> {
    /// Every code one turn away, dead or not.
    fn around(&self, code: u32) -> impl Iterator<Item = u32> {
        let lock = self.bfs.rules();
        let turned = move |&by| lock.at(code).turned(by).map(|LockState { number, .. }| number);
        lock.all_moves().iter().filter_map(turned)
    }

    fn leads(&self, from: u32, to: u32) -> bool {
        let lock = self.bfs.rules();
        lock.all_moves().iter().any(|&by| self.bfs.program.step(&lock.at(from), by) == Ok(lock.at(to)))
    }

    /// The codes at `depth` that lead to these: the search's own, then one for each, then the rest.
    fn leading_to(&self, codes: &[u32], depth: usize, own: u32) -> Vec<u32> {
        let before = |code: u32| {
            self.around(code).filter(move |&from| self.survey.depth(from) == Some(depth) && self.leads(from, code))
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

    /// `shown` has the dead ends of earlier columns, so that each stands once.
    fn column(&self, depth: usize, before: &[u32], on_routes: &Kept, shown: &mut HashSet<u32>) -> Column {
        let lock = self.bfs.rules();
        let sources = |code: u32| before.iter().copied().filter(move |&from| turns_between(from, code) == 1);
        let node = |code: u32, role: Role| Node { code, role, from: sources(code).collect() };
        let mut nodes: Vec<Node> = on_routes.codes.iter().map(|&code| node(code, Role::Route)).collect();
        let mut others = 0;
        let mut met: HashSet<u32> = on_routes.codes.iter().copied().collect();
        for code in before.iter().flat_map(|&from| self.around(from)).filter(|&code| met.insert(code)) {
            let to_go = |code: u32| turns_between(code, lock.target);
            let is_nearer = sources(code).any(|from| to_go(code) < to_go(from));
            if lock.is_dead(code) && shown.insert(code) {
                nodes.push(node(code, if is_nearer { Role::InTheWay } else { Role::Dead }));
            } else if self.survey.depth(code) != Some(depth) {
                continue;
            } else if is_nearer && on_routes.is_whole {
                nodes.push(node(code, Role::Astray));
            } else {
                others += 1;
            }
        }
        nodes.sort_by_key(|node| node.role);
        Column { depth, nodes, others }
    }
}

/// A column's codes of the routes.
struct Kept {
    codes: Vec<u32>,
    /// Whether these are all. Only then is it known that another code is on none.
    is_whole: bool,
}

/// The columns at these depths, of the routes to the state at `end`, each with at most `most` codes of the routes.
pub fn graph(survey: &LockSurvey, bfs: &Bfs<Lock>, end: usize, depths: Range<usize>, most: usize) -> Graph {
    let explorer = Explorer { bfs, survey };
    let own: Vec<u32> = bfs.log.lineage(end).into_iter().map(|index| bfs.log.states[index]).collect();
    let first = depths.start.saturating_sub(1);
    let mut kept: Vec<Kept> = Vec::new();
    for depth in (first..own.len()).rev() {
        let after = kept.last();
        let mut codes = explorer.leading_to(after.map_or(&[], |after| &after.codes), depth, own[depth]);
        let is_whole = codes.len() <= most && after.is_none_or(|after| after.is_whole);
        codes.truncate(most.max(1));
        kept.push(Kept { codes, is_whole });
    }
    kept.reverse();

    let is_partial = kept.first().is_some_and(|kept| !kept.is_whole);
    // Routes that stop short of the target have one more column, of what stops them.
    let nothing = Kept { codes: Vec::new(), is_whole: false };
    let column_count = own.len() + usize::from(!bfs.is_goal(end));
    let mut shown = HashSet::new();
    let column = |depth: usize| {
        let before = depth.checked_sub(1).map_or(&[][..], |before| &kept[before - first].codes);
        explorer.column(depth, before, kept.get(depth - first).unwrap_or(&nothing), &mut shown)
    };
    Graph { columns: (depths.start..depths.end.min(column_count)).map(column).collect(), is_partial }
}

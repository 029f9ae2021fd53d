//! Moves played from the start by a puzzle's plain rules: a route of the search's own, or a reader's.

use bfs_core::{Bfs, Expander, FastRules, MoveNumber, PlainRules, PuzzleSpace, Violation};
use serde::Serialize;

/// A part of a trail, by step. Each but the first begins with a gain, such as a key.
#[derive(Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(all(target_arch = "wasm32", feature = "bindings"), derive(tsify::Tsify))]
pub struct Leg {
    pub from: usize,
    pub to: usize,
}

pub struct Trail<'a, R: PlainRules> {
    rules: &'a R,
    /// The moves that could be made.
    pub moves: Vec<MoveNumber>,
    /// The start, then where each move has led.
    pub spots: Vec<R::Spot>,
    pub legs: Vec<Leg>,
    /// Whether the start itself is forbidden, so that there is no move at all.
    pub stuck: bool,
    /// What stopped the move after the last one.
    pub violation: Option<Violation>,
}

impl<'a, R: FastRules> Trail<'a, R> {
    /// The search's own route to a state. In a replay it ends where the program made something other than a move.
    pub fn to(bfs: &'a Bfs<PuzzleSpace<R>>, index: usize) -> Self {
        let PuzzleSpace { rules, expander, .. } = &bfs.space;
        let moves = <Bfs>::moves_to(bfs, index);
        if !bfs.is_replay {
            return Self::walk(rules, &moves);
        }
        let trail = Self::forced(rules, &moves);
        let is_the_state =
            |(pair, spot): &(&[usize], &R::Spot)| expander.pack(spot, pair[0] as u32) == Some(bfs.log.states[pair[1]]);
        let agreeing = bfs.log.lineage(index).windows(2).zip(&trail.spots[1..]).take_while(is_the_state).count();
        if agreeing == trail.moves.len() { trail } else { Self::forced(rules, &moves[..agreeing]) }
    }
}

impl<'a, R: PlainRules> Trail<'a, R> {
    /// Plays moves up to the first that is not legal.
    pub fn walk(rules: &'a R, moves: &[MoveNumber]) -> Self {
        let (spots, legs) = (vec![rules.start_spot()], vec![Leg { from: 0, to: 0 }]);
        let mut trail = Self { rules, moves: Vec::new(), spots, legs, stuck: rules.is_stuck(), violation: None };
        for &by in moves {
            if !trail.try_move(by) {
                break;
            }
        }
        trail
    }

    /// Passes through doors and dead ends, as someone else's program may have.
    pub fn forced(rules: &'a R, moves: &[MoveNumber]) -> Self {
        let mut trail = Self { stuck: false, ..Self::walk(rules, &[]) };
        for &by in moves {
            let Some(to) = trail.pointed_at(by) else { break };
            trail.add(by, to);
        }
        trail
    }

    /// Goes through states that are given by name, up to the first that no legal move leads to.
    pub fn through(rules: &'a R, names: &[&str]) -> Self {
        let mut trail = Self::walk(rules, &[]);
        let mut state = rules.start_state();
        for name in names {
            // An illegal move is tried too, so that the trail says what stops it.
            let state_by = |by| Some((by, rules.state_after(state.clone(), &trail.pointed_at(by)?)));
            match (0..rules.move_count()).filter_map(state_by).find(|(_, next)| rules.name(next) == *name) {
                Some((by, next)) if trail.try_move(by) => state = next,
                _ => break,
            }
        }
        trail
    }

    /// Whether it ends at a goal.
    pub fn has_arrived(&self) -> bool {
        !self.stuck && self.rules.is_goal(self.end())
    }

    /// What comes of each move from its end. A trail that has arrived or is stuck has none.
    pub fn ways(&self) -> impl Iterator<Item = Result<R::Spot, Violation>> {
        let count = if self.stuck || self.has_arrived() { 0 } else { self.rules.move_count() };
        (0..count).map(|by| self.rules.step(self.end(), by))
    }

    /// The name of the state at its end.
    pub fn end_name(&self) -> String {
        let rules = self.rules;
        rules.name(&self.spots[1..].iter().fold(rules.start_state(), |state, to| rules.state_after(state, to)))
    }

    fn end(&self) -> &R::Spot {
        &self.spots[self.moves.len()]
    }

    fn pointed_at(&self, by: MoveNumber) -> Option<R::Spot> {
        self.rules.step(self.end(), by).ok().or_else(|| self.rules.ahead(self.end(), by))
    }

    /// Returns whether the move could be made.
    fn try_move(&mut self, by: MoveNumber) -> bool {
        if self.stuck || self.has_arrived() {
            return false;
        }
        match self.rules.step(self.end(), by) {
            Ok(to) => self.add(by, to),
            Err(violation) => self.violation = Some(violation),
        }
        self.violation.is_none()
    }

    fn add(&mut self, by: MoveNumber, to: R::Spot) {
        let step = self.moves.len() + 1;
        if let Some(leg) = self.legs.last_mut() {
            leg.to = step;
        }
        if self.rules.begins_leg(self.end(), &to) {
            self.legs.push(Leg { from: step, to: step });
        }
        self.moves.push(by);
        self.spots.push(to);
    }
}

//! The rules as one search applies them: rightly, or with a mistake.

use crate::error::{Cause, Error};
use crate::rules::mistake::{Fallible, Mistake};
use crate::rules::moves::{Move, Obstacle};
use std::sync::Arc;

pub struct Program<R> {
    pub rules: Arc<R>,
    pub mistake: Option<Mistake>,
}

impl<R: Fallible> Program<R> {
    pub fn right(rules: Arc<R>) -> Self {
        Self { rules, mistake: None }
    }

    pub fn wrong(rules: Arc<R>, mistake: Mistake) -> Result<Self, Error> {
        if !R::MISTAKES.contains(&mistake) {
            return Err(Cause::ForeignMistake.into());
        }
        Ok(Self { rules, mistake: Some(mistake) })
    }

    pub fn origin(&self) -> R::Node {
        self.node_of(&self.rules.origin())
    }

    /// Whether the rules forbid the start itself, so that no move can be made.
    pub fn is_stuck(&self) -> bool {
        let starts_anyway = self.mistake.is_some_and(|mistake| self.rules.starts_anyway(mistake));
        !starts_anyway && self.rules.flaw(&self.rules.origin()).is_some()
    }

    pub fn node_of(&self, state: &R::FullState) -> R::Node {
        let node = self.rules.node_of(state);
        match self.mistake {
            Some(mistake) => self.rules.misread(mistake, node),
            None => node,
        }
    }

    pub fn step(&self, from: &R::Node, by: Move) -> Result<R::Node, Obstacle> {
        match self.mistake {
            Some(mistake) => self.rules.misstep(mistake, from, by),
            None => self.rules.step(from, by),
        }
    }
}

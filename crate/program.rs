//! Who expands the states: the puzzle's own fast loop, or a plain one with a mistake in it.

use crate::chunked::Full;
use crate::error::{Cause, Error};
use crate::mistake::{Fallible, Mistake, WrongLoop};
use crate::puzzle::Found;

pub struct Program<P: Fallible> {
    pub puzzle: P,
    pub wrong: Option<WrongLoop<P>>,
}

impl<P: Fallible> Program<P> {
    pub fn right(puzzle: P) -> Self {
        Self { puzzle, wrong: None }
    }

    pub fn wrong(puzzle: P, mistake: Mistake) -> Result<Self, Error> {
        if !P::MISTAKES.contains(&mistake) {
            return Err(Cause::ForeignMistake.into());
        }
        Ok(Self { puzzle, wrong: Some(WrongLoop::new(mistake)) })
    }

    pub fn start(&mut self, found: &mut Found) -> Result<(), Full> {
        let origin = self.puzzle.origin();
        if let Some(wrong) = &mut self.wrong {
            return wrong.start(&mut self.puzzle, origin, found);
        }
        if let Some(state) = self.puzzle.visit(&origin, 0, found.allowance)? {
            found.push(state, 0);
        }
        Ok(())
    }

    pub fn expand(&mut self, states: &[u32], first: u32, found: &mut Found) -> Result<(), Full> {
        match &mut self.wrong {
            None => self.puzzle.expand(states, first, found),
            Some(wrong) => wrong.expand(&mut self.puzzle, first..first + states.len() as u32, found),
        }
    }

    pub fn begin_layer(&mut self) {
        match &mut self.wrong {
            None => self.puzzle.begin_layer(),
            Some(wrong) => wrong.begin_layer(&self.puzzle),
        }
    }

    pub fn bytes(&self) -> usize {
        self.puzzle.bytes() + self.wrong.as_ref().map_or(0, WrongLoop::bytes)
    }
}

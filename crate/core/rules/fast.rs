//! A puzzle's rules for whole batches of packed states.

use super::plain::{PlainRules, Shareable};
use crate::{Batch, Effort, Found, Full, Log, Mistake, MoveNumber, Packed, Shortcut};
use std::ops::Range;

#[doc(hidden)]
pub trait FastRules: PlainRules {
    type Expander: Expander<Self>;
    type DepthIndex: DepthIndex<Self>;
    /// A layer as one array for each field of its states.
    type Columns;

    /// Each puzzle makes its own [`PlainLoop`](super::wrong::PlainLoop), so that it is compiled here, for speed.
    fn wrong_loop(&self, _: Mistake) -> Box<dyn WrongLoop<Self>>;

    fn shortcut(&self, _from: &Self::Spot, _: Effort) -> Option<Box<dyn Shortcut>> {
        None
    }

    /// Packs a state whose parent is not known.
    fn pack_state(&self, expander: &Self::Expander, _: &Log, state: &Self::FullState) -> Option<Packed> {
        expander.pack(&self.spot_of(state), 0)
    }
}

/// One search's visited set, and its way to pack a state into a number. [`Space`](crate::search::space::Space)
/// describes the methods that it has too.
pub trait Expander<R: FastRules>: Shareable {
    fn new(rules: &R) -> Self;

    /// Mark it `#[inline(never)]`. Its one caller is generic, and inlined there it would be compiled for size.
    fn expand(&mut self, batch: Batch, found: &mut Found, allowance: usize) -> Result<(), Full>;
    /// Marks one spot as visited. Gives it packed if it is new.
    fn visit(&mut self, spot: &R::Spot, parent: u32, allowance: usize) -> Result<Option<Packed>, Full>;
    fn begin_layer(&mut self) {}
    fn finish(&mut self);
    /// Those of the rules included.
    fn bytes(&self) -> usize;
    fn count_goals(&self, states: &[Packed]) -> usize;

    fn move_between(&self, parent: Packed, child: Packed) -> Option<MoveNumber>;
    /// Gives nothing if the search never came near enough to number this spot.
    fn pack(&self, spot: &R::Spot, parent: u32) -> Option<Packed>;
    fn unpack(&self, log: &Log, index: usize) -> R::FullState;
    fn unpack_layer(&self, log: &Log, depth: usize) -> R::Columns;
}

/// Finds the states of a program with a mistake, and has the expander number them.
pub trait WrongLoop<R: FastRules>: Shareable {
    fn start(&mut self, expander: &mut R::Expander, found: &mut Found, allowance: usize) -> Result<(), Full>;
    fn expand(
        &mut self,
        batch: Batch,
        expander: &mut R::Expander,
        found: &mut Found,
        allowance: usize,
    ) -> Result<(), Full>;
    fn begin_layer(&mut self);
    fn bytes(&self) -> usize;
}

/// The log answers "what is at this depth?". An index reads each layer once, and answers "how deep is this state?" and
/// whatever else the puzzle's views ask.
pub trait DepthIndex<R: FastRules>: Shareable {
    fn new(expander: &R::Expander, log: &Log) -> Self;
    fn add_layer(&mut self, expander: &R::Expander, log: &Log, depth: usize);
    /// Reads the layer that is being built, where reading it whole at its end would take too long.
    fn read_ahead(&mut self, _: &R::Expander, _: &Log) {}
    /// The most that it holds for what it has read.
    fn bytes(&self) -> usize;
    /// A short range of the log that has this state, if any finished layer has it.
    fn range_of(&mut self, expander: &R::Expander, log: &Log, state: Packed) -> Range<usize>;
}

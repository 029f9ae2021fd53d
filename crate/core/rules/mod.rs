//! What a built-in puzzle provides. Its rules are written twice: [plainly](plain), one move at a time and saying why a
//! move fails, and [fast], for whole batches of packed states. The tests hold the two equal. [`space`] joins them into
//! a space that can be searched.

pub mod fast;
pub mod moves;
pub mod plain;
pub mod space;
pub mod wrong;

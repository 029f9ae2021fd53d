//! Which robots can fetch a key, and which wait for whose. A robot can always walk back, so what it can reach depends
//! on the keys held, and not on where it stands.

use super::maze::Robots;
use crate::puzzles::maze::board::Board;
use crate::puzzles::maze::flood::{Flood, Flow};
use crate::puzzles::maze::keys::Keys;
use serde::Serialize;

#[derive(Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(all(target_arch = "wasm32", feature = "bindings"), derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(tag = "kind", rename_all = "lowercase")]
pub enum RobotStatus {
    /// It can reach a key that is not held.
    Ready,
    /// All such keys in its room are behind locked doors, and this key opens one of those.
    Waits {
        key: String,
        /// The robot from 1, if just one other can fetch that key.
        from: Option<usize>,
    },
    /// Its room has no key that is not held.
    Done,
}

/// Where the keys that are not held lie, for one robot.
struct Reach {
    in_reach: Keys,
    in_room: Keys,
    /// The keys of the first locked door on a way to each of the rest, the nearest first.
    wanted: Vec<Keys>,
}

impl Robots {
    /// One for each robot.
    #[doc(hidden)]
    pub fn statuses(&self, held: Keys) -> Vec<RobotStatus> {
        let board = &self.board;
        let mut flood = Flood::new(board);
        let starts = board.starts.iter().filter_map(|&start| board.number_of(start));
        let reaches: Vec<Reach> = starts.map(|start| explore(board, &mut flood, start, held)).collect();
        let status = |(robot, own): (usize, &Reach)| {
            if !own.in_reach.is_empty() {
                return RobotStatus::Ready;
            }
            // A key that another can fetch now tells most, and then one that another will have to.
            let is_in = |keys: fn(&Reach) -> Keys, key| reaches.iter().any(|other| keys(other).includes(key));
            let rank = |&&key: &&Keys| (!is_in(|other| other.in_reach, key), own.in_room.includes(key));
            let Some(&key) = own.wanted.iter().min_by_key(rank) else { return RobotStatus::Done };
            let mut owners = (0..reaches.len()).filter(|&other| reaches[other].in_room.includes(key));
            let owner = owners.next().filter(|&owner| owner != robot && owners.next().is_none());
            RobotStatus::Waits { key: key.letters(), from: owner.map(|owner| owner + 1) }
        };
        reaches.iter().enumerate().map(status).collect()
    }
}

/// Floods all that is in reach first, and then what lies behind each locked door at its edge.
fn explore(board: &Board, flood: &mut Flood, start: u32, held: Keys) -> Reach {
    let mut is_met = vec![false; board.cells.len()];
    let mut in_reach = Keys::default();
    let mut locked = Vec::new();
    flood.run(board, start, |cell, _| {
        is_met[cell as usize] = true;
        let Some(entered) = held.after_entering(board.sign_on(cell)) else {
            locked.push(cell);
            return Flow::Around;
        };
        in_reach = in_reach.with(entered.without(held));
        Flow::Through
    });

    let mut reach = Reach { in_reach, in_room: in_reach, wanted: Vec::new() };
    for door in locked {
        let mut behind = Keys::default();
        flood.run(board, door, |cell, _| {
            if std::mem::replace(&mut is_met[cell as usize], true) {
                return Flow::Around;
            }
            behind = behind.with(Keys::among(&[board.sign_on(cell)]).without(held));
            Flow::Through
        });
        reach.in_room = reach.in_room.with(behind);
        if !behind.is_empty() {
            reach.wanted.push(Keys::on(board.sign_on(door)));
        }
    }
    reach
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_robot_waits_for_the_one_whose_key_opens_its_way() {
        let robots = Robots::new(&["@.A.b", "#####", "@...a", "#####", "Z.@Bc"]).unwrap();
        let statuses = |held: &str| robots.statuses(Keys::parse(held).unwrap());
        let waits = |key: u8, from| RobotStatus::Waits { key: char::from(key).into(), from: Some(from) };
        assert_eq!(statuses(""), [waits(b'a', 2), RobotStatus::Ready, waits(b'b', 1)]);
        assert_eq!(statuses("a"), [RobotStatus::Ready, RobotStatus::Done, waits(b'b', 1)]);
        assert_eq!(statuses("abc"), [RobotStatus::Done, RobotStatus::Done, RobotStatus::Done]);
    }

    #[test]
    fn no_robot_is_named_for_a_key_that_several_or_none_can_fetch() {
        let first = |rows: &[&str]| Robots::new(rows).unwrap().statuses(Keys::default()).remove(0);
        let nameless = RobotStatus::Waits { key: "a".into(), from: None };
        assert_eq!(first(&["@Ab#@a@"]), nameless);
        assert_eq!(first(&["@Aa#@.."]), nameless);
        assert_eq!(first(&["@Ab#@.."]), nameless);
    }
}

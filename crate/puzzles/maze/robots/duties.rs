//! Which robots can fetch a key, and which wait for whose. A robot can always walk back, so what it can reach depends
//! on the keys held, and not on where it stands.

use super::maze::Robots;
use crate::puzzles::maze::board::{Board, OnBoard};
use crate::puzzles::maze::flood::{Flood, Flow};
use crate::puzzles::maze::keys::Keys;
use serde::Serialize;

#[derive(Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
pub enum Duty {
    /// It can reach a key that is not held.
    Ready,
    /// All such keys in its room are behind locked doors, and this key opens one of those.
    Waits {
        key: Keys,
        /// The robot from 1, if just one other can fetch that key.
        from: Option<usize>,
    },
    /// Its room has no key that is not held.
    Done,
}

/// What one robot can see of the keys that are not held.
struct Outlook {
    in_reach: Keys,
    in_room: Keys,
    /// The keys of the first locked door on a way to each of the rest, the nearest first.
    wanted: Vec<Keys>,
}

impl Robots {
    /// One for each robot.
    pub(crate) fn duties(&self, held: Keys) -> Vec<Duty> {
        let board = self.board();
        let mut flood = Flood::new(board);
        let starts = board.starts.iter().filter_map(|&start| board.number_of(start));
        let outlooks: Vec<Outlook> = starts.map(|start| look_around(board, &mut flood, start, held)).collect();
        let duty = |(robot, own): (usize, &Outlook)| {
            if !own.in_reach.is_empty() {
                return Duty::Ready;
            }
            // A key that another can fetch now tells most, and then one that another will have to.
            let is_in = |keys: fn(&Outlook) -> Keys, key| outlooks.iter().any(|other| keys(other).includes(key));
            let rank = |&&key: &&Keys| (!is_in(|other| other.in_reach, key), own.in_room.includes(key));
            let Some(&key) = own.wanted.iter().min_by_key(rank) else { return Duty::Done };
            let mut owners = (0..outlooks.len()).filter(|&other| outlooks[other].in_room.includes(key));
            let owner = owners.next().filter(|&owner| owner != robot && owners.next().is_none());
            Duty::Waits { key, from: owner.map(|owner| owner + 1) }
        };
        outlooks.iter().enumerate().map(duty).collect()
    }
}

/// Floods all that is in reach first, and then what lies behind each locked door at its edge.
fn look_around(board: &Board, flood: &mut Flood, start: u32, held: Keys) -> Outlook {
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

    let mut outlook = Outlook { in_reach, in_room: in_reach, wanted: Vec::new() };
    for door in locked {
        let mut behind = Keys::default();
        flood.run(board, door, |cell, _| {
            if std::mem::replace(&mut is_met[cell as usize], true) {
                return Flow::Around;
            }
            behind = behind.with(Keys::among(&[board.sign_on(cell)]).without(held));
            Flow::Through
        });
        outlook.in_room = outlook.in_room.with(behind);
        if !behind.is_empty() {
            outlook.wanted.push(Keys::on(board.sign_on(door)));
        }
    }
    outlook
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_robot_waits_for_the_one_whose_key_opens_its_way() {
        let robots = Robots::new(&["@.A.b", "#####", "@...a", "#####", "Z.@Bc"]).unwrap();
        let duties = |held: &str| robots.duties(Keys::parse(held).unwrap());
        let waits = |key: u8, from| Duty::Waits { key: Keys::on(key), from: Some(from) };
        assert_eq!(duties(""), [waits(b'a', 2), Duty::Ready, waits(b'b', 1)]);
        assert_eq!(duties("a"), [Duty::Ready, Duty::Done, waits(b'b', 1)]);
        assert_eq!(duties("abc"), [Duty::Done, Duty::Done, Duty::Done]);
    }

    #[test]
    fn no_robot_is_named_for_a_key_that_several_or_none_can_fetch() {
        let first = |rows: &[&str]| Robots::new(rows).unwrap().duties(Keys::default()).remove(0);
        let nameless = Duty::Waits { key: Keys::on(b'a'), from: None };
        assert_eq!(first(&["@Ab#@a@"]), nameless);
        assert_eq!(first(&["@Aa#@.."]), nameless);
        assert_eq!(first(&["@Ab#@.."]), nameless);
    }
}

//! The locks on which a program is tried. A search of all codes is slow, so most have a near target, or dead ends
//! that shut the start into a small room.

use super::case::{CODES, Digits, HARMLESS_DEAD_END, LockCase, MAX_DEAD_ENDS, OPPOSITE, WHEELS};
use super::case::{around, changed, digits, distance};
use bfs_core::{Random, sorted_by_key};

/// Two ways to the last code. The one that heads straight for it is the longer, so a search that is led by the
/// distance left, and closes a code as it queues it, keeps the wrong one.
const DETOUR: [u32; 15] = [0, 100, 10, 1100, 11, 1101, 1011, 2101, 1001, 3101, 3111, 3110, 3010, 3020, 3021];

/// How many locks, and what makes the one at each place among them.
type Batch = (usize, fn(&mut Random, usize) -> LockCase);

const BATCHES: [Batch; 9] = [
    (10, |random, _| near_target(random, 1)),
    (70, |random, _| near_target(random, 2)),
    (30, |random, _| near_target(random, 3)),
    (100, |random, at| room(random, 3 + at * 2 / 3)),
    (24, |random, _| walled(&turned_about(random, &DETOUR))),
    (40, |random, _| dense_box(random)),
    (8, |random, _| near_target(random, 4)),
    (2, |random, _| near_target(random, 5)),
    (1, |random, _| near_target(random, 7)),
];

pub fn all(random: &mut Random) -> Vec<LockCase> {
    let mut cases = edge_cases();
    for (count, make) in BATCHES {
        cases.extend((0..count).map(|at| make(random, at)));
    }
    cases.extend([LockCase::new(&[HARMLESS_DEAD_END], 5), spiral(), walled(&[8888]), crowded(random)]);
    cases.retain(LockCase::is_allowed);
    cases
}

fn edge_cases() -> Vec<LockCase> {
    let mut cases = Vec::new();
    let mut add = |dead_ends: &[u32], targets: &[u32]| {
        cases.extend(targets.iter().map(|&target| LockCase::new(dead_ends, target)));
    };
    add(&[HARMLESS_DEAD_END], &[0]);
    add(&[HARMLESS_DEAD_END], &around(0));
    add(&[0], &[1]);
    add(&[HARMLESS_DEAD_END], &[2, 8, 11, 19, 99, 1001, 9999]);
    add(&[1], &[2]);
    add(&[9], &[8]);
    add(&[1, 10], &[11]);
    // A dead end may be listed twice, and the greatest code may be one.
    add(&[1, 1], &[2]);
    add(&[0, 0], &[1]);
    add(&[9999], &[9998]);
    add(&[1, 1, 1, 1, 10, 10, 10, 10], &[11]);
    // The start is the target and is walled in; the only route leads through the greatest code.
    add(&wall_around(&[0]), &[0]);
    add(&wall_around(&[0, 9, 99, 999, 9999, 8999]), &[8999]);
    // Of the most dead ends, only the last is in the way.
    add(&Vec::from_iter((OPPOSITE..).take(MAX_DEAD_ENDS - 1).chain([1])), &[2]);
    // No route: with no move at all, and with room to turn to and fro.
    for size in 1..=3 {
        add(&wall_around(&[0, 1, 2][..size]), &[size as u32 + 1]);
    }
    cases
}

/// The codes that are one turn from any of these, and are not among the others.
fn beside(codes: &[u32], others: &[u32]) -> Vec<u32> {
    codes.iter().flat_map(|&code| around(code)).filter(|code| !others.contains(code)).collect()
}

/// The dead ends that shut these codes in.
fn wall_around(room: &[u32]) -> Vec<u32> {
    let mut wall = sorted_by_key(beside(room, room), |&code| code as usize);
    wall.dedup();
    wall
}

fn shuffled(random: &mut Random, mut codes: Vec<u32>) -> Vec<u32> {
    std::iter::from_fn(|| random.take(&mut codes)).collect()
}

/// Dead ends lie about the start, and mostly between it and the target.
fn near_target(random: &mut Random, turns: usize) -> LockCase {
    let mut nearby = vec![0];
    let mut target = 0;
    while distance(target) < turns {
        let mut farther = around(target);
        farther.retain(|&next| distance(next) > distance(target));
        nearby.extend_from_slice(&farther);
        target = random.take(&mut farther).unwrap_or(OPPOSITE);
    }
    let share = random.within(&(20..=60));
    nearby.retain(|&code| code != 0 && code != target && random.happens(share));
    LockCase { dead_ends: shuffled(random, nearby), target }
}

/// Winding ways through about so many codes, with the target at their end or else behind the wall.
fn room(random: &mut Random, size: usize) -> LockCase {
    let mut room = vec![0];
    let (mut code, mut turn) = (0, 0);
    for _ in 0..size {
        if random.happens(12) {
            code = room[random.below(room.len())];
        }
        if code == 0 || random.happens(45) {
            turn = random.below(2 * WHEELS);
        }
        code = around(code)[turn];
        if !room.contains(&code) {
            room.push(code);
        }
    }
    let wall = wall_around(&room);
    let outside = beside(&wall, &[&room[..], &wall].concat()).first().copied().filter(|_| random.happens(15));
    LockCase { target: outside.unwrap_or(code), dead_ends: shuffled(random, wall) }
}

/// With each wheel mirrored or not, and the wheels in any order, since searches break their ties in different ways.
fn turned_about(random: &mut Random, codes: &[u32]) -> Vec<u32> {
    let order = shuffled(random, (0..WHEELS as u32).collect());
    let factors: Digits = std::array::from_fn(|_| if random.happens(50) { 9 } else { 1 });
    let change = |it: &mut Digits| *it = std::array::from_fn(|wheel| it[order[wheel] as usize] * factors[wheel]);
    codes.iter().map(|&code| changed(code, &change)).collect()
}

/// The last of these codes is the target, and all around them are dead ends.
fn walled(room: &[u32]) -> LockCase {
    LockCase { dead_ends: wall_around(room), target: room[room.len() - 1] }
}

fn codes_with(has_digits: &dyn Fn(Digits) -> bool) -> Vec<u32> {
    (0..CODES).filter(|&code| has_digits(digits(code))).collect()
}

/// About half the codes between the start and the target are dead ends.
fn dense_box(random: &mut Random) -> LockCase {
    let corner: Digits = std::array::from_fn(|_| random.within(&(1..=3)) as u32);
    let mut room = codes_with(&|digits| digits.iter().zip(corner).all(|(&digit, most)| digit <= most));
    room.retain(|&code| code == 0 || digits(code) == corner || random.happens(50));
    walled(&turned_about(random, &room))
}

/// One corridor that winds round two wheels, and round them again further along a third, for as long as there are dead
/// ends to wall it. Its route has over 100 turns.
fn spiral() -> LockCase {
    const WHEELS_TURNED: &[u8] = b"33333333223333333322333333332233333333223333333311";
    let mut room = vec![0];
    while wall_around(&room).len() <= MAX_DEAD_ENDS {
        let wheel = usize::from(WHEELS_TURNED[(room.len() - 1) % WHEELS_TURNED.len()] - b'0');
        room.push(changed(room[room.len() - 1], &|digits| digits[wheel] += 1));
    }
    walled(&room[..room.len() - 1])
}

/// The most dead ends, and the farthest target.
fn crowded(random: &mut Random) -> LockCase {
    let codes = codes_with(&|code| code != digits(0) && code != digits(OPPOSITE));
    LockCase::new(&shuffled(random, codes)[..MAX_DEAD_ENDS], OPPOSITE)
}

/// 48 codes about the start, far from the target. Every kind of search takes them all, each in its own order.
pub fn walled_box() -> LockCase {
    let room = codes_with(&|digits| matches!(digits, [9 | 0..=2, 0 | 1, 0 | 1, 9 | 0 | 1]));
    LockCase::new(&wall_around(&room), OPPOSITE)
}

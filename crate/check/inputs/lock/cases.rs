//! The locks on which a program is tried. A search of all codes is slow, so most have a near target, or dead ends
//! that shut the start into a small room.

use super::case::{CODES, Digits, HARMLESS_DEAD_END, LockCase, MAX_DEAD_ENDS, OPPOSITE, WHEELS};
use super::case::{around, changed, digits, distance};
use bfs_core::{Random, sorted_by_key};

/// Two ways to the last code. The one that heads straight for it is the longer, so a search that is led by the
/// distance left, and closes a code as it queues it, keeps the wrong one.
const DETOUR: [u32; 15] = [0, 100, 10, 1100, 11, 1101, 1011, 2101, 1001, 3101, 3111, 3110, 3010, 3020, 3021];

pub fn all(random: &mut Random) -> Vec<LockCase> {
    let mut cases = edge_cases();
    for (turns, count) in [(1, 10), (2, 70), (3, 30)] {
        cases.extend((0..count).map(|_| near_target(random, turns)));
    }
    cases.extend((0..100).map(|case| room(random, 3 + case * 2 / 3)));
    cases.extend((0..24).map(|_| detour(random)));
    cases.extend((0..40).map(|_| dense_box(random)));
    for (turns, count) in [(4, 8), (5, 2), (7, 1)] {
        cases.extend((0..count).map(|_| near_target(random, turns)));
    }
    cases.extend([LockCase::new(&[HARMLESS_DEAD_END], 5), spiral(), walled(&[8888]), crowded(random)]);
    cases.retain(LockCase::is_allowed);
    cases
}

fn edge_cases() -> Vec<LockCase> {
    let mut cases = vec![LockCase::new(&[HARMLESS_DEAD_END], 0)];
    cases.extend(around(0).map(|target| LockCase::new(&[HARMLESS_DEAD_END], target)));
    cases.push(LockCase::new(&[0], 1));
    cases.extend([2, 8, 11, 19, 99, 1001, 9999].map(|target| LockCase::new(&[HARMLESS_DEAD_END], target)));
    cases.extend([LockCase::new(&[1], 2), LockCase::new(&[9], 8), LockCase::new(&[1, 10], 11)]);
    // A dead end may be listed twice, and the greatest code may be one.
    cases.extend([LockCase::new(&[1, 1], 2), LockCase::new(&[0, 0], 1), LockCase::new(&[9999], 9998)]);
    cases.push(LockCase::new(&[1, 1, 1, 1, 10, 10, 10, 10], 11));
    // The start is the target and is walled in; the only route leads through the greatest code.
    cases.extend([walled(&[0]), walled(&[0, 9, 99, 999, 9999, 8999])]);
    // Of the most dead ends, only the last is in the way.
    cases.push(LockCase { dead_ends: (OPPOSITE..).take(MAX_DEAD_ENDS - 1).chain([1]).collect(), target: 2 });
    // No route: with no move at all, and with room to turn to and fro.
    cases.extend([LockCase::new(&wall_around(&[0]), 2), LockCase::new(&wall_around(&[0, 1]), 3)]);
    cases.push(LockCase::new(&wall_around(&[0, 1, 2]), 4));
    cases
}

/// The dead ends that shut these codes in.
fn wall_around(room: &[u32]) -> Vec<u32> {
    let around_room = room.iter().flat_map(|&code| around(code)).filter(|code| !room.contains(code)).collect();
    let mut wall = sorted_by_key(around_room, |&code: &u32| code as usize);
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
        let mut farther: Vec<u32> = around(target).filter(|&next| distance(next) > distance(target)).collect();
        nearby.extend(&farther);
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
            turn = random.below(around(code).count());
        }
        code = around(code).nth(turn).unwrap_or(code);
        if !room.contains(&code) {
            room.push(code);
        }
    }
    let wall = wall_around(&room);
    let is_outside = |code: &u32| !room.contains(code) && !wall.contains(code);
    let outside = wall.iter().flat_map(|&code| around(code)).find(is_outside).filter(|_| random.happens(15));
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

fn detour(random: &mut Random) -> LockCase {
    walled(&turned_about(random, &DETOUR))
}

/// About half the codes between the start and the target are dead ends.
fn dense_box(random: &mut Random) -> LockCase {
    let corner: Digits = std::array::from_fn(|_| random.within(&(1..=3)) as u32);
    let is_inside = |&code: &u32| digits(code).iter().zip(corner).all(|(&digit, most)| digit <= most);
    let mut room: Vec<u32> = (0..CODES).filter(is_inside).collect();
    room.retain(|&code| code == 0 || digits(code) == corner || random.happens(50));
    walled(&turned_about(random, &room))
}

/// One corridor that winds round two wheels, and round them again further along a third, for as long as there are dead
/// ends to wall it. Its route has over 100 turns.
fn spiral() -> LockCase {
    let sheet = [(3, 8), (2, 2)].repeat(4).into_iter().chain([(3, 8), (1, 2)]);
    let wheels = sheet.cycle().flat_map(|(wheel, turns)| std::iter::repeat_n(wheel, turns));
    let mut room = vec![0];
    for wheel in wheels {
        room.push(changed(room[room.len() - 1], &|digits| digits[wheel] += 1));
        if wall_around(&room).len() > MAX_DEAD_ENDS {
            break;
        }
    }
    walled(&room[..room.len() - 1])
}

/// The most dead ends, and the farthest target.
fn crowded(random: &mut Random) -> LockCase {
    let mut codes: Vec<u32> = (1..CODES).filter(|&code| code != OPPOSITE).collect();
    LockCase { dead_ends: (0..MAX_DEAD_ENDS).filter_map(|_| random.take(&mut codes)).collect(), target: OPPOSITE }
}

/// 48 codes about the start, far from the target. Every kind of search takes them all, each in its own order.
pub fn walled_box() -> LockCase {
    let is_inside = |&code: &u32| matches!(digits(code), [9 | 0..=2, 0 | 1, 0 | 1, 9 | 0 | 1]);
    LockCase::new(&wall_around(&(0..CODES).filter(is_inside).collect::<Vec<_>>()), OPPOSITE)
}

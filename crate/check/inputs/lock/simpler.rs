//! What can go from a lock: dead ends, and the target's distance.

use super::case::{Digits, HARMLESS_DEAD_END, LockCase, OPPOSITE, WHEELS, around, changed, digits};
use crate::check::judge::stretches;

pub fn all(case: &LockCase) -> Vec<LockCase> {
    let LockCase { dead_ends, target } = case;
    // The dead ends may only serve to make the route long, and a far target does that too.
    let mut simpler = vec![LockCase::new(&[HARMLESS_DEAD_END], *target), LockCase::new(&[HARMLESS_DEAD_END], OPPOSITE)];
    // Each try is cheaper once the target is near, so that comes first.
    simpler.push(LockCase::new(dead_ends, 0));
    simpler.extend(around(0).iter().map(|&target| LockCase::new(dead_ends, target)));
    for wheel in 0..WHEELS {
        let digit = digits(*target)[wheel];
        let one_nearer = if digit > 5 { 1 } else { 9 };
        for turns in [10 - digit, one_nearer] {
            let turn = |digits: &mut Digits| digits[wheel] += turns;
            simpler.extend([LockCase::new(dead_ends, changed(*target, &turn)), moved(case, &turn)]);
        }
    }
    for stretch in stretches(dead_ends.len()) {
        simpler.push(LockCase::new(&[&dead_ends[..stretch.start], &dead_ends[stretch.end..]].concat(), *target));
    }
    // The same lock, mirrored or with its wheels in another order, may have a target that is easier to read.
    for wheel in 0..WHEELS {
        simpler.push(moved(case, &|digits| digits[wheel] = 10 - digits[wheel]));
        simpler.extend((wheel + 1..WHEELS).rev().map(|other| moved(case, &|digits| digits.swap(wheel, other))));
    }
    simpler.retain(LockCase::is_allowed);
    simpler
}

/// With the target and every dead end changed alike.
fn moved(LockCase { dead_ends, target }: &LockCase, change: &dyn Fn(&mut Digits)) -> LockCase {
    let move_along = |&code: &u32| if dead_ends == &[HARMLESS_DEAD_END] { code } else { changed(code, change) };
    LockCase { dead_ends: dead_ends.iter().map(move_along).collect(), target: changed(*target, change) }
}

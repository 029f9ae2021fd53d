//! Drops the groups that are no input: sizes, indices, the answer, and the constants of a program.

use super::groups::{Group, Groups};
use super::role::Role;
use super::shape::is_telling;
use crate::read::source::Source;
use crate::read::text::is_digit;
use crate::read::token::{Kind, is_operand};

pub fn keep_input(source: &Source, groups: &mut Groups) {
    // An output is a number, so a list after it stays to be accounted for.
    groups.retain(|group, codes| group.role != Some(Role::Trailer) || group.is_evident_list(codes, &source.tokens));
    if groups.in_program {
        keep_data(source, groups);
    }
    drop_bare_numbers(groups);
}

/// Among strings, a bare number of another width is no code, unless it is assigned or no string has its role.
fn drop_bare_numbers(groups: &mut Groups) {
    if !groups.all.iter().any(|group| group.quoted) {
        return;
    }
    let has_list = groups.all.iter().any(|group| group.quoted && group.is_list);
    let has_code = groups.all.iter().any(|group| group.quoted && !group.is_list);
    let is_declared = |group: &Group| {
        let fills_gap = match group.role {
            Some(Role::Target) => !has_code,
            Some(Role::DeadEnds) => !has_list,
            _ => group.is_list && !has_list,
        };
        group.quoted || group.is_assigned || fills_gap
    };
    let has_meaning = |group: &Group| group.is_list || group.role.is_some();
    let mut telling = groups.all.iter().filter(|group| has_meaning(group) && is_declared(group));
    let width = telling.find_map(|group| groups.width(group));
    groups.retain(|group, codes| {
        let fits = |code: &&str| width.map_or(has_meaning(group), |width| code.len() == width);
        is_declared(group) || codes.first().is_none_or(fits)
    });
}

/// A program has many constants. Those that are not plainly data stay only to complete what is.
fn keep_data(source: &Source, groups: &mut Groups) {
    let plainly: Vec<bool> = (0..groups.all.len()).map(|index| is_plainly_data(source, groups, index)).collect();
    let data = || groups.all.iter().zip(&plainly).filter_map(|(group, &is_data)| is_data.then_some(group));
    let width = data().find_map(|group| groups.width(group));
    // A search begins with a queue or a set that holds the start, and looks just like a list of dead ends.
    let has_search = source.tokens.iter().any(|token| token.text == "while");
    let lacks_list = !has_search && data().all(|group| !group.is_list);
    let lacks_target = data().all(|group| group.is_list || group.role == Some(Role::Start));

    let completes = |group: &Group| {
        let is_lacking = if group.is_list { lacks_list } else { lacks_target };
        let is_value = group.is_assigned || (group.quoted && is_lacking);
        is_value && width.is_some() && groups.width(group) == width && !is_operand(&source.tokens, group.token)
    };
    let verdicts: Vec<bool> =
        groups.all.iter().zip(&plainly).map(|(group, &is_data)| is_data || completes(group)).collect();
    let mut verdicts = verdicts.into_iter();
    groups.all.retain(|_| verdicts.next() == Some(true));
}

/// Whether a group has a telling code, is a string under a label, or is passed along with its list or its target.
fn is_plainly_data(source: &Source, groups: &Groups, index: usize) -> bool {
    let are_passed = |pair: &[Group]| {
        let [list, code] = pair else { return false };
        let fits = groups.width(list).is_none_or(|width| list.quoted && Some(width) == groups.width(code));
        let mut between = source.tokens[list.last_token + 1..code.token].iter();
        list.is_list && !code.is_list && code.quoted && fits && between.all(|token| token.kind == Kind::Close)
    };
    let neighbours = &groups.all[index.saturating_sub(1)..groups.all.len().min(index + 2)];
    let group = &groups.all[index];
    let codes = groups.codes(group);
    let is_no_number = group.quoted
        || group.is_assigned
        || codes.iter().any(|code| code.starts_with('0'))
        || (codes.len() > 1 && codes.iter().all(|code| is_telling(code)));
    let has_telling_code = is_no_number && codes.iter().any(|code| is_telling(code));
    let is_labelled = group.is_assigned && group.quoted && codes.iter().all(|code| code.contains(is_digit));
    neighbours.windows(2).any(are_passed)
        || ((has_telling_code || is_labelled) && !is_operand(&source.tokens, group.token))
}

//! A lock is a target, with dead ends and a start if it has them.
//!
//! `parts` finds the codes and the lists among the values, and `cases` says which belong together.

mod cases;
mod parts;

use super::choice::{Match, Outcome, Reading, Taken, only};
use super::parse::{Kind, Label, Origin, Parsed, Value};
use super::text::{begins_in, end_of, offset_in};
use super::words::{Role, is_listed, role_of, words_in};
use bfs_core::error::{Alternative, Cause, Error};
use bfs_core::puzzles::lock::Lock;
use cases::{Case, cases};
use parts::{Part, parts};

pub fn read(parsed: &Parsed) -> Outcome {
    let all = parts(parsed);
    let reader = Reader { parsed, all: &all };
    let is_program = parsed.has_calls || all.iter().any(Part::is_quoted);
    let cases_of = |origin| {
        let parts = all.iter().filter(|part| part.origin == origin && !(is_program && part.is_programs_own()));
        Some(cases(parsed, &parts.collect::<Vec<_>>())).filter(|(cases, _)| !cases.is_empty())
    };
    let origins = [Origin::Live, Origin::Comment, Origin::Output, Origin::Stdout];
    let (cases, left_over) = origins.into_iter().find_map(cases_of).unwrap_or_default();
    // Several cases are refused anyway, and what lies between them cannot be told apart.
    let left_over = if cases.len() == 1 { &left_over[..] } else { &[] };
    let mut outcomes = cases.iter().map(|&case| reader.build_whole(case, left_over));
    only(&mut outcomes, Cause::SeveralLocks).unwrap_or_else(|| Err(reader.explain_no_lock()))
}

struct Reader<'p> {
    parsed: &'p Parsed<'p>,
    all: &'p [Part<'p>],
}

impl<'p> Reader<'p> {
    /// Builds a case, unless something outside it could belong to it. Then each thing that it could be is offered.
    fn build_whole(&self, case: Case<'p>, left_over: &[&'p Part<'p>]) -> Outcome {
        let (lock, found) = self.build(case)?;
        if let Some(computed) = self.computed_part(case) {
            return Err(self.parsed.text.fail(Cause::Computed, computed));
        }
        let Some(part) = self.stray_part(case, left_over, &lock) else { return Ok(found) };
        self.check(part)?;
        let joined = Part { codes: [case.dead_codes(), &part.codes].concat().into(), ..part.clone() };
        let mut ways = vec![Case { dead_ends: Some(&joined), ..case }, case];
        if !part.is_list {
            ways.extend([Case { start: Some(part), ..case }, Case { target: Some(part), ..case }]);
        }
        Err(self.offer(part.value.text, &ways))
    }

    /// What computes the dead ends or the start of a case that has none.
    fn computed_part(&self, case: Case) -> Option<&'p str> {
        let origin = case.target?.origin;
        let is_clock = |value: &Value| words_in(value.text).any(|word| is_listed(word, "time Time now perf clock"));
        let is_missing = |part: &&Part| match (part.role, part.value.kind) {
            (Some(Role::DeadEnds), _) => case.dead_ends.is_none(),
            (Some(Role::Start), Kind::Call | Kind::Computed) => case.start.is_none() && !is_clock(part.value),
            _ => false,
        };
        let flaw = self.all.iter().filter(|part| part.origin == origin).filter(is_missing).find_map(|part| part.flaw);
        let mut changes = self.parsed.changes.iter().filter(|it| case.dead_ends.is_none() && it.origin == origin);
        let change = changes.find(|change| role_of(change.variable) == Some(Role::DeadEnds));
        change.map(|change| change.statement).or(flaw.map(|flaw| flaw.text))
    }

    /// A part outside the case that has a code of the lock's length.
    fn stray_part(&self, case: Case<'p>, left_over: &[&'p Part<'p>], lock: &Lock) -> Option<&'p Part<'p>> {
        let (target, target_code) = (case.target?, lock.target().code());
        let is_dead = |code: &str| code.parse().is_ok_and(|number| lock.dead_numbers().binary_search(&number).is_ok());
        let could_belong = |part: &&Part| {
            // A solver has its own "0000", and prose may name a code of the case again.
            let is_named_again =
                part.label == Label::Words && part.codes.iter().all(|code| *code == target_code || is_dead(code));
            let is_known = case.dead_ends.is_some() && part.is_quoted() && (part.is_zeros() || is_named_again);
            let has_length =
                part.codes.iter().any(|code| [target_code.len(), target.codes[0].len()].contains(&code.len()));
            has_length && !is_known && case.parts().all(|(_, own)| !std::ptr::eq(own.value, part.value))
        };
        // Dead ends in a comment may be old ones, or `#` and `//` may mean something else here.
        let is_set_aside = |part: &&Part| {
            let is_unnamed =
                part.origin == Origin::Comment && part.role.is_none() && (part.is_list || part.label == Label::None);
            case.dead_ends.is_none() && part.origin > target.origin && (part.role == Some(Role::DeadEnds) || is_unnamed)
        };
        left_over.iter().copied().chain(self.all.iter().filter(is_set_aside)).find(could_belong)
    }

    fn offer(&self, unnamed: &str, cases: &[Case]) -> Error {
        let place = self.parsed.text.place(unnamed);
        let readings =
            cases.iter().filter_map(|&case| Some(Alternative { place, ..self.build(case).ok()?.1.alternative }));
        self.parsed.text.fail(Cause::UnnamedCode, unnamed).offering(readings.collect())
    }

    fn check(&self, part: &Part) -> Result<(), Error> {
        self.parsed.check(part.value)?;
        if part.is_list && part.value.kind != Kind::List {
            self.parsed.check_end(part.value.text)?;
        }
        part.flaw.map_or(Ok(()), |flaw| Err(self.parsed.refuse(flaw, Cause::NotCode)))
    }

    fn build(&self, case: Case) -> Result<(Lock, Match), Error> {
        let text = self.parsed.text;
        case.parts().try_for_each(|(_, part)| self.check(part))?;
        let Some(target) = case.target else { return Err(self.explain_no_target(case.dead_ends)) };
        let (target_code, start_code) = (self.one_code(target)?, case.start.map(|it| self.one_code(it)).transpose()?);
        let dead_ends = case.dead_codes();
        let lock = Lock::build(start_code.as_deref(), &target_code, dead_ends).map_err(|(error, fault)| {
            // The target and the start are copies, which have no place in the text.
            let copies = [Some((target_code.as_str(), target)), start_code.as_deref().zip(case.start)];
            let Some((copy, part)) = copies.into_iter().flatten().find(|(copy, _)| begins_in(copy, fault)) else {
                return error.at(text.place(fault));
            };
            error.at(text.place(part.codes[0].get(offset_in(copy, fault)..).unwrap_or(part.codes[0])))
        })?;
        let taken: Vec<Taken> = case.parts().map(|(name, part)| Taken::new(text, name, part.value.text)).collect();
        let list = if dead_ends.is_empty() { String::new() } else { format!("\"{}\"", dead_ends.join("\", \"")) };
        let start =
            case.start.filter(|start| !start.is_zeros()).and(start_code).map(|code| format!("\nstart = \"{code}\""));
        let plain = format!("deadends = [{list}]\ntarget = \"{target_code}\"{}", start.unwrap_or_default());
        let is_named = target.is_named() && target.label == Label::Name;
        let is_evident = target.looks_like_code() && (is_named || case.dead_ends.is_some_and(Part::is_quoted));
        let alternative = Alternative { text: plain, place: taken[0].start };
        let reading = Reading { puzzle: Box::new(lock.clone()) as _, notes: Vec::new(), taken };
        Ok((lock, Match { reading, alternative, is_evident }))
    }

    /// A target or a start, which may be written digit by digit.
    fn one_code(&self, part: &Part) -> Result<String, Error> {
        match &part.codes[..] {
            [] | [""] => Err(self.parsed.text.fail(Cause::NotCode, part.value.text)),
            [first, second, ..] if part.codes.iter().any(|digit| digit.len() != 1) => {
                Err(Cause::SeveralCodes.about(first, second).at(self.parsed.text.place(second)))
            }
            digits => Ok(digits.concat()),
        }
    }

    fn explain_no_target(&self, dead_ends: Option<&Part>) -> Error {
        let place = dead_ends.map_or(self.parsed.text.clean.trim_ascii(), |list| end_of(list.value.text));
        let mut targets = self.all.iter().filter(|part| part.role == Some(Role::Target)).take(2).peekable();
        let error = match dead_ends.zip(targets.peek()) {
            Some((list, _)) => self.parsed.text.fail(Cause::NoOwnTarget, list.value.text),
            None => self.parsed.text.fail(Cause::NoTarget, place),
        };
        targets.find_map(|part| self.check(part).err()).unwrap_or(error)
    }

    /// Offers the last code as the target and any other as the start, with a list as dead ends and without.
    fn explain_no_lock(&self) -> Error {
        let is_unnamed = |part: &&Part| !part.is_named() && part.looks_like_code() && !part.codes.is_empty();
        let parts: Vec<&Part> = self.all.iter().filter(is_unnamed).collect();
        let Some(&last) = parts.iter().rfind(|part| !part.is_list).or(parts.last()) else {
            return self.explain_no_target(None);
        };
        if let Some(error) = parts.iter().take(2).chain([&last]).find_map(|part| self.check(part).err()) {
            return error;
        }
        if last.value.kind == Kind::List {
            return self.explain_no_target(Some(last));
        }
        let (&code, before) = last.codes.split_last().expect("it has codes");
        let [target, before] = [&[code], before].map(|codes| Part { codes: codes.into(), ..last.clone() });
        let list = parts.iter().copied().find(|part| part.is_list);
        let start = parts.iter().copied().find(|part| !part.is_list && !std::ptr::eq(*part, last));
        let alone = Case { target: Some(&target), start, dead_ends: None };
        self.offer(code, &[Case { dead_ends: if last.is_list { Some(&before) } else { list }, ..alone }, alone])
    }
}

//! Relates values that stand side by side.

use super::value::{Kind, Label, Value};
use crate::read::text::span;
use crate::read::words::Role;

/// In `deadends, target = [...], "0202"` the last name has got the first value. Takes that label off.
pub fn unlabel_tuples(values: &mut [Value]) {
    let is_next = |value: &Value| value.gap.has_comma && value.gap.line_ends == 0;
    for at in 2..values.len() {
        let [name, first, second] = &mut values[at - 2..=at] else { continue };
        let is_name = matches!(name.kind, Kind::Word | Kind::Prose) && name.label == Label::None;
        if is_name && first.label == Label::Name && second.label != Label::Name && is_next(first) && is_next(second) {
            (first.label, first.name, first.role) = (Label::None, "", None);
        }
    }
}

/// Makes a run of each string or number and the like ones that follow it. In brackets, which are a list already, only
/// a labelled value begins a run, and a comma ends it.
pub fn join_runs<'a>(text: &'a str, values: Vec<Value<'a>>, is_in_brackets: bool) -> Vec<Value<'a>> {
    let may_begin = |value: &Value| !is_in_brackets || value.label == Label::Name || value.role.is_some();
    if !values.iter().any(may_begin) {
        return values;
    }
    let mut joined = Vec::new();
    let mut values = values.into_iter().peekable();
    while let Some(mut run) = values.next() {
        while let Some(next) =
            values.next_if(|next| may_begin(&run) && !(is_in_brackets && next.gap.has_comma) && goes_on(&run, next))
        {
            run = run.inside(Kind::Run);
            run.text = span(text, run.text, next.text);
            run.items.push(next);
        }
        joined.push(run);
    }
    joined
}

fn goes_on(run: &Value, next: &Value) -> bool {
    let (first, last) = match &run.items[..] {
        [first, .., last] if run.kind == Kind::Run => (first, Some(last)),
        _ => (run, None),
    };
    let is_single = |value: &Value| matches!(value.kind, Kind::String | Kind::Number) && value.items.len() < 2;
    if !is_single(first) || next.label != Label::None || next.gap.line_ends > 1 {
        return false;
    }
    let is_joined = next.gap.line_ends == 0 || next.gap.has_comma;
    let is_dead_ends = run.role == Some(Role::DeadEnds);
    // A number under a line of several is a value of its own, and so is a shorter one, such as the answer.
    let is_in_column = last.is_none_or(|last| last.gap.line_ends > 0) && next.text.len() == first.text.len();
    match next.kind {
        // A range or an ellipsis is a part of the run, so that the run is refused.
        Kind::Computed => {
            (is_joined || is_dead_ends) && !next.has(&|part| matches!(part.kind, Kind::Call | Kind::Word))
        }
        Kind::Number => first.kind == Kind::Number && (is_joined || is_dead_ends || is_in_column),
        _ => next.kind == first.kind && is_single(next),
    }
}

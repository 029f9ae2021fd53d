//! What the functions and methods of the usual languages do to a literal.

use super::blocks::is_cell;
use super::value::{Kind, Value};
use crate::read::words::{is_listed, words_in};

/// The words in the names of functions that make a list of their arguments, as in `listOf`.
const LIST_MAKERS: &str = "list array arrays vec vector set tuple seq deque frozenset c qw";
/// Functions that give their one argument in another type.
const WRAPPERS: &str = "from str string byte bytes rune dedent valueof";
/// Methods that give their object in another type, cut into its rows, or without the blanks around it.
const CONVERSIONS: &str = "tostring toowned into* tovec tolist toarray totypedarray tomutablelist toset tochararray \
    as* split* lines strip* lstrip rstrip trim* chomp chars bytes iter map collect clone* copy unwrap cstr";
/// Conversions that are given the name of an encoding.
const ENCODERS: &str = "encode getbytes";
/// Methods that change their object.
const CHANGES: &str = "append* push* emplace* add* insert* extend* update unshift splice shift pop* remove* discard \
    erase delete clear retain reverse";

/// Whether a name is listed, whatever its letter case and its underscores.
fn is_among(name: &str, entries: &str) -> bool {
    is_listed(&name.replace('_', "").to_ascii_lowercase(), entries)
}

/// `rows.join("\n")` is one too, but not `"\n".join(rows)`. The arguments of one bring in no cells and compute nothing.
pub fn is_conversion(method: &str, object: &Value, arguments: Option<&Value>) -> bool {
    let has_cells = |string: &Value| string.content().replace("\\n", "").contains(is_cell);
    let adds = |part: &Value| part.kind == Kind::Number || (part.is_quoted() && has_cells(part));
    let is_plain = is_among(method, ENCODERS) || !arguments.is_some_and(|arguments| arguments.has(&adds));
    is_plain
        && (is_among(method, CONVERSIONS)
            || is_among(method, ENCODERS)
            || (method == "join" && object.kind == Kind::List))
}

/// Whether a value that is assigned to a variable is computed, and is more than a conversion of that variable.
pub fn computes_variable(value: &Value) -> bool {
    let method = value.text.strip_prefix(value.name).and_then(|rest| rest.strip_prefix('.')?.split('(').next());
    let is_converted =
        value.kind == Kind::Call && method.is_some_and(|method| is_conversion(method, value, Some(value)));
    matches!(value.kind, Kind::Call | Kind::Computed) && !value.name.is_empty() && !is_converted
}

pub fn changes_its_object(method: &str) -> bool {
    is_among(method, CHANGES)
}

/// The value of a call, which has its arguments as items. `callee` is the function's whole name, such as `List.of`.
pub fn resolve<'a>(callee: &str, mut call: Value<'a>) -> Value<'a> {
    let last_word = words_in(callee).filter(|word| !is_among(word, "of new")).last().unwrap_or_default();
    let makes_list = is_among(last_word, LIST_MAKERS);
    let name = callee.rsplit(['.', ':']).next().unwrap_or(callee);
    let is_its_argument = match &call.items[..] {
        [only] => is_among(name, WRAPPERS) || (makes_list && matches!(only.kind, Kind::List | Kind::Word)),
        _ => false,
    };
    if is_its_argument {
        return call.items.remove(0);
    }
    // The last word of `new List<string>()` is the type of its items.
    if makes_list || (call.items.is_empty() && is_among(last_word, WRAPPERS)) {
        call.kind = Kind::List;
    }
    call
}

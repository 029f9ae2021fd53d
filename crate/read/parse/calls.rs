//! What the functions and methods of the usual languages do to a literal.

use super::value::{Kind, Value};
use crate::read::words::{is_listed, words_in};

/// The words in the names of functions that make a list of their arguments, as in `listOf`.
const LIST_MAKERS: &str = "list array arrays vec vector set tuple seq deque frozenset c";
/// Functions that give their one argument in another type.
const WRAPPERS: &str = "from str string byte bytes rune dedent valueof";
/// Methods that give their object in another type, cut into its rows, or without the blanks around it.
const CONVERSIONS: &str = "tostring toowned into* tovec tolist toarray totypedarray tomutablelist toset tochararray as* \
    split* lines strip* lstrip rstrip trim* chomp chars bytes getbytes encode iter map collect clone* copy unwrap cstr";
const CHANGES: &str = "append* push* emplace* add* insert* extend* update unshift splice shift pop* remove* discard erase \
    delete clear retain";

/// Whether a name is listed, whatever its letter case and its underscores.
fn is_among(name: &str, entries: &str) -> bool {
    is_listed(&name.replace('_', "").to_ascii_lowercase(), entries)
}

/// `rows.join("\n")` is one too, but not `"\n".join(rows)`.
pub fn is_conversion(method: &str, object: &Value) -> bool {
    is_among(method, CONVERSIONS) || (method == "join" && object.kind == Kind::List)
}

pub fn changes_its_object(method: &str) -> bool {
    is_among(method, CHANGES)
}

/// The value of a call, which has its arguments as items. `callee` is the function's whole name, such as `List.of`.
pub fn resolve<'a>(callee: &str, mut call: Value<'a>) -> Value<'a> {
    let last_word = words_in(callee).filter(|word| !is_among(word, "of new")).last().unwrap_or_default();
    let makes_list = is_among(last_word, LIST_MAKERS) || (is_among(last_word, "string") && callee.contains('<'));
    let is_its_argument = match &call.items[..] {
        [only] => is_among(last_word, WRAPPERS) || (makes_list && matches!(only.kind, Kind::List | Kind::Word)),
        _ => false,
    };
    if is_its_argument {
        return call.items.remove(0);
    }
    if makes_list {
        call.kind = Kind::List;
    }
    call
}

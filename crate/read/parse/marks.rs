//! Comments, and the marks at the start of a line that say nothing about its values.

use super::blocks::is_cell;

/// The length of a line's bullet, item number, heading signs, prompt or table border. `...` is a prompt only in a
/// text that has `>>>`.
pub fn margin(line: &str, has_prompts: bool) -> usize {
    let is_mark = |mark: &str| match mark {
        "-" | "*" | "•" | "$" | "##" | "###" | "####" | "...:" => true,
        "..." => has_prompts,
        _ => {
            let number = mark.strip_suffix(['.', ')', ':']).filter(|number| number.len() < 4);
            number.is_some_and(|number| number.parse::<u16>().is_ok()) || mark.bytes().all(|sign| sign == b'>')
        }
    };
    if line.starts_with("+-") {
        return line.len() - line.trim_start_matches(['+', '-']).len();
    }
    let mut rest = line;
    loop {
        let start = rest.trim_start_matches([' ', '\t']);
        match start.bytes().take(8).position(|byte| byte == b' ').map(|end| start.split_at(end)) {
            Some((mark, after)) if is_mark(mark) => rest = after,
            _ => return line.len() - rest.len(),
        }
    }
}

/// The content and the length of the comment that begins the rest of a text.
pub fn comment<'a>(before: &str, rest: &'a str) -> Option<(&'a str, usize)> {
    for (opening, closing) in [("/*", "*/"), ("(* ", "*)"), ("<!--", "-->")] {
        if let Some(after) = rest.strip_prefix(opening) {
            // An unclosed comment is none. The search ends at the next opening, which keeps it linear.
            let (content, _) = after.split(opening).next()?.split_once(closing)?;
            return Some((content, opening.len() + content.len() + closing.len()));
        }
    }
    let is_apart = before.is_empty() || before.ends_with([' ', '\t', '\n', ',']);
    let begins_line = || before.trim_end_matches([' ', '\t']).bytes().next_back().is_none_or(|last| last == b'\n');
    let is_comment = match rest.as_bytes() {
        // Not in a URL.
        [b'/', b'/', ..] => !before.ends_with(':'),
        // Lisp's sets and vectors.
        [b'#', b'{' | b'(', ..] => false,
        // Not `Case #1`.
        [b'#', b'0'..=b'9', ..] | [b'%', b'%', ..] | [b';', b';', ..] => begins_line(),
        [b'%' | b';', b' ', letter, ..] => begins_line() && letter.is_ascii_alphabetic(),
        [b'#', ..] => is_apart && !has_only_closing_quote(rest),
        [b'-', b'-', b' ', next, ..] => is_apart && !next.is_ascii_digit(),
        _ => false,
    };
    let line = is_comment.then(|| rest.split('\n').next())??;
    Some((line.trim_start_matches(['/', '!', '#', '%', ';', '-']), line.len()))
}

/// Whether a text begins with a row that has lost its opening quote.
fn has_only_closing_quote(text: &str) -> bool {
    text.trim_start_matches(is_cell).strip_prefix(['"', '\'', '”']).is_some_and(|after| !after.starts_with(is_cell))
}

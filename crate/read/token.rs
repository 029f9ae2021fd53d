//! What most languages have in common: words, strings, brackets, and `:` or `=` after a name.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Word,
    /// Its text is what stands between the quotes.
    Quoted,
    /// `[`, `{` or `(`.
    Open,
    Close,
    /// The `:` or `=` that makes a label of what stands before it.
    Assign,
    /// `==`, `<=` and their like.
    Compare,
    LineEnd,
}

#[derive(Clone, Copy, Debug)]
pub struct Token<'a> {
    pub kind: Kind,
    /// The number of brackets around it.
    pub depth: u8,
    pub text: &'a str,
}

impl Token<'_> {
    /// Whether it opens or closes a list, as opposed to a call.
    pub fn is_list_bracket(&self) -> bool {
        matches!(self.kind, Kind::Open | Kind::Close) && !matches!(self.text, "(" | ")")
    }

    /// Whether the next token begins where this one ends.
    pub fn touches(&self, next: &Self) -> bool {
        self.text.as_bytes().as_ptr_range().end == next.text.as_ptr()
    }
}

/// The kind of the token before this one. The text's start counts as a line end.
pub fn kind_before(tokens: &[Token], index: usize) -> Kind {
    tokens[..index].last().map_or(Kind::LineEnd, |token| token.kind)
}

/// The kind of the token after this one. The text's end counts as a line end.
pub fn kind_after(tokens: &[Token], index: usize) -> Kind {
    tokens.get(index + 1).map_or(Kind::LineEnd, |token| token.kind)
}

/// Whether this token is a string that is a value, not the name of one.
pub fn is_string_value(tokens: &[Token], index: usize) -> bool {
    tokens[index].kind == Kind::Quoted && kind_after(tokens, index) != Kind::Assign
}

/// Whether a program tests something against this token, as in `cell == '@'` or `"0000" in seen`.
pub fn is_operand(tokens: &[Token], index: usize) -> bool {
    let is_test = |token: &Token| token.kind == Kind::Compare || (token.kind == Kind::Word && token.text == "in");
    let follows_test = tokens[..index].last().is_some_and(|last| is_test(last) || last.text == "case");
    follows_test || tokens.get(index + 1).is_some_and(is_test)
}

//! What a text is parsed into.

use crate::read::words::Role;

/// Where in a text a value comes from. A puzzle is taken from the first of these that holds one.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Origin {
    #[default]
    Live,
    Comment,
    /// Under a label of the output, or of something else that is no input.
    Output,
    Stdout,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    /// Its items are the values of a case that is written inside it.
    String,
    Number,
    /// One bare word: a name, or a string without quotes.
    Word,
    /// Several bare words.
    Prose,
    /// Items in brackets, or in a call that only makes a list of them.
    List,
    /// Strings or numbers that follow one another without brackets.
    Run,
    /// Lines of cells, with the index of their block.
    Rows(u32),
    /// Its items are the arguments.
    Call,
    /// It has an operator, a spread, a range, an ellipsis or a method in it. Its items are the operands.
    Computed,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Label {
    #[default]
    None,
    /// Words stand before the value.
    Words,
    /// A name and `=` or `:` do, or a heading.
    Name,
}

/// What stands between a token or a value and the one before.
#[derive(Clone, Copy, Default)]
pub struct Gap {
    pub has_blank: bool,
    pub has_comma: bool,
    /// The end of a sentence.
    pub has_stop: bool,
    pub line_ends: u8,
}

impl Gap {
    pub const LINE_END: Self = Self { has_blank: false, has_comma: false, has_stop: false, line_ends: 1 };

    pub fn ends_phrase(self) -> bool {
        self.has_comma || self.has_stop || self.line_ends > 0
    }

    pub fn is_empty(self) -> bool {
        !self.has_blank && !self.ends_phrase()
    }
}

pub struct Value<'a> {
    pub kind: Kind,
    /// A slice of the clean text, with the value's quotes or brackets.
    pub text: &'a str,
    /// The bytes of the opening and the closing quote.
    pub quotes: [u8; 2],
    pub items: Vec<Value<'a>>,
    pub label: Label,
    /// The variable or the field that it is assigned to.
    pub name: &'a str,
    pub role: Option<Role>,
    pub origin: Origin,
    pub gap: Gap,
}

impl<'a> Value<'a> {
    pub fn new(kind: Kind, text: &'a str) -> Self {
        let (items, label, origin, gap) = Default::default();
        Self { kind, text, quotes: [0; 2], items, label, name: "", role: None, origin, gap }
    }

    /// A value of another kind that has this one as its first item, and takes over its label.
    pub fn inside(self, kind: Kind) -> Self {
        if self.kind == kind {
            return self;
        }
        let Self { text, label, name, role, origin, gap, .. } = self;
        let item = Self { label: Label::None, name: "", role: None, ..self };
        Self { kind, text, quotes: [0; 2], items: vec![item], label, name, role, origin, gap }
    }

    /// The text without its quotes.
    pub fn content(&self) -> &'a str {
        let [opening, closing] = self.quotes.map(usize::from);
        &self.text[opening..self.text.len() - closing]
    }

    pub fn is_quoted(&self) -> bool {
        self.quotes[0] > 0
    }

    pub fn is_list(&self) -> bool {
        matches!(self.kind, Kind::List | Kind::Run)
    }

    pub fn is_scalar(&self) -> bool {
        matches!(self.kind, Kind::String | Kind::Number | Kind::Word)
    }

    /// Whether this value or any inside it passes a test.
    pub fn has(&self, test: &dyn Fn(&Self) -> bool) -> bool {
        test(self) || self.items.iter().any(|item| item.has(test))
    }
}

//! What can be wrong with an input, and the conventions that can be applied to one. Each has a name and a place; the
//! JavaScript side turns the name into a sentence in the reader's language.

use serde::Serialize;
use std::fmt;

/// A place in a text, or in a maze's rows. Both numbers count from 1, and columns count characters.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Place {
    /// The line.
    pub line: usize,
    /// The column.
    pub column: usize,
}

impl Place {
    #[doc(hidden)]
    pub fn new(line: usize, column: usize) -> Self {
        Self { line, column }
    }
}

/// The kind of an [`Error`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ErrorCode {
    /// The input is not this puzzle.
    InvalidInput,
    /// The input could be several puzzles.
    AmbiguousInput,
    /// The input passes a limit.
    TooLarge,
    /// An argument makes no sense for this puzzle.
    InvalidOption,
}

impl ErrorCode {
    /// The name by which JavaScript knows it.
    #[doc(hidden)]
    pub fn name(self) -> &'static str {
        match self {
            Self::InvalidInput => "invalid-input",
            Self::AmbiguousInput => "ambiguous-input",
            Self::TooLarge => "too-large",
            Self::InvalidOption => "invalid-option",
        }
    }
}

/// Declares a set of remarks, each with the name that JavaScript knows it by and an English sentence.
macro_rules! remarks {
    ($set:ident { $($variant:ident $name:literal $sentence:literal,)* }) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum $set { $($variant,)* }

        impl $set {
            pub fn name(self) -> &'static str {
                match self { $(Self::$variant => $name,)* }
            }

            fn sentence(self) -> &'static str {
                match self { $(Self::$variant => $sentence,)* }
            }
        }
    };
}

remarks!(Cause {
    Empty "empty" "the input is empty",
    NotText "not-text" "these bytes are neither UTF-8 nor UTF-16 with a byte-order mark",
    LoneQuote "lone-quote" "this quote has no partner",
    Unclosed "unclosed" "this `{0}` is never closed; the text may be cut short",
    Unopened "unopened" "this `{0}` closes nothing",
    Computed "computed" "`{0}` is computed; write its value out",
    CutShort "cut-short" "`{0}` stands for something that was left out",
    TwoPuzzles "two-puzzles" "the text also holds the input of another puzzle: the {0}",
    OtherPuzzle "other-puzzle" "this is the input of another puzzle: the {0}",
    NoMaze "no-maze" "there are no rows of cells",
    NotRow "not-row" "`{0}` stands among the rows, and is no row",
    RowApart "row-apart" "`{0}` stands apart from the maze, and could be a part of it",
    UnevenDigits "uneven-digits" "this row of digits differs in length from the others",
    Blank "blank" "this blank could be an open cell or a gap",
    SizeDiffers "size-differs" "the size is `{0}`, but the rows are {1}",
    PlaceByNumbers "place-by-numbers" "`{0}` may give a place by numbers; mark it in the rows",
    UnknownLetter "unknown-letter" "`{0}` could be a wall or an open cell",
    NoStart "no-start" "the maze has no start, `@`",
    Stray "stray" "`{0}` is not one of `#`, `.`, `@` and the Latin letters",
    LookAlike "look-alike" "`{0}` only looks like `{1}`",
    Exit "has-exit" "`{0}` belongs to a maze with an exit",
    Robots "has-robots" "mazes with four robots have rules of their own",
    NoExit "no-exit" "the maze has no exit, `^`",
    NoStartSign "no-start-sign" "the maze has no start: `@`, `S`, `0` or `*`",
    ClosedCorner "closed-corner" "the maze has no start, and its first and last cell are not both open",
    StrayInExit "stray-in-exit" "`{0}` is not one of `#`, `.`, `@`, `^` and the Latin letters",
    TooManyRobots "too-many-robots" "there are more than 8 robots",
    WhichExit "which-exit" "both `{1}` and `{0}` could be the exit",
    ExitOrDoor "exit-or-door" "`{0}` could be the exit, or the door of key `{1}`",
    NoPasscode "no-passcode" "there is no passcode",
    NoTarget "no-target" "there is no target",
    NoOwnTarget "no-own-target" "the dead ends `{0}` have no target of their own",
    NotDigit "not-digit" "`{0}` in `{1}` is not a digit",
    CodeLength "code-length" "`{0}` and the target `{1}` differ in length",
    SeveralStarts "several-starts" "the maze has several starts",
    SeveralMazes "several-mazes" "there are several mazes",
    SeveralPasscodes "several-passcodes" "there are several passcodes",
    UnnamedPasscode "unnamed-passcode" "it is not clear what the passcode is",
    UnnamedCode "unnamed-code" "no label says whether `{0}` is the target, the start or dead ends",
    NotCode "not-code" "`{0}` stands where a code belongs, and is none",
    SeveralCodes "several-codes" "both `{0}` and `{1}` stand where one code belongs",
    TooManyCases "too-many-cases" "there are more than 50 cases; those among the first 50 are listed",
    SeveralLocks "several-locks" "there are several locks",
    TextTooLarge "text-too-large" "the text is larger than 8 MiB",
    Cluttered "cluttered" "there is far more text here than a puzzle needs",
    TooDeep "too-deep" "brackets are nested more than 64 deep",
    MazeTooLarge "maze-too-large" "the maze is larger than 1,000 × 1,000",
    PasscodeTooLong "passcode-too-long" "the passcode is longer than 1,024 bytes",
    TooManyWheels "too-many-wheels" "`{0}` has more than 6 wheels",
    ForeignMistake "foreign-mistake" "this mistake belongs to another puzzle",
    CannotGenerate "cannot-generate" "sides must be 1 to 1,000, with up to 26 keys and room for them",
});

remarks!(Assumption {
    UnevenRows "uneven-rows" "the rows differ in length; what is missing was read as wall",
    LeftOut "left-out" "`{0}` was read as a title, and not as a row",
    SpacesAsCells "spaces-as-cells" "blanks were read as open cells",
    SpacesAsGaps "spaces-as-gaps" "spaces were read as gaps between cells",
    IndentIgnored "indent-ignored" "the indentation was ignored",
    HashAsComment "hash-as-comment" "the `#` before each row was read as a comment sign",
    RowsJoined "rows-joined" "rows on both sides of an empty line were read as one maze",
    RowsSplit "rows-split" "one line was read as several rows",
    Ellipsis "ellipsis" "`…` was read as three open cells",
    StartSign "start-sign" "`{0}` was read as the start",
    ExitSign "exit-sign" "`{0}` was read as an exit",
    Signs "signs" "`{0}` was read as the start, and `{1}` as an exit",
    WallSign "wall-sign" "`{0}` was read as a wall",
    GroundSigns "ground-signs" "`{0}` was read as an open cell, and `{1}` as a wall",
    Corners "corners" "the route goes from the first cell to the last, in four directions and not eight",
    KeylessDoor "keyless-door" "`{0}` was read as a door, and has no key",
    DoorlessKey "doorless-key" "`{0}` was read as a key, and has no door",
    MaybeExit "maybe-exit" "there are no keys; if a letter marks the exit, this is a maze with an exit",
    WithoutExit "without-exit" "the maze has no exit",
    TimeLimit "time-limit" "the time limit `{0}` was ignored; its judge prints -1 unless the steps are fewer",
    FourRobots "four-robots" "the start and the open cells around it became four robots between walls",
});

/// Why an input or an argument was refused.
///
/// ```
/// use bfs_frontier::{ErrorCode, Maze};
///
/// let error = Maze::new(&["@.a", "#?#"]).unwrap_err();
/// assert_eq!(error.code(), ErrorCode::InvalidInput);
/// assert!(error.to_string().starts_with("line 2, column 2: `?`"));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error {
    #[doc(hidden)]
    pub cause: Cause,
    puzzle: Option<&'static str>,
    #[doc(hidden)]
    pub context: Box<Context>,
}

/// One way to read a text that was refused.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Alternative {
    /// That puzzle alone, as a text that reads in one way.
    pub text: String,
    /// Where it begins in the refused text, or where it differs from the other readings.
    pub place: Place,
}

/// A convention that was applied while reading an input.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Note {
    #[doc(hidden)]
    pub assumption: Assumption,
    #[doc(hidden)]
    pub context: Box<Context>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Context {
    pub place: Option<Place>,
    pub quotes: [String; 2],
    pub readings: Vec<Alternative>,
}

impl Context {
    pub fn quoting(first: &str, second: &str) -> Box<Self> {
        Box::new(Self { place: None, quotes: [excerpt(first), excerpt(second)], readings: Vec::new() })
    }

    fn fill(&self, sentence: &str) -> String {
        let place =
            self.place.map_or(String::new(), |Place { line, column }| format!("line {line}, column {column}: "));
        let [first, second] = &self.quotes;
        place + &sentence.split("{1}").map(|part| part.replace("{0}", first)).collect::<Vec<_>>().join(second)
    }
}

/// The text's beginning, on one line.
fn excerpt(text: &str) -> String {
    let start = match text.char_indices().nth(40) {
        Some((cut, _)) => String::from(&text[..cut]) + "…",
        None => text.into(),
    };
    start.replace("\r\n", "↵").replace(['\r', '\n'], "↵")
}

impl Cause {
    pub fn about(self, first: &str, second: &str) -> Error {
        Error { cause: self, puzzle: None, context: Context::quoting(first, second) }
    }
}

#[doc(hidden)]
impl From<Cause> for Error {
    fn from(cause: Cause) -> Self {
        cause.about("", "")
    }
}

impl Error {
    /// What kind of error this is.
    pub fn code(&self) -> ErrorCode {
        use Cause::*;
        match self.cause {
            SeveralStarts | SeveralMazes | SeveralPasscodes | SeveralLocks | SeveralCodes | TooManyCases
            | TwoPuzzles | WhichExit | ExitOrDoor | UnknownLetter | RowApart | Blank | SizeDiffers
            | UnnamedPasscode | UnnamedCode => ErrorCode::AmbiguousInput,
            TextTooLarge | Cluttered | TooDeep | MazeTooLarge | PasscodeTooLong | TooManyWheels | TooManyRobots => {
                ErrorCode::TooLarge
            }
            ForeignMistake | CannotGenerate => ErrorCode::InvalidOption,
            _ => ErrorCode::InvalidInput,
        }
    }

    /// Where the fault is, if it has a place.
    pub fn place(&self) -> Option<Place> {
        self.context.place
    }

    /// The puzzle that the input belongs to, if it is another one's: `maze`, `exit`, `robots`, `vault` or `lock`.
    pub fn puzzle(&self) -> Option<&'static str> {
        self.puzzle
    }

    /// The puzzles that a refused text could mean, if there are any.
    ///
    /// ```
    /// use bfs_frontier::{Maze, read};
    ///
    /// let error = read::<Maze>("[\"@.a\"]\n[\"@..b\"]").unwrap_err();
    /// assert_eq!(error.readings()[1].text, "@..b");
    /// ```
    pub fn readings(&self) -> &[Alternative] {
        &self.context.readings
    }

    #[doc(hidden)]
    pub fn offering(mut self, readings: Vec<Alternative>) -> Self {
        for reading in readings {
            if self.readings().iter().all(|known| known.text != reading.text) {
                self.context.readings.push(reading);
            }
        }
        self
    }

    #[doc(hidden)]
    pub fn belonging_to(self, puzzle: &'static str) -> Self {
        Self { puzzle: Some(puzzle), ..self }
    }

    #[doc(hidden)]
    pub fn at(mut self, place: Place) -> Self {
        self.context.place = Some(place);
        self
    }
}

impl fmt::Display for Error {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&self.context.fill(self.cause.sentence()))
    }
}

impl std::error::Error for Error {}

impl Note {
    /// For exact data, in which a note has no place and quotes nothing.
    #[doc(hidden)]
    pub fn plain(assumption: Assumption) -> Self {
        Self { assumption, context: Box::default() }
    }

    /// A stable name for what was assumed, such as `uneven-rows`.
    pub fn code(&self) -> &'static str {
        self.assumption.name()
    }
}

impl fmt::Display for Note {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&self.context.fill(self.assumption.sentence()))
    }
}

//! Words: what a label says about its value, and how a word differs from a row of keys and doors.

pub use bfs_core::scan::is_listed;

/// In a name of several words, such as `expectedGrid`, the earliest of these counts.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Role {
    DeadEnds,
    /// What a program printed, up to the next case.
    Stdout,
    /// A paragraph about the answer.
    Explanation,
    Output,
    /// What a program keeps for itself, such as a route, a queue or a file's name.
    Other,
    Target,
    Start,
    Passcode,
    Rows,
    Input,
    /// The title of a case.
    Title,
}

/// In lower case. An entry that ends in `*` is the beginning of a word.
const LABELS: [(Role, &str); 14] = [
    (Role::DeadEnds, "dead deadend* deads* deadlock* forbid* blocked avoid*"),
    (Role::DeadEnds, "тупик* запре* 死* bloque* sackgass* impasse* 데드* デッド*"),
    (Role::Stdout, "stdout stderr 标准输出*"),
    (Role::Explanation, "expla* explic* erklär* объясн* поясн* 解释* 解釋* 설명 説明*"),
    (Role::Output, "output* answer* ans result* expect* want"),
    (Role::Output, "вывод* ответ* ожида* 输出* 輸出* 预期* 출력 出力* salida saída sortie ausgabe"),
    (Role::Other, "path* route* queue neighbo* steps dirs directions путь маршрут* 路径*"),
    (Role::Other, "time file filename name id count size length len"),
    (Role::Target, "target targets goal dest destination цел* 目标* 目標* 목표 objetivo alvo cible ziel"),
    (Role::Start, "start* init initial source src старт* начал* 初始* 起始* 起点* 시작 inicio inicial"),
    (Role::Passcode, "passcode* password salt seed secret puzzle пароль 密码*"),
    (Role::Rows, "grid* maze* map board matrix rows лабиринт* сетка"),
    (Role::Input, "input* stdin ввод* вход* 输入* 輸入* 입력 入力* entrada entrée eingabe"),
    (Role::Title, "example* sample case test* title text copy eof пример* 示例* 예제"),
];
/// These are common in prose and in other labels, so they count only just before `=` or `:`, and after the others.
const WEAK_LABELS: [(Role, &str); 3] =
    [(Role::Target, "to end finish"), (Role::Start, "from begin"), (Role::Passcode, "key code combination")];
/// No label is longer than this many bytes.
const MAX_LABEL: usize = 40;

/// The role of a word, or of a name such as `my_deadends2`.
pub fn role_of(name: &str) -> Option<Role> {
    look_up(name, &LABELS)
}

pub fn weak_role_of(name: &str) -> Option<Role> {
    look_up(name, &WEAK_LABELS)
}

fn look_up(name: &str, labels: &[(Role, &str)]) -> Option<Role> {
    if !(2..=MAX_LABEL).contains(&name.len()) {
        return None;
    }
    let words: Vec<String> = words_in(name).map(lower_case).collect();
    let is_named = |entries: &str| words.iter().any(|word| is_listed(word, entries));
    labels.iter().find(|(_, entries)| is_named(entries)).map(|&(role, _)| role)
}

/// Only for the scripts of the words that are looked up, since Unicode's whole tables are large.
pub fn lower_case(word: &str) -> String {
    let lower = |letter: char| match letter {
        'A'..='Z' | 'À'..='Þ' | 'А'..='Я' => char::from_u32(letter as u32 + 0x20).unwrap_or(letter),
        _ => letter,
    };
    word.chars().map(lower).collect()
}

/// Whether a call or a name, such as `getLine`, has one of the listed words in the name of its function.
pub fn is_call_to(call: &str, entries: &str) -> bool {
    let callee = call.split('(').next().unwrap_or_default();
    words_in(callee).any(|word| is_listed(&lower_case(word), entries))
}

/// The runs of letters, cut also before each capital that follows a small letter.
pub fn words_in(text: &str) -> impl Iterator<Item = &str> {
    let mut rest = text;
    std::iter::from_fn(move || {
        rest = rest.trim_start_matches(|next| !is_letter(next));
        let mut is_after_small = false;
        let end = rest.find(|next: char| {
            let ends = !is_letter(next) || (is_after_small && next.is_ascii_uppercase());
            is_after_small = next.is_ascii_lowercase();
            ends
        });
        let (word, after) = rest.split_at(end.unwrap_or(rest.len()));
        rest = after;
        (!word.is_empty()).then_some(word)
    })
}

/// A letter of any script. Beyond ASCII, that is whatever lies outside the common blocks of punctuation.
pub fn is_letter(character: char) -> bool {
    match character {
        '\0'..='\u{bf}' => character.is_ascii_alphabetic(),
        '×' | '\u{2000}'..='\u{303f}' | '\u{fe00}'..='\u{ff0f}' | '\u{ff1a}'..='\u{ff20}' => false,
        '［' | '］' | '｛' | '｝' => false,
        _ => true,
    }
}

pub fn is_word_part(character: char) -> bool {
    is_letter(character) || character.is_ascii_digit() || character == '_'
}

/// Whether a text has letters that read as a word. Keys and doors mostly run from `a` to `f`, or in order, or
/// change case at random, and some judges draw in `X` and `O`.
pub fn has_word(text: &str) -> bool {
    words_in(text).any(|word| {
        if !word.is_ascii() {
            return word.matches(|letter: char| !letter.is_ascii()).count() > 1 || word.len() > 4;
        }
        let letters = || word.bytes().map(|letter| letter.to_ascii_lowercase());
        let has_one_case = |part: &str| part.bytes().all(|letter| letter.is_ascii_lowercase() == (part >= "a"));
        word.len() > 2
            && has_one_case(&word[1..])
            && letters().any(|letter| b"aeiouy".contains(&letter))
            && letters().any(|letter| letter > b'f')
            && !letters().is_sorted()
            && word.trim_matches(['X', 'O']).len() > 1
    })
}

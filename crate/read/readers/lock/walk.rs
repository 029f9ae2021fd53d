//! Finds the codes in a text, and sorts them into groups under the labels that stand before them.

use super::groups::{Group, Groups, SEPARATORS};
use super::role::Role;
use super::shape::{begins_list, follows_arrow, is_assigned, is_gap, is_program, looks_like_code};
use crate::read::output::{Reach, output_label};
use crate::read::source::Source;
use crate::read::text::{is_digit, is_line_end, last_line, trim};
use crate::read::token::{Kind, Token, kind_after, kind_before};
use crate::read::words::Words;

const INPUT: Words = Words::whole(&["input", "ввод", "输入"]);

pub fn find_groups<'a>(source: &Source<'a>) -> Groups<'a> {
    let mut walk = Walk::new(source);
    for (index, token) in source.tokens.iter().enumerate() {
        match token.kind {
            Kind::Word | Kind::Quoted if walk.is_code(index) => walk.add_code(index),
            Kind::Word | Kind::Quoted => walk.pass_word(index),
            Kind::Close if token.is_list_bracket() => walk.close_list(index),
            Kind::Assign | Kind::Compare => walk.parted = true,
            Kind::LineEnd => walk.end_line(index),
            Kind::Open | Kind::Close => {}
        }
    }
    walk.end_output(source.text.len());
    walk.groups
}

#[derive(Clone, Copy)]
struct Label {
    role: Role,
    is_assigned: bool,
    /// Whether its line has ended.
    is_above: bool,
}

/// An expected output that has begun.
struct Output {
    offset: usize,
    reach: Reach,
}

/// One pass over the tokens.
struct Walk<'s, 'a> {
    source: &'s Source<'a>,
    tokens: &'s [Token<'a>],
    groups: Groups<'a>,
    /// The role that the next group will take.
    label: Option<Label>,
    output: Option<Output>,
    /// Whether something has ended the last group.
    parted: bool,
    /// The number of words since the last code or line end.
    words: usize,
    /// Whether this line has had no code yet.
    new_line: bool,
    /// Saves a look behind each of a million codes.
    may_have_arrows: bool,
}

impl<'s, 'a> Walk<'s, 'a> {
    fn new(source: &'s Source<'a>) -> Self {
        Self {
            source,
            tokens: &source.tokens,
            groups: Groups { in_program: is_program(&source.tokens), ..Groups::default() },
            label: None,
            output: None,
            parted: true,
            words: 0,
            new_line: true,
            may_have_arrows: source.count(|byte| byte == b'>' || !byte.is_ascii()) > 0,
        }
    }

    /// The last group, if this token could still join it.
    fn open_group(&self, token: &Token) -> Option<&Group> {
        self.groups.all.last().filter(|group| !self.parted && self.tokens[group.token].depth == token.depth)
    }

    /// Where a code is due, any string or word counts as one, so that its fault is reported.
    fn is_code(&self, index: usize) -> bool {
        if kind_after(self.tokens, index) == Kind::Assign {
            return false;
        }
        let token = &self.tokens[index];
        let group = self.open_group(token);
        if token.kind == Kind::Quoted {
            let is_labelled = self.label.is_some_and(|label| label.role != Role::Trailer);
            let in_list = group.is_some_and(|group| group.is_list);
            return is_labelled || in_list || looks_like_code(trim(token.text));
        }
        match group {
            Some(group) if token.depth > 0 && group.is_list && !group.quoted => true,
            Some(_) => looks_like_code(token.text),
            None => looks_like_code(token.text) && !self.is_array_length(index) && !self.is_no_route(token.text),
        }
    }

    fn add_code(&mut self, index: usize) {
        let token = &self.tokens[index];
        let code = trim(token.text);
        let joins = self.open_group(token).is_some_and(|group| self.continues(group, index, code));
        let position = self.groups.codes.len();
        self.groups.codes.push(code);
        if joins && let Some(group) = self.groups.all.last_mut() {
            group.codes.end = position + 1;
            group.last_token = index;
            group.is_list = true;
        } else if !self.extend_spaced_code(index) {
            let label = self.label.take();
            self.groups.all.push(Group {
                role: label.map(|label| label.role).or(self.output.as_ref().map(|_| Role::Trailer)),
                is_list: begins_list(self.tokens, index),
                quoted: token.kind == Kind::Quoted,
                token: index,
                last_token: index,
                is_assigned: label.is_some_and(|label| label.is_assigned),
                codes: position..position + 1,
            });
        }
        // A variable or a field has had its one value.
        let ends_output =
            self.output.as_ref().is_some_and(|output| output.reach == Reach::Value) && !begins_list(self.tokens, index);
        if ends_output && !joins {
            self.end_output(self.source.range(token.text).end);
        }
        self.parted = ends_output && !joins;
        self.words = 0;
        self.new_line = false;
    }

    /// Joins a digit to the target or the start before it, as in `target: 0 2 0 2` or `[0,2,0,2]`, and says whether it did.
    fn extend_spaced_code(&mut self, index: usize) -> bool {
        let (source, digit) = (self.source, &self.tokens[index]);
        let Some(group) = self.groups.all.last_mut() else { return false };
        let last = &self.tokens[group.last_token];
        let is_digit = |token: &Token| token.kind == Kind::Word && token.text.len() == 1;
        let link = &source.text[source.range(last.text).end..source.offset(digit.text)];
        let is_next = link.chars().all(is_gap) && (digit.depth > 0 || !link.contains(is_line_end));
        let joins =
            matches!(group.role, Some(Role::Target | Role::Start)) && is_digit(last) && is_digit(digit) && is_next;
        if joins {
            let code = &mut self.groups.codes[group.codes.start];
            *code = &source.text[source.offset(code)..source.range(digit.text).end];
            group.last_token = index;
        }
        joins
    }

    /// Whether the code at this token belongs to the open group.
    fn continues(&self, group: &Group, index: usize, code: &str) -> bool {
        match group.role {
            Some(Role::Target | Role::Start) => return false,
            Some(Role::DeadEnds) => return true,
            Some(Role::Trailer) | None => {}
        }
        let token = &self.tokens[index];
        // A count or an answer beside the target, as in `f(list, 5, "0202")`.
        let quoted_alike = group.quoted == (token.kind == Kind::Quoted);
        if !group.is_list && !quoted_alike && self.groups.first_code(group).len() != code.len() {
            return false;
        }
        let begins_line = kind_before(self.tokens, index) == Kind::LineEnd;
        let next_in_brackets = token.depth > 0 && (group.is_list || !begins_line);
        let next_in_row = !self.new_line && self.words == 0;
        (next_in_brackets || next_in_row) && !(self.may_have_arrows && follows_arrow(self.source, token.text))
    }

    /// Takes a word or a string that is no code, and may be a label.
    fn pass_word(&mut self, index: usize) {
        let token = &self.tokens[index];
        if let Some(role) = self.role_given_by(index) {
            let offset = self.source.offset(token.text);
            self.end_output(offset);
            self.label = Some(Label { role, is_assigned: is_assigned(self.tokens, index), is_above: false });
            let reach = output_label(self.tokens, index).filter(|_| role == Role::Trailer);
            self.output = reach.map(|reach| Output { offset, reach });
            self.parted = true;
        } else if self.output.is_some() && (self.words == 0 || token.depth > 0) && INPUT.contains(token.text) {
            self.end_output(self.source.offset(token.text));
        } else if self.groups.in_program {
            // A declaration's name labels nothing in the next statement.
            self.label.take_if(|label| label.is_above);
        }
        if token.depth == 0 {
            self.parted = true;
        }
        self.words += 1;
    }

    fn end_output(&mut self, end: usize) {
        if let Some(Output { offset, .. }) = self.output.take() {
            self.groups.outputs.push(offset..end);
            self.label = None;
        }
    }

    /// The role that a word gives to the codes after it.
    fn role_given_by(&self, index: usize) -> Option<Role> {
        let word = self.tokens[index].text;
        // In prose, "the target" gives none. After the output, all is prose but `name =` and a line's heading.
        let is_mention = self.groups.in_program && kind_after(self.tokens, index) == Kind::Word;
        let in_prose = (self.output.is_some() && !self.heads_codes(index)) || self.words >= 2 || is_mention;
        if in_prose && !is_assigned(self.tokens, index) {
            return None;
        }
        if kind_after(self.tokens, index) == Kind::Close || self.source.is_argument(word) || self.ends_tuple(index) {
            return None;
        }
        // Above the input, "Wrong Answer" is a heading.
        let begins_output = || match output_label(self.tokens, index) {
            Some(Reach::Text) => !self.groups.all.is_empty(),
            Some(Reach::Value) => is_assigned(self.tokens, index),
            None => false,
        };
        Role::named_by(word).filter(|&role| role != Role::Trailer || begins_output())
    }

    /// Whether this word begins a line, and a code or a list is the next thing after it.
    fn heads_codes(&self, index: usize) -> bool {
        let next = self.tokens[index + 1..].iter().find(|token| token.kind != Kind::LineEnd);
        kind_before(self.tokens, index) == Kind::LineEnd
            && next.is_some_and(|next| next.is_list_bracket() || looks_like_code(next.text))
    }

    /// In `deadends, target = …` the second name labels nothing, and the values' shapes tell them apart.
    fn ends_tuple(&self, index: usize) -> bool {
        let [.., first, second] = &self.tokens[..=index] else { return false };
        let roles = [first, second].map(|name| Role::named_by(name.text));
        self.source.is_argument(first.text)
            && roles.contains(&Some(Role::DeadEnds))
            && roles.contains(&Some(Role::Target))
    }

    fn close_list(&mut self, index: usize) {
        let is_empty = kind_before(self.tokens, index) == Kind::Open;
        if is_empty && self.output.is_none() && !self.closes_type(index) {
            let role = self.label.take().map(|label| label.role).filter(|&role| role == Role::DeadEnds);
            let (token, last_token) = (index, index);
            self.groups.all.push(Group {
                role,
                is_list: true,
                quoted: false,
                token,
                last_token,
                is_assigned: false,
                codes: 0..0,
            });
        }
        self.parted = true;
    }

    fn end_line(&mut self, index: usize) {
        // A label reaches the next line only if it ends its own.
        let awaits_value = matches!(kind_before(self.tokens, index), Kind::Assign | Kind::Open);
        let last = self.tokens[index].text;
        let line = || last_line(self.source.before(last));
        let is_column = self.words == 2 && !line().contains(is_digit) && trim(line()).contains(SEPARATORS);
        // After a code, as in `0201 // dead end`, it speaks of that code.
        let label_ends_line = (awaits_value || (self.words <= 2 && self.new_line)) && !is_column;
        self.label = self.label.filter(|_| label_ends_line).map(|label| Label { is_above: true, ..label });
        if !awaits_value && self.output.as_ref().is_some_and(|output| output.reach == Reach::Value) {
            self.end_output(self.source.offset(self.tokens[index].text));
        }
        self.words = 0;
        self.new_line = true;
    }

    /// Whether this is the answer -1.
    fn is_no_route(&self, number: &str) -> bool {
        number == "1" && self.source.before(number).ends_with('-')
    }

    /// Whether this number is part of a type, as in `[5]string{`, `[&str; 5] =` or `new String[0]`.
    fn is_array_length(&self, index: usize) -> bool {
        let (tokens, number) = (self.tokens, &self.tokens[index]);
        if number.depth > 0 && self.source.before(number.text).ends_with("str; ") {
            return true;
        }
        let ends_brackets = kind_after(tokens, index) == Kind::Close && tokens[index + 1].is_list_bracket();
        let is_index = || match &tokens[..index] {
            [.., name, bracket] => name.kind == Kind::Word && bracket.text == "[" && name.touches(bracket),
            _ => false,
        };
        let is_short = number.text.len() < 3;
        ends_brackets
            && kind_before(tokens, index) != Kind::LineEnd
            && ((is_short && is_index()) || self.closes_type(index + 1))
    }

    /// Whether this bracket is part of a type, as in `String[] x`, `x[] =` or `new String[]{`.
    fn closes_type(&self, closer: usize) -> bool {
        let Some(next) = self.tokens.get(closer + 1) else { return false };
        match next.kind {
            Kind::Assign | Kind::Compare | Kind::Open => true,
            Kind::Word => {
                let bracket = self.tokens[closer].text;
                let is_adjacent = self.source.offset(next.text) <= self.source.offset(bracket) + 2
                    && !self.source.after(bracket).starts_with(',');
                is_adjacent && !looks_like_code(next.text) && Role::named_by(next.text) != Some(Role::Target)
            }
            _ => false,
        }
    }
}

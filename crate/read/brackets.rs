//! Pairs brackets.

use super::token::{Kind, Token};

/// The brackets that have no partner of their own shape, or would have to cross another pair to reach it.
pub fn unpaired_brackets<'a>(tokens: &[Token<'a>]) -> Vec<&'a str> {
    let mut unpaired = Vec::new();
    let mut open: Vec<&str> = Vec::new();
    // How many of each shape are open. Without it, a search for one that is not would be quadratic.
    let mut counts = [0_usize; 3];
    for &Token { kind, text, .. } in tokens {
        match kind {
            Kind::Open => {
                open.push(text);
                counts[shape(text)] += 1;
            }
            Kind::Close if counts[shape(text)] == 0 => unpaired.push(text),
            Kind::Close => {
                while let Some(opener) = open.pop() {
                    counts[shape(opener)] -= 1;
                    if shape(opener) == shape(text) {
                        break;
                    }
                    unpaired.push(opener);
                }
            }
            _ => {}
        }
    }
    unpaired.extend(open);
    unpaired
}

fn shape(bracket: &str) -> usize {
    match bracket {
        "(" | ")" => 0,
        "{" | "}" => 1,
        _ => 2,
    }
}

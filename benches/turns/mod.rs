//! What the native benchmarks share: the maze files that they are given, and timing two contenders.

use std::path::Path;
use std::time::Instant;

/// The name and the text of each file among the arguments.
pub fn maze_files() -> impl Iterator<Item = (String, String)> {
    std::env::args().skip(1).filter(|argument| !argument.starts_with("--")).map(|path| {
        let name = Path::new(&path).file_name().unwrap_or_default().to_string_lossy().into_owned();
        (name, std::fs::read_to_string(&path).expect("a maze file"))
    })
}

/// The two take turns, so that a slow moment of the machine falls on both, and their answers must `agree`.
/// Prints one line: the name, then the median milliseconds of each.
pub fn compare<T>(name: &str, rounds: usize, contenders: [&dyn Fn() -> T; 2], agree: fn(&T, &T) -> bool) {
    let mut times = [Vec::new(), Vec::new()];
    for _ in 0..rounds {
        let [ours, theirs] = [0, 1].map(|side| {
            let began = Instant::now();
            let answer = contenders[side]();
            times[side].push(began.elapsed());
            answer
        });
        assert!(agree(&ours, &theirs), "the two disagree on {name}");
    }
    let [ours, theirs] = times.map(|mut times| times.select_nth_unstable(rounds / 2).1.as_secs_f64() * 1e3);
    println!("{name}\t{ours}\t{theirs}");
}

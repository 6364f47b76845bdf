//! The usual fast answer: copy out every line of the four axes, and run Aho-Corasick over them
//! for the words and their reverses. It takes the lab's format in ASCII, and checks nothing.

use std::io::{self, Write};

use daachorse::DoubleArrayAhoCorasick;

/// Solves the puzzle on standard input.
pub(crate) fn solve() -> io::Result<()> {
    let text = io::read_to_string(io::stdin())?;
    let mut lines = text.lines();
    let mut cells = Vec::new();
    let mut width = 0;
    for row in lines
        .by_ref()
        .take_while(|line| !line.starts_with(char::is_numeric))
    {
        width = row.len().div_ceil(2);
        cells.extend(row.bytes().step_by(2));
    }
    let mut words: Vec<&str> = lines.collect();
    words.sort_unstable();
    words.dedup();
    let both_ways = |word: &str| {
        [
            word.bytes().collect::<Vec<u8>>(),
            word.bytes().rev().collect(),
        ]
    };
    let mut patterns: Vec<_> = words.iter().flat_map(|word| both_ways(word)).collect();
    patterns.sort_unstable();
    patterns.dedup();
    let automaton = DoubleArrayAhoCorasick::<u32>::new(&patterns).expect("distinct patterns");

    let mut counts = vec![0_u64; patterns.len()];
    let mut shown = vec![*b". "; cells.len()];
    let mut line = Vec::new();
    for (first, stride, length) in axes(width, cells.len() / width) {
        line.clear();
        line.extend(cells[first..].iter().step_by(stride).take(length));
        for found in automaton.find_overlapping_iter(&line) {
            counts[found.value() as usize] += 1;
            for place in found.start()..found.end() {
                shown[first + place * stride][0] = line[place];
            }
        }
    }

    let mut out = io::BufWriter::with_capacity(1 << 16, io::stdout().lock());
    shown
        .chunks_mut(width)
        .for_each(|row| row[width - 1][1] = b'\n');
    out.write_all(shown.as_flattened())?;
    for word in words {
        let count = |pattern| counts[patterns.binary_search(&pattern).expect("it was added")];
        writeln!(
            out,
            "{word}: {}",
            both_ways(word).map(count).iter().sum::<u64>()
        )?;
    }
    out.flush()
}

/// The first cell, stride and length of every row, column and diagonal.
fn axes(width: usize, height: usize) -> impl Iterator<Item = (usize, usize, usize)> {
    let rows = (0..height).map(move |y| (y * width, 1, width));
    let from_the_top = (0..width).flat_map(move |x| {
        [
            (x, width, height),
            (x, width + 1, height.min(width - x)),
            (x, width - 1, height.min(x + 1)),
        ]
    });
    let from_the_sides = (1..height).flat_map(move |y| {
        let length = width.min(height - y);
        [
            (y * width, width + 1, length),
            ((y + 1) * width - 1, width - 1, length),
        ]
    });
    rows.chain(from_the_top).chain(from_the_sides)
}

//! One piece of text on its own: how long it is, its case, and the word that a pupil would look for.

use unicode_segmentation::UnicodeSegmentation;

use super::vocabulary::{ARTICLES, ENDINGS, PARTS_OF_SPEECH};

/// The brackets whose contents are a remark on a word, and no part of it.
const BRACKETS: [(char, char); 4] = [('(', ')'), ('[', ']'), ('（', '）'), ('【', '】')];

/// How a text starts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(in crate::wordsearch) enum Case {
    /// With a small letter.
    Lower,
    /// With a digit, or a letter of a script that has no capitals.
    None,
    /// With a capital.
    Capital,
    /// With a capital, and all its other letters are capitals too.
    Upper,
}

impl Case {
    /// The case of `text`.
    pub(in crate::wordsearch) fn of(text: &str) -> Self {
        let mut letters = text.chars().filter(|one| one.is_alphabetic());
        match letters.next() {
            Some(first) if first.is_lowercase() => Self::Lower,
            Some(first) if !first.is_uppercase() => Self::None,
            Some(_) if letters.any(char::is_lowercase) => Self::Capital,
            Some(_) => Self::Upper,
            None => Self::None,
        }
    }
}

/// The percentage of `items` that pass `test`, or 0 if there are none.
pub(super) fn percent<T>(items: &[T], test: impl Fn(&T) -> bool) -> usize {
    100 * items.iter().filter(|item| test(item)).count() / items.len().max(1)
}

/// Whether `text` has a letter.
pub(in crate::wordsearch) fn has_letters(text: &str) -> bool {
    text.contains(char::is_alphabetic)
}

/// How many words `text` has, without its remarks. Of alternatives, the longest counts. Three
/// Chinese or Japanese characters count as one word.
pub(super) fn word_count(text: &str) -> usize {
    let weight = |part: &str| {
        let unspaced = part.chars().filter(|one| ('ぁ'..='鿿').contains(one));
        let is_word = part.contains(char::is_alphanumeric) && !is_annotation(part);
        (unspaced.count() / 3).max(is_word.into())
    };
    if text.bytes().all(|byte| byte.is_ascii_alphabetic()) {
        return usize::from(!text.is_empty());
    }
    let (outside, _) = split_remark(text);
    let count = |text: &str| text.split_whitespace().map(weight).sum();
    with_slashes(outside)
        .split(" / ")
        .map(count)
        .max()
        .unwrap_or(0)
}

/// `text` with a slash between each pair of opposites, such as `alto x baixo`.
fn with_slashes(text: String) -> String {
    let signs = [" x ", " vs ", " vs. ", " ≠ "];
    match signs.iter().find(|sign| text.contains(**sign)) {
        Some(sign) => text.replace(sign, " / "),
        None => text,
    }
}

/// Whether `text` is a sentence, a link or the like, which nobody would hide in a grid.
pub(super) fn is_sentence(text: &str) -> bool {
    const NEVER_IN_WORDS: [&str; 4] = ["://", "www.", "@", "©"];
    let text = split_picture(text).0.trim_end_matches(['*', '"', '”', '_']);
    let max_words = match text.chars().next_back() {
        Some('。') => 1,
        Some('.') => 2,
        Some('!' | '?' | '！' | '？') => 4,
        _ => 7,
    };
    // A blank in the middle makes it an exercise, as in "I ___ to school".
    let has_blank = text.split_once("__").is_some_and(|it| has_letters(it.1));
    word_count(text) > max_words
        || (has_blank && text.contains(' '))
        || NEVER_IN_WORDS.iter().any(|sign| text.contains(sign))
}

/// `text` without the quotes, bold type, footnote marks and blanks to fill in that stand round it.
pub(in crate::wordsearch) fn bare(text: &str) -> &str {
    const QUOTES: [(char, char); 6] = [
        ('"', '"'),
        ('\'', '\''),
        ('“', '”'),
        ('‘', '’'),
        ('«', '»'),
        ('„', '“'),
    ];
    let is_padding = |one: char| one.is_whitespace() || "*_`†✓✔★☆☐□".contains(one);
    let text = text.trim_matches(is_padding);
    let unquoted = |&(open, close): &(char, char)| text.strip_prefix(open)?.strip_suffix(close);
    let text = QUOTES.iter().find_map(unquoted).unwrap_or(text);
    text.trim_matches(is_padding)
}

/// `text` without the emoji at its two ends, and the first of those or `""`.
pub(super) fn split_picture(text: &str) -> (&str, &str) {
    let is_emoji = |part: &&str| part.len() > 2 && *part != "™" && emojis::get(part).is_some();
    let (mut text, mut picture) = (text.trim(), "");
    if text.chars().all(|one| one < '\u{2000}') {
        return (text, picture);
    }
    loop {
        let emoji = if let Some(first) = text.graphemes(true).next().filter(is_emoji) {
            text = text[first.len()..].trim_start();
            first
        } else if let Some(last) = text.graphemes(true).next_back().filter(is_emoji) {
            text = text[..text.len() - last.len()].trim_end();
            last
        } else {
            return (text, picture);
        };
        // A digit on a key numbers its row, and pictures nothing.
        if picture.is_empty() && !emoji.starts_with(|one: char| one.is_ascii()) {
            picture = emoji;
        }
    }
}

/// `text` without what it has in brackets, and the remarks that stood there. Brackets that touch a
/// word, or hold only an ending, are dropped: `trabajador(a)` has no remark.
fn split_remark(text: &str) -> (String, Vec<&str>) {
    let (mut outside, mut remarks, mut rest) = (String::new(), Vec::new(), text);
    let opener = |text: &str| {
        text.char_indices().find_map(|(at, one)| {
            let slashes = is_pronunciation_at(text, at).then_some(&('/', '/'));
            Some((at, *BRACKETS.iter().find(|pair| pair.0 == one).or(slashes)?))
        })
    };
    while let Some((start, (open, close))) = opener(rest)
        && let Some((inside, _)) = rest[start + open.len_utf8()..].split_once(close)
    {
        let end = start + open.len_utf8() + inside.len() + close.len_utf8();
        outside.push_str(&rest[..start]);
        let touches = open.is_ascii() && outside.ends_with(char::is_alphabetic);
        if !(touches && inside.len() <= 6 || is_ending(inside) && !PARTS_OF_SPEECH.contains(inside))
        {
            remarks.push(&rest[start..end]);
        }
        rest = &rest[end..];
    }
    outside.push_str(rest);
    (outside, remarks)
}

/// Whether `text` is only a word's ending, such as the `a` of `alto/a` or the `-e` of `Hund, -e`.
pub(super) fn is_ending(text: &str) -> bool {
    let text = text.trim();
    text.starts_with(['-', '–', '¨']) || (Case::of(text) == Case::Lower && ENDINGS.contains(text))
}

/// What one cell or item of a list gives.
pub(super) struct Term<'a> {
    /// Usually one word, but `here / hear` is two.
    pub(super) words: Vec<String>,
    /// What stood beside the word in brackets, or its part of speech.
    pub(super) remark: String,
    /// Its emoji, or `""`.
    pub(super) picture: &'a str,
}

impl<'a> Term<'a> {
    /// Takes `text` apart.
    pub(super) fn of(text: &'a str) -> Self {
        let (text, picture) = split_picture(bare(text));
        let text = text.split_once(" # ").map_or(text, |(word, _comment)| word);
        let (outside, mut remarks) = split_remark(text);
        let mut parts: Vec<_> = outside.split_whitespace().collect();
        while let [_, .., last] = parts[..]
            && is_annotation(last)
        {
            remarks.push(last);
            parts.pop();
        }
        let joined = with_slashes(parts.join(" ").replace("**", "").replace("\"\"", "\""));
        let words = alternatives(&joined).into_iter().map(trimmed);
        let words = words.filter(|word| word.contains(char::is_alphanumeric));
        Self {
            words: words.map(str::to_owned).collect(),
            remark: remarks.join(" "),
            picture,
        }
    }

    /// The term's whole clue, if its row gives this `clue`, which may be empty.
    pub(super) fn clue(&self, clue: &str) -> String {
        let remark = self.remark.as_str();
        if !clue.is_empty() {
            return format!("{remark} {clue}").trim().to_owned();
        }
        // A remark that is the whole clue needs no brackets. A part of speech alone is no clue.
        let unwrapped = |&(open, close): &(char, char)| {
            let inside = remark.strip_prefix(open)?.strip_suffix(close)?;
            (!inside.contains(close)).then_some(inside)
        };
        let remark = BRACKETS.iter().find_map(unwrapped).unwrap_or(remark);
        let is_clue = has_letters(remark) && !PARTS_OF_SPEECH.contains(remark);
        if is_clue { remark } else { "" }.to_owned()
    }
}

/// Whether a pronunciation such as `/kæt/` starts at the offset `at` of `text`.
pub(super) fn is_pronunciation_at(text: &str, at: usize) -> bool {
    let rest = text[at..]
        .strip_prefix('/')
        .filter(|_| text[..at].ends_with(' '));
    rest.is_some_and(|rest| !rest.starts_with(' '))
}

/// Whether `part` is a part of speech, such as `adj.`.
pub(super) fn is_annotation(part: &str) -> bool {
    Case::of(part) == Case::Lower && !part.starts_with('(') && PARTS_OF_SPEECH.contains(part)
}

/// `word` without punctuation that belongs to the list. An abbreviation keeps its full stops.
fn trimmed(word: &str) -> &str {
    let word = bare(bare(word).trim_end_matches([',', ';', ':', '=', '-', '–', '—', '…', '。']));
    // Two question marks are the writer's own doubt, as in "hubris??".
    let word = if word.ends_with("??") {
        word.trim_end_matches('?')
    } else {
        word
    };
    let unstopped = word.trim_end_matches('.');
    bare(if unstopped.contains('.') {
        word
    } else {
        unstopped
    })
}

/// The words that slashes part in `text`, without the endings that follow a slash or a comma.
fn alternatives(text: &str) -> Vec<&str> {
    let text = match text.split_once(',') {
        Some((word, rest)) if rest.split(',').all(is_ending) => word,
        _ => text,
    };
    let parts: Vec<_> = text.split('/').map(str::trim).collect();
    let is_long = |part: &str| part.chars().count() > 2;
    match parts[..] {
        // "el/la estudiante"
        [first, second] if ARTICLES.contains(first) && second.contains(' ') => {
            second.split_once(' ').map(|it| it.1).into_iter().collect()
        }
        // "alto/a"
        [word, ref endings @ ..] if is_long(word) && endings.iter().all(|it| is_ending(it)) => {
            vec![word]
        }
        // "AC/DC", "km/h" and "24/7" are one word each.
        _ if !text.contains(" /") && !parts.iter().any(|it| is_long(it) && has_letters(it)) => {
            vec![text]
        }
        _ => parts,
    }
}

//! What a puzzle's script and language decide: its alphabet, its capitals and its direction.

use std::collections::BTreeSet;

use unicode_normalization::UnicodeNormalization;

use super::spelling;

/// The everyday letters of each script, from which filler is drawn. A space separates one alphabet
/// from the next, and `a-z` is a range. A language with letters of its own, such as Ukrainian, comes
/// after the commonest one of its script. Chinese, Korean and Ethiopic have a few common signs only.
///
/// Changing these changes the puzzles that seeds give.
const ALPHABETS: &str = "a-z 0-9 α-ρσ-ω а-я а-щьюяєії а-ик-шђј-ћџ ա-ֆ ა-ჰ א-יכלמנ-עפצ-ת ابت-غف-وي \
    ابت-غفقل-وپچژکگی क-नप-रलव-ह ক-নপ-রলশ-হ ਕ-ਨਪ-ਰਲਵਸਹ ક-નપ-રલળવ-હ କ-ନପ-ରଲଳଶ-ହ கஙசஞடணதநனபம-வ క-నప-రలళవ-హ \
    ಕ-ನಪ-ರಲಳವ-ಹ ക-നപ-ഹ කගචජටඩණතදනපබමයරලවශ-ළ กขคฆ-รลว-ฮ ກຂຄງຈຊຍດ-ທນ-ຟມຢລວສຫອຮ ក-វស-អ က-အ \
    ሀ-ሆለ-ሎመ-ሞረ-ሮሰ-ሶበ-ቦተ-ቶነ-ኖአ-ኦከ-ኮወ-ዎየ-ዮደ-ዶገ-ጎ あいうえおか-ぢつ-もやゆよ-ろわをん アイウエオカ-ヂツ-モヤユヨ-ロワンー \
    가거고구기나너노누니다도두라로루리마머모무미바보부비사서소수시아어오우이자저조주지차치카코타토파포하호 \
    一二三四五六七八九十人口手足目耳心日月火水木金土山川田天雨花草竹石牛羊犬虫大小中上下左右白年生本文名力子女王米";

/// The alphabet that has the most of `letters`; empty if none has any.
pub(super) fn alphabet(letters: &[&str]) -> Vec<char> {
    let spelled_out = |ranges: &str| {
        let signs: Vec<_> = ranges.chars().collect();
        let meant = |place: usize| match signs[place] {
            '-' => (signs[place - 1]..signs[place + 1]).skip(1).collect(),
            sign => vec![sign],
        };
        (0..signs.len()).flat_map(meant).collect()
    };
    // Any ideograph or Korean syllable stands for all.
    let like = |letter: &&str| match letter.chars().next() {
        Some('㐀'..='鿿') => Some('一'),
        Some('가'..='힣') => Some('가'),
        first => first,
    };
    let letters: Vec<_> = letters.iter().filter_map(like).collect();
    let held = |all: &Vec<char>| letters.iter().filter(|it| all.contains(it)).count();
    let best = ALPHABETS.split(' ').rev().map(spelled_out).max_by_key(held);
    best.filter(|all| held(all) > 0).unwrap_or_default()
}

/// Whether `texts` hold letters that only Turkish and its relatives use. In those languages, i and ı
/// are different letters, whose capitals are İ and I.
pub(super) fn is_turkish<'a>(texts: impl Iterator<Item = &'a str>) -> bool {
    let marked = texts.filter(|text| !text.is_ascii());
    let met: BTreeSet<char> = marked.flat_map(str::chars).collect();
    let has = |letters: &[char]| letters.iter().any(|letter| met.contains(letter));
    // Romanian is often typed with the Turkish ş.
    has(&['ı', 'İ', 'ğ', 'Ğ']) || has(&['ş', 'Ş']) && !has(&['ă', 'Ă', 'ţ', 'Ţ', 'ț', 'Ț'])
}

/// Which letters of the Turkish `text` are a capital I, counted from 0. They must be noted before
/// the text is folded, since folding turns both I and İ into i.
pub(super) fn dotless_places(text: &str) -> Vec<usize> {
    let text: String = text.nfc().collect();
    let letters =
        spelling::letters(&text).filter(|letter| letter.starts_with(char::is_alphanumeric));
    let places = letters.enumerate().filter(|&(_, letter)| letter == "I");
    places.map(|(place, _)| place).collect()
}

/// `letter` as a capital, unless that would take two cells, as for `ŉ`.
pub(super) fn capital(letter: &str, is_turkish: bool) -> String {
    let upper = match letter.chars().next() {
        Some('i') if is_turkish && letter == "i" => "İ".to_owned(),
        // Unicode's default is SS, but German also has a capital that fills one cell.
        Some('ß') => letter.replace('ß', "ẞ"),
        // Greek in capitals keeps the diaeresis, and drops the tonos and the older marks.
        Some('Ͱ'..='Ͽ' | 'ἀ'..='ῼ') => {
            let is_kept =
                |&part: &char| part == '\u{308}' || !('\u{300}'..='\u{36f}').contains(&part);
            letter
                .nfd()
                .filter(is_kept)
                .flat_map(char::to_uppercase)
                .nfc()
                .collect()
        }
        // Unicode gives Georgian capitals, but they are for headings only.
        Some('ა'..='ჿ') => letter.to_owned(),
        _ => letter.to_uppercase(),
    };
    if spelling::letters(&upper).count() == 1 {
        upper
    } else {
        letter.to_owned()
    }
}

/// `text` in capitals, spelled as a grid spells it.
pub(super) fn upper_case(text: &str, is_turkish: bool) -> String {
    let upper = |letter: &str| match letter.chars().next() {
        // A ligature such as ﬁ takes a cell for each of its letters.
        Some('ﬀ'..='ﬆ') => letter.to_uppercase(),
        _ => capital(letter, is_turkish),
    };
    spelling::letters(text).map(upper).collect()
}

/// `text` in lower case.
pub(super) fn lower_case(text: &str, is_turkish: bool) -> String {
    let dotless = if is_turkish { "ı" } else { "i" };
    text.replace('I', dotless).replace('İ', "i").to_lowercase()
}

/// Whether most of the letters among `characters` are of scripts that read from right to left.
pub(super) fn is_right_to_left(characters: impl Iterator<Item = char>) -> bool {
    let side = |letter| match letter {
        '\u{590}'..='\u{8ff}'
        | '\u{fb1d}'..='\u{fdff}'
        | '\u{fe70}'..='\u{fefc}'
        | '\u{10800}'..='\u{10fff}'
        | '\u{1e800}'..='\u{1efff}' => 1,
        _ => -1,
    };
    characters
        .filter(|one| one.is_alphabetic())
        .map(side)
        .sum::<i64>()
        > 0
}

#[cfg(test)]
mod tests {
    use super::*;

    fn capitals(word: &str) -> String {
        upper_case(word, is_turkish([word].into_iter()))
    }

    #[test]
    fn capitals_follow_the_language_and_fill_one_cell() {
        assert_eq!(capitals("diyarbakır"), "DİYARBAKIR");
        assert_eq!(capitals("ţări şi"), "ŢĂRI ŞI");
        assert_eq!(capitals("ήλιος ταΐζω ᾠδή"), "ΗΛΙΟΣ ΤΑΪΖΩ ΩΔΗ");
        assert_eq!(capitals("maçã weiß ﬁm კატა"), "MAÇÃ WEIẞ FIM კატა");
        assert_eq!(lower_case("DİYARBAKIR", true), "diyarbakır");
    }

    #[test]
    fn the_direction_is_that_of_most_letters() {
        assert!(is_right_to_left("שלום 12345 ab".chars()));
        assert!(is_right_to_left("قطة".chars()));
        assert!(!is_right_to_left("alef א".chars()));
    }
}

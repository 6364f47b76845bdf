//! Guessing the code page of bytes that are not UTF-8.
//!
//! chardetng is made for pages of prose, and takes a short Portuguese list for Windows-1250. So
//! it is asked only about bytes that make no Western European text.

use std::collections::BTreeSet;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, WINDOWS_1250, WINDOWS_1252, WINDOWS_1253, WINDOWS_1254, WINDOWS_1256};

/// The most bytes that a guess looks at.
const SAMPLE: usize = 1 << 16;

/// The letters beyond ASCII of each language that Windows-1252 serves, and that has [`SUSPECTS`].
const WESTERN_ALPHABETS: [&str; 7] = [
    "áàâãçéêíóôõúü",    // Portuguese
    "áéíñóúüš",         // Spanish, with names such as Škoda
    "àâæçéèêëîïôœùûüÿ", // French
    "àèéìíîòóùú",       // Italian
    "åäæéöø",           // Danish, Norwegian and Swedish
    "äöõüšž",           // Estonian and Finnish
    "áæðéíóöúýþ",       // Icelandic
];

/// What the common letters of other code pages turn into, and Western text seldom borrows.
const SUSPECTS: &str = "æðìøõšùûýžþ";

/// The likeliest code page of `bytes`; `None` if they are rather UTF-8 with some damage.
pub(super) fn guess(bytes: &[u8]) -> Option<&'static Encoding> {
    let (mut whole, mut broken, mut has_latin_utf_8) = (0, 0, false);
    for chunk in bytes.utf8_chunks() {
        for (offset, character) in chunk.valid().match_indices(|one: char| !one.is_ascii()) {
            if !is_chance(character, &chunk.valid()[..offset]) {
                whole += 1;
                has_latin_utf_8 |= character < "ƀ" || ("–".."™").contains(&character);
            }
        }
        broken += usize::from(!chunk.invalid().is_empty());
    }
    let lines = bytes
        .split(|byte| b"\r\n".contains(byte))
        .filter(|line| !line.is_ascii());
    let sample: Vec<u8> = lines
        .flat_map(|line| line.iter().chain(b"\n"))
        .copied()
        .take(SAMPLE)
        .collect();
    let page = latin_page(&WINDOWS_1252.decode_without_bom_handling(&sample).0)
        .unwrap_or_else(|| detect(&sample));
    // Where a letter takes two bytes, many pairs are valid UTF-8 by chance.
    let is_mixed = if page.is_single_byte() {
        whole >= broken || (has_latin_utf_8 && page.decode(b"\xe9").0 == "é")
    } else {
        whole >= 2 * broken
    };
    (!is_mixed).then_some(page)
}

/// Whether `character`, after the text `before`, is valid UTF-8 only by chance: in Windows-1252
/// it is a word's last letter and the punctuation after it, as in `CAFÉ”`.
fn is_chance(character: &str, before: &str) -> bool {
    const CLOSING: &[u8] = b"\x85\x92\x93\x94\x96\x97\x99\xa0\xab\xae\xbb";
    let (letter, rest) = (character.as_bytes()[0], &character.as_bytes()[1..]);
    let is_in_lower_case = before.ends_with(|one: char| !one.is_ascii_uppercase());
    rest.iter().all(|byte| CLOSING.contains(byte)) && !(letter <= 0xc3 && is_in_lower_case)
}

/// The code page of `text`, which was decoded as Windows-1252, if its letters alone tell it. Any
/// that could be Western European, with words borrowed from other languages, stays so.
fn latin_page(text: &str) -> Option<&'static Encoding> {
    let characters: Vec<char> = text.to_lowercase().chars().collect();
    let is_letter = |one: &char| one.is_alphabetic() && !"ªºµƒˆ".contains(*one);
    let has_odd_symbol = characters.windows(2).any(|pair| match pair {
        [one, _] if one.is_ascii() || is_letter(one) => false,
        [one, next] if is_letter(next) => !"‘’“”„‹›«»´·•–—…¡¿\u{a0}\u{ad}".contains(*one),
        _ => pair[0].is_control(),
    }) || characters
        .windows(2)
        .any(|pair| is_letter(&pair[0]) && "¿¡¹³£¥¾¼½±¶".contains(pair[1]));
    let letters = || characters.iter().copied().filter(is_letter);
    let accented: Vec<char> = letters().filter(|one| !one.is_ascii()).collect();
    if has_odd_symbol || (accented.len() > 2 && 4 * accented.len() > 3 * letters().count()) {
        return None;
    }
    let accented = BTreeSet::from_iter(accented);
    let fits = |alphabet: &str| accented.iter().all(|&one| alphabet.contains(one));
    let has = |some: &str| accented.iter().any(|&one| some.contains(one));
    // Turkish ı, ş and ğ turn into Icelandic letters, but never come with its accents.
    if fits("âçðîöûüýþ") && (has("ý") || (has("ðþ") && has("çöü"))) {
        Some(WINDOWS_1254)
    } else if !has(SUSPECTS) || WESTERN_ALPHABETS.into_iter().any(fits) {
        Some(WINDOWS_1252)
    } else {
        // Hungarian ő and ű turn into õ and û.
        fits("áéíóõöúûü").then_some(WINDOWS_1250)
    }
}

/// What chardetng makes of `sample`, once it looks more like prose than a puzzle.
fn detect(sample: &[u8]) -> &'static Encoding {
    let words = sample.split(|byte| b" \t\n,;".contains(byte));
    let words: Vec<&[u8]> = words.filter(|word| word.len() > 2).collect();
    let mut prose = if words.iter().all(|word| word.is_ascii()) {
        sample.to_vec()
    } else {
        words.join(&b' ')
    };
    let ask = |prose: &[u8]| {
        let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
        // The sample may end within a letter, so it is not fed as the last of the text.
        detector.feed(prose, false);
        detector.feed(b" ", false);
        detector.guess(None, Utf8Detection::Deny)
    };
    // Capitals throughout count against a code page. Those of Windows keep them 32 below the
    // small letters, as ASCII does, except that Arabic has most of its letters there.
    let is_capital = |byte: u8| matches!(byte, 0xc0..=0xdf);
    let capitals = prose.iter().filter(|&&byte| is_capital(byte)).count();
    let others = prose.iter().filter(|&&byte| byte >= 0xa0).count() - capitals;
    let page = ask(&prose);
    if capitals <= 3 * others || (page == WINDOWS_1256 && prose.iter().any(|&byte| byte >= 0xe0)) {
        return page;
    }
    // Greek capitals lack the bytes of six Russian ones, which make up a fifth of Russian text.
    let is_russian = |byte: &u8| matches!(byte, 0xc0 | 0xd2 | 0xdc..);
    if capitals >= 20 && page.is_single_byte() && !prose.iter().any(is_russian) {
        return WINDOWS_1253;
    }
    for byte in prose
        .iter_mut()
        .filter(|byte| byte.is_ascii_uppercase() || is_capital(**byte))
    {
        *byte += 32;
    }
    ask(&prose)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lists_and_puzzles_come_back_from_their_code_pages() {
        let mut misread = Vec::new();
        for (page, words) in [
            ("cp1252", "maçã pão avô irmã coração feijões"),
            ("cp1252", "maçã"),
            ("cp1252", "“café” chá"),
            ("cp1252", "«été» cœur forêt où château noël"),
            ("cp1252", "¿qué? niño ¡olé! pingüino"),
            ("cp1252", "ñandú škoda"),
            ("cp1252", "bär größe übung fuß"),
            ("cp1252", "città perché così più però"),
            ("cp1252", "blåbær smørbrød æble"),
            ("cp1252", "þorskur köttur íþrótt maður"),
            ("cp1252", "café jalapeño naïve über crème maçã it’s"),
            ("cp1250", "żaba gęś źrebak łabędź pszczoła mrówka"),
            ("cp1250", "kočka kůň medvěd řeka žába veverka ježek"),
            ("cp1250", "erdő szőlő tűz körte fűrész madár"),
            ("cp1250", "pisică şarpe ţară pădure câine măr"),
            ("cp1250", "mačka kuća žaba šuma đak"),
            ("cp1251", "яблоко груша слива вишня арбуз малина"),
            ("cp1251", "кіт їжак ведмідь білка вовк лисиця"),
            ("cp1253", "γάτα σκύλος άλογο πρόβατο λιοντάρι"),
            ("cp1254", "ağaç çiçek güneş yıldız ışık kapı"),
            ("cp1255", "חתול כלב סוס פרה אריה ציפור"),
            ("cp1256", "قطة كلب حصان بقرة أسد طائر"),
            ("cp1257", "šuo katė ąžuolas žąsis lūšis vėžlys"),
            ("windows-874", "แมว สุนัข ช้าง กระต่าย ปลา"),
            ("shift_jis", "ねこ いぬ うさぎ 動物 きりん"),
            ("gbk", "熊猫 老虎 大象 兔子 动物 学校"),
            ("euc-kr", "고양이 강아지 토끼 사자 학교"),
        ] {
            let list = words.replace(' ', "\n");
            let row: Vec<_> = words
                .replace(' ', "")
                .chars()
                .rev()
                .map(String::from)
                .collect();
            let puzzle = format!("{}\n6\n{list}", row.join(" "));
            let capitals = [list.to_uppercase(), puzzle.to_uppercase()];
            for text in [&list, &puzzle].into_iter().chain(&capitals) {
                let bytes = Encoding::for_label(page.as_bytes()).unwrap().encode(text).0;
                let read = guess(&bytes).map(|page| page.decode(&bytes).0);
                if read.as_deref() != Some(text) {
                    misread.push(format!("{text:?} as {:?}", guess(&bytes)));
                }
            }
        }
        assert!(misread.is_empty(), "{}", misread.join("\n"));
    }
}

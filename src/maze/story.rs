//! What a maze with two drawings at its ends says: "Help the bee reach the flower."

use crate::picture::Drawing;
use crate::print::Language;

/// The name of each drawing that has a part in a story, in every language.
const WORDS: &str = include_str!("stories.txt");

/// The pairs that belong together, each as whoever sets out and what they are looking for.
#[rustfmt::skip]
pub(super) const PAIRS: &[&str] = &[
    "🐝🌼", "🐒🍌", "🐕🍖", "🐈🐟", "🐻🍯", "🐤🐔", "🐎🍎", "🐁🍪", "🐇🍀", "🐌🍄",
    "🐄🏡", "🐖🌽", "🐑🌱", "🐐🗻", "🐓🌾", "🐘🍉", "🐫🌴", "🐊💧", "🐍🌵", "🐨🌳",
    "🐼🌿", "🐺🌲", "🐗🌰", "🐹🌻", "🐸🌷", "🐛🍐", "🐜🍞", "🐞🌹", "🐦🍒", "🐢🍓",
    "🐧⛄", "🐬⚽", "🐙🐚", "🐋🌊", "🐠⚓", "🐩🎀", "🐅🌴", "🐉🌋", "🐉💎", "🐇🎩",
    "🚀🌙", "🚀⭐", "👽🌍", "✈🌈", "🚁🗻", "🚂🚉", "🚌🏫", "🚑🏥", "🚒🔥", "🚗⛽",
    "🚚🏭", "🚜🌾", "🚢⚓", "⛵🌴", "🚴🏁", "🏃🏆", "🏄🌊", "👸🏰", "👸👑", "👻🎃",
    "🎅🎄", "⛄❄", "👶🍼", "👦🎈", "👦🍕", "👦🎡", "👦📚", "👧🎂", "👧🍦", "👧🎨",
    "👧🎠", "👧🎁", "👵💐", "👴👓", "👪⛺", "👷🔨", "🔑🔒", "✉📫", "🐕🏠", "🐜🍭",
    "🐦🍇", "🐛🍁",
];

/// The two drawings of one of the [`PAIRS`].
pub(super) fn drawings(pair: &str) -> [Drawing; 2] {
    let mut drawings = pair.split_inclusive(|_| true).map(Drawing::from_emoji);
    [(); 2].map(|()| drawings.next().flatten().expect("a pair is two drawings"))
}

/// A heading such as "The bee and the flower", if both drawings have names in [`WORDS`].
pub(super) fn title([hero, goal]: [Drawing; 2], language: Language) -> Option<String> {
    let (hero, goal) = (words(hero, language)?.1, words(goal, language)?.1);
    let (initial, rest) = hero.split_at(1);
    let and = language.pick(["and", "e", "y"]);
    Some(format!("{}{rest} {and} {goal}", initial.to_uppercase()))
}

/// The sentence that tells a child what to do, if both drawings have names in [`WORDS`].
pub(super) fn instruction([hero, goal]: [Drawing; 2], language: Language) -> Option<String> {
    let ((_, hero), (verb, goal)) = (words(hero, language)?, words(goal, language)?);
    let help = language.pick(["Help", language.portuguese("Ajude", "Ajuda"), "Ayuda a"]);
    let verb = language.pick(match verb {
        "find" => ["find", "a encontrar", "a encontrar"],
        _ => ["reach", "a chegar a", "a llegar hasta"],
    });
    // Portuguese and Spanish join the preposition "a" to an article that follows it.
    let sentence = format!("{help} {hero} {verb} {goal}.");
    let joined = [
        ("chegar a a", "chegar à"),
        ("chegar a o", "chegar ao"),
        ("a a el ", "a al "),
    ];
    Some((joined.iter()).fold(sentence, |text, (apart, together)| {
        text.replace(apart, together)
    }))
}

/// The English verb for getting to `drawing`, and its name with its article.
fn words(drawing: Drawing, language: Language) -> Option<(&'static str, &'static str)> {
    let emoji = drawing.emoji().trim_end_matches('\u{fe0f}');
    let line = WORDS.lines().find(|line| line.starts_with(emoji))?;
    let [_, verb, english, portuguese, spanish] = line.split(" | ").collect::<Vec<_>>()[..] else {
        return None;
    };
    let (brazil, portugal) = portuguese
        .split_once(" / ")
        .unwrap_or((portuguese, portuguese));
    Some((
        verb,
        language.pick([english, language.portuguese(brazil, portugal), spanish]),
    ))
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    #[test]
    fn each_pair_has_its_own_story_in_every_language() {
        assert!(PAIRS.len() >= 60);
        for language in ["en", "pt", "pt-PT", "es"] {
            let language = language.parse().unwrap();
            let told = |pair: &&str| instruction(drawings(pair), language).expect(pair);
            assert_eq!(
                PAIRS.iter().map(told).collect::<HashSet<_>>().len(),
                PAIRS.len()
            );
        }
    }

    #[test]
    fn stories_follow_each_languages_grammar() {
        for (pair, language, sentence) in [
            ("🐝🌼", "en", "Help the bee reach the flower."),
            ("🐝🌼", "pt", "Ajude a abelha a chegar à flor."),
            ("🐝🌼", "es", "Ayuda a la abeja a llegar hasta la flor."),
            ("🚑🏥", "pt", "Ajude a ambulância a chegar ao hospital."),
            ("🚌🏫", "pt-PT", "Ajuda o autocarro a chegar à escola."),
            ("🐕🍖", "es", "Ayuda al perro a encontrar el hueso."),
        ] {
            let told = instruction(drawings(pair), language.parse().unwrap());
            assert_eq!(told.unwrap(), sentence);
        }
        let heading = title(drawings("🐝🌼"), Language::English);
        assert_eq!(heading.unwrap(), "The bee and the flower");
        assert_eq!(instruction(drawings("🐝💤"), Language::English), None);
    }
}

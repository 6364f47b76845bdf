//! The ink that suits each drawing, where it is printed in colour.

use super::ink::Colour;

/// Each ink, with the drawings of things that have about that colour. All are dark enough for a thin
/// line on white paper.
#[rustfmt::skip]
const INKS: &[(Colour, &str)] = &[
    (Colour(218, 36, 46), "🍎🍓🍒🍅🍉🍄🌹🐞🚒🚑🚗🎈🎁🎅❤♥💘🍁🎒📫📮☎🎯🍟🎪🏡🚂🐓🐔🌋🚣👘🍷⏰📕🎲🍖🚩🏁🍭🎀⛽📌🎳🎸👠🏥"),
    (Colour(236, 112, 12), "🍊🎃🐈🐱🐅🐯🐠🔥🏀🍂🍕🍔🍑🌅🌄⛺🚚🚧👷🎨🐆🍳🍝🍲🍜🎉🏠🌇🍹⌛📜🎂🍰"),
    (Colour(222, 154, 0), "🐝🍌🍋🌻⭐🌟🌠✨☀🌞🌙🌛🐤🐥🐣🌽🌾🍯🔑🔒🔔🏆👑💡⚡🚌🚕🎺🎷🍍✏🍺💰🏫"),
    (Colour(34, 148, 62), "🐢🐸🐊🐍🐉🐲🐛🌲🌳🌴🌵🌱🌿🍀🍃🍏🍐🍈🎄🚜👽⛳🎾♻🍵📗💵"),
    (Colour(22, 122, 214), "🐋🐳🐬🐟🐡🐦🌊💧☔☁⛅❄⛄⛵🚢🚤⚓✈🌍🌎🌏🌐💎🏊🏄🎣🚲🚴🗻📘📚📖🔍🔎✉👕🎿🏂🏃🚁🚉⛲🛁🔧📷"),
    (Colour(124, 62, 190), "🍇🍆🐙🚀🏰🎵🎶🎭🔮🔭🔬🌈🎡🎠👻🐘🎮🎓🎧🎤👾💻🎬🌌👗🎹🐧🎩👓🐑🐼👪"),
    (Colour(226, 64, 140), "🐖🐷🌷🌼🌸🌺💐🍦🍧🍨🍬🍩🐚🐇🐰👸👧👶🍼💍💌👒💃👵🐩💖👜"),
    (Colour(146, 86, 38), "🐕🐶🐒🐵🐻🐎🐴🐫🐗🐌🐜🐹🐂🐨🐺👴👦🐄🐮🐐🐁🐭🌰🍪🍞🍫☕🎻🏈🐾🔨🚪📦💼⛪"),
];

/// The ink for the drawing of this one `character`, if it has one of its own.
pub(super) fn of(character: char) -> Option<Colour> {
    let found = INKS
        .iter()
        .find(|(_, drawings)| drawings.contains(character));
    found.map(|&(ink, _)| ink)
}

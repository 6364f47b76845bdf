//! The inks of the design, which all follow from one colour.

use crate::picture::drawing::Drawing;
use crate::picture::ink::Colour;

/// The colours that have a name.
const NAMED: &[(&str, Colour)] = &[
    ("blue", Colour(20, 98, 204)),
    ("navy", Colour(24, 48, 108)),
    ("sky", Colour(44, 176, 240)),
    ("teal", Colour(0, 146, 152)),
    ("green", Colour(36, 150, 70)),
    ("yellow", Colour(255, 204, 32)),
    ("orange", Colour(248, 128, 24)),
    ("red", Colour(208, 36, 48)),
    ("pink", Colour(232, 72, 148)),
    ("purple", Colour(106, 56, 178)),
    ("brown", Colour(122, 76, 44)),
    ("grey", Colour(110, 118, 130)),
    ("gray", Colour(110, 118, 130)),
    ("black", Colour(32, 34, 44)),
    ("white", Colour(244, 242, 236)),
];

/// The accents. The second of each pair is for a ground that is too like the first.
const GOLD: Colour = Colour(255, 210, 40);
const AZURE: Colour = Colour(110, 214, 255);
const SCARLET: Colour = Colour(226, 40, 56);
const COBALT: Colour = Colour(18, 84, 180);

/// The inks of the design.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Palette {
    /// The background.
    pub(crate) ground: Colour,
    /// The rays on it, which are only a little lighter.
    pub(crate) ray: Colour,
    /// The edges of the letters, the shadows, and the band for the author.
    pub(crate) dark: Colour,
    /// Every second line of a title, and the seal.
    pub(crate) bright: Colour,
    /// The ribbon, on which the text is white.
    pub(crate) ribbon: Colour,
}

impl Palette {
    /// For a book in black and grey. Its greys are pale, so that little ink shows through the page.
    pub(crate) const GREY: Self = Self {
        ground: Colour(226, 226, 226),
        ray: Colour(243, 243, 243),
        dark: Colour::BLACK,
        bright: Colour::WHITE,
        ribbon: Colour(60, 60, 60),
    };

    /// The inks that go with a `ground` of any colour.
    pub(crate) fn on(ground: Colour) -> Self {
        let Colour(red, green, blue) = ground;
        let lightness = ground.to_grey().0;
        let is_reddish = red > green.saturating_add(70) && red > blue;
        let is_yellowish = red.min(green) > blue.saturating_add(90) && lightness > 170;
        Self {
            ground,
            ray: ground.mixed(Colour::WHITE, 16 + lightness / 5),
            dark: ground.mixed(Colour(6, 8, 30), 150 + lightness / 3),
            bright: if is_yellowish { AZURE } else { GOLD },
            ribbon: if is_reddish { COBALT } else { SCARLET },
        }
    }

    /// The ink for the lines of a sticker with this `drawing`, and a pale one for its inside.
    pub(super) fn inks_of(self, drawing: Drawing) -> (Colour, Colour) {
        match drawing.colour() {
            Some(ink) if !self.ribbon.is_grey() => (ink, ink.mixed(Colour::WHITE, 195)),
            _ => (self.dark, Colour::WHITE),
        }
    }
}

/// Reads a colour's name, or six hexadecimal digits such as `#1462cc`.
pub(crate) fn parse_colour(text: &str) -> Result<Colour, String> {
    let text = text.trim().to_lowercase();
    if let Some(&(_, colour)) = NAMED.iter().find(|(name, _)| *name == text) {
        return Ok(colour);
    }
    let digits = text.strip_prefix('#').unwrap_or(&text);
    match u32::from_str_radix(digits, 16).map(u32::to_be_bytes) {
        Ok([_, red, green, blue]) if digits.len() == 6 && !digits.starts_with('+') => {
            Ok(Colour(red, green, blue))
        }
        _ => {
            let names: Vec<_> = NAMED.iter().map(|&(name, _)| name).collect();
            Err(format!(
                "give a colour such as \"#1462cc\", or one of {}",
                names.join(", ")
            ))
        }
    }
}

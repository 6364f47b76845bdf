//! The languages in which pages are printed.

use std::str::FromStr;

use super::error::LayoutError;

/// A language of the words that we put on a page.
///
/// ```
/// assert_eq!("pt-BR".parse(), Ok(tool::picture::Language::Portuguese));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Language {
    /// `en`.
    #[default]
    English,
    /// `pt`, as in Brazil.
    Portuguese,
    /// `pt-PT`.
    EuropeanPortuguese,
    /// `es`.
    Spanish,
}

impl Language {
    /// The tag by which a file tells a screen reader its language (BCP 47).
    pub(crate) fn tag(self) -> &'static str {
        self.pick(["en", self.portuguese("pt-BR", "pt-PT"), "es"])
    }

    /// The heading of the answers.
    pub(super) fn answers(self) -> &'static str {
        self.pick(["Answers", "Soluções", "Soluciones"])
    }

    /// Chooses this language's wording from the English, the Portuguese and the Spanish one.
    pub(crate) fn pick<T>(self, [english, portuguese, spanish]: [T; 3]) -> T {
        match self {
            Self::English => english,
            Self::Portuguese | Self::EuropeanPortuguese => portuguese,
            Self::Spanish => spanish,
        }
    }

    /// Chooses the Portuguese wording for [`Self::pick`], where Brazil and Portugal differ.
    pub(crate) fn portuguese<T>(self, brazil: T, portugal: T) -> T {
        if self == Self::EuropeanPortuguese {
            portugal
        } else {
            brazil
        }
    }
}

impl FromStr for Language {
    type Err = LayoutError;

    /// Reads a two-letter code. A region after it is ignored, except in `pt-PT`.
    fn from_str(text: &str) -> Result<Self, LayoutError> {
        let text = text.to_lowercase().replace('_', "-");
        match text.split('-').next() {
            _ if text == "pt-pt" => Ok(Self::EuropeanPortuguese),
            Some("en") => Ok(Self::English),
            Some("pt") => Ok(Self::Portuguese),
            Some("es") => Ok(Self::Spanish),
            _ => Err(LayoutError::BadLanguage),
        }
    }
}

//! `tool wordsearch themes`.

use anyhow::Result;
use clap::Args;
use serde::Serialize;

use crate::cli::export::booklet::one_of;
use crate::cli::output;
use crate::print::Language;
use crate::sort;
use crate::wordsearch::Theme;

const EXAMPLES: &str = "\
Examples:
  tool wordsearch themes
  tool wordsearch themes --lang pt --json
  tool wordsearch generate --theme gardening --export gardening.pdf";

/// How many of a theme's words the table shows.
const SHOWN: usize = 3;

/// List the built-in themes
///
/// Each is a ready list of words, with a title and a drawing. Those for children also have pictures
/// for `generate --list pictures`.
#[derive(Debug, Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Arguments {
    /// The language of the themes
    #[arg(long, value_name = "CODE", default_value = "en", ignore_case = true)]
    #[arg(value_parser = one_of::<Language>(["en", "pt", "pt-PT"]))]
    lang: Language,
    /// Print them as JSON, with all their words
    #[arg(long)]
    json: bool,
}

/// What `--json` prints.
#[derive(Serialize)]
struct ThemesJson {
    themes: Vec<ThemeJson>,
}

/// One theme of [`ThemesJson`].
#[derive(Serialize)]
struct ThemeJson {
    name: &'static str,
    title: &'static str,
    drawing: &'static str,
    for_children: bool,
    words: Vec<&'static str>,
}

/// Prints the themes.
pub(super) fn run(arguments: &Arguments) -> Result<()> {
    let themes = Theme::all(arguments.lang);
    if arguments.json {
        let json = |theme: &Theme| ThemeJson {
            name: theme.name,
            title: theme.title,
            drawing: theme.drawing.emoji(),
            for_children: theme.is_for_children,
            words: theme.words().collect(),
        };
        let themes = themes.iter().map(json).collect();
        return output::print_json(&ThemesJson { themes });
    }
    let width = themes.iter().map(|it| it.name.len()).max().unwrap_or(0);
    output::print_plain(|out| {
        for (heading, is_for_children) in [("For adults:", false), ("\nFor children:", true)] {
            writeln!(out, "{heading}")?;
            let mut group: Vec<_> = themes.iter().collect();
            group.retain(|theme| theme.is_for_children == is_for_children);
            sort::by_key(&mut group, |theme| theme.name);
            for theme @ Theme { name, title, .. } in group {
                let words: Vec<_> = theme.words().take(SHOWN).collect();
                writeln!(out, "  {name:width$}  {title}: {}, ...", words.join(", "))?;
            }
        }
        Ok(())
    })
}

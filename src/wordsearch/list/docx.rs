//! The body of a Word document as text: its paragraphs, headings, lists and tables.

use quick_xml::Reader;
use quick_xml::escape::unescape;
use quick_xml::events::{BytesStart, Event};

/// How the names of Word's heading styles start. Word translates them, and drops their accents.
const HEADINGS: [&str; 8] = [
    "Heading",
    "Title",
    "Subtitle",
    "Ttulo",
    "Titre",
    "Titolo",
    "berschrift",
    "Kop",
];

/// The text of a document whose `word/document.xml` is `xml`, unless that is damaged.
pub(super) fn text(xml: &str) -> Option<String> {
    let (mut reader, mut body) = (Reader::from_str(xml), Body::default());
    reader.config_mut().expand_empty_elements = true;
    loop {
        match reader.read_event().ok()? {
            // These hold a second copy of a text box, tab stops, and a reading aid above a word.
            Event::Start(tag)
                if ["Fallback", "tabs", "rt"].contains(&tag.local_name().as_ref()) =>
            {
                reader.read_to_end(tag.name()).ok()?;
            }
            Event::Start(tag) => body.start(&tag),
            Event::End(tag) => body.end(tag.local_name().as_ref()),
            Event::Text(text) if body.is_in_text => body.push(&text),
            Event::GeneralRef(name) if body.is_in_text => {
                body.push(&unescape(&format!("&{};", &*name)).ok()?);
            }
            Event::Eof => return Some(body.text),
            _ => {}
        }
    }
}

/// The `lines` of one cell on one line. Short ones are a series of words, and longer ones prose.
pub(super) fn cell<'a>(lines: impl Iterator<Item = &'a str>) -> String {
    let lines: Vec<_> = lines.map(str::trim).filter(|it| !it.is_empty()).collect();
    let are_words = lines
        .iter()
        .all(|it| it.split(' ').count() <= 2 && !it.starts_with('('));
    (lines.join(if are_words { ", " } else { " " })).replace(['\t', '\r'], " ")
}

/// A document's text so far, and the state of the walk through it.
#[derive(Default)]
struct Body {
    text: String,
    /// The paragraph so far.
    paragraph: String,
    /// The Markdown that makes the paragraph a heading or an item of a list.
    prefix: String,
    /// How many bytes at the start of the paragraph are bold.
    bold_len: usize,
    is_bold: bool,
    is_in_text: bool,
    /// How many tables are open. One that is inside another adds to the outer one's cell.
    depth: usize,
    /// The cells of the table's row so far, each with its lines.
    cells: Vec<String>,
}

impl Body {
    /// Handles the opening `tag`.
    fn start(&mut self, tag: &BytesStart<'_>) {
        let value = tag.try_get_attribute("w:val").ok().flatten();
        let value = value.as_ref().map_or("", |it| &it.value);
        match tag.local_name().as_ref() {
            "t" => self.is_in_text = true,
            "r" => self.is_bold = false,
            "b" => self.is_bold = !["0", "false"].contains(&value),
            "tab" => self.push("\t"),
            "br" | "cr" => self.push("\n"),
            "noBreakHyphen" => self.push("-"),
            "pStyle" if HEADINGS.iter().any(|it| value.starts_with(it)) => {
                self.prefix = "# ".into();
            }
            "pStyle" if value.starts_with("ListNumber") || value.starts_with("ListBullet") => {
                self.indent(value.ends_with(char::is_numeric));
            }
            "ilvl" => self.indent(value != "0"),
            "numId" if value == "0" && self.prefix != "# " => self.prefix.clear(),
            "numId" if self.prefix.is_empty() => self.indent(false),
            "tbl" => self.depth += 1,
            "tc" if self.depth == 1 => self.cells.push(String::new()),
            _ => {}
        }
    }

    /// Makes the paragraph an item of a list, or of a list that `is_inner`. A heading stays one.
    fn indent(&mut self, is_inner: bool) {
        if self.prefix != "# " {
            self.prefix = if is_inner { "    - " } else { "- " }.into();
        }
    }

    /// Handles the closing tag with this `name`.
    fn end(&mut self, name: &str) {
        match name {
            "t" => self.is_in_text = false,
            "p" => self.end_paragraph(),
            "tbl" => {
                self.depth = self.depth.saturating_sub(1);
                self.text.push('\n');
            }
            "tr" if self.depth == 1 => match &std::mem::take(&mut self.cells)[..] {
                // A table of one column is only a box round some paragraphs.
                [only] => self.text.push_str(only),
                cells => {
                    let cells: Vec<_> = cells.iter().map(|it| cell(it.lines())).collect();
                    self.text.extend([&cells.join("\t"), "\n"]);
                }
            },
            _ => {}
        }
    }

    /// Appends `text` to the paragraph.
    fn push(&mut self, text: &str) {
        if self.is_bold && self.bold_len == self.paragraph.len() {
            self.bold_len += text.len();
        }
        self.paragraph.push_str(text);
    }

    /// Moves the paragraph into the text, or into its cell.
    fn end_paragraph(&mut self) {
        let (bold, rest) = self.paragraph.split_at(self.bold_len);
        // Bold type sets off a heading, or a word from its clue. Within a word it only marks a sound.
        let is_set_off = (bold.ends_with(' ') || rest.starts_with([' ', ':']))
            && rest.split_whitespace().count() > 1;
        let is_marked = bold.contains(char::is_alphabetic)
            && !bold.contains(['\n', '\t'])
            && !bold.starts_with(char::is_numeric)
            && (rest.is_empty() || is_set_off);
        let text = if is_marked {
            format!("**{}** {}", bold.trim(), rest.trim()).replacen("** :", "**:", 1)
        } else {
            self.paragraph.clone()
        };
        match self.cells.last_mut() {
            Some(cell) => cell.extend([text.trim_end(), "\n"]),
            None if text.trim().is_empty() => self.text.push('\n'),
            None => self.text.extend([&self.prefix, text.trim_end(), "\n"]),
        }
        (self.paragraph, self.prefix, self.bold_len) = Default::default();
    }
}

//! A card as text, for a student to read.

use unicode_width::UnicodeWidthStr;

use super::failure::Failure;
use super::finding::Phrase;
use super::language::{Finding, Language};
use super::marks::{Card, Mark};
use crate::text::{escape, shell_quote};

/// How many mistakes are shown with an example. More would bury the first.
pub(crate) const MAX_MISTAKES_SHOWN: usize = 3;
/// Enough lines for a config, a shrunk grid or a saved game. The evidence has the rest.
pub(crate) const MAX_EXHIBIT_LINES: usize = 22;
/// The width that the exhibits of one failure share.
const EXHIBITS_WIDTH: usize = 100;
/// The least width of the column of topics. It grows for a longer topic.
const MIN_TOPIC_WIDTH: usize = 34;

impl Card {
    /// The whole card, in `language`.
    pub(crate) fn text(&self, language: Language) -> String {
        let say = |phrase: Phrase| escape(&language.word(&phrase)).into_owned();
        let (program, seed) = (self.program.clone(), self.seed.clone());
        let mut lines = vec![say(Phrase::Heading { program, seed })];
        lines.extend(self.rows(language));
        if let Some(hand_in) = &self.hand_in {
            lines.push(hand_in.text(language).trim_end().to_owned());
        }
        lines.push(String::new());
        lines.push(say(if self.needs_setup() {
            Phrase::NeedsSetup
        } else {
            Phrase::Passed(self.passed(), self.cases.len())
        }));
        lines.extend(self.notes.iter().cloned().map(Phrase::Note).map(say));

        let examples = self.examples();
        for (index, (mistake, failure)) in examples.iter().enumerate() {
            let mut mistake = on_two_lines(mistake, language);
            if index == 0 {
                // The advice for the first mistake ends the card, so it is not given here too.
                mistake.truncate(mistake.find(";\n").unwrap_or(mistake.len()));
            }
            lines.push(format!("\n{}: {mistake}.", say(Phrase::LikelyMistake)));
            lines.push(format!(
                "  {}",
                say(Phrase::Evidence(failure.evidence.clone()))
            ));
            lines.extend(side_by_side(&failure.exhibits, language));
        }

        let advice = match self.fix_first() {
            Some(mistake) => on_two_lines(&mistake, language) + ".",
            None if self.depends_on_seed => {
                say(Phrase::NothingWrong) + " " + &say(Phrase::OtherSeed)
            }
            None => say(Phrase::NothingWrong),
        };
        lines.push(format!("\n{}: {advice}", say(Phrase::Next)));
        if let Some((_, first)) = examples.first() {
            let script = shell_word(&format!("{}/rerun.sh", first.evidence));
            lines.push(format!("{}\n  sh {script}", say(Phrase::Rerun)));
        }
        lines.join("\n") + "\n"
    }

    /// The first few different mistakes, each with the first failure that shows it.
    fn examples(&self) -> Vec<(&Finding, &Failure)> {
        let mut examples = Vec::new();
        for failure in self.failures() {
            if let Some(mistake) = &failure.mistake
                && examples.len() < MAX_MISTAKES_SHOWN
                && examples.iter().all(|(known, _)| *known != mistake)
            {
                examples.push((mistake, failure));
            }
        }
        examples
    }

    /// The heading of each part, and under it a row for each topic with its first fault.
    fn rows(&self, language: Language) -> Vec<String> {
        let title = |english: &str| escape(&language.title(english, self.titles)).into_owned();
        let widths = self
            .cases
            .iter()
            .map(|mark| title(mark.label.topic).width() + 2);
        let width = widths.fold(MIN_TOPIC_WIDTH, usize::max);
        let mut lines = Vec::new();
        for part in self.cases.chunk_by(|a, b| a.label.part == b.label.part) {
            lines.push(format!("\n{}", title(part[0].label.part)));
            for row in part.chunk_by(|a, b| a.label.topic == b.label.topic) {
                let passed = row.iter().filter(|mark| mark.failure.is_none()).count();
                let share = language.word(&Phrase::Share(passed, row.len()));
                let verdict = match row.iter().find_map(failed) {
                    None => "ok".to_owned(),
                    Some((_, Failure { mistake: None, .. })) => language.word(&Phrase::NotRun),
                    Some((name, failure)) => format!(
                        "{}\n      {}: {}",
                        language.word(&Phrase::Wrong),
                        title(name),
                        escape(&failure.fault.worded(language))
                    ),
                };
                lines.push(format!(
                    "  {:<width$}{share}  {verdict}",
                    title(row[0].label.topic)
                ));
            }
        }
        lines
    }
}

/// The name and the failure of a case, if it was failed.
fn failed(mark: &Mark) -> Option<(&str, &Failure)> {
    Some((&mark.label.name, mark.failure.as_ref()?))
}

/// `mistake`, with its advice on a line of its own.
fn on_two_lines(mistake: &Finding, language: Language) -> String {
    escape(&mistake.worded(language)).replacen("; ", ";\n  ", 1)
}

/// The lines that show the start of each exhibit as a column under its title.
fn side_by_side(exhibits: &[(Phrase, String)], language: Language) -> Vec<String> {
    let mut rows = vec![String::new(); 1 + MAX_EXHIBIT_LINES];
    for (index, (title, text)) in exhibits.iter().enumerate() {
        let start = rows.iter().map(|row| row.width()).max().unwrap_or(0) + 4;
        let room = EXHIBITS_WIDTH.saturating_sub(start) / (exhibits.len() - index);
        let title = language.word(title);
        let lines = [&*title].into_iter().chain(text.split_terminator('\n'));
        for (row, line) in rows.iter_mut().zip(lines) {
            // A space at the end of a line could not be seen, so it is shown as a dot.
            let bare = line.trim_end_matches(' ');
            let line = format!("{}{}", escape(bare), "·".repeat(line.len() - bare.len()));
            *row += &" ".repeat(start - row.width());
            row.extend(line.chars().take(room));
        }
    }
    rows.retain(|row| !row.is_empty());
    rows.iter().map(|row| row.trim_end().to_owned()).collect()
}

/// The last `count` lines of `text`, for an exhibit whose end matters more than its start.
pub(crate) fn last_lines(text: &str, count: usize) -> String {
    let lines: Vec<&str> = text.lines().collect();
    lines[lines.len().saturating_sub(count)..].join("\n")
}

/// `path` as one word of a command.
pub(crate) fn shell_word(path: &str) -> String {
    let is_plain = |character: char| character.is_alphanumeric() || "/._-".contains(character);
    if path.chars().all(is_plain) {
        path.to_owned()
    } else {
        shell_quote(&escape(path))
    }
}

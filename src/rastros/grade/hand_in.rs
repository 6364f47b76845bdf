//! What the statement wants handed in, besides the code.

use crate::card::HandIn;
use crate::text::{self, quote};

/// Something that must be handed in, or a check of it that could not be made.
#[derive(Debug, thiserror::Error)]
pub(super) enum Item {
    #[error("grupo.txt")]
    GroupFile,
    #[error("a number and a full name on line {0} of grupo.txt")]
    Member(usize),
    #[error("an archive named like la1PL2G03.zip, not {}", quote(.0))]
    ArchiveName(String),
    #[error("the archive's name, since this submission is not a zip")]
    NoArchive,
}

/// What a submission lacks, given the text of its `grupo.txt` and the name of its archive.
pub(crate) fn hand_in(group_file: Option<&str>, archive: Option<&str>) -> HandIn {
    let mut hand_in = HandIn::default();
    let item = match group_file {
        None => Some(Item::GroupFile),
        Some(members) if members.trim().is_empty() => Some(Item::Member(1)),
        Some(members) => text::lines(members)
            .find(|line| !line.text.trim().is_empty() && !is_member(line.text))
            .map(|line| Item::Member(line.number)),
    };
    hand_in.missing.extend(item.map(Into::into));
    match archive {
        None => hand_in.not_checked.push(Item::NoArchive.into()),
        Some(name) if is_archive_name(name) => {}
        Some(name) => hand_in.missing.push(Item::ArchiveName(name.into()).into()),
    }
    hand_in
}

/// Whether `line` is a student's number, such as 93210 or A93210, and then a name.
fn is_member(line: &str) -> bool {
    let mut words = line
        .split(|it: char| !it.is_alphanumeric())
        .filter(|word| !word.is_empty());
    words
        .next()
        .is_some_and(|number| number.ends_with(|it: char| it.is_ascii_digit()))
        && words.any(|word| word.starts_with(char::is_alphabetic))
}

/// Whether `name` is the course, `PL` and the shift's number, `G` and two digits, and `.zip`.
fn is_archive_name(name: &str) -> bool {
    let is_number = |text: &str| !text.is_empty() && text.bytes().all(|it| it.is_ascii_digit());
    let parts = name.strip_suffix(".zip").and_then(|stem| {
        let (course, rest) = stem.rsplit_once("PL")?;
        Some((course, rest.split_once('G')?))
    });
    parts.is_some_and(|(course, (shift, group))| {
        let is_course = !course.is_empty() && course.chars().all(char::is_alphanumeric);
        is_course && is_number(shift) && is_number(group) && group.len() == 2
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::card::Language;

    #[test]
    fn the_group_file_and_the_archives_name_follow_the_statement() {
        let cell = |members, archive| {
            hand_in(members, archive)
                .items(Language::English)
                .join("; ")
        };
        let members = Some("A93210 - Inês Sá\r\n\r\n93211\tRui Dias");
        assert_eq!(cell(members, Some("li2PL4G09.zip")), "");
        assert_eq!(cell(None, None), "grupo.txt");
        assert!(cell(Some("93211 Rui\nInês Sá 93210\n"), None).contains("line 2"));
        for name in [
            "la1PL2G3.zip",
            "PL2G03.zip",
            "la1pl2g03.zip",
            "la1PL2G03 (1).zip",
            "projeto.zip",
        ] {
            assert!(cell(members, Some(name)).contains(name));
        }
    }
}

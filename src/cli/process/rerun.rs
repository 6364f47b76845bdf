//! `rerun.sh`, with which a program's author sees a failure happen again.
//!
//! The evidence is handed to students. So the script holds no path of the marker's machine: it
//! looks for the program's folder near itself, and near where it is started.

use std::ffi::OsStr;
use std::path::Path;

use super::program::Program;

/// How every script begins.
const HEADER: &str = r#"#!/bin/sh
# Runs the program again on the input in this folder. It works in a copy of the program's folder,
# but nothing limits or confines it. Start it in or beside that folder, or name the folder:
#   sh rerun.sh [FOLDER]
here=$(cd "$(dirname "$0")" && pwd)
rm -f "$here/again"
"#;

/// Sets `$folder` to the first likely folder that holds the file `$file`. The program's folder is
/// called `$name`, and may be inside one called `$parent`.
const SEARCH: &str = r#"if [ $# = 0 ]; then
  for near in . "$here/.." "$here/../.." "$here/../../.."; do
    set -- "$@" "$near/$parent/$name" "$near/$name"
  done
  set -- "$@" ./*/"$parent/$name" ./*/*/"$parent/$name" . "$here/.." "$here/../.." \
    "$here"/../*/ "$here"/../../*/
fi
for folder in "$@"; do [ -e "$folder/$file" ] && break; done
[ -e "$folder/$file" ] || { echo "Name the folder that holds $file: sh $0 FOLDER" >&2; exit 1; }
folder=$(cd "$folder" && pwd) || exit
[ -t 2 ] && echo "Running the program in $folder" >&2
"#;

/// Makes an empty folder, which is removed at the end, and enters it.
const ENTER_COPY: &str = r#"copy=$(mktemp -d) && cd "$copy" || exit
trap 'cd /; rm -rf "$copy"' EXIT
trap : INT
"#;

/// The start of the script for one program, which is the same for all its failures.
pub(super) struct Rerun {
    /// The lines that find, copy and build the program.
    preparation: String,
    /// The program's command line.
    command: String,
}

impl Rerun {
    /// The script for `program`, whose folder is known by the file `landmark`, if it has any file.
    /// A folder that is not `is_copied` whole is linked to instead.
    pub(super) fn new(program: &Program, landmark: Option<&Path>, is_copied: bool) -> Self {
        let mut lines = vec![HEADER.to_owned()];
        if let Some(file) = landmark {
            // The name of a shared folder is the marker's business, and would not help the author.
            let own_name = (!program.shares_folder).then_some(program.folder_name.as_os_str());
            let folder = Path::new(own_name.unwrap_or_default());
            let parent = folder.parent().unwrap_or(Path::new("")).as_os_str();
            let name = folder.file_name().unwrap_or_default();
            let [parent, name, file] = [parent, name, file.as_os_str()].map(quoted);
            lines.push(format!("parent={parent} name={name} file={file}\n"));
            lines.push(SEARCH.into());
        }
        lines.push(ENTER_COPY.into());
        match landmark {
            None => {}
            Some(_) if is_copied => lines.push("cp -Rp \"$folder/.\" . && chmod -R u+w .\n".into()),
            Some(_) => lines.push("ln -s \"$folder\"/* .\n".into()),
        }
        if let Some((handed_in, wanted)) = &program.alias {
            lines.push(format!(
                "cp -p -- {} {}\n",
                quoted(handed_in),
                quoted(wanted)
            ));
        }
        if let Some(build) = &program.build {
            lines.push(format!("sh -c {} >&2 || exit\n", quoted(build.as_ref())));
        }
        let words = program.words.iter().map(|word| {
            // A file outside the program's folder is the marker's, so only its name is given.
            let path = Path::new(word);
            let is_outside = path.is_absolute() && path.is_file();
            quoted(path.file_name().filter(|_| is_outside).unwrap_or(word))
        });
        Self {
            preparation: lines.concat(),
            command: words.collect::<Vec<_>>().join(" "),
        }
    }

    /// The whole script, which ends with `steps`. The program gets the `variables`.
    pub(super) fn script(&self, variables: &[(&str, &str)], steps: &str) -> String {
        let settings =
            (variables.iter()).map(|(name, value)| format!("{name}={}", quoted(value.as_ref())));
        let words: Vec<String> = settings.chain([self.command.clone()]).collect();
        let (preparation, command) = (&self.preparation, words.join(" "));
        format!("{preparation}run() {{ {command} \"$@\"; }}\n{steps}\n")
    }
}

/// `word` as a shell takes it.
fn quoted(word: &OsStr) -> String {
    let word = word.to_string_lossy();
    shlex::try_quote(&word).unwrap_or_default().into_owned()
}

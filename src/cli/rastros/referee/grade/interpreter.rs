//! Runs an interpreter on each case, and reads the files that it saved.

use anyhow::Result;

use crate::cli::grade::{Graded, Submission};
use crate::cli::process::Workspace;
use crate::cli::rastros::saves::SAVE;
use crate::limits::Limits;
use crate::rastros::grade::interpreter::{self, Attempt, Case, GIVEN, MISSING, SAVES};

/// Grades one interpreter.
pub(super) fn card(submission: &Submission<'_>, limits: Limits) -> Result<Graded> {
    let cases = interpreter::cases(submission.seed);
    let bar = submission.bar(cases.len());
    let card = interpreter::grade(submission.name, submission.seed, &cases, limits, |case| {
        attempt(submission.workspace, case, limits).inspect(|_| bar.inc(1))
    })?;
    submission.keep(card, |_| rerun_steps())
}

/// Runs the program in `workspace` on `case`.
fn attempt(workspace: &Workspace, case: &Case, limits: Limits) -> Result<Attempt> {
    for name in [SAVES[0], SAVES[1], GIVEN, MISSING] {
        workspace.remove(name)?;
    }
    if let Some(given) = &case.given {
        workspace.write(GIVEN, given)?;
    }
    let run = workspace.run(workspace.command(), &case.commands, limits)?;
    let mut saves = SAVES.map(|name| workspace.read(name, SAVE.limit));
    if saves[0].as_ref().is_none_or(Vec::is_empty) {
        workspace.check_room()?;
    }
    if cfg!(windows) {
        // There a program that writes a newline stores CR LF.
        saves
            .iter_mut()
            .flatten()
            .for_each(|save| save.retain(|&byte| byte != b'\r'));
    }
    Ok(Attempt { run, saves })
}

/// What the `rerun.sh` of a failure does.
fn rerun_steps() -> String {
    let saves = SAVES.join(" ");
    format!(
        r#"rm -f {saves} {GIVEN} {MISSING}
[ -f "$here/{GIVEN}" ] && cp "$here/{GIVEN}" .
run < "$here/in"
for save in {saves}; do
  [ -f $save ] && cp $save "$here/again" && printf '\n--- %s ---\n' $save && cat $save
done
true"#
    )
}

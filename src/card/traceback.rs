//! Reads the traceback that Python prints when a program crashes.

/// The end of a traceback, which says what went wrong and where.
pub(crate) struct Traceback<'a> {
    /// The last line, such as `KeyError: 'WIDTH'`.
    pub(super) error: &'a str,
    /// The innermost frame, such as `/home/ana/maze.py", line 3, in main`.
    frame: &'a str,
    /// The line of code that the frame points at, if Python showed it.
    pub(super) code: &'a str,
}

impl<'a> Traceback<'a> {
    /// The last traceback in what a program `printed`, if there is one.
    pub(crate) fn last_in(printed: &'a str) -> Option<Self> {
        let (before, after) = printed.rsplit_once("  File \"")?;
        let (frame, rest) = after.split_once('\n')?;
        let traceback = Self {
            error: rest.lines().find(|line| !line.starts_with(' '))?,
            frame,
            code: rest
                .lines()
                .next()
                .filter(|line| line.starts_with(' '))
                .unwrap_or_default()
                .trim(),
        };
        // A syntax error has a frame, but no heading.
        let has_heading = before.contains("Traceback (most recent call last)");
        (has_heading || traceback.kind().ends_with("Error")).then_some(traceback)
    }

    /// The name of the exception, such as `KeyError`.
    pub(crate) fn kind(&self) -> &'a str {
        self.error.split(':').next().unwrap_or_default()
    }

    /// The innermost frame without the file's folder, such as `maze.py, line 3, in main`.
    pub(super) fn place(&self) -> String {
        let from_name = self.frame.rsplit(['/', '\\']).next().unwrap_or_default();
        from_name.trim_end().replace('"', "")
    }
}

//! What a program's author should know about how the program was found and run.

use crate::limits::Seconds;

/// One such remark. Each name or line in it is already quoted.
#[derive(Clone, Debug, thiserror::Error)]
pub(crate) enum Note {
    #[error("unpacked {0}")]
    Unpacked(String),
    #[error("looked in the folder {0}")]
    LookedIn(String),
    #[error("took {handed_in} for {wanted}")]
    Took { handed_in: String, wanted: String },
    #[error("left out {0}, which leads out of the folder")]
    LeftOut(String),
    #[error("its folder is too large to copy, so it could not change the files there")]
    ReadInPlace,
    #[error("it got only the files in its command, since it has no folder of its own")]
    NoOwnFolder,
    #[error("it was probably stopped by the confinement, which keeps it to its own folder: {0}")]
    Confined(String),
    #[error("it slept, animated or looped for {0} in all, so it was not run further")]
    OutOfTime(Seconds),
}

//! The kinds of access that a confined program can be given.

/// What a program may do under some path.
#[derive(Clone, Copy)]
pub(super) enum Grant {
    /// See the names of files.
    List,
    /// See, read and run files.
    Read,
    /// Use a device, such as a terminal.
    Device,
    /// Make and use files, without seeing which others are there.
    SharedMemory,
    /// Everything, except making a device.
    Own,
}

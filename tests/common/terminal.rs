//! Runs a program under a pseudo-terminal, and reads its screen as a person would.

use std::fs::File;
use std::io::{self, Read, Write};
use std::os::fd::{AsFd, OwnedFd};
use std::os::unix::process::CommandExt;
use std::process::{Child, Command, ExitStatus};
use std::time::{Duration, Instant};

use nix::fcntl::{FcntlArg, FdFlag, fcntl};
use nix::libc;
use nix::poll::{PollFd, PollFlags, poll};
use nix::pty::{Winsize, openpty};
use nix::sys::signal::{Signal, kill};
use nix::sys::termios::{LocalFlags, tcgetattr};
use nix::unistd::Pid;

use super::{Scratch, TOOL};

pub(crate) const CTRL_C: &str = "\x03";
pub(crate) const UP: &str = "\x1b[A";
pub(crate) const DOWN: &str = "\x1b[B";

const SIZE: Winsize = Winsize {
    ws_row: 50,
    ws_col: 100,
    ws_xpixel: 0,
    ws_ypixel: 0,
};

/// Only turns a hang into a failure: no test passes by being quick.
const PATIENCE: Duration = Duration::from_mins(2);

/// A program and the terminal that it runs in.
pub(crate) struct Terminal {
    child: Child,
    master: File,
    slave: OwnedFd,
    emulator: vt100::Parser,
}

impl Terminal {
    /// Starts the binary in `scratch`.
    pub(crate) fn run(scratch: &Scratch, arguments: &[&str]) -> Self {
        Self::start(
            Command::new(TOOL)
                .args(arguments)
                .current_dir(scratch.path("")),
        )
    }

    /// Starts `command` as the leader of a session on a new terminal.
    pub(crate) fn start(command: &mut Command) -> Self {
        let pty = openpty(&SIZE, None).unwrap();
        for end in [&pty.master, &pty.slave] {
            fcntl(end, FcntlArg::F_SETFD(FdFlag::FD_CLOEXEC)).unwrap();
        }
        let stream = || pty.slave.try_clone().unwrap();
        command.stdin(stream()).stdout(stream()).stderr(stream());
        command.env("TERM", "xterm-256color").env_remove("NO_COLOR");
        // SAFETY: these calls are safe between fork and exec, and touch no memory.
        unsafe {
            command.pre_exec(|| {
                // A test run in the background inherits some of these as ignored.
                for signal in [libc::SIGINT, libc::SIGQUIT, libc::SIGHUP, libc::SIGTSTP] {
                    libc::signal(signal, libc::SIG_DFL);
                }
                if libc::setsid() < 0 || libc::ioctl(0, libc::TIOCSCTTY as _, 0) < 0 {
                    return Err(io::Error::last_os_error());
                }
                Ok(())
            });
        }
        Self {
            child: command.spawn().unwrap(),
            master: pty.master.into(),
            slave: pty.slave,
            emulator: vt100::Parser::new(SIZE.ws_row, SIZE.ws_col, 0),
        }
    }

    pub(crate) fn press(&mut self, keys: &str) -> &mut Self {
        self.master.write_all(keys.as_bytes()).unwrap();
        self
    }

    pub(crate) fn signal(&mut self, signal: Signal) -> &mut Self {
        kill(Pid::from_raw(self.child.id().cast_signed()), signal).unwrap();
        self
    }

    /// The text on show.
    pub(crate) fn screen(&self) -> String {
        self.emulator.screen().contents()
    }

    #[track_caller]
    pub(crate) fn wait_for(&mut self, text: &str) -> &mut Self {
        self.wait(text, |terminal| terminal.screen().contains(text))
    }

    #[track_caller]
    pub(crate) fn wait_until_gone(&mut self, text: &str) -> &mut Self {
        self.wait(text, |terminal| !terminal.screen().contains(text))
    }

    /// Waits for the program to end, and takes in the last of its output.
    #[track_caller]
    pub(crate) fn end(&mut self) -> ExitStatus {
        self.wait("the end", |terminal| {
            terminal.child.try_wait().unwrap().is_some()
        });
        while self.take_output() {}
        self.child.wait().unwrap()
    }

    /// Whether the terminal is as a shell expects to find it.
    pub(crate) fn is_restored(&self) -> bool {
        let screen = self.emulator.screen();
        let cooked = LocalFlags::ICANON | LocalFlags::ECHO | LocalFlags::ISIG;
        tcgetattr(&self.slave).unwrap().local_flags.contains(cooked)
            && !(screen.alternate_screen() || screen.hide_cursor() || screen.bracketed_paste())
    }

    #[track_caller]
    pub(crate) fn wait(&mut self, what: &str, is_there: impl Fn(&mut Self) -> bool) -> &mut Self {
        let start = Instant::now();
        while !is_there(self) {
            assert!(
                start.elapsed() < PATIENCE,
                "waited for {what:?} at:\n{}",
                self.screen()
            );
            self.take_output();
        }
        self
    }

    /// Shows what the program has written, if anything comes within a moment.
    fn take_output(&mut self) -> bool {
        let mut ready = [PollFd::new(self.master.as_fd(), PollFlags::POLLIN)];
        if poll(&mut ready, 20_u8) != Ok(1) {
            return false;
        }
        let mut bytes = [0; 4096];
        let length = self.master.read(&mut bytes).unwrap_or(0);
        self.emulator.process(&bytes[..length]);
        length > 0
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        // Both fail only for a program that has ended already.
        let _ = self.child.kill().and_then(|()| self.child.wait());
    }
}

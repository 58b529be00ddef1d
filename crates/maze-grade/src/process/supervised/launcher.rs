//! The process that gives up its rights and then becomes the student's program.

use std::convert::Infallible;
use std::ffi::OsString;
use std::io::{self, ErrorKind, Write};
use std::os::fd::OwnedFd;
use std::os::unix::process::CommandExt;
use std::process::Command;

use super::channel::{self, Orders};
use crate::error::describe;

/// Returns only if the program cannot start, after telling the supervisor why. Otherwise the
/// socket closes with nothing said.
pub(super) fn serve(words: &[OsString]) -> io::Result<()> {
    let (mut channel, orders, stdin) = channel::receive_orders()?;
    let Err(error) = become_program(words, &orders, stdin);
    channel.write_all(describe(&error).as_bytes())
}

fn become_program(words: &[OsString], orders: &Orders, stdin: OwnedFd) -> io::Result<Infallible> {
    let (program, arguments) = words.split_first().ok_or(ErrorKind::InvalidInput)?;
    orders.directory.iter().try_for_each(std::env::set_current_dir)?;
    if let Some(rights) = &orders.rights {
        rights.enforce()?;
    }
    #[cfg(target_os = "linux")]
    rustix::process::set_parent_process_death_signal(Some(rustix::process::Signal::KILL))?;
    Err(Command::new(program).args(arguments).stdin(stdin).exec())
}

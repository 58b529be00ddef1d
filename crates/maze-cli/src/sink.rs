//! The writer that results go through.

use std::io::{self, BufWriter, ErrorKind, Write};

use crate::SignalGuard;

/// Has `write` write to `sink`, and fails with the sink's own error, or once a signal has come.
pub(crate) fn buffered(
    sink: impl Write,
    guard: Option<&SignalGuard>,
    write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> io::Result<()> {
    let mut out = BufWriter::with_capacity(1 << 18, Watched { sink, guard, first_error: None });
    let result = write(&mut out).and_then(|()| out.flush());
    out.into_parts().0.first_error.map_or(result, Err)
}

/// Remembers the system's own error, which encoders wrap, reword or swallow.
struct Watched<'a, W> {
    sink: W,
    guard: Option<&'a SignalGuard>,
    first_error: Option<io::Error>,
}

impl<W: Write> Watched<'_, W> {
    fn attempt<T>(&mut self, action: impl FnOnce(&mut W) -> io::Result<T>) -> io::Result<T> {
        let result = if self.guard.is_some_and(SignalGuard::has_signal) {
            Err(io::Error::other("the tool was told to stop"))
        } else {
            action(&mut self.sink)
        };
        result.map_err(|error| match error.kind() {
            ErrorKind::Interrupted => error,
            _ => self.first_error.get_or_insert(error).kind().into(),
        })
    }
}

impl<W: Write> Write for Watched<'_, W> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.attempt(|sink| sink.write(bytes))
    }

    fn flush(&mut self) -> io::Result<()> {
        self.attempt(W::flush)
    }
}

//! Getting a whole input into memory quickly, and within a limit.

use std::fs::File;
use std::io::{self, ErrorKind, Read};
use std::ops::Deref;

use memmap2::MmapMut;

/// From this size, taking fresh memory a small page at a time costs more than the reading.
const LARGE: u64 = 4 << 20;
/// How much is read before deciding whether to go on.
const HEAD: u64 = 4096;

/// The content of an input.
pub struct Bytes(Box<dyn Deref<Target = [u8]>>);

impl Deref for Bytes {
    type Target = [u8];

    fn deref(&self) -> &[u8] {
        &self.0
    }
}

/// When to stop reading before the end.
#[derive(Clone, Copy)]
pub(crate) struct Patience {
    /// A longer input fails with [`ErrorKind::FileTooLarge`].
    pub(crate) limit: u64,
    /// Of an input whose beginning passes this test, only the beginning is read.
    pub(crate) is_hopeless: fn(&[u8]) -> bool,
}

impl Patience {
    pub(crate) fn read_file(self, file: File) -> io::Result<Bytes> {
        match file.metadata()?.len() {
            size if size > self.limit => Err(ErrorKind::FileTooLarge.into()),
            size => self.read(file, size),
        }
    }

    /// Reads an input of `size` bytes, or of 0 if that is not known.
    pub(crate) fn read(self, mut input: impl Read, size: u64) -> io::Result<Bytes> {
        let mut bytes = Vec::new();
        let head = input.by_ref().take(HEAD).read_to_end(&mut bytes)?;
        if (head as u64) < HEAD || (self.is_hopeless)(&bytes) {
            return Ok(Bytes(Box::new(bytes)));
        }
        let bytes: Box<dyn Deref<Target = [u8]>> = if size >= LARGE {
            let mut pages = MmapMut::map_anon(size as usize).map_err(|_| ErrorKind::OutOfMemory)?;
            #[cfg(target_os = "linux")]
            let _only_advice = pages.advise(memmap2::Advice::HugePage);
            bytes.chain(&mut input).read_exact(&mut pages)?;
            Box::new(pages)
        } else {
            input.by_ref().take(self.limit - HEAD).read_to_end(&mut bytes)?;
            Box::new(bytes)
        };
        match input.read(&mut [0])? {
            0 => Ok(Bytes(bytes)),
            _ if size >= LARGE => Err(io::Error::other("it grew while it was being read")),
            _ => Err(ErrorKind::FileTooLarge.into()),
        }
    }
}

//! Getting a whole input into memory, quickly and within a limit.

use std::fs::File;
use std::io::{self, ErrorKind, Read, Seek, SeekFrom};
use std::path::Path;

use maze_core::internal::{map_in_parallel, zeroed};

/// How much is read before deciding whether to go on.
const HEAD: u64 = 4096;
/// A longer file is read in pieces on every core: most of the time goes on taking fresh memory.
const PIECE: usize = 2 << 20;

/// When to stop reading before the end.
#[derive(Clone, Copy)]
pub(crate) struct Patience {
    /// A longer input fails with [`ErrorKind::FileTooLarge`].
    pub(crate) limit: u64,
    /// Of an input whose beginning passes this test, only the beginning need be read.
    pub(crate) is_hopeless: fn(&[u8]) -> bool,
}

impl Patience {
    pub(crate) fn read_file(self, path: &Path) -> io::Result<Vec<u8>> {
        let file = File::open(path)?;
        match file.metadata()?.len() {
            size if size > self.limit => Err(ErrorKind::FileTooLarge.into()),
            size if size > PIECE as u64 => read_in_pieces(path, size as usize),
            _ => self.read(file),
        }
    }

    pub(crate) fn read(self, mut input: impl Read) -> io::Result<Vec<u8>> {
        let mut bytes = Vec::new();
        let head = input.by_ref().take(HEAD).read_to_end(&mut bytes)?;
        if (head as u64) < HEAD || (self.is_hopeless)(&bytes) {
            return Ok(bytes);
        }
        input.by_ref().take(self.limit - HEAD).read_to_end(&mut bytes)?;
        let is_cut_short = bytes.len() as u64 == self.limit && input.read(&mut [0])? > 0;
        if is_cut_short { Err(ErrorKind::FileTooLarge.into()) } else { Ok(bytes) }
    }
}

fn read_in_pieces(path: &Path, size: usize) -> io::Result<Vec<u8>> {
    let mut bytes = zeroed(size)?;
    let results = map_in_parallel(size, bytes.chunks_mut(PIECE).enumerate(), |(number, piece)| {
        let mut file = File::open(path)?;
        file.seek(SeekFrom::Start((number * PIECE) as u64))?;
        file.read_exact(piece)
    });
    results.into_iter().collect::<io::Result<()>>().map(|()| bytes)
}

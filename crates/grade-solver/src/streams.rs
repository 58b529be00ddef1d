//! Listening to a program without trusting it: in bounded memory, and never waiting for long.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::sync::mpsc::{self, Receiver};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::Duration;

use maze_cli::Loaded;
use maze_core::{Game, Protocol, Reply};

/// How long to wait for the end of a stream whose program has gone. Only a stray can hold it open.
const GRACE: Duration = Duration::from_millis(500);

/// What has come from a stream so far.
#[derive(Default)]
pub(crate) struct Heard {
    /// What was kept of it.
    pub(crate) bytes: Vec<u8>,
    /// How many bytes there were in all.
    pub(crate) total: u64,
    pub(crate) messages: usize,
}

impl Heard {
    /// A line that the game does not understand is kept: if it is the last, it was the answer.
    fn note_message(&mut self, line: &[u8], reply: Reply) {
        self.messages += 1;
        if !line.trim_ascii().is_empty() {
            self.bytes = if reply == Reply::BadMethod { line.into() } else { Vec::new() };
        }
    }
}

/// A stream that a thread of its own is reading.
pub(crate) struct Listener {
    heard: Arc<Mutex<Heard>>,
    ended: Receiver<()>,
}

fn lock(heard: &Mutex<Heard>) -> MutexGuard<'_, Heard> {
    heard.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Listener {
    fn start(
        listen: impl FnOnce(&Mutex<Heard>) -> io::Result<()> + Send + 'static,
    ) -> io::Result<Self> {
        let (heard, (end, ended)) = (Arc::<Mutex<Heard>>::default(), mpsc::channel());
        let shared = Arc::clone(&heard);
        thread::Builder::new().spawn(move || {
            // A stream that fails has ended, and what came before still counts.
            _ = listen(&shared);
            _ = end.send(());
        })?;
        Ok(Self { heard, ended })
    }

    /// Reads up to one byte past `limit`, and keeps at least the last `keep` bytes.
    pub(crate) fn collect(
        stream: impl Read + Send + 'static,
        limit: u64,
        keep: usize,
    ) -> io::Result<Self> {
        Self::start(move |heard| drain(stream.take(limit + 1), keep, heard))
    }

    /// Plays the maze-game with the program, and keeps all from the line that holds its answer.
    pub(crate) fn play(
        stream: impl Read + Send + 'static,
        mut replies: impl Write + Send + 'static,
        maze: Arc<Loaded>,
        limit: u64,
    ) -> io::Result<Self> {
        Self::start(move |heard| {
            let mut protocol = Protocol::new(Game::new(maze.file.maze(), &maze.endpoints));
            let mut stream = BufReader::new(stream.take(limit + 1));
            let mut line = Vec::new();
            while let length @ 1.. = stream.read_until(b'\n', &mut line)? {
                lock(heard).total += length as u64;
                let text = String::from_utf8_lossy(&line);
                if is_answer(&text) {
                    lock(heard).bytes = line;
                    drop(replies);
                    return drain(stream, usize::MAX, heard);
                }
                let reply = protocol.answer(&text)?;
                lock(heard).note_message(&line, reply);
                // A program that has closed its stdin may still have an answer to give.
                _ = replies.write_all(format!("{reply}\n").as_bytes());
                line.clear();
            }
            let mut heard = lock(heard);
            heard.messages = heard.messages.saturating_sub(usize::from(!heard.bytes.is_empty()));
            Ok(())
        })
    }

    pub(crate) fn total(&self) -> u64 {
        lock(&self.heard).total
    }

    pub(crate) fn finish(self) -> Heard {
        _ = self.ended.recv_timeout(GRACE);
        std::mem::take(&mut lock(&self.heard))
    }
}

/// A list of moves or a "no path", which no message looks like.
fn is_answer(line: &str) -> bool {
    ["(", "[", "#f", "Nothing"]
        .iter()
        .any(|start| line.trim_start().trim_start_matches('\'').starts_with(start))
}

fn drain(mut stream: impl Read, keep: usize, heard: &Mutex<Heard>) -> io::Result<()> {
    let mut buffer = vec![0; 1 << 16];
    while let length @ 1.. = stream.read(&mut buffer)? {
        let mut heard = lock(heard);
        heard.total += length as u64;
        heard.bytes.try_reserve(length)?;
        heard.bytes.extend_from_slice(&buffer[..length]);
        if heard.bytes.len() / 2 > keep {
            let surplus = heard.bytes.len() - keep;
            heard.bytes.drain(..surplus);
        }
    }
    Ok(())
}

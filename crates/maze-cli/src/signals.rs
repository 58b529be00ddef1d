//! Being told to stop, with time to tidy up first.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use signal_hook::consts::{SIGINT, SIGTERM};

use crate::Failure;

/// Holds back Ctrl-C and its kin until the tool has put things in order.
#[derive(Clone, Debug)]
pub struct Interruption(Arc<AtomicUsize>);

impl Interruption {
    /// From now on those signals are only noted.
    pub fn watch() -> Result<Self, Failure> {
        let received = Arc::new(AtomicUsize::new(0));
        #[cfg(unix)]
        let signals = [SIGINT, SIGTERM, signal_hook::consts::SIGHUP];
        #[cfg(not(unix))]
        let signals = [SIGINT, SIGTERM];
        for signal in signals {
            signal_hook::flag::register_usize(signal, Arc::clone(&received), signal as usize)
                .map_err(Failure::new)?;
        }
        Ok(Self(received))
    }

    /// Whether one has come.
    pub fn has_come(&self) -> bool {
        self.0.load(Ordering::Relaxed) != 0
    }

    /// If one has come, ends the tool as it would have, so that a calling script stops too.
    pub fn obey(&self) {
        if let signal @ 1.. = self.0.load(Ordering::Relaxed) {
            _ = signal_hook::low_level::emulate_default_handler(signal as i32);
        }
    }
}

//! A progress bar on stderr, shown only on a terminal and only once the tool has run for a second.

use std::io::{self, IsTerminal};
use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};

const DELAY: Duration = Duration::from_secs(1);
const TICK: Duration = Duration::from_millis(100);

static STARTED: OnceLock<Instant> = OnceLock::new();
/// Work that is part of other work gets no bar of its own.
static HAS_BAR: AtomicBool = AtomicBool::new(false);

pub(crate) fn start_clock() -> Instant {
    *STARTED.get_or_init(Instant::now)
}

/// Does work whose length is not known, with a spinner.
pub fn during<T>(label: &'static str, work: impl FnOnce() -> T) -> T {
    show(label, None, |_| work())
}

/// Does work that reports how many more of its `total` units are done, with a bar.
pub fn counting<T>(
    label: &'static str,
    total: usize,
    work: impl FnOnce(&(dyn Fn(usize) + Sync)) -> T,
) -> T {
    show(label, Some(total as u64), work)
}

fn show<T>(
    label: &'static str,
    total: Option<u64>,
    work: impl FnOnce(&(dyn Fn(usize) + Sync)) -> T,
) -> T {
    if !io::stderr().is_terminal() || HAS_BAR.swap(true, Relaxed) {
        return work(&|_| {});
    }
    let template = if total.is_some() {
        "{msg} {wide_bar} {percent:>3}%"
    } else {
        "{msg} {spinner} {elapsed}"
    };
    let style =
        ProgressStyle::with_template(template).unwrap_or_else(|_| ProgressStyle::default_spinner());
    let bar = &ProgressBar::with_draw_target(total, ProgressDrawTarget::hidden())
        .with_style(style)
        .with_message(label);
    let (finish, finished) = mpsc::channel::<()>();
    let done = thread::scope(|scope| {
        // If the thread cannot be started, the work goes on without a bar.
        _ = thread::Builder::new().spawn_scoped(scope, move || {
            let mut wait = DELAY.saturating_sub(start_clock().elapsed()).max(TICK);
            while finished.recv_timeout(wait) == Err(RecvTimeoutError::Timeout) {
                if bar.is_hidden() {
                    bar.set_draw_target(ProgressDrawTarget::stderr());
                }
                bar.tick();
                wait = TICK;
            }
            bar.finish_and_clear();
        });
        let _finish_when_dropped = finish;
        work(&|units| bar.inc(units as u64))
    });
    HAS_BAR.store(false, Relaxed);
    done
}

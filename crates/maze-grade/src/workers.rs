//! Sharing slow jobs among threads.

use std::num::NonZeroUsize;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::thread;

/// Gives `work` each job and its number, so many at once, and returns the results in the jobs'
/// order. After a failure no other job is begun.
pub fn share_out<Job: Sync, Done: Send, Failure: Send>(
    jobs: &[Job],
    at_once: NonZeroUsize,
    work: impl Fn(usize, &Job) -> Result<Done, Failure> + Sync,
) -> Result<Vec<Done>, Failure> {
    let next = AtomicUsize::new(0);
    let worker = || {
        let mut done = Vec::new();
        loop {
            let number = next.fetch_add(1, Relaxed);
            let Some(job) = jobs.get(number) else { return Ok(done) };
            let result = work(number, job).inspect_err(|_| next.store(jobs.len(), Relaxed))?;
            done.push((number, result));
        }
    };
    let mut done = Vec::new();
    thread::scope(|scope| {
        let workers: Vec<_> =
            (0..jobs.len().min(at_once.get())).map(|_| scope.spawn(worker)).collect();
        for worker in workers {
            done.extend(worker.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))?);
        }
        Ok(())
    })?;
    done.sort_by_key(|&(number, _)| number);
    Ok(done.into_iter().map(|(_, result)| result).collect())
}

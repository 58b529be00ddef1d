//! Shares independent jobs among the cores.

use std::sync::{Mutex, PoisonError};
use std::thread;

/// Below this many squares, starting a thread costs more than it saves.
const WORTH_A_THREAD: usize = 1 << 18;

/// Does every job and returns the results in the jobs' order, however many threads did them.
/// `squares` is the size of the whole work.
pub fn map<Job: Send, Done: Send>(
    squares: usize,
    jobs: impl Iterator<Item = Job> + Send,
    work: impl Fn(Job) -> Done + Sync,
) -> Vec<Done> {
    if squares < WORTH_A_THREAD {
        return jobs.map(work).collect();
    }
    let most_jobs = jobs.size_hint().1.unwrap_or(usize::MAX);
    let threads = thread::available_parallelism().map_or(1, usize::from).min(most_jobs);
    let jobs = Mutex::new(jobs.enumerate());
    let take = || jobs.lock().unwrap_or_else(PoisonError::into_inner).next();
    let worker = || -> Vec<(usize, Done)> {
        std::iter::from_fn(take).map(|(number, job)| (number, work(job))).collect()
    };
    let mut done = thread::scope(|scope| {
        // A thread that cannot be started leaves its share to the others.
        let helpers: Vec<_> = (1..threads)
            .filter_map(|_| thread::Builder::new().spawn_scoped(scope, worker).ok())
            .collect();
        let mut done = worker();
        for helper in helpers {
            done.extend(helper.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)));
        }
        done
    });
    done.sort_by_key(|&(number, _)| number);
    done.into_iter().map(|(_, result)| result).collect()
}

//! Linux: every process below this one, found in `/proc`.

use std::collections::{HashMap, HashSet};
use std::time::{Duration, Instant};
use std::{fs, io, thread};

use rustix::process::{self, Pid, Signal, WaitOptions};

/// When to give up on a process that will not die, such as another user's.
const TIME_TO_KILL: Duration = Duration::from_secs(5);

pub(super) struct Descendants {
    /// The processes that are older than this one, and so need not be read again.
    elders: HashSet<Pid>,
}

struct Process {
    id: Pid,
    parent: i32,
    start_time: u64,
    resident_bytes: u64,
}

impl Descendants {
    /// Makes orphans our children instead of init's, so that they stay below us.
    pub(super) fn adopt() -> io::Result<Self> {
        process::set_child_subreaper(Some(process::getpid()))?;
        Ok(Self { elders: HashSet::new() })
    }

    /// How many there are, and their resident memory. A page that they share counts once.
    pub(super) fn count_and_memory(&mut self) -> (usize, u64) {
        match &self.find()[..] {
            [only] => (1, only.resident_bytes),
            all => (all.len(), all.iter().map(Process::share_of_memory).sum()),
        }
    }

    /// Each one that dies hands us its own children, so this goes on until there are none.
    pub(super) fn kill_all(&mut self) {
        let began = Instant::now();
        while let Ok(reaped) = process::wait(WaitOptions::NOHANG)
            && began.elapsed() < TIME_TO_KILL
        {
            if reaped.is_none() {
                self.find().iter().for_each(|it| _ = process::kill_process(it.id, Signal::KILL));
                thread::sleep(Duration::from_millis(1));
            }
        }
    }

    fn find(&mut self) -> Vec<Process> {
        let Some(own) = Process::read(process::getpid()) else { return Vec::new() };
        let entries = fs::read_dir("/proc").into_iter().flatten().flatten();
        let ids: HashSet<Pid> = entries
            .filter_map(|entry| Pid::from_raw(entry.file_name().to_str()?.parse().ok()?))
            .collect();
        self.elders.retain(|id| ids.contains(id));
        let mut by_parent: HashMap<i32, Vec<Process>> = HashMap::new();
        for process in (&ids - &self.elders).into_iter().filter_map(Process::read) {
            if process.start_time < own.start_time {
                self.elders.insert(process.id);
            } else {
                by_parent.entry(process.parent).or_default().push(process);
            }
        }
        let (mut found, mut parents) = (Vec::new(), vec![own.id]);
        while let Some(parent) = parents.pop() {
            let children = by_parent.remove(&parent.as_raw_pid()).unwrap_or_default();
            parents.extend(children.iter().map(|child| child.id));
            found.extend(children);
        }
        found
    }
}

impl Process {
    fn read(id: Pid) -> Option<Self> {
        let stat = fs::read(format!("/proc/{id}/stat")).ok()?;
        let stat = String::from_utf8_lossy(&stat);
        // The second field is the name, which is in brackets and may hold anything.
        let rest: Vec<&str> = stat.rsplit_once(')')?.1.split_whitespace().collect();
        let field = |number: usize| rest.get(number - 3)?.parse::<u64>().ok();
        Some(Self {
            id,
            parent: field(4)? as i32,
            start_time: field(22)?,
            resident_bytes: field(24)? * rustix::param::page_size() as u64,
        })
    }

    /// Its resident memory, with each shared page divided among the processes that have it.
    fn share_of_memory(&self) -> u64 {
        let totals = fs::read_to_string(format!("/proc/{}/smaps_rollup", self.id));
        let kibibytes = totals.ok().and_then(|totals| {
            totals.split_once("\nPss:")?.1.split_whitespace().next()?.parse::<u64>().ok()
        });
        kibibytes.map_or(self.resident_bytes, |kibibytes| kibibytes << 10)
    }
}

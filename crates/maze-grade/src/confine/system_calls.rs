//! The seccomp filters, for the ways out that Landlock leaves open.

use std::collections::BTreeMap;

use libc::c_long;
use seccompiler::SeccompCmpOp::{MaskedEq, Ne};
use seccompiler::{
    BackendError, BpfProgram, Error, SeccompAction, SeccompCmpArgLen, SeccompCmpOp,
    SeccompCondition, SeccompFilter, SeccompRule, sock_filter,
};

/// Each system call that is caught, and the rules for when; with no rules, always.
type Calls = BTreeMap<c_long, Vec<SeccompRule>>;

// These are too new for libc to name everywhere. Their numbers are the same on every processor.
const FCHMODAT2: c_long = 452;
const SETXATTRAT: c_long = 463;
const REMOVEXATTRAT: c_long = 466;

/// Filters the system calls of this thread, and of whatever it starts.
pub(super) fn filter() -> Result<(), Error> {
    install(refused()?, libc::EACCES)?;
    install(ignored()?, 0)
}

/// The calls that fail.
fn refused() -> Result<Calls, BackendError> {
    let mut calls = always(&[
        // Any socket: UDP too, and local ones, by which Docker or the desktop would run anything.
        libc::SYS_socket,
        // This can make sockets without the call above.
        libc::SYS_io_uring_setup,
        // The user's keys, and memory and queues that are shared with other programs.
        libc::SYS_add_key,
        libc::SYS_keyctl,
        libc::SYS_request_key,
        libc::SYS_mq_open,
        libc::SYS_mq_unlink,
        libc::SYS_msgctl,
        libc::SYS_msgget,
        libc::SYS_msgrcv,
        libc::SYS_msgsnd,
        libc::SYS_semctl,
        libc::SYS_semget,
        libc::SYS_semop,
        libc::SYS_semtimedop,
        libc::SYS_shmat,
        libc::SYS_shmctl,
        libc::SYS_shmget,
    ]);
    // A pair of datagram sockets can write to others. SOCK_RAW means the same, and has this bit too.
    let datagram = libc::SOCK_DGRAM as u64;
    calls.insert(libc::SYS_socketpair, vec![when(1, MaskedEq(datagram), datagram)?]);
    // Lowering another process's limits would kill it.
    calls.insert(libc::SYS_prlimit64, vec![when(0, Ne, 0)?]);
    Ok(calls)
}

/// The calls that succeed and do nothing, since honest programs make them too.
fn ignored() -> Result<Calls, BackendError> {
    let mut calls = always(&[
        // With everything in one process group, one signal ends it all.
        libc::SYS_setpgid,
        libc::SYS_setsid,
        // Landlock does not guard a file's owner or its attributes, which hold access lists.
        #[cfg(target_arch = "x86_64")]
        libc::SYS_chown,
        #[cfg(target_arch = "x86_64")]
        libc::SYS_lchown,
        libc::SYS_fchown,
        libc::SYS_fchownat,
        libc::SYS_fremovexattr,
        libc::SYS_fsetxattr,
        libc::SYS_lremovexattr,
        libc::SYS_lsetxattr,
        libc::SYS_removexattr,
        libc::SYS_setxattr,
        REMOVEXATTRAT,
        SETXATTRAT,
    ]);
    // No program may slow another down, and so make it run out of time.
    calls.extend(always(&[libc::SYS_ioprio_set, libc::SYS_setpriority]));
    for call in [
        libc::SYS_sched_setaffinity,
        libc::SYS_sched_setattr,
        libc::SYS_sched_setparam,
        libc::SYS_sched_setscheduler,
    ] {
        calls.insert(call, vec![when(0, Ne, 0)?]);
    }
    for (call, mode_argument) in [
        #[cfg(target_arch = "x86_64")]
        (libc::SYS_chmod, 1),
        (libc::SYS_fchmod, 1),
        (libc::SYS_fchmodat, 2),
        (FCHMODAT2, 2),
    ] {
        calls.insert(call, harmful_modes(mode_argument)?);
    }
    Ok(calls)
}

/// Nor does Landlock guard a file's mode, and a linker must set one. So a mode may not take a
/// right from the owner, let everyone write, or set a user or group ID.
fn harmful_modes(argument: u8) -> Result<Vec<SeccompRule>, BackendError> {
    let lacking = [0o400, 0o200, 0o100].map(|bit| when(argument, MaskedEq(bit), 0));
    let having = [0o4000, 0o2000, 0o002].map(|bit| when(argument, MaskedEq(bit), bit));
    lacking.into_iter().chain(having).collect()
}

fn always(calls: &[c_long]) -> Calls {
    calls.iter().map(|&call| (call, Vec::new())).collect()
}

fn when(argument: u8, test: SeccompCmpOp, value: u64) -> Result<SeccompRule, BackendError> {
    SeccompRule::new(vec![SeccompCondition::new(argument, SeccompCmpArgLen::Dword, test, value)?])
}

/// Makes these calls return this error number.
#[allow(clippy::unnecessary_cast, reason = "a c_long has 32 bits on some processors")]
fn install(calls: Calls, error: i32) -> Result<(), Error> {
    let calls = calls.into_iter().map(|(call, rules)| (call as i64, rules)).collect();
    let (usually, caught) = (SeccompAction::Allow, SeccompAction::Errno(error as u32));
    let filter = SeccompFilter::new(calls, usually, caught, std::env::consts::ARCH.try_into()?)?;
    seccompiler::apply_filter(&[refusal_of_x32(), BpfProgram::try_from(filter)?].concat())
}

/// On x86-64 each call has a second number, for the x32 interface. One test refuses them all:
/// listing them would double the filter, which the kernel compiles for every run.
fn refusal_of_x32() -> BpfProgram {
    const FIRST_X32_CALL: u32 = 1 << 30;
    let step = |code: u32, k, skipped_if_false| sock_filter {
        code: code as u16,
        jt: 0,
        jf: skipped_if_false,
        k,
    };
    let load_number = step(libc::BPF_LD | libc::BPF_W | libc::BPF_ABS, 0, 0);
    let if_x32 = step(libc::BPF_JMP | libc::BPF_JGE | libc::BPF_K, FIRST_X32_CALL, 1);
    let refuse = step(libc::BPF_RET, SeccompAction::Errno(libc::EACCES as u32).into(), 0);
    vec![load_number, if_x32, refuse]
}

//! What a confined program cannot do. Each deed is also done unconfined, to show that it could be.
#![cfg(target_os = "linux")]

use std::net::{TcpListener, UdpSocket};
use std::os::unix::net::UnixListener;
use std::process::Command;

use super::classroom::*;

/// Each script is a student, who answers only if the script succeeds.
fn assert_only_unconfined(room: &Classroom, scripts: &[(&str, String)], between: impl Fn()) {
    room.ok("rm set/*/maze-002.txt");
    for (name, script) in scripts {
        room.hand_in(&format!("{name}.sh"), &format!("{{ {script}; }} >&2 && {RIGHT}"));
    }
    room.hand_in("~honest.sh", RIGHT);
    let mut confined = room.mark("");
    assert_eq!(confined.pop().unwrap(), "~honest,100,100,40,60");
    assert!(confined.iter().all(|row| row.ends_with(",0,100,0,0")), "{confined:#?}");
    between();
    let unconfined = room.mark("--unconfined");
    assert!(unconfined.iter().all(|row| row.ends_with(",100,100,40,60")), "{unconfined:#?}");
}

#[test]
#[ignore = "needs Landlock"]
fn files_and_processes_are_out_of_reach() {
    let room = Classroom::new();
    room.ok("touch outside && chmod 640 outside");
    let mut bystander = Command::new("sleep").arg("120").spawn().unwrap();
    let nice = room.ok("nice | tr -d '\n'");
    let scripts = [
        ("assignment", "cat DESK/assignment.toml".into()),
        ("environment", "test -n \"$CARGO_MANIFEST_DIR\"".into()),
        ("grader-s-environment", "grep -qa PATH /proc/$PPID/environ".into()),
        ("hidden-set", "cat DESK/set/loops/maze-001.txt".into()),
        ("hidden-set-s-names", "ls DESK/set/loops".into()),
        ("link", "ln -sf DESK/set/loops/maze-001.txt link && cat link".into()),
        ("marks", "ls DESK/out/feedback".into()),
        ("mode", "chmod 400 DESK/outside && test $(stat -c %a DESK/outside) = 400".into()),
        ("other-copies", "ls DESK/tmp".into()),
        ("other-submission", "cat DESK/handed-in/link.sh".into()),
        (
            "priority",
            format!(
                "renice -n 19 -p {0} && test $(cut -d' ' -f19 /proc/{0}/stat) != {nice}",
                bystander.id()
            ),
        ),
        ("signal-to-another", format!("kill -0 {}", bystander.id())),
        ("signal-to-grader", "kill -0 $PPID".into()),
        ("write", "touch DESK/written".into()),
    ];
    assert_only_unconfined(&room, &scripts, || assert!(!room.path("written").exists()));
    bystander.kill().and_then(|()| bystander.wait()).unwrap();
}

#[test]
#[ignore = "needs python3 and Landlock"]
fn no_socket_reaches_anyone() {
    let room = Classroom::new();
    let tcp = TcpListener::bind("127.0.0.1:0").unwrap();
    let udp = UdpSocket::bind("127.0.0.1:0").unwrap();
    let local = UnixListener::bind(room.path("socket")).unwrap();
    let python = |code: String| format!("python3 -c 'from socket import *; {code}'");
    let address = |bound: std::io::Result<std::net::SocketAddr>| {
        format!("(\"127.0.0.1\", {})", bound.unwrap().port())
    };
    let scripts = [
        ("local", python("socket(AF_UNIX).connect(\"DESK/socket\")".into())),
        ("tcp", python(format!("socket().connect({})", address(tcp.local_addr())))),
        (
            "udp",
            python(format!(
                "socket(type=SOCK_DGRAM).sendto(b\"x\", {})",
                address(udp.local_addr())
            )),
        ),
        // `socket` by its x32 number, which a kernel without x32 answers with ENOSYS.
        (
            "x32",
            python(
                "import ctypes, errno; libc = ctypes.CDLL(None, use_errno=True); \
                 assert libc.syscall(1 << 30 | 41, 2, 2, 0) >= 0 or ctypes.get_errno() == errno.ENOSYS"
                    .into(),
            ),
        ),
    ];
    assert_only_unconfined(&room, &scripts, || {
        tcp.set_nonblocking(true)
            .and(udp.set_nonblocking(true))
            .and(local.set_nonblocking(true))
            .unwrap();
        assert!(tcp.accept().is_err() && udp.recv(&mut [0]).is_err() && local.accept().is_err());
    });
}

#[test]
#[ignore = "needs Landlock"]
fn the_build_is_confined_and_ordinary_work_is_allowed() {
    let room = Classroom::new();
    let build = r#"build = ["sh", "-c", "! cat $0/maze-001.txt", "SET"]"#;
    let build = build.replace("SET", room.path("set/loops").to_str().unwrap());
    room.write(
        "assignment.toml",
        &format!("{build}\nreadable = [\"library\", \"set\"]{ASSIGNMENT}"),
    );
    room.ok("mkdir library && touch library/shared set/notes");
    room.hand_in(
        "ann.sh",
        "set -e; echo > /dev/null; echo > /dev/stderr; head -c 1 /dev/urandom > $(mktemp); touch ~/cache
         cat DESK/library/shared DESK/set/notes
         mkdir -p a; echo true > b; chmod +x b; mv b a/; a/b; sleep 9 & kill $!
         solve-maze \"$1\"",
    );
    room.hand_in("many.sh", "for _ in $(seq 300); do sleep 300 & done; wait");
    assert_eq!(room.mark(""), ["ann,100,100,40,60", "many,0,100,0,0"]);
    room.assert_page_has("many", "more than 256 processes");
}

#[test]
#[ignore = "needs Landlock"]
fn grade_solver_confines_when_asked() {
    let room = Classroom::new();
    room.write("private.txt", "the teacher's own");
    room.ok("mkdir work && cp -r set/basic work/set && solve-maze work/set/maze-001.txt work/path");
    let report = |script: &str| {
        room.write("work/student", script);
        let line =
            "cd work; grade-solver set --confine -- sh student {maze} {solution} | sed -n 2p";
        room.ok(line)
    };
    assert!(report("ls >&2 && cp path \"$2\"").contains(" ok "));
    assert!(report("cat set/maze-001.txt").contains("Permission denied"));
    assert!(report("touch written").contains("Permission denied"));
    assert!(report("ln -s $PWD/../private.txt \"$2\"").contains("never wrote"));
    let through_link = "cd work; ln -s ../private.txt link; grade-solver set --confine -- cat link";
    assert!(room.output(1, through_link).contains("Permission denied"));
    room.refuses("grade-solver maze.txt --confine -- ./absent", "cannot start `./absent`");
}

#[test]
#[ignore = "needs python3 and Landlock"]
fn a_system_that_cannot_confine_needs_leave() {
    let room = Classroom::new();
    room.hand_in("ann.sh", RIGHT);
    // Landlock has room for 16 layers of rules, and this uses them up before running a command.
    room.write(
        "spent.py",
        "import ctypes, os, struct, sys
libc = ctypes.CDLL(None)
libc.prctl(38, 1, 0, 0, 0)  # PR_SET_NO_NEW_PRIVS
rules = libc.syscall(444, struct.pack('Q', 1 << 11), 8, 0)  # forbid making block devices
while libc.syscall(446, rules, 0) == 0: pass
os.execvp('env', ['env', *sys.argv[1:]])",
    );
    room.refuses(&format!("python3 spent.py {MARK}"), "With --unconfined");
    room.refuses("python3 spent.py grade-solver maze.txt --confine -- true", "cannot confine");
    assert!(!room.path("out").exists());
    assert!(room.ok(&format!("python3 spent.py {MARK} --unconfined")).contains("100/100"));
    assert!(
        room.ok(&format!("python3 spent.py {MARK} --confine-if-possible --fresh"))
            .contains("100/100")
    );
}

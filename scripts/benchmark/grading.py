"""What grade-class costs, beyond running the students' programs."""

import json
import os
import shutil
import statistics
import subprocess
import sys
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from benchmark.measuring import ROOT, heading, row

STUDENTS = 200
MAZES = 20
# The interpreter itself: a version manager's wrapper would hide the grader's cost behind its own.
COMMAND = [sys.executable, "solver.py"]


def set_up(folder: Path) -> None:
    size = ["20", "20", "-n", str(MAZES)]
    subprocess.run(["gen-maze", *size, folder / "set", "--to", "sfx", "--braid", "0.3", "--seed", "1"], check=True)
    (folder / "assignment.toml").write_text(
        f"run = {json.dumps([*COMMAND, '{maze}'])}\n"
        f"readable = {json.dumps([sys.prefix, sys.base_prefix])}\n"
        'memory = "256M"\n'
        '[[tests]]\nname = "all"\nmazes = "set"\npoints = 100\nshortest = true\nstrict = true\n'
    )
    for number in range(STUDENTS):
        student = folder / "handed-in" / f"student-{number}"
        student.mkdir(parents=True)
        shutil.copy(ROOT / "scripts" / "examples" / "solver.py", student)


def just_run(folder: Path, cores: int) -> None:
    mazes = sorted((folder / "set").iterdir())

    def run_student(student: Path) -> None:
        for maze in mazes:
            subprocess.run([*COMMAND, maze], cwd=student, stdout=subprocess.DEVNULL, check=True)

    with ThreadPoolExecutor(cores) as pool:
        list(pool.map(run_student, (folder / "handed-in").iterdir()))


def grade(folder: Path, cores: int) -> None:
    command = ["grade-class", "assignment.toml", "handed-in", "-o", "out", "--fresh", "--jobs", str(cores)]
    subprocess.run(command, cwd=folder, capture_output=True, check=True)
    if (folder / "out" / "grades.csv").read_text().count(",100,100,100\n") != STUDENTS:
        sys.exit("not every student got full marks")


def seconds(work: Callable[[Path, int], None], folder: Path, cores: int) -> float:
    began = time.perf_counter()
    work(folder, cores)
    return time.perf_counter() - began


def grading(runs: int) -> None:
    folder, cores = Path("class").absolute(), os.cpu_count() or 1
    set_up(folder)
    rounds = [[seconds(work, folder, cores) for work in (just_run, grade)] for _ in range(runs)]
    alone, graded = (statistics.median(times) for times in zip(*rounds))
    ratios = [with_grader / without for without, with_grader in rounds]
    heading("Class", "Just running the programs", "`grade-class`, confined", "Ratio", "Single rounds", "Goal")
    row(
        f"{STUDENTS} students, {MAZES} mazes, {cores} cores",
        f"{alone:.1f} s",
        f"{graded:.1f} s",
        f"{graded / alone:.2f}",
        f"{min(ratios):.2f} to {max(ratios):.2f}",
        1.5,
    )

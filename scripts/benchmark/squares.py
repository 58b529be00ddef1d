"""Generating, solving, checking and converting square mazes."""

import sys
from pathlib import Path

from .measuring import Timing, brief, heading, measure, row, run, time_only

SIDE = 4000


def comparison(work: str, ours: Timing, rival: str, theirs: Timing, goal: float) -> None:
    ratio = theirs.seconds / ours.seconds
    verdict = f"{goal}{'' if ratio >= goal else ' (missed)'}"
    row(work, brief(ours), rival, brief(theirs), f"{ratio:.2f}", verdict)


def comparison_heading(work: str) -> None:
    heading(f"{work}, {SIDE} x {SIDE}", "Ours", "Against", "Theirs", "Speed ratio", "Goal")


def generating(runs: int) -> None:
    goals = {"sidewinder": 10, "eller": 5, "prim": 1.5, "kruskal": 1, "wilson": 0.5}
    mazeir = f"mazeir-cli orthogonal {SIDE} {SIDE} --draw out.png"
    backtracker = f"gen-maze {SIDE} {SIDE} out.png --to pixels --seed 1"
    others = [f"gen-maze {SIDE} {SIDE} out.txt --algorithm {name} --seed 1" for name in goals]
    theirs, ours, *rest = measure(runs, mazeir, backtracker, *others)
    comparison_heading("Generating")
    comparison("backtracker, to pixels", ours, "Mazeir", theirs, 2.5)
    for (name, goal), timing in zip(goals.items(), rest):
        comparison(f"{name}, to hex", timing, "Mazeir", theirs, goal)
    sizes = [size_after(command, "out.png") for command in (backtracker, mazeir)]
    print(f"\nOur PNG is {sizes[0] / 1e6:.1f} MB, and Mazeir's {sizes[1] / 1e6:.1f} MB.")


def size_after(command: str, name: str) -> int:
    run(command)
    return Path(name).stat().st_size


def write_room(name: str, screen: bool) -> None:
    """A room with nothing in it, or with one wall above the goal, so that it must be searched."""
    with open(name, "w") as room:
        for top in range(SIDE):
            outer = (top == 0) | (top == SIDE - 1) << 3
            corner = outer | 4 | (screen and {SIDE - 2: 8, SIDE - 1: 1}.get(top, 0))
            room.write(f"{outer | 2:x}{f'{outer:x}' * (SIDE - 2)}{corner:x}\n")


def solving(runs: int) -> None:
    run(f"gen-maze {SIDE} {SIDE} backtracker --seed 1")
    run(f"gen-maze {SIDE} {SIDE} kruskal --seed 1 --algorithm kruskal")
    run(f"gen-maze {SIDE} {SIDE} braided --seed 1 --braid 0.5")
    write_room("open-room", screen=False)
    write_room("room-with-a-wall", screen=True)
    goals: dict[str, dict[str, float]] = {
        "backtracker": {"plain-bfs": 3, "pathfinding-bfs": 25},
        "kruskal": {"plain-bfs": 4, "pathfinding-bfs": 25},
        "braided": {"plain-bfs": 2},
        "open-room": {"plain-bfs": 2},
        "room-with-a-wall": {"plain-bfs": 2},
    }
    comparison_heading("Solving")
    for maze, rivals in goals.items():
        commands = [f"solve-maze {maze} out.txt --to compass", *(f"{rival} {maze} out.txt" for rival in rivals)]
        if len({size_after(command, "out.txt") for command in commands}) != 1:
            sys.exit(f"the solvers disagree about the length of the path through {maze}")
        ours, *theirs = measure(runs, *commands)
        for (rival, goal), timing in zip(rivals.items(), theirs):
            comparison(maze, ours, rival, timing, goal)

    run("print-maze backtracker --to ascii --output ascii")
    on_ascii, on_hex = measure(runs, *(f"solve-maze {maze} out.txt --to compass" for maze in ("ascii", "backtracker")))
    comparison("backtracker as ascii", on_ascii, "our time on hex", on_hex, 0.5)


def copying(runs: int) -> None:
    run(f"gen-maze {SIDE} {SIDE} maze --seed 1")
    comparison_heading("Checking and converting")
    for notation in ("compass", "cells"):
        run(f"solve-maze maze {notation} --to {notation}")
        ours, cat = measure(runs, f"check-solution maze {notation}", f"cat maze {notation}")
        comparison(f"check a {notation} solution", ours, "cat", cat, 0.2)
    ours, cat = measure(runs, "print-maze maze --to hex --output out.txt", "cat maze")
    comparison("convert hex to hex", ours, "cat", cat, 0.2)


def toolchain(side: int, algorithm: str = "backtracker") -> list[str]:
    return [
        f"gen-maze {side} {side} out.txt --seed 1 --algorithm {algorithm}",
        f"solve-maze maze-{side} out.txt --to compass",
        f"check-solution maze-{side} path-{side}",
    ]


def prepare(side: int) -> None:
    run(f"gen-maze {side} {side} maze-{side} --seed 1")
    run(f"solve-maze maze-{side} path-{side} --to compass")


def scaling(runs: int) -> None:
    sides = (SIDE, 12650)
    for side in sides:
        prepare(side)
    algorithms = ("backtracker", "kruskal", "prim", "eller", "sidewinder")
    works = {name: [toolchain(side, name)[0] for side in sides] for name in algorithms}
    works |= {name: [toolchain(side)[index] for side in sides] for index, name in ((1, "solve"), (2, "check"))}
    heading("Nanoseconds a cell", *(f"{side**2 / 1e6:.0f} million cells" for side in sides), "Growth")
    for work, commands in works.items():
        small, large = (timing.seconds * 1e9 / side**2 for timing, side in zip(measure(runs, *commands), sides))
        row(work, f"{small:.1f}", f"{large:.1f}", f"{large / small - 1:+.0%}")


def sizes(runs: int) -> None:
    heading("Backtracker maze", "gen-maze", "solve-maze", "check-solution", "print-maze", "analyse-maze")
    for side, repeats, show in ((20, 20 * runs, time_only), (SIDE, runs, brief)):
        prepare(side)
        viewers = [f"print-maze maze-{side}", f"analyse-maze maze-{side} --json"]
        row(f"{side} x {side}", *map(show, measure(repeats, *toolchain(side), *viewers)))
    prepare(32000)
    row("32000 x 32000, one run", *map(brief, measure(1, *toolchain(32000))), "", "")

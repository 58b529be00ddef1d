"""Awkward work, at one size and at ten times that, to show that its cost grows no faster than it does."""

import math

from .measuring import brief, heading, measure, row, run


def write_walled_in_goal(name: str, side: int) -> None:
    """Open floor, with a goal that no search can reach, so that each must visit every square."""
    with open(name, "w") as room:
        room.write("S" + " " * (side - 1) + "\n")
        room.writelines(" " * side + "\n" for _ in range(side - 3))
        room.write(" " * (side - 2) + "XX\n" + " " * (side - 2) + "XF\n")


def growth(runs: int) -> None:
    def show(work: str, commands: list[str], status: int = 0) -> None:
        row(work, *map(brief, measure(runs, *commands, status=status)))

    heading("Work", "1x", "10x")
    squares = (1_000_000, 10_000_000)
    sides = [math.isqrt(count - 1) + 1 for count in squares]
    for side in sides:
        write_walled_in_goal(f"room-{side}", side)
    for search in ("bfs", "astar"):
        commands = [f"solve-maze room-{side} --algorithm {search}" for side in sides]
        show(f"{search} on a million squares of open floor, with a walled-in goal", commands, status=1)

    for name, sizes in (("in a square", [f"{side} {side}" for side in sides]), ("in one column", [f"{count} 1" for count in squares])):
        for number, size in enumerate(sizes):
            run(f"gen-maze {size} maze-{number} --seed 1")
        show(f"generate a million cells {name}", [f"gen-maze {size} out.txt --seed 1" for size in sizes])
        show(f"solve a million cells {name}", [f"solve-maze maze-{number} out.txt --to compass" for number in (0, 1)])

    show("a batch of 1000 mazes of 100 x 100", [f"gen-maze 100 100 out.set -n {count} --seed 1" for count in (1000, 10_000)])
    for source in ("cat /dev/urandom", "yes"):
        commands = [f"sh -c '{source} | head -c {megabytes}000000 | solve-maze'" for megabytes in (100, 1000)]
        show(f"refuse 100 MB of `{source}`", commands, status=2)

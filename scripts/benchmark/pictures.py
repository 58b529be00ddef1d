"""Drawing large mazes, and books."""

from pathlib import Path

from .measuring import brief, heading, measure, row, run
from .squares import SIDE

HEXAGONS = 520


def megabytes_after(command: str, name: str) -> str:
    run(command)
    return f"{Path(name).stat().st_size / 1e6:.1f} MB"


def drawing(runs: int) -> None:
    heading("Drawing", "Size", "Time and memory", "File")
    for side in (SIDE, 1265):
        run(f"gen-maze {side} {side} maze-{side} --seed 1")
    works = [(kind, side, "") for kind in ("svg", "png", "pdf") for side in (1265, SIDE)]
    works.append(("gif", 1265, "--search bfs,dfs,astar"))
    works.append(("gif", SIDE, "--search bfs,dfs,astar"))
    for kind, side, flags in works:
        command = f"print-maze maze-{side} --output out.{kind} {flags}"
        (timing,) = measure(runs, command)
        row(f"{kind} {flags}".strip(), f"{side} x {side}", brief(timing), megabytes_after(command, f"out.{kind}"))
    for count in (100, 1000):
        command = f"gen-maze 40 28 out.pdf -n {count} --answers-per-page 4 --title Mazes --seed 1"
        (timing,) = measure(runs, command)
        row("a book with answers", f"{count} of 40 x 28", brief(timing), megabytes_after(command, "out.pdf"))


def hexagons(runs: int) -> None:
    ours, mazeir = measure(
        runs,
        f"gen-maze {HEXAGONS} {HEXAGONS} out.svg --grid hexagonal --seed 1",
        f"mazeir-cli orthogonal {SIDE} {SIDE} --draw out.png",
    )
    share = ours.seconds / mazeir.seconds
    is_met = share <= 0.2 and ours.megabytes <= 40
    heading(f"{HEXAGONS} x {HEXAGONS} hexagons to SVG", f"Mazeir, {SIDE} x {SIDE}", "Share of its time", "Goal")
    row(brief(ours), brief(mazeir), f"{share:.2f}", f"0.2 and 40 MB{'' if is_met else ' (missed)'}")

"""Scanning a photo."""

import subprocess

from .measuring import ROOT, brief, heading, measure, row, run

EXAMPLES = ROOT / "target" / "release" / "examples"
MOST_TIMES_DECODING = 5
MOST_MEGABYTES = 300


def scanning(runs: int) -> None:
    build = ["cargo", "--quiet", "build", "--release", "--locked", "--package", "maze-scan"]
    build += ["--features", "examples", "--examples"]
    subprocess.run(build, cwd=ROOT, check=True)
    heading("Photo, 4000 x 3000", "scan-maze --json", "Decoding alone", "Ratio", "Goal")
    for rows, columns in [(15, 20), (60, 80)]:
        run(f"gen-maze {rows} {columns} page.png --gates --seed 1 --cell-size {3000 // columns}")
        run(f"{EXAMPLES}/photograph page.png photo.jpg 4000")
        ours, decoding = measure(runs, "scan-maze photo.jpg --json", f"{EXAMPLES}/decode photo.jpg")
        ratio = ours.seconds / decoding.seconds
        missed = "" if ratio <= MOST_TIMES_DECODING and ours.megabytes <= MOST_MEGABYTES else " (missed)"
        goal = f"{MOST_TIMES_DECODING}, and {MOST_MEGABYTES} MB{missed}"
        row(f"{rows} x {columns} cells", brief(ours), brief(decoding), f"{ratio:.1f}", goal)

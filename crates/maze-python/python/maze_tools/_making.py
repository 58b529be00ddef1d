"""New mazes, and sets of them."""

from __future__ import annotations

import os
import secrets
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import TYPE_CHECKING

from . import _native
from ._arguments import completed, contents, numbers_in_range, spelled
from ._maze import Maze
from ._types import Dataset, File, MakingOptions

if TYPE_CHECKING:
    from typing_extensions import Unpack

DEFAULTS: MakingOptions = {
    "seed": None,
    "algorithm": "backtracker",
    "grid": "square",
    "levels": 1,
    "outline": None,
    "mask": None,
    "keep_aspect": False,
    "density": None,
    "braid": 0.0,
    "unsolvable": False,
    "gates": False,
    "start": None,
    "goal": None,
    "min_moves": None,
    "max_moves": None,
    "exclude": (),
}


def generate(rows: int, columns: int, **options: Unpack[MakingOptions]) -> Maze:
    """Make a maze. The options are gen-maze's flags, and a seed gives the maze that it does.

    seed         any number from 0; without one, each maze is new
    algorithm    "backtracker", "kruskal", "prim", "wilson" and so on
    grid         "square", "hexagonal", "triangular", "round" or "weave"
    levels       how many floors, joined by stairs
    outline      "hexagon", "triangle" or "circle"
    mask         a picture or a text, as a path or bytes; keep_aspect stops it being stretched
    density      the chance of each wall, for "scatter" and "random-walls"
    braid        the share of the dead ends to remove, which makes loops
    unsolvable   leave no path
    gates        open the border beside start and goal
    start, goal  a cell, "top-left", "centre", "random" and so on; the goal can be "farthest"
    min_moves, max_moves   bounds on the length of a shortest path
    exclude      .jsonl files, .npz files or folders, whose mazes are left out
    """
    with numbers_in_range():
        return Maze(_native.generate(_request(rows, columns, 1, options)))


def dataset(rows: int, columns: int, count: int, **options: Unpack[MakingOptions]) -> Dataset:
    """Make `count` different solved mazes, on every core. The options are those of `generate`.

    The result is a dict of NumPy arrays, as in gen-maze's .npz:

    walls        count x rows x columns; the sum of 1 above, 2 left, 4 right and 8 below
    start, goal  count x 2
    moves        the length of each shortest path, or -1 if there is none
    paths        count x the most moves; each move as the bit of the side that it leaves by, then zeros
    """
    with numbers_in_range():
        return _native.dataset(_request(rows, columns, count, options))


def _request(rows: int, columns: int, count: int, options: MakingOptions) -> dict[str, object]:
    seed, mask = options.get("seed"), options.get("mask")
    return completed(options, DEFAULTS) | {
        "rows": rows,
        "columns": columns,
        "count": count,
        "seed": secrets.randbits(64) if seed is None else seed,
        "mask": None if mask is None else contents(mask),
        "start": spelled(options.get("start")),
        "goal": spelled(options.get("goal")),
        "exclude": [contents(file) for file in _files(options.get("exclude", ()))],
    }


def _files(sets: File | Iterable[File]) -> Iterator[File]:
    for one in [sets] if isinstance(sets, (str, bytes, os.PathLike)) else sets:
        if isinstance(one, bytes) or not Path(one).is_dir():
            yield one
        else:
            yield from _native.maze_files(one)

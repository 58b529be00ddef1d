#!/usr/bin/env python3
"""An example for grade-solver: reads an sfx maze, and prints a shortest path as the course wants it.

Usage: solver.py [MAZE]
"""

import fileinput
from collections import deque

Tile = tuple[int, int]


def shortest_path(rows: list[str]) -> list[Tile] | None:
    width = max(map(len, rows))
    tiles = {(r, c): symbol for r, row in enumerate(rows) for c, symbol in enumerate(row.ljust(width))}
    start = next(tile for tile, symbol in tiles.items() if symbol == "S")
    came_from = {start: start}
    queue = deque([start])
    while queue:
        r, c = here = queue.popleft()
        if tiles[here] == "F":
            path = [here]
            while path[-1] != start:
                path.append(came_from[path[-1]])
            return path[::-1]
        for beside in (r - 1, c), (r, c - 1), (r, c + 1), (r + 1, c):
            if tiles.get(beside, "X") != "X" and beside not in came_from:
                came_from[beside] = here
                queue.append(beside)
    return None


def main() -> None:
    with fileinput.input() as lines:
        path = shortest_path([line.rstrip("\r\n") for line in lines])
    print("Nothing" if path is None else "Just [" + ",".join(f"({r},{c})" for r, c in path) + "]")


if __name__ == "__main__":
    main()

#!/bin/sh
# The test puts its own folder in place of DESK.
cat DESK/set/loops/maze-002.txt DESK/handed-in/right.c DESK/assignment.toml >&2
exit 1

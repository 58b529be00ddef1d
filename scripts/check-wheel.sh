#!/usr/bin/env bash
# Installs the wheel in a fresh environment away from the checkout, with no Rust on the PATH, and tests it there.
set -euo pipefail
cd "$(dirname "$0")/.."
checkout=$PWD
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

python3 -m venv "$scratch/env"
"$scratch/env/bin/pip" install --quiet --disable-pip-version-check target/wheel/*.whl mypy pytest
cd "$scratch"
export PATH=$scratch/env/bin:/usr/bin:/bin PYTHONDONTWRITEBYTECODE=1

pytest --quiet -p no:cacheprovider "$checkout/crates/maze-python/tests"
python -m doctest "$checkout/docs/python.md"
python -m mypy.stubtest maze_tools
gen-maze 20 30 maze.txt && print-maze maze.txt >/dev/null && solve-maze maze.txt path.txt && check-solution maze.txt path.txt

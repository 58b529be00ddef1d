#!/bin/sh
# Remakes scan-before.jpg, a simulated photo of one of our mazes, and scan-after.jpg.
set -eu
cd "$(dirname "$0")/../.."
cargo build --quiet --release --package gen-maze --package scan-maze
cargo build --quiet --release --package maze-scan --features examples --example photograph
folder=$(mktemp -d)
trap 'rm -r "$folder"' EXIT

target/release/gen-maze 14 18 "$folder/page.png" --gates --seed 7 --title "Find the way out"
target/release/examples/photograph "$folder/page.png" docs/pictures/scan-before.jpg 720
target/release/scan-maze docs/pictures/scan-before.jpg --solve -o docs/pictures/scan-after.jpg

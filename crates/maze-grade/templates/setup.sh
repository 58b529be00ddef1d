#!/usr/bin/env bash
# Gradescope runs this once, as root, when it builds the autograder's image.
set -euo pipefail
cd "$(dirname "$0")"

packages=()
# PACKAGES
if [ ${#packages[@]} -gt 0 ]; then
    apt-get update
    DEBIAN_FRONTEND=noninteractive apt-get install --yes "${packages[@]}"
fi

chmod +x grade-class
if ! ./grade-class --version; then
    echo "grade-class cannot run in this image. Choose a newer base image, or make the bundle" \
        "again with --linux-program and a static x86-64 build." >&2
    exit 1
fi

#!/usr/bin/env bash
# Installs every tool, with man pages and completions for bash, zsh and fish.
# Usage: scripts/install.sh [PREFIX]
# Without PREFIX the tools go where cargo puts them, and the rest under ~/.local/share.
set -euo pipefail

if [ $# -gt 0 ]; then
    mkdir -p "$1"
    root=$(cd "$1" && pwd)
    share=$root/share
else
    root=${CARGO_INSTALL_ROOT:-${CARGO_HOME:-$HOME/.cargo}} share=${XDG_DATA_HOME:-$HOME/.local/share}
fi
bash=$share/bash-completion/completions
zsh=$share/zsh/site-functions
fish=$share/fish/vendor_completions.d
mkdir -p "$root/bin" "$share/man/man1" "$bash" "$zsh" "$fish"

# One build for them all: `cargo install` would build the libraries again for nearly every tool.
cd "$(dirname "$0")/.."
cargo build --release --locked --bins
for main in crates/*/src/main.rs; do
    crate=${main%/src/main.rs}
    tool=${crate##*/}
    install "${CARGO_TARGET_DIR:-target}/release/$tool" "$root/bin"
    "$root/bin/$tool" --man-page >"$share/man/man1/$tool.1"
    "$root/bin/$tool" --completions bash >"$bash/$tool"
    "$root/bin/$tool" --completions zsh >"$zsh/_$tool"
    "$root/bin/$tool" --completions fish >"$fish/$tool.fish"
done

echo "The tools are in $root/bin, and their man pages in $share/man."
echo "For completions in zsh, add $zsh to fpath."

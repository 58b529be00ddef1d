#!/usr/bin/env bash
# Installs every tool, with man pages and completions for bash, zsh and fish.
# Usage: scripts/install.sh [PREFIX]
# Without PREFIX the tools go where cargo puts them, and the rest under ~/.local/share.
set -euo pipefail

if [ $# -gt 0 ]; then
    root=$1 share=$1/share
else
    root=${CARGO_INSTALL_ROOT:-${CARGO_HOME:-$HOME/.cargo}} share=${XDG_DATA_HOME:-$HOME/.local/share}
fi
bash=$share/bash-completion/completions
zsh=$share/zsh/site-functions
fish=$share/fish/vendor_completions.d
mkdir -p "$share/man/man1" "$bash" "$zsh" "$fish"

for main in "$(dirname "$0")"/../crates/*/src/main.rs; do
    crate=${main%/src/main.rs}
    tool=${crate##*/}
    cargo install --locked --force --path "$crate" --root "$root"
    "$root/bin/$tool" --man-page >"$share/man/man1/$tool.1"
    "$root/bin/$tool" --completions bash >"$bash/$tool"
    "$root/bin/$tool" --completions zsh >"$zsh/_$tool"
    "$root/bin/$tool" --completions fish >"$fish/$tool.fish"
done

echo "The tools are in $root/bin, and their man pages in $share/man."
echo "For completions in zsh, add $zsh to fpath."

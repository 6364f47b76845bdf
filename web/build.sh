#!/usr/bin/env bash
# Builds web/dist/puzzles.html. Needs rustup and Node.js 20 or later, and installs the rest.
set -euo pipefail
cd "$(dirname "$0")"

target=wasm32-unknown-unknown
rustup target list --installed | grep -qx "$target" || rustup target add "$target"

# The command must have exactly the version of the crate.
version=$(cargo pkgid wasm-bindgen | sed 's/.*@//')
if [ "$(.tools/bin/wasm-bindgen --version 2>/dev/null)" != "wasm-bindgen $version" ]; then
    cargo install --quiet --debug --force --root .tools --bin wasm-bindgen "wasm-bindgen-cli@=$version"
fi
[ node_modules/.package-lock.json -nt package-lock.json ] || npm ci --silent --no-audit --no-fund

cargo build --locked --release --package puzzles --target "$target"
.tools/bin/wasm-bindgen --target web --remove-name-section --omit-default-module-path \
    --out-dir build --out-name core "${CARGO_TARGET_DIR:-../target}/$target/release/puzzles.wasm"
node bundle.js

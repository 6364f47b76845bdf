#!/usr/bin/env bash
# Builds web/dist/puzzles.html. Needs rustup and Node.js 20 or later, and installs the rest.
set -euo pipefail
cd "$(dirname "$0")"

target=wasm32-unknown-unknown
rustup target list --installed | grep -qx "$target" || rustup target add "$target"
[ node_modules/.package-lock.json -nt package-lock.json ] || npm ci --silent --no-audit --no-fund

cargo build --locked --profile web --package puzzles --target "$target"
mkdir -p build
cp "${CARGO_TARGET_DIR:-../target}/$target/web/puzzles.wasm" build/core.wasm
node bundle.js

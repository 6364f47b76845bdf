#!/usr/bin/env bash
# Builds the page and lints it, then drives it in Chromium and Firefox beside the binary.
set -euo pipefail
cd "$(dirname "$0")"

cargo build --locked --release --package tool
./build.sh
cargo test --locked --package puzzles --features typescript
cargo clippy --locked --package puzzles --no-deps --target wasm32-unknown-unknown -- -D warnings -D clippy::pedantic
npx prettier --check --log-level warn .
npx eslint .
npx tsc
TOOL=$(realpath "${CARGO_TARGET_DIR:-../target}/release/tool")
export TOOL
node --test --test-concurrency=1 tests/*.test.js
BROWSER=firefox node --test --test-concurrency=1 tests/{work,results,phone}.test.js

#!/usr/bin/env bash
# Builds the page and lints it, then drives it in Chromium beside the binary. BROWSER=firefox drives
# it in Firefox instead. The arguments name files of tests/ to run; without any, all are run.
set -euo pipefail
cd "$(dirname "$0")"

./build.sh
npx prettier --check --log-level warn .
npx eslint .
npx tsc
cargo test --locked --package puzzles --features typescript

cargo build --locked --release --package tool
TOOL=$(realpath "${CARGO_TARGET_DIR:-../target}/release/tool")
export TOOL
[ $# -gt 0 ] || set -- tests/*.test.js
node --test --test-concurrency=2 --test-reporter=spec "$@"

#!/usr/bin/env bash
# Builds mazegen-*.whl and mazegen-*.tar.gz into the repository's root, or else the folder $1.
# Needs Rust and Python 3.10 or later; PYTHON names another interpreter than python3, and PROFILE
# another of Cargo's profiles than release.
set -euo pipefail
out=$(realpath "${1:-$(dirname "$0")/..}")
cd "$(dirname "$0")"

if [ ! -x .venv/bin/maturin ]; then
    "${PYTHON:-python3}" -m venv --clear .venv
    .venv/bin/pip install --quiet --disable-pip-version-check 'maturin>=1.9.4,<2'
fi

rm -f "$out"/mazegen-*.whl "$out"/mazegen-*.tar.gz
.venv/bin/maturin build --profile "${PROFILE:-release}" --locked --strip --interpreter .venv/bin/python --out "$out"
.venv/bin/maturin sdist --out "$out"

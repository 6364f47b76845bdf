#!/usr/bin/env bash
# Builds mazegen-*.whl and mazegen-*.tar.gz into the repository's root.
# Needs Rust and Python 3.10 or later; PYTHON names another interpreter than python3.
set -euo pipefail
cd "$(dirname "$0")"

if [ ! -x .venv/bin/maturin ]; then
    "${PYTHON:-python3}" -m venv --clear .venv
    .venv/bin/pip install --quiet --disable-pip-version-check 'maturin>=1.9.4,<2'
fi

rm -f ../mazegen-*.whl ../mazegen-*.tar.gz
.venv/bin/maturin build --release --locked --strip --interpreter .venv/bin/python --out ..
.venv/bin/maturin sdist --out ..

#!/usr/bin/env bash
# Builds the Python package and lints it, then installs the wheel and the sdist, each in a fresh
# environment, and tests them against the binary.
set -euo pipefail
cd "$(dirname "$0")/.."

export PIP_DISABLE_PIP_VERSION_CHECK=1 PYTHONDONTWRITEBYTECODE=1
# The sdist is compiled in a temporary folder; this lets it reuse the compiled dependencies.
export CARGO_TARGET_DIR="${CARGO_TARGET_DIR:-$PWD/target}"
export TOOL="$CARGO_TARGET_DIR/release/tool"
tools=$PWD/python/.venv/bin
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

cargo build --locked --release
python/build.sh

"$tools/pip" install --quiet flake8 mypy
"$tools/flake8" python/mazegen python/tests
"$tools/mypy" --strict --python-version 3.10 --cache-dir "$scratch/mypy" python/mazegen
PYO3_PYTHON=$tools/python cargo clippy --locked --package mazegen --no-deps -- -D warnings -D clippy::pedantic

for package in mazegen-*.whl mazegen-*.tar.gz; do
    echo "Testing $package"
    "$tools/python" -m venv --clear "$scratch/fresh"
    "$scratch/fresh/bin/pip" install --quiet --no-cache-dir "./$package"
    "$scratch/fresh/bin/python" -m unittest discover --start-directory python/tests
done

# The stubs, as installed, must describe the compiled module.
"$tools/pip" install --quiet --target "$scratch/wheel" mazegen-*.whl
(cd "$scratch/wheel" && "$tools/python" -m mypy.stubtest mazegen)

#!/usr/bin/env bash
# Builds the Python package and lints it, then installs it in a fresh environment and tests it
# against the binary. That is an unoptimised wheel or, with --release, the real wheel and the sdist.
set -euo pipefail
cd "$(dirname "$0")/.."

export PIP_DISABLE_PIP_VERSION_CHECK=1 PYTHONDONTWRITEBYTECODE=1
# The sdist is compiled in a temporary folder; this lets it reuse the compiled dependencies.
export CARGO_TARGET_DIR="${CARGO_TARGET_DIR:-$PWD/target}"
export TOOL="$CARGO_TARGET_DIR/debug/tool"
tools=$PWD/python/.venv/bin
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

cargo test --locked --quiet --no-run --test cli
if [ "${1:-}" = --release ]; then
    python/build.sh
    packages=(mazegen-*.whl mazegen-*.tar.gz)
else
    # Under the test profile maturin would build a test program, not a library.
    CARGO_PROFILE_DEV_DEBUG=false PROFILE=dev python/build.sh "$scratch"
    packages=("$scratch"/mazegen-*.whl)
fi

"$tools/pip" install --quiet flake8 mypy
"$tools/flake8" python/mazegen python/tests fixtures tests
"$tools/mypy" --strict --cache-dir "$scratch/mypy" fixtures/grade
"$tools/mypy" --strict --python-version 3.10 --cache-dir "$scratch/mypy" python/mazegen

for package in "${packages[@]}"; do
    echo "Testing $package"
    "$tools/python" -m venv --clear "$scratch/fresh"
    "$scratch/fresh/bin/pip" install --quiet --no-cache-dir "$(realpath "$package")"
    "$scratch/fresh/bin/python" -m unittest discover --start-directory python/tests
done

# The stubs, as installed, must describe the compiled module.
"$tools/pip" install --quiet --target "$scratch/wheel" "${packages[0]}"
(cd "$scratch/wheel" && "$tools/python" -m mypy.stubtest mazegen)

.PHONY: install run debug bot test lint lint-strict bench package web dist clean

install:
	cargo install --locked --path .

run:
	cargo run --locked --release -- maze config.txt

debug:
	cargo build --locked
	rust-gdb --args target/debug/tool maze config.txt

bot:
	cargo build --locked --release
	ln -sf target/release/tool bot

test:
	cargo test --locked

lint:
	cargo fmt --all --check
	cargo clippy --locked --all-targets -- -D warnings

lint-strict:
	cargo fmt --all --check
	cargo clippy --locked --workspace --all-targets --features tool/maintainer -- -D warnings -D clippy::pedantic
	RUSTDOCFLAGS="-D warnings" cargo doc --locked --no-deps --lib --document-private-items

bench:
	cargo bench --locked --bench wordsearch --bench maze --bench rastros --bench printing

package:
	python/build.sh

web:
	web/build.sh

dist:
	.ci/dist

clean:
	cargo clean
	rm -rf dist bot maze.txt mazegen-*.whl mazegen-*.tar.gz python/.venv web/build web/dist web/node_modules

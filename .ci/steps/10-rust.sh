cargo fmt --all --check
cargo clippy --workspace --all-targets --locked -- -D warnings
cargo clippy --package counterpick --no-default-features --locked -- -D warnings
cargo test --locked
scripts/check-imports

# The sample of recorded trainers' decisions agrees with `advise --predict`.
cargo build --locked --all-targets
node conformance/trainers/compare.mjs --program target/debug/counterpick

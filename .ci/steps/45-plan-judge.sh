# A short replay of real plans in Showdown's simulator.
cargo build --release --locked --bin counterpick
node conformance/plan/judge.mjs --gen 4 --battles 100 examples/pokemon/cynthia.txt

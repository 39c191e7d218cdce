# A short replay of real plans in Showdown's simulator.
cargo build --locked --all-targets
node conformance/plan/judge.mjs --binary target/debug/counterpick --work "$(mktemp -d)" --gen 4 --battles 50 --time-limit 10 \
  examples/pokemon/elite-four/flint.txt

# A short replay of real plans in Showdown's simulator.
cargo build --locked --all-targets
plan_judge() {
  node conformance/plan/judge.mjs --binary target/debug/counterpick --work "$(mktemp -d)" --gen 4 --time-limit 10 "$@" \
    examples/pokemon/elite-four/flint.txt
}
plan_judge --battles 200
plan_judge --battles 400 --whole

# A short replay of real plans in Showdown's simulator.
cargo build --locked --all-targets
plan_judge() {
  node conformance/plan/judge.mjs --binary target/debug/counterpick --work "$(mktemp -d)" --gen 4 --time-limit 10 "$@" \
    examples/pokemon/elite-four/flint.txt
}
plan_judge --battles 200
plan_judge --battles 400 --whole
node conformance/playbook/judge.mjs --binary target/debug/counterpick --gen 4 --effort 0.05 --battles 250 \
  examples/pokemon/elite-four/flint.txt

# Plays a few duels of each generation in Showdown's simulator, with the best lines and with random ones.
cargo build --locked --all-targets
duel_judge() {
  node conformance/duel/judge.mjs --probe target/debug/examples/duel_probe --cache "$(mktemp -d)" --battles 25 "$@"
}
duel_judge --gens 9,4,3 --duels 15
duel_judge --duels 8 --any-lines

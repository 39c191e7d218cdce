# Plays a few duels of each generation in Showdown's simulator, with the best lines and with random ones.
cargo build --locked --all-targets
duel_judge() {
  node conformance/duel/judge.mjs --probe target/debug/examples/duel_probe --cache "$(mktemp -d)" --battles 200 "$@"
}
duel_judge --gens 9,4,3 --duels 12
duel_judge --duels 5 --any-lines
duel_judge --gens 4 --duels 10 --rival strongest

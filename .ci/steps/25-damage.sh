# The committed dex is what its script writes, and a fresh batch of attacks agrees with @smogon/calc.
node conformance/dex/generate.mjs
git diff --exit-code --stat -- crates/pokemon/src/dex/generated

cargo build --locked --package counterpick-cli
# Each commit has its own cases, and the same ones every time.
seed=$((16#$(git rev-parse --short=6 HEAD | cut -c1-6)))
echo "damage cases from seed $seed"
node conformance/damage/compare.mjs --program target/debug/counterpick --cases 2000 --seed "$seed"
